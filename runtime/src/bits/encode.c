// Encodes and patches a bit-field instruction from the tables.
#include <tblgen/internal/bits.h>

TG_FOLDED int find_format(const tg_bits_encodings *encodings, uint32_t opcode, const tg_bits_format **format) {
    uint32_t number = tg_bits_format_of(encodings, opcode);
    *format = &encodings->formats[number];
    if (number >= TG_BITS_FIRST_FORMAT)
        return 0;
    return tg_make_error(number == TG_BITS_PSEUDO ? TG_ERROR_PSEUDO : TG_ERROR_OPCODE, TG_NO_OPERAND);
}

// An instruction's word, and the values of the operands that it has so far.
typedef struct Written {
    tg_bits_word word;
    int64_t values[TG_MAX_OPERANDS];
} Written;

static int put_operand(const tg_bits_tables *tables, const tg_bits_slot *slot, const tg_operand *operand, int index,
                       Written *written) {
    int64_t *value = &written->values[index];
    const tg_bits_rule *rule = &tables->rules[slot->rule];
    uint64_t code = 0;
    TG_BITS_TRY(tg_bits_take(operand, rule->kind == TG_TYPE_REG, index, value));
    TG_BITS_TRY(tg_bits_to_code(rule, tables->pairs, value, index, &code));
    if (TG_UNLIKELY(rule->computed)) {
        const tg_bits_computed *row = &tables->computed[rule->computed];
        if (row->inverse)
            code = (uint64_t)tg_formula_run(tables->formulas + row->inverse, value);
        else if (row->count)
            TG_BITS_TRY(
                tg_bits_find_code(tables->values + row->first, tables->codes + row->codes, row->count, index, &code));
    }
    for (const tg_bits_piece *piece = &tables->pieces[slot->pieces], *end = piece + slot->num_pieces; piece < end;
         piece++)
        tg_bits_put(&written->word, code, piece->at, piece->from, piece->width);
    return 0;
}

int tg_bits_encode(const tg_bits_tables *tables, const tg_tables *core, const tg_inst *inst, uint8_t *out,
                   size_t capacity, const tg_features *features, tg_fixups *fixups) {
    const tg_bits_encodings *encodings = tables->encodings;
    const tg_bits_format *format;
    TG_BITS_TRY(find_format(encodings, inst->opcode, &format));
    TG_BITS_TRY(tg_bits_check_shape(inst, format->num_operands));

    Written written;
    written.word = tg_bits_row_word(tg_bits_row(encodings, inst->opcode), format->size);
    const int64_t *values = written.values;
    const tg_bits_slot *slot = &tables->slots[format->slots];
    for (int i = 0; i < format->num_operands; i++, slot++) {
        // A symbol needs a field that can be patched, and no rule can judge it.
        if (fixups && inst->operands[i].kind == TG_OPERAND_SYMBOL && slot->num_pieces &&
            tables->rules[slot->rule].kind != TG_TYPE_REG && !(format->ruled >> i & 1))
            continue;
        TG_BITS_TRY(put_operand(tables, slot, &inst->operands[i], i, &written));
        if (slot->tied_to != TG_ABSENT)
            TG_BITS_TRY(tg_bits_check_tie(values[i], values[slot->tied_to], i));
    }
    for (unsigned i = 0; i < format->num_distinct; i++) {
        const tg_bits_distinct *distinct = &tables->distinct[format->distinct + i];
        TG_BITS_TRY(tg_bits_check_distinct(distinct, tables->units, values[distinct->operands[0]],
                                           values[distinct->operands[1]]));
    }
    if (format->rule && !tg_formula_run(tables->formulas + format->rule, values))
        return tg_rule_error(format->ruled);
    if (features)
        TG_BITS_TRY(tg_tables_check_features(core, inst, features, NULL));

    int length = tg_bits_store(written.word, format->size, encodings->unit, out, capacity);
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
    Written written;
    written.word = tg_bits_load(code, format->size, encodings->unit);
    if (!tg_bits_match(written.word, format->fixed,
                       tg_bits_row_word(tg_bits_row(encodings, fixup->opcode), format->size)))
        return tg_make_error(TG_ERROR_INVALID, TG_NO_OPERAND);

    const tg_bits_slot *slot = &tables->slots[format->slots + fixup->operand];
    for (const tg_bits_piece *piece = &tables->pieces[slot->pieces], *end = piece + slot->num_pieces; piece < end;
         piece++)
        written.word.half[piece->at / 64] &= ~TG_BITS_MOVE(UINT64_MAX, 0, piece->at % 64, piece->width);
    tg_operand operand;
    tg_bits_set_operand(&operand, false, value);
    TG_BITS_TRY(put_operand(tables, slot, &operand, fixup->operand, &written));
    if (format->ruled >> fixup->operand & 1 && !tg_bits_read(tables, format, written.word, written.values))
        return tg_make_error(TG_ERROR_RULE, fixup->operand);
    return tg_bits_store(written.word, format->size, encodings->unit, code, size);
}
