// Memory that lives until the whole run is released.
#ifndef SUPPORT_ARENA_H
#define SUPPORT_ARENA_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef struct ArenaBlock ArenaBlock;

// A zeroed Arena is empty and ready for use.
typedef struct Arena {
    ArenaBlock *blocks;
    char *next, *end;
    size_t total; // bytes taken from the system
} Arena;

// The two ways to stop that are no fault of the definitions.
_Noreturn void out_of_memory(void);
_Noreturn void internal_error(const char *what);

void *arena_alloc_in_new_block(Arena *arena, size_t bytes);

// Returns zeroed memory for `count` items, aligned to 8 bytes. It never returns NULL.
static inline void *arena_alloc(Arena *arena, size_t count, size_t size) {
    if ((count | size) >> 24 && size && count > SIZE_MAX / 2 / size)
        out_of_memory();
    size_t bytes = (count * size + 7) / 8 * 8;
    if (!arena->next || bytes > (size_t)(arena->end - arena->next))
        return arena_alloc_in_new_block(arena, bytes);
    arena->next += bytes;
    return arena->next - bytes;
}

static inline void *arena_copy(Arena *arena, const void *items, size_t count, size_t size) {
    void *copy = arena_alloc(arena, count, size);
    return count ? memcpy(copy, items, count * size) : copy;
}

void arena_release(Arena *arena);

#define NEW(arena, Type) ((Type *)arena_alloc((arena), 1, sizeof(Type)))
#define NEW_ARRAY(arena, Type, count) ((Type *)arena_alloc((arena), (count), sizeof(Type)))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

// A list that grows in an arena. A zeroed one is empty. PUSH may move the items.
#define LIST(Type)                                                                                                     \
    struct {                                                                                                           \
        Type *items;                                                                                                   \
        size_t count, capacity;                                                                                        \
    }

#define PUSH(arena, list, item)                                                                                        \
    ((list).items = (list).count < (list).capacity                                                                     \
                        ? (list).items                                                                                 \
                        : arena_grow((arena), (list).items, &(list).capacity, sizeof(*(list).items)),                  \
     (list).items[(list).count] = (item), (void)(list).count++)

void *arena_grow(Arena *arena, const void *items, size_t *capacity, size_t size);

#endif
