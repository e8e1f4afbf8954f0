// Readers of single values, which report what is wrong with them.
#include "check/sections.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

void checking(Checker *checker, const Record *record) {
    report_about(checker->context, record ? record->name : NULL, record ? record->last_step : NULL);
}

bool spend(Checker *checker, size_t work, Position at) {
    bool was_spent = is_spent(checker);
    checker->work += work;
    if (is_spent(checker) && !was_spent)
        report_error(checker->context, at, "the operands, values and lists pass the limit of %d units of work",
                     MOST_WORK);
    return !is_spent(checker);
}

Position field_position(const Record *record, int field) {
    return record->fields[field] ? record->fields[field]->at : record->at;
}

const Node *required_field(Checker *checker, const Record *record, int field, const char *key) {
    if (!record->fields[field])
        report_error(checker->context, record->at, "'%s' needs '%s'", record->name->text, key);
    return record->fields[field];
}

const Atom *read_text(Checker *checker, const Node *node, const char *what) {
    return node->kind == NODE_SCALAR || node_expect(checker->context, node, NODE_SCALAR, what) ? node->text : NULL;
}

bool read_integer(Checker *checker, const Node *node, const char *what, int64_t min, int64_t max, int64_t *value) {
    Number number;
    if (!node_number(checker->context, node, what, &number))
        return false;
    int64_t read = (int64_t)number.bits;
    if ((read < 0) != number.negative || read < min || read > max) {
        report_error(checker->context, node->at, "%s is %s, which is outside %" PRId64 "..%" PRId64, what,
                     node->text->text, min, max);
        return false;
    }
    *value = read;
    return true;
}

int read_choice(Checker *checker, const Node *node, const char *what, const char *const *choices, size_t count) {
    enum { MOST_LISTED = 12 };
    const Atom *text = read_text(checker, node, what);
    if (!text)
        return -1;
    for (size_t i = 0; i < count; i++)
        if (choices[i][0] == text->text[0] && strlen(choices[i]) == text->length && strcmp(choices[i], text->text) == 0)
            return (int)i;

    NearName near = {.wrong = text->text};
    Buffer listed = {0};
    for (size_t i = 0; i < count; i++) {
        near_name_offer(&near, choices[i]);
        if (count <= MOST_LISTED)
            put_format(&listed, "%s%s", i == 0 ? "; it can be " : i + 1 < count ? ", " : " or ", choices[i]);
    }
    report_error(checker->context, node->at, "unknown %s '%s'%s", what, text->text, listed.bytes ? listed.bytes : "");
    report_near_name(checker->context, &near);
    buffer_release(&listed);
    return -1;
}

bool read_bool(Checker *checker, const Node *node, const char *what, bool *value) {
    const Atom *text = read_text(checker, node, what);
    if (!text)
        return false;
    *value = strcmp(text->text, "true") == 0 || strcmp(text->text, "1") == 0;
    if (*value || strcmp(text->text, "false") == 0 || strcmp(text->text, "0") == 0)
        return true;
    report_error(checker->context, node->at, "%s must be true or false, not '%s'", what, text->text);
    return false;
}

static bool read_bit(const char *text, size_t length, uint64_t *bit) {
    Number number;
    if (number_from_text(text, length, &number) != NUMBER_VALID || number.negative)
        return false;
    *bit = number.bits;
    return true;
}

bool read_bit_range(Checker *checker, const Node *node, unsigned width, bool from_top, unsigned *high, unsigned *low) {
    const Atom *text = read_text(checker, node, "a bit range");
    if (!text)
        return false;
    const char *dots = strstr(text->text, "..");
    const char *second = dots ? dots + 2 : text->text;
    uint64_t first_bit = 0;
    uint64_t second_bit = 0;
    if (!read_bit(text->text, dots ? (size_t)(dots - text->text) : text->length, &first_bit) ||
        !read_bit(second, text->length - (size_t)(second - text->text), &second_bit)) {
        report_error(checker->context, node->at, "'%s' is not a bit range", text->text);
        report_hint(checker->context, "write one bit as 7, and several as 11..7");
        return false;
    }
    if (from_top && first_bit > second_bit) {
        report_error(checker->context, node->at, "bit range %s runs downward", text->text);
        report_hint(checker->context, "this target's bit 0 is the highest, so write %" PRIu64 "..%" PRIu64, second_bit,
                    first_bit);
        return false;
    }
    if (!from_top && first_bit < second_bit) {
        report_error(checker->context, node->at, "bit range %s runs upward", text->text);
        report_hint(checker->context, "the high bit comes first: %" PRIu64 "..%" PRIu64, second_bit, first_bit);
        if (second_bit < width)
            report_hint(checker->context,
                        "bit 0 is the lowest; if a manual numbers from the top of the %u-bit word, write %" PRIu64
                        "..%" PRIu64 ", or set 'bit_zero: highest' under 'target'",
                        width, width - 1 - first_bit, width - 1 - second_bit);
        return false;
    }
    uint64_t largest = from_top ? second_bit : first_bit;
    if (largest >= width) {
        report_error(checker->context, node->at, "bit %" PRIu64 " is outside a word of %u bits", largest, width);
        return false;
    }
    *high = (unsigned)(from_top ? width - 1 - first_bit : first_bit);
    *low = (unsigned)(from_top ? width - 1 - second_bit : second_bit);
    return true;
}

static bool report_refused_value(Checker *checker, const Node *node, const Type *type, tg_error error) {
    const char *text = node->text->text;
    if (error == TG_ERROR_RANGE && !type->computed)
        report_error(checker->context, node->at, "%s is outside %" PRId64 "..%" PRId64 ", the range of %s", text,
                     type->min, type->max, type->name->text);
    else if (error == TG_ERROR_ALIGN)
        report_error(checker->context, node->at, "%s is not a multiple of %" PRIu32 ", as %s must be", text,
                     type->align, type->name->text);
    else if (error)
        report_error(checker->context, node->at, "%s is not a value of %s", text, type->name->text);
    return !error;
}

bool read_value(Checker *checker, const Node *node, const Type *type, int64_t *value) {
    const Atom *text = read_text(checker, node, "a value");
    if (!text || type->faulty)
        return false;
    NearName near = {.wrong = text->text};
    for (size_t i = 0; i < type->values.count; i++) {
        *value = type->values.items[i].value;
        if (type->values.items[i].name == text)
            return true;
    }
    char *end = NULL;
    *value = tg_op_float(type->print == PRINT_FLOAT ? strtod(text->text, &end) : 0).value;
    if (end && end != text->text && !*end)
        return report_refused_value(checker, node, type, type_check_value(type, value));
    Number number;
    if (type->values.count && number_from_text(text->text, text->length, &number) == NUMBER_NONE) {
        report_error(checker->context, node->at, "%s has no value named '%s'", type->name->text, text->text);
        for (size_t i = 0; i < type->values.count; i++)
            near_name_offer(&near, type->values.items[i].name->text);
        report_near_name(checker->context, &near);
        return false;
    }
    if (!node_number(checker->context, node, "a value", &number))
        return false;
    *value = (int64_t)number.bits;
    bool wraps = (*value < 0) != number.negative && type->bits < 64 && type->modulo < 64;
    return report_refused_value(checker, node, type, wraps ? TG_ERROR_RANGE : type_check_value(type, value));
}

const Node *read_items(Checker *checker, const Node *node, const char *what, size_t *count) {
    *count = node && node->kind == NODE_SCALAR;
    if (!node || node->kind == NODE_SCALAR ||
        (node->kind != NODE_LIST && !node_expect(checker->context, node, NODE_LIST, what)))
        return node;
    *count = spend(checker, node->count, node->at) ? node->count : 0;
    return node->items;
}

bool read_keys(Checker *checker, const Node *map, const char *what, const char *const *keys, const Node **values,
               size_t count) {
    if (!node_expect(checker->context, map, NODE_MAP, what))
        return false;
    bool fine = true;
    for (size_t i = 0; i < map->count; i++) {
        int key = read_choice(checker, node_key(map, i), "key", keys, count);
        if (key >= 0)
            values[key] = node_value(map, i);
        fine &= key >= 0;
    }
    return fine;
}

typedef struct ValueReader {
    LIST(NamedValue) values;
    AtomMap seen; // to the node of the name
} ValueReader;

static bool add_value(Checker *checker, ValueReader *reader, const Node *name, int64_t value, Position at) {
    Context *context = checker->context;
    if (!spend(checker, WORK_OF_A_VALUE, at) || !read_text(checker, name, "a value's name"))
        return false;
    void **first = atom_map_place(&context->arena, &reader->seen, name->text);
    if (*first) {
        report_error(context, name->at, "two values are named '%s'", name->text->text);
        report_note(context, ((const Node *)*first)->at, "the first is here");
        return false;
    }
    *first = (void *)name;
    PUSH(&context->arena, reader->values, ((NamedValue){name->text, value, at}));
    return true;
}

static bool add_run(Checker *checker, ValueReader *reader, const Node *list, int64_t first) {
    size_t count = 0;
    const Node *names = read_items(checker, list, "values", &count);
    for (size_t i = 0; i < count; i++)
        if (!add_value(checker, reader, &names[i], first + (int64_t)i, names[i].at))
            return false;
    return true;
}

NamedValue *read_named_values(Checker *checker, const Node *node, size_t *count) {
    ValueReader reader = {0};
    bool fine = node->kind == NODE_MAP || add_run(checker, &reader, node, 0);
    for (size_t i = 0; fine && node->kind == NODE_MAP && i < node->count; i++) {
        const Node *key = node_key(node, i);
        const Node *value = node_value(node, i);
        bool is_run = value->kind == NODE_LIST;
        int64_t highest = is_run ? INT64_MAX - value->count : INT64_MAX;
        int64_t number = 0;
        if (!is_run && key->text->length > 2 && strstr(key->text->text + 1, "..")) {
            report_error(checker->context, key->at, "'%s' would be one name, not a range", key->text->text);
            report_hint(checker->context, "give the first number and a list, as in {3: [%s]}", key->text->text);
        }
        fine =
            read_integer(checker, is_run ? key : value, "a value", INT64_MIN, highest, &number) &&
            (is_run ? add_run(checker, &reader, value, number) : add_value(checker, &reader, key, number, value->at));
    }
    if (fine && !reader.values.count && !is_spent(checker))
        report_error(checker->context, node->at, "values is empty");
    *count = fine ? reader.values.count : 0;
    return reader.values.items;
}
