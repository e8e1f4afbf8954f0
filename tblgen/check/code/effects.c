// Checks that an instruction declares all that its sequence does to registers and memory, since queries answer from its
// descriptor.
#include "check/code/checks.h"
#include "check/sections.h"

static const tg_flag inherited_flags[] = {TG_MayLoad, TG_MayStore, TG_UnmodeledSideEffects};

typedef LIST(const Register *) Registers;

// What a step or a helper does.
typedef struct Effects {
    unsigned operands, read_operands; // a bit for each operand of the sequence that it writes, and reads
    Registers written, read;
    uint64_t flags;
} Effects;

typedef struct Search {
    Checker *checker;
    Effects *helpers; // by Sequence.index, for the sequences that belong to no instruction
} Search;

static bool is_listed(const Registers *list, const Register *reg) {
    for (size_t i = 0; i < list->count; i++)
        if (list->items[i] == reg)
            return true;
    return false;
}

static void add_register(const Search *search, Registers *list, const Register *reg) {
    spend(search->checker, 1 + list->count, reg->record->at);
    if (!is_listed(list, reg))
        PUSH(&search->checker->context->arena, *list, reg);
}

// The argument is a register, one of the sequence's operands, or a formula that gives a register set.
static void add_argument(const Search *search, Effects *effects, const Argument *argument, const Type *type) {
    if (argument->reg)
        add_register(search, &effects->written, argument->reg);
    else if (argument->operand != TG_ABSENT)
        effects->operands |= 1U << argument->operand;
    else if (is_register_set(type))
        for (size_t i = 0; i < type->members.count; i++)
            if ((uint64_t)argument->formula->value >> i & 1)
                add_register(search, &effects->written, type->members.items[i]);
}

// `written` has a bit for each operand of the step.
static void add_arguments(const Search *search, Effects *effects, const SequenceStep *step, unsigned written) {
    for (size_t i = 0; i < step->operand_count; i++)
        if (written >> i & 1)
            add_argument(search, effects, &step->arguments[i], step->operands[i].type);
}

// `read` has a bit for each operand of the step.
static void add_reads(const Search *search, Effects *effects, const SequenceStep *step, unsigned read) {
    for (size_t i = 0; i < step->operand_count; i++) {
        const Argument *argument = &step->arguments[i];
        if (read >> i & 1 && argument->reg)
            add_register(search, &effects->read, argument->reg);
        else if (read >> i & 1 && argument->operand != TG_ABSENT)
            effects->read_operands |= 1U << argument->operand;
    }
}

static void add_step(const Search *search, Effects *effects, const SequenceStep *step) {
    if (step->callee && !step->callee->instruction) {
        const Effects *helper = &search->helpers[step->callee->index];
        add_arguments(search, effects, step, helper->operands);
        add_reads(search, effects, step, helper->read_operands);
        for (size_t i = 0; i < helper->written.count; i++)
            add_register(search, &effects->written, helper->written.items[i]);
        for (size_t i = 0; i < helper->read.count; i++)
            add_register(search, &effects->read, helper->read.items[i]);
        effects->flags |= helper->flags;
        return;
    }
    const Instruction *instruction = step->callee ? step->callee->instruction : step->instruction;
    effects->flags |= instruction->flags;
    for (size_t i = 0; i < instruction->implicit_use_count; i++)
        add_register(search, &effects->read, instruction->implicit[i]);
    unsigned outs = ((1U << instruction->def_count) - 1) | instruction->late_outs;
    add_arguments(search, effects, step, outs);
    add_reads(search, effects, step, ~outs);
    for (size_t i = 0; i < instruction->implicit_def_count; i++)
        add_register(search, &effects->written, instruction->implicit[instruction->implicit_use_count + i]);
}

// Adds what the helper's steps are known to do so far. Returns whether any of that is new.
static bool extend_helper(const Search *search, const Sequence *helper) {
    Effects *effects = &search->helpers[helper->index];
    Effects before = *effects;
    for (size_t i = 0; i < helper->cases.count; i++) {
        const SequenceCase *choice = &helper->cases.items[i];
        for (size_t j = 0; j < choice->steps.count && spend(search->checker, 1, helper->record->at); j++)
            add_step(search, effects, &choice->steps.items[j]);
    }
    return effects->operands != before.operands || effects->written.count != before.written.count ||
           effects->read.count != before.read.count || effects->read_operands != before.read_operands ||
           effects->flags != before.flags;
}

static bool is_output(const Instruction *instruction, unsigned operand) {
    return operand < instruction->def_count || instruction->late_outs >> operand & 1 ||
           instruction->operands[operand].tied_to >= 0;
}

static bool has_unit(const Register *reg, tg_reg unit) {
    for (size_t i = 0; reg && i < reg->units.count; i++)
        if (reg->units.items[i] == unit)
            return true;
    return false;
}

static bool declares_unit(const Instruction *instruction, tg_reg unit) {
    bool declares = false;
    for (size_t i = 0; i < instruction->implicit_def_count; i++)
        declares |= has_unit(instruction->implicit[instruction->implicit_use_count + i], unit);
    for (unsigned i = 0; i < instruction->operand_count; i++)
        declares |= is_output(instruction, i) && has_unit(fixed_register(instruction->operands[i].type), unit);
    return declares;
}

// No program keeps a value in a reserved register across a branch, so a long form may use one.
static bool may_write(const Instruction *instruction, const Register *reg) {
    bool is_declared = true;
    for (size_t i = 0; i < reg->units.count && is_declared; i++)
        is_declared = declares_unit(instruction, reg->units.items[i]);
    return is_declared || reg->constant || reg->program_counter || (is_encodable(instruction) && reg->reserved);
}

// What a sequence may write, an earlier step may have set.
static bool may_read(const Instruction *instruction, const Register *reg) {
    bool is_declared = true;
    for (size_t i = 0; i < reg->units.count && is_declared; i++) {
        tg_reg unit = reg->units.items[i];
        is_declared = declares_unit(instruction, unit);
        for (size_t j = 0; j < instruction->implicit_use_count; j++)
            is_declared |= has_unit(instruction->implicit[j], unit);
        for (unsigned j = 0; j < instruction->operand_count; j++)
            is_declared |= has_unit(fixed_register(instruction->operands[j].type), unit);
    }
    return is_declared || may_write(instruction, reg);
}

static void check_step(const Search *search, const Instruction *instruction, const SequenceStep *step) {
    Context *context = search->checker->context;
    Effects effects = {0};
    add_step(search, &effects, step);
    for (size_t i = 0; i < effects.written.count; i++)
        if (!may_write(instruction, effects.written.items[i]))
            report_error(context, step->at, "this step writes %s, which is not among the implicit_defs of %s",
                         effects.written.items[i]->name->text, instruction->name->text);
    for (size_t i = 0; i < effects.read.count; i++)
        if (!may_read(instruction, effects.read.items[i]))
            report_error(context, step->at, "this step reads %s, which is not among the implicit_uses of %s",
                         effects.read.items[i]->name->text, instruction->name->text);
    for (size_t i = 0; i < COUNT_OF(inherited_flags); i++)
        if (effects.flags >> inherited_flags[i] & 1 && !has_flag(instruction, inherited_flags[i]))
            report_error(context, step->at, "this step has %s, which is not among the flags of %s",
                         flag_name(inherited_flags[i]), instruction->name->text);
    for (unsigned i = 0; i < instruction->operand_count; i++)
        if (effects.operands >> i & 1 && !is_output(instruction, i))
            report_error(context, step->at, "this step writes '%s', which is not among the outs of %s",
                         instruction->operands[i].name->text, instruction->name->text);
}

// The calling convention, and not the descriptor, says what the long form of a call may overwrite.
static void check_sequence(const Search *search, const Sequence *sequence) {
    const Instruction *instruction = sequence->instruction;
    if (sequence->faulty || !instruction || (is_encodable(instruction) && has_flag(instruction, TG_Call)))
        return;
    checking(search->checker, sequence->record);
    for (size_t i = 0; i < sequence->cases.count; i++)
        for (size_t j = 0; j < sequence->cases.items[i].steps.count && !is_spent(search->checker); j++)
            check_step(search, instruction, &sequence->cases.items[i].steps.items[j]);
}

void check_sequence_effects(Checker *checker) {
    const CodeModel *code = checker->model->code;
    const Search search = {checker, NEW_ARRAY(&checker->context->arena, Effects, code->sequences.count)};
    // Helpers may call one another, and themselves.
    for (bool is_growing = true; is_growing;) {
        is_growing = false;
        for (size_t i = 0; i < code->sequences.count; i++)
            if (!code->sequences.items[i]->instruction)
                is_growing |= extend_helper(&search, code->sequences.items[i]);
    }
    for (size_t i = 0; i < code->sequences.count; i++)
        check_sequence(&search, code->sequences.items[i]);
}
