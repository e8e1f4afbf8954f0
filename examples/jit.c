// Builds `sum(values, count)` at run time with the typed x86 emitters, and calls it.
#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier): for MAP_ANONYMOUS
#include "x86_emit_base.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum { CAPACITY = 4096 };

static uint8_t *code;
static size_t size;

static size_t checked(int result) {
    if (result < 0) {
        fprintf(stderr, "operand %d: %s\n", tg_error_operand(result), tg_strerror(result));
        exit(1);
    }
    return (size_t)result;
}

#define EMIT(name, ...) (size += checked(x86_emit_##name(code + size, CAPACITY - size, __VA_ARGS__)))

int main(void) {
    code = mmap(NULL, CAPACITY, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (code == MAP_FAILED)
        return 1;
    EMIT(XOR_r32_r32, X86_REG_EAX, X86_REG_EAX);
    EMIT(TEST_r64_r64, X86_REG_RSI, X86_REG_RSI);
    size_t skip = size;
    EMIT(JE_rel8, 0); // forward, to a place that is not known yet
    size_t loop = size;
    EMIT(ADD_r64_m64, X86_REG_RAX, tg_x86_address(X86_REG_RDI, X86_REG_RSI, 8, -8));
    EMIT(DEC_r64, X86_REG_RSI);
    EMIT(JNE_rel8, (int64_t)loop - (int64_t)size);
    // A form's length is fixed, so the branch is simply written again, with the same range check.
    checked(x86_emit_JE_rel8(code + skip, loop - skip, (int64_t)(size - skip)));
    size += checked(x86_emit_RET(code + size, CAPACITY - size));

    if (mprotect(code, CAPACITY, PROT_READ | PROT_EXEC) != 0)
        return 1;
    long (*sum)(const long *values, size_t count);
    memcpy((void *)&sum, (const void *)&code, sizeof sum);
    const long values[] = {1, 20, 300, 4000};
    printf("%zu bytes; the sum of four values is %ld, and of none %ld\n", size, sum(values, 4), sum(values, 0));
    return 0;
}
