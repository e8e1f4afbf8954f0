// Checks the steps of a pattern: that each operand or input is given something of its kind and type.
#include "check/select/checks.h"

static bool read_operation(PatternReader *reader, const Tree *tree, Given result, Position at);

static const Binding *binding_of(const PatternReader *reader, Given given) {
    if (given.kind == TG_GIVE_LOCAL)
        return &reader->locals[given.index];
    return given.kind == TG_GIVE_VARIABLE ? &reader->variables[given.index] : NULL;
}

static bool has_relative(const Type *type, const Register *reg, bool downward) {
    bool has = class_contains(type, reg);
    for (size_t i = 0; !has && i < (downward ? reg->subs.count : reg->supers.count); i++)
        has = has_relative(type, downward ? reg->subs.items[i].reg : reg->supers.items[i], downward);
    return has;
}

// Whether the class has each register that an allocator may give a value, or with `kin`, a part or a whole of it.
static bool takes_values(const Type *type, const ValueType *value, bool kin) {
    for (size_t i = 0; type != value->reg_class && i < value->reg_class->members.count; i++) {
        const Register *reg = value->reg_class->members.items[i];
        if (!reg->reserved && !class_contains(type, reg) &&
            !(kin && (has_relative(type, reg, true) || has_relative(type, reg, false))))
            return false;
    }
    return true;
}

// A temporary is of the widest type that the operand takes as it is, or else of the widest that it takes at all.
static const ValueType *type_for_class(const SelectModel *select, const Type *type) {
    const ValueType *best = NULL;
    for (int kin = 0; kin < 2 && !best; kin++)
        for (size_t i = 0; i < select->types.count; i++)
            if ((!best || select->types.items[i]->bits > best->bits) && takes_values(type, select->types.items[i], kin))
                best = select->types.items[i];
    return best;
}

static bool add_temporary(PatternReader *reader, const Atom *name, Position at, const ValueType *type, Given *given) {
    Pattern *pattern = reader->pattern;
    if (pattern->temporaries.count == TG_MAX_TEMPORARIES || pattern->is_address) {
        report_error(reader->context, at, "this pattern can have at most %d temporaries",
                     pattern->is_address ? 0 : TG_MAX_TEMPORARIES);
        return false;
    }
    PUSH(&reader->context->arena, pattern->temporaries, type);
    *given = (Given){TG_GIVE_LOCAL, .index = (uint8_t)pattern->temporaries.count};
    reader->locals[given->index] = (Binding){name, at, .type = type};
    return true;
}

// Finds a leaf, a local or a register of that name. Reports nothing.
static bool find_value(PatternReader *reader, const Atom *name, Given *given) {
    const Pattern *pattern = reader->pattern;
    int variable = find_binding(reader->variables, pattern->variable_count, name);
    int local = find_binding(reader->locals, 1 + pattern->temporaries.count, name);
    if (variable >= 0 && reader->variables[variable].holds)
        return false;
    if (variable >= 0) {
        reader->variables[variable].is_used = true;
        *given = (Given){TG_GIVE_VARIABLE, .index = (uint8_t)variable};
    } else if (local >= 0 && reader->locals[local].type) {
        *given = (Given){TG_GIVE_LOCAL, .index = (uint8_t)local};
    } else {
        *given = (Given){TG_GIVE_REGISTER, .reg = atom_map_get(&reader->checker->names[SECTION_REGISTERS], name)};
    }
    return given->kind != TG_GIVE_REGISTER || given->reg;
}

static bool is_written(PatternReader *reader, Given given, Position at) {
    if (given.kind != TG_GIVE_LOCAL || reader->locals[given.index].is_used)
        return true;
    report_error(reader->context, at, "'%s' is read before any step writes it", reader->locals[given.index].name->text);
    return false;
}

// A new name is a temporary of the type `fresh`, which may be NULL.
static bool read_written(PatternReader *reader, const Node *node, const ValueType *fresh, Given *given) {
    if (!read_text(reader->checker, node, "a result"))
        return false;
    int leaf = find_binding(reader->variables, reader->pattern->variable_count, node->text);
    if (leaf >= 0 || !node->text->is_word || node->text->text[0] <= '9') {
        report_error(reader->context, node->at, "a step cannot write '%s'", node->text->text);
        report_hint(reader->context, "it writes 'out', a temporary or a register");
        return false;
    }
    if (find_value(reader, node->text, given))
        return true;
    if (!fresh)
        report_error(reader->context, node->at, "no value type suits the temporary '%s'", node->text->text);
    return fresh && add_temporary(reader, node->text, node->at, fresh, given);
}

static void note_written(PatternReader *reader, Given given) {
    if (given.kind == TG_GIVE_LOCAL)
        reader->locals[given.index].is_used = true;
}

// A tree among the operands is worked out into a temporary first.
static bool read_nested(PatternReader *reader, const Tree *tree, Position at, Given *given) {
    if (tree && !tree->type)
        report_error(reader->context, at, "%s has no result", tree->operation->name->text);
    return tree && tree->type && add_temporary(reader, NULL, at, tree->type, given) &&
           read_operation(reader, tree, *given, at);
}

static bool read_register_use(PatternReader *reader, const Node *node, Given *given) {
    if (node->kind != NODE_SCALAR)
        return read_nested(reader, read_operator_tree(reader->context, reader->checker->model->select, node, NULL),
                           node->at, given);
    if (find_value(reader, node->text, given))
        return true;
    report_error(reader->context, node->at, "a register belongs here, and '%s' is no input, temporary or register",
                 node->text->text);
    return false;
}

static bool suits_class(PatternReader *reader, Given given, const Type *type, const Node *node) {
    Context *context = reader->context;
    const Binding *binding = binding_of(reader, given);
    if (binding ? takes_values(type, binding->type, true) : class_contains(type, given.reg))
        return true;
    if (binding)
        report_error(context, node->at, "this value is of %s, and %s does not take every register of %s",
                     binding->type->name->text, type->name->text, binding->type->reg_class->name->text);
    else
        report_error(context, node->at, "%s is not in %s", given.reg->name->text, type->name->text);
    return false;
}

static bool find_label(PatternReader *reader, const Node *node, Given *given) {
    int leaf =
        node->kind == NODE_SCALAR ? find_binding(reader->variables, reader->pattern->variable_count, node->text) : -1;
    if (leaf < 0 || reader->variables[leaf].holds != TG_HOLDS_LABEL)
        return false;
    reader->variables[leaf].is_used = true;
    *given = (Given){TG_GIVE_LABEL, .index = (uint8_t)leaf};
    return true;
}

static bool read_number(PatternReader *reader, const Node *node, Given *given) {
    *given = (Given){TG_GIVE_FORMULA, .formula = read_pattern_formula(reader, node, "an operand")};
    return given->formula;
}

static bool read_immediate(PatternReader *reader, const Node *node, const Type *type, Given *given) {
    if (find_label(reader, node, given))
        return true;
    if (type->kind == TG_TYPE_PCREL) {
        report_error(reader->context, node->at, "a label of the tree belongs here");
        return false;
    }
    const Formula *named = NULL;
    if (node->kind == NODE_SCALAR && find_binding(reader->variables, reader->pattern->variable_count, node->text) < 0)
        for (size_t i = 0; i < type->values.count && !named; i++)
            if (type->values.items[i].name == node->text)
                named = number_formula(&reader->context->arena, type->values.items[i].value);
    *given = (Given){TG_GIVE_FORMULA, .formula = named};
    return (named || read_number(reader, node, given)) &&
           add_guard(reader, (Guard){TG_IF_FITS, given->formula, .type = type}, node->at);
}

bool read_address(PatternReader *reader, const Node *map, Given *given) {
    static const char *const keys[] = {"base", "index", "offset", "scale"}, *const scales[] = {"1", "2", "4", "8"};
    enum { OFFSET = 2, SCALE = 3, OFFSET_BITS = 32 };
    Arena *arena = &reader->context->arena;
    const Node *values[COUNT_OF(keys)] = {0};
    Given *parts = NEW_ARRAY(arena, Given, SCALE);
    if (!read_keys(reader->checker, map, "an address", keys, values, COUNT_OF(keys)))
        return false;
    for (size_t i = 0; i < OFFSET; i++)
        if (values[i] &&
            !(read_register_use(reader, values[i], &parts[i]) && is_written(reader, parts[i], values[i]->at)))
            return false;
    int scale = values[SCALE] ? read_choice(reader->checker, values[SCALE], "scale", scales, COUNT_OF(scales)) : 0;
    if (scale < 0)
        return false;
    *given = (Given){TG_GIVE_MEMORY, (uint8_t)(1 << scale), .parts = parts};
    parts[OFFSET] = (Given){TG_GIVE_FORMULA, .formula = number_formula(arena, 0)};
    if (!values[OFFSET] || find_label(reader, values[OFFSET], &parts[OFFSET]))
        return true;
    if (!read_number(reader, values[OFFSET], &parts[OFFSET]))
        return false;
    const Formula *offset = parts[OFFSET].formula, *extended = formula_with(arena, TG_DO_EXTEND, offset, OFFSET_BITS);
    return add_guard(reader, (Guard){TG_IF_TRUE, .formula = make_formula(arena, TG_DO_EQUAL, offset, extended, NULL)},
                     values[OFFSET]->at);
}

static bool read_memory(PatternReader *reader, const Node *node, Given *given) {
    if (node->kind == NODE_MAP)
        return read_address(reader, node, given);
    if (node->kind == NODE_SCALAR && find_value(reader, node->text, given) && given->kind == TG_GIVE_VARIABLE) {
        given->kind = TG_GIVE_ADDRESS;
        return true;
    }
    report_error(reader->context, node->at,
                 "an address belongs here: an input of the tree, or as {base: a, offset: 8}");
    return false;
}

static void add_step(PatternReader *reader, PatternStep *step, Position at) {
    step->at = at;
    if (step->instruction)
        add_guard(reader, (Guard){TG_IF_AVAILABLE, .instruction = step->instruction}, at);
    PUSH(&reader->context->arena, reader->pattern->steps, *step);
}

// It is the copy of the class of `to`, or of `from` where `to` is no value.
static bool add_copy(PatternReader *reader, Given to, Given from, const Node *node) {
    const Binding *binding = binding_of(reader, to) ? binding_of(reader, to) : binding_of(reader, from);
    const Type *type = binding ? binding->type->reg_class : NULL;
    const Move *move = NULL;
    for (size_t i = 0; type && i < type->moves[TG_MOVE_COPY].count; i++)
        move = type->moves[TG_MOVE_COPY].items[i].is_default ? &type->moves[TG_MOVE_COPY].items[i] : move;
    if (!move) {
        report_error(reader->context, node->at, "this needs a copy, and no class of a value here has 'copy'");
        return false;
    }
    if (!suits_class(reader, to, type, node) || !suits_class(reader, from, type, node) ||
        !is_written(reader, from, node->at))
        return false;
    PatternStep step = {move->instruction, .count = move->instruction->operand_count};
    for (uint8_t i = 0; i < step.count; i++) {
        step.given[i] = move->roles[i] == TG_ROLE_TO ? to : from;
        step.copied = move->roles[i] == TG_ROLE_FROM ? i : step.copied;
        if (move->roles[i] == TG_ROLE_FIXED_IMM)
            step.given[i] =
                (Given){TG_GIVE_FORMULA, .formula = number_formula(&reader->context->arena, move->fixed[i])};
        for (size_t j = 0;
             move->roles[i] == TG_ROLE_FIXED_REG && j < move->instruction->operands[i].type->members.count; j++)
            if (move->instruction->operands[i].type->members.items[j]->id == move->fixed[i])
                step.given[i] = (Given){TG_GIVE_REGISTER, .reg = move->instruction->operands[i].type->members.items[j]};
    }
    note_written(reader, to);
    add_step(reader, &step, node->at);
    return true;
}

static bool read_copy(PatternReader *reader, const Node *list) {
    Given to, from;
    if (list->count != 2)
        report_error(reader->context, list->at, "copy takes a result and a source");
    if (list->count != 2 || !read_register_use(reader, &list->items[1], &from))
        return false;
    const Binding *source = binding_of(reader, from);
    return read_written(reader, &list->items[0], source ? source->type : NULL, &to) && add_copy(reader, to, from, list);
}

static bool read_given(PatternReader *reader, PatternStep *step, size_t index, const Node *node) {
    const Instruction *instruction = step->instruction;
    const Type *type = instruction->operands[index].type;
    Given *given = &step->given[index];
    if (type->kind == TG_TYPE_MEM)
        return read_memory(reader, node, given);
    if (type->kind != TG_TYPE_REG)
        return read_immediate(reader, node, type, given);
    if (index < instruction->def_count) {
        bool is_known = node->kind == NODE_SCALAR && node->text == reader->locals[0].name && reader->locals[0].type;
        const ValueType *fresh = is_known ? NULL : type_for_class(reader->checker->model->select, type);
        return read_written(reader, node, fresh, given) && suits_class(reader, *given, type, node);
    }
    return read_register_use(reader, node, given) && suits_class(reader, *given, type, node) &&
           (instruction->effects.cancels >> index & 1 || is_written(reader, *given, node->at));
}

static bool reads_value(const Given *given, Given value) {
    return is_same_value(*given, value) ||
           (given->parts && (is_same_value(given->parts[0], value) || is_same_value(given->parts[1], value)));
}

// A tied input is copied to its output first, which must not destroy another input.
static bool resolve_ties(PatternReader *reader, PatternStep *step, const Node *list) {
    for (size_t i = 0; i < step->count; i++) {
        int tied = step->instruction->operands[i].tied_to;
        if (tied < 0 || is_same_value(step->given[i], step->given[tied]))
            continue;
        for (size_t j = step->instruction->def_count; j < step->count; j++) {
            if (reads_value(&step->given[j], step->given[tied])) {
                report_error(reader->context, list->at, "'%s' is tied to a result that another operand reads",
                             step->instruction->operands[i].name->text);
                return false;
            }
        }
        if (!add_copy(reader, step->given[tied], step->given[i], list))
            return false;
        step->given[i] = step->given[tied];
    }
    return true;
}

// Inputs that cancel need no value only if they are all the same.
static bool check_cancelling(PatternReader *reader, const PatternStep *step, Position at) {
    unsigned cancels = step->instruction->effects.cancels;
    for (size_t i = 0; cancels >> i; i++)
        if (cancels >> i & 1 && !is_cancelled(step, i) && !is_written(reader, step->given[i], at))
            return false;
    return true;
}

static bool guard_rule(PatternReader *reader, const PatternStep *step, Position at) {
    const Formula *values[TG_MAX_OPERANDS] = {0}, *rule = step->instruction->rule;
    for (size_t i = 0; i < step->count; i++) {
        values[i] = step->given[i].formula;
        if (!values[i] && formula_variables(rule) >> i & 1) {
            report_error(reader->context, at, "the rule of %s reads '%s', which is not known when it is selected",
                         step->instruction->name->text, step->instruction->operands[i].name->text);
            return false;
        }
    }
    return !rule ||
           add_guard(reader, (Guard){TG_IF_TRUE, .formula = substitute(&reader->context->arena, rule, values)}, at);
}

bool read_instruction_step(PatternReader *reader, const Instruction *instruction, const Node *list) {
    PatternStep step = {instruction, .copied = TG_ABSENT, .count = instruction->operand_count};
    unsigned wanted = 0;
    for (size_t i = 0; i < step.count; i++)
        wanted += !fixed_register(instruction->operands[i].type);
    if (step.count > TG_MAX_OPERANDS) {
        report_error(reader->context, list->at, "%s has more operands than a tg_inst holds", instruction->name->text);
        return false;
    }
    if (list->count != wanted) {
        report_error(reader->context, list->at, "%s takes %u operand%s, and is given %u", instruction->name->text,
                     wanted, wanted == 1 ? "" : "s", list->count);
        report_hint(reader->context, "give the results and the tied inputs too, but no register that can be only one");
        return false;
    }
    const Node *item = list->items;
    for (size_t i = 0; i < step.count; i++) {
        step.given[i] = (Given){TG_GIVE_REGISTER, .reg = fixed_register(instruction->operands[i].type)};
        if (!step.given[i].reg && !read_given(reader, &step, i, item++))
            return false;
    }
    if (!check_cancelling(reader, &step, list->at) || !guard_rule(reader, &step, list->at) ||
        !resolve_ties(reader, &step, list))
        return false;
    for (size_t i = 0; i < instruction->def_count; i++)
        note_written(reader, step.given[i]);
    add_step(reader, &step, list->at);
    return true;
}

static bool has_type(PatternReader *reader, Given given, const ValueType *type, const Node *node) {
    const Binding *binding = binding_of(reader, given);
    if (!binding)
        return suits_class(reader, given, type->reg_class, node);
    if (binding->type != type)
        report_error(reader->context, node->at, "a value of %s belongs here, and '%s' is of %s", type->name->text,
                     node->text->text, binding->type->name->text);
    return binding->type == type;
}

static bool read_input(PatternReader *reader, const Tree *tree, Position at, Given *given) {
    if (tree->operation)
        return read_nested(reader, tree, at, given);
    if (find_value(reader, tree->text->text, given))
        return has_type(reader, *given, tree->type, tree->text) && is_written(reader, *given, tree->text->at);
    if (!tree->type->constant)
        report_error(reader->context, tree->text->at, "'%s' is no value, and %s has no constants",
                     tree->text->text->text, tree->type->name->text);
    bool fine = tree->type->constant && read_number(reader, tree->text, given);
    given->constant = tree->type->constant;
    return fine;
}

static bool read_operation(PatternReader *reader, const Tree *tree, Given result, Position at) {
    const Operation *operation = tree->operation;
    PatternStep step = {.operation = operation, .copied = TG_ABSENT, .count = 1, .given = {result}};
    for (size_t i = 0; i < operation->in_count; i++) {
        if (!read_input(reader, tree->ins[i], at, &step.given[step.count]))
            return false;
        if (is_same_value(step.given[step.count++], result)) {
            report_error(reader->context, at, "the result of %s cannot be one of its inputs", operation->name->text);
            return false;
        }
    }
    if (operation->holds == TG_HOLDS_LABEL && !find_label(reader, tree->text, &step.given[step.count++])) {
        report_error(reader->context, tree->text->at, "a label of the tree belongs here");
        return false;
    }
    if (operation->holds == TG_HOLDS_NUMBER && !read_number(reader, tree->text, &step.given[step.count++]))
        return false;
    note_written(reader, result);
    add_step(reader, &step, at);
    return true;
}

// `{i32.add: [out, a, b]}` is the tree `[i32.add, a, b]`, with its result first.
static bool read_operation_step(PatternReader *reader, const Operation *operation, const Node *key, const Node *list) {
    size_t results = operation->out && list->count;
    Node *items = NEW_ARRAY(&reader->context->arena, Node, list->count + 1);
    items[0] = *key;
    for (size_t i = results; i < list->count; i++)
        items[1 + i - results] = list->items[i];
    Node whole = {.at = list->at, .kind = NODE_LIST, .count = (uint32_t)(list->count + 1 - results), .items = items};
    const Tree *tree = read_operator_tree(reader->context, reader->checker->model->select, &whole, NULL);
    Given result = {0};
    if (tree && operation->out && !results)
        report_error(reader->context, list->at, "%s needs a result", operation->name->text);
    if (!tree || (operation->out && !(results && read_written(reader, list->items, operation->out, &result) &&
                                      has_type(reader, result, operation->out, list->items))))
        return false;
    return read_operation(reader, tree, result, list->at);
}

bool read_pattern_step(PatternReader *reader, const Node *node) {
    if (node->kind != NODE_MAP || node->count != 1 || node_value(node, 0)->kind != NODE_LIST) {
        report_error(reader->context, node->at, "a step is one instruction or operation with a list of its operands");
        report_hint(reader->context, "write, for example, {ADD: [out, a, b]}");
        return false;
    }
    const Node *key = node_key(node, 0), *list = node_value(node, 0);
    const Instruction *instruction = atom_map_get(&reader->checker->names[SECTION_INSTRUCTIONS], key->text);
    const Operation *operation = atom_map_get(&reader->checker->model->select->operations_by_name, key->text);
    if (!instruction && operation)
        return read_operation_step(reader, operation, key, list);
    if (!instruction && strcmp(key->text->text, "copy") == 0)
        return read_copy(reader, list);
    instruction = instruction ? instruction : read_instruction(reader->checker, key);
    return instruction && read_instruction_step(reader, instruction, list);
}
