// The layout of a packed x86 address, and the quick way to make one. Internal.
#ifndef TBLGEN_INTERNAL_X86_ADDRESS_H
#define TBLGEN_INTERNAL_X86_ADDRESS_H

#include <tblgen/internal/value.h>
#include <tblgen/x86.h>

#ifdef __cplusplus
extern "C" {
#endif

#define TG_X86_INLINE TG_FOLDED

#if defined(__GNUC__) && defined(__OPTIMIZE__)
#define TG_X86_RARELY(condition) __builtin_expect(!!(condition), 0)
#define TG_X86_KNOWN(condition) ((condition) ? (void)0 : __builtin_unreachable())
#else
#define TG_X86_RARELY(condition) (condition)
#define TG_X86_KNOWN(condition) ((void)0)
#endif

typedef struct tg_x86_mem {
    uint32_t bits_;
    int32_t displacement_;
} tg_x86_mem;

// Bits 3 and 4 of the registers' numbers, as REX2 places them.
enum { TG_X86_B3 = 1, TG_X86_X3 = 2, TG_X86_R3 = 4, TG_X86_B4 = 0x10, TG_X86_X4 = 0x20, TG_X86_R4 = 0x40 };

// The lowest byte of bits_ is ModRM's rm, the next is SIB, whether it is needed or not, and the highest has B and X.
enum {
    TG_X86_MEM_SIB_SHIFT = 8, // a faulty address has its tg_error here
    TG_X86_MEM_SEGMENT_SHIFT = 16,
    TG_X86_MEM_SEGMENT = 7 << 16, // 1 more than the segment's number
    TG_X86_MEM_ADDR32 = 1 << 19,
    TG_X86_MEM_VECTOR_SHIFT = 20,
    TG_X86_MEM_VECTOR = 3 << 20, // 1, 2 or 3 for an index of 128, 256 or 512 bits
    TG_X86_MEM_FAULTY = 1 << 22,
    TG_X86_MEM_LONG = 1 << 23, // the displacement takes 32 bits whatever its value, and the lowest byte has mod too
    TG_X86_MEM_HIGH_SHIFT = 24,
    TG_X86_MEM_B4 = TG_X86_B4 << 24,
    TG_X86_MEM_X4 = TG_X86_X4 << 24,
    TG_X86_MEM_RARE = 0xff << 16 | TG_X86_MEM_B4 | TG_X86_MEM_X4
};

TG_X86_INLINE tg_x86_mem tg_x86_faulty_address_(tg_error fault) {
    tg_x86_mem mem = {TG_X86_MEM_FAULTY | (uint32_t)fault << TG_X86_MEM_SIB_SHIFT, 0};
    return mem;
}

TG_X86_INLINE tg_error tg_x86_mem_fault(tg_x86_mem mem) {
    return mem.bits_ & TG_X86_MEM_FAULTY ? (tg_error)(mem.bits_ >> TG_X86_MEM_SIB_SHIFT & 0xff) : TG_OK;
}

// Bit 3 of a register's number as bit 0, beside bit 4 where the number is known to be below `limit`.
TG_X86_INLINE unsigned tg_x86_high_bits_(unsigned number, unsigned limit) {
    return limit <= 16 ? number >> 3 : (number >> 3 & 1) | (number & 16);
}

// The scale as it stands in SIB, or an odd number. The string is a table by scale, which all callers can share: 1, 2, 4
// and 8 give 0x00, 0x40, 0x80 and 0xc0.
TG_X86_INLINE unsigned tg_x86_scale_bits_(unsigned scale) {
    return scale > 8 ? 1 : (uint8_t) "\1\0\100\1\200\1\1\1\300"[scale];
}

// A register's number, below 16, goes to several places in bits_. A product adds a shifted copy of it for each bit of
// the factor, in one instruction; the copies do not meet, and the mask keeps the wanted bits of each.
enum {
    TG_X86_TO_RM = 1,
    TG_X86_TO_SIB_BASE = 1 << TG_X86_MEM_SIB_SHIFT,
    TG_X86_TO_SIB_INDEX = 8 << TG_X86_MEM_SIB_SHIFT,
    TG_X86_TO_B3 = TG_X86_B3 << TG_X86_MEM_HIGH_SHIFT,
    TG_X86_TO_X3 = TG_X86_X3 << TG_X86_MEM_HIGH_SHIFT
};

// Puts the low three bits of a number at each bit of `low_places`, and its bit 3 at the bit `high_place`.
TG_X86_INLINE uint32_t tg_x86_spread_(uint32_t number, uint32_t low_places, uint32_t high_place) {
    return number * (low_places + high_place / 8) & (low_places * 7 + high_place);
}

// Makes the usual kind of address, of 64-bit registers with numbers below 16, or returns false. Rm 4 calls for SIB, in
// which index 4 means none.
TG_X86_INLINE bool tg_x86_usual_address_(tg_x86_mem *mem, unsigned base, unsigned index, unsigned scale,
                                         int64_t displacement) {
    uint32_t base_number = base - (uint32_t)TG_X86_REG(TG_X86_GPR64, 0);
    if (TG_X86_RARELY(base_number > 15 || displacement != (int32_t)displacement))
        return false;
    mem->displacement_ = (int32_t)displacement;
    if (index == TG_NO_REG) {
        mem->bits_ =
            tg_x86_spread_(base_number, TG_X86_TO_RM | TG_X86_TO_SIB_BASE, TG_X86_TO_B3) | 4 * TG_X86_TO_SIB_INDEX;
        return !TG_X86_RARELY(scale > 1);
    }
    uint32_t number = index - (uint32_t)TG_X86_REG(TG_X86_GPR64, 0);
    uint32_t scale_bits = tg_x86_scale_bits_(scale);
    if (TG_X86_RARELY(number > 15 || number == 4 || (scale_bits & 1)))
        return false;
    mem->bits_ = tg_x86_spread_(base_number, TG_X86_TO_SIB_BASE, TG_X86_TO_B3) +
                 tg_x86_spread_(number, TG_X86_TO_SIB_INDEX, TG_X86_TO_X3) + (scale_bits << TG_X86_MEM_SIB_SHIFT) +
                 4 * TG_X86_TO_RM;
    return true;
}

// The segment register of TG_PREFIX_CS, or of a choice of prefix after it.
TG_X86_INLINE tg_reg tg_x86_segment_of_choice(unsigned choice) {
    return TG_X86_REG(TG_X86_SEGMENT, choice == TG_PREFIX_CS ? 1 : 3 + (choice - TG_PREFIX_DS) / TG_PREFIX_REX);
}

tg_x86_mem tg_x86_any_address_(tg_reg base, tg_reg index, unsigned scale, int64_t displacement);

#ifdef __cplusplus
}
#endif

#endif
