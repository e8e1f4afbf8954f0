// All that an instruction does to registers, with what the code that it enters or returns to does.
#include "walk.h"

// The answer is a list of all effects, or their sum for one register.
typedef struct Question {
    const tg_tables *tables;
    const tg_context *context;
    bool has_focus;
    bool may_be_skipped; // the instruction is predicated, so a call that it makes kills nothing for certain
    tg_reg focus;
    unsigned how; // for the focus
    tg_effect *out;
    size_t capacity, count;
    uint64_t *seen; // a bit for each register below `seen_end`; it grows as registers come
    size_t seen_end;
} Question;

// A write that is certain outweighs one that is not.
static uint8_t joined(unsigned first, unsigned second) {
    unsigned both = first | second;
    return (uint8_t)(both & TG_KILLS ? both & ~(unsigned)TG_MERGES : both);
}

static void list(Question *question, tg_effect effect) {
    for (; question->seen_end <= effect.reg; question->seen_end += 64)
        question->seen[question->seen_end / 64] = 0;
    uint64_t *word = &question->seen[effect.reg / 64];
    if (!(*word >> effect.reg % 64 & 1)) {
        *word |= UINT64_C(1) << effect.reg % 64;
        if (question->count++ < question->capacity)
            question->out[question->count - 1] = effect;
        return;
    }
    for (size_t i = 0; i < question->count && i < question->capacity; i++) {
        tg_effect *listed = &question->out[i];
        if (listed->reg == effect.reg)
            *listed = (tg_effect){effect.reg, joined(listed->how, effect.how),
                                  effect.group > listed->group ? effect.group : listed->group};
    }
}

static void answer(Question *question, tg_effect effect) {
    if (!question->has_focus) {
        list(question, effect);
    } else if (tg_tables_overlap(question->tables, question->focus, effect.reg)) {
        bool is_partial = effect.how & TG_KILLS && !is_within(question->tables, question->focus, effect.reg);
        question->how = joined(question->how, is_partial ? effect.how ^ (unsigned)WRITES : effect.how);
    }
}

static void visit(Question *question, tg_reg reg, unsigned how) {
    if (reg != TG_NO_REG && how)
        answer(question, (tg_effect){reg, (uint8_t)how, 1});
}

static bool is_present(const Question *question, const tg_register *row) {
    const tg_features *features = question->context ? question->context->features : NULL;
    return !(row->flags & TG_REG_CONSTANT) &&
           (!features || tg_tables_unmet(question->tables, row->requirement, features) < 0);
}

static void read_all(Question *question, tg_reg_list list) {
    for (size_t i = 0; i < list.count; i++)
        if (is_present(question, tg_tables_register(question->tables, list.regs[i])))
            visit(question, list.regs[i], TG_READS);
}

static bool overlaps_any(const tg_tables *tables, tg_reg reg, tg_reg_list list) {
    for (size_t i = 0; i < list.count; i++)
        if (tg_tables_overlap(tables, reg, list.regs[i]))
            return true;
    return false;
}

static bool is_preserved(const tg_tables *tables, const tg_convention *convention, tg_reg reg) {
    return is_within(tables, reg, convention->stack_pointer) || is_within_any(tables, reg, convention->preserved);
}

static unsigned callee_effect(const Question *question, const tg_convention *convention, tg_reg reg) {
    const tg_tables *tables = question->tables;
    bool is_shared =
        overlaps_any(tables, reg, convention->preserved) || tg_tables_overlap(tables, reg, convention->stack_pointer);
    if (is_shared && is_preserved(tables, convention, reg))
        return 0;
    if (tables->regs[reg].flags & TG_REG_RESERVED)
        return TG_READS | TG_MERGES;
    bool is_result =
        overlaps_any(tables, reg, convention->results) || overlaps_any(tables, reg, convention->extra_results);
    return (is_shared || question->may_be_skipped ? TG_MERGES : TG_KILLS) | (is_result ? 0U : TG_UNDEFINED);
}

// Where the features lack a register they may still have a part of it.
static void walk_present(Question *question, tg_reg reg, unsigned how, const tg_convention *convention) {
    const tg_tables *tables = question->tables;
    const tg_register *row = &tables->regs[reg];
    if (is_present(question, row))
        visit(question, reg, how ? how : callee_effect(question, convention, reg));
    else if (row->num_subs == 1)
        walk_present(question, tables->reg_lists[row->lists], how, convention);
    else
        for (unsigned i = 0; row->num_subs && i < row->num_units; i++)
            walk_present(question, tables->reg_lists[row->lists + row->num_subs + row->num_supers + i], how,
                         convention);
}

// Visits every register of the machine, as `how` says or else as a callee treats it.
static void walk_machine(Question *question, unsigned how, const tg_convention *convention) {
    const tg_tables *tables = question->tables;
    for (uint32_t reg = 1; reg < tables->num_regs; reg++)
        if (tables->regs[reg].flags & TG_REG_WHOLE &&
            (!question->has_focus || tg_tables_overlap(tables, (tg_reg)reg, question->focus)))
            walk_present(question, (tg_reg)reg, how, convention);
}

static void read_passed(Question *question, tg_reg_list usual, tg_reg_list extra) {
    tg_reg_list passed = question->context->arguments;
    read_all(question, passed.regs ? passed : usual);
    if (!passed.regs)
        read_all(question, extra);
}

static void walk_call(Question *question, const tg_convention *convention) {
    if (!convention) {
        walk_machine(question, TG_READS | TG_MERGES, NULL);
        return;
    }
    read_passed(question, convention->arguments, convention->extra_arguments);
    visit(question, convention->call_number, TG_READS);
    visit(question, convention->stack_pointer, TG_READS);
    if (!question->has_focus || !is_preserved(question->tables, convention, question->focus))
        walk_machine(question, 0, convention);
}

static void walk_return(Question *question, const tg_convention *convention) {
    if (!convention) {
        walk_machine(question, TG_READS, NULL);
        return;
    }
    read_passed(question, convention->results, convention->extra_results);
    read_all(question, convention->preserved);
    visit(question, convention->stack_pointer, TG_READS);
    // The caller goes on with the reserved registers as they are.
    const unsigned wanted = TG_REG_WHOLE | TG_REG_RESERVED;
    for (uint32_t reg = 1; reg < question->tables->num_regs; reg++)
        if ((question->tables->regs[reg].flags & wanted) == wanted)
            walk_present(question, (tg_reg)reg, TG_READS, NULL);
}

static void walk_all(Question *question, const tg_inst *inst) {
    const tg_tables *tables = question->tables;
    const tg_desc *desc = complete_desc(tables, inst);
    Touched touched;
    if (desc)
        tg_tables_touched(tables, desc, inst, question->context, &touched);
    if (!desc || touched.count > MOST_TOUCHED) {
        walk_call(question, NULL);
        if (question->has_focus && question->focus >= tables->num_regs) // an operand that is left out may be this one
            visit(question, question->focus, TG_READS | TG_MERGES);
        for (unsigned i = 0; i < inst->num_operands && i < TG_MAX_OPERANDS; i++) {
            const tg_operand *operand = &inst->operands[i];
            if (operand->reg >= tables->num_regs && (operand->kind == TG_OPERAND_REG || is_memory(operand)))
                visit(question, operand->reg, TG_READS | TG_MERGES);
            if (operand->index >= tables->num_regs && is_memory(operand))
                visit(question, operand->index, TG_READS);
        }
        return;
    }
    const tg_convention *convention = question->context ? question->context->convention : NULL;
    bool is_system = tg_tables_effect_row(tables, desc)->system_call;
    if (convention && (convention->is_system != is_system || (is_system && convention->entered_by != desc->opcode)))
        convention = NULL;
    // A system convention speaks in the place of the implicit registers.
    for (size_t i = 0; i < (is_system && convention ? touched.explicit_count : touched.count); i++)
        answer(question, touched.effects[i]);
    question->may_be_skipped = tg_has_flag(desc, TG_Predicable);
    if (is_system || tg_has_flag(desc, TG_Call))
        walk_call(question, convention);
    // A return with side effects, as from an interrupt, goes to code that made no call.
    if (tg_has_flag(desc, TG_Return))
        walk_return(question, tg_has_flag(desc, TG_UnmodeledSideEffects) ? NULL : convention);
}

size_t tg_tables_effects(const tg_tables *tables, const tg_inst *inst, const tg_context *context, tg_effect *out,
                         size_t capacity) {
    uint64_t seen[(UINT16_MAX + 1) / 64];
    Question question = {.tables = tables, .context = context, .out = out, .capacity = capacity, .seen = seen};
    walk_all(&question, inst);
    return question.count;
}

unsigned tg_tables_effect_on(const tg_tables *tables, const tg_inst *inst, const tg_context *context, tg_reg reg) {
    Question question = {.tables = tables, .context = context, .has_focus = true, .focus = reg};
    walk_all(&question, inst);
    return question.how;
}
