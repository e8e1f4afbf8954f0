// Runs one instruction on the host's CPU, from a given state to the state that it leaves.
#ifndef ORACLE_X86_MACHINE_H
#define ORACLE_X86_MACHINE_H

#include <stddef.h>
#include <stdint.h>

// Enough for the largest area that the xsave family stores.
enum { MEMORY_SIZE = 16384 };

typedef struct Registers {
    uint64_t general[16];
    uint64_t flags;
    struct Segment {
        uint64_t selector, base; // only fs and gs have a base; cs and ss are not loaded
    } segments[6];
    uint8_t vectors[32][64];
    uint64_t masks[8];
    uint8_t x87[8][16]; // by physical register, ten bytes each; the first eight are an MMX register
    uint16_t x87_control, x87_status;
    uint16_t x87_tags; // a bit for each physical register that is in use
    uint32_t mxcsr;
} Registers;

typedef struct Machine {
    Registers registers;
    uint8_t memory[MEMORY_SIZE];
} Machine;

static inline unsigned x87_top(const Registers *registers) {
    return registers->x87_status >> 11 & 7U;
}

// Takes over the process's fault signals, and keeps it on one CPU. Returns the memory's address, which fits 31 bits.
uint64_t machine_start(void);
void machine_set_code(const uint8_t *code, size_t length);
// Returns 0, SIGILL, or SIGSEGV for any other fault. Registers that the host lacks pass through unchanged.
int machine_run(const Machine *before, Machine *after);

#endif
