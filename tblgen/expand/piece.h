// Entries, templates and forms, read once from their YAML.
#ifndef EXPAND_PIECE_H
#define EXPAND_PIECE_H

#include "expand/expander.h"

typedef struct Template Template;

// One name in `is`.
typedef struct Use {
    const Node *name;
    Template *template; // NULL if the name has to be evaluated
} Use;

typedef struct Parameter {
    Symbol *symbol;
    const Node *name, *fallback;
} Parameter;

// A field or a parameter that a piece sets, or a variable under its `let`.
typedef struct Key {
    Symbol *symbol;
    const Node *value;
    bool is_let;
} Key;

// One key of `when` or `unless`, and the name that it starts with.
typedef struct Test {
    Symbol *symbol;
    const Node *key;
} Test;

struct Piece {
    const Node *key, *body;
    const Node *parts[KEYWORD_COUNT]; // the values of its keywords, or NULL
    LIST(Use) uses;
    LIST(Parameter) parameters;
    LIST(Piece) forms;
    LIST(Test) tests;
    const Key *keys;
    size_t key_count;
    Memo *verdict; // of its conditions: `value.count` is whether they hold
    bool is_faulty;
};

struct Template {
    Piece piece;
    Setting *applied;
    size_t reached_in; // the last entry that may apply it; 0 if none does
    bool is_open;      // its own `is` is being followed
    bool is_acyclic;
    bool is_private;
    Template *namesake; // declared earlier, in another target
};

static inline size_t pair_count(const Node *map) {
    return map && map->kind == NODE_MAP ? map->count : 0;
}

static inline const Node *key_of_value(const Node *value) {
    return value - 1;
}

// A list in the place of an entry or a form holds several that share the key.
static inline size_t alternative_count(const Node *body) {
    return body->kind == NODE_LIST && body->count ? body->count : 1;
}

static inline const Node *alternative_at(const Node *body, size_t index) {
    return body->kind == NODE_LIST && body->count ? &body->items[index] : body;
}

// The key, placed where the alternative starts, so that messages tell the alternatives apart.
const Node *key_of_alternative(Expander *expander, const Node *key, const Node *body, size_t index);

// Reports what is wrong with the piece's keywords, and sets is_faulty.
void read_piece(Expander *expander, const Node *key, const Node *body, Piece *piece);
bool check_variable_names(Expander *expander, const Node *variables, const char *what);

void declare_templates(Expander *expander, const Node *templates, bool is_private);
// The template that the name means where it is written, or NULL.
Template *look_up_template(const Expander *expander, const Node *name);
// Offers the templates that can be named at `at`.
void offer_templates(const Expander *expander, NearName *near, Position at);
// The piece's key and body are set.
void read_template(Expander *expander, Template *template);
// Reads all declared templates, which may name one another in any order.
void read_templates(Expander *expander);
// Returns NULL after failing.
Template *find_template(Expander *expander, const Node *name);
bool fail_cycle(Expander *expander, const Node *name);

// Marks the parameters of all that the piece may apply as declared in the current entry. Returns false if any of that
// is faulty.
bool reach_piece(Expander *expander, const Piece *piece);
bool reach_template(Expander *expander, Template *template);
// Takes back what was reached since expander->stamps had that length.
void unreach(Expander *expander, size_t first_stamp);

// The caller lowers apply_depth again.
static inline bool enter_piece(Expander *expander, Position at) {
    if (expander->apply_depth == LIMIT_APPLY_DEPTH)
        return stop(expander, at, "templates, forms and loops nest deeper than", LIMIT_APPLY_DEPTH, "");
    if (!spend(expander, 2, at))
        return false;
    expander->apply_depth++;
    return true;
}

#endif
