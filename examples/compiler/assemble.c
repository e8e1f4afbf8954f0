// Lays the blocks out in order, encodes them, and patches the branches once their targets are known.
#include "backend.h"

#include <stdio.h>

typedef struct Branch {
    size_t at;
    tg_fixup fixup;
    int to;
} Branch;

typedef struct Assembler {
    const Function *function;
    uint8_t *code;
    size_t size, capacity;
    Branch branches[2 * MAX_BLOCKS];
    int branch_count;
    bool listing;
} Assembler;

static void put(Assembler *assembler, tg_inst inst, int to) {
    const Machine *machine = assembler->function->machine;
    char label[16];
    char text[100];
    if (to != NO_BLOCK) {
        int operand = tg_jump_operand(machine->target, tg_desc_of(machine->target, inst.opcode));
        inst.operands[operand] = tg_op_symbol(label, (uint32_t)snprintf(label, sizeof label, "block%d", to), 0);
    }
    tg_fixups fixups;
    size_t at = assembler->size;
    assembler->size +=
        (size_t)checked(machine->encode(&inst, assembler->code + at, assembler->capacity - at, NULL, &fixups));
    if (to != NO_BLOCK)
        assembler->branches[assembler->branch_count++] = (Branch){at, fixups.items[0], to};
    if (assembler->listing && checked(machine->print(&inst, text, sizeof text)))
        printf("    %s\n", text);
}

static void put_block(Assembler *assembler, Block *block, int following) {
    const Machine *machine = assembler->function->machine;
    // A branch to the block that follows is turned round, which saves the jump after it.
    if (block->taken == following) {
        tg_inst *branch = &block->insts[block->count - 1];
        branch->opcode = (uint32_t)checked(tg_related(machine->target, branch->opcode, TG_RELATION_INVERSE));
        block->taken = block->next;
        block->next = following;
    }
    for (int i = 0; i < block->count; i++)
        put(assembler, block->insts[i], i == block->count - 1 ? block->taken : NO_BLOCK);
    if (block->next != NO_BLOCK && block->next != following)
        put(assembler, (tg_inst){.opcode = machine->jump, .num_operands = 1}, block->next);
}

size_t assemble(Function *function, uint8_t *code, size_t capacity, bool listing) {
    Assembler assembler = {.function = function, .code = code, .capacity = capacity, .listing = listing};
    size_t starts[MAX_BLOCKS];
    for (int i = 0; i < function->count; i++) {
        starts[i] = assembler.size;
        if (listing)
            printf("block%d:\n", i);
        put_block(&assembler, &function->blocks[i], i + 1);
    }
    for (const Branch *branch = assembler.branches; branch < assembler.branches + assembler.branch_count; branch++)
        checked(function->machine->patch(code + branch->at, assembler.size - branch->at, &branch->fixup,
                                         (int64_t)starts[branch->to] - (int64_t)branch->at));
    return assembler.size;
}
