// Checks an alias: its own operands, how they give the instruction's, and the way back for one that is printed.
#include "check/rules.h"
#include "check/text/spelling.h"

#include <ctype.h>
#include <stdlib.h>

static unsigned operand_limit(const Alias *alias) {
    return alias->own_count ? TG_TEXT_FIRST_OWN + alias->own_count : alias->instruction->operand_count;
}

static int find_in_alias(const Alias *alias, const Atom *name) {
    for (unsigned i = 0; i < operand_limit(alias); i++)
        if (alias->operands[i].name == name)
            return (int)i;
    return TG_NO_OPERAND;
}

static const Formula *read_alias_formula(Checker *checker, const Alias *alias, const Node *node, const char *what) {
    unsigned count = operand_limit(alias);
    return read_operand_formula(checker->context, node, what, alias->operands,
                                count < TG_TEXT_MOST_OPERANDS ? count : TG_TEXT_MOST_OPERANDS);
}

static bool read_own_operand(Checker *checker, Alias *alias, Operand *operands, const Node *key, const Node *value) {
    const Type *type = read_type(checker, value);
    const char *problem = NULL;
    if (!type || type->faulty)
        return false;
    if (!is_identifier(key->text))
        problem = "needs a name of letters, digits and underscores, no digit first";
    else if (find_operand(alias->instruction, key->text) != TG_NO_OPERAND)
        problem = "has the name of one of the instruction's";
    else if (type->kind != TG_TYPE_IMM && type->kind != TG_TYPE_PCREL)
        problem = "must be a number; to write a register as another class, use ${name:CLASS}";
    if (problem)
        report_error(checker->context, key->at, "the alias's operand '%s' %s", key->text->text, problem);
    operands[TG_TEXT_FIRST_OWN + alias->own_count++] =
        (Operand){key->text, type, .at = key->at, .tied_to = TG_NO_OPERAND};
    return !problem;
}

static bool read_own_operands(Checker *checker, Alias *alias) {
    const Node *map = alias->record->fields[ALIAS_INS];
    const Instruction *instruction = alias->instruction;
    alias->operands = instruction->operands;
    if (!map || !node_expect(checker->context, map, NODE_MAP, "ins"))
        return !map;
    if (instruction->operand_count > TG_TEXT_FIRST_OWN || map->count > TG_TEXT_MOST_OPERANDS - TG_TEXT_FIRST_OWN) {
        report_error(checker->context, map->at, "an alias with 'ins' and its instruction can each have %d operands",
                     TG_MAX_OPERANDS);
        return false;
    }
    Operand *operands = NEW_ARRAY(&checker->context->arena, Operand, TG_TEXT_MOST_OPERANDS);
    for (unsigned i = 0; i < instruction->operand_count; i++)
        operands[i] = instruction->operands[i];
    alias->operands = operands;
    bool fine = true;
    for (size_t i = 0; i < map->count; i++)
        fine &= read_own_operand(checker, alias, operands, node_key(map, i), node_value(map, i));
    return fine;
}

static bool can_equal(Checker *checker, const Operand *operand, const Operand *source, Position at) {
    const Type *type = operand->type;
    bool fits = type->kind == source->type->kind && (type->kind != TG_TYPE_REG || classes_meet(type, source->type));
    if (!fits)
        report_error(checker->context, at, "'%s' of type %s can never equal '%s' of type %s", operand->name->text,
                     type->name->text, source->name->text, source->type->name->text);
    return fits;
}

static bool read_fixed_register(Checker *checker, const Operand *operand, const Node *node, int64_t *id) {
    const Register *reg = read_register(checker, node);
    if (reg && !class_contains(operand->type, reg)) {
        report_error(checker->context, node->at, "%s is not in %s, the class of '%s'", reg->name->text,
                     operand->type->name->text, operand->name->text);
        return false;
    }
    *id = reg ? reg->id : TG_NO_REG;
    return reg != NULL;
}

// A word, a number and a value's name are a value. Any other text is a formula.
static bool is_formula(const Atom *text, const Type *type) {
    for (size_t i = 0; i < type->values.count; i++)
        if (type->values.items[i].name == text)
            return false;
    const char *rest = text->text + (text->text[0] == '-' && isdigit((unsigned char)text->text[1]));
    while (is_word_character(*rest) || *rest == '.')
        rest++;
    return *rest != '\0';
}

static bool read_binding(Checker *checker, const Alias *alias, const Node *node, Binding *binding) {
    const Operand *operand = &alias->operands[binding->operand];
    const Atom *text = read_text(checker, node, "a value under 'with'");
    if (!text)
        return false;
    binding->value = find_in_alias(alias, text);
    binding->kind = binding->value == TG_NO_OPERAND ? BOUND_VALUE : BOUND_OPERAND;
    if (binding->kind == BOUND_OPERAND)
        return can_equal(checker, operand, &alias->operands[binding->value], node->at);
    if (operand->type->kind == TG_TYPE_MEM) {
        report_error(checker->context, node->at, "the memory operand '%s' cannot have a fixed value",
                     operand->name->text);
        return false;
    }
    if (operand->type->kind == TG_TYPE_REG)
        return read_fixed_register(checker, operand, node, &binding->value);
    if (!is_formula(text, operand->type))
        return read_value(checker, node, operand->type, &binding->value);
    const Formula *formula = read_alias_formula(checker, alias, node, "a value under 'with'");
    if (formula && !is_number_formula(formula)) {
        binding->kind = BOUND_FORMULA;
        binding->formula = formula;
    } else if (formula) {
        binding->value = formula->value;
        if (!type_check_value(operand->type, &binding->value))
            return true;
        report_error(checker->context, node->at, "'%s' is not a value of %s", text->text, operand->type->name->text);
    }
    return binding->formula != NULL;
}

static bool read_with(Checker *checker, Alias *alias) {
    const Node *with = alias->record->fields[ALIAS_WITH];
    if (with && !node_expect(checker->context, with, NODE_MAP, "with"))
        return false;
    bool fine = true;
    for (size_t pair = 0; with && pair < with->count; pair++) {
        int index = read_operand(checker, node_key(with, pair), alias->instruction);
        Binding binding = {.operand = (uint8_t)index, .at = node_value(with, pair)->at};
        fine &= index >= 0 && read_binding(checker, alias, node_value(with, pair), &binding);
        PUSH(&checker->context->arena, alias->with, binding);
    }
    return fine;
}

// An own operand that nothing reads would be taken from the text and lost, unless it has but one value.
static bool check_own_used(Checker *checker, const Alias *alias) {
    uint64_t used = formula_variables(alias->where);
    for (const Binding *binding = alias->with.items; binding < alias->with.items + alias->with.count; binding++)
        used |=
            binding->kind == BOUND_OPERAND ? UINT64_C(1) << binding->value % 64 : formula_variables(binding->formula);
    for (unsigned i = TG_TEXT_FIRST_OWN; i < TG_TEXT_FIRST_OWN + alias->own_count; i++) {
        const Operand *own = &alias->operands[i];
        if (!(used >> i & 1) && own->type->min != own->type->max) {
            report_error(checker->context, own->at, "nothing under 'with' or 'where' reads '%s'", own->name->text);
            return false;
        }
    }
    return true;
}

static void add_inverse(Checker *checker, Alias *alias, unsigned own, const Formula *formula, uint64_t *unknown) {
    PUSH(&checker->context->arena, alias->inverse, ((Binding){BOUND_FORMULA, (uint8_t)own, .formula = formula}));
    *unknown &= ~(UINT64_C(1) << own);
}

static bool read_inverse(Checker *checker, Alias *alias, uint64_t *unknown) {
    const Node *map = alias->record->fields[ALIAS_INVERSE];
    if (map && !node_expect(checker->context, map, NODE_MAP, "inverse"))
        return false;
    for (size_t pair = 0; map && pair < map->count; pair++) {
        const Node *key = node_key(map, pair);
        int own = find_in_alias(alias, key->text);
        const Formula *formula = read_alias_formula(checker, alias, node_value(map, pair), "a value under 'inverse'");
        if (own < TG_TEXT_FIRST_OWN || !alias->own_count)
            report_error(checker->context, key->at, "'%s' is not one of the alias's 'ins'", key->text->text);
        else if (formula_variables(formula) & *unknown)
            report_error(checker->context, key->at, "the inverse of '%s' reads an operand that is not worked out yet",
                         key->text->text);
        else if (formula) {
            add_inverse(checker, alias, (unsigned)own, formula, unknown);
            continue;
        }
        return false;
    }
    return true;
}

// Solves a binding that reads just one unknown operand for it. Returns whether there was one.
static bool solve_one(Checker *checker, Alias *alias, uint64_t *unknown) {
    Arena *arena = &checker->context->arena;
    for (const Binding *binding = alias->with.items; binding < alias->with.items + alias->with.count; binding++) {
        const Formula *formula =
            binding->kind == BOUND_OPERAND ? variable_formula(arena, (unsigned)binding->value % 64) : binding->formula;
        uint64_t read = formula_variables(formula) & *unknown;
        if (!read || read & (read - 1))
            continue;
        unsigned own = (unsigned)__builtin_ctzll(read);
        const Formula *solution = solve_formula(arena, formula, own, variable_formula(arena, binding->operand));
        if (solution) {
            add_inverse(checker, alias, own, solution, unknown);
            return true;
        }
    }
    return false;
}

static bool find_inverse(Checker *checker, Alias *alias) {
    uint64_t unknown = tg_formula_ones(alias->own_count) << TG_TEXT_FIRST_OWN;
    if (!read_inverse(checker, alias, &unknown))
        return false;
    for (unsigned i = TG_TEXT_FIRST_OWN; i < TG_TEXT_FIRST_OWN + alias->own_count; i++) {
        const Type *type = alias->operands[i].type;
        if (unknown >> i & 1 && type->min == type->max)
            add_inverse(checker, alias, i, number_formula(&checker->context->arena, type->min), &unknown);
    }
    while (unknown && solve_one(checker, alias, &unknown))
        continue;
    if (!unknown)
        return true;
    const Operand *own = &alias->operands[__builtin_ctzll(unknown)];
    report_error(checker->context, own->at, "the alias is printed, but 'with' cannot be solved for '%s'",
                 own->name->text);
    report_hint(checker->context, "say how the instruction's operands give it, as in inverse: {%s: \"...\"}",
                own->name->text);
    return false;
}

// `print` is a switch, or a condition beyond `where`.
static bool read_printing(Checker *checker, Alias *alias) {
    const Node *node = alias->record->fields[ALIAS_PRINT], *inverse = alias->record->fields[ALIAS_INVERSE];
    const Atom *text = node ? read_text(checker, node, "print") : NULL;
    if (node && !text)
        return false;
    alias->is_printed = text && strcmp(text->text, "false") != 0 && strcmp(text->text, "0") != 0;
    if (!alias->is_printed) {
        if (inverse && !node)
            report_error(checker->context, inverse->at, "'inverse' is for an alias that has 'print'");
        return !inverse || node;
    }
    if (alias->instruction->operand_count > TG_MAX_OPERANDS) {
        report_error(checker->context, node->at, "an alias is printed only for an instruction of at most %d operands",
                     TG_MAX_OPERANDS);
        return false;
    }
    bool always = strcmp(text->text, "true") == 0 || strcmp(text->text, "1") == 0;
    return (always || (alias->print_where = read_alias_formula(checker, alias, node, "print"))) &&
           find_inverse(checker, alias);
}

Alias *read_alias(Checker *checker, const Record *record) {
    const Node *text = record->fields[ALIAS_ASM], *of = record->fields[ALIAS_OF], *where = record->fields[ALIAS_WHERE];
    if (!text || !of) {
        report_error(checker->context, record->at, "the alias '%s' needs '%s'", record->name->text,
                     text ? "of" : "asm");
        return NULL;
    }
    Alias *alias = NEW(&checker->context->arena, Alias);
    alias->record = record;
    alias->instruction = read_instruction(checker, of);
    if (!alias->instruction || alias->instruction->faulty || !read_own_operands(checker, alias) ||
        !read_with(checker, alias) || (where && !(alias->where = read_alias_formula(checker, alias, where, "where"))))
        return NULL;
    return check_own_used(checker, alias) && read_printing(checker, alias) ? alias : NULL;
}
