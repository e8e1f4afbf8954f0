// Values: YAML with every $(...) and range worked out, under the latest settings.
#ifndef EXPAND_EVALUATE_H
#define EXPAND_EVALUATE_H

#include "expand/expression.h"

// Functions here that return bool give false after failing, unless their comment says otherwise.

// The caller lowers evaluation_depth again.
static inline bool enter_evaluation(Expander *expander, Position at) {
    if (expander->evaluation_depth == LIMIT_EVALUATION_DEPTH)
        return stop(expander, at, "variables and operators form a cycle, or nest deeper than", LIMIT_EVALUATION_DEPTH,
                    "");
    if (!spend(expander, 1, at))
        return false;
    expander->evaluation_depth++;
    return true;
}

// value.c: these two are for a node that is not constant.
bool evaluate_scalar(Expander *expander, const Node *scalar, Node *value);
bool evaluate_collection(Expander *expander, const Node *node, Node *value);

static inline bool evaluate(Expander *expander, const Node *node, Node *value) {
    if (!is_constant(node))
        return (node->kind == NODE_SCALAR ? evaluate_scalar : evaluate_collection)(expander, node, value);
    *value = *node;
    return true;
}

// Evaluates a part of a setting, in which the setting's own name reads its previous value.
static inline bool evaluate_for(Expander *expander, Setting *owner, const Node *node, Node *value) {
    Setting *outer = expander->owner;
    expander->owner = owner;
    bool is_done = evaluate(expander, node, value);
    expander->owner = outer;
    return is_done;
}

// Pushes what one item of a list stands for on expander->nodes. `was_substituted` splices a list.
bool push_item(Expander *expander, const Node *item, bool was_substituted);
// Evaluates one item of a list, and pushes what it stands for.
bool push_written_item(Expander *expander, const Node *item);
// Pops expander->nodes down to `first`, into a list or mapping at the position of `like`.
Node pop_collection(Expander *expander, size_t first, NodeKind kind, const Node *like);
// Pops expander->text down to `start`, into a scalar at the position of `like`.
bool pop_text(Expander *expander, size_t start, const Node *like, Node *value);
// `how` is EXPRESSION_UPPER, EXPRESSION_LOWER or EXPRESSION_DOTTED.
bool change_case(Expander *expander, const Node *text, ExpressionKind how, Node *value);
bool stop_at_length(Expander *expander, Position at);
bool fail_repeated_key(Expander *expander, const Node *key, const Node *first);

// range.c: pushes the members of `X0..X31` on expander->nodes, or the scalar itself if it is no range.
bool push_range(Expander *expander, const Node *scalar);

// evaluate.c
bool evaluate_expression(Expander *expander, const Node *scalar, const Expression *expression, Node *value);
// Like evaluate_expression, but a missing variable or key only makes `is_found` false.
bool evaluate_if_defined(Expander *expander, const Node *scalar, const Expression *path, Node *value, bool *is_found);
bool evaluate_truth(Expander *expander, const Node *scalar, bool *truth);
// Whether two values are equal. Numbers compare as numbers.
bool same_value(Expander *expander, const Node *left, const Node *right);
// Whether `whole` is `part`, or has it among its items or keys.
bool is_or_contains(Expander *expander, const Node *whole, const Node *part);

// variable.c
// Whether the name has a value, as a variable, a field or the entry's name.
bool is_set(Expander *expander, Symbol *symbol);
// `scalar` and `offset` say where the name stands.
bool read_any_symbol(Expander *expander, Symbol *symbol, const Node *scalar, size_t offset, Node *value);
bool compute_setting(Expander *expander, Setting *setting, Node *value);
// Evaluates an entry's name or a form's suffix, with its own `for` variables.
bool evaluate_name(Expander *expander, Setting *setting, Node *value);
bool check_variable_name(Expander *expander, const Symbol *symbol, Position at);
// Whether the text that is being evaluated stands in a shipped file.
bool is_reader_shipped(const Expander *expander);

static inline bool read_setting(Expander *expander, Setting *setting, Node *value) {
    if (!recall(&expander->changes, &setting->memo))
        return compute_setting(expander, setting, value);
    *value = setting->memo.value;
    return true;
}

// Inside one of a chain's settings, the chain ends at the setting before.
static inline Setting *visible_setting(const Expander *expander, Setting *const *slot) {
    return expander->owner && expander->owner->slot == slot ? expander->owner->previous : *slot;
}

// The setting of the variable or the parameter's default that the name reads just now, or NULL.
static inline Setting *find_variable(Expander *expander, Symbol *symbol) {
    note_read(&expander->changes, &symbol->bit);
    symbol->read_in = expander->entry;
    bool is_in_default = expander->owner && expander->owner->slot == &symbol->fallback;
    Setting *setting = is_in_default ? NULL : visible_setting(expander, &symbol->variable);
    if (!setting)
        return visible_setting(expander, &symbol->fallback);
    if (!setting->step && !setting->was_read)
        setting->was_read = is_reader_shipped(expander);
    return setting;
}

static inline bool read_symbol(Expander *expander, Symbol *symbol, const Node *scalar, size_t offset, Node *value) {
    const Setting *setting = find_variable(expander, symbol);
    if (!setting || symbol->field || !is_constant(setting->node))
        return read_any_symbol(expander, symbol, scalar, offset, value);
    *value = *setting->node;
    return true;
}

// field.c: combines a field's settings, up to `latest`. The value is STYLE_EMPTY if they leave nothing.
bool combine_settings(Expander *expander, Setting *latest, Node *value);

#endif
