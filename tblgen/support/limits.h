// How much input the loader and the expander accept. docs/limits.md lists the same figures.
#ifndef SUPPORT_LIMITS_H
#define SUPPORT_LIMITS_H

enum {
    LIMIT_FILE_MIB = 512,
    LIMIT_YAML_DEPTH = 64,
    LIMIT_ALIASED_VALUES = 20000000,
    LIMIT_INCLUDE_DEPTH = 64,
    LIMIT_EXPRESSION_DEPTH = 64,
    LIMIT_EVALUATION_DEPTH = 1000, // variables, operators and collections inside one another
    LIMIT_APPLY_DEPTH = 256,       // templates, forms and loops inside one another
    LIMIT_TEXT_LENGTH = 65536,
    LIMIT_LIST_LENGTH = 1000000,
    LIMIT_RECORDS = 1000000,
    LIMIT_EXPANSION_MIB = 768,
    LIMIT_STEPS = 25000000, // and more for a larger input and a larger result:
    LIMIT_STEPS_PER_BYTE = 32,
    LIMIT_STEPS_PER_RECORD = 300,
    LIMIT_MESSAGES = 1000,
};

#endif
