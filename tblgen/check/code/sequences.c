// Checks the sequences: what a pseudo is written as, and what a branch becomes where it cannot reach.
#include "check/code/checks.h"

enum { MOST_CASES = 254, MOST_STEPS = 64 };

static bool is_empty_class(const Type *type) {
    return type->kind == TG_TYPE_REG && !type->members.count;
}

const Operand *find_unfit_operand(const Operand *operands, size_t count) {
    size_t labels = 0;
    for (size_t i = 0; i < count; i++) {
        const Type *type = operands[i].type;
        labels += type->kind == TG_TYPE_PCREL;
        if (i == TG_MAX_OPERANDS || labels > 1 || type->print == PRINT_FLOAT || is_empty_class(type) ||
            (type->kind != TG_TYPE_REG && type->kind != TG_TYPE_IMM && type->kind != TG_TYPE_PCREL))
            return &operands[i];
    }
    return NULL;
}

static uint8_t find_label(const Operand *operands, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (operands[i].type->kind == TG_TYPE_PCREL)
            return (uint8_t)i;
    return TG_ABSENT;
}

static Sequence *add_sequence(Checker *checker, const Atom *name, const Record *record) {
    CodeModel *code = checker->model->code;
    Sequence *sequence = NEW(&checker->context->arena, Sequence);
    *sequence = (Sequence){.name = name, .record = record, .label = TG_ABSENT, .index = code->sequences.count};
    PUSH(&checker->context->arena, code->sequences, sequence);
    return sequence;
}

// An instruction with an encoding is its own first case.
static void attach(Checker *checker, Sequence *sequence, Instruction *instruction) {
    Arena *arena = &checker->context->arena;
    instruction->sequence = sequence;
    sequence->instruction = instruction;
    sequence->operands = instruction->operands;
    sequence->operand_count = instruction->operand_count;
    sequence->label = find_label(instruction->operands, instruction->operand_count);
    if (!is_encodable(instruction))
        return;
    SequenceStep step = {instruction, .operands = instruction->operands, .operand_count = instruction->operand_count};
    for (uint8_t i = 0; i < instruction->operand_count; i++)
        step.arguments[i] =
            (Argument){.kind = i == sequence->label ? TG_ARGUMENT_LABEL : TG_ARGUMENT_OPERAND, .operand = i};
    SequenceCase itself = {0};
    PUSH(arena, itself.steps, step);
    PUSH(arena, sequence->cases, itself);
}

static bool read_own_operands(Checker *checker, Sequence *sequence, const Node *map) {
    if (!node_expect(checker->context, map, NODE_MAP, "ins"))
        return false;
    Operand *operands = NEW_ARRAY(&checker->context->arena, Operand, map->count);
    for (size_t i = 0; i < map->count; i++) {
        const Node *key = node_key(map, i);
        operands[i] =
            (Operand){key->text, read_type(checker, node_value(map, i)), .at = key->at, .tied_to = TG_NO_OPERAND};
        if (!operands[i].type || operands[i].type->faulty)
            return false;
    }
    sequence->operands = operands;
    sequence->operand_count = map->count;
    sequence->label = find_label(operands, map->count);
    return true;
}

static bool check_operands(Checker *checker, const Sequence *sequence) {
    Context *context = checker->context;
    const char *name = sequence->name->text;
    const Operand *unfit = find_unfit_operand(sequence->operands, sequence->operand_count);
    if (unfit) {
        report_error(context, sequence->record->at, "%s cannot have a sequence, because of its operand '%s'", name,
                     unfit->name->text);
        if (is_empty_class(unfit->type))
            report_hint(context, "its class %s has no members", unfit->type->name->text);
        else
            report_hint(context, "a sequence takes up to %d registers and whole numbers, and one label",
                        TG_MAX_OPERANDS);
        return false;
    }
    if (sequence->instruction && is_encodable(sequence->instruction) && sequence->label == TG_ABSENT) {
        report_error(context, sequence->record->at, "%s has an encoding and no label, so it needs no long form", name);
        return false;
    }
    for (size_t i = 0; i < sequence->operand_count; i++) {
        const Operand *operand = &sequence->operands[i];
        if (operand->type->modulo % 64 && !(sequence->instruction && is_encodable(sequence->instruction))) {
            report_error(context, sequence->record->at, "the operand '%s' of %s cannot have a modulo below 64",
                         operand->name->text, name);
            report_hint(context, "give its type the whole range, and write sext(%s, %d) in the steps",
                        operand->name->text, operand->type->modulo);
            return false;
        }
    }
    return true;
}

static bool declare_sequence(Checker *checker, Sequence *sequence) {
    const Record *record = sequence->record;
    const Node *ins = record->fields[SEQUENCE_INS];
    start_record(checker, record);
    *atom_map_place(&checker->context->arena, &checker->names[SECTION_SEQUENCES], record->name) = sequence;
    if (checker->model->encoder == ENCODER_NONE)
        return false;
    if (ins && atom_map_get(&checker->names[SECTION_INSTRUCTIONS], record->name)) {
        report_error(checker->context, ins->at, "%s is an instruction, so its sequence has its operands",
                     record->name->text);
        return false;
    }
    if (ins)
        return read_own_operands(checker, sequence, ins) && check_operands(checker, sequence);
    Instruction *instruction = read_instruction(checker, &(Node){.at = record->at, .text = record->name});
    if (!instruction || instruction->faulty)
        return false;
    attach(checker, sequence, instruction);
    return check_operands(checker, sequence);
}

static bool follows(const Relocation *relocation, const Relocation *leader) {
    for (size_t i = 0; i < relocation->leaders.count; i++)
        if (relocation->leaders.items[i] == leader)
            return true;
    return false;
}

// The linker patches by the ELF number alone, so it would spoil an instruction of another layout.
static bool suits_step(const Relocation *relocation, const Sequence *sequence, const SequenceStep *step) {
    if (relocation->row.elf == TG_NO_ELF || !step->instruction ||
        (!relocation->instructions.count && !relocation->types.count))
        return true;
    return relocation_serves(relocation, step->instruction) ||
           (relocation->second_half &&
            (!sequence->instruction || relocation_serves(relocation, sequence->instruction)));
}

// A relocation that follows another takes its value from `leader`, the last one before it that leads.
static void check_step_relocations(Checker *checker, const Sequence *sequence, const SequenceStep *step,
                                   const Relocation **leader) {
    for (size_t i = 0; i < step->operand_count; i++) {
        const Relocation *relocation = step->arguments[i].relocation;
        if (!relocation)
            continue;
        if (relocation->row.follows_ && !follows(relocation, *leader))
            report_error(checker->context, step->at, "%s must come after a relocation that it follows",
                         relocation->name->text);
        if (!suits_step(relocation, sequence, step))
            report_error(checker->context, step->at, "the 'instructions' and 'types' of %s do not include %s",
                         relocation->name->text, step->instruction->name->text);
        if (relocation->row.leads_)
            *leader = relocation;
    }
}

static bool uses_label(const SequenceCase *choice) {
    for (size_t i = 0; i < choice->steps.count; i++)
        for (size_t j = 0; j < choice->steps.items[i].operand_count; j++)
            if (choice->steps.items[i].arguments[j].kind == TG_ARGUMENT_LABEL)
                return true;
    return false;
}

static void read_case(Checker *checker, Sequence *sequence, const Node *node) {
    enum { WHERE, STEPS, KEY_COUNT };
    static const char *const keys[] = {"where", "steps"};
    Context *context = checker->context;
    const Node *values[KEY_COUNT] = {[STEPS] = node};
    SequenceCase choice = {0};
    if (node->kind == NODE_MAP && !read_keys(checker, node, "a case", keys, values, KEY_COUNT))
        return;
    const Node *steps = values[STEPS];
    if (steps->kind != NODE_LIST || steps->count > MOST_STEPS) {
        report_error(context, steps->at, "a case is a list of up to %d steps, or has 'where' and 'steps'", MOST_STEPS);
        return;
    }
    if (values[WHERE])
        choice.where = read_sequence_formula(checker, sequence, values[WHERE], "where");
    const Relocation *leader = NULL;
    size_t errors = context->errors;
    for (size_t i = 0; i < steps->count && spend(checker, WORK_OF_A_VALUE, steps->at); i++) {
        SequenceStep step;
        if (!read_step(checker, sequence, &steps->items[i], &step))
            return;
        step.at = steps->items[i].at;
        check_step_relocations(checker, sequence, &step, &leader);
        PUSH(&context->arena, choice.steps, step);
    }
    if (sequence->label != TG_ABSENT && !values[WHERE] && context->errors == errors && !is_spent(checker) &&
        !uses_label(&choice))
        report_error(context, steps->at, "no step of this case uses the label '%s'",
                     sequence->operands[sequence->label].name->text);
    PUSH(&context->arena, sequence->cases, choice);
}

static void read_position_independent(Checker *checker, Sequence *sequence, const Node *node) {
    const Instruction *other = sequence->position_independent = read_instruction(checker, node);
    if (!other || other->faulty)
        return;
    bool same = sequence->instruction && other->operand_count == sequence->operand_count;
    for (size_t i = 0; same && i < other->operand_count; i++)
        same = other->operands[i].type == sequence->operands[i].type;
    if (!same)
        report_error(checker->context, node->at, "%s and %s must be instructions with the same operands",
                     sequence->name->text, other->name->text);
}

static void read_sequence(Checker *checker, Sequence *sequence) {
    const Record *record = sequence->record;
    checking(checker, record);
    const Node *cases = required_field(checker, record, SEQUENCE_CASES, "cases");
    if (cases && (cases->kind != NODE_LIST || !cases->count || cases->count > MOST_CASES))
        report_error(checker->context, cases->at, "cases is a list of 1 to %d cases", MOST_CASES);
    else
        for (size_t i = 0; cases && i < cases->count; i++)
            read_case(checker, sequence, &cases->items[i]);
    if (record->fields[SEQUENCE_POSITION_INDEPENDENT])
        read_position_independent(checker, sequence, record->fields[SEQUENCE_POSITION_INDEPENDENT]);
}

void check_sequences(Checker *checker) {
    Model *model = checker->model;
    size_t count = 0;
    const Record *records = section_records(checker, SECTION_SEQUENCES, UINT16_MAX, &count);
    for (size_t i = 0; i < count; i++) {
        Sequence *sequence = add_sequence(checker, records[i].name, &records[i]);
        sequence->faulty = !declare_sequence(checker, sequence);
    }
    for (size_t i = 0; i < count; i++)
        if (!model->code->sequences.items[i]->faulty)
            read_sequence(checker, model->code->sequences.items[i]);
    check_sequence_effects(checker);
    for (size_t i = 0; i < model->instructions.count && !checker->context->errors; i++) {
        Instruction *instruction = model->instructions.items[i];
        if (!instruction->sequence && is_encodable(instruction) &&
            find_label(instruction->operands, instruction->operand_count) != TG_ABSENT &&
            !find_unfit_operand(instruction->operands, instruction->operand_count))
            attach(checker, add_sequence(checker, instruction->name, NULL), instruction);
    }
}
