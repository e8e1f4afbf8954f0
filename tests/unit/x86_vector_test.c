// The vector x86 definitions: what their templates promise, and the facts that no outside tool checks.
#include "support/test.h"
#include "x86.h"

static const tg_desc *desc_of(uint32_t opcode) {
    return tg_desc_of(&x86_target, opcode);
}

static bool is_vector(uint32_t opcode) {
    const tg_desc *desc = desc_of(opcode);
    for (unsigned i = 0; i < desc->num_operands; i++)
        if (!strncmp(tg_name_of(&x86_target, TG_NAMES_TYPE, tg_operands(&x86_target, desc)[i].type), "V", 1))
            return true;
    return false;
}

static bool has_type(uint64_t mask, uint64_t value) {
    for (uint32_t opcode = 0; opcode < x86_target.num_opcodes; opcode++)
        if ((desc_of(opcode)->ts_flags & mask) == value && is_vector(opcode))
            return true;
    return false;
}

START_TEST(every_vector_type_bit_is_used) {
    static const uint64_t bits[] = {X86_T_N_VL,      X86_T_APX,  X86_T_66,       X86_T_F3,    X86_T_F2,    X86_T_ER_R,
                                    X86_T_0F,        X86_T_0F38, X86_T_0F3A,     X86_T_L0,    X86_T_L1,    X86_T_W0,
                                    X86_T_W1,        X86_T_EW0,  X86_T_EW1,      X86_T_YMM,   X86_T_EVEX,  X86_T_ER_X,
                                    X86_T_ER_Y,      X86_T_ER_Z, X86_T_SAE_X,    X86_T_SAE_Y, X86_T_SAE_Z, X86_T_M_K,
                                    X86_T_MUST_EVEX, X86_T_VSIB, X86_T_MEM_EVEX, X86_T_MAP5,  X86_T_MAP6};
    for (size_t i = 0; i < sizeof bits / sizeof *bits; i++)
        ck_assert_msg(has_type(bits[i], bits[i]), "nothing has the type bits %#llx", (unsigned long long)bits[i]);
    for (uint64_t scale = X86_T_N1; scale <= X86_T_DUP; scale++)
        ck_assert(has_type(X86_T_NX_MASK, scale));
    ck_assert(has_type(X86_T_B16, X86_T_B16));
    ck_assert(has_type(X86_T_B16, X86_T_B32));
    ck_assert(has_type(X86_T_B16, X86_T_B64));
}
END_TEST

START_TEST(every_tuple_is_used) {
    bool used[TG_X86_NUM_TUPLES] = {0};
    for (uint32_t opcode = 0; opcode < x86_target.num_opcodes; opcode++) {
        const tg_x86_info *info = x86_info_of(opcode);
        if (info && info->tuple != TG_X86_NO_TUPLE)
            used[info->tuple] = true;
    }
    for (unsigned tuple = 0; tuple < TG_X86_NUM_TUPLES; tuple++)
        ck_assert_msg(used[tuple], "nothing has tuple %u", tuple);
}
END_TEST

START_TEST(forms_that_compute_something_else_from_memory_are_not_related) {
    static const uint32_t opcodes[] = {X86_MOVSS_xmm_xmm, X86_VMOVSD_xmm_xmm_xmm, X86_INSERTPS_xmm_xmm_i8,
                                       X86_VINSERTPS_xmm_xmm_xmm_i8_evex, X86_MOVHLPS_xmm_xmm};
    for (size_t i = 0; i < sizeof opcodes / sizeof *opcodes; i++)
        ck_assert_int_lt(tg_related(&x86_target, opcodes[i], TG_RELATION_MEMORY), 0);
    ck_assert_int_eq(tg_related(&x86_target, X86_VPSLLD_xmm_xmm_i8_evex, TG_RELATION_MEMORY), X86_VPSLLD_xmm_m128_i8);
}
END_TEST

START_TEST(only_operands_that_leave_the_result_alone_commute) {
    static const struct {
        uint32_t opcode;
        const char *first, *second; // NULL where none commute
    } rows[] = {
        {X86_ADDPS_xmm_xmm, "src1", "src2"},
        {X86_VADDPS_zmm_zmm_zmm_k, "src1", "src2"},
        {X86_VADDPS_zmm_zmm_m512, NULL, NULL},
        {X86_ADDSS_xmm_xmm, NULL, NULL},
        {X86_VMAXPS_xmm_xmm_xmm, NULL, NULL},
        {X86_VFMADD132PS_ymm_ymm_ymm, "src0", "src2"},
        {X86_VFMADD132PS_ymm_ymm_m256, NULL, NULL},
        {X86_VFMADD213PS_ymm_ymm_m256, "src0", "src1"},
        {X86_VFMADD213PS_zmm_zmm_zmm_kz, "src0", "src1"},
        {X86_VFMADD213PS_zmm_zmm_zmm_k, NULL, NULL},
        {X86_VFMADD213SS_xmm_xmm_xmm, NULL, NULL},
        {X86_VFMADD231SS_xmm_xmm_xmm_k, "src1", "src2"},
    };
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        const tg_desc *desc = desc_of(rows[i].opcode);
        unsigned first = 0, second = 0;
        ck_assert_int_eq(tg_commutes(&x86_target, desc, &first, &second), rows[i].first != NULL);
        if (rows[i].first) {
            ck_assert_str_eq(tg_operand_name(&x86_target, desc, first), rows[i].first);
            ck_assert_str_eq(tg_operand_name(&x86_target, desc, second), rows[i].second);
        }
    }
}
END_TEST

START_TEST(only_a_whole_unmasked_copy_is_a_move) {
    static const uint32_t moves[] = {X86_MOVAPS_xmm_xmm, X86_MOVQ_mm_mm, X86_VMOVDQU8_zmm_zmm_rev, X86_KMOVQ_k_k};
    static const uint32_t others[] = {X86_MOVSS_xmm_xmm, X86_MOVQ_xmm_xmm, X86_VMOVAPS_zmm_zmm_kz, X86_KMOVW_k_k,
                                      X86_MOVAPS_xmm_m128};
    for (size_t i = 0; i < sizeof moves / sizeof *moves; i++)
        ck_assert(tg_has_flag(desc_of(moves[i]), TG_MoveReg));
    for (size_t i = 0; i < sizeof others / sizeof *others; i++)
        ck_assert(!tg_has_flag(desc_of(others[i]), TG_MoveReg));
}
END_TEST

START_TEST(avx10_has_avx512_but_not_the_later_vex_sets) {
    tg_features features = {0};
    tg_features_add(&x86_target, &features, X86_FEATURE_AVX10_1);
    ck_assert(tg_is_available(&x86_target, desc_of(X86_VADDPH_xmm_xmm_xmm), &features));
    ck_assert(tg_is_available(&x86_target, desc_of(X86_VPDPBUSD_ymm_ymm_ymm_evex), &features));
    ck_assert(!tg_is_available(&x86_target, desc_of(X86_VPDPBUSD_ymm_ymm_ymm), &features));
    ck_assert(!tg_is_available(&x86_target, desc_of(X86_VPDPBSSD_ymm_ymm_ymm_evex), &features));
    tg_features_add(&x86_target, &features, X86_FEATURE_AVX10_2);
    ck_assert(tg_is_available(&x86_target, desc_of(X86_VPDPBSSD_ymm_ymm_ymm_evex), &features));
    ck_assert(!tg_is_available(&x86_target, desc_of(X86_VPDPBSSD_ymm_ymm_ymm), &features));
    ck_assert(!tg_is_available(&x86_target, desc_of(X86_VSM4KEY4_zmm_zmm_zmm), &features));
}
END_TEST

static int assemble(const char *text, uint8_t *code) {
    tg_inst inst;
    int result = x86_parse(&inst, text, strlen(text));
    return result < 0 ? result : x86_encode(&inst, code, TG_X86_MAX_LENGTH);
}

// The bytes are llvm-mc's, and for pcmpestriq those of GNU as.
START_TEST(other_spellings_are_read) {
    static const char *const rows[][2] = {
        {"cmpps xmm1, xmm2, 1", "0f c2 ca 01"},
        {"cmpltps xmm1, xmm2", "0f c2 ca 01"},
        {"vcmpeq_ossd xmm1, xmm2, xmm3", "c5 eb c2 cb 10"},
        {"vcmplt_osps k1 {k2}, zmm2, zmm3, {sae}", "62 f1 6c 1a c2 cb 01"},
        {"vpcmpltub k1, ymm2, ymm3", "62 f3 6d 28 3e cb 01"},
        {"vpcmpd k1, xmm2, xmm3, 0", "62 f3 6d 08 1f cb 00"},
        {"pclmulhqlqdq xmm1, xmm2", "66 0f 3a 44 ca 01"},
        {"vpclmullqhqdq zmm1, zmm2, zmm3", "62 f3 6d 48 44 cb 10"},
        {"blendvps xmm1, xmm2", "66 0f 38 14 ca"},
        {"vpdpbusd xmm1, xmm2, xmm3", "62 f2 6d 08 50 cb"},
        {"{vex} vpdpbusd xmm1, xmm2, xmm3", "c4 e2 69 50 cb"},
        {"vp2intersectd k3, xmm1, xmm2", "62 f2 77 08 68 d2"},
        {"pcmpestriq xmm1, xmm2, 3", "66 48 0f 3a 61 ca 03"},
    };
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        uint8_t code[TG_X86_MAX_LENGTH];
        assert_bytes(code, assemble(rows[i][0], code), rows[i][1]);
    }
}
END_TEST

START_TEST(registers_that_would_fault_together_are_refused) {
    static const char *const faulting[] = {
        "vfmulcph xmm1, xmm1, xmm2",
        "vfcmaddcsh xmm1 {k1}, xmm2, xmm1",
        "vfmaddcph zmm1, zmm1, zmmword ptr [rax]",
        "vgatherqps xmm1, dword ptr [rax + 4*ymm1], xmm2",
        "vgatherdpd ymm1, qword ptr [rax + 4*xmm2], ymm2",
        "vpgatherqd ymm17 {k1}, dword ptr [rax + 4*zmm17]",
    };
    static const char *const harmless[] = {"vfmulcph xmm1, xmm2, xmm2",
                                           "vpscatterdd dword ptr [rax + 4*zmm1] {k1}, zmm1"};
    uint8_t code[TG_X86_MAX_LENGTH];
    for (size_t i = 0; i < sizeof faulting / sizeof *faulting; i++)
        ck_assert_int_eq(tg_error_code(assemble(faulting[i], code)), TG_ERROR_OVERLAP);
    for (size_t i = 0; i < sizeof harmless / sizeof *harmless; i++)
        ck_assert_int_gt(assemble(harmless[i], code), 0);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("x86 vector", every_vector_type_bit_is_used, every_tuple_is_used,
                    forms_that_compute_something_else_from_memory_are_not_related,
                    only_operands_that_leave_the_result_alone_commute, only_a_whole_unmasked_copy_is_a_move,
                    avx10_has_avx512_but_not_the_later_vex_sets, other_spellings_are_read,
                    registers_that_would_fault_together_are_refused);
}
