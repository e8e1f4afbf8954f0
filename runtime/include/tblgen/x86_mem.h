// The memory operand of the typed x86 emitters, which is checked and half encoded when it is made.
#ifndef TBLGEN_X86_MEM_H
#define TBLGEN_X86_MEM_H

#include <tblgen/x86.h>

#ifdef __cplusplus
extern "C" {
#endif

// An optimising build must inline the primitives, for constants to fold them away. Other builds stay small.
#if defined(__GNUC__) && defined(__OPTIMIZE__)
#define TG_X86_INLINE static inline __attribute__((always_inline))
#define TG_X86_RARELY(condition) __builtin_expect(!!(condition), 0)
#else
#define TG_X86_INLINE static inline
#define TG_X86_RARELY(condition) (condition)
#endif

// The members are internal. An illegal address keeps its fault, which the emitter that is given it returns.
typedef struct tg_x86_mem {
    uint8_t modrm_; // rm, and the lowest mod that the base allows
    uint8_t sib_;   // or the tg_error of a faulty address
    uint8_t high_;  // bits 3 and 4 of the registers' numbers, placed as in REX2
    uint8_t rare_;  // 0 for a 64-bit base with an optional 64-bit index
    int32_t displacement_;
} tg_x86_mem;

enum { TG_X86_B3 = 1, TG_X86_X3 = 2, TG_X86_R3 = 4, TG_X86_B4 = 0x10, TG_X86_X4 = 0x20, TG_X86_R4 = 0x40 };

enum {
    TG_X86_MEM_SEGMENT = 7, // a field: 1 more than the segment's number
    TG_X86_MEM_ADDR32 = 8,
    TG_X86_MEM_VECTOR = 0x30, // a field: 1, 2 or 3 for an index of 128, 256 or 512 bits
    TG_X86_MEM_FAULTY = 0x40,
    TG_X86_MEM_LONG = 0x80 // the displacement takes 32 bits whatever its value, and mod is final
};

TG_X86_INLINE tg_x86_mem tg_x86_faulty_address_(tg_error fault) {
    tg_x86_mem mem = {0, (uint8_t)fault, 0, TG_X86_MEM_FAULTY, 0};
    return mem;
}

// Bit 3 of a register's number as bit 0, beside bit 4 where the number is known to be below `limit`.
TG_X86_INLINE unsigned tg_x86_high_bits_(unsigned number, unsigned limit) {
    return limit <= 16 ? number >> 3 : (number >> 3 & 1) | (number & 16);
}

// The scale as it stands in SIB, or an odd number.
TG_X86_INLINE unsigned tg_x86_scale_bits_(unsigned scale) {
    return scale > 8 ? 1 : (uint8_t) "\1\0\100\1\200\1\1\1\300"[scale];
}

// Makes the usual kind of address, of 64-bit registers with numbers below `limit`, or returns false.
TG_X86_INLINE bool tg_x86_usual_address_(tg_x86_mem *mem, tg_reg base, tg_reg index, unsigned scale,
                                         int64_t displacement, unsigned limit) {
    unsigned base_number = base - (unsigned)TG_X86_REG(TG_X86_GPR64, 0);
    if (TG_X86_RARELY(base_number >= limit || displacement < INT32_MIN || displacement > INT32_MAX))
        return false;
    unsigned low = base_number & 7;
    // With mod 00, base 5 means none at all. Rm 4 calls for SIB, in which index 4 means none.
    unsigned mod = low == 5 ? 0x40 : 0;
    unsigned high = tg_x86_high_bits_(base_number, limit);
    if (index == TG_NO_REG) {
        if (TG_X86_RARELY(scale > 1))
            return false;
        mem->modrm_ = (uint8_t)(mod | low);
        mem->sib_ = 0x24;
    } else {
        unsigned number = index - (unsigned)TG_X86_REG(TG_X86_GPR64, 0);
        unsigned scale_bits = tg_x86_scale_bits_(scale);
        if (TG_X86_RARELY(number >= limit || number == 4 || (scale_bits & 1)))
            return false;
        mem->modrm_ = (uint8_t)(mod | 4);
        mem->sib_ = (uint8_t)(scale_bits + (number & 7) * 8 + low);
        high += tg_x86_high_bits_(number, limit) * 2;
    }
    mem->high_ = (uint8_t)high;
    mem->rare_ = 0;
    mem->displacement_ = (int32_t)displacement;
    return true;
}

tg_x86_mem tg_x86_any_address_(tg_reg base, tg_reg index, unsigned scale, int64_t displacement);

// Makes [base + scale * index + displacement]. Either register may be TG_NO_REG; without an index the scale is 0 or 1.
// The base may be the instruction pointer, from which the displacement counts at the instruction's end, and the index
// may be a vector.
TG_X86_INLINE tg_x86_mem tg_x86_address(tg_reg base, tg_reg index, unsigned scale, int64_t displacement) {
    tg_x86_mem mem;
    if (tg_x86_usual_address_(&mem, base, index, scale, displacement, 16))
        return mem;
    return tg_x86_any_address_(base, index, scale, displacement);
}

// Gives the address this segment in place of its own. TG_NO_REG stands for the default.
TG_X86_INLINE tg_x86_mem tg_x86_in_segment(tg_x86_mem mem, tg_reg segment) {
    unsigned number = segment - (unsigned)TG_X86_REG(TG_X86_SEGMENT, 0);
    if (segment != TG_NO_REG && number > 5)
        return mem.rare_ & TG_X86_MEM_FAULTY ? mem : tg_x86_faulty_address_(TG_ERROR_SEGMENT);
    mem.rare_ = (uint8_t)((mem.rare_ & ~(unsigned)TG_X86_MEM_SEGMENT) | (segment == TG_NO_REG ? 0 : number + 1));
    return mem;
}

// Packs the memory operand of a tg_inst.
tg_x86_mem tg_x86_mem_of(const tg_operand *operand);

#ifdef __cplusplus
}
#endif

#endif
