// Compiles random functions, runs them, and holds their results against the interpreter's.
//
//     compiler x86|riscv COUNT [--list]
#include "backend.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void fail(const char *why) {
    fprintf(stderr, "compiler: %s\n", why);
    exit(1);
}

int checked(int result) {
    if (result < 0)
        fail(tg_strerror(result));
    return result;
}

int main(int argc, char **argv) {
    static Source source;
    static Function function;
    static uint8_t code[1 << 16];
    if (argc < 3 || (strcmp(argv[1], "x86") != 0 && strcmp(argv[1], "riscv") != 0))
        fail("usage: compiler x86|riscv COUNT [--list]");
    const Machine *machine = strcmp(argv[1], "x86") == 0 ? &x86_machine : &riscv_machine;
    uint64_t count = strtoull(argv[2], NULL, 10);
    int deleted = 0;
    int spilled = 0;
    int moved = 0;
    for (uint64_t seed = 1; seed <= count; seed++) {
        random_source(&source, seed);
        select_instructions(&function, machine, &source);
        remove_dead_code(&function);
        allocate_registers(&function);
        schedule(&function);
        size_t size = assemble(&function, code, sizeof code, argc > 3);

        int64_t first = (int64_t)(seed * 0x9e3779b97f4a7c15U);
        int64_t second = (int64_t)(seed % 7) - 3;
        int64_t got = machine->run(code, size, first, second);
        int64_t wanted = interpret(&source, first, second);
        if (got != wanted) {
            fprintf(stderr, "function %" PRIu64 " returned %" PRId64 ", not %" PRId64 "\n", seed, got, wanted);
            return 1;
        }
        deleted += function.deleted;
        spilled += function.spilled;
        moved += function.moved;
    }
    printf("%" PRIu64 " functions agree: %d instructions deleted, %d registers spilled, %d instructions moved\n", count,
           deleted, spilled, moved);
    return 0;
}
