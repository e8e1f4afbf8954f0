// A YAML value with its position.
#ifndef LOAD_NODE_H
#define LOAD_NODE_H

#include "support/context.h"

typedef enum NodeKind { NODE_SCALAR, NODE_LIST, NODE_MAP } NodeKind;

// The bits of Node.style.
enum {
    STYLE_QUOTED = 1,       // a scalar in quotes
    STYLE_EMPTY = 2,        // YAML's empty value
    STYLE_NULL = 4,         // that, `~` or `null`: nothing, where a list or a mapping is expected
    STYLE_DOTS = 8,         // a scalar with `..` in it
    STYLE_RANGES = 16,      // is or holds a list with such a scalar
    STYLE_SUBSTITUTES = 32, // is or holds a scalar with `$(` in it
};

typedef struct Node {
    Position at;
    uint32_t count;      // items of a list, or pairs of a mapping
    uint8_t kind;        // a NodeKind
    uint8_t style;       // how it was written; only loading and expanding read this
    uint16_t end_column; // UINT16_MAX stands for any later one
    uint32_t end_line;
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

// Returns the value of a mapping's key, or NULL.
const Node *node_find(const Node *map, const Atom *key);
// The position just after the node's text.
Position node_end(const Node *node);
// "text", "a list" or "a mapping".
const char *node_kind_name(NodeKind kind);

// Whether the text can name a variable, an operand or a stored field: a word that does not start with a digit.
static inline bool is_identifier(const Atom *text) {
    return text->is_word && text->text[0] > '9';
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
