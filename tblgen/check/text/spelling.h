// Compiles one `asm` string into a pattern.
#ifndef CHECK_TEXT_SPELLING_H
#define CHECK_TEXT_SPELLING_H

#include "check/checker.h"
#include "check/text/syntax.h"

// What an alias's `with` says of an operand.
typedef struct Binding {
    enum { BOUND_NOT, BOUND_VALUE, BOUND_OPERAND } kind;
    int64_t value; // a number, a register or an operand's index
    Position at;
} Binding;

// `record` is the instruction's or an alias's. `bindings` has one for each operand, and is NULL for an instruction's
// own spelling. `pattern` is room to work in. Returns false after reporting.
bool compile_spelling(Checker *checker, const Record *record, const Instruction *instruction, const Binding *bindings,
                      const Node *node, Buffer *pattern, Spelling *spelling);

#endif
