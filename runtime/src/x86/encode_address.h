// Checks and writes an address for the straight paths of the x86 encoder. The base and the size of the displacement
// cannot be foreseen, so they pick a row of a table, where tg_x86_put_address would branch.
#ifndef TBLGEN_X86_ENCODE_ADDRESS_H
#define TBLGEN_X86_ENCODE_ADDRESS_H

#include <tblgen/internal/x86_tables.h>

// What an address without an index comes to.
typedef struct Layout {
    _Alignas(8) tg_reg base;
    uint8_t high; // B, as in REX
    uint8_t modrm, sib;
    uint8_t start, size; // of the displacement, which is counted from the opcode
} Layout;

enum { NUM_BASES = 16, AFTER_MODRM = 2, AFTER_SIB = 3 };

// clang-format off
// Rm 4 calls for SIB, in which index 4 means none. With mod 00, base 5 would mean none at all.
#define LAYOUT(number, mod) \
    {TG_X86_REG(TG_X86_GPR64, number), (number) / 8, (mod) << 6 | (number) % 8, 4 << 3 | (number) % 8, \
     (number) % 8 == 4 ? AFTER_SIB : AFTER_MODRM, (mod) * (mod)}
#define BASED(number) LAYOUT(number, 2), LAYOUT(number, 1), LAYOUT(number, (number) % 8 == 5)
#define RELATIVE {TG_X86_REG(TG_X86_IP64, 0), 0, 5, 0, AFTER_MODRM, 4}

// Three for each base: with a displacement that needs four bytes, one that fits a byte, and 0.
static const Layout layouts[3 * (NUM_BASES + 1)] = {
    BASED(0), BASED(1), BASED(2),  BASED(3),  BASED(4),  BASED(5),  BASED(6),  BASED(7),
    BASED(8), BASED(9), BASED(10), BASED(11), BASED(12), BASED(13), BASED(14), BASED(15),
    RELATIVE, RELATIVE, RELATIVE};
// clang-format on
static const Layout absolute = {TG_NO_REG, 0, 4, 4 << 3 | 5, AFTER_SIB, 4};

typedef struct Address {
    const Layout *layout;
    uint32_t displacement, scaled;
} Address;

TG_X86_INLINE bool is_far(const tg_operand *operand) {
    return operand->value != (int32_t)operand->value;
}

// Whether the operand has no more than a base and a displacement. The compiler makes one test of it.
TG_X86_INLINE bool is_plain_address(const tg_operand *operand) {
    uint64_t all = TG_X86_HEAD(operand->kind, operand->scale, operand->reg) | (uint64_t)operand->index << 32 |
                   (uint64_t)operand->segment << 48;
    return !TG_X86_RARELY((all & ~(uint64_t)TG_X86_HEAD(0, 1, UINT16_MAX)) != TG_OPERAND_MEM || is_far(operand));
}

// Takes the displacement, and returns whether the base is one of the table's. `shift` is EVEX's.
TG_X86_INLINE bool read_base(Address *address, const tg_operand *operand, unsigned shift) {
    uint32_t displacement = (uint32_t)operand->value;
    uint32_t scaled = tg_x86_scaled_displacement(displacement, shift);
    size_t number = operand->reg - (size_t)TG_X86_REG(TG_X86_GPR64, 0);
    size_t row = 3 * (number < NUM_BASES ? number : NUM_BASES) + (scaled < 256) + (displacement == 0);
    *address = (Address){&layouts[row], displacement, scaled - 128};
    return !TG_X86_RARELY(address->layout->base != operand->reg);
}

// Takes 64-bit registers with numbers below 16, and leaves the segment to the caller. An index gets its layout in
// `indexed`.
TG_X86_INLINE bool read_address(Address *address, Layout *indexed, const tg_operand *operand, unsigned shift) {
    if (TG_X86_RARELY(operand->kind != TG_OPERAND_MEM || is_far(operand)))
        return false;
    if (!read_base(address, operand, shift)) {
        if (operand->reg)
            return false;
        address->layout = &absolute;
    }
    if (!operand->index)
        return !TG_X86_RARELY(operand->scale > 1);
    unsigned number = operand->index - (unsigned)TG_X86_REG(TG_X86_GPR64, 0);
    unsigned scale_bits = tg_x86_scale_bits_(operand->scale);
    if (TG_X86_RARELY(number > 15 || number == 4 || (scale_bits & 1) || operand->reg == TG_X86_REG(TG_X86_IP64, 0)))
        return false;
    const Layout *base = address->layout;
    *indexed = (Layout){.high = (uint8_t)(base->high | number / 8 * TG_X86_X3),
                        .modrm = (base->modrm & 0xc0) | 4,
                        .sib = (uint8_t)(scale_bits | (number & 7) << 3 | (base->sib & 7)),
                        .start = AFTER_SIB,
                        .size = base->size};
    address->layout = indexed;
    return true;
}

// Writes none, one or four bytes. The byte before them must be written afterwards.
TG_X86_INLINE void put_sized(uint8_t *at, size_t size, uint32_t byte, uint32_t word) {
    uint8_t unused[4];
    *(at + size - 1) = (uint8_t)byte;
    tg_x86_put32(size < 4 ? unused : at, word);
}

// Writes ModRM, SIB and the displacement after the opcode, and returns their end. `modrm` has the reg field.
TG_X86_INLINE uint8_t *put_address(uint8_t *opcode, unsigned modrm, const Address *address) {
    const Layout *layout = address->layout;
    uint8_t *displacement = opcode + layout->start;
    size_t size = layout->size;
    put_sized(displacement, size, address->scaled, address->displacement);
    displacement[-1] = layout->sib;
    opcode[1] = (uint8_t)(modrm + layout->modrm);
    return displacement + size;
}

#endif
