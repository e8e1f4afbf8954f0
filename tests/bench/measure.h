// Runs contestants on one piece of work, checks what they write, and counts or times them.
#ifndef BENCH_MEASURE_H
#define BENCH_MEASURE_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// Machine code, and the length of each of its instructions.
typedef struct Code {
    uint8_t *bytes, *lengths;
    size_t size, count;
} Code;

// Does the whole work once, and returns how many bytes it wrote: an encoder its code, a decoder each instruction's
// length. It stops at an instruction that fails, and then a peer returns 0.
typedef size_t Run(uint8_t *out, size_t capacity);

// An encoder that may pick other bytes than the expected ones must only get through its work.
enum Check { SAME_BYTES, OWN_BYTES };

typedef struct Contestant {
    const char *name;
    Run *run;
    enum Check check;
} Contestant;

// Prints a line for each contestant, which runtime.sh turns into a table. Under callgrind, it dumps a profile for each
// instead. It stops the program if any writes something other than `expected`. `items` is the number of instructions.
void measure(const char *work, const Contestant *contestants, size_t count, const uint8_t *expected, size_t size,
             size_t items);

// Returns the length of the instruction at `bytes`, or 0 for none.
typedef size_t Length(const uint8_t *bytes, size_t size);
// Reads a file of machine code, and keeps evenly spaced runs of its instructions, about `count` in all.
Code sample_code(const char *path, Length *length_of, size_t count);

void *allocate(size_t count, size_t size);
__attribute__((noreturn)) void fail(const char *what, const char *name);

#ifdef __cplusplus
}
#endif

#endif
