// C's integer operators on numbers from -2^63 to 2^64 - 1, with no wrapping.
#ifndef EXPAND_ARITHMETIC_H
#define EXPAND_ARITHMETIC_H

#include "load/node.h"

typedef enum Operator {
    OPERATOR_MULTIPLY,
    OPERATOR_DIVIDE,
    OPERATOR_REMAINDER,
    OPERATOR_ADD,
    OPERATOR_SUBTRACT,
    OPERATOR_SHIFT_LEFT,
    OPERATOR_SHIFT_RIGHT,
    OPERATOR_LESS,
    OPERATOR_LESS_OR_EQUAL,
    OPERATOR_GREATER,
    OPERATOR_GREATER_OR_EQUAL,
    OPERATOR_BIT_AND,
    OPERATOR_BIT_XOR,
    OPERATOR_BIT_OR,
} Operator;

// Returns NULL, or what is wrong.
const char *calculate(Operator operation, Number left, Number right, Number *result);
void put_number(Buffer *buffer, Number number);

static inline bool same_number(Number left, Number right) {
    return left.bits == right.bits && left.negative == right.negative;
}

#endif
