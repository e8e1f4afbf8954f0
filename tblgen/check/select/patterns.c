// Checks the patterns, both those of the section and those that an instruction's `selects` stands for.
#include "check/select/checks.h"

enum { MOST_PATTERNS = 100000, COST_OF_AN_OPERATION = 2, MOST_COST = 1000000 };

int find_binding(const Binding *bindings, size_t count, const Atom *name) {
    for (size_t i = 0; i < count; i++)
        if (bindings[i].name == name)
            return (int)i;
    return -1;
}

const Formula *read_pattern_formula(PatternReader *reader, const Node *node, const char *what) {
    Pattern *pattern = reader->pattern;
    FormulaName names[TG_MAX_VARIABLES];
    size_t count = 0;
    for (unsigned i = 0; i < pattern->variable_count; i++)
        if (reader->variables[i].name)
            names[count++] = (FormulaName){reader->variables[i].name, variable_formula(&reader->context->arena, i)};
    const Formula *formula = read_formula(reader->context, node, what, names, count);
    for (uint64_t left = formula_variables(formula); left; left &= left - 1) {
        Binding *variable = &reader->variables[__builtin_ctzll(left)];
        if (variable->holds == TG_HOLDS_LABEL || (variable->type && !variable->type->constant)) {
            report_error(reader->context, node->at, "'%s' cannot be a constant", variable->name->text);
            return NULL;
        }
        variable->is_used = true;
    }
    pattern->constants |= (uint32_t)formula_variables(formula);
    return formula;
}

bool check_constant(Context *context, const ValueType *type, const Node *text, Number number) {
    int64_t value = (int64_t)number.bits;
    bool fits = number.negative ? tg_formula_step(TG_DO_EXTEND, value, type->bits, 0) == value
                                : !(number.bits & ~tg_formula_ones(type->bits));
    if (!type->constant || !fits)
        report_error(context, text->at, "%s is not a constant of %s", text->text->text, type->name->text);
    return type->constant && fits;
}

// A number in a tree is a constant that must equal it.
static bool bind_number(PatternReader *reader, const Tree *tree, Binding *variable) {
    Arena *arena = &reader->context->arena;
    Number number;
    if (!node_number(reader->context, tree->text, "a constant", &number))
        return false;
    if (variable->holds == TG_HOLDS_LABEL) {
        report_error(reader->context, tree->text->at, "%s is not a constant of a label", tree->text->text->text);
        return false;
    }
    if (variable->type && !check_constant(reader->context, variable->type, tree->text, number))
        return false;
    int64_t extended =
        tg_formula_step(TG_DO_EXTEND, (int64_t)number.bits, variable->type ? variable->type->bits : 64, 0);
    reader->pattern->constants |= 1U << tree->variable;
    const Formula *equal = formula_with(arena, TG_DO_EQUAL, variable_formula(arena, tree->variable), extended);
    return add_guard(reader, (Guard){TG_IF_TRUE, .formula = equal}, tree->text->at);
}

static bool bind_text(PatternReader *reader, Tree *tree) {
    Pattern *pattern = reader->pattern;
    const Atom *name = tree->text->text;
    if (pattern->variable_count == TG_MAX_VARIABLES) {
        report_error(reader->context, tree->text->at, "a pattern has at most %d leaves", TG_MAX_VARIABLES);
        return false;
    }
    int first = find_binding(reader->variables, pattern->variable_count, name);
    tree->variable = pattern->variable_count++;
    Binding *variable = &reader->variables[tree->variable];
    *variable = (Binding){.at = tree->text->at, .is_used = true};
    variable->holds = tree->operation ? tree->operation->holds : TG_HOLDS_NOTHING;
    variable->type = !tree->operation || tree->operation->is_constant ? tree->type : NULL;
    if (name->text[0] == '-' || (name->text[0] >= '0' && name->text[0] <= '9'))
        return bind_number(reader, tree, variable);
    if (strcmp(name->text, "_") == 0)
        return true;
    if (!name->is_word || name == reader->locals[0].name) {
        report_error(reader->context, variable->at, "'%s' cannot be the name of a leaf", name->text);
        return false;
    }
    if (first < 0) {
        variable->name = name;
        variable->is_used = false;
        return true;
    }
    if (variable->holds || reader->variables[first].holds || variable->type != reader->variables[first].type) {
        report_error(reader->context, variable->at, "'%s' stands twice, and not for inputs of one type", name->text);
        return false;
    }
    return add_guard(reader, (Guard){TG_IF_SAME, .variables = {(uint8_t)first, tree->variable}}, variable->at);
}

static bool bind_tree(PatternReader *reader, Tree *tree, bool is_folded) {
    const Operation *operation = tree->operation;
    if (operation && is_folded && operation->effect > TG_OPERATION_LOADS) {
        report_error(reader->context, reader->pattern->at, "%s has an effect, so it can only be a pattern's root",
                     operation->name->text);
        return false;
    }
    for (unsigned i = 0; operation && i < operation->in_count; i++)
        if (!bind_tree(reader, (Tree *)tree->ins[i], true))
            return false;
    return !tree->text || bind_text(reader, tree);
}

static bool start_pattern(PatternReader *reader, Checker *checker, Pattern pattern) {
    Context *context = checker->context;
    reader->checker = checker;
    reader->context = context;
    pattern.features = checker->model->select->base;
    pattern.is_sure = true;
    reader->pattern = arena_copy(&context->arena, &pattern, 1, sizeof pattern);
    if (!pattern.tree)
        return false;
    reader->locals[0] = (Binding){intern_text(&context->atoms, "out"), pattern.at, .type = pattern.tree->type};
    return bind_tree(reader, (Tree *)pattern.tree, pattern.is_address);
}

static bool has_effect(const Tree *tree, tg_operation_effect effect) {
    bool has = tree->operation && tree->operation->effect == effect;
    for (unsigned i = 0; tree->operation && i < tree->operation->in_count; i++)
        has |= has_effect(tree->ins[i], effect);
    return has;
}

// An instruction that may do more than the tree says could fault, or lose a store, where the tree would not.
static bool check_effect(PatternReader *reader, tg_operation_effect effect, tg_flag flag, const char *verb) {
    const Pattern *pattern = reader->pattern;
    bool does = false, should = has_effect(pattern->tree, effect);
    for (const PatternStep *step = pattern->steps.items; step < pattern->steps.items + pattern->steps.count; step++)
        does |= step->instruction ? has_flag(step->instruction, flag)
                                  : step->operation && step->operation->effect == effect;
    if (does == should || has_effect(pattern->tree, TG_OPERATION_OTHER_EFFECT))
        return true;
    report_error(reader->context, pattern->at,
                 should ? "the tree %s, and no step does" : "a step %s, and the tree does not", verb);
    return false;
}

static void finish_pattern(PatternReader *reader) {
    Pattern *pattern = reader->pattern;
    SelectModel *select = reader->checker->model->select;
    for (const Binding *variable = reader->variables; variable < reader->variables + pattern->variable_count;
         variable++) {
        if (!variable->is_used) {
            report_error(reader->context, variable->at, "nothing uses '%s'", variable->name->text);
            report_hint(reader->context, "write _ for a leaf that does not matter");
            return;
        }
    }
    if (!pattern->is_address && pattern->tree->type && !reader->locals[0].is_used) {
        report_error(reader->context, pattern->at, "no step writes the result, 'out'");
        return;
    }
    if (!check_effect(reader, TG_OPERATION_LOADS, TG_MayLoad, "loads") ||
        !check_effect(reader, TG_OPERATION_STORES, TG_MayStore, "stores") || !check_hazards(reader))
        return;
    pattern->index = (uint32_t)select->patterns.count;
    PUSH(&reader->context->arena, select->patterns, pattern);
}

// Copies are free, since an allocator removes most of them.
static int64_t cost_of_steps(const Pattern *pattern) {
    int64_t cost = 0;
    for (const PatternStep *step = pattern->steps.items; step < pattern->steps.items + pattern->steps.count; step++)
        cost += step->operation ? COST_OF_AN_OPERATION : step->instruction && step->copied == TG_ABSENT;
    return cost;
}

static bool read_conditions(PatternReader *reader, const Record *record) {
    size_t count = 0;
    const Node *names = read_items(reader->checker, record->fields[PATTERN_FEATURES], "features", &count);
    for (size_t i = 0; i < count; i++) {
        const Feature *feature = read_name(reader->checker, &names[i], SECTION_FEATURES);
        if (!feature || !add_guard(reader, (Guard){TG_IF_FEATURE, .feature = feature}, names[i].at))
            return false;
    }
    const Node *where = record->fields[PATTERN_WHERE];
    const Formula *formula = where ? read_pattern_formula(reader, where, "where") : NULL;
    return !where || (formula && add_guard(reader, (Guard){TG_IF_TRUE, .formula = formula}, where->at));
}

static bool read_outcome(PatternReader *reader, const Node *emit, const Node *address) {
    if (address) {
        PatternStep step = {.copied = TG_ABSENT, .count = 1};
        bool fine = read_address(reader, address, &step.given[0]);
        PUSH(&reader->context->arena, reader->pattern->steps, step);
        return fine;
    }
    if (!node_expect(reader->context, emit, NODE_LIST, "emit"))
        return false;
    for (size_t i = 0; i < emit->count; i++)
        if (!read_pattern_step(reader, &emit->items[i]))
            return false;
    return true;
}

static void read_pattern(Checker *checker, const Record *record) {
    declare(checker, SECTION_PATTERNS, record, "PATTERN_", (void *)record);
    const Node *match = required_field(checker, record, PATTERN_MATCH, "match");
    const Node *emit = record->fields[PATTERN_EMIT], *address = record->fields[PATTERN_ADDRESS];
    if (!emit == !address)
        report_error(checker->context, record->at, "'%s' needs either 'emit' or 'address'", record->name->text);
    if (!match || !emit == !address)
        return;
    PatternReader reader;
    const Tree *tree = read_operator_tree(checker->context, checker->model->select, match, NULL);
    Pattern pattern = {record->name, record, match->at, .tree = tree, .is_address = address != NULL};
    if (!start_pattern(&reader, checker, pattern) || !read_conditions(&reader, record) ||
        !read_outcome(&reader, emit, address))
        return;
    const Node *cost = record->fields[PATTERN_COST];
    reader.pattern->cost = cost_of_steps(reader.pattern);
    if (!cost || read_integer(checker, cost, "cost", 0, MOST_COST, &reader.pattern->cost))
        finish_pattern(&reader);
}

// The step that `selects` stands for gives each operand the leaf of its name, or else its default.
static bool read_own_step(PatternReader *reader, const Instruction *instruction) {
    Context *context = reader->context;
    Node *items = NEW_ARRAY(&context->arena, Node, instruction->operand_count);
    Node list = {.at = reader->pattern->at, .kind = NODE_LIST, .items = items};
    for (size_t i = 0; i < instruction->operand_count; i++) {
        const Operand *operand = &instruction->operands[i];
        int leaf = find_binding(reader->variables, reader->pattern->variable_count, operand->name);
        Node item = {.at = leaf < 0 ? list.at : reader->variables[leaf].at, .kind = NODE_SCALAR, .text = operand->name};
        if (fixed_register(operand->type))
            continue;
        if (!i && instruction->def_count && reader->pattern->tree->type) {
            item.text = reader->locals[0].name;
        } else if (i >= instruction->def_count && leaf < 0 && operand->type->has_default) {
            item.text = intern_format(&context->atoms, "%lld", (long long)operand->type->default_value);
        } else if (i >= instruction->def_count && leaf < 0) {
            report_error(context, list.at, "the tree has no leaf for the operand '%s'", operand->name->text);
            return false;
        }
        items[list.count++] = item;
    }
    return read_instruction_step(reader, instruction, &list);
}

static void read_selected(Checker *checker, const Instruction *instruction, const Node *selects, size_t pair) {
    Context *context = checker->context;
    bool is_typed = selects->kind == NODE_MAP;
    const Node *key = is_typed ? node_key(selects, pair) : NULL, *list = is_typed ? node_value(selects, pair) : selects;
    const Atom *name = is_typed ? intern_format(&context->atoms, "%s.%s", instruction->name->text, key->text->text)
                                : instruction->name;
    claim_name(checker, "PATTERN_", name, list->at);
    PatternReader reader;
    const Tree *tree = read_typed_tree(context, checker->model->select, key, list, NULL);
    if (start_pattern(&reader, checker, (Pattern){name, instruction->record, list->at, .tree = tree, .cost = 1}) &&
        read_own_step(&reader, instruction))
        finish_pattern(&reader);
}

void check_patterns(Checker *checker) {
    const Model *model = checker->model;
    for (size_t i = 0; i < model->instructions.count; i++) {
        const Instruction *instruction = model->instructions.items[i];
        const Node *selects = instruction->record->fields[INSTRUCTION_SELECTS];
        if (!selects)
            continue;
        checking(checker, instruction->record);
        for (size_t pair = 0; pair < (selects->kind == NODE_MAP ? selects->count : 1); pair++)
            read_selected(checker, instruction, selects, pair);
    }
    size_t count = 0;
    const Record *records = section_records(checker, SECTION_PATTERNS, MOST_PATTERNS, &count);
    for (size_t i = 0; i < count; i++)
        read_pattern(checker, &records[i]);
}
