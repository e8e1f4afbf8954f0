// Text that grows as it is written.
#ifndef SUPPORT_BUFFER_H
#define SUPPORT_BUFFER_H

#include "support/atom.h"

#include <stdarg.h>
#include <string.h>

// A zeroed Buffer is empty. Once written to, its bytes end with a NUL that `length` does not count.
typedef struct Buffer {
    char *bytes;
    size_t length, capacity;
} Buffer;

void buffer_grow(Buffer *buffer, size_t length);

// Makes room for `length` more bytes and the NUL, and returns where they go.
static inline char *buffer_reserve(Buffer *buffer, size_t length) {
    if (length >= buffer->capacity - buffer->length)
        buffer_grow(buffer, length);
    return buffer->bytes + buffer->length;
}

// These are inline so that writing a literal takes no call.
static inline void put_bytes(Buffer *buffer, const void *bytes, size_t length) {
    char *end = buffer_reserve(buffer, length);
    buffer->length += length;
    end[length] = '\0';
    if (length)
        memcpy(end, bytes, length);
}

static inline void put_text(Buffer *buffer, const char *text) {
    put_bytes(buffer, text, strlen(text));
}

// Copies an atom's whole words, with its NUL, to where ATOM_WORD bytes more than its length are reserved. Most atoms
// are short, and take no call. Returns the place of the NUL.
static inline char *copy_atom(char *to, const Atom *atom) {
    size_t length = atom->length, last = length / ATOM_WORD * ATOM_WORD;
    if (length >= 4 * (size_t)ATOM_WORD) {
        memcpy(to, atom->text, last);
    } else if (length >= 2 * (size_t)ATOM_WORD) {
        memcpy(to, atom->text, 2 * (size_t)ATOM_WORD);
        memcpy(to + last - ATOM_WORD, atom->text + last - ATOM_WORD, ATOM_WORD);
    } else {
        memcpy(to, atom->text, ATOM_WORD);
    }
    memcpy(to + last, atom->text + last, ATOM_WORD);
    return to + length;
}

static inline void put_atom(Buffer *buffer, const Atom *atom) {
    char *end = buffer_reserve(buffer, atom->length + (size_t)ATOM_WORD);
    buffer->length += atom->length;
    copy_atom(end, atom);
}

static inline void put_char(Buffer *buffer, char character) {
    put_bytes(buffer, &character, 1);
}

void put_decimal(Buffer *buffer, uint64_t value);
void put_hex(Buffer *buffer, uint64_t value);      // with 0x
void put_hex_word(Buffer *buffer, uint32_t value); // eight digits, without 0x
void put_format(Buffer *buffer, const char *format, ...) __attribute__((format(printf, 2, 3)));
void put_format_list(Buffer *buffer, const char *format, va_list arguments) __attribute__((format(printf, 2, 0)));
// The length of the character that starts `size` bytes, which are at least one; 0 if it is not well-formed UTF-8.
size_t utf8_length(const char *text, size_t size);
// Writes a quoted JSON string, which is also safe inside an HTML <script> element. Malformed bytes become U+FFFD.
void put_json_string(Buffer *buffer, const char *text, size_t length);
void buffer_release(Buffer *buffer);

#endif
