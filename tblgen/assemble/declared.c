// The registers that a program's text declares, block by block.
#include "assemble/declared.h"

#include <stdlib.h>

void open_block(Declared *declared) {
    declared->depth++;
}

bool close_block(Declared *declared) {
    if (!declared->depth)
        return false;
    for (; declared->in_order.count; declared->in_order.count--) {
        const Declaration *last = declared->in_order.items[declared->in_order.count - 1];
        if (last->depth < declared->depth)
            break;
        *atom_map_place(&declared->context->arena, &declared->by_name, last->name) = last->hidden;
    }
    declared->depth--;
    return true;
}

static const Atom *atom_of(const Declared *declared, const char *start, const char *end) {
    return intern(&declared->context->atoms, start, (size_t)(end - start));
}

// Reads a name, and any `<COUNT>`. Returns the place after them, or NULL.
static const char *declare(Declared *declared, const Atom *type, const char *at, const char *end) {
    const char *next = end_of_name(at, end);
    if (next == at)
        return NULL;
    Arena *arena = &declared->context->arena;
    Declaration *declaration = NEW(arena, Declaration);
    *declaration = (Declaration){atom_of(declared, at, next), type, .depth = declared->depth};
    if (*(next = skip_spaces(next, end)) == '<') {
        char *digits_end = NULL;
        declaration->count = strtoull(next + 1, &digits_end, 0);
        if (digits_end == next + 1 || digits_end >= end || *(next = skip_spaces(digits_end, end)) != '>')
            return NULL;
        next++;
        if (!declaration->count)
            return next;
    }
    void **place = atom_map_place(arena, &declared->by_name, declaration->name);
    declaration->hidden = *place;
    *place = declaration;
    PUSH(arena, declared->in_order, declaration);
    return next;
}

// The type is all the words with a dot, so that no class takes a vector for its element.
const char *read_declaration(Declared *declared, const Cut *directive) {
    const char *end = directive->end, *at = end_of_name(directive->start, end);
    if (atom_of(declared, directive->start, at) != declared->model->declares)
        return NULL;
    const char *type_start = at = skip_spaces(at, end), *type_end = at;
    while (at < end && *at == '.')
        at = skip_spaces(type_end = end_of_name(at, end), end);
    if (type_end == type_start)
        return at;
    for (const Atom *type = atom_of(declared, type_start, type_end);; at = skip_spaces(at + 1, end)) {
        const char *next = declare(declared, type, at, end);
        if (!next)
            return at;
        if ((at = skip_spaces(next, end)) == end || *at != ',')
            return at < end && *at == declared->model->statement_end ? NULL : at;
    }
}

// Returns the innermost declaration of the name, alone or as a stem and a number.
static const Declaration *look_up(const Declared *declared, const char *name, const char *end) {
    const Declaration *best = NULL;
    uint64_t number = 0;
    for (uint64_t weight = 1, digits = 0; digits < 19; digits++, weight *= 10) {
        const char *stem_end = end - digits;
        const Declaration *found = atom_map_get(&declared->by_name, atom_of(declared, name, stem_end));
        while (found && (digits ? number >= found->count || (digits > 1 && *stem_end == '0') : found->count != 0))
            found = found->hidden;
        best = found && (!best || found->depth > best->depth) ? found : best;
        if (stem_end == name || !tg_text_is_digit(stem_end[-1]))
            break;
        number += weight * (uint64_t)(stem_end[-1] - '0');
    }
    return best;
}

// Returns the first class from this index on whose registers the type declares, or NULL.
static const Type *class_from(const Model *model, size_t index, const Atom *type) {
    for (; index < model->class_count; index++)
        for (size_t i = 0; i < model->types.items[index]->declared_as.count; i++)
            if (model->types.items[index]->declared_as.items[i] == type)
                return model->types.items[index];
    return NULL;
}

static UsedName *find_used(const Declared *declared, const Atom *name) {
    for (size_t i = 0; i < declared->used.count; i++)
        if (declared->used.items[i].name == name)
            return &declared->used.items[i];
    return NULL;
}

// A name that is not declared may still be that of a numbered register, which then needs its place among the used.
static const Type *numbered_class(const Declared *declared, const char *name, const char *end) {
    const char *digits = end;
    while (digits > name && tg_text_is_digit(digits[-1]))
        digits--;
    const Atom *prefix = digits < end && *digits != '0' ? atom_of(declared, name, digits) : NULL;
    for (size_t i = 0; prefix && i < declared->model->class_count; i++) {
        const Type *type = declared->model->types.items[i];
        if (type->keyword == prefix && strtoull(digits, NULL, 10) >= type->members.count)
            return type;
    }
    return NULL;
}

tg_reg find_declared(void *context, const char *name, size_t length) {
    Declared *declared = context;
    const Atom *atom = atom_of(declared, name, name + length);
    const UsedName *used = find_used(declared, atom);
    if (!used) {
        const Declaration *declaration = look_up(declared, name, name + length);
        UsedName first = {atom, declaration ? declaration->type : NULL,
                          declaration ? class_from(declared->model, 0, declaration->type)
                                      : numbered_class(declared, name, name + length)};
        if (!declaration && !first.reg_class)
            return TG_NO_REG;
        PUSH(&declared->context->arena, declared->used, first);
        used = &declared->used.items[declared->used.count - 1];
    }
    // A register that no class takes is still no symbol, and so gets an id that is in none.
    size_t place = (size_t)(used - declared->used.items);
    return used->reg_class && place < used->reg_class->numbered_count
               ? (tg_reg)(used->reg_class->first_numbered + place)
               : (tg_reg)declared->model->register_limit;
}

bool try_next_class(Declared *declared, const char *name, size_t length) {
    UsedName *used = find_used(declared, atom_of(declared, name, name + length));
    const Type *next =
        used && used->reg_class ? class_from(declared->model, used->reg_class->index + 1U, used->type) : NULL;
    if (next)
        used->reg_class = next;
    return next != NULL;
}
