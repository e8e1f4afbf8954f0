// The checks of what the code buffer and the assembler are told.
#ifndef CHECK_CODE_CHECKS_H
#define CHECK_CODE_CHECKS_H

#include "check/code/code.h"
#include "check/sections.h"

// Reads three keys of `target`, of which any may be NULL.
void read_code_keys(Checker *checker, const Node *elf, const Node *padding, const Node *directives);
// Reads `flags_by_features`, once the features are known.
void check_elf_choices(Checker *checker);
void check_relocations(Checker *checker);
void check_sequences(Checker *checker);
// Reports a step that does what its sequence's instruction does not declare. All sequences are read.
void check_sequence_effects(Checker *checker);

// Reads one step of a sequence. Returns false after reporting.
bool read_step(Checker *checker, const Sequence *sequence, const Node *node, SequenceStep *step);
// A formula on a sequence's operands, other than its label. Returns NULL after reporting.
const Formula *read_sequence_formula(Checker *checker, const Sequence *sequence, const Node *node, const char *what);
// Returns an operand that is not a register, a number or the first label, or NULL.
const Operand *find_unfit_operand(const Operand *operands, size_t count);

#endif
