// A YAML value with its position.
#ifndef LOAD_NODE_H
#define LOAD_NODE_H

#include "support/context.h"

typedef enum NodeKind { NODE_SCALAR, NODE_LIST, NODE_MAP } NodeKind;

typedef struct Node {
    Position at;
    uint32_t count; // items of a list, or pairs of a mapping
    uint8_t kind;   // a NodeKind
    uint8_t style;  // how it was written; only loading and expanding read this
    union {
        const Atom *text;
        const struct Node *items; // a mapping alternates keys and values, and its keys are scalars
    };
} Node;

static inline const Node *node_key(const Node *map, size_t pair) {
    return &map->items[2 * pair];
}

static inline const Node *node_value(const Node *map, size_t pair) {
    return &map->items[2 * pair + 1];
}

// A whole number from -2^63 to 2^64 - 1.
typedef struct Number {
    uint64_t bits; // two's complement
    bool negative;
} Number;

typedef enum NumberSyntax { NUMBER_VALID, NUMBER_NONE, NUMBER_LEADING_ZERO, NUMBER_TOO_LARGE } NumberSyntax;

// Reads decimal, 0x or 0b digits after an optional minus sign, and reports nothing.
NumberSyntax number_from_text(const char *text, size_t length, Number *number);
// Reads a scalar as a number, or reports why `what` (such as "size") cannot be read.
bool node_number(Context *context, const Node *node, const char *what, Number *number);
// Reports a node of another kind.
bool node_expect(Context *context, const Node *node, NodeKind kind, const char *what);

#endif
