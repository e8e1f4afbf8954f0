// The generic x86 encoder's straight paths. Each only accepts: whatever it doubts goes to the rules, before any byte is
// written.
#include <tblgen/internal/x86_tables.h>

// The arguments of tg_x86_encode keep their registers all the way.
#define PARAMETERS                                                                                                     \
    const tg_inst *inst, uint8_t *out, size_t capacity, const tg_x86_row *row, const tg_x86_shape *shape,              \
        const tg_x86_rule *rules

// What a path knows of its forms, as constants.
typedef struct Path {
    unsigned mode, has, may_have;
} Path;

TG_X86_INLINE bool is_present(Path path, unsigned operand, unsigned at) {
    return (path.has & operand) || ((path.may_have & operand) && at);
}

TG_X86_INLINE const tg_operand *operand_at(const tg_inst *inst, size_t at) {
    return (const tg_operand *)(const void *)((const char *)inst + at);
}

TG_X86_INLINE bool read_register(Path path, const tg_inst *inst, const tg_x86_shape *shape, unsigned field,
                                 tg_x86_parts *parts) {
    if (!is_present(path, 1U << field, shape->at[field]))
        return true;
    const tg_operand *operand = operand_at(inst, shape->at[field]);
    if (operand->kind != TG_OPERAND_REG)
        return false;
    uint16_t number = (uint16_t)(operand->reg - shape->first[field]);
    // The run of masks starts at number 1.
    parts->fields[field] = field == TG_X86_FIELD_AAA ? number + 1U : number;
    return number < shape->count[field];
}

TG_X86_INLINE bool read_memory(const tg_inst *inst, const tg_x86_shape *shape, tg_x86_parts *parts) {
    const tg_operand *operand = operand_at(inst, shape->at[TG_X86_FIELD_RM]);
    return operand->kind == TG_OPERAND_MEM && !operand->segment &&
           tg_x86_usual_address_(&parts->mem, operand->reg, operand->index, operand->scale, operand->value);
}

TG_X86_INLINE bool tie_holds(Path path, const tg_inst *inst, const tg_x86_shape *shape) {
    const tg_operand *use = operand_at(inst, shape->tied_at);
    return !is_present(path, TG_X86_HAS_TIE, shape->tied_at) ||
           (use->kind == TG_OPERAND_REG && use->reg == operand_at(inst, shape->tied_to_at)->reg);
}

TG_X86_INLINE bool read_immediate(Path path, const tg_inst *inst, const tg_x86_shape *shape, tg_x86_parts *parts) {
    if (!is_present(path, TG_X86_HAS_IMMEDIATE, shape->immediate_at))
        return true;
    const tg_operand *operand = operand_at(inst, shape->immediate_at);
    if (operand->kind != TG_OPERAND_IMM)
        return false;
    parts->immediate = (uint64_t)operand->value;
    return parts->immediate - (uint64_t)shape->immediate_min <= shape->immediate_span;
}

TG_X86_INLINE unsigned bare_rex(const tg_x86_shape *shape, unsigned field, const tg_x86_parts *parts) {
    return shape->first[field] == TG_X86_REG(TG_X86_GPR8, 0) ? (parts->fields[field] & 4) << 4 : 0;
}

__attribute__((noinline)) static int by_rules(PARAMETERS) {
    return tg_x86_encode_by_rules(inst, out, capacity, row, shape, rules, NULL);
}

TG_X86_INLINE int follow_path(Path path, const tg_inst *inst, uint8_t *out, const tg_x86_row *row,
                              const tg_x86_shape *shape, const tg_x86_rule *rules) {
    tg_x86_parts parts = tg_x86_no_parts();
    unsigned mode = path.mode;
    bool usual = tie_holds(path, inst, shape) &&
                 (mode & TG_X86_MODE_MEMORY ? read_memory(inst, shape, &parts)
                                            : read_register(path, inst, shape, TG_X86_FIELD_RM, &parts)) &&
                 (!(mode & TG_X86_MODE_MODRM) || read_register(path, inst, shape, TG_X86_FIELD_REG, &parts)) &&
                 read_register(path, inst, shape, TG_X86_FIELD_VVVV, &parts) &&
                 (!(mode & TG_X86_MODE_EVEX) || read_register(path, inst, shape, TG_X86_FIELD_AAA, &parts)) &&
                 read_immediate(path, inst, shape, &parts);
    if (TG_X86_RARELY(!usual))
        return by_rules(inst, out, TG_X86_MAX_LENGTH, row, shape, rules);
    if (mode < TG_X86_MODE_VEX && is_present(path, TG_X86_HAS_BYTES, shape->extras & TG_X86_HAS_BYTES))
        parts.bare_rex = bare_rex(shape, TG_X86_FIELD_RM, &parts) | bare_rex(shape, TG_X86_FIELD_REG, &parts);
    if (mode & TG_X86_MODE_EVEX)
        mode |= row->form.mode & TG_X86_MODE_VECTOR_RM;
    if (!(mode & TG_X86_MODE_MODRM) && !path.has)
        parts.immediate -= shape->length;
    uint8_t *at = tg_x86_put_usual(out, &row->form, mode, &parts);
    if (is_present(path, TG_X86_HAS_IMMEDIATE, row->form.immediate_size))
        at = tg_x86_put_immediate(at, parts.immediate, row->form.immediate_size);
    return (int)(at - out);
}

// A function for each path saves only the registers that this path needs.
#define DEFINE_PATH(name, mode, has, may_have)                                                                         \
    __attribute__((noinline)) static int follow_##name(PARAMETERS) {                                                   \
        (void)capacity;                                                                                                \
        return follow_path((Path){mode, has, may_have}, inst, out, row, shape, rules);                                 \
    }
TG_X86_PATHS(DEFINE_PATH)

#define CHOOSE_PATH(name, mode, has, may_have)                                                                         \
    case TG_X86_PATH_##name:                                                                                           \
        return follow_##name(inst, out, capacity, row, shape, rules);

int tg_x86_encode(PARAMETERS) {
    if (capacity >= TG_X86_MAX_LENGTH && (uint16_t)(inst->num_operands | inst->prefixes << 8) == shape->num_operands) {
        switch (shape->path) {
            TG_X86_PATHS(CHOOSE_PATH)
        default:
            break;
        }
    }
    return by_rules(inst, out, capacity, row, shape, rules);
}
