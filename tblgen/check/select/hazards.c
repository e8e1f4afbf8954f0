// Finds the steps of a pattern that rely on a value which may be gone.
#include "check/select/checks.h"

// Whether selected code may use the register, or a part of it, for a purpose of its own.
static bool is_scratch(const Register *reg) {
    bool is = !reg->subs.count && !reg->reserved && !reg->constant;
    for (size_t i = 0; i < reg->subs.count; i++)
        is |= is_scratch(reg->subs.items[i].reg);
    return is;
}

static bool lies_within(const Register *part, const Register *whole) {
    bool lies = part == whole;
    for (size_t i = 0; !lies && i < whole->subs.count; i++)
        lies = lies_within(part, whole->subs.items[i].reg);
    return lies;
}

// Whether a write of `written` by the instruction sets all of `reg`.
static bool covers(const Instruction *instruction, const Register *written, const Register *reg) {
    bool does = lies_within(reg, written) || (instruction->effects.clears && lies_within(written, reg));
    for (size_t i = 0; !does && i < written->cleared.count; i++)
        does = lies_within(reg, written->cleared.items[i]);
    return does;
}

static bool surely_sets(const PatternStep *step, const Register *reg) {
    const Instruction *instruction = step->instruction;
    if (has_flag(instruction, TG_Predicable))
        return false;
    for (size_t i = 0; i < instruction->def_count; i++)
        if (step->given[i].reg && !(instruction->effects.conditional_outs >> i & 1) &&
            covers(instruction, step->given[i].reg, reg))
            return true;
    const Formula *condition =
        instruction->effects.condition_mask ? step->given[instruction->effects.condition].formula : NULL;
    bool is_met = condition && is_number_formula(condition) && condition->value & instruction->effects.condition_mask;
    size_t count = instruction->implicit_def_count - (is_met ? 0U : instruction->conditional_def_count);
    for (size_t i = 0; i < count; i++)
        if (covers(instruction, instruction->implicit[instruction->implicit_use_count + i], reg))
            return true;
    return false;
}

// Whether the instructions between two steps set all of the register, or each member of a tuple.
static bool is_set_between(const PatternStep *after, const PatternStep *before, const Register *reg) {
    if (!is_scratch(reg))
        return true;
    for (const PatternStep *step = after + 1; step < before; step++)
        if (surely_sets(step, reg))
            return true;
    bool is_set = reg->subs.count > 1;
    for (size_t i = 0; is_set && i < reg->subs.count; i++)
        is_set = is_set_between(after, before, reg->subs.items[i].reg);
    return is_set;
}

// An operation becomes any instructions at all, so no real register keeps its value through one. Their operands are
// known to take only the registers that an allocator hands out.
static bool check_use(PatternReader *reader, const PatternStep *step, const Register *reg) {
    if (!reg || reg->constant)
        return true;
    if (step->operation) {
        report_error(reader->context, step->at, "%s cannot be given the real register %s", step->operation->name->text,
                     reg->name->text);
        report_hint(reader->context, "give it a temporary, and copy from or to the register in another step");
        return false;
    }
    const PatternStep *last = step;
    while (!last->operation && last > reader->pattern->steps.items)
        last--;
    if (!last->operation || is_set_between(last, step, reg))
        return true;
    report_error(reader->context, step->at, "this step reads %s, which the instructions for %s may have overwritten",
                 reg->name->text, last->operation->name->text);
    report_hint(reader->context, "put that operation into a temporary, in a step before the one that sets %s",
                reg->name->text);
    return false;
}

static bool check_uses(PatternReader *reader, const PatternStep *step) {
    const Instruction *instruction = step->instruction;
    bool fine = true;
    for (size_t i = instruction ? instruction->def_count : 0; fine && i < step->count; i++) {
        const Given *given = &step->given[i];
        if (given->parts)
            fine = check_use(reader, step, given->parts[0].reg) && check_use(reader, step, given->parts[1].reg);
        else if (!instruction || !is_cancelled(step, i))
            fine = check_use(reader, step, given->reg);
    }
    for (size_t i = 0; fine && instruction && i < instruction->implicit_use_count; i++)
        fine = check_use(reader, step, instruction->implicit[i]);
    return fine;
}

// An input that cancels does not count.
static bool mentions(const PatternStep *step, size_t first, size_t end, Given value) {
    while (first < end &&
           (!is_same_value(step->given[first], value) || (step->instruction && is_cancelled(step, first))))
        first++;
    return first < end;
}

// A virtual register has no parts, so to the queries any write ends its old value, unless the instruction reads that
// too.
static bool check_narrow_write(PatternReader *reader, const PatternStep *step, size_t index) {
    const Instruction *instruction = step->instruction;
    const Type *view = instruction->operands[index].type;
    Given local = step->given[index];
    if (local.kind != TG_GIVE_LOCAL || view->bits >= reader->locals[local.index].type->bits ||
        instruction->effects.clears || view->members.items[0]->cleared.count ||
        mentions(step, instruction->def_count, step->count, local))
        return true;
    for (const PatternStep *earlier = reader->pattern->steps.items; earlier < step; earlier++) {
        if (!mentions(earlier, 0, earlier->instruction ? earlier->instruction->def_count : 1, local))
            continue;
        report_error(reader->context, step->at, "this step writes only a part of '%s', and the rest would be lost",
                     reader->locals[local.index].name->text);
        report_hint(reader->context, "write a new temporary, and extend that");
        return false;
    }
    return true;
}

bool check_hazards(PatternReader *reader) {
    const Pattern *pattern = reader->pattern;
    bool fine = true;
    for (size_t number = 0; fine && number < pattern->steps.count; number++) {
        const PatternStep *step = &pattern->steps.items[number];
        fine = check_uses(reader, step);
        for (size_t i = 0; fine && step->instruction && i < step->instruction->def_count; i++)
            fine = check_narrow_write(reader, step, i);
    }
    return fine;
}
