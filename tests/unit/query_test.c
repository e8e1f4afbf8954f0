// The runtime's queries, on generated tables and on the same tables built in memory.
#include "queries.h"
#include "support/definitions.h"
#include "support/test.h"

static const tg_target *const target = &queries_target;

#define REG(name) QUERIES_REG_##name
#define R(name) tg_op_reg(REG(name))
#define DESC(name) tg_desc_of(target, QUERIES_##name)
#define INST(name, ...)                                                                                                \
    (&(tg_inst){QUERIES_##name, sizeof((tg_operand[]){__VA_ARGS__}) / sizeof(tg_operand), 0, {__VA_ARGS__}})

static const char *names_of(const tg_reg *regs, size_t count) {
    static char text[256];
    size_t length = 0;
    text[0] = '\0';
    for (size_t i = 0; i < count; i++)
        length += (size_t)snprintf(text + length, sizeof text - length, "%s%s", i ? " " : "",
                                   tg_name_of(target, TG_NAMES_REG, regs[i]));
    return text;
}

static const char *listed(tg_reg_list list) {
    return names_of(list.regs, list.count);
}

static const char *accessed(size_t (*query)(const tg_target *, const tg_inst *, tg_reg *, size_t),
                            const tg_inst *inst) {
    tg_reg regs[16];
    return names_of(regs, query(target, inst, regs, 16));
}

START_TEST(rows_are_small_and_flags_have_llvms_numbers) {
    ck_assert_uint_le(sizeof(tg_desc), 32);
    ck_assert_int_eq(TG_NUM_FLAGS, 41);
    ck_assert_int_eq(TG_MayLoad, 19);
    ck_assert_int_eq(TG_ExtraSrcRegAllocReq, 31);
    ck_assert_str_eq(tg_flag_name(TG_Authenticated), "Authenticated");
    ck_assert_ptr_null(tg_flag_name(TG_NUM_FLAGS));
    ck_assert_uint_eq(DESC(HIGH)->flags, UINT64_C(1) << 40);
    ck_assert_uint_eq(DESC(HIGH)->ts_flags, UINT64_C(0x8000000000000052));
    ck_assert(queries_ts_Top(DESC(HIGH)));
    ck_assert_uint_eq(QUERIES_TS_Top, UINT64_C(0x8000000000000000));
    ck_assert_uint_eq(queries_ts_Kind(DESC(HIGH)), QUERIES_TS_Third);
    ck_assert_uint_eq(queries_ts_Cost(DESC(HIGH)), 5);
}
END_TEST

START_TEST(every_error_has_words_of_its_own) {
    for (int code = TG_OK; code <= TG_ERROR_UNSUPPORTED; code++)
        ck_assert_str_ne(tg_strerror(tg_make_error((tg_error)code, 3)), "unknown error");
    ck_assert_str_eq(tg_strerror(tg_make_error(TG_ERROR_ALIGN, 0)), "value is misaligned");
    ck_assert_str_eq(tg_strerror(tg_make_error(TG_ERROR_UNSUPPORTED, 0)), "the target does not define this");
    ck_assert_str_eq(tg_strerror(INT32_MIN + 1), "unknown error");
    ck_assert_int_eq(tg_error_operand(tg_make_error(TG_ERROR_CLASS, 254)), 254);
}
END_TEST

START_TEST(names_are_found_both_ways) {
    for (uint32_t opcode = 0; opcode < target->num_opcodes; opcode++)
        ck_assert_int_eq(tg_find(target, tg_name(target, opcode)), (int)opcode);
    ck_assert_ptr_null(tg_name(target, target->num_opcodes));
    assert_error(tg_find(target, "AD"), TG_ERROR_NAME, TG_NO_OPERAND);
    ck_assert_int_lt(tg_find(target, ""), 0);
    ck_assert_int_eq(tg_find_name(target, TG_NAMES_TYPE, "Low"), QUERIES_CLASS_Low);
    ck_assert_str_eq(tg_name_of(target, TG_NAMES_FEATURE, QUERIES_FEATURE_Fast), "Fast");
    ck_assert_ptr_null(tg_name_of(target, TG_NAMES_REG, TG_NO_REG));
    ck_assert_str_eq(tg_operand_name(target, DESC(GATHER), 2), "d2");
    ck_assert_ptr_null(tg_operand_name(target, DESC(GATHER), 4));
    ck_assert_int_eq(tg_find_operand(target, DESC(STORE), "value"), 0);
    ck_assert_int_lt(tg_find_operand(target, DESC(HIGH), ""), 0);
}
END_TEST

START_TEST(operand_lists_are_shared_whatever_their_names_and_defs) {
    ck_assert_ptr_eq(tg_operands(target, DESC(LOAD)), tg_operands(target, DESC(STORE)));
    ck_assert_ptr_ne(tg_operands(target, DESC(ADD)), tg_operands(target, DESC(ACCUMULATE)));
    ck_assert_int_eq(tg_operands(target, DESC(ACCUMULATE))[1].tied_to, 0);
    ck_assert_int_eq(tg_operands(target, DESC(ACCUMULATE))[0].tied_to, TG_NO_OPERAND);
    ck_assert(tg_operands(target, DESC(GATHER))[2].early_clobber);
    ck_assert(!tg_operands(target, DESC(GATHER))[3].early_clobber);
}
END_TEST

START_TEST(immediates_fit_to_the_ends_of_their_types) {
    static const struct {
        int64_t operand, value;
        bool fits;
    } cases[] = {{0, -128, true},
                 {0, -129, false},
                 {0, 127, true},
                 {0, 128, false},
                 {0, 0xffffff80, true},
                 {0, 0xffffff7f, false},
                 {0, 0x1ffffffff, false},
                 {1, 0, false},
                 {1, 1, true},
                 {1, 32, true},
                 {1, 33, false},
                 {2, 7, true},
                 {2, 5, false},
                 {3, -128, true},
                 {3, -129, false},
                 {3, 255, true},
                 {3, 256, false},
                 {4, INT64_MIN, true},
                 {5, 0, false}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        ck_assert_msg(tg_imm_fits(target, DESC(VALUES), (unsigned)cases[i].operand, cases[i].value) == cases[i].fits,
                      "case %zu", i);
    ck_assert(!tg_imm_fits(target, DESC(ADD), 1, REG(W0)));
    size_t count = 0;
    ck_assert_int_eq(tg_type_values(target, tg_type_of(target, QUERIES_TYPE_mode), &count)[3], QUERIES_VALUE_mode_auto);
    ck_assert_uint_eq(count, 4);
}
END_TEST

START_TEST(a_check_names_the_operand_at_fault) {
    ck_assert_int_eq(tg_check(target, INST(LOAD, R(W0), R(W1), tg_op_symbol("x", 1, 0))), 0);
    assert_error(tg_check(target, INST(LOAD, R(W0), R(W1))), TG_ERROR_OPERAND_COUNT, 2);
    assert_error(tg_check(target, INST(LOAD, R(W0), R(H0), tg_op_imm(0))), TG_ERROR_CLASS, 1);
    assert_error(tg_check(target, INST(LOAD, R(W0), R(W1), R(W2))), TG_ERROR_KIND, 2);
    assert_error(tg_check(target, INST(LOAD, R(W0), R(W1), tg_op_imm(2))), TG_ERROR_ALIGN, 2);
    assert_error(tg_check(target, INST(ACCUMULATE, R(W0), R(W1), R(W2))), TG_ERROR_TIE, 1);
    assert_error(tg_check(target, INST(WIDEN, R(PAIR), R(W1))), TG_ERROR_OVERLAP, 1);
    ck_assert_int_eq(tg_check(target, INST(WIDEN, R(PAIR), R(W2))), 0);
    assert_error(tg_check(target, &(tg_inst){.opcode = QUERIES_NUM_OPCODES}), TG_ERROR_OPCODE, TG_NO_OPERAND);
}
END_TEST

START_TEST(registers_contain_and_overlap_one_another) {
    ck_assert_str_eq(listed(tg_subregs(target, REG(PAIR))), "W0 W1");
    ck_assert_str_eq(listed(tg_superregs(target, REG(W1))), "PAIR ODD");
    ck_assert_int_eq(tg_subreg(target, REG(PAIR), QUERIES_SUBREG_half), REG(H0));
    ck_assert_int_eq(tg_subreg(target, REG(W0), QUERIES_SUBREG_second), TG_NO_REG);
    ck_assert(tg_is_subreg(target, REG(H1), REG(PAIR)));
    ck_assert(!tg_is_subreg(target, REG(W0), REG(H0)) && !tg_is_subreg(target, REG(W0), REG(W0)));
    ck_assert(tg_regs_overlap(target, REG(PAIR), REG(ODD)) && !tg_regs_overlap(target, REG(H0), REG(ODD)));
    ck_assert(tg_regs_overlap(target, 5000, 5000) && !tg_regs_overlap(target, 5000, 5001));
    ck_assert_int_eq(tg_reg_in_class(target, REG(H1), QUERIES_CLASS_Word), REG(W1));
    ck_assert_int_eq(tg_reg_in_class(target, REG(ZERO), QUERIES_CLASS_Low), TG_NO_REG);
    ck_assert_int_eq(tg_reg_number(target, REG(W3)), 3);
    ck_assert(tg_reg_number(target, REG(PAIR)) < 0 && tg_reg_number(target, 5000) < 0);
}
END_TEST

START_TEST(classes_have_subclasses_and_an_allocation_order) {
    ck_assert(tg_is_subclass(target, QUERIES_CLASS_Low, QUERIES_CLASS_Word));
    ck_assert(!tg_is_subclass(target, QUERIES_CLASS_Word, QUERIES_CLASS_Low));
    ck_assert_int_eq(tg_common_subclass(target, QUERIES_CLASS_Low, QUERIES_CLASS_Upper), QUERIES_CLASS_Middle);
    ck_assert_int_lt(tg_common_subclass(target, QUERIES_CLASS_Low, QUERIES_CLASS_Pair), 0);
    ck_assert(!tg_class_contains(target, QUERIES_TYPE_mode, REG(W0)));
    tg_reg order[8] = {0};
    ck_assert_uint_eq(tg_allocation_order(target, QUERIES_CLASS_Word, NULL, order, 1), 4);
    ck_assert_int_eq(order[1], TG_NO_REG);
    size_t count = tg_allocation_order(target, QUERIES_CLASS_Word, &(tg_features){0}, order, 8);
    ck_assert_str_eq(names_of(order, count), "W2 W1 W0");
}
END_TEST

START_TEST(reads_and_writes_include_addresses_and_implicit_registers) {
    ck_assert_str_eq(accessed(tg_reads, INST(ADD, R(W0), R(W1), R(W1))), "W1");
    ck_assert_str_eq(accessed(tg_writes, INST(ADD, R(W0), R(W1), R(W1))), "W0 CARRY");
    tg_inst *indexed = INST(INDEXED, R(W0), tg_op_mem(REG(W1), REG(W2), 4, 0));
    indexed->operands[1].segment = REG(SP);
    ck_assert_str_eq(accessed(tg_reads, indexed), "W1 W2 SP");
    ck_assert_str_eq(accessed(tg_reads, INST(SHIFT, R(W0), R(W1))), "W1 SP CARRY");
    ck_assert_str_eq(listed(tg_implicit_uses(target, DESC(SHIFT))), "SP");
    ck_assert_str_eq(listed(tg_implicit_defs(target, DESC(SHIFT))), "W3 CARRY");
    ck_assert_str_eq(listed(tg_conditional_defs(target, DESC(SHIFT))), "CARRY");
}
END_TEST

START_TEST(only_plain_results_can_be_deleted) {
    ck_assert(tg_can_delete(target, INST(LOAD, R(W0), R(SP), tg_op_imm(0))));
    ck_assert(tg_can_delete(target, INST(ADD, R(ZERO), R(W0), R(W1))));
    ck_assert(!tg_can_delete(target, INST(ADD, R(SP), R(W0), R(W1))));
    ck_assert(!tg_can_delete(target, INST(STORE, R(W0), R(SP), tg_op_imm(0))));
    ck_assert(!tg_can_delete(target, INST(IF_CARRY, tg_op_imm(8))));
    ck_assert(!tg_can_delete(target, &(tg_inst){.opcode = QUERIES_NUM_OPCODES}));
}
END_TEST

START_TEST(instructions_reorder_unless_a_register_or_memory_ties_them) {
    const tg_inst *store = INST(STORE, R(W0), R(SP), tg_op_imm(8));
    ck_assert(tg_can_reorder(target, store, INST(LOAD, R(W1), R(SP), tg_op_imm(12))));
    ck_assert(tg_can_reorder(target, store, INST(LOAD, R(W1), R(SP), tg_op_imm(4))));
    ck_assert(!tg_can_reorder(target, store, INST(LOAD, R(W1), R(SP), tg_op_imm(8))));
    ck_assert(!tg_can_reorder(target, store, INST(INDEXED, R(W1), tg_op_mem(REG(SP), TG_NO_REG, 1, 4))));
    ck_assert(!tg_can_reorder(target, store, INST(LOAD, R(W1), R(W2), tg_op_imm(12))));
    ck_assert(!tg_can_reorder(target, store, INST(LOAD, R(W1), R(SP), tg_op_symbol("x", 1, 0))));
    ck_assert(!tg_can_reorder(target, store, INST(WIDEN, R(PAIR), R(W2))));
    ck_assert(!tg_can_reorder(target, store, INST(IF_CARRY, tg_op_imm(8))));
    ck_assert(!tg_can_reorder(target, INST(ADD, R(W0), R(W0), R(W0)), INST(ADD, R(W1), R(W1), R(W1))));
    ck_assert(
        tg_can_reorder(target, INST(LOAD, R(ZERO), R(W0), tg_op_imm(0)), INST(LOAD, R(W1), R(ZERO), tg_op_imm(0))));
}
END_TEST

START_TEST(a_backend_finds_flow_relations_moves_and_conventions) {
    unsigned first = 0;
    unsigned second = 0;
    ck_assert(tg_commutes(target, DESC(ADD), &first, &second) && first == 1 && second == 2);
    ck_assert(!tg_commutes(target, DESC(ACCUMULATE), &first, &second));
    ck_assert_int_eq(tg_flow_of(DESC(IF_CARRY)), TG_FLOW_BRANCH);
    ck_assert_int_eq(tg_flow_of(DESC(DISPATCH)), TG_FLOW_INDIRECT_JUMP);
    ck_assert_int_eq(tg_jump_operand(target, DESC(DISPATCH)), 1);
    ck_assert_int_eq(tg_jump_operand(target, DESC(ADD)), TG_NO_OPERAND);
    ck_assert_int_eq(tg_related(target, QUERIES_IF_NO_CARRY, TG_RELATION_INVERSE), QUERIES_IF_CARRY);
    ck_assert_int_eq(tg_related(target, QUERIES_ADD, QUERIES_RELATION_two_address), QUERIES_ACCUMULATE);
    ck_assert_int_lt(tg_related(target, QUERIES_ADD, TG_RELATION_MEMORY), 0);

    tg_inst inst;
    ck_assert_int_eq(tg_make_copy(target, &inst, QUERIES_CLASS_Word, 5000, REG(W1)), 0);
    ck_assert(inst.opcode == QUERIES_ADD && inst.operands[0].reg == 5000 && inst.operands[2].reg == REG(ZERO));
    ck_assert_int_eq(tg_make_reload(target, &inst, QUERIES_CLASS_Word, REG(W0), REG(SP), -8), 0);
    ck_assert(inst.opcode == QUERIES_LOAD && inst.operands[1].reg == REG(SP) && inst.operands[2].value == -8);
    assert_error(tg_make_spill(target, &inst, QUERIES_CLASS_Word, REG(W0), REG(SP), 128), TG_ERROR_RANGE, 2);
    assert_error(tg_make_copy(target, &inst, QUERIES_CLASS_Pair, REG(PAIR), REG(ODD)), TG_ERROR_UNSUPPORTED, -1);

    tg_convention convention;
    ck_assert(tg_convention_of(target, QUERIES_CONVENTION_Plain, &convention));
    ck_assert_str_eq(listed(convention.results), "W0");
    ck_assert_str_eq(listed(convention.preserved), "W2 W3");
    ck_assert(convention.stack_pointer == REG(SP) && !convention.return_address && convention.stack_align == 8);
    ck_assert(!tg_convention_of(target, 1, &convention));
}
END_TEST

START_TEST(features_imply_others_and_any_of_a_choice_will_do) {
    tg_features features = {0};
    const tg_inst *widen = INST(WIDEN, R(PAIR), R(W3));
    ck_assert_int_eq(tg_missing_feature(target, widen, &features), QUERIES_FEATURE_Base);
    ck_assert(tg_features_add(target, &features, QUERIES_FEATURE_Fast));
    ck_assert(tg_features_has(&features, QUERIES_FEATURE_Base) && tg_is_available(target, DESC(WIDEN), &features));
    ck_assert_int_eq(tg_missing_feature(target, widen, &features), QUERIES_FEATURE_Many);
    ck_assert(!tg_features_add(target, &features, target->num_features));
    tg_need needs[3];
    ck_assert_uint_eq(tg_needs(target, DESC(WIDEN), needs, 3), 3);
    ck_assert(needs[0].clause == 0 && needs[1].clause == 1 && needs[2].clause == 1);
    ck_assert_int_eq(needs[2].feature, QUERIES_FEATURE_Fast);
}
END_TEST

START_TEST(tables_in_memory_equal_the_generated_ones) {
    Compiled *compiled = compile_file("tests/targets/queries.yaml");
    const tg_target *built = &tables_of(compiled)->target;
    ck_assert_uint_eq(built->num_opcodes, target->num_opcodes);
    for (uint32_t opcode = 0; opcode < target->num_opcodes; opcode++) {
        const tg_desc *desc = tg_desc_of(built, opcode);
        ck_assert_mem_eq(desc, tg_desc_of(target, opcode), sizeof *desc);
        ck_assert_str_eq(tg_name(built, opcode), tg_name(target, opcode));
        ck_assert_uint_eq(built->tables_->traits[desc->traits_].implicit,
                          target->tables_->traits[desc->traits_].implicit);
    }
    compiled_release(compiled);
}
END_TEST

START_TEST(a_search_among_tuples_of_tuples_ends) {
    Compiled *compiled = compile_text("format: 1\ntarget: {name: t}\nregister_classes: {None: {members: []}}\n"
                                      "registers:\n  A0: {}\n  B0: {}\n"
                                      "  $(x)$(n): {for: {n: 1..60, x: [A, B]}, subregs: [A$(n - 1), B$(n - 1)]}\n");
    const tg_target *deep = &tables_of(compiled)->target;
    tg_reg top = (tg_reg)tg_find_name(deep, TG_NAMES_REG, "A60");
    ck_assert_int_eq(tg_subreg(deep, top, 1), TG_NO_REG);
    ck_assert_int_eq(tg_reg_in_class(deep, top, 0), TG_NO_REG);
    ck_assert(!tg_is_subreg(deep, (tg_reg)(top + 1), top));
    ck_assert(tg_is_subreg(deep, 1, top));
    compiled_release(compiled);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("query", rows_are_small_and_flags_have_llvms_numbers, every_error_has_words_of_its_own,
                    names_are_found_both_ways, operand_lists_are_shared_whatever_their_names_and_defs,
                    immediates_fit_to_the_ends_of_their_types, a_check_names_the_operand_at_fault,
                    registers_contain_and_overlap_one_another, classes_have_subclasses_and_an_allocation_order,
                    reads_and_writes_include_addresses_and_implicit_registers, only_plain_results_can_be_deleted,
                    instructions_reorder_unless_a_register_or_memory_ties_them,
                    a_backend_finds_flow_relations_moves_and_conventions,
                    features_imply_others_and_any_of_a_choice_will_do, tables_in_memory_equal_the_generated_ones,
                    a_search_among_tuples_of_tuples_ends);
}
