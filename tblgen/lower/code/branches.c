// Finds the sequences that are branches, and their plain cases, which the runtime lays out without trials.
#include "lower/code/code.h"

// A branch's other operands must fit 16 bits each. They are checked when it is put, so it cannot have a rule, which
// might need the label's distance.
static bool is_branch(const Sequence *sequence) {
    const Instruction *instruction = sequence->instruction;
    if (!instruction || instruction->rule || sequence->label == TG_ABSENT ||
        sequence->operand_count > 1 + TG_BRANCH_OPERANDS)
        return false;
    for (size_t i = 0; i < sequence->operand_count; i++) {
        const Type *type = sequence->operands[i].type;
        if (i != sequence->label && type->kind != TG_TYPE_REG &&
            (type->kind != TG_TYPE_IMM || type->modulo || type->min < 0 || type->max >> TG_BRANCH_OPERAND_BITS))
            return false;
    }
    return true;
}

// Returns the step's operand that takes the label, or TG_ABSENT unless all others are given as they are.
static unsigned plain_label(const SequenceStep *step) {
    unsigned label = TG_ABSENT;
    for (unsigned i = 0; i < step->operand_count; i++) {
        unsigned kind = step->arguments[i].kind;
        if (kind == TG_ARGUMENT_LABEL && label == TG_ABSENT)
            label = i;
        else if (kind != TG_ARGUMENT_OPERAND && kind != TG_ARGUMENT_REGISTER)
            return TG_ABSENT;
    }
    return label;
}

int write_plain_case(uint8_t *out, uint32_t operands, int64_t distance, uint32_t number, const tg_code_target *target) {
    const tg_code_case *self = &target->cases[number];
    const tg_code_step *step = &target->steps[self->steps];
    int64_t given[TG_MAX_OPERANDS], values[TG_MAX_OPERANDS];
    tg_code_unpack(&target->sequences[self->sequence], operands, given);
    for (unsigned i = 0; i < step->num_arguments; i++) {
        const tg_code_argument *argument = &target->arguments[step->arguments + i];
        values[i] = argument->kind == TG_ARGUMENT_LABEL      ? distance
                    : argument->kind == TG_ARGUMENT_REGISTER ? argument->value
                                                             : given[argument->operand];
    }
    return target->encode(target, step->number, values, out);
}

void find_reach(const CodeTables *code, const Sequence *sequence, const SequenceCase *choice, tg_code_case *row) {
    const SequenceStep *step = choice->steps.items;
    if (!is_branch(sequence) || choice->where || choice->steps.count != 1 || step->where || step->callee ||
        step->instruction->rule || !fixed_size(step->instruction) || plain_label(step) == TG_ABSENT)
        return;
    unsigned index = plain_label(step);
    const Type *type = step->operands[index].type;
    const tg_code_argument *label = &code->arguments.items[code->steps.items[row->steps].arguments + index];
    const tg_relocation *relocation = &code->target.relocations[label->use.relocation];
    int64_t bias = step->instruction->pcrel_bias;
    if (type->kind != TG_TYPE_PCREL || type->computed || type->listed.count || type->nonzero || type->modulo ||
        type->pc_align || type->bits > 62 || (type->min + bias) % type->align || relocation->value_ ||
        relocation->where_ || relocation->linker_only)
        return;
    row->min = type->min + bias;
    row->max = type->max + bias;
    row->misaligned = type->align - 1;
    row->is_plain = true;
}

// Whether a plain case may refuse operands or features that the sequence's own instruction takes. An emitter checks
// only that instruction.
static bool is_picky(const CodeTables *code, const Sequence *sequence, const tg_code_case *plain) {
    const Instruction *own = sequence->instruction, *taken = code->step_sources.items[plain->steps]->instruction;
    return taken != own && (code->steps.items[plain->steps].requirement || taken->operand_count > 1);
}

void count_plain_cases(CodeTables *code, const Sequence *sequence, tg_code_sequence *row) {
    // In a small address space, a case that does not reach may do so the other way round.
    unsigned most = code->target.address_bits == 64 ? row->num_cases : row->num_cases > 0;
    if (!most)
        return;
    tg_code_case *cases = &code->cases.items[row->cases];
    bool is_sure = true;
    for (; row->num_plain < most && cases[row->num_plain].is_plain; row->num_plain++)
        is_sure &= !is_picky(code, sequence, &cases[row->num_plain]);
    if (row->num_plain && is_sure)
        cases->num_sure = row->num_plain;
}
