// A program for the x86 encoder, written against the first release. Frozen, as sample.c is.
// The expected bytes are llvm-mc's for the text beside them.
#include "slice.h"
#include "slice_emit_avx512f.h"
#include "slice_emit_base.h"

#include "expect.h"

static const char add_text[] = "lock add qword ptr fs:[rbx + 8*rcx + 16], rax";
static const uint8_t add_code[] = {0x64, 0xf0, 0x48, 0x01, 0x44, 0xcb, 0x10};
// vaddps zmm17 {k2} {z}, zmm3, dword ptr [rax + 64]{1to16}
static const uint8_t vector_code[] = {0x62, 0xe1, 0x64, 0xda, 0x58, 0x48, 0x10};

static void generic(void) {
    uint8_t code[TG_X86_MAX_LENGTH];
    char text[64];
    tg_inst inst = {
        SLICE_ADD, 2, TG_PREFIX_LOCK, {tg_op_mem(SLICE_REG_RBX, SLICE_REG_RCX, 8, 16), tg_op_reg(SLICE_REG_RAX)}};
    inst.operands[0].segment = SLICE_REG_FS;
    EXPECT(slice_encode(&inst, code, sizeof code) == 7 && memcmp(code, add_code, 7) == 0);
    EXPECT(slice_print(&inst, text, sizeof text) > 0 && strcmp(text, add_text) == 0);
    EXPECT(slice_parse(&inst, add_text, sizeof add_text - 1) > 0 && inst.prefixes == TG_PREFIX_LOCK);
    EXPECT(inst.operands[0].kind == TG_OPERAND_MEM && inst.operands[0].index == SLICE_REG_RCX);
    EXPECT(inst.operands[0].scale == 8 && tg_x86_mem_check(tg_x86_mem_of(&inst.operands[0])) == 0);

    tg_fixups fixups;
    EXPECT(slice_decode_with(&inst, (const uint8_t *)"\xeb\xfe", 2, NULL, &fixups) == 2 && inst.operands[0].value == 0);
    const tg_fixup *fixup = &fixups.items[0];
    EXPECT(fixups.count == 1 && fixup->opcode == SLICE_JMP && fixup->operand == 0 && fixup->pcrel);
    EXPECT(fixup->offset == 1 && fixup->size == 1 && fixup->length == 2);
}

static void typed(void) {
    uint8_t code[TG_X86_MAX_LENGTH];
    tg_x86_mem slot = tg_x86_in_segment(tg_x86_address(SLICE_REG_RBX, SLICE_REG_RCX, 8, 16), SLICE_REG_FS);
    EXPECT(slice_emit_ADD_with(code, sizeof code, TG_PREFIX_LOCK, slot, SLICE_REG_RAX) == 7);
    EXPECT(memcmp(code, add_code, 7) == 0);
    slot = tg_x86_address(SLICE_REG_RAX, TG_NO_REG, 0, 64);
    EXPECT(slice_emit_VADDPS(code, sizeof code, TG_X86_REG(TG_X86_ZMM, 17), SLICE_REG_ZMM3, slot, SLICE_REG_K2) == 7);
    EXPECT(memcmp(code, vector_code, 7) == 0);
    slot = tg_x86_address(SLICE_REG_RAX, SLICE_REG_RCX, 3, 0);
    EXPECT(tg_error_code(tg_x86_mem_check(slot)) == TG_ERROR_SCALE);
    EXPECT(slice_emit_ADD(code, sizeof code, slot, SLICE_REG_RAX) == tg_make_error(TG_ERROR_SCALE, 0));
}

static void facts(void) {
    const tg_x86_info *info = slice_info_of(SLICE_VADDPS);
    EXPECT(info->scheme == TG_X86_EVEX && info->vector_bits == 512 && info->masking == TG_X86_ZEROING);
    EXPECT(info->rounding == TG_X86_NO_ROUNDING && info->broadcast == 4 && info->disp8_scale == 4);
    EXPECT(info->tuple == TG_X86_TUPLE_FV_BROADCAST_32BIT && !info->new_destination && !info->no_flags);
    EXPECT(!info->zero_upper && slice_info_of(SLICE_ADD)->prefixes & TG_PREFIX_LOCK);
    EXPECT((tg_desc_of(&slice_target, SLICE_VADDPS)->ts_flags & X86_T_B16) == X86_T_B32);
    EXPECT(tg_x86_disp8_scale(TG_X86_TUPLE_HVM, 256) == 16 && tg_x86_disp8_scale(TG_X86_TUPLE_T8_32BIT, 128) < 0);
    EXPECT(tg_x86_family_of(SLICE_REG_K2) == TG_X86_MASK);
}

int main(void) {
    generic();
    typed();
    facts();
    return failures != 0;
}
