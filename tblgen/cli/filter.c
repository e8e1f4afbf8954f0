// The filters of the query command.
#include "cli/filter.h"
#include "encoders/encoders.h"

#include "check/check.h"
#include "check/text/syntax.h"
#include "check/x86/x86.h"
#include "describe/describe.h"

#include <ctype.h>
#include <fnmatch.h>
#include <string.h>

// What a name on the command line stands for.
typedef struct Term {
    const void *thing;
    uint64_t mask, value;
} Term;

typedef struct Filter {
    Context *context;
    const Model *model;
    Selection *selection;
} Filter;

// A resolver reports an unknown name.
typedef bool Resolve(const Filter *filter, const char *name, Term *term);
typedef bool Test(const Filter *filter, const Instruction *instruction, const Term *term);

static bool matches(NearName *near, const char *name) {
    near_name_offer(near, name);
    return strcmp(near->wrong, name) == 0;
}

static bool report_unknown(const Filter *filter, const char *what, const NearName *near) {
    report_error(filter->context, (Position){0}, "%s has no %s '%s'", filter->model->name->text, what, near->wrong);
    report_near_name(filter->context, near);
    return false;
}

static bool resolve_flag(const Filter *filter, const char *name, Term *term) {
    NearName near = {.wrong = name};
    for (int flag = 0; flag < TG_NUM_FLAGS && !term->mask; flag++)
        if (matches(&near, flag_name((tg_flag)flag)))
            term->mask = UINT64_C(1) << flag;
    return term->mask || report_unknown(filter, "flag", &near);
}

static bool has_flags(const Filter *filter, const Instruction *instruction, const Term *term) {
    (void)filter;
    return instruction->flags & term->mask;
}

static bool resolve_feature(const Filter *filter, const char *name, Term *term) {
    term->thing = find_feature(filter->context, filter->model, name);
    return term->thing;
}

static bool names_feature(const Filter *filter, const Instruction *instruction, const Term *term) {
    for (size_t i = 0; i < instruction->requirement->code_count; i++)
        if (filter->model->features.items[instruction->requirement->codes[i] & ~TG_REQUIREMENT_OR] == term->thing)
            return true;
    return false;
}

static bool resolve_type(const Filter *filter, const char *name, Term *term) {
    NearName near = {.wrong = name};
    for (size_t i = 0; i < filter->model->types.count && !term->thing; i++)
        if (matches(&near, filter->model->types.items[i]->name->text))
            term->thing = filter->model->types.items[i];
    return term->thing || report_unknown(filter, "register class or operand type", &near);
}

static bool has_operand(const Filter *filter, const Instruction *instruction, const Term *term) {
    (void)filter;
    for (size_t i = 0; i < instruction->operand_count; i++)
        if (instruction->operands[i].type == term->thing)
            return true;
    return false;
}

static bool resolve_register(const Filter *filter, const char *name, Term *term) {
    NearName near = {.wrong = name};
    for (size_t i = 0; i < filter->model->registers.count; i++) {
        const Register *reg = filter->model->registers.items[i];
        bool is_name = matches(&near, reg->name->text);
        for (size_t j = 0; j < reg->spellings.count && !term->thing; j++)
            term->thing = strcmp(reg->spellings.items[j]->text, name) == 0 ? reg : NULL;
        term->thing = is_name ? reg : term->thing;
    }
    return term->thing || report_unknown(filter, "register", &near);
}

// Whatever its operands are: implicitly, or as an operand that can be one register alone.
static bool touches(const Instruction *instruction, const Register *reg, bool writes) {
    size_t uses = instruction->implicit_use_count;
    size_t end = uses + instruction->implicit_def_count;
    for (size_t i = 0; i < end; i++) {
        bool counts = writes ? i >= uses : i < uses || i >= end - instruction->conditional_def_count;
        if (counts && registers_overlap(instruction->implicit[i], reg))
            return true;
    }
    for (size_t i = 0; i < instruction->operand_count; i++) {
        const Register *fixed = fixed_register(instruction->operands[i].type);
        unsigned bit = i < TG_MAX_OPERANDS ? 1U << i : 0;
        bool is_output = i < instruction->def_count || instruction->late_outs & bit;
        bool counts = writes ? is_output : !is_output || instruction->effects.conditional_outs & bit;
        if (fixed && counts && registers_overlap(fixed, reg))
            return true;
    }
    return false;
}

static bool reads_register(const Filter *filter, const Instruction *instruction, const Term *term) {
    (void)filter;
    return touches(instruction, term->thing, false);
}

static bool writes_register(const Filter *filter, const Instruction *instruction, const Term *term) {
    (void)filter;
    return touches(instruction, term->thing, true);
}

static bool resolve_ts_name(const Filter *filter, const char *name, Term *term) {
    Number number;
    if (number_from_text(name, strlen(name), &number) == NUMBER_VALID) {
        *term = (Term){.mask = number.bits ? number.bits : UINT64_MAX, .value = number.bits};
        return true;
    }
    if (encoder_of(filter->model)->find_type_bit &&
        encoder_of(filter->model)->find_type_bit(name, &term->mask, &term->value))
        return true;
    NearName near = {.wrong = name};
    for (size_t i = 0; i < filter->model->ts_fields.count && !term->mask; i++) {
        const TsField *field = filter->model->ts_fields.items[i];
        uint64_t mask = ts_field_mask(field);
        if (field->width == 1 && matches(&near, field->name->text))
            *term = (Term){.mask = mask, .value = mask};
        for (size_t j = 0; j < field->values.count; j++)
            if (matches(&near, field->values.items[j].name->text))
                *term = (Term){.mask = mask, .value = (uint64_t)field->values.items[j].value << field->low};
    }
    return term->mask || report_unknown(filter, "ts_flags bit or value", &near);
}

static bool has_ts_value(const Filter *filter, const Instruction *instruction, const Term *term) {
    (void)filter;
    return (instruction->ts_flags & term->mask) == term->value;
}

static bool resolve_operand_list(const Filter *filter, const char *name, Term *term) {
    NearName near = {.wrong = name};
    for (size_t i = 0; i < filter->model->instructions.count && !term->thing; i++)
        if (matches(&near, filter->model->instructions.items[i]->name->text))
            term->thing = operand_list_key(filter->context, filter->model->instructions.items[i]);
    return term->thing || report_unknown(filter, "instruction", &near);
}

static bool shares_operands(const Filter *filter, const Instruction *instruction, const Term *term) {
    return operand_list_key(filter->context, instruction) == term->thing;
}

static void apply(const Filter *filter, const char *const *names, size_t count, Resolve *resolve, Test *test) {
    Selection *selection = filter->selection;
    for (size_t i = 0; i < count; i++) {
        bool wanted = names[i][0] != '!';
        Term term = {0};
        if (!resolve(filter, names[i] + !wanted, &term))
            continue;
        size_t kept = 0;
        for (size_t j = 0; j < selection->count; j++)
            if (test(filter, selection->items[j], &term) == wanted)
                selection->items[kept++] = selection->items[j];
        selection->count = kept;
    }
}

static const char *lower_case(Context *context, const char *text) {
    char *lower = arena_copy(&context->arena, text, strlen(text) + 1, 1);
    for (char *next = lower; *next; next++)
        *next = (char)tolower((unsigned char)*next);
    return lower;
}

static bool matches_in_any_case(Context *context, const char *lower_glob, const char *text, size_t length) {
    return fnmatch(lower_glob, lower_case(context, intern(&context->atoms, text, length)->text), 0) == 0;
}

static bool is_spelled(Context *context, const char *lower_glob, const Syntax *syntax) {
    for (size_t i = 0; syntax && i < syntax->count; i++) {
        const Atom *mnemonic = syntax->spellings[i].mnemonic;
        if (mnemonic && matches_in_any_case(context, lower_glob, mnemonic->text, mnemonic->length))
            return true;
    }
    return false;
}

static bool is_called(Context *context, const char *lower_glob, const Instruction *instruction) {
    const Atom *name = instruction->name;
    const Node *mnemonic = instruction->record->fields[INSTRUCTION_MNEMONIC];
    return matches_in_any_case(context, lower_glob, name->text, name->length) ||
           is_spelled(context, lower_glob, instruction->syntax) ||
           (mnemonic && mnemonic->kind == NODE_SCALAR
                ? matches_in_any_case(context, lower_glob, mnemonic->text->text, mnemonic->text->length)
                : matches_in_any_case(context, lower_glob, name->text, instruction->record->stem_length));
}

// A glob matches names as they are written. If none matches, it matches names in any case, and the mnemonics of
// instructions and of their aliases.
static void mark_matches(const Filter *filter, const char *glob, bool *marked) {
    const Model *model = filter->model;
    bool any = false;
    for (size_t i = 0; i < model->instructions.count; i++)
        if (fnmatch(glob, model->instructions.items[i]->name->text, 0) == 0)
            any = marked[i] = true;
    if (any)
        return;
    Context *context = filter->context;
    const char *lower = lower_case(context, glob);
    AtomMap aliased = {0};
    for (size_t i = 0; i < model->aliases.count; i++)
        if (is_spelled(context, lower, &model->aliases.items[i]->syntax))
            *atom_map_place(&context->arena, &aliased, model->aliases.items[i]->instruction->name) = &aliased;
    NearName near = {.wrong = glob};
    for (size_t i = 0; i < model->instructions.count; i++) {
        const Instruction *instruction = model->instructions.items[i];
        if (atom_map_get(&aliased, instruction->name) || is_called(context, lower, instruction))
            any = marked[i] = true;
        if (!any)
            near_name_offer(&near, instruction->name->text);
    }
    if (!any)
        report_unknown(filter, "instruction", &near);
}

bool has_filter(const Options *options) {
    return options->flags.count || options->needs.count || options->operand_types.count || options->reads.count ||
           options->writes.count || options->ts_flags.count || options->shares;
}

bool select_instructions(Context *context, const Options *options, const Model *model, Selection *selection) {
    const Filter filter = {context, model, selection};
    bool *marked = NEW_ARRAY(&context->arena, bool, model->instructions.count);
    for (size_t i = 1; i < options->arguments.count; i++)
        mark_matches(&filter, options->arguments.items[i], marked);
    for (size_t i = 0; i < model->instructions.count; i++)
        if (marked[i] || options->arguments.count == 1)
            PUSH(&context->arena, *selection, model->instructions.items[i]);
    apply(&filter, options->flags.items, options->flags.count, resolve_flag, has_flags);
    apply(&filter, options->needs.items, options->needs.count, resolve_feature, names_feature);
    apply(&filter, options->operand_types.items, options->operand_types.count, resolve_type, has_operand);
    apply(&filter, options->reads.items, options->reads.count, resolve_register, reads_register);
    apply(&filter, options->writes.items, options->writes.count, resolve_register, writes_register);
    apply(&filter, options->ts_flags.items, options->ts_flags.count, resolve_ts_name, has_ts_value);
    apply(&filter, &options->shares, options->shares != NULL, resolve_operand_list, shares_operands);
    return !context->errors;
}
