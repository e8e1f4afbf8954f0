// What the definitions say about instruction selection: value types, operations and patterns.
#ifndef CHECK_SELECT_SELECT_H
#define CHECK_SELECT_SELECT_H

#include "check/formula/formula.h"
#include "check/model.h"

#include <tblgen/internal/select.h>

typedef struct ValueType {
    const Atom *name;
    const Record *record;
    uint8_t index;
    uint16_t bits;
    tg_extended extended;
    const Type *reg_class;
    const struct Operation *constant; // or NULL
} ValueType;

// An operator at one type.
typedef struct Operation {
    const Atom *name; // such as i32.add
    const Record *record;
    uint16_t index;
    const ValueType *type, *out, *ins[TG_MAX_NODE_INS]; // the first two may be NULL
    uint8_t in_count;
    tg_holds holds;
    tg_operation_effect effect;
    bool is_constant;
    const struct Operation *swapped;       // gives the same with its first two inputs swapped; or NULL
    LIST(const struct Variant *) variants; // those that have it at their root and can win, the best first
} Operation;

// A tree as it is written. A leaf has no operation, and is a name or a number.
typedef struct Tree {
    const Operation *operation;
    const struct Tree *ins[TG_MAX_NODE_INS];
    const Node *text;      // of a leaf, or of what the operation holds
    const ValueType *type; // of its value, or NULL
    uint8_t variable;      // that `text` stands for in a match, or TG_ABSENT
} Tree;

typedef struct Guard {
    uint8_t kind; // a TG_IF_ constant
    const Formula *formula;
    const Type *type;
    uint8_t variables[2];
    const Instruction *instruction;
    const Feature *feature;
} Guard;

// What a step gives one operand or input.
typedef struct Given {
    uint8_t kind;  // a TG_GIVE_ constant
    uint8_t index; // of a local or a variable; the scale of an address
    const Register *reg;
    const Formula *formula;
    const Operation *constant;
    const struct Given *parts; // base, index and offset
} Given;

// It is an instruction or an operation. With neither, it is what an address pattern gives.
typedef struct PatternStep {
    const Instruction *instruction;
    const Operation *operation;
    uint8_t copied, count;
    Given given[TG_MAX_OPERANDS];
    Position at;
} PatternStep;

static inline bool is_same_value(Given first, Given second) {
    return first.kind == second.kind && first.index == second.index && first.reg == second.reg;
}

// Whether an instruction does not read this operand, since all those that cancel are the same.
static inline bool is_cancelled(const PatternStep *step, size_t operand) {
    unsigned cancels = step->instruction->effects.cancels;
    for (size_t i = 0; cancels >> i; i++)
        if (cancels >> i & 1 && !is_same_value(step->given[i], step->given[operand]))
            return false;
    return cancels >> operand & 1;
}

typedef struct Pattern {
    const Atom *name;
    const Record *record;
    Position at;
    uint32_t index;
    const Tree *tree;
    bool is_address;
    uint8_t variable_count;
    uint32_t constants; // a bit for each variable that must be one
    LIST(Guard) guards;
    LIST(const ValueType *) temporaries;
    LIST(PatternStep) steps;
    tg_features features; // the base, and all that is surely on where the guards hold
    bool is_sure;         // the guards hold wherever the base features are on
    int64_t cost;
    const struct Pattern *beaten_by; // if it can never win
} Pattern;

// A pattern with its commuting operators turned one way. In this tree a constant is an operation that holds it.
typedef struct Variant {
    const Pattern *pattern;
    const Tree *tree;
    int64_t gain; // the nodes that it covers, less its cost
    unsigned swaps;
    size_t order;
} Variant;

// One of the patterns that put an instruction, other than as a copy.
typedef struct PatternUse {
    const Pattern *pattern;
    const struct PatternUse *next;
} PatternUse;

typedef struct SelectModel {
    LIST(ValueType *) types;
    LIST(Operation *) operations;
    LIST(Pattern *) patterns;
    Operation addresses; // has the address patterns' variants, each as its one input
    tg_features base;
    AtomMap types_by_name, operations_by_name;
    AtomMap operators; // to the first of an operator's operations, which stand together
} SelectModel;

// Reads `{type: [operator, ...]}`, `[type.operator, ...]` or `[operator, ...]`, or a leaf, whose value must be of the
// type `wanted`. That is NULL at the root. Returns NULL after reporting.
Tree *read_operator_tree(Context *context, const SelectModel *select, const Node *node, const ValueType *wanted);
// The same for a list, at the type that a key names. The key may be NULL.
Tree *read_typed_tree(Context *context, const SelectModel *select, const Node *key, const Node *list,
                      const ValueType *wanted);
// Reports a number, written as `text`, that is no constant of the type either with a sign or without.
bool check_constant(Context *context, const ValueType *type, const Node *text, Number number);

#endif
