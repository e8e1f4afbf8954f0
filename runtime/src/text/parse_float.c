// Reads a floating-point number into the bits of a double. One that a double does not hold exactly is refused.
#include "parse.h"

// mantissa * 5^fives * 2^twos
typedef struct Real {
    uint64_t mantissa;
    int64_t fives, twos;
    bool inexact;
} Real;

enum { LARGEST_EXPONENT = 100000 };

// Zeros are held back until a digit follows them, so that any number of them may end the digits.
static const char *read_digits(const Scanner *scanner, const char *at, unsigned base, Real *real) {
    int64_t zeros = 0, decimals = 0;
    bool after_point = false, any = false;
    for (;; at++) {
        int c = tg_text_lower(peek(scanner, at));
        unsigned digit = tg_text_is_digit(c)    ? (unsigned)(c - '0')
                         : c >= 'a' && c <= 'f' ? (unsigned)(c - 'a' + 10)
                                                : base;
        if (c == '.' && !after_point) {
            after_point = true;
            continue;
        }
        if (digit >= base)
            break;
        any = true;
        decimals += after_point;
        for (zeros++; digit && zeros; zeros--)
            real->inexact |= __builtin_mul_overflow(real->mantissa, base, &real->mantissa);
        real->inexact |= __builtin_add_overflow(real->mantissa, digit, &real->mantissa);
    }
    real->fives = base == 10 ? zeros - decimals : 0;
    real->twos = (zeros - decimals) * (base == 10 ? 1 : 4);
    return any ? at : NULL;
}

static const char *read_exponent(const Scanner *scanner, const char *at, bool is_hex, Real *real) {
    // Assemblers disagree on whether a plain hex number is the value or its encoding.
    if (tg_text_lower(peek(scanner, at)) != (is_hex ? 'p' : 'e'))
        return is_hex ? NULL : at;
    char sign = peek(scanner, ++at);
    const char *digits = at + (sign == '-' || sign == '+');
    int64_t exponent = 0;
    for (at = digits; tg_text_is_digit(peek(scanner, at)); at++)
        exponent = exponent > LARGEST_EXPONENT ? exponent : exponent * 10 + (*at - '0');
    real->inexact |= exponent > LARGEST_EXPONENT;
    real->twos += sign == '-' ? -exponent : exponent;
    real->fives += is_hex ? 0 : sign == '-' ? -exponent : exponent;
    return at == digits ? NULL : at;
}

static bool to_bits(Real real, uint64_t *bits) {
    uint64_t mantissa = real.mantissa;
    *bits = 0;
    if (!mantissa)
        return !real.inexact; // digits that overflow can wrap round to 0
    for (; !(mantissa & 1); mantissa >>= 1)
        real.twos++;
    for (; real.fives > 0 && !real.inexact; real.fives--)
        real.inexact = __builtin_mul_overflow(mantissa, 5, &mantissa);
    for (; real.fives < 0 && mantissa % 5 == 0; real.fives++)
        mantissa /= 5;
    int top = 63 - __builtin_clzll(mantissa | 1);
    int64_t exponent = real.twos + top;
    if (real.inexact || real.fives || top > 52 || exponent > 1023 || real.twos < -1074)
        return false;
    // The mantissa's leading 1 adds one to the exponent's field.
    *bits = exponent < -1022 ? mantissa << (real.twos + 1074)
                             : ((uint64_t)(exponent + 1022) << 52) + (mantissa << (52 - top));
    return true;
}

const char *tg_parse_float(const Scanner *scanner, const char *start, tg_operand *operand, tg_text_fault *fault) {
    bool negative = false;
    const char *at = tg_scan_signs(scanner, start, &negative);
    bool is_hex = peek(scanner, at) == '0' && tg_text_lower(peek(scanner, at + 1)) == 'x';
    Real real = {0};
    const char *end = read_digits(scanner, at + (is_hex ? 2 : 0), is_hex ? 16 : 10, &real);
    if (!end || !(end = read_exponent(scanner, end, is_hex, &real)))
        return tg_scan_refuse(fault, TG_ERROR_KIND, "expected a floating-point number, such as 1.5", start,
                              tg_scan_word(scanner, at));
    uint64_t bits = 0;
    if (!to_bits(real, &bits))
        tg_scan_refuse(fault, TG_ERROR_RESERVED, "%t has no exact form in binary", start, end);
    *operand = tg_op_imm((int64_t)(bits | (uint64_t)negative << 63));
    return end;
}
