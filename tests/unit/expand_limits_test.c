// Definitions that multiply or nest without end are refused at a limit.
#include "support/buffer.h"
#include "support/expansion.h"
#include "support/test.h"

// Writes `head`, then `line` for 1 to `count` with '@' as that number and '^' as the one before, then `tail`.
static void assert_refused(const char *head, const char *line, unsigned count, const char *tail, const char *words) {
    Buffer yaml = {0};
    put_text(&yaml, head);
    for (unsigned number = 1; number <= count; number++) {
        for (const char *next = line; *next; next++) {
            if (*next == '@' || *next == '^')
                put_decimal(&yaml, number - (*next == '^'));
            else
                put_char(&yaml, *next);
        }
    }
    put_text(&yaml, tail);
    Expansion expansion = expand_text(yaml.bytes);
    buffer_release(&yaml);
    assert_contains(expansion.messages, words);
    ck_assert_str_eq(expansion.records, "");
    ck_assert_ptr_null(strstr(strstr(expansion.messages, "error: ") + 1, "error: "));
}

START_TEST(nesting) {
    assert_refused("let: {a: ", "[", 100000, "", "nest deeper than the limit of 64");
    assert_refused("let:\n  a0: &a0 x\n", "  a@: &a@ [*a^]\n", 100, "", "nest deeper than the limit of 64");
    assert_refused("features: {F: {doc: $(", "(", 1000, "}}", "nests deeper than the limit of 64");
    assert_refused("features: {F: {doc: $(", "-", 1000, "1)}}", "nests deeper than the limit of 64");
    assert_refused("features: {F: {doc: $(", "1+", 10000, "1)}}", "nest deeper than the limit of 1000");
    assert_refused("let:\n  a0: x\n", "  a@: $(a^)\n", 5000, "features: {F: {doc: $(a5000)}}", "limit of 1000");
    assert_refused("templates:\n  T0: {}\n", "  T@: {is: T^}\n", 5000, "features: {F: {is: T5000}}", "limit of 256");
    assert_refused("templates:\n", "  T^: {is: T@}\n", 5000, "  T5000: {}", "limit of 256");
}
END_TEST

START_TEST(values_that_double) {
    static const char use[] = "features: {F: {doc: $(a60)}}";
    assert_refused("let:\n  a0: &a0 x\n", "  a@: &a@ [*a^, *a^]\n", 60, "", "aliases stand for more than the limit");
    assert_refused("let:\n  a0: x\n", "  a@: $(a^)$(a^)\n", 60, use, "limit of 65536 bytes");
    assert_refused("let:\n  a0: x\n", "  a@: [$(a^), $(a^)]\n", 60, use, "limit of 1000000 values");
    assert_refused("let:\n  a0: x\n", "  a@: {l: $(a^), r: $(a^)}\n", 60, use, "limit of 1000000 values");
    assert_refused("features: {F: {implies: [0..0xffffffffffffffff]}}", "", 0, "", "limit of 1000000 values");
}
END_TEST

START_TEST(a_variable_is_evaluated_once) {
    Buffer yaml = {0};
    put_text(&yaml, "features: {F: {doc: $(a60)}}\nlet:\n  a0: 1\n");
    for (int i = 1; i <= 60; i++)
        put_format(&yaml, "  a%d: $(a%d + a%d)\n", i, i - 1, i - 1);
    assert_expands(yaml.bytes, "F doc=1152921504606846976\n");
    buffer_release(&yaml);
}
END_TEST

START_TEST(loops_that_multiply) {
    assert_refused("features: {F$(a)_$(b): {for: {a: 0..9999, b: 0..9999}}}", "", 0, "", "limit of 1000000 times");
}
END_TEST

START_TEST(forms_that_multiply_to_nothing) {
    assert_refused("templates:\n  T0: {forms: {z: {when: {never: 1}}}}\n",
                   "  T@: {forms: {a: {is: T^}, b: {is: T^}}}\n", 40, "features: {F: {is: T40}}",
                   "more work than the limit");
}
END_TEST

START_TEST(forms_that_multiply) {
    assert_refused("templates:\n  T0: {}\n", "  T@: {forms: {_$(i): {for: {i: 0..9}, is: T^}}}\n", 9,
                   "features: {F: {is: T9}}", "more than the limit of 1000000 entries");
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("expand limits", nesting, values_that_double, a_variable_is_evaluated_once, loops_that_multiply,
                    forms_that_multiply_to_nothing, forms_that_multiply);
}
