// The x86 mix through the typed emitters.
#include "bench/loops.h"
#include "bench/x86_mix.h"

#include "x86_emit.h"

MixRow x86_mix[MIX_ROWS];

#define R32(number) TG_X86_REG(TG_X86_GPR32, number)
#define R64(number) TG_X86_REG(TG_X86_GPR64, number)
#define XMM(number) TG_X86_REG(TG_X86_XMM, number)
#define YMM(number) TG_X86_REG(TG_X86_YMM, number)
#define ZMM(number) TG_X86_REG(TG_X86_ZMM, number)
#define BASED(row, disp) tg_x86_address(R64((row).b), TG_NO_REG, 0, (row).disp)
#define INDEXED(row) tg_x86_address(R64((row).b), R64((row).index), (row).scale, (row).disp)

size_t tblgen_typed(uint8_t *out, size_t capacity) {
    uint8_t *at = out, *end = out + capacity;
    for (const MixRow *r = x86_mix; r < x86_mix + MIX_ROWS; r += MIX_FORMS) {
        EMIT(x86_emit_MOV_r64_r64, R64(r[0].a), R64(r[0].b));
        EMIT(x86_emit_MOV_r64_m64, R64(r[1].a), BASED(r[1], disp));
        EMIT(x86_emit_MOV_r64_m64, R64(r[2].a), INDEXED(r[2]));
        EMIT(x86_emit_MOV_m32_r32, BASED(r[3], disp), R32(r[3].a));
        EMIT(x86_emit_ADD_r64_i8, R64(r[4].a), r[4].imm8);
        EMIT(x86_emit_ADD_r32_i32, R32(r[5].not_zero), r[5].imm32);
        EMIT(x86_emit_LEA_r64_m, R64(r[6].a), INDEXED(r[6]));
        EMIT(x86_emit_CMP_r64_r64, R64(r[7].a), R64(r[7].b));
        EMIT(x86_emit_IMUL_r64_r64, R64(r[8].a), R64(r[8].b));
        EMIT(x86_emit_SHL_r64_i8, R64(r[9].a), r[9].shift);
        EMIT(x86_emit_PUSH_r64, R64(r[10].a));
        EMIT(x86_emit_ADDSD_xmm_xmm, XMM(r[11].a), XMM(r[11].b));
        EMIT(x86_emit_MOVUPS_xmm_m128, XMM(r[12].a), BASED(r[12], disp));
        EMIT(x86_emit_VADDPS_ymm_ymm_ymm, YMM(r[13].a), YMM(r[13].b), YMM(r[13].c));
        EMIT(x86_emit_VADDPS_zmm_zmm_m512_k, ZMM(r[14].x), ZMM(r[14].y), BASED(r[14], disp64),
             TG_X86_REG(TG_X86_MASK, r[14].mask));
        EMIT(x86_emit_VMULPS_zmm_zmm_b32, ZMM(r[15].x), ZMM(r[15].y), BASED(r[15], disp));
    }
    return (size_t)(at - out);
}
