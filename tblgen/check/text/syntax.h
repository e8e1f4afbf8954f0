// The checked assembly syntax of instructions and aliases.
#ifndef CHECK_TEXT_SYNTAX_H
#define CHECK_TEXT_SYNTAX_H

#include "check/model.h"

#include <tblgen/internal/text.h>

// One way to write an instruction.
typedef struct Spelling {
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
    const Instruction *instruction;
    Syntax syntax;
} Alias;

// Returns a name as an index holds it: in lower case, and with a space only where it parts two words.
const Atom *index_key(Context *context, Buffer *scratch, const Atom *name);

#endif
