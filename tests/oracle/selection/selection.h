// What the parts of the selection oracle share.
#ifndef SELECTION_SELECTION_H
#define SELECTION_SELECTION_H

#include "lower/code/code.h"
#include "lower/select/select.h"
#include "support/random.h"
#include "trial.h"

enum { MOST_TERMS = 32 };

// A node of a tree that is tried. Without an operation it is an input of the state.
typedef struct Term {
    const Operation *operation;
    const ValueType *type;
    const Atom *name;
    unsigned ins[TG_MAX_NODE_INS], uses, input;
    uint64_t value; // of a constant
} Term;

// One tree with its constants chosen, and the function that computes it. Term 0 is the root.
typedef struct Case {
    const Pattern *pattern;
    const tg_features *features; // as few as let the pattern win
    Term terms[MOST_TERMS];
    unsigned term_count, input_count;
    tg_label entry, target;
} Case;

typedef struct Bench {
    const Tables *tables;
    tg_code code;
    tg_label memory; // the middle of the state's memory, for a tree that loads from a label
    Random random;
} Bench;

enum { LABELLED_ADDRESS = STATE_ADDRESS + offsetof(State, memory) + MEMORY_BYTES / 2 };

// Whether the matcher takes all of the case's tree with the case's pattern.
bool is_won(const Bench *bench, const Case *tried);
// Puts the case's function in the code. Returns why it cannot, or NULL.
const char *put_function(Bench *bench, Case *tried);

// How far the operators' meaning decides an outcome.
typedef enum Certainty {
    EXACT,
    ANY_NAN,
    ANY_VALUE,
    UNDEFINED // it may even trap
} Certainty;

typedef struct Outcome {
    uint64_t bits;
    Certainty certainty;
} Outcome;

// What an operation without a label gives, and does to the memory, which starts at the state's.
Outcome meaning_of(const Operation *operation, const uint64_t *ins, uint8_t *memory);
// A value from the edges of the type, or a random one.
uint64_t draw_value(Random *random, const ValueType *type);

static inline uint64_t cut_to(const ValueType *type, uint64_t bits) {
    return bits & tg_formula_ones(type->bits);
}

static inline bool is_on_stack(const Case *tried) {
    return tried->terms[0].operation->holds == TG_HOLDS_NUMBER && tried->terms[0].operation->effect;
}

static inline bool is_float(const ValueType *type) {
    return type->name && type->name->text[0] == 'f';
}

#endif
