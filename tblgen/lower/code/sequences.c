// Builds the tables of the sequences.
#include "lower/code/code.h"
#include "lower/formula.h"

typedef struct Builder {
    Context *context;
    CodeTables *code;
    unsigned *least; // by a sequence's index: no case of it is shorter
} Builder;

static bool is_dropped(const SequenceStep *step) {
    const Instruction *instruction = step->callee ? step->callee->instruction : step->instruction;
    return instruction && instruction->dropped;
}

static bool is_kept(const SequenceCase *choice) {
    for (size_t i = 0; i < choice->steps.count; i++)
        if (is_dropped(&choice->steps.items[i]))
            return false;
    return true;
}

static unsigned least_size_of(const Builder *builder, const SequenceCase *choice) {
    unsigned size = 0;
    for (size_t i = 0; i < choice->steps.count; i++) {
        const SequenceStep *step = &choice->steps.items[i];
        if (!step->where)
            size += step->callee ? builder->least[step->callee->index]
                                 : fixed_size(step->instruction) + !fixed_size(step->instruction);
    }
    return size < UINT8_MAX ? size : UINT8_MAX;
}

// Each pass gives a bound that is true, and looks one call deeper than the pass before.
static void find_least_sizes(Builder *builder) {
    enum { PASSES = 4 };
    const CodeModel *model = builder->code->tables->model->code;
    for (unsigned pass = 0; pass < PASSES; pass++) {
        for (size_t i = 0; i < model->sequences.count; i++) {
            const Sequence *sequence = model->sequences.items[i];
            unsigned least = UINT8_MAX;
            for (size_t j = 0; j < sequence->cases.count; j++) {
                unsigned size = least_size_of(builder, &sequence->cases.items[j]);
                least = size < least ? size : least;
            }
            builder->least[i] = least;
        }
    }
}

static uint32_t add_map(Builder *builder, const Type *from, const Type *to) {
    size_t count = from->members.count ? (size_t)(from->max - from->min + 1) : 0;
    uint16_t *map = NEW_ARRAY(&builder->context->arena, uint16_t, count + 2);
    bool by_number = !classes_meet(from, to);
    map[0] = (uint16_t)from->min;
    map[1] = (uint16_t)count;
    for (size_t i = 0; i < from->members.count; i++) {
        const Register *reg = register_in_class(from->members.items[i], to, by_number);
        map[2 + from->members.items[i]->id - from->min] = reg ? reg->id : (uint16_t)TG_NO_REG;
    }
    return pool_add(builder->context, &builder->code->maps, map, count + 2)->offset;
}

static tg_code_argument argument_row(Builder *builder, const Sequence *sequence, const SequenceStep *step,
                                     unsigned index) {
    CodeTables *code = builder->code;
    const Argument *argument = &step->arguments[index];
    const Type *type = step->operands[index].type;
    tg_code_argument row = {.kind = argument->kind, .operand = argument->operand};
    if (argument->kind == TG_ARGUMENT_REGISTER) {
        row.value = argument->reg->id;
    } else if (argument->kind == TG_ARGUMENT_MAPPED) {
        row.value = add_map(builder, sequence->operands[argument->operand].type, type);
    } else if (argument->kind == TG_ARGUMENT_FORMULA) {
        row.value = pool_formula(builder->context, &code->formulas, argument->formula)->offset;
    } else if (argument->kind == TG_ARGUMENT_LABEL) {
        uint16_t relocation = argument->relocation ? argument->relocation->index : 0;
        if (!relocation && step->instruction)
            relocation = tg_code_find_relocation(&code->encoder, step->instruction->opcode, index, NULL, 0);
        row.use = tg_code_use_of(&code->target, &code->encoder.tables->types[type->index], relocation);
    }
    return row;
}

// A step needs what its instruction does, and what the registers that it names do. As with the plain emitters, the
// instruction that was asked for is not held against the features.
static uint16_t add_needs(Builder *builder, const Sequence *sequence, const SequenceStep *step) {
    const Instruction *instruction = step->callee ? step->callee->instruction : step->instruction;
    LIST(uint16_t) codes = {0};
    for (unsigned i = 0; i <= step->operand_count; i++) {
        const Requirement *needs = NULL;
        if (i < step->operand_count && step->arguments[i].kind == TG_ARGUMENT_REGISTER)
            needs = step->arguments[i].reg->requirement;
        else if (i == step->operand_count && instruction && instruction != sequence->instruction)
            needs = instruction->requirement;
        for (size_t j = 0; needs && j < needs->code_count; j++)
            PUSH(&builder->context->arena, codes, needs->codes[j]);
    }
    PUSH(&builder->context->arena, codes, TG_REQUIREMENT_END);
    return add_requirement(builder->context, builder->code,
                           &(Requirement){.codes = codes.items, .code_count = codes.count - 1});
}

static void add_step(Builder *builder, const Sequence *sequence, const SequenceStep *step) {
    Context *context = builder->context;
    CodeTables *code = builder->code;
    const Instruction *instruction = step->callee ? step->callee->instruction : step->instruction;
    tg_code_step row = {.number = step->callee ? code->row_of[step->callee->index] : instruction->opcode,
                        .where = pool_formula(context, &code->formulas, step->where)->offset,
                        .arguments = (uint32_t)code->arguments.count,
                        .requirement = add_needs(builder, sequence, step),
                        .num_arguments = (uint8_t)step->operand_count,
                        .is_sequence = step->callee};
    for (unsigned i = 0; i < step->operand_count; i++) {
        tg_code_argument argument = argument_row(builder, sequence, step, i);
        PUSH(&context->arena, code->arguments, argument);
    }
    PUSH(&context->arena, code->steps, row);
    PUSH(&context->arena, code->step_sources, step);
}

static void add_sequence(Builder *builder, const Sequence *sequence) {
    Context *context = builder->context;
    CodeTables *code = builder->code;
    size_t first = code->cases.count;
    for (size_t i = 0; i < sequence->cases.count; i++) {
        const SequenceCase *choice = &sequence->cases.items[i];
        if (!is_kept(choice))
            continue;
        tg_code_case row = {.sequence = (uint32_t)code->sequences.count,
                            .where = pool_formula(context, &code->formulas, choice->where)->offset,
                            .steps = (uint32_t)code->steps.count,
                            .num_steps = (uint8_t)choice->steps.count,
                            .least_size = (uint8_t)least_size_of(builder, choice)};
        for (size_t j = 0; j < choice->steps.count; j++)
            add_step(builder, sequence, &choice->steps.items[j]);
        find_reach(code, sequence, choice, &row);
        size_t place = code->cases.count;
        PUSH(&context->arena, code->cases, row);
        for (; place > first && code->cases.items[place - 1].least_size > row.least_size; place--)
            code->cases.items[place] = code->cases.items[place - 1];
        code->cases.items[place] = row;
    }
    for (size_t number = first; number < code->cases.count; number++)
        code->cases.items[number].number = (uint32_t)number;
    const Instruction *instruction = sequence->instruction;
    tg_code_sequence row = {.opcode = instruction ? instruction->opcode : TG_NO_OPCODE,
                            .cases = (uint32_t)first,
                            .num_cases = (uint8_t)(code->cases.count - first),
                            .num_operands = (uint8_t)sequence->operand_count,
                            .label = sequence->label,
                            .is_pseudo = !instruction || !is_encodable(instruction),
                            .is_jump = instruction && is_jump(instruction) && sequence->label != TG_ABSENT};
    count_plain_cases(code, sequence, &row);
    PUSH(&context->arena, code->sequences, row);
}

static void add_source(Builder *builder, const Sequence *sequence) {
    builder->code->row_of[sequence->index] = (uint32_t)builder->code->sources.count;
    PUSH(&builder->context->arena, builder->code->sources, sequence);
}

void build_sequences(Context *context, CodeTables *code) {
    const Model *model = code->tables->model;
    size_t count = model->code->sequences.count;
    Builder builder = {context, code, NEW_ARRAY(&context->arena, unsigned, count)};
    code->row_of = NEW_ARRAY(&context->arena, uint32_t, count);
    code->maps.item_size = sizeof(uint16_t);
    find_least_sizes(&builder);
    for (size_t i = 0; i < model->instructions.count; i++)
        if (model->instructions.items[i]->sequence)
            add_source(&builder, model->instructions.items[i]->sequence);
    for (size_t i = 0; i < count; i++)
        if (!model->code->sequences.items[i]->instruction)
            add_source(&builder, model->code->sequences.items[i]);
    for (size_t i = 0; i < code->sources.count; i++)
        add_sequence(&builder, code->sources.items[i]);
    // The runtime reads the first case even of a sequence that has lost them all.
    PUSH(&context->arena, code->cases, (tg_code_case){0});

    code->target.sequences = code->sequences.items;
    code->target.num_sequences = (uint32_t)code->sequences.count;
    code->target.cases = code->cases.items;
    code->target.steps = code->steps.items;
    code->target.arguments = code->arguments.items;
    code->target.maps = pool_items(context, &code->maps);
}
