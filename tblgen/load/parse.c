// One file's bytes become a tree, by way of libyaml's events.
#include "load/parse.h"

#include "load/traps.h"
#include "support/limits.h"
#include "support/source.h"

#include <iconv.h>
#include <stdlib.h>
#include <string.h>

typedef struct Anchor {
    Node node;
    size_t values, height; // with its own aliases written out
    bool complete;
} Anchor;

// A list or mapping whose end has not been read yet.
typedef struct Open {
    Node node;
    size_t first;         // of its items on the stack
    size_t values_before; // Parser.values at its start
    size_t height;
    Anchor *anchor;
    bool is_flow, merges;
    bool split; // its last key had no colon
} Open;

typedef struct Parser {
    Context *context;
    yaml_parser_t yaml;
    uint32_t file;
    const char *cursor; // in the source's text, at character `cursor_index`
    size_t cursor_index;
    yaml_mark_t last_end; // of the last text read: a block's own end lies at the next key
    Node *stack;
    size_t count, capacity;
    Open open[LIMIT_YAML_DEPTH + 1]; // the first stands for the file
    size_t depth;
    AtomMap anchors;
    AtomIndex keys;
    size_t values, *aliased;
    bool cut; // a comment has swallowed text, perhaps with a closing bracket
    const Atom *asm_key, *merge_key;
} Parser;

// Marks count characters. They are asked for in order, so the cursor crosses the text once.
static const char *text_at(Parser *parser, yaml_mark_t mark) {
    const char *cursor = parser->cursor;
    for (size_t index = parser->cursor_index; index < mark.index && *cursor; index++)
        do
            cursor++;
        while (continues_character(*cursor));
    if (mark.index > parser->cursor_index)
        parser->cursor_index = mark.index;
    parser->cursor = cursor;
    return cursor;
}

static void grow_stack(Parser *parser) {
    parser->capacity = 2 * parser->capacity + 256;
    Node *grown = realloc(parser->stack, parser->capacity * sizeof(Node));
    if (!grown)
        out_of_memory();
    parser->stack = grown;
}

static inline Node *push(Parser *parser) {
    if (parser->count == parser->capacity)
        grow_stack(parser);
    return &parser->stack[parser->count++];
}

static void set_end(Node *node, yaml_mark_t end) {
    node->end_line = (uint32_t)end.line + 1;
    node->end_column = end.column < UINT16_MAX ? (uint16_t)(end.column + 1) : UINT16_MAX;
}

static bool expects_key(const Parser *parser) {
    const Open *open = &parser->open[parser->depth];
    return open->node.kind == NODE_MAP && (parser->count - open->first) % 2 == 0;
}

static void inherit_style(Node *collection, uint8_t style) {
    collection->style |= style & (STYLE_RANGES | STYLE_SUBSTITUTES);
    if (style & STYLE_DOTS && collection->kind == NODE_LIST)
        collection->style |= STYLE_RANGES;
}

// Adds a complete value to the innermost open collection.
static bool add(Parser *parser, const Node *node, size_t height) {
    Open *open = &parser->open[parser->depth];
    if (node->kind != NODE_SCALAR && expects_key(parser)) {
        report_error(parser->context, node->at, "a key must be text, not %s", node_kind_name(node->kind));
        report_hint(parser->context, "text that starts with '[' or '{' needs quotes");
        return false;
    }
    inherit_style(&open->node, node->style);
    if (height > open->height)
        open->height = height;
    *push(parser) = *node;
    return true;
}

static Anchor *new_anchor(Parser *parser, const yaml_char_t *name) {
    Context *context = parser->context;
    Anchor *anchor = NEW(&context->arena, Anchor);
    *atom_map_place(&context->arena, &parser->anchors, intern_text(&context->atoms, (const char *)name)) = anchor;
    return anchor;
}

// The standard tags change nothing here. Any other would drop text in silence, as in `[!Feature]`.
static void check_tag(Parser *parser, const yaml_char_t *tag, Position at) {
    static const char *const harmless[] = {YAML_STR_TAG, YAML_INT_TAG, YAML_BOOL_TAG,
                                           YAML_SEQ_TAG, YAML_MAP_TAG, YAML_NULL_TAG};
    for (size_t i = 0; i < COUNT_OF(harmless); i++)
        if (strcmp((const char *)tag, harmless[i]) == 0)
            return;
    report_error(parser->context, at, "'%s' is a YAML tag, and tags have no meaning here", (const char *)tag);
    report_hint(parser->context, "text that starts with '!' needs quotes");
}

static uint8_t scalar_style(Parser *parser, const Node *node, bool is_plain) {
    const char *text = node->text->text;
    size_t length = node->text->length;
    uint8_t style = is_plain ? 0 : STYLE_QUOTED;
    if (is_plain && (!length || (length == 1 && *text == '~') || (length == 4 && memcmp(text, "null", 4) == 0)))
        return length ? STYLE_NULL : STYLE_NULL | STYLE_EMPTY;
    for (size_t i = 0; !node->text->is_word && i < length; i++) {
        if (text[i] == '.' && text[i + 1] == '.')
            style |= STYLE_DOTS;
        else if (text[i] == '$' && text[i + 1] == '(')
            style |= STYLE_SUBSTITUTES;
        else if (!text[i])
            report_error(parser->context, node->at, "text cannot hold a NUL character");
    }
    return style;
}

// Looks for YAML's traps around the unquoted value on top of the stack. Returns false to drop the pair.
static bool check_plain_value(Parser *parser, const Node *value, yaml_mark_t end) {
    Open *open = &parser->open[parser->depth];
    const Node *key = value - 1;
    if (open->is_flow && value->style & STYLE_EMPTY) {
        const char *after_key = text_at(parser, parser->last_end);
        if (after_key[strspn(after_key, " \t\r\n")] != ':') {
            if (!open->split || has_tight_colon(key))
                report_lone_key(parser->context, key, parser->count - 2 > open->first ? key - 1 : NULL);
            open->split = true;
            return false;
        }
    }
    bool is_asm = key->text == parser->asm_key;
    if (is_asm || !open->is_flow)
        parser->cut |= report_cut_text(parser->context, value, is_asm, text_at(parser, end)) && open->is_flow;
    return true;
}

// Most values are scalars, so they are made in their place on the stack.
static void read_scalar(Parser *parser, const yaml_event_t *event) {
    Open *open = &parser->open[parser->depth];
    bool is_plain = event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
    bool is_key = expects_key(parser);
    const Atom *text = intern(&parser->context->atoms, event->data.scalar.value, event->data.scalar.length);
    Node *node = push(parser);
    *node = (Node){.at = mark_position(parser->file, event->start_mark), .kind = NODE_SCALAR, .text = text};
    node->style = scalar_style(parser, node, is_plain);
    set_end(node, event->end_mark);
    if (event->data.scalar.tag)
        check_tag(parser, event->data.scalar.tag, node->at);
    if (event->data.scalar.anchor)
        *new_anchor(parser, event->data.scalar.anchor) = (Anchor){*node, .values = 1, .complete = true};
    parser->values++;
    if (is_key) {
        open->merges |= is_plain && text == parser->merge_key;
    } else if (open->node.kind == NODE_MAP) {
        if (is_plain && !check_plain_value(parser, node, event->end_mark)) {
            parser->count -= 2;
            return;
        }
        open->split = false;
    }
    parser->last_end = event->end_mark;
    inherit_style(&open->node, node->style);
}

static bool check_depth(Parser *parser, size_t height, Position at) {
    if (parser->depth + height <= LIMIT_YAML_DEPTH)
        return true;
    report_error(parser->context, at, "lists and mappings nest deeper than the limit of %d", LIMIT_YAML_DEPTH);
    return false;
}

static bool read_alias(Parser *parser, const yaml_event_t *event) {
    Context *context = parser->context;
    Position at = mark_position(parser->file, event->start_mark);
    const Atom *name = intern_text(&context->atoms, (const char *)event->data.alias.anchor);
    const Anchor *anchor = atom_map_get(&parser->anchors, name);
    if (!anchor) {
        report_error(context, at, "no anchor '&%s' comes before this alias in its file", name->text);
        report_hint(context, "text that starts with '*' needs quotes");
        return false;
    }
    if (!anchor->complete) {
        report_error(context, at, "the alias '*%s' stands inside its own anchor, which makes a cycle", name->text);
        return false;
    }
    parser->values += anchor->values;
    *parser->aliased += anchor->values;
    if (*parser->aliased > LIMIT_ALIASED_VALUES) {
        report_error(context, at, "aliases stand for more than the limit of %d values", LIMIT_ALIASED_VALUES);
        return false;
    }
    parser->last_end = event->end_mark;
    return check_depth(parser, anchor->height, at) && add(parser, &anchor->node, anchor->height);
}

static bool open_collection(Parser *parser, const yaml_event_t *event) {
    bool is_map = event->type == YAML_MAPPING_START_EVENT;
    const yaml_char_t *anchor = is_map ? event->data.mapping_start.anchor : event->data.sequence_start.anchor;
    const yaml_char_t *tag = is_map ? event->data.mapping_start.tag : event->data.sequence_start.tag;
    Position at = mark_position(parser->file, event->start_mark);
    if (!check_depth(parser, 1, at))
        return false;
    if (tag)
        check_tag(parser, tag, at);
    parser->open[++parser->depth] = (Open){
        .node = {.at = at, .kind = is_map ? NODE_MAP : NODE_LIST},
        .first = parser->count,
        .values_before = parser->values++,
        .anchor = anchor ? new_anchor(parser, anchor) : NULL,
        .is_flow = is_map ? event->data.mapping_start.style == YAML_FLOW_MAPPING_STYLE
                          : event->data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE,
    };
    return true;
}

// For the few keys of most mappings, comparing all pairs is faster than an index.
static bool may_repeat_a_key(const Node *pairs, size_t count) {
    enum { FEW = 12 };
    bool repeats = count > FEW;
    for (size_t i = 1; i < count && !repeats; i++)
        for (size_t j = 0; j < i; j++)
            repeats |= pairs[2 * i].text == pairs[2 * j].text;
    return repeats;
}

static void drop_duplicate_keys(Parser *parser, size_t first) {
    atom_index_reset(&parser->context->arena, &parser->keys, (parser->count - first) / 2);
    size_t kept = first;
    for (size_t i = first; i < parser->count; i += 2) {
        const Node *key = &parser->stack[i];
        size_t place = atom_index_add(&parser->keys, key->text, kept);
        if (place != kept) {
            report_error(parser->context, key->at, "duplicate key '%s'", key->text->text);
            report_note(parser->context, parser->stack[place].at, "the first '%s' is here", key->text->text);
            continue;
        }
        if (kept != i)
            memcpy(&parser->stack[kept], key, 2 * sizeof *key);
        kept += 2;
    }
    parser->count = kept;
}

// Pushes a pair of the merged mapping. A key keeps the place where it first stands; `wins` replaces its value.
static void push_pair(Parser *parser, Node key, Node value, bool wins) {
    size_t place = atom_index_add(&parser->keys, key.text, parser->count);
    if (place == parser->count) {
        *push(parser) = key;
        *push(parser) = value;
    } else if (wins) {
        parser->stack[place] = key;
        parser->stack[place + 1] = value;
    }
}

// A mapping's own keys win over merged ones, and an earlier merged mapping over a later one.
static void merge_keys(Parser *parser, size_t first) {
    size_t end = parser->count;
    size_t merge = first;
    while (merge < end && parser->stack[merge].text != parser->merge_key)
        merge += 2;
    if (merge == end)
        return;
    Node merged = parser->stack[merge + 1];
    const Node *maps = merged.kind == NODE_LIST ? merged.items : &merged;
    size_t map_count = merged.kind == NODE_LIST ? merged.count : 1;
    size_t pairs = (end - first) / 2;
    for (size_t i = 0; i < map_count; i++) {
        if (!node_expect(parser->context, &maps[i], NODE_MAP, "what '<<' merges"))
            return;
        pairs += maps[i].count;
    }
    atom_index_reset(&parser->context->arena, &parser->keys, pairs);
    for (size_t own = first; own < end; own += 2) {
        if (own != merge)
            push_pair(parser, parser->stack[own], parser->stack[own + 1], true);
        for (size_t i = 0; own == merge && i < map_count; i++)
            for (size_t pair = 0; pair < maps[i].count; pair++)
                push_pair(parser, *node_key(&maps[i], pair), *node_value(&maps[i], pair), false);
    }
    memmove(&parser->stack[first], &parser->stack[end], (parser->count - end) * sizeof(Node));
    parser->count -= end - first;
}

static bool close_collection(Parser *parser, const yaml_event_t *event) {
    Open *open = &parser->open[parser->depth--];
    if (open->node.kind == NODE_MAP && parser->count > open->first &&
        may_repeat_a_key(&parser->stack[open->first], (parser->count - open->first) / 2))
        drop_duplicate_keys(parser, open->first);
    if (open->merges)
        merge_keys(parser, open->first);
    size_t count = parser->count - open->first;
    open->node.count = (uint32_t)(open->node.kind == NODE_MAP ? count / 2 : count);
    if (count)
        open->node.items = arena_copy(&parser->context->arena, &parser->stack[open->first], count, sizeof(Node));
    parser->count = open->first;
    if (open->is_flow)
        parser->last_end = event->end_mark;
    set_end(&open->node, parser->last_end);
    if (open->anchor)
        *open->anchor = (Anchor){open->node, parser->values - open->values_before, open->height + 1, true};
    return add(parser, &open->node, open->height + 1);
}

// A document with nothing in it, as after a closing `---`, does not count.
static bool end_document(Parser *parser) {
    const Node *last = &parser->stack[parser->count - 1];
    if (last->style & STYLE_EMPTY) {
        parser->count--;
    } else if (parser->count > 1) {
        report_error(parser->context, last->at, "a second YAML document starts here, but a file holds only one");
        report_hint(parser->context, "remove the '---' above, or move the rest to a file of its own and include it");
        return false;
    }
    return true;
}

static bool read_event(Parser *parser, const yaml_event_t *event) {
    switch (event->type) {
    case YAML_SCALAR_EVENT:
        read_scalar(parser, event);
        return true;
    case YAML_ALIAS_EVENT:
        return read_alias(parser, event);
    case YAML_SEQUENCE_START_EVENT:
    case YAML_MAPPING_START_EVENT:
        return open_collection(parser, event);
    case YAML_SEQUENCE_END_EVENT:
    case YAML_MAPPING_END_EVENT:
        return close_collection(parser, event);
    case YAML_DOCUMENT_END_EVENT:
        return end_document(parser);
    default:
        return true;
    }
}

// The text that messages quote: the first `size` bytes as UTF-8, in the encoding that the parser has found.
static const char *quotable_text(Parser *parser, const char *bytes, size_t *size) {
    const char *text = bytes;
    if (parser->yaml.encoding == YAML_UTF16LE_ENCODING || parser->yaml.encoding == YAML_UTF16BE_ENCODING) {
        size_t room = *size / 2 * 3;
        char *out = arena_alloc(&parser->context->arena, room + 1, 1);
        char *in = (char *)bytes;
        text = out;
        iconv_t converter =
            iconv_open("UTF-8", parser->yaml.encoding == YAML_UTF16LE_ENCODING ? "UTF-16LE" : "UTF-16BE");
        iconv(converter, &in, size, &out, &room);
        iconv_close(converter);
        *size = (size_t)(out - text);
    }
    size_t mark = *size >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    *size -= mark;
    return text + mark;
}

static bool read_events(Parser *parser, const char *path, const char *bytes, size_t size) {
    yaml_event_t event;
    bool parsed = yaml_parser_parse(&parser->yaml, &event);
    parser->cursor = quotable_text(parser, bytes, &size);
    parser->file = source_add(parser->context, path, parser->cursor, size);
    for (; parsed; parsed = yaml_parser_parse(&parser->yaml, &event)) {
        bool is_last = event.type == YAML_STREAM_END_EVENT;
        bool is_read = read_event(parser, &event) && !parser->cut;
        yaml_event_delete(&event);
        if (is_last || !is_read)
            return is_read;
    }
    size_t offset = parser->yaml.problem_offset;
    quotable_text(parser, bytes, &offset);
    report_syntax(parser->context, parser->file, &parser->yaml, offset);
    return false;
}

const Node *parse_yaml(Context *context, const char *path, const char *bytes, size_t size, size_t *aliased) {
    Parser parser = {.context = context};
    parser.aliased = aliased;
    parser.asm_key = intern_text(&context->atoms, "asm");
    parser.merge_key = intern_text(&context->atoms, "<<");
    parser.open[0].node.kind = NODE_LIST;
    if (!yaml_parser_initialize(&parser.yaml))
        out_of_memory();
    yaml_parser_set_input_string(&parser.yaml, (const unsigned char *)bytes, size);
    Node *root = NULL;
    if (read_events(&parser, path, bytes, size)) {
        root = NEW(&context->arena, Node);
        *root = parser.count ? parser.stack[0] : (Node){.at = {parser.file, 1, 1}, .kind = NODE_MAP};
    }
    yaml_parser_delete(&parser.yaml);
    free(parser.stack);
    return root;
}
