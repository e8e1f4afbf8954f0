// Reads an expression of numbers, symbols, parentheses and C's operators.
//
// Values are exact: what does not fit is an error. Text that C and the assemblers of GNU and LLVM read in different
// ways is an error too. So the expression is parsed by C's precedence, and each operator is held against theirs.
#include "expression.h"

enum { DEEPEST = 16 }; // parentheses and unary operators, each of which takes stack

typedef enum Operator {
    TIMES,
    DIVIDE,
    REMAINDER,
    PLUS,
    MINUS,
    LEFT,
    RIGHT,
    BOTH,
    EITHER,
    AND,
    XOR,
    OR,
    NO_OPERATOR
} Operator;

// A higher level binds tighter, and a term alone tightest. Comparisons are left out: an assembler's truth is -1.
static const struct {
    char mark;
    uint8_t length, c_level, assembler_level;
} operators[] = {
    [TIMES] = {'*', 1, 8, 5},     [DIVIDE] = {'/', 1, 8, 5}, [REMAINDER] = {'%', 1, 8, 5}, [PLUS] = {'+', 1, 7, 3},
    [MINUS] = {'-', 1, 7, 3},     [LEFT] = {'<', 2, 6, 5},   [RIGHT] = {'>', 2, 6, 5},     [AND] = {'&', 1, 5, 4},
    [XOR] = {'^', 1, 4, 4},       [OR] = {'|', 1, 3, 4},     [BOTH] = {'&', 2, 2, 2},      [EITHER] = {'|', 2, 1, 1},
    [NO_OPERATOR] = {0, 0, 9, 6},
};

typedef struct Value {
    Sum sum;
    bool symbol_negated;
    uint8_t last; // the Operator that was applied last, outside parentheses
} Value;

typedef struct Reader {
    Scanner *scanner;
    tg_text_fault *fault;
    const char *start;
    unsigned depth;
    uint32_t arithmetic;
} Reader;

static const char too_large[] = "%t does not fit 64 bits";
static const char needs_parentheses[] = "'%t' needs parentheses, since it can be grouped in two ways";

// Returns the operator that starts with these two characters. Of two with one mark, the longer comes first.
static Operator operator_of(char first, char second) {
    unsigned op =
        first && first != ',' && first != ']' && first != '(' ? 0 : NO_OPERATOR; // what most expressions end with
    while (op < NO_OPERATOR && (operators[op].mark != first || (operators[op].length == 2 && second != first)))
        op++;
    return (Operator)op;
}

uint16_t tg_operator_bits(int character) {
    return (uint16_t)(1U << operator_of((char)character, '\0') | 1U << operator_of((char)character, (char)character));
}

static const char *refuse_symbol(tg_text_fault *fault, const tg_symbol *symbol) {
    return tg_scan_fault(fault, TG_ERROR_SYMBOL, TG_FAULT_SYMBOL_SUM, symbol->name, symbol->name + symbol->length);
}

bool tg_sum_add(Sum *sum, const Sum *term, tg_text_fault *fault) {
    if (term->symbol.name && sum->symbol.name)
        return refuse_symbol(fault, &term->symbol);
    if (term->symbol.name)
        sum->symbol = term->symbol;
    sum->high += term->high + __builtin_add_overflow(sum->low, term->low, &sum->low);
    sum->addresses += term->addresses;
    return true;
}

static void negate(Value *value) {
    value->sum.high = -value->sum.high - (value->sum.low != 0);
    value->sum.low = 0 - value->sum.low;
    value->sum.addresses = -value->sum.addresses;
    value->symbol_negated = value->sum.symbol.name && !value->symbol_negated;
}

static uint64_t magnitude_of(const Sum *sum) {
    return sum->high ? 0 - sum->low : sum->low;
}

// Applies an operator other than + and - to two numbers. Returns what is wrong, or NULL.
static const char *calculate(Operator op, Value *value, const Sum *right) {
    Sum *left = &value->sum;
    if (!fits_64_bits(left) || !fits_64_bits(right))
        return too_large;
    if (op == BOTH || op == EITHER) {
        left->low = op == BOTH ? left->low && right->low : left->low || right->low;
        left->high = 0;
        return NULL;
    }
    if (op >= AND) {
        left->low = op == AND ? left->low & right->low : op == OR ? left->low | right->low : left->low ^ right->low;
        left->high = op == AND  ? left->high & right->high
                     : op == OR ? left->high | right->high
                                : left->high ^ right->high;
        return NULL;
    }
    uint64_t first = magnitude_of(left), second = magnitude_of(right);
    bool negative = left->high != (op == REMAINDER ? 0 : right->high), divides = op == DIVIDE || op == REMAINDER;
    if (op >= LEFT && (right->high || second > 63))
        return "%t shifts by a count outside 0..63";
    if (divides ? !fits_signed(left) || !fits_signed(right) : op == RIGHT && negative)
        return "%t has one value as signed and another as unsigned; tools differ on which";
    if (divides && !second)
        return "%t divides by zero";
    if (divides)
        left->low = op == REMAINDER ? first % second : first / second;
    else if (op == RIGHT)
        left->low = first >> second;
    else if (__builtin_mul_overflow(first, op == LEFT ? UINT64_C(1) << second : second, &left->low))
        return too_large;
    left->high = 0;
    if (negative)
        negate(value);
    return NULL;
}

// Applies the operator that the text from `start` to `end` has last. Returns `end`, or NULL after a fault.
static const char *apply(Reader *reader, Operator op, Value *left, Value *right, const char *start, const char *end) {
    unsigned level = operators[op].assembler_level;
    if (operators[left->last].assembler_level < level || operators[right->last].assembler_level <= level)
        return tg_scan_refuse(reader->fault, TG_ERROR_AMBIGUOUS, needs_parentheses, start, end);
    left->last = (uint8_t)op;
    if (op == MINUS)
        negate(right);
    if (op == PLUS || op == MINUS) {
        left->symbol_negated |= right->symbol_negated;
        return tg_sum_add(&left->sum, &right->sum, reader->fault) ? end : NULL;
    }
    if (left->sum.symbol.name || right->sum.symbol.name)
        return refuse_symbol(reader->fault, left->sum.symbol.name ? &left->sum.symbol : &right->sum.symbol);
    reader->arithmetic += op != TIMES;
    const char *problem = calculate(op, left, &right->sum);
    left->sum.addresses = left->sum.addresses || right->sum.addresses ? MIXED_ADDRESSES : 0;
    return problem ? tg_scan_refuse(reader->fault, TG_ERROR_RANGE, problem, start, end) : end;
}

// Reads a number, a symbol or the instruction's own address.
static const char *read_atom(Reader *reader, const char *at, Sum *sum) {
    Scanner *scanner = reader->scanner;
    const tg_parse_options *options = scanner->options;
    const char *end = tg_scan_symbol(scanner, at);
    if (end == at) {
        if (at == reader->start || tg_text_is_digit(peek(scanner, at)))
            return tg_scan_number(scanner, at, false, &sum->low, reader->fault);
        return tg_scan_refuse(reader->fault, TG_ERROR_KIND, "expected a number or a label", at, at);
    }
    scanner->uses_address = true;
    uint64_t address = options ? options->address : 0;
    if (is_own_address(at, end) ||
        (options && options->resolve && options->resolve(options->context, at, (size_t)(end - at), &address)))
        *sum = (Sum){.low = address, .addresses = 1};
    else
        sum->symbol = (tg_symbol){at, (uint32_t)(end - at), 0};
    return end;
}

static const char *read_operators(Reader *reader, const char *at, unsigned level, unsigned stops, Value *value);
static const char *read_term(Reader *reader, const char *at, Value *value);

// Reads from a `(` to after its `)`.
static const char *read_group(Reader *reader, const char *at, Value *value) {
    if (!(at = read_operators(reader, at + 1, 0, 0, value)))
        return NULL;
    value->last = NO_OPERATOR;
    return tg_scan_expect(reader->scanner, at, ')', reader->fault);
}

// Reads from a `~` or a `!`.
static const char *read_complement(Reader *reader, const char *at, Value *value) {
    const char *end = read_term(reader, at + 1, value);
    if (!end)
        return NULL;
    // A number that needs all 64 bits is unsigned, as in C, and so has no more to flip.
    Value ones = {{.low = UINT64_MAX, .high = fits_signed(&value->sum) ? -1 : 0}, .last = NO_OPERATOR};
    bool is_zero = !value->sum.low;
    end = apply(reader, XOR, value, &ones, at, end);
    value->last = NO_OPERATOR;
    if (*at == '!') {
        value->sum.low = is_zero;
        value->sum.high = 0;
    }
    return end;
}

// Reads an operand of the binary operators, with its signs.
static const char *read_term(Reader *reader, const char *at, Value *value) {
    bool negative = false;
    at = tg_scan_signs(reader->scanner, at, &negative);
    *value = (Value){.last = NO_OPERATOR};
    char mark = peek(reader->scanner, at);
    if (mark != '(' && mark != '~' && mark != '!') {
        at = read_atom(reader, at, &value->sum);
    } else if (reader->depth == DEEPEST) {
        return tg_scan_refuse(reader->fault, TG_ERROR_SYNTAX, "the expression is nested more than 16 deep", at, at);
    } else {
        reader->depth++;
        reader->arithmetic++;
        at = mark == '(' ? read_group(reader, at, value) : read_complement(reader, at, value);
        reader->depth--;
    }
    if (negative)
        negate(value);
    return at;
}

static Operator operator_at(const Scanner *scanner, const char *at) {
    return operator_of(peek(scanner, at), peek(scanner, at + (at < scanner->end)));
}

// Reads terms for as long as operators above `level` join them.
static const char *read_operators(Reader *reader, const char *at, unsigned level, unsigned stops, Value *value) {
    Scanner *scanner = reader->scanner;
    const char *start = tg_scan_spaces(scanner, at);
    for (at = read_term(reader, start, value); at;) {
        const char *mark = tg_scan_spaces(scanner, at);
        Operator op = operator_at(scanner, mark);
        if (op == NO_OPERATOR || stops >> op & 1 || operators[op].c_level <= level)
            break;
        const char *next = tg_scan_spaces(scanner, mark + operators[op].length);
        if (!reader->depth &&
            (tg_scan_whole_register(scanner, mark).after || tg_scan_whole_register(scanner, next).after))
            break;
        Value right;
        at = read_operators(reader, next, operators[op].c_level, stops, &right);
        at = at ? apply(reader, op, value, &right, start, at) : NULL;
    }
    return at;
}

// Whether an operator beside the expression would take a part of it, and not the whole.
static bool is_split_by(const Value *value, Operator before, Operator after) {
    unsigned level = operators[value->last].c_level;
    bool regroups = before == value->last ? before != MINUS : before == PLUS && value->last == MINUS;
    if (before != NO_OPERATOR && level <= operators[before].c_level && !regroups)
        return true;
    return (after == TIMES || after == PLUS || after == MINUS) && level < operators[after].c_level;
}

const char *tg_scan_sum(Scanner *scanner, const char *at, Bounds bounds, Sum *sum, tg_text_fault *fault) {
    Reader reader = {scanner, fault, tg_scan_spaces(scanner, at), 0, 0};
    Value value;
    const char *end = read_operators(&reader, at, 0, bounds.stops, &value);
    if (!end)
        return NULL;
    if (is_split_by(&value, operator_of(bounds.before, '\0'), operator_at(scanner, tg_scan_spaces(scanner, end))))
        return tg_scan_refuse(fault, TG_ERROR_AMBIGUOUS, needs_parentheses, reader.start, end);
    if (value.symbol_negated)
        return refuse_symbol(fault, &value.sum.symbol);
    *sum = value.sum;
    sum->arithmetic = reader.arithmetic;
    return end;
}

bool tg_scan_addend(Sum *sum) {
    sum->symbol.addend = (int32_t)sum->low;
    return !sum->addresses && fits_signed(sum) && sum->symbol.addend == (int64_t)sum->low;
}
