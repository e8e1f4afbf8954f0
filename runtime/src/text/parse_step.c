// Follows the steps that a pattern rarely has: those of lists, marks, fixed registers, formulas and aliases.
#include "parse.h"

#include <tblgen/internal/formula.h>

static void declare_own(Parse *parse, const tg_text_step *step) {
    if (parse->infos != parse->all_infos)
        __builtin_memcpy(parse->all_infos, parse->infos, parse->desc->num_operands * sizeof *parse->infos);
    parse->infos = parse->all_infos;
    parse->all_infos[step->operand].type = step->argument;
}

// Another name of the register is a way of its own, which passes over the name that the pattern has.
static void match_other_name(Parse *parse, const Progress *progress, const tg_text_step *step) {
    Found found = tg_scan_register(&parse->scanner, tg_scan_spaces(&parse->scanner, progress->at));
    for (const tg_text_entry *entry = found.first; found.after && entry < found.last; entry++)
        if (entry->number == step->argument && !entry->pattern) {
            Progress renamed = *progress;
            renamed.pattern += step->operand;
            renamed.at = found.after;
            renamed.glued = true;
            renamed.sign = '\0';
            tg_parse_match(parse, &renamed);
        }
}

static bool match_list(Parse *parse, Progress *progress, const tg_text_step *step) {
    tg_operand operand = {0};
    tg_text_fault fault = {0};
    progress->at = tg_scan_spaces(&parse->scanner, progress->at);
    const char *end = tg_parse_list(parse, step, progress->at, &operand, &fault);
    fault.operand = step->operand;
    fault.type = parse->infos[step->operand].type;
    progress->glued = false;
    if (!end)
        tg_parse_stuck(parse, progress, &fault);
    return end && tg_parse_take(parse, progress, step->operand, &operand, end, &fault);
}

// Works out a step's formula. The fault is made ready to blame the operand, of those read, that stands last in the
// text.
static bool work_out(Parse *parse, const tg_text_step *step, int64_t *result, tg_text_fault *fault) {
    int64_t values[TG_TEXT_MOST_OPERANDS] = {0};
    tg_scan_refuse(fault, TG_ERROR_RULE, "the instruction cannot take %t here", parse->mnemonic, parse->mnemonic_end);
    for (unsigned index = 0; step->argument >> index; index++) {
        if (!(step->argument >> index & 1))
            continue;
        const tg_operand *operand = operand_at(parse, index);
        const tg_tables *tables = parse->scanner.parser->syntax.tables;
        if (parse->operand_starts[index] >= fault->start || operand->kind == TG_OPERAND_SYMBOL) {
            fault->start = parse->operand_starts[index];
            fault->end = parse->operand_ends[index];
            fault->operand = (int16_t)index;
            fault->type = parse->infos[index].type;
        }
        if (operand->kind == TG_OPERAND_SYMBOL) {
            fault->code = TG_ERROR_SYMBOL;
            fault->detail = TG_FAULT_PLAIN;
            return false;
        }
        values[index] = operand->kind == TG_OPERAND_REG ? operand->reg : operand->value;
        tg_tables_check_value(tables, &tables->types[parse->infos[index].type], &values[index]);
    }
    *result = tg_formula_run(step->data, values);
    return true;
}

static bool match_number(Parse *parse, Progress *progress, int64_t wanted) {
    tg_text_fault fault;
    Sum sum = {0};
    if (!progress->glued)
        progress->at = tg_scan_spaces(&parse->scanner, progress->at);
    const char *start = progress->at, *end = tg_parse_sum(parse, progress, &sum, &fault);
    if (!end) {
        tg_parse_stuck(parse, progress, &fault);
        return false;
    }
    progress->at = end;
    progress->glued = progress->after_operand = true;
    progress->sign = '\0';
    if (!sum.symbol.name && !sum.addresses && fits_signed(&sum) && (int64_t)sum.low == wanted)
        return true;
    tg_scan_refuse(&fault, TG_ERROR_RULE, "expected %v, not '%t'", start, end);
    fault.value = wanted;
    return progress->num_faults || tg_parse_count_fault(parse, progress, &fault);
}

// Says which operand an alias's formula gave a value that it cannot have.
static void blame_result(Parse *parse, unsigned operand, int64_t value, tg_text_fault *fault) {
    if (fault->operand == TG_NO_OPERAND)
        return;
    bool is_as_written = operand_at(parse, (unsigned)fault->operand)->value == value;
    fault->operand = (int16_t)operand;
    fault->type = parse->infos[operand].type;
    fault->value = value;
    fault->message = is_as_written ? "%t is not a value of %y" : "%t makes it %v, which is not a value of %y";
}

// After a fault the operands may be anything, so a formula then adds none.
static bool follow_formula(Parse *parse, Progress *progress, const tg_text_step *step) {
    const tg_tables *tables = parse->scanner.parser->syntax.tables;
    tg_text_fault fault;
    int64_t value = 0;
    bool fine = work_out(parse, step, &value, &fault);
    if (step->kind == TG_STEP_NUMBER && fine)
        return match_number(parse, progress, value);
    if (step->kind == TG_STEP_COMPUTE) {
        if (fine && tg_parse_check_value(parse, &tables->types[parse->infos[step->operand].type], &value)) {
            blame_result(parse, step->operand, value, &fault);
            fine = false;
        }
        *operand_at(parse, step->operand) = tg_op_imm(value);
        parse->operand_starts[step->operand] = fault.start;
        parse->operand_ends[step->operand] = fault.end;
        progress->given |= UINT64_C(1) << step->operand;
    }
    return progress->num_faults || (fine && (value || step->kind == TG_STEP_COMPUTE)) ||
           tg_parse_count_fault(parse, progress, &fault);
}

bool tg_parse_step(Parse *parse, Progress *progress, const tg_text_step *step) {
    const char *next = tg_scan_spaces(&parse->scanner, progress->at);
    switch (step->kind) {
    case TG_STEP_OWN:
        declare_own(parse, step);
        return true;
    case TG_STEP_MARK:
        // Without the mark, two words must still stand apart.
        progress->glued = progress->after_operand = false;
        progress->sign = '\0';
        if (peek(&parse->scanner, next) == (char)step->operand)
            progress->at = next + 1;
        return next != progress->at || next == parse->start || !tg_text_is_word(next[-1]) ||
               !tg_text_is_word(peek(&parse->scanner, next));
    case TG_STEP_REGISTER:
        match_other_name(parse, progress, step);
        return true;
    case TG_STEP_LIST:
    case TG_STEP_RANGE:
        return match_list(parse, progress, step);
    default:
        return follow_formula(parse, progress, step);
    }
}
