// Checks one step of a sequence: what it writes, and what it gives each operand.
#include "check/code/checks.h"
#include "check/rules.h"

// Of two members with the number, the one that overlaps the register is meant.
const Register *register_in_class(const Register *reg, const Type *type, bool by_number) {
    const Register *found = NULL;
    for (size_t i = 0; by_number && reg->number >= 0 && i < type->members.count; i++) {
        const Register *member = type->members.items[i];
        if (member->number == reg->number && registers_overlap(member, reg))
            return member;
        if (member->number == reg->number && !member->supers.count && !member->subs.count)
            found = member;
    }
    return class_contains(type, reg) ? reg : found;
}

const Formula *read_sequence_formula(Checker *checker, const Sequence *sequence, const Node *node, const char *what) {
    const Formula *formula =
        read_operand_formula(checker->context, node, what, sequence->operands, sequence->operand_count);
    if (sequence->label == TG_ABSENT || !(formula_variables(formula) >> sequence->label & 1))
        return formula;
    const char *name = sequence->operands[sequence->label].name->text;
    report_error(checker->context, node->at, "the label '%s' cannot stand in a formula", name);
    report_hint(checker->context, "write %s alone, or a relocation round it, as in HIGH(%s)", name, name);
    return NULL;
}

static int find_own_operand(const Sequence *sequence, const Atom *name) {
    for (size_t i = 0; i < sequence->operand_count; i++)
        if (sequence->operands[i].name == name)
            return (int)i;
    return TG_NO_OPERAND;
}

static bool read_register_argument(Checker *checker, const Sequence *sequence, const Node *node, const Type *type,
                                   Argument *argument) {
    int own = find_own_operand(sequence, node->text);
    if (own < 0) {
        *argument = (Argument){TG_ARGUMENT_REGISTER, TG_ABSENT, .reg = read_register(checker, node)};
        if (argument->reg && !class_contains(type, argument->reg))
            report_error(checker->context, node->at, "%s is not in %s", node->text->text, type->name->text);
        return argument->reg && class_contains(type, argument->reg);
    }
    // Where the step's class has members that the operand's lacks, the register goes through a table at run time. That
    // finds its counterpart in the step's class, and refuses a register that only the step would take.
    const Type *from = sequence->operands[own].type;
    bool fits = false, is_narrower = false, by_number = from->kind == TG_TYPE_REG && !classes_meet(from, type);
    for (size_t i = 0; from->kind == TG_TYPE_REG && i < from->members.count && !fits; i++)
        fits = register_in_class(from->members.items[i], type, by_number);
    for (size_t i = 0; fits && i < type->members.count; i++)
        is_narrower |= !class_contains(from, type->members.items[i]);
    if (!fits)
        report_error(checker->context, node->at, "'%s' is of %s, so it cannot be a register of %s", node->text->text,
                     from->name->text, type->name->text);
    *argument = (Argument){.kind = is_narrower ? TG_ARGUMENT_MAPPED : TG_ARGUMENT_OPERAND, .operand = (uint8_t)own};
    return fits;
}

// Reads `label` or `RELOCATION(label)`. Returns false, and reports nothing, for any other text.
static bool read_label_argument(Checker *checker, const Sequence *sequence, const Node *node, Argument *argument,
                                bool *fine) {
    const Atom *text = node->text, *label = sequence->operands[sequence->label].name;
    const char *open = strchr(text->text, '(');
    *argument = (Argument){.kind = TG_ARGUMENT_LABEL, .operand = sequence->label};
    if (!open || open == text->text || strncmp(open + 1, label->text, label->length) != 0 ||
        strcmp(open + 1 + label->length, ")") != 0)
        return text == label;
    Node name = *node;
    name.text = intern(&checker->context->atoms, text->text, (size_t)(open - text->text));
    *fine = (argument->relocation = read_name(checker, &name, SECTION_RELOCATIONS));
    return true;
}

// Reports a relocation that stands round anything but the label.
static bool refuse_relocation(Checker *checker, const Sequence *sequence, const Node *node) {
    Context *context = checker->context;
    const char *text = node->text->text, *open = strchr(text, '(');
    const Atom *name = open ? intern(&context->atoms, text, (size_t)(open - text)) : NULL;
    if (!name || !atom_map_get(&checker->names[SECTION_RELOCATIONS], name))
        return false;
    report_error(context, node->at, "the relocation %s takes the sequence's label, and nothing else", name->text);
    if (sequence->label == TG_ABSENT)
        report_hint(context,
                    "the label is the operand of the kind pcrel, even for an absolute address, and %s has none",
                    sequence->name->text);
    return true;
}

static bool read_argument(Checker *checker, const Sequence *sequence, const Node *node, const SequenceStep *step,
                          const Type *type, Argument *argument) {
    bool fine = true;
    if (!read_text(checker, node, "an operand"))
        return false;
    if (type->kind == TG_TYPE_REG)
        return read_register_argument(checker, sequence, node, type, argument);
    bool is_label = sequence->label != TG_ABSENT && read_label_argument(checker, sequence, node, argument, &fine);
    if (step->callee && type->kind == TG_TYPE_PCREL && (!is_label || argument->relocation)) {
        report_error(checker->context, node->at, "the label of %s must be this sequence's own",
                     step->callee->name->text);
        return false;
    }
    if (is_label)
        return fine;
    for (size_t i = 0; i < type->values.count && find_own_operand(sequence, node->text) < 0; i++) {
        if (type->values.items[i].name == node->text) {
            *argument = (Argument){TG_ARGUMENT_FORMULA, TG_ABSENT,
                                   .formula = number_formula(&checker->context->arena, type->values.items[i].value)};
            return true;
        }
    }
    if (refuse_relocation(checker, sequence, node))
        return false;
    const Formula *formula = read_sequence_formula(checker, sequence, node, "an operand");
    uint64_t variables = formula_variables(formula);
    *argument = (Argument){formula && formula->operation == TG_DO_VARIABLE ? TG_ARGUMENT_OPERAND : TG_ARGUMENT_FORMULA,
                           (uint8_t)(variables ? __builtin_ctzll(variables) : TG_ABSENT), .formula = formula};
    if (!formula || !is_number_formula(formula))
        return formula;
    bool counts_from_end = step->instruction && type->kind == TG_TYPE_PCREL;
    int64_t value = (int64_t)((uint64_t)formula->value - (counts_from_end ? step->instruction->pcrel_bias : 0U));
    if (type_check_value(type, &value) == TG_OK)
        return true;
    report_error(checker->context, node->at, "%s is not a value of %s", node->text->text, type->name->text);
    return false;
}

static bool is_given(const Operand *operand) {
    return operand->tied_to < 0 && !fixed_register(operand->type);
}

static bool read_arguments(Checker *checker, const Sequence *sequence, const Node *key, const Node *list,
                           SequenceStep *step) {
    size_t count = 0, wanted = 0, labels = 0;
    const Node *items = read_items(checker, list, "a step's operands", &count);
    for (size_t i = 0; i < step->operand_count; i++)
        wanted += is_given(&step->operands[i]);
    if (count != wanted) {
        Buffer names = {0};
        put_text(&names, "");
        for (size_t i = 0; i < step->operand_count; i++)
            if (is_given(&step->operands[i]))
                put_format(&names, "%s%s", names.length ? ", " : "", step->operands[i].name->text);
        report_error(checker->context, list->at, "%s takes [%s]", key->text->text, names.bytes);
        buffer_release(&names);
        return false;
    }
    for (size_t i = 0; i < step->operand_count; i++) {
        const Operand *operand = &step->operands[i];
        if (operand->tied_to >= 0)
            step->arguments[i] = step->arguments[operand->tied_to];
        else if (!is_given(operand))
            step->arguments[i] = (Argument){TG_ARGUMENT_REGISTER, TG_ABSENT, .reg = fixed_register(operand->type)};
        else if (!read_argument(checker, sequence, items++, step, operand->type, &step->arguments[i]))
            return false;
        labels += step->arguments[i].kind == TG_ARGUMENT_LABEL;
    }
    if (labels > 1)
        report_error(checker->context, list->at, "a step can use the label only once");
    return labels <= 1;
}

// A name with an encoding is that one instruction, and never its long forms.
static bool read_callee(Checker *checker, const Node *key, SequenceStep *step) {
    const Sequence *callee = atom_map_get(&checker->names[SECTION_SEQUENCES], key->text);
    if (callee && !(callee->instruction && is_encodable(callee->instruction))) {
        *step = (SequenceStep){.callee = callee, .operands = callee->operands, .operand_count = callee->operand_count};
        return !callee->faulty;
    }
    const Instruction *instruction = read_instruction(checker, key);
    if (!instruction || instruction->faulty)
        return false;
    const Operand *unfit = find_unfit_operand(instruction->operands, instruction->operand_count);
    if (has_flag(instruction, TG_Pseudo))
        report_error(checker->context, key->at, "%s has neither an encoding nor a sequence", key->text->text);
    else if (unfit)
        report_error(checker->context, key->at, "%s cannot be a step, because of its operand '%s'", key->text->text,
                     unfit->name->text);
    *step = (SequenceStep){instruction, .operands = instruction->operands, .operand_count = instruction->operand_count};
    return is_encodable(instruction) && !unfit;
}

bool read_step(Checker *checker, const Sequence *sequence, const Node *node, SequenceStep *step) {
    Context *context = checker->context;
    const Node *where = node->kind == NODE_MAP ? node_find(node, intern_text(&context->atoms, "where")) : NULL;
    if (node->kind != NODE_MAP || node->count != 1U + (where != NULL)) {
        report_error(context, node->at, "a step is one instruction with its operands, and perhaps 'where'");
        report_hint(context, "write, for example, {ADD: [rd, rd, R1], where: \"value != 0\"}");
        return false;
    }
    size_t pair = where == node_value(node, 0);
    return read_callee(checker, node_key(node, pair), step) &&
           read_arguments(checker, sequence, node_key(node, pair), node_value(node, pair), step) &&
           (!where || (step->where = read_sequence_formula(checker, sequence, where, "where")));
}
