// Memory that lives until the whole run is released.
#include "support/arena.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCK_SIZE = 1 << 20, ALIGNMENT = 8 };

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

static char *new_block(Arena *arena, size_t size) {
    ArenaBlock *block = calloc(1, sizeof *block + size);
    if (!block)
        out_of_memory();
    block->previous = arena->blocks;
    arena->blocks = block;
    arena->total += size;
    return (char *)block->memory;
}

void *arena_alloc(Arena *arena, size_t count, size_t size) {
    if ((count | size) >> 24 && size && count > SIZE_MAX / 2 / size)
        out_of_memory();
    size_t bytes = (count * size + ALIGNMENT - 1) & ~(size_t)(ALIGNMENT - 1);
    if (bytes > BLOCK_SIZE / 4)
        return new_block(arena, bytes);
    if (!arena->next || bytes > (size_t)(arena->end - arena->next)) {
        arena->next = new_block(arena, BLOCK_SIZE);
        arena->end = arena->next + BLOCK_SIZE;
    }
    void *memory = arena->next;
    arena->next += bytes;
    return memory;
}

void *arena_copy(Arena *arena, const void *items, size_t count, size_t size) {
    void *copy = arena_alloc(arena, count, size);
    return count ? memcpy(copy, items, count * size) : copy;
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
