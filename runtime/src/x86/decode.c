// The x86 decoder's straight path, for what the plain path leaves of the usual instructions: those with at most one
// legacy prefix, which belongs to the opcode, and a form that has a path. Both need 15 bytes of input or more. It only
// accepts: whatever it doubts goes to the rules.
#include "read.h"

TG_X86_INLINE bool set_register(tg_inst *inst, const tg_x86_shape *shape, unsigned field, unsigned number) {
    tg_operand *operand = operand_at(inst, shape->at[field]);
    operand->kind = TG_OPERAND_REG;
    operand->reg = (tg_reg)(tg_x86_first_of(shape, field) + number);
    return number < shape->count[field];
}

TG_X86_INLINE bool is_high_byte(const tg_x86_shape *shape, unsigned field, unsigned number) {
    return (shape->places[field] & TG_X86_PLACES_BYTE) && (number & 4);
}

// Sets the registers in vvvv and the mask, or a legacy form's fixed one, and rules out high bytes and what
// else only the rules can read.
TG_X86_INLINE bool read_extras(tg_inst *inst, const Scan *scan, const tg_x86_shape *shape, unsigned low_bits,
                               bool legacy) {
    if ((shape->extras & TG_X86_HAS_VVVV) &&
        !set_register(inst, shape, TG_X86_FIELD_VVVV, legacy ? 0 : scan->fields[TG_X86_FIELD_VVVV]))
        return false;
    if (!legacy)
        return !(shape->extras & TG_X86_HAS_AAA) ||
               set_register(inst, shape, TG_X86_FIELD_AAA, scan->fields[TG_X86_FIELD_AAA] - 1U);
    if (TG_X86_RARELY(shape->extras & (TG_X86_TAKES_REPEAT | TG_X86_TAKES_ANY_MOD)) &&
        ((scan->key & TG_X86_KEY_PP) || ((shape->extras & TG_X86_TAKES_ANY_MOD) && low_bits < 0xc0)))
        return false;
    return scan->extension ||
           !(is_high_byte(shape, TG_X86_FIELD_RM, low_bits) || is_high_byte(shape, TG_X86_FIELD_REG, low_bits >> 3));
}

TG_X86_INLINE bool read_immediate(tg_inst *inst, const tg_x86_shape *shape, const uint8_t *bytes, unsigned size,
                                  size_t length) {
    tg_operand *operand = operand_at(inst, shape->immediate_at);
    int64_t value = TG_X86_RARELY(size > 4) ? load_value(bytes, size, shape->extras & TG_X86_TAKES_SIGNED)
                                            : load_part(bytes, size, shape->extras & TG_X86_TAKES_SIGNED);
    operand->kind = TG_OPERAND_IMM;
    operand->value = value + (int64_t)(length & -(size_t)(shape->length != 0));
    return (uint64_t)operand->value + shape->immediate_bias <= shape->immediate_span;
}

// Returns the length, or 0.
TG_X86_INLINE size_t read_usual(tg_inst *inst, const Scan *scan, const tg_x86_decoder *decoder, bool legacy) {
    size_t length = scan->at;
    unsigned low_bits = scan->code[length];
    uint32_t key = scan->key | modrm_key(low_bits);
    const tg_x86_entry *leaf = tg_x86_find_leaf(decoder->trie, scan->root, key);
    const tg_x86_candidate *form = &decoder->candidates[leaf->target];
    const tg_x86_shape *shape = &decoder->shapes[form->shape];
    if (TG_X86_RARELY(!leaf->kind || (key & form->care) != form->value || shape->path <= TG_X86_PATH_RULES))
        return 0;
    inst->opcode = form->opcode;
    inst->num_operands = (uint8_t)shape->num_operands;
    inst->prefixes = 0;

    unsigned extension = legacy ? scan->extension & 7 : scan->extension;
    bool has_memory = false;
    if (form->mode & TG_X86_MODE_MODRM) {
        length++;
        unsigned reg = (low_bits >> 3 & 7) + (extension & TG_X86_R3) * 2 + (extension & TG_X86_R4) / 4;
        if (shape->at[TG_X86_FIELD_REG] && TG_X86_RARELY(!set_register(inst, shape, TG_X86_FIELD_REG, reg)))
            return 0;
        has_memory = low_bits < 0xc0;
    } else {
        low_bits = scan->code[length - 1];
    }
    if (has_memory) {
        length = read_address(operand_at(inst, shape->at[TG_X86_FIELD_RM]), scan->code, length, NO_LIMIT, low_bits,
                              extension, legacy ? 0 : form->mode & TG_X86_MODE_SHIFT);
    } else if (shape->at[TG_X86_FIELD_RM]) {
        tg_x86_family family = tg_x86_family_of(tg_x86_first_of(shape, TG_X86_FIELD_RM));
        bool vector = !legacy && scan->root >= TG_X86_EVEX_MAPS * 256 && family >= TG_X86_XMM && family <= TG_X86_ZMM;
        unsigned rm = vector ? scan->fields[TG_X86_FIELD_VECTOR_RM]
                             : (low_bits & 7) + (extension & TG_X86_B3) * 8 + (extension & TG_X86_B4);
        if (TG_X86_RARELY(!set_register(inst, shape, TG_X86_FIELD_RM, rm)))
            return 0;
    }
    if (TG_X86_RARELY(shape->extras > TG_X86_TAKES_SIGNED) && !read_extras(inst, scan, shape, low_bits, legacy))
        return 0;
    if (shape->tied_at) {
        operand_at(inst, shape->tied_at)->kind = TG_OPERAND_REG;
        operand_at(inst, shape->tied_at)->reg = operand_at(inst, shape->tied_to_at)->reg;
    }
    unsigned size = form->mode >> 4;
    if (!size)
        return length;
    return read_immediate(inst, shape, scan->code + length, size, length + size) ? length + size : 0;
}

__attribute__((noinline)) static int by_rules(tg_inst *inst, const uint8_t *code, size_t size,
                                              const tg_x86_decoder *decoder) {
    return tg_x86_decode_by_rules(inst, code, size, decoder, NULL, NULL, NULL);
}

__attribute__((noinline)) static int decode_vector(tg_inst *inst, const uint8_t *code, unsigned kind,
                                                   const tg_x86_decoder *decoder) {
    uint8_t fields[TG_X86_NUM_SOURCES] = {0};
    Scan scan = {.code = code, .at = 1, .limit = NO_LIMIT, .fields = fields};
    size_t length = 0;
    if (!scan_long_prefix(&scan, kind)) {
        scan.root = scan.root * 256 + code[scan.at++];
        length = read_usual(inst, &scan, decoder, false);
    }
    return length ? (int)length : by_rules(inst, code, TG_X86_MAX_LENGTH, decoder);
}

// `key` has what a prefix gives, and `at` is the place after it.
__attribute__((noinline)) static int decode_legacy(tg_inst *inst, const uint8_t *code, size_t at,
                                                   const tg_x86_decoder *decoder, uint32_t key) {
    Scan scan = {.code = code, .at = at + 1, .key = key};
    unsigned byte = code[at];
    if (byte >> 4 == 4) {
        scan_rex(&scan, byte);
        byte = code[scan.at++];
    }
    // No prefix has a form under its root, so any that stands here ends in the rules.
    if (byte == 0x0f) {
        byte = code[scan.at++] + 256U;
        if (TG_X86_RARELY(byte == 0x138 || byte == 0x13a))
            byte = (byte == 0x138 ? 2 : 3) * 256U + code[scan.at++];
    }
    scan.root = byte;
    size_t length = read_usual(inst, &scan, decoder, true);
    return length ? (int)length : by_rules(inst, code, TG_X86_MAX_LENGTH, decoder);
}

int tg_x86_decode_straight(tg_inst *inst, const uint8_t *code, size_t size, const tg_x86_decoder *decoder) {
    if (TG_X86_RARELY(size < TG_X86_MAX_LENGTH))
        return by_rules(inst, code, size, decoder);
    unsigned kind = byte_kinds[code[0]];
    if (kind >= BYTE_VEX2 && kind < BYTE_REX2)
        return decode_vector(inst, code, kind, decoder);
    if (kind == BYTE_66 || kind == BYTE_REP || kind == BYTE_REPNE)
        return decode_legacy(inst, code, 1, decoder, prefix_effects[kind - BYTE_66].key_set);
    return decode_legacy(inst, code, 0, decoder, 0);
}

int tg_x86_decode_with(tg_inst *inst, const uint8_t *code, size_t size, const tg_x86_decoder *decoder,
                       const tg_tables *tables, const tg_features *features, tg_fixups *fixups) {
    // Only the rules know where fields lie, and which other form the bytes are when a feature is off.
    if (!fixups) {
        int length = tg_x86_decode(inst, code, size, decoder);
        if (length < 0 || !features || !tg_tables_check_features(tables, inst, features, NULL))
            return length;
    }
    return tg_x86_decode_by_rules(inst, code, size, decoder, tables, features, fixups);
}
