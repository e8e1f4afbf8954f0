// An array made of runs of items, in which equal runs are stored once.
#ifndef LOWER_POOL_H
#define LOWER_POOL_H

#include "support/context.h"

typedef struct PoolRun {
    const Atom *bytes;
    uint32_t offset, count; // in items
    // Comes from the content alone, and differs between the runs of a pool. Generated C names the run by it, so that
    // the rows that use a run stay the same when other runs come and go.
    uint32_t label;
} PoolRun;

// Start with `Pool pool = {.item_size = sizeof(Item)}`. Items are compared as bytes, so clear their padding.
typedef struct Pool {
    size_t item_size;
    uint32_t count; // items
    LIST(const PoolRun *) runs;
    // The runs again, in a hash table by label.
    struct PoolSlot {
        uint32_t label;
        const PoolRun *run;
    } * slots;
    size_t capacity;
} Pool;

const PoolRun *pool_add(Context *context, Pool *pool, const void *items, size_t count);
// Returns all the items, and a zeroed one after them.
void *pool_items(Context *context, const Pool *pool);

// Reports a count that a table's field cannot hold. `what` is a plural, such as "operand lists".
bool within_limit(Context *context, size_t count, size_t limit, const char *what);
// The same for a table that grows by entries, told at the entry that takes it past the limit.
void check_growth(Context *context, Position at, size_t before, size_t after, size_t limit, const char *what);

#endif
