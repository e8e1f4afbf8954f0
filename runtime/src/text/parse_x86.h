// What the parts of the reader of x86's Intel syntax share.
#ifndef TEXT_PARSE_X86_H
#define TEXT_PARSE_X86_H

#include "parse.h"

#include <tblgen/x86.h>

// What words before the mnemonic can ask for. Two words of one kind repeat or contradict each other.
typedef enum Request {
    ASKS_LOCK, // this and the next five hold TG_PREFIX_ values
    ASKS_REP,
    ASKS_REPNE,
    ASKS_NOTRACK,
    ASKS_ADDR32,
    ASKS_CHOICE,
    ASKS_SCHEME,       // TG_X86_TEXT_VEX or TG_X86_TEXT_EVEX
    ASKS_DISPLACEMENT, // TG_X86_DISP8 or TG_X86_DISP32
    ASKS_DIRECTION,    // TO_REGISTER or TO_RM
    ASKS_SEGMENT,      // a register
    NUM_REQUESTS
} Request;

enum { TO_REGISTER = 1, TO_RM };

typedef struct IntelParse {
    Parse parse;                  // first, since the search hands it to the dialect's functions
    uint16_t asked[NUM_REQUESTS]; // 0 for nothing
} IntelParse;

// Fills in `asked`, and moves the statement's start past the prefixes and hints.
TG_TEXT_SMALL void tg_x86_read_prefixes(IntelParse *intel);
TG_TEXT_SMALL Amend tg_x86_apply_prefixes;
TG_TEXT_SMALL ReadMemory tg_x86_read_memory;
// Whether the name is that of some registers with another number, as a control register that does not exist has.
TG_TEXT_SMALL bool tg_x86_looks_like_register(const Scanner *scanner, const tg_symbol *symbol);
#define TG_X86_NO_SUCH_REGISTER "'%t' names a register that does not exist"
// Returns the place after this word and its spaces if it marks what follows, as `offset` does, or else NULL.
TG_TEXT_SMALL const char *tg_x86_after_marker(const Scanner *scanner, const char *at, const char *word);

#endif
