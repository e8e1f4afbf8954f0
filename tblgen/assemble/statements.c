// Cuts the text of a target without an encoder into labels, directives, instructions and the braces of blocks.
//
// Without `statement_end` a line holds labels and one instruction. With it, the text is free of lines, as C's is.
#include "assemble/statements.h"

#include <string.h>

static bool is_line_break(char character) {
    return character == '\n' || character == '\r';
}

static bool is_one_of(char character, const char *marks) {
    return character && strchr(marks, character);
}

const char *end_of_name(const char *at, const char *end) {
    const char *next = at + (at < end && is_one_of(*at, "%@."));
    while (next < end && (tg_text_is_alphanumeric(*next) || *next == '$'))
        next++;
    return next;
}

// Returns the last character of the string that opens at `at`, or of its line.
static char *end_of_string(char *at, const char *end) {
    for (at++; at < end && *at != '"' && !is_line_break(*at); at++)
        at += *at == '\\' && at + 1 < end && !is_line_break(at[1]);
    return at < end && *at == '"' ? at : at - 1;
}

static char *blank_block_comment(Cutter *cutter, char *at) {
    char *close = at + 2;
    while (close < cutter->end && !(close[0] == '*' && close[1] == '/'))
        close++;
    if (close == cutter->end)
        cutter->open_comment = at;
    for (close = close < cutter->end ? close + 2 : close; at < close; at++)
        *at = (char)(is_line_break(*at) ? *at : ' ');
    return at;
}

static void blank_comments(Cutter *cutter) {
    bool is_free = cutter->parser->statement_end;
    for (char *at = cutter->text; at < cutter->end;) {
        char *stop = at + tg_text_statement_length(cutter->parser, at, (size_t)(cutter->end - at));
        while (at < stop && !(is_free && (*at == '"' || (at[0] == '/' && at[1] == '*'))))
            at++;
        if (at < stop) {
            at = *at == '"' ? end_of_string(at, cutter->end) + 1 : blank_block_comment(cutter, at);
            continue;
        }
        for (; at < cutter->end && !is_line_break(*at); at++)
            *at = ' ';
        at += at < cutter->end;
    }
}

Cutter start_cutting(const Machine *machine) {
    const char *start = text_start(machine);
    size_t size = machine->input.length - (size_t)(start - machine->input.bytes);
    char *text = arena_copy(&machine->context->arena, start, size + 1, 1);
    Cutter cutter = {&machine->tables->text->parser, text, text, text + size, NULL};
    blank_comments(&cutter);
    return cutter;
}

// A directive ends with the statement's mark, before a block, or with a line that leaves nothing open.
static char *end_of_directive(const Cutter *cutter) {
    int depth = 0;
    char last = '\0', *at = cutter->at;
    for (; at < cutter->end && last != cutter->parser->statement_end; at++) {
        if (!depth && (*at == '}' || (*at == '{' && last != '=')))
            break;
        if (!depth && is_line_break(*at) && !is_one_of(last, ",=") && *skip_spaces(at, cutter->end) != '(')
            break;
        depth += is_one_of(*at, "({") - is_one_of(*at, ")}");
        last = (char)(tg_text_is_space(*at) ? last : *at);
        at = *at == '"' ? end_of_string(at, cutter->end) : at;
    }
    return at;
}

// An instruction that lacks its mark must not take the end of its block with it.
static char *end_of_instruction(const Cutter *cutter) {
    char mark = cutter->parser->statement_end, *at = cutter->at;
    for (int depth = 0; at < cutter->end && !(mark ? *at == mark : is_line_break(*at)); at++) {
        depth += (*at == '{') - (*at == '}');
        if (mark && depth < 0)
            return at;
    }
    return at + (mark && at < cutter->end);
}

// A spelling may start as a label or a directive does.
static bool is_instruction(const Cutter *cutter) {
    tg_inst inst;
    size_t size = (size_t)(end_of_instruction(cutter) - cutter->at);
    tg_error error = tg_error_code(tg_text_only_parse(cutter->parser, &inst, cutter->at, size, NULL, NULL));
    return error == TG_OK || error == TG_ERROR_CAPACITY || error == TG_ERROR_AMBIGUOUS;
}

static char *end_of_label(const Cutter *cutter) {
    const char *name_end = end_of_name(cutter->at, cutter->end), *colon = name_end;
    while (*colon == ' ' || *colon == '\t')
        colon++;
    bool is_label = name_end != cutter->at && colon[0] == ':' && colon[1] != ':' && !is_instruction(cutter);
    return is_label ? cutter->at + (colon + 1 - cutter->at) : NULL;
}

bool next_cut(Cutter *cutter, Cut *cut) {
    char mark = cutter->parser->statement_end;
    while (cutter->at < cutter->end && (tg_text_is_space(*cutter->at) || (mark && *cutter->at == mark)))
        cutter->at++;
    if (cutter->at == cutter->end)
        return false;
    char *start = cutter->at, *end = end_of_label(cutter);
    CutKind kind = CUT_LABEL;
    if (mark && is_one_of(*start, "{}")) {
        kind = *start == '{' ? CUT_OPEN : CUT_CLOSE;
        end = start + 1;
    } else if (!end) {
        kind = mark && *start == '.' && !is_instruction(cutter) ? CUT_DIRECTIVE : CUT_INSTRUCTION;
        end = kind == CUT_DIRECTIVE ? end_of_directive(cutter) : end_of_instruction(cutter);
    }
    cutter->at = end;
    for (char *at = start; at < end; at++)
        *at = (char)(tg_text_is_space(*at) ? ' ' : *at);
    while (end[-1] == ' ')
        end--;
    *cut = (Cut){kind, start, end};
    return true;
}
