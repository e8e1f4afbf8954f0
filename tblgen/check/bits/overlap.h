// Finds bit-field instructions that match the same bytes.
#ifndef CHECK_BITS_OVERLAP_H
#define CHECK_BITS_OVERLAP_H

#include "check/bits/encoding.h"
#include "check/checker.h"

// Reports each overlap that is not declared, and each declared one that is none.
void check_bits_overlaps(Checker *checker);

typedef enum Verdict { VERDICT_APART, VERDICT_OVERLAP, VERDICT_TOO_HARD } Verdict;

// Searches for bytes that start with a legal encoding of both instructions, and on VERDICT_OVERLAP writes them.
Verdict find_common_bytes(const Model *model, const Instruction *first, const Instruction *second,
                          uint8_t bytes[TG_BITS_MAX_SIZE]);

// Whether every legal encoding of `inner` is known to start with one of `outer`.
bool covers(const Model *model, const Instruction *outer, const Instruction *inner);

#endif
