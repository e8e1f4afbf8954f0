// Seeded random numbers that are the same on every system.
#ifndef SUPPORT_RANDOM_H
#define SUPPORT_RANDOM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Random {
    uint64_t state;
} Random;

// A sequence for each number, such as an opcode. The variable SEED in the environment picks other sequences.
Random random_start(uint64_t number);
uint64_t random_next(Random *random);
uint64_t random_below(Random *random, uint64_t limit); // limit > 0
bool random_one_in(Random *random, uint64_t count);
void random_fill(Random *random, void *bytes, size_t size);

#endif
