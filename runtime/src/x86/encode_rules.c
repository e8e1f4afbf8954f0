// Encodes any x86 instruction operand by operand, and finds what is wrong with one that cannot be encoded.
#include <tblgen/internal/x86_tables.h>

static bool take_register(tg_x86_parts *parts, const tg_inst *inst, int index, const tg_x86_rule *rule) {
    const tg_operand *operand = &inst->operands[index];
    if (operand->kind != TG_OPERAND_REG)
        return tg_x86_refuse(parts, TG_ERROR_KIND, index);
    bool taken = rule->kind == TG_X86_TAKE_BYTE ? tg_x86_take_byte(parts, index, operand->reg, rule->field, rule->usual,
                                                                   rule->count, rule->held, rule->unheld, rule->high)
                                                : tg_x86_take_reg(parts, index, operand->reg, rule->field, rule->first,
                                                                  rule->usual, rule->count, rule->held, rule->unheld);
    if (taken && rule->tied && operand->reg != inst->operands[rule->tied - 1].reg)
        return tg_x86_refuse(parts, TG_ERROR_TIE, index);
    return taken;
}

static bool take_value(tg_x86_parts *parts, const tg_operand *operand, int index, const tg_x86_rule *rule,
                       bool symbols) {
    if (operand->kind == TG_OPERAND_SYMBOL)
        return (symbols && rule->kind != TG_X86_TAKE_NUMBER) || tg_x86_refuse(parts, TG_ERROR_SYMBOL, index);
    if (operand->kind != TG_OPERAND_IMM)
        return tg_x86_refuse(parts, TG_ERROR_KIND, index);
    if (rule->kind == TG_X86_TAKE_PCREL)
        return tg_x86_take_pcrel(parts, index, operand->value, rule->min, rule->max, rule->length, rule->size);
    if (rule->kind == TG_X86_TAKE_NUMBER)
        return tg_x86_take_number(parts, index, operand->value, rule->min, rule->max, rule->modulo, rule->field);
    return tg_x86_take_immediate(parts, index, operand->value, rule->min, rule->max, rule->modulo, rule->offset,
                                 rule->size);
}

// Packs an address under TG_PREFIX_ADDR32, which makes one without a general register wrap at 32 bits.
static tg_x86_mem narrow_address(tg_operand operand) {
    if (operand.value > INT32_MAX && operand.value <= UINT32_MAX)
        operand.value -= INT64_C(1) << 32;
    tg_x86_mem mem = tg_x86_mem_of(&operand);
    bool has_width = operand.reg || (operand.index && !(mem.bits_ & TG_X86_MEM_VECTOR));
    if (has_width && !(mem.bits_ & (TG_X86_MEM_ADDR32 | TG_X86_MEM_FAULTY)))
        return tg_x86_faulty_address_(TG_ERROR_PREFIX);
    mem.bits_ |= TG_X86_MEM_ADDR32;
    return mem;
}

// Takes the address in ModRM. `width` is TG_X86_DISP8, TG_X86_DISP32, or 0 for the shortest displacement.
static bool take_memory(tg_x86_parts *parts, tg_x86_form *form, tg_x86_mem mem, int index, const tg_x86_rule *rule,
                        unsigned width) {
    if (width == TG_X86_DISP32 && !(mem.bits_ & TG_X86_MEM_LONG))
        mem.bits_ |= TG_X86_MEM_LONG | 0x80;
    if (!tg_x86_take_memory(parts, index, mem, rule->needs))
        return false;
    if (width != TG_X86_DISP8)
        return true;
    form->rare |= TG_X86_RARE_DISP8;
    bool fits = tg_x86_scaled_displacement((uint32_t)mem.displacement_, form->mode & TG_X86_MODE_SHIFT) <= UINT8_MAX;
    return (fits && !(mem.bits_ & TG_X86_MEM_LONG)) || tg_x86_refuse(parts, TG_ERROR_RANGE, index);
}

static bool take_address(tg_x86_parts *parts, tg_x86_form *form, tg_operand operand, int index, const tg_x86_rule *rule,
                         bool symbols) {
    unsigned width = operand.scale & (TG_X86_DISP8 | TG_X86_DISP32);
    if (rule->kind == TG_X86_TAKE_MEMORY && width != (TG_X86_DISP8 | TG_X86_DISP32))
        operand.scale = (uint8_t)(operand.scale - width);
    if (symbols && operand.kind == TG_OPERAND_MEM_SYMBOL && rule->kind != TG_X86_TAKE_IMPLIED) {
        if (width == TG_X86_DISP8)
            return tg_x86_refuse(parts, TG_ERROR_SYMBOL, index);
        operand.kind = TG_OPERAND_MEM;
        operand.value = 0;
        width = TG_X86_DISP32;
    }
    if (rule->kind == TG_X86_TAKE_OFFSET)
        return tg_x86_take_offset(parts, index, operand, rule->needs);
    tg_x86_mem mem = parts->prefixes & TG_PREFIX_ADDR32 ? narrow_address(operand) : tg_x86_mem_of(&operand);
    if (tg_x86_mem_fault(mem) == TG_ERROR_PREFIX)
        return tg_x86_refuse(parts, TG_ERROR_PREFIX, TG_NO_OPERAND);
    return rule->kind == TG_X86_TAKE_IMPLIED ? tg_x86_take_implied(parts, index, mem, rule->needs, rule->base)
                                             : take_memory(parts, form, mem, index, rule, width);
}

// The prefixes that the generic entry takes: the form's own, the choice that was made if the form has it, and 67 where
// an address can be narrow.
static unsigned allowed_prefixes(const tg_x86_shape *shape, const tg_x86_rule *rules, unsigned prefixes) {
    unsigned choice = prefixes & TG_PREFIX_CHOICE;
    unsigned allowed = shape->prefixes | (shape->choices & TG_X86_CHOICE_BIT(choice) ? choice : 0);
    for (unsigned i = 0; (prefixes & TG_PREFIX_ADDR32) && i < shape->num_operands; i++) {
        unsigned kind = rules[shape->rules[i]].kind;
        allowed |= kind == TG_X86_TAKE_MEMORY || kind == TG_X86_TAKE_IMPLIED ? TG_PREFIX_ADDR32 : 0;
    }
    return allowed;
}

// Asks the writer for the prefix that was chosen, once the operands are known.
static bool take_choice(tg_x86_parts *parts, tg_x86_form *form, unsigned choice) {
    if (choice >= TG_PREFIX_CS)
        parts->mem = tg_x86_in_segment(parts->mem, tg_x86_segment_of_choice(choice));
    else if (choice != TG_PREFIX_REX)
        form->rare |= choice == TG_PREFIX_REX2 ? TG_X86_RARE_REX2 : TG_X86_RARE_VEX3;
    else if (tg_x86_extension(form->mode, parts, 32) < TG_X86_B4)
        parts->bare_rex = 0x40;
    else
        return tg_x86_refuse(parts, TG_ERROR_PREFIX, TG_NO_OPERAND);
    return true;
}

static bool take_operand(tg_x86_parts *parts, tg_x86_form *form, const tg_inst *inst, int index,
                         const tg_x86_rule *rule, bool symbols) {
    const tg_operand *operand = &inst->operands[index];
    switch (rule->kind) {
    case TG_X86_TAKE_REG:
    case TG_X86_TAKE_BYTE:
        return take_register(parts, inst, index, rule);
    case TG_X86_TAKE_IMMEDIATE:
    case TG_X86_TAKE_PCREL:
    case TG_X86_TAKE_NUMBER:
        return take_value(parts, operand, index, rule, symbols);
    case TG_X86_TAKE_MEMORY:
        // Most that come here, such as those relative to the instruction pointer, have no hint to look for.
        if (operand->kind == TG_OPERAND_MEM && operand->scale < TG_X86_DISP8 && !(parts->prefixes & TG_PREFIX_ADDR32))
            return tg_x86_take_memory(parts, index, tg_x86_mem_of(operand), rule->needs);
        // fall through
    default:
        return take_address(parts, form, *operand, index, rule, symbols);
    }
}

// Few instructions come here, so it is compiled for size.
__attribute__((cold)) int tg_x86_encode_by_rules(const tg_inst *inst, uint8_t *out, size_t capacity,
                                                 const tg_x86_row *row, const tg_x86_shape *shape,
                                                 const tg_x86_rule *rules, tg_fixups *fixups) {
    if (shape->path < TG_X86_PATH_RULES)
        return tg_make_error(shape->path == TG_X86_PATH_GAP ? TG_ERROR_OPCODE : TG_ERROR_PSEUDO, TG_NO_OPERAND);
    if (inst->num_operands != shape->num_operands)
        return tg_make_error(TG_ERROR_OPERAND_COUNT,
                             inst->num_operands < shape->num_operands ? inst->num_operands : shape->num_operands);

    tg_x86_parts parts = tg_x86_no_parts();
    tg_x86_form form = row->form;
    unsigned allowed =
        inst->prefixes & ~shape->prefixes ? allowed_prefixes(shape, rules, inst->prefixes) : shape->prefixes;
    if (!tg_x86_take_prefixes(&parts, inst->prefixes, allowed))
        return parts.error;
    for (int i = 0; i < shape->num_operands; i++) {
        const tg_x86_rule *rule = &rules[shape->rules[i]];
        if (!take_operand(&parts, &form, inst, i, rule, fixups != NULL))
            return parts.error;
        for (unsigned earlier = 0; rule->distinct >> earlier; earlier++)
            if ((rule->distinct >> earlier & 1) && !tg_x86_take_distinct(&parts, i, rule->field, earlier))
                return parts.error;
    }
    if ((inst->prefixes & TG_PREFIX_CHOICE) && !take_choice(&parts, &form, inst->prefixes & TG_PREFIX_CHOICE))
        return parts.error;
    if (shape->last_byte)
        parts.immediate |= (uint64_t)shape->last_byte << 8 * (row->form.immediate_size - 1);
    return tg_x86_write_parts(out, capacity, tg_x86_pack_form(&form), &parts);
}
