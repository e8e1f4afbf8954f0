// Says where the operands of a bit-field instruction lie that can be patched.
#include <tblgen/internal/bits.h>

static void locate(const tg_bits_piece *pieces, unsigned count, unsigned unit, tg_fixup *fixup) {
    if (!count)
        return;
    unsigned lowest = TG_BITS_MAX_SIZE, highest = 0;
    for (const tg_bits_piece *piece = pieces; piece < pieces + count; piece++)
        for (unsigned byte = piece->at / 8U; 8 * byte < piece->at + piece->width; byte++) {
            unsigned place = tg_bits_byte_place(byte, fixup->length, unit);
            lowest = place < lowest ? place : lowest;
            highest = place > highest ? place : highest;
        }
    fixup->offset = (uint8_t)lowest;
    fixup->size = (uint8_t)(highest - lowest + 1);
}

void tg_bits_list_fixups(const tg_bits_tables *tables, const tg_inst *inst, tg_fixups *fixups) {
    const tg_bits_format *format = &tables->encodings->formats[*tg_bits_row(tables->encodings, inst->opcode)];
    fixups->count = 0;
    const tg_bits_slot *slot = &tables->slots[format->slots];
    for (unsigned i = 0; i < format->num_operands; i++, slot++) {
        const tg_bits_rule *rule = &tables->rules[slot->rule];
        bool pcrel = rule->kind == TG_TYPE_PCREL;
        if (!pcrel && inst->operands[i].kind != TG_OPERAND_SYMBOL)
            continue;
        tg_fixup *fixup = &fixups->items[fixups->count++];
        *fixup = (tg_fixup){.opcode = inst->opcode,
                            .operand = (uint8_t)i,
                            .pcrel = pcrel,
                            .length = format->size,
                            .rounds = rule->rounds,
                            .pc_align = rule->pc_align};
        locate(&tables->pieces[slot->pieces], slot->num_pieces, tables->encodings->unit, fixup);
    }
}
