// Writes PREFIX_select.h and PREFIX_select.c.
#include "emit/output.h"
#include "lower/select/select.h"

static void put_label(Buffer *file, const Run *run) {
    put_text(file, "AT_");
    put_hex_word(file, run->label);
}

static void put_value_type(Buffer *file, const Model *model, const ValueType *type) {
    if (type)
        put_constant(file, model, "VALUE_TYPE_", type->name);
    else
        put_text(file, "TG_NO_VALUE_TYPE");
}

static void put_word(Buffer *file, const Model *model, const Word *word) {
    static const char *const kinds[][8] = {
        [WORD_DECISION_KIND] = {"TG_TEST", "TG_TRY"},
        [WORD_GUARD_KIND] = {"TG_IF_TRUE", "TG_IF_FITS", "TG_IF_SAME", "TG_IF_AVAILABLE", "TG_IF_FEATURE"},
        [WORD_STEP_KIND] = {"TG_STEP_INSTRUCTION", "TG_STEP_OPERATION"},
        [WORD_GIVEN_KIND] = {"TG_GIVE_NOTHING", "TG_GIVE_REGISTER", "TG_GIVE_LOCAL", "TG_GIVE_VARIABLE",
                             "TG_GIVE_FORMULA", "TG_GIVE_LABEL", "TG_GIVE_ADDRESS", "TG_GIVE_MEMORY"},
    };
    switch (word->kind) {
        // clang-format off
    case WORD_NUMBER:       put_decimal(file, word->value); break;
    case WORD_RUN:          put_label(file, word->thing); break;
    case WORD_FORMULA:      put_run_name(file, "FORMULA", word->thing); break;
    case WORD_OPCODE:       put_opcode(file, model, word->thing); break;
    case WORD_REGISTER:     put_register(file, model, word->thing); break;
    case WORD_OPERAND_TYPE: put_type(file, model, word->thing); break;
    case WORD_VALUE_TYPE:   put_value_type(file, model, word->thing); break;
    case WORD_FEATURE:      put_constant(file, model, "FEATURE_", ((const Feature *)word->thing)->name); break;
    case WORD_OPERATION:    put_constant(file, model, "OP_", ((const Operation *)word->thing)->name); break;
    case WORD_PATTERN:      put_constant(file, model, "PATTERN_", ((const Pattern *)word->thing)->name); break;
    default:                put_text(file, kinds[word->kind][word->value]);
        // clang-format on
    }
}

static void put_program(Buffer *file, const Model *model, const SelectTables *tables) {
    put_text(file, "enum {\n");
    for (size_t i = 0; i < tables->runs.count; i++) {
        put_text(file, "    ");
        put_label(file, tables->runs.items[i]);
        if (i) {
            put_text(file, " = ");
            put_label(file, tables->runs.items[i - 1]);
            put_text(file, " + ");
            put_decimal(file, tables->runs.items[i - 1]->count);
        }
        put_text(file, ",\n");
    }
    put_text(file, "};\n\nstatic const uint32_t program[] = {\n");
    for (size_t i = 0; i < tables->runs.count; i++) {
        const Run *run = tables->runs.items[i];
        put_text(file, "    [");
        put_label(file, run);
        put_text(file, "] =");
        for (size_t j = 0; j < run->count; j++) {
            put_char(file, ' ');
            put_word(file, model, &run->words[j]);
            put_char(file, ',');
        }
        put_char(file, '\n');
    }
    put_text(file, "};\n\n");
}

static void put_formulas(Buffer *file, const Pool *pool) {
    put_run_offsets(file, "FORMULA", pool);
    put_text(file, "static const uint8_t formulas[] = {\n");
    for (size_t i = 0; i < pool->runs.count; i++) {
        put_text(file, "   ");
        for (size_t j = 0; j < pool->runs.items[i]->count; j++)
            put_format(file, " %u,", (uint8_t)pool->runs.items[i]->bytes->text[j]);
        put_char(file, '\n');
    }
    put_text(file, "};\n\n");
}

static void put_rows(Buffer *file, const Model *model, const SelectTables *tables) {
    static const char *const extensions[] = {"ANYHOW", "ZERO", "SIGN"}, *const held[] = {"NOTHING", "NUMBER", "LABEL"};
    static const char *const effects[] = {"PURE", "LOADS", "STORES", "OTHER_EFFECT"};
    const SelectModel *select = model->select;
    put_text(file, "static const tg_value_type types[] = {\n");
    for (size_t i = 0; i < select->types.count; i++) {
        const ValueType *type = select->types.items[i];
        put_format(file, "    {\"%s\", ", type->name->text);
        put_type(file, model, type->reg_class);
        put_format(file, ", %u, TG_EXTENDED_%s},\n", type->bits, extensions[type->extended]);
    }
    put_text(file, "};\n\nstatic const tg_operation operations[] = {\n");
    for (size_t i = 0; i < select->operations.count; i++) {
        const Operation *operation = select->operations.items[i];
        put_format(file, "    {\"%s\", ", operation->name->text);
        put_value_type(file, model, operation->out);
        put_format(file, ", %u, {%s", operation->in_count, operation->in_count ? "" : "0");
        for (size_t j = 0; j < operation->in_count; j++) {
            put_text(file, j ? ", " : "");
            put_value_type(file, model, operation->ins[j]);
        }
        put_format(file, "}, TG_HOLDS_%s, TG_OPERATION_%s, %s, ", held[operation->holds], effects[operation->effect],
                   operation->is_constant ? "true" : "false");
        put_label(file, tables->decisions[i]);
        put_text(file, "},\n");
    }
    put_text(file, select->operations.count ? "};\n\n" : "    {.name = \"\"},\n};\n\n");
}

static void put_member(Buffer *file, const Model *model, const char *stem, const Atom *name, size_t index) {
    put_text(file, index ? "    " : "enum {\n    ");
    put_constant(file, model, stem, name);
    put_text(file, ",\n");
}

static void put_header(Buffer *file, const Model *model) {
    const SelectModel *select = model->select;
    put_text(file, "#include <tblgen/select.h>\n\n#ifdef __cplusplus\nextern \"C\" {\n#endif\n\n");
    for (size_t i = 0; i < select->types.count; i++)
        put_member(file, model, "VALUE_TYPE_", select->types.items[i]->name, i);
    put_text(file, "};\n\n");
    for (size_t i = 0; i < select->operations.count; i++)
        put_member(file, model, "OP_", select->operations.items[i]->name, i);
    put_text(file, select->operations.count ? "};\n\n" : "");
    for (size_t i = 0; i < select->patterns.count; i++)
        put_member(file, model, "PATTERN_", select->patterns.items[i]->name, i);
    put_text(file, select->patterns.count ? "};\n\n" : "");
    put_code(file, model, "extern const tg_selector $p_selector;\n\n#ifdef __cplusplus\n}\n#endif\n\n#endif\n");
}

void emit_selector(Output *output) {
    const Model *model = output->model;
    const SelectTables *tables = output->tables->select;
    put_header(start_header(output, "select"), model);
    Buffer *file = start_source(output, "select");
    put_code(file, model, "#include \"$p_select.h\"\n\n#include <tblgen/internal/select.h>\n\n");
    put_formulas(file, &tables->formulas);
    put_program(file, model, tables);
    put_rows(file, model, tables);
    put_code(file, model, "const tg_selector $p_selector = {\n    types, operations, ");
    put_format(file, "%u, %u, %u, ", tables->selector.num_types, tables->selector.num_operations,
               tables->selector.num_patterns);
    put_label(file, tables->addresses);
    put_code(file, model, ", program, formulas, &$p_tables_,\n};\n");
}
