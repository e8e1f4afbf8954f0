// What RISC-V instructions do to registers. The groups are those of the vector specification.
#include "rv.h"
#include "support/effects.h"
#include "support/test.h"

static const tg_target *const target = &rv_target;

static tg_inst parsed(const char *text) {
    tg_inst inst;
    int result = rv_parse(&inst, text, strlen(text));
    ck_assert_msg(result >= 0, "%s: %s", text, tg_strerror(result));
    return inst;
}

static bool can_reorder(const char *first, const char *second, const tg_context *context) {
    tg_inst insts[] = {parsed(first), parsed(second)};
    bool forward = tg_can_reorder_with(target, &insts[0], &insts[1], context);
    ck_assert(forward == tg_can_reorder_with(target, &insts[1], &insts[0], context));
    ck_assert(context || forward == tg_can_reorder(target, &insts[0], &insts[1]));
    return forward;
}

static uint32_t vectors_with(const tg_inst *inst, const tg_context *context, unsigned how) {
    uint32_t set = 0;
    for (unsigned i = 0; i < 32; i++)
        set |= (uint32_t)((tg_effect_on(target, inst, context, (tg_reg)(RV_REG_V0 + i)) & how) != 0) << i;
    return set;
}

START_TEST(each_operand_has_the_group_of_its_elements) {
    // A mask has a bit for each vector register. A width or a length of 0 is not known.
    static const struct {
        const char *text;
        uint16_t element_bits, group_eighths;
        uint32_t written, read;
    } cases[] = {
        {"vadd.vv v8, v16, v24", 32, 16, 0x00000300, 0x03030300},
        {"vadd.vv v8, v16, v24", 8, 2, 0x00000100, 0x01010100},
        {"vadd.vv v8, v16, v24", 0, 0, 0x0000ff00, 0xffffff00},
        {"vadd.vv v8, v16, v26", 0, 0, 0x00000300, 0x0c030300},
        {"vadd.vv v8, v16, v26", 8, 64, 0x00000300, 0x0c030300},
        {"vadd.vx v8, v16, a0, v0.t", 8, 32, 0x00000f00, 0x000f0f01},
        {"vwadd.vv v8, v16, v24", 8, 8, 0x00000300, 0x01010300},
        {"vwadd.vv v8, v16, v24", 0, 0, 0x0000ff00, 0x0f0fff00},
        {"vwadd.wv v8, v16, v24", 8, 8, 0x00000300, 0x01030300},
        {"vnsrl.wi v8, v16, 1", 8, 16, 0x00000300, 0x000f0300},
        {"vfwcvt.f.f.v v8, v16", 32, 8, 0x00000300, 0x00010300},
        {"vfncvt.f.f.w v8, v16", 32, 8, 0x00000100, 0x00030100},
        {"vzext.vf4 v8, v16", 32, 64, 0x0000ff00, 0x0003ff00},
        {"vmseq.vv v8, v16, v24", 8, 16, 0x00000100, 0x03030000},
        {"vmadc.vvm v8, v16, v24, v0", 8, 16, 0x00000100, 0x03030001},
        {"vmand.mm v8, v16, v24", 0, 0, 0x00000100, 0x01010000},
        {"vmclr.m v8", 0, 0, 0x00000100, 0},
        {"vxor.vv v8, v16, v16", 8, 16, 0x00000300, 0x00000300},
        {"vredsum.vs v8, v16, v24", 8, 32, 0x00000100, 0x010f0100},
        {"viota.m v8, v16", 8, 16, 0x00000300, 0x00010300},
        {"vcompress.vm v8, v16, v24", 8, 16, 0x00000300, 0x01030300},
        {"vrgatherei16.vv v8, v16, v24", 8, 16, 0x00000300, 0x0f030300},
        {"vmv.x.s a0, v8", 0, 0, 0, 0x00000100},
        {"vmv.s.x v8, a0", 0, 0, 0x00000100, 0x00000100},
        {"vmv2r.v v8, v16", 8, 64, 0x00000300, 0x00030000},
        {"vle64.v v8, (a0)", 16, 8, 0x00000f00, 0x00000f00},
        {"vle8.v v8, (a0)", 0, 8, 0x00000100, 0x00000100},
        {"vle32.v v8, (a0)", 0, 8, 0x00000f00, 0x00000f00},
        {"vluxei64.v v8, (a0), v16", 32, 16, 0x00000300, 0x000f0300},
        {"vsseg3e16.v v8, (a0)", 16, 16, 0, 0x00003f00},
        {"vsseg3e16.v v8, (a0)", 0, 0, 0, 0x00003f00},
        {"vlm.v v8, (a0)", 0, 0, 0x00000100, 0},
        {"vs1r.v v8, (a0)", 0, 0, 0, 0x00000100},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        tg_inst inst = parsed(cases[i].text);
        tg_context context = {.element_bits = cases[i].element_bits, .group_eighths = cases[i].group_eighths};
        uint32_t written = vectors_with(&inst, &context, TG_KILLS | TG_MERGES);
        uint32_t read = vectors_with(&inst, &context, TG_READS);
        ck_assert_msg(written == cases[i].written && read == cases[i].read, "case %zu, %s: writes %08x, reads %08x", i,
                      cases[i].text, written, read);
    }
}
END_TEST

START_TEST(a_register_that_may_lie_outside_the_group_is_not_killed) {
    tg_inst inst = parsed("vadd.vv v2, v4, v4");
    ck_assert_str_eq(effects_text(target, &inst, NULL), "V2:rk V3:rm V4:r V5:r VL:r VTYPE:r");
    inst = (tg_inst){RV_VWADD_VV, 4, 0, {tg_op_reg(900), tg_op_reg(900), tg_op_reg(901), tg_op_reg(902)}};
    ck_assert_str_eq(effects_text(target, &inst, &(tg_context){.group_eighths = 16}),
                     "900*4:rk 901*2:r 902*2:r VL:r VTYPE:r");
}
END_TEST

START_TEST(groups_the_program_counter_and_the_stack_keep_the_order) {
    ck_assert(!can_reorder("vwadd.vv v8, v16, v24", "vmv.x.s a0, v9", NULL));
    ck_assert(!can_reorder("vwadd.vv v8, v16, v24", "vmv.x.s a0, v9", &(tg_context){.group_eighths = 8}));
    ck_assert(can_reorder("vwadd.vv v8, v16, v24", "vmv.x.s a0, v9", &(tg_context){.group_eighths = 4}));
    ck_assert(!can_reorder("auipc a0, 0", "add a1, a2, a3", NULL));
    ck_assert(!can_reorder("ld ra, -8(s0)", "addi sp, sp, 16", NULL));
    ck_assert(can_reorder("add a1, a2, a3", "addi sp, sp, 16", NULL));
}
END_TEST

START_TEST(a_mask_result_may_keep_its_old_bits) {
    static const char *const texts[] = {"vmseq.vv v1, v2, v3", "vmflt.vf v1, v2, fa0", "vmsbc.vv v1, v2, v3",
                                        "vmxor.mm v1, v2, v3", "vmsbf.m v1, v2",       "vlm.v v1, (a0)"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        tg_inst inst = parsed(texts[i]);
        ck_assert_uint_eq(tg_effect_on(target, &inst, NULL, RV_REG_V1), TG_MERGES);
        assert_contains(named_text(target, &inst, false), "V1 ");
    }
}
END_TEST

START_TEST(a_result_of_another_width_is_an_early_clobber) {
    static const uint32_t opcodes[] = {RV_VLUXEI8_V,    RV_VLOXEI64_V_MASK, RV_VNSRL_WV, RV_VNCLIP_WI,
                                       RV_VFNCVT_F_F_W, RV_VMSEQ_VX,        RV_VMADC_VV};
    for (size_t i = 0; i < sizeof opcodes / sizeof *opcodes; i++)
        ck_assert(tg_operands(target, tg_desc_of(target, opcodes[i]))->early_clobber);
    ck_assert(!tg_operands(target, tg_desc_of(target, RV_VADD_VV))->early_clobber);
}
END_TEST

START_TEST(an_environment_call_has_arguments_and_results) {
    tg_inst call = parsed("ecall");
    ck_assert_str_eq(named_text(target, &call, false), "X10 X11 X12 X13 X14 X15 X16 X17");
    ck_assert_str_eq(named_text(target, &call, true), "X10 X11");
    tg_convention kernel;
    ck_assert(tg_convention_of(target, RV_CONVENTION_LinuxSyscall, &kernel));
    tg_context context = {.convention = &kernel, .arguments = {(const tg_reg[]){RV_REG_X10}, 1}};
    ck_assert_uint_eq(tg_effect_on(target, &call, &context, RV_REG_X10), TG_READS | TG_KILLS);
    ck_assert_uint_eq(tg_effect_on(target, &call, &context, RV_REG_X17), TG_READS);
    ck_assert_uint_eq(tg_effect_on(target, &call, &context, RV_REG_X11), 0);
    ck_assert_uint_eq(tg_effect_on(target, &call, &context, RV_REG_V8), TG_KILLS | TG_UNDEFINED);
}
END_TEST

START_TEST(a_tail_call_reads_what_a_call_and_a_return_do) {
    tg_convention abi;
    ck_assert(tg_convention_of(target, RV_CONVENTION_LP64D, &abi));
    tg_inst tail = {RV_TAIL, 1, 0, {tg_op_symbol("f", 1, 0)}};
    static const tg_reg read[] = {RV_REG_X1, RV_REG_X2, RV_REG_X4, RV_REG_X9, RV_REG_X13};
    for (size_t i = 0; i < sizeof read / sizeof *read; i++)
        ck_assert(tg_effect_on(target, &tail, &(tg_context){.convention = &abi}, read[i]) & TG_READS);
    ck_assert(!(tg_effect_on(target, &tail, &(tg_context){.convention = &abi}, RV_REG_X28) & TG_READS));
    ck_assert(tg_effect_on(target, &tail, NULL, RV_REG_X28) & TG_READS);
}
END_TEST

START_TEST(vector_classes_are_scalable_and_atomics_aligned) {
    ck_assert(tg_is_scalable(target, RV_CLASS_VR) && !tg_is_scalable(target, RV_CLASS_FPR64));
    ck_assert_uint_eq(tg_class_bits(target, RV_CLASS_VR, 2), 256);
    ck_assert_uint_eq(tg_class_bits(target, RV_CLASS_SEG3, 4), 1536);
    ck_assert_uint_eq(tg_type_of(target, RV_CLASS_VR)->bits, 65536);
    ck_assert_uint_eq(tg_memory_align(target, tg_desc_of(target, RV_AMOADD_D)), 8);
}
END_TEST

START_TEST(only_constants_are_rematerializable) {
    static const char *const texts[] = {
        "li a0, 5",       "lui a0, 5",   "c.li a0, 5",     "fmv.d.x fa0, zero", // these are
        "addi a0, a1, 5", "auipc a0, 0", "ld a0, 0(zero)", "li sp, 0",          "rdtime a0"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        tg_inst inst = parsed(texts[i]);
        ck_assert_msg(tg_can_rematerialize(target, &inst, NULL) == (i < 4), "%s", texts[i]);
    }
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("riscv_effects", each_operand_has_the_group_of_its_elements,
                    a_register_that_may_lie_outside_the_group_is_not_killed,
                    groups_the_program_counter_and_the_stack_keep_the_order, a_mask_result_may_keep_its_old_bits,
                    a_result_of_another_width_is_an_early_clobber, an_environment_call_has_arguments_and_results,
                    a_tail_call_reads_what_a_call_and_a_return_do, vector_classes_are_scalable_and_atomics_aligned,
                    only_constants_are_rematerializable);
}
