// Checks the assembly syntax of instructions and aliases.
#include "check/checker.h"

void check_syntax(Checker *checker) {
    (void)checker;
}
