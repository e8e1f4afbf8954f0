// Ranges in lists: `0..31`, `X0..X31` and `R8D..R15D`.
#include "expand/evaluate.h"

#include <ctype.h>
#include <string.h>

typedef struct Range {
    size_t prefix, suffix; // lengths of the text around the number
    Number first, last;
} Range;

// Both ends must be the same text around a decimal number, or be numbers.
static bool read_range(const char *left, size_t left_length, const char *right, size_t right_length, Range *range) {
    *range = (Range){0};
    if (number_from_text(left, left_length, &range->first) == NUMBER_VALID &&
        number_from_text(right, right_length, &range->last) == NUMBER_VALID)
        return true;
    size_t prefix = 0;
    while (prefix < left_length && prefix < right_length && left[prefix] == right[prefix])
        prefix++;
    if (prefix == left_length && prefix == right_length)
        while (prefix && !isdigit((unsigned char)left[prefix - 1]))
            prefix--;
    while (prefix && isdigit((unsigned char)left[prefix - 1]))
        prefix--;
    size_t left_end = prefix + strspn(left + prefix, "0123456789");
    size_t right_end = prefix + (right[prefix] == '-');
    right_end += strspn(right + right_end, "0123456789");
    range->prefix = prefix;
    range->suffix = left_length - left_end;
    return right_length - right_end == range->suffix &&
           memcmp(left + left_end, right + right_end, range->suffix) == 0 &&
           number_from_text(left + prefix, left_end - prefix, &range->first) == NUMBER_VALID &&
           number_from_text(right + prefix, right_end - prefix, &range->last) == NUMBER_VALID;
}

// Two words with dots between them are meant as a range. Other text, such as assembly, may hold dots freely.
static bool looks_like_range(const char *text, size_t dots) {
    static const char word[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-$%.";
    size_t left = strspn(text, word);
    const char *right = text + dots + strspn(text + dots, ". ");
    return (dots || *right) && left + strspn(text + left, " ") >= dots && !right[strspn(right, word)];
}

static bool fail_range(Expander *expander, const Node *scalar) {
    fail(expander, scalar->at, "'%s' is not a range", scalar->text->text);
    if (is_shown(expander))
        report_hint(expander->context,
                    "both ends are the same text around a number without leading zeros, as in X0..X31");
    return false;
}

bool push_range(Expander *expander, const Node *scalar) {
    const char *text = scalar->text->text;
    size_t dots = (size_t)(strstr(text, "..") - text);
    Range range;
    if (!read_range(text, dots, text + dots + 2, scalar->text->length - dots - 2, &range)) {
        if (looks_like_range(text, dots))
            return fail_range(expander, scalar);
        PUSH(expander->arena, expander->nodes, *scalar);
        return true;
    }
    // `r0..r$(n - 1)` names nothing when n is 0.
    if (range.prefix && range.last.negative)
        return true;
    Number span;
    bool overflows = calculate(OPERATOR_SUBTRACT, range.last, range.first, &span) != NULL;
    uint64_t steps = span.negative ? -span.bits : span.bits;
    if (overflows || steps >= LIMIT_LIST_LENGTH || expander->nodes.count + steps > 2 * (size_t)LIMIT_LIST_LENGTH)
        return stop_at_length(expander, scalar->at);
    for (uint64_t step = 0; step <= steps; step++) {
        Number number;
        Node item;
        size_t start = expander->text.length;
        calculate(span.negative ? OPERATOR_SUBTRACT : OPERATOR_ADD, range.first, (Number){step, false}, &number);
        put_bytes(&expander->text, text, range.prefix);
        put_number(&expander->text, number);
        put_bytes(&expander->text, text + dots - range.suffix, range.suffix);
        if (!pop_text(expander, start, scalar, &item) || !spend(expander, 4, scalar->at))
            return false;
        PUSH(expander->arena, expander->nodes, item);
    }
    return true;
}
