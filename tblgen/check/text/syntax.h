// The checked assembly syntax of instructions and aliases.
#ifndef CHECK_TEXT_SYNTAX_H
#define CHECK_TEXT_SYNTAX_H

#include "check/model.h"

#include <tblgen/internal/text.h>

// One way to write an instruction.
typedef struct Spelling {
    const Node *node;
    const Atom *mnemonic; // up to its first operand, and so perhaps empty
    const Atom *pattern;  // as the runtime reads it, less the tag and the end mark
    size_t mnemonic_end;  // the place after TG_TEXT_MNEMONIC in the pattern
    bool shows_all;       // it can show any operands that the instruction takes
    bool gives_all;       // the parser can fill in every operand from it
} Spelling;

typedef struct Syntax {
    const Spelling *spellings;
    size_t count;
} Syntax;

typedef struct Alias {
    const Record *record;
    const Instruction *instruction;
    Syntax syntax;
} Alias;

// Passes over one character of a spelling's pattern, or one code with its arguments.
static inline const char *next_piece(const char *piece) {
    static const uint8_t sizes[TG_TEXT_FIRST_CHARACTER] = {
        [TG_TEXT_END] = 1,      [TG_TEXT_MNEMONIC] = 1, [TG_TEXT_OPERAND] = 2, [TG_TEXT_VIEW] = 4,
        [TG_TEXT_OPTIONAL] = 4, [TG_TEXT_FIXED] = 10,   [TG_TEXT_SAME] = 3};
    uint8_t code = (uint8_t)*piece;
    return piece + (code < TG_TEXT_FIRST_CHARACTER ? sizes[code] : 1) +
           (code == TG_TEXT_OPTIONAL ? (uint8_t)piece[1] : 0);
}

// A target of descriptors alone has no printer.
bool has_text(const Model *model);
// Returns a name as an index holds it: in lower case, and with a space only where it parts two words.
const Atom *index_key(Context *context, Buffer *scratch, const Atom *name);

#endif
