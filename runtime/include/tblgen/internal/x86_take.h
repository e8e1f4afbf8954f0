// Checks the operands of an x86 instruction, for the typed emitters and the generic encoder alike. Internal.
#ifndef TBLGEN_INTERNAL_X86_TAKE_H
#define TBLGEN_INTERNAL_X86_TAKE_H

#include <tblgen/internal/tables.h>
#include <tblgen/internal/x86_write.h>

// Each `take` function adds an operand to `parts`, or notes why it cannot and returns false.
TG_X86_INLINE bool tg_x86_refuse(tg_x86_parts *parts, tg_error code, int operand) {
    parts->error = tg_make_error(code, operand);
    return false;
}

TG_X86_INLINE bool tg_x86_take_prefixes(tg_x86_parts *parts, unsigned prefixes, unsigned allowed) {
    const unsigned repeats = TG_PREFIX_REP | TG_PREFIX_REPNE;
    if ((prefixes & ~allowed) || (prefixes & repeats) == repeats)
        return tg_x86_refuse(parts, TG_ERROR_PREFIX, TG_NO_OPERAND);
    parts->prefixes = prefixes;
    return true;
}

// Of the `count` registers from `first`, the field takes those in `held`. The class also has those in `unheld`. The
// inline writers take the numbers below `usual`.
TG_X86_INLINE bool tg_x86_take_reg(tg_x86_parts *parts, int operand, unsigned reg, unsigned field, unsigned first,
                                   unsigned usual, unsigned count, uint32_t held, uint32_t unheld) {
    unsigned number = reg - first;
    unsigned lowest = ~held & 1; // as for masks, where number 0 means none
    bool has_holes = ((held | 1) & ((held | 1) + 1)) != 0;
    parts->fields[field] = number;
    if (!TG_X86_RARELY(number < lowest || number >= usual || (has_holes && !(held >> number & 1))))
        return true;
    parts->unusual = true;
    if (number < count && (held >> number & 1))
        return true;
    return tg_x86_refuse(parts, number < 32 && (unheld >> number & 1) ? TG_ERROR_CONFLICT : TG_ERROR_CLASS, operand);
}

// Numbers 4 to 7 are the high bytes without REX, and low bytes with it. The class has the high bytes in `high`.
TG_X86_INLINE bool tg_x86_take_byte(tg_x86_parts *parts, int operand, unsigned reg, unsigned field, unsigned usual,
                                    unsigned count, uint32_t held, uint32_t unheld, unsigned high) {
    if (tg_x86_take_reg(parts, operand, reg, field, TG_X86_REG(TG_X86_GPR8, 0), usual, count, held, unheld)) {
        parts->bare_rex |= (parts->fields[field] & 4) << 4;
        return true;
    }
    unsigned number = reg - (unsigned)TG_X86_REG(TG_X86_GPR8_HIGH, 0);
    if (number >= 8 || !(high >> number & 1))
        return false;
    parts->fields[field] = number;
    if (!parts->high_byte)
        parts->high_byte = (unsigned)operand + 1;
    return true;
}

TG_X86_INLINE bool tg_x86_take_distinct(tg_x86_parts *parts, int operand, unsigned field, unsigned earlier) {
    return parts->fields[field] != parts->fields[earlier] || tg_x86_refuse(parts, TG_ERROR_OVERLAP, operand);
}

// The value fills `size` bytes from byte `offset` of the immediates.
TG_X86_INLINE bool tg_x86_take_immediate(tg_x86_parts *parts, int operand, int64_t value, int64_t min, int64_t max,
                                         unsigned modulo, unsigned offset, unsigned size) {
    if (tg_value_admit(&value, min, max, 1, modulo, false))
        return tg_x86_refuse(parts, TG_ERROR_RANGE, operand);
    parts->immediate |= ((uint64_t)value & UINT64_MAX >> (64 - 8 * size)) << 8 * offset;
    return true;
}

// The field counts from the instruction's end, which is `length` bytes on without optional prefixes.
TG_X86_INLINE bool tg_x86_take_pcrel(tg_x86_parts *parts, int operand, int64_t value, int64_t min, int64_t max,
                                     unsigned length, unsigned size) {
    length += tg_prefix_bytes(parts->prefixes);
    if (TG_X86_RARELY(value < min + length))
        return tg_x86_refuse(parts, TG_ERROR_RANGE, operand);
    return tg_x86_take_immediate(parts, operand, value - length, min, max, 0, 0, size);
}

TG_X86_INLINE bool tg_x86_take_number(tg_x86_parts *parts, int operand, int64_t value, int64_t min, int64_t max,
                                      unsigned modulo, unsigned field) {
    if (tg_value_admit(&value, min, max, 1, modulo, false))
        return tg_x86_refuse(parts, TG_ERROR_RANGE, operand);
    parts->fields[field] = (unsigned)value;
    return true;
}

// What a form demands of an address. TG_X86_MEM_SEGMENT is the only segment allowed, TG_X86_MEM_VECTOR the index that
// it needs, and TG_X86_MEM_ADDR32 demands 32-bit registers.
enum {
    TG_X86_NEEDS_ADDR64 = 1,
    TG_X86_NEEDS_LOW_REGISTERS = 2, // numbers below 16
    TG_X86_NEEDS_SIB = 4,
    TG_X86_NEEDS_NO_DS = 8,        // it is left out: it has no base, and its prefix would read as notrack
    TG_X86_NEEDS_SAME_WIDTH = 0x10 // as the implied address before it
};

enum { TG_X86_MEM_DS = 4 << TG_X86_MEM_SEGMENT_SHIFT };

TG_X86_INLINE unsigned tg_x86_index_number(tg_x86_mem mem) {
    unsigned high = mem.bits_ >> TG_X86_MEM_HIGH_SHIFT;
    return (mem.bits_ >> (TG_X86_MEM_SIB_SHIFT + 3) & 7) | (high & TG_X86_X3) << 2 | (high & TG_X86_X4) >> 1;
}

// The demands that few forms make.
static inline tg_error tg_x86_rare_address_fault(tg_x86_mem mem, uint32_t needs) {
    bool no_base = (mem.bits_ & (TG_X86_MEM_LONG | 0x80)) == TG_X86_MEM_LONG;
    bool relative = no_base && (mem.bits_ & 7) == 5;
    bool has_index = tg_x86_index_number(mem) != 4;
    bool absolute = no_base && !relative && !has_index;
    uint32_t segment = mem.bits_ & TG_X86_MEM_SEGMENT;
    if (mem.bits_ & TG_X86_MEM_ADDR32 ? needs & TG_X86_NEEDS_ADDR64 : (needs & TG_X86_MEM_ADDR32) && !absolute)
        return no_base && has_index ? TG_ERROR_INDEX : TG_ERROR_BASE;
    if ((needs & TG_X86_NEEDS_SIB) && relative)
        return TG_ERROR_BASE;
    return (needs & TG_X86_MEM_SEGMENT) && segment && segment != (needs & TG_X86_MEM_SEGMENT) ? TG_ERROR_SEGMENT
                                                                                              : TG_OK;
}

TG_X86_INLINE tg_error tg_x86_address_fault(tg_x86_mem mem, uint32_t needs) {
    if (TG_X86_RARELY((mem.bits_ ^ (needs & TG_X86_MEM_VECTOR)) & (TG_X86_MEM_FAULTY | TG_X86_MEM_VECTOR)))
        return mem.bits_ & TG_X86_MEM_FAULTY ? tg_x86_mem_fault(mem) : TG_ERROR_INDEX;
    if ((needs & TG_X86_NEEDS_LOW_REGISTERS) && TG_X86_RARELY(mem.bits_ & (TG_X86_MEM_B4 | TG_X86_MEM_X4)))
        return mem.bits_ & TG_X86_MEM_B4 ? TG_ERROR_BASE : TG_ERROR_INDEX;
    return needs & ~(uint32_t)(TG_X86_NEEDS_LOW_REGISTERS | TG_X86_NEEDS_NO_DS | TG_X86_MEM_VECTOR)
               ? tg_x86_rare_address_fault(mem, needs)
               : TG_OK;
}

TG_X86_INLINE bool tg_x86_take_memory(tg_x86_parts *parts, int operand, tg_x86_mem mem, uint32_t needs) {
    tg_error fault = tg_x86_address_fault(mem, needs);
    if (fault)
        return tg_x86_refuse(parts, fault, operand);
    if (needs & TG_X86_MEM_VECTOR)
        parts->fields[TG_X86_FIELD_RM] = tg_x86_index_number(mem);
    if ((needs & TG_X86_NEEDS_NO_DS) && TG_X86_RARELY((mem.bits_ & TG_X86_MEM_SEGMENT) == TG_X86_MEM_DS))
        mem.bits_ &= ~(uint32_t)TG_X86_MEM_SEGMENT;
    parts->mem = mem;
    return true;
}

// An address that the opcode implies, [base] for the register of that number. Only its prefixes are written.
TG_X86_INLINE bool tg_x86_take_implied(tg_x86_parts *parts, int operand, tg_x86_mem mem, uint32_t needs,
                                       unsigned base) {
    tg_error fault = tg_x86_address_fault(mem, needs);
    if (fault)
        return tg_x86_refuse(parts, fault, operand);
    unsigned high = mem.bits_ >> TG_X86_MEM_HIGH_SHIFT;
    unsigned number = (mem.bits_ >> TG_X86_MEM_SIB_SHIFT & 7) | (high & TG_X86_B3) << 3 | (high & TG_X86_B4);
    bool other_width = (needs & TG_X86_NEEDS_SAME_WIDTH) && ((mem.bits_ ^ parts->mem.bits_) & TG_X86_MEM_ADDR32);
    if ((mem.bits_ & TG_X86_MEM_LONG) || number != base || other_width)
        return tg_x86_refuse(parts, TG_ERROR_BASE, operand);
    if (tg_x86_index_number(mem) != 4 || mem.displacement_)
        return tg_x86_refuse(parts, tg_x86_index_number(mem) != 4 ? TG_ERROR_INDEX : TG_ERROR_RANGE, operand);
    bool is_default = (needs & TG_X86_MEM_SEGMENT) || (mem.bits_ & TG_X86_MEM_SEGMENT) == TG_X86_MEM_DS;
    parts->mem.bits_ |= mem.bits_ & (is_default ? TG_X86_MEM_ADDR32 : TG_X86_MEM_ADDR32 | TG_X86_MEM_SEGMENT);
    return true;
}

// A 64-bit absolute address, which stands where an immediate would.
TG_X86_INLINE bool tg_x86_take_offset(tg_x86_parts *parts, int operand, tg_operand address, uint32_t needs) {
    if (address.kind != TG_OPERAND_MEM)
        return tg_x86_refuse(parts, address.kind == TG_OPERAND_MEM_SYMBOL ? TG_ERROR_SYMBOL : TG_ERROR_KIND, operand);
    if (address.reg || address.index || address.scale > 1)
        return tg_x86_refuse(parts,
                             address.reg     ? TG_ERROR_BASE
                             : address.index ? TG_ERROR_INDEX
                                             : TG_ERROR_SCALE,
                             operand);
    parts->immediate = (uint64_t)address.value;
    return tg_x86_take_memory(parts, operand, tg_x86_in_segment(parts->mem, address.segment), needs);
}

#endif
