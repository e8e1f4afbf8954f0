// Warns of instructions and aliases that the parser never takes, because another has their text.
#ifndef CHECK_TEXT_SAME_TEXT_H
#define CHECK_TEXT_SAME_TEXT_H

#include "check/checker.h"

void check_same_text(Checker *checker, Buffer *scratch);

#endif
