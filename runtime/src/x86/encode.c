// The generic x86 encoder's straight paths. Each only accepts: whatever it doubts goes to the rules, before any byte is
// written.
//
// In real code the next instruction's form, prefixes, address and immediate cannot be foreseen, and one wrong guess of
// the CPU costs as much as a whole path. So a path computes what a typed emitter, whose every call is predicted apart,
// branches on, and all the common forms without an address share one path.
#include "encode_address.h"

// Those of a tg_x86_encoder.
#define PARAMETERS                                                                                                     \
    const tg_inst *inst, uint8_t *out, size_t capacity, const tg_x86_row *row, const tg_x86_shape *shape,              \
        const tg_x86_rule *rules

__attribute__((noinline)) int tg_x86_follow_rules(PARAMETERS) {
    return tg_x86_encode_by_rules(inst, out, capacity, row, shape, rules, NULL);
}

TG_X86_INLINE const tg_operand *operand_at(const tg_inst *inst, size_t at) {
    return (const tg_operand *)(const void *)((const char *)inst + at);
}

// For an operand that is not there this is the opcode, which a mask then hides.
TG_X86_INLINE uint32_t head_at(const tg_inst *inst, size_t at) {
    const tg_operand *operand = operand_at(inst, at);
    return TG_X86_HEAD(operand->kind, operand->scale, operand->reg);
}

// The operand that is repeated is checked as a register of its field.
TG_X86_INLINE bool tie_holds(const tg_inst *inst, const tg_x86_shape *shape) {
    return !shape->tied_at || !((head_at(inst, shape->tied_at) ^ head_at(inst, shape->tied_to_at)) & TG_X86_HEAD_CARE);
}

// `care` is all ones, or 0 if there is no immediate.
TG_X86_INLINE bool read_immediate(const tg_inst *inst, const tg_x86_shape *shape, int64_t care, uint64_t *value) {
    const tg_operand *operand = operand_at(inst, shape->immediate_at);
    if (TG_X86_RARELY((uint8_t)(operand->kind ^ TG_OPERAND_IMM) & (uint8_t)care))
        return false;
    *value = (uint64_t)operand->value;
    return !TG_X86_RARELY(((*value + shape->immediate_bias) & (uint64_t)care) > shape->immediate_span);
}

// Adds a register to `bits`, at its TG_X86_PLACES. The product has a copy of its number for each of them.
TG_X86_INLINE bool place_register(const tg_inst *inst, const tg_x86_shape *shape, unsigned field, uint32_t *bits) {
    uint32_t copies = field == TG_X86_FIELD_RM ? 1 + (TG_X86_B3 << 8) / 8 : 8 + (TG_X86_R3 << 8) / 8;
    uint32_t number = (head_at(inst, shape->at[field]) & shape->care[field]) ^ shape->head[field];
    if (TG_X86_RARELY(number & ~TG_X86_HEAD(0, 0, 15)))
        return false;
    *bits |= number * (copies + (0x40 << 8) / 4) & shape->places[field];
    return true;
}

// Writes REX and the escape byte where they are needed, and then the opcode, whose place it returns.
TG_X86_INLINE uint8_t *put_plain_opcode(uint8_t *at, const tg_x86_form *form, unsigned rex) {
    rex |= form->head[1];
    *at = (uint8_t)(rex | 0x40);
    at += rex != 0;
    *at = 0x0f;
    at += form->head[2] != 0;
    *at = form->opcode;
    return at;
}

int tg_x86_follow_PLAIN(PARAMETERS) {
    (void)capacity;
    uint32_t bits = 0;
    uint64_t value = 0;
    if (TG_X86_RARELY((head_at(inst, TG_X86_AT(0)) ^ head_at(inst, TG_X86_AT(1))) & shape->tie_care) ||
        !read_immediate(inst, shape, shape->immediate_care, &value) ||
        !place_register(inst, shape, TG_X86_FIELD_RM, &bits) || !place_register(inst, shape, TG_X86_FIELD_REG, &bits))
        return tg_x86_follow_rules(inst, out, TG_X86_MAX_LENGTH, row, shape, rules);
    uint32_t immediate = (uint32_t)value - shape->length;
    const tg_x86_form *form = &row->form;
    size_t size = form->immediate_size;
    // ModRM is the only mode here. Without it the register goes into the opcode.
    uint8_t *next = put_plain_opcode(out, form, bits >> 24) + (form->mode != 0 ? 2 : 1);
    put_sized(next, size, immediate, immediate);
    next[-1] = (uint8_t)(form->modrm + (bits >> 16));
    return (int)(next + size - out);
}

// This and the next leave an index, a segment and an address without a base to the path for any legacy form.
int tg_x86_follow_PLAIN_MR(PARAMETERS) {
    (void)capacity;
    const tg_operand *operand = operand_at(inst, shape->at[TG_X86_FIELD_RM]);
    uint32_t bits = 0;
    Address address;
    if (!is_plain_address(operand) || !read_base(&address, operand, 0) ||
        !place_register(inst, shape, TG_X86_FIELD_REG, &bits))
        return tg_x86_follow_M(inst, out, TG_X86_MAX_LENGTH, row, shape, rules);
    uint8_t *at = put_plain_opcode(out, &row->form, bits >> 24 | address.layout->high);
    return (int)(put_address(at, row->form.modrm + (bits >> 16), &address) - out);
}

int tg_x86_follow_PLAIN_MI(PARAMETERS) {
    (void)capacity;
    const tg_operand *operand = operand_at(inst, shape->at[TG_X86_FIELD_RM]);
    uint64_t value = 0;
    Address address;
    if (!is_plain_address(operand) || !read_base(&address, operand, 0) || !read_immediate(inst, shape, -1, &value))
        return tg_x86_follow_M(inst, out, TG_X86_MAX_LENGTH, row, shape, rules);
    uint8_t *at = put_plain_opcode(out, &row->form, address.layout->high);
    size_t size = row->form.immediate_size;
    put_sized(at + address.layout->start + address.layout->size, size, (uint32_t)value, (uint32_t)value);
    return (int)(put_address(at, row->form.modrm, &address) + size - out);
}

// What one of the other paths knows of its forms, as constants.
typedef struct Path {
    unsigned mode, has, may_have;
} Path;

TG_X86_INLINE bool is_present(Path path, unsigned operand, unsigned at) {
    return (path.has & operand) || ((path.may_have & operand) && at);
}

TG_X86_INLINE bool read_register(Path path, const tg_inst *inst, const tg_x86_shape *shape, unsigned field,
                                 tg_x86_parts *parts) {
    if (!is_present(path, 1U << field, shape->at[field]))
        return true;
    const tg_operand *operand = operand_at(inst, shape->at[field]);
    if (operand->kind != TG_OPERAND_REG)
        return false;
    uint32_t number = operand->reg - (uint32_t)tg_x86_first_of(shape, field);
    // The run of masks starts at number 1.
    parts->fields[field] = field == TG_X86_FIELD_AAA ? number + 1U : number;
    return number < shape->count[field];
}

// Only the legacy path writes a segment. It leaves one to the rules where it could pass the limit of length, or read
// as notrack.
TG_X86_INLINE bool read_memory(Path path, const tg_inst *inst, const tg_x86_row *row, const tg_x86_shape *shape,
                               Address *address, Layout *indexed, unsigned *segment) {
    const tg_operand *operand = operand_at(inst, shape->at[TG_X86_FIELD_RM]);
    if (!read_address(address, indexed, operand, path.mode & TG_X86_MODE_EVEX ? row->form.mode & TG_X86_MODE_SHIFT : 0))
        return false;
    if (!TG_X86_RARELY(operand->segment))
        return true;
    unsigned number = operand->segment - (unsigned)TG_X86_REG(TG_X86_SEGMENT, 0);
    if (path.mode >= TG_X86_MODE_VEX || number > 5 || shape->immediate_at || (shape->prefixes & TG_PREFIX_NOTRACK))
        return false;
    *segment = tg_x86_segment_prefix(number);
    return true;
}

TG_X86_INLINE unsigned bare_rex(const tg_x86_shape *shape, unsigned field, const tg_x86_parts *parts) {
    return shape->places[field] & TG_X86_PLACES_BYTE ? (parts->fields[field] & 4) << 4 : 0;
}

TG_X86_INLINE int follow_path(Path path, const tg_inst *inst, uint8_t *out, const tg_x86_row *row,
                              const tg_x86_shape *shape, const tg_x86_rule *rules) {
    tg_x86_parts parts = tg_x86_no_parts();
    unsigned mode = path.mode;
    unsigned segment = 0;
    Address address = {0};
    Layout indexed;
    bool usual = tie_holds(inst, shape) &&
                 (path.mode & TG_X86_MODE_MEMORY ? read_memory(path, inst, row, shape, &address, &indexed, &segment)
                                                 : read_register(path, inst, shape, TG_X86_FIELD_RM, &parts)) &&
                 (!(mode & TG_X86_MODE_MODRM) || read_register(path, inst, shape, TG_X86_FIELD_REG, &parts)) &&
                 read_register(path, inst, shape, TG_X86_FIELD_VVVV, &parts) &&
                 (!(mode & TG_X86_MODE_EVEX) || read_register(path, inst, shape, TG_X86_FIELD_AAA, &parts)) &&
                 (!is_present(path, TG_X86_HAS_IMMEDIATE, shape->immediate_at) ||
                  read_immediate(inst, shape, -1, &parts.immediate));
    if (TG_X86_RARELY(!usual))
        return tg_x86_follow_rules(inst, out, TG_X86_MAX_LENGTH, row, shape, rules);
    if (mode < TG_X86_MODE_VEX && is_present(path, TG_X86_HAS_BYTES, shape->extras & TG_X86_HAS_BYTES))
        parts.bare_rex = bare_rex(shape, TG_X86_FIELD_RM, &parts) | bare_rex(shape, TG_X86_FIELD_REG, &parts);
    if (mode & TG_X86_MODE_EVEX)
        mode |= row->form.mode & TG_X86_MODE_VECTOR_RM;
    if (!(mode & TG_X86_MODE_MODRM))
        parts.immediate -= shape->length;
    const tg_x86_form *form = &row->form;
    uint8_t *at = out;
    if (path.mode & TG_X86_MODE_MEMORY) {
        if (segment)
            *at++ = (uint8_t)segment;
        parts.mem.bits_ = (uint32_t)address.layout->high << TG_X86_MEM_HIGH_SHIFT;
        at = tg_x86_put_head(at, form, mode, &parts);
        *at = form->opcode;
        at = put_address(at, tg_x86_modrm(form, &parts), &address);
    } else {
        at = tg_x86_put_usual(at, form, mode, &parts);
    }
    if (is_present(path, TG_X86_HAS_IMMEDIATE, form->immediate_size))
        at = tg_x86_put_immediate(at, parts.immediate, form->immediate_size);
    return (int)(at - out);
}

// A function for each path saves only the registers that this path needs.
#define DEFINE_PATH(name, mode, has, may_have)                                                                         \
    __attribute__((noinline)) int tg_x86_follow_##name(PARAMETERS) {                                                   \
        (void)capacity;                                                                                                \
        return follow_path((Path){mode, has, may_have}, inst, out, row, shape, rules);                                 \
    }
TG_X86_OTHER_PATHS(DEFINE_PATH)
