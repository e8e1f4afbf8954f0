// Reads a memory operand in x86's Intel syntax: its size, its segment, its registers and its displacement.
#include "parse_x86.h"

enum { STACK_POINTER = 4, DATA_SEGMENT = 3 }; // their hardware numbers

typedef struct Address {
    tg_operand operand;
    Sum displacement;
    bool is_bare; // it has neither brackets nor a segment
} Address;

static bool is_vector(tg_reg reg) {
    return tg_x86_family_of(reg) >= TG_X86_XMM && tg_x86_family_of(reg) <= TG_X86_ZMM;
}

// Of two registers without a scale the first is the base, unless the second cannot be an index.
static bool add_register(Address *address, tg_reg reg, const Sum *scale) {
    tg_operand *operand = &address->operand;
    if (!scale && !is_vector(reg) && !operand->reg) {
        operand->reg = reg;
        return true;
    }
    if (operand->index)
        return false;
    bool swaps = !scale && !is_vector(reg) && reg % 32 == STACK_POINTER;
    operand->index = swaps ? operand->reg : reg;
    operand->reg = swaps ? reg : operand->reg;
    if (scale)
        operand->scale = (uint8_t)(scale->low && scale->low < TG_X86_DISP8 && !scale->high ? scale->low : UINT8_MAX);
    return true;
}

// Returns the place after a `*` and its spaces, or NULL if none follows.
static const char *after_star(const Scanner *scanner, const char *at) {
    at = tg_scan_spaces(scanner, at);
    return peek(scanner, at) == '*' ? tg_scan_spaces(scanner, at + 1) : NULL;
}

// Reads a register with its scale on either side, or a term of the displacement, from the sign before it.
static const char *read_term(Scanner *scanner, const char *at, bool is_first, Address *address, tg_text_fault *fault) {
    Bounds bounds = {tg_operator_bits('+') | tg_operator_bits('-'), is_first ? '\0' : '+'};
    bool negative = false;
    Sum number;
    const char *start = tg_scan_signs(scanner, at, &negative), *end = NULL, *factor = NULL;
    Found found = tg_scan_whole_register(scanner, start);
    if (found.after) {
        factor = after_star(scanner, found.after);
        bounds.before = '*';
        end = factor ? tg_scan_sum(scanner, factor, bounds, &number, fault) : found.after;
    } else if (!tg_text_is_word(peek(scanner, start)) && tg_scan_expect(scanner, start, ']', fault)) {
        return tg_scan_refuse(fault, TG_ERROR_KIND, "expected a register, a number or a label", start, start);
    } else if ((end = tg_scan_sum(scanner, at, bounds, &number, fault))) {
        factor = after_star(scanner, end);
        if (!factor || !(found = tg_scan_whole_register(scanner, factor)).after)
            return tg_sum_add(&address->displacement, &number, fault) ? end : NULL;
        end = found.after;
    }
    if (!end)
        return NULL;
    if (factor && (number.symbol.name || number.addresses))
        return tg_scan_refuse(fault, TG_ERROR_SCALE, "a label cannot be the scale in '%t'", start, end);
    if (negative || !add_register(address, (tg_reg)found.first->number, factor ? &number : NULL))
        return tg_scan_refuse(fault, TG_ERROR_INDEX, "an address can add one base and one scaled index, but not '%t'",
                              start, end);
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
    for (bool is_first = true; is_first || peek(scanner, at) == '+' || peek(scanner, at) == '-'; is_first = false) {
        if (!(at = read_term(scanner, at, is_first, address, fault)))
            return NULL;
        at = tg_scan_spaces(scanner, at);
    }
    return tg_scan_expect(scanner, at, ']', fault);
}

// Reads `segment: displacement [terms] [terms]`, of which any part will do.
static const char *read_address(Scanner *scanner, const char *start, Address *address, tg_text_fault *fault) {
    const char *at = read_segment(scanner, start, address);
    if (peek(scanner, at) != '[' && !(at = tg_scan_sum(scanner, at, (Bounds){0}, &address->displacement, fault)))
        return NULL;
    if (peek(scanner, tg_scan_spaces(scanner, at)) != '[') {
        address->is_bare = !address->operand.segment;
        // GNU's tools write the default segment to tell an address from a number, and mean no prefix by it.
        if (address->operand.segment == TG_X86_REG(TG_X86_SEGMENT, DATA_SEGMENT))
            address->operand.segment = TG_NO_REG;
    }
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

// Reads a size such as `qword ptr` or `qword`, and sets `keyword` to its string. Returns `at` if there is none.
static const char *read_size(Scanner *scanner, const char *at, uint32_t *keyword) {
    static const char synonyms[][2][8] = {{"oword", "xmmword"}, {"mmword", "qword"}};
    Found found = tg_scan_size(scanner, at);
    for (size_t row = 0; !found.after && row < sizeof synonyms / sizeof *synonyms; row++) {
        const char *end = tg_scan_keyword(scanner, at, synonyms[row][0]), *usual = synonyms[row][1];
        if (!end || !(end = tg_scan_keyword(scanner, tg_scan_spaces(scanner, end), "ptr")))
            continue;
        found = tg_scan_index(&(Scanner){.parser = scanner->parser, .end = usual + sizeof synonyms[row][1]},
                              &scanner->parser->keywords, usual);
        found.after = found.after ? end : NULL;
    }
    // A label may start with a size's name, as `word.0` does.
    if (!found.after || peek(scanner, found.after) == '.' || peek(scanner, found.after) == '$')
        return at;
    *keyword = found.first->pattern;
    return tg_scan_spaces(scanner, found.after);
}

// After `bcst` the pattern must have a count of elements such as `{1to8}`, which the text may then leave out.
static bool match_broadcast(const Scanner *scanner, Progress *progress, const char *end) {
    const uint8_t *next = progress->pattern;
    if (next[0] != '{' || !tg_text_is_digit(next[1]))
        return false;
    if (peek(scanner, tg_scan_spaces(scanner, end)) == '{')
        return true;
    for (; *next >= TG_TEXT_FIRST_CHARACTER && *next != '}'; next++)
        progress->guessed_size = progress->guessed_size << 8 | *next;
    progress->pattern = next + (*next == '}');
    return true;
}

bool tg_x86_looks_like_register(const Scanner *scanner, const tg_symbol *symbol) {
    const tg_text_index *index = &scanner->parser->registers;
    Found rows = {index->entries, index->entries + index->count, NULL, TG_NO_REG};
    size_t stem = symbol->length;
    while (stem && tg_text_is_digit(symbol->name[stem - 1]))
        stem--;
    for (size_t depth = 0; depth < stem; depth++)
        tg_scan_narrow(scanner, &rows, depth, symbol->name[depth]);
    for (const tg_text_entry *row = rows.first; row < rows.last && stem < symbol->length; row++) {
        const char *name = scanner->parser->syntax.strings + row->string;
        if ((uint8_t)name[0] > stem && tg_text_is_digit(name[1 + stem]))
            return true;
    }
    return false;
}

// Whether an address without brackets is one: it is a label, and not a branch's target.
static bool takes_bare(const Parse *parse, const Sum *displacement, uint32_t keyword) {
    bool is_label = displacement->symbol.name || displacement->addresses == 1;
    return is_label && (keyword || !(parse->desc->flags & (TG_FLAG(Branch) | TG_FLAG(Call) | TG_FLAG(IndirectBranch))));
}

const char *tg_x86_read_memory(Parse *parse, Progress *progress, unsigned index, uint32_t wanted_keyword,
                               tg_operand *operand, tg_text_fault *fault) {
    Scanner *scanner = &parse->scanner;
    // Most operands that are tried as memory are registers.
    const char *after_register = tg_scan_whole_register(scanner, progress->at).after;
    if (after_register && peek(scanner, tg_scan_spaces(scanner, after_register)) != ':')
        return tg_scan_fault(fault, TG_ERROR_KIND, TG_FAULT_PLAIN, progress->at, after_register);
    uint32_t keyword = 0;
    // gcc puts an indirect branch's operand in brackets of its own: `[QWORD PTR [rax]]`.
    const char *start = progress->at, *inside = tg_scan_spaces(scanner, start + 1);
    const char *at = *start == '[' ? read_size(scanner, inside, &keyword) : inside;
    bool is_wrapped = at > tg_scan_spaces(scanner, tg_scan_word(scanner, inside));
    if (!is_wrapped) {
        keyword = 0;
        at = read_size(scanner, start, &keyword);
    }
    const char *after_bcst = keyword ? tg_scan_keyword(scanner, at, "bcst") : NULL;
    at = after_bcst ? tg_scan_spaces(scanner, after_bcst) : at;

    Address address = {.operand = tg_op_mem(TG_NO_REG, TG_NO_REG, 1, 0)};
    bool is_number = tg_x86_after_marker(scanner, at, "offset") || tg_x86_after_marker(scanner, at, "short");
    const char *end = is_number ? NULL : read_address(scanner, at, &address, fault);
    if (end && address.is_bare && !keyword && tg_x86_looks_like_register(scanner, &address.displacement.symbol))
        return tg_scan_refuse(fault, TG_ERROR_KIND, TG_X86_NO_SUCH_REGISTER, at, end);
    if (is_number || (end && address.is_bare && !takes_bare(parse, &address.displacement, keyword)))
        return tg_scan_fault(fault, TG_ERROR_KIND, TG_FAULT_PLAIN, at, tg_scan_word(scanner, at));
    if (!end || (is_wrapped && !(end = tg_scan_expect(scanner, end, ']', fault))))
        return NULL;
    *fault = (tg_text_fault){0};
    set_displacement(parse, progress, index, &address, fault);
    *operand = address.operand;
    if (!operand->segment)
        operand->segment = scanner->parser->syntax.types[parse->infos[index].type].segment;
    if (address.is_bare && address.displacement.symbol.name)
        progress->symbols++;

    // Where no memory is accessed, a size means nothing.
    bool takes_any = !wanted_keyword && !(parse->desc->flags & (TG_FLAG(MayLoad) | TG_FLAG(MayStore)));
    if (after_bcst && !match_broadcast(scanner, progress, end))
        return tg_scan_refuse(fault, TG_ERROR_KIND, "this memory operand cannot be broadcast", start, end);
    if (!keyword)
        progress->guessed_size = wanted_keyword ? wanted_keyword : progress->guessed_size;
    else if (keyword != wanted_keyword && !takes_any)
        *fault = (tg_text_fault){.code = TG_ERROR_KIND, .detail = TG_FAULT_KEYWORD};
    fault->start = start;
    fault->end = end;
    return end;
}
