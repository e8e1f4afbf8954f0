// Parses text with $(...) in it.
#include "expand/expression.h"

#include <ctype.h>
#include <string.h>

typedef struct Parser {
    Expander *expander;
    const char *start, *next;
    size_t depth;
    const char *problem; // the first
    size_t problem_offset;
    Text result;
} Parser;

typedef struct Binary {
    const char *token;
    int precedence;
    ExpressionKind kind;
    Operator operation;
} Binary;

// A token comes before those that it starts with.
static const Binary binaries[] = {
    {"||", 1, .kind = EXPRESSION_OR},
    {"&&", 2, .kind = EXPRESSION_AND},
    {"|", 3, EXPRESSION_ARITHMETIC, OPERATOR_BIT_OR},
    {"^", 4, EXPRESSION_ARITHMETIC, OPERATOR_BIT_XOR},
    {"&", 5, EXPRESSION_ARITHMETIC, OPERATOR_BIT_AND},
    {"==", 6, .kind = EXPRESSION_EQUAL},
    {"!=", 6, .kind = EXPRESSION_UNEQUAL},
    {"<<", 8, EXPRESSION_ARITHMETIC, OPERATOR_SHIFT_LEFT},
    {">>", 8, EXPRESSION_ARITHMETIC, OPERATOR_SHIFT_RIGHT},
    {"<=", 7, EXPRESSION_ARITHMETIC, OPERATOR_LESS_OR_EQUAL},
    {">=", 7, EXPRESSION_ARITHMETIC, OPERATOR_GREATER_OR_EQUAL},
    {"<", 7, EXPRESSION_ARITHMETIC, OPERATOR_LESS},
    {">", 7, EXPRESSION_ARITHMETIC, OPERATOR_GREATER},
    {"in ", 7, .kind = EXPRESSION_IN},
    {"+", 9, EXPRESSION_ARITHMETIC, OPERATOR_ADD},
    {"-", 9, EXPRESSION_ARITHMETIC, OPERATOR_SUBTRACT},
    {"*", 10, EXPRESSION_ARITHMETIC, OPERATOR_MULTIPLY},
    {"/", 10, EXPRESSION_ARITHMETIC, OPERATOR_DIVIDE},
    {"%", 10, EXPRESSION_ARITHMETIC, OPERATOR_REMAINDER},
};

static const struct {
    const char *name;
    ExpressionKind kind;
} functions[] = {
    {"upper", EXPRESSION_UPPER}, {"dotted", EXPRESSION_DOTTED}, {"lower", EXPRESSION_LOWER},
    {"count", EXPRESSION_COUNT}, {"join", EXPRESSION_JOIN},     {"defined", EXPRESSION_DEFINED},
};

static size_t word_length(const char *text) {
    size_t length = 0;
    while (isalnum((unsigned char)text[length]) || text[length] == '_')
        length++;
    return length;
}

// Notes the first problem and skips to the end, so that the callers need not check.
static void refuse(Parser *parser, const char *problem) {
    if (parser->problem)
        return;
    parser->problem = problem;
    parser->problem_offset = (size_t)(parser->next - parser->start);
    parser->next += strlen(parser->next);
}

static char peek(Parser *parser) {
    while (isspace((unsigned char)*parser->next))
        parser->next++;
    return *parser->next;
}

static bool accept(Parser *parser, char token) {
    bool is_there = peek(parser) == token;
    parser->next += is_there;
    return is_there;
}

static void expect(Parser *parser, char token, const char *problem) {
    if (!accept(parser, token))
        refuse(parser, problem);
}

static Expression *make(Parser *parser, ExpressionKind kind, const Expression *left) {
    Expression *expression = NEW(parser->expander->arena, Expression);
    *expression = (Expression){.kind = kind, .offset = (uint32_t)(parser->next - parser->start), .left = left};
    return expression;
}

static const Atom *take_word(Parser *parser) {
    size_t length = word_length(parser->next);
    if (!length)
        refuse(parser, "expected a name, a number or 'text'");
    parser->next += length;
    return intern(&parser->expander->context->atoms, parser->next - length, length);
}

static Expression *parse_choice(Parser *parser);
static Expression *parse_unary(Parser *parser);

static Expression *parse_parenthesis(Parser *parser) {
    Expression *inner = parse_choice(parser);
    expect(parser, ')', "expected an operator or ')'");
    return inner;
}

// Reads literal text and substitutions up to `end`.
static Expression *parse_parts(Parser *parser, char end) {
    Expression *parts = make(parser, EXPRESSION_PARTS, NULL);
    const Expression **tail = &parts->left;
    do {
        const char *stop = parser->next;
        while (*stop && *stop != end && !(stop[0] == '$' && stop[1] == '('))
            stop += stop[0] == '$' && stop[1] == '$' ? 2 : 1;
        Expression *part = NULL;
        if (stop == parser->next && *stop == '$') {
            parser->next += 2;
            part = parse_parenthesis(parser);
        } else {
            part = make(parser, EXPRESSION_TEXT, NULL);
            part->text = intern(&parser->expander->context->atoms, parser->next, (size_t)(stop - parser->next));
            parser->next = stop;
        }
        if (!parts->left && (!*parser->next || *parser->next == end))
            return part;
        *tail = part;
        tail = &part->next;
    } while (*parser->next && *parser->next != end);
    return parts;
}

static Expression *parse_list(Parser *parser) {
    Expression *list = make(parser, EXPRESSION_LIST, NULL);
    if (accept(parser, ']'))
        return list;
    const Expression **tail = &list->left;
    do {
        Expression *item = parse_choice(parser);
        *tail = item;
        tail = &item->next;
    } while (accept(parser, ','));
    expect(parser, ']', "expected ',' or ']'");
    return list;
}

static Expression *parse_number(Parser *parser) {
    static const char *const problems[] = {
        [NUMBER_NONE] = "this is not a number like 12, 0xc or 0b1100",
        [NUMBER_LEADING_ZERO] = "a number with a leading zero is ambiguous",
        [NUMBER_TOO_LARGE] = "the number does not fit in 64 bits",
    };
    Expression *number = make(parser, EXPRESSION_NUMBER, NULL);
    size_t length = word_length(parser->next);
    NumberSyntax syntax = number_from_text(parser->next, length, &number->number);
    if (syntax == NUMBER_VALID)
        parser->next += length;
    else
        refuse(parser, problems[syntax]);
    return number;
}

// A function's name is a variable's unless an operand follows it.
static Expression *parse_name(Parser *parser) {
    Expression *expression = make(parser, EXPRESSION_VARIABLE, NULL);
    const Atom *name = take_word(parser);
    const char *after = parser->next;
    char next = peek(parser);
    bool has_operand = (word_length(parser->next) && strncmp(parser->next, "in ", 3) != 0) || next == '(' ||
                       next == '\'' || next == '"' || next == '$' || (next == '[' && parser->next > after);
    for (size_t i = 0; has_operand && i < COUNT_OF(functions); i++) {
        if (strcmp(name->text, functions[i].name) == 0) {
            expression->kind = functions[i].kind;
            expression->left = parse_unary(parser);
            return expression;
        }
    }
    expression->symbol = symbol_of(parser->expander, name);
    return expression;
}

static Expression *parse_primary(Parser *parser) {
    char first = peek(parser);
    if (first == '\'' || first == '"') {
        parser->next++;
        Expression *text = parse_parts(parser, first);
        expect(parser, first, "the quoted text has no end");
        return text;
    }
    parser->next += first == '$' && parser->next[1] == '(';
    if (accept(parser, '('))
        return parse_parenthesis(parser);
    if (accept(parser, '['))
        return parse_list(parser);
    return isdigit((unsigned char)first) ? parse_number(parser) : parse_name(parser);
}

static Expression *parse_postfix(Parser *parser) {
    Expression *expression = parse_primary(parser);
    for (;;) {
        if (accept(parser, '.')) {
            expression = make(parser, EXPRESSION_MEMBER, expression);
            expression->text = take_word(parser);
        } else if (accept(parser, '[')) {
            expression = make(parser, EXPRESSION_INDEX, expression);
            expression->right = parse_choice(parser);
            expect(parser, ']', "expected an operator or ']'");
        } else {
            return expression;
        }
    }
}

// -x is 0 - x, +x is 0 + x, and ~x is -1 ^ x.
static Expression *parse_prefix(Parser *parser, char sign) {
    Expression *constant = make(parser, EXPRESSION_NUMBER, NULL);
    Expression *expression = make(parser, EXPRESSION_ARITHMETIC, constant);
    constant->number = (Number){sign == '~' ? UINT64_MAX : 0, sign == '~'};
    expression->operation = sign == '~' ? OPERATOR_BIT_XOR : sign == '-' ? OPERATOR_SUBTRACT : OPERATOR_ADD;
    parser->next++;
    expression->right = parse_unary(parser);
    return expression;
}

static void descend(Parser *parser) {
    _Static_assert(LIMIT_EXPRESSION_DEPTH == 64, "the message names the limit");
    if (++parser->depth > LIMIT_EXPRESSION_DEPTH)
        refuse(parser, "it nests deeper than the limit of 64");
}

static Expression *parse_unary(Parser *parser) {
    descend(parser);
    char first = peek(parser);
    Expression *expression = NULL;
    if (first == '-' || first == '+' || first == '~')
        expression = parse_prefix(parser, first);
    else if (accept(parser, '!'))
        expression = make(parser, EXPRESSION_NOT, parse_unary(parser));
    else
        expression = parse_postfix(parser);
    parser->depth--;
    return expression;
}

static const Binary *peek_binary(Parser *parser) {
    peek(parser);
    for (size_t i = 0; i < COUNT_OF(binaries); i++)
        if (strncmp(parser->next, binaries[i].token, strlen(binaries[i].token)) == 0)
            return &binaries[i];
    return NULL;
}

static Expression *parse_binary(Parser *parser, int precedence) {
    Expression *expression = parse_unary(parser);
    for (const Binary *binary; (binary = peek_binary(parser)) && binary->precedence >= precedence;) {
        expression = make(parser, binary->kind, expression);
        expression->operation = binary->operation;
        parser->next += strlen(binary->token);
        expression->right = parse_binary(parser, binary->precedence + 1);
    }
    return expression;
}

static Expression *parse_choice(Parser *parser) {
    Expression *condition = parse_binary(parser, 1);
    if (!accept(parser, '?'))
        return condition;
    descend(parser);
    Expression *choice = make(parser, EXPRESSION_CHOICE, condition);
    choice->right = parse_choice(parser);
    expect(parser, ':', "expected the ':' of '?:'");
    choice->otherwise = parse_choice(parser);
    parser->depth--;
    return choice;
}

Position position_within(const Node *scalar, size_t offset) {
    Position at = scalar->at;
    uint32_t quote = scalar->style & STYLE_QUOTED ? 1 : 0;
    if (scalar->end_line == at.line && scalar->end_column == at.column + scalar->text->length + 2 * quote)
        at.column += quote + (uint32_t)offset;
    return at;
}

static Text *parse(Expander *expander, const Node *scalar, bool is_path) {
    if (scalar->text->length > LIMIT_TEXT_LENGTH) {
        stop(expander, scalar->at, "the text is longer than", LIMIT_TEXT_LENGTH, " bytes");
        return NULL;
    }
    void **place = atom_map_place(expander->arena, is_path ? &expander->paths : &expander->texts, scalar->text);
    Parser *parser = *place;
    if (!parser) {
        parser = *place = NEW(expander->arena, Parser);
        *parser = (Parser){.expander = expander, .start = scalar->text->text, .next = scalar->text->text};
        parser->result.expression = is_path ? parse_postfix(parser) : parse_parts(parser, '\0');
        if (*parser->next)
            refuse(parser, "expected a name, or a name and its keys as in 'length.bits'");
    }
    if (!parser->problem)
        return &parser->result;
    fail(expander, position_within(scalar, parser->problem_offset), "cannot read '%s': %s", scalar->text->text,
         parser->problem);
    if (is_shown(expander) && parser->problem_offset == scalar->text->length && !(scalar->style & STYLE_QUOTED))
        report_hint(expander->context, "YAML ends unquoted text at ': ' and ' #', and inside brackets at ','");
    return NULL;
}

Text *parse_text(Expander *expander, const Node *scalar) {
    Parser *parser = atom_map_get(&expander->texts, scalar->text);
    return parser && !parser->problem ? &parser->result : parse(expander, scalar, false);
}

Text *parse_path(Expander *expander, const Node *scalar) {
    Parser *parser = atom_map_get(&expander->paths, scalar->text);
    return parser && !parser->problem ? &parser->result : parse(expander, scalar, true);
}

const Text *parse_if_valid(Expander *expander, const Node *scalar, bool is_path) {
    if (scalar->text->length > LIMIT_TEXT_LENGTH)
        return NULL;
    bool was_quiet = expander->is_quiet;
    expander->is_quiet = true;
    const Text *text = parse(expander, scalar, is_path);
    expander->is_quiet = was_quiet;
    return text;
}
