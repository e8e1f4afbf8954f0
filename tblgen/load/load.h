// The first stage: a root file and all that it includes, as trees.
#ifndef LOAD_LOAD_H
#define LOAD_LOAD_H

#include "load/node.h"

typedef struct Documents {
    const Node *roots; // one mapping a file; includes come before the file that names them, so the root file is last
    const bool *is_shipped; // for each: it was found among the shipped definitions, or by way of one that was
    size_t count;
} Documents;

// An include is looked for beside the file that names it, and then in each of `folders`, whose last is that of the
// shipped definitions. Returns NULL after reporting, if a file is missing or is not YAML.
const Documents *load_documents(Context *context, const char *path, const char *const *folders, size_t folder_count);

// Reads one YAML file, with no meaning given to its keys. An empty file is an empty mapping.
// Returns NULL after reporting.
const Node *load_file(Context *context, const char *path);

#endif
