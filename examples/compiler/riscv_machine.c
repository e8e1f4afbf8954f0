// The choice of RISC-V instructions. The code runs as a small Linux program under qemu-riscv64.
#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier): for mkstemp and popen
#include "backend.h"
#include "rv.h"

#include <elf.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void load_constant(Block *block, tg_reg to, int32_t value) {
    // The low 12 bits are added with their sign, so the upper part is rounded.
    uint32_t upper = ((uint32_t)value + 0x800) >> 12;
    if (upper)
        APPEND(block, RV_LUI, tg_op_reg(to), tg_op_imm(upper));
    APPEND(block, RV_ADDIW, tg_op_reg(to), tg_op_reg(upper ? to : RV_REG_X0),
           tg_op_imm(((value & 0xfff) ^ 0x800) - 0x800));
}

static void branch(Block *block, Exit condition, tg_reg left, tg_reg right) {
    APPEND(block, condition == IF_LESS ? RV_BLT : RV_BEQ, tg_op_reg(left), tg_op_reg(right), tg_op_imm(0));
}

// The start of the program's file. The function follows it.
typedef struct Start {
    Elf64_Ehdr header;
    Elf64_Phdr segment;
    int64_t arguments[2];
    uint8_t code[64];
} Start;

// Calls the function on the arguments, writes its result to the standard output, and exits.
static const char *const start_code[] = {
    "auipc t0, 0", "ld a0, -16(t0)", "ld a1, -8(t0)", "jalr ra, 64(t0)", "sd a0, 0(sp)", "li a0, 1", "mv a1, sp",
    "li a2, 8",    "li a7, 64",      "ecall",         "li a0, 0",        "li a7, 93",    "ecall"};

static Start make_start(size_t size, int64_t first, int64_t second) {
    const uint64_t base = 0x10000;
    Start start = {
        {{ELFMAG0, ELFMAG1, ELFMAG2, ELFMAG3, ELFCLASS64, ELFDATA2LSB, EV_CURRENT},
         ET_EXEC,
         EM_RISCV,
         EV_CURRENT,
         base + offsetof(Start, code),
         offsetof(Start, segment),
         .e_ehsize = sizeof(Elf64_Ehdr),
         .e_phentsize = sizeof(Elf64_Phdr),
         .e_phnum = 1},
        {PT_LOAD, PF_R | PF_X, 0, base, base, sizeof start + size, sizeof start + size, 0x1000},
        .arguments = {first, second},
    };
    for (size_t i = 0, at = 0; i < sizeof start_code / sizeof *start_code; i++) {
        tg_inst inst;
        checked(rv_parse(&inst, start_code[i], strlen(start_code[i])));
        at += (size_t)checked(rv_encode(&inst, start.code + at, sizeof start.code - at));
    }
    return start;
}

static int64_t run(const uint8_t *code, size_t size, int64_t first, int64_t second) {
    char command[] = "qemu-riscv64 /tmp/compiler-XXXXXX";
    char *path = strchr(command, '/');
    Start start = make_start(size, first, second);
    int file = mkstemp(path);
    if (file < 0 || write(file, &start, sizeof start) != sizeof start || write(file, code, size) != (ssize_t)size ||
        fchmod(file, 0700) != 0 || close(file) != 0)
        fail("cannot write the program");
    int64_t result = 0;
    FILE *output = popen(command, "r");
    bool answered = output && fread(&result, sizeof result, 1, output) == 1 && pclose(output) == 0;
    unlink(path);
    if (!answered)
        fail("the program did not run under qemu-riscv64");
    return result;
}

const Machine riscv_machine = {
    .target = &rv_target,
    .reg_class = RV_CLASS_GPR,
    .convention = RV_CONVENTION_LP64D,
    .operators = {RV_ADD, RV_SUB, RV_MUL, RV_AND, RV_OR, RV_XOR},
    .jump = RV_J,
    .leave = RV_RET,
    .load_constant = load_constant,
    .branch = branch,
    .encode = rv_encode_with,
    .patch = rv_patch,
    .print = rv_print,
    .run = run,
};
