// Short byte strings to and from text.
#include "support/hex.h"

#include "support/arena.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Bytes bytes_from_hex(const char *text) {
    Bytes result = {0};
    for (text += strspn(text, " "); *text; text += 2 + strspn(text + 2, " ")) {
        if (!isxdigit((unsigned char)text[0]) || !isxdigit((unsigned char)text[1]) || result.size == MAX_HEX_BYTES)
            internal_error("a test's bytes are too many, or not pairs of hex digits");
        result.bytes[result.size++] = (uint8_t)strtoul((char[]){text[0], text[1], '\0'}, NULL, 16);
    }
    return result;
}

HexText hex_from_bytes(const uint8_t *bytes, size_t size) {
    if (size > MAX_HEX_BYTES)
        internal_error("a test's bytes are too many to show");
    HexText result = {0};
    for (size_t i = 0; i < size; i++)
        snprintf(result.text + 3 * i, 4, i + 1 < size ? "%02x " : "%02x", bytes[i]);
    return result;
}
