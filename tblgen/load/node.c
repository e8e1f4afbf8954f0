// Reading YAML values: keys, kinds and numbers.
#include "load/node.h"

#include <string.h>

enum { LONGEST_NUMBER = 160 }; // in characters: more than 128 binary digits need

const Node *node_find(const Node *map, const Atom *key) {
    for (size_t pair = 0; pair < map->count; pair++)
        if (node_key(map, pair)->text == key)
            return node_value(map, pair);
    return NULL;
}

Position node_end(const Node *node) {
    return (Position){node->at.file, node->end_line, node->end_column == UINT16_MAX ? UINT32_MAX : node->end_column};
}

const char *node_kind_name(NodeKind kind) {
    return kind == NODE_SCALAR ? "text" : kind == NODE_LIST ? "a list" : "a mapping";
}

static unsigned digit_value(char digit) {
    if (digit >= '0' && digit <= '9')
        return (unsigned)(digit - '0');
    unsigned letter = (unsigned)(digit | 0x20) - 'a';
    return letter < 6 ? letter + 10 : 16;
}

NumberSyntax number_from_text(const char *text, size_t length, Number *number) {
    const char *end = text + length;
    bool negative = length && *text == '-';
    text += negative;
    unsigned base = 10;
    if (end - text > 2 && text[0] == '0' && ((text[1] | 0x20) == 'x' || (text[1] | 0x20) == 'b')) {
        base = (text[1] | 0x20) == 'x' ? 16 : 2;
        text += 2;
    }
    if (text == end || length > LONGEST_NUMBER)
        return NUMBER_NONE;
    uint64_t magnitude = 0;
    bool too_large = false;
    for (const char *next = text; next < end; next++) {
        unsigned digit = digit_value(*next);
        if (digit >= base)
            return NUMBER_NONE;
        too_large |= magnitude >> 59 && magnitude > (UINT64_MAX - digit) / base;
        magnitude = magnitude * base + digit;
    }
    if (base == 10 && *text == '0' && end - text > 1)
        return NUMBER_LEADING_ZERO;
    if (too_large || (negative && magnitude > (uint64_t)1 << 63))
        return NUMBER_TOO_LARGE;
    *number = (Number){negative ? -magnitude : magnitude, negative && magnitude};
    return NUMBER_VALID;
}

static void report_leading_zero(Context *context, const Node *node, const char *what) {
    const char *digits = node->text->text + (node->text->text[0] == '-');
    const char *sign = digits == node->text->text ? "" : "-";
    const char *decimal = digits + strspn(digits, "0");
    report_error(context, node->at, "%s: '%s' is ambiguous: a leading zero could mean binary, octal or decimal", what,
                 node->text->text);
    if (digits[strspn(digits, "01")])
        report_hint(context, "write %s%s for decimal", sign, decimal);
    else
        report_hint(context, "write %s0b%s for binary, or %s%s for decimal", sign, digits, sign,
                    *decimal ? decimal : "0");
}

bool node_number(Context *context, const Node *node, const char *what, Number *number) {
    if (node->kind != NODE_SCALAR) {
        report_error(context, node->at, "%s must be a number, not %s", what, node_kind_name(node->kind));
        return false;
    }
    switch (number_from_text(node->text->text, node->text->length, number)) {
    case NUMBER_VALID:
        return true;
    case NUMBER_NONE:
        report_error(context, node->at, "%s must be a number, not '%s'", what, node->text->text);
        if (digit_value(node->text->text[0]) < 10)
            report_hint(context, "numbers are whole, and written like 12, 0xc or 0b1100; arithmetic goes in $(...)");
        break;
    case NUMBER_LEADING_ZERO:
        report_leading_zero(context, node, what);
        break;
    case NUMBER_TOO_LARGE:
        report_error(context, node->at, "%s: %s does not fit in 64 bits", what, node->text->text);
        break;
    }
    return false;
}

bool node_expect(Context *context, const Node *node, NodeKind kind, const char *what) {
    if (node->kind == kind)
        return true;
    if (node->kind != NODE_SCALAR) {
        report_error(context, node->at, "%s must be %s, not %s", what, kind ? node_kind_name(kind) : "a single value",
                     node_kind_name(node->kind));
        if (kind == NODE_SCALAR)
            report_hint(context, "text that starts with '[' or '{', or holds ': ', needs quotes");
        return false;
    }
    report_error(context, node->at, "%s must be %s, not '%s'", what, node_kind_name(kind), node->text->text);
    if (kind == NODE_MAP && strchr(node->text->text, ':'))
        report_hint(context, "a key's colon needs a space after it");
    else if (kind == NODE_LIST)
        report_hint(context, "write [%s]", node->text->text);
    return false;
}
