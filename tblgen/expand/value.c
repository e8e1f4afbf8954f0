// Evaluates scalars, lists and mappings.
#include "expand/evaluate.h"

#include <ctype.h>
#include <string.h>

bool stop_at_length(Expander *expander, Position at) {
    return stop(expander, at, "the list or mapping holds more than", LIMIT_LIST_LENGTH, " values");
}

// Variables can put a list inside a list many times over, so `end_line` of a computed collection holds its weight: the
// count of the values in it. No later walk over a value then takes longer than the limit on lists allows.
static size_t written_weight(const Node *node);

static size_t weight(const Node *node) {
    return node->kind == NODE_SCALAR ? 1 : node->end_column ? written_weight(node) : node->end_line;
}

static __attribute__((noinline)) size_t written_weight(const Node *node) {
    size_t sum = 1;
    for (size_t i = 0; i < (node->kind == NODE_MAP ? 2 : 1) * (size_t)node->count; i++)
        sum += weight(&node->items[i]);
    return sum;
}

Node pop_collection(Expander *expander, size_t first, NodeKind kind, const Node *like) {
    size_t count = expander->nodes.count - first;
    Node node = {.at = like->at, .count = (uint32_t)(kind == NODE_MAP ? count / 2 : count), .kind = (uint8_t)kind};
    if (count)
        node.items = arena_copy(expander->arena, &expander->nodes.items[first], count, sizeof(Node));
    size_t sum = 1;
    for (size_t i = 0; i < count && sum <= LIMIT_LIST_LENGTH; i++)
        sum += weight(&node.items[i]);
    if (sum > LIMIT_LIST_LENGTH + 1)
        stop_at_length(expander, like->at);
    expander->work += sum;
    node.end_line = (uint32_t)sum;
    expander->nodes.count = first;
    return node;
}

bool pop_text(Expander *expander, size_t start, const Node *like, Node *value) {
    size_t length = expander->text.length - start;
    expander->text.length = start;
    if (length > LIMIT_TEXT_LENGTH)
        return stop(expander, like->at, "the text grows longer than", LIMIT_TEXT_LENGTH, " bytes");
    Atoms *atoms = &expander->context->atoms;
    size_t known = atoms->count;
    *value = (Node){.at = like->at, .kind = NODE_SCALAR};
    value->text = intern(atoms, expander->text.bytes + start, length);
    expander->work += 1 + length / 8 + 8 * (atoms->count - known);
    return true;
}

bool change_case(Expander *expander, const Node *text, ExpressionKind how, Node *value) {
    size_t start = expander->text.length;
    put_atom(&expander->text, text->text);
    expander->work += text->text->length / 4;
    for (char *next = expander->text.bytes + start; *next; next++) {
        if (how == EXPRESSION_DOTTED && *next == '_')
            *next = '.';
        *next = (char)(how == EXPRESSION_UPPER ? toupper((unsigned char)*next) : tolower((unsigned char)*next));
    }
    return pop_text(expander, start, text, value);
}

bool push_item(Expander *expander, const Node *item, bool was_substituted) {
    if (item->kind == NODE_SCALAR && (item->style & STYLE_DOTS || (was_substituted && strstr(item->text->text, ".."))))
        return push_range(expander, item);
    bool is_spliced = was_substituted && item->kind == NODE_LIST;
    size_t count = is_spliced ? item->count : 1;
    if (expander->nodes.count + count > 2 * (size_t)LIMIT_LIST_LENGTH)
        return stop_at_length(expander, item->at);
    for (size_t i = 0; i < count; i++)
        PUSH(expander->arena, expander->nodes, is_spliced ? item->items[i] : *item);
    return spend(expander, count, item->at);
}

// Pushes the text from `start` on, continued with the parts from `part` on: once for each item of a part that is a
// list.
static bool push_texts(Expander *expander, const Node *item, const Expression *part, size_t start) {
    Buffer *text = &expander->text;
    Node value;
    if (!part) {
        size_t end = text->length;
        bool is_done = pop_text(expander, start, item, &value);
        text->length = end;
        return is_done && push_item(expander, &value, true);
    }
    if (!evaluate_expression(expander, item, part, &value) || !enter_evaluation(expander, item->at))
        return false;
    bool is_done = true;
    size_t end = text->length;
    for (size_t i = 0; is_done && i < (value.kind == NODE_LIST ? value.count : 1); i++) {
        is_done = expect_kind(expander, item_at(&value, i), NODE_SCALAR, "what is put into text");
        if (is_done)
            put_atom(text, item_at(&value, i)->text);
        is_done =
            is_done && push_texts(expander, item, text->length - start > LIMIT_TEXT_LENGTH ? NULL : part->next, start);
        text->length = end;
    }
    expander->evaluation_depth--;
    return is_done;
}

bool push_written_item(Expander *expander, const Node *item) {
    Node value;
    if (item->kind != NODE_SCALAR || is_constant(item))
        return evaluate(expander, item, &value) && push_item(expander, &value, false);
    const Text *text = parse_text(expander, item);
    if (text && text->expression->kind == EXPRESSION_PARTS)
        return push_texts(expander, item, text->expression->left, expander->text.length);
    return text && evaluate(expander, item, &value) && push_item(expander, &value, true);
}

static bool push_items(Expander *expander, const Node *list) {
    for (size_t i = 0; i < list->count; i++)
        if (!push_written_item(expander, &list->items[i]))
            return false;
    return true;
}

static bool check_repeats(Expander *expander, size_t first) {
    const Node *nodes = expander->nodes.items;
    atom_index_reset(expander->arena, &expander->index, (expander->nodes.count - first) / 2);
    for (size_t i = first; i < expander->nodes.count; i += 2) {
        size_t place = atom_index_add(&expander->index, nodes[i].text, i);
        if (place != i)
            return fail_repeated_key(expander, &nodes[i], &nodes[place]);
    }
    return true;
}

bool fail_repeated_key(Expander *expander, const Node *key, const Node *first) {
    fail(expander, key->at, "duplicate key '%s'", key->text->text);
    if (is_shown(expander))
        report_note(expander->context, first->at, "the first '%s' is here", key->text->text);
    return false;
}

// A key that is a list stands for each of its items.
static bool push_pairs(Expander *expander, const Node *map) {
    size_t first = expander->nodes.count;
    bool has_computed_key = false;
    for (size_t pair = 0; pair < map->count; pair++) {
        Node keys;
        Node value;
        has_computed_key |= !is_constant(node_key(map, pair));
        if (!evaluate(expander, node_key(map, pair), &keys) || !evaluate(expander, node_value(map, pair), &value))
            return false;
        for (size_t i = 0; i < (keys.kind == NODE_LIST ? keys.count : 1); i++) {
            if (!expect_kind(expander, item_at(&keys, i), NODE_SCALAR, "a key") || !spend(expander, 1, map->at))
                return false;
            PUSH(expander->arena, expander->nodes, *item_at(&keys, i));
            PUSH(expander->arena, expander->nodes, value);
        }
    }
    return !has_computed_key || check_repeats(expander, first);
}

bool evaluate_scalar(Expander *expander, const Node *scalar, Node *value) {
    Text *text = parse_text(expander, scalar);
    if (!text)
        return false;
    const Expression *expression = text->expression;
    if (expression->kind == EXPRESSION_VARIABLE)
        return read_symbol(expander, expression->symbol, scalar, expression->offset, value);
    if (text->memo_owner == expander->owner && memcmp(&text->memo_at, &scalar->at, sizeof scalar->at) == 0 &&
        recall(&expander->changes, &text->memo)) {
        *value = text->memo.value;
        return spend(expander, 1, scalar->at);
    }
    uint64_t outer = start_computing(&expander->changes);
    bool is_done = evaluate_expression(expander, scalar, expression, value);
    end_computing(&expander->changes, outer, &text->memo, is_done ? value : NULL);
    if (is_done) {
        text->memo_at = scalar->at;
        text->memo_owner = expander->owner;
    }
    return is_done;
}

bool evaluate_collection(Expander *expander, const Node *node, Node *value) {
    if (!enter_evaluation(expander, node->at))
        return false;
    size_t first = expander->nodes.count;
    bool is_done = node->kind == NODE_LIST ? push_items(expander, node) : push_pairs(expander, node);
    if (is_done)
        *value = pop_collection(expander, first, node->kind, node);
    expander->nodes.count = first;
    expander->evaluation_depth--;
    return is_done && !expander->is_stopped;
}
