// Registers, classes, operand types, features and calling conventions in words.
#include "check/values.h"
#include "describe/describe.h"

#include <inttypes.h>
#include <stdlib.h>
#include <tblgen/query.h>

static void describe_computed(Buffer *text, const Type *type) {
    const Node *where = type->record->fields[TYPE_WHERE];
    put_format(text, ", computed as %s", type->record->fields[TYPE_VALUE]->text->text);
    for (size_t i = 0; i < type->computed->fields.count; i++)
        put_format(text, "%s%s[%u:0]", i ? ", " : " from ", type->computed->fields.items[i].name->text,
                   type->computed->fields.items[i].width - 1);
    if (where)
        put_format(text, " where %s", where->text->text);
}

static void describe_values(Buffer *text, const Type *type) {
    if (type->print == PRINT_FLOAT)
        put_text(text, ", the bits of a double");
    if (type->computed && type->listed.count)
        put_format(text, ", %zu value%s", type->listed.count, type->listed.count == 1 ? "" : "s");
    else if (type->print != PRINT_FLOAT)
        put_format(text, " %" PRId64 "..%" PRId64, type->min, type->max);
    if (type->computed)
        describe_computed(text, type);
    if (type->pc_align)
        put_format(text, ", from the address rounded down to %d%s", type->pc_align,
                   type->rounds ? " to the target rounded likewise" : "");
    if (type->align > 1)
        put_format(text, ", a multiple of %" PRIu32, type->align);
    if (type->nonzero)
        put_text(text, ", not 0");
    if (type->modulo)
        put_format(text, ", modulo 2^%d", type->modulo);
    if (type->bias)
        put_format(text, ", stored less %" PRId64, type->bias);
    if (type->has_default)
        put_format(text, ", default %" PRId64, type->default_value);
    for (size_t i = 0; i < type->values.count; i++)
        put_format(text, "%s %s=%" PRId64,
                   i              ? ""
                   : type->closed ? ", one of"
                                  : ", with the names",
                   type->values.items[i].name->text, type->values.items[i].value);
}

// Whether the second name is the first with its number raised by one, as X10 is after X9.
static bool is_next_name(const char *first, const char *second) {
    size_t stem = strcspn(first, "0123456789");
    if (!first[stem] || stem != strcspn(second, "0123456789") || strncmp(first, second, stem) != 0)
        return false;
    char *first_rest = NULL;
    char *second_rest = NULL;
    return strtoul(first + stem, &first_rest, 10) + 1 == strtoul(second + stem, &second_rest, 10) &&
           strcmp(first_rest, second_rest) == 0;
}

static void describe_members(Buffer *text, const Type *type) {
    const Register *const *members = type->members.items;
    for (size_t first = 0, last = 0; first < type->members.count; first = ++last) {
        while (last + 1 < type->members.count && is_next_name(members[last]->name->text, members[last + 1]->name->text))
            last++;
        put_format(text, "%s%s", first ? ", " : ": ", members[first]->name->text);
        if (last > first)
            put_format(text, "..%s", members[last]->name->text);
    }
}

void describe_type(Buffer *text, const Type *type) {
    put_text(text, is_register_set(type) ? "register set" : type_kind_name(type->kind));
    if (type->kind == TG_TYPE_IMM || type->kind == TG_TYPE_PCREL || type->values.count)
        describe_values(text, type);
    else if (type->bits && type->kind != TG_TYPE_OPAQUE)
        put_format(text, " of %" PRIu32 " bits", type->bits);
    if (type->scaling.dimensions)
        put_format(text, ", scalable to %" PRIu32, type->scaling.most_bits);
    describe_members(text, type);
    if (type->member_names.count)
        put_format(text, ", written as %s and so on", type->member_names.items[0].name->text);
    if (type->numbered_count)
        put_format(text, ", numbered below %zu", type->members.count + type->numbered_count);
    for (size_t i = 0; i < type->declared_as.count; i++)
        put_format(text, "%s %s", i ? "" : ", declared as", type->declared_as.items[i]->text);
    if (type->broadcast)
        put_text(text, ", broadcast");
    if (type->keyword)
        put_format(text, ", written with '%s'", type->keyword->text);
    if (type->segment)
        put_format(text, ", segment %s", type->segment->name->text);
    if (type->base)
        put_format(text, ", base in %s", type->base->name->text);
    if (type->vector_index)
        put_format(text, ", index in %s", type->vector_index->name->text);
}

void describe_choices(Buffer *text, const Type *type, bool with_range) {
    enum { MOST_LISTED = 16 };
    const Node *doc = type->record->fields[FIELD_DOC];
    size_t count = type->listed.count;
    if (doc)
        put_text(text, doc->text->text);
    else if (type->print == PRINT_FLOAT || count > MOST_LISTED)
        return;
    else if (!count && with_range)
        put_format(text, "%" PRId64 "..%" PRId64, type->min, type->max);
    for (size_t i = 0; !doc && i < count; i++)
        put_format(text, "%s%" PRId64, !i ? "" : i + 1 < count ? ", " : " or ", type->listed.items[i]);
}

void describe_register(Buffer *text, const Model *model, const Register *reg) {
    for (size_t i = 0; i < reg->spellings.count; i++)
        put_format(text, "%s%s", i ? " or " : "written ", reg->spellings.items[i]->text);
    if (reg->number >= 0)
        put_format(text, ", number %" PRId32, reg->number);
    for (size_t i = 0; i < reg->subs.count; i++)
        put_format(text, "%s %s", i ? "" : ", holds", reg->subs.items[i].reg->name->text);
    put_text(text, reg->reserved ? ", reserved" : "");
    put_text(text, reg->constant ? ", constant" : "");
    put_text(text, reg->requirement->code_count ? ", needs " : "");
    describe_requirement(text, model, reg->requirement);
}

void describe_feature(Buffer *text, const Model *model, const Feature *feature) {
    const Node *doc = feature->record->fields[FIELD_DOC];
    size_t count = 0;
    put_text(text, doc ? doc->text->text : "");
    for (unsigned i = 0; i < model->features.count; i++)
        if (i != feature->index && tg_features_has(&feature->implies, i))
            put_format(text, "%s %s",
                       count++ ? ""
                       : doc   ? "; implies"
                               : "implies",
                       model->features.items[i]->name->text);
}

void describe_convention(Buffer *text, const Convention *convention) {
    put_text(text, "arguments [");
    describe_registers(text, convention->arguments.items, 0, convention->arguments.count);
    put_text(text, "], results [");
    describe_registers(text, convention->results.items, 0, convention->results.count);
    put_text(text, "], preserved [");
    describe_registers(text, convention->preserved.items, 0, convention->preserved.count);
    put_char(text, ']');
}
