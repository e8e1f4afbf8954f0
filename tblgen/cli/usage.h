// The commands and their options, as tables that both the command line's reader and --help use.
#ifndef CLI_USAGE_H
#define CLI_USAGE_H

#include "cli/command.h"

typedef struct Command {
    const char *name, *arguments;
    int (*run)(Context *context, const Options *options);
    size_t fewest, most; // arguments
    unsigned bit;
    bool writes_folder;
    const char *summary, *examples;
} Command;

typedef enum OptionKind {
    OPTION_SWITCH, // a bool
    OPTION_TEXT,   // a const char *
    OPTION_PATHS,  // Words, one each time that it is given
    OPTION_NAMES   // Words, split at the commas
} OptionKind;

typedef struct Option {
    const char *name, *value;
    OptionKind kind;
    unsigned commands; // their bits
    size_t offset;     // in Options
    const char *summary;
} Option;

// Each ends with a row that has no name.
extern const Command all_commands[];
extern const Option all_options[];

// Prints the help of a command, or with NULL that of the program.
void print_help(FILE *stream, const Command *command);

#endif
