// Checks the value types and the operators, and makes an operation of each operator at each of its types.
#include "check/feature_set.h"
#include "check/select/checks.h"

enum { MOST_VALUE_TYPES = TG_NO_VALUE_TYPE, MOST_OPERATIONS = 0xfff0 };

static bool is_fit_name(Checker *checker, const Record *record, const Atom *whole) {
    if (!record->name->is_word)
        report_error(checker->context, record->at, "'%s' must be letters, digits and underscores", record->name->text);
    else if (whole->length >= TG_SELECT_NAME_SIZE)
        report_error(checker->context, record->at, "'%s' is longer than %d characters", whole->text,
                     TG_SELECT_NAME_SIZE - 1);
    return record->name->is_word && whole->length < TG_SELECT_NAME_SIZE;
}

static void read_class(Checker *checker, ValueType *type, const Node *node) {
    const Type *found = read_name(checker, node, SECTION_REGISTER_CLASSES);
    if (found && found->bits < type->bits)
        report_error(checker->context, node->at, "%s has %u bits, too few for %s", found->name->text, found->bits,
                     type->name->text);
    type->reg_class = found;
}

static void read_value_type(Checker *checker, SelectModel *select, const Record *record) {
    static const char *const extensions[] = {"anyhow", "zero", "sign"};
    Arena *arena = &checker->context->arena;
    ValueType *type = NEW(arena, ValueType);
    *type = (ValueType){.name = record->name, .record = record, .index = (uint8_t)select->types.count};
    declare(checker, SECTION_VALUE_TYPES, record, "VALUE_TYPE_", type);
    is_fit_name(checker, record, record->name);
    PUSH(arena, select->types, type);
    *atom_map_place(arena, &select->types_by_name, type->name) = type;

    int64_t bits = 0;
    const Node *node = required_field(checker, record, VALUE_TYPE_BITS, "bits");
    if (node && read_integer(checker, node, "bits", 1, UINT16_MAX, &bits))
        type->bits = (uint16_t)bits;
    node = required_field(checker, record, VALUE_TYPE_CLASS, "class");
    if (node)
        read_class(checker, type, node);
    else if (report_was_shown(checker->context))
        report_hint(checker->context, "amend it with a class, or drop it and its operators; see docs/selection.md");
    node = record->fields[VALUE_TYPE_EXTENDED];
    int extended = node ? read_choice(checker, node, "extension", extensions, COUNT_OF(extensions)) : 0;
    type->extended = extended < 0 ? TG_EXTENDED_ANYHOW : (tg_extended)extended;
    size_t count = 0;
    const Node *names = read_items(checker, record->fields[VALUE_TYPE_FEATURES], "features", &count);
    for (size_t i = 0; i < count; i++) {
        const Feature *feature = read_name(checker, &names[i], SECTION_FEATURES);
        if (feature)
            add_all(&select->base, &feature->implies);
    }
}

static const ValueType *read_signature_type(Checker *checker, const Operation *operation, const Node *node) {
    if (node->kind != NODE_SCALAR || strcmp(node->text->text, "same") != 0)
        return read_name(checker, node, SECTION_VALUE_TYPES);
    if (!operation->type)
        report_error(checker->context, node->at, "'same' stands for each of 'types', and %s has none",
                     operation->name->text);
    return operation->type;
}

static void read_signature(Checker *checker, Operation *operation) {
    static const char *const held[] = {"nothing", "number", "label"};
    static const char *const effects[] = {"none", "loads", "stores", "other"};
    const Node *const *fields = operation->record->fields;
    size_t count = 0;
    const Node *ins = read_items(checker, fields[OPERATOR_INS], "ins", &count);
    if (count > TG_MAX_NODE_INS)
        report_error(checker->context, ins[TG_MAX_NODE_INS].at, "an operator has at most %d inputs", TG_MAX_NODE_INS);
    for (; operation->in_count < count && operation->in_count < TG_MAX_NODE_INS; operation->in_count++)
        operation->ins[operation->in_count] = read_signature_type(checker, operation, &ins[operation->in_count]);
    if (fields[OPERATOR_OUT])
        operation->out = read_signature_type(checker, operation, fields[OPERATOR_OUT]);
    int holds =
        fields[OPERATOR_HOLDS] ? read_choice(checker, fields[OPERATOR_HOLDS], "value", held, COUNT_OF(held)) : 0;
    int effect = fields[OPERATOR_EFFECT]
                     ? read_choice(checker, fields[OPERATOR_EFFECT], "effect", effects, COUNT_OF(effects))
                     : 0;
    operation->holds = holds < 0 ? TG_HOLDS_NOTHING : (tg_holds)holds;
    operation->effect = effect < 0 ? TG_OPERATION_PURE : (tg_operation_effect)effect;
}

static void add_operation(Checker *checker, SelectModel *select, const Record *record, const ValueType *type) {
    Context *context = checker->context;
    Operation *operation = NEW(&context->arena, Operation);
    const Atom *name =
        type ? intern_format(&context->atoms, "%s.%s", type->name->text, record->name->text) : record->name;
    *operation = (Operation){name, record, (uint16_t)select->operations.count, type, .out = NULL};
    if (select->operations.count == MOST_OPERATIONS)
        report_error(context, record->at, "the operators come to more than %d operations", MOST_OPERATIONS);
    if (select->operations.count == MOST_OPERATIONS || !is_fit_name(checker, record, name))
        return;
    claim_name(checker, "OP_", name, record->at);
    read_signature(checker, operation);
    PUSH(&context->arena, select->operations, operation);
    *atom_map_place(&context->arena, &select->operations_by_name, name) = operation;
    void **first = atom_map_place(&context->arena, &select->operators, record->name);
    *first = *first ? *first : operation;

    // A type's constant is its first operation that makes a value of nothing but a number.
    ValueType *out = operation->out ? select->types.items[operation->out->index] : NULL;
    operation->is_constant =
        out && !out->constant && operation->holds == TG_HOLDS_NUMBER && !operation->in_count && !operation->effect;
    if (operation->is_constant)
        out->constant = operation;
}

static void read_commutes(Checker *checker, const SelectModel *select, Operation *operation) {
    const Node *node = operation->record->fields[OPERATOR_COMMUTES];
    checking(checker, operation->record);
    if (!node || !read_text(checker, node, "commutes") || strcmp(node->text->text, "false") == 0)
        return;
    const Operation *other = operation;
    if (strcmp(node->text->text, "true") != 0) {
        if (!read_name(checker, node, SECTION_OPERATORS))
            return;
        const Atom *name = operation->type ? intern_format(&checker->context->atoms, "%s.%s",
                                                           operation->type->name->text, node->text->text)
                                           : node->text;
        other = atom_map_get(&select->operations_by_name, name);
    }
    if (other && operation->in_count >= 2 && other->in_count == operation->in_count && other->out == operation->out &&
        other->ins[0] == operation->ins[1] && other->ins[1] == operation->ins[0] &&
        other->ins[2] == operation->ins[2] && other->holds == operation->holds && other->effect == operation->effect)
        operation->swapped = other;
    else
        report_error(checker->context, node->at, "with its first two inputs swapped, %s has not the types of %s",
                     operation->name->text, other == operation ? "itself" : node->text->text);
}

bool check_operators(Checker *checker) {
    SelectModel *select = checker->model->select;
    size_t count = 0;
    const Record *records = section_records(checker, SECTION_VALUE_TYPES, MOST_VALUE_TYPES, &count);
    for (size_t i = 0; i < count; i++)
        read_value_type(checker, select, &records[i]);
    records = section_records(checker, SECTION_OPERATORS, MOST_OPERATIONS, &count);
    for (size_t i = 0; i < count; i++) {
        declare(checker, SECTION_OPERATORS, &records[i], "OPERATOR_", (void *)&records[i]);
        size_t type_count = 0;
        const Node *types = read_items(checker, records[i].fields[OPERATOR_TYPES], "types", &type_count);
        if (!type_count)
            add_operation(checker, select, &records[i], NULL);
        for (size_t j = 0; j < type_count; j++) {
            const ValueType *type = read_name(checker, &types[j], SECTION_VALUE_TYPES);
            if (type)
                add_operation(checker, select, &records[i], type);
        }
    }
    for (size_t i = 0; i < select->operations.count && !checker->context->errors; i++)
        read_commutes(checker, select, select->operations.items[i]);
    return !checker->context->errors;
}
