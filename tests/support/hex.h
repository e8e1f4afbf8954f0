// Short byte strings to and from text such as "33 85 c5 00".
#ifndef SUPPORT_HEX_H
#define SUPPORT_HEX_H

#include <stddef.h>
#include <stdint.h>

enum { MAX_HEX_BYTES = 64 };

typedef struct Bytes {
    uint8_t bytes[MAX_HEX_BYTES];
    size_t size;
} Bytes;

typedef struct HexText {
    char text[3 * MAX_HEX_BYTES + 1];
} HexText;

// Both stop the program on input that they cannot hold. Spaces between the bytes are optional.
Bytes bytes_from_hex(const char *text);
HexText hex_from_bytes(const uint8_t *bytes, size_t size);

#endif
