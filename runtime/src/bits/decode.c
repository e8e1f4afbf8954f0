// Decodes a bit-field instruction from the tables.
#include <tblgen/internal/bits.h>

// Returns the instruction's size, or 0 if the bytes are not of this opcode.
static int decode_as(const tg_bits_tables *tables, uint32_t opcode, tg_inst *inst, const uint8_t *code, size_t size) {
    const uint32_t *row = tg_bits_row(tables->encodings, opcode);
    const tg_bits_format *format = &tables->encodings->formats[*row];
    if (size < format->size)
        return 0;
    tg_bits_word word = tg_bits_load(code, format->size, tables->encodings->unit);
    if (!tg_bits_match(word, format->fixed, tg_bits_row_word(row, format->size)))
        return 0;

    int64_t values[TG_MAX_OPERANDS];
    if (!tg_bits_read(tables, format, word, values))
        return 0;
    const tg_bits_slot *slot = &tables->slots[format->slots];
    const tg_bits_rule *rules = tables->rules;
    tg_operand *operand = inst->operands;
    for (const int64_t *value = values, *end = values + format->num_operands; value < end; value++)
        tg_bits_set_operand(operand++, rules[slot++->rule].kind == TG_TYPE_REG, *value);
    tg_bits_set_shape(inst, opcode, format->num_operands);
    return format->size;
}

int tg_bits_decode(const tg_bits_tables *tables, const tg_bits_tree *tree, const tg_tables *core, tg_inst *inst,
                   const uint8_t *code, size_t size, const tg_features *features, tg_fixups *fixups) {
    int lacking = 0;
    const uint32_t *edge = tg_bits_leaf(tree, code, size);
    do {
        tg_inst found; // until the features are known to allow it
        int length = decode_as(tables, tg_bits_opcode(edge), features ? &found : inst, code, size);
        if (!length)
            continue;
        if (features) {
            int error = tg_tables_check_features(core, &found, features, NULL);
            lacking = lacking ? lacking : error;
            if (error)
                continue;
            tg_bits_set_shape(inst, found.opcode, found.num_operands);
            for (unsigned i = 0; i < found.num_operands; i++)
                inst->operands[i] = found.operands[i];
        }
        if (fixups)
            tg_bits_list_fixups(tables, inst, fixups);
        return length;
    } while (*edge++ & TG_BITS_MORE);
    int refusal = tg_bits_refusal(tables->encodings, tree, code, size);
    return lacking && tg_error_code(refusal) != TG_ERROR_TRUNCATED ? lacking : refusal;
}
