// Cuts the text of a target without an encoder into labels, directives, instructions and the braces of blocks.
#ifndef ASSEMBLE_STATEMENTS_H
#define ASSEMBLE_STATEMENTS_H

#include "assemble/machine.h"

typedef enum CutKind { CUT_LABEL, CUT_DIRECTIVE, CUT_INSTRUCTION, CUT_OPEN, CUT_CLOSE } CutKind;

typedef struct Cut {
    CutKind kind;
    const char *start, *end;
} Cut;

// It works on a copy of the input, with spaces in the place of comments and of the line breaks inside a statement.
typedef struct Cutter {
    const tg_parser *parser;
    char *text, *at, *end;
    const char *open_comment; // one that has no end, or NULL
} Cutter;

Cutter start_cutting(const Machine *machine);
// Returns false after the last.
bool next_cut(Cutter *cutter, Cut *cut);
// Returns `at` if no name stands there. A name may start with any one mark, as %r1 does.
const char *end_of_name(const char *at, const char *end);

#endif
