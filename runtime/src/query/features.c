// Feature sets, and what instructions and registers require of them.
#include <tblgen/query.h>

static unsigned feature_of(unsigned code) {
    return code & (TG_REQUIREMENT_OR - 1U);
}

int tg_tables_unmet(const tg_tables *tables, unsigned requirement, const tg_features *features) {
    for (const uint16_t *code = &tables->requirements[requirement]; *code != TG_REQUIREMENT_END;) {
        const uint16_t *first = code;
        while (!(features->bits[feature_of(*code) / 64] >> *code % 64 & 1))
            if (!(*code++ & TG_REQUIREMENT_OR))
                return (int)feature_of(*first);
        while (*code++ & TG_REQUIREMENT_OR)
            continue;
    }
    return -1;
}

static int unmet_by_register(const tg_tables *tables, tg_reg reg, const tg_features *features) {
    unsigned requirement = tg_tables_register(tables, reg)->requirement;
    return requirement ? tg_tables_unmet(tables, requirement, features) : -1;
}

// A type that is no set has no members.
static int unmet_by_set(const tg_tables *tables, const tg_type *type, uint64_t set, const tg_features *features) {
    tg_reg_list members = tg_tables_set_members(tables, type);
    int feature = -1;
    for (size_t i = 0; feature < 0 && i < members.count; i++)
        feature = set >> i & 1 ? unmet_by_register(tables, members.regs[i], features) : -1;
    return feature;
}

int tg_tables_check_features(const tg_tables *tables, const tg_inst *inst, const tg_features *features, int *missing) {
    const tg_desc *desc = tg_tables_desc(tables, inst->opcode);
    if (!desc)
        return tg_make_error(TG_ERROR_OPCODE, TG_NO_OPERAND);
    if (!features)
        return 0;
    int operand = TG_NO_OPERAND;
    int feature = tg_tables_unmet(tables, tables->traits[desc->traits_].requirement, features);
    while (feature < 0 && ++operand < inst->num_operands && operand < TG_MAX_OPERANDS) {
        const tg_operand *given = &inst->operands[operand];
        bool memory = given->kind == TG_OPERAND_MEM || given->kind == TG_OPERAND_MEM_SYMBOL;
        if (memory || given->kind == TG_OPERAND_REG)
            feature = unmet_by_register(tables, given->reg, features);
        if (memory && feature < 0)
            feature = unmet_by_register(tables, given->index, features);
        if (given->kind == TG_OPERAND_IMM && operand < desc->num_operands)
            feature = unmet_by_set(tables, &tables->types[tables->operands[desc->operands_ + (unsigned)operand].type],
                                   (uint64_t)given->value, features);
    }
    if (feature >= 0 && missing)
        *missing = feature;
    return feature < 0 ? 0 : tg_make_error(TG_ERROR_FEATURE, operand);
}

void tg_add_listed_features(tg_features *features, const uint16_t *list) {
    for (size_t feature; (feature = *list++) != TG_REQUIREMENT_END;)
        features->bits[feature / 64] |= UINT64_C(1) << feature % 64;
}

size_t tg_tables_needs(const tg_tables *tables, unsigned requirement, tg_need *out, size_t capacity) {
    const uint16_t *codes = &tables->requirements[requirement];
    size_t count = 0;
    for (uint16_t clause = 0; codes[count] != TG_REQUIREMENT_END; count++) {
        if (count < capacity)
            out[count] = (tg_need){clause, (uint16_t)feature_of(codes[count])};
        if (!(codes[count] & TG_REQUIREMENT_OR))
            clause++;
    }
    return count;
}
