// Writes the encoder of each format, and the generic and the typed entries that share them.
#include "emit/bits/names.h"

static void put_lists(Buffer *file, const Output *output) {
    const BitsTables *bits = output->tables->bits;
    put_code(file, output->model, "static const tg_bits_pair $p_bits_pairs_[] = {\n");
    for (uint32_t i = 0; i < bits->pair_count || !i; i++) {
        put_text(file, "    {");
        put_int64(file, bits->runtime.pairs[i].key);
        put_text(file, ", ");
        put_int64(file, bits->runtime.pairs[i].value);
        put_text(file, "},\n");
    }
    put_text(file, "};\n");
    const Atom *name = intern_format(&output->context->atoms, "%s_bits_units_", output->model->name->text);
    put_numbers(file, name->text, bits->runtime.units, sizeof(uint64_t), bits->unit_count);

    put_text(file, "\n// min, max, bias, sign, holes, align, pairs, count, kind, modulo, nonzero\n");
    for (uint32_t i = 0; i < bits->rules.count; i++) {
        put_text(file, "static const tg_bits_rule ");
        put_rule_name(file, output, i);
        put_text(file, " = ");
        put_rule(file, &bits->runtime.rules[i]);
        put_text(file, ";\n");
    }
}

static void put_operand_steps(Buffer *file, const Output *output, const tg_bits_slot *slot, unsigned index) {
    put_text(file, "    TG_BITS_TRY(tg_bits_to_code(&");
    put_rule_name(file, output, slot->rule);
    put_format(file, ", %s_bits_pairs_, &operands[%u], %u, &code));\n", output->model->name->text, index, index);
    const tg_bits_piece *pieces = &output->tables->bits->runtime.pieces[slot->pieces];
    for (unsigned i = 0; i < slot->num_pieces; i++)
        put_format(file, "    tg_bits_put(&word, code, %d, %d, %d);\n", pieces[i].at, pieces[i].from, pieces[i].width);
    if (slot->tied_to != TG_ABSENT)
        put_format(file, "    TG_BITS_TRY(tg_bits_check_tie(operands, %u, %d));\n", index, slot->tied_to);
}

static void put_format_encoder(Buffer *file, const Output *output, uint32_t number) {
    const BitsTables *bits = output->tables->bits;
    const tg_bits_format *format = &bits->encodings.formats[number];
    put_text(file, "\nTG_BITS_INLINE int ");
    put_format_name(file, output, "put", number);
    put_text(file, "(tg_bits_word word, const tg_operand *operands, uint8_t *out, size_t capacity) {\n");
    put_text(file, format->num_operands ? "    uint64_t code = 0;\n" : "    (void)operands;\n");
    for (unsigned i = 0; i < format->num_operands; i++)
        put_operand_steps(file, output, &bits->runtime.slots[format->slots + i], i);
    for (unsigned i = 0; i < format->num_distinct; i++) {
        put_format(file, "    const tg_bits_distinct distinct%u = ", i);
        put_distinct(file, &bits->runtime.distinct[format->distinct + i]);
        put_format(file, ";\n    TG_BITS_TRY(tg_bits_check_distinct(&distinct%u, %s_bits_units_, operands));\n", i,
                   output->model->name->text);
    }
    put_format(file, "    return tg_bits_store(word, %d, %s, out, capacity);\n}\n", format->size,
               output->model->big_endian ? "true" : "false");
}

void emit_bits_formats(Output *output) {
    const BitsTables *bits = output->tables->bits;
    Buffer *file = start_header(output, "bits");
    put_text(file,
             "#include <tblgen/internal/bits.h>\n\n"
             "// All of this file is internal. Instructions that differ only in their fixed bits share a format.\n"
             "enum {\n");
    put_code(file, output->model, "    $p_no_format_ = TG_BITS_FIRST_FORMAT - 1,\n");
    for (uint32_t i = TG_BITS_FIRST_FORMAT; i < bits->formats.count; i++) {
        put_text(file, "    ");
        put_format_name(file, output, "format", i);
        put_text(file, ",\n");
    }
    put_text(file, "};\n\n");
    put_lists(file, output);
    for (uint32_t i = TG_BITS_FIRST_FORMAT; i < bits->formats.count; i++)
        put_format_encoder(file, output, i);
    put_text(file, "\n#endif\n");
}

void emit_bits_encode(Output *output) {
    const BitsTables *bits = output->tables->bits;
    Buffer *file = start_bits_source(output, "encode");
    put_encodings(file, output);
    put_code(file, output->model,
             "extern const tg_bits_tables $p_bits_tables_;\n\n"
             "// The runtime says what is wrong, so that no format has code of its own for that.\n"
             "TG_BITS_APART int explain(const tg_inst *inst, uint8_t *out, size_t capacity) {\n"
             "    return tg_bits_encode(&$p_bits_tables_, NULL, inst, out, capacity, NULL, NULL);\n"
             "}\n\n"
             "#define TRY(put, num_operands, size) \\\n"
             "    if (!tg_bits_check_shape(inst, num_operands) && put(tg_bits_row_word( \\\n"
             "            tg_bits_row(&encodings, inst->opcode), size), inst->operands, out, capacity) > 0) \\\n"
             "        return size; \\\n"
             "    break\n\n"
             "int $p_encode(const tg_inst *inst, uint8_t *out, size_t capacity) {\n"
             "    switch (tg_bits_format_of(&encodings, inst->opcode)) {\n");
    for (uint32_t i = TG_BITS_FIRST_FORMAT; i < bits->formats.count; i++) {
        put_text(file, "    case ");
        put_format_name(file, output, "format", i);
        put_text(file, ": TRY(");
        put_format_name(file, output, "put", i);
        put_format(file, ", %d, %d);\n", bits->encodings.formats[i].num_operands, bits->encodings.formats[i].size);
    }
    put_text(file, "    default: break;\n"
                   "    }\n"
                   "    return explain(inst, out, capacity);\n"
                   "}\n");
}

void emit_bits_typed_start(Output *output, Buffer *header) {
    put_code(header, output->model, "#include \"$p_bits.h\"\n\n");
}

static void put_typed_operand(Buffer *header, const Model *model, const Instruction *instruction, unsigned index) {
    const Operand *operand = &instruction->operands[index];
    if (operand->tied_to != TG_NO_OPERAND)
        operand = &instruction->operands[operand->tied_to];
    put_text(header, operand->type->kind == TG_TYPE_REG ? "tg_op_reg(" : "tg_op_imm(");
    if (is_typed_parameter(operand))
        put_typed_parameter(header, operand);
    else
        put_register(header, model, fixed_register(operand->type));
    put_char(header, ')');
}

void emit_bits_typed_body(Output *output, Buffer *header, const Instruction *instruction) {
    for (unsigned i = 0; i < instruction->operand_count; i++) {
        put_text(header, i ? ", " : "    const tg_operand operands[] = {");
        put_typed_operand(header, output->model, instruction, i);
    }
    put_text(header, instruction->operand_count ? "};\n    return " : "    return ");
    put_format_name(header, output, "put", tg_bits_format_of(&output->tables->bits->encodings, instruction->opcode));
    put_char(header, '(');
    put_word(header, instruction->bits->bits);
    put_format(header, ", %s, out, capacity);\n", instruction->operand_count ? "operands" : "NULL");
}
