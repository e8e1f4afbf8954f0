// The text of the files that were read, kept so that messages can quote it.
#ifndef SUPPORT_SOURCE_H
#define SUPPORT_SOURCE_H

#include "support/context.h"

struct Source {
    const char *path;
    const char *text; // UTF-8 without a byte order mark, and followed by a NUL
    size_t size;
    LIST(size_t) line_starts; // filled when first needed
};

// The text must live as long as the context. Returns the index for Position.file.
uint32_t source_add(Context *context, const char *path, const char *text, size_t size);
// Returns a line without its line break, or NULL if there is no such line.
const char *source_line(Context *context, Position at, size_t *length);
Position source_position(Context *context, uint32_t file, size_t offset);

static inline bool continues_character(char byte) {
    return ((unsigned char)byte & 0xc0) == 0x80;
}

#endif
