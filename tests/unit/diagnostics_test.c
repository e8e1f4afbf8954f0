// The form of messages.
#include "support/context.h"
#include "support/expansion.h"
#include "support/test.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

static size_t count_of(const char *text, const char *words) {
    size_t count = 0;
    for (; (text = strstr(text, words)); text++)
        count++;
    return count;
}

START_TEST(a_templates_fault_is_told_once_with_its_chain) {
    Expansion expansion = expand_text("templates:\n"
                                      "  Inner:\n"
                                      "    params: [width]\n"
                                      "    forms:\n"
                                      "      _m: {doc: \"m$(widht)\"}\n"
                                      "  Outer: {is: Inner}\n"
                                      "instructions:\n"
                                      "  A: {is: Outer, width: 1}\n"
                                      "  B: {is: Outer, width: 2}\n"
                                      "  C: {}");
    ck_assert_str_eq(expansion.messages, "test.yaml:5:21: error: unknown variable 'widht'\n"
                                         "    5 |       _m: {doc: \"m$(widht)\"}\n"
                                         "      |                     ^\n"
                                         "  in form '_m', at test.yaml:5:7\n"
                                         "  in template 'Inner', used at test.yaml:6:15\n"
                                         "  in template 'Outer', used at test.yaml:8:11\n"
                                         "  for 'A_m', defined at test.yaml:8:3\n"
                                         "  hint: did you mean 'width'?\n");
    ck_assert_str_eq(expansion.records, "C\n");
}
END_TEST

START_TEST(a_misspelled_parameter_is_told_once_for_many_entries) {
    Buffer yaml = {0};
    put_text(&yaml, "templates: {T: {params: [opcod]}}\ninstructions:\n");
    for (int i = 0; i < 500; i++)
        put_format(&yaml, "  I%d: {is: T, opcode: %d}\n", i, i);
    const char *messages = expand_text(yaml.bytes).messages;
    buffer_release(&yaml);
    ck_assert_uint_eq(count_of(messages, "error: "), 1);
    assert_contains(messages, "test.yaml:1:26: note: the parameter is declared here");
    assert_contains(messages, "also at test.yaml:4:15\n");
    assert_contains(messages, "and in 489 more places");
}
END_TEST

START_TEST(a_flood_of_errors_is_cut_with_a_note) {
    Buffer yaml = {0};
    put_text(&yaml, "features:\n");
    for (int i = 0; i < 1100; i++)
        put_format(&yaml, "  F%d: {doc: $(v%d)}\n", i, i);
    const char *messages = expand_text(yaml.bytes).messages;
    buffer_release(&yaml);
    ck_assert_uint_eq(count_of(messages, "error: "), 1000);
    assert_contains(messages, "tblgen: note: only the first 1000 errors are shown\n");
}
END_TEST

START_TEST(control_characters_never_reach_the_terminal) {
    assert_contains(expand_text("features: {F:\t{\"\\e[2J\\n\\x9b\": 1}}").messages,
                    "unknown key '\\x1b[2J\\n\\xc2\\x9b' for a feature\n"
                    "    1 | features: {F: {\"\\e[2J\\n\\x9b\": 1}}\n"
                    "      |                ^\n");
}
END_TEST

START_TEST(a_long_line_is_shown_around_the_caret) {
    Buffer yaml = {0};
    put_format(&yaml, "features: {F: {%70000s dok: 1 %70000s}}", "", "");
    const char *messages = expand_text(yaml.bytes).messages;
    buffer_release(&yaml);
    assert_contains(messages, "test.yaml:1:70017: error: ");
    ck_assert_uint_lt(strlen(messages), 500);
    const char *line = strstr(messages, "    1 | ...");
    const char *caret_line = strchr(line, '\n') + 1;
    ck_assert_int_eq(strchr(caret_line, '^') - caret_line, strstr(line, "dok") - line);
}
END_TEST

START_TEST(json_strings_are_well_formed_utf8) {
    static const char text[] = "\xc3\xa9\xf0\x9f\x98\x80 \xff \xe0\x80\x80 \xed\xa0\x80 \xc3";
    Buffer json = {0};
    put_json_string(&json, text, sizeof text - 1);
    ck_assert_str_eq(json.bytes,
                     "\"\xc3\xa9\xf0\x9f\x98\x80 \\ufffd \\ufffd\\ufffd\\ufffd \\ufffd\\ufffd\\ufffd \\ufffd\"");
    buffer_release(&json);
}
END_TEST

static const char *nearest(const char *wrong) {
    static const char *const names[] = {"MayLoad", "MayStore", "Branch", "rs1", "rd"};
    NearName near = {.wrong = wrong};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        near_name_offer(&near, names[i]);
    return near.best ? near.best : "";
}

START_TEST(near_names) {
    ck_assert_str_eq(nearest("mayLoad"), "MayLoad");
    ck_assert_str_eq(nearest("MAYSTORE"), "MayStore");
    ck_assert_str_eq(nearest("MayLaod"), "MayLoad");
    ck_assert_str_eq(nearest("isBranch"), "Branch");
    ck_assert_str_eq(nearest("rs2"), "rs1");
    ck_assert_str_eq(nearest("imm"), "");
    ck_assert_str_eq(nearest(""), "");
}
END_TEST

static const char *message_on_terminal(void) {
    static char text[200];
    int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    ck_assert(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
    FILE *stream = fdopen(open(ptsname(terminal), O_WRONLY | O_NOCTTY), "w");
    ck_assert_ptr_nonnull(stream);
    Context context;
    context_start(&context, stream);
    report_error(&context, (Position){0}, "no %s", "position");
    memset(text, 0, sizeof text);
    for (size_t length = 0; !strchr(text, '\n'); length++)
        ck_assert_int_eq(read(terminal, text + length, 1), 1);
    context_release(&context);
    fclose(stream);
    close(terminal);
    return text;
}

START_TEST(a_terminal_gets_colour_unless_refused) {
    setenv("TERM", "xterm", 1);
    unsetenv("NO_COLOR");
    ck_assert_str_eq(message_on_terminal(), "tblgen: \033[1;31merror: \033[0mno position\r\n");
    setenv("NO_COLOR", "1", 1);
    ck_assert_str_eq(message_on_terminal(), "tblgen: error: no position\r\n");
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("diagnostics", a_templates_fault_is_told_once_with_its_chain,
                    a_misspelled_parameter_is_told_once_for_many_entries, a_flood_of_errors_is_cut_with_a_note,
                    control_characters_never_reach_the_terminal, a_long_line_is_shown_around_the_caret, near_names,
                    json_strings_are_well_formed_utf8, a_terminal_gets_colour_unless_refused);
}
