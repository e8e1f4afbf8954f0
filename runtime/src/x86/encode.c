// The generic x86 encoder's straight paths. Each only accepts: whatever it doubts goes to the rules, before any byte is
// written.
#include <tblgen/internal/x86_tables.h>

// What a path knows of its forms, above their TG_X86_MODE_ bits.
enum { BYTES = 0x100 };

TG_X86_INLINE const tg_operand *operand_at(const tg_inst *inst, size_t at) {
    return (const tg_operand *)(const void *)((const char *)inst + at);
}

TG_X86_INLINE bool read_register(const tg_inst *inst, const tg_x86_port *port, unsigned *number) {
    const tg_operand *operand = operand_at(inst, port->at);
    *number = (uint16_t)(operand->reg - port->first);
    return operand->kind == TG_OPERAND_REG && *number < port->count;
}

TG_X86_INLINE bool read_field(const tg_inst *inst, const tg_x86_shape *shape, unsigned field, tg_x86_parts *parts) {
    return !shape->ports[field].at || read_register(inst, &shape->ports[field], &parts->fields[field]);
}

TG_X86_INLINE bool read_memory(const tg_inst *inst, const tg_x86_shape *shape, tg_x86_parts *parts) {
    const tg_operand *operand = operand_at(inst, shape->ports[TG_X86_FIELD_RM].at);
    return operand->kind == TG_OPERAND_MEM && !operand->segment &&
           tg_x86_usual_address_(&parts->mem, operand->reg, operand->index, operand->scale, operand->value, 16);
}

TG_X86_INLINE bool tie_holds(const tg_inst *inst, const tg_x86_shape *shape) {
    const tg_operand *use = operand_at(inst, shape->tied_at);
    return !shape->tied_at || (use->kind == TG_OPERAND_REG && use->reg == operand_at(inst, shape->tied_to_at)->reg);
}

TG_X86_INLINE bool immediate_fits(const tg_inst *inst, const tg_x86_shape *shape) {
    const tg_operand *operand = operand_at(inst, shape->immediate_at);
    return !shape->immediate_at || (operand->kind == TG_OPERAND_IMM &&
                                    (uint64_t)operand->value - (uint64_t)shape->immediate_min <= shape->immediate_span);
}

TG_X86_INLINE unsigned bare_rex(const tg_x86_shape *shape, unsigned field, const tg_x86_parts *parts) {
    return shape->ports[field].first == TG_X86_REG(TG_X86_GPR8, 0) ? (parts->fields[field] & 4) << 4 : 0;
}

TG_X86_INLINE int follow_path(const tg_inst *inst, uint8_t *out, const tg_x86_row *row, const tg_x86_shape *shape,
                              const tg_x86_rule *rules, unsigned mode) {
    tg_x86_parts parts = tg_x86_no_parts();
    bool usual = tie_holds(inst, shape) && immediate_fits(inst, shape) &&
                 read_field(inst, shape, TG_X86_FIELD_VVVV, &parts) &&
                 (!(mode & TG_X86_MODE_EVEX) || read_field(inst, shape, TG_X86_FIELD_AAA, &parts)) &&
                 (!(mode & TG_X86_MODE_MODRM) || read_field(inst, shape, TG_X86_FIELD_REG, &parts)) &&
                 (mode & TG_X86_MODE_MEMORY ? read_memory(inst, shape, &parts)
                                            : read_field(inst, shape, TG_X86_FIELD_RM, &parts));
    if (TG_X86_RARELY(!usual))
        return tg_x86_encode_by_rules(inst, out, TG_X86_MAX_LENGTH, row, shape, rules, NULL);
    if (mode & BYTES)
        parts.bare_rex = bare_rex(shape, TG_X86_FIELD_RM, &parts) | bare_rex(shape, TG_X86_FIELD_REG, &parts);
    if (mode & TG_X86_MODE_EVEX) {
        // The run of masks starts at number 1.
        parts.fields[TG_X86_FIELD_AAA] += shape->ports[TG_X86_FIELD_AAA].first % 32U;
        mode |= row->form.mode & TG_X86_MODE_VECTOR_RM;
    }
    uint8_t *at = tg_x86_put_usual(out, &row->form, mode, &parts);
    if (shape->immediate_at) {
        uint64_t value = (uint64_t)operand_at(inst, shape->immediate_at)->value;
        at = tg_x86_put_immediate(at, mode & TG_X86_MODE_MODRM ? value : value - shape->length,
                                  row->form.immediate_size);
    }
    return (int)(at - out);
}

// A function for each path saves only the registers that this path needs.
#define PATH(name, mode)                                                                                               \
    __attribute__((noinline)) static int name(const tg_inst *inst, uint8_t *out, const tg_x86_row *row,                \
                                              const tg_x86_shape *shape, const tg_x86_rule *rules) {                   \
        return follow_path(inst, out, row, shape, rules, mode);                                                        \
    }

enum { REGISTER = TG_X86_MODE_MODRM, MEMORY = TG_X86_MODE_MODRM | TG_X86_MODE_MEMORY };

PATH(no_modrm, 0)
PATH(legacy, REGISTER)
PATH(legacy_memory, MEMORY)
PATH(bytes, REGISTER | BYTES)
PATH(bytes_memory, MEMORY | BYTES)
PATH(vex, REGISTER | TG_X86_MODE_VEX)
PATH(vex_memory, MEMORY | TG_X86_MODE_VEX)
PATH(evex, REGISTER | TG_X86_MODE_EVEX)
PATH(evex_memory, MEMORY | TG_X86_MODE_EVEX)

int tg_x86_encode(const tg_inst *inst, uint8_t *out, size_t capacity, const tg_x86_row *row, const tg_x86_shape *shape,
                  const tg_x86_rule *rules) {
    if (capacity >= TG_X86_MAX_LENGTH && (inst->num_operands | inst->prefixes << 8) == shape->num_operands) {
        switch (shape->path) {
        case TG_X86_PATH_NO_MODRM:
            return no_modrm(inst, out, row, shape, rules);
        case TG_X86_PATH_LEGACY:
            return legacy(inst, out, row, shape, rules);
        case TG_X86_PATH_LEGACY_MEMORY:
            return legacy_memory(inst, out, row, shape, rules);
        case TG_X86_PATH_BYTES:
            return bytes(inst, out, row, shape, rules);
        case TG_X86_PATH_BYTES_MEMORY:
            return bytes_memory(inst, out, row, shape, rules);
        case TG_X86_PATH_VEX:
            return vex(inst, out, row, shape, rules);
        case TG_X86_PATH_VEX_MEMORY:
            return vex_memory(inst, out, row, shape, rules);
        case TG_X86_PATH_EVEX:
            return evex(inst, out, row, shape, rules);
        case TG_X86_PATH_EVEX_MEMORY:
            return evex_memory(inst, out, row, shape, rules);
        default:
            break;
        }
    }
    return tg_x86_encode_by_rules(inst, out, capacity, row, shape, rules, NULL);
}
