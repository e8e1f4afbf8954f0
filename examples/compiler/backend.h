// A backend whose passes know no target. All that differs between targets is the choice of instructions, in a Machine.
#ifndef BACKEND_H
#define BACKEND_H

#include "source.h"

#include <tblgen/query.h>

enum { MAX_INSTS = 512, MAX_REGS = 2048, MAX_ACCESSED = 32, NO_BLOCK = -1 };

typedef struct Block {
    tg_inst insts[MAX_INSTS];
    int count;
    int taken, next; // where the last instruction branches to, and where control goes otherwise
    bool live_in[MAX_REGS], live_out[MAX_REGS];
} Block;

typedef struct Function {
    const struct Machine *machine;
    const tg_target *target;
    tg_convention convention;
    Block blocks[MAX_BLOCKS];
    int count;
    tg_reg next_virtual;
    int deleted, moved, spilled; // what the passes did
} Function;

typedef struct Machine {
    const tg_target *target;
    uint32_t reg_class, convention;
    uint32_t operators[NUM_OPERATORS]; // on two registers
    uint32_t jump, leave;
    void (*load_constant)(Block *block, tg_reg to, int32_t value);
    void (*branch)(Block *block, Exit condition, tg_reg left, tg_reg right);
    int (*encode)(const tg_inst *, uint8_t *, size_t, const tg_features *, tg_fixups *);
    int (*patch)(uint8_t *, size_t, const tg_fixup *, int64_t);
    int (*print)(const tg_inst *, char *, size_t);
    // Runs compiled code on two arguments.
    int64_t (*run)(const uint8_t *code, size_t size, int64_t first, int64_t second);
} Machine;

extern const Machine x86_machine, riscv_machine;

// The passes, in order.
void select_instructions(Function *function, const Machine *machine, const Source *source);
void remove_dead_code(Function *function); // and leaves each block's live registers in it
void allocate_registers(Function *function);
void schedule(Function *function);
size_t assemble(Function *function, uint8_t *code, size_t capacity, bool listing);

void append(Block *block, tg_inst inst);
#define APPEND(block, opcode, ...)                                                                                     \
    append((block), (tg_inst){(opcode), sizeof((tg_operand[]){__VA_ARGS__}) / sizeof(tg_operand), 0, {__VA_ARGS__}})

// These hold the result of a query or an encoder, and stop with a message if it is an error.
int checked(int result);
_Noreturn void fail(const char *why);

// The registers that an instruction reads, or those that it writes.
typedef struct Regs {
    tg_reg regs[MAX_ACCESSED];
    size_t count;
} Regs;

Regs reads_of(const Function *function, const tg_inst *inst);
Regs writes_of(const Function *function, const tg_inst *inst);

#endif
