// What an instruction reads and writes, and so what may be done with it.
#include <tblgen/query.h>

#define CONTROL_FLAGS                                                                                                  \
    (TG_FLAG(Return) | TG_FLAG(Call) | TG_FLAG(Barrier) | TG_FLAG(Terminator) | TG_FLAG(Branch) |                      \
     TG_FLAG(IndirectBranch) | TG_FLAG(Trap) | TG_FLAG(DelaySlot))
#define PINNING_FLAGS (CONTROL_FLAGS | TG_FLAG(UnmodeledSideEffects) | TG_FLAG(Convergent) | TG_FLAG(Meta))

// The registers that one instruction reads, or those that it writes, with repeats.
typedef struct Accessed {
    tg_reg named[3 * TG_MAX_OPERANDS];
    size_t named_count, implicit_count, count;
    const tg_reg *implicit, *conditional;
} Accessed;

static tg_reg accessed_at(const Accessed *accessed, size_t index) {
    if (index < accessed->named_count)
        return accessed->named[index];
    index -= accessed->named_count;
    return index < accessed->implicit_count ? accessed->implicit[index]
                                            : accessed->conditional[index - accessed->implicit_count];
}

static void add_named(Accessed *accessed, tg_reg reg) {
    if (reg != TG_NO_REG)
        accessed->named[accessed->named_count++] = reg;
}

static bool is_memory(const tg_operand *operand) {
    return operand->kind == TG_OPERAND_MEM || operand->kind == TG_OPERAND_MEM_SYMBOL;
}

static void collect(const tg_tables *tables, const tg_inst *inst, bool written, Accessed *accessed) {
    const tg_desc *desc = tg_tables_desc(tables, inst->opcode);
    accessed->named_count = accessed->count = 0;
    if (!desc)
        return;
    for (unsigned i = 0; i < inst->num_operands && i < TG_MAX_OPERANDS; i++) {
        const tg_operand *operand = &inst->operands[i];
        bool is_def = i < desc->num_defs || (i >= desc->num_operands && tg_has_flag(desc, TG_VariadicOpsAreDefs));
        if (operand->kind == TG_OPERAND_REG && is_def == written)
            add_named(accessed, operand->reg);
        if (is_memory(operand) && !written) {
            add_named(accessed, operand->reg);
            add_named(accessed, operand->index);
            add_named(accessed, operand->segment);
        }
    }
    const tg_traits *traits = &tables->traits[desc->traits_];
    const tg_reg *uses = &tables->reg_lists[traits->implicit];
    const tg_reg *defs = uses + traits->num_implicit_uses;
    accessed->implicit = written ? defs : uses;
    accessed->implicit_count = written ? traits->num_implicit_defs : traits->num_implicit_uses;
    accessed->conditional = defs + (traits->num_implicit_defs - traits->num_conditional_defs);
    accessed->count = accessed->named_count + accessed->implicit_count + (written ? 0U : traits->num_conditional_defs);
}

size_t tg_tables_accessed(const tg_tables *tables, const tg_inst *inst, bool written, tg_reg *out, size_t capacity) {
    Accessed accessed;
    collect(tables, inst, written, &accessed);
    size_t count = 0;
    for (size_t i = 0; i < accessed.count; i++) {
        size_t first = 0;
        while (first < i && accessed_at(&accessed, first) != accessed_at(&accessed, i))
            first++;
        if (first == i && count < capacity)
            out[count] = accessed_at(&accessed, i);
        count += first == i;
    }
    return count;
}

static const tg_operand *operand_at(const tg_inst *inst, unsigned index) {
    return index < inst->num_operands && index < TG_MAX_OPERANDS ? &inst->operands[index] : NULL;
}

static tg_operand address_of(const tg_operand *base, const tg_operand *offset) {
    if (base && is_memory(base))
        return *base;
    if (!base || base->kind != TG_OPERAND_REG)
        return (tg_operand){.kind = TG_OPERAND_NONE};
    tg_operand address = tg_op_mem(base->reg, TG_NO_REG, 1, 0);
    if (offset && offset->kind == TG_OPERAND_REG)
        address.index = offset->reg;
    if (offset && offset->kind == TG_OPERAND_IMM)
        address.value = offset->value;
    if (offset && offset->kind == TG_OPERAND_SYMBOL) {
        address.kind = TG_OPERAND_MEM_SYMBOL;
        address.symbol = offset->symbol;
    }
    return address;
}

bool tg_tables_access(const tg_tables *tables, const tg_inst *inst, tg_access *access) {
    const tg_desc *desc = tg_tables_desc(tables, inst->opcode);
    if (!desc || !(desc->flags & (TG_FLAG(MayLoad) | TG_FLAG(MayStore))))
        return false;
    const tg_traits *traits = &tables->traits[desc->traits_];
    access->loads = tg_has_flag(desc, TG_MayLoad);
    access->stores = tg_has_flag(desc, TG_MayStore);
    access->bytes = inst->prefixes & (TG_PREFIX_REP | TG_PREFIX_REPNE) ? 0 : traits->memory_bytes;
    access->address = address_of(operand_at(inst, traits->memory_base), operand_at(inst, traits->memory_offset));
    return true;
}

// A prefix changes what an instruction does in ways that its descriptor cannot show.
static bool has_any_flag(const tg_tables *tables, const tg_inst *inst, uint64_t flags) {
    const tg_desc *desc = tg_tables_desc(tables, inst->opcode);
    return !desc || inst->prefixes || desc->flags & flags;
}

bool tg_tables_can_delete(const tg_tables *tables, const tg_inst *inst) {
    if (has_any_flag(tables, inst, PINNING_FLAGS | TG_FLAG(MayStore) | TG_FLAG(MayRaiseFPException)))
        return false;
    Accessed written;
    collect(tables, inst, true, &written);
    for (size_t i = 0; i < written.count; i++) {
        unsigned flags = tg_tables_register(tables, accessed_at(&written, i))->flags;
        if (flags & TG_REG_RESERVED && !(flags & TG_REG_CONSTANT))
            return false;
    }
    return true;
}

static bool writes_what_other_uses(const tg_tables *tables, const tg_inst *writer, const tg_inst *other) {
    Accessed written;
    collect(tables, writer, true, &written);
    for (int other_writes = 0; other_writes < 2; other_writes++) {
        Accessed used;
        collect(tables, other, other_writes, &used);
        for (size_t i = 0; i < written.count; i++) {
            tg_reg reg = accessed_at(&written, i);
            for (size_t j = 0; j < used.count && !(tg_tables_register(tables, reg)->flags & TG_REG_CONSTANT); j++)
                if (tg_tables_overlap(tables, reg, accessed_at(&used, j)))
                    return true;
        }
    }
    return false;
}

// A register that can be copied holds its value from one instruction to the next. A program counter does not.
static bool holds_still(const tg_tables *tables, tg_reg reg) {
    for (uint32_t i = 0; i < tables->num_moves; i++)
        if (tg_tables_in_class(tables, &tables->types[tables->moves[i].reg_class], reg))
            return true;
    return reg >= tables->num_regs;
}

static bool are_apart(const tg_tables *tables, const tg_access *first, const tg_access *second) {
    const tg_operand *left = &first->address;
    const tg_operand *right = &second->address;
    if (left->kind != TG_OPERAND_MEM || right->kind != TG_OPERAND_MEM || !first->bytes || !second->bytes)
        return false;
    if (left->reg != right->reg || left->segment != right->segment || left->index || right->index ||
        !holds_still(tables, left->reg))
        return false;
    uint64_t distance = (uint64_t)right->value - (uint64_t)left->value;
    return distance >= first->bytes && 0 - distance >= second->bytes;
}

bool tg_tables_can_reorder(const tg_tables *tables, const tg_inst *first, const tg_inst *second) {
    if (has_any_flag(tables, first, PINNING_FLAGS) || has_any_flag(tables, second, PINNING_FLAGS))
        return false;
    if (writes_what_other_uses(tables, first, second) || writes_what_other_uses(tables, second, first))
        return false;
    tg_access earlier;
    tg_access later;
    if (!tg_tables_access(tables, first, &earlier) || !tg_tables_access(tables, second, &later))
        return true;
    return (!earlier.stores && !later.stores) || are_apart(tables, &earlier, &later);
}
