// Checks register classes and operand types.
#include "check/sections.h"

#include <inttypes.h>

enum { MOST_OF_EACH = 32000 };

static void read_class(Checker *checker, Type *type) {
    const Record *record = type->record;
    int64_t bits = 0;
    if (record->fields[CLASS_BITS])
        read_integer(checker, record->fields[CLASS_BITS], "bits", 0, INT32_MAX, &bits);
    type->bits = (uint32_t)bits;
    const Node *members = required_field(checker, record, CLASS_MEMBERS, "members");
    type->faulty = !members || members->kind == NODE_MAP;
    type->members.items = read_registers(checker, members, "members", &type->members.count, &type->faulty);
    for (size_t i = 0; i < type->members.count; i++)
        type->faulty |= type->members.items[i]->faulty;
    index_members(&checker->context->arena, type);
}

static bool read_optional(Checker *checker, const Type *type, int field, const char *key, int64_t min, int64_t max,
                          int64_t *value) {
    const Node *node = type->record->fields[field];
    return !node || read_integer(checker, node, key, min, max, value);
}

static bool read_switch(Checker *checker, const Type *type, int field, const char *key, bool *value) {
    return !type->record->fields[field] || read_bool(checker, type->record->fields[field], key, value);
}

static bool read_alignment(Checker *checker, Type *type) {
    int64_t align = 1;
    if (!read_optional(checker, type, TYPE_ALIGN, "align", 1, INT32_MAX, &align))
        return false;
    Position at = field_position(type->record, TYPE_ALIGN);
    type->align = (uint32_t)align;
    if (align & (align - 1))
        report_error(checker->context, at, "align is %" PRId64 ", which is not a power of two", align);
    else if (type->bits < 32 && align >> type->bits)
        report_error(checker->context, at, "align %" PRId64 " leaves none of the %u bits", align, type->bits);
    else if (type->bias % align)
        report_error(checker->context, at, "bias %" PRId64 " is not a multiple of align %" PRId64, type->bias, align);
    else
        return true;
    return false;
}

static bool read_range(Checker *checker, Type *type) {
    int64_t bits = 64;
    if (!read_optional(checker, type, TYPE_BITS, "bits", 1, 64, &bits) ||
        !read_switch(checker, type, TYPE_SIGNED, "signed", &type->is_signed))
        return false;
    type->bits = (uint32_t)bits;
    bool negatives = type->is_signed || bits == 64;
    type->max = (int64_t)(UINT64_MAX >> (64 - bits) >> negatives);
    type->min = negatives ? -type->max - 1 : 0;
    if (!read_optional(checker, type, TYPE_BIAS, "bias", INT64_MIN - type->min, INT64_MAX - type->max, &type->bias) ||
        !read_alignment(checker, type))
        return false;
    int64_t min = type->min + type->bias;
    int64_t max = type->max + type->bias;
    int64_t modulo = 0;
    if (!read_optional(checker, type, TYPE_MIN, "min", min, max, &min) ||
        !read_optional(checker, type, TYPE_MAX, "max", min, max, &max) ||
        !read_optional(checker, type, TYPE_MODULO, "modulo", bits, 64, &modulo))
        return false;
    type->modulo = (uint8_t)modulo;
    type->max = (int64_t)((uint64_t)max & ~(uint64_t)(type->align - 1));
    if (type->max < min) {
        report_error(checker->context, type->record->at, "%s has no aligned value from min to max", type->name->text);
        return false;
    }
    type->min = (int64_t)(((uint64_t)min + type->align - 1) & ~(uint64_t)(type->align - 1));
    return read_switch(checker, type, TYPE_NONZERO, "nonzero", &type->nonzero);
}

static bool read_values(Checker *checker, Type *type) {
    Context *context = checker->context;
    const Node *node = type->record->fields[TYPE_VALUES];
    bool unnamed = false;
    bool fine = read_switch(checker, type, TYPE_UNNAMED, "unnamed", &unnamed);
    if (!node)
        return fine;
    type->values.items = read_named_values(checker, node, &type->values.count);
    const Atom *stem = intern_format(&context->atoms, "VALUE_%s_", type->name->text);
    for (size_t i = 0; i < type->values.count; i++) {
        NamedValue *value = &type->values.items[i];
        if (type_check_value(type, &value->value)) {
            report_error(context, value->at, "'%s' is %" PRId64 ", which %s cannot hold", value->name->text,
                         value->value, type->name->text);
            report_hint(context, "its range is %" PRId64 "..%" PRId64 "%s%s", type->min, type->max,
                        type->align > 1 ? ", aligned" : "", type->nonzero ? ", without 0" : "");
            fine = false;
        }
        if (has_value_constant(type, value))
            claim_name(checker, stem->text, value->name, value->at);
    }
    type->closed = !unnamed;
    return fine && type->values.count;
}

static bool read_immediate(Checker *checker, Type *type) {
    static const char *const styles[] = {
        [PRINT_DECIMAL] = "decimal", [PRINT_UNSIGNED] = "unsigned", [PRINT_HEX] = "hex"};
    const Node *const *fields = type->record->fields;
    if (!read_range(checker, type) || !read_values(checker, type))
        return false;
    int style = fields[TYPE_PRINT] ? read_choice(checker, fields[TYPE_PRINT], "print", styles, COUNT_OF(styles)) : 0;
    type->print = style < 0 ? PRINT_DECIMAL : (PrintStyle)style;
    type->has_default = fields[TYPE_DEFAULT] != NULL;
    return style >= 0 && (!type->has_default || read_value(checker, fields[TYPE_DEFAULT], type, &type->default_value));
}

static bool read_address_class(Checker *checker, const Node *node, const Type **reg_class) {
    if (node)
        *reg_class = read_name(checker, node, SECTION_REGISTER_CLASSES);
    return !node || (*reg_class && !(*reg_class)->faulty);
}

static bool read_memory(Checker *checker, Type *type) {
    const Node *const *fields = type->record->fields;
    int64_t bits = 0;
    bool fine = read_optional(checker, type, TYPE_BITS, "bits", 0, INT32_MAX, &bits);
    if (bits % 8) {
        report_error(checker->context, fields[TYPE_BITS]->at, "memory of %" PRId64 " bits is not whole bytes", bits);
        fine = false;
    }
    type->bits = (uint32_t)bits;
    if (fields[TYPE_ASM]) {
        type->keyword = read_text(checker, fields[TYPE_ASM], "asm");
        fine &= type->keyword != NULL;
    }
    if (fields[TYPE_SEGMENT]) {
        type->segment = read_register(checker, fields[TYPE_SEGMENT]);
        fine &= type->segment != NULL;
    }
    fine &= read_address_class(checker, fields[TYPE_BASE], &type->base);
    fine &= read_address_class(checker, fields[TYPE_INDEX], &type->vector_index);
    return read_switch(checker, type, TYPE_BROADCAST, "broadcast", &type->broadcast) && fine;
}

static bool check_keys_suit_kind(Checker *checker, const Type *type) {
    static const char *const keys[] = {
        [TYPE_SIGNED] = "signed",   [TYPE_ALIGN] = "align",
        [TYPE_NONZERO] = "nonzero", [TYPE_VALUES] = "values",
        [TYPE_BIAS] = "bias",       [TYPE_DEFAULT] = "default",
        [TYPE_MIN] = "min",         [TYPE_MAX] = "max",
        [TYPE_MODULO] = "modulo",   [TYPE_UNNAMED] = "unnamed",
        [TYPE_PRINT] = "print",     [TYPE_ASM] = "asm",
        [TYPE_BASE] = "base",       [TYPE_INDEX] = "index",
        [TYPE_SEGMENT] = "segment", [TYPE_BROADCAST] = "broadcast",
    };
    bool fine = true;
    for (int field = TYPE_SIGNED; field <= TYPE_BROADCAST; field++) {
        const Node *node = type->record->fields[field];
        if (node && (field >= TYPE_ASM) != (type->kind == TG_TYPE_MEM)) {
            report_error(checker->context, node->at, "'%s' has no meaning for kind %s", keys[field],
                         type_kind_name(type->kind));
            fine = false;
        }
    }
    return fine;
}

static bool read_operand_type(Checker *checker, Type *type) {
    const char *const kinds[] = {type_kind_name(TG_TYPE_IMM), type_kind_name(TG_TYPE_PCREL),
                                 type_kind_name(TG_TYPE_MEM), type_kind_name(TG_TYPE_OPAQUE)};
    const Type *same = atom_map_get(&checker->names[SECTION_REGISTER_CLASSES], type->name);
    if (same) {
        report_error(checker->context, type->record->at, "'%s' is both an operand type and a register class",
                     type->name->text);
        report_note(checker->context, same->record->at, "the class is here");
    }
    const Node *node = required_field(checker, type->record, TYPE_KIND, "kind");
    int kind = node ? read_choice(checker, node, "kind", kinds, COUNT_OF(kinds)) : -1;
    type->kind = kind < 0 ? TG_TYPE_OPAQUE : (tg_type_kind)(TG_TYPE_IMM + kind);
    return kind >= 0 && check_keys_suit_kind(checker, type) &&
           (type->kind == TG_TYPE_MEM ? read_memory(checker, type) : read_immediate(checker, type));
}

static Type *new_type(Checker *checker, Section section, const Record *record, const char *stem) {
    Arena *arena = &checker->context->arena;
    Type *type = NEW(arena, Type);
    *type = (Type){.name = record->name, .record = record, .index = (uint16_t)checker->model->types.count, .align = 1};
    declare(checker, section, record, stem, type);
    PUSH(arena, checker->model->types, type);
    return type;
}

void check_types(Checker *checker) {
    size_t count = 0;
    const Record *records = section_records(checker, SECTION_REGISTER_CLASSES, MOST_OF_EACH, &count);
    for (size_t i = 0; i < count; i++)
        read_class(checker, new_type(checker, SECTION_REGISTER_CLASSES, &records[i], "CLASS_"));
    checker->model->class_count = (uint32_t)count;

    records = section_records(checker, SECTION_OPERAND_TYPES, MOST_OF_EACH, &count);
    for (size_t i = 0; i < count; i++) {
        Type *type = new_type(checker, SECTION_OPERAND_TYPES, &records[i], "TYPE_");
        type->faulty = !read_operand_type(checker, type);
    }
}
