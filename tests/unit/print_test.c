// The printer, on a target that uses every part of the asm language.
#include "spelled.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>

#define REG(name) tg_op_reg(SPELLED_REG_##name)
#define INST(name, ...)                                                                                                \
    (&(tg_inst){SPELLED_##name, sizeof((tg_operand[]){__VA_ARGS__}) / sizeof(tg_operand), 0, {__VA_ARGS__}})

static void assert_prints(const tg_inst *inst, const char *expected) {
    char text[64];
    ck_assert_int_eq(spelled_print(inst, text, sizeof text), (int)strlen(expected));
    ck_assert_str_eq(text, expected);
}

static void assert_refused(const tg_inst *inst, tg_error code, int operand) {
    char text[64] = "stale";
    assert_error(spelled_print(inst, text, sizeof text), code, operand);
    ck_assert_str_eq(text, "");
}

START_TEST(a_register_is_printed_by_its_first_name) {
    assert_prints(INST(ADD, REG(R7), REG(R7), REG(R2)), "add sp, r2");
    assert_prints(INST(POP, REG(PAIR2), REG(S3)), "pop r2, st(3)");
}
END_TEST

START_TEST(text_may_stand_before_the_mnemonic_or_have_none) {
    assert_prints(INST(ADD_QUIET, REG(R1), REG(R1), REG(R2)), "{quiet} add r1, r2");
    assert_prints(INST(MOVE, REG(R1), REG(R2)), "r1 = r2");
}
END_TEST

START_TEST(a_list_of_operands_gets_commas) {
    assert_prints(INST(PUSH, REG(R4), REG(R5)), "push {r4, r5}");
}
END_TEST

START_TEST(numbers_are_printed_in_their_types_style) {
    assert_prints(INST(LOAD_HUGE, REG(R0), tg_op_imm(INT64_MIN)), "load r0, #-9223372036854775808");
    assert_prints(INST(LOAD_HUGE, REG(R0), tg_op_imm(INT64_MAX)), "load r0, #9223372036854775807");
    assert_prints(INST(LOAD_LONG, REG(R0), tg_op_imm(0xffffffff)), "load r0, #-1");
    assert_prints(INST(WAIT, tg_op_imm(-1)), "wait 18446744073709551615");
    assert_prints(INST(MASK, tg_op_imm(0)), "mask $0x0");
    assert_prints(INST(MASK, tg_op_imm(-2)), "mask $0xfe");
    assert_prints(INST(LUI, REG(R0), tg_op_imm(-1)), "lui r0, 4095");
}
END_TEST

START_TEST(every_count_of_digits_is_printed) {
    char expected[64];
    for (int64_t power = 1; power <= INT64_MAX / 10;) {
        power *= 10;
        for (int64_t value = power - 1; value <= power; value++) {
            (void)snprintf(expected, sizeof expected, "load r0, #%lld", (long long)value);
            assert_prints(INST(LOAD_HUGE, REG(R0), tg_op_imm(value)), expected);
        }
    }
}
END_TEST

START_TEST(a_value_is_printed_by_its_first_name_if_it_has_one) {
    assert_prints(INST(IN, REG(R0), tg_op_imm(3)), "in r0, status");
    assert_prints(INST(IN, REG(R0), tg_op_imm(4)), "in r0, 4");
    assert_prints(INST(SET, REG(R0), tg_op_imm(2)), "seteeq r0");
}
END_TEST

START_TEST(the_first_spelling_that_can_show_the_operands_is_printed) {
    assert_prints(INST(SHIFT, REG(R0), tg_op_imm(1)), "shl r0");
    assert_prints(INST(SHIFT, REG(R0), tg_op_imm(2)), "shl r0, 2");
    assert_prints(INST(SHIFT, REG(R0), tg_op_symbol("n", 1, 0)), "shl r0, n");
    assert_prints(INST(SET, REG(R0), tg_op_imm(1)), "setleeq r0");
    assert_prints(INST(SET, REG(R0), tg_op_imm(9)), "seteq r0, 9");
}
END_TEST

START_TEST(an_optional_part_is_left_out_at_its_default) {
    assert_prints(INST(ROUND, REG(R0), tg_op_imm(0)), "round r0");
    assert_prints(INST(ROUND, REG(R0), tg_op_imm(2)), "round r0, down, exact");
}
END_TEST

START_TEST(a_symbol_is_printed_with_its_addend) {
    assert_prints(INST(JUMP, tg_op_symbol("loop, and more", 4, 0)), "jump loop");
    assert_prints(INST(JUMP, tg_op_symbol("loop", 4, 8)), "jump loop+8");
    assert_prints(INST(JUMP, tg_op_symbol("loop", 4, INT32_MIN)), "jump loop-2147483648");
}
END_TEST

START_TEST(wrong_operands_are_refused) {
    assert_refused(INST(ADD, REG(R1), REG(R2), REG(R3)), TG_ERROR_TIE, 1);
    assert_refused(INST(ADD, REG(R1), REG(R1), REG(S0)), TG_ERROR_CLASS, 2);
    assert_refused(INST(ADD, REG(R1), REG(R1), tg_op_reg(60000)), TG_ERROR_CLASS, 2);
    assert_refused(INST(ADD, REG(R1), REG(R1), tg_op_imm(0)), TG_ERROR_KIND, 2);
    assert_refused(INST(ADD, REG(R1), REG(R1)), TG_ERROR_OPERAND_COUNT, 2);
    assert_refused(INST(LOAD, REG(R1), tg_op_imm(8)), TG_ERROR_RANGE, 1);
    assert_refused(INST(JUMP, tg_op_imm(3)), TG_ERROR_ALIGN, 0);
    assert_refused(INST(ROUND, REG(R1), tg_op_imm(3)), TG_ERROR_RESERVED, 1);
    assert_refused(INST(PUSH, REG(R1), REG(R1)), TG_ERROR_OVERLAP, 1);
    assert_refused(INST(ROUND, REG(R1), tg_op_symbol("x", 1, 0)), TG_ERROR_NO_TEXT, 1);
    assert_refused(INST(JUMP, tg_op_symbol(NULL, 0, 0)), TG_ERROR_NO_TEXT, 0);
}
END_TEST

START_TEST(wrong_instructions_are_refused) {
    assert_refused(&(tg_inst){.opcode = UINT32_MAX}, TG_ERROR_OPCODE, TG_NO_OPERAND);
    assert_refused(&(tg_inst){.opcode = SPELLED_SILENT}, TG_ERROR_NO_TEXT, TG_NO_OPERAND);
    assert_refused(&(tg_inst){SPELLED_MASK, 200, 0, {tg_op_imm(0)}}, TG_ERROR_OPERAND_COUNT, 1);
    assert_refused(&(tg_inst){SPELLED_MASK, 1, TG_PREFIX_LOCK, {tg_op_imm(0)}}, TG_ERROR_PREFIX, TG_NO_OPERAND);
}
END_TEST

// Each buffer is allocated at its exact size, so that a sanitizer sees any byte written past it.
START_TEST(text_is_whole_or_empty_at_every_capacity) {
    const char expected[] = "load sp, #-1234567890123";
    const tg_inst *inst = INST(LOAD_HUGE, REG(R7), tg_op_imm(-1234567890123));
    assert_error(spelled_print(inst, NULL, 0), TG_ERROR_CAPACITY, TG_NO_OPERAND);
    for (size_t capacity = 1; capacity < 2 * sizeof expected; capacity++) {
        char *text = malloc(capacity);
        bool fits = capacity >= sizeof expected;
        ck_assert_int_eq(spelled_print(inst, text, capacity),
                         fits ? (int)strlen(expected) : tg_make_error(TG_ERROR_CAPACITY, TG_NO_OPERAND));
        ck_assert_str_eq(text, fits ? expected : "");
        free(text);
    }
}
END_TEST

START_TEST(operands_can_be_given_by_pointer_and_count) {
    const tg_operand operands[] = {REG(R4), REG(R5)};
    char text[32];
    ck_assert_int_eq(spelled_print_operands(SPELLED_PUSH, operands, 2, text, sizeof text), 13);
    ck_assert_str_eq(text, "push {r4, r5}");
    assert_error(spelled_print_operands(SPELLED_PUSH, operands, 1, text, sizeof text), TG_ERROR_OPERAND_COUNT, 1);
}
END_TEST

START_TEST(a_prefix_does_not_move_a_bit_field_target) {
    tg_inst inst = {SPELLED_JUMP, 1, TG_PREFIX_LOCK, {tg_op_imm(4)}};
    ck_assert_int_eq(tg_check(&spelled_target, &inst), 0);
    assert_refused(&inst, TG_ERROR_PREFIX, TG_NO_OPERAND);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF(
        "print", a_register_is_printed_by_its_first_name, text_may_stand_before_the_mnemonic_or_have_none,
        a_list_of_operands_gets_commas, numbers_are_printed_in_their_types_style, every_count_of_digits_is_printed,
        a_value_is_printed_by_its_first_name_if_it_has_one, the_first_spelling_that_can_show_the_operands_is_printed,
        an_optional_part_is_left_out_at_its_default, a_symbol_is_printed_with_its_addend, wrong_operands_are_refused,
        wrong_instructions_are_refused, text_is_whole_or_empty_at_every_capacity,
        operands_can_be_given_by_pointer_and_count, a_prefix_does_not_move_a_bit_field_target);
}
