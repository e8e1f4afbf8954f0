// The instructions and conventions that the definitions name for a compiler's use.
#include <tblgen/query.h>

int tg_tables_move(const tg_tables *tables, tg_inst *inst, uint32_t reg_class, tg_move_kind kind, tg_reg to,
                   tg_reg from, tg_reg base, int64_t offset) {
    const tg_move *move = tables->moves;
    const tg_move *end = move + tables->num_moves;
    while (move < end && (move->reg_class != reg_class || move->kind != kind))
        move++;
    if (move == end)
        return tg_make_error(TG_ERROR_UNSUPPORTED, TG_NO_OPERAND);

    const tg_desc *desc = &tables->descs[move->opcode];
    tg_inst made = {.opcode = move->opcode, .num_operands = desc->num_operands};
    const int64_t *fixed = &tables->values[move->fixed];
    bool offset_placed = offset == 0;
    for (int i = 0; i < desc->num_operands; i++) {
        const tg_operand_info *info = &tables->operands[desc->operands_ + (unsigned)i];
        const tg_type *type = &tables->types[info->type];
        tg_role role = (tg_role)move->roles[i];
        tg_error error = TG_OK;
        if (role == TG_ROLE_FIXED_IMM || role == TG_ROLE_OFFSET) {
            made.operands[i] = tg_op_imm(role == TG_ROLE_OFFSET ? offset : *fixed++);
            error = tg_tables_check_value(tables, type, &made.operands[i].value);
        } else if (role == TG_ROLE_ADDRESS) {
            made.operands[i] = tg_op_mem(base, TG_NO_REG, 1, offset);
        } else {
            tg_reg given = role == TG_ROLE_TO ? to : from;
            tg_reg reg = role == TG_ROLE_FIXED_REG ? (tg_reg)*fixed++ : role == TG_ROLE_BASE ? base : given;
            made.operands[i] = tg_op_reg(reg);
            if (reg < tables->num_regs && !tg_tables_in_class(tables, type, reg))
                error = TG_ERROR_CLASS;
        }
        if (error)
            return tg_make_error(error, i);
        offset_placed |= role == TG_ROLE_OFFSET || role == TG_ROLE_ADDRESS;
    }
    if (!offset_placed)
        return tg_make_error(TG_ERROR_RANGE, TG_NO_OPERAND);
    *inst = made;
    return 0;
}

tg_convention tg_tables_convention(const tg_tables *tables, uint32_t number) {
    const tg_convention_row *row = &tables->conventions[number];
    uint32_t results = row->lists + row->num_arguments;
    return (tg_convention){
        .arguments = tg_tables_regs(tables, row->lists, row->num_arguments),
        .results = tg_tables_regs(tables, results, row->num_results),
        .preserved = tg_tables_regs(tables, results + row->num_results, row->num_preserved),
        .stack_pointer = row->stack_pointer,
        .return_address = row->return_address,
        .stack_align = row->stack_align,
    };
}

int tg_tables_related(const tg_tables *tables, uint32_t opcode, unsigned relation) {
    uint32_t low = 0;
    for (uint32_t high = tables->num_related; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (tables->related[middle].from < opcode)
            low = middle + 1;
        else
            high = middle;
    }
    for (; low < tables->num_related && tables->related[low].from == opcode; low++)
        if (tables->related[low].relation == relation)
            return (int)tables->related[low].to;
    return tg_make_error(TG_ERROR_UNSUPPORTED, TG_NO_OPERAND);
}
