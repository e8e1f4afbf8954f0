// Questions about a target's instructions, registers and features. None allocates or keeps state.
//
// A register at or above the target's num_regs is virtual: it is in no class, and overlaps only itself.
// A function that fills `out` returns how many items there are, and writes the first `capacity` of them.
#ifndef TBLGEN_QUERY_H
#define TBLGEN_QUERY_H

#include <tblgen/internal/query.h>

#ifdef __cplusplus
extern "C" {
#endif

// Descriptors

// Returns NULL in a gap, and from num_opcodes on.
TG_INLINE const tg_desc *tg_desc_of(const tg_target *target, uint32_t opcode) {
    return opcode < target->num_opcodes && target->descs_[opcode].traits_ ? &target->descs_[opcode] : NULL;
}

TG_INLINE bool tg_has_flag(const tg_desc *desc, tg_flag flag) {
    return desc->flags >> flag & 1;
}

// Returns desc->num_operands items. Instructions that share an operand list return the same pointer.
TG_INLINE const tg_operand_info *tg_operands(const tg_target *target, const tg_desc *desc) {
    return &target->tables_->operands[desc->operands_];
}

TG_INLINE tg_reg_list tg_implicit_uses(const tg_target *target, const tg_desc *desc) {
    const tg_traits *traits = &target->tables_->traits[desc->traits_];
    return tg_tables_regs(target->tables_, traits->implicit, traits->num_implicit_uses);
}

TG_INLINE tg_reg_list tg_implicit_defs(const tg_target *target, const tg_desc *desc) {
    const tg_traits *traits = &target->tables_->traits[desc->traits_];
    return tg_tables_regs(target->tables_, traits->implicit + traits->num_implicit_uses, traits->num_implicit_defs);
}

// Those of the implicit defs that the instruction may also leave as they were.
TG_INLINE tg_reg_list tg_conditional_defs(const tg_target *target, const tg_desc *desc) {
    tg_reg_list defs = tg_implicit_defs(target, desc);
    size_t count = target->tables_->traits[desc->traits_].num_conditional_defs;
    tg_reg_list list = {defs.regs + (defs.count - count), count};
    return list;
}

TG_INLINE tg_sched tg_sched_of(const tg_target *target, const tg_desc *desc) {
    return target->tables_->scheds[desc->sched_class];
}

// Names. A name is NULL for a number that has none, and a search returns a negative error for an unknown name.

const char *tg_flag_name(tg_flag flag);

TG_INLINE const char *tg_name(const tg_target *target, uint32_t opcode) {
    return tg_names_get(&target->names_->tables[TG_NAMES_OPCODE], opcode);
}

TG_INLINE int tg_find(const tg_target *target, const char *name) {
    return tg_names_find(&target->names_->tables[TG_NAMES_OPCODE], name);
}

// The same for registers, types, features, scheduling classes and calling conventions.
TG_INLINE const char *tg_name_of(const tg_target *target, tg_name_kind kind, uint32_t number) {
    return (unsigned)kind < TG_NUM_NAME_KINDS ? tg_names_get(&target->names_->tables[kind], number) : NULL;
}

TG_INLINE int tg_find_name(const tg_target *target, tg_name_kind kind, const char *name) {
    return (unsigned)kind < TG_NUM_NAME_KINDS ? tg_names_find(&target->names_->tables[kind], name)
                                              : tg_make_error(TG_ERROR_NAME, TG_NO_OPERAND);
}

const char *tg_operand_name(const tg_target *target, const tg_desc *desc, unsigned operand);
int tg_find_operand(const tg_target *target, const tg_desc *desc, const char *name);

// Operands

// Returns NULL from num_types on.
TG_INLINE const tg_type *tg_type_of(const tg_target *target, uint32_t type) {
    return type < target->num_types ? &target->tables_->types[type] : NULL;
}

// Returns the only values that a type takes, in ascending order, or NULL if it takes a range.
TG_INLINE const int64_t *tg_type_values(const tg_target *target, const tg_type *type, size_t *count) {
    *count = type->kind == TG_TYPE_REG ? 0 : type->count_;
    return *count ? &target->tables_->values[type->first_] : NULL;
}

// The registers that the bits of a register set's value stand for, from the lowest. Other types have none.
TG_INLINE tg_reg_list tg_set_members(const tg_target *target, const tg_type *type) {
    return tg_tables_set_members(target->tables_, type);
}

TG_INLINE bool tg_imm_fits(const tg_target *target, const tg_desc *desc, unsigned operand, int64_t value) {
    return operand < desc->num_operands && tg_tables_check_imm(target->tables_, desc, operand, value) == TG_OK;
}

// Holds the operands against their classes, ranges, ties and rules, and returns 0 or an error. An encoder may still
// refuse what only it knows, such as an address that it cannot form.
TG_INLINE int tg_check(const tg_target *target, const tg_inst *inst) {
    return tg_tables_check_inst(target->tables_, inst);
}

// Finds two operands that can be swapped without changing the result.
TG_INLINE bool tg_commutes(const tg_target *target, const tg_desc *desc, unsigned *first, unsigned *second) {
    const tg_traits *traits = &target->tables_->traits[desc->traits_];
    *first = traits->commutes[0];
    *second = traits->commutes[1];
    return traits->commutes[0] != TG_ABSENT;
}

// Registers

// Returns the hardware number, or a negative one for a register that has none.
TG_INLINE int32_t tg_reg_number(const tg_target *target, tg_reg reg) {
    const tg_register *row = tg_tables_register(target->tables_, reg);
    return row->flags & TG_REG_EXISTS ? row->number : -1;
}

TG_INLINE bool tg_is_reserved(const tg_target *target, tg_reg reg) {
    return tg_tables_register(target->tables_, reg)->flags & TG_REG_RESERVED;
}

// Whether the register reads the same whatever is written to it.
TG_INLINE bool tg_is_constant(const tg_target *target, tg_reg reg) {
    return tg_tables_register(target->tables_, reg)->flags & TG_REG_CONSTANT;
}

// The sub-registers that the definition lists. They may have sub-registers in turn.
TG_INLINE tg_reg_list tg_subregs(const tg_target *target, tg_reg reg) {
    const tg_register *row = tg_tables_register(target->tables_, reg);
    return tg_tables_regs(target->tables_, row->lists, row->num_subs);
}

// The registers that list this one.
TG_INLINE tg_reg_list tg_superregs(const tg_target *target, tg_reg reg) {
    const tg_register *row = tg_tables_register(target->tables_, reg);
    return tg_tables_regs(target->tables_, row->lists + row->num_subs, row->num_supers);
}

// Returns the sub-register of an index such as X86_SUBREG_sub_16, or else the first that a sub-register has, or
// else TG_NO_REG.
TG_INLINE tg_reg tg_subreg(const tg_target *target, tg_reg reg, unsigned index) {
    return tg_tables_subreg(target->tables_, target->subreg_starts_, target->subreg_indices_, reg, index);
}

// Whether `part` is a sub-register of `whole`, at any depth.
TG_INLINE bool tg_is_subreg(const tg_target *target, tg_reg part, tg_reg whole) {
    return tg_tables_is_subreg(target->tables_, part, whole);
}

TG_INLINE bool tg_regs_overlap(const tg_target *target, tg_reg first, tg_reg second) {
    return tg_tables_overlap(target->tables_, first, second);
}

// Returns the register itself if the class has it, or else its first sub-register or super-register that the class
// has, or else TG_NO_REG.
TG_INLINE tg_reg tg_reg_in_class(const tg_target *target, tg_reg reg, uint32_t reg_class) {
    return tg_tables_reg_in_class(target->tables_, reg, reg_class);
}

// Classes

TG_INLINE tg_reg_list tg_class_members(const tg_target *target, uint32_t reg_class) {
    return tg_tables_members(target->tables_, reg_class);
}

TG_INLINE bool tg_class_contains(const tg_target *target, uint32_t reg_class, tg_reg reg) {
    return reg_class < target->num_classes &&
           tg_tables_class_takes(target->tables_, tg_type_of(target, reg_class), reg);
}

// The member at this place in the class, or past those one of its numbered registers. TG_NO_REG if there is none.
TG_INLINE tg_reg tg_numbered_reg(const tg_target *target, uint32_t reg_class, size_t number) {
    tg_reg_list members = tg_tables_members(target->tables_, reg_class);
    if (number < members.count)
        return members.regs[number];
    return members.count ? tg_type_numbered(tg_type_of(target, reg_class), number) : (tg_reg)TG_NO_REG;
}

// Whether `whole` has every member of `part`.
TG_INLINE bool tg_is_subclass(const tg_target *target, uint32_t part, uint32_t whole) {
    return tg_tables_is_subclass(target->tables_, part, whole);
}

// Returns the largest class within both, or a negative error.
TG_INLINE int tg_common_subclass(const tg_target *target, uint32_t first, uint32_t second) {
    return tg_tables_common_subclass(target->tables_, first, second);
}

// The members that are not reserved and, unless `features` is NULL, that these features provide.
TG_INLINE size_t tg_allocation_order(const tg_target *target, uint32_t reg_class, const tg_features *features,
                                     tg_reg *out, size_t capacity) {
    return tg_tables_allocation_order(target->tables_, reg_class, features, out, capacity);
}

// Whether the width of the class's registers depends on the machine. Its tg_type.bits is then the greatest width.
TG_INLINE bool tg_is_scalable(const tg_target *target, uint32_t reg_class) {
    return reg_class < target->num_classes && target->scalings_[reg_class].dimensions;
}

// The width of the class's registers on a machine whose vectors are `scale` times as long as the shortest, or the
// greatest width for a `scale` of 0. Returns 0 for a number that is no class.
TG_INLINE uint64_t tg_class_bits(const tg_target *target, uint32_t reg_class, uint16_t scale) {
    if (reg_class >= target->num_classes)
        return 0;
    const tg_scaling *scaling = &target->scalings_[reg_class];
    if (!scale || !scaling->dimensions)
        return target->tables_->types[reg_class].bits;
    return (uint64_t)scaling->least_bits * scale * (scaling->dimensions > 1 ? scale : 1U);
}

// These make an instruction for registers of a class, which may be virtual. They return 0 or an error:
// TG_ERROR_UNSUPPORTED if the class has no such instruction, or that of an offset that does not fit. The offset of a
// scalable class's slot grows with the vectors: it counts the bytes at a scale of 1. A copy that goes through wider
// registers gives TG_ERROR_CLASS for virtual ones.
TG_INLINE int tg_make_copy(const tg_target *target, tg_inst *inst, uint32_t reg_class, tg_reg to, tg_reg from) {
    return tg_tables_move(target->tables_, inst, reg_class, TG_MOVE_COPY, to, from, TG_NO_REG, 0);
}

TG_INLINE int tg_make_spill(const tg_target *target, tg_inst *inst, uint32_t reg_class, tg_reg from, tg_reg base,
                            int64_t offset) {
    return tg_tables_move(target->tables_, inst, reg_class, TG_MOVE_SPILL, TG_NO_REG, from, base, offset);
}

TG_INLINE int tg_make_reload(const tg_target *target, tg_inst *inst, uint32_t reg_class, tg_reg to, tg_reg base,
                             int64_t offset) {
    return tg_tables_move(target->tables_, inst, reg_class, TG_MOVE_RELOAD, to, TG_NO_REG, base, offset);
}

// The same, with the best instruction that the features provide for these registers, or TG_ERROR_FEATURE if there is
// none. It may name, and write, a wider register that holds the given one. `features` may be NULL, for the above.
TG_INLINE int tg_make_copy_with(const tg_target *target, tg_inst *inst, uint32_t reg_class, tg_reg to, tg_reg from,
                                const tg_features *features) {
    return tg_tables_move_with(target->tables_, inst, reg_class, TG_MOVE_COPY, to, from, TG_NO_REG, 0, features);
}

TG_INLINE int tg_make_spill_with(const tg_target *target, tg_inst *inst, uint32_t reg_class, tg_reg from, tg_reg base,
                                 int64_t offset, const tg_features *features) {
    return tg_tables_move_with(target->tables_, inst, reg_class, TG_MOVE_SPILL, TG_NO_REG, from, base, offset,
                               features);
}

TG_INLINE int tg_make_reload_with(const tg_target *target, tg_inst *inst, uint32_t reg_class, tg_reg to, tg_reg base,
                                  int64_t offset, const tg_features *features) {
    return tg_tables_move_with(target->tables_, inst, reg_class, TG_MOVE_RELOAD, to, TG_NO_REG, base, offset, features);
}

// Returns false from num_conventions on.
TG_INLINE bool tg_convention_of(const tg_target *target, uint32_t number, tg_convention *convention) {
    if (number < target->num_conventions)
        *convention = tg_convention_in(&target->conventions_[number], target->convention_regs_);
    return number < target->num_conventions;
}

// Effects

// Each register that the instruction names as read, once: its uses, the registers of its addresses, its implicit uses,
// and its conditional and merging defs, whose old values may live on. tg_effects knows what lies beyond the names.
TG_INLINE size_t tg_reads(const tg_target *target, const tg_inst *inst, tg_reg *out, size_t capacity) {
    return tg_tables_accessed(target->tables_, inst, false, out, capacity);
}

TG_INLINE size_t tg_writes(const tg_target *target, const tg_inst *inst, tg_reg *out, size_t capacity) {
    return tg_tables_accessed(target->tables_, inst, true, out, capacity);
}

// All that the instruction does to registers, each register once. Registers in the list may overlap, and a bit that
// lies in none of them is neither read nor changed. Constant registers are left out. `context` may be NULL.
//
// - A write that clears the rest of a wider register is listed as a write of that one.
// - Inputs that cancel, as in the exclusive-or of a register with itself, are not read.
// - Each register of a group is listed. Without the grouping, so is each that any legal grouping would reach.
// - A call or a system call reads its arguments, kills its results, leaves undefined what is not preserved, and reads
//   and merges the reserved registers that are not preserved. A return reads the results and what is preserved.
// - Without a convention that suits them, calls and system calls read and merge every register, and returns read every
//   register. An unknown opcode, an instruction that lacks operands, and one that touches over 256 registers are
//   taken as such a call.
TG_INLINE size_t tg_effects(const tg_target *target, const tg_inst *inst, const tg_context *context, tg_effect *out,
                            size_t capacity) {
    return tg_tables_effects(target->tables_, inst, context, out, capacity);
}

// What those effects mean for one register, as tg_effect.how: TG_READS if any part of it is read, TG_KILLS if all of it
// is written, and otherwise TG_MERGES if any part may be. It knows that a call keeps the preserved part of a register.
TG_INLINE unsigned tg_effect_on(const tg_target *target, const tg_inst *inst, const tg_context *context, tg_reg reg) {
    return tg_tables_effect_on(target->tables_, inst, context, reg);
}

// The instruction may fault unless its address is a multiple of this, which is 1 if any address will do. Ask it of a
// form that TG_RELATION_MEMORY leads to, before folding a load.
TG_INLINE unsigned tg_memory_align(const tg_target *target, const tg_desc *desc) {
    unsigned align = tg_tables_effect_row(target->tables_, desc)->memory_align;
    return align ? align : 1;
}

// Returns false for an instruction that neither loads nor stores. What a callee or the kernel does is not included.
TG_INLINE bool tg_access_of(const tg_target *target, const tg_inst *inst, tg_access *access) {
    return tg_tables_access(target->tables_, inst, access);
}

// The next four judge instructions by themselves. One with the flag DelaySlot binds the instruction after it: keep the
// two as a unit, and ask about the first. The answer is then always false.

// Whether the instruction does nothing but write registers that are not reserved, so it can go if nothing reads them.
TG_INLINE bool tg_can_delete(const tg_target *target, const tg_inst *inst) {
    return tg_tables_can_delete(target->tables_, inst);
}

// Whether two neighbouring instructions give the same result in either order, as one thread sees it.
TG_INLINE bool tg_can_reorder(const tg_target *target, const tg_inst *first, const tg_inst *second) {
    return target->widens_ ? tg_tables_can_reorder(target->tables_, first, second)
                           : tg_tables_can_reorder_as_named(target->tables_, first, second);
}

// The same under the context's grouping, where the two orders may leave different values in its dead registers.
TG_INLINE bool tg_can_reorder_with(const tg_target *target, const tg_inst *first, const tg_inst *second,
                                   const tg_context *context) {
    return tg_tables_can_reorder_with(target->tables_, first, second, context);
}

// Whether the instruction can be repeated anywhere in the place of a reload: it kills its first def with a value that
// no register, memory or position decides, and writes nothing else but the context's dead registers.
TG_INLINE bool tg_can_rematerialize(const tg_target *target, const tg_inst *inst, const tg_context *context) {
    return tg_tables_can_rematerialize(target->tables_, inst, context);
}

// Control flow

typedef enum tg_flow {
    TG_FLOW_NEXT,
    TG_FLOW_BRANCH, // to its target, or to the next instruction
    TG_FLOW_JUMP,
    TG_FLOW_INDIRECT_JUMP,
    TG_FLOW_CALL,
    TG_FLOW_RETURN,
    TG_FLOW_TRAP
} tg_flow;

TG_INLINE tg_flow tg_flow_of(const tg_desc *desc) {
    if (tg_has_flag(desc, TG_Return))
        return TG_FLOW_RETURN;
    if (tg_has_flag(desc, TG_Call))
        return TG_FLOW_CALL;
    if (tg_has_flag(desc, TG_IndirectBranch))
        return TG_FLOW_INDIRECT_JUMP;
    if (tg_has_flag(desc, TG_Branch))
        return tg_has_flag(desc, TG_Barrier) ? TG_FLOW_JUMP : TG_FLOW_BRANCH;
    return tg_has_flag(desc, TG_Trap) ? TG_FLOW_TRAP : TG_FLOW_NEXT;
}

// Returns the operand that says where control goes, or TG_NO_OPERAND.
TG_INLINE int tg_jump_operand(const tg_target *target, const tg_desc *desc) {
    unsigned operand = target->tables_->traits[desc->traits_].jumps_to;
    return operand == TG_ABSENT ? (int)TG_NO_OPERAND : (int)operand;
}

// Returns the opcode that a tg_relation, or one of the target's own, leads to, or a negative error.
TG_INLINE int tg_related(const tg_target *target, uint32_t opcode, unsigned relation) {
    return tg_tables_related(target->tables_, opcode, relation);
}

// Features

TG_INLINE bool tg_features_has(const tg_features *features, unsigned feature) {
    return feature < TG_MAX_FEATURES && (features->bits[feature / 64] >> feature % 64 & 1);
}

// Adds a feature and all that it implies. Returns false for a number that is no feature.
TG_INLINE bool tg_features_add(const tg_target *target, tg_features *features, unsigned feature) {
    if (feature < target->num_features)
        tg_add_listed_features(features, &target->implied_lists_[target->implied_[feature]]);
    return feature < target->num_features;
}

// The instruction needs one feature of each clause.
TG_INLINE size_t tg_needs(const tg_target *target, const tg_desc *desc, tg_need *out, size_t capacity) {
    return tg_tables_needs(target->tables_, target->tables_->traits[desc->traits_].requirement, out, capacity);
}

TG_INLINE bool tg_is_available(const tg_target *target, const tg_desc *desc, const tg_features *features) {
    return tg_tables_unmet(target->tables_, target->tables_->traits[desc->traits_].requirement, features) < 0;
}

// Returns a feature that the opcode or one of the registers needs and the set lacks, or a negative number if none.
TG_INLINE int tg_missing_feature(const tg_target *target, const tg_inst *inst, const tg_features *features) {
    int missing = -1;
    tg_tables_check_features(target->tables_, inst, features, &missing);
    return missing;
}

#ifdef __cplusplus
}
#endif

#endif
