// Remembered values, which hold until a name that they read is set again.
//
// Neighbouring forms differ in a few variables, so most values of one record are those of the record before. Names
// share the 64 bits of a mask; two names on one bit only make a value be computed again sooner.
#ifndef EXPAND_MEMO_H
#define EXPAND_MEMO_H

#include "load/node.h"

typedef struct Memo {
    Node value;
    uint64_t reads; // the bits of the names that it depends on
    uint64_t time;  // when it was last known to hold; 0 for never
} Memo;

typedef struct Changes {
    uint64_t now;
    uint64_t times[64]; // of the last change to each bit's names
    uint64_t all;       // of the last change that may touch anything
    uint64_t reads;     // of the value being computed, so far
    unsigned bits_given;
} Changes;

// A name's bit counts from 1, and is 0 until something reads the name.
static inline void note_change(Changes *changes, unsigned bit) {
    if (bit)
        changes->times[bit - 1] = ++changes->now;
}

static inline void note_read(Changes *changes, uint8_t *bit) {
    if (!*bit)
        *bit = (uint8_t)(changes->bits_given++ % 64 + 1);
    changes->reads |= (uint64_t)1 << (*bit - 1);
}

static inline void forget_all(Changes *changes) {
    changes->all = ++changes->now;
}

// Returns whether the value still holds, and then counts its names as read.
static inline bool recall(Changes *changes, Memo *memo) {
    if (!memo->time || (memo->reads && memo->time < changes->all))
        return false;
    for (uint64_t bits = memo->time == changes->now ? 0 : memo->reads; bits; bits &= bits - 1)
        if (changes->times[__builtin_ctzll(bits)] > memo->time)
            return false;
    memo->time = changes->now;
    changes->reads |= memo->reads;
    return true;
}

// Returns the reads so far, for end_computing.
static inline uint64_t start_computing(Changes *changes) {
    uint64_t outer = changes->reads;
    changes->reads = 0;
    return outer;
}

// `value` is NULL if there is none to remember.
static inline void end_computing(Changes *changes, uint64_t outer, Memo *memo, const Node *value) {
    if (value)
        *memo = (Memo){*value, changes->reads, changes->now};
    changes->reads |= outer;
}

#endif
