// The names of a target: declaring them, looking them up, and keeping their C identifiers apart.
#include "check/sections.h"
#include "encoders/encoders.h"

#include <string.h>

static const struct {
    const char *one, *many;
} nouns[SECTION_COUNT] = {
    [SECTION_FEATURES] = {"feature", "features"},
    [SECTION_TS_FLAGS] = {"ts_flags name", "ts_flags fields"},
    [SECTION_REGISTERS] = {"register", "registers"},
    [SECTION_REGISTER_CLASSES] = {"register class", "register classes"},
    [SECTION_OPERAND_TYPES] = {"register class or operand type", "operand types"},
    [SECTION_SCHED_CLASSES] = {"scheduling class", "scheduling classes"},
    [SECTION_CALLING_CONVENTIONS] = {"calling convention", "calling conventions"},
    [SECTION_INSTRUCTIONS] = {"instruction", "instructions"},
    [SECTION_ALIASES] = {"alias", "aliases"},
    [SECTION_RELOCATIONS] = {"relocation", "relocations"},
    [SECTION_SEQUENCES] = {"sequence", "sequences"},
    [SECTION_VALUE_TYPES] = {"value type", "value types"},
    [SECTION_OPERATORS] = {"operator", "operators"},
    [SECTION_PATTERNS] = {"pattern", "patterns"},
    [SECTION_CPUS] = {"CPU", "CPUs"},
};

// What `allow` can name. The expander acts on its own warnings and removes them; they stand here to be suggested.
static const char *const warnings[] = {"branch-not-terminator",
                                       "memory-not-accessed",
                                       "disjoint-tie",
                                       "unused-template",
                                       "no-forms",
                                       "same-text",
                                       "overriding-let",
                                       "stored-zero-bits",
                                       "minus-before-signed",
                                       "unreadable-text",
                                       "unused-variable",
                                       "unset-condition",
                                       "template-order",
                                       "two-accesses",
                                       "spill-address",
                                       "never-wins",
                                       "missing-cost",
                                       "unused-cost"};

bool allows(const Record *record, const char *warning) {
    const Node *list = record->fields[FIELD_ALLOW];
    for (size_t i = 0; list && list->kind == NODE_LIST && i < list->count; i++)
        if (list->items[i].kind == NODE_SCALAR && strcmp(list->items[i].text->text, warning) == 0)
            return true;
    return list && list->kind == NODE_SCALAR && strcmp(list->text->text, warning) == 0;
}

void warn_of_unknown_warnings(Checker *checker, const Record *record) {
    const Node *list = record->fields[FIELD_ALLOW];
    size_t count = !list ? 0 : list->kind == NODE_LIST ? list->count : 1;
    for (size_t i = 0; i < count; i++) {
        const Node *item = list->kind == NODE_LIST ? &list->items[i] : list;
        if (item->kind != NODE_SCALAR) {
            report_warning(checker->context, item->at, "this is not the name of a warning");
            continue;
        }
        NearName near = {.wrong = item->text->text};
        size_t known = 0;
        while (known < COUNT_OF(warnings) && strcmp(warnings[known], near.wrong) != 0)
            near_name_offer(&near, warnings[known++]);
        if (known == COUNT_OF(warnings)) {
            report_warning(checker->context, item->at, "unknown warning '%s'", near.wrong);
            report_near_name(checker->context, &near);
        }
    }
}

const Record *section_records(Checker *checker, Section section, size_t limit, size_t *count) {
    const Record *records = checker->definitions->sections[section].records;
    *count = checker->definitions->sections[section].count;
    if (*count > limit) {
        checking(checker, &records[limit]);
        report_error(checker->context, records[limit].at, "there are %zu %s, and the limit is %zu", *count,
                     nouns[section].many, limit);
    }
    if (*count > limit || is_spent(checker))
        *count = 0;
    atom_map_reserve(&checker->context->arena, &checker->names[section], *count);
    atom_map_reserve(&checker->context->arena, &checker->identifiers, checker->identifiers.count + *count);
    return records;
}

// Their macros have the prefix X86 whatever the target is called.
static bool is_type_bit(const Model *model, const Atom *identifier) {
    return encoder_of(model)->put_type_bits && strncmp(identifier->text, "T_", 2) == 0 &&
           strcmp(model->upper_name->text, "X86") == 0;
}

void claim_identifier(Checker *checker, const Atom *identifier, Position at) {
    Context *context = checker->context;
    void **first = atom_map_place(&context->arena, &checker->identifiers, identifier);
    if (!*first && is_type_bit(checker->model, identifier))
        *first = NEW(&context->arena, Position);
    if (!*first) {
        *first = arena_copy(&context->arena, &at, 1, sizeof at);
        return;
    }
    Position other = *(const Position *)*first;
    const char *prefix = checker->model->upper_name->text;
    if (other.line && at.line) {
        report_error(context, at, "two names become the C identifier %s_%s", prefix, identifier->text);
        report_note(context, other, "the other is here");
    } else {
        report_error(context, at.line ? at : other, "this name becomes %s_%s, which the generated C uses already",
                     prefix, identifier->text);
    }
    report_hint(context, "choose another name");
}

const Atom *claim_name(Checker *checker, const char *stem, const Atom *name, Position at) {
    if (!*stem && name->is_word) {
        claim_identifier(checker, name, at);
        return name;
    }
    bool printable = name->length > 0;
    for (size_t i = 0; i < name->length; i++)
        printable &= (unsigned char)name->text[i] >= ' ';
    if (!printable) {
        report_error(checker->context, at, "a name cannot be empty or hold a control character");
        return name;
    }
    Buffer identifier = {0};
    put_text(&identifier, stem);
    put_c_name(&identifier, name);
    const Atom *claimed = intern(&checker->context->atoms, identifier.bytes, identifier.length);
    buffer_release(&identifier);
    claim_identifier(checker, claimed, at);
    return claimed;
}

void start_record(Checker *checker, const Record *record) {
    checking(checker, record);
    if (record->fields[FIELD_DOC])
        read_text(checker, record->fields[FIELD_DOC], "doc");
    size_t count = 0;
    const Node *allowed = read_items(checker, record->fields[FIELD_ALLOW], "allow", &count);
    for (size_t i = 0; i < count; i++)
        read_choice(checker, &allowed[i], "warning", warnings, COUNT_OF(warnings));
}

const Atom *declare(Checker *checker, Section section, const Record *record, const char *stem, void *thing) {
    start_record(checker, record);
    *atom_map_place(&checker->context->arena, &checker->names[section], record->name) = thing;
    return claim_name(checker, stem, record->name, record->at);
}

static void offer_section(const Checker *checker, Section section, NearName *near) {
    for (size_t i = 0; i < checker->definitions->sections[section].count; i++)
        near_name_offer(near, checker->definitions->sections[section].records[i].name->text);
}

// Classes are operand types too.
static void *find_name(const Checker *checker, Section section, const Atom *name) {
    void *thing = section == SECTION_OPERAND_TYPES ? find_name(checker, SECTION_REGISTER_CLASSES, name) : NULL;
    return thing ? thing : atom_map_get(&checker->names[section], name);
}

// Whether the name may be missing only because of a fault that was reported already.
static bool is_echo(const Checker *checker, Section section) {
    return checker->definitions->sections[section].incomplete ||
           checker->definitions->sections[section].count > checker->names[section].count ||
           (section == SECTION_OPERAND_TYPES && is_echo(checker, SECTION_REGISTER_CLASSES));
}

static const Node *find_drop(const Checker *checker, Section section, const Atom *name) {
    const Node *drop = section == SECTION_OPERAND_TYPES ? find_drop(checker, SECTION_REGISTER_CLASSES, name) : NULL;
    return drop ? drop : atom_map_get(&checker->definitions->sections[section].dropped, name);
}

// Definitions name a register or an instruction by its entry, and not as assembly text does.
static bool suggest_entry(Checker *checker, Section section, const Atom *wrong) {
    const Model *model = checker->model;
    for (size_t i = 0; section == SECTION_REGISTERS && i < model->registers.count; i++) {
        const Register *reg = model->registers.items[i];
        for (size_t j = 0; j < reg->spellings.count; j++) {
            if (reg->spellings.items[j] == wrong) {
                report_hint(checker->context, "did you mean '%s'? '%s' is its name in assembly text.", reg->name->text,
                            wrong->text);
                return true;
            }
        }
    }
    for (size_t i = 0; section == SECTION_INSTRUCTIONS && i < checker->definitions->sections[SECTION_ALIASES].count;
         i++) {
        if (checker->definitions->sections[SECTION_ALIASES].records[i].name == wrong) {
            report_hint(checker->context, "'%s' is an alias, which is only text; name the instruction that it is of",
                        wrong->text);
            return true;
        }
    }
    return false;
}

static void suggest(Checker *checker, Section section, const Atom *wrong) {
    const Node *drop = find_drop(checker, section, wrong);
    if (drop) {
        report_note(checker->context, drop->at, "'%s' is dropped here; amend or drop what names it too", wrong->text);
        return;
    }
    for (Section other = 0; other < SECTION_ALIASES; other++) {
        if (atom_map_get(&checker->names[other], wrong)) {
            report_hint(checker->context, "'%s' is one of the %s", wrong->text, nouns[other].many);
            return;
        }
    }
    if (suggest_entry(checker, section, wrong))
        return;
    NearName near = {.wrong = wrong->text};
    offer_section(checker, section, &near);
    if (section == SECTION_OPERAND_TYPES)
        offer_section(checker, SECTION_REGISTER_CLASSES, &near);
    report_near_name(checker->context, &near);
}

static __attribute__((noinline)) void *refuse_name(Checker *checker, const Node *node, Section section) {
    enum { MOST_SUGGESTIONS = 100 }; // each reads every name
    Context *context = checker->context;
    const Atom *name = read_text(checker, node, "a name");
    if (!name || (context->errors && is_echo(checker, section)))
        return NULL;
    size_t errors = context->errors;
    report_error(context, node->at, "unknown %s '%s'", nouns[section].one, name->text);
    if (context->errors > errors && errors < MOST_SUGGESTIONS)
        suggest(checker, section, name);
    return NULL;
}

void *read_name(Checker *checker, const Node *node, Section section) {
    void *thing = node->kind == NODE_SCALAR ? find_name(checker, section, node->text) : NULL;
    return thing ? thing : refuse_name(checker, node, section);
}

const Register *read_register(Checker *checker, const Node *node) {
    return read_name(checker, node, SECTION_REGISTERS);
}

const Type *read_type(Checker *checker, const Node *node) {
    return read_name(checker, node, SECTION_OPERAND_TYPES);
}

Instruction *read_instruction(Checker *checker, const Node *node) {
    return read_name(checker, node, SECTION_INSTRUCTIONS);
}

void report_unknown_operand(Checker *checker, Position at, const Atom *name, const Instruction *instruction) {
    report_error(checker->context, at, "%s has no operand '%s'", instruction->name->text, name->text);
    NearName near = {.wrong = name->text};
    for (size_t i = 0; i < instruction->operand_count; i++)
        near_name_offer(&near, instruction->operands[i].name->text);
    report_near_name(checker->context, &near);
}

int read_operand(Checker *checker, const Node *node, const Instruction *instruction) {
    const Atom *name = read_text(checker, node, "an operand's name");
    int operand = name ? find_operand(instruction, name) : TG_NO_OPERAND;
    if (name && operand < 0)
        report_unknown_operand(checker, node->at, name, instruction);
    return operand;
}
