// Builds a selector: its rows of types and operations, and each pattern's guards and steps.
#include "lower/formula.h"
#include "lower/select/select.h"

#include <tblgen/query.h>

static void add_formula(SelectTables *tables, Sentence *words, const Formula *formula) {
    const PoolRun *run = pool_formula(tables->context, &tables->formulas, formula);
    PUSH(&tables->context->arena, *words, ((Word){WORD_FORMULA, run->offset, run->label, run}));
}

static void add_opcode(SelectTables *tables, Sentence *words, const Instruction *instruction) {
    add_named_word(tables, words, WORD_OPCODE, instruction->opcode, instruction, instruction->name);
}

static void add_guard_words(SelectTables *tables, Sentence *words, const Guard *guard) {
    add_word(tables, words, WORD_GUARD_KIND, guard->kind);
    if (guard->formula)
        add_formula(tables, words, guard->formula);
    else if (guard->instruction)
        add_opcode(tables, words, guard->instruction);
    else if (guard->feature)
        add_named_word(tables, words, WORD_FEATURE, guard->feature->index, guard->feature, guard->feature->name);
    else
        add_word(tables, words, WORD_NUMBER, guard->variables[0]);
    if (guard->type)
        add_named_word(tables, words, WORD_OPERAND_TYPE, guard->type->index, guard->type, guard->type->name);
    else
        add_word(tables, words, WORD_NUMBER, guard->variables[1]);
}

static void add_given(SelectTables *tables, Sentence *words, const Given *given) {
    add_word(tables, words, WORD_GIVEN_KIND, given->kind);
    if (given->parts) {
        Sentence parts = {0};
        for (size_t i = 0; i < 3; i++)
            add_given(tables, &parts, &given->parts[i]);
        add_run_word(tables, words, end_run(tables, &parts));
    } else if (given->formula) {
        add_formula(tables, words, given->formula);
    } else if (given->reg) {
        add_named_word(tables, words, WORD_REGISTER, given->reg->id, given->reg, given->reg->name);
    } else {
        add_word(tables, words, WORD_NUMBER, given->index);
    }
    if (given->constant)
        add_named_word(tables, words, WORD_OPERATION, given->constant->index, given->constant, given->constant->name);
    else
        add_word(tables, words, WORD_NUMBER, given->parts ? given->index : 0);
}

static const Run *build_step(SelectTables *tables, const PatternStep *step) {
    Sentence words = {0};
    add_word(tables, &words, WORD_STEP_KIND, step->operation ? TG_STEP_OPERATION : TG_STEP_INSTRUCTION);
    if (step->operation)
        add_named_word(tables, &words, WORD_OPERATION, step->operation->index, step->operation, step->operation->name);
    else if (step->instruction)
        add_opcode(tables, &words, step->instruction);
    else
        add_word(tables, &words, WORD_NUMBER, 0);
    add_word(tables, &words, WORD_NUMBER, step->copied);
    add_word(tables, &words, WORD_NUMBER, step->count);
    for (size_t i = 0; i < step->count; i++)
        add_given(tables, &words, &step->given[i]);
    return end_run(tables, &words);
}

static bool is_kept(const Model *model, const Pattern *pattern) {
    for (size_t i = 0; model->kept_features && i < pattern->guards.count; i++) {
        const Guard *guard = &pattern->guards.items[i];
        if ((guard->instruction && guard->instruction->dropped) ||
            (guard->feature && !tg_features_has(model->kept_features, guard->feature->index)))
            return false;
    }
    return !pattern->beaten_by;
}

static const Run *build_pattern(SelectTables *tables, const Pattern *pattern) {
    Sentence words = {0};
    add_named_word(tables, &words, WORD_PATTERN, pattern->index, pattern, pattern->name);
    add_word(tables, &words, WORD_NUMBER, pattern->guards.count);
    for (size_t i = 0; i < pattern->guards.count; i++)
        add_guard_words(tables, &words, &pattern->guards.items[i]);
    add_word(tables, &words, WORD_NUMBER, pattern->temporaries.count);
    for (size_t i = 0; i < pattern->temporaries.count; i++) {
        const ValueType *type = pattern->temporaries.items[i];
        add_named_word(tables, &words, WORD_VALUE_TYPE, type->index, type, type->name);
    }
    add_word(tables, &words, WORD_NUMBER, pattern->steps.count);
    for (size_t i = 0; i < pattern->steps.count; i++)
        add_run_word(tables, &words, build_step(tables, &pattern->steps.items[i]));
    return end_run(tables, &words);
}

static const tg_value_type *build_types(Arena *arena, const SelectModel *select) {
    tg_value_type *rows = NEW_ARRAY(arena, tg_value_type, select->types.count);
    for (size_t i = 0; i < select->types.count; i++) {
        const ValueType *type = select->types.items[i];
        rows[i] = (tg_value_type){"", type->reg_class->index, type->bits, (uint8_t)type->extended};
        memcpy(rows[i].name, type->name->text, type->name->length);
    }
    return rows;
}

static const tg_operation *build_operations(SelectTables *tables, const SelectModel *select) {
    tg_operation *rows = NEW_ARRAY(&tables->context->arena, tg_operation, select->operations.count);
    tables->decisions = NEW_ARRAY(&tables->context->arena, const Run *, select->operations.count);
    for (size_t i = 0; i < select->operations.count; i++) {
        const Operation *operation = select->operations.items[i];
        tables->decisions[i] = build_decision(tables, operation);
        rows[i] = (tg_operation){.out = operation->out ? operation->out->index : TG_NO_VALUE_TYPE,
                                 .num_ins = operation->in_count,
                                 .holds = (uint8_t)operation->holds,
                                 .effect = (uint8_t)operation->effect,
                                 .is_constant = operation->is_constant,
                                 .decision_ = tables->decisions[i]->offset};
        memcpy(rows[i].name, operation->name->text, operation->name->length);
        for (size_t j = 0; j < operation->in_count; j++)
            rows[i].ins[j] = operation->ins[j]->index;
    }
    return rows;
}

void build_selector(Context *context, Tables *all) {
    const SelectModel *select = all->model->select;
    SelectTables *tables = NEW(&context->arena, SelectTables);
    tables->context = context;
    pool_formula(context, &tables->formulas, NULL);
    tables->patterns = NEW_ARRAY(&context->arena, const Run *, select->patterns.count);
    for (size_t i = 0; i < select->patterns.count; i++)
        if (is_kept(all->model, select->patterns.items[i]))
            tables->patterns[i] = build_pattern(tables, select->patterns.items[i]);
    const tg_operation *operations = build_operations(tables, select);
    tables->addresses = build_decision(tables, &select->addresses);

    uint32_t *program = NEW_ARRAY(&context->arena, uint32_t, tables->size);
    for (size_t i = 0; i < tables->runs.count; i++)
        for (size_t j = 0; j < tables->runs.items[i]->count; j++)
            program[tables->runs.items[i]->offset + j] = tables->runs.items[i]->words[j].value;
    tables->selector = (tg_selector){build_types(&context->arena, select),
                                     operations,
                                     (uint32_t)select->types.count,
                                     (uint32_t)select->operations.count,
                                     (uint32_t)select->patterns.count,
                                     tables->addresses->offset,
                                     program,
                                     pool_items(context, &tables->formulas),
                                     all->target.tables_};
    all->select = tables;
}
