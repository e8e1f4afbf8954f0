// Finds which registers are live, and removes the instructions whose results nothing reads.
#include "backend.h"

#include <string.h>

Regs reads_of(const Function *function, const tg_inst *inst) {
    Regs read;
    read.count = tg_reads(function->target, inst, read.regs, MAX_ACCESSED - 1);
    if (read.count >= MAX_ACCESSED)
        fail("an instruction reads too many registers");
    if (tg_flow_of(tg_desc_of(function->target, inst->opcode)) == TG_FLOW_RETURN)
        read.regs[read.count++] = function->convention.results.regs[0];
    return read;
}

Regs writes_of(const Function *function, const tg_inst *inst) {
    Regs written;
    written.count = tg_writes(function->target, inst, written.regs, MAX_ACCESSED);
    if (written.count > MAX_ACCESSED)
        fail("an instruction writes too many registers");
    return written;
}

static bool is_live(const tg_target *target, const bool *live, tg_reg reg) {
    for (tg_reg other = 1; reg < target->num_regs && other < target->num_regs; other++)
        if (live[other] && tg_regs_overlap(target, reg, other))
            return true;
    return live[reg];
}

// Takes `live` from after an instruction to before it. Returns false, and changes nothing, if the instruction is dead.
static bool step_back(const Function *function, const tg_inst *inst, bool *live) {
    Regs written = writes_of(function, inst);
    bool needed = !tg_can_delete(function->target, inst);
    for (size_t i = 0; i < written.count; i++)
        needed |= is_live(function->target, live, written.regs[i]);
    if (!needed)
        return false;
    for (size_t i = 0; i < written.count; i++)
        live[written.regs[i]] = false;
    Regs read = reads_of(function, inst);
    for (size_t i = 0; i < read.count; i++)
        live[read.regs[i]] = true;
    return true;
}

// Returns whether more is live at the block's start than was known.
static bool walk_block(Function *function, Block *block, bool remove) {
    bool live[MAX_REGS];
    for (size_t reg = 0; reg < MAX_REGS; reg++)
        live[reg] = block->live_out[reg] = (block->taken != NO_BLOCK && function->blocks[block->taken].live_in[reg]) ||
                                           (block->next != NO_BLOCK && function->blocks[block->next].live_in[reg]);
    for (int i = block->count - 1; i >= 0; i--) {
        if (!step_back(function, &block->insts[i], live) && remove) {
            memmove(&block->insts[i], &block->insts[i + 1], (size_t)(--block->count - i) * sizeof(tg_inst));
            function->deleted++;
        }
    }
    bool grew = memcmp(live, block->live_in, sizeof live) != 0;
    memcpy(block->live_in, live, sizeof live);
    return grew;
}

void remove_dead_code(Function *function) {
    for (bool grew = true; grew;) {
        grew = false;
        for (int i = function->count - 1; i >= 0; i--)
            grew |= walk_block(function, &function->blocks[i], false);
    }
    for (int i = 0; i < function->count; i++)
        walk_block(function, &function->blocks[i], true);
}
