// Compiles a small bytecode for the processor that it runs on, runs it, and compares it with an interpreter.
//
// The bytecode has two registers: `value`, which is returned, and `count`, which starts as the argument.
#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier): <tblgen/executable.h> needs it under -std=c11
#include <inttypes.h>
#include <stdio.h>
#include <tblgen/executable.h>

typedef enum Operation {
    SET,      // value = constant
    ADD,      // value += count
    MULTIPLY, // value *= constant
    CALL,     // value = scramble(value)
    JUMP,     // to targets[0]
    LOOP,     // to targets[0], unless --count is 0
    SWITCH,   // to targets[count & 3]
    RETURN
} Operation;

typedef struct Bytecode {
    Operation operation;
    uint64_t constant;
    unsigned targets[4];
} Bytecode;

static uint64_t scramble(uint64_t value) {
    return value ^ value >> 29;
}

// Each target says how to enter a function, and how to do an operation. `to` is the label of what the operation needs:
// its target, its constant, the C function, or a table of distances from its own start.
#if defined(__x86_64__)
#include "x86_code_base.h"
#define TARGET(name) x86_##name

static void enter(tg_code *code) {
    x86_PUSH_r64(code, x86_rbx); // value
    x86_PUSH_r64(code, x86_rbp); // count
    x86_PUSH_r64(code, x86_rax); // aligns the stack
    x86_MOV_r64_r64(code, x86_rbp, x86_rdi);
}

static void translate(tg_code *code, const Bytecode *bytecode, tg_label to) {
    switch (bytecode->operation) {
    case SET:
        x86_MOV_CONSTANT(code, x86_rbx, (int64_t)bytecode->constant);
        break;
    case ADD:
        x86_ADD_r64_r64(code, x86_rbx, x86_rbp);
        break;
    case MULTIPLY:
        x86_IMUL_r64_m64(code, x86_rbx, x86_at_label(to));
        break;
    case CALL:
        x86_MOV_r64_r64(code, x86_rdi, x86_rbx);
        x86_CALL(code, to);
        x86_MOV_r64_r64(code, x86_rbx, x86_rax);
        break;
    case JUMP:
        x86_JMP(code, to);
        break;
    case LOOP:
        x86_DEC_r64(code, x86_rbp);
        x86_JNE(code, to);
        break;
    case SWITCH:
        x86_MOV_r32_r32(code, x86_eax, x86_ebp);
        x86_AND_r32_i8(code, x86_eax, 3);
        x86_LEA_r64_m(code, x86_rcx, x86_at_label(to));
        x86_MOVSXD_r64_m32(code, x86_rax, x86_at_index(x86_rcx, x86_rax, 4, 0));
        x86_ADD_r64_r64(code, x86_rax, x86_rcx);
        x86_JMP_r64(code, x86_rax);
        break;
    case RETURN:
        x86_MOV_r64_r64(code, x86_rax, x86_rbx);
        x86_POP_r64(code, x86_rcx);
        x86_POP_r64(code, x86_rbp);
        x86_POP_r64(code, x86_rbx);
        x86_RET(code);
    }
}

#elif defined(__riscv) && __riscv_xlen == 64
#include "rv_code_base.h"
#include "rv_code_m.h"
#define TARGET(name) rv_##name

// The processor may have no more than RV64GC.
static void enter(tg_code *code) {
    static tg_features features;
    tg_features_add(&rv_target, &features, RV_FEATURE_G);
    tg_features_add(&rv_target, &features, RV_FEATURE_C);
    code->features = &features;
    rv_ADDI(code, rv_sp, rv_sp, -32);
    rv_SD(code, rv_ra, rv_sp, 0);
    rv_SD(code, rv_s0, rv_sp, 8);  // value
    rv_SD(code, rv_s1, rv_sp, 16); // count
    rv_ADDI(code, rv_s1, rv_a0, 0);
}

static void translate(tg_code *code, const Bytecode *bytecode, tg_label to) {
    switch (bytecode->operation) {
    case SET:
        rv_LI(code, rv_s0, (int64_t)bytecode->constant);
        break;
    case ADD:
        rv_ADD(code, rv_s0, rv_s0, rv_s1);
        break;
    case MULTIPLY:
        rv_LD_LABEL(code, rv_t0, to);
        rv_MUL(code, rv_s0, rv_s0, rv_t0);
        break;
    case CALL:
        rv_ADDI(code, rv_a0, rv_s0, 0);
        rv_JAL(code, rv_ra, to);
        rv_ADDI(code, rv_s0, rv_a0, 0);
        break;
    case JUMP:
        rv_JUMP(code, to);
        break;
    case LOOP:
        rv_ADDI(code, rv_s1, rv_s1, -1);
        rv_BNEZ(code, rv_s1, to);
        break;
    case SWITCH:
        rv_ANDI(code, rv_t1, rv_s1, 3);
        rv_SLLI(code, rv_t1, rv_t1, 2);
        rv_LLA(code, rv_t2, to);
        rv_ADD(code, rv_t1, rv_t1, rv_t2);
        rv_LW(code, rv_t1, rv_t1, 0);
        rv_ADD(code, rv_t1, rv_t1, rv_t2);
        rv_JR(code, rv_t1, 0);
        break;
    case RETURN:
        rv_ADDI(code, rv_a0, rv_s0, 0);
        rv_LD(code, rv_ra, rv_sp, 0);
        rv_LD(code, rv_s0, rv_sp, 8);
        rv_LD(code, rv_s1, rv_sp, 16);
        rv_ADDI(code, rv_sp, rv_sp, 32);
        rv_RET(code);
    }
}

#elif defined(__aarch64__)
#include "a64_code_base.h"
#define TARGET(name) a64_##name

static void move(tg_code *code, a64_reg_GPR64 to, a64_reg_GPR64 from) {
    a64_ADD_x_i(code, to, from, 0, 0);
}

static void enter(tg_code *code) {
    a64_STP_x_pre(code, a64_sp, a64_x19, a64_x20, -32); // value and count
    a64_STR_x_m(code, a64_lr, a64_sp, 16);
    move(code, a64_x20, a64_x0);
}

static void translate(tg_code *code, const Bytecode *bytecode, tg_label to) {
    switch (bytecode->operation) {
    case SET:
        a64_MOV_CONSTANT(code, a64_x19, (int64_t)bytecode->constant);
        break;
    case ADD:
        a64_ADD_x_shift(code, a64_x19, a64_x19, a64_x20, A64_VALUE_arithmetic_shift_lsl, 0);
        break;
    case MULTIPLY:
        a64_LDR_x_label(code, a64_x0, to);
        a64_MADD_x(code, a64_x19, a64_x19, a64_x0, a64_xzr);
        break;
    case CALL:
        move(code, a64_x0, a64_x19);
        a64_BL_label(code, to);
        move(code, a64_x19, a64_x0);
        break;
    case JUMP:
        a64_B_label(code, to);
        break;
    case LOOP:
        a64_SUB_x_i(code, a64_x20, a64_x20, 1, 0);
        a64_CBNZ_x_label(code, a64_x20, to);
        break;
    case SWITCH:
        a64_AND_x_i(code, a64_x0, a64_x20, 3);
        a64_ADDRESS(code, a64_x1, to);
        a64_LDRSW_x_mx(code, a64_x0, a64_x1, a64_x0, A64_VALUE_index_extend_of_x_lsl, 2);
        a64_ADD_x_shift(code, a64_x0, a64_x0, a64_x1, A64_VALUE_arithmetic_shift_lsl, 0);
        a64_BR_x(code, a64_x0);
        break;
    case RETURN:
        move(code, a64_x0, a64_x19);
        a64_LDR_x_m(code, a64_lr, a64_sp, 16);
        a64_LDP_x_post(code, a64_x19, a64_x20, a64_sp, 32);
        a64_RET_x(code, a64_lr);
    }
}

#else
#error "This example has code for x86-64, RISC-V 64 and AArch64."
#endif

// clang-format off
static const Bytecode program[] = {
    /* 0 */ {SET, .constant = 0x0123456789abcdef},
    /* 1 */ {SWITCH, .targets = {2, 4, 6, 3}},
    /* 2 */ {ADD, .constant = 0},
    /* 3 */ {JUMP, .targets = {7}},
    /* 4 */ {MULTIPLY, .constant = 0x9e3779b97f4a7c15},
    /* 5 */ {JUMP, .targets = {2}},
    /* 6 */ {CALL, .constant = 0},
    /* 7 */ {LOOP, .targets = {1}},
    /* 8 */ {RETURN, .constant = 0},
};
// clang-format on
enum { LENGTH = sizeof program / sizeof *program };

// Returns the label of the function's entry.
static tg_label compile(tg_code *code) {
    tg_label entry = tg_new_label(code), labels[LENGTH];
    for (unsigned i = 0; i < LENGTH; i++)
        labels[i] = tg_new_label(code);
    tg_bind(code, entry);
    enter(code);
    for (unsigned i = 0; i < LENGTH; i++) {
        const Bytecode *bytecode = &program[i];
        tg_label to = labels[bytecode->targets[0]];
        if (bytecode->operation == MULTIPLY)
            to = tg_new_constant(code, &bytecode->constant, sizeof bytecode->constant);
        else if (bytecode->operation == CALL)
            to = tg_label_at(code, (uintptr_t)scramble);
        else if (bytecode->operation == SWITCH)
            to = tg_new_label(code);
        tg_bind(code, labels[i]);
        translate(code, bytecode, to);
        if (bytecode->operation == SWITCH) {
            tg_align(code, 4);
            tg_bind(code, to);
            for (unsigned j = 0; j < 4; j++)
                tg_put_distance(code, labels[bytecode->targets[j]], to, 4);
        }
    }
    return entry;
}

static uint64_t interpret(uint64_t count) {
    uint64_t value = 0;
    for (const Bytecode *next = program; next->operation != RETURN;) {
        const Bytecode *bytecode = next++;
        if (bytecode->operation == SET)
            value = bytecode->constant;
        else if (bytecode->operation == ADD)
            value += count;
        else if (bytecode->operation == MULTIPLY)
            value *= bytecode->constant;
        else if (bytecode->operation == CALL)
            value = scramble(value);
        else if (bytecode->operation != LOOP || --count)
            next = &program[bytecode->targets[bytecode->operation == SWITCH ? count & 3 : 0]];
    }
    return value;
}

int main(void) {
    tg_code code = tg_code_mapped(&TARGET(code_target));
    tg_label entry = compile(&code);
    int size = tg_finish_executable(&code);
    if (size < 0) {
        char message[200];
        tg_explain(&code, &TARGET(target), message, sizeof message);
        fprintf(stderr, "%s\n", message);
        return 1;
    }
    uint64_t (*function)(uint64_t count) = (uint64_t(*)(uint64_t))tg_function_at(&code, entry);
    uint64_t compiled = function(1000), interpreted = interpret(1000);
    printf("%d bytes of %s give %#" PRIx64 ", and the interpreter %#" PRIx64 "\n", size, TARGET(target).name, compiled,
           interpreted);
    tg_unmap(&code);
    return compiled != interpreted;
}
