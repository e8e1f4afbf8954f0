// Turns the registers that an instruction names into those that it touches.
#include "walk.h"

TG_FOLDED const tg_reg *units_of(const tg_tables *tables, const tg_register *row) {
    return &tables->reg_lists[row->lists + row->num_subs + row->num_supers];
}

// A bit for each unit modulo 64. A virtual register is its own unit.
static uint64_t unit_bits(const tg_tables *tables, const tg_register *row, tg_reg reg) {
    if (!row->num_subs)
        return UINT64_C(1) << reg % 64;
    const tg_reg *units = units_of(tables, row);
    uint64_t bits = 0;
    for (unsigned i = 0; i < row->num_units; i++)
        bits |= UINT64_C(1) << units[i] % 64;
    return bits;
}

static void clear(Touched *touched) {
    touched->count = touched->explicit_count = 0;
    touched->flags[0] = touched->flags[1] = 0;
    touched->units[0] = touched->units[1] = 0;
}

static inline void touch(const tg_tables *tables, Touched *touched, const tg_register *row, tg_effect effect) {
    bool is_write = effect.how != TG_READS;
    touched->units[is_write] |= unit_bits(tables, row, effect.reg);
    touched->flags[is_write] |= row->flags;
    touched->effects[touched->count++ % MOST_TOUCHED] = effect;
}

// Returns the member of the class that holds the register, or else the register. The generator has checked that it
// lies along the first super-registers.
static tg_reg holder_in(const tg_tables *tables, const tg_type *reg_class, tg_reg reg) {
    tg_reg wider = reg;
    while (!tg_tables_in_class(tables, reg_class, wider)) {
        const tg_register *row = &tables->regs[wider];
        if (!row->num_supers)
            return reg;
        wider = tables->reg_lists[row->lists + row->num_subs];
    }
    return wider;
}

// Returns the operands if they are all one register, and otherwise none.
static unsigned if_same(const tg_inst *inst, unsigned operands) {
    tg_reg reg = TG_NO_REG;
    for (unsigned i = 0; operands >> i; i++) {
        if (!(operands >> i & 1))
            continue;
        if (inst->operands[i].kind != TG_OPERAND_REG || (reg && inst->operands[i].reg != reg))
            return 0;
        reg = inst->operands[i].reg;
    }
    return operands;
}

// A symbol that is addressed from the program counter is the same wherever the instruction stands.
static bool is_fixed(const tg_inst *inst, const tg_register *row, Name name) {
    return row->flags & TG_REG_CONSTANT || (row->flags & TG_REG_PC && name.operand != TG_ABSENT &&
                                            inst->operands[name.operand].kind == TG_OPERAND_MEM_SYMBOL);
}

void tg_tables_touched_as_named(const tg_tables *tables, const tg_desc *desc, const tg_inst *inst,
                                const tg_context *context, Touched *touched) {
    (void)context;
    Name room[MOST_IN_OPERANDS];
    const Names names = walk(tables, desc, inst, 0, room);
    clear(touched);
    for (unsigned i = 0; i < names.count; i++) {
        Name name = name_at(&names, i);
        const tg_register *row = tg_tables_register(tables, name.reg);
        if (!is_fixed(inst, row, name))
            touch(tables, touched, row, (tg_effect){name.reg, name.how, 1});
    }
}

// What holds for all the names of one instruction.
typedef struct Rules {
    const tg_effect_row *row;
    unsigned cancelled; // a bit for each operand
    bool is_predicated, has_exact_groups;
    uint8_t sizes[TG_MAX_OPERANDS]; // of the groups, where the row has any
} Rules;

static void touch_widely(const tg_tables *tables, const tg_inst *inst, const Rules *rules, Name name,
                         Touched *touched) {
    const tg_register *row = tg_tables_register(tables, name.reg);
    bool is_explicit = name.operand != TG_ABSENT;
    if (is_fixed(inst, row, name) || (is_explicit && rules->cancelled >> name.operand & 1))
        return;
    tg_effect effect = {name.reg, name.how == TG_KILLS && rules->is_predicated ? (uint8_t)TG_MERGES : name.how, 1};
    const tg_reg *list = NULL; // or else the registers count up
    unsigned count = 1;
    unsigned certain = UINT16_MAX;
    if (is_explicit && rules->row->groups[name.operand] && !row->num_units) {
        effect.group = rules->sizes[name.operand];
    } else if (is_explicit && rules->row->groups[name.operand]) {
        // A group runs upward from the first unit. Unless the grouping is known, it may end with the register's own.
        effect.reg = *units_of(tables, row);
        count = (unsigned)row->num_units * rules->sizes[name.operand];
        certain = rules->has_exact_groups ? count : row->num_units;
        count = count < tables->num_regs - effect.reg ? count : tables->num_regs - effect.reg;
    } else if (name.how != TG_READS && row->num_units) {
        effect.reg =
            rules->row->clears ? holder_in(tables, &tables->types[rules->row->clears - 1], name.reg) : name.reg;
        row = &tables->regs[effect.reg];
        list = row->num_cleared ? units_of(tables, row) + row->num_units : NULL;
        count = list ? row->num_cleared : 1U;
    }
    for (unsigned i = 0; i < count; i++, effect.reg++) {
        effect.reg = list ? list[i] : effect.reg;
        effect.how = i >= certain && effect.how == TG_KILLS ? (uint8_t)TG_MERGES : effect.how;
        touch(tables, touched, tg_tables_register(tables, effect.reg), effect);
    }
}

void tg_tables_touched(const tg_tables *tables, const tg_desc *desc, const tg_inst *inst, const tg_context *context,
                       Touched *touched) {
    Name room[MOST_IN_OPERANDS];
    Names names = walk(tables, desc, inst, 0, room);
    const tg_effect_row *row = tg_tables_effect_row(tables, desc);
    Rules rules = {.row = row, .is_predicated = tg_has_flag(desc, TG_Predicable)};
    if (row != tables->effects) { // the first row adds nothing
        const tg_operand *condition = &inst->operands[row->condition];
        if (row->condition_mask && condition->kind == TG_OPERAND_IMM && condition->value & row->condition_mask)
            names.certain_end = names.count;
        rules.cancelled = if_same(inst, row->cancels);
        rules.has_exact_groups = row->has_groups && tg_tables_group_sizes(tables, row, inst, context, rules.sizes);
    }
    bool is_plain = !rules.is_predicated && !rules.cancelled && !row->has_groups && !row->clears;
    clear(touched);
    for (unsigned i = 0; i < names.count; i++) {
        Name name = name_at(&names, i);
        const tg_register *reg = tg_tables_register(tables, name.reg);
        if (is_plain && !(reg->flags & (TG_REG_CONSTANT | TG_REG_PC)) && (name.how == TG_READS || !reg->num_cleared))
            touch(tables, touched, reg, (tg_effect){name.reg, name.how, 1});
        else
            touch_widely(tables, inst, &rules, name, touched);
        if (i < names.explicit_count)
            touched->explicit_count = touched->count;
    }
}
