// Checks that an instruction declares every register that its sequence writes, since queries answer from its
// descriptor.
#include "check/code/checks.h"
#include "check/sections.h"

// What a step or a helper overwrites.
typedef struct Writes {
    unsigned operands; // a bit for each operand of the sequence
    LIST(const Register *) registers;
} Writes;

typedef struct Search {
    Checker *checker;
    Writes *helpers; // by Sequence.index, for the sequences that belong to no instruction
} Search;

static void add_register(const Search *search, Writes *writes, const Register *reg) {
    spend(search->checker, 1 + writes->registers.count, reg->record->at);
    for (size_t i = 0; i < writes->registers.count; i++)
        if (writes->registers.items[i] == reg)
            return;
    PUSH(&search->checker->context->arena, writes->registers, reg);
}

// The argument is a register, one of the sequence's operands, or a formula that gives a register set.
static void add_argument(const Search *search, Writes *writes, const Argument *argument, const Type *type) {
    if (argument->reg)
        add_register(search, writes, argument->reg);
    else if (argument->operand != TG_ABSENT)
        writes->operands |= 1U << argument->operand;
    else if (is_register_set(type))
        for (size_t i = 0; i < type->members.count; i++)
            if ((uint64_t)argument->formula->value >> i & 1)
                add_register(search, writes, type->members.items[i]);
}

// `written` has a bit for each operand of the step.
static void add_arguments(const Search *search, Writes *writes, const SequenceStep *step, unsigned written) {
    for (size_t i = 0; i < step->operand_count; i++)
        if (written >> i & 1)
            add_argument(search, writes, &step->arguments[i], step->operands[i].type);
}

static void add_step(const Search *search, Writes *writes, const SequenceStep *step) {
    if (step->callee && !step->callee->instruction) {
        const Writes *helper = &search->helpers[step->callee->index];
        add_arguments(search, writes, step, helper->operands);
        for (size_t i = 0; i < helper->registers.count; i++)
            add_register(search, writes, helper->registers.items[i]);
        return;
    }
    const Instruction *instruction = step->callee ? step->callee->instruction : step->instruction;
    add_arguments(search, writes, step, ((1U << instruction->def_count) - 1) | instruction->late_outs);
    for (size_t i = 0; i < instruction->implicit_def_count; i++)
        add_register(search, writes, instruction->implicit[instruction->implicit_use_count + i]);
}

// Adds what the helper's steps are known to write so far. Returns whether any of that is new.
static bool extend_helper(const Search *search, const Sequence *helper) {
    Writes *writes = &search->helpers[helper->index];
    Writes before = *writes;
    for (size_t i = 0; i < helper->cases.count; i++) {
        const SequenceCase *choice = &helper->cases.items[i];
        for (size_t j = 0; j < choice->steps.count && spend(search->checker, 1, helper->record->at); j++)
            add_step(search, writes, &choice->steps.items[j]);
    }
    return writes->operands != before.operands || writes->registers.count != before.registers.count;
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

static void check_step(const Search *search, const Instruction *instruction, const SequenceStep *step) {
    Context *context = search->checker->context;
    Writes writes = {0};
    add_step(search, &writes, step);
    for (size_t i = 0; i < writes.registers.count; i++)
        if (!may_write(instruction, writes.registers.items[i]))
            report_error(context, step->at, "this step writes %s, which is not among the implicit_defs of %s",
                         writes.registers.items[i]->name->text, instruction->name->text);
    for (unsigned i = 0; i < instruction->operand_count; i++)
        if (writes.operands >> i & 1 && !is_output(instruction, i))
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

void check_sequence_writes(Checker *checker) {
    const CodeModel *code = checker->model->code;
    const Search search = {checker, NEW_ARRAY(&checker->context->arena, Writes, code->sequences.count)};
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
