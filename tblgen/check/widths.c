// Checks what a write of a register means and how far it reaches, and how wide a scalable class can be.
#include "check/sections.h"

typedef struct Reach {
    Checker *checker;
    uint32_t *visited; // by id: the search that last came by
    uint32_t search;
    bool *done; // by id
} Reach;

static bool search_down(Reach *reach, const Register *whole, const Register *part) {
    if (whole == part)
        return true;
    if (reach->visited[whole->id] == reach->search || !spend(reach->checker, whole->subs.count, whole->record->at))
        return false;
    reach->visited[whole->id] = reach->search;
    for (size_t i = 0; i < whole->subs.count; i++)
        if (search_down(reach, whole->subs.items[i].reg, part))
            return true;
    return false;
}

static bool is_within(Reach *reach, const Register *part, const Register *whole) {
    reach->search++;
    return search_down(reach, whole, part);
}

static void read_clears(Reach *reach, Register *reg) {
    Checker *checker = reach->checker;
    const Node *node = reg->record->fields[REGISTER_CLEARS];
    const Register *wider = node ? read_register(checker, node) : NULL;
    if (wider && wider != reg && is_within(reach, reg, wider))
        reg->clears = wider;
    else if (wider && !is_spent(checker))
        report_error(checker->context, node->at, "%s cannot clear %s, since it is not a sub-register of that",
                     reg->name->text, wider->name->text);
}

static bool is_covered(Reach *reach, const Register *part, const Register *reg) {
    for (size_t i = 0; i < reg->cleared.count; i++)
        if (is_within(reach, part, reg->cleared.items[i]))
            return true;
    return false;
}

// A write of a tuple clears what a write of each of its members would.
static void find_cleared(Reach *reach, Register *reg) {
    Arena *arena = &reach->checker->context->arena;
    if (reach->done[reg->id])
        return;
    reach->done[reg->id] = true;
    const Register *widest = reg;
    while (widest->clears)
        widest = widest->clears;
    if (widest != reg)
        PUSH(arena, reg->cleared, widest);
    for (size_t i = 0; i < reg->subs.count; i++) {
        Register *sub = reg->subs.items[i].reg;
        find_cleared(reach, sub);
        for (size_t j = 0; j < sub->cleared.count; j++)
            if (!is_within(reach, sub->cleared.items[j], reg) && !is_covered(reach, sub->cleared.items[j], reg))
                PUSH(arena, reg->cleared, sub->cleared.items[j]);
    }
    if (reg->cleared.count && !is_covered(reach, reg, reg))
        PUSH(arena, reg->cleared, reg);
}

static void read_max_scale(Checker *checker, Type *type) {
    const Node *node = type->record->fields[CLASS_MAX_SCALE];
    size_t count = 0;
    const Node *items = read_items(checker, node, "max_scale", &count);
    uint64_t bits = type->bits;
    for (size_t i = 0; i < count && i < 2; i++) {
        int64_t scale = 1;
        if (!read_integer(checker, &items[i], "max_scale", 2, UINT16_MAX, &scale))
            return;
        bits *= (uint64_t)scale;
    }
    if (count > 2)
        report_error(checker->context, node->at, "max_scale is one number, or two for a matrix");
    else if (count && (!bits || type->bits > UINT16_MAX))
        report_error(checker->context, node->at, "max_scale needs 'bits', the width at a scale of 1, from 1 to %d",
                     UINT16_MAX);
    else if (bits > INT32_MAX)
        report_error(checker->context, node->at, "at its greatest scale %s would have more than %d bits",
                     type->name->text, INT32_MAX);
    else if (count)
        type->scaling = (Scaling){(uint8_t)count, (uint32_t)bits};
}

void check_widths(Checker *checker) {
    Arena *arena = &checker->context->arena;
    Model *model = checker->model;
    Reach reach = {checker, NEW_ARRAY(arena, uint32_t, model->register_limit), 0,
                   NEW_ARRAY(arena, bool, model->register_limit)};
    // Sub-registers that were reported may form a cycle, or nest without limit.
    bool is_sound = true;
    for (size_t i = 0; i < model->registers.count; i++)
        is_sound &= model->registers.items[i]->units.count != 0;
    for (size_t i = 0; i < model->registers.count; i++) {
        Register *reg = model->registers.items[i];
        const Node *counter = reg->record->fields[REGISTER_PROGRAM_COUNTER];
        const Node *stack = reg->record->fields[REGISTER_STACK_POINTER];
        checking(checker, reg->record);
        if (counter)
            read_bool(checker, counter, "program_counter", &reg->program_counter);
        if (stack)
            read_bool(checker, stack, "stack_pointer", &reg->stack_pointer);
        if (is_sound)
            read_clears(&reach, reg);
    }
    for (size_t i = 0; is_sound && i < model->registers.count; i++)
        find_cleared(&reach, model->registers.items[i]);
    for (size_t i = 0; i < model->class_count; i++) {
        checking(checker, model->types.items[i]->record);
        read_max_scale(checker, model->types.items[i]);
    }
}
