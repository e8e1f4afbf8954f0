// Runs code that the buffer made, on the processor that this is compiled for, and holds its results against C's.
#include "machine.h"
#include "support/random.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { GRAPHS = 150, MOST_BLOCKS = 60, FUEL = 2000, CONSTANTS = 20000, LONGEST_RUN = 4096, MIB = 1 << 20 };

static int failures;

static tg_code start(tg_label *entry) {
    tg_code code = tg_code_mapped(&TARGET(code_target));
    *entry = tg_new_label(&code);
    tg_bind(&code, *entry);
    enter(&code);
    return code;
}

static void expect(tg_code *code, tg_label entry, uint64_t expected, const char *what, unsigned number) {
    int size = tg_finish_executable(code);
    uint64_t result = size < 0 ? 0 : ((uint64_t(*)(uint64_t))tg_function_at(code, entry))(FUEL);
    if (size < 0 || result != expected) {
        printf("%s %u: %s, and %#" PRIx64 " for %#" PRIx64 "\n", what, number, tg_strerror(size), result, expected);
        failures++;
    }
    tg_unmap(code);
}

static void fill(tg_code *code, uint64_t bytes) {
    for (uint64_t i = 0; i < bytes / NO_OP_SIZE; i++)
        no_op(code);
}

typedef struct Block {
    uint64_t constant;
    unsigned bit, taken, next;
} Block;

static uint64_t walk(const Block *blocks, unsigned count) {
    uint64_t value = 0;
    for (unsigned at = 0, fuel = FUEL; at < count;) {
        value = 3 * value + blocks[at].constant;
        if (!--fuel)
            break;
        at = value >> blocks[at].bit & 1 ? blocks[at].taken : blocks[at].next;
    }
    return value;
}

// The blocks are so long that the branches between near ones are close to a limit of their reach.
static void run_graph(unsigned number) {
    Random random = random_start(number);
    uint64_t limit = (uint64_t)limits[number % (sizeof limits / sizeof *limits)];
    unsigned count = 2 + (unsigned)random_below(&random, limit < MIB ? MOST_BLOCKS - 1 : 6);
    Block blocks[MOST_BLOCKS];
    tg_label entry, labels[MOST_BLOCKS + 1];
    tg_code code = start(&entry);
    for (unsigned i = 0; i <= count; i++)
        labels[i] = tg_new_label(&code);
    for (unsigned i = 0; i < count; i++) {
        unsigned near = (i + count + (unsigned)random_below(&random, 7) - 3) % count;
        Block *block = &blocks[i];
        block->constant = random_below(&random, 2000);
        block->bit = (unsigned)random_below(&random, 10);
        block->taken = random_one_in(&random, 8) ? (unsigned)random_below(&random, count) : near;
        block->next = random_one_in(&random, 3) || i + 1 == count ? (unsigned)random_below(&random, count) : i + 1;
        if (random_one_in(&random, 4))
            tg_align(&code, (size_t)4 << random_below(&random, 5));
        tg_bind(&code, labels[i]);
        mix(&code, (int64_t)block->constant);
        jump_if_fuel_ends(&code, labels[count]);
        jump_if_bit(&code, (unsigned)random_below(&random, KINDS_OF_BRANCH), block->bit, labels[block->taken]);
        // A long gap would take too long to run through.
        uint64_t gap = random_below(&random, limit * 3 / 4) / NO_OP_SIZE * NO_OP_SIZE;
        if (block->next == i + 1 && gap < LONGEST_RUN) {
            fill(&code, gap);
        } else {
            jump(&code, labels[block->next]);
            tg_put_zeros(&code, gap);
        }
    }
    tg_bind(&code, labels[count]);
    leave(&code);
    expect(&code, entry, walk(blocks, count), "graph", number);
}

// Runs of ones and zeros, a few bits, and small multiples are what the shorter sequences are for.
static uint64_t random_constant(Random *random) {
    uint64_t bits = random_next(random), shift = random_below(random, 64), small = random_below(random, 4096) - 2048;
    uint64_t run = (UINT64_MAX >> random_below(random, 64)) << shift;
    const uint64_t kinds[] = {bits,
                              bits >> random_below(random, 64) << shift,
                              run,
                              run + small,
                              (bits & UINT32_MAX) * (3 + 2 * random_below(random, 4)),
                              small << shift | small >> (63 - shift) >> 1,
                              UINT64_C(1) << shift | UINT64_C(1) << random_below(random, 64) | bits >> 33,
                              bits & (UINT64_C(0xffff) << (shift & 48) | UINT64_C(0xffff) << (shift & 3) * 16),
                              (run & UINT32_MAX) * 0x100000001};
    uint64_t constant = kinds[random_below(random, sizeof kinds / sizeof *kinds)];
    return random_one_in(random, 3) ? ~constant : constant;
}

#ifdef __aarch64__
// The obvious way takes an instruction for each quarter that is not all zeros, or for each that is not all ones.
static void check_length(uint64_t constant) {
    int not_zeros = 0, not_ones = 0;
    for (unsigned shift = 0; shift < 64; shift += 16) {
        not_zeros += (constant >> shift & 0xffff) != 0;
        not_ones += (constant >> shift & 0xffff) != 0xffff;
    }
    uint8_t memory[256];
    tg_code code = tg_code_in(&a64_code_target, memory, sizeof memory);
    a64_MOV_CONSTANT(&code, a64_x0, (int64_t)constant);
    int count = tg_finish(&code) / 4;
    if (count < 1 || (count > 1 && (count > not_zeros || count > not_ones))) {
        printf("%#" PRIx64 " takes %d instructions\n", constant, count);
        failures++;
    }
}
#endif

static void run_constants(const tg_features *features) {
    Random random = random_start(GRAPHS);
    tg_label entry;
    tg_code code = start(&entry);
    code.features = features;
    uint64_t value = 0;
    for (unsigned i = 0; i < CONSTANTS; i++) {
        uint64_t constant = random_constant(&random);
#ifdef __aarch64__
        check_length(constant);
#endif
        mix(&code, (int64_t)constant);
        value = 3 * value + constant;
    }
    leave(&code);
    expect(&code, entry, value, "constants, with features", !features);
}

// The constant is placed after the block, which has no branch that it could be put behind.
static void run_drifting_literal(unsigned block_size) {
    const uint64_t constant = 0x1122334455667788;
    tg_label entry;
    tg_code code = start(&entry);
    tg_label literal = tg_new_constant(&code, &constant, sizeof constant);
    add_literal(&code, literal);
    add_through_address(&code, literal);
    fill(&code, block_size);
    add_literal(&code, literal);
    leave(&code);
    expect(&code, entry, 3 * constant, "a literal after a block of", block_size);
}

static uint64_t times_ten(uint64_t value) {
    return 10 * value;
}

// One call goes forward over the gap, one to C from either side of it, and one back.
static void run_far_call(unsigned gap) {
    tg_label entry;
    tg_code code = tg_code_mapped(&TARGET(code_target));
    tg_label before = tg_new_label(&code), after = tg_new_label(&code), in_c = tg_label_at(&code, (uintptr_t)times_ten);
    tg_label far_entry = tg_new_label(&code);
    tg_bind(&code, before);
    function_that_adds_one(&code);
    tg_bind(&code, entry = tg_new_label(&code));
    enter(&code);
    call(&code, after);
    call(&code, in_c);
    call(&code, far_entry);
    leave(&code);
    tg_put_zeros(&code, gap);
    tg_bind(&code, after);
    function_that_adds_one(&code);
    tg_bind(&code, far_entry);
    enter(&code);
    call(&code, before);
    call(&code, in_c);
    leave(&code);
    expect(&code, entry, 10, "calls over a gap of", gap);
}

// The permissions of the mapping that holds an address, as Linux lists them.
static void expect_permissions(const void *address, const char *expected) {
    FILE *maps = fopen("/proc/self/maps", "r");
    char line[512], found[5] = "";
    while (maps && fgets(line, sizeof line, maps)) {
        char *rest = NULL;
        uintptr_t first = strtoul(line, &rest, 16), end = strtoul(rest + 1, &rest, 16);
        if ((uintptr_t)address >= first && (uintptr_t)address < end)
            memcpy(found, rest + 1, 3);
    }
    if (!maps || fclose(maps) != 0 || strcmp(found, expected) != 0) {
        printf("the mapping is '%s', not '%s'\n", found, expected);
        failures++;
    }
}

static void check_mapping(void) {
    tg_label entry;
    tg_code code = start(&entry);
    leave(&code);
    expect_permissions(code.bytes, "rw-");
    tg_finish_executable(&code);
    expect_permissions(code.bytes, "r-x");
    leave(&code);
    tg_bind(&code, tg_new_label(&code));
    failures += tg_error_code(code.error) != TG_ERROR_FINISHED;
    tg_unmap(&code);

    code = start(&entry);
    tg_start_section(&code, &(tg_section){.name = ".data", .flags = TG_SECTION_ALLOC | TG_SECTION_WRITE});
    failures += tg_error_code(tg_finish_executable(&code)) != TG_ERROR_SECTION;
    tg_unmap(&code);
}

int main(void) {
    for (unsigned number = 0; number < GRAPHS; number++)
        run_graph(number);
    run_constants(NULL);
    run_constants(&(tg_features){0});
    for (unsigned size = MIB - 48; size <= MIB; size += 4)
        run_drifting_literal(size);
    run_drifting_literal(0);
    run_drifting_literal(3 * MIB);
    run_far_call(0);
    run_far_call(2 * MIB);
    run_far_call(129 * MIB);
    check_mapping();
    printf("%d graphs, %d constants, literals and far calls ran, with %d failures\n", GRAPHS, 2 * CONSTANTS, failures);
    return failures != 0;
}
