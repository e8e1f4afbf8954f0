// Operands that are not plain fields. Thumb's and PowerPC's bytes are llvm-mc's, and those of the made-up target follow
// from its `encoding` fields.
#include "computed.h"
#include "computed_code.h"
#include "computed_emit.h"
#include "ppc.h"
#include "ppc_emit.h"
#include "support/test.h"
#include "thumb.h"
#include "thumb_emit.h"

#include <stdio.h>
#include <stdlib.h>

static uint8_t code[16];
static char text[128];

static void assert_assembles(const char *line, const char *bytes) {
    tg_inst inst;
    tg_parse_report report;
    int result = computed_parse_with(&inst, line, strlen(line), &(tg_parse_options){.address = 0x1234}, &report);
    ck_assert_msg(result > 0, "%s: %s", line, report.message);
    assert_bytes(code, computed_encode(&inst, code, sizeof code), bytes);
}

// The line is assembled to the bytes, and they are printed as the line.
static void assert_both_ways(const char *line, const char *bytes) {
    assert_assembles(line, bytes);
    tg_inst inst;
    ck_assert_int_gt(computed_decode(&inst, code, sizeof code), 0);
    computed_print(&inst, text, sizeof text);
    ck_assert_str_eq(text, line);
}

// `marked` has a ^ before the fault.
static void assert_refused(const char *marked, const char *message) {
    size_t offset = strcspn(marked, "^");
    (void)snprintf(text, sizeof text, "%.*s%s", (int)offset, marked, marked + offset + 1);
    tg_inst inst;
    tg_parse_report report;
    ck_assert_int_lt(computed_parse_with(&inst, text, strlen(text), &(tg_parse_options){0}, &report), 0);
    ck_assert_str_eq(report.message, message);
    ck_assert_uint_eq(report.offset, offset);
}

START_TEST(the_api_deals_in_true_values) {
    assert_bytes(code, thumb_emit_AND(code, sizeof code, THUMB_REG_R1, THUMB_REG_R2, 0x00ab00ab), "02 f0 ab 11");
    assert_bytes(code, thumb_emit_AND(code, sizeof code, THUMB_REG_R1, THUMB_REG_R2, -0x1000000), "02 f0 7f 41");
    assert_error(thumb_emit_AND(code, sizeof code, THUMB_REG_R1, THUMB_REG_R2, 0x101), TG_ERROR_RESERVED, 2);
    assert_bytes(code, thumb_emit_LSRS(code, sizeof code, THUMB_REG_R0, THUMB_REG_R1, 32), "08 08");
    assert_error(thumb_emit_LSRS(code, sizeof code, THUMB_REG_R0, THUMB_REG_R1, 0), TG_ERROR_RANGE, 2);
    tg_inst inst;
    ck_assert_int_eq(thumb_decode(&inst, (const uint8_t *)"\x02\xf0\x7f\x41", 4), 4);
    ck_assert_int_eq(inst.operands[2].value, 0xff000000);

    const tg_desc *and = tg_desc_of(&thumb_target, THUMB_AND);
    ck_assert(tg_imm_fits(&thumb_target, and, 2, 0x3fc) && !tg_imm_fits(&thumb_target, and, 2, 0x3fd));
    size_t count;
    const int64_t *values =
        tg_type_values(&computed_target, tg_type_of(&computed_target, COMPUTED_TYPE_triple), &count);
    ck_assert(count == 16 && values[0] == -24 && values[15] == 21);
    ck_assert_ptr_null(tg_type_values(&thumb_target, tg_type_of(&thumb_target, THUMB_TYPE_shift_right), &count));
}
END_TEST

START_TEST(of_two_codes_the_lower_is_encoded_and_both_decode) {
    assert_both_ways("twice 11", "18 01");
    tg_inst inst;
    ck_assert(computed_decode(&inst, (const uint8_t *)"\x18\x07", 2) == 2 && inst.operands[0].value == 11);
    assert_both_ways("and x1, #0x81", "00 49");
    assert_both_ways("and x1, #0x03", "00 48");
    assert_assembles("and x1, -127", "00 49");
    assert_refused("and x1, #^0x05", "mask: 0x05 is not a value of run");
    assert_error(computed_decode(&inst, (const uint8_t *)"\x00\x38", 2), TG_ERROR_INVALID, TG_NO_OPERAND);
}
END_TEST

// The manual's formula, written out again.
static int64_t distance_of_bl(const uint8_t *bytes) {
    unsigned high = bytes[0] | (unsigned)bytes[1] << 8, low = bytes[2] | (unsigned)bytes[3] << 8, sign = high >> 10 & 1;
    int64_t i1 = !((low >> 13 & 1) ^ sign), i2 = !((low >> 11 & 1) ^ sign);
    return 4 - ((int64_t)sign << 24) + (i1 << 23) + (i2 << 22) + ((high & 0x3ff) << 12) + ((low & 0x7ff) << 1);
}

START_TEST(a_scrambled_branch_is_patched_across_its_whole_range) {
    tg_inst call = {THUMB_BL, 1, 0, {tg_op_symbol("f", 1, 0)}};
    tg_fixups fixups;
    ck_assert_int_eq(thumb_encode_with(&call, code, sizeof code, NULL, &fixups), 4);
    const int64_t first = -(INT64_C(1) << 24) + 4, last = (INT64_C(1) << 24) + 2;
    int64_t wrong = 0;
    for (int64_t distance = first; distance <= last;
         distance += distance < first + 4096 || distance > last - 4096 ? 2 : 34)
        wrong += thumb_patch(code, 4, fixups.items, distance) != 4 || distance_of_bl(code) != distance;
    ck_assert_int_eq(wrong, 0);
    assert_bytes(code, thumb_patch(code, 4, fixups.items, last), "ff f3 ff d7");
    assert_error(thumb_patch(code, 4, fixups.items, last + 2), TG_ERROR_RANGE, 0);
    assert_error(thumb_patch(code, 4, fixups.items, first - 2), TG_ERROR_RANGE, 0);
    assert_error(thumb_patch(code, 4, fixups.items, 5), TG_ERROR_ALIGN, 0);
}
END_TEST

static bool at_0x110(void *context, const char *name, size_t length, uint64_t *address) {
    (void)context;
    *address = 0x110;
    return length == 1 && *name == 'k';
}

START_TEST(a_literal_load_is_right_at_both_alignments) {
    for (uint64_t address = 0x100; address <= 0x102; address += 2) {
        tg_inst inst = {THUMB_LDR_literal, 2, 0, {tg_op_reg(THUMB_REG_R0), tg_op_symbol("k", 1, 0)}};
        tg_fixups fixups;
        ck_assert_int_eq(thumb_encode_with(&inst, code, sizeof code, NULL, &fixups), 2);
        assert_bytes(code, thumb_patch(code, 2, fixups.items, tg_fixup_value(fixups.items, address, 0x110)), "03 48");
        assert_error(thumb_patch(code, 2, fixups.items, tg_fixup_value(fixups.items, address, 0x112)), TG_ERROR_ALIGN,
                     1);

        tg_parse_options options = {.resolve = at_0x110, .address = address};
        ck_assert_int_gt(thumb_parse_with(&inst, "ldr r0, k", 9, &options, NULL), 0);
        assert_bytes(code, thumb_encode(&inst, code, sizeof code), "03 48");
        thumb_print_with(&inst, text, sizeof text, &(tg_print_options){.address = address});
        ck_assert_str_eq(text, address == 0x100 ? "ldr r0, .+16" : "ldr r0, .+14");
        ck_assert_int_gt(thumb_parse_with(&inst, "ldr r0, k+2", 11, &options, NULL), 0);
        assert_bytes(code, thumb_encode(&inst, code, sizeof code), "df f8 0e 00");
    }
    tg_inst inst;
    assert_error(thumb_parse(&inst, "ldr r0, .+8", 11), TG_ERROR_SYMBOL, 1);
}
END_TEST

START_TEST(a_page_is_counted_between_rounded_addresses) {
    assert_assembles("page x2, .+11", "12 00");
    assert_assembles("page x2, .+12", "12 01");
    assert_assembles("page x2, .-5", "12 ff");
    assert_both_ways("page x2, #-32", "12 fe");
    tg_fixup fixup = {.pcrel = true, .rounds = true, .pc_align = 16};
    ck_assert_int_eq(tg_fixup_value(&fixup, 0x1234, 0x1241), 16);
}
END_TEST

START_TEST(a_float_is_any_spelling_of_its_number) {
    static const char *const spellings[] = {
        "1.5", "+1.50", "15e-1", "0.0015E+3", "0x1.8p0", "0x3p-1", "1.500000000000000000000000e+00"};
    for (size_t i = 0; i < sizeof spellings / sizeof *spellings; i++) {
        (void)snprintf(text, sizeof text, "fmov q1, #%s", spellings[i]);
        assert_assembles(text, "09 78");
    }
    assert_both_ways("fmov q1, #-0.1328125", "09 c1");
    assert_assembles("fmov q1, 31", "09 3f");
    assert_bytes(code, computed_emit_FMOV(code, sizeof code, COMPUTED_REG_Q1, 1.5), "09 78");
    assert_error(computed_emit_FMOV(code, sizeof code, COMPUTED_REG_Q1, 1.03125), TG_ERROR_RESERVED, 1);
    assert_refused("fmov q1, #^0.1", "real: 0.1 has no exact form in binary");
    assert_refused("fmov q1, #^1.50000000000000000000001",
                   "real: 1.50000000000000000000001 has no exact form in binary");
    assert_refused("fmov q1, #^32.0", "real: 32.0 is not a value of tiny");
    assert_refused("fmov q1, #^0x10", "real: expected a floating-point number, such as 1.5");
    assert_refused("fload ^1e999", "real: 1e999 has no exact form in binary");
    assert_refused("fload ^18446744073709551616.0", "real: 18446744073709551616.0 has no exact form in binary");
    assert_both_ways("fload -0.00", "ff 80 00 00 00 00 00 00 00");
}
END_TEST

// The C library is the judge of what the text means.
START_TEST(every_finite_double_is_printed_exactly) {
    Random random = random_start(1);
    for (int i = 0; i < 20000; i++) {
        uint64_t bits = random_next(&random) & UINT64_MAX << random_below(&random, 53);
        if (i % 2)
            bits = (bits & ~(UINT64_C(0x7ff) << 52)) | (i % 20 == 1 ? 0 : 990 + random_below(&random, 100)) << 52;
        tg_inst inst = {COMPUTED_FLOAD, 1, 0, {tg_op_imm((int64_t)bits)}}, read;
        int length = computed_print(&inst, text, sizeof text);
        if ((bits >> 52 & 0x7ff) == 0x7ff
                ? length > 0
                : length < 0 || tg_op_float(strtod(text + 6, NULL)).value != (int64_t)bits ||
                      computed_parse(&read, text, (size_t)length) < 0 || read.operands[0].value != (int64_t)bits)
            ck_abort_msg("%016llx is printed as '%s'", (unsigned long long)bits, text);
    }
}
END_TEST

START_TEST(a_rule_holds_in_every_entry) {
    tg_inst inst = {THUMB_UBFX, 4, 0, {tg_op_reg(THUMB_REG_R0), tg_op_reg(THUMB_REG_R1), tg_op_imm(30), tg_op_imm(2)}};
    assert_bytes(code, thumb_encode(&inst, code, sizeof code), "c1 f3 81 70");
    inst.operands[3].value = 3;
    assert_error(thumb_encode(&inst, code, sizeof code), TG_ERROR_RULE, 3);
    assert_error(thumb_emit_UBFX(code, sizeof code, THUMB_REG_R0, THUMB_REG_R1, 30, 3), TG_ERROR_RULE, 3);
    assert_error(tg_check(&thumb_target, &inst), TG_ERROR_RULE, 3);
    assert_error(thumb_print(&inst, text, sizeof text), TG_ERROR_RULE, 3);
    assert_error(thumb_parse(&inst, "ubfx r0, r1, #30, #3", 20), TG_ERROR_RULE, 3);
    assert_error(thumb_patch(code, 4, &(tg_fixup){.opcode = THUMB_UBFX, .operand = 3}, 3), TG_ERROR_RULE, 3);
    assert_bytes(code, thumb_patch(code, 4, &(tg_fixup){.opcode = THUMB_UBFX, .operand = 3}, 1), "c1 f3 80 70");
    assert_error(thumb_decode(&inst, (const uint8_t *)"\xc1\xf3\x82\x70", 4), TG_ERROR_INVALID, TG_NO_OPERAND);
    assert_error(thumb_decode_with(&inst, (const uint8_t *)"\xc1\xf3\x82\x70", 4, NULL, NULL), TG_ERROR_INVALID,
                 TG_NO_OPERAND);
    inst.operands[3] = tg_op_symbol("n", 1, 0);
    assert_error(thumb_encode_with(&inst, code, sizeof code, NULL, &(tg_fixups){0}), TG_ERROR_SYMBOL, 3);
    assert_error(tg_check(&thumb_target, &inst), TG_ERROR_SYMBOL, 3);

    assert_both_ways("turn x6, 5, 1", "51 a9");
    assert_refused("turn zr, 5, ^1", "high: value does not go with the other operands");
}
END_TEST

START_TEST(a_set_is_a_list_of_registers) {
    tg_inst inst;
    ck_assert_int_gt(thumb_parse(&inst, "push {lr, r2-r4}", 16), 0);
    ck_assert_int_eq(inst.operands[0].value, 0x11c);
    assert_bytes(code, thumb_encode(&inst, code, sizeof code), "1c b5");
    tg_reg regs[8];
    ck_assert_uint_eq(tg_reads(&thumb_target, &inst, regs, 8), 5);
    ck_assert(regs[0] == THUMB_REG_R2 && regs[3] == THUMB_REG_LR);
    ck_assert(thumb_parse(&inst, "pop {r0, r15}", 13) > 0 && inst.opcode == THUMB_POP_PC);
    static const char *const wrong[] = {"push {}",      "push {r8}",     "push {r5-lr}",
                                        "push {r3-r1}", "push {r1, r1}", "push {r1,}"};
    for (size_t i = 0; i < sizeof wrong / sizeof *wrong; i++)
        ck_assert_msg(thumb_parse(&inst, wrong[i], strlen(wrong[i])) < 0, "%s", wrong[i]);
    tg_parse_report report;
    ck_assert_int_lt(thumb_parse_with(&inst, "push {r3-r1}", 12, &(tg_parse_options){0}, &report), 0);
    ck_assert_str_eq(report.message, "regs: a range must rise through consecutive registers, so it cannot end with r1");
    assert_both_ways("clear {}", "38 00");
    assert_assembles("clear {s1, q2}", "38 26");
    assert_refused("clear {q1, ^x1}", "regs: a list of type vectors cannot have x1");
}
END_TEST

START_TEST(a_tuple_is_written_as_its_parts) {
    assert_both_ways("ld3 { v2.b - v4.b }", "28 20");
    assert_both_ways("ld3 { v6.b, v7.b, v0.b }, #-24", "28 68");
    assert_assembles("ld3 {V6.B-v0.b}, -24", "28 68");
    assert_assembles("ld3 {v6.b - last.b, v0.b}", "28 60");
    assert_refused("ld3 {v1.b, ^v3.b, v4.b}", "list: a list of class Triple does not go on with 'v3.b'");
    assert_refused("ld3 {v1.b - ^v4.b}", "list: a list of class Triple does not go on with 'v4.b'");
    assert_refused("ld3 {v1.b, ^v2.h, v3.b}", "list: a list of class Triple does not go on with 'v2.h'");
    assert_refused("ld3 {^q1.b - q3.b}", "list: no list of class Triple starts with 'q1.b'");
    assert_both_ways("ld2 {q1, q5}", "30 01");
    assert_refused("ld2 {q1 - ^q5}", "list: a list of class Strided does not go on with 'q5'");
}
END_TEST

START_TEST(a_register_is_viewed_as_one_of_another_class) {
    assert_both_ways("add v1.4s, v7.4s", "20 0f");
    assert_refused("add ^q1.4s, v7.4s", "rd: q1 is not in class V");
    assert_refused("fmov ^v1, #1.0", "rd: v1 is not in class Q");
    assert_both_ways("low w2", "50 83");
    assert_both_ways("field x5, 0, 3", "51 43");
    assert_both_ways("stop zr", "70 00");
    assert_assembles("stop X7", "70 00");
}
END_TEST

START_TEST(an_alias_computes_the_operands_and_is_printed) {
    assert_both_ways("extract x1, 2, 5", "50 56");
    assert_assembles("extract x1, 0, 5", "50 44");
    assert_both_ways("field x1, 0, 4", "50 44");
    assert_refused("extract x1, 2, ^7", "high: 7 makes it 8, which is not a value of u3");
    assert_refused("extract x1, 2, ^0", "the instruction cannot take 0 here");
    assert_refused("extract x1, 2, ^16", "16 is outside 0..15");
    assert_refused("extract x1, 2, ^n", "no field can hold the unknown symbol 'n'");
    assert_both_ways("mov x1, #2560", "48 6a");
    assert_refused("mov x1, #^17", "part: 17 is not a value of u4");
    // No text of the alias gives a shifted zero.
    assert_both_ways("movz x1, #0, lsl #2", "48 60");

    tg_inst inst = {
        PPC_RLWINM, 5, 0, {tg_op_reg(PPC_REG_R3), tg_op_reg(PPC_REG_R4), tg_op_imm(27), tg_op_imm(5), tg_op_imm(31)}};
    assert_bytes(code, ppc_encode(&inst, code, sizeof code), "54 83 d9 7e");
    ppc_print(&inst, text, sizeof text);
    ck_assert_str_eq(text, "srwi 3, 4, 5");
    ppc_print_with(&inst, text, sizeof text, &(tg_print_options){.aliases = TG_ALIASES_OFF});
    ck_assert_str_eq(text, "rlwinm 3, 4, 27, 5, 31");
    inst.operands[1] = tg_op_reg(PPC_REG_LR);
    assert_error(ppc_print(&inst, text, sizeof text), TG_ERROR_CLASS, 1);
    assert_bytes(code, ppc_emit_MFSPR(code, sizeof code, PPC_REG_R0, 8), "7c 08 02 a6");
}
END_TEST

START_TEST(a_number_can_follow_from_another) {
    assert_both_ways("slice 6:7", "40 03");
    assert_refused("slice 6:^8", "expected 7, not '8'");
}
END_TEST

START_TEST(a_mark_stands_only_before_a_number) {
    assert_both_ways("set #5", "60 05");
    assert_both_ways("set o99", "61 63");
    assert_assembles("set #O999", "64 e7");
    assert_assembles("set 5", "60 05");
    assert_refused("^set5", "unknown mnemonic 'set5'");
}
END_TEST

START_TEST(the_message_is_about_the_operand_at_fault) {
    assert_refused("load x0, [x1, lsl #^2]", "expected '3', not '2'");
    assert_refused("load x0, [x1, ^lsr #3]", "expected 'lsl', not 'lsr'");
    assert_refused("load x0, [^w1, lsl #3]", "rn: w1 is not in class X");
    assert_refused("add v0.4s, v1.^2d", "expected '4s', not '2d'");
}
END_TEST

START_TEST(virtual_registers_are_printed_on_request) {
    const tg_print_options options = {.virtual_regs = true};
    tg_reg first = (tg_reg)computed_target.num_regs;
    tg_inst inst = {COMPUTED_VADD, 2, 0, {tg_op_reg((tg_reg)(first + 12)), tg_op_reg(COMPUTED_REG_Q3)}};
    assert_error(computed_print(&inst, text, sizeof text), TG_ERROR_CLASS, 0);
    computed_print_with(&inst, text, sizeof text, &options);
    ck_assert_str_eq(text, "add %12.4s, v3.4s");
    inst = (tg_inst){COMPUTED_LD3, 2, 0, {tg_op_reg(first), tg_op_imm(3)}};
    computed_print_with(&inst, text, sizeof text, &options);
    ck_assert_str_eq(text, "ld3 { %0.b }, #3");
    inst.operands[1].value = 4;
    assert_error(computed_print_with(&inst, text, sizeof text, &options), TG_ERROR_RESERVED, 1);
    inst = (tg_inst){COMPUTED_TURN, 3, 0, {tg_op_reg(first), tg_op_imm(3), tg_op_imm(1)}};
    computed_print_with(&inst, text, sizeof text, &options);
    ck_assert_str_eq(text, "turn %0, 3, 1");
}
END_TEST

START_TEST(aligning_code_without_no_ops_says_what_the_target_lacks) {
    uint8_t memory[512];
    tg_code buffer = tg_code_in(&computed_code_target, memory, sizeof memory);
    tg_put_bytes(&buffer, "a", 1);
    tg_align(&buffer, 4);
    ck_assert_int_eq(tg_error_code(tg_finish_at(&buffer, 0)), TG_ERROR_PADDING);
    tg_explain(&buffer, &computed_target, text, sizeof text);
    ck_assert_str_eq(text, "the target has no 'padding' to align code with");
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("operands", the_api_deals_in_true_values, of_two_codes_the_lower_is_encoded_and_both_decode,
                    a_scrambled_branch_is_patched_across_its_whole_range, a_literal_load_is_right_at_both_alignments,
                    a_page_is_counted_between_rounded_addresses, a_float_is_any_spelling_of_its_number,
                    every_finite_double_is_printed_exactly, a_rule_holds_in_every_entry, a_set_is_a_list_of_registers,
                    a_tuple_is_written_as_its_parts, a_register_is_viewed_as_one_of_another_class,
                    an_alias_computes_the_operands_and_is_printed, a_number_can_follow_from_another,
                    a_mark_stands_only_before_a_number, the_message_is_about_the_operand_at_fault,
                    virtual_registers_are_printed_on_request, aligning_code_without_no_ops_says_what_the_target_lacks);
}
