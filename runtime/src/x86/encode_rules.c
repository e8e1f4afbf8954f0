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
        return tg_x86_take_pcrel(parts, index, operand->value, rule->min, rule->max, rule->count, rule->size);
    if (rule->kind == TG_X86_TAKE_NUMBER)
        return tg_x86_take_number(parts, index, operand->value, rule->min, rule->max, rule->modulo, rule->field);
    return tg_x86_take_immediate(parts, index, operand->value, rule->min, rule->max, rule->modulo, rule->offset,
                                 rule->size);
}

static bool take_address(tg_x86_parts *parts, tg_operand operand, int index, const tg_x86_rule *rule, bool symbols) {
    if (rule->kind == TG_X86_TAKE_IMPLIED)
        return tg_x86_take_implied(parts, index, tg_x86_mem_of(&operand), rule->needs, rule->count);
    bool symbolic = symbols && operand.kind == TG_OPERAND_MEM_SYMBOL;
    if (symbolic) {
        operand.kind = TG_OPERAND_MEM;
        operand.value = 0;
    }
    if (rule->kind == TG_X86_TAKE_OFFSET)
        return tg_x86_take_offset(parts, index, operand, rule->needs);
    tg_x86_mem mem = tg_x86_mem_of(&operand);
    if (symbolic && !(mem.bits_ & TG_X86_MEM_LONG))
        mem.bits_ |= TG_X86_MEM_LONG | 0x80;
    return tg_x86_take_memory(parts, index, mem, rule->needs);
}

static bool take_operand(tg_x86_parts *parts, const tg_inst *inst, int index, const tg_x86_rule *rule, bool symbols) {
    switch (rule->kind) {
    case TG_X86_TAKE_REG:
    case TG_X86_TAKE_BYTE:
        return take_register(parts, inst, index, rule);
    case TG_X86_TAKE_IMMEDIATE:
    case TG_X86_TAKE_PCREL:
    case TG_X86_TAKE_NUMBER:
        return take_value(parts, &inst->operands[index], index, rule, symbols);
    default:
        return take_address(parts, inst->operands[index], index, rule, symbols);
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
    if (!tg_x86_take_prefixes(&parts, inst->prefixes, shape->prefixes))
        return parts.error;
    for (int i = 0; i < shape->num_operands; i++) {
        const tg_x86_rule *rule = &rules[shape->rules[i]];
        if (!take_operand(&parts, inst, i, rule, fixups != NULL))
            return parts.error;
        for (unsigned earlier = 0; rule->distinct >> earlier; earlier++)
            if ((rule->distinct >> earlier & 1) && !tg_x86_take_distinct(&parts, i, rule->field, earlier))
                return parts.error;
    }
    if (shape->last_byte)
        parts.immediate |= (uint64_t)shape->last_byte << 8 * (row->form.immediate_size - 1);
    return tg_x86_write_parts(out, capacity, tg_x86_pack_form(&row->form), &parts);
}
