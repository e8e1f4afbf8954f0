// The asm command.
#include "cli/command.h"

int run_asm(Context *context, const Options *options) {
    (void)context, (void)options;
    return EXIT_FAULT;
}
