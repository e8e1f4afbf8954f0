// The assertions on what the runtime returns.
#include "support/test.h"

void assert_bytes_at(const char *file, int line, const uint8_t *bytes, int length, const char *expected) {
    ck_assert_msg(length >= 0, "%s:%d: expected %s, got \"%s\" at operand %d", file, line, expected,
                  tg_strerror(length), tg_error_operand(length));
    Bytes wanted = bytes_from_hex(expected);
    ck_assert_msg(wanted.size == (size_t)length && memcmp(wanted.bytes, bytes, wanted.size) == 0,
                  "%s:%d: expected %s, got %s", file, line, expected, hex_from_bytes(bytes, (size_t)length).text);
}

void assert_error_at(const char *file, int line, int result, tg_error code, int operand) {
    int wanted = tg_make_error(code, operand);
    ck_assert_msg(result == wanted, "%s:%d: expected \"%s\" at operand %d, got %d: \"%s\" at operand %d", file, line,
                  tg_strerror(wanted), operand, result, tg_strerror(result), tg_error_operand(result));
}
