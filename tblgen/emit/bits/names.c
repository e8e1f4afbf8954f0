// Writes the names and constants that the bit-field encoder's generated files share.
#include "emit/bits/names.h"

#include "emit/formula.h"

#include <inttypes.h>

static void put_stem(Buffer *file, const Output *output, const char *stem) {
    put_atom(file, output->model->name);
    put_char(file, '_');
    put_text(file, stem);
    put_char(file, '_');
}

void put_format_name(Buffer *file, const Output *output, const char *stem, uint32_t format) {
    const Instruction *first = output->tables->bits->formats.items[format];
    put_stem(file, output, stem);
    put_text(file, "like_");
    put_c_name(file, first->name);
    put_char(file, '_');
}

void put_rule_name(Buffer *file, const Output *output, const char *stem, uint32_t rule) {
    RuleName name = output->tables->bits->rules.items[rule];
    put_stem(file, output, stem);
    put_c_name(file, name.type->name);
    put_char(file, '_');
    put_hex_word(file, name.label);
    put_char(file, '_');
}

void put_rule(Buffer *file, const tg_bits_rule *rule) {
    const int64_t numbers[] = {rule->min, rule->max, rule->bias};
    put_char(file, '{');
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        put_int64(file, numbers[i]);
        put_text(file, ", ");
    }
    const char *kind = rule->kind == TG_TYPE_REG ? "REG" : rule->kind == TG_TYPE_PCREL ? "PCREL" : "IMM";
    put_format(file,
               "%#" PRIx64 ", %#" PRIx64 ", %" PRIu32 ", %" PRIu32 ", %" PRIu32
               ", TG_TYPE_%s, %d, %d, %d, %d, %d, %d, %d}",
               rule->sign, rule->holes, rule->align, rule->pairs, rule->count, kind, rule->modulo, rule->nonzero,
               rule->rounds, rule->pc_align, rule->computed, rule->turn, rule->turn_bits);
}

void put_operand_rule(Buffer *file, const Instruction *instruction) {
    static const char *const variables[TG_MAX_OPERANDS] = {"v0", "v1", "v2", "v3", "v4", "v5", "v6", "v7"};
    put_formula(file, instruction->rule, variables);
}

void put_distinct(Buffer *file, const tg_bits_distinct *distinct) {
    put_format(file, "{{%" PRIu32 ", %" PRIu32 "}, {%d, %d}, %d, {%d, %d}}", distinct->units[0], distinct->units[1],
               distinct->lowest[0], distinct->lowest[1], distinct->listed, distinct->operands[0],
               distinct->operands[1]);
}

void put_word(Buffer *file, tg_bits_word word) {
    put_text(file, "tg_bits_word_of(");
    put_bits(file, word.half[0]);
    put_text(file, ", ");
    put_bits(file, word.half[1]);
    put_char(file, ')');
}

Buffer *start_bits_source(Output *output, const char *concern) {
    Buffer *file = start_source(output, concern);
    put_code(file, output->model, "#include \"$p_bits.h\"\n\n");
    return file;
}

void put_encodings(Buffer *file, const Output *output) {
    const tg_bits_encodings *encodings = &output->tables->bits->encodings;
    put_code(file, output->model,
             "extern const uint32_t $p_bits_rows_[];\n"
             "extern const tg_bits_format $p_bits_formats_[];\n"
             "static const tg_bits_encodings encodings = {$p_bits_rows_, $p_bits_formats_, ");
    put_format(file, "%" PRIu32 ", %" PRIu32 ", %d};\n\n", encodings->num_rows, encodings->row_items, encodings->unit);
}

void put_node(Buffer *file, const tg_bits_node *node) {
    put_format(file, "{%" PRIu32 ", %d, %#x}", node->first, node->bit, node->mask);
}

void put_tree(Buffer *file, const Output *output) {
    put_code(file, output->model,
             "extern const tg_bits_node $p_bits_nodes_[];\n"
             "extern const uint32_t $p_bits_edges_[];\n"
             "static const tg_bits_tree tree = {");
    put_node(file, &output->tables->bits->tree.root);
    put_code(file, output->model, ", $p_bits_nodes_, $p_bits_edges_};\n\n");
}
