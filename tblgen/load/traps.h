// Messages for text that YAML refuses, or reads otherwise than its writer meant.
#ifndef LOAD_TRAPS_H
#define LOAD_TRAPS_H

#include "load/node.h"

#include <yaml.h>

static inline Position mark_position(uint32_t file, yaml_mark_t mark) {
    return (Position){file, (uint32_t)mark.line + 1, (uint32_t)mark.column + 1};
}

// Explains why the parser stopped. `offset` is where in the source's text a fault of the encoding lies.
void report_syntax(Context *context, uint32_t file, const yaml_parser_t *parser, size_t offset);
// Whether the key looks like `name:value`.
bool has_tight_colon(const Node *key);
// Reports a key in {...} that has no colon. `before` is the value before it, or NULL.
void report_lone_key(Context *context, const Node *key, const Node *before);
// Reports a comment that seems to be the rest of an unquoted value. `rest` is the source after the value.
bool report_cut_text(Context *context, const Node *value, bool is_asm, const char *rest);

#endif
