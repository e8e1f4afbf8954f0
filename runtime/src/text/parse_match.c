// Matches a line of text against one form's pattern, and reads its operands.
#include "parse.h"

// Goes from the end of the second group back to the postponed one, and from the end of that past both.
static void leave_reversed_group(const Scanner *scanner, Progress *progress) {
    const char *second = tg_scan_braces(scanner, progress->postponed);
    bool both_read = progress->at <= second;
    progress->at = both_read ? tg_scan_braces(scanner, second) : progress->postponed;
    progress->postponed = both_read ? NULL : progress->postponed;
}

static bool match_character(const Parse *parse, Progress *progress, char wanted) {
    const Scanner *scanner = &parse->scanner;
    const char *at = progress->at;
    bool glued = progress->glued;
    progress->glued = tg_text_is_word(wanted);
    if (tg_text_is_space(wanted))
        return at == parse->start || !tg_text_is_word(at[-1]) || !tg_text_is_word(peek(scanner, at));
    if (!glued || !progress->glued)
        at = progress->at = tg_scan_spaces(scanner, at);
    if (tg_text_lower(peek(scanner, at)) != tg_text_lower(wanted))
        return false;
    progress->at++;
    if (progress->postponed && wanted == '}')
        leave_reversed_group(scanner, progress);
    return true;
}

// A plus before a number also matches a minus, which stays in the text as the number's sign.
static bool match_minus_for_plus(const Parse *parse, Progress *progress) {
    const uint8_t *next = progress->pattern;
    while (tg_text_is_space(*next))
        next++;
    if (peek(&parse->scanner, progress->at) != '-' || (*next != TG_TEXT_OPERAND && *next != TG_TEXT_VIEW))
        return false;
    const tg_type *type = &parse->scanner.parser->syntax.tables->types[type_at(parse, next)];
    progress->unsigned_minus |= type->min >= 0;
    return type->kind != TG_TYPE_REG && type->kind != TG_TYPE_MEM;
}

// Where the text has ended, the fault is that the pattern's next operand is missing.
static void stuck_at_character(Parse *parse, const Progress *progress, char wanted) {
    if (!parse->explaining)
        return;
    tg_text_fault fault;
    const char *at = progress->at;
    tg_scan_fault(&fault, TG_ERROR_SYNTAX, tg_text_is_space(wanted) ? TG_FAULT_EXTRA : TG_FAULT_CHARACTER, at,
                  tg_scan_word(&parse->scanner, at));
    fault.value = (uint8_t)wanted;
    if (fault.end == at && at < parse->scanner.end)
        fault.end++;
    const uint8_t *next = progress->pattern;
    while (*next >= TG_TEXT_FIRST_CHARACTER || (*next == TG_TEXT_STEP && next[2] == TG_STEP_MARK))
        next += *next == TG_TEXT_STEP ? TG_TEXT_STEP_HEAD : 1;
    if (at == parse->scanner.end && (*next == TG_TEXT_OPERAND || *next == TG_TEXT_VIEW)) {
        tg_scan_fault(&fault, TG_ERROR_OPERAND_COUNT, TG_FAULT_PLAIN, at, at);
        fault.operand = next[1];
        fault.type = parse->infos[next[1]].type;
    }
    tg_parse_stuck(parse, progress, &fault);
}

bool tg_parse_same_operand(const tg_operand *first, const tg_operand *second) {
    if (first->kind != second->kind || first->reg != second->reg || first->index != second->index ||
        first->scale != second->scale || first->segment != second->segment)
        return false;
    if (first->kind != TG_OPERAND_SYMBOL && first->kind != TG_OPERAND_MEM_SYMBOL)
        return first->value == second->value;
    return first->symbol.length == second->symbol.length && first->symbol.addend == second->symbol.addend &&
           !__builtin_memcmp(first->symbol.name, second->symbol.name, first->symbol.length);
}

bool tg_parse_count_fault(const Parse *parse, Progress *progress, const tg_text_fault *fault) {
    if (!progress->num_faults)
        progress->first_fault = *fault;
    if (progress->num_faults < 15)
        progress->num_faults++;
    return parse->explaining;
}

bool tg_parse_take(Parse *parse, Progress *progress, unsigned index, const tg_operand *operand, const char *end,
                   tg_text_fault *fault) {
    if (!(progress->given >> index & 1)) {
        *operand_at(parse, index) = *operand;
        parse->operand_starts[index] = progress->at;
        parse->operand_ends[index] = end;
    } else if (!fault->code && !tg_parse_same_operand(operand, operand_at(parse, index))) {
        tg_scan_fault(fault, TG_ERROR_TIE, TG_FAULT_REPEATED, progress->at, end);
        fault->operand = (int16_t)index;
    }
    progress->given |= UINT64_C(1) << index;
    progress->at = end;
    progress->after_operand = true;
    progress->sign = '\0';
    if (!fault->code)
        return true;
    // A number that does not fit still leaves its form among the sizes that an address could have.
    return tg_parse_count_fault(parse, progress, fault) || operand->kind == TG_OPERAND_IMM;
}

// A value that is written as one type must also fit the operand's own.
static void check_own_type(const Parse *parse, unsigned index, tg_operand *operand, const char *start, const char *end,
                           tg_text_fault *fault) {
    const tg_tables *tables = parse->scanner.parser->syntax.tables;
    uint16_t type = parse->infos[index].type;
    if (fault->code || operand->kind != TG_OPERAND_IMM)
        return;
    tg_error code = tg_parse_check_value(parse, &tables->types[type], &operand->value);
    *fault = (tg_text_fault){(uint8_t)code, TG_FAULT_PLAIN, (int16_t)index, type, .start = start, .end = end};
}

// Follows a way of its own for a name, if the text starts with it. Returns whether it does so as whole words.
static bool match_name(Parse *parse, const Progress *progress, unsigned index, const tg_text_name *name) {
    const char *start = parse->scanner.parser->syntax.strings + name->string, *string = start,
               *last = start + (uint8_t)*start;
    Progress named = *progress;
    while (string < last && match_character(parse, &named, string[1]))
        string++;
    if (string < last && (!parse->read_name || !(named.at = parse->read_name(parse, progress->at, start))))
        return false;
    const char *end = named.at;
    tg_operand operand = tg_op_imm(name->value);
    tg_text_fault fault = {0};
    named.at = end == progress->at ? end : tg_scan_spaces(&parse->scanner, progress->at);
    check_own_type(parse, index, &operand, named.at, end, &fault);
    if (tg_parse_take(parse, &named, index, &operand, end, &fault))
        tg_parse_match(parse, &named);
    return !tg_text_is_alphanumeric(peek(&parse->scanner, end));
}

// Returns the first of some names, which are alike before `depth`, whose key has at least this character there.
static const tg_text_name *first_from(const Parse *parse, const tg_text_name *low, const tg_text_name *high,
                                      size_t depth, int character) {
    while (low < high) {
        const tg_text_name *middle = low + (high - low) / 2;
        const uint8_t *key = (const uint8_t *)parse->scanner.parser->syntax.strings + middle->key;
        if (depth >= key[0] || key[depth + 1] < character)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

// Narrows the names by each character of the text, and keeps the range that holds those whose keys have ended. A
// dialect may read a name that is a list in another order, so those are all kept.
static void find_names(Parse *parse, const char *at, const tg_text_type *type) {
    const Scanner *scanner = &parse->scanner;
    const tg_text_name *name = &scanner->parser->syntax.names[type->first_name], *last = name + type->num_names;
    Names *names = &parse->names;
    *names = (Names){type, at, name, name};
    at = tg_scan_spaces(scanner, at);
    for (size_t depth = 0; name < last; depth++) {
        const tg_text_name *longer =
            type->has_lists && parse->read_name ? last : first_from(parse, name, last, depth, 0);
        if (name < longer) {
            names->first = names->first == names->last ? name : names->first;
            names->last = name = longer;
        }
        const char *next = tg_scan_spaces(scanner, at);
        bool parts_words = depth && next != at && tg_text_is_word(at[-1]) && tg_text_is_word(peek(scanner, next));
        int character = parts_words ? ' ' : tg_text_lower((uint8_t)peek(scanner, next));
        if (next == scanner->end)
            break;
        at = next + !parts_words;
        name = first_from(parse, name, last, depth, character);
        last = first_from(parse, name, last, depth, character + 1);
    }
}

static bool match_names(Parse *parse, const Progress *progress, unsigned index, const tg_text_type *type) {
    if (parse->names.type != type || parse->names.at != progress->at)
        find_names(parse, progress->at, type);
    bool found = false;
    for (const tg_text_name *name = parse->names.first, *last = parse->names.last; name != last; name++)
        found |= match_name(parse, progress, index, name);
    return found;
}

static bool match_operand(Parse *parse, Progress *progress, unsigned index, uint16_t type_index) {
    const tg_syntax *syntax = &parse->scanner.parser->syntax;
    const tg_type *type = &syntax->tables->types[type_index];
    bool has_name =
        syntax->types[type_index].num_names && match_names(parse, progress, index, &syntax->types[type_index]);
    if (syntax->types[type_index].style == TG_TEXT_NAMES_ONLY && !parse->explaining)
        return false; // each name was a way of its own
    if (!progress->glued)
        progress->at = tg_scan_spaces(&parse->scanner, progress->at);

    const char *start = progress->at, *end = NULL;
    tg_operand operand = {0};
    tg_text_fault fault = {0};
    if (tg_scan_spaces(&parse->scanner, start) == parse->scanner.end)
        tg_scan_fault(&fault, TG_ERROR_OPERAND_COUNT, TG_FAULT_PLAIN, start, start);
    else if (type->kind == TG_TYPE_REG)
        end = tg_parse_register(parse, start, parse->infos[index].type, type_index, &operand, &fault);
    else if (type->kind == TG_TYPE_MEM && parse->read_memory)
        end = parse->read_memory(parse, progress, index, syntax->types[type_index].keyword, &operand, &fault);
    else if (type->kind == TG_TYPE_MEM || syntax->types[type_index].style == TG_TEXT_NAMES_ONLY)
        tg_scan_fault(&fault, TG_ERROR_KIND, TG_FAULT_PLAIN, start, tg_scan_word(&parse->scanner, start));
    else if (type->is_float)
        end = tg_parse_float(&parse->scanner, start, &operand, &fault);
    else
        end = parse->read_number(parse, progress, type, &(Sum){0}, &operand, &fault);
    // An unknown name is a fault of its operand alone.
    if (!end && parse->explaining && syntax->types[type_index].style == TG_TEXT_NAMES_ONLY &&
        start >= parse->mnemonic_end && fault.end > start && !has_name)
        end = fault.end;
    fault.operand = (int16_t)index;
    fault.type = type_index;
    if (!end) {
        tg_parse_stuck(parse, progress, &fault);
        return false;
    }
    if (type->is_float && !fault.code && (fault.code = (uint8_t)tg_parse_check_value(parse, type, &operand.value))) {
        fault.start = start;
        fault.end = end;
    }
    check_own_type(parse, index, &operand, start, end, &fault);
    progress->glued = tg_text_is_word(end[-1]);
    return tg_parse_take(parse, progress, index, &operand, end, &fault);
}

static bool match_mnemonic(Parse *parse, Progress *progress) {
    size_t length = (uint8_t)parse->scanner.parser->syntax.strings[parse->entry->string];
    if (!length)
        return true;
    progress->at = tg_scan_spaces(&parse->scanner, progress->at);
    if (progress->at == parse->hint)
        progress->at = tg_scan_braces(&parse->scanner, parse->hint);
    if (progress->at != parse->mnemonic) {
        tg_text_fault fault;
        tg_scan_fault(&fault, TG_ERROR_SYNTAX, TG_FAULT_EXTRA, progress->at, parse->mnemonic_end);
        tg_parse_stuck(parse, progress, &fault);
        return false;
    }
    progress->at += length;
    progress->glued = true;
    return true;
}

static void match_end(Parse *parse, Progress *progress) {
    const char *at = tg_scan_spaces(&parse->scanner, progress->at);
    if (at == parse->scanner.end) {
        tg_parse_matched(parse, progress);
        return;
    }
    tg_text_fault fault;
    tg_scan_fault(&fault, *at == ',' ? TG_ERROR_OPERAND_COUNT : TG_ERROR_SYNTAX, TG_FAULT_EXTRA, at,
                  parse->scanner.end);
    tg_parse_stuck(parse, progress, &fault);
}

// Follows TG_TEXT_FIXED or TG_TEXT_SAME.
static void fill_operand(Parse *parse, Progress *progress, const uint8_t *pattern) {
    unsigned index = pattern[1];
    progress->given |= UINT64_C(1) << index;
    if (pattern[0] == TG_TEXT_SAME) {
        *operand_at(parse, index) = *operand_at(parse, pattern[2]);
        parse->operand_starts[index] = parse->operand_starts[pattern[2]];
        parse->operand_ends[index] = parse->operand_ends[pattern[2]];
        progress->pattern += 2;
        return;
    }
    uint64_t value = tg_text_argument(pattern + 2, 8);
    unsigned kind = parse->scanner.parser->syntax.tables->types[parse->infos[index].type].kind;
    *operand_at(parse, index) = kind == TG_TYPE_REG   ? tg_op_reg((tg_reg)value)
                                : kind == TG_TYPE_MEM ? tg_op_mem((tg_reg)value, TG_NO_REG, 1, 0)
                                                      : tg_op_imm((int64_t)value);
    parse->operand_starts[index] = parse->operand_ends[index] = parse->mnemonic;
    progress->pattern += 9;
}

// Follows the way with the optional part, and then passes over it.
static void match_optional(Parse *parse, Progress *progress, const uint8_t *pattern) {
    const uint8_t *length = pattern + 2 + pattern[1];
    progress->pattern = length + 2;
    Progress with_part = *progress;
    tg_parse_match(parse, &with_part);
    progress->pattern += tg_text_argument(length, 2);
    for (const uint8_t *index = pattern + 2; index < length; index++) {
        tg_operand operand = tg_op_imm(parse->scanner.parser->syntax.types[parse->infos[*index].type].default_value);
        tg_parse_take(parse, progress, *index, &operand, progress->at, &(tg_text_fault){0});
    }
}

// Where the text has two groups in braces for the pattern's opening one, follows the way that reads the second first.
static void match_reversed_groups(Parse *parse, const Progress *progress) {
    const Scanner *scanner = &parse->scanner;
    const char *first = tg_scan_spaces(scanner, progress->at), *second = tg_scan_braces(scanner, first);
    if (progress->postponed || !second || !tg_scan_braces(scanner, second))
        return;
    Progress reversed = *progress;
    reversed.postponed = first;
    reversed.at = second + 1;
    reversed.glued = false;
    tg_parse_match(parse, &reversed);
}

// Another word in the place of the pattern's, as in `lsl #2` for `lsl #3`, is one fault, like a wrong operand. So the
// search for the closest form goes on after it. The pattern stands just past the character that did not match.
static bool pass_wrong_word(Parse *parse, Progress *progress) {
    const Scanner *scanner = &parse->scanner;
    const uint8_t *wanted = progress->pattern - 1;
    const char *start = progress->at, *end = start;
    if (!parse->explaining || start < parse->mnemonic_end || !tg_text_is_alphanumeric(*wanted))
        return false;
    for (; start > parse->mnemonic_end && tg_text_is_alphanumeric(start[-1]) &&
           tg_text_lower(start[-1]) == tg_text_lower(wanted[-1]);
         start--)
        wanted--;
    while (tg_text_is_alphanumeric(peek(scanner, end)))
        end++;
    if (start == end)
        return false;
    tg_text_fault fault;
    tg_scan_fault(&fault, TG_ERROR_SYNTAX, TG_FAULT_CHARACTER, start, end);
    for (unsigned shift = 0; tg_text_is_alphanumeric(*wanted); wanted++, shift += 8)
        fault.value |= shift < 56 ? (int64_t)*wanted << shift : 0;
    progress->pattern = wanted;
    progress->at = end;
    return tg_parse_count_fault(parse, progress, &fault);
}

// Follows a character that stands for itself.
static bool match_literal(Parse *parse, Progress *progress, char wanted) {
    if (!tg_text_is_space(wanted)) {
        // A star that follows no operand, as in `jump *table+8`, multiplies nothing.
        bool is_operator = wanted == '+' || wanted == '-' || (wanted == '*' && progress->after_operand);
        progress->sign = (char)(is_operator ? wanted : '\0');
        progress->after_operand = false;
    }
    if (wanted == '{' && parse->braces_commute)
        match_reversed_groups(parse, progress);
    if (match_character(parse, progress, wanted) || (wanted == '+' && match_minus_for_plus(parse, progress)) ||
        (parse->may_omit && parse->may_omit(parse, progress, wanted)) || pass_wrong_word(parse, progress))
        return true;
    stuck_at_character(parse, progress, wanted);
    return false;
}

void tg_parse_match(Parse *parse, Progress *progress) {
    for (bool going = true; going;) {
        const uint8_t *pattern = progress->pattern++;
        switch (*pattern) {
        case TG_TEXT_END:
            match_end(parse, progress);
            return;
        case TG_TEXT_MNEMONIC:
            going = match_mnemonic(parse, progress);
            break;
        case TG_TEXT_OPERAND:
        case TG_TEXT_VIEW:
            progress->pattern += *pattern == TG_TEXT_VIEW ? 3 : 1;
            going = match_operand(parse, progress, pattern[1], type_at(parse, pattern));
            break;
        case TG_TEXT_OPTIONAL:
            match_optional(parse, progress, pattern);
            break;
        case TG_TEXT_FIXED:
        case TG_TEXT_SAME:
            fill_operand(parse, progress, pattern);
            break;
        case TG_TEXT_STEP: {
            tg_text_step step = tg_text_step_at(pattern);
            progress->pattern = step.end;
            going = tg_parse_step(parse, progress, &step);
            break;
        }
        default:
            going = match_literal(parse, progress, (char)*pattern);
        }
    }
}
