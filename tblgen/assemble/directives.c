// Finds a statement's directive, and reads its arguments.
#include "assemble/directives.h"

#include <ctype.h>
#include <strings.h>

enum { MODE_NOTHING, MODE_PIC, MODE_NO_PIC, MODE_PUSH, MODE_POP };

static void read_mode(Program *program, Statement *statement, int mode) {
    if (mode == MODE_PUSH)
        PUSH(&program->context->arena, program->mode_stack, program->is_pic);
    else if (mode == MODE_POP && !program->mode_stack.count)
        fail_at(program, statement, statement->text.at, "nothing was pushed");
    else if (mode == MODE_POP)
        program->is_pic = program->mode_stack.items[--program->mode_stack.count];
    else if (mode != MODE_NOTHING)
        program->is_pic = mode == MODE_PIC;
}

enum { PLAIN_DATA = 7 }; // so many directives at the start of the table store numbers: see is_plain_data

static const Directive directives[] = {
    {".byte", NULL, put_numbers_directive, 1},
    {".2byte", NULL, put_numbers_directive, 2},
    {".4byte", NULL, put_numbers_directive, 4},
    {".8byte", NULL, put_numbers_directive, 8},
    {".short", NULL, put_numbers_directive, 2},
    {".long", NULL, put_numbers_directive, 4},
    {".quad", NULL, put_numbers_directive, 8},
    {".ascii", NULL, put_strings, false},
    {".asciz", NULL, put_strings, true},
    {".string", NULL, put_strings, true},
    {".zero", NULL, put_zeros, 0},
    {".space", NULL, put_zeros, 0},
    {".skip", NULL, put_zeros, 0},
    {".balign", NULL, put_alignment, ALIGN_BYTES},
    {".p2align", NULL, put_alignment, ALIGN_POWER},
    {".org", NULL, put_origin, 0},
    {".set", read_assignment, NULL, false},
    {".equ", read_assignment, NULL, false},
    {".weakref", read_assignment, NULL, true},
    {".text", read_section, NULL, SECTION_OWN_NAME},
    {".data", read_section, NULL, SECTION_OWN_NAME},
    {".bss", read_section, NULL, SECTION_OWN_NAME},
    {".section", read_section, NULL, SECTION_SWITCH},
    {".pushsection", read_section, NULL, SECTION_PUSH},
    {".popsection", read_section, NULL, SECTION_POP},
    {".previous", read_section, NULL, SECTION_PREVIOUS},
    {".globl", read_binding, NULL, TG_BINDING_GLOBAL},
    {".global", read_binding, NULL, TG_BINDING_GLOBAL},
    {".weak", read_binding, NULL, TG_BINDING_WEAK},
    {".local", read_binding, NULL, TG_BINDING_LOCAL},
    {".internal", read_visibility, NULL, TG_VISIBILITY_INTERNAL},
    {".hidden", read_visibility, NULL, TG_VISIBILITY_HIDDEN},
    {".protected", read_visibility, NULL, TG_VISIBILITY_PROTECTED},
    {".type", read_type_of_symbol, NULL, 0},
    {".size", NULL, put_size, 0},
    {".comm", read_common, NULL, false},
    {".lcomm", read_common, NULL, true},
    {".file", read_file_name, NULL, 0},
    {".ident", read_comment, NULL, 0},
    // Text cannot name these, which have no dot. They are meanings for a target's own directives.
    {"nothing", NULL, NULL, MODE_NOTHING},
    {"pic", read_mode, NULL, MODE_PIC},
    {"nopic", read_mode, NULL, MODE_NO_PIC},
    {"push", read_mode, NULL, MODE_PUSH},
    {"pop", read_mode, NULL, MODE_POP},
};

bool spells(Span text, const char *word) {
    return text.at && strlen(word) == length_of(text) && strncasecmp(word, text.at, length_of(text)) == 0;
}

static const Directive *common_directive(Span word) {
    for (size_t i = 0; i < COUNT_OF(directives); i++)
        if (spells(word, directives[i].name))
            return &directives[i];
    return NULL;
}

static const char *skip_word(const char *at, const char *end) {
    while (at < end && tg_text_is_word(*at))
        at++;
    return at;
}

// Returns the place after the words, between which the text may have any spaces, or NULL.
static const char *after_words(Span text, const char *words) {
    const char *at = text.at;
    for (; *words; words++) {
        if (at == text.end || (*words == ' ' ? !tg_text_is_space(*at) : tg_text_lower(*at) != tg_text_lower(*words)))
            return NULL;
        at = *words == ' ' ? skip_spaces(at, text.end) : at + 1;
    }
    return at == text.end || !tg_text_is_word(*at) ? at : NULL;
}

const Directive *find_directive(const Program *program, Span text, Span *arguments) {
    const CodeModel *model = program->machine->tables->model->code;
    Span word = {text.at, skip_word(text.at, text.end)};
    const char *end = word.end;
    for (size_t i = 0; i < model->directives.count; i++) {
        const DirectiveName *own = &model->directives.items[i];
        const char *after = after_words(text, own->text->text);
        if (after && after >= end) {
            word = (Span){own->meaning->text, own->meaning->text + own->meaning->length};
            end = after;
        }
    }
    *arguments = trimmed(end, text.end);
    return common_directive(word);
}

bool is_plain_data(const Directive *directive, Span word) {
    return directive < directives + PLAIN_DATA &&
           spells((Span){word.at, skip_word(word.at, word.end)}, directive->name);
}

static const char *advice_on(Span word) {
    static const struct {
        const char *start, *advice;
    } known[] = {
        {".cfi_", "there are no unwind tables: compile with -fno-asynchronous-unwind-tables -fno-unwind-tables"},
        {".loc", "there is no debug information: compile without -g"},
        {".stab", "there is no debug information: compile without -g"},
        {".uleb128", "it is for debug information and exceptions: compile without them"},
        {".sleb128", "it is for debug information and exceptions: compile without them"},
        {".att_syntax", "there is only Intel syntax: compile with -masm=intel"},
        {".tls", "there is no thread-local storage: use another assembler for this file"},
        {".align", "its meaning depends on the target: write .balign or .p2align"},
        {".word", "its size depends on the target: write .2byte or .4byte"},
    };
    for (size_t i = 0; i < COUNT_OF(known); i++)
        if (length_of(word) >= strlen(known[i].start) &&
            strncasecmp(known[i].start, word.at, strlen(known[i].start)) == 0)
            return known[i].advice;
    return NULL;
}

void fail_directive(Program *program, Statement *statement) {
    const CodeModel *model = program->machine->tables->model->code;
    Span word = {statement->text.at, skip_word(statement->text.at, statement->text.end)};
    Buffer advice = {0};
    for (size_t i = 0; i < model->directives.count; i++) {
        const char *own = model->directives.items[i].text->text;
        if (spells((Span){word.at, word.end}, intern(&program->context->atoms, own, strcspn(own, " "))->text))
            put_format(&advice, "%s%s", advice.length ? ", " : "of this kind there are only ", own);
    }
    Span rest = trimmed(word.end, advice.length ? statement->text.end : word.end);
    if (!advice.length && advice_on(word))
        put_text(&advice, advice_on(word));
    for (size_t i = 0, listed = !advice.length; listed && directives[i].name[0] == '.'; i++)
        put_format(&advice, "%s%s", i ? " " : "there are ", directives[i].name);
    fail_at(program, statement, word.at, "unknown directive '%.*s%s%.*s'; %s", (int)length_of(word), word.at,
            length_of(rest) ? " " : "", (int)length_of(rest), rest.at, advice.bytes);
    buffer_release(&advice);
}

const char *skip_string(const char *quote, const char *end) {
    const char *at = quote + 1;
    while (at < end && *at != '"')
        at += *at == '\\' && at + 1 < end ? 2 : 1;
    return at + (at < end);
}

Span next_argument(Span *rest) {
    const char *start = rest->at, *at = start;
    while (at < rest->end && *at != ',')
        at = *at == '"' ? skip_string(at, rest->end) : at + 1;
    rest->at = at < rest->end ? at + 1 : NULL;
    return trimmed(start, at);
}

bool split_arguments(Program *program, Statement *statement, Span *arguments, size_t fewest, size_t most) {
    Span rest = statement->arguments;
    size_t count = 0;
    rest.at = rest.at < rest.end ? rest.at : NULL;
    for (size_t i = 0; i < most; i++) {
        count += rest.at != NULL;
        arguments[i] = rest.at ? next_argument(&rest) : (Span){rest.end, rest.end};
    }
    if (rest.at)
        fail_at(program, statement, rest.at - (most > 0), "%s takes %s%zu argument%s", statement->directive->name,
                fewest < most ? "up to " : "", most, most == 1 ? "" : "s");
    else if (count < fewest)
        fail_at(program, statement, rest.end, "%s needs %zu argument%s", statement->directive->name, fewest,
                fewest == 1 ? "" : "s");
    return !rest.at && count >= fewest;
}

// Reads from after a backslash. Returns the byte, or a negative number.
static int read_escape(const char **at, const char *end) {
    static const char letters[] = "abfnrtv\\\"'", bytes[] = "\a\b\f\n\r\t\v\\\"'";
    const char *letter = **at ? strchr(letters, **at) : NULL;
    int value = 0, digits = 0;
    if (letter) {
        ++*at;
        return bytes[letter - letters];
    }
    if (**at == 'x') {
        for (++*at; *at < end && isxdigit((uint8_t) * *at) && value <= UINT8_MAX; ++*at, digits++)
            value = 16 * value + (tg_text_is_digit(**at) ? **at - '0' : tg_text_lower(**at) - 'a' + 10);
    } else {
        for (; *at < end && digits < 3 && **at >= '0' && **at <= '7'; ++*at, digits++)
            value = 8 * value + **at - '0';
    }
    return digits && value <= UINT8_MAX ? value : -1;
}

bool read_string(Program *program, Statement *statement, Span text, Buffer *bytes) {
    const char *at = text.at;
    put_text(bytes, "");
    if (at == text.end || *at != '"') {
        fail_at(program, statement, at, "expected a string in double quotes");
        return false;
    }
    for (at++; at < text.end && *at != '"';) {
        const char *start = at++;
        int byte = *start == '\\' && at < text.end ? read_escape(&at, text.end) : (uint8_t)*start;
        if (byte < 0) {
            fail_at(program, statement, start, "this escape stands for no byte");
            return false;
        }
        put_char(bytes, (char)byte);
    }
    if (at + 1 != text.end)
        fail_at(program, statement, at == text.end ? text.at : skip_spaces(at + 1, text.end),
                at == text.end ? "the string does not end" : "expected ','");
    return at + 1 == text.end;
}

bool check_name(Program *program, Statement *statement, Span text) {
    bool is_name = text.at < text.end && skip_name(text.at, text.end) == text.end && !tg_text_is_digit(*text.at) &&
                   !is_own_address(text);
    if (!is_name)
        fail_at(program, statement, text.at, "expected a symbol's name");
    return is_name;
}
