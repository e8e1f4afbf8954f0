// Writes the tables of names.
#include "emit/output.h"
#include "lower/core.h"

static const struct {
    const char *table, *stem;
} kinds[TG_NUM_NAME_KINDS] = {
    [TG_NAMES_OPCODE] = {"opcode", ""},     [TG_NAMES_REG] = {"register", "REG_"},
    [TG_NAMES_TYPE] = {"type", "TYPE_"},    [TG_NAMES_FEATURE] = {"feature", "FEATURE_"},
    [TG_NAMES_SCHED] = {"sched", "SCHED_"}, [TG_NAMES_CONVENTION] = {"convention", "CONVENTION_"},
};

static void put_named(Buffer *file, const Output *output, tg_name_kind kind, uint32_t number) {
    bool is_class = kind == TG_NAMES_TYPE && number < output->model->class_count;
    if (kind == TG_NAMES_OPCODE)
        put_opcode(file, output->model, output->tables->core->instruction_of[number]);
    else
        put_constant(file, output->model, is_class ? "CLASS_" : kinds[kind].stem,
                     output->tables->core->name_of[kind][number]);
}

// Each name is a member of one struct, so that its offset needs no number.
static void put_text_struct(Buffer *file, const Output *output, tg_name_kind kind) {
    const Atom *const *names = output->tables->core->name_of[kind];
    uint32_t count = output->tables->core->names.tables[kind].count;
    put_format(file, "static const struct %s_text {\n    char none;\n", kinds[kind].table);
    for (uint32_t i = 0; i < count; i++) {
        if (!names[i])
            continue;
        put_text(file, "    char ");
        put_named(file, output, kind, i);
        put_char(file, '[');
        put_decimal(file, names[i]->length + 1);
        put_text(file, "];\n");
    }
    put_format(file, "} %s_text = {\n    0,\n", kinds[kind].table);
    for (uint32_t i = 0; i < count; i++) {
        if (!names[i])
            continue;
        put_text(file, "    ");
        put_atom_array(file, names[i]);
        put_text(file, ",\n");
    }
    put_text(file, "};\n\n");
}

static void put_name_table(Buffer *file, const Output *output, tg_name_kind kind) {
    const tg_name_table *table = &output->tables->core->names.tables[kind];
    const char *name = kinds[kind].table;
    put_text_struct(file, output, kind);
    put_format(file, "#define AT(name) [name] = offsetof(struct %s_text, name)\n", name);
    put_format(file, "static const uint32_t %s_offsets[] = {\n", name);
    for (uint32_t i = 0; i < table->count; i++) {
        if (!table->offsets[i])
            continue;
        put_text(file, "    AT(");
        put_named(file, output, kind, i);
        put_text(file, "),\n");
    }
    put_format(file, "};\n#undef AT\n\nstatic const uint32_t %s_order[] = {\n", name);
    for (uint32_t i = 0; i < table->num_sorted; i++) {
        put_text(file, "    ");
        put_named(file, output, kind, table->sorted[i]);
        put_text(file, ",\n");
    }
    put_text(file, "};\n\n");
}

static void put_operand_names(Buffer *file, const Output *output) {
    const CoreTables *core = output->tables->core;
    const Model *model = output->model;
    put_text_pool(file, "operand_text", "Names", &core->operand_names);
    put_text(file, "#define AT(names) offsetof(struct operand_text, names)\n"
                   "static const uint32_t operand_offsets[] = {\n");
    for (size_t i = 0; i < model->instructions.count; i++) {
        put_text(file, "    [");
        put_opcode(file, model, model->instructions.items[i]);
        put_text(file, "] = AT(");
        put_run_name(file, "Names", core->desc_runs[i].operand_names);
        put_text(file, "),\n");
    }
    put_text(file, model->instructions.count ? "};\n\n" : "    0,\n};\n\n");
}

void emit_names(Output *output) {
    Buffer *file = start_source(output, "names");
    const tg_name_table *tables = output->tables->core->names.tables;
    for (tg_name_kind kind = 0; kind < TG_NUM_NAME_KINDS; kind++)
        if (tables[kind].num_sorted)
            put_name_table(file, output, kind);
    put_operand_names(file, output);
    put_code(
        file, output->model,
        "#define COUNT(array) (uint32_t)(sizeof(array) / sizeof((array)[0]))\n"
        "#define TABLE(kind) \\\n"
        "    {(const char *)&kind##_text, kind##_offsets, kind##_order, COUNT(kind##_offsets), COUNT(kind##_order)}\n"
        "const tg_names $p_names_ = {\n    {");
    for (size_t kind = 0; kind < TG_NUM_NAME_KINDS; kind++) {
        put_text(file, kind ? ", " : "");
        if (tables[kind].num_sorted)
            put_format(file, "TABLE(%s)", kinds[kind].table);
        else
            put_text(file, "{0}");
    }
    put_text(file, "},\n    (const char *)&operand_text,\n    operand_offsets,\n};\n");
}
