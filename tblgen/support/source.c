// The text of the files that were read, kept so that messages can quote it.
#include "support/source.h"

#include <string.h>

uint32_t source_add(Context *context, const char *path, const char *text, size_t size) {
    Source *source = NEW(&context->arena, Source);
    *source = (Source){.path = intern_text(&context->atoms, path)->text, .text = text, .size = size};
    PUSH(&context->arena, context->sources, source);
    return (uint32_t)context->sources.count - 1;
}

size_t source_count(const Context *context) {
    return context->sources.count;
}

const char *source_path(const Context *context, uint32_t file) {
    return context->sources.items[file]->path;
}

// Positions come from the YAML parser, so its line breaks count: those of ASCII, and Unicode's NEL, LS and PS.
static size_t break_length(const char *text) {
    static const char *const breaks[] = {"\n", "\r\n", "\r", "\xc2\x85", "\xe2\x80\xa8", "\xe2\x80\xa9"};
    if (*text >= ' ' && *text <= '~')
        return 0;
    for (size_t i = 0; i < COUNT_OF(breaks); i++)
        if (strncmp(text, breaks[i], strlen(breaks[i])) == 0)
            return strlen(breaks[i]);
    return 0;
}

static const Source *with_lines(Context *context, uint32_t file) {
    Source *source = context->sources.items[file];
    if (source->line_starts.count)
        return source;
    PUSH(&context->arena, source->line_starts, 0);
    for (size_t offset = 0; offset < source->size;) {
        size_t length = break_length(source->text + offset);
        offset += length ? length : 1;
        if (length)
            PUSH(&context->arena, source->line_starts, offset);
    }
    return source;
}

const char *source_line(Context *context, Position at, size_t *length) {
    const Source *source = with_lines(context, at.file);
    if (!at.line || at.line > source->line_starts.count)
        return NULL;
    size_t start = source->line_starts.items[at.line - 1];
    size_t end = start;
    while (end < source->size && !break_length(source->text + end))
        end++;
    *length = end - start;
    return source->text + start;
}

Position source_position(Context *context, uint32_t file, size_t offset) {
    const Source *source = with_lines(context, file);
    Position at = {file, 1, 1};
    while (at.line < source->line_starts.count && source->line_starts.items[at.line] <= offset)
        at.line++;
    for (size_t i = source->line_starts.items[at.line - 1]; i < offset && i < source->size; i++)
        at.column += !continues_character(source->text[i]);
    return at;
}
