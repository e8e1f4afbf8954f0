// Random machine states, and the pieces of a state that registers stand for.
#ifndef ORACLE_X86_STATE_H
#define ORACLE_X86_STATE_H

#include "oracle/x86/form.h"
#include "oracle/x86/machine.h"

// Sets of bits of the state are kept as Registers too.
static inline uint8_t *bytes_of(Registers *registers) {
    return (uint8_t *)registers;
}

// Adds the bits of a register. `top` says which physical register is st(0).
void add_bits(Registers *set, const Form *form, tg_reg reg, unsigned top);
// Adds the bits above a 32-bit or vector register, which a write to it may clear.
void add_upper_bits(Registers *set, tg_reg reg);
// The bits that raising a floating-point exception sets.
void add_exception_bits(Registers *set);

// Draws every register and the memory. Values that make a form fault come up often, but so do those that let it run.
void draw_state(Machine *machine, const Form *form, uint64_t memory, Random *random);
// Points the form's addresses into the memory, and keeps counts small. Returns false if the form no longer encodes.
bool aim_addresses(Machine *machine, Form *form, uint64_t memory, Random *random);

#endif
