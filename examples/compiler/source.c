// Makes random functions, and says what they should return.
#include "source.h"

#include <string.h>

enum { DEEPEST = 3, NUM_FREE = NUM_VARIABLES - DEEPEST }; // the last variables count loops

typedef struct Maker {
    Source *source;
    uint64_t state;
} Maker;

static int below(Maker *maker, int limit) {
    maker->state = maker->state * 6364136223846793005U + 1442695040888963407U;
    return (int)((maker->state >> 33) % (uint64_t)limit);
}

static Value constant(int32_t number) {
    return (Value){true, number};
}

static Value variable(int number) {
    return (Value){false, number};
}

static Value random_value(Maker *maker) {
    if (below(maker, 4))
        return variable(below(maker, NUM_FREE));
    int32_t magnitude = below(maker, INT32_MAX) >> below(maker, 31);
    return constant(below(maker, 2) ? magnitude : ~magnitude);
}

static SourceBlock *last_block(const Maker *maker) {
    return &maker->source->blocks[maker->source->count - 1];
}

static void add(const Maker *maker, Operator op, int result, Value left, Value right) {
    SourceBlock *block = last_block(maker);
    block->statements[block->count++] = (Statement){op, result, left, right};
}

// The last block falls into the new one, unless that is changed later.
static int new_block(const Maker *maker) {
    last_block(maker)->next = maker->source->count;
    return maker->source->count++;
}

static void add_arithmetic(Maker *maker) {
    for (int left = below(maker, 6); left >= 0; left--) {
        Operator op = (Operator)below(maker, NUM_OPERATORS);
        int result = below(maker, NUM_FREE);
        Value first = random_value(maker);
        add(maker, op, result, first, random_value(maker));
    }
}

static void add_body(Maker *maker, int depth);

static void add_loop(Maker *maker, int depth) {
    int counter = NUM_FREE + depth;
    add(maker, ADD, counter, constant(0), constant(0));
    int top = new_block(maker);
    add_body(maker, depth + 1);
    add(maker, ADD, counter, variable(counter), constant(1));
    SourceBlock *bottom = last_block(maker);
    bottom->exit = IF_LESS;
    bottom->left = variable(counter);
    bottom->right = constant(1 + below(maker, 5));
    bottom->taken = top;
    new_block(maker);
}

static void add_choice(Maker *maker, int depth) {
    SourceBlock *test = last_block(maker);
    test->exit = below(maker, 4) ? IF_LESS : IF_EQUAL;
    test->left = random_value(maker);
    test->right = random_value(maker);
    test->taken = new_block(maker);
    add_body(maker, depth + 1);
    SourceBlock *end_of_then = last_block(maker);
    test->next = new_block(maker);
    add_body(maker, depth + 1);
    end_of_then->next = new_block(maker);
}

static void add_body(Maker *maker, int depth) {
    add_arithmetic(maker);
    for (int parts = depth ? below(maker, 2) : 3; parts && depth < DEEPEST; parts--) {
        if (maker->source->count + 3 * (DEEPEST + 1) >= MAX_BLOCKS)
            return;
        (below(maker, 2) ? add_loop : add_choice)(maker, depth);
        add_arithmetic(maker);
    }
}

void random_source(Source *source, uint64_t seed) {
    memset(source, 0, sizeof *source);
    source->count = 1;
    Maker maker = {source, seed};
    for (int i = 2; i < NUM_FREE; i++)
        add(&maker, i % 2 ? MULTIPLY : ADD, i, variable(i - 2), below(&maker, 2) ? variable(i - 1) : constant(i));
    add_body(&maker, 0);
    for (int i = 1; i < NUM_FREE; i++)
        if (below(&maker, 4))
            add(&maker, i % 2 ? ADD : XOR, 0, variable(0), variable(i));
    last_block(&maker)->exit = RETURN;
    last_block(&maker)->left = variable(0);
}

static uint64_t evaluate(const uint64_t *variables, Value value) {
    return value.is_constant ? (uint64_t)(int64_t)value.number : variables[value.number];
}

int64_t interpret(const Source *source, int64_t first, int64_t second) {
    uint64_t variables[NUM_VARIABLES] = {(uint64_t)first, (uint64_t)second};
    for (const SourceBlock *block = source->blocks;;) {
        for (int i = 0; i < block->count; i++) {
            const Statement *statement = &block->statements[i];
            uint64_t a = evaluate(variables, statement->left);
            uint64_t b = evaluate(variables, statement->right);
            const uint64_t results[NUM_OPERATORS] = {a + b, a - b, a * b, a & b, a | b, a ^ b};
            variables[statement->result] = results[statement->op];
        }
        int64_t left = (int64_t)evaluate(variables, block->left);
        int64_t right = (int64_t)evaluate(variables, block->right);
        if (block->exit == RETURN)
            return left;
        bool taken = (block->exit == IF_LESS && left < right) || (block->exit == IF_EQUAL && left == right);
        block = &source->blocks[taken ? block->taken : block->next];
    }
}
