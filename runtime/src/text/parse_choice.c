// Chooses the best of the forms that match a line of text, or else the one that came closest.
#include "parse.h"

enum { LONGEST_ENCODING = 16, PSEUDO_LENGTH = 255 };

// How far a form came. A later stage is closer.
enum { STAGE_TEXT = 1, STAGE_ONE_OPERAND, STAGE_SCHEME, STAGE_ENCODER, STAGE_FEATURES };

static unsigned rank_of(const Parse *parse) {
    return parse->ranks[(uint8_t)parse->scanner.parser->syntax.patterns[parse->entry->pattern] % TG_TEXT_NUM_TAGS];
}

// Compares two of Cost or of Closeness, member by member.
static bool is_less(const void *first, const void *second, size_t size) {
    const uint32_t *left = first, *right = second;
    for (size_t member = 0; member < size / sizeof *left; member++)
        if (left[member] != right[member])
            return left[member] < right[member];
    return false;
}

static void offer_fault(Parse *parse, Closeness closeness, const tg_text_fault *fault) {
    if (fault->operand != TG_NO_OPERAND) {
        const tg_type *type = &parse->scanner.parser->syntax.tables->types[fault->type];
        bool has_one_value = type->kind != TG_TYPE_MEM && (type->min == type->max || type->count_ == 1);
        closeness.says_more = fault->detail != TG_FAULT_PLAIN && fault->detail != TG_FAULT_NO_LABEL;
        closeness.choices = has_one_value ? 1 : type->kind == TG_TYPE_REG ? type->count_ : type->bits;
    }
    if (!is_less(&parse->closeness, &closeness, sizeof closeness))
        return;
    parse->closeness = closeness;
    parse->closest = *fault;
    parse->closest.opcode = parse->inst.opcode;
    parse->closest.bias =
        (uint8_t)tg_tables_pcrel_bias(parse->scanner.parser->syntax.tables, parse->desc, parse->inst.prefixes);
}

// A form with a single fault is the closest, then the one whose first fault stands furthest right, and then that with
// the fewest.
static void offer_first_fault(Parse *parse, const Progress *progress, const tg_text_fault *fault, bool complete) {
    // A word that was taken for a symbol, and led nowhere, says little.
    Closeness closeness = {.stage = complete && progress->num_faults == 1 ? STAGE_ONE_OPERAND : STAGE_TEXT,
                           .place = progress->symbols ? 0 : (uint32_t)(fault->start - parse->text),
                           .complete = complete,
                           .sound = UINT8_MAX - progress->num_faults,
                           .scheme = rank_of(parse) != RANK_REFUSED};
    offer_fault(parse, closeness, fault);
}

void tg_parse_stuck(Parse *parse, const Progress *progress, const tg_text_fault *fault) {
    if (parse->explaining && (fault->start < parse->mnemonic || fault->start >= parse->mnemonic_end))
        offer_first_fault(parse, progress, progress->num_faults ? &progress->first_fault : fault, false);
}

// Gives their values to the operands that need no text: tied ones, and those of a class with one member.
static void complete_operands(Parse *parse, uint64_t given) {
    const tg_type *types = parse->scanner.parser->syntax.tables->types;
    tg_operand *operands = parse->operands;
    for (unsigned index = 0; index < parse->desc->num_operands; index++) {
        if (given >> index & 1)
            continue;
        operands[index] = tg_op_reg((tg_reg)types[parse->infos[index].type].min);
        parse->operand_starts[index] = parse->operand_ends[index] = parse->mnemonic;
    }
    // A def that the text gives only through a use comes first, since other uses may be tied to it.
    for (unsigned pass = 0; pass < 2; pass++)
        for (unsigned use = parse->desc->num_defs; use < parse->desc->num_operands; use++) {
            int def = parse->infos[use].tied_to;
            if (def == TG_NO_OPERAND)
                continue;
            unsigned to = pass ? use : (unsigned)def, from = pass ? (unsigned)def : use;
            if (given >> to & 1 || !(pass || given >> from & 1))
                continue;
            operands[to] = operands[from];
            parse->operand_starts[to] = parse->operand_starts[from];
            parse->operand_ends[to] = parse->operand_ends[from];
        }
}

// Returns the form's length, or the encoder's error.
static int measure(const Parse *parse, tg_inst *inst, unsigned relative) {
    const tg_parser *parser = parse->scanner.parser;
    uint8_t code[LONGEST_ENCODING];
    tg_fixups fixups;
    if (relative) {
        // The length does not depend on a displacement from the next instruction.
        tg_inst trial = *inst;
        for (unsigned index = 0; index < inst->num_operands; index++)
            if (relative >> index & 1)
                trial.operands[index].value = 0;
        int length = measure(parse, &trial, 0);
        for (unsigned index = 0; index < inst->num_operands && length > 0; index++) {
            int64_t *value = &inst->operands[index].value;
            if (relative >> index & 1 && __builtin_sub_overflow(*value, length, value))
                return tg_make_error(TG_ERROR_RANGE, (int)index);
        }
    }
    int length = parser->encode(parser->encoder, inst, code, sizeof code, &fixups);
    if (tg_error_code(length) != TG_ERROR_PSEUDO)
        return length;
    int error = inst->prefixes
                    ? tg_make_error(TG_ERROR_PREFIX, TG_NO_OPERAND)
                    : tg_tables_check(parser->syntax.tables, inst->opcode, inst->operands, inst->num_operands);
    return error ? error : PSEUDO_LENGTH;
}

// `fault` has its detail and what that calls for.
static void offer_error(Parse *parse, unsigned stage, int error, tg_text_fault fault) {
    int operand = tg_error_operand(error);
    fault.code = (uint8_t)tg_error_code(error);
    fault.operand = TG_NO_OPERAND;
    fault.start = tg_scan_spaces(&parse->scanner, parse->text);
    fault.end = parse->mnemonic_end;
    if (operand >= 0 && operand < parse->desc->num_operands) {
        fault.operand = (int16_t)operand;
        fault.type = parse->infos[operand].type;
        fault.start = parse->operand_starts[operand];
        fault.end = parse->operand_ends[operand];
    }
    // A scheme of a later rank takes more, so what it refuses is the true fault. The first one needs fewer features.
    Closeness closeness = {.stage = stage,
                           .scheme = stage == STAGE_FEATURES ? RANK_REFUSED - rank_of(parse) : rank_of(parse),
                           .each_fits = fault.code == TG_ERROR_OVERLAP || fault.code == TG_ERROR_TIE ||
                                        fault.code == TG_ERROR_RULE};
    offer_fault(parse, closeness, &fault);
}

static void offer_form(Parse *parse, const Progress *progress, const tg_inst *inst, unsigned length) {
    const tg_parse_options *options = parse->scanner.options;
    unsigned indexed = (uint8_t)parse->scanner.parser->syntax.strings[parse->entry->string];
    Cost cost = {.symbols = progress->symbols,
                 .guesses_size = progress->guessed_size != 0,
                 .is_pseudo = length == PSEUDO_LENGTH,
                 .rank = rank_of(parse),
                 .narrowness = UINT16_MAX - progress->symbol_bits,
                 .is_too_short = options && length < options->min_length,
                 .length = length,
                 .unsigned_minus = progress->unsigned_minus,
                 .mnemonic_left = (uint32_t)(parse->mnemonic_end - parse->mnemonic) - indexed};
    if (parse->found && !is_less(&cost, &parse->best_cost, sizeof cost))
        return;
    parse->found = true;
    parse->best_cost = cost;
    parse->best = *inst;
}

// Takes a form whose text has no fault.
static void try_encoding(Parse *parse, const Progress *progress) {
    const tg_parse_options *options = parse->scanner.options;
    const int prefix_error = tg_make_error(TG_ERROR_PREFIX, TG_NO_OPERAND);
    if (rank_of(parse) == RANK_REFUSED) {
        offer_error(parse, STAGE_SCHEME, prefix_error, (tg_text_fault){.detail = TG_FAULT_SCHEME});
        return;
    }
    complete_operands(parse, progress->given);
    int missing = 0, error = parse->judge ? parse->judge(parse, progress, &missing) : 0;
    if (error)
        offer_error(parse, tg_error_code(error) == TG_ERROR_FEATURE ? STAGE_FEATURES : STAGE_ENCODER, error,
                    (tg_text_fault){.value = missing});
    if (parse->judge)
        return;
    tg_inst inst = parse->inst;
    const char *objection = parse->amend ? parse->amend(parse, &inst) : NULL;
    if (objection) {
        offer_error(parse, STAGE_SCHEME, prefix_error,
                    (tg_text_fault){.detail = TG_FAULT_MESSAGE, .message = objection});
        return;
    }
    int length = measure(parse, &inst, progress->relative);
    if (length < 0)
        offer_error(parse, STAGE_ENCODER, length, (tg_text_fault){0});
    else if (options && options->features &&
             (error =
                  tg_tables_check_features(parse->scanner.parser->syntax.tables, &inst, options->features, &missing)))
        offer_error(parse, STAGE_FEATURES, error, (tg_text_fault){.value = missing});
    else
        offer_form(parse, progress, &inst, (unsigned)length);
}

void tg_parse_matched(Parse *parse, Progress *progress) {
    // Where a spelling has the parentheses of `(5)`, they are no arithmetic, even if its operand does not fit.
    if (progress->arithmetic > parse->least_arithmetic)
        return;
    parse->found &= progress->arithmetic == parse->least_arithmetic;
    parse->least_arithmetic = progress->arithmetic;

    bool refused = rank_of(parse) == RANK_REFUSED;
    if (progress->guessed_size && !refused) {
        // One instruction may have two words for its size.
        parse->ambiguous |= parse->guessed_size && parse->guessed_size != progress->guessed_size &&
                            parse->guessed_opcode != parse->inst.opcode;
        parse->guessed_opcode = parse->inst.opcode;
        parse->guessed_size = progress->guessed_size;
    }
    if (progress->num_faults)
        offer_first_fault(parse, progress, &progress->first_fault, true);
    else
        try_encoding(parse, progress);
}

// Whether the pattern goes on from the start of its mnemonic with a name, of a type that is known to have none there.
static bool lacks_name(const Parse *parse, const uint8_t *pattern, const char *at) {
    const Names *names = &parse->names;
    if (names->at != at || names->first != names->last || parse->explaining || pattern[0] != TG_TEXT_MNEMONIC ||
        (pattern[1] != TG_TEXT_OPERAND && pattern[1] != TG_TEXT_VIEW))
        return false;
    return names->type == &parse->scanner.parser->syntax.types[type_at(parse, pattern + 1)] &&
           names->type->style == TG_TEXT_NAMES_ONLY;
}

// A form's index holds its mnemonic only up to its first operand, so each start of the word is looked up.
static void try_forms(Parse *parse) {
    const Scanner *scanner = &parse->scanner;
    const tg_parser *parser = scanner->parser;
    const tg_tables *tables = parser->syntax.tables;
    Found rows = {parser->mnemonics.entries, parser->mnemonics.entries + parser->mnemonics.count, NULL, TG_NO_REG};
    for (size_t depth = 0; rows.first < rows.last; depth++) {
        Found exact = tg_scan_exact(scanner, &rows, depth);
        for (const tg_text_entry *entry = exact.first; entry < exact.last; entry++) {
            parse->entry = entry;
            parse->desc = &tables->descs[entry->number];
            parse->infos = &tables->operands[parse->desc->operands_];
            parse->inst.opcode = entry->number;
            parse->inst.num_operands = parse->desc->num_operands;
            const uint8_t *pattern = (const uint8_t *)parser->syntax.patterns + entry->pattern + 1;
            if (!depth || !lacks_name(parse, pattern, parse->mnemonic + depth))
                tg_parse_match(parse, &(Progress){.pattern = pattern, .at = parse->start});
        }
        if (parse->mnemonic + depth == parse->mnemonic_end)
            break;
        tg_scan_narrow(scanner, &rows, depth, parse->mnemonic[depth]);
    }
}

// The mnemonic is the first word outside braces.
static void find_mnemonic(Parse *parse) {
    const Scanner *scanner = &parse->scanner;
    for (const char *at = tg_scan_spaces(scanner, parse->start); at; at = tg_scan_braces(scanner, at))
        parse->mnemonic = at;
    parse->mnemonic_end = tg_scan_word(scanner, parse->mnemonic);
}

// Where the closest form wanted a number, and a mark stands there that starts no register, the range is not at fault.
static void blame_stray_character(Parse *parse) {
    tg_text_fault *fault = &parse->closest;
    const tg_syntax *syntax = &parse->scanner.parser->syntax;
    if (fault->code != TG_ERROR_KIND || fault->detail != TG_FAULT_PLAIN || fault->operand == TG_NO_OPERAND ||
        fault->start != fault->end || fault->end == parse->scanner.end)
        return;
    unsigned kind = syntax->tables->types[fault->type].kind;
    if (kind == TG_TYPE_REG || kind == TG_TYPE_MEM || syntax->types[fault->type].style == TG_TEXT_NAMES_ONLY ||
        tg_scan_register(&parse->scanner, fault->start).after)
        return;
    fault->detail = TG_FAULT_STRAY;
    fault->end++;
}

static void search(Parse *parse) {
    find_mnemonic(parse);
    try_forms(parse);
    bool ambiguous = parse->ambiguous;
    // Only the search for the closest form follows a spelling that has these parentheses, but other registers.
    parse->explaining = parse->found && parse->least_arithmetic;
    if (parse->explaining)
        try_forms(parse);
    if (!parse->found) {
        bool empty = tg_scan_spaces(&parse->scanner, parse->text) == parse->scanner.end;
        tg_scan_fault(&parse->closest, empty ? TG_ERROR_EMPTY : TG_ERROR_MNEMONIC, TG_FAULT_PLAIN, parse->mnemonic,
                      parse->mnemonic_end);
        parse->closeness = (Closeness){0};
        parse->explaining = true;
        if (!empty)
            try_forms(parse);
        blame_stray_character(parse);
    } else if (parse->best_cost.guesses_size && ambiguous) {
        tg_scan_fault(&parse->closest, TG_ERROR_AMBIGUOUS, TG_FAULT_KEYWORD, parse->mnemonic, parse->mnemonic_end);
    } else {
        parse->closest.code = TG_OK;
    }
}

void tg_parse_start(Parse *parse, const tg_parser *parser, const char *text, size_t size,
                    const tg_parse_options *options) {
    if (!size)
        text = "";
    size_t statement = tg_text_statement_length(parser, text, size), length = statement;
    while (length < size && !is_line_break(text[length++]))
        continue;
    length += length < size && text[length - 1] == '\r' && text[length] == '\n';
    while (statement && tg_text_is_space(text[statement - 1]))
        statement--;
    __builtin_memset(parse, 0, offsetof(Parse, inst) + sizeof parse->inst);
    parse->text = parse->start = text;
    parse->length = length;
    parse->read_number = tg_parse_number;
    parse->least_arithmetic = UINT32_MAX;
    tg_scan_start(&parse->scanner, parser, text, statement, options);
    if (length > INT32_MAX)
        tg_scan_fault(&parse->closest, TG_ERROR_TOO_LONG, TG_FAULT_PLAIN, text, text);
}

static bool is_aliases_own(const Parse *parse, const tg_text_fault *fault) {
    return fault->operand >= TG_TEXT_FIRST_OWN &&
           fault->operand >= parse->scanner.parser->syntax.tables->descs[fault->opcode].num_operands;
}

int tg_parse_finish(Parse *parse, tg_inst *inst, tg_text_outcome *outcome) {
    if (!parse->closest.code)
        search(parse);
    if (outcome)
        *outcome = (tg_text_outcome){parse->closest, parse->scanner.uses_address};
    if (parse->closest.code)
        return tg_make_error((tg_error)parse->closest.code,
                             is_aliases_own(parse, &parse->closest) ? TG_NO_OPERAND : parse->closest.operand);
    *inst = parse->best;
    __builtin_memset(inst->operands + inst->num_operands, 0,
                     (TG_MAX_OPERANDS - inst->num_operands) * sizeof(tg_operand));
    return (int)parse->length;
}

TG_TEXT_SMALL int tg_text_parse(const tg_parser *parser, tg_inst *inst, const char *text, size_t size,
                                const tg_parse_options *options, tg_text_outcome *outcome) {
    Parse parse;
    tg_parse_start(&parse, parser, text, size, options);
    return tg_parse_finish(&parse, inst, outcome);
}
