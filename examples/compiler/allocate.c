// Gives virtual registers real ones by linear scan, spills the rest, and builds the stack frame.
#include "backend.h"

enum { NUM_SCRATCH = 2, MAX_POOL = 64 };

// From the first to the last position at which a register is live. Positions count from 1; an unused one has none.
typedef struct Interval {
    int start, end;
    tg_reg home; // TG_NO_REG while it has none, and for a spilled register
    int slot;
} Interval;

typedef struct Allocator {
    Function *function;
    Interval intervals[MAX_REGS];
    tg_reg pool[MAX_POOL], scratch[NUM_SCRATCH];
    tg_reg holder[MAX_POOL]; // the virtual register that was last given each of the pool
    size_t pool_size;
    int slots;
} Allocator;

static void extend(Interval *interval, int position) {
    interval->start = interval->start ? interval->start : position;
    interval->end = position;
}

static void find_intervals(Allocator *allocator) {
    const Function *function = allocator->function;
    int position = 1;
    for (const Block *block = function->blocks; block < function->blocks + function->count; block++) {
        for (size_t reg = 0; reg < MAX_REGS; reg++)
            if (block->live_in[reg])
                extend(&allocator->intervals[reg], position);
        for (int i = 0; i < block->count; i++, position += 2) {
            const Regs accessed[] = {reads_of(function, &block->insts[i]), writes_of(function, &block->insts[i])};
            for (int side = 0; side < 2; side++)
                for (size_t j = 0; j < accessed[side].count; j++)
                    extend(&allocator->intervals[accessed[side].regs[j]], position + side);
        }
        for (size_t reg = 0; reg < MAX_REGS; reg++)
            if (block->live_out[reg])
                extend(&allocator->intervals[reg], position);
    }
}

// Whether the code itself names the register, or a part of it, between these positions.
static bool is_named(const Allocator *allocator, tg_reg reg, int start, int end) {
    const tg_target *target = allocator->function->target;
    for (tg_reg other = 1; other < target->num_regs; other++)
        if (allocator->intervals[other].start <= end && allocator->intervals[other].end >= start &&
            tg_regs_overlap(target, reg, other))
            return true;
    return false;
}

// Spilled values pass through registers that are kept for that alone.
static void choose_pool(Allocator *allocator) {
    const Function *function = allocator->function;
    tg_reg order[MAX_POOL];
    size_t count =
        tg_allocation_order(function->target, function->machine->reg_class, &(tg_features){0}, order, MAX_POOL);
    size_t scratch_count = 0;
    for (size_t i = 0; i < count && i < MAX_POOL; i++) {
        if (scratch_count < NUM_SCRATCH && !is_named(allocator, order[i], 1, INT32_MAX))
            allocator->scratch[scratch_count++] = order[i];
        else
            allocator->pool[allocator->pool_size++] = order[i];
    }
}

// Takes a free register, or else that of the interval that ends last, if that is later than this one.
static void place(Allocator *allocator, tg_reg reg) {
    Interval *interval = &allocator->intervals[reg];
    Interval *loser = interval;
    size_t chosen = MAX_POOL;
    for (size_t i = 0; i < allocator->pool_size && loser; i++) {
        Interval *holder = &allocator->intervals[allocator->holder[i]];
        bool is_free = holder->end < interval->start;
        if ((is_free || holder->end > loser->end) &&
            !is_named(allocator, allocator->pool[i], interval->start, interval->end)) {
            chosen = i;
            loser = is_free ? NULL : holder;
        }
    }
    if (loser) {
        loser->home = TG_NO_REG;
        loser->slot = allocator->slots++;
        allocator->function->spilled++;
    }
    if (chosen != MAX_POOL) {
        interval->home = allocator->pool[chosen];
        allocator->holder[chosen] = reg;
    }
}

static int64_t slot_offset(const Function *function, int slot) {
    return (int64_t)slot * (tg_type_of(function->target, function->machine->reg_class)->bits / 8);
}

static void move_slot(const Function *function, Block *block, bool to_stack, tg_reg reg, int slot) {
    tg_inst inst;
    checked((to_stack ? tg_make_spill : tg_make_reload)(function->target, &inst, function->machine->reg_class, reg,
                                                        function->convention.stack_pointer,
                                                        slot_offset(function, slot)));
    append(block, inst);
}

static void rewrite(const Allocator *allocator, Block *block, tg_inst inst) {
    const Function *function = allocator->function;
    const tg_desc *desc = tg_desc_of(function->target, inst.opcode);
    const Interval *stored = NULL;
    size_t reloads = 0;
    for (unsigned i = 0; i < inst.num_operands; i++) {
        tg_operand *operand = &inst.operands[i];
        if (operand->kind != TG_OPERAND_REG || operand->reg < function->target->num_regs)
            continue;
        // A spilled result goes to the first scratch register, and so does the first use, which may be tied to it.
        const Interval *interval = &allocator->intervals[operand->reg];
        operand->reg = interval->home ? interval->home : allocator->scratch[reloads];
        if (!interval->home && i < desc->num_defs)
            stored = interval;
        else if (!interval->home)
            move_slot(function, block, false, allocator->scratch[reloads++], interval->slot);
    }
    append(block, inst);
    if (stored)
        move_slot(function, block, true, allocator->scratch[0], stored->slot);
}

static void move_stack(const Function *function, Block *block, int64_t bytes) {
    const tg_target *target = function->target;
    tg_operand stack = tg_op_reg(function->convention.stack_pointer);
    int add = checked(tg_related(target, function->machine->operators[ADD], TG_RELATION_IMMEDIATE));
    if (bytes)
        APPEND(block, (uint32_t)add, stack, stack, tg_op_imm(bytes));
}

// Saves or restores the preserved registers that are in use, in the slots after the spilled values. Returns the slots.
static int move_preserved(const Allocator *allocator, Block *block, bool to_stack) {
    const tg_reg_list preserved = allocator->function->convention.preserved;
    int slot = allocator->slots;
    for (size_t i = 0; i < preserved.count; i++) {
        bool used = preserved.regs[i] == allocator->scratch[0] || preserved.regs[i] == allocator->scratch[1];
        for (size_t j = 0; j < allocator->pool_size; j++)
            used |= allocator->pool[j] == preserved.regs[i] && allocator->holder[j];
        if (used && block)
            move_slot(allocator->function, block, to_stack, preserved.regs[i], slot);
        slot += used;
    }
    return slot;
}

static void rewrite_block(const Allocator *allocator, Block *block) {
    static Block old;
    const Function *function = allocator->function;
    int64_t align = function->convention.stack_align;
    int64_t frame = (slot_offset(function, move_preserved(allocator, NULL, false)) + align - 1) / align * align;
    old = *block;
    block->count = 0;
    if (block == function->blocks) {
        move_stack(function, block, -frame);
        move_preserved(allocator, block, true);
    }
    for (int i = 0; i < old.count; i++) {
        if (tg_flow_of(tg_desc_of(function->target, old.insts[i].opcode)) == TG_FLOW_RETURN) {
            move_preserved(allocator, block, false);
            move_stack(function, block, frame);
        }
        rewrite(allocator, block, old.insts[i]);
    }
}

void allocate_registers(Function *function) {
    static Allocator allocator;
    allocator = (Allocator){.function = function};
    find_intervals(&allocator);
    choose_pool(&allocator);
    for (int start = 1, last = 1; start <= last; start++) {
        for (tg_reg reg = (tg_reg)function->target->num_regs; reg < function->next_virtual; reg++) {
            last = allocator.intervals[reg].start > last ? allocator.intervals[reg].start : last;
            if (allocator.intervals[reg].start == start)
                place(&allocator, reg);
        }
    }
    for (int i = 0; i < function->count; i++)
        rewrite_block(&allocator, &function->blocks[i]);
}
