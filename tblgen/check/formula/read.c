// Reads the text of a formula.
#include "check/formula/formula.h"

#include <ctype.h>
#include <stdlib.h>

enum { LONGEST_FORMULA = 2000, DEEPEST_NESTING = 64 };

typedef struct Reader {
    Context *context;
    const Node *node;
    const FormulaName *names;
    size_t name_count;
    const char *next;
    unsigned nesting;
    size_t terms; // so far; the bit number of `x[i]` is both ends of a slice, and so counts twice
    bool failed;
} Reader;

// A token comes before those that it starts with. `swapped` gives the operation its arguments the other way round.
static const struct Binary {
    const char *token;
    int precedence;
    uint8_t operation;
    bool swapped;
} binaries[] = {
    {"||", 1, TG_DO_EITHER, false},       {"&&", 2, TG_DO_BOTH, false},
    {"|", 3, TG_DO_BIT_OR, false},        {"^", 4, TG_DO_BIT_XOR, false},
    {"&", 5, TG_DO_BIT_AND, false},       {"==", 6, TG_DO_EQUAL, false},
    {"!=", 6, TG_DO_UNEQUAL, false},      {"<<", 8, TG_DO_LEFT, false},
    {">>", 8, TG_DO_RIGHT, false},        {"<=", 7, TG_DO_LESS_OR_EQUAL, false},
    {">=", 7, TG_DO_LESS_OR_EQUAL, true}, {"<", 7, TG_DO_LESS, false},
    {">", 7, TG_DO_LESS, true},           {"+", 9, TG_DO_ADD, false},
    {"-", 9, TG_DO_SUBTRACT, false},      {"*", 10, TG_DO_MULTIPLY, false},
    {"/", 10, TG_DO_DIVIDE, false},       {"%", 10, TG_DO_REMAINDER, false},
};

static const struct {
    const char *name;
    uint8_t operation;
} functions[] = {{"ones", TG_DO_ONES},    {"lowest", TG_DO_LOWEST},       {"highest", TG_DO_HIGHEST},
                 {"sext", TG_DO_EXTEND},  {"replicate", TG_DO_REPLICATE}, {"popcount", TG_DO_POPCOUNT},
                 {"rotate", TG_DO_ROTATE}};

// Reports the first problem and skips to the end, so that the callers need not check. Returns whether it was the first.
static bool refuse(Reader *reader, const char *problem) {
    bool is_first = !reader->failed;
    if (is_first)
        report_error(reader->context, reader->node->at, "cannot read the formula '%s'%s%.12s%s: %s",
                     reader->node->text->text, *reader->next ? " at '" : "", reader->next, *reader->next ? "'" : "",
                     problem);
    reader->failed = true;
    reader->next += strlen(reader->next);
    return is_first;
}

static char peek(Reader *reader) {
    while (isspace((unsigned char)*reader->next))
        reader->next++;
    return *reader->next;
}

static bool accept(Reader *reader, char token) {
    bool is_there = peek(reader) == token;
    reader->next += is_there;
    return is_there;
}

static void expect(Reader *reader, char token, const char *problem) {
    if (!accept(reader, token))
        refuse(reader, problem);
}

static size_t word_length(const char *text) {
    size_t length = 0;
    while (is_word_character(text[length]))
        length++;
    return length;
}

static const Formula *read_choice(Reader *reader);

// A number with a point stands for the bits of that double.
static const Formula *read_number(Reader *reader) {
    const char *start = reader->next + (*reader->next == '-');
    Number number = {0};
    if (start[strspn(start, "0123456789")] == '.') {
        char *end = NULL;
        double real = strtod(reader->next, &end);
        memcpy(&number.bits, &real, sizeof real);
        reader->next = end;
    } else if (number_from_text(reader->next, (size_t)(start - reader->next) + word_length(start), &number)) {
        refuse(reader, "expected a number of 64 bits, like 12, 0xc or 0b1100");
    } else {
        reader->next = start + word_length(start);
    }
    return number_formula(&reader->context->arena, (int64_t)number.bits);
}

static const Formula *read_call(Reader *reader, unsigned operation) {
    static const char *const problems[] = {"", "the function takes one argument", "the function takes two arguments",
                                           "the function takes three arguments"};
    const Formula *arguments[3] = {0};
    unsigned count = tg_formula_arity(operation);
    for (unsigned i = 0; i < count; i++) {
        arguments[i] = read_choice(reader);
        expect(reader, i + 1 < count ? ',' : ')', problems[count]);
    }
    return make_formula(&reader->context->arena, operation, arguments[0], arguments[1], arguments[2]);
}

static const Formula *read_name(Reader *reader) {
    const char *start = reader->next;
    const Atom *name = intern(&reader->context->atoms, start, word_length(start));
    reader->next += name->length;
    bool is_call = accept(reader, '(');
    NearName near = {.wrong = name->text};
    for (size_t i = 0; is_call && i < COUNT_OF(functions); i++) {
        if (strcmp(name->text, functions[i].name) == 0)
            return read_call(reader, functions[i].operation);
        near_name_offer(&near, functions[i].name);
    }
    for (size_t i = 0; !is_call && i < reader->name_count; i++) {
        if (reader->names[i].name == name)
            return reader->names[i].meaning;
        near_name_offer(&near, reader->names[i].name->text);
    }
    reader->next = start;
    if (refuse(reader, !name->length ? "expected a name or a number"
                       : is_call     ? "there is no such function"
                                     : "nothing that it can read has this name"))
        report_near_name(reader->context, &near);
    return number_formula(&reader->context->arena, 0);
}

static const Formula *read_slices(Reader *reader, const Formula *formula) {
    while (accept(reader, '[')) {
        size_t before = reader->terms;
        const Formula *high = read_choice(reader), *low = accept(reader, ':') ? read_choice(reader) : high;
        if (low == high && !is_number_formula(high) && !reader->failed)
            reader->terms += reader->terms - before;
        if (reader->terms > (size_t)2 * LONGEST_FORMULA)
            refuse(reader, "it nests too deep");
        if (is_number_formula(high) && is_number_formula(low) &&
            (low->value < 0 || high->value < low->value || high->value > 63))
            refuse(reader, "a slice runs from a high bit down to a low one, within 63..0");
        expect(reader, ']', "expected an operator or ']'");
        formula = make_formula(&reader->context->arena, TG_DO_SLICE, formula, high, low);
    }
    return formula;
}

static const Formula *read_unary(Reader *reader) {
    Arena *arena = &reader->context->arena;
    reader->terms++;
    if (++reader->nesting > DEEPEST_NESTING)
        refuse(reader, "it nests too deep");
    const Formula *formula = NULL;
    bool has_minus = peek(reader) == '-';
    if (isdigit((unsigned char)reader->next[has_minus])) {
        formula = read_slices(reader, read_number(reader));
    } else if (accept(reader, '-')) {
        formula = make_formula(arena, TG_DO_SUBTRACT, number_formula(arena, 0), read_unary(reader), NULL);
    } else if (accept(reader, '~')) {
        formula = formula_with(arena, TG_DO_BIT_XOR, read_unary(reader), -1);
    } else if (accept(reader, '!')) {
        formula = formula_with(arena, TG_DO_EQUAL, read_unary(reader), 0);
    } else if (accept(reader, '(')) {
        formula = read_choice(reader);
        expect(reader, ')', "expected an operator or ')'");
        formula = read_slices(reader, formula);
    } else {
        formula = read_slices(reader, read_name(reader));
    }
    reader->nesting--;
    return formula;
}

static const struct Binary *peek_binary(Reader *reader) {
    peek(reader);
    for (size_t i = 0; i < COUNT_OF(binaries); i++)
        if (strncmp(reader->next, binaries[i].token, strlen(binaries[i].token)) == 0)
            return &binaries[i];
    return NULL;
}

static const Formula *read_binary(Reader *reader, int precedence) {
    const Formula *left = read_unary(reader);
    for (const struct Binary *binary; (binary = peek_binary(reader)) && binary->precedence >= precedence;) {
        reader->next += strlen(binary->token);
        const Formula *right = read_binary(reader, binary->precedence + 1);
        bool divides = binary->operation == TG_DO_DIVIDE || binary->operation == TG_DO_REMAINDER;
        if (divides && (!is_number_formula(right) || right->value <= 0))
            refuse(reader, "only a positive number can be a divisor");
        left = make_formula(&reader->context->arena, binary->operation, binary->swapped ? right : left,
                            binary->swapped ? left : right, NULL);
    }
    return left;
}

static const Formula *read_choice(Reader *reader) {
    const Formula *condition = read_binary(reader, 1);
    if (!accept(reader, '?'))
        return condition;
    const Formula *chosen = read_choice(reader);
    expect(reader, ':', "expected the ':' of '?:'");
    return make_formula(&reader->context->arena, TG_DO_CHOOSE, condition, chosen, read_choice(reader));
}

const Formula *read_formula(Context *context, const Node *node, const char *what, const FormulaName *names,
                            size_t count) {
    if (!node_expect(context, node, NODE_SCALAR, what))
        return NULL;
    if (node->text->length > LONGEST_FORMULA) {
        report_error(context, node->at, "a formula can have at most %d characters", LONGEST_FORMULA);
        return NULL;
    }
    Reader reader = {context, node, names, count, .next = node->text->text};
    const Formula *formula = read_choice(&reader);
    if (peek(&reader))
        refuse(&reader, "expected an operator");
    if (!reader.failed && formula_depth(formula) > TG_FORMULA_STACK)
        refuse(&reader, "it nests too deep");
    return reader.failed ? NULL : formula;
}
