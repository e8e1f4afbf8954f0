// C's integer operators on numbers from -2^63 to 2^64 - 1, with no wrapping.
#include "expand/arithmetic.h"

static const char overflow[] = "the result does not fit in 64 bits";

static uint64_t magnitude(Number number) {
    return number.negative ? -number.bits : number.bits;
}

static const char *with_sign(uint64_t size, bool negative, Number *result) {
    *result = (Number){negative ? -size : size, negative && size};
    return negative && size > (uint64_t)1 << 63 ? overflow : NULL;
}

static const char *add(Number left, uint64_t size, bool negative, Number *result) {
    uint64_t own = magnitude(left);
    if (left.negative == negative)
        return own + size < own ? overflow : with_sign(own + size, negative, result);
    return own >= size ? with_sign(own - size, left.negative, result) : with_sign(size - own, negative, result);
}

static const char *multiply(Number left, Number right, Number *result) {
    if (magnitude(left) && magnitude(right) > UINT64_MAX / magnitude(left))
        return overflow;
    return with_sign(magnitude(left) * magnitude(right), left.negative != right.negative, result);
}

static const char *shift(Operator operation, Number left, Number count, Number *result) {
    if (count.negative || count.bits > 63)
        return "a shift's count must be from 0 to 63";
    if (operation == OPERATOR_SHIFT_LEFT)
        return multiply(left, (Number){(uint64_t)1 << count.bits, false}, result);
    *result = (Number){left.negative ? ~(~left.bits >> count.bits) : left.bits >> count.bits, left.negative};
    return NULL;
}

// `negative` acts as a 65th bit.
static const char *from_bits(uint64_t bits, bool negative, Number *result) {
    *result = (Number){bits, negative};
    return negative && !(bits >> 63) ? overflow : NULL;
}

static bool is_less(Number low, Number high) {
    return low.negative != high.negative ? low.negative : low.bits < high.bits;
}

const char *calculate(Operator operation, Number left, Number right, Number *result) {
    switch (operation) {
    case OPERATOR_MULTIPLY:
        return multiply(left, right, result);
    case OPERATOR_DIVIDE:
    case OPERATOR_REMAINDER:
        if (!magnitude(right))
            return "division by zero";
        if (operation == OPERATOR_DIVIDE)
            return with_sign(magnitude(left) / magnitude(right), left.negative != right.negative, result);
        return with_sign(magnitude(left) % magnitude(right), left.negative, result);
    case OPERATOR_ADD:
    case OPERATOR_SUBTRACT:
        return add(left, magnitude(right), right.negative != (operation == OPERATOR_SUBTRACT), result);
    case OPERATOR_SHIFT_LEFT:
    case OPERATOR_SHIFT_RIGHT:
        return shift(operation, left, right, result);
    case OPERATOR_LESS:
    case OPERATOR_GREATER_OR_EQUAL:
        return from_bits(is_less(left, right) == (operation == OPERATOR_LESS), false, result);
    case OPERATOR_GREATER:
    case OPERATOR_LESS_OR_EQUAL:
        return from_bits(is_less(right, left) == (operation == OPERATOR_GREATER), false, result);
    case OPERATOR_BIT_AND:
        return from_bits(left.bits & right.bits, left.negative && right.negative, result);
    case OPERATOR_BIT_XOR:
        return from_bits(left.bits ^ right.bits, left.negative != right.negative, result);
    case OPERATOR_BIT_OR:
        return from_bits(left.bits | right.bits, left.negative || right.negative, result);
    }
    internal_error("an unknown operator");
}

void put_number(Buffer *buffer, Number number) {
    if (number.negative)
        put_char(buffer, '-');
    put_decimal(buffer, magnitude(number));
}
