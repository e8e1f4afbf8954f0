// Makes the instructions that copy, spill and reload a class's registers.
#include "walk.h"

// What the caller chooses. The generator has checked the other operands.
typedef struct Given {
    tg_reg regs[TG_ROLE_BASE + 1]; // by role, from TG_ROLE_TO on
    int64_t offset;
} Given;

// Returns 0 or an error, and leaves the offset as its operand holds it.
static int check(const tg_tables *tables, const tg_move *move, const tg_desc *desc, Given *given) {
    const tg_operand_info *info = &tables->operands[desc->operands_];
    int error = given->offset ? tg_make_error(TG_ERROR_RANGE, TG_NO_OPERAND) : 0; // until an operand takes it
    int64_t scale = error ? tg_tables_effect_row(tables, desc)->memory_scale : 0;
    if (scale && given->offset % scale)
        return tg_make_error(TG_ERROR_ALIGN, tables->traits[desc->traits_].memory_offset);
    if (scale)
        given->offset /= scale;
    for (int i = 0; i < desc->num_operands; i++, info++) {
        size_t role = move->roles[i];
        tg_error fault = TG_OK;
        if (role >= TG_ROLE_OFFSET) {
            error = 0;
            if (role == TG_ROLE_OFFSET)
                fault = tg_tables_check_value(tables, &tables->types[info->type], &given->offset);
            else if (given->offset != (int32_t)given->offset)
                fault = TG_ERROR_RANGE;
        } else if (role >= TG_ROLE_TO && given->regs[role] < tables->num_regs &&
                   !tg_tables_in_class(tables, &tables->types[info->type], given->regs[role])) {
            fault = TG_ERROR_CLASS;
        }
        if (fault)
            return tg_make_error(fault, i);
    }
    return error;
}

static __attribute__((flatten)) int fill(const tg_tables *tables, const tg_move *move, tg_inst *inst, Given *given) {
    const tg_desc *desc = &tables->descs[move->opcode];
    int error = check(tables, move, desc, given);
    if (error)
        return error;
    const int64_t *fixed = &tables->values[move->fixed];
    tg_operand *operand = inst->operands;
    for (const uint8_t *next = move->roles, *end = next + desc->num_operands; next < end; operand++) {
        unsigned role = *next++;
        clear_operand(operand);
        if (role == TG_ROLE_ADDRESS) {
            operand->kind = TG_OPERAND_MEM;
            operand->scale = 1;
            operand->reg = given->regs[TG_ROLE_BASE];
            operand->value = given->offset;
        } else if (role == TG_ROLE_OFFSET || role == TG_ROLE_FIXED_IMM) {
            operand->kind = TG_OPERAND_IMM;
            operand->value = role == TG_ROLE_OFFSET ? given->offset : *fixed++;
        } else {
            operand->kind = TG_OPERAND_REG;
            operand->reg = role == TG_ROLE_FIXED_REG ? (tg_reg)*fixed++ : given->regs[role];
        }
    }
    while (operand < inst->operands + TG_MAX_OPERANDS)
        clear_operand(operand++);
    inst->opcode = move->opcode;
    inst->num_operands = desc->num_operands;
    inst->prefixes = 0;
    return 0;
}

// A virtual register may become any member of its class that the features, if any are given, provide.
static bool takes_any_member(const tg_tables *tables, uint32_t reg_class, const tg_type *type,
                             const tg_features *features) {
    tg_reg_list members = tg_tables_members(tables, reg_class);
    for (size_t i = 0; i < members.count; i++)
        if (!tg_tables_in_class(tables, type, members.regs[i]) &&
            (!features || tg_tables_unmet(tables, tables->regs[members.regs[i]].requirement, features) < 0))
            return false;
    return true;
}

static bool fit(const tg_tables *tables, const tg_move *move, tg_role role, const tg_features *features, tg_reg *reg) {
    const tg_desc *desc = &tables->descs[move->opcode];
    for (unsigned i = 0; i < desc->num_operands; i++) {
        if (move->roles[i] != role)
            continue;
        unsigned type = tables->operands[desc->operands_ + i].type;
        if (*reg >= tables->num_regs && !takes_any_member(tables, move->reg_class, &tables->types[type], features))
            return false;
        // `fill` refuses a register of another class.
        if (tg_tables_in_class(tables, &tables->types[move->reg_class], *reg)) {
            *reg = tg_tables_reg_in_class(tables, *reg, type);
            if (!*reg)
                return false;
        }
    }
    return true;
}

bool tg_tables_fit_move(const tg_tables *tables, const tg_move *move, const tg_features *features, tg_reg *regs) {
    return fit(tables, move, TG_ROLE_TO, features, &regs[TG_ROLE_TO]) &&
           fit(tables, move, TG_ROLE_FROM, features, &regs[TG_ROLE_FROM]);
}

TG_FOLDED const tg_move *first_move(const tg_tables *tables, uint64_t reg_class) {
    return &tables->moves[tables->first_moves[reg_class < tables->num_classes ? reg_class : tables->num_classes]];
}

int tg_tables_move(const tg_tables *tables, tg_inst *inst, uint32_t reg_class, tg_move_kind kind, tg_reg to,
                   tg_reg from, tg_reg base, int64_t offset) {
    Given given = {{[TG_ROLE_TO] = to, from, base}, offset};
    const tg_move *move = first_move(tables, reg_class), *end = first_move(tables, reg_class + UINT64_C(1));
    while (move < end && (move->kind != kind || move->use == TG_MOVE_ALTERNATIVE))
        move++;
    if (move == end)
        return tg_make_error(TG_ERROR_UNSUPPORTED, TG_NO_OPERAND);
    if (move->use == TG_MOVE_WIDENING_DEFAULT && !tables->fit_move(tables, move, NULL, given.regs))
        return tg_make_error(TG_ERROR_CLASS, TG_NO_OPERAND);
    return fill(tables, move, inst, &given);
}

int tg_tables_move_with(const tg_tables *tables, tg_inst *inst, uint32_t reg_class, tg_move_kind kind, tg_reg to,
                        tg_reg from, tg_reg base, int64_t offset, const tg_features *features) {
    if (!features)
        return tg_tables_move(tables, inst, reg_class, kind, to, from, base, offset);
    int fault = 0; // the first that is not for want of a feature
    tg_error lack = TG_ERROR_UNSUPPORTED;
    const tg_move *end = first_move(tables, reg_class + UINT64_C(1));
    for (const tg_move *move = first_move(tables, reg_class); move < end; move++) {
        if (move->kind != kind)
            continue;
        Given given = {{[TG_ROLE_TO] = to, from, base}, offset};
        tg_inst made;
        lack = TG_ERROR_FEATURE;
        if (!tg_tables_fit_move(tables, move, features, given.regs))
            continue;
        int result = fill(tables, move, &made, &given);
        if (!result && !tg_tables_check_features(tables, &made, features, NULL)) {
            *inst = made;
            return 0;
        }
        fault = fault ? fault : result;
    }
    return fault ? fault : tg_make_error(lack, TG_NO_OPERAND);
}
