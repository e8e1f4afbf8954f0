// What x86 instructions do to registers. The rules are those of Intel's manual and of the two ABIs.
#include "support/effects.h"
#include "support/test.h"
#include "x86.h"

#include <stdio.h>

static const tg_target *const target = &x86_target;
static const tg_reg flags = X86_REG_EFLAGS;
static const tg_context dead_flags = {.dead = {&flags, 1}};

#define STATUS(how) " CF:" how " PF:" how " AF:" how " ZF:" how " SF:" how " OF:" how

static tg_inst parsed(const char *text) {
    tg_inst inst;
    int result = x86_parse(&inst, text, strlen(text));
    ck_assert_msg(result >= 0, "%s: %s", text, tg_strerror(result));
    return inst;
}

static unsigned effect_on(const char *text, const tg_context *context, tg_reg reg) {
    tg_inst inst = parsed(text);
    return tg_effect_on(target, &inst, context, reg);
}

static bool can_reorder(const char *first, const char *second, const tg_context *context) {
    tg_inst insts[] = {parsed(first), parsed(second)};
    bool forward = tg_can_reorder_with(target, &insts[0], &insts[1], context);
    ck_assert(forward == tg_can_reorder_with(target, &insts[1], &insts[0], context));
    ck_assert(context || forward == tg_can_reorder(target, &insts[0], &insts[1]));
    return forward;
}

START_TEST(a_write_kills_or_merges_the_wider_register) {
    static const char *const cases[][2] = {
        {"mov eax, ecx", "RAX:k ECX:r"},
        {"mov al, cl", "AL:k CL:r"},
        {"movaps xmm0, xmm1", "XMM0:k XMM1:r"},
        {"vmovaps xmm0, xmm1", "ZMM0:k XMM1:r"},
        {"vmovaps ymm16, ymm1", "ZMM16:k YMM1:r"},
        {"setzue al", "RAX:k ZF:r"},
        {"{nf} add al, bl, cl", "RAX:k BL:r CL:r"},
        {"cdq", "EAX:r RDX:k"},
        {"bsf eax, ecx", "RAX:m EAX:r ECX:r" STATUS("k")},
        {"cmpxchg ecx, edx", "RCX:m ECX:r EDX:r EAX:r" STATUS("k") " RAX:m"},
        {"xor eax, eax", "RAX:k" STATUS("k")},
        {"xor eax, ecx", "RAX:k EAX:r ECX:r" STATUS("k")},
        {"sbb rax, rax", "RAX:k CF:rk PF:k AF:k ZF:k SF:k OF:k"},
        {"vpxord zmm0 {k1}, zmm1, zmm1", "ZMM0:rk K1:r"},
        {"pcmpeqd xmm0, xmm0", "XMM0:k"},
        {"shl rax, 3", "RAX:rk" STATUS("k")},
        {"shl rax, 32", "RAX:rk" STATUS("k")},
        {"shl eax, 32", "RAX:k EAX:r" STATUS("m")},
        {"shl rax, cl", "RAX:rk CL:r" STATUS("m")},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        tg_inst inst = parsed(cases[i][0]);
        const char *effects = effects_text(target, &inst, NULL);
        ck_assert_msg(strcmp(effects, cases[i][1]) == 0, "%s: %s", cases[i][0], effects);
    }
    ck_assert_uint_eq(effect_on("mov al, cl", NULL, X86_REG_RAX), TG_MERGES);
    ck_assert_uint_eq(effect_on("mov al, cl", NULL, X86_REG_AH), 0);
    ck_assert_uint_eq(effect_on("vpcmpistrm xmm1, xmm2, 0", NULL, X86_REG_ZMM0), TG_KILLS);
}
END_TEST

START_TEST(wider_writes_the_instruction_pointer_and_the_stack_keep_the_order) {
    ck_assert(!can_reorder("mov cl, ah", "setzue al", NULL));
    ck_assert(!can_reorder("mov cl, ah", "{nf} add al, bl, dl", NULL));
    ck_assert(can_reorder("mov cl, ah", "sete al", NULL));
    ck_assert(!can_reorder("lea rax, [rip + 16]", "mov ecx, edx", NULL));
    ck_assert(!can_reorder("mov eax, dword ptr [eip + 16]", "mov ecx, edx", NULL));
    tg_inst insts[] = {parsed("lea rax, [rip + 16]"), parsed("mov ecx, edx")};
    insts[0].operands[1].kind = TG_OPERAND_MEM_SYMBOL;
    insts[0].operands[1].symbol = (tg_symbol){"x", 1, 0};
    ck_assert(tg_can_reorder(target, &insts[0], &insts[1]) && tg_can_rematerialize(target, &insts[0], NULL));
    ck_assert(!can_reorder("mov rax, qword ptr [rbp - 8]", "lea rsp, [rsp + 16]", NULL));
    ck_assert(!can_reorder("mov rax, qword ptr [rbp - 8]", "pop rcx", NULL));
    ck_assert(!can_reorder("mov dword ptr [eax + 0x7ffffffe], ecx", "mov dl, byte ptr [eax - 0x80000000]", NULL));
}
END_TEST

START_TEST(writes_of_dead_flags_may_pass_each_other_but_not_a_reader) {
    ck_assert(!can_reorder("add rax, rbx", "sub rcx, rdx", NULL));
    ck_assert(can_reorder("add rax, rbx", "sub rcx, rdx", &dead_flags));
    ck_assert(can_reorder("add rax, rbx", "shl rdx, cl", &dead_flags));
    ck_assert(!can_reorder("add rax, rbx", "adc rcx, rdx", &dead_flags));
    ck_assert(!can_reorder("add rax, rbx", "sub rax, rdx", &dead_flags));
    ck_assert(!can_reorder("add rax, rbx", "sub rcx, rdx", &(tg_context){.dead = {(const tg_reg[]){X86_REG_CF}, 1}}));
}
END_TEST

START_TEST(constants_are_rematerializable_and_vzeroupper_stays) {
    tg_inst inst = parsed("xor eax, eax");
    ck_assert(!tg_can_rematerialize(target, &inst, NULL) && tg_can_rematerialize(target, &inst, &dead_flags));
    inst = parsed("mov eax, 5");
    ck_assert(tg_can_rematerialize(target, &inst, NULL));
    ck_assert(tg_has_flag(tg_desc_of(target, inst.opcode), TG_Rematerializable));
    inst = parsed("sbb eax, eax");
    ck_assert(!tg_can_rematerialize(target, &inst, &dead_flags));
    inst = parsed("vzeroupper");
    ck_assert(!tg_can_delete(target, &inst));
}
END_TEST

START_TEST(a_fold_says_its_alignment) {
    static const uint32_t cases[][2] = {
        {X86_ADDPS_xmm_m128, 16},     {X86_PADDB_xmm_m128, 16},   {X86_PADDB_mm_m64, 1},
        {X86_ADDSS_xmm_m32, 1},       {X86_MOVUPS_xmm_m128, 1},   {X86_PCMPISTRI_xmm_m128_i8, 1},
        {X86_VADDPS_xmm_xmm_m128, 1}, {X86_VMOVAPS_ymm_m256, 32}, {X86_VMOVDQA64_m512_zmm_k, 64},
        {X86_ADDPS_xmm_xmm, 1},       {X86_LDMXCSR_m32, 1},       {X86_CMPXCHG16B_m128, 16},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        ck_assert_msg(tg_memory_align(target, tg_desc_of(target, cases[i][0])) == cases[i][1], "%s",
                      tg_name(target, cases[i][0]));
    ck_assert_int_lt(tg_related(target, X86_BT_r64_r64, TG_RELATION_MEMORY), 0);
    ck_assert_int_eq(tg_related(target, X86_BT_r64_i8, TG_RELATION_MEMORY), X86_BT_m64_i8);
}
END_TEST

START_TEST(calls_follow_their_conventions) {
    enum { CLOBBERED = TG_KILLS | TG_UNDEFINED };
    tg_convention convention;
    const tg_context context = {.convention = &convention};
    ck_assert(tg_convention_of(target, X86_CONVENTION_SysV, &convention));
    ck_assert_uint_eq(effect_on("call rbx", &context, X86_REG_AL), TG_READS | TG_KILLS);
    ck_assert_uint_eq(effect_on("call rbx", &context, X86_REG_R30), CLOBBERED);
    ck_assert_uint_eq(effect_on("call rbx", &context, X86_REG_R12), 0);
    ck_assert_uint_eq(effect_on("ret", &context, X86_REG_R12), TG_READS);
    ck_assert_uint_eq(effect_on("ret", &context, X86_REG_R11), 0);
    ck_assert_uint_eq(effect_on("ret", &context, X86_REG_MXCSR), TG_READS);
    ck_assert_uint_eq(effect_on("ret", &context, X86_REG_DF), TG_READS);
    ck_assert_uint_eq(effect_on("ret", &context, X86_REG_CF), 0);
    ck_assert_uint_eq(effect_on("iretq", &context, X86_REG_R11), TG_READS);
    ck_assert_uint_eq(effect_on("syscall", &context, X86_REG_R12), TG_READS | TG_MERGES);

    ck_assert(tg_convention_of(target, X86_CONVENTION_Win64, &convention));
    ck_assert_uint_eq(effect_on("call rbx", &context, X86_REG_R29), CLOBBERED);
    ck_assert_uint_eq(effect_on("call rbx", &context, X86_REG_R30), 0);
    ck_assert_uint_eq(effect_on("call rbx", &context, X86_REG_XMM6), 0);
    ck_assert_uint_eq(effect_on("call rbx", &context, X86_REG_YMM6), TG_MERGES | TG_UNDEFINED);

    ck_assert(tg_convention_of(target, X86_CONVENTION_LinuxSyscall, &convention));
    ck_assert_uint_eq(effect_on("syscall", &context, X86_REG_RAX), TG_READS | TG_KILLS);
    ck_assert_uint_eq(effect_on("syscall", &context, X86_REG_R10), TG_READS);
    ck_assert_uint_eq(effect_on("syscall", &context, X86_REG_RCX), CLOBBERED);
    ck_assert_uint_eq(effect_on("int 0x80", &context, X86_REG_RBX), TG_READS | TG_MERGES);
}
END_TEST

// Gives the opcodes of the copy, the spill and the reload, or the first error in words.
static const char *moves_under(unsigned feature, uint32_t reg_class, tg_reg reg) {
    static char text[128];
    tg_features features = {0};
    tg_inst insts[3];
    ck_assert(tg_features_add(target, &features, feature));
    int results[] = {tg_make_copy_with(target, &insts[0], reg_class, reg, reg, &features),
                     tg_make_spill_with(target, &insts[1], reg_class, reg, X86_REG_RSP, 8, &features),
                     tg_make_reload_with(target, &insts[2], reg_class, reg, X86_REG_RSP, 8, &features)};
    for (size_t i = 0; i < 3; i++) {
        uint8_t code[15];
        if (results[i])
            return tg_strerror(results[i]);
        ck_assert(reg >= target->num_regs || x86_encode_with(&insts[i], code, sizeof code, &features, NULL) > 0);
    }
    (void)snprintf(text, sizeof text, "%s %s %s", tg_name(target, insts[0].opcode), tg_name(target, insts[1].opcode),
                   tg_name(target, insts[2].opcode));
    return text;
}

START_TEST(copies_and_spills_keep_to_the_features) {
    const char *lacking = tg_strerror(tg_make_error(TG_ERROR_FEATURE, TG_NO_OPERAND));
    const char *legacy = "MOVUPS_xmm_xmm MOVUPS_m128_xmm MOVUPS_xmm_m128";
    const char *vex = "VMOVUPS_xmm_xmm VMOVUPS_m128_xmm VMOVUPS_xmm_m128";
    ck_assert_str_eq(moves_under(X86_FEATURE_AVX512F, X86_CLASS_VK, X86_REG_K1), "KMOVW_k_k KMOVW_m16_k KMOVW_k_m16");
    ck_assert_str_eq(moves_under(X86_FEATURE_AVX512BW, X86_CLASS_VK, X86_REG_K1), "KMOVQ_k_k KMOVQ_m64_k KMOVQ_k_m64");
    ck_assert_str_eq(moves_under(X86_FEATURE_SSE2, X86_CLASS_VR128, X86_REG_XMM1), legacy);
    ck_assert_str_eq(moves_under(X86_FEATURE_SSE2, X86_CLASS_VR128X, 5000), legacy);
    ck_assert_str_eq(moves_under(X86_FEATURE_AVX512F, X86_CLASS_VR128, X86_REG_XMM1), vex);
    ck_assert_str_eq(moves_under(X86_FEATURE_AVX512F, X86_CLASS_VR128X, X86_REG_XMM16),
                     "VMOVUPS_zmm_zmm VEXTRACTF32X4_m128_zmm_i8 VBROADCASTF32X4_zmm_m128");
    ck_assert_str_eq(moves_under(X86_FEATURE_AVX512VL, X86_CLASS_VR256X, 5000),
                     "VMOVUPS_ymm_ymm_evex VMOVUPS_m256_ymm_evex VMOVUPS_ymm_m256_evex");
    ck_assert_str_eq(moves_under(X86_FEATURE_AVX512F, X86_CLASS_VR128X, 5000), lacking);
    ck_assert_str_eq(moves_under(X86_FEATURE_SSE2, X86_CLASS_VR256, X86_REG_YMM1), lacking);
    ck_assert_str_eq(moves_under(X86_FEATURE_SSE2, X86_CLASS_GR64, X86_REG_R16), lacking);
    ck_assert_str_eq(moves_under(X86_FEATURE_AVX, X86_CLASS_VR128, X86_REG_RAX),
                     tg_strerror(tg_make_error(TG_ERROR_CLASS, 0)));
    tg_inst copy;
    ck_assert_int_eq(tg_make_copy(target, &copy, X86_CLASS_VR128, X86_REG_XMM0, X86_REG_XMM1), 0);
    ck_assert_uint_eq(copy.opcode, X86_MOVUPS_xmm_xmm);
    ck_assert_int_eq(tg_make_spill(target, &copy, X86_CLASS_GR64, X86_REG_RAX, X86_REG_RSP, INT32_MIN), 0);
    assert_error(tg_make_spill(target, &copy, X86_CLASS_GR64, X86_REG_RAX, X86_REG_RSP, INT64_C(1) << 31),
                 TG_ERROR_RANGE, 0);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("x86_effects", a_write_kills_or_merges_the_wider_register,
                    wider_writes_the_instruction_pointer_and_the_stack_keep_the_order,
                    writes_of_dead_flags_may_pass_each_other_but_not_a_reader,
                    constants_are_rematerializable_and_vzeroupper_stays, a_fold_says_its_alignment,
                    calls_follow_their_conventions, copies_and_spills_keep_to_the_features);
}
