// The expressions of directives and of relocation operators. The runtime's parser does their arithmetic.
#include "assemble/expressions.h"

#include "assemble/rewrite.h"
#include "assemble/symbols.h"

#include <inttypes.h>

// Symbols that depend on the layout are worked out at each use, and each may use others several times.
enum { MOST_EVALUATIONS = 10000, DEEPEST_EVALUATION = 200 };

typedef struct Expression {
    Program *program;
    Statement *statement;
    bool has_layout;
    bool is_computed;      // a symbol in it needs the layout
    const Change *unknown; // the label whose address the parser is not given
    const Change *places[2];
    size_t place_count;
    Span text;
    Rewrite rewrite;
} Expression;

static Value value_of_word(Expression *expression, Symbol *symbol) {
    Value value = symbol_value(expression->program, symbol);
    if (value.kind != VALUE_COMPUTED)
        return value;
    expression->is_computed = true;
    return expression->has_layout ? evaluate_in_layout(expression->program, symbol->statement, symbol->expression, 64)
                                  : (Value){.kind = VALUE_NUMBER, .number = 1};
}

// Here every word is a symbol or a number, even one that a register has for its name.
static bool prepare(Expression *expression, Span source) {
    Program *program = expression->program;
    Statement *statement = expression->statement;
    Rewrite *rewrite = &expression->rewrite;
    start_rewrite(rewrite, source);
    for (const char *at = source.at; at < source.end; at++) {
        if (*at == '\'' || *at == '@') {
            fail_at(program, statement, at,
                    *at == '@' ? "no relocation operator can stand here"
                               : "a character is no number: write its code, or use .ascii");
            return false;
        }
        Span word = {at, skip_name(at, source.end)};
        Symbol *symbol = word.at < word.end ? find_symbol(program, statement, word) : NULL;
        at = word.at < word.end ? word.end - 1 : at;
        if (!symbol)
            continue;
        Change change = {.source = word, .value = value_of_word(expression, symbol)};
        if (change.value.kind == VALUE_FAULTY) {
            fail_at(program, statement, word.at, "'%.*s' has no value", (int)length_of(word), word.at);
            return false;
        }
        if (!(change.value.kind == VALUE_PLACE ? change_to_name : change_to_number)(program, statement, rewrite,
                                                                                    change))
            return false;
        if (change.value.kind == VALUE_PLACE && expression->place_count++ < COUNT_OF(expression->places))
            expression->places[expression->place_count - 1] = &rewrite->changes[rewrite->count - 1];
    }
    expression->text = end_rewrite(rewrite);
    return true;
}

static bool resolve(void *context, const char *name, size_t length, uint64_t *address) {
    const Expression *expression = context;
    const Change *change = change_at(&expression->rewrite, name);
    if (!change || change->length != length || change == expression->unknown)
        return false;
    *address = change->value.number;
    if (expression->has_layout)
        *address += tg_code_address(&expression->program->code, label_of(expression->program, change->value.base).id_);
    return true;
}

static int read_sum(Expression *expression, ParsedSum *sum, tg_text_outcome *outcome) {
    tg_parse_options options = {.resolve = resolve, .context = expression};
    return parse_sum(expression->program->parser, sum, expression->text.at, length_of(expression->text), &options,
                     outcome);
}

static bool is_all_read(Expression *expression, int length, const tg_text_outcome *outcome) {
    if (length < 0)
        fail_parsing(expression->program, expression->statement, &expression->rewrite, outcome);
    else if ((size_t)length < length_of(expression->text))
        fail_at(expression->program, expression->statement,
                source_of(&expression->rewrite, expression->text.at + length), "expected ','");
    return length >= 0 && (size_t)length == length_of(expression->text);
}

static Value read_number(Expression *expression, unsigned bits) {
    Program *program = expression->program;
    tg_parse_options options = {.resolve = resolve, .context = expression};
    tg_text_outcome outcome;
    ParsedSum sum = {0};
    int length =
        bits == 64 || (program->is_object && expression->place_count) ? read_sum(expression, &sum, &outcome) : 0;
    if (bits < 64 && length >= 0)
        length = parse_value(program->parser, bits, &sum.number, expression->text.at, length_of(expression->text),
                             &options, &outcome);
    if (!is_all_read(expression, length, &outcome))
        return (Value){0};
    if (program->is_object && sum.addresses) {
        fail_at(program, expression->statement, expression->rewrite.source.at,
                "only the linker knows this address, and it can add only a number to it");
        return (Value){0};
    }
    return (Value){.kind = VALUE_NUMBER, .number = sum.number, .is_negative = sum.is_negative};
}

// Finds out whether the expression is `label + number` or `label - other + number`. Each label in turn is left unknown,
// which the parser accepts only if that label is added. The parser counts the others as added or taken away.
static Value find_form(Expression *expression) {
    for (size_t i = 0; expression->place_count <= 2 && i < expression->place_count; i++) {
        ParsedSum sum;
        tg_text_outcome outcome;
        expression->unknown = expression->places[i];
        int length = read_sum(expression, &sum, &outcome);
        if (length < 0 || sum.addresses != 1 - (int64_t)expression->place_count)
            continue;
        if (!is_all_read(expression, length, &outcome))
            return (Value){0};
        Value value = {VALUE_PLACE, sum.number + expression->unknown->value.number,
                       .base = expression->unknown->value.base};
        if (expression->place_count == 2) {
            value.kind = VALUE_DIFFERENCE;
            value.from = expression->places[!i]->value.base;
        }
        return value;
    }
    return (Value){.kind = VALUE_COMPUTED};
}

static void start_expression(Expression *expression, Program *program, Statement *statement, bool has_layout) {
    expression->program = program;
    expression->statement = statement;
    expression->has_layout = has_layout;
    expression->is_computed = false;
    expression->unknown = NULL;
    expression->place_count = 0;
}

Value analyse(Program *program, Statement *statement, Span text, unsigned bits) {
    Expression expression;
    Value value = {0};
    start_expression(&expression, program, statement, false);
    if (prepare(&expression, text))
        value = expression.is_computed   ? (Value){.kind = VALUE_COMPUTED}
                : expression.place_count ? find_form(&expression)
                                         : read_number(&expression, bits);
    buffer_release(&expression.rewrite.text);
    return value;
}

// In an object file, only labels of one section have distances that are known.
static bool has_addresses(const Expression *expression) {
    Program *program = expression->program;
    for (size_t i = 0; i < expression->rewrite.count; i++) {
        const Change *change = &expression->rewrite.changes[i];
        const Symbol *base = change->value.base;
        if (change->value.kind != VALUE_PLACE)
            continue;
        if (!check_defined(program, expression->statement, base, change->source.at))
            return false;
        if (program->is_object &&
            (!section_of(base) || section_of(base) != section_of(expression->places[0]->value.base))) {
            fail_at(program, expression->statement, change->source.at,
                    "the labels of such a value must be in one section");
            return false;
        }
    }
    return true;
}

Value evaluate_in_layout(Program *program, Statement *statement, Span text, unsigned bits) {
    Expression expression;
    Value value = {0};
    program->evaluations = program->depth ? program->evaluations + 1 : 0;
    if (program->depth == DEEPEST_EVALUATION || program->evaluations > MOST_EVALUATIONS) {
        fail_at(program, statement, text.at, "this depends on too many symbols that depend on labels");
        return value;
    }
    program->depth++;
    start_expression(&expression, program, statement, true);
    if (prepare(&expression, text) && has_addresses(&expression))
        value = read_number(&expression, bits);
    program->depth--;
    buffer_release(&expression.rewrite.text);
    return value;
}

bool read_count(Program *program, Statement *statement, Span text, uint64_t most, uint64_t *count) {
    Value value = analyse(program, statement, text, 64);
    if (value.kind != VALUE_NUMBER || value.is_negative || value.number > most) {
        fail_at(program, statement, text.at, "expected a number from 0 to %" PRIu64 " that needs no label", most);
        return false;
    }
    *count = value.number;
    return true;
}
