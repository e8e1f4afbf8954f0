// The loader: ordinary ways to write a file, anchors, includes and numbers.
#include "load/node.h"
#include "support/expansion.h"
#include "support/test.h"

static Expansion expand_bytes(const char *bytes, size_t size) {
    return expand_files((const TestFile[]){{"my test.yaml", bytes, size}, {0}});
}

START_TEST(ordinary_files_mean_the_same) {
    static const char *const files[] = {
        "format: 1\ninstructions:\n  A:\n    size: 4\n    flags:\n      - X\n      - Y\n",
        "format: 1\r\ninstructions:\r\n  A:\r\n    size: 4\r\n    flags: [X, Y]\r\n",
        "format: 1\rinstructions:\r  A: {size: 4, flags: [X, Y]}",
        "\xef\xbb\xbf# caf\xc3\xa9\nformat: 1  \ninstructions:  \n  A: {size: 4, flags: [X, Y,],}\t\n\n",
        "%YAML 1.1\n---\nformat: 1\ninstructions: {A: {size: 4, flags: [X, Y]}}\n...\n",
        "---\nformat: 1\ninstructions: {A: {size: 4, flags: [X, Y]}}\n---\n# nothing more\n",
        "instructions: {A: {flags: ['X', \"Y\"], size: '4', ins: }}\naliases:\nregisters: ~\nformat: \"1\"\n",
        "{\"format\":1,\"aliases\":null,\"instructions\":{\"A\":{\"size\":4,\"ins\":null,\"flags\":[\"X\",\"Y\"]}}}",
        "format: 1\ninstructions: {A: {size: !!int 4, flags: !!seq [X, Y]}}\n",
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        Expansion expansion = expand_bytes(files[i], 0);
        ck_assert_str_eq(expansion.messages, "");
        ck_assert_str_eq(expansion.records, "A flags=[X, Y] size=4\n");
    }
}
END_TEST

static Expansion expand_utf16(const char *latin1, bool is_big_endian) {
    char bytes[256] = {0};
    size_t size = 2 * strlen(latin1) + 2;
    bytes[is_big_endian] = '\xff';
    bytes[!is_big_endian] = '\xfe';
    for (size_t i = 0; latin1[i]; i++)
        bytes[2 + 2 * i + is_big_endian] = latin1[i];
    return expand_bytes(bytes, size);
}

START_TEST(utf16_is_read_and_quoted) {
    for (int order = 0; order < 2; order++) {
        ck_assert_str_eq(expand_utf16("format: 1\r\nfeatures: {F: {doc: caf\xe9}}\r\n", order).records,
                         "F doc=caf\xc3\xa9\n");
        assert_contains(expand_utf16("format: 1\r\nfeatures: {F: {doc: \xe9, dok: x}}", order).messages,
                        "my test.yaml:2:24: error: unknown key 'dok' for a feature\n"
                        "    2 | features: {F: {doc: \xc3\xa9, dok: x}}\n"
                        "      |                        ^\n");
        assert_contains(expand_utf16("format: 1\n# \xe9\xe9 \x01\n", order).messages, ":2:6: error: the control");
        assert_contains(expand_utf16("format: 1 # \xe9\naliases:\n A:\n  asm: a #1", order).messages,
                        ":4:10: error: ' #' starts a comment");
    }
}
END_TEST

START_TEST(bytes_that_are_not_utf8_are_named) {
    assert_contains(expand_bytes("format: 1\n# caf\xe9 au lait\n", 0).messages, ":2:6: error: the file is not UTF-8");
    assert_contains(expand_bytes("format: 1\n# caf\xe9 au lait\n", 0).messages, "# caf? au lait");
    assert_contains(expand_bytes("f\0o\0", 4).messages, "needs a byte order mark");
}
END_TEST

START_TEST(words_stay_text) {
    assert_expands("registers: {NO: {asm: [y, off, null, ~, 1e3]}, null: {asm: null}}",
                   "NO asm=[y, off, null, ~, 1e3]\nnull asm=null\n");
}
END_TEST

START_TEST(a_comment_may_follow_unquoted_asm) {
    assert_expands("aliases:\n  A:\n    asm: mv $rd, $rs  # copies $rs\n  B:\n    asm: \"b #1\" #x",
                   "A asm=mv $rd, $rs\nB asm=b #1\n");
}
END_TEST

START_TEST(own_keys_win_over_merged_ones_and_earlier_over_later) {
    assert_expands(
        "instructions:\n"
        "  A: &a {size: 1, doc: a, ins: &ins {x: X, y: Y}}\n"
        "  B: &b {size: 2, sched: b}\n"
        "  C: {doc: c, <<: [*a, *b], ins: {<<: *ins, z: Z, x: W}}",
        "A doc=a ins={x: X, y: Y} size=1\nB size=2 sched=b\nC doc=c ins={x: W, y: Y, z: Z} size=1 sched=b\n");
}
END_TEST

START_TEST(includes_come_first_and_once) {
    Expansion expansion = expand_files((const TestFile[]){
        {"root.yaml", "format: 1\nfeatures: {R: }\ninclude: [a.yaml, b.yaml, ./a.yaml, empty.yaml]", 0},
        {"a.yaml", "include: library/b.yaml\nfeatures: {A: }", 0},
        {"empty.yaml", "# nothing\n", 0},
        {"library/a.yaml", "features: {Hidden: }", 0},
        {"library/b.yaml", "include: c.yaml\nfeatures: {B: }", 0},
        {"library/c.yaml", "features: {C: }", 0},
        {0}});
    ck_assert_str_eq(expansion.messages, "");
    ck_assert_str_eq(expansion.records, "C\nB\nA\nR\n");
}
END_TEST

START_TEST(an_including_file_overrides_target_keys_and_variables) {
    Expansion expansion = expand_files((const TestFile[]){
        {"root.yaml", "format: 1\ninclude: a.yaml\ntarget: {name: b}\nlet: {xlen: $(xlen * 2)}", 0},
        {"a.yaml", "target: {name: a, encoder: bits}\nlet: {xlen: 32}\nregister_classes: {G: {bits: $(xlen)}}", 0},
        {0}});
    ck_assert_str_eq(expansion.records, "{name: b, encoder: bits}\nG bits=64\n");
}
END_TEST

START_TEST(defaults_hold_for_the_instructions_of_one_file) {
    Expansion expansion = expand_files((const TestFile[]){
        {"root.yaml", "format: 1\ninclude: a.yaml\ninstructions: {C: }", 0},
        {"a.yaml", "defaults: {features: F, size: 4}\nregisters: {R: }\ninstructions: {A: , B: {size: 2}}", 0},
        {0}});
    ck_assert_str_eq(expansion.records, "R\nA size=4 features=[F]\nB size=2 features=[F]\nC\n");
}
END_TEST

START_TEST(numbers_are_decimal_hex_or_binary) {
    static const struct {
        const char *text;
        uint64_t bits;
        NumberSyntax syntax;
        bool negative;
    } cases[] = {
        {"0", 0, NUMBER_VALID, false},
        {"-0", 0, NUMBER_VALID, false},
        {"0b0110", 6, NUMBER_VALID, false},
        {"0xfF", 255, NUMBER_VALID, false},
        {"-0x10", UINT64_MAX - 15, NUMBER_VALID, true},
        {"18446744073709551615", UINT64_MAX, NUMBER_VALID, false},
        {"-9223372036854775808", UINT64_C(1) << 63, NUMBER_VALID, true},
        {"18446744073709551616", .syntax = NUMBER_TOO_LARGE},
        {"0x10000000000000000", .syntax = NUMBER_TOO_LARGE},
        {"-9223372036854775809", .syntax = NUMBER_TOO_LARGE},
        {"0110", .syntax = NUMBER_LEADING_ZERO},
        {"", .syntax = NUMBER_NONE},
        {"-", .syntax = NUMBER_NONE},
        {"0x", .syntax = NUMBER_NONE},
        {"0b2", .syntax = NUMBER_NONE},
        {"1.0", .syntax = NUMBER_NONE},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Number number = {0};
        ck_assert_msg(number_from_text(cases[i].text, strlen(cases[i].text), &number) == cases[i].syntax &&
                          number.bits == cases[i].bits && number.negative == cases[i].negative,
                      "%s", cases[i].text);
    }
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("load", ordinary_files_mean_the_same, utf16_is_read_and_quoted, bytes_that_are_not_utf8_are_named,
                    words_stay_text, a_comment_may_follow_unquoted_asm,
                    own_keys_win_over_merged_ones_and_earlier_over_later, includes_come_first_and_once,
                    an_including_file_overrides_target_keys_and_variables,
                    defaults_hold_for_the_instructions_of_one_file, numbers_are_decimal_hex_or_binary);
}
