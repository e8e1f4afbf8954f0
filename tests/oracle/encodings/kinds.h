// Picks emitters by their kind, since to compile them all with optimisation takes too long.
#ifndef ORACLE_KINDS_H
#define ORACLE_KINDS_H

#include "lower/tables.h"

// Picks the first instruction of every step-th kind, or every instruction for a step of 0. `kinds` has those seen.
bool is_picked(Context *context, AtomMap *kinds, const Tables *tables, const Instruction *instruction, size_t step);

#endif
