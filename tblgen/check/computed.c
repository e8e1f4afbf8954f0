// Checks an operand type whose value is computed from its stored bits, and finds the way back from a value to them.
#include "check/sections.h"
#include "check/values.h"

#include <stdlib.h>

enum { LARGEST_ALIGN = 1 << 30 };

static bool read_fields(Checker *checker, const Node *map, Computed *computed) {
    if (map && !node_expect(checker->context, map, NODE_MAP, "stored"))
        return false;
    for (size_t i = 0; map && i < map->count; i++) {
        const Node *key = node_key(map, i);
        int64_t width = 0;
        if (!read_integer(checker, node_value(map, i), "a stored field's width", 1, 64, &width))
            return false;
        if (!is_identifier(key->text)) {
            report_error(checker->context, key->at, "'%s' cannot name a stored field", key->text->text);
            return false;
        }
        if ((computed->bits += (unsigned)width) > 64) {
            report_error(checker->context, key->at, "the stored fields have more than 64 bits");
            return false;
        }
        PUSH(&checker->context->arena, computed->fields, ((StoredField){key->text, 0, (unsigned)width}));
    }
    unsigned low = computed->bits;
    for (size_t i = 0; i < computed->fields.count; i++)
        computed->fields.items[i].low = low -= computed->fields.items[i].width;
    return true;
}

static bool read_formulas(Checker *checker, const Record *record, Computed *computed) {
    Arena *arena = &checker->context->arena;
    FormulaName names[64];
    for (size_t i = 0; i < computed->fields.count; i++) {
        const StoredField *field = &computed->fields.items[i];
        names[i] = (FormulaName){field->name, make_formula(arena, TG_DO_SLICE, variable_formula(arena, 0),
                                                           number_formula(arena, field->low + field->width - 1),
                                                           number_formula(arena, field->low))};
    }
    const Node *value = required_field(checker, record, TYPE_VALUE, "value"), *where = record->fields[TYPE_WHERE];
    if (value)
        computed->value = read_formula(checker->context, value, "value", names, computed->fields.count);
    if (where)
        computed->where = read_formula(checker->context, where, "where", names, computed->fields.count);
    return computed->value && (!where || computed->where);
}

typedef struct Pair {
    int64_t value, code;
} Pair;

static int compare_pairs(const void *first, const void *second) {
    const Pair *a = first, *b = second;
    return a->value != b->value ? (a->value > b->value) - (a->value < b->value) : (int)(a->code - b->code);
}

// Makes the table of the values that are within the type's limits so far.
static void enumerate(Arena *arena, const Type *type, Computed *computed) {
    Arena scratch = {0};
    Pair *pairs = NEW_ARRAY(&scratch, Pair, (size_t)1 << computed->bits);
    size_t count = 0;
    for (int64_t code = 0; code < INT64_C(1) << computed->bits; code++) {
        pairs[count].code = code;
        count += value_of(type, (uint64_t)code, &pairs[count].value);
    }
    qsort(pairs, count, sizeof *pairs, compare_pairs);
    computed->values.items = NEW_ARRAY(arena, int64_t, count);
    computed->codes = NEW_ARRAY(arena, uint16_t, count);
    for (size_t i = 0; i < count; i++) {
        if (i && pairs[i].value == pairs[i - 1].value)
            continue;
        computed->codes[computed->values.count] = (uint16_t)pairs[i].code;
        computed->values.items[computed->values.count++] = pairs[i].value;
    }
    arena_release(&scratch);
}

// Values that are all the multiples of a power of two between two of them need no list.
static bool take_table(Checker *checker, Type *type, Computed *computed) {
    enumerate(&checker->context->arena, type, computed);
    const int64_t *values = computed->values.items;
    size_t count = computed->values.count;
    if (!count) {
        report_error(checker->context, type->record->at, "no stored bits give %s a legal value", type->name->text);
        return false;
    }
    uint64_t any = LARGEST_ALIGN;
    for (size_t i = 0; i < count; i++)
        any |= (uint64_t)values[i];
    uint32_t align = UINT32_C(1) << __builtin_ctzll(any);
    type->min = values[0];
    type->max = values[count - 1];
    if (count > 1 && ((uint64_t)type->max - (uint64_t)type->min) / align == count - 1) {
        type->align = align;
    } else {
        type->listed.items = computed->values.items;
        type->listed.count = count;
    }
    return true;
}

static bool take_range(Checker *checker, Type *type, const Inverse *inverse) {
    Context *context = checker->context;
    const Node *const *fields = type->record->fields;
    const int narrowing[] = {TYPE_WHERE, TYPE_MIN, TYPE_MAX, TYPE_NONZERO};
    for (size_t i = 0; i < COUNT_OF(narrowing); i++)
        if (fields[narrowing[i]]) {
            report_error(context, fields[narrowing[i]]->at, "values cannot be left out of more than %d stored bits",
                         MOST_ENUMERATED_BITS);
            return false;
        }
    if (!inverse->formula || !inverse->is_range || inverse->align > LARGEST_ALIGN) {
        report_error(context, fields[TYPE_VALUE]->at, "a value of %s cannot be stored back in its %u bits",
                     type->name->text, type->computed->bits);
        report_hint(context,
                    "beyond %d stored bits, the formula may only move bits, flip them, join them with ^ or |, and "
                    "last add a number; each code must give another value, and the values a range",
                    MOST_ENUMERATED_BITS);
        return false;
    }
    type->min = inverse->min;
    type->max = inverse->max;
    type->align = (uint32_t)inverse->align;
    return true;
}

static uint32_t width_of(int64_t value, bool is_signed) {
    return (uint32_t)(tg_formula_step(TG_DO_HIGHEST, value < 0 ? ~value : value, 0, 0) + 1) + is_signed;
}

bool read_computed(Checker *checker, Type *type) {
    Computed *computed = NEW(&checker->context->arena, Computed);
    if (!read_fields(checker, type->record->fields[TYPE_STORED], computed) ||
        !read_formulas(checker, type->record, computed))
        return false;
    type->computed = computed;
    bool is_small = computed->bits <= MOST_ENUMERATED_BITS;
    Inverse inverse = invert_formula(&checker->context->arena, computed->value, computed->bits);
    if (is_small
            ? !spend(checker, (size_t)1 << computed->bits, type->record->at) || !take_table(checker, type, computed)
            : !take_range(checker, type, &inverse))
        return false;
    // With a list, the encoder must look the value up in any case.
    computed->inverse = type->listed.count ? NULL : inverse.formula;
    type->is_signed = type->min < 0;
    uint32_t below = width_of(type->min, type->is_signed), above = width_of(type->max, type->is_signed);
    type->bits = below > above ? below : above ? above : 1;
    return true;
}
