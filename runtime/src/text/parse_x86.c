// Reads what is particular to x86's Intel syntax: prefixes, the hints of a scheme, and addresses.
#include "parse.h"

#include <tblgen/x86.h>

enum { HINT_VEX = 0x100, HINT_EVEX = 0x200, STACK_POINTER = 4 };

typedef struct Address {
    tg_operand operand;
    Sum displacement;
} Address;

static bool is_vector(tg_reg reg) {
    return tg_x86_family_of(reg) >= TG_X86_XMM && tg_x86_family_of(reg) <= TG_X86_ZMM;
}

// Of two registers without a scale the first is the base, unless the second cannot be an index.
static bool add_register(Address *address, tg_reg reg, bool scaled, uint64_t scale) {
    tg_operand *operand = &address->operand;
    if (!scaled && !is_vector(reg) && !operand->reg) {
        operand->reg = reg;
        return true;
    }
    if (operand->index)
        return false;
    bool swaps = !scaled && !is_vector(reg) && reg % 32 == STACK_POINTER;
    operand->index = swaps ? operand->reg : reg;
    operand->reg = swaps ? reg : operand->reg;
    operand->scale = (uint8_t)(scale && scale < UINT8_MAX ? scale : UINT8_MAX);
    return true;
}

// Returns the place after a `*` and its spaces, or NULL if none follows.
static const char *after_star(const Scanner *scanner, const char *at) {
    at = tg_scan_spaces(scanner, at);
    return peek(scanner, at) == '*' ? tg_scan_spaces(scanner, at + 1) : NULL;
}

// Returns the register that is all of the word at `at`. `after` is NULL for none.
static Found whole_register(Scanner *scanner, const char *at) {
    Found found = tg_scan_register(scanner, at);
    if (found.after && (peek(scanner, found.after) == '.' || peek(scanner, found.after) == '$'))
        found.after = NULL;
    return found;
}

// Reads a register with its scale on either side, or a term of the displacement.
static const char *read_term(Scanner *scanner, const char *at, bool negative, Address *address, tg_text_fault *fault) {
    uint64_t scale = 1;
    const char *factor = tg_text_is_digit(peek(scanner, at)) ? after_star(scanner, tg_scan_word(scanner, at)) : NULL;
    Found found = whole_register(scanner, factor ? factor : at);
    if (!found.after)
        return tg_scan_term(scanner, at, negative, &address->displacement, fault);

    const char *end = found.after, *number = factor ? at : after_star(scanner, end);
    if (number) {
        const char *after_number = tg_scan_number(scanner, number, false, &scale, fault);
        if (!after_number)
            return NULL;
        end = factor ? end : after_number;
    }
    if (negative || !add_register(address, (tg_reg)found.first->number, number != NULL, scale))
        return tg_scan_fault(fault, TG_ERROR_INDEX, TG_FAULT_REGISTERS, at, end);
    return end;
}

static const char *read_segment(Scanner *scanner, const char *at, Address *address) {
    Found found = tg_scan_register(scanner, at);
    if (!found.after || address->operand.segment || peek(scanner, tg_scan_spaces(scanner, found.after)) != ':')
        return at;
    address->operand.segment = (tg_reg)found.first->number;
    return tg_scan_spaces(scanner, tg_scan_spaces(scanner, found.after) + 1);
}

// Reads from after a `[` to after its `]`.
static const char *read_brackets(Scanner *scanner, const char *at, Address *address, tg_text_fault *fault) {
    at = read_segment(scanner, tg_scan_spaces(scanner, at), address);
    do {
        bool negative = false;
        at = tg_scan_signs(scanner, at, &negative);
        if (!(at = read_term(scanner, at, negative, address, fault))) {
            if (fault->code == TG_ERROR_KIND)
                fault->detail = TG_FAULT_TERM;
            return NULL;
        }
        at = tg_scan_spaces(scanner, at);
    } while (peek(scanner, at) == '+' || peek(scanner, at) == '-');
    if (peek(scanner, at) == ']')
        return at + 1;
    tg_scan_fault(fault, TG_ERROR_SYNTAX, TG_FAULT_CHARACTER, at, tg_scan_word(scanner, at));
    fault->value = ']';
    return NULL;
}

// Reads `segment: displacement [terms] [terms]`, of which a segment or a pair of brackets must be there.
static const char *read_address(Scanner *scanner, const char *start, Address *address, tg_text_fault *fault) {
    const char *at = read_segment(scanner, start, address);
    if (peek(scanner, at) != '[')
        at = tg_scan_sum(scanner, at, '\0', &address->displacement, fault);
    if (!address->operand.segment && (!at || peek(scanner, tg_scan_spaces(scanner, at)) != '['))
        return tg_scan_fault(fault, TG_ERROR_KIND, TG_FAULT_PLAIN, start, tg_scan_word(scanner, start));
    while (at && peek(scanner, tg_scan_spaces(scanner, at)) == '[')
        at = read_brackets(scanner, tg_scan_spaces(scanner, at) + 1, address, fault);
    return at;
}

// A label beside the instruction pointer stands for its own address.
static void set_displacement(Parse *parse, Progress *progress, unsigned index, Address *address, tg_text_fault *fault) {
    const tg_parse_options *options = parse->scanner.options;
    tg_operand *operand = &address->operand;
    tg_x86_family base = tg_x86_family_of(operand->reg);
    Sum *sum = &address->displacement;
    if (sum->symbol.name) {
        if (!tg_scan_addend(sum))
            *fault = (tg_text_fault){.code = TG_ERROR_SYMBOL, .detail = TG_FAULT_SYMBOL_SUM};
        operand->kind = TG_OPERAND_MEM_SYMBOL;
        operand->symbol = sum->symbol;
        return;
    }
    if (sum->addresses == 1 && (base == TG_X86_IP64 || base == TG_X86_IP32)) {
        sum->high -= __builtin_sub_overflow(sum->low, options ? options->address : 0, &sum->low);
        if (is_within_a_turn(sum, UINT64_MAX))
            sum->high = 0; // the way may lead round the end of the address space
        progress->relative |= (uint8_t)(1U << index);
    } else if (sum->addresses && !options) {
        *fault = (tg_text_fault){.code = TG_ERROR_SYMBOL, .detail = TG_FAULT_NO_ADDRESS};
    }
    if (!fits_64_bits(sum))
        *fault = (tg_text_fault){.code = TG_ERROR_RANGE};
    operand->value = (int64_t)sum->low;
}

static const char *read_memory(Parse *parse, Progress *progress, unsigned index, uint32_t wanted_keyword,
                               tg_operand *operand, tg_text_fault *fault) {
    Scanner *scanner = &parse->scanner;
    const char *start = progress->at;
    Found keyword = tg_scan_index(scanner, &scanner->parser->keywords, start);
    Address address = {.operand = tg_op_mem(TG_NO_REG, TG_NO_REG, 1, 0)};
    const char *end =
        read_address(scanner, tg_scan_spaces(scanner, keyword.after ? keyword.after : start), &address, fault);
    if (!end)
        return NULL;
    set_displacement(parse, progress, index, &address, fault);
    *operand = address.operand;
    if (!operand->segment)
        operand->segment = scanner->parser->syntax.types[parse->infos[index].type].segment;

    // Where no memory is accessed, a size means nothing.
    bool takes_any = !wanted_keyword && !(parse->desc->flags & (TG_FLAG(MayLoad) | TG_FLAG(MayStore)));
    if (!keyword.after)
        progress->guessed_size = wanted_keyword ? wanted_keyword : progress->guessed_size;
    else if (keyword.first->pattern != wanted_keyword && !takes_any)
        *fault = (tg_text_fault){.code = TG_ERROR_KIND, .detail = TG_FAULT_KEYWORD};
    fault->start = start;
    fault->end = end;
    return end;
}

// Returns the bit of the prefix or the hint at `*at`, and moves past it, or returns 0.
static unsigned read_prefix(const Scanner *scanner, const char **at) {
    static const struct {
        char word[8];
        uint16_t bit;
    } prefixes[] = {{"lock", TG_PREFIX_LOCK},       {"rep", TG_PREFIX_REP},       {"repe", TG_PREFIX_REP},
                    {"repz", TG_PREFIX_REP},        {"repne", TG_PREFIX_REPNE},   {"repnz", TG_PREFIX_REPNE},
                    {"notrack", TG_PREFIX_NOTRACK}, {"addr32", TG_PREFIX_ADDR32}, {"{vex}", HINT_VEX},
                    {"{evex}", HINT_EVEX}};
    for (size_t row = 0; row < sizeof prefixes / sizeof *prefixes; row++) {
        const char *word = prefixes[row].word, *next = *at;
        for (; *word && tg_text_lower(peek(scanner, next)) == *word; word++)
            next = word[0] == '{' || word[1] == '}' ? tg_scan_spaces(scanner, next + 1) : next + 1;
        if (!*word && (word[-1] == '}' || !tg_text_is_word(peek(scanner, next)))) {
            *at = next;
            return prefixes[row].bit;
        }
    }
    return 0;
}

static void rank_schemes(uint8_t *ranks, unsigned hint) {
    for (unsigned tag = 0; tag < TG_TEXT_NUM_TAGS; tag++) {
        bool is_vex = tag == TG_X86_TEXT_VEX || tag == TG_X86_TEXT_EXPLICIT_VEX;
        bool is_evex = !is_vex && tag != TG_X86_TEXT_PLAIN;
        if (hint)
            ranks[tag] = (hint == HINT_EVEX ? is_evex : is_vex) ? 0 : RANK_REFUSED;
        else
            ranks[tag] = tag == TG_X86_TEXT_EXPLICIT_VEX ? 2 : is_evex;
    }
}

static unsigned add_prefix(Parse *parse, unsigned seen, unsigned bit, const char *start, const char *end) {
    if (seen & (bit >= HINT_VEX ? HINT_VEX | HINT_EVEX : bit))
        tg_scan_fault(&parse->closest, TG_ERROR_PREFIX, TG_FAULT_REPEATED, start, end);
    return seen | bit;
}

// Returns the bits of the prefixes and the hint. A hint may also follow the braces that a spelling starts with.
static unsigned read_prefixes(Parse *parse) {
    const Scanner *scanner = &parse->scanner;
    const char *start = tg_scan_spaces(scanner, parse->start), *end = start;
    unsigned seen = 0, bit = 0;
    while ((bit = read_prefix(scanner, &end))) {
        seen = add_prefix(parse, seen, bit, start, end);
        parse->start = end;
        start = end = tg_scan_spaces(scanner, end);
    }
    start = end = tg_scan_braces(scanner, start);
    if (!start || (bit = read_prefix(scanner, &end)) < HINT_VEX)
        return seen;
    parse->hint = start;
    return add_prefix(parse, seen, bit, start, end);
}

TG_TEXT_SMALL int tg_x86_parse(const tg_parser *parser, tg_inst *inst, const char *text, size_t size,
                               const tg_parse_options *options, tg_text_outcome *outcome) {
    Parse parse;
    tg_parse_start(&parse, parser, text, size, options);
    unsigned seen = read_prefixes(&parse);
    parse.inst.prefixes = (uint8_t)(seen % HINT_VEX);
    parse.read_memory = read_memory;
    parse.anchored = parse.braces_commute = true;
    rank_schemes(parse.ranks, seen & (HINT_VEX | HINT_EVEX));
    return tg_parse_finish(&parse, inst, outcome);
}
