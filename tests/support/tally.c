// Counts the faults of a test that runs over many cases.
#include "support/tally.h"

#include <check.h>
#include <stdarg.h>
#include <stdio.h>

enum { SHOWN = 30 };

void tally_fault(Tally *tally, const char *format, ...) {
    if (tally->faults++ >= SHOWN)
        return;
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
}

void tally_finish(const Tally *tally, const char *what) {
    ck_assert_msg(tally->cases && !tally->faults, "%s: %u faults in %u cases", what, tally->faults, tally->cases);
}
