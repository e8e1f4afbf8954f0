// Whether a number is legal for an operand. Internal.
//
// This is the one place that decides it: for the checker, the queries, every encoder and the text.
#ifndef TBLGEN_INTERNAL_VALUE_H
#define TBLGEN_INTERNAL_VALUE_H

#include <tblgen/inst.h>

// For a step that generated code calls with constants. Without optimisation nothing folds, and a copy only costs time.
#if defined(__GNUC__) && defined(__OPTIMIZE__)
#define TG_FOLDED static inline __attribute__((always_inline))
#else
#define TG_FOLDED static inline
#endif

#ifdef __GNUC__
#define TG_UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define TG_IS_CONSTANT(value) __builtin_constant_p(value)
#else
#define TG_UNLIKELY(condition) (condition)
#define TG_IS_CONSTANT(value) 0
#endif

TG_FOLDED bool tg_value_in_range(int64_t value, int64_t min, int64_t max) {
    return (uint64_t)value - (uint64_t)min <= (uint64_t)max - (uint64_t)min;
}

// Whether the value is in range and aligned. For a range that fills its bits, one mask tests both.
TG_FOLDED bool tg_value_fits(int64_t value, int64_t min, int64_t max, uint32_t align) {
    uint64_t span = (uint64_t)max - (uint64_t)min;
    if (TG_IS_CONSTANT(span) && align > 1 && !(span & (span + align)))
        return !(((uint64_t)value - (uint64_t)min) & ~span);
    return tg_value_in_range(value, min, max) && !((uint64_t)value & (align - 1));
}

// Moves a value outside min..max by 2^modulo towards that range. The result may still lie outside.
static inline int64_t tg_wrap_value(int64_t value, int64_t min, int64_t max, unsigned modulo) {
    if (!modulo || modulo >= 64)
        return value;
    // Only what fits `modulo` bits, signed or unsigned, has a second reading.
    int64_t top = value >> (modulo - 1);
    if (top == 1 ? value > max : top == -1 && value < min)
        return (int64_t)((uint64_t)value - ((uint64_t)top << modulo));
    return value;
}

// Brings a value that is given modulo 2^modulo into min..max, or says why it cannot be there.
TG_FOLDED tg_error tg_value_admit(int64_t *value, int64_t min, int64_t max, uint32_t align, unsigned modulo,
                                  bool nonzero) {
    if (TG_UNLIKELY(!tg_value_fits(*value, min, max, align))) {
        int64_t wrapped = modulo ? tg_wrap_value(*value, min, max, modulo) : *value;
        if (!tg_value_in_range(wrapped, min, max))
            return TG_ERROR_RANGE;
        if (!modulo || (uint64_t)wrapped & (align - 1))
            return TG_ERROR_ALIGN;
        *value = wrapped;
    }
    return TG_UNLIKELY(nonzero && !*value) ? TG_ERROR_RESERVED : TG_OK;
}

// Returns the value's place among `count` ascending ones, which are at least one, or NULL.
static inline const int64_t *tg_value_find(const int64_t *values, size_t count, int64_t value) {
    // After the first step, the rest is a power of two.
    size_t rest = (size_t)1 << (63 - __builtin_clzll(count));
    values += values[count - rest] <= value ? count - rest : 0;
    while (rest /= 2)
        values = values[rest] <= value ? values + rest : values;
    return *values == value ? values : NULL;
}

#endif
