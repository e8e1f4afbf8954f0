// What the emitters of the x86 tables share.
#ifndef EMIT_X86_X86_H
#define EMIT_X86_X86_H

#include "emit/output.h"
#include "lower/x86/x86.h"

// Starts PREFIX_concern.c, with the include of the header that the x86 tables share.
Buffer *start_x86_source(Output *output, const char *concern);
// Writes an instruction's place among the rows: by name, where that is its opcode.
void put_x86_place(Buffer *file, const Output *output, uint32_t place);
// Starts the row of an array that has one for each place.
void start_x86_row(Buffer *file, const Output *output, uint32_t place);
void put_x86_shape_name(Buffer *file, const X86Tables *tables, uint16_t shape);
// Writes numbers with commas between them.
void put_x86_numbers(Buffer *file, const unsigned *numbers, size_t count);
#define PUT_NUMBERS(file, ...)                                                                                         \
    put_x86_numbers((file), (const unsigned[]){__VA_ARGS__}, sizeof((const unsigned[]){__VA_ARGS__}) / sizeof(unsigned))

// The runtime's constant for a field.
const char *x86_field_name(unsigned field);
const char *x86_path_name(unsigned path);

// The emitters of one form. Those of the code buffer take a tg_x86_place for an address.
typedef struct Typed {
    Buffer *file;
    const Model *model;
    const X86Tables *tables;
    const Instruction *instruction;
    const tg_x86_row *row;
    const tg_x86_shape *shape;
    unsigned parameters; // a bit for each operand that is one
    unsigned prefixes;   // those for which there is a second emitter
    bool for_buffer;
} Typed;

Typed start_x86_typed(const Output *output, Buffer *file, const Instruction *instruction, bool for_buffer);
// The parts of the function that the forms with the same operands share: its name, the rest of its parameters with the
// start of its body, and the expression that takes the operands, x0 to x7.
void put_x86_shared_name(const Typed *typed);
void start_x86_shared_body(const Typed *typed);
void put_x86_takes(const Typed *typed);

void emit_x86_shapes(Output *output);
void emit_x86_decoder(Output *output);

#endif
