// Interned byte strings, which compare by pointer, and maps that are keyed by them.
#include "support/atom.h"

#include "support/buffer.h"

#include <string.h>

static uint64_t mix(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * 0x9e3779b97f4a7c15U;
    return hash ^ hash >> 32;
}

// Written byte by byte so that the hash is the same on hosts of either byte order; compilers make it one load.
static uint64_t four_bytes(const unsigned char *bytes) {
    return (uint32_t)bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static inline __attribute__((always_inline)) uint32_t hash_of(const unsigned char *bytes, size_t length) {
    uint64_t hash = length;
    if (length < 4)
        return (uint32_t)mix(hash << 24,
                             length ? (uint64_t)(bytes[0] | bytes[length / 2] << 8 | bytes[length - 1] << 16) : 0);
    for (; length > 8; bytes += 8, length -= 8)
        hash = mix(hash, four_bytes(bytes) | four_bytes(bytes + 4) << 32);
    // The last words may overlap each other, and those before.
    const unsigned char *last = bytes + length - 4;
    return (uint32_t)mix(mix(hash, four_bytes(length < 4 ? last : bytes)), four_bytes(last));
}

uint32_t hash_bytes(const void *bytes, size_t length) {
    return hash_of(bytes, length);
}

// A free slot has the tag 0.
static uint32_t tag_of(uint32_t hash) {
    return hash | 1U << 31;
}

static __attribute__((noinline)) void grow_atoms(Atoms *atoms) {
    size_t capacity = atoms->capacity ? 4 * atoms->capacity : 4096;
    const Atom **slots = NEW_ARRAY(atoms->arena, const Atom *, capacity);
    uint32_t *tags = NEW_ARRAY(atoms->arena, uint32_t, capacity);
    for (size_t i = 0; i < atoms->capacity; i++) {
        if (!atoms->tags[i])
            continue;
        size_t slot = atoms->tags[i] & (capacity - 1);
        while (tags[slot])
            slot = (slot + 1) & (capacity - 1);
        slots[slot] = atoms->slots[i];
        tags[slot] = atoms->tags[i];
    }
    atoms->slots = slots;
    atoms->tags = tags;
    atoms->capacity = capacity;
}

static Atom *allocate_atom(Atoms *atoms, size_t length) {
    enum { CHUNK = 4096 };
    size_t size = (sizeof(Atom) + length + ATOM_WORD) / ATOM_WORD * ATOM_WORD;
    if (size > CHUNK / 16)
        return arena_alloc(atoms->arena, 1, size);
    if (!atoms->next || size > (size_t)(atoms->end - atoms->next)) {
        atoms->next = arena_alloc(atoms->arena, CHUNK, 1);
        atoms->end = atoms->next + CHUNK;
    }
    atoms->next += size;
    return (void *)(atoms->next - size);
}

static __attribute__((noinline)) const Atom *new_atom(Atoms *atoms, const char *bytes, size_t length, uint32_t hash) {
    if (length > INT32_MAX)
        out_of_memory();
    Atom *atom = allocate_atom(atoms, length);
    atom->hash = hash;
    atom->length = length & INT32_MAX;
    memcpy(atom->text, bytes, length);
    const char *end = atom->text;
    while (is_word_character(*end))
        end++;
    atom->is_word = length && end == atom->text + length;
    return atom;
}

const Atom *intern(Atoms *atoms, const void *bytes, size_t length) {
    if (!length)
        bytes = "";
    if (4 * atoms->count >= 3 * atoms->capacity)
        grow_atoms(atoms);
    uint32_t hash = hash_of(bytes, length);
    size_t slot = tag_of(hash) & (atoms->capacity - 1);
    for (; atoms->tags[slot]; slot = (slot + 1) & (atoms->capacity - 1)) {
        if (atoms->tags[slot] != tag_of(hash))
            continue;
        const Atom *atom = atoms->slots[slot];
        if (atom->length == length && memcmp(atom->text, bytes, length) == 0)
            return atom;
    }
    atoms->count++;
    atoms->tags[slot] = tag_of(hash);
    return atoms->slots[slot] = new_atom(atoms, bytes, length, hash);
}

const Atom *intern_text(Atoms *atoms, const char *text) {
    return intern(atoms, text, strlen(text));
}

const Atom *intern_format(Atoms *atoms, const char *format, ...) {
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    put_format_list(&text, format, arguments);
    va_end(arguments);
    const Atom *atom = intern(atoms, text.bytes, text.length);
    buffer_release(&text);
    return atom;
}

void atom_map_reserve(Arena *arena, AtomMap *map, size_t count) {
    if (2 * count <= map->capacity)
        return;
    AtomMap grown = {.count = map->count, .capacity = 8};
    while (grown.capacity < 2 * count)
        grown.capacity *= 2;
    grown.slots = NEW_ARRAY(arena, AtomMapSlot, grown.capacity);
    for (size_t i = 0; i < map->capacity; i++)
        if (map->slots[i].key)
            *atom_map_slot(&grown, map->slots[i].key) = map->slots[i];
    *map = grown;
}

void **atom_map_place(Arena *arena, AtomMap *map, const Atom *key) {
    if (2 * map->count >= map->capacity)
        atom_map_reserve(arena, map, map->count ? 4 * map->count : 1);
    AtomMapSlot *slot = atom_map_slot(map, key);
    map->count += !slot->key;
    slot->key = key;
    return &slot->value;
}

void atom_index_reset(Arena *arena, AtomIndex *index, size_t count) {
    size_t size = 8;
    while (size < 2 * count)
        size *= 2;
    if (size > index->capacity) {
        index->slots = arena_alloc(arena, size, sizeof *index->slots);
        index->capacity = size;
    } else {
        memset(index->slots, 0, size * sizeof *index->slots);
    }
    index->mask = size - 1;
}

size_t atom_index_add(AtomIndex *index, const Atom *key, size_t place) {
    size_t slot = hash_address(key) & index->mask;
    for (; index->slots[slot].key; slot = (slot + 1) & index->mask)
        if (index->slots[slot].key == key)
            return index->slots[slot].place;
    index->slots[slot] = (struct AtomIndexSlot){key, place};
    return place;
}
