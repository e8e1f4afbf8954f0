// Reads the words of one line of assembly text: names from an index, numbers and symbols.
#include "scan.h"

static bool starts_comment(const tg_parser *parser, const char *text, size_t size) {
    for (uint32_t row = 0; row < parser->comments.count; row++) {
        const tg_text_entry *entry = &parser->comments.entries[row];
        const char *mark = parser->syntax.strings + entry->string;
        size_t length = (uint8_t)*mark++, same = 0;
        while (same < length && same < size && tg_text_lower(text[same]) == mark[same])
            same++;
        if (same == length && (!entry->number || length == size || tg_text_is_space(text[length])))
            return true;
    }
    return false;
}

TG_TEXT_SMALL size_t tg_text_statement_length(const tg_parser *parser, const char *text, size_t size) {
    size_t length = 0;
    while (length < size && !is_line_break(text[length]) && !starts_comment(parser, text + length, size - length))
        length++;
    return length;
}

const char *tg_scan_fault(tg_text_fault *fault, tg_error code, unsigned detail, const char *start, const char *end) {
    *fault = (tg_text_fault){(uint8_t)code, (uint8_t)detail, TG_NO_OPERAND, .start = start, .end = end};
    return NULL;
}

const char *tg_scan_refuse(tg_text_fault *fault, tg_error code, const char *message, const char *start,
                           const char *end) {
    tg_scan_fault(fault, code, TG_FAULT_MESSAGE, start, end);
    fault->message = message;
    return NULL;
}

void tg_scan_start(Scanner *scanner, const tg_parser *parser, const char *text, size_t size,
                   const tg_parse_options *options) {
    *scanner = (Scanner){.parser = parser, .options = options, .end = text + size};
}

const char *tg_scan_spaces(const Scanner *scanner, const char *at) {
    while (at < scanner->end && (uint8_t)*at <= ' ' && tg_text_is_space(*at))
        at++;
    return at;
}

const char *tg_scan_word(const Scanner *scanner, const char *at) {
    while (tg_text_is_word(peek(scanner, at)))
        at++;
    return at;
}

const char *tg_scan_braces(const Scanner *scanner, const char *at) {
    if (peek(scanner, at) != '{')
        return NULL;
    while (at < scanner->end && *at != '}')
        at++;
    return at < scanner->end ? tg_scan_spaces(scanner, at + 1) : NULL;
}

// Returns the first row whose character at `depth` is at least this one. A string's end is lower than any.
static const tg_text_entry *lower_bound(const Scanner *scanner, const Found *rows, size_t depth, int character) {
    const uint8_t *strings = (const uint8_t *)scanner->parser->syntax.strings;
    const tg_text_entry *low = rows->first;
    for (size_t count = (size_t)(rows->last - low); count; count /= 2) {
        const uint8_t *string = strings + low[count / 2].string;
        if (depth >= string[0] || string[depth + 1] < character) {
            low += count / 2 + 1;
            count--;
        }
    }
    return low;
}

void tg_scan_narrow(const Scanner *scanner, Found *rows, size_t depth, int character) {
    character = tg_text_lower((uint8_t)character);
    rows->first = lower_bound(scanner, rows, depth, character);
    rows->last = lower_bound(scanner, rows, depth, character + 1);
}

Found tg_scan_exact(const Scanner *scanner, const Found *rows, size_t length) {
    const tg_text_entry *last = rows->first;
    while (last < rows->last && (uint8_t)scanner->parser->syntax.strings[last->string] == length)
        last++;
    return (Found){rows->first, last, rows->after, TG_NO_REG};
}

// An index has one space where it parts two words, and none elsewhere.
Found tg_scan_index(const Scanner *scanner, const tg_text_index *index, const char *at) {
    Found rows = {index->entries, index->entries + index->count, NULL, TG_NO_REG}, longest = {0};
    for (size_t depth = 0; rows.first < rows.last && at < scanner->end;) {
        const char *next = tg_scan_spaces(scanner, at);
        if (depth && next != at && tg_text_is_word(at[-1]) && tg_text_is_word(peek(scanner, next)))
            tg_scan_narrow(scanner, &rows, depth++, ' ');
        if (next == scanner->end)
            break;
        tg_scan_narrow(scanner, &rows, depth++, *next);
        at = rows.after = next + 1;
        if (tg_text_is_alphanumeric(*next) && tg_text_is_alphanumeric(peek(scanner, at)))
            continue;
        Found exact = tg_scan_exact(scanner, &rows, depth);
        if (exact.first < exact.last)
            longest = exact;
    }
    return longest;
}

Found tg_scan_size(Scanner *scanner, const char *at) {
    if (scanner->size.at != at)
        scanner->size = (Remembered){at, tg_scan_index(scanner, &scanner->parser->keywords, at)};
    return scanner->size.found;
}

Found tg_scan_register(Scanner *scanner, const char *at) {
    Remembered *last = &scanner->registers[(size_t)(scanner->end - at) % REMEMBERED_REGISTERS];
    if (last->at != at && (!scanner->find_unlisted || !(last->found = scanner->find_unlisted(scanner, at)).after))
        last->found = tg_scan_index(scanner, &scanner->parser->registers, at);
    last->at = at;
    return last->found;
}

const char *tg_scan_string(const Scanner *scanner, const char *at, uint32_t string) {
    const char *text = scanner->parser->syntax.strings + string;
    for (unsigned left = (uint8_t)*text; left; left--)
        if (tg_text_lower(peek(scanner, at++)) != tg_text_lower(*++text))
            return NULL;
    return at;
}

const char *tg_scan_number(const Scanner *scanner, const char *at, bool glued, uint64_t *value, tg_text_fault *fault) {
    const char *start = at, *word_end = tg_scan_word(scanner, at), *digits_end = word_end;
    if (!tg_text_is_digit(peek(scanner, at)))
        return tg_scan_fault(fault, TG_ERROR_KIND, TG_FAULT_PLAIN, at, word_end);
    unsigned base = 10;
    int mark = at[0] == '0' && word_end - at > 2 ? tg_text_lower(at[1]) : 0;
    if (!glued && tg_text_lower(word_end[-1]) == 'h') {
        base = 16;
        digits_end--;
    } else if ((mark == 'x' && digit_value(at[2]) < 16) || (mark == 'b' && digit_value(at[2]) < 2)) {
        base = mark == 'x' ? 16 : 2;
        at += 2;
    }
    for (*value = 0; at < digits_end && digit_value(*at) < base; at++)
        if (__builtin_mul_overflow(*value, base, value) || __builtin_add_overflow(*value, digit_value(*at), value))
            return tg_scan_fault(fault, TG_ERROR_RANGE, TG_FAULT_TOO_LARGE, start, word_end);
    if (!glued && at != digits_end)
        return tg_scan_fault(fault, TG_ERROR_SYNTAX, TG_FAULT_NUMBER, start, word_end);
    if (base == 10 && *start == '0' && *value >= 8)
        return tg_scan_fault(fault, TG_ERROR_AMBIGUOUS, TG_FAULT_OCTAL, start, at);
    return glued ? at : word_end;
}

const char *tg_scan_signs(const Scanner *scanner, const char *at, bool *negative) {
    for (;; at++) {
        at = tg_scan_spaces(scanner, at);
        if (peek(scanner, at) == '-')
            *negative = !*negative;
        else if (peek(scanner, at) != '+')
            return at;
    }
}

const char *tg_scan_expect(const Scanner *scanner, const char *at, char wanted, tg_text_fault *fault) {
    at = tg_scan_spaces(scanner, at);
    if (peek(scanner, at) == wanted)
        return at + 1;
    const char *end = tg_scan_word(scanner, at);
    tg_scan_fault(fault, TG_ERROR_SYNTAX, TG_FAULT_CHARACTER, at, end + (end == at && at < scanner->end));
    fault->value = (uint8_t)wanted;
    return NULL;
}

static const char *symbol_end(const Scanner *scanner, const char *at) {
    while (tg_text_is_word(peek(scanner, at)) || peek(scanner, at) == '$')
        at++;
    return at;
}

const char *tg_scan_keyword(const Scanner *scanner, const char *at, const char *text) {
    for (; tg_text_lower(peek(scanner, at)) == *text; text++) {
        at++;
        if (!text[1])
            return !tg_text_is_word(*text) || symbol_end(scanner, at) == at ? at : NULL;
        if (!tg_text_is_word(text[0]) || !tg_text_is_word(text[1]))
            at = tg_scan_spaces(scanner, at);
    }
    return NULL;
}

// A register may be named by a number, but in an expression that is the number.
Found tg_scan_whole_register(Scanner *scanner, const char *at) {
    Found found = tg_scan_register(scanner, at);
    if (tg_text_is_digit(peek(scanner, at)) ||
        (found.after && symbol_end(scanner, found.after) != found.after && found.after < symbol_end(scanner, at)))
        found.after = NULL;
    return found;
}

const char *tg_scan_symbol(Scanner *scanner, const char *at) {
    return tg_text_is_digit(peek(scanner, at)) || tg_scan_whole_register(scanner, at).after ? at
                                                                                            : symbol_end(scanner, at);
}
