// AArch64's operands are true values, and what the architecture forbids is refused. Each case goes through the typed
// emitter, the generic encoder, the code buffer and the parser. The bytes are llvm-mc's.
#include "a64_code_base.h"
#include "a64_code_fp.h"
#include "a64_emit.h"
#include "support/test.h"

#include <tblgen/query.h>

#define R(name) A64_REG_##name

// One instruction, as each entry is given it.
typedef struct Case {
    const char *text;
    uint32_t opcode;
    int64_t arguments[TG_MAX_OPERANDS]; // those of the typed emitter
    int typed;                          // its result
} Case;

static uint8_t typed_code[4];

#define CASE(text, name, ...) ((Case){text, A64_##name, {__VA_ARGS__}, a64_emit_##name(typed_code, 4, __VA_ARGS__)})
#define FLOAT_CASE(text, name, reg, number)                                                                            \
    ((Case){text, A64_##name, {reg, tg_op_float(number).value}, a64_emit_##name(typed_code, 4, reg, number)})

// A typed emitter has no parameter for a tied input.
static tg_inst inst_of(const Case *given) {
    const tg_desc *desc = tg_desc_of(&a64_target, given->opcode);
    const tg_operand_info *infos = tg_operands(&a64_target, desc);
    const int64_t *argument = given->arguments;
    tg_inst inst = {.opcode = given->opcode, .num_operands = desc->num_operands};
    for (unsigned i = 0; i < desc->num_operands; i++)
        inst.operands[i] = infos[i].tied_to != TG_NO_OPERAND ? inst.operands[infos[i].tied_to]
                           : tg_type_of(&a64_target, infos[i].type)->kind == TG_TYPE_REG
                               ? tg_op_reg((tg_reg)*argument++)
                               : tg_op_imm(*argument++);
    return inst;
}

static int through_buffer(const tg_inst *inst, uint8_t *out) {
    uint8_t memory[256];
    tg_code code = tg_code_in(&a64_code_target, memory, sizeof memory);
    a64_put(&code, inst, NULL);
    int size = (int)tg_finish(&code);
    if (size == 4)
        memcpy(out, code.bytes, 4);
    return size;
}

static int through_parser(const char *text, uint8_t *out) {
    tg_inst inst;
    int result = a64_parse(&inst, text, strlen(text));
    return result < 0 ? result : a64_encode(&inst, out, 4);
}

static void gives(Case given, const char *bytes) {
    tg_inst inst = inst_of(&given), decoded;
    uint8_t out[4];
    ck_assert_msg(given.typed == 4, "%s: %s", given.text, tg_strerror(given.typed));
    assert_bytes(typed_code, given.typed, bytes);
    assert_bytes(out, a64_encode(&inst, out, sizeof out), bytes);
    assert_bytes(out, through_buffer(&inst, out), bytes);
    assert_bytes(out, through_parser(given.text, out), bytes);
    ck_assert_int_eq(a64_decode(&decoded, out, sizeof out), 4);
    ck_assert_uint_eq(decoded.opcode, inst.opcode);
    for (unsigned i = 0; i < inst.num_operands; i++)
        ck_assert_msg(inst.operands[i].kind == TG_OPERAND_REG ? decoded.operands[i].reg == inst.operands[i].reg
                                                              : decoded.operands[i].value == inst.operands[i].value,
                      "%s: operand %u decodes to another value", given.text, i);
}

static void unread(const char *text) {
    tg_inst inst;
    ck_assert_msg(a64_parse(&inst, text, strlen(text)) < 0, "'%s' is read", text);
}

static void refused(Case given, tg_error error) {
    tg_inst inst = inst_of(&given);
    uint8_t out[4];
    const int results[] = {given.typed, a64_encode(&inst, out, sizeof out), through_buffer(&inst, out),
                           tg_check(&a64_target, &inst)};
    for (size_t i = 0; i < sizeof results / sizeof *results; i++)
        ck_assert_msg(tg_error_code(results[i]) == error, "%s: entry %zu gives: %s", given.text, i,
                      tg_strerror(results[i]));
    unread(given.text);
}

START_TEST(a_bitmask_is_the_mask_itself) {
    gives(CASE("and x3, x4, #0xff00ff00ff00ff00", AND_x_i, R(X3), R(X4), (int64_t)0xff00ff00ff00ff00), "83 9c 08 92");
    gives(CASE("and w3, w4, #0x7ff8", AND_w_i, R(W3), R(W4), 0x7ff8), "83 2c 1d 12");
    gives(CASE("eor z7.h, z7.h, #0x3ff0", EOR_zh_i, R(Z7), 0x3ff0), "27 65 40 05");
    refused(CASE("and x3, x4, #0", AND_x_i, R(X3), R(X4), 0), TG_ERROR_RESERVED);
    refused(CASE("and x3, x4, #-1", AND_x_i, R(X3), R(X4), -1), TG_ERROR_RESERVED);
    refused(CASE("and x3, x4, #0x909", AND_x_i, R(X3), R(X4), 0x909), TG_ERROR_RESERVED);
    refused(CASE("and w3, w4, #0x1ffff0000", AND_w_i, R(W3), R(W4), 0x1ffff0000), TG_ERROR_RANGE);
}
END_TEST

START_TEST(a_float_is_the_number_itself) {
    gives(FLOAT_CASE("fmov d9, #-0.375", FMOV_d_i, R(D9), -0.375), "09 10 7b 1e");
    gives(FLOAT_CASE("fmov s9, #31.0", FMOV_s_i, R(S9), 31.0), "09 f0 27 1e");
    gives(FLOAT_CASE("fcmp d9, #0.0", FCMP_d_i, R(D9), 0.0), "28 21 60 1e");
    refused(FLOAT_CASE("fmov d9, #0.3", FMOV_d_i, R(D9), 0.3), TG_ERROR_RESERVED);
    refused(FLOAT_CASE("fmov d9, #1.03125", FMOV_d_i, R(D9), 1.03125), TG_ERROR_RESERVED);
    refused(FLOAT_CASE("fmov d9, #32.0", FMOV_d_i, R(D9), 32.0), TG_ERROR_RANGE);
    refused(FLOAT_CASE("fcmp d9, #1.0", FCMP_d_i, R(D9), 1.0), TG_ERROR_RANGE);
}
END_TEST

START_TEST(shifts_and_rotations_are_their_amounts) {
    gives(CASE("sshr v1.4s, v2.4s, #32", SSHR_v4s_i, R(Q1), R(Q2), 32), "41 04 20 4f");
    gives(CASE("lsr z1.s, z2.s, #1", LSR_zs_i, R(Z1), R(Z2), 1), "41 94 7f 04");
    gives(CASE("movz x1, #7, lsl #48", MOVZ_x_i, R(X1), 7, 48), "e1 00 e0 d2");
    gives(CASE("add x1, x2, #7, lsl #12", ADD_x_i, R(X1), R(X2), 7, 12), "41 1c 40 91");
    gives(CASE("movi v1.4s, #7, lsl #16", MOVI_v4s_i, R(Q1), 7, 16), "e1 44 00 4f");
    gives(CASE("add z1.h, z1.h, #7, lsl #8", ADD_zh_i, R(Z1), 7, 8), "e1 e0 60 25");
    gives(CASE("fcmla v1.4s, v2.4s, v3.4s, #270", FCMLA_v4s_i, R(Q1), R(Q2), R(Q3), 270), "41 dc 83 6e");
    refused(CASE("sshr v1.4s, v2.4s, #0", SSHR_v4s_i, R(Q1), R(Q2), 0), TG_ERROR_RANGE);
    refused(CASE("lsr z1.s, z2.s, #33", LSR_zs_i, R(Z1), R(Z2), 33), TG_ERROR_RANGE);
    refused(CASE("movz x1, #7, lsl #8", MOVZ_x_i, R(X1), 7, 8), TG_ERROR_ALIGN);
    refused(CASE("fcmla v1.4s, v2.4s, v3.4s, #2", FCMLA_v4s_i, R(Q1), R(Q2), R(Q3), 2), TG_ERROR_RESERVED);
}
END_TEST

START_TEST(offsets_count_bytes_or_the_vectors_written) {
    gives(CASE("ldr x1, [x2, #32760]", LDR_x_m, R(X1), R(X2), 32760), "41 fc 7f f9");
    gives(CASE("ldp x1, x2, [sp, #-512]", LDP_x_m, R(X1), R(X2), R(SP), -512), "e1 0b 60 a9");
    gives(CASE("ldr x1, [x2, w3, sxtw #3]", LDR_x_mw, R(X1), R(X2), R(W3), A64_VALUE_index_extend_of_w_sxtw, 3),
          "41 d8 63 f8");
    gives(CASE("ld2w { z31.s, z0.s }, p1/z, [x2, #-16, mul vl]", LD2W_zsx2_pz_m, R(Z31x2), R(P1), R(X2), -16),
          "5f e4 28 a5");
    gives(CASE("b #-8", B_label, -8), "fe ff ff 17");
    gives(CASE("mrs x1, S3_7_C15_C2_5", MRS_x_i, R(X1), 3 << 14 | 7 << 11 | 15 << 7 | 2 << 3 | 5), "a1 f2 3f d5");
    // Up to 255, the parser would take ldur.
    refused(CASE("ldr x1, [x2, #260]", LDR_x_m, R(X1), R(X2), 260), TG_ERROR_ALIGN);
    refused(CASE("ldr x1, [x2, #32768]", LDR_x_m, R(X1), R(X2), 32768), TG_ERROR_RANGE);
    refused(CASE("ldp x1, x2, [sp, #12]", LDP_x_m, R(X1), R(X2), R(SP), 12), TG_ERROR_ALIGN);
    refused(CASE("ldr x1, [x2, w3, sxtw #2]", LDR_x_mw, R(X1), R(X2), R(W3), A64_VALUE_index_extend_of_w_sxtw, 2),
            TG_ERROR_RESERVED);
    refused(CASE("ld2w { z0.s, z1.s }, p1/z, [x2, #3, mul vl]", LD2W_zsx2_pz_m, R(Z0x2), R(P1), R(X2), 3),
            TG_ERROR_ALIGN);
    refused(CASE("b #6", B_label, 6), TG_ERROR_ALIGN);
}
END_TEST

START_TEST(the_stack_pointer_and_zero_are_not_confused) {
    gives(CASE("add sp, sp, #48", ADD_x_i, R(SP), R(SP), 48, 0), "ff c3 00 91");
    gives(CASE("and sp, x4, #0xff0", AND_x_i, R(SP), R(X4), 0xff0), "9f 1c 7c 92");
    gives(CASE("madd x1, x2, x3, xzr", MADD_x, R(X1), R(X2), R(X3), R(XZR)), "41 7c 03 9b");
    refused(CASE("add x1, xzr, #48", ADD_x_i, R(X1), R(XZR), 48, 0), TG_ERROR_CLASS);
    refused(CASE("and xzr, x4, #0xff0", AND_x_i, R(XZR), R(X4), 0xff0), TG_ERROR_CLASS);
    refused(CASE("and x1, sp, #0xff0", AND_x_i, R(X1), R(SP), 0xff0), TG_ERROR_CLASS);
    refused(CASE("madd x1, x2, x3, sp", MADD_x, R(X1), R(X2), R(X3), R(SP)), TG_ERROR_CLASS);
    refused(CASE("ldr x1, [xzr]", LDR_x_m, R(X1), R(XZR), 0), TG_ERROR_CLASS);
    refused(CASE("ldr sp, [x1]", LDR_x_m, R(SP), R(X1), 0), TG_ERROR_CLASS);
}
END_TEST

START_TEST(lanes_and_their_registers_have_limits) {
    gives(CASE("ins v1.s[3], w2", INS_vs_w, R(Q1), 3, R(W2)), "41 1c 1c 4e");
    gives(CASE("fmla v1.8h, v2.8h, v15.h[7]", FMLA_v8h_vh, R(Q1), R(Q2), R(Q15), 7), "41 18 3f 4f");
    gives(CASE("fmla z1.s, z2.s, z7.s[3]", FMLA_zs_zsi, R(Z1), R(Z2), R(Z7), 3), "41 00 bf 64");
    gives(CASE("mova z1.s, p2/m, za3h.s[w15, 3]", MOVA_zs_pm_tsh, R(Z1), R(P2), R(ZAS3), R(W15), 3), "e1 69 82 c0");
    refused(CASE("ins v1.s[4], w2", INS_vs_w, R(Q1), 4, R(W2)), TG_ERROR_RANGE);
    refused(CASE("fmla v1.8h, v2.8h, v16.h[7]", FMLA_v8h_vh, R(Q1), R(Q2), R(Q16), 7), TG_ERROR_CLASS);
    refused(CASE("fmla z1.s, z2.s, z8.s[3]", FMLA_zs_zsi, R(Z1), R(Z2), R(Z8), 3), TG_ERROR_CLASS);
    refused(CASE("add z1.s, p8/m, z1.s, z2.s", ADD_zs_pm_zs, R(Z1), R(P8), R(Z2)), TG_ERROR_CLASS);
    refused(CASE("mova z1.s, p2/m, za3h.s[w11, 3]", MOVA_zs_pm_tsh, R(Z1), R(P2), R(ZAS3), R(W11), 3), TG_ERROR_CLASS);
    refused(CASE("mova z1.s, p2/m, za3h.s[w15, 4]", MOVA_zs_pm_tsh, R(Z1), R(P2), R(ZAS3), R(W15), 4), TG_ERROR_RANGE);
}
END_TEST

START_TEST(a_list_must_be_a_tuple_of_its_class) {
    gives(CASE("ld2 { v31.16b, v0.16b }, [x2]", LD2_v16bx2_m, R(Q31x2), R(X2)), "5f 80 40 4c");
    gives(CASE("casp x4, x5, x8, x9, [x2]", CASP_x_m, R(X4x2), R(X8x2), R(X2)), "48 7c 24 48");
    gives(CASE("add { z2.s, z3.s }, { z2.s, z3.s }, z9.s", ADD_zsx2_zs, R(Z2x2), R(Z9)), "02 a3 a9 c1");
    refused(CASE("ld2 { v1.16b - v3.16b }, [x2]", LD2_v16bx2_m, R(Q1x3), R(X2)), TG_ERROR_CLASS);
    refused(CASE("ld2 { v1.16b }, [x2]", LD2_v16bx2_m, R(Q1), R(X2)), TG_ERROR_CLASS);
    refused(CASE("add { z3.s, z4.s }, { z3.s, z4.s }, z9.s", ADD_zsx2_zs, R(Z3x2), R(Z9)), TG_ERROR_CLASS);
    unread("ld2 { v1.16b, v3.16b }, [x2]");
    unread("ld2 { v2.16b, v1.16b }, [x2]");
    unread("ld2 { v1.16b, v2.8b }, [x2]");
    unread("casp x5, x6, x8, x9, [x2]");
    unread("casp x4, x6, x8, x9, [x2]");
}
END_TEST

START_TEST(unpredictable_operands_are_refused) {
    gives(CASE("ldr xzr, [sp], #16", LDR_x_post, R(XZR), R(SP), 16), "ff 07 41 f8");
    gives(CASE("ldp x1, x2, [x2]", LDP_x_m, R(X1), R(X2), R(X2), 0), "41 08 40 a9");
    gives(CASE("stxr wzr, x1, [sp]", STXR_w_x_m, R(WZR), R(X1), R(SP)), "e1 7f 1f c8");
    refused(CASE("ldr x6, [x6], #16", LDR_x_post, R(X6), R(X6), 16), TG_ERROR_OVERLAP);
    refused(CASE("ldr w6, [x6], #16", LDR_w_post, R(W6), R(X6), 16), TG_ERROR_OVERLAP);
    refused(CASE("str x6, [x6, #16]!", STR_x_pre, R(X6), R(X6), 16), TG_ERROR_OVERLAP);
    refused(CASE("ldp x5, x6, [x6, #16]!", LDP_x_pre, R(X5), R(X6), R(X6), 16), TG_ERROR_OVERLAP);
    refused(CASE("stilp x5, x6, [x6, #-16]!", STILP_x_pre, R(X6), R(X5), R(X6), -16), TG_ERROR_OVERLAP);
    refused(CASE("ldp x6, x6, [x2]", LDP_x_m, R(X6), R(X6), R(X2), 0), TG_ERROR_OVERLAP);
    refused(CASE("ldiapp x6, x6, [x2]", LDIAPP_x_m, R(X6), R(X6), R(X2)), TG_ERROR_OVERLAP);
    refused(CASE("swpp x6, x6, [x2]", SWPP_x_m, R(X6), R(X6), R(X2)), TG_ERROR_OVERLAP);
    refused(CASE("stxr w6, x6, [x2]", STXR_w_x_m, R(W6), R(X6), R(X2)), TG_ERROR_OVERLAP);
    refused(CASE("stxr w2, x6, [x2]", STXR_w_x_m, R(W2), R(X6), R(X2)), TG_ERROR_OVERLAP);
    refused(CASE("stxp w7, x6, x7, [x2]", STXP_w_x_m, R(W7), R(X6), R(X7), R(X2)), TG_ERROR_OVERLAP);
}
END_TEST

START_TEST(the_emitters_of_the_code_buffer_refuse_alike) {
    uint8_t memory[256];
    tg_code code = tg_code_in(&a64_code_target, memory, sizeof memory);
    a64_LDP_x_m(&code, a64_x6, a64_x6, a64_x2, 0);
    ck_assert_int_eq(tg_error_code((int)tg_finish(&code)), TG_ERROR_OVERLAP);
    code = tg_code_in(&a64_code_target, memory, sizeof memory);
    a64_ADD_x_i(&code, a64_x1, a64_xzr, 48, 0);
    assert_error((int)tg_finish(&code), TG_ERROR_CLASS, 1);
    code = tg_code_in(&a64_code_target, memory, sizeof memory);
    a64_AND_x_i(&code, a64_x3, a64_x4, 0x909);
    assert_error((int)tg_finish(&code), TG_ERROR_RESERVED, 2);
    // The short form does not use the temporary.
    code = tg_code_in(&a64_code_target, memory, sizeof memory);
    a64_LDR_d_far(&code, a64_d0, a64_sp, tg_new_constant(&code, &(double){1}, sizeof(double)));
    assert_error(tg_finish(&code), TG_ERROR_CLASS, 1);
}
END_TEST

static tg_inst parsed(const char *text) {
    tg_inst inst;
    ck_assert_int_gt(a64_parse(&inst, text, strlen(text)), 0);
    return inst;
}

START_TEST(a_system_register_without_a_name_prints_as_its_fields) {
    tg_inst inst = parsed("msr s3_7_c15_c2_5, x1");
    char text[64];
    ck_assert_int_gt(a64_print_with(&inst, text, sizeof text, &(tg_print_options){.aliases = TG_ALIASES_OFF}), 0);
    ck_assert_str_eq(text, "msr S3_7_C15_C2_5, x1");
    unread("msr #0xff95, x1");
}
END_TEST

static void explained(const char *text, const char *message) {
    tg_inst inst;
    tg_parse_report report;
    ck_assert_int_lt(a64_parse_with(&inst, text, strlen(text), NULL, &report), 0);
    ck_assert_str_eq(report.message, message);
}

START_TEST(an_alias_says_which_operand_its_number_does_not_suit) {
    explained("mov z0.s, #12345", "mask: 12345 is not a value of bitmask32");
    explained("bic z0.s, z0.s, #5", "mask: 5 makes it 4294967290, which is not a value of bitmask32");
}
END_TEST

START_TEST(the_floating_point_status_outlives_a_function) {
    tg_convention abi;
    ck_assert(tg_convention_of(&a64_target, A64_CONVENTION_AAPCS64, &abi));
    const tg_context context = {.convention = &abi};
    tg_inst write = parsed("msr FPSR, xzr"), call = parsed("blr x0"), leave = parsed("ret");
    ck_assert(!tg_can_delete(&a64_target, &write));
    ck_assert_uint_eq(tg_effect_on(&a64_target, &call, &context, A64_REG_FPSR), TG_READS | TG_MERGES);
    ck_assert_uint_eq(tg_effect_on(&a64_target, &leave, &context, A64_REG_FPSR), TG_READS);
    tg_inst tail = {A64_TAIL, 1, 0, {tg_op_symbol("f", 1, 0)}};
    ck_assert(tg_effect_on(&a64_target, &tail, &context, A64_REG_X3) & TG_READS);
    ck_assert(tg_effect_on(&a64_target, &tail, &context, A64_REG_X30) & TG_READS);
}
END_TEST

START_TEST(a_spill_below_its_base_is_unscaled) {
    tg_inst inst;
    const tg_features none = {0};
    uint8_t code[4];
    ck_assert_int_eq(tg_make_spill_with(&a64_target, &inst, A64_CLASS_GPR64, A64_REG_X0, A64_REG_X29, -8, &none), 0);
    assert_bytes(code, a64_encode(&inst, code, sizeof code), "a0 83 1f f8");
    ck_assert_int_eq(tg_make_reload_with(&a64_target, &inst, A64_CLASS_GPR64, A64_REG_X0, A64_REG_X29, 8, &none), 0);
    assert_bytes(code, a64_encode(&inst, code, sizeof code), "a0 07 40 f9");
}
END_TEST

START_TEST(nothing_moves_across_a_movprfx) {
    tg_inst prefix = parsed("movprfx z1, z2"), other = parsed("add x1, x2, x3");
    ck_assert(!tg_can_reorder(&a64_target, &prefix, &other));
    ck_assert(!tg_can_reorder(&a64_target, &other, &prefix));
    ck_assert(!tg_can_delete(&a64_target, &prefix));
    ck_assert(!tg_can_rematerialize(&a64_target, &prefix, NULL));
}
END_TEST

// The flag is how an optimiser learns that the next instruction must stay too.
START_TEST(every_movprfx_and_nothing_else_binds_the_next_instruction) {
    unsigned count = 0;
    for (uint32_t opcode = 0; opcode < a64_target.num_opcodes; opcode++) {
        bool binds = tg_has_flag(tg_desc_of(&a64_target, opcode), TG_DelaySlot);
        ck_assert_int_eq(binds, !strncmp(tg_name(&a64_target, opcode), "MOVPRFX", 7));
        ck_assert(!binds || tg_flow_of(tg_desc_of(&a64_target, opcode)) == TG_FLOW_NEXT);
        count += binds;
    }
    ck_assert_uint_eq(count, 9); // without a predicate, and merging or zeroing at four sizes
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("aarch64", a_bitmask_is_the_mask_itself, a_float_is_the_number_itself,
                    shifts_and_rotations_are_their_amounts, offsets_count_bytes_or_the_vectors_written,
                    the_stack_pointer_and_zero_are_not_confused, lanes_and_their_registers_have_limits,
                    a_list_must_be_a_tuple_of_its_class, unpredictable_operands_are_refused,
                    the_emitters_of_the_code_buffer_refuse_alike, a_system_register_without_a_name_prints_as_its_fields,
                    an_alias_says_which_operand_its_number_does_not_suit, the_floating_point_status_outlives_a_function,
                    a_spill_below_its_base_is_unscaled, nothing_moves_across_a_movprfx,
                    every_movprfx_and_nothing_else_binds_the_next_instruction);
}
