// The code buffer: labels, the forms of branches, data, memory and errors. The bytes are those of the manuals.
#include "rv32_code_base.h"
#include "rv_code_base.h"
#include "rv_code_c.h"
#include "support/test.h"
#include "x86_code_base.h"

#include <stdlib.h>

enum { MIB = 1 << 20 };

static _Alignas(4096) uint8_t memory[1 << 16];
static unsigned growths;

static tg_code x86_code(void) {
    return tg_code_in(&x86_code_target, memory, sizeof memory);
}

static tg_code rv_code(void) {
    return tg_code_in(&rv_code_target, memory, sizeof memory);
}

// It always moves, to an odd address, and spoils what it leaves.
static void *grow_elsewhere(void *context, void *old, size_t old_size, size_t new_size) {
    if (context && new_size > *(const size_t *)context)
        return NULL;
    uint8_t *block = malloc(new_size + 1), *larger = block + 1;
    growths++;
    memset(larger, 0xee, new_size);
    if (old_size) {
        memcpy(larger, old, old_size);
        memset(old, 0xee, old_size);
        free((uint8_t *)old - 1);
    }
    return larger;
}

static tg_label here(tg_code *code) {
    tg_label label = tg_new_label(code);
    tg_bind(code, label);
    return label;
}

static void assert_explained(const tg_code *code, const tg_target *target, const char *expected) {
    char text[100];
    ck_assert_int_eq(tg_explain(code, target, text, sizeof text), (int)strlen(expected));
    ck_assert_str_eq(text, expected);
    assert_error(tg_explain(code, target, text, strlen(expected)), TG_ERROR_CAPACITY, TG_NO_OPERAND);
    ck_assert_str_eq(text, "");
}

START_TEST(labels_stand_before_and_after_their_uses) {
    tg_code code = x86_code();
    tg_label top = here(&code), end = tg_new_label(&code);
    x86_ADD_r64_m64(&code, x86_rax, x86_at(x86_rdi, 8));
    x86_JE(&code, end);
    x86_JMP_rel32(&code, top);
    tg_bind(&code, end);
    x86_CALL(&code, top);
    assert_bytes(memory, tg_finish(&code), "48 03 47 08 74 05 e9 f5 ff ff ff e8 f0 ff ff ff");
    ck_assert_int_eq(tg_label_offset(&code, end), 11);
    ck_assert_int_eq(tg_finish(&code), 16);
    assert_error(tg_finish_at(&code, 0), TG_ERROR_FINISHED, TG_NO_OPERAND);
}
END_TEST

START_TEST(the_first_error_sticks_and_names_its_operand) {
    tg_code code = rv_code();
    rv_ADDI(&code, rv_a0, rv_a0, 1);
    rv_ADDI(&code, rv_a0, rv_a0, 2048);
    rv_C_SUB(&code, rv_t0, rv_a0);
    rv_ADD(&code, rv_a0, rv_a0, rv_a0);
    assert_error(tg_finish(&code), TG_ERROR_RANGE, 2);
    assert_explained(&code, &rv_target, "ADDI: imm: value is out of range");

    // A register is refused when its branch is put, and not only when the label is known.
    code = rv_code();
    rv_C_BEQZ(&code, rv_t0, tg_new_label(&code));
    rv_ADDI(&code, rv_a0, rv_a0, 2048);
    assert_explained(&code, &rv_target, "C_BEQZ: rs1: register is not of the operand's class");
    code = rv_code();
    rv_LLA(&code, rv_zero, tg_new_label(&code));
    assert_explained(&code, &rv_target, "LLA: rd: register is not of the operand's class");
    code = rv_code();
    rv_SD_LABEL(&code, rv_a0, rv_a0, here(&code));
    assert_error(tg_finish(&code), TG_ERROR_OVERLAP, 1);
    code = rv_code();
    rv_LI(&code, rv_as_GPR(RV_REG_F1), 0x123456789);
    assert_explained(&code, &rv_target, "LI: rd: register is not of the operand's class");
    code = x86_code();
    x86_MOV_CONSTANT(&code, x86_as_GR64(X86_REG_EAX), 1);
    assert_explained(&code, &x86_target, "MOV_CONSTANT: dst: register is not of the operand's class");
    code = x86_code();
    x86_ADD_r64_r64(&code, x86_as_GR64(X86_REG_R9), x86_as_GR64(X86_REG_XMM0));
    assert_error(tg_finish(&code), TG_ERROR_CLASS, 2);
    code = x86_code();
    rv_J(&code, here(&code));
    assert_error(tg_finish(&code), TG_ERROR_OPCODE, TG_NO_OPERAND);
}
END_TEST

START_TEST(a_label_must_be_bound_once) {
    tg_code code = x86_code();
    tg_new_label(&code);
    ck_assert_int_eq(tg_finish(&code), 0);

    code = x86_code();
    x86_JNE(&code, tg_new_label(&code));
    assert_error(tg_finish(&code), TG_ERROR_UNBOUND, 0);
    assert_explained(&code, &x86_target, "JNE: target: label is not bound");
    code = x86_code();
    x86_LEA_r64_m(&code, x86_rax, x86_at_label(tg_new_label(&code)));
    assert_error(tg_finish(&code), TG_ERROR_UNBOUND, 1);
    code = x86_code();
    tg_put_distance(&code, here(&code), tg_new_label(&code), 4);
    assert_error(tg_finish(&code), TG_ERROR_UNBOUND, TG_NO_OPERAND);

    code = x86_code();
    tg_bind(&code, here(&code));
    assert_error(tg_finish(&code), TG_ERROR_BOUND_TWICE, TG_NO_OPERAND);
    code = x86_code();
    tg_bind(&code, tg_label_at(&code, 0x1000));
    assert_error(tg_finish(&code), TG_ERROR_BOUND_TWICE, TG_NO_OPERAND);

    code = x86_code();
    x86_JMP(&code, (tg_label){0});
    assert_error(tg_finish(&code), TG_ERROR_LABEL, 0);
    code = x86_code();
    x86_LEA_r64_m(&code, x86_rax, x86_at_label((tg_label){0}));
    assert_error(tg_finish(&code), TG_ERROR_LABEL, 1);
}
END_TEST

// The distance counts from the instruction's end, which is after the immediate.
START_TEST(a_relative_address_may_stand_before_an_immediate_of_each_size) {
    tg_code code = x86_code();
    tg_label data = tg_new_label(&code);
    x86_MOV_m8_i8(&code, x86_at_label(data), 0x11);
    x86_MOV_m16_i16(&code, x86_at_label(data), 0x2222);
    x86_MOV_m32_i32(&code, x86_at_label_plus(data, 4), 0x33333333);
    x86_ADD_m64_r64_with(&code, TG_PREFIX_LOCK, x86_at_label_plus(data, -40), x86_rax);
    tg_bind(&code, data);
    tg_inst inst = {X86_MOV_m8_i8, 2, 0, {tg_op_symbol("data", 4, 1), tg_op_imm(0x44)}};
    inst.operands[0].kind = TG_OPERAND_MEM_SYMBOL;
    inst.operands[0].reg = X86_REG_RIP;
    x86_put(&code, &inst, &(tg_reference){data, 0});
    assert_bytes(memory, tg_finish(&code),
                 "c6 05 1b 00 00 00 11  66 c7 05 12 00 00 00 22 22  c7 05 0c 00 00 00 33 33 33 33"
                 "f0 48 01 05 d8 ff ff ff  c6 05 fa ff ff ff 44");
}
END_TEST

static int x86_jump_over(size_t gap, bool backward) {
    tg_code code = x86_code();
    tg_label before = here(&code), after = tg_new_label(&code);
    tg_put_zeros(&code, backward ? gap : 0);
    x86_JL(&code, backward ? before : after);
    tg_put_zeros(&code, backward ? 0 : gap);
    tg_bind(&code, after);
    return tg_finish(&code) - (int)gap;
}

START_TEST(a_branch_is_short_up_to_its_last_byte_of_reach) {
    assert_bytes(memory, x86_jump_over(127, false), "7c 7f");
    assert_bytes(memory, x86_jump_over(128, false), "0f 8c 80 00 00 00");
    assert_bytes(memory + 126, x86_jump_over(126, true), "7c 80");
    assert_bytes(memory + 127, x86_jump_over(127, true), "0f 8c 7b ff ff ff");

    tg_code code = x86_code();
    tg_label end = tg_new_label(&code);
    x86_JRCXZ_rel8(&code, end);
    tg_put_zeros(&code, 128);
    tg_bind(&code, end);
    assert_error(tg_finish(&code), TG_ERROR_RANGE, 0);
    ck_assert_uint_eq(code.error_opcode, X86_JRCXZ_rel8);
}
END_TEST

// Returns the size of what a branch over the gap became.
static int rv_branch_over(size_t gap, rv_reg_GPR reg, const tg_features *features) {
    tg_code code = tg_code_growing(&rv_code_target, grow_elsewhere, NULL);
    tg_label end = tg_new_label(&code);
    code.features = features;
    rv_BEQZ(&code, reg, end);
    tg_put_zeros(&code, gap);
    tg_bind(&code, end);
    int size = tg_finish_at(&code, 0);
    memcpy(memory, code.bytes, 8);
    free(code.bytes - 1);
    return size < 0 ? size : size - (int)gap;
}

START_TEST(a_branch_that_cannot_reach_becomes_the_inverse_over_a_jump) {
    assert_bytes(memory, rv_branch_over(252, rv_a0, NULL), "7d cd");
    assert_bytes(memory, rv_branch_over(252, rv_a0, &(tg_features){0}), "63 00 05 10");
    assert_bytes(memory, rv_branch_over(252, rv_t0, NULL), "63 80 02 10");
    assert_bytes(memory, rv_branch_over(4090, rv_a0, NULL), "e3 0f 05 7e");
    assert_bytes(memory, rv_branch_over(4092, rv_a0, NULL), "19 e1 6f 10 00 00");
    assert_bytes(memory, rv_branch_over(4092, rv_t0, NULL), "63 94 02 00 6f 10 00 00");
    assert_bytes(memory, rv_branch_over(MIB - 6, rv_t0, NULL), "63 94 02 00 6f f0 ff 7f");
    assert_error(rv_branch_over(MIB - 4, rv_t0, NULL), TG_ERROR_RANGE, 1);
    assert_error(rv_branch_over(3, rv_t0, NULL), TG_ERROR_ALIGN, 1);
}
END_TEST

// The first jump fits only while the second is short. When that grows, so does the padding, by 12.
START_TEST(a_short_jump_at_its_limit_grows_with_the_padding) {
    for (size_t far = 100; far <= 200; far += 100) {
        tg_code code = x86_code();
        tg_label aligned = tg_new_label(&code), end = tg_new_label(&code);
        x86_JMP(&code, aligned);
        tg_put_zeros(&code, 124);
        x86_JMP(&code, end);
        tg_align(&code, 16);
        tg_bind(&code, aligned);
        tg_put_zeros(&code, far);
        tg_bind(&code, end);
        ck_assert_int_eq(tg_finish(&code), (int)far + (far == 100 ? 128 : 144));
        assert_bytes(memory, far == 100 ? 2 : 5, far == 100 ? "eb 7e" : "e9 8b 00 00 00");
        if (far == 200)
            assert_bytes(memory + 129, 15, "e9 d2 00 00 00  66 0f 1f 84 00 00 00 00 00  90");
    }
}
END_TEST

START_TEST(the_memory_may_move_between_a_jump_and_its_label) {
    growths = 0;
    tg_code code = tg_code_growing(&x86_code_target, grow_elsewhere, NULL);
    tg_label top = here(&code), end = tg_new_label(&code), constant = tg_new_constant(&code, "12345678", 8);
    x86_JMP(&code, end);
    for (unsigned i = 0; i < 100000; i++) {
        x86_NOP(&code);
        if (i % 100 == 0)
            here(&code);
    }
    tg_bind(&code, end);
    x86_JMP(&code, top);
    // This makes the memory move once more while it is being finished, and the address must be the last.
    tg_put_address(&code, end, 8);
    tg_put_zeros(&code, MIB);
    int size = tg_finish(&code);
    ck_assert_uint_ge(growths, 6);
    assert_bytes(code.bytes, 6, "e9 a0 86 01 00 90");
    assert_bytes(code.bytes + 100004, 6, "90 e9 56 79 fe ff");
    uint64_t address = 0;
    for (unsigned byte = 8; byte--;)
        address = address << 8 | code.bytes[100010 + byte];
    ck_assert_uint_eq(address, (uintptr_t)code.bytes + 100005);
    ck_assert_int_eq(tg_label_offset(&code, constant), size - 8);
    ck_assert_uint_eq((uintptr_t)(code.bytes + size) % 8, 0);
    ck_assert_mem_eq(code.bytes + size - 8, "12345678", 8);
    free(code.bytes - 1);
}
END_TEST

START_TEST(a_buffer_that_is_full_writes_nothing_outside) {
    unsigned fitted = 0;
    for (size_t capacity = 0; capacity < 700; capacity++) {
        memset(memory, 0xee, 800);
        tg_code code = tg_code_in(&rv_code_target, memory + 3, capacity);
        tg_label top = here(&code);
        rv_LI(&code, rv_a0, 0x12345678);
        rv_LD_LABEL(&code, rv_a1, tg_new_constant(&code, "12345678", 8));
        tg_put_zeros(&code, 100);
        rv_BNE(&code, rv_a0, rv_a1, top);
        int size = tg_finish_at(&code, 0);
        fitted += size == 128;
        ck_assert(size == 128 || tg_error_code(size) == TG_ERROR_CAPACITY);
        ck_assert_mem_eq(memory, "\xee\xee\xee", 3);
        ck_assert_mem_eq(memory + 3 + capacity, "\xee\xee\xee\xee\xee\xee\xee\xee", 8);
    }
    ck_assert_uint_gt(fitted, 0);

    size_t most = 8192;
    tg_code code = tg_code_growing(&rv_code_target, grow_elsewhere, &most);
    for (size_t i = 0; i < most; i++)
        rv_RET(&code);
    assert_error(tg_finish(&code), TG_ERROR_CAPACITY, TG_NO_OPERAND);
    free(code.bytes - 1);
    code = rv_code();
    tg_put_zeros(&code, INT32_MAX);
    tg_put_zeros(&code, INT32_MAX);
    tg_put_zeros(&code, 4);
    assert_error(tg_finish(&code), TG_ERROR_CAPACITY, TG_NO_OPERAND);
}
END_TEST

START_TEST(data_is_checked_against_its_size) {
    tg_code code = rv_code();
    tg_label start = here(&code), end = tg_new_label(&code);
    tg_put_number(&code, -128, 1);
    tg_put_number(&code, 0xffff, 2);
    tg_align(&code, 8);
    tg_put_address(&code, end, 4);
    tg_put_distance(&code, start, end, 1);
    tg_bind(&code, end);
    assert_bytes(memory, tg_finish_at(&code, 0x1000), "80 ff ff 00 13 00 00 00  0d 10 00 00 f3");

    code = rv_code();
    tg_put_number(&code, 256, 1);
    assert_error(tg_finish(&code), TG_ERROR_RANGE, TG_NO_OPERAND);
    code = rv_code();
    start = here(&code);
    tg_put_zeros(&code, 128);
    tg_put_distance(&code, here(&code), start, 1);
    assert_error(tg_finish(&code), TG_ERROR_RANGE, TG_NO_OPERAND);
    code = rv_code();
    tg_put_address(&code, here(&code), 4);
    assert_error(tg_finish_at(&code, UINT64_C(1) << 32), TG_ERROR_RANGE, TG_NO_OPERAND);
    code = rv_code();
    tg_align(&code, 12);
    assert_error(tg_finish(&code), TG_ERROR_ALIGN, TG_NO_OPERAND);
}
END_TEST

START_TEST(a_fixed_address_is_called_directly_where_it_is_near) {
    tg_code code = x86_code();
    x86_CALL(&code, tg_label_at(&code, 0x80001004));
    x86_CALL(&code, tg_label_at(&code, 0x8000100a));
    x86_CALL(&code, tg_label_at(&code, 0x1122334455667788));
    assert_bytes(memory, tg_finish_at(&code, 0x1000),
                 "e8 ff ff ff 7f  41 bb 0a 10 00 80 41 ff d3  49 bb 88 77 66 55 44 33 22 11 41 ff d3");

    code = x86_code();
    x86_MOV_CONSTANT(&code, x86_rcx, 0xffffffff);
    x86_MOV_CONSTANT(&code, x86_rcx, -1);
    x86_MOV_CONSTANT(&code, x86_rcx, 0x100000000);
    assert_bytes(memory, tg_finish(&code), "b9 ff ff ff ff  48 c7 c1 ff ff ff ff  48 b9 00 00 00 00 01 00 00 00");
}
END_TEST

START_TEST(code_stays_aligned) {
    tg_code code = rv_code();
    tg_new_constant(&code, "abc", 3);
    tg_put_constants(&code);
    rv_ADDI(&code, rv_zero, rv_zero, 0);
    assert_bytes(memory, tg_finish(&code), "61 62 63 00  13 00 00 00");

    code = rv_code();
    rv_CALL(&code, rv_ra, tg_label_at(&code, 0x10001));
    assert_error(tg_finish_at(&code, 0), TG_ERROR_ALIGN, 1);
    code = rv_code();
    rv_JAL(&code, rv_ra, tg_label_at(&code, 0x11));
    assert_error(tg_finish_at(&code, 0), TG_ERROR_ALIGN, 1);
    code = rv_code();
    rv_LLA(&code, rv_a0, tg_label_at(&code, 0x11));
    assert_bytes(memory, tg_finish_at(&code, 0), "17 05 00 00  13 05 15 01");
    code = rv_code();
    assert_error(tg_finish_at(&code, 0x1001), TG_ERROR_ALIGN, TG_NO_OPERAND);
}
END_TEST

// Puts `size` bytes of data in one of five ways.
static void put_data(tg_code *code, unsigned way, unsigned size) {
    if (way == 0)
        tg_put_bytes(code, "abcdefgh", size);
    else if (way == 1)
        tg_put_zeros(code, size);
    else if (way == 2)
        tg_put_number(code, 0, size);
    else if (way == 3)
        tg_put_address(code, tg_label_at(code, 0), size);
    else
        for (unsigned i = 0; i < size; i++)
            tg_put_number(code, 0, 1);
}

START_TEST(an_instruction_that_data_leaves_misaligned_is_refused) {
    tg_features plain = {0};
    tg_features_add(&rv_target, &plain, RV_FEATURE_G);
    for (unsigned way = 0; way < 5; way++) {
        for (unsigned size = 1; size <= 8; size++) {
            for (unsigned unit = 2; unit <= 4; unit += 2) {
                tg_code code = rv_code();
                code.features = unit == 4 ? &plain : NULL;
                rv_LI(&code, rv_a0, 0x12345678);
                put_data(&code, way, size);
                tg_new_constant(&code, "xyz", 3);
                rv_BEQ(&code, rv_a0, rv_a1, here(&code));
                ck_assert_int_eq(tg_error_code(tg_finish(&code)), size % unit ? TG_ERROR_ALIGN : TG_OK);

                code = rv_code();
                code.features = unit == 4 ? &plain : NULL;
                put_data(&code, way, size);
                tg_align(&code, 2);
                rv_ADDI(&code, rv_a0, rv_a0, 1);
                put_data(&code, way, size);
                ck_assert_int_eq(tg_error_code(tg_finish(&code)), (size + size % 2) % unit ? TG_ERROR_ALIGN : TG_OK);
            }
        }
    }

    tg_code code = rv_code();
    code.features = &plain;
    tg_new_constant(&code, "ab", 2);
    tg_put_constants(&code);
    rv_ADDI(&code, rv_zero, rv_zero, 0);
    assert_bytes(memory, tg_finish(&code), "61 62 00 00  13 00 00 00");
    code = rv_code();
    code.features = &plain;
    assert_error(tg_finish_at(&code, 0x1002), TG_ERROR_ALIGN, TG_NO_OPERAND);

    code = rv_code();
    tg_put_bytes(&code, "a", 1);
    rv_ADDI(&code, rv_zero, rv_zero, 0);
    assert_error(rv_finish_elf(&code, NULL, 0), TG_ERROR_ALIGN, TG_NO_OPERAND);
    code = x86_code();
    tg_put_bytes(&code, "a", 1);
    x86_RET(&code);
    assert_bytes(memory, tg_finish(&code), "61 c3");
}
END_TEST

START_TEST(an_object_file_refuses_what_it_cannot_hold) {
    static const struct {
        tg_elf_symbol symbol;
        tg_error error;
    } cases[] = {{{.binding = 17}, TG_ERROR_RANGE},
                 {{.binding = TG_BINDING_GLOBAL, .type = 18}, TG_ERROR_RANGE},
                 {{.binding = TG_BINDING_GLOBAL, .visibility = 4}, TG_ERROR_RANGE},
                 {{.binding = TG_BINDING_GLOBAL, .common_align = 3}, TG_ERROR_ALIGN},
                 {{.binding = TG_BINDING_GLOBAL}, TG_ERROR_BOUND_TWICE}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        tg_code code = rv_code();
        tg_elf_symbol symbols[] = {cases[i].symbol, {.name = "second", .binding = TG_BINDING_GLOBAL}};
        symbols[0].name = "first";
        symbols[0].label = symbols[1].label = tg_new_label(&code);
        assert_error(rv_finish_elf(&code, symbols, 2), cases[i].error, TG_NO_OPERAND);
    }
    tg_code code = rv_code();
    tg_label end = here(&code);
    rv_RET(&code);
    tg_elf_symbol backward = {.name = "f", .label = here(&code), .end = end};
    assert_error(rv_finish_elf(&code, &backward, 1), TG_ERROR_RANGE, TG_NO_OPERAND);

    code = rv_code();
    tg_start_section(&code, &(tg_section){.name = ".init_array", .type = TG_SECTION_TYPE_INIT_ARRAY});
    tg_new_constant(&code, "abcdefgh", 8);
    assert_error(rv_finish_elf(&code, NULL, 0), TG_ERROR_SECTION, TG_NO_OPERAND);
}
END_TEST

START_TEST(code_must_end_within_the_address_space) {
    for (uint64_t address = 0xfffffff8; address <= 0x100000004; address += 4) {
        tg_code code = tg_code_in(&rv32_code_target, memory, sizeof memory);
        tg_put_zeros(&code, 8);
        ck_assert_int_eq(tg_error_code(tg_finish_at(&code, address)), address == 0xfffffff8 ? TG_OK : TG_ERROR_RANGE);
    }
}
END_TEST

START_TEST(any_instruction_can_be_put_as_a_tg_inst) {
    tg_code code = rv_code();
    tg_label data = tg_label_at(&code, 0x12345ff8);
    const tg_operand a0 = tg_op_reg(RV_REG_X10), symbol = tg_op_symbol("data", 4, 4);
    const tg_inst lui = {RV_LUI, 2, 0, {a0, symbol}}, jump = {RV_J, 1, 0, {symbol}};
    tg_label top = here(&code);
    rv_put(&code, &lui, &(tg_reference){data, RV_RELOCATION_HI20});
    rv_put(&code, &(tg_inst){RV_SW, 3, 0, {a0, a0, symbol}}, &(tg_reference){data, RV_RELOCATION_LO12_S});
    rv_put(&code, &(tg_inst){RV_LI, 2, 0, {a0, tg_op_imm(0x1001)}}, NULL);
    rv_put(&code, &jump, &(tg_reference){top, 0});
    assert_bytes(memory, tg_finish(&code), "37 65 34 12  23 2e a5 fe  37 15 00 00 13 05 15 00  6f f0 5f ff");

    code = rv_code();
    rv_put(&code, &lui, &(tg_reference){here(&code), RV_RELOCATION_LO12_S});
    assert_error(tg_finish(&code), TG_ERROR_RELOCATION, 1);
    code = rv_code();
    rv_put(&code, &lui, NULL);
    assert_error(tg_finish(&code), TG_ERROR_SYMBOL, 1);
    code = rv_code();
    rv_put(&code, &(tg_inst){.opcode = RV_NUM_OPCODES}, NULL);
    assert_error(tg_finish(&code), TG_ERROR_OPCODE, TG_NO_OPERAND);
    code = rv_code();
    rv_LGA(&code, rv_a0, here(&code));
    assert_error(tg_finish(&code), TG_ERROR_RELOCATION, 1);

    ck_assert_uint_eq(rv_relocation_for(&jump, 0), RV_RELOCATION_JAL);
    ck_assert_uint_eq(rv_relocation_for(&lui, 1), 0);
    ck_assert_uint_eq(tg_relocation_of(&rv_code_target, RV_RELOCATION_JAL)->elf, 17);
    ck_assert_ptr_null(tg_relocation_of(&rv_code_target, 0));
    ck_assert_int_eq(tg_dwarf_number(&x86_code_target, X86_REG_RSI), 4);
    ck_assert_int_lt(tg_dwarf_number(&x86_code_target, X86_REG_CF), 0);
}
END_TEST

enum { JUMPS = 400 };

// Grows one jump at a time until all fit, which gives the least size that there is.
static void find_least_starts(const unsigned *gaps, const unsigned *targets, int *starts) {
    bool is_long[JUMPS] = {0};
    for (bool grew = true; grew;) {
        grew = false;
        for (unsigned i = 0; i < JUMPS; i++)
            starts[i + 1] = starts[i] + (is_long[i] ? 6 : 2) + (int)gaps[i];
        for (unsigned i = 0; i < JUMPS && !grew; i++) {
            int distance = starts[targets[i]] - starts[i] - 2;
            grew = !is_long[i] && (distance < -128 || distance > 127);
            is_long[i] |= grew;
        }
    }
}

START_TEST(random_jumps_take_their_shortest_forms) {
    for (unsigned graph = 0; graph < 200; graph++) {
        Random random = random_start(graph);
        unsigned gaps[JUMPS], targets[JUMPS], widest = 1 + graph % 30, reach = 160 / (3 + widest / 2);
        int starts[JUMPS + 1] = {0};
        tg_label labels[JUMPS];
        tg_code code = x86_code();
        for (unsigned i = 0; i < JUMPS; i++)
            labels[i] = tg_new_label(&code);
        for (unsigned i = 0; i < JUMPS; i++) {
            gaps[i] = (unsigned)random_below(&random, widest);
            targets[i] = (i + JUMPS + (unsigned)random_below(&random, 2 * reach) - reach) % JUMPS;
            tg_bind(&code, labels[i]);
            x86_JNE(&code, labels[targets[i]]);
            for (unsigned j = 0; j < gaps[i]; j++)
                x86_NOP(&code);
        }
        find_least_starts(gaps, targets, starts);
        ck_assert_int_eq(tg_finish(&code), starts[JUMPS]);
        for (unsigned i = 0; i < JUMPS; i++) {
            tg_inst inst;
            if (x86_decode(&inst, memory + starts[i], 6) < 0 ||
                starts[i] + inst.operands[0].value != starts[targets[i]])
                ck_abort_msg("graph %u: jump %u misses its label", graph, i);
        }
    }
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("code", labels_stand_before_and_after_their_uses, the_first_error_sticks_and_names_its_operand,
                    a_label_must_be_bound_once, a_relative_address_may_stand_before_an_immediate_of_each_size,
                    a_branch_is_short_up_to_its_last_byte_of_reach,
                    a_branch_that_cannot_reach_becomes_the_inverse_over_a_jump,
                    a_short_jump_at_its_limit_grows_with_the_padding, the_memory_may_move_between_a_jump_and_its_label,
                    a_buffer_that_is_full_writes_nothing_outside, data_is_checked_against_its_size,
                    a_fixed_address_is_called_directly_where_it_is_near, code_stays_aligned,
                    an_instruction_that_data_leaves_misaligned_is_refused, an_object_file_refuses_what_it_cannot_hold,
                    code_must_end_within_the_address_space, any_instruction_can_be_put_as_a_tg_inst,
                    random_jumps_take_their_shortest_forms);
}
