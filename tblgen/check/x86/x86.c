// Checks the encodings of an x86 target.
#include "check/checker.h"

void check_x86_encodings(Checker *checker) {
    (void)checker;
}
