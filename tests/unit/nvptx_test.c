// The NVPTX descriptors: those that mirror rows of LLVM's table, and what holds for the whole target.
#include "nvptx.h"
#include "support/test.h"

#define EVERYWHERE (TG_FLAG(ExtraSrcRegAllocReq) | TG_FLAG(ExtraDefRegAllocReq))

static const tg_operand_info *operands_of(uint32_t opcode) {
    return tg_operands(&nvptx_target, tg_desc_of(&nvptx_target, opcode));
}

static void assert_row(uint32_t opcode, unsigned operands, unsigned defs, uint64_t flags, uint64_t ts_flags) {
    const tg_desc *desc = tg_desc_of(&nvptx_target, opcode);
    ck_assert_uint_eq(desc->num_operands, operands);
    ck_assert_uint_eq(desc->num_defs, defs);
    ck_assert_uint_eq(desc->size, 0);
    ck_assert_uint_eq(desc->sched_class, 0);
    ck_assert_uint_eq(desc->flags, flags | EVERYWHERE);
    ck_assert_uint_eq(desc->ts_flags, ts_flags);
}

START_TEST(set_rows_take_three_registers_and_a_mode) {
    static const uint32_t rows[] = {NVPTX_SET_b32rr, NVPTX_SET_s32rr, NVPTX_SET_u32rr};
    static const unsigned types[] = {NVPTX_CLASS_Int32Regs, NVPTX_CLASS_Int32Regs, NVPTX_CLASS_Int32Regs,
                                     NVPTX_TYPE_i32imm};
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        assert_row(rows[i], 4, 1, 0, 0);
        ck_assert_ptr_eq(operands_of(rows[i]), operands_of(NVPTX_SET_b32rr));
    }
    for (size_t i = 0; i < 4; i++)
        ck_assert_uint_eq(operands_of(NVPTX_SET_b32rr)[i].type, types[i]);
}
END_TEST

START_TEST(surface_stores_of_seven_operands_share_one_list) {
    static const uint32_t rows[] = {NVPTX_SUST_B_1D_ARRAY_V4B32_CLAMP, NVPTX_SUST_B_1D_ARRAY_V4B32_TRAP,
                                    NVPTX_SUST_B_1D_ARRAY_V4B32_ZERO,  NVPTX_SUST_B_2D_V4B32_CLAMP,
                                    NVPTX_SUST_B_2D_V4B32_TRAP,        NVPTX_SUST_B_2D_V4B32_ZERO,
                                    NVPTX_SUST_P_1D_ARRAY_V4B32_TRAP,  NVPTX_SUST_P_2D_V4B32_TRAP};
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        assert_row(rows[i], 7, 0, TG_FLAG(MayLoad) | TG_FLAG(MayStore) | TG_FLAG(UnmodeledSideEffects), 0x400);
        ck_assert_ptr_eq(operands_of(rows[i]), operands_of(rows[0]));
    }
    ck_assert_ptr_ne(operands_of(rows[0]), operands_of(NVPTX_SET_b32rr));
}
END_TEST

START_TEST(small_wmma_transfers_share_the_list_of_set) {
    static const struct {
        uint32_t opcode;
        unsigned defs;
        uint64_t flags;
    } rows[] = {
        {NVPTX_WMMA_LOAD_A_m16n16k16_s8_row_SHARED32, 2, TG_FLAG(MayLoad)},
        {NVPTX_WMMA_LOAD_B_m16n16k16_u8_col_SHARED32, 2, TG_FLAG(MayLoad)},
        {NVPTX_WMMA_LOAD_C_m8n8k32_s32_row_SHARED32, 2, TG_FLAG(MayLoad)},
        {NVPTX_WMMA_LOAD_A_m8n32k16_s8_row_SHARED32_STRIDE, 1, TG_FLAG(MayLoad)},
        {NVPTX_WMMA_LOAD_B_m8n8k128_b1_col_SHARED32_STRIDE, 1, TG_FLAG(MayLoad)},
        {NVPTX_WMMA_STORE_D_m8n8k32_s32_row_SHARED32, 0, TG_FLAG(MayStore)},
        {NVPTX_WMMA_STORE_D_m8n8k128_s32_col_SHARED32, 0, TG_FLAG(MayStore)},
    };
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        assert_row(rows[i].opcode, 4, rows[i].defs, rows[i].flags, 0);
        ck_assert_ptr_eq(operands_of(rows[i].opcode), operands_of(NVPTX_SET_b32rr));
    }
}
END_TEST

START_TEST(every_row_leaves_its_registers_to_ptxas) {
    for (uint32_t opcode = 0; opcode < nvptx_target.num_opcodes; opcode++)
        ck_assert_uint_eq(tg_desc_of(&nvptx_target, opcode)->flags & EVERYWHERE, EVERYWHERE);
}
END_TEST

START_TEST(a_barrier_takes_its_number_before_its_thread_count) {
    char text[64];
    tg_inst inst = {NVPTX_BAR_SYNC_ii, 2, 0, {tg_op_imm(1), tg_op_imm(64)}};
    ck_assert_int_gt(nvptx_print(&inst, text, sizeof text), 0);
    ck_assert_str_eq(text, "bar.sync 1, 64;");
}
END_TEST

START_TEST(a_comparison_prints_only_if_its_type_has_it) {
    enum { LESS = 2 };
    char text[64];
    tg_inst inst = {NVPTX_SET_s32rr,
                    4,
                    0,
                    {tg_op_reg(NVPTX_REG_R1), tg_op_reg(NVPTX_REG_R2), tg_op_reg(NVPTX_REG_R3), tg_op_imm(LESS)}};
    ck_assert_int_gt(nvptx_print(&inst, text, sizeof text), 0);
    ck_assert_str_eq(text, "set.lt.u32.s32 %r1, %r2, %r3;");
    inst.opcode = NVPTX_SET_b32rr;
    ck_assert_int_eq(tg_error_operand(nvptx_print(&inst, text, sizeof text)), 3);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("nvptx", set_rows_take_three_registers_and_a_mode, surface_stores_of_seven_operands_share_one_list,
                    small_wmma_transfers_share_the_list_of_set, every_row_leaves_its_registers_to_ptxas,
                    a_barrier_takes_its_number_before_its_thread_count, a_comparison_prints_only_if_its_type_has_it);
}
