// Xbyak as a contestant on the x86 mix.
#include "bench/peers.h"
#include "bench/x86_mix.h"

#include <xbyak/xbyak.h>

size_t xbyak_typed(uint8_t *out, size_t capacity) {
    using namespace Xbyak;
    CodeGenerator to(capacity, out);
    auto based = [](const MixRow &row, int32_t disp) { return Reg64(row.b) + static_cast<size_t>(disp); };
    auto indexed = [](const MixRow &row) {
        return Reg64(row.b) + Reg64(row.index) * row.scale + static_cast<size_t>(row.disp);
    };
    for (const MixRow *r = x86_mix; r < x86_mix + MIX_ROWS; r += MIX_FORMS) {
        to.mov(Reg64(r[0].a), Reg64(r[0].b));
        to.mov(Reg64(r[1].a), to.ptr[based(r[1], r[1].disp)]);
        to.mov(Reg64(r[2].a), to.ptr[indexed(r[2])]);
        to.mov(to.ptr[based(r[3], r[3].disp)], Reg32(r[3].a));
        to.add(Reg64(r[4].a), static_cast<uint32_t>(r[4].imm8));
        to.add(Reg32(r[5].not_zero), static_cast<uint32_t>(r[5].imm32));
        to.lea(Reg64(r[6].a), to.ptr[indexed(r[6])]);
        to.cmp(Reg64(r[7].a), Reg64(r[7].b));
        to.imul(Reg64(r[8].a), Reg64(r[8].b));
        to.shl(Reg64(r[9].a), r[9].shift);
        to.push(Reg64(r[10].a));
        to.addsd(Xmm(r[11].a), Xmm(r[11].b));
        to.movups(Xmm(r[12].a), to.ptr[based(r[12], r[12].disp)]);
        to.vaddps(Ymm(r[13].a), Ymm(r[13].b), Ymm(r[13].c));
        to.vaddps(Zmm(r[14].x) | Opmask(r[14].mask), Zmm(r[14].y), to.ptr[based(r[14], r[14].disp64)]);
        to.vmulps(Zmm(r[15].x), Zmm(r[15].y), to.ptr_b[based(r[15], r[15].disp)]);
    }
    return to.getSize();
}
