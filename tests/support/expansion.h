// Runs only the loader and the expander, and shows what they make as text.
#ifndef SUPPORT_EXPANSION_H
#define SUPPORT_EXPANSION_H

#include <stddef.h>

typedef struct TestFile {
    const char *name, *bytes;
    size_t size; // 0 for the length of the string
} TestFile;

// Both strings hold until the next expansion.
typedef struct Expansion {
    const char *records;  // a line each: `NAME field=value ...`, without a mnemonic that the name starts with
    const char *messages; // with paths relative to the files' folder
} Expansion;

// The first file is the root, and the last has no name. Includes are also looked for in the folder `library`.
Expansion expand_files(const TestFile *files);
// The text is read as test.yaml, with a last line `format: 1`.
Expansion expand_text(const char *yaml);

// Asserts the records, and that there is no message.
#define assert_expands(yaml, expected)                                                                                 \
    do {                                                                                                               \
        Expansion expansion_ = expand_text(yaml);                                                                      \
        ck_assert_str_eq(expansion_.messages, "");                                                                     \
        ck_assert_str_eq(expansion_.records, expected);                                                                \
    } while (0)

#endif
