// Encodes and patches a bit-field instruction from the tables.
#include <tblgen/internal/bits.h>

static int find_format(const tg_bits_encodings *encodings, uint32_t opcode, const tg_bits_format **format) {
    uint32_t number = tg_bits_format_of(encodings, opcode);
    *format = &encodings->formats[number];
    if (number >= TG_BITS_FIRST_FORMAT)
        return 0;
    return tg_make_error(number == TG_BITS_PSEUDO ? TG_ERROR_PSEUDO : TG_ERROR_OPCODE, TG_NO_OPERAND);
}

static int put_operand(const tg_bits_tables *tables, const tg_bits_slot *slot, const tg_operand *operand, int index,
                       tg_bits_word *word) {
    uint64_t code = 0;
    TG_BITS_TRY(tg_bits_to_code(&tables->rules[slot->rule], tables->pairs, operand, index, &code));
    const tg_bits_piece *pieces = &tables->pieces[slot->pieces];
    for (unsigned i = 0; i < slot->num_pieces; i++)
        tg_bits_put(word, code, pieces[i].at, pieces[i].from, pieces[i].width);
    return 0;
}

int tg_bits_encode(const tg_bits_tables *tables, const tg_tables *core, const tg_inst *inst, uint8_t *out,
                   size_t capacity, const tg_features *features, tg_fixups *fixups) {
    const tg_bits_encodings *encodings = tables->encodings;
    const tg_bits_format *format;
    TG_BITS_TRY(find_format(encodings, inst->opcode, &format));
    TG_BITS_TRY(tg_bits_check_shape(inst, format->num_operands));

    tg_bits_word word = tg_bits_row_word(tg_bits_row(encodings, inst->opcode), format->size);
    for (int i = 0; i < format->num_operands; i++) {
        const tg_bits_slot *slot = &tables->slots[format->slots + (unsigned)i];
        // A symbol needs a field that can be patched.
        if (fixups && inst->operands[i].kind == TG_OPERAND_SYMBOL && slot->num_pieces &&
            tables->rules[slot->rule].kind != TG_TYPE_REG)
            continue;
        TG_BITS_TRY(put_operand(tables, slot, &inst->operands[i], i, &word));
        if (slot->tied_to != TG_ABSENT)
            TG_BITS_TRY(tg_bits_check_tie(inst->operands, i, slot->tied_to));
    }
    for (unsigned i = 0; i < format->num_distinct; i++)
        TG_BITS_TRY(tg_bits_check_distinct(&tables->distinct[format->distinct + i], tables->units, inst->operands));
    if (features)
        TG_BITS_TRY(tg_tables_check_features(core, inst, features, NULL));

    int length = tg_bits_store(word, format->size, encodings->big_endian, out, capacity);
    if (length > 0 && fixups)
        tg_bits_list_fixups(tables, inst, fixups);
    return length;
}

int tg_bits_patch(const tg_bits_tables *tables, uint8_t *code, size_t size, const tg_fixup *fixup, int64_t value) {
    const tg_bits_encodings *encodings = tables->encodings;
    const tg_bits_format *format;
    TG_BITS_TRY(find_format(encodings, fixup->opcode, &format));
    if (fixup->operand >= format->num_operands)
        return tg_make_error(TG_ERROR_OPERAND_COUNT, fixup->operand);
    if (size < format->size)
        return tg_make_error(TG_ERROR_TRUNCATED, TG_NO_OPERAND);
    tg_bits_word word = tg_bits_load(code, format->size, encodings->big_endian);
    if (!tg_bits_match(word, format->fixed, tg_bits_row_word(tg_bits_row(encodings, fixup->opcode), format->size)))
        return tg_make_error(TG_ERROR_INVALID, TG_NO_OPERAND);

    const tg_bits_slot *slot = &tables->slots[format->slots + fixup->operand];
    const tg_bits_piece *pieces = &tables->pieces[slot->pieces];
    for (unsigned i = 0; i < slot->num_pieces; i++)
        word.half[pieces[i].at / 64] &= ~(tg_bits_slice(UINT64_MAX, 0, pieces[i].width) << pieces[i].at % 64);
    tg_operand operand = tg_op_imm(value);
    TG_BITS_TRY(put_operand(tables, slot, &operand, fixup->operand, &word));
    return tg_bits_store(word, format->size, encodings->big_endian, code, size);
}
