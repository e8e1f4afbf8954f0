// The filters of the query command.
#ifndef CLI_FILTER_H
#define CLI_FILTER_H

#include "cli/command.h"

typedef LIST(const Instruction *) Selection;

// Whether an option such as --flag is given.
bool has_filter(const Options *options);

// Selects the instructions that match any of the globs and all of the filters. Returns false after reporting a name
// that the target does not have.
bool select_instructions(Context *context, const Options *options, const Model *model, Selection *selection);

#endif
