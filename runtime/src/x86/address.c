// Checks and packs any kind of x86 address.
#include <tblgen/x86_mem.h>

static bool is_general(tg_x86_family family) {
    return family == TG_X86_GPR32 || family == TG_X86_GPR64;
}

tg_x86_mem tg_x86_any_address_(tg_reg base, tg_reg index, unsigned scale, int64_t displacement) {
    tg_x86_family base_family = tg_x86_family_of(base);
    tg_x86_family index_family = tg_x86_family_of(index);
    bool relative = base == TG_X86_REG(TG_X86_IP32, 0) || base == TG_X86_REG(TG_X86_IP64, 0);
    bool vector = index_family >= TG_X86_XMM && index_family <= TG_X86_ZMM;
    bool narrow = base_family == TG_X86_GPR32 || base_family == TG_X86_IP32 || index_family == TG_X86_GPR32;
    unsigned base_number = base % 32U;
    unsigned index_number = index ? index % 32U : 4;
    unsigned scale_bits = index ? tg_x86_scale_bits_(scale) : scale > 1;

    if (base && !relative && !is_general(base_family))
        return tg_x86_faulty_address_(TG_ERROR_BASE);
    bool general = is_general(index_family) && index_number != 4 && (!base || base_family == index_family);
    if (index && (relative || !(vector || general)))
        return tg_x86_faulty_address_(TG_ERROR_INDEX);
    if (scale_bits & 1)
        return tg_x86_faulty_address_(TG_ERROR_SCALE);
    // A 32-bit address wraps, so its displacement may also be given without a sign.
    if (displacement < INT32_MIN || displacement > (narrow ? (int64_t)UINT32_MAX : INT32_MAX))
        return tg_x86_faulty_address_(TG_ERROR_RANGE);

    unsigned low = base && !relative ? base_number & 7 : 5;
    uint32_t high = tg_x86_high_bits_(base_number, 32) | tg_x86_high_bits_(index_number, 32) << 1;
    uint32_t bits = (index || !base ? 4 : low) | (scale_bits | (index_number & 7) << 3 | low) << TG_X86_MEM_SIB_SHIFT |
                    high << TG_X86_MEM_HIGH_SHIFT;
    bits |= (narrow ? TG_X86_MEM_ADDR32 : 0U) | (!base || relative ? TG_X86_MEM_LONG : 0U) |
            (vector ? (index_family - TG_X86_XMM + 1U) << TG_X86_MEM_VECTOR_SHIFT : 0);
    return (tg_x86_mem){bits, (int32_t)(displacement > INT32_MAX ? displacement - 0x100000000 : displacement)};
}

tg_x86_mem tg_x86_mem_of(const tg_operand *operand) {
    if (operand->kind != TG_OPERAND_MEM)
        return tg_x86_faulty_address_(operand->kind == TG_OPERAND_MEM_SYMBOL ? TG_ERROR_SYMBOL : TG_ERROR_KIND);
    return tg_x86_in_segment(tg_x86_any_address_(operand->reg, operand->index, operand->scale, operand->value),
                             operand->segment);
}
