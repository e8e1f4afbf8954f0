// The matcher, on a generated selector and an IR of the test's own.
#include "picks.h"
#include "picks_select.h"
#include "support/test.h"

#include <stdio.h>

// A node's register is written vN for its index N, the result is `out`, and the temporaries are t0 and so on.
enum { FIRST = 100, RESULT = 200, TEMPORARIES = 300, LEAF = 999 };

static tg_ir_node nodes[8];
static unsigned node_count, temporary_count;
static char text[400];

#define APPEND(...) snprintf(text + strlen(text), sizeof text - strlen(text), __VA_ARGS__)

static uintptr_t node(uint32_t operation, uintptr_t first, uintptr_t second) {
    nodes[node_count] = (tg_ir_node){operation, 1, .ins = {first, second}};
    return node_count++;
}

static uintptr_t number(int64_t value) {
    nodes[node_count] = (tg_ir_node){PICKS_OP_word_number, 5, .value = value};
    return node_count++;
}

// Starts again, with the leaves 0 and 1.
static void start(void) {
    node_count = 0;
    node(LEAF, 0, 0);
    node(LEAF, 0, 0);
}

static void read_node(void *context, uintptr_t index, tg_ir_node *out) {
    (void)context;
    *out = nodes[index];
}

static tg_reg register_of(void *context, uintptr_t index) {
    (void)context;
    return (tg_reg)(FIRST + index);
}

static tg_reg temporary(void *context, unsigned type) {
    (void)context;
    ck_assert_uint_eq(type, PICKS_VALUE_TYPE_word);
    return (tg_reg)(TEMPORARIES + temporary_count++);
}

static void put(void *context, const tg_inst *inst, tg_reg copied) {
    (void)context;
    APPEND("%s%s", *text ? "; " : "", tg_name(&picks_target, inst->opcode));
    for (const tg_operand *operand = inst->operands; operand < inst->operands + inst->num_operands; operand++) {
        if (operand->reg == RESULT)
            APPEND(" out");
        else if (operand->reg)
            APPEND(operand->reg < RESULT ? " v%d" : " t%d", operand->reg % 100);
        if (operand->kind == TG_OPERAND_SYMBOL)
            APPEND(" %s+%d", operand->symbol.name, operand->symbol.addend);
        else if (operand->kind != TG_OPERAND_REG)
            APPEND(operand->kind == TG_OPERAND_MEM ? "[%lld]" : " %lld", (long long)operand->value);
    }
    if (copied)
        APPEND(" (copy of v%d)", copied % 100);
}

static int select_with(uintptr_t root, const tg_features *features) {
    *text = '\0';
    temporary_count = 0;
    return tg_select(&picks_selector, &(tg_ir){NULL, features, read_node, register_of, temporary, put}, root, RESULT);
}

static const char *selected(uintptr_t root) {
    ck_assert_int_ge(select_with(root, NULL), 0);
    return text;
}

START_TEST(a_constant_is_folded_from_either_side_while_it_fits) {
    start();
    ck_assert_str_eq(selected(node(PICKS_OP_word_plus, 0, number(127))), "ADDI out v0 127");
    ck_assert_str_eq(selected(node(PICKS_OP_word_plus, number(-128), 1)), "ADDI out v1 -128");
    start();
    ck_assert_str_eq(selected(node(PICKS_OP_word_plus, 0, number(128))), "ADD out v0 v2");
}
END_TEST

START_TEST(only_a_constants_own_bits_count) {
    start();
    ck_assert_str_eq(selected(node(PICKS_OP_word_plus, 0, number(0xffffffff))), "ADDI out v0 -1");
    ck_assert_str_eq(selected(number(-1)), "SET out 4294967295");
}
END_TEST

START_TEST(a_load_is_folded_only_with_one_use_and_no_store_between) {
    start();
    uintptr_t load = node(PICKS_OP_word_fetch, 1, 0), sum = node(PICKS_OP_word_plus, load, 0);
    nodes[load].epoch = nodes[sum].epoch = 3;
    ck_assert_str_eq(selected(sum), "ADDM out v0 v1[0]");
    nodes[sum].epoch = 4;
    ck_assert_str_eq(selected(sum), "ADD out v2 v0");
    nodes[sum].epoch = 3;
    nodes[load].uses = 2;
    ck_assert_str_eq(selected(sum), "ADD out v2 v0");
    ck_assert_str_eq(selected(load), "LOAD out v1 0");
}
END_TEST

START_TEST(an_address_is_taken_apart_only_with_one_use) {
    start();
    uintptr_t address = node(PICKS_OP_word_plus, 1, number(1000));
    uintptr_t sum = node(PICKS_OP_word_plus, 0, node(PICKS_OP_word_fetch, address, 0));
    ck_assert_str_eq(selected(sum), "ADDM out v0 v1[1000]");
    nodes[address].uses = 2;
    ck_assert_str_eq(selected(sum), "ADDM out v0 v3[0]");
}
END_TEST

START_TEST(a_comparison_matches_as_its_mirror) {
    start();
    ck_assert_str_eq(selected(node(PICKS_OP_word_above, 0, 1)), "LESS out v1 v0");
}
END_TEST

START_TEST(a_tied_input_is_copied_first) {
    start();
    ck_assert_str_eq(selected(node(PICKS_OP_word_minus, 0, 1)), "MOVE out v0 (copy of v0); SUB out out v1");
}
END_TEST

static tg_reg select_at_once(void *context, uintptr_t index) {
    APPEND("%sinput %d", *text ? "; " : "", (int)index);
    return register_of(context, index);
}

START_TEST(every_input_is_asked_for_once_before_the_first_step) {
    start();
    *text = '\0';
    const tg_ir ir = {NULL, NULL, read_node, select_at_once, temporary, put};
    ck_assert_int_ge(tg_select(&picks_selector, &ir, node(PICKS_OP_word_minus, 0, 1), RESULT), 0);
    ck_assert_str_eq(text, "input 0; input 1; MOVE out v0 (copy of v0); SUB out out v1");

    // So are those of a later step that is an operation, but for a constant.
    uintptr_t root = node(PICKS_OP_word_minus, 0, node(PICKS_OP_word_negate, 1, 0));
    *text = '\0';
    temporary_count = 0;
    ck_assert_int_ge(tg_select(&picks_selector, &ir, root, RESULT), 0);
    ck_assert_str_eq(text, "input 0; input 1; SET t0 1; ADD out v0 v1");
    nodes[1] = (tg_ir_node){PICKS_OP_word_number, .value = 5};
    ck_assert_str_eq(selected(root), "SET t0 1; ADDI out v0 5");
}
END_TEST

START_TEST(a_step_that_is_an_operation_is_selected_in_turn) {
    start();
    ck_assert_str_eq(selected(node(PICKS_OP_word_negate, 1, 0)), "SET t0 0; MOVE out t0 (copy of v0); SUB out out v1");
}
END_TEST

START_TEST(a_pattern_needs_the_features_of_its_instructions) {
    start();
    tg_features features = {0};
    uintptr_t twice = node(PICKS_OP_word_plus, 1, 1);
    ck_assert_int_eq(select_with(twice, &features), PICKS_PATTERN_ADD_word);
    tg_features_add(&picks_target, &features, PICKS_FEATURE_Fast);
    ck_assert_int_eq(select_with(twice, &features), PICKS_PATTERN_twice);
    ck_assert_int_eq(select_with(node(PICKS_OP_word_plus, 0, 1), &features), PICKS_PATTERN_ADD_word);
}
END_TEST

START_TEST(a_label_is_handed_on) {
    start();
    uintptr_t go = node(PICKS_OP_go, 0, 0);
    nodes[go].symbol = (tg_symbol){"there", 5, 8};
    ck_assert_str_eq(selected(go), "GO there+8");
}
END_TEST

START_TEST(a_root_that_is_no_operation_is_refused) {
    start();
    ck_assert_int_eq(tg_error_code(select_with(0, NULL)), TG_ERROR_OPCODE);
    ck_assert_str_eq(text, "");
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("select", a_constant_is_folded_from_either_side_while_it_fits, only_a_constants_own_bits_count,
                    a_load_is_folded_only_with_one_use_and_no_store_between,
                    an_address_is_taken_apart_only_with_one_use, a_comparison_matches_as_its_mirror,
                    a_tied_input_is_copied_first, every_input_is_asked_for_once_before_the_first_step,
                    a_step_that_is_an_operation_is_selected_in_turn, a_pattern_needs_the_features_of_its_instructions,
                    a_label_is_handed_on, a_root_that_is_no_operation_is_refused);
}
