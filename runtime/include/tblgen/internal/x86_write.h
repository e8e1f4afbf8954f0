// Writes the bytes of an x86 instruction whose operands have been checked. Internal.
#ifndef TBLGEN_INTERNAL_X86_WRITE_H
#define TBLGEN_INTERNAL_X86_WRITE_H

#include <tblgen/x86_mem.h>

#ifdef __cplusplus
extern "C" {
#endif

// The bytes of a form that its operands do not change.
typedef struct tg_x86_form {
    // Legacy: the mandatory or operand-size prefix, REX, and the last escape byte; each 0 for none.
    // VEX and EVEX: the bytes after the first, as they are when every register is number 0.
    uint8_t head[3];
    uint8_t opcode;
    uint8_t modrm;          // in a form without one, the opcode again
    uint8_t immediate_size; // of all the immediates together
    uint8_t mode;
    uint8_t rare; // what only tg_x86_write can do
} tg_x86_form;

enum {
    TG_X86_MODE_SHIFT = 7, // a field: log2 of the scale of an 8-bit displacement
    TG_X86_MODE_MODRM = 8,
    TG_X86_MODE_MEMORY = 0x10,
    TG_X86_MODE_VEX = 0x20,
    TG_X86_MODE_EVEX = 0x40,
    TG_X86_MODE_VECTOR_RM = 0x80 // EVEX keeps bit 4 of a vector in rm where it keeps bit 3 of an index
};

enum {
    TG_X86_RARE_66 = 1, // an operand-size prefix before a mandatory one
    TG_X86_RARE_ADDR32 = 2,
    TG_X86_RARE_REX2 = 4,
    TG_X86_RARE_SIB = 8,
    TG_X86_RARE_LONG = 0x10, // it can pass the length limit without any optional prefix
    // Only hints set these.
    TG_X86_RARE_DISP8 = 0x20, // a displacement of 0 is written too
    TG_X86_RARE_VEX3 = 0x40
};

// The numbers that operands put into fields. TG_X86_FIELD_RM also serves the opcode's low bits, and notes a vector
// index.
enum {
    TG_X86_FIELD_RM,
    TG_X86_FIELD_REG,
    TG_X86_FIELD_VVVV,
    TG_X86_FIELD_AAA,
    TG_X86_FIELD_RC,
    TG_X86_FIELD_IS4,
    TG_X86_NO_FIELD,
    TG_X86_NUM_FIELDS
};

// What the operands of one instruction come to.
typedef struct tg_x86_parts {
    unsigned fields[TG_X86_NUM_FIELDS];
    unsigned prefixes;
    unsigned bare_rex;  // 0x40 if a byte register needs REX
    unsigned high_byte; // 1 more than the index of an operand that forbids REX, or 0
    bool unusual;       // a register that the inline writers do not take
    int error;
    tg_x86_mem mem;
    uint64_t immediate;
} tg_x86_parts;

TG_X86_INLINE tg_x86_parts tg_x86_no_parts(void) {
    tg_x86_parts parts = {{0}, 0, 0, 0, false, 0, {0, 0}, 0};
    return parts;
}

// A form as a number has its first member in the highest byte.
TG_X86_INLINE tg_x86_form tg_x86_unpack_form(uint64_t bits) {
    tg_x86_form form = {{(uint8_t)(bits >> 56), (uint8_t)(bits >> 48), (uint8_t)(bits >> 40)},
                        (uint8_t)(bits >> 32),
                        (uint8_t)(bits >> 24),
                        (uint8_t)(bits >> 16),
                        (uint8_t)(bits >> 8),
                        (uint8_t)bits};
    return form;
}

TG_X86_INLINE uint64_t tg_x86_pack_form(const tg_x86_form *form) {
    return (uint64_t)form->head[0] << 56 | (uint64_t)form->head[1] << 48 | (uint64_t)form->head[2] << 40 |
           (uint64_t)form->opcode << 32 | (uint64_t)form->modrm << 24 | (uint64_t)form->immediate_size << 16 |
           (uint64_t)form->mode << 8 | form->rare;
}

// Each of the `put` functions returns the place after what it wrote. They may write the byte at that place too, if
// more of the instruction must follow.
TG_X86_INLINE uint8_t *tg_x86_put32(uint8_t *at, uint32_t value) {
    at[0] = (uint8_t)value;
    at[1] = (uint8_t)(value >> 8);
    at[2] = (uint8_t)(value >> 16);
    at[3] = (uint8_t)(value >> 24);
    return at + 4;
}

TG_X86_INLINE uint8_t *tg_x86_put_immediate(uint8_t *at, uint64_t value, unsigned size) {
    if (size == 1) {
        *at = (uint8_t)value;
    } else if (size == 4) {
        tg_x86_put32(at, (uint32_t)value);
    } else if (size == 8) {
        tg_x86_put32(tg_x86_put32(at, (uint32_t)value), (uint32_t)(value >> 32));
    } else {
        for (unsigned i = 0; i < size; i++)
            at[i] = (uint8_t)(value >> 8 * i);
    }
    return at + size;
}

// What the writers are told beside a form's mode: that registers and addresses may be of any kind, and the bits of
// `rare` that a hint has set.
enum {
    TG_X86_MODE_ANY = 0x100,
    TG_X86_MODE_DISP8 = TG_X86_RARE_DISP8 * TG_X86_MODE_ANY,
    TG_X86_MODE_VEX3 = TG_X86_RARE_VEX3 * TG_X86_MODE_ANY
};

// Gives 128 more than the 8-bit displacement that stands for this one, or a number above 255. The rotation brings the
// bits that the scale would lose to the top.
TG_X86_INLINE uint32_t tg_x86_scaled_displacement(uint32_t displacement, unsigned shift) {
    uint32_t biased = displacement + (UINT32_C(128) << shift);
    return biased >> shift | biased << (-shift & 31);
}

// With mod 00, base 5 would mean none at all.
TG_X86_INLINE bool tg_x86_base_needs_displacement(tg_x86_mem mem) {
    return (mem.bits_ >> TG_X86_MEM_SIB_SHIFT & 7) == 5;
}

// Writes ModRM, SIB and the displacement. `modrm` has the reg field.
TG_X86_INLINE uint8_t *tg_x86_put_address(uint8_t *at, unsigned modrm, tg_x86_mem mem, unsigned mode, unsigned shift) {
    uint8_t *next = at + 1;
    uint32_t displacement = (uint32_t)mem.displacement_;
    modrm += mem.bits_;
    if ((uint8_t)(mode & TG_X86_MODE_ANY ? mem.bits_ & 7 : mem.bits_) == 4)
        *next++ = (uint8_t)(mem.bits_ >> TG_X86_MEM_SIB_SHIFT);
    uint32_t scaled = tg_x86_scaled_displacement(displacement, shift);
    bool is_long = (mode & TG_X86_MODE_ANY) && (mem.bits_ & TG_X86_MEM_LONG);
    if (is_long || scaled > 255) {
        *at = (uint8_t)(is_long ? modrm : modrm + 0x80);
        return tg_x86_put32(next, displacement);
    }
    if (!displacement && !tg_x86_base_needs_displacement(mem) && !(mode & TG_X86_MODE_DISP8)) {
        *at = (uint8_t)modrm;
        return next;
    }
    *at = (uint8_t)(modrm + 0x40);
    *next = (uint8_t)(mode & TG_X86_MODE_EVEX ? scaled - 128 : displacement);
    return next + 1;
}

TG_X86_INLINE uint8_t tg_x86_segment_prefix(unsigned number) {
    return (uint8_t) "\x26\x2e\x36\x3e\x64\x65"[number];
}

// ModRM without mod and rm.
TG_X86_INLINE unsigned tg_x86_modrm(const tg_x86_form *form, const tg_x86_parts *parts) {
    return form->modrm + (parts->fields[TG_X86_FIELD_REG] & 7) * 8;
}

// Writes from the opcode to the displacement. `mode` is the form's, or what the caller knows of it as a constant.
TG_X86_INLINE uint8_t *tg_x86_put_body(uint8_t *at, const tg_x86_form *form, unsigned mode, const tg_x86_parts *parts) {
    unsigned rm = parts->fields[TG_X86_FIELD_RM] & 7;
    if (!(mode & TG_X86_MODE_MODRM)) {
        *at = (uint8_t)(form->opcode + rm);
        return at + 1;
    }
    unsigned modrm = tg_x86_modrm(form, parts);
    *at = form->opcode;
    if (mode & TG_X86_MODE_MEMORY)
        return tg_x86_put_address(at + 1, modrm, parts->mem, mode, mode & TG_X86_MODE_EVEX ? form->mode & 7U : 0);
    at[1] = (uint8_t)(modrm + rm);
    return at + 2;
}

// The bits R, X and B, placed as in REX2, for registers with numbers below `limit`.
TG_X86_INLINE unsigned tg_x86_extension(unsigned mode, const tg_x86_parts *parts, unsigned limit) {
    unsigned rm = mode & TG_X86_MODE_MEMORY ? parts->mem.bits_ >> TG_X86_MEM_HIGH_SHIFT
                                            : tg_x86_high_bits_(parts->fields[TG_X86_FIELD_RM], limit);
    return rm + tg_x86_high_bits_(parts->fields[TG_X86_FIELD_REG], limit) * 4;
}

// Writes REX, if it is needed, and the escape bytes.
TG_X86_INLINE uint8_t *tg_x86_put_rex(uint8_t *at, const tg_x86_form *form, unsigned mode, const tg_x86_parts *parts) {
    unsigned rex = tg_x86_extension(mode, parts, 16) | parts->bare_rex | form->head[1];
    unsigned escape = form->head[2];
    *at = (uint8_t)(rex | 0x40);
    at += rex != 0;
    *at = 0x0f;
    at += escape != 0;
    if (escape > 0x0f)
        *at++ = (uint8_t)escape;
    return at;
}

TG_X86_INLINE uint8_t *tg_x86_put_vex(uint8_t *at, const tg_x86_form *form, unsigned mode, const tg_x86_parts *parts) {
    unsigned first = form->head[0] ^ tg_x86_extension(mode, parts, 16) << 5;
    unsigned second = form->head[1] ^ parts->fields[TG_X86_FIELD_VVVV] << 3;
    // The short prefix implies map 1, and no X, B or W.
    if ((first & 0x7f) == 0x61 && !(form->head[1] & 0x80) && !(mode & TG_X86_MODE_VEX3)) {
        at[0] = 0xc5;
        at[1] = (uint8_t)((first & 0x80) | second);
        return at + 2;
    }
    at[0] = 0xc4;
    at[1] = (uint8_t)first;
    at[2] = (uint8_t)second;
    return at + 3;
}

TG_X86_INLINE uint8_t *tg_x86_put_evex(uint8_t *at, const tg_x86_form *form, unsigned mode, const tg_x86_parts *parts) {
    unsigned reg = parts->fields[TG_X86_FIELD_REG];
    unsigned rm = parts->fields[TG_X86_FIELD_RM];
    unsigned vvvv = parts->fields[TG_X86_FIELD_VVVV];
    // The bits to flip in each byte. R3 and R4 lie apart and in reverse order, which one multiplication achieves.
    unsigned first = (reg & 24) * 0x11 & 0x90;
    unsigned second = vvvv * 8 & 0x78;
    unsigned third = (vvvv >> 1 & 8) + parts->fields[TG_X86_FIELD_AAA] + (parts->fields[TG_X86_FIELD_RC] << 5);
    if (mode & TG_X86_MODE_MEMORY) {
        uint32_t bits = parts->mem.bits_;
        first |= bits >> TG_X86_MEM_HIGH_SHIFT << 5;
        if ((mode & TG_X86_MODE_ANY) && (bits & TG_X86_MEM_B4))
            first |= 8;
        if ((mode & TG_X86_MODE_ANY) && (bits & TG_X86_MEM_X4) && (bits & TG_X86_MEM_VECTOR))
            third |= 8;
        else if ((mode & TG_X86_MODE_ANY) && (bits & TG_X86_MEM_X4))
            second |= 4;
    } else {
        first |= mode & TG_X86_MODE_VECTOR_RM ? (rm & 24) * 4 : (rm & 8) * 4 | (rm & 16) >> 1;
    }
    at[0] = 0x62;
    at[1] = (uint8_t)(form->head[0] ^ first);
    at[2] = (uint8_t)(form->head[1] ^ second);
    at[3] = (uint8_t)(form->head[2] ^ third);
    return at + 4;
}

// Writes what stands before the opcode, if the instruction has nothing rare: see tg_x86_finish.
TG_X86_INLINE uint8_t *tg_x86_put_head(uint8_t *at, const tg_x86_form *form, unsigned mode, const tg_x86_parts *parts) {
    if (mode & TG_X86_MODE_EVEX)
        return tg_x86_put_evex(at, form, mode, parts);
    if (mode & TG_X86_MODE_VEX)
        return tg_x86_put_vex(at, form, mode, parts);
    unsigned prefix = form->head[0];
    *at = (uint8_t)prefix;
    return tg_x86_put_rex(at + (prefix != 0), form, mode, parts);
}

// The same up to the immediates.
TG_X86_INLINE uint8_t *tg_x86_put_usual(uint8_t *at, const tg_x86_form *form, unsigned mode,
                                        const tg_x86_parts *parts) {
    return tg_x86_put_body(tg_x86_put_head(at, form, mode, parts), form, mode, parts);
}

// Writes any instruction into any buffer. The arguments are packed so that they all travel in registers.
int tg_x86_write(uint8_t *out, size_t capacity, uint64_t packed_form, uint64_t packed_parts, tg_x86_mem mem,
                 uint64_t immediate);

TG_X86_INLINE uint64_t tg_x86_pack_parts(const tg_x86_parts *parts) {
    const unsigned *fields = parts->fields;
    uint32_t low = fields[TG_X86_FIELD_RM] | fields[TG_X86_FIELD_REG] << 8 | fields[TG_X86_FIELD_VVVV] << 16 |
                   fields[TG_X86_FIELD_AAA] << 24;
    uint32_t high = fields[TG_X86_FIELD_RC] | parts->prefixes << 8 | parts->bare_rex << 16 | parts->high_byte << 24;
    return (uint64_t)high << 32 | low;
}

TG_X86_INLINE uint64_t tg_x86_immediates(const tg_x86_parts *parts) {
    return parts->immediate | parts->fields[TG_X86_FIELD_IS4] << 4;
}

TG_X86_INLINE int tg_x86_write_parts(uint8_t *out, size_t capacity, uint64_t form, const tg_x86_parts *parts) {
    return tg_x86_write(out, capacity, form, tg_x86_pack_parts(parts), parts->mem, tg_x86_immediates(parts));
}

// The end of a typed emitter.
TG_X86_INLINE int tg_x86_finish(uint8_t *out, size_t capacity, uint64_t packed_form, const tg_x86_parts *parts) {
    tg_x86_form form = tg_x86_unpack_form(packed_form);
    if (TG_X86_RARELY(form.rare || parts->prefixes || parts->unusual || (parts->mem.bits_ & TG_X86_MEM_RARE) ||
                      capacity < TG_X86_MAX_LENGTH))
        return tg_x86_write_parts(out, capacity, packed_form, parts);
    uint8_t *at = tg_x86_put_usual(out, &form, form.mode, parts);
    size_t length = (size_t)(tg_x86_put_immediate(at, tg_x86_immediates(parts), form.immediate_size) - out);
    TG_X86_KNOWN(length <= TG_X86_MAX_LENGTH);
    return (int)length;
}

#ifdef __cplusplus
}
#endif

#endif
