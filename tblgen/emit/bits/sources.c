// Writes the tables of the bit-field encoder, and the entries that hand them to the runtime.
#include "emit/bits/names.h"

#include "lower/core.h"

#include <inttypes.h>

static void emit_encodings(Output *output) {
    const Model *model = output->model;
    const BitsTables *bits = output->tables->bits;
    Buffer *file = start_bits_source(output, "encodings");
    put_format(file,
               "// An instruction's format, and its fixed bits from the lowest 32 on.\n#define ROW(opcode) [%" PRIu32
               " * (opcode)]\n",
               bits->encodings.row_items);
    put_format(file, "const uint32_t %s_bits_rows_[] = {\n", model->name->text);
    for (size_t i = 0; i < model->instructions.count; i++) {
        const Instruction *instruction = model->instructions.items[i];
        const uint32_t *row = tg_bits_row(&bits->encodings, instruction->opcode);
        put_text(file, "    ROW(");
        put_opcode(file, model, instruction);
        put_text(file, ") = ");
        if (instruction->bits)
            put_format_name(file, output, "format", *row);
        else
            put_text(file, "TG_BITS_PSEUDO");
        for (uint32_t item = 1; item < bits->encodings.row_items; item++)
            put_format(file, ", 0x%08" PRIx32, row[item]);
        put_text(file, ",\n");
    }
    put_text(file, model->instructions.count ? "};\n\n" : "    0,\n};\n\n");

    put_text(file, "// fixed, slots, distinct, rule, size, num_operands, num_distinct, ruled\n");
    put_code(file, model, "const tg_bits_format $p_bits_formats_[] = {\n    [TG_BITS_PSEUDO] = {.size = 0},\n");
    for (uint32_t i = TG_BITS_FIRST_FORMAT; i < bits->formats.count; i++) {
        const tg_bits_format *format = &bits->encodings.formats[i];
        put_text(file, "    [");
        put_format_name(file, output, "format", i);
        put_format(file,
                   "] = {{{%#" PRIx64 ", %#" PRIx64 "}}, %" PRIu32 ", %" PRIu32 ", %" PRIu32 ", %d, %d, %d, %d},\n",
                   format->fixed.half[0], format->fixed.half[1], format->slots, format->distinct, format->rule,
                   format->size, format->num_operands, format->num_distinct, format->ruled);
    }
    put_text(file, "};\n");
}

static void emit_tree(Output *output) {
    const BitsTables *bits = output->tables->bits;
    Buffer *file = start_source(output, "tree");
    put_text(file, "#include <tblgen/internal/bits_tables.h>\n\n// first, bit, mask\n");
    put_code(file, output->model, "const tg_bits_node $p_bits_nodes_[] = {\n");
    for (uint32_t i = 0; i < bits->node_count; i++) {
        put_text(file, "    ");
        put_node(file, &bits->tree.nodes[i]);
        put_text(file, ",\n");
    }
    const Model *model = output->model;
    put_code(
        file, model,
        "};\n\n#define NODE(index) (TG_BITS_NODE + (index))\n#define MORE TG_BITS_MORE\n#define NONE TG_BITS_NONE\n"
        "const uint32_t $p_bits_edges_[] = {");
    for (uint32_t i = 0; i < bits->edge_count; i++) {
        const uint32_t *edge = &bits->tree.edges[i];
        put_text(file, i % 8 ? " " : "\n    ");
        if (*edge & TG_BITS_NODE)
            put_format(file, "NODE(%" PRIu32 ")", *edge - TG_BITS_NODE);
        else if (*edge == TG_BITS_NONE)
            put_text(file, "NONE");
        else
            put_opcode(file, model, output->tables->core->instruction_of[tg_bits_opcode(edge)]);
        put_text(file, *edge & TG_BITS_MORE ? " | MORE," : ",");
    }
    put_text(file, "\n};\n");
}

// Only a target with such a table has this file's contents, so the others' typed emitters need no library.
static void emit_computed_tables(Output *output) {
    const BitsTables *bits = output->tables->bits;
    Buffer *file = start_source(output, "computed");
    put_code(file, output->model,
             "// The values of each computed type, by their buckets.\nconst int64_t $p_bits_values_[] = {");
    for (uint32_t i = 0; i < bits->value_count; i++) {
        put_text(file, i % 4 ? " " : "\n    ");
        put_int64(file, bits->runtime.values[i]);
        put_char(file, ',');
    }
    put_code(file, output->model,
             "\n};\n\n// For each type, the codes of those, and then where its buckets start.\n"
             "const uint16_t $p_bits_codes_[] = {");
    for (uint32_t i = 0; i < bits->code_count; i++)
        put_format(file, "%s%d,", i % 16 ? " " : "\n    ", bits->runtime.codes[i]);
    put_text(file, "\n};\n");
}

// Each array ends with the zeroed row that its pool has, so that none is empty.
static void emit_fields(Output *output) {
    const BitsTables *bits = output->tables->bits;
    const tg_bits_tables *tables = &bits->runtime;
    Buffer *file = start_bits_source(output, "fields");
    put_encodings(file, output);
    put_text(file, "// rule, pieces, num_pieces, tied_to\nstatic const tg_bits_slot slots[] = {\n");
    for (const tg_bits_slot *slot = tables->slots; slot <= tables->slots + bits->slot_count; slot++)
        put_format(file, "    {%" PRIu32 ", %" PRIu32 ", %d, %d},\n", slot->rule, slot->pieces, slot->num_pieces,
                   slot->tied_to);
    put_text(file, "};\n\nstatic const tg_bits_rule rules[] = {\n");
    for (size_t i = 0; i <= bits->rules.count; i++) {
        put_text(file, "    ");
        put_rule(file, &tables->rules[i]);
        put_text(file, ",\n");
    }
    put_text(file, "};\n\n// at, from, width, echo\nstatic const tg_bits_piece pieces[] = {\n");
    for (const tg_bits_piece *piece = tables->pieces; piece <= tables->pieces + bits->piece_count; piece++)
        put_format(file, "    {%d, %d, %d, %s},\n", piece->at, piece->from, piece->width,
                   piece->echo ? "true" : "false");
    put_text(file, "};\n\nstatic const tg_bits_distinct distinct[] = {\n");
    for (uint32_t i = 0; i <= bits->distinct_count; i++) {
        put_text(file, "    ");
        put_distinct(file, &tables->distinct[i]);
        put_text(file, ",\n");
    }
    put_text(file,
             "};\n\n// value, where, inverse, first, count, codes\nstatic const tg_bits_computed computed[] = {\n");
    for (const tg_bits_computed *row = tables->computed; row < tables->computed + bits->computed.count; row++)
        put_format(file, "    {%" PRIu32 ", %" PRIu32 ", %" PRIu32 ", %" PRIu32 ", %" PRIu32 ", %" PRIu32 "},\n",
                   row->value, row->where, row->inverse, row->first, row->count, row->codes);
    put_text(file, "};\n\n");
    put_numbers(file, "formulas", tables->formulas, 1, bits->formula_size);
    put_code(file, output->model,
             "\nconst tg_bits_tables $p_bits_tables_ = {\n"
             "    &encodings, slots, rules, pieces, $p_bits_pairs_, distinct, $p_bits_units_, computed, formulas,\n");
    put_code(file, output->model,
             bits->value_count ? "    $p_bits_values_, $p_bits_codes_,\n};\n" : "    NULL, NULL,\n};\n");
}

static Buffer *start_entry(Output *output, const char *concern) {
    Buffer *file = start_source(output, concern);
    put_code(file, output->model,
             "#include <tblgen/internal/bits_tables.h>\n\nextern const tg_bits_tables $p_bits_tables_;\n\n");
    return file;
}

void emit_bits_sources(Output *output) {
    emit_bits_formats(output);
    emit_encodings(output);
    emit_tree(output);
    emit_fields(output);
    if (output->tables->bits->value_count)
        emit_computed_tables(output);
    emit_bits_encode(output);
    emit_bits_decode(output);
    put_code(start_entry(output, "encode_with"), output->model,
             "int $p_encode_with(const tg_inst *inst, uint8_t *out, size_t capacity, const tg_features *features,\n"
             "    tg_fixups *fixups) {\n"
             "    return tg_bits_encode(&$p_bits_tables_, &$p_tables_, inst, out, capacity, features, fixups);\n"
             "}\n\n"
             "int $p_patch(uint8_t *code, size_t size, const tg_fixup *fixup, int64_t value) {\n"
             "    return tg_bits_patch(&$p_bits_tables_, code, size, fixup, value);\n"
             "}\n");
    Buffer *file = start_entry(output, "decode_with");
    put_tree(file, output);
    put_code(file, output->model,
             "int $p_decode_with(tg_inst *inst, const uint8_t *code, size_t size, const tg_features *features,\n"
             "    tg_fixups *fixups) {\n"
             "    return tg_bits_decode(&$p_bits_tables_, &tree, &$p_tables_, inst, code, size, features, "
             "fixups);\n"
             "}\n");
}
