// Builds the decision tree that leads from an instruction's bytes to the few opcodes that they can be.
#include "lower/bits/tables.h"
#include "lower/pool.h"

#include <string.h>

// What a candidate has in the two bytes that a test reads.
typedef struct Window {
    uint16_t open, bits, weight;
} Window;

typedef struct Builder {
    Context *context;
    const BytePattern *patterns;
    const uint16_t *weights; // by pattern
    Window *windows;         // of the candidates whose test is being chosen
    Pool nodes, edges;
    AtomMap subtrees; // from a list of candidates to its node's run
    // A test of bits that a candidate leaves open copies it under several edges. These bound the copies, so that the
    // tree cannot grow exponentially: those that only make it shallower, and those without which no test is left.
    size_t spare_copies, needed_copies;
} Builder;

// Places in Builder.patterns, ascending.
typedef struct Candidates {
    const uint32_t *items;
    size_t count;
} Candidates;

// A run of bits that starts in one byte, and may go on in the next.
typedef struct Test {
    unsigned byte, shift, mask;
    size_t copies;
} Test;

enum { BASE_COPIES = 1 << 17, COPIES_PER_INSTRUCTION = 8 };
// A node with this many edges for each candidate is worth its space if it halves the candidates that remain.
enum { EDGES_PER_CANDIDATE = 4 };
enum { WEIGHED_BITS = 15 };
// Only a node with many candidates can use more edges than a byte has values, and such tests are slow to weigh.
enum { MOST_BITS = 8, MOST_ROOT_BITS = 12, MANY_CANDIDATES = 1024 };

static unsigned tested(Test test, const uint8_t *bytes) {
    unsigned next = test.byte + 1 < TG_BITS_MAX_SIZE ? bytes[test.byte + 1] : 0;
    return (bytes[test.byte] | next << 8) >> test.shift & test.mask;
}

// Instruction sets give their frequent instructions few fixed bits, so each further one halves the weight.
static uint16_t weight_of(const BytePattern *pattern) {
    int fixed = 0;
    for (unsigned i = 0; i < TG_BITS_MAX_SIZE; i++)
        fixed += __builtin_popcount(pattern->fixed[i]);
    return (uint16_t)(1U << (fixed < WEIGHED_BITS ? WEIGHED_BITS - fixed : 0));
}

// For the bits of one test. Without a special flag, a compiler makes __builtin_popcount a call.
static unsigned count_ones(unsigned bits) {
    static const uint8_t ones[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    _Static_assert(MOST_ROOT_BITS <= 12, "a test has three groups of four bits");
    return bits ? (unsigned)ones[bits % 16] + ones[bits / 16 % 16] + ones[bits / 256] : 0;
}

static size_t count_copies(const Window *windows, size_t count, Test test) {
    size_t copies = 0;
    for (const Window *window = windows; window < windows + count; window++)
        copies += (1U << count_ones((unsigned)window->open >> test.shift & test.mask)) - 1;
    return copies;
}

// The number of candidates that remain after the test, summed by weight, with a charge for the edges. It stops once it
// is sure to reach `limit`. Whole numbers keep the choice the same on every system.
static uint64_t cost_of(const Window *windows, size_t count, Test test, uint64_t limit) {
    if (!count)
        internal_error("a test without candidates");
    uint32_t counts[1 << MOST_ROOT_BITS];
    uint64_t shares[1 << MOST_ROOT_BITS], remaining = 0;
    memset(counts, 0, (test.mask + 1) * sizeof *counts);
    memset(shares, 0, (test.mask + 1) * sizeof *shares);
    for (const Window *window = windows; window < windows + count && remaining < limit; window++) {
        unsigned open = (unsigned)window->open >> test.shift & test.mask, choice = 0;
        unsigned bits = (unsigned)window->bits >> test.shift & test.mask;
        uint64_t share = (unsigned)window->weight << MOST_ROOT_BITS >> count_ones(open);
        do {
            // The sum of each edge's count times its share grows by this.
            remaining += shares[bits | choice] + ++counts[bits | choice] * share;
            shares[bits | choice] += share;
            choice = (choice - open) & open;
        } while (choice);
    }
    return remaining + remaining / count * (test.mask + 1) / EDGES_PER_CANDIDATE;
}

// A test starts and ends at bits that tell two candidates apart. Without such a test, the result has no mask.
static Test choose_test(const Builder *builder, Candidates candidates, unsigned most_bits, size_t most_copies) {
    Test best = {0};
    uint64_t best_cost = UINT64_MAX;
    uint8_t zeros[TG_BITS_MAX_SIZE] = {0}, ones[TG_BITS_MAX_SIZE] = {0};
    for (size_t i = 0; i < candidates.count; i++) {
        const BytePattern *pattern = &builder->patterns[candidates.items[i]];
        for (unsigned byte = 0; byte < TG_BITS_MAX_SIZE; byte++) {
            zeros[byte] |= pattern->fixed[byte] ^ pattern->bits[byte];
            ones[byte] |= pattern->bits[byte];
        }
    }
    for (unsigned byte = 0; byte < TG_BITS_MAX_SIZE; byte++) {
        Test pair = {byte, 0, UINT16_MAX, 0};
        unsigned telling = tested(pair, zeros) & tested(pair, ones);
        for (size_t i = 0; telling % 256 && i < candidates.count; i++) {
            const BytePattern *pattern = &builder->patterns[candidates.items[i]];
            builder->windows[i] =
                (Window){(uint16_t)~tested(pair, pattern->fixed), (uint16_t)tested(pair, pattern->bits),
                         builder->weights[candidates.items[i]]};
        }
        for (unsigned low = 0; telling % 256 >> low; low++)
            for (unsigned high = low; telling >> low & 1 && telling >> high && high - low < most_bits; high++) {
                if (!(telling >> high & 1))
                    continue;
                Test test = {byte, low, (2U << (high - low)) - 1, 0};
                test.copies = count_copies(builder->windows, candidates.count, test);
                if (test.copies > most_copies)
                    break;
                uint64_t cost = cost_of(builder->windows, candidates.count, test, best_cost);
                if (cost < best_cost) {
                    best = test;
                    best_cost = cost;
                }
            }
    }
    return best;
}

// A special case comes before its general form. Otherwise the lower opcode comes first.
static uint32_t add_list(Builder *builder, Candidates candidates) {
    const Instruction **tried = NEW_ARRAY(&builder->context->arena, const Instruction *, candidates.count);
    for (size_t i = 0; i < candidates.count; i++) {
        const Instruction *instruction = builder->patterns[candidates.items[i]].instruction;
        size_t place = special_case_place(instruction, tried, i, sizeof *tried);
        memmove(&tried[place + 1], &tried[place], (i - place) * sizeof *tried);
        tried[place] = instruction;
    }
    uint32_t *order = NEW_ARRAY(&builder->context->arena, uint32_t, candidates.count + 1);
    order[0] = TG_BITS_NONE;
    for (size_t i = 0; i < candidates.count; i++)
        order[i] = tried[i]->opcode | (i + 1 < candidates.count ? TG_BITS_MORE : 0);
    return pool_add(builder->context, &builder->edges, order, candidates.count ? candidates.count : 1)->offset;
}

static uint32_t node_of(Builder *builder, const uint32_t *items, size_t count);

// Counts each candidate under every edge that it lies under and, given `items`, puts it at that place.
static void deal(const Builder *builder, Candidates candidates, Test test, size_t *places, uint32_t *items) {
    for (size_t i = 0; i < candidates.count; i++) {
        const BytePattern *pattern = &builder->patterns[candidates.items[i]];
        unsigned open = ~tested(test, pattern->fixed) & test.mask, bits = tested(test, pattern->bits), choice = 0;
        do {
            size_t place = places[bits | choice]++;
            if (items)
                items[place] = candidates.items[i];
            choice = (choice - open) & open;
        } while (choice);
    }
}

static uint32_t add_edges(Builder *builder, Candidates candidates, Test test) {
    Arena *arena = &builder->context->arena;
    uint32_t *edges = NEW_ARRAY(arena, uint32_t, test.mask + 1);
    uint32_t *dealt = NEW_ARRAY(arena, uint32_t, candidates.count + test.copies);
    size_t *ends = NEW_ARRAY(arena, size_t, test.mask + 2);
    deal(builder, candidates, test, ends + 1, NULL);
    for (unsigned value = 0; value < test.mask; value++)
        ends[value + 1] += ends[value];
    deal(builder, candidates, test, ends, dealt);
    for (unsigned value = 0; value <= test.mask; value++) {
        size_t start = value ? ends[value - 1] : 0, count = ends[value] - start;
        const uint32_t *remaining = dealt + start;
        if (count > 1)
            edges[value] = TG_BITS_NODE | node_of(builder, remaining, count);
        else
            edges[value] = count ? builder->patterns[remaining[0]].instruction->opcode : TG_BITS_NONE;
    }
    return pool_add(builder->context, &builder->edges, edges, test.mask + 1)->offset;
}

// Opcodes are matched in full, so equal candidates can share a subtree whatever was tested on the way.
static uint32_t node_of(Builder *builder, const uint32_t *items, size_t count) {
    Context *context = builder->context;
    const Atom *key = intern(&context->atoms, items, count * sizeof *items);
    const PoolRun *run = atom_map_get(&builder->subtrees, key);
    if (run)
        return run->offset;
    Candidates candidates = {items, count};
    Test test =
        choose_test(builder, candidates, count < MANY_CANDIDATES ? MOST_BITS : MOST_ROOT_BITS, builder->spare_copies);
    builder->spare_copies -= test.copies;
    if (!test.mask) {
        test = choose_test(builder, candidates, 1, builder->needed_copies);
        builder->needed_copies -= test.copies;
    }
    tg_bits_node node;
    memset(&node, 0, sizeof node);
    node.first = test.mask ? add_edges(builder, candidates, test) : add_list(builder, candidates);
    node.bit = (uint16_t)(8 * test.byte + test.shift);
    node.mask = (uint16_t)test.mask;
    run = pool_add(context, &builder->nodes, &node, 1);
    *atom_map_place(&context->arena, &builder->subtrees, key) = (void *)run;
    return run->offset;
}

void build_bits_tree(Context *context, const Model *model, BitsTables *bits) {
    BytePattern *patterns = NEW_ARRAY(&context->arena, BytePattern, model->instructions.count);
    uint32_t *all = NEW_ARRAY(&context->arena, uint32_t, model->instructions.count + 1);
    uint16_t *weights = NEW_ARRAY(&context->arena, uint16_t, model->instructions.count);
    uint32_t count = 0;
    for (size_t i = 0; i < model->instructions.count; i++)
        if (model->instructions.items[i]->bits) {
            patterns[count] = byte_pattern(model, model->instructions.items[i]);
            weights[count] = weight_of(&patterns[count]);
            all[count] = count;
            count++;
        }
    Builder builder = {.context = context,
                       .patterns = patterns,
                       .weights = weights,
                       .windows = NEW_ARRAY(&context->arena, Window, count),
                       .nodes.item_size = sizeof(tg_bits_node),
                       .edges.item_size = sizeof(uint32_t),
                       .spare_copies = BASE_COPIES,
                       .needed_copies = BASE_COPIES + (size_t)COPIES_PER_INSTRUCTION * count};
    uint32_t root = node_of(&builder, all, count);
    within_limit(context, model->opcode_limit, TG_BITS_NONE, "opcodes in a decoder");
    const tg_bits_node *nodes = pool_items(context, &builder.nodes);
    bits->tree = (tg_bits_tree){nodes[root], nodes, pool_items(context, &builder.edges)};
    bits->node_count = builder.nodes.count;
    bits->edge_count = builder.edges.count;
}
