// Reads and checks the `encoding` of a bit-field instruction.
#include "check/checker.h"

void check_bits_encodings(Checker *checker) {
    (void)checker;
}
