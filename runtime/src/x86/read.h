// What both ways of decoding an x86 instruction use to find its form and to read its operands.
#ifndef TBLGEN_X86_READ_H
#define TBLGEN_X86_READ_H

#include "scan.h"

// For the straight path. Under its prefixes no displacement or immediate starts after byte 11, and it has 15.
#define NO_LIMIT SIZE_MAX

TG_X86_INLINE uint32_t load32(const uint8_t *bytes) {
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

TG_X86_INLINE int64_t load_value(const uint8_t *bytes, unsigned size, bool is_signed) {
    if (size == 1)
        return is_signed ? (int8_t)bytes[0] : bytes[0];
    if (size == 4)
        return is_signed ? (int64_t)(int32_t)load32(bytes) : (int64_t)load32(bytes);
    uint64_t value = is_signed && (bytes[size - 1] & 0x80) ? UINT64_MAX : 0;
    while (size)
        value = value << 8 | bytes[--size];
    return (int64_t)value;
}

// The same for a size up to 4, without a branch. It reads four bytes.
TG_X86_INLINE int64_t load_part(const uint8_t *bytes, unsigned size, bool is_signed) {
    int64_t range = INT64_C(1) << 8 * size;
    int64_t value = load32(bytes) & (range - 1);
    return value - (2 * value & range * is_signed);
}

TG_X86_INLINE void set_operand(tg_operand *operand, tg_operand_kind kind, unsigned scale, unsigned reg,
                               unsigned index) {
    operand->kind = (uint8_t)kind;
    operand->scale = (uint8_t)scale;
    operand->reg = (tg_reg)reg;
    operand->index = (tg_reg)index;
    operand->segment = TG_NO_REG;
}

TG_X86_INLINE tg_operand *operand_at(tg_inst *inst, size_t at) {
    return (tg_operand *)(void *)((char *)inst + at);
}

// Reads SIB and the displacement from `at`, as a 64-bit address. Returns the place after them, which may lie beyond the
// limit, and then the operand is not whole.
TG_X86_INLINE size_t read_address(tg_operand *operand, const uint8_t *code, size_t at, size_t limit, unsigned modrm,
                                  unsigned extension, unsigned shift) {
    const unsigned first = TG_X86_REG(TG_X86_GPR64, 0);
    unsigned low = modrm & 7;
    unsigned no_base = TG_X86_REG(TG_X86_IP64, 0);
    unsigned index = TG_NO_REG;
    unsigned scale = 1;
    if (low == 4) {
        if (TG_X86_RARELY(at == limit))
            return at + 1;
        unsigned sib = code[at++];
        unsigned number = (sib >> 3 & 7) | (extension & TG_X86_X3) << 2 | (extension & TG_X86_X4) >> 1;
        if (number != 4) {
            index = first + number;
            scale = 1U << (sib >> 6);
        }
        low = sib & 7;
        no_base = TG_NO_REG;
    }
    unsigned base = first + low + (extension & TG_X86_B3) * 8 + (extension & TG_X86_B4);
    // Mod 01 has one byte, and mod 10 four. So has mod 00 with base 5, which is then no base.
    unsigned mod = modrm >> 6;
    unsigned lacks_base = (mod == 0) & (low == 5);
    unsigned size = mod * mod + 4 * lacks_base;
    int64_t value = 0;
    if (limit == NO_LIMIT)
        value = load_part(code + at, size, true);
    else if (size && at + size <= limit)
        value = load_value(code + at, size, true);
    operand->value = size == 1 ? value * (INT64_C(1) << shift) : value;
    set_operand(operand, TG_OPERAND_MEM, scale, base + (no_base - base) * lacks_base, index);
    return at + size;
}

int tg_x86_decode_straight(tg_inst *inst, const uint8_t *code, size_t size, const tg_x86_decoder *decoder);

#endif
