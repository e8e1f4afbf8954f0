// The constants of the x86 type bits and tuples, and what the shipped definitions say of their forms. Bytes are
// llvm-mc's.
#include "support/arena.h"
#include "support/test.h"

#include "x86.h"

typedef struct TupleCase {
    tg_x86_tuple tuple;
    int scales[3]; // from the vendor's manual; 0 for a length that the kind does not have
    const char *text, *bytes;
} TupleCase;

// clang-format off
static const TupleCase tuples[] = {
    {TG_X86_TUPLE_FV_NO_BROADCAST_32BIT, {16, 32, 64}, "vaddps zmm1, zmm2, zmmword ptr [rax + 128]", "62 f1 6c 48 58 48 02"},
    {TG_X86_TUPLE_FV_BROADCAST_32BIT,    {4, 4, 4},    "vaddps zmm1, zmm2, dword ptr [rax + 128]{1to16}", "62 f1 6c 58 58 48 20"},
    {TG_X86_TUPLE_FV_NO_BROADCAST_64BIT, {16, 32, 64}, "vaddpd ymm17, ymm2, ymmword ptr [rax + 128]", "62 e1 ed 28 58 48 04"},
    {TG_X86_TUPLE_FV_BROADCAST_64BIT,    {8, 8, 8},    "vaddpd ymm1, ymm2, qword ptr [rax + 128]{1to4}", "62 f1 ed 38 58 48 10"},
    {TG_X86_TUPLE_HV_NO_BROADCAST_32BIT, {8, 16, 32},  "vcvtdq2pd zmm1, ymmword ptr [rax + 128]", "62 f1 7e 48 e6 48 04"},
    {TG_X86_TUPLE_HV_BROADCAST_32BIT,    {4, 4, 4},    "vcvtdq2pd zmm1, dword ptr [rax + 128]{1to8}", "62 f1 7e 58 e6 48 20"},
    {TG_X86_TUPLE_FVM,                   {16, 32, 64}, "vmovups xmm17, xmmword ptr [rax + 128]", "62 e1 7c 08 10 48 08"},
    {TG_X86_TUPLE_T1S_8BIT,              {1, 1, 1},    "vpbroadcastb zmm1, byte ptr [rax + 127]", "62 f2 7d 48 78 48 7f"},
    {TG_X86_TUPLE_T1S_16BIT,             {2, 2, 2},    "vpbroadcastw zmm1, word ptr [rax + 128]", "62 f2 7d 48 79 48 40"},
    {TG_X86_TUPLE_T1S_32BIT,             {4, 4, 4},    "vexpandps zmm1, zmmword ptr [rax + 128]", "62 f2 7d 48 88 48 20"},
    {TG_X86_TUPLE_T1S_64BIT,             {8, 8, 8},    "vaddsd xmm17, xmm2, qword ptr [rax + 128]", "62 e1 ef 08 58 48 10"},
    {TG_X86_TUPLE_T1F_32BIT,             {4, 4, 4},    "vcvtss2usi rcx, dword ptr [rax + 128]", "62 f1 fe 08 79 48 20"},
    {TG_X86_TUPLE_T1F_64BIT,             {8, 8, 8},    "vcvtsd2usi ecx, qword ptr [rax + 128]", "62 f1 7f 08 79 48 10"},
    {TG_X86_TUPLE_T2_32BIT,              {8, 8, 8},    "vbroadcasti32x2 zmm1, qword ptr [rax + 128]", "62 f2 7d 48 59 48 10"},
    {TG_X86_TUPLE_T2_64BIT,              {0, 16, 16},  "vbroadcastf64x2 ymm1, xmmword ptr [rax + 128]", "62 f2 fd 28 1a 48 08"},
    {TG_X86_TUPLE_T4_32BIT,              {0, 16, 16},  "vbroadcastf32x4 zmm1, xmmword ptr [rax + 128]", "62 f2 7d 48 1a 48 08"},
    {TG_X86_TUPLE_T4_64BIT,              {0, 0, 32},   "vbroadcastf64x4 zmm1, ymmword ptr [rax + 128]", "62 f2 fd 48 1b 48 04"},
    {TG_X86_TUPLE_T8_32BIT,              {0, 0, 32},   "vbroadcastf32x8 zmm1, ymmword ptr [rax + 128]", "62 f2 7d 48 1b 48 04"},
    {TG_X86_TUPLE_HVM,                   {8, 16, 32},  "vpmovzxbw zmm1, ymmword ptr [rax + 128]", "62 f2 7d 48 30 48 04"},
    {TG_X86_TUPLE_QVM,                   {4, 8, 16},   "vpmovzxbd zmm1, xmmword ptr [rax + 128]", "62 f2 7d 48 31 48 08"},
    {TG_X86_TUPLE_OVM,                   {2, 4, 8},    "vpmovzxbq zmm1, qword ptr [rax + 128]", "62 f2 7d 48 32 48 10"},
    {TG_X86_TUPLE_M128,                  {16, 16, 16}, "vpslld zmm1, zmm2, xmmword ptr [rax + 128]", "62 f1 6d 48 f2 48 08"},
    {TG_X86_TUPLE_DUP,                   {8, 32, 64},  "vmovddup xmm17, qword ptr [rax + 128]", "62 e1 ff 08 12 48 10"},
    {TG_X86_TUPLE_FV_NO_BROADCAST_16BIT, {16, 32, 64}, "vaddph zmm1, zmm2, zmmword ptr [rax + 128]", "62 f5 6c 48 58 48 02"},
    {TG_X86_TUPLE_FV_BROADCAST_16BIT,    {2, 2, 2},    "vaddph zmm1, zmm2, word ptr [rax + 128]{1to32}", "62 f5 6c 58 58 48 40"},
    {TG_X86_TUPLE_HV_NO_BROADCAST_16BIT, {8, 16, 32},  "vcvtph2dq zmm1, ymmword ptr [rax + 128]", "62 f5 7d 48 5b 48 04"},
    {TG_X86_TUPLE_HV_BROADCAST_16BIT,    {2, 2, 2},    "vcvtph2dq zmm1, word ptr [rax + 128]{1to16}", "62 f5 7d 58 5b 48 40"},
    {TG_X86_TUPLE_QV_NO_BROADCAST_16BIT, {4, 8, 16},   "vcvtph2pd zmm1, xmmword ptr [rax + 128]", "62 f5 7c 48 5a 48 08"},
    {TG_X86_TUPLE_QV_BROADCAST_16BIT,    {2, 2, 2},    "vcvtph2pd zmm1, word ptr [rax + 128]{1to8}", "62 f5 7c 58 5a 48 40"},
};
// clang-format on

START_TEST(tuples_scale_as_the_manual_says) {
    ck_assert_uint_eq(COUNT_OF(tuples), TG_X86_NUM_TUPLES);
    for (unsigned kind = 0; kind < COUNT_OF(tuples); kind++) {
        ck_assert_uint_eq(tuples[kind].tuple, kind);
        for (unsigned length = 0; length < 3; length++) {
            int scale = tg_x86_disp8_scale(tuples[kind].tuple, 128U << length);
            if (tuples[kind].scales[length])
                ck_assert_int_eq(scale, tuples[kind].scales[length]);
            else
                assert_error(scale, TG_ERROR_RANGE, TG_NO_OPERAND);
        }
    }
    const unsigned no_lengths[] = {0, 64, 129, 384, 1024};
    for (size_t i = 0; i < COUNT_OF(no_lengths); i++)
        ck_assert_int_lt(tg_x86_disp8_scale(TG_X86_TUPLE_FVM, no_lengths[i]), 0);
    ck_assert_int_lt(tg_x86_disp8_scale(TG_X86_NUM_TUPLES, 128), 0);
    ck_assert_int_lt(tg_x86_disp8_scale(TG_X86_NO_TUPLE, 128), 0);
}
END_TEST

START_TEST(each_tuple_serves_a_real_instruction) {
    for (const TupleCase *row = tuples; row < tuples + COUNT_OF(tuples); row++) {
        tg_inst inst;
        uint8_t out[16];
        ck_assert_msg(x86_parse(&inst, row->text, strlen(row->text)) > 0, "%s does not parse", row->text);
        assert_bytes(out, x86_encode(&inst, out, sizeof out), row->bytes);
        const tg_x86_info *info = x86_info_of(inst.opcode);
        ck_assert_msg(info->tuple == row->tuple, "%s has tuple %d", row->text, info->tuple);
        ck_assert_int_eq(info->disp8_scale, row->scales[info->vector_bits / 256]);
    }
}
END_TEST

// Whether some shipped form has this value in these bits.
static bool is_used(uint64_t field, uint64_t value) {
    for (uint32_t opcode = 0; opcode < x86_target.num_opcodes; opcode++)
        if ((tg_desc_of(&x86_target, opcode)->ts_flags & field) == value)
            return true;
    return false;
}

START_TEST(each_type_bit_has_its_value_and_a_real_instruction) {
    const uint64_t by_bit[TG_X86_TYPE_WIDTH] = {
        [3] = X86_T_N_VL, X86_T_APX,       X86_T_66,        X86_T_F3,         X86_T_ER_R, X86_T_0F,    X86_T_0F38,
        X86_T_0F3A,       X86_T_L0,        X86_T_L1,        X86_T_W0,         X86_T_W1,   X86_T_EW0,   X86_T_EW1,
        X86_T_YMM,        X86_T_EVEX,      X86_T_ER_X,      X86_T_ER_Y,       X86_T_ER_Z, X86_T_SAE_X, X86_T_SAE_Y,
        X86_T_SAE_Z,      X86_T_MUST_EVEX, X86_T_B32,       X86_T_B64,        X86_T_M_K,  X86_T_VSIB,  X86_T_MEM_EVEX,
        X86_T_FP16,       X86_T_NF,        X86_T_CODE1_IF1, [35] = X86_T_ND1, X86_T_ZU,   X86_T_F2};
    const uint64_t scales[] = {X86_T_NONE, X86_T_N1, X86_T_N2, X86_T_N4, X86_T_N8, X86_T_N16, X86_T_N32, X86_T_DUP};
    for (unsigned bit = 3; bit < TG_X86_TYPE_WIDTH; bit++)
        ck_assert_msg(bit == 34 || (by_bit[bit] == UINT64_C(1) << bit && is_used(by_bit[bit], by_bit[bit])), "bit %u",
                      bit);
    for (unsigned value = 0; value < COUNT_OF(scales); value++)
        ck_assert_msg(scales[value] == value && is_used(X86_T_NX_MASK, value), "N value %u", value);
    ck_assert(is_used(X86_T_B16, X86_T_B16) && is_used(X86_T_MAP5, X86_T_MAP5) && is_used(X86_T_MAP6, X86_T_MAP6));
}
END_TEST

START_TEST(info_tells_forms_of_one_family_apart) {
    const tg_x86_info *vex = x86_info_of(X86_VADDPS_ymm_ymm_m256);
    ck_assert(vex->scheme == TG_X86_VEX && vex->vector_bits == 256 && vex->disp8_scale == 1 && !vex->masking);
    ck_assert_int_eq(vex->tuple, TG_X86_NO_TUPLE);
    const tg_x86_info *broadcast = x86_info_of(X86_VADDPS_zmm_zmm_b32_kz);
    ck_assert(broadcast->scheme == TG_X86_EVEX && broadcast->vector_bits == 512 && broadcast->broadcast == 4);
    ck_assert(broadcast->masking == TG_X86_ZEROING && broadcast->disp8_scale == 4 && !broadcast->rounding);
    const tg_x86_info *rounded = x86_info_of(X86_VADDPS_zmm_zmm_zmm_k_er);
    ck_assert(rounded->masking == TG_X86_MERGING && rounded->rounding == TG_X86_ROUNDING && rounded->disp8_scale == 0);
    const tg_x86_info *apx = x86_info_of(X86_ADD_r64_r64_r64_nf);
    ck_assert(apx->scheme == TG_X86_APX && apx->new_destination && apx->no_flags && !apx->zero_upper);
    ck_assert_int_eq(x86_info_of(X86_ADD_m64_r64)->prefixes, TG_PREFIX_LOCK);
    ck_assert_ptr_null(x86_info_of(x86_target.num_opcodes));
    ck_assert_ptr_null(x86_info_of(UINT32_MAX));
}
END_TEST

START_TEST(a_descriptor_has_a_size_where_no_operand_changes_it) {
    ck_assert_int_eq(tg_desc_of(&x86_target, X86_JNE_rel32)->size, 6);
    ck_assert_int_eq(tg_desc_of(&x86_target, X86_VADDPS_zmm_zmm_zmm)->size, 6);
    ck_assert_int_eq(tg_desc_of(&x86_target, X86_ADD_r32_r32)->size, 0);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("x86_forms", tuples_scale_as_the_manual_says, each_tuple_serves_a_real_instruction,
                    each_type_bit_has_its_value_and_a_real_instruction, info_tells_forms_of_one_family_apart,
                    a_descriptor_has_a_size_where_no_operand_changes_it);
}
