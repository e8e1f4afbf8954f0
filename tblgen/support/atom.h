// Interned byte strings, which compare by pointer, and maps that are keyed by them.
#ifndef SUPPORT_ATOM_H
#define SUPPORT_ATOM_H

#include "support/arena.h"

#include <stdbool.h>
#include <stdint.h>

enum { ATOM_WORD = 8 };

typedef struct Atom {
    uint32_t hash; // of the bytes alone, so it is the same in every run
    uint32_t length : 31;
    uint32_t is_word : 1; // is letters, digits and underscores, and not empty
    char text[];          // fills whole aligned words with a NUL or more, so that arrays can be interned too
} Atom;

typedef struct Atoms {
    Arena *arena;
    const Atom **slots;
    uint32_t *tags; // the slots' hashes, so that searching and growing need not fetch each atom
    size_t count, capacity;
    char *next, *end; // atoms lie close together, so that going through many names touches little memory
} Atoms;

static inline bool is_word_character(char character) {
    char lower = (char)(character | 0x20);
    return (lower >= 'a' && lower <= 'z') || (character >= '0' && character <= '9') || character == '_';
}

// The hash that an atom of these bytes has.
uint32_t hash_bytes(const void *bytes, size_t length);
const Atom *intern(Atoms *atoms, const void *bytes, size_t length);
const Atom *intern_text(Atoms *atoms, const char *text);
const Atom *intern_format(Atoms *atoms, const char *format, ...) __attribute__((format(printf, 2, 3)));

typedef struct AtomMapSlot {
    const Atom *key;
    void *value;
} AtomMapSlot;

// A zeroed AtomMap is empty. It has no order, so nothing that reaches the output may walk its slots.
typedef struct AtomMap {
    AtomMapSlot *slots;
    size_t count, capacity;
} AtomMap;

// Unlike Atom.hash, this needs no fetch from memory.
static inline size_t hash_address(const Atom *atom) {
    return (size_t)((uint64_t)(uintptr_t)atom * 0x9e3779b97f4a7c15U >> 34);
}

static inline AtomMapSlot *atom_map_slot(const AtomMap *map, const Atom *key) {
    size_t slot = hash_address(key) & (map->capacity - 1);
    while (map->slots[slot].key && map->slots[slot].key != key)
        slot = (slot + 1) & (map->capacity - 1);
    return &map->slots[slot];
}

static inline void *atom_map_get(const AtomMap *map, const Atom *key) {
    return map->capacity ? atom_map_slot(map, key)->value : NULL;
}

// Makes room for `count` keys in all, which spares the map from growing by steps.
void atom_map_reserve(Arena *arena, AtomMap *map, size_t count);
// Returns the place of the key's value, which is NULL for a new key. The place holds until the next call.
void **atom_map_place(Arena *arena, AtomMap *map, const Atom *key);

// Finds the repeats in one sequence after another, in memory that is used again. A zeroed AtomIndex is ready to reset.
typedef struct AtomIndex {
    struct AtomIndexSlot {
        const Atom *key;
        size_t place;
    } * slots;
    size_t mask, capacity;
} AtomIndex;

// Empties the index, and makes room for `count` keys.
void atom_index_reset(Arena *arena, AtomIndex *index, size_t count);
// Returns the place that the key was first added with.
size_t atom_index_add(AtomIndex *index, const Atom *key, size_t place);

#endif
