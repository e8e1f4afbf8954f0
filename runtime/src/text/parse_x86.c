// Reads x86's Intel syntax: sets up the search, and reads the operands that are no addresses.
#include "parse_x86.h"

// A label may have a marker's name. It is one where nothing, or no start of a term, comes after it.
const char *tg_x86_after_marker(const Scanner *scanner, const char *at, const char *word) {
    const char *end = tg_scan_keyword(scanner, at, word), *next = end ? tg_scan_spaces(scanner, end) : NULL;
    if (!next)
        return NULL;
    char mark = peek(scanner, next);
    bool is_sign = (mark == '-' || mark == '+') && next != end && !tg_text_is_space(peek(scanner, next + 1));
    return tg_text_is_word(mark) || mark == '$' || mark == '(' || mark == '~' || is_sign ? next : NULL;
}

static const char *read_target(Parse *parse, Progress *progress, const tg_type *type, Sum *sum, tg_operand *operand,
                               tg_text_fault *fault) {
    const Scanner *scanner = &parse->scanner;
    const char *start = progress->at, *after_short = tg_x86_after_marker(scanner, start, "short");
    const char *after_near = tg_x86_after_marker(scanner, start, "near");
    if (after_near) {
        const char *after_ptr = tg_x86_after_marker(scanner, after_near, "ptr");
        after_near = after_ptr ? after_ptr : after_near;
    }
    if (type->bits == 8 ? after_near : after_short)
        return tg_scan_refuse(fault, TG_ERROR_KIND, "the instruction has no %t form", start,
                              tg_scan_word(scanner, start));
    progress->at = after_short ? after_short : after_near ? after_near : start;
    return tg_parse_number(parse, progress, type, sum, operand, fault);
}

// A label alone stands for the memory there, and its address needs `offset`.
static const char *read_number(Parse *parse, Progress *progress, const tg_type *type, Sum *sum, tg_operand *operand,
                               tg_text_fault *fault) {
    if (type->kind == TG_TYPE_PCREL)
        return read_target(parse, progress, type, sum, operand, fault);
    const Scanner *scanner = &parse->scanner;
    const char *start = progress->at, *after_offset = tg_x86_after_marker(scanner, start, "offset");
    if (after_offset) {
        const char *after_flat = tg_scan_keyword(scanner, after_offset, "flat:");
        progress->at = tg_scan_spaces(scanner, after_flat ? after_flat : after_offset);
    }
    const char *end = tg_parse_number(parse, progress, type, sum, operand, fault);
    if (end && !after_offset && (sum->symbol.name || sum->addresses)) {
        operand->kind = TG_OPERAND_SYMBOL; // so that no form's size is weighed for it
        const char *message = tg_x86_looks_like_register(scanner, &sum->symbol)
                                  ? TG_X86_NO_SUCH_REGISTER
                                  : "a label alone is memory; for its address write 'offset %t'";
        tg_scan_refuse(fault, TG_ERROR_KIND, message, start, end);
    }
    return end;
}

// GNU's tools write `zmm2{rn-sae}` for `zmm2, {rn-sae}`.
static bool may_omit(const Parse *parse, const Progress *progress, char wanted) {
    const uint8_t *next = progress->pattern;
    while (tg_text_is_space(*next))
        next++;
    return wanted == ',' && *next == '{' && peek(&parse->scanner, progress->at) == '{';
}

// Whether the word at `at` is one of those that commas part in the text from `list` to `end`.
static bool is_listed(const Scanner *scanner, const char *at, const char *list, const char *end) {
    size_t length = (size_t)(tg_scan_word(scanner, at) - at);
    Scanner words = {.end = end};
    for (const char *word = tg_scan_spaces(&words, list); word < end;) {
        const char *word_end = tg_scan_word(&words, word);
        size_t same = 0;
        while (same < length && word + same < word_end && tg_text_lower(word[same]) == tg_text_lower(at[same]))
            same++;
        if (same == length && word + same == word_end)
            return true;
        word = tg_scan_spaces(&words, word_end + (word_end < end));
    }
    return false;
}

// A name that lists words, as in `{dfv=zf,cf}`, is a set: they may stand in any order.
static const char *read_name(const Parse *parse, const char *at, const char *name) {
    const Scanner *scanner = &parse->scanner;
    const char *first = at, *name_end = name + 1 + (uint8_t)*name;
    unsigned left = 0;
    for (const char *next = name + 1; next < name_end; next++)
        left += *next == ',';
    for (bool is_set = left; is_set; at++, left--) {
        at = tg_scan_spaces(scanner, at);
        if (!is_listed(scanner, at, name + 1, name_end) || is_listed(scanner, at, first, at))
            break;
        at = tg_scan_spaces(scanner, tg_scan_word(scanner, at));
        if (peek(scanner, at) != (left ? ',' : '}'))
            break;
        if (!left)
            return at;
    }
    return NULL;
}

static void rank_schemes(uint8_t *ranks, unsigned asked) {
    for (unsigned tag = 0; tag < TG_TEXT_NUM_TAGS; tag++) {
        bool is_vex = tag == TG_X86_TEXT_VEX || tag == TG_X86_TEXT_EXPLICIT_VEX;
        bool is_evex = !is_vex && tag != TG_X86_TEXT_PLAIN;
        if (asked)
            ranks[tag] = (asked == TG_X86_TEXT_EVEX ? is_evex : is_vex) ? 0 : RANK_REFUSED;
        else
            ranks[tag] = tag == TG_X86_TEXT_EXPLICIT_VEX ? 2 : is_evex;
    }
}

TG_TEXT_SMALL int tg_x86_parse(const tg_parser *parser, tg_inst *inst, const char *text, size_t size,
                               const tg_parse_options *options, tg_text_outcome *outcome) {
    IntelParse intel;
    Parse *parse = &intel.parse;
    tg_parse_start(parse, parser, text, size, options);
    tg_x86_read_prefixes(&intel);
    parse->read_memory = tg_x86_read_memory;
    parse->read_number = read_number;
    parse->may_omit = may_omit;
    parse->read_name = read_name;
    parse->amend = tg_x86_apply_prefixes;
    parse->anchored = parse->braces_commute = true;
    rank_schemes(parse->ranks, intel.asked[ASKS_SCHEME]);
    return tg_parse_finish(parse, inst, outcome);
}
