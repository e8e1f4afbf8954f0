// Writes the encoder of each format, and the typed emitters that call them.
#include "emit/bits/names.h"
#include "emit/formula.h"

#include <inttypes.h>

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
    if (bits->value_count)
        put_code(file, output->model,
                 "#ifdef __cplusplus\nextern \"C\" {\n#endif\n"
                 "extern const int64_t $p_bits_values_[];\nextern const uint16_t $p_bits_codes_[];\n"
                 "#ifdef __cplusplus\n}\n#endif\n");
}

// A few values are spelled out, so that the compiler can fold a constant one.
static void put_search(Buffer *file, const Output *output, const tg_bits_computed *computed) {
    enum { FEW = 4 };
    const tg_bits_tables *tables = &output->tables->bits->runtime;
    const char *prefix = output->model->name->text;
    if (computed->count > FEW) {
        put_format(file,
                   "    return tg_bits_find_code(%s_bits_values_ + %" PRIu32 ", %s_bits_codes_ + %" PRIu32 ", %" PRIu32
                   ", index, code);\n",
                   prefix, computed->first, prefix, computed->codes, computed->count);
        return;
    }
    put_text(file, "    switch ((int64_t)*code) {\n");
    for (uint32_t i = 0; i < computed->count; i++) {
        put_text(file, "    case ");
        put_int64(file, tables->values[computed->first + i]);
        put_format(file, ": *code = %d; return 0;\n", tables->codes[computed->codes + i]);
    }
    put_text(file, "    default: return tg_make_error(TG_ERROR_RESERVED, index);\n    }\n");
}

// The compiler folds the runtime's step with the rule once, here, and not again in each format that has the rule.
static void put_rule_encoder(Buffer *file, const Output *output, uint32_t number) {
    const BitsTables *bits = output->tables->bits;
    const char *prefix = output->model->name->text;
    const tg_bits_computed *computed = &bits->runtime.computed[bits->runtime.rules[number].computed];
    put_text(file, "static const tg_bits_rule ");
    put_rule_name(file, output, "rule", number);
    put_text(file, " = ");
    put_rule(file, &bits->runtime.rules[number]);
    put_text(file, ";\nTG_FOLDED int ");
    put_rule_name(file, output, "code", number);
    put_text(file, "(int64_t *value, int index, uint64_t *code) {\n    TG_BITS_TRY(tg_bits_to_code(&");
    put_rule_name(file, output, "rule", number);
    put_format(file, ", %s_bits_pairs_, value, index, code));\n", prefix);
    if (computed->inverse) {
        put_text(file, "    *code = (uint64_t)");
        put_formula(file, bits->rules.items[number].type->computed->inverse, (const char *[]){"*value"});
        put_text(file, ";\n");
    }
    if (computed->count)
        put_search(file, output, computed);
    else
        put_text(file, "    return 0;\n");
    put_text(file, "}\n\n");
}

static void put_operand_steps(Buffer *file, const Output *output, const tg_bits_slot *slot, unsigned index) {
    put_text(file, "    TG_BITS_TRY(");
    put_rule_name(file, output, "code", slot->rule);
    put_format(file, "(&v%u, %u, &code));\n", index, index);
    const tg_bits_piece *pieces = &output->tables->bits->runtime.pieces[slot->pieces];
    for (unsigned i = 0; i < slot->num_pieces; i++)
        put_format(file, "    tg_bits_put(&word, code, %d, %d, %d);\n", pieces[i].at, pieces[i].from, pieces[i].width);
    if (slot->tied_to != TG_ABSENT)
        put_format(file, "    TG_BITS_TRY(tg_bits_check_tie(v%u, v%d, %u));\n", index, slot->tied_to, index);
}

// It takes each operand's value, a register's being its id.
static void put_format_encoder(Buffer *file, const Output *output, uint32_t number) {
    const BitsTables *bits = output->tables->bits;
    const tg_bits_format *format = &bits->encodings.formats[number];
    put_text(file, "TG_FOLDED int ");
    put_format_name(file, output, "put", number);
    put_text(file, "(tg_bits_word word, uint8_t *out, size_t capacity");
    for (unsigned i = 0; i < format->num_operands; i++)
        put_format(file, ", int64_t v%u", i);
    put_text(file, format->num_operands ? ") {\n    uint64_t code = 0;\n" : ") {\n");
    for (unsigned i = 0; i < format->num_operands; i++)
        put_operand_steps(file, output, &bits->runtime.slots[format->slots + i], i);
    for (unsigned i = 0; i < format->num_distinct; i++) {
        const tg_bits_distinct *distinct = &bits->runtime.distinct[format->distinct + i];
        put_format(file, "    const tg_bits_distinct distinct%u = ", i);
        put_distinct(file, distinct);
        put_format(file, ";\n    TG_BITS_TRY(tg_bits_check_distinct(&distinct%u, %s_bits_units_, v%d, v%d));\n", i,
                   output->model->name->text, distinct->operands[0], distinct->operands[1]);
    }
    if (format->rule) {
        put_text(file, "    if (!");
        put_operand_rule(file, bits->formats.items[number]);
        put_format(file, ")\n        return tg_rule_error(%#x);\n", format->ruled);
    }
    put_format(file, "    return tg_bits_store(word, %d, %d, out, capacity);\n}\n\n", format->size,
               bits->encodings.unit);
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
    put_text(file, "\n// A rule: min, max, bias, sign, holes, align, pairs, count, kind, modulo, nonzero, rounds, "
                   "pc_align, computed,\n// turn, turn_bits\n");
    for (uint32_t i = 0; i < bits->rules.count; i++)
        put_rule_encoder(file, output, i);
    for (uint32_t i = TG_BITS_FIRST_FORMAT; i < bits->formats.count; i++)
        put_format_encoder(file, output, i);
    put_text(file, "#endif\n");
}

static void put_typed_operand(Buffer *header, const Model *model, const Instruction *instruction, unsigned index) {
    const Operand *operand = &instruction->operands[index];
    if (operand->tied_to != TG_NO_OPERAND)
        operand = &instruction->operands[operand->tied_to];
    bool is_float = operand->type->print == PRINT_FLOAT;
    put_text(header, is_float ? ", tg_op_float(" : ", ");
    if (is_typed_parameter(operand))
        put_typed_parameter(header, operand);
    else
        put_register(header, model, fixed_register(operand->type));
    put_text(header, is_float ? ").value" : "");
}

static void put_typed_emitter(Output *output, Buffer *header, const Instruction *instruction) {
    start_emitter(output, instruction);
    put_code(header, output->model, "int $p_emit_");
    put_c_name(header, instruction->name);
    put_text(header, "(uint8_t *out, size_t capacity");
    for (const Operand *operand = instruction->operands; operand < instruction->operands + instruction->operand_count;
         operand++) {
        if (!is_typed_parameter(operand))
            continue;
        put_text(header, operand->type->kind == TG_TYPE_REG    ? ", tg_reg "
                         : operand->type->print == PRINT_FLOAT ? ", double "
                                                               : ", int64_t ");
        put_typed_parameter(header, operand);
    }
    start_emitter_body(output);
    put_text(header, "    return ");
    put_format_name(header, output, "put", tg_bits_format_of(&output->tables->bits->encodings, instruction->opcode));
    put_char(header, '(');
    put_word(header, instruction->bits->bits);
    put_text(header, ", out, capacity");
    for (unsigned i = 0; i < instruction->operand_count; i++)
        put_typed_operand(header, output->model, instruction, i);
    put_text(header, ");\n}\n\n");
}

void emit_bits_typed(Output *output, Buffer *header, const Instruction *const *instructions, size_t count) {
    put_code(header, output->model, "#include \"$p_bits.h\"\n\n");
    for (size_t i = 0; i < count; i++)
        put_typed_emitter(output, header, instructions[i]);
}
