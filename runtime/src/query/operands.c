// Holds operands against their descriptor.
#include <tblgen/internal/formula.h>
#include <tblgen/query.h>

tg_error tg_tables_check_value(const tg_tables *tables, const tg_type *type, int64_t *value) {
    if (type->kind == TG_TYPE_REG || type->kind == TG_TYPE_MEM)
        return TG_ERROR_KIND;
    int64_t admitted = *value;
    tg_error error = tg_value_admit(&admitted, type->min, type->max, type->align, type->modulo, type->nonzero);
    if (!error && type->count_ && !tg_value_find(&tables->values[type->first_], type->count_, admitted))
        return TG_ERROR_RESERVED;
    if (!error)
        *value = admitted;
    return error;
}

static const tg_type *operand_type(const tg_tables *tables, const tg_desc *desc, unsigned operand) {
    return &tables->types[tables->operands[desc->operands_ + operand].type];
}

TG_FOLDED tg_error check_imm(const tg_tables *tables, const tg_desc *desc, unsigned operand, int64_t value,
                             unsigned prefixes) {
    const tg_type *type = operand_type(tables, desc, operand);
    if (type->kind == TG_TYPE_PCREL)
        value = (int64_t)((uint64_t)value - tg_tables_pcrel_bias(tables, desc, prefixes));
    return tg_tables_check_value(tables, type, &value);
}

tg_error tg_tables_check_imm(const tg_tables *tables, const tg_desc *desc, unsigned operand, int64_t value) {
    return check_imm(tables, desc, operand, value, 0);
}

static tg_error check_operand(const tg_tables *tables, const tg_desc *desc, unsigned index, const tg_operand *operand,
                              unsigned prefixes) {
    const tg_type *type = operand_type(tables, desc, index);
    if (type->kind == TG_TYPE_OPAQUE)
        return operand->kind == TG_OPERAND_NONE || operand->kind > TG_OPERAND_MEM_SYMBOL ? TG_ERROR_KIND : TG_OK;
    switch (operand->kind) {
    case TG_OPERAND_REG:
        if (type->kind != TG_TYPE_REG)
            return TG_ERROR_KIND;
        return tg_tables_class_takes(tables, type, operand->reg) ? TG_OK : TG_ERROR_CLASS;
    case TG_OPERAND_IMM:
        return check_imm(tables, desc, index, operand->value, prefixes);
    case TG_OPERAND_SYMBOL:
        return type->kind == TG_TYPE_IMM || type->kind == TG_TYPE_PCREL ? TG_OK : TG_ERROR_KIND;
    case TG_OPERAND_MEM:
    case TG_OPERAND_MEM_SYMBOL:
        return type->kind == TG_TYPE_MEM ? TG_OK : TG_ERROR_KIND;
    default:
        return TG_ERROR_KIND;
    }
}

// Of a memory operand, the rules between operands concern its index.
static tg_reg ruled_register(const tg_operand *operand) {
    return operand->kind == TG_OPERAND_REG ? operand->reg : operand->index;
}

// A rule cannot judge a symbol, and passes over a virtual register.
int tg_tables_check_rule(const tg_tables *tables, const tg_desc *desc, const uint8_t *rule,
                         const tg_operand *operands) {
    unsigned ruled = *rule;
    int64_t values[TG_MAX_OPERANDS] = {0};
    for (unsigned i = 0; ruled >> i; i++) {
        if (!(ruled >> i & 1))
            continue;
        if (operands[i].kind == TG_OPERAND_SYMBOL)
            return tg_make_error(TG_ERROR_SYMBOL, (int)i);
        if (operands[i].kind == TG_OPERAND_REG && operands[i].reg >= tables->num_regs)
            return 0;
        values[i] = operands[i].kind == TG_OPERAND_REG ? operands[i].reg : operands[i].value;
        tg_tables_check_value(tables, operand_type(tables, desc, i), &values[i]);
    }
    return tg_formula_run(rule + 1, values) ? 0 : tg_rule_error(ruled);
}

int tg_tables_check_with(const tg_tables *tables, uint32_t opcode, const tg_operand *operands, size_t count,
                         unsigned prefixes, bool virtuals) {
    const tg_desc *desc = tg_tables_desc(tables, opcode);
    if (!desc)
        return tg_make_error(TG_ERROR_OPCODE, TG_NO_OPERAND);
    if (count != desc->num_operands)
        return tg_make_error(TG_ERROR_OPERAND_COUNT, count < desc->num_operands ? (int)count : desc->num_operands);
    const tg_operand_info *infos = &tables->operands[desc->operands_];
    for (int i = 0; i < desc->num_operands; i++) {
        tg_error error = check_operand(tables, desc, (unsigned)i, &operands[i], prefixes);
        if (error == TG_ERROR_CLASS && virtuals && operands[i].reg >= tables->num_regs)
            error = TG_OK;
        if (!error && infos[i].tied_to >= 0 && operands[i].reg != operands[infos[i].tied_to].reg)
            error = TG_ERROR_TIE;
        if (error)
            return tg_make_error(error, i);
    }
    uint32_t constraints = tables->traits[desc->traits_].constraints;
    if (!constraints)
        return 0;
    const uint8_t *pair = &tables->constraints[constraints];
    for (; *pair != TG_ABSENT; pair += 2)
        if (tg_tables_overlap(tables, ruled_register(&operands[pair[0]]), ruled_register(&operands[pair[1]])))
            return tg_make_error(TG_ERROR_OVERLAP, pair[1]);
    return pair[2] != TG_DO_END ? tables->check_rule(tables, desc, pair + 1, operands) : 0;
}

int tg_tables_check(const tg_tables *tables, uint32_t opcode, const tg_operand *operands, size_t count) {
    return tg_tables_check_with(tables, opcode, operands, count, 0, false);
}

int tg_tables_check_inst(const tg_tables *tables, const tg_inst *inst) {
    size_t count = inst->num_operands <= TG_MAX_OPERANDS ? inst->num_operands : SIZE_MAX;
    return tg_tables_check_with(tables, inst->opcode, inst->operands, count, inst->prefixes, false);
}
