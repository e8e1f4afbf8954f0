// What the checks of the selection patterns share.
#ifndef CHECK_SELECT_CHECKS_H
#define CHECK_SELECT_CHECKS_H

#include "check/sections.h"
#include "check/select/select.h"

// Runs all of them, in the order below. A target none of whose value types has a class gets no selector.
void check_selection(Checker *checker);

bool check_operators(Checker *checker);
void check_patterns(Checker *checker);
void rank_patterns(Checker *checker);
void check_coverage(Checker *checker);

// A name of the pattern at hand: a variable of its match, or a local, which is its result or a temporary.
typedef struct Binding {
    const Atom *name; // NULL for one that the definitions do not name
    Position at;
    const ValueType *type; // NULL for what an operation holds, unless that is a constant
    tg_holds holds;
    bool is_used; // of a local: it was written
} Binding;

typedef struct PatternReader {
    Checker *checker;
    Context *context;
    Pattern *pattern;
    Binding variables[TG_MAX_VARIABLES], locals[1 + TG_MAX_TEMPORARIES];
} PatternReader;

// Each returns false, or NULL, after reporting.
bool read_pattern_step(PatternReader *reader, const Node *node);
bool read_instruction_step(PatternReader *reader, const Instruction *instruction, const Node *list);
bool read_address(PatternReader *reader, const Node *map, Given *given);
bool check_hazards(PatternReader *reader);
// The variables that a formula reads must be constants.
const Formula *read_pattern_formula(PatternReader *reader, const Node *node, const char *what);
// Leaves out a guard that always holds, and reports one that never does.
bool add_guard(PatternReader *reader, Guard guard, Position at);
int find_binding(const Binding *bindings, size_t count, const Atom *name);

// Puts `values[i]` in the place of variable i.
const Formula *substitute(Arena *arena, const Formula *formula, const Formula *const *values);
// Whether a guard holds wherever a pattern's do. It is in terms of that pattern's variables, and a doubt is a no.
bool implies_guard(const Pattern *pattern, const Guard *guard);

#endif
