// One file's bytes become a tree.
#ifndef LOAD_PARSE_H
#define LOAD_PARSE_H

#include "load/node.h"

// The bytes are followed by a NUL and live as long as the context. `aliased` counts the values that aliases stand for,
// over all files. Returns NULL if there is no tree; a tree may also come with reported faults.
const Node *parse_yaml(Context *context, const char *path, const char *bytes, size_t size, size_t *aliased);

#endif
