// Writes the direct printer's tables, and the formulas of its spellings as C.
#include "emit/text/direct.h"

#include "emit/formula.h"

#include <inttypes.h>

// A set of formulas, and the C for each operand's value.
typedef struct Scope {
    const Model *model;
    const Spelling *spelling;
    const char *values[TG_TEXT_MOST_OPERANDS];
} Scope;

static Scope scope_of(const Output *output, FormulaSet set) {
    Scope scope = {output->model, set.spelling, {0}};
    for (unsigned i = 0; i < TG_TEXT_MOST_OPERANDS; i++) {
        bool is_reg = i < set.instruction->operand_count && set.spelling->operands[i].type->kind == TG_TYPE_REG;
        Atoms *atoms = &output->context->atoms;
        scope.values[i] = i >= TG_TEXT_FIRST_OWN
                              ? intern_format(atoms, "own[%u].value", i - TG_TEXT_FIRST_OWN)->text
                              : intern_format(atoms, is_reg ? "operands[%u].reg" : "operands[%u].value", i)->text;
    }
    return scope;
}

static void put_admit(Buffer *file, const Scope *scope, unsigned operand, const char *value) {
    put_text(file, "    if (!ADMIT(");
    put_type(file, scope->model, scope->spelling->operands[operand].type);
    put_format(file, ", %s))\n        return false;\n", value);
}

static void put_condition(Buffer *file, const Scope *scope, const Formula *formula) {
    if (!formula)
        return;
    put_text(file, "    if (!");
    put_formula(file, formula, scope->values);
    put_text(file, ")\n        return false;\n");
}

// A value that is equal as it stands needs no more checks, since a later step checks the operand.
static void put_comparison(Buffer *file, const Scope *scope, const Binding *binding) {
    put_text(file, "    if (!IS(");
    put_type(file, scope->model, scope->spelling->operands[binding->operand].type);
    put_format(file, ", %s, ", scope->values[binding->operand]);
    if (binding->kind == BOUND_FORMULA)
        put_formula(file, binding->formula, scope->values);
    else if (binding->kind == BOUND_OPERAND)
        put_text(file, scope->values[binding->value]);
    else
        put_int64(file, binding->value);
    put_text(file, "))\n        return false;\n");
}

static void put_formula_set(Buffer *file, const Output *output, FormulaSet set, size_t number) {
    const Alias *alias = set.alias;
    const Scope scope = scope_of(output, set);
    put_format(file,
               "static __attribute__((noinline)) bool formulas_%zu(const tg_operand *operands, tg_operand *own) {\n"
               "    (void)operands, (void)own;\n",
               number);
    for (unsigned i = 0; alias && i < alias->own_count; i++)
        put_format(file, "    own[%u].kind = TG_OPERAND_IMM;\n    own[%u].value = 0;\n", i, i);
    for (size_t i = 0; alias && i < alias->inverse.count; i++) {
        const Binding *binding = &alias->inverse.items[i];
        put_format(file, "    %s = ", scope.values[binding->operand]);
        put_formula(file, binding->formula, scope.values);
        put_text(file, ";\n");
        put_admit(file, &scope, binding->operand, scope.values[binding->operand]);
    }
    put_condition(file, &scope, alias ? alias->where : NULL);
    put_condition(file, &scope, alias ? alias->print_where : NULL);
    for (size_t i = 0; i < set.spelling->binding_count; i++)
        if (is_bound_by_formulas(set.spelling, &set.spelling->bindings[i]))
            put_comparison(file, &scope, &set.spelling->bindings[i]);
    put_text(file, "    return true;\n}\n\n");
}

static void put_formulas(Buffer *file, const Output *output, const DirectTables *direct) {
    put_code(file, output->model,
             "#define ADMIT(type, value) !tg_tables_check_value(&$p_tables_, &$p_tables_.types[type], &(value))\n"
             "#define IS(type, operand, value) tg_direct_is(&$p_tables_, type, operand, value)\n\n");
    for (size_t i = 0; i < direct->formulas.count; i++)
        put_formula_set(file, output, direct->formulas.items[i], i);
    put_text(file, "static bool formulas(unsigned number, const tg_operand *operands, tg_operand *own) {\n"
                   "    switch (number) {\n");
    for (size_t i = 0; i < direct->formulas.count; i++)
        put_format(file, "    case %zu: return formulas_%zu(operands, own);\n", i, i);
    put_text(file, "    default: __builtin_unreachable();\n    }\n}\n\n");
}

// A text of the full length has no room for a NUL, so its characters are written one by one.
static void put_cell(Buffer *file, const tg_text_cell *cell) {
    put_char(file, '{');
    if (cell->length < TG_CELL_LENGTH)
        put_c_string(file, cell->text, cell->length);
    for (size_t i = 0; cell->length == TG_CELL_LENGTH && i < TG_CELL_LENGTH; i++)
        put_format(file, "%s'\\%o'%s", i ? ", " : "{", (uint8_t)cell->text[i], i + 1 < TG_CELL_LENGTH ? "" : "}");
    put_text(file, ", ");
    put_decimal(file, cell->length);
    put_char(file, '}');
}

static void put_steps(Buffer *file, const Output *output, const Pool *pool) {
#define NAME(name) #name,
    static const char *const kinds[] = {TG_DIRECT_KINDS(NAME)};
    const tg_direct_step *steps = pool_items(output->context, pool);
    put_run_offsets(file, "Steps", pool);
    put_text(file, "#define AT(operand) ((operand) * sizeof(tg_operand))\n"
                   "// before, kind, operand, low, count, place\nstatic const tg_direct_step steps[] = {\n");
    for (const tg_direct_step *step = steps; step < steps + pool->count; step++) {
        put_text(file, "    {");
        put_cell(file, &step->before);
        put_format(file, ", TG_DIRECT_%s, AT(%d), %d, %d, %d},\n", kinds[step->kind], step->operand, step->low,
                   step->count, step->place);
    }
    put_text(file, "};\n\n");
}

static void put_ranges(Buffer *file, const Output *output, const Pool *pool) {
    const tg_direct_range *ranges = pool_items(output->context, pool);
    put_text(file, "static const tg_direct_range ranges[] = {\n");
    for (uint32_t i = 0; i <= pool->count; i++) {
        put_text(file, "    {");
        put_int64(file, ranges[i].min);
        put_format(file, ", %#" PRIx64 "},\n", ranges[i].outside);
    }
    put_text(file, "};\n\n");
}

static void put_cells(Buffer *file, const Output *output, const Pool *pool) {
    const tg_text_cell *cells = pool_items(output->context, pool);
    put_text(file, "static const tg_text_cell cells[] = {");
    for (uint32_t i = 0; i <= pool->count; i++) {
        put_text(file, i % 8 ? " " : "\n    ");
        put_cell(file, &cells[i]);
        put_char(file, ',');
    }
    put_text(file, "\n};\n\n");
}

static void put_rows(Buffer *file, const Model *model, const TextTables *text) {
    put_format(file, "// start, steps, num_operands\nstatic const tg_direct_row rows[%u] = {\n",
               model->opcode_limit + !model->opcode_limit);
    for (size_t i = 0; i < model->instructions.count; i++) {
        const tg_direct_row *row = &text->direct->rows[model->instructions.items[i]->opcode];
        put_text(file, "    [");
        put_opcode(file, model, model->instructions.items[i]);
        put_text(file, "] = {");
        put_string(file, &text->printer_syntax, row->start);
        put_text(file, ", ");
        put_run_name(file, "Steps", run_at(&text->direct->steps, row->steps));
        put_text(file, ", ");
        put_decimal(file, row->num_operands);
        put_text(file, "},\n");
    }
    put_text(file, model->instructions.count ? "};\n\n" : "    {0},\n};\n\n");
}

void put_direct_printer(Buffer *file, const Output *output) {
    const DirectTables *direct = output->tables->text->direct;
    put_text(file, "#include <tblgen/internal/formula.h>\n#include <tblgen/internal/text_direct.h>\n\n");
    if (direct->formulas.count)
        put_formulas(file, output, direct);
    put_steps(file, output, &direct->steps);
    put_ranges(file, output, &direct->ranges);
    put_cells(file, output, &direct->cells);
    put_rows(file, output->model, output->tables->text);
    put_format(file,
               "static const tg_direct_printer direct = {&printer, (const char *)&strings, %u, rows, ranges, steps, "
               "cells, %s};\n\n",
               output->model->opcode_limit, direct->formulas.count ? "formulas" : "NULL");
}
