// The meaning of the standard operators, as docs/operators.md gives it, in plain C.
#include "selection.h"

#include <math.h>
#include <stdlib.h>

static bool is(const Operation *operation, const char *name) {
    return strcmp(operation->record->name->text, name) == 0;
}

static bool starts(const Operation *operation, const char *stem) {
    return strncmp(operation->record->name->text, stem, strlen(stem)) == 0;
}

static bool is_signed(const Operation *operation) {
    return strstr(operation->name->text, "_s") != NULL;
}

static int64_t with_sign(uint64_t bits, unsigned width) {
    uint64_t sign = UINT64_C(1) << (width - 1);
    return (int64_t)(((bits & (sign | (sign - 1))) ^ sign) - sign);
}

static Outcome exactly(uint64_t bits) {
    return (Outcome){bits, EXACT};
}

static double number_of(const ValueType *type, uint64_t bits) {
    float narrow;
    double wide;
    memcpy(&narrow, &(uint32_t){(uint32_t)bits}, sizeof narrow);
    memcpy(&wide, &bits, sizeof wide);
    return type->bits == 32 ? narrow : wide;
}

// A double has enough bits that rounding a sum, product, quotient or root of floats twice does no harm.
static Outcome rounded(const ValueType *type, double number) {
    uint32_t narrow;
    uint64_t wide;
    memcpy(&narrow, &(float){(float)number}, sizeof narrow);
    memcpy(&wide, &number, sizeof wide);
    return (Outcome){type->bits == 32 ? narrow : wide, isnan(number) ? ANY_NAN : EXACT};
}

static _Noreturn void unknown(const Operation *operation) {
    fprintf(stderr, "the oracle does not know the meaning of %s\n", operation->name->text);
    exit(2);
}

static uint64_t count_bits(const Operation *operation, uint64_t a) {
    unsigned width = operation->type->bits, count = 0;
    for (unsigned i = 0; i < width; i++) {
        unsigned bit = a >> (is(operation, "clz") ? width - 1 - i : i) & 1;
        if (bit && !is(operation, "popcnt"))
            break;
        count += is(operation, "popcnt") ? bit : 1;
    }
    return count;
}

static Outcome of_integers(const Operation *op, uint64_t a, uint64_t b) {
    unsigned width = op->type->bits, by = (unsigned)(b % width), back = (width - by) % width;
    int64_t x = with_sign(a, width), y = with_sign(b, width);
    bool overflows = is_signed(op) && y == -1 && a == UINT64_C(1) << (width - 1);
    if ((starts(op, "div") || starts(op, "rem")) && (!b || overflows))
        return (Outcome){0, UNDEFINED};
    // clang-format off
    if (is(op, "add"))   return exactly(a + b);
    if (is(op, "sub"))   return exactly(a - b);
    if (is(op, "mul"))   return exactly(a * b);
    if (is(op, "div_s")) return exactly((uint64_t)(x / y));
    if (is(op, "rem_s")) return exactly((uint64_t)(x % y));
    if (is(op, "div_u")) return exactly(a / b);
    if (is(op, "rem_u")) return exactly(a % b);
    if (is(op, "and"))   return exactly(a & b);
    if (is(op, "or"))    return exactly(a | b);
    if (is(op, "xor"))   return exactly(a ^ b);
    if (is(op, "shl"))   return exactly(a << by);
    if (is(op, "shr_u")) return exactly(a >> by);
    if (is(op, "shr_s")) return exactly((uint64_t)(x >> by));
    if (is(op, "rotl"))  return exactly(a << by | a >> back);
    if (is(op, "rotr"))  return exactly(a >> by | a << back);
    if (is(op, "eq"))    return exactly(a == b);
    if (is(op, "ne"))    return exactly(a != b);
    if (starts(op, "lt")) return exactly(is_signed(op) ? x < y : a < b);
    if (starts(op, "le")) return exactly(is_signed(op) ? x <= y : a <= b);
    if (starts(op, "gt")) return exactly(is_signed(op) ? x > y : a > b);
    if (starts(op, "ge")) return exactly(is_signed(op) ? x >= y : a >= b);
    if (is(op, "extend8_s"))    return exactly((uint64_t)with_sign(a, 8));
    if (is(op, "extend16_s"))   return exactly((uint64_t)with_sign(a, 16));
    if (is(op, "extend_i32_s")) return exactly((uint64_t)with_sign(a, 32));
    if (is(op, "extend_i32_u") || is(op, "wrap_i64"))       return exactly(a);
    if (is(op, "clz") || is(op, "ctz") || is(op, "popcnt")) return exactly(count_bits(op, a));
    // clang-format on
    unknown(op);
}

static Outcome of_floats(const Operation *op, uint64_t a, uint64_t b) {
    const ValueType *type = op->type;
    double x = number_of(op->ins[0], a), y = number_of(type, b);
    uint64_t sign = UINT64_C(1) << (type->bits - 1);
    if ((is(op, "min") || is(op, "max")) && (isnan(x) || isnan(y)))
        return rounded(type, NAN);
    bool is_less = x < y || (x == y && signbit(x));
    // clang-format off
    if (is(op, "add"))      return rounded(type, x + y);
    if (is(op, "sub"))      return rounded(type, x - y);
    if (is(op, "mul"))      return rounded(type, x * y);
    if (is(op, "div"))      return rounded(type, x / y);
    if (is(op, "sqrt"))     return rounded(type, sqrt(x));
    if (is(op, "ceil"))     return rounded(type, ceil(x));
    if (is(op, "floor"))    return rounded(type, floor(x));
    if (is(op, "trunc"))    return rounded(type, trunc(x));
    if (is(op, "nearest"))  return rounded(type, nearbyint(x));
    if (is(op, "min"))      return exactly(is_less ? a : b);
    if (is(op, "max"))      return exactly(is_less ? b : a);
    if (is(op, "neg"))      return exactly(a ^ sign);
    if (is(op, "abs"))      return exactly(a & ~sign);
    if (is(op, "copysign")) return exactly((a & ~sign) | (b & sign));
    if (is(op, "eq"))       return exactly(x == y);
    if (is(op, "ne"))       return exactly(x != y);
    if (is(op, "lt"))       return exactly(x < y);
    if (is(op, "le"))       return exactly(x <= y);
    if (is(op, "gt"))       return exactly(x > y);
    if (is(op, "ge"))       return exactly(x >= y);
    if (is(op, "demote_f64") || is(op, "promote_f32")) return rounded(type, x);
    // clang-format on
    unknown(op);
}

static Outcome to_integer(const Operation *op, uint64_t a) {
    double whole = trunc(number_of(op->ins[0], a)), limit = ldexp(1, op->type->bits - is_signed(op));
    if (!(whole < limit && whole >= (is_signed(op) ? -limit : 0)))
        return (Outcome){0, ANY_VALUE};
    return exactly(is_signed(op) ? (uint64_t)(int64_t)whole : (uint64_t)whole);
}

static Outcome to_float(const Operation *op, uint64_t a) {
    int64_t x = with_sign(a, op->ins[0]->bits);
    if (op->type->bits == 32)
        return rounded(op->type, is_signed(op) ? (float)x : (float)a);
    return rounded(op->type, is_signed(op) ? (double)x : (double)a);
}

static Outcome of_access(const Operation *op, const uint64_t *ins, uint8_t *memory) {
    const char *digits = strpbrk(op->record->name->text, "0123456789");
    unsigned bytes = (digits ? (unsigned)strtoul(digits, NULL, 10) : op->type->bits) / 8;
    uint64_t offset = ins[0] - (STATE_ADDRESS + offsetof(State, memory)), bits = 0;
    if (offset > MEMORY_BYTES - bytes)
        return (Outcome){0, UNDEFINED};
    for (unsigned i = 0; i < bytes; i++) {
        bits |= (uint64_t)memory[offset + i] << 8 * i;
        if (op->effect == TG_OPERATION_STORES)
            memory[offset + i] = (uint8_t)(ins[1] >> 8 * i);
    }
    return exactly(bytes && is_signed(op) ? (uint64_t)with_sign(bits, 8 * bytes) : bits);
}

Outcome meaning_of(const Operation *operation, const uint64_t *ins, uint8_t *memory) {
    if (operation->effect)
        return of_access(operation, ins, memory);
    if (is(operation, "select"))
        return exactly(ins[0] ? ins[1] : ins[2]);
    if (starts(operation, "reinterpret_"))
        return exactly(ins[0]);
    if (starts(operation, "trunc_"))
        return to_integer(operation, ins[0]);
    if (starts(operation, "convert_"))
        return to_float(operation, ins[0]);
    return (is_float(operation->type) ? of_floats : of_integers)(operation, ins[0], ins[1]);
}

static uint64_t draw_integer(Random *random, unsigned width) {
    uint64_t power = UINT64_C(1) << random_below(random, width), sign = random_one_in(random, 2) ? 1 : UINT64_MAX;
    switch (random_below(random, 8)) {
    case 0:
        return random_below(random, 3) * sign;
    case 1:
        return (UINT64_C(1) << (width - 1)) - random_below(random, 2);
    case 2:
    case 3:
        return power * sign + random_below(random, 3) - 1;
    case 4:
        return (random_next(random) & (power - 1)) * sign;
    case 5:
        // Runs of ones, scaled offsets, and numbers that lie just beside a tie when they are rounded to a float.
        return (power - 1) << random_below(random, width) | random_one_in(random, 4);
    case 6:
        return random_below(random, 4096) << random_below(random, 13);
    default:
        return random_next(random);
    }
}

static uint64_t draw_float(Random *random, const ValueType *type) {
    static const double edges[] = {0, 0.5, 1, 1.5, 2.5, INFINITY, NAN, 0x1p23, 0x1p31, 0x1p32, 0x1p52, 0x1p63, 0x1p64};
    double sign = random_one_in(random, 2) ? 1 : -1, edge = edges[random_below(random, COUNT_OF(edges))];
    switch (random_below(random, 6)) {
    case 0:
    case 1:
        return rounded(type, sign * edge).bits;
    case 2:
        return rounded(type, sign * edge).bits + random_below(random, 3) - 1;
    case 3:
        return rounded(type, sign * (double)random_below(random, 64) / 8).bits;
    case 4:
        return rounded(type, sign * ldexp((double)random_next(random), -(int)random_below(random, 70))).bits;
    default:
        return random_next(random);
    }
}

uint64_t draw_value(Random *random, const ValueType *type) {
    return cut_to(type, is_float(type) ? draw_float(random, type) : draw_integer(random, type->bits));
}
