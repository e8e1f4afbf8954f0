// Text that grows as it is written.
#include "support/buffer.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void buffer_grow(Buffer *buffer, size_t length) {
    buffer->capacity = 2 * (buffer->length + length) + 128;
    char *grown = realloc(buffer->bytes, buffer->capacity);
    if (!grown)
        out_of_memory();
    buffer->bytes = grown;
}

// Tables are mostly numbers, and printf would be most of the time that writing them takes.
void put_decimal(Buffer *buffer, uint64_t value) {
    if (value < 10) {
        put_char(buffer, (char)('0' + value));
        return;
    }
    size_t count = 2;
    for (uint64_t rest = value; rest >= 100; rest /= 10)
        count++;
    char *first = buffer_reserve(buffer, count), *next = first + count;
    buffer->length += count;
    for (*next = '\0'; next > first; value /= 10)
        *--next = (char)('0' + value % 10);
}

// Writes the last `count` of a word's eight hex digits. Each step spreads, or converts, all of them at once.
static inline void put_hex_digits(Buffer *buffer, uint32_t word, unsigned count) {
    const uint64_t ones = UINT64_MAX / 0xff;
    uint64_t digits = (uint64_t)word << 4 * (8 - count);
    digits = (digits | digits << 16) & UINT64_C(0x0000ffff0000ffff);
    digits = (digits | digits << 8) & UINT64_C(0x00ff00ff00ff00ff);
    digits = (digits | digits << 4) & 0xf * ones;
    digits += '0' * ones + ((digits + 6 * ones) >> 4 & ones) * ('a' - '9' - 1);
    char *end = buffer_reserve(buffer, 8);
    buffer->length += count;
#pragma GCC unroll 8
    for (unsigned i = 0; i < 8; i++)
        end[i] = (char)(digits >> 8 * (7 - i));
    end[count] = '\0';
}

void put_hex(Buffer *buffer, uint64_t value) {
    unsigned count = 16 - (unsigned)__builtin_clzll(value | 1) / 4;
    put_text(buffer, "0x");
    if (count > 8)
        put_hex_digits(buffer, (uint32_t)(value >> 32), count - 8);
    put_hex_digits(buffer, (uint32_t)value, count > 8 ? 8 : count);
}

void put_hex_word(Buffer *buffer, uint32_t value) {
    put_hex_digits(buffer, value, 8);
}

void put_format_list(Buffer *buffer, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    char *end = buffer_reserve(buffer, 0);
    size_t room = buffer->capacity - buffer->length;
    int length = vsnprintf(end, room, format, arguments);
    if (length < 0)
        out_of_memory();
    if ((size_t)length >= room)
        vsnprintf(buffer_reserve(buffer, (size_t)length), (size_t)length + 1, format, again);
    va_end(again);
    buffer->length += (size_t)length;
}

void put_format(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    put_format_list(buffer, format, arguments);
    va_end(arguments);
}

size_t utf8_length(const char *text, size_t size) {
    const unsigned char *bytes = (const unsigned char *)text;
    if (bytes[0] < 0x80)
        return 1;
    size_t length = bytes[0] < 0xe0 ? 2 : bytes[0] < 0xf0 ? 3 : 4;
    if (bytes[0] < 0xc2 || bytes[0] > 0xf4 || length > size)
        return 0;
    uint32_t code = bytes[0] & (0x7fU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return 0;
        code = code << 6 | (bytes[i] & 0x3fU);
    }
    bool is_overlong = code < (length == 4 ? 0x10000U : length == 3 ? 0x800U : 0x80U);
    return is_overlong || (code >= 0xd800 && code <= 0xdfff) || code > 0x10ffff ? 0 : length;
}

void put_json_string(Buffer *buffer, const char *text, size_t length) {
    put_char(buffer, '"');
    for (size_t i = 0; i < length;) {
        unsigned char byte = (unsigned char)text[i];
        size_t size = utf8_length(text + i, length - i);
        if (!size)
            put_text(buffer, "\\ufffd");
        else if (byte == '"' || byte == '\\')
            put_format(buffer, "\\%c", byte);
        else if (byte < ' ' || byte == '<' || byte == 0x7f)
            put_format(buffer, "\\u%04x", byte);
        else
            put_bytes(buffer, text + i, size);
        i += size ? size : 1;
    }
    put_char(buffer, '"');
}

void buffer_release(Buffer *buffer) {
    free(buffer->bytes);
    *buffer = (Buffer){0};
}
