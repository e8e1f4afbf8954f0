// Finds the shortest case of a sequence that fits its operands, and writes its steps.
#include "trial.h"

#include <tblgen/internal/formula.h>

// Sequences may call themselves, so faulty definitions could go on without end.
enum { DEEPEST = 16, MOST_STEPS = 1 << 14 };

static int run(Trial *trial, const tg_code_sequence *sequence, const int64_t *values, uint32_t least, uint32_t limit);

static bool holds(const tg_code_target *target, uint32_t where, const int64_t *values) {
    return !where || tg_formula_run(target->formulas + where, values);
}

static int64_t value_of(const tg_code_target *target, const tg_code_argument *argument, const int64_t *values) {
    if (argument->kind == TG_ARGUMENT_FORMULA)
        return tg_formula_run(target->formulas + argument->value, values);
    if (argument->kind == TG_ARGUMENT_REGISTER)
        return argument->value;
    if (argument->kind != TG_ARGUMENT_MAPPED)
        return values[argument->operand];
    const uint16_t *map = target->maps + argument->value;
    uint64_t index = (uint64_t)values[argument->operand] - map[0];
    return index < map[1] ? map[2 + index] : TG_NO_REG;
}

// Returns 0, or an error that names the step's operand.
static int put_step(Trial *trial, const tg_code_step *step, const int64_t *values, unsigned turn, uint32_t limit) {
    const tg_code_target *target = trial->code->target_;
    const tg_code_argument *arguments = &target->arguments[step->arguments];
    const tg_code_sequence *callee = step->is_sequence ? &target->sequences[step->number] : NULL;
    int64_t given[TG_MAX_OPERANDS];
    unsigned linked = TG_ABSENT;
    for (unsigned i = 0; i < step->num_arguments; i++) {
        given[i] = value_of(target, &arguments[i], values);
        if (arguments[i].kind != TG_ARGUMENT_LABEL || (callee && callee->label == i))
            continue;
        int result = tg_code_resolve(trial, arguments[i].use, trial->label, trial->addend, turn, &given[i]);
        if (result < 0 || (result == VALUE_LINKED && callee))
            return tg_make_error(result < 0 ? tg_error_code(result) : TG_ERROR_RELOCATION, (int)i);
        linked = result == VALUE_LINKED ? i : linked;
    }
    if (callee)
        return run(trial, callee, given, 0, limit);
    Written *written = &trial->written;
    int size = linked == TG_ABSENT ? target->encode(target, step->number, given, written->bytes + written->size)
                                   : tg_code_link_step(trial, step->number, given, linked, arguments[linked].use);
    if (size < 0 || written->size + (uint32_t)size > limit)
        return size < 0 ? size : fault(TG_ERROR_TOO_LONG);
    written->size += (uint32_t)size;
    return 0;
}

// Returns 0, or an error that names the sequence's operand.
static int put_case(Trial *trial, const tg_code_case *choice, const int64_t *values, unsigned turn, uint32_t limit) {
    const tg_code_target *target = trial->code->target_;
    const tg_code_step *first = &target->steps[choice->steps], *end = first + choice->num_steps;
    for (const tg_code_step *step = first; step < end; step++)
        if ((trial->is_frugal ? step->requirement : !tg_code_allows(trial->code, step->requirement)) &&
            holds(target, step->where, values))
            return fault(TG_ERROR_FEATURE);
    for (const tg_code_step *step = first; step < end; step++) {
        if (++trial->steps > MOST_STEPS)
            return fault(TG_ERROR_TOO_LONG);
        int error = holds(target, step->where, values) ? put_step(trial, step, values, turn, limit) : 0;
        int operand = tg_error_operand(error);
        if (operand >= 0)
            operand = target->arguments[step->arguments + (unsigned)operand].operand;
        if (error)
            return tg_make_error(tg_error_code(error), operand == TG_ABSENT ? TG_NO_OPERAND : operand);
    }
    return 0;
}

// Of the reasons why the cases failed, a missing feature and a missing relocation say the least.
static int worse(int error, int next) {
    tg_error code = tg_error_code(next);
    return error && (code == TG_ERROR_FEATURE || code == TG_ERROR_RELOCATION) ? error : next;
}

// The code may not grow beyond `limit`, and so a search for a shorter case ends early.
static int run(Trial *trial, const tg_code_sequence *sequence, const int64_t *values, uint32_t least, uint32_t limit) {
    const tg_code_target *target = trial->code->target_;
    Written *written = &trial->written, best;
    const uint32_t start = written->size, num_links = written->num_links;
    const Leader leader = written->leader;
    unsigned turns = sequence->label == TG_ABSENT ? 1 : count_turns(trial->code);
    bool found = false;
    int error = 0;
    if (trial->depth == DEEPEST)
        return fault(TG_ERROR_TOO_LONG);
    trial->depth++;
    for (unsigned i = 0; i < sequence->num_cases * turns; i++) {
        const tg_code_case *choice = &target->cases[sequence->cases + i / turns];
        if (start + choice->least_size > limit)
            break;
        if (!holds(target, choice->where, values))
            continue;
        int result = put_case(trial, choice, values, i % turns, limit);
        if (result) {
            error = worse(error, result);
        } else if (!found || is_better(written->size - start, best.size - start, least)) {
            found = true;
            best = *written;
            if (best.size == start)
                break;
            limit = best.size - start >= least ? best.size - 1 : limit;
        }
        written->size = start;
        written->num_links = num_links;
        written->leader = leader;
    }
    trial->depth--;
    if (!found)
        return error ? error : fault(TG_ERROR_RANGE);
    *written = best;
    return 0;
}

// A label that only the linker can place may be far away. An instruction of its own then stays as it is, since linkers
// make veneers for those, and a pseudo takes its longest case. A long jump could hold an address at which no
// instruction can start, so that is refused here.
int tg_code_run(Trial *trial, const tg_code_sequence *sequence, const int64_t *values, uint32_t least) {
    const tg_code *code = trial->code;
    const Item *label = trial->label ? item_at(code, trial->label) : NULL;
    uint64_t distance = (uint64_t)trial->addend;
    if (label && !is_near(code, label, trial->section))
        least = sequence->is_pseudo ? UINT32_MAX : 0;
    else if (sequence->is_jump &&
             (label ? distance + address_of(code, label) - trial->address : distance) & code->target_->misaligned)
        return tg_make_error(TG_ERROR_ALIGN, sequence->label);
    // An assembler that is given no features takes any instruction, but picks none that needs one if it can help it.
    trial->is_frugal = code->client_ && !code->features;
    int error = run(trial, sequence, values, least, TG_CODE_LONGEST);
    if (!error || !trial->is_frugal)
        return error;
    trial->is_frugal = false;
    return run(trial, sequence, values, least, TG_CODE_LONGEST);
}

// A sequence without a label is written at once.
void tg_code_put_sequence(tg_code *code, const tg_code_target *target, uint32_t number, tg_label label,
                          const int64_t *values) {
    const tg_code_sequence *sequence = &target->sequences[number];
    if (!tg_code_is_fine(code, target == code->target_ ? 0 : fault(TG_ERROR_OPCODE), TG_NO_OPCODE) || code->error)
        return;
    if (sequence->label == TG_ABSENT) {
        Trial trial;
        start_trial(&trial, code, code->section_, 0);
        if (tg_code_is_fine(code, tg_code_run(&trial, sequence, values, 0), sequence->opcode))
            tg_code_append(code, trial.written.bytes, trial.written.size);
        return;
    }
    Item *item = tg_code_check_label(code, label, sequence->opcode, sequence->label)
                     ? tg_code_add(code, ITEM_SEQUENCE, sequence->num_operands * sizeof *values)
                     : NULL;
    if (!item)
        return;
    item->size = target->cases[sequence->cases].least_size;
    item->sequence.label = label.id_;
    item->sequence.number = number;
    __builtin_memcpy(code->bytes + item->offset, values, item->payload);
}
