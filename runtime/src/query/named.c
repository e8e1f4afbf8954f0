// The registers that an instruction names, and the lists of those that it reads and writes.
#include "walk.h"

Name *tg_tables_walk_operands(const tg_tables *tables, const tg_desc *desc, const tg_inst *inst, unsigned unwanted,
                              Name *next) {
    const tg_effect_row *row = tg_tables_effect_row(tables, desc);
    unsigned count = inst->num_operands < TG_MAX_OPERANDS ? inst->num_operands : (unsigned)TG_MAX_OPERANDS;
    for (unsigned i = 0; i < count; i++) {
        const tg_operand *operand = &inst->operands[i];
        if (operand->kind == TG_OPERAND_REG) {
            unsigned how = how_of(desc, row, i);
            next = how == unwanted ? next : add_name(next, operand->reg, how, i);
        } else if (unwanted != TG_READS && is_memory(operand)) {
            next = add_name(next, operand->reg, TG_READS, i);
            next = add_name(next, operand->index, TG_READS, i);
            next = add_name(next, operand->segment, TG_READS, i);
        }
    }
    return row->sets ? tables->walk_sets(tables, desc, inst, unwanted, next) : next;
}

static bool stands_before(const Names *names, unsigned end, tg_reg reg) {
    for (unsigned i = 0; i < end; i++)
        if (name_at(names, i).reg == reg)
            return true;
    return false;
}

size_t tg_tables_accessed(const tg_tables *tables, const tg_inst *inst, bool written, tg_reg *out, size_t capacity) {
    const tg_desc *desc = tg_tables_desc(tables, inst->opcode);
    if (!desc)
        return 0;
    Name room[MOST_IN_OPERANDS];
    const Names names = walk(tables, desc, inst, written ? TG_READS : TG_KILLS, room);
    uint64_t seen = 0; // a bit for each register modulo 64, by which most are known to be new without a search
    size_t count = 0;
    for (unsigned i = 0; i < names.count; i++) {
        tg_reg reg = name_at(&names, i).reg;
        if (seen >> reg % 64 & 1 && stands_before(&names, i, reg))
            continue;
        seen |= UINT64_C(1) << reg % 64;
        if (count < capacity)
            out[count] = reg;
        count++;
    }
    return count;
}
