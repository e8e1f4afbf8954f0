// The choice of x86-64 instructions. The code runs in this process.
#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier): for MAP_ANONYMOUS
#include "backend.h"
#include "x86.h"

#include <string.h>
#include <sys/mman.h>

static void load_constant(Block *block, tg_reg to, int32_t value) {
    APPEND(block, X86_MOV_r64_i32, tg_op_reg(to), tg_op_imm(value));
}

static void branch(Block *block, Exit condition, tg_reg left, tg_reg right) {
    APPEND(block, X86_CMP_r64_r64, tg_op_reg(left), tg_op_reg(right));
    APPEND(block, condition == IF_LESS ? X86_JL_rel32 : X86_JE_rel32, tg_op_imm(0));
}

static int64_t run(const uint8_t *code, size_t size, int64_t first, int64_t second) {
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED || mprotect(memcpy(memory, code, size), size, PROT_READ | PROT_EXEC) != 0)
        fail("cannot make the code executable");
    int64_t (*function)(int64_t, int64_t);
    memcpy((void *)&function, (const void *)&memory, sizeof function);
    int64_t result = function(first, second);
    munmap(memory, size);
    return result;
}

const Machine x86_machine = {
    .target = &x86_target,
    .reg_class = X86_CLASS_GR64,
    .convention = X86_CONVENTION_SysV,
    .operators = {X86_ADD_r64_r64, X86_SUB_r64_r64, X86_IMUL_r64_r64, X86_AND_r64_r64, X86_OR_r64_r64, X86_XOR_r64_r64},
    .jump = X86_JMP_rel32,
    .leave = X86_RET,
    .load_constant = load_constant,
    .branch = branch,
    .encode = x86_encode_with,
    .patch = x86_patch,
    .print = x86_print,
    .run = run,
};
