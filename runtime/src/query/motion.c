// Whether an instruction may be deleted, moved or repeated.
#include "walk.h"

#define CONTROL_FLAGS                                                                                                  \
    (TG_FLAG(Return) | TG_FLAG(Call) | TG_FLAG(Barrier) | TG_FLAG(Terminator) | TG_FLAG(Branch) |                      \
     TG_FLAG(IndirectBranch) | TG_FLAG(Trap) | TG_FLAG(DelaySlot))
#define PINNING_FLAGS (CONTROL_FLAGS | TG_FLAG(UnmodeledSideEffects) | TG_FLAG(Convergent) | TG_FLAG(Meta))
#define MEMORY_FLAGS (TG_FLAG(MayLoad) | TG_FLAG(MayStore))

enum { READ, WRITTEN }; // the halves of Touched.flags and Touched.units

// A prefix changes what an instruction does in ways that its descriptor cannot show.
static inline const tg_desc *plain_desc(const tg_tables *tables, const tg_inst *inst, uint64_t unwanted_flags) {
    const tg_desc *desc = complete_desc(tables, inst);
    return desc && !inst->prefixes && !(desc->flags & unwanted_flags) ? desc : NULL;
}

// Collects what the instruction touches, and says whether it does the same wherever it stands. A distance leads
// elsewhere from another place; a symbol does not.
static bool is_movable(const tg_tables *tables, const tg_desc *desc, const tg_inst *inst, const tg_context *context,
                       Toucher *toucher, Touched *touched) {
    const tg_effect_row *row = tg_tables_effect_row(tables, desc);
    if (row->convergent)
        return false;
    unsigned pcrel = row->pcrel;
    for (unsigned i = 0; pcrel >> i; i++)
        if (pcrel >> i & 1 && inst->operands[i].kind != TG_OPERAND_SYMBOL)
            return false;
    toucher(tables, desc, inst, context, touched);
    return !((touched->flags[READ] | touched->flags[WRITTEN]) & TG_REG_PC) && touched->count <= MOST_TOUCHED;
}

bool tg_tables_can_delete(const tg_tables *tables, const tg_inst *inst) {
    const tg_desc *desc = plain_desc(tables, inst, PINNING_FLAGS | TG_FLAG(MayStore) | TG_FLAG(MayRaiseFPException));
    if (!desc || tg_tables_effect_row(tables, desc)->convergent)
        return false;
    Name room[MOST_IN_OPERANDS];
    const Names names = walk(tables, desc, inst, TG_READS, room);
    for (unsigned i = 0; i < names.count; i++)
        if (tg_tables_register(tables, name_at(&names, i).reg)->flags & TG_REG_NEVER_DEAD)
            return false;
    return true;
}

static bool is_dead(const tg_tables *tables, const tg_context *context, tg_reg reg) {
    return context && is_within_any(tables, reg, context->dead);
}

typedef bool IsDead(const tg_tables *tables, const tg_context *context, tg_reg reg);

// Two writes may pass each other if nothing will read what they have in common.
static bool share_a_register(const tg_tables *tables, const Touched *first, const Touched *second,
                             const tg_context *context, IsDead *dead) {
    if (!(first->units[WRITTEN] & (second->units[READ] | second->units[WRITTEN])) &&
        !(first->units[READ] & second->units[WRITTEN]))
        return false;
    for (size_t i = 0; i < first->count; i++) {
        tg_effect left = first->effects[i];
        for (size_t j = 0; j < second->count; j++) {
            tg_effect right = second->effects[j];
            unsigned both = left.how | right.how;
            if (both & WRITES && tg_tables_overlap(tables, left.reg, right.reg) &&
                (both & TG_READS || !dead || !(dead(tables, context, left.reg) || dead(tables, context, right.reg))))
                return true;
        }
    }
    return false;
}

// A register that can be copied holds its value from one instruction to the next. A counter does not.
static bool holds_still(const tg_tables *tables, tg_reg reg) {
    for (uint32_t i = 0; i < tables->num_classes; i++)
        if (tables->first_moves[i] != tables->first_moves[i + 1] && tg_tables_in_class(tables, &tables->types[i], reg))
            return true;
    return reg >= tables->num_regs;
}

static bool are_apart(const tg_tables *tables, const tg_access *first, const tg_access *second) {
    const tg_operand *left = &first->address;
    const tg_operand *right = &second->address;
    if (left->kind != TG_OPERAND_MEM || right->kind != TG_OPERAND_MEM || left->reg != right->reg ||
        left->segment != right->segment || left->index || right->index || !holds_still(tables, left->reg))
        return false;
    bool scalable = first->scalable_bytes && second->scalable_bytes && left->value == right->value;
    uint64_t first_bytes = scalable ? first->scalable_bytes : first->bytes;
    uint64_t second_bytes = scalable ? second->scalable_bytes : second->bytes;
    uint64_t distance = scalable ? (uint64_t)second->scalable_offset - (uint64_t)first->scalable_offset
                                 : (uint64_t)right->value - (uint64_t)left->value;
    // Addresses wrap round, and a 64-bit target may have 32-bit ones too.
    uint64_t mask = UINT32_MAX >> (tables->address_bits < 32 ? 32 - tables->address_bits : 0);
    return first_bytes && second_bytes && (distance & mask) >= first_bytes && ((0 - distance) & mask) >= second_bytes;
}

// What lies beyond the stack pointer may be overwritten at any time, and any address may point into the stack.
static bool moves_stack_under(const Touched *mover, const tg_desc *other) {
    return mover->flags[WRITTEN] & TG_REG_STACK && other->flags & MEMORY_FLAGS;
}

// `toucher` and `dead` are parameters so that a program links only those that it needs.
static bool can_reorder(const tg_tables *tables, const tg_inst *first, const tg_inst *second, const tg_context *context,
                        Toucher *toucher, IsDead *dead) {
    const tg_desc *first_desc = plain_desc(tables, first, PINNING_FLAGS);
    const tg_desc *second_desc = plain_desc(tables, second, PINNING_FLAGS);
    if (!first_desc || !second_desc)
        return false;
    Touched left;
    Touched right;
    if (!is_movable(tables, first_desc, first, context, toucher, &left) ||
        !is_movable(tables, second_desc, second, context, toucher, &right) || moves_stack_under(&left, second_desc) ||
        moves_stack_under(&right, first_desc) || share_a_register(tables, &left, &right, context, dead))
        return false;
    tg_access earlier;
    tg_access later;
    if (!((first_desc->flags | second_desc->flags) & TG_FLAG(MayStore)) || !tg_tables_access(tables, first, &earlier) ||
        !tg_tables_access(tables, second, &later))
        return true;
    return are_apart(tables, &earlier, &later);
}

bool tg_tables_can_reorder(const tg_tables *tables, const tg_inst *first, const tg_inst *second) {
    return can_reorder(tables, first, second, NULL, tg_tables_touched, NULL);
}

bool tg_tables_can_reorder_as_named(const tg_tables *tables, const tg_inst *first, const tg_inst *second) {
    return can_reorder(tables, first, second, NULL, tg_tables_touched_as_named, NULL);
}

bool tg_tables_can_reorder_with(const tg_tables *tables, const tg_inst *first, const tg_inst *second,
                                const tg_context *context) {
    return can_reorder(tables, first, second, context, tg_tables_touched, is_dead);
}

bool tg_tables_can_rematerialize(const tg_tables *tables, const tg_inst *inst, const tg_context *context) {
    const tg_desc *desc =
        plain_desc(tables, inst, PINNING_FLAGS | MEMORY_FLAGS | TG_FLAG(MayRaiseFPException) | TG_FLAG(NotDuplicable));
    if (!desc || !desc->num_defs || inst->operands[0].kind != TG_OPERAND_REG)
        return false;
    Touched touched;
    if (!is_movable(tables, desc, inst, context, tg_tables_touched, &touched) ||
        touched.flags[WRITTEN] & TG_REG_NEVER_DEAD)
        return false;
    bool kills_result = false;
    for (size_t i = 0; i < touched.count; i++) {
        tg_effect effect = touched.effects[i];
        bool is_result = effect.how == TG_KILLS && is_within(tables, inst->operands[0].reg, effect.reg);
        if (effect.how == TG_READS || !(is_result || is_dead(tables, context, effect.reg)))
            return false;
        kills_result |= is_result;
    }
    return kills_result;
}
