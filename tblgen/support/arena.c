// Memory that lives until the whole run is released.
#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier): for madvise
#include "support/arena.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum { FIRST_BLOCK_SIZE = 32 << 10, BLOCK_SIZE = 16 << 20, HUGE_PAGE = 2 << 20 };

struct ArenaBlock {
    ArenaBlock *previous;
    uint64_t memory[];
};

void out_of_memory(void) {
    fputs("tblgen: error: out of memory\n", stderr);
    exit(1);
}

void internal_error(const char *what) {
    fprintf(stderr, "tblgen: internal error: %s\n", what);
    abort();
}

// On a large target, faulting in small pages one by one would take a fifth of the run.
static void ask_for_huge_pages(char *memory, size_t size) {
#ifdef MADV_HUGEPAGE
    size_t skipped = -(uintptr_t)memory % HUGE_PAGE;
    if (size >= skipped + HUGE_PAGE)
        madvise(memory + skipped, (size - skipped) / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
#else
    (void)memory, (void)size;
#endif
}

static char *new_block(Arena *arena, size_t size) {
    ArenaBlock *block = calloc(1, sizeof *block + size);
    if (!block)
        out_of_memory();
    ask_for_huge_pages((char *)block, size);
    block->previous = arena->blocks;
    arena->blocks = block;
    arena->total += size;
    return (char *)block->memory;
}

void *arena_alloc_in_new_block(Arena *arena, size_t bytes) {
    size_t block_size = arena->total < HUGE_PAGE ? FIRST_BLOCK_SIZE + arena->total : BLOCK_SIZE;
    if (bytes > block_size / 8)
        return new_block(arena, bytes);
    char *memory = new_block(arena, block_size);
    arena->next = memory + bytes;
    arena->end = memory + block_size;
    return memory;
}

void *arena_grow(Arena *arena, const void *items, size_t *capacity, size_t size) {
    size_t count = *capacity;
    *capacity = count ? 2 * count : 4;
    void *grown = arena_alloc(arena, *capacity, size);
    return count ? memcpy(grown, items, count * size) : grown;
}

void arena_release(Arena *arena) {
    while (arena->blocks) {
        ArenaBlock *block = arena->blocks;
        arena->blocks = block->previous;
        free(block);
    }
    *arena = (Arena){0};
}
