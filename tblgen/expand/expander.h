// The expander's state: what has been set so far for the record in the making.
//
// Applying an entry pushes settings, which are evaluated only when something reads them. Each form pushes its own on
// top, and they are popped again for the next form, so the work that forms have in common is done once.
#ifndef EXPAND_EXPANDER_H
#define EXPAND_EXPANDER_H

#include "expand/memo.h"
#include "expand/schema.h"
#include "load/load.h"
#include "support/limits.h"

typedef struct Piece Piece;
typedef struct Slip Slip;
typedef struct Removal Removal;

typedef enum Keyword {
    KEYWORD_NONE,
    KEYWORD_IS,
    KEYWORD_PARAMS,
    KEYWORD_LET,
    KEYWORD_FOR,
    KEYWORD_FORMS,
    KEYWORD_WITHOUT,
    KEYWORD_WHEN,
    KEYWORD_UNLESS,
    KEYWORD_COUNT
} Keyword;

extern const char *const keywords[KEYWORD_COUNT];

// All that one name means.
typedef struct Symbol {
    const Atom *name;
    struct Setting *variable, *fallback, *setting; // the latest value of the variable, its default and the field
    const Field *field;                            // in the current section
    const Node *last_value;                        // of the field, for the next record to share
    size_t declared_in;                            // the last entry that has it as a parameter
    size_t read_in;                                // the last entry that read it as a variable
    size_t found_in;                               // the last search that found it inside $(...)
    const struct Option *option;
    Keyword keyword;
    bool is_parameter; // anywhere
    bool is_ever_tested;
    size_t setters; // the places that set it, in any file
    uint8_t bit;    // in Changes
} Symbol;

// The value of one `for` variable in one round. Bindings are numbered from 1, and 0 is none.
typedef struct Binding {
    Symbol *symbol;
    const Node *item;
    uint32_t index, outer;
} Binding;

typedef struct Setting {
    const Node *node;
    Symbol *symbol;
    const Step *step;
    struct Setting **slot, *previous; // the chain that it heads, and the setting that it hides there
    struct Setting *below;            // the one pushed before it, in any chain
    const struct Setting *reader;     // while it is busy: the busy one that waits for it
    uint32_t binding;                 // of a `for` variable, or the innermost one of a name or suffix
    bool removes;                     // `node` is a list from `without`
    bool drops_pairs;                 // its field's value lacks a key, whose place a later setting would take
    bool is_busy;                     // being evaluated
    bool was_read;                    // of a top-level variable: by a shipped file
    Memo memo;
} Setting;

// The forms of one piece. Neighbouring layers are one group, of which each record takes one form.
typedef struct Layer {
    const Piece *piece;
    const Step *step;
    bool starts_group;
} Layer;

// An entry or a form, with values for its `for` variables.
typedef struct Round {
    const Piece *piece;
    const Atom *suffix; // as far as it can be told before the form is applied; NULL if not
    uint32_t binding, layer;
} Round;

// An item of a list field or a pair of a mapping field, while the field's settings are combined.
typedef struct Item {
    Node key;
    const Node *value;
    Setting *owner;
} Item;

// A condition that was tested while its variable was not set.
typedef struct Miss {
    const Piece *piece;
    const struct Test *test;
    const Step *holder;    // the piece whose form has the condition; NULL for a template's
    const Step *last_step; // at that time
} Miss;

// What a round adds to the expander, to be taken back for the next.
typedef struct Mark {
    const Setting *top;
    const Step *last_step;
    size_t layers, rounds, bindings, misses;
} Mark;

typedef struct Expander {
    Context *context;
    Arena *arena;
    const Origin *origins; // by Position.file
    AtomMap symbols_by_name, templates_by_name, texts, paths;
    LIST(Symbol *) symbols;
    LIST(struct Template *) templates;
    Symbol *name_symbol, *let_symbol, *follows_symbol;
    LIST(Setting *) own_globals; // the top-level `let` of the files that are not shipped
    Symbol no_symbol;            // for settings that no name reads

    Section section;
    Symbol *fields[MOST_FIELDS];
    LIST(Record) records;
    AtomMap record_steps; // by name
    size_t record_total;
    bool is_incomplete;

    struct Amendments *amendments; // of the current section, or NULL
    size_t document;               // the index of the file whose entries are being expanded
    LIST(size_t *) stamps;         // the `declared_in` and `reached_in` that the current entry has set

    struct Template *defaults; // of the current file and section, or NULL
    size_t entry;              // counts from 1
    const Piece *entry_piece;
    bool picks_templates; // the entry has an `is` that only evaluation can tell
    LIST(const Node *) doubtful_keys;

    Setting *top, *spare;
    Setting *name, *suffixes, *required, *dropped_forms, *followers;
    LIST(Miss) misses;
    Changes changes;
    LIST(Layer) layers;
    LIST(Round) rounds;
    LIST(Binding) bindings;
    const Step *last_step;
    const Step *current_step; // the piece whose keys are being set
    const Atom *subject;      // the record's name, once it is known

    Setting *owner;      // of the text being evaluated
    const Setting *busy; // the innermost
    LIST(Node) nodes;
    LIST(Item) items;
    Buffer text;
    AtomIndex index;

    LIST(struct Site) sites;
    size_t search; // counts the searches for variables that the text mentions

    LIST(Slip *) slips;
    LIST(Removal *) removals;
    AtomMap slips_by_key, removals_by_key;
    bool is_quiet;   // a failure is expected, and not reported
    bool is_stopped; // a limit was passed
    size_t evaluation_depth, apply_depth, work, most_work, most_memory;
} Expander;

Symbol *new_symbol(Expander *expander, const Atom *name);

static inline Symbol *symbol_of(Expander *expander, const Atom *name) {
    Symbol *symbol = atom_map_get(&expander->symbols_by_name, name);
    return symbol ? symbol : new_symbol(expander, name);
}

static inline Setting *push_setting(Expander *expander, Setting **slot, Symbol *symbol, const Node *node) {
    Setting *setting = expander->spare ? expander->spare : NEW(expander->arena, Setting);
    expander->spare = setting->below;
    setting->node = node;
    setting->symbol = symbol;
    setting->step = expander->current_step;
    setting->slot = slot;
    setting->previous = *slot;
    setting->below = expander->top;
    setting->binding = 0;
    setting->removes = setting->drops_pairs = setting->is_busy = false;
    setting->memo.time = 0;
    note_change(&expander->changes, symbol->bit);
    expander->work++;
    return expander->top = *slot = setting;
}

// Pops settings until `top` is on top.
static inline void pop_settings(Expander *expander, const Setting *top) {
    while (expander->top != top) {
        Setting *setting = expander->top;
        *setting->slot = setting->previous;
        expander->top = setting->below;
        setting->below = expander->spare;
        expander->spare = setting;
        note_change(&expander->changes, setting->symbol->bit);
    }
}

static inline Mark mark_of(const Expander *expander) {
    return (Mark){expander->top,          expander->last_step,      expander->layers.count,
                  expander->rounds.count, expander->bindings.count, expander->misses.count};
}

static inline void rewind_to(Expander *expander, const Mark *mark) {
    pop_settings(expander, mark->top);
    expander->last_step = mark->last_step;
    expander->layers.count = mark->layers;
    expander->rounds.count = mark->rounds;
    expander->bindings.count = mark->bindings;
    expander->misses.count = mark->misses;
}

// Gives the variables of a binding, and of those outside it, their values, unless they have them.
void bind_loops(Expander *expander, uint32_t binding);

// Reports a fault, which spoils the record in the making. Returns false.
bool fail(Expander *expander, Position at, const char *format, ...) __attribute__((format(printf, 3, 4)));
// Reports a limit that was passed, which ends the expansion. Returns false.
bool stop(Expander *expander, Position at, const char *what, size_t limit, const char *unit);
// Whether the last fault was shown, so that notes and hints may follow.
bool is_shown(const Expander *expander);
bool expect_kind(Expander *expander, const Node *node, NodeKind kind, const char *what);
// Returns the mapping under a key of `root`, or NULL if it is missing, empty or, after failing, no mapping.
const Node *find_section(Expander *expander, const Node *root, const char *name);

bool stop_spending(Expander *expander, Position at);

// Counts work against the limits.
static inline bool spend(Expander *expander, size_t work, Position at) {
    expander->work += work;
    return (expander->work <= expander->most_work && expander->arena->total <= expander->most_memory) ||
           stop_spending(expander, at);
}

static inline const Origin *origin_of(const Expander *expander, Position at) {
    return &expander->origins[at.file];
}

static inline bool is_constant(const Node *node) {
    return !(node->style & (STYLE_SUBSTITUTES | STYLE_RANGES));
}

// Views any value as a list: nothing has no items, and text is its only item.
static inline size_t item_count(const Node *node) {
    return node->kind == NODE_LIST ? node->count : !(node->style & STYLE_NULL);
}

static inline const Node *item_at(const Node *node, size_t index) {
    return node->kind == NODE_LIST ? &node->items[index] : node;
}

#endif
