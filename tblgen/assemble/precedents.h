// A cache of what each text assembled to. Parsing costs far more than all else, and real code repeats itself.
#ifndef ASSEMBLE_PRECEDENTS_H
#define ASSEMBLE_PRECEDENTS_H

#include "assemble/program.h"

// Puts the statement as an earlier one was put, or returns false.
bool follow_precedent(Program *program, Statement *statement);
// The statement's text means the last `size` bytes of the buffer, wherever it stands.
void keep_bytes(Program *program, const Statement *statement, size_t size);
// The statement's text means the shortest of these forms that reaches the label which is its only symbol.
void keep_branch(Program *program, Statement *statement, const tg_inst *forms, size_t count);

#endif
