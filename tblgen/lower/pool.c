// An array made of runs of items, in which equal runs are stored once.
#include "lower/pool.h"

#include <string.h>

// Returns the slot of the run with this label, or else the free one where it would go.
static struct PoolSlot *slot_of(const Pool *pool, uint32_t label) {
    size_t place = label & (pool->capacity - 1);
    while (pool->slots[place].run && pool->slots[place].label != label)
        place = (place + 1) & (pool->capacity - 1);
    return &pool->slots[place];
}

static void grow_slots(Arena *arena, Pool *pool) {
    pool->capacity = pool->capacity ? 4 * pool->capacity : 16;
    pool->slots = NEW_ARRAY(arena, struct PoolSlot, pool->capacity);
    for (size_t i = 0; i < pool->runs.count; i++)
        *slot_of(pool, pool->runs.items[i]->label) = (struct PoolSlot){pool->runs.items[i]->label, pool->runs.items[i]};
}

// A run's label is the first from its hash on that no earlier run has, so the same steps find it again.
const PoolRun *pool_add(Context *context, Pool *pool, const void *items, size_t count) {
    if (2 * pool->runs.count >= pool->capacity)
        grow_slots(&context->arena, pool);
    size_t size = count * pool->item_size;
    uint32_t label = hash_bytes(items, size);
    struct PoolSlot *slot;
    for (; (slot = slot_of(pool, label))->run; label++)
        if (slot->run->count == count && (!size || memcmp(slot->run->bytes->text, items, size) == 0))
            return slot->run;
    if (count > UINT32_MAX - pool->count)
        out_of_memory();
    PoolRun *run = NEW(&context->arena, PoolRun);
    *run = (PoolRun){intern(&context->atoms, items, size), pool->count, (uint32_t)count, label};
    *slot = (struct PoolSlot){label, run};
    pool->count += run->count;
    PUSH(&context->arena, pool->runs, run);
    return run;
}

void *pool_items(Context *context, const Pool *pool) {
    char *items = arena_alloc(&context->arena, pool->count + (size_t)1, pool->item_size);
    for (size_t i = 0; i < pool->runs.count; i++) {
        const PoolRun *run = pool->runs.items[i];
        memcpy(items + run->offset * pool->item_size, run->bytes->text, run->bytes->length);
    }
    return items;
}

void check_growth(Context *context, Position at, size_t before, size_t after, size_t limit, const char *what) {
    if (before <= limit && after > limit)
        report_error(context, at, "with this entry the tables pass the limit of %zu %s", limit, what);
}

bool within_limit(Context *context, size_t count, size_t limit, const char *what) {
    if (count > limit)
        report_error(context, (Position){0}, "the tables would have %zu %s, and the limit is %zu", count, what, limit);
    return count <= limit;
}
