// Questions that every later stage asks of the model.
#include "check/model.h"

#include "check/feature_set.h"

#include <tblgen/query.h>

int find_operand(const Instruction *instruction, const Atom *name) {
    for (int i = 0; i < instruction->operand_count; i++)
        if (instruction->operands[i].name == name)
            return i;
    return TG_NO_OPERAND;
}

void index_members(Arena *arena, Type *type) {
    type->min = 1;
    type->max = 0;
    for (size_t i = 0; i < type->members.count; i++) {
        const Register *reg = type->members.items[i];
        type->min = !i || reg->id < type->min ? reg->id : type->min;
        type->max = reg->id > type->max ? reg->id : type->max;
    }
    uint8_t *set = NEW_ARRAY(arena, uint8_t, member_set_size(type));
    for (size_t i = 0; i < type->members.count; i++) {
        size_t bit = (size_t)(type->members.items[i]->id - type->min);
        set[bit / 8] |= (uint8_t)(1U << bit % 8);
    }
    type->member_set = set;
}

bool class_contains(const Type *type, const Register *reg) {
    if (!type->member_set || reg->id < type->min || reg->id > type->max)
        return false;
    size_t bit = (size_t)(reg->id - type->min);
    return type->member_set[bit / 8] >> bit % 8 & 1;
}

bool classes_meet(const Type *first, const Type *second) {
    for (size_t i = 0; i < first->members.count; i++)
        if (class_contains(second, first->members.items[i]))
            return true;
    return false;
}

bool registers_overlap(const Register *first, const Register *second) {
    for (size_t i = 0, j = 0; i < first->units.count && j < second->units.count;) {
        if (first->units.items[i] == second->units.items[j])
            return true;
        if (first->units.items[i] < second->units.items[j])
            i++;
        else
            j++;
    }
    return first == second;
}

bool has_conflict(const Model *model, const tg_features *features) {
    for (size_t i = 0; i < model->conflicts.count; i++)
        if (has_all(features, &model->conflicts.items[i]))
            return true;
    return false;
}

typedef struct FeatureSearch {
    const Model *model;
    const uint16_t *then; // the second requirement's codes
    unsigned steps;
} FeatureSearch;

// Tries each choice among the clauses from `code` on. It gives up, and answers yes, where the choices are very many.
static bool can_be_met(FeatureSearch *search, const uint16_t *code, bool is_second, const tg_features *on) {
    enum { MOST_STEPS = 10000 };
    if (*code == TG_REQUIREMENT_END)
        return is_second || can_be_met(search, search->then, true, on);
    const uint16_t *next = code;
    while (*next++ & TG_REQUIREMENT_OR)
        ;
    for (; code < next; code++) {
        const Feature *feature = search->model->features.items[*code & ~TG_REQUIREMENT_OR];
        tg_features more = *on;
        add_all(&more, &feature->implies);
        if (has_conflict(search->model, &more))
            continue;
        if (++search->steps > MOST_STEPS || can_be_met(search, next, is_second, &more))
            return true;
    }
    return false;
}

bool requirements_exclude(const Model *model, const Requirement *first, const Requirement *second) {
    FeatureSearch search = {model, second->codes, 0};
    return !can_be_met(&search, first->codes, false, &(tg_features){0});
}

bool requirement_met(const Requirement *requirement, const tg_features *features) {
    return tg_tables_unmet(&(tg_tables){.requirements = requirement->codes}, 0, features) < 0;
}

bool is_special_case_of(const Instruction *special, const Instruction *general) {
    for (size_t i = 0; i < special->generals.count; i++)
        if (special->generals.items[i] == general)
            return true;
    return false;
}

size_t special_case_place(const Instruction *instruction, const void *items, size_t count, size_t size) {
    for (size_t place = 0; instruction->generals.count && place < count; place++)
        if (is_special_case_of(instruction, *(const Instruction *const *)((const char *)items + place * size)))
            return place;
    return count;
}

const char *flag_name(tg_flag flag) {
#define NAME(name) #name,
    static const char *const names[] = {TG_FLAGS(NAME)};
    return names[flag];
}

void put_c_name(Buffer *buffer, const Atom *name) {
    size_t start = buffer->length;
    put_atom(buffer, name);
    for (size_t i = start; !name->is_word && i < buffer->length; i++)
        if (!is_word_character(buffer->bytes[i]))
            buffer->bytes[i] = '_';
}

bool has_value_constant(const Type *type, const NamedValue *value) {
    return type->name->is_word && value->name->is_word;
}

const char *type_kind_name(tg_type_kind kind) {
    static const char *const names[] = {"register", "imm", "pcrel", "mem", "opaque"};
    return names[kind];
}
