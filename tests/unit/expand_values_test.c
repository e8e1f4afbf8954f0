// What stands inside $(...), and ranges.
#include "support/buffer.h"
#include "support/expansion.h"
#include "support/test.h"

#include <inttypes.h>
#include <stdio.h>

typedef struct Case {
    const char *written, *expected;
} Case;

static Expansion expand_value(const char *written) {
    char yaml[1000];
    snprintf(yaml, sizeof yaml,
             "let: {n: 5, count: 2, s: Ab_C, l: [a, b], e: [], m: {a: {x: 1}, 16: w, bad: $(1 / 0)}}\n"
             "features:\n  F:\n    doc: %s",
             written);
    return expand_text(yaml);
}

static void assert_values(const Case *cases, size_t count) {
    for (size_t i = 0; i < count; i++) {
        char expected[200];
        snprintf(expected, sizeof expected, "F doc=%s\n", cases[i].expected);
        Expansion expansion = expand_value(cases[i].written);
        ck_assert_msg(strcmp(expansion.records, expected) == 0, "%s gives %s%s, not %s", cases[i].written,
                      expansion.records, expansion.messages, expected);
    }
}

// The C compiler gives the expected value.
#define AS_IN_C(expression)                                                                                            \
    { "\"$(" #expression ")\"", (expression) }

START_TEST(arithmetic_is_as_in_c) {
#pragma GCC diagnostic ignored "-Wparentheses"
    static const struct {
        const char *written;
        int64_t value;
    } cases[] = {
        AS_IN_C(1 + 2 * 3 - 4),
        AS_IN_C((1 + 2) * -3),
        AS_IN_C(10 - 3 - 2),
        AS_IN_C(-7 / 2),
        AS_IN_C(-7 % 2),
        AS_IN_C(7 % -2),
        AS_IN_C(1 << 2 + 1),
        AS_IN_C(-9 >> 1),
        AS_IN_C(1 | 6 & 3 ^ 9),
        AS_IN_C(~5 & 0xff),
        AS_IN_C(-2 | 1),
        AS_IN_C(-1 < 0 == 1),
        AS_IN_C(3 <= 2),
        AS_IN_C(3 >= 3),
        AS_IN_C(2 != 3 > 1),
        AS_IN_C(!0 + !7),
        AS_IN_C(1 || 0 && 0),
        AS_IN_C(2 && 3),
        AS_IN_C(0   ? 1
                : 0 ? 2
                    : 3),
        AS_IN_C(- -4 + +1),
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char expected[32];
        snprintf(expected, sizeof expected, "%" PRId64, cases[i].value);
        assert_values(&(Case){cases[i].written, expected}, 1);
    }
}
END_TEST

START_TEST(numbers_span_signed_and_unsigned_64_bits) {
    static const Case cases[] = {
        {"$(0xffffffffffffffff)", "18446744073709551615"},      {"$(-(1 << 63))", "-9223372036854775808"},
        {"$(-(1 << 63) / -1)", "9223372036854775808"},          {"$(0xffffffffffffffff == -1)", "0"},
        {"$(-1 & 0xffffffffffffffff)", "18446744073709551615"},
    };
    assert_values(cases, COUNT_OF(cases));
    static const char *const overflows[] = {"$(0xffffffffffffffff + 1)", "$(2 << 63)", "$(-(1 << 63) - 1)",
                                            "$(0x100000000 * 0x100000000)", "$(~(1 << 63))"};
    for (size_t i = 0; i < COUNT_OF(overflows); i++)
        assert_contains(expand_value(overflows[i]).messages, "does not fit in 64 bits");
}
END_TEST

START_TEST(text_lists_and_mappings) {
    static const Case cases[] = {
        {"$(upper s) $(lower s) $(dotted s) $(upper(name))", "AB_C ab_c ab.c F"},
        {"$$(n) $$$(n) ${n} $[$n$] $", "$$(n) $$5 ${n} $[$n$] $"},
        {"$(m.a.x) $(m[l[0]].x) $(m[0x10]) $(l[n - 4])", "1 1 w b"},
        {"\"$(n > 4 ? 'big$(n)' : none)\"", "big5"},
        {"$(0 && none) $(1 || none)", "0 1"},
        {"$(s == 'Ab_C') $('b' in l) $('z' in l) $('x' in m.a)", "1 1 0 1"},
        {"$(count l) $(count e) $(count + 1) $(count in [1, 2])", "2 0 3 1"},
        {"$(join l)/$(join e)/", "a, b//"},
        {"$(defined n) $(defined none) $(defined m.a.y)", "1 0 0"},
        {"\"$(e ? 1 : [l, n])\"", "[a, b, 5]"},
        {"[x$(l)$(l), y$(e), $(e), $(l)]", "[xaa, xab, xba, xbb, a, b]"},
    };
    assert_values(cases, COUNT_OF(cases));
}
END_TEST

START_TEST(ranges_expand_in_lists_only) {
    static const Case cases[] = {
        {"[0..2, 1..-1, 0x0..0x1]", "[0, 1, 2, 1, 0, -1, 0, 1]"},
        {"[X9..X11, X12..X10, X7..X7]", "[X9, X10, X11, X12, X11, X10, X7]"},
        {"[R9D..R10D, R8D..R8D, V2_1..V2_2]", "[R9D, R10D, R8D, V2_1, V2_2]"},
        {"[S$(n)_3..S$(n)_$(n - 1), r0..r$(n - 6)]", "[S5_3, S5_4]"},
        {"[op a..b, ...]", "[op a..b, ...]"},
        {"{3..1: 2..0}", "{3..1: 2..0}"},
    };
    assert_values(cases, COUNT_OF(cases));
}
END_TEST

START_TEST(a_malformed_range_is_refused) {
    static const char *const lists[] = {"[X00..X03]", "[X0..3]", "[X0..Y3]", "[00..03]",  "[0 .. 3]",
                                        "[X0...X3]",  "[A..D]",  "[0..]",    "[X0..$(n)]"};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        assert_contains(expand_value(lists[i]).messages, "is not a range");
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("expand values", arithmetic_is_as_in_c, numbers_span_signed_and_unsigned_64_bits,
                    text_lists_and_mappings, ranges_expand_in_lists_only, a_malformed_range_is_refused);
}
