// The registers of operands that are sets. Few instructions have any, so this is kept out of the usual walk.
#include "walk.h"

// A mask that is not known yet may have any of the registers.
Name *tg_tables_walk_sets(const tg_tables *tables, const tg_desc *desc, const tg_inst *inst, unsigned unwanted,
                          Name *next) {
    const tg_effect_row *row = tg_tables_effect_row(tables, desc);
    for (unsigned i = 0; row->sets >> i && i < inst->num_operands; i++) {
        const tg_operand *mask = &inst->operands[i];
        tg_reg_list members = tg_tables_set_members(tables, &tables->types[tables->operands[desc->operands_ + i].type]);
        unsigned how = how_of(desc, row, i);
        how = how == TG_KILLS && mask->kind != TG_OPERAND_IMM ? TG_MERGES : how;
        for (size_t j = 0; j < members.count && how != unwanted; j++)
            if (mask->kind == TG_OPERAND_IMM ? (uint64_t)mask->value >> j & 1 : mask->kind == TG_OPERAND_SYMBOL)
                next = add_name(next, members.regs[j], how, i);
    }
    return next;
}
