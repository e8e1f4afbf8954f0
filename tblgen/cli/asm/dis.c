// The dis command.
#include "cli/command.h"

int run_dis(Context *context, const Options *options) {
    (void)context, (void)options;
    return EXIT_FAULT;
}
