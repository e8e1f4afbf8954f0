// Calls what is new for x86 targets: hints, ignored bits, and the code buffer's addresses. The bytes are llvm-mc's.
#include "expect.h"
#include "intel_code.h"

static void addresses(void) {
    uint8_t memory[1024];
    tg_code code = tg_code_in(&intel_code_target, memory, sizeof memory);
    tg_label top = tg_new_label(&code);
    tg_x86_place place = intel_at(intel_rbx, 8);
    tg_bind(&code, top);
    intel_LOAD(&code, intel_rax, intel_at_label(top));
    intel_LOAD(&code, intel_rax, intel_at_label_plus(top, 1));
    intel_LOAD(&code, intel_rax, place);
    intel_LOAD(&code, intel_rax, intel_at_index(intel_rbx, intel_rcx, 4, 0));
    intel_STORE(&code, intel_at_mem(tg_x86_address(INTEL_REG_RDX, TG_NO_REG, 0, 0)), intel_rax);
    static const char expected[] = "\x48\x8b\x05\xf9\xff\xff\xff\x48\x8b\x05\xf3\xff\xff\xff"
                                   "\x48\x8b\x43\x08\x48\x8b\x04\x8b\x48\x89\x02";
    EXPECT(tg_finish(&code) == sizeof expected - 1 && memcmp(code.bytes, expected, sizeof expected - 1) == 0);
}

static void hints_and_ignored_bits(void) {
    uint8_t out[16];
    tg_inst inst = {INTEL_LOAD, 2, 0, {tg_op_reg(INTEL_REG_RAX), tg_op_mem(INTEL_REG_RBX, TG_NO_REG, 1, 0)}};
    inst.operands[1].scale = 1 + TG_X86_DISP8;
    EXPECT(intel_encode(&inst, out, sizeof out) == 4 && memcmp(out, "\x48\x8b\x43\x00", 4) == 0);
    inst.operands[1].scale = 1 + TG_X86_DISP32;
    EXPECT(intel_encode(&inst, out, sizeof out) == 7 && memcmp(out, "\x48\x8b\x83\0\0\0\0", 7) == 0);
    EXPECT(intel_decode(&inst, (const uint8_t *)"\x64\x66\xf3\x48\x0f\xae\xf5", 7) == 7);
    EXPECT(inst.opcode == INTEL_MFENCE && !inst.prefixes);
}

int main(void) {
    addresses();
    hints_and_ignored_bits();
    return failures != 0;
}
