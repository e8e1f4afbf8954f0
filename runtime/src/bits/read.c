// Reads the operands of a bit-field instruction out of its word.
#include <tblgen/internal/bits.h>

// Reads the value of operand `index`. Those before it are in `values`.
static bool get_operand(const tg_bits_tables *tables, const tg_bits_slot *slot, const tg_bits_word *word,
                        int64_t *values, unsigned index) {
    const tg_bits_piece *piece = &tables->pieces[slot->pieces], *end = piece + slot->num_pieces;
    const tg_bits_rule *rule = &tables->rules[slot->rule];
    uint64_t code = slot->tied_to == TG_ABSENT ? 0 : (uint64_t)values[slot->tied_to];
    for (; piece < end && !piece->echo; piece++)
        code |= TG_BITS_MOVE(word->half[piece->at / 64], piece->at % 64, piece->from, piece->width);
    uint64_t whole = code;
    if (TG_UNLIKELY(rule->computed)) {
        const tg_bits_computed *row = &tables->computed[rule->computed];
        int64_t stored = (int64_t)code;
        if (row->where && !tg_formula_run(tables->formulas + row->where, &stored))
            return false;
        whole = (uint64_t)tg_formula_run(tables->formulas + row->value, &stored);
    }
    if (!tg_bits_to_value(rule, tables->pairs, &whole, &values[index]))
        return false;
    for (; piece < end; piece++)
        if (!tg_bits_echoes(*word, rule->computed ? code : whole, piece->at, piece->from, piece->width))
            return false;
    return true;
}

bool tg_bits_read(const tg_bits_tables *tables, const tg_bits_format *format, tg_bits_word word, int64_t *values) {
    const tg_bits_slot *slot = &tables->slots[format->slots];
    for (unsigned i = 0; i < format->num_operands; i++)
        if (!get_operand(tables, slot++, &word, values, i))
            return false;
    for (unsigned i = 0; i < format->num_distinct; i++) {
        const tg_bits_distinct *distinct = &tables->distinct[format->distinct + i];
        if (tg_bits_overlap(distinct, tables->units, values[distinct->operands[0]], values[distinct->operands[1]]))
            return false;
    }
    return !format->rule || tg_formula_run(tables->formulas + format->rule, values);
}
