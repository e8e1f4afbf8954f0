// Checks that the names of registers and values can be written, and told apart when they are read.
#ifndef CHECK_TEXT_NAMES_H
#define CHECK_TEXT_NAMES_H

#include "check/checker.h"

void check_text_names(Checker *checker, Buffer *scratch);

#endif
