// Says where the operands of a bit-field instruction lie that can be patched.
#include <tblgen/internal/bits.h>

static void locate(const tg_bits_piece *pieces, unsigned count, bool big_endian, tg_fixup *fixup) {
    if (!count)
        return;
    unsigned lowest = TG_BITS_MAX_SIZE, highest = 0;
    for (unsigned i = 0; i < count; i++) {
        unsigned low = pieces[i].at / 8U, high = (pieces[i].at + pieces[i].width - 1U) / 8U;
        lowest = low < lowest ? low : lowest;
        highest = high > highest ? high : highest;
    }
    fixup->offset = (uint8_t)tg_bits_byte_place(big_endian ? highest : lowest, fixup->length, big_endian);
    fixup->size = (uint8_t)(highest - lowest + 1);
}

void tg_bits_list_fixups(const tg_bits_tables *tables, const tg_inst *inst, tg_fixups *fixups) {
    const tg_bits_format *format = &tables->encodings->formats[*tg_bits_row(tables->encodings, inst->opcode)];
    fixups->count = 0;
    for (uint8_t i = 0; i < format->num_operands; i++) {
        const tg_bits_slot *slot = &tables->slots[format->slots + i];
        bool pcrel = tables->rules[slot->rule].kind == TG_TYPE_PCREL;
        if (!pcrel && inst->operands[i].kind != TG_OPERAND_SYMBOL)
            continue;
        tg_fixup *fixup = &fixups->items[fixups->count++];
        *fixup = (tg_fixup){.opcode = inst->opcode, .operand = i, .pcrel = pcrel, .length = format->size};
        locate(&tables->pieces[slot->pieces], slot->num_pieces, tables->encodings->big_endian, fixup);
    }
}
