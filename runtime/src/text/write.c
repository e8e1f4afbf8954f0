// Writes bytes and numbers into a bounded buffer.
#include "write.h"

char *tg_write_bytes(char *at, char *end, const char *bytes, size_t length) {
    while (length-- && at != end)
        *at++ = *bytes++;
    return at;
}

char *tg_write_unsigned(char *at, char *end, uint64_t value) {
    ptrdiff_t count = 1;
    for (uint64_t power = 10; count < 20 && value >= power; power *= 10)
        count++;
    if (end - at < count)
        return end;
    char *digit = at + count;
    for (; value >= 10; value /= 10)
        *--digit = (char)('0' + value % 10);
    *at = (char)('0' + value);
    return at + count;
}

char *tg_write_hex(char *at, char *end, uint64_t value) {
    at = WRITE_LITERAL(at, end, "0x");
    int shift = 60;
    while (shift && !(value >> shift))
        shift -= 4;
    for (; shift >= 0; shift -= 4)
        at = write_char(at, end, "0123456789abcdef"[value >> shift & 15]);
    return at;
}
