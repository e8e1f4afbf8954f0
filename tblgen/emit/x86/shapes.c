// Writes the rules and shapes, which the x86 encoder and decoder share.
#include "emit/x86/x86.h"

const char *x86_field_name(unsigned field) {
    static const char *const names[TG_X86_NUM_SOURCES] = {
        "TG_X86_FIELD_RM",  "TG_X86_FIELD_REG", "TG_X86_FIELD_VVVV",      "TG_X86_FIELD_AAA", "TG_X86_FIELD_RC",
        "TG_X86_FIELD_IS4", "TG_X86_NO_FIELD",  "TG_X86_FIELD_VECTOR_RM", "TG_X86_FIELD_DFV"};
    return names[field];
}

static void put_rule(Buffer *file, const tg_x86_rule *rule) {
    static const char *const kinds[] = {"REG", "MEMORY", "IMMEDIATE", "PCREL", "BYTE", "NUMBER", "IMPLIED", "OFFSET"};
    put_format(file, "    {TG_X86_TAKE_%s, %s, %s, ", kinds[rule->kind], x86_field_name(rule->field),
               x86_field_name(rule->source));
    PUT_NUMBERS(file, rule->keep, rule->tied, rule->distinct, rule->size, rule->from_end, rule->first, rule->usual,
                rule->count, rule->high, rule->base, rule->length, rule->modulo, rule->offset, rule->is_signed);
    put_format(file, ", %#x, %#x, %#x, ", rule->held, rule->unheld, rule->needs);
    put_int64(file, rule->min);
    put_text(file, ", ");
    put_int64(file, rule->max);
    put_text(file, "},\n");
}

// The offsets depend on the size of a tg_operand where the tables are compiled.
static void put_place_in_inst(Buffer *file, uint8_t at) {
    if (!at) {
        put_char(file, '0');
        return;
    }
    put_text(file, "TG_X86_AT(");
    put_decimal(file, (at - TG_X86_AT(0)) / sizeof(tg_operand));
    put_char(file, ')');
}

#define PATH_NAME(name, mode, has, may_have) #name,

const char *x86_path_name(unsigned path) {
    static const char *const names[] = {"GAP", "PSEUDO", "RULES", TG_X86_PATHS(PATH_NAME)};
    return names[path];
}

static void put_places_in_inst(Buffer *file, const uint8_t *places, size_t count) {
    for (size_t i = 0; i < count; i++) {
        put_text(file, i ? ", " : "");
        put_place_in_inst(file, places[i]);
    }
}

// Closes the array before, and leaves its own open.
static void put_port_masks(Buffer *file, const uint32_t *masks) {
    for (size_t i = 0; i < TG_X86_NUM_PLAIN_PORTS; i++) {
        put_text(file, i ? ", " : "}, {");
        put_hex(file, masks[i]);
    }
}

static void put_shape(Buffer *file, const tg_x86_shape *shape, const X86ShapeRuns *runs) {
    const uint8_t places[] = {shape->immediate_at, shape->tied_at, shape->tied_to_at};
    put_run_name(file, "    [SHAPE", runs->shape);
    put_text(file, "] = {");
    put_decimal(file, shape->num_operands);
    put_text(file, ", TG_X86_PATH_");
    put_text(file, x86_path_name(shape->path));
    put_text(file, ", ");
    PUT_NUMBERS(file, shape->last_byte, shape->prefixes, shape->choices, shape->length, shape->extras);
    put_text(file, ", ");
    put_places_in_inst(file, places, COUNT_OF(places));
    put_text(file, shape->immediate_care ? ", -1, {" : ", 0, {");
    put_places_in_inst(file, shape->at, COUNT_OF(shape->at));
    put_text(file, "}, {");
    PUT_NUMBERS(file, shape->count[0], shape->count[1], shape->count[2], shape->count[3]);
    put_text(file, "}, {");
    PUT_NUMBERS(file, shape->other_first[0], shape->other_first[1]);
    put_port_masks(file, shape->head);
    put_port_masks(file, shape->care);
    put_port_masks(file, shape->places);
    put_text(file, "}, ");
    put_hex(file, shape->tie_care);
    put_text(file, ", ");
    put_hex(file, shape->immediate_bias);
    put_text(file, ", ");
    put_hex(file, shape->immediate_span);
    put_text(file, ", {");
    for (size_t i = 0; i < shape->num_operands; i++)
        put_run_name(file, i ? ", RULE" : "RULE", runs->rules[i]);
    put_text(file, shape->num_operands ? "}},\n" : "0}},\n");
}

void emit_x86_shapes(Output *output) {
    const X86Tables *tables = output->tables->x86;
    Buffer *file = start_x86_source(output, "shapes");
    put_run_offsets(file, "RULE", &tables->rule_pool);
    put_code(file, output->model,
             "// kind, field, source, keep, tied, distinct, size, from_end, first, usual, count, high, base, length,\n"
             "// modulo, offset, is_signed, held, unheld, needs, min, max\nconst tg_x86_rule $p_rules_[] = {\n");
    for (uint32_t i = 0; i < tables->rule_pool.count; i++)
        put_rule(file, &tables->rules[i]);
    put_code(file, output->model,
             "    {0},\n};\n\n"
             "// num_operands, path, last_byte, prefixes, choices, length, extras, immediate_at, tied_at, tied_to_at,\n"
             "// immediate_care, at, count, other_first, head, care, places, tie_care, immediate_bias, immediate_span, "
             "rules\n"
             "const tg_x86_shape $p_shapes_[] = {\n");
    for (size_t i = 0; i < tables->shapes.count; i++)
        put_shape(file, &tables->shapes.items[i], &tables->shape_runs.items[i]);
    put_text(file, "};\n");
}
