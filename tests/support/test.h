// What every unit test includes: libcheck, and the helpers that the suites share.
#ifndef SUPPORT_TEST_H
#define SUPPORT_TEST_H

#include "support/hex.h"
#include "support/random.h"

#include <check.h>
#include <string.h>
#include <tblgen/inst.h>

// Each tests/unit/NAME_test.c defines this.
Suite *test_suite(void);

// Makes a suite of plain tests: `return SUITE_OF("name", first_test, second_test);`
#define SUITE_OF(name, ...) suite_of((name), (const TTest *const[]){__VA_ARGS__, NULL})
Suite *suite_of(const char *name, const TTest *const *tests);

// Asserts that an encoder returned `length` for these bytes, such as "33 85 c5 00".
#define assert_bytes(bytes, length, expected) assert_bytes_at(__FILE__, __LINE__, (bytes), (length), (expected))
void assert_bytes_at(const char *file, int line, const uint8_t *bytes, int length, const char *expected);

// Asserts that a call of the runtime failed with this tg_error, at this operand or at TG_NO_OPERAND.
#define assert_error(result, code, operand) assert_error_at(__FILE__, __LINE__, (result), (code), (operand))
void assert_error_at(const char *file, int line, int result, tg_error code, int operand);

#define assert_contains(text, words) assert_contains_at(__FILE__, __LINE__, (text), (words))
void assert_contains_at(const char *file, int line, const char *text, const char *words);

#endif
