// The syntax of text with $(...) in it.
#ifndef EXPAND_EXPRESSION_H
#define EXPAND_EXPRESSION_H

#include "expand/arithmetic.h"
#include "expand/expander.h"

typedef enum ExpressionKind {
    EXPRESSION_TEXT,
    EXPRESSION_NUMBER,
    EXPRESSION_VARIABLE,
    EXPRESSION_PARTS, // text: `left`, and those that follow it by `next`
    EXPRESSION_LIST,  // its items, likewise
    EXPRESSION_MEMBER,
    EXPRESSION_INDEX,
    EXPRESSION_ARITHMETIC,
    EXPRESSION_EQUAL,
    EXPRESSION_UNEQUAL,
    EXPRESSION_IN,
    EXPRESSION_AND,
    EXPRESSION_OR,
    EXPRESSION_NOT,
    EXPRESSION_CHOICE, // left ? right : otherwise
    EXPRESSION_UPPER,
    EXPRESSION_LOWER,
    EXPRESSION_DOTTED,
    EXPRESSION_COUNT,
    EXPRESSION_JOIN,
    EXPRESSION_DEFINED,
} ExpressionKind;

typedef struct Expression {
    ExpressionKind kind;
    Operator operation;
    uint32_t offset; // in the scalar
    const struct Expression *left, *right, *otherwise, *next;
    union {
        const Atom *text; // also a member's name
        Number number;
        Symbol *symbol;
    };
} Expression;

// All scalars with the same text share this.
typedef struct Text {
    const Expression *expression;
    Memo memo;
    Position memo_at;          // of the scalar that the value was computed for
    const Setting *memo_owner; // whose name read its previous value then
} Text;

// Each text is parsed once. Both return NULL after failing.
Text *parse_text(Expander *expander, const Node *scalar);
// Reads a key of `when`: a name and its members, as in `length.bits`.
Text *parse_path(Expander *expander, const Node *scalar);
// Either of the two, for a text that may never be evaluated: it reports nothing.
const Text *parse_if_valid(Expander *expander, const Node *scalar, bool is_path);

// The position of a byte of a scalar, or of the scalar if escapes or line breaks hide that.
Position position_within(const Node *scalar, size_t offset);

#endif
