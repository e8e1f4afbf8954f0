// Loads all registers, jumps to the instruction, and saves them again. This needs x86-64 Linux with xsave and fsgsbase.
#include "oracle/x86/machine.h"

#include "support/arena.h"

#include <cpuid.h>
#include <sched.h>
#include <setjmp.h>
#include <signal.h>
#include <stdbool.h>
#include <string.h>
#include <sys/mman.h>

enum { PAGE = 4096, GUARD = 1 << 20 };

// The parts of the xsave area, and places in its legacy region and header.
enum { PART_YMM = 2, PART_MASKS = 5, PART_ZMM = 6, PART_ZMM16 = 7, PART_COUNT };
enum { AT_CONTROL = 0, AT_STATUS = 2, AT_TAGS = 4, AT_MXCSR = 24, AT_X87 = 32, AT_XMM = 160, AT_PRESENT = 512 };

// Shared with switch.S, which relies on the start of Registers.
Registers switch_registers;
_Alignas(64) uint8_t switch_area[PAGE];
uint8_t *switch_code;
uint64_t switch_parts;
void switch_in(void), switch_out(void), switch_on_signal(int number), switch_fail(int number);
_Static_assert(offsetof(Registers, flags) == 128 && offsetof(Registers, segments) == 136, "switch.S's offsets");

static uint8_t *memory;
static unsigned part_offsets[PART_COUNT];
static sigjmp_buf recovery;
static volatile sig_atomic_t running;

// switch_on_signal comes here once the C library's thread pointer is back.
void switch_fail(int number) {
    if (running)
        siglongjmp(recovery, number);
    signal(number, SIG_DFL);
    raise(number);
}

static void *map(size_t size, int protection, int flags) {
    void *start = mmap(NULL, size, protection, MAP_PRIVATE | MAP_ANONYMOUS | flags, -1, 0);
    if (start == MAP_FAILED)
        out_of_memory();
    return start;
}

uint64_t machine_start(void) {
    uint32_t low, high;
    __asm__("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
    switch_parts = low & (3U | 1U << PART_YMM | 1U << PART_MASKS | 1U << PART_ZMM | 1U << PART_ZMM16);
    for (unsigned part = PART_YMM, unused[3]; part < PART_COUNT; part++)
        if (switch_parts >> part & 1)
            __cpuid_count(0xd, part, unused[0], part_offsets[part], unused[1], unused[2]);

    switch_code = map(PAGE, PROT_READ | PROT_WRITE | PROT_EXEC, 0);
    memory = (uint8_t *)map(MEMORY_SIZE + 2 * GUARD, PROT_NONE, MAP_32BIT) + GUARD;
    stack_t stack = {.ss_sp = map(GUARD, PROT_READ | PROT_WRITE, 0), .ss_size = GUARD};
    cpu_set_t one = {0};
    CPU_SET((size_t)sched_getcpu(), &one);
    if (mprotect(memory, MEMORY_SIZE, PROT_READ | PROT_WRITE) || sigaltstack(&stack, NULL) ||
        sched_setaffinity(0, sizeof one, &one))
        internal_error("cannot prepare a process for running instructions");

    static const int signals[] = {SIGILL, SIGSEGV, SIGBUS, SIGFPE, SIGTRAP};
    struct sigaction action = {.sa_handler = switch_on_signal, .sa_flags = SA_ONSTACK | SA_NODEFER};
    for (size_t i = 0; i < COUNT_OF(signals); i++)
        sigaction(signals[i], &action, NULL);
    return (uintptr_t)memory;
}

void machine_set_code(const uint8_t *code, size_t length) {
    static const uint8_t jump_through_next_word[] = {0xff, 0x25, 0, 0, 0, 0};
    void (*back)(void) = switch_out;
    memcpy(switch_code, code, length);
    memcpy(switch_code + length, jump_through_next_word, sizeof jump_through_next_word);
    memcpy(switch_code + length + sizeof jump_through_next_word, &back, sizeof back);
}

static void move(void *field, size_t at, size_t size, bool saving) {
    memcpy(saving ? field : switch_area + at, saving ? switch_area + at : field, size);
}

// Copies between the registers and the xsave area. xsave fills in even the parts that are in their initial state.
static void move_area(Registers *registers, bool saving) {
    move(&registers->x87_control, AT_CONTROL, 2, saving);
    move(&registers->x87_status, AT_STATUS, 2, saving);
    move(&registers->x87_tags, AT_TAGS, 1, saving);
    move(&registers->mxcsr, AT_MXCSR, 4, saving);
    for (unsigned i = 0; i < 8; i++)
        move(registers->x87[(x87_top(registers) + i) % 8], AT_X87 + 16 * i, 10, saving);
    for (unsigned i = 0; i < 16; i++) {
        move(registers->vectors[i], AT_XMM + 16 * i, 16, saving);
        if (part_offsets[PART_YMM])
            move(registers->vectors[i] + 16, part_offsets[PART_YMM] + 16 * i, 16, saving);
        if (part_offsets[PART_ZMM])
            move(registers->vectors[i] + 32, part_offsets[PART_ZMM] + 32 * i, 32, saving);
    }
    if (part_offsets[PART_ZMM16])
        move(registers->vectors + 16, part_offsets[PART_ZMM16], 16 * sizeof registers->vectors[0], saving);
    if (part_offsets[PART_MASKS])
        move(registers->masks, part_offsets[PART_MASKS], sizeof registers->masks, saving);
}

int machine_run(const Machine *before, Machine *after) {
    switch_registers = before->registers;
    memset(switch_area, 0, sizeof switch_area);
    move_area(&switch_registers, false);
    move(&switch_parts, AT_PRESENT, sizeof switch_parts, false);
    memcpy(memory, before->memory, MEMORY_SIZE);

    switch (sigsetjmp(recovery, 0)) {
    case 0:
        break;
    case SIGILL:
        running = false;
        return SIGILL;
    default:
        running = false;
        return SIGSEGV;
    }
    running = true;
    switch_in();
    running = false;

    move_area(&switch_registers, true);
    after->registers = switch_registers;
    memcpy(after->memory, memory, MEMORY_SIZE);
    return 0;
}
