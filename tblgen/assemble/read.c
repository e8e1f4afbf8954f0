// Splits assembly text into labels, instructions and directives.
#include "assemble/directives.h"
#include "assemble/operators.h"
#include "assemble/symbols.h"

static bool is_instruction(const Program *program, Span text) {
    tg_inst inst;
    return program->machine->tables->text->parse(program->parser, &inst, text.at, length_of(text), NULL, NULL) >= 0;
}

// Whether `word:`, up to `rest`, starts a spelling, and so is no label. Any word could be an operand's symbol, so where
// the parser tried it as one, the whole text must fit.
static bool starts_instruction(const Program *program, const char *word, const char *rest, const char *end) {
    tg_inst inst;
    tg_text_outcome outcome;
    if (program->machine->tables->text->parse(program->parser, &inst, word, (size_t)(rest - word), NULL, &outcome) <
            0 &&
        outcome.fault.start < rest)
        return false;
    return !outcome.uses_address || is_instruction(program, (Span){word, end});
}

static const char *comment_start(const Program *program, Span text) {
    return text.at + tg_text_statement_length(program->parser, text.at, length_of(text));
}

// In a directive, the mark of a comment may stand in a string.
static const char *comment_after_strings(const Program *program, Span text) {
    for (const char *quote; (quote = memchr(text.at, '"', length_of(text))); text.at = skip_string(quote, text.end))
        if (comment_start(program, (Span){text.at, quote + 1}) <= quote)
            break;
    return comment_start(program, text);
}

static bool can_be_label(Span word) {
    return word.at < word.end && !is_own_address(word) && (!tg_text_is_digit(*word.at) || is_number_name(word));
}

// `word:` is a label unless it starts an instruction. For a register's name or a number, the whole text is tried too.
static bool is_label(const Program *program, Span word, const char *rest, const char *end) {
    if (!can_be_label(word) || !program->spells_label)
        return can_be_label(word);
    if (starts_instruction(program, word.at, rest, end))
        return false;
    if (symbol_length(program->parser, word.at, length_of(word)))
        return true;
    return !is_instruction(program, (Span){word.at, end});
}

// `rest` is the statement with its comment. Returns where that starts.
static const char *read_statement(Program *program, const InputLine *line, Span rest, const char *comment) {
    Span text = trimmed(rest.at, comment);
    Span word = {text.at, skip_name(text.at, text.end)};
    const char *next = skip_spaces(word.end, text.end);
    Statement *statement = add_statement(program, STATEMENT_INSTRUCTION, line, text, program->section);
    if (next < text.end && *next == '=' && can_be_label(word) &&
        symbol_length(program->parser, word.at, length_of(word)) && !is_instruction(program, text)) {
        statement->kind = STATEMENT_DIRECTIVE;
        define_assignment(program, statement, word, trimmed(next + 1, text.end));
    }
    if (statement->kind == STATEMENT_DIRECTIVE || *text.at != '.')
        return comment;
    const char *end = comment_after_strings(program, rest);
    Span whole = trimmed(text.at, end), arguments;
    const Directive *directive = find_directive(program, whole, &arguments);
    if (!directive || (!is_plain_data(directive, word) && is_instruction(program, text)))
        return comment;
    statement->kind = STATEMENT_DIRECTIVE;
    statement->text = whole;
    statement->arguments = arguments;
    statement->directive = directive;
    if (directive->read)
        directive->read(program, statement, directive->variant);
    return end;
}

// Compilers put these round inline assembly, whatever starts a comment on their target.
static bool is_inline_mark(Span text) {
    return spells(text, "#APP") || spells(text, "#NO_APP");
}

// Reads labels and a statement. Returns false if a comment follows.
static bool read_part(Program *program, const InputLine *line, Span text) {
    const char *at = skip_spaces(text.at, text.end), *comment = comment_start(program, (Span){at, text.end});
    const char *end = trimmed(at, comment).end;
    while (at < end) {
        Span word = {at, skip_name(at, end)};
        const char *colon = skip_spaces(word.end, end);
        if (colon == end || *colon != ':' || !is_label(program, word, colon + 1, end))
            break;
        define_label(program, add_statement(program, STATEMENT_LABEL, line, (Span){at, colon + 1}, program->section),
                     word);
        at = skip_spaces(colon + 1, end);
    }
    if (at < end && !is_inline_mark((Span){at, end}))
        comment = read_statement(program, line, (Span){at, text.end}, comment);
    return comment == text.end;
}

static void read_line(Program *program, const InputLine *line) {
    const char *start = line->text, *end = start + line->length;
    for (const char *at = program->spells_semicolon || !memchr(start, ';', line->length) ? end : start; at < end;) {
        if (*at == ';' && !read_part(program, line, (Span){start, at}))
            return;
        start = *at == ';' ? at + 1 : start;
        at = *at == '"' ? skip_string(at, end) : at + 1;
    }
    read_part(program, line, (Span){start, end});
}

static void note_marks(Program *program, const char *text) {
    const char *first_end = text + strspn(text, " \t");
    first_end += strcspn(first_end, " \t:");
    program->spells_label |= first_end[strspn(first_end, " \t")] == ':';
    program->spells_dot |= strchr(text, '.') != NULL;
    program->spells_semicolon |= strchr(text, ';') != NULL;
}

static void note_syntax(Program *program, const Syntax *syntax) {
    for (size_t i = 0; syntax && i < syntax->count; i++) {
        const char *text = syntax->spellings[i].node->text->text;
        note_marks(program, text);
        // A spelling that starts with an operand or an optional part may have its first colon anywhere.
        program->spells_label |= *text == '$' && strchr(text, ':');
    }
}

// Finds out whether the target's own text may start as a label does, or have a semicolon or a dot.
static void find_marks(Program *program) {
    const Model *model = program->machine->tables->model;
    for (size_t i = 0; i < model->instructions.count; i++)
        note_syntax(program, model->instructions.items[i]->syntax);
    for (size_t i = 0; i < model->aliases.count; i++)
        note_syntax(program, &model->aliases.items[i]->syntax);
    for (size_t i = 0; i < model->types.count; i++)
        for (size_t j = 0; j < model->types.items[i]->values.count; j++)
            note_marks(program, model->types.items[i]->values.items[j].name->text);
    for (size_t i = 0; i < model->registers.count; i++)
        for (size_t j = 0; j < model->registers.items[i]->spellings.count; j++)
            note_marks(program, model->registers.items[i]->spellings.items[j]->text);
    for (size_t i = 0; i < model->comments.count; i++)
        note_marks(program, model->comments.items[i]->text);
    program->spells_label |= program->machine->tables->x86 != NULL; // its parser has prefixes of its own
}

void read_program(Program *program) {
    start_sections(program);
    start_operators(program);
    find_marks(program);
    for (InputLine line = {0}; next_line(program->machine, &line);)
        read_line(program, &line);
}
