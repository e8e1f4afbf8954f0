// Finds the steps of a pattern that rely on a value which may be gone.
#include "check/select/checks.h"

// Whether selected code may use the register, or a part of it, for a purpose of its own.
static bool is_scratch(const Register *reg) {
    bool is = !reg->subs.count && !reg->reserved && !reg->constant;
    for (size_t i = 0; i < reg->subs.count; i++)
        is |= is_scratch(reg->subs.items[i].reg);
    return is;
}

static bool writes_register(const PatternStep *step, const Register *reg) {
    const Instruction *instruction = step->instruction;
    for (size_t i = 0; i < instruction->def_count; i++)
        if (step->given[i].reg && registers_overlap(step->given[i].reg, reg))
            return true;
    for (size_t i = 0; i < instruction->implicit_def_count; i++)
        if (registers_overlap(instruction->implicit[instruction->implicit_use_count + i], reg))
            return true;
    return false;
}

// An operation becomes any instructions at all, so no real register keeps its value through one.
static bool check_use(PatternReader *reader, const PatternStep *step, const Register *reg) {
    const PatternStep *first = reader->pattern->steps.items, *source = step;
    if (!reg || !is_scratch(reg))
        return true;
    while (!source->operation && source > first)
        if ((--source)->instruction && writes_register(source, reg))
            return true;
    if (!source->operation)
        return true;
    if (source == step) {
        report_error(reader->context, step->at, "the instructions for %s may overwrite %s", step->operation->name->text,
                     reg->name->text);
        report_hint(reader->context, "give an operation temporaries, and copy from or to the register in another step");
    } else {
        report_error(reader->context, step->at,
                     "this step reads %s, which the instructions for %s may have overwritten", reg->name->text,
                     source->operation->name->text);
        report_hint(reader->context, "put that operation into a temporary, in a step before the one that sets %s",
                    reg->name->text);
    }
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

static bool mentions(const PatternStep *step, size_t first, size_t end, Given value) {
    while (first < end && !is_same_value(step->given[first], value))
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
