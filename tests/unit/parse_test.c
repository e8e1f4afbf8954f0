// The parser, on a target that uses every part of the asm language. Expected bytes follow from its `encoding` fields.
#include "spelled.h"
#include "support/test.h"
#include "words.h"

#include <stdio.h>
#include <stdlib.h>

static bool resolve(void *context, const char *name, size_t length, uint64_t *address) {
    *address = *(const uint64_t *)context;
    return length == 5 && memcmp(name, "known", 5) == 0;
}

static tg_inst parsed(const char *text, const tg_parse_options *options) {
    tg_inst inst;
    tg_parse_report report;
    int result = spelled_parse_with(&inst, text, strlen(text), options, &report);
    ck_assert_msg(result == (int)strlen(text), "'%s' gives %d: %s", text, result, report.message);
    ck_assert_str_eq(report.message, "");
    return inst;
}

static void assert_assembles_with(const char *text, const tg_parse_options *options, const char *expected) {
    uint8_t code[16];
    tg_inst inst = parsed(text, options);
    assert_bytes(code, spelled_encode(&inst, code, sizeof code), expected);
}

static void assert_assembles(const char *text, const char *expected) {
    assert_assembles_with(text, NULL, expected);
}

// `text` has a ^ before the fault.
static void assert_refused_with(const char *marked, const tg_parse_options *options, tg_error code,
                                const char *message) {
    char text[80];
    size_t offset = strcspn(marked, "^");
    (void)snprintf(text, sizeof text, "%.*s%s", (int)offset, marked, marked + offset + 1);
    tg_inst inst = {.opcode = 12345};
    tg_parse_report report;
    int result = spelled_parse_with(&inst, text, strlen(text), options, &report);
    ck_assert_str_eq(report.message, message);
    ck_assert_int_eq(tg_error_code(result), code);
    ck_assert_uint_eq(report.offset, offset);
    ck_assert_uint_eq(inst.opcode, 12345);
}

static void assert_refused(const char *marked, tg_error code, const char *message) {
    assert_refused_with(marked, NULL, code, message);
}

// `expected` is the bytes, as llvm-mc 22 or the manual has them for MSP430, or else the message.
static void assert_words(const char *text, const tg_parse_options *options, const char *expected) {
    tg_inst inst;
    tg_parse_report report;
    uint8_t code[16];
    if (words_parse_with(&inst, text, strlen(text), options, &report) < 0)
        ck_assert_str_eq(report.message, expected);
    else
        assert_bytes(code, words_encode_with(&inst, code, sizeof code, NULL, &(tg_fixups){0}), expected);
}

START_TEST(spacing_and_case_do_not_matter) {
    assert_assembles("add r1,r2", "04 12");
    assert_assembles(" \tADD\tR1 ,  r2 \r\n", "04 12");
    assert_assembles("{ Quiet }add r1, r2", "06 12");
    assert_assembles("pop r2, ST ( 3 )", "0c 23");
    assert_assembles("round r1,DOWN,exact", "08 12");
    assert_assembles("push{r1,r2}", "0f 12");
    assert_assembles("r1=r2", "0d 12");
    assert_refused("^addr1, r2", TG_ERROR_MNEMONIC, "unknown mnemonic 'addr1'");
    assert_refused("set^ e eq r1", TG_ERROR_KIND, "cc: expected one of 'l', 'le', 'e', 'z'");
}
END_TEST

START_TEST(every_name_of_a_register_is_read_and_the_class_picks_among_equal_ones) {
    assert_assembles("add sp, r7", "04 77");
    ck_assert_uint_eq(parsed("pop r2, st(0)", NULL).operands[0].reg, SPELLED_REG_PAIR2);
    ck_assert_uint_eq(parsed("shl r2", NULL).operands[0].reg, SPELLED_REG_R2);
}
END_TEST

START_TEST(numbers_may_be_decimal_hex_binary_or_sums) {
    assert_assembles("mask $171", "0e ab");
    assert_assembles("mask $0XaB", "0e ab");
    assert_assembles("mask $0abh", "0e ab");
    assert_assembles("mask $0b10101011", "0e ab");
    assert_assembles("mask $-85", "0e ab");
    assert_assembles("mask $10 * 16 + 12 - 1", "0e ab");
    assert_assembles("tile 2 * 3", "13 23");
    assert_assembles("mask $07", "0e 07");
    assert_refused("mask $^010", TG_ERROR_AMBIGUOUS,
                   "m: 010 could be octal or decimal; leave out the zero, or write it in hex");
    assert_refused("mask $^1.5", TG_ERROR_SYNTAX, "m: '1.5' is not a whole number");
    assert_refused("mask $^0x", TG_ERROR_SYNTAX, "m: '0x' is not a whole number");
}
END_TEST

START_TEST(no_number_wraps) {
    assert_assembles("wait 0xffffffffffffffff", "12 00 ff ff ff ff ff ff ff ff");
    assert_refused("wait ^-1", TG_ERROR_RANGE, "n: -1 is outside 0..18446744073709551615");
    assert_refused("load r1, #^0xffffffffffffffff", TG_ERROR_RANGE,
                   "i: 0xffffffffffffffff is outside -9223372036854775808..9223372036854775807");
    assert_assembles("load r1, #-9223372036854775808", "02 01 80 00 00 00 00 00 00 00");
    assert_refused("load r1, #^18446744073709551616", TG_ERROR_RANGE, "i: 18446744073709551616 does not fit 64 bits");
    assert_refused("mask $^0x100000000*0x100000000", TG_ERROR_RANGE, "m: 0x100000000*0x100000000 does not fit 64 bits");
    assert_refused("mask $^0xffffffffffffffff", TG_ERROR_RANGE, "m: 0xffffffffffffffff is outside -128..255");
    assert_refused("mask $^0xffffffffffffffff+2", TG_ERROR_RANGE, "m: 0xffffffffffffffff+2 is outside -128..255");
    assert_refused("mask $^-0xffffffffffffffff", TG_ERROR_RANGE, "m: -0xffffffffffffffff is outside -128..255");
}
END_TEST

START_TEST(the_shortest_form_wins_then_a_special_case_then_the_first) {
    assert_assembles("load r1, #-8", "03 18");
    assert_assembles("load r1, #4294967295", "03 1f");
    assert_assembles("load r1, #8", "01 01 00 08");
    assert_assembles("load r1, #0xffff8000", "01 01 80 00");
    assert_assembles("load r1, #32768", "02 01 00 00 00 00 00 00 80 00");
    ck_assert_uint_eq(parsed("add r1, r2", NULL).opcode, SPELLED_ADD);
    ck_assert_uint_eq(parsed("add r1, r0", NULL).opcode, SPELLED_ADD_R0);
    assert_assembles_with("load r1, #1", &(tg_parse_options){.min_length = 3}, "01 01 00 01");
    assert_assembles_with("add r1, r2", &(tg_parse_options){.min_length = 3}, "04 12");
}
END_TEST

START_TEST(every_spelling_and_alias_is_read) {
    assert_assembles("shl r1", "07 11");
    assert_assembles("sal r1, 3", "07 13");
    assert_assembles("round r1", "08 10");
    assert_assembles("round r1, up", "08 11");
    assert_assembles("clear r2", "03 20");
    assert_assembles("double r2", "04 22");
    assert_assembles("ceil r2", "08 21");
    assert_assembles("step r2", "04 21");
    ck_assert_uint_eq(parsed("hold r2", NULL).opcode, SPELLED_HOLD);
}
END_TEST

// In "setleq" the longest name, "le", leads nowhere.
START_TEST(a_name_inside_the_mnemonic_is_found_among_its_prefixes) {
    assert_assembles("setleq r1", "09 10");
    assert_assembles("setleeq r1", "09 11");
    assert_assembles("SETZEQ r1", "09 12");
    assert_assembles("seteq r1, 9", "09 19");
}
END_TEST

START_TEST(a_type_with_names_takes_numbers_only_if_it_says_so) {
    assert_assembles("in r1, status", "0a 13");
    assert_assembles("in r1, 4", "0a 14");
    assert_refused("round r1, ^1", TG_ERROR_KIND, "mode: expected one of 'near', 'up', 'down, exact'");
}
END_TEST

START_TEST(a_comment_mark_that_instructions_use_needs_a_space) {
    assert_assembles("load r1, #2 # two", "03 12");
    assert_assembles("load r1, #2//two", "03 12");
    assert_assembles("shl r1 #", "07 11");
    assert_refused("shl r1 ^#2", TG_ERROR_SYNTAX, "unexpected '#2'");
}
END_TEST

START_TEST(one_line_is_read_and_its_length_returned) {
    const char text[] = "shl r1 // first\r\nshl r2, 3";
    tg_inst inst;
    ck_assert_int_eq(spelled_parse(&inst, text, strlen(text)), 17);
    ck_assert_int_eq(spelled_parse(&inst, text + 17, strlen(text) - 17), 9);
    ck_assert_int_eq(inst.operands[1].value, 3);
    assert_error(spelled_parse(&inst, NULL, 0), TG_ERROR_EMPTY, TG_NO_OPERAND);
    assert_error(spelled_parse(&inst, " // nothing\nshl r1", 18), TG_ERROR_EMPTY, TG_NO_OPERAND);
    assert_error(spelled_parse(&inst, "shl r1\0, 2", 10), TG_ERROR_SYNTAX, TG_NO_OPERAND);
}
END_TEST

// Each start of a text is allocated at its exact size, so that a sanitizer sees any byte read past it.
START_TEST(nothing_past_the_size_is_read) {
    static const char *const texts[] = {"load r1, #0x12", "{quiet} add r1, r2", "pop r2, st(3)", "jump label+2*4 //"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)
        for (size_t size = 1; size <= strlen(texts[i]); size++) {
            char *text = memcpy(malloc(size), texts[i], size);
            tg_inst cut, whole;
            tg_parse_report report;
            ck_assert_int_eq(spelled_parse_with(&cut, text, size, NULL, &report),
                             spelled_parse(&whole, texts[i], size));
            free(text);
        }
    tg_inst inst;
    ck_assert_int_eq(spelled_parse(&inst, "shl r1, 12", 9), 9);
    ck_assert_int_eq(inst.operands[1].value, 1);
}
END_TEST

START_TEST(an_unknown_symbol_takes_the_widest_field) {
    const char *text = "jump away - 4";
    tg_inst inst = parsed(text, NULL);
    ck_assert_uint_eq(inst.opcode, SPELLED_JUMP_FAR);
    ck_assert_int_eq(inst.operands[0].kind, TG_OPERAND_SYMBOL);
    ck_assert_ptr_eq(inst.operands[0].symbol.name, text + 5);
    ck_assert_uint_eq(inst.operands[0].symbol.length, 4);
    ck_assert_int_eq(inst.operands[0].symbol.addend, -4);
    ck_assert_uint_eq(parsed(text, &(tg_parse_options){.features = &(tg_features){{0}}}).opcode, SPELLED_JUMP);
    assert_refused("jump 4-^away", TG_ERROR_SYMBOL,
                   "to: the unknown symbol 'away' can only be added to a 32-bit number");
    ck_assert_int_eq(parsed("jump carry", NULL).operands[0].kind, TG_OPERAND_SYMBOL);
    assert_refused("jump ^r1", TG_ERROR_KIND, "to: expected a label or a distance");
}
END_TEST

START_TEST(a_known_symbol_is_an_address) {
    uint64_t label = 0x1010;
    tg_parse_options options = {.resolve = resolve, .context = &label, .address = 0x1000};
    assert_assembles_with("jump known", &options, "10 08");
    assert_assembles_with("jump known + 240", &options, "11 00 01 00");
    assert_assembles_with("jump .-2", &options, "10 ff");
    assert_assembles_with("jump -2", &options, "10 ff");
    assert_assembles_with("load r1, #known", &options, "01 01 10 10");
    assert_assembles_with("load r1, #known - .", &options, "01 01 00 10");
    assert_refused_with("jump ^known+1", &options, TG_ERROR_ALIGN,
                        "to: known+1 is 17 bytes away, which is not a multiple of 2");
    assert_refused("load r1, #^.", TG_ERROR_SYMBOL, "i: '.' needs the instruction's address");
}
END_TEST

START_TEST(a_missing_feature_is_named) {
    tg_parse_options options = {.features = &(tg_features){{0}}};
    assert_assembles_with("load r1, #8", &options, "01 01 00 08");
    assert_refused_with("^load r1, #32768", &options, TG_ERROR_FEATURE, "the instruction needs the feature WIDE");
    assert_refused_with("add r1, ^sp", &options, TG_ERROR_FEATURE, "b: sp needs the feature WIDE");
}
END_TEST

START_TEST(a_failure_is_explained_for_the_closest_form) {
    assert_refused("jump ^8388608", TG_ERROR_RANGE,
                   "to: 8388608 is outside -8388608..8388606; a number here is a distance, not an address");
    assert_refused("lui r1, ^8", TG_ERROR_RANGE, "i: 8 is outside -8..7 (modulo 2^12)");
    assert_refused("lui r1, ^0", TG_ERROR_RESERVED, "i: 0 is reserved");
    assert_refused("pop ^r1, st(0)", TG_ERROR_CLASS, "d: r1 is not in class Pair");
    assert_refused("add r1, ^5", TG_ERROR_KIND, "b: expected a register of class GPR");
    assert_refused("add r1^", TG_ERROR_OPERAND_COUNT, "b: the operand is missing");
    assert_refused("add r1, r2^, r3", TG_ERROR_OPERAND_COUNT, "too many operands");
    assert_refused("add r1 ^r2", TG_ERROR_SYNTAX, "expected ',', not 'r2'");
    assert_refused("push {r1, ^r1}", TG_ERROR_OVERLAP, "r1: register overlaps another operand");
    tg_inst inst;
    assert_error(spelled_parse(&inst, "lui r1, 8", 9), TG_ERROR_RANGE, 1);
}
END_TEST

START_TEST(a_form_of_one_value_is_taken_for_that_value_alone) {
    assert_words("mov #0x1, r5", NULL, "15 43");
    assert_words("mov #2-1, r5", NULL, "15 43");
    assert_words("mov #0xffff, r5", NULL, "35 43");
    assert_words("mov #3, r5", NULL, "35 40 03 00");
    assert_words("mov #away, r5", NULL, "35 40 00 00");
    assert_words("mov #65536, r5", NULL, "value: 65536 is outside -32768..65535");
    assert_words("push #away", NULL, "value: no field can hold the unknown symbol 'away'");
}
END_TEST

// By the manual, an extension word holds the target less its own address, modulo 2^16.
START_TEST(a_target_is_reached_round_the_end_of_the_address_space) {
    uint64_t label = 0x200;
    tg_parse_options options = {.resolve = resolve, .context = &label, .address = 0xf000};
    assert_words("mov known, r5", &options, "15 40 fe 11");
    assert_words("mov known, known + 2", &options, "90 40 fe 11 fe 11");
    assert_words("jmp known", &options, "to: known is -60928 bytes away, which is outside -1022..1024");
    label = 0xfffe;
    options.address = 0;
    assert_words("jmp known", &options, "fe 3f");
    assert_words("jmp known - 1", &options, "to: known - 1 is -3 bytes away, which is not a multiple of 2");
    assert_words("jmp known + 4", &options, "to: known + 4 is 65538 bytes away, which is outside -1022..1024");
    label = UINT64_MAX - 1;
    assert_assembles_with("jump known", &options, "10 ff");
    label = 2;
    options.address = UINT64_MAX - 1;
    assert_assembles_with("jump known", &options, "10 02");
}
END_TEST

START_TEST(a_plus_before_a_number_also_reads_its_minus) {
    assert_words("mov [r4+8], r5", NULL, "15 44 08 00");
    assert_words("mov [r4-8], r5", NULL, "15 44 f8 ff");
    assert_words("mov [r4+-8], r5", NULL, "15 44 f8 ff");
    assert_words("mov [r4 - 10 + 2], r5", NULL, "15 44 f8 ff");
    assert_words("mov [r4-32769], r5", NULL, "offset: -32769 is outside -32768..65535");
    assert_words("mov [r4 8], r5", NULL, "expected '+', not '8'");
}
END_TEST

START_TEST(a_mark_that_no_form_takes_is_blamed) {
    assert_words("rrc #1", NULL, "no form takes '#' here");
    assert_words("rrc r5", NULL, "offset: expected a number in -32768..65535");
    assert_refused("jump ^@4", TG_ERROR_KIND, "no form takes '@' here");
    assert_refused("add r1, ^@4", TG_ERROR_KIND, "b: expected a register of class GPR");
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF(
        "parse", spacing_and_case_do_not_matter, every_name_of_a_register_is_read_and_the_class_picks_among_equal_ones,
        numbers_may_be_decimal_hex_binary_or_sums, no_number_wraps,
        the_shortest_form_wins_then_a_special_case_then_the_first, every_spelling_and_alias_is_read,
        a_name_inside_the_mnemonic_is_found_among_its_prefixes, a_type_with_names_takes_numbers_only_if_it_says_so,
        a_comment_mark_that_instructions_use_needs_a_space, one_line_is_read_and_its_length_returned,
        nothing_past_the_size_is_read, an_unknown_symbol_takes_the_widest_field, a_known_symbol_is_an_address,
        a_missing_feature_is_named, a_failure_is_explained_for_the_closest_form,
        a_form_of_one_value_is_taken_for_that_value_alone, a_target_is_reached_round_the_end_of_the_address_space,
        a_plus_before_a_number_also_reads_its_minus, a_mark_that_no_form_takes_is_blamed);
}
