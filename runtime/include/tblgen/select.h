// Instruction selection: a target's patterns, matched against the nodes of your own IR.
#ifndef TBLGEN_SELECT_H
#define TBLGEN_SELECT_H

#include <tblgen/desc.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { TG_MAX_NODE_INS = 3, TG_NO_VALUE_TYPE = 0xff, TG_SELECT_NAME_SIZE = 32 };

// What a register holds above a value that is narrower.
typedef enum tg_extended { TG_EXTENDED_ANYHOW, TG_EXTENDED_ZERO, TG_EXTENDED_SIGN } tg_extended;

typedef struct tg_value_type {
    char name[TG_SELECT_NAME_SIZE];
    uint16_t reg_class, bits;
    uint8_t extended; // a tg_extended
} tg_value_type;

// What a node carries beside its inputs.
typedef enum tg_holds { TG_HOLDS_NOTHING, TG_HOLDS_NUMBER, TG_HOLDS_LABEL } tg_holds;

// What an operation does beside giving its result.
typedef enum tg_operation_effect {
    TG_OPERATION_PURE,
    TG_OPERATION_LOADS,
    TG_OPERATION_STORES,
    TG_OPERATION_OTHER_EFFECT
} tg_operation_effect;

// An operator at one type, such as i32.add.
typedef struct tg_operation {
    char name[TG_SELECT_NAME_SIZE];
    uint8_t out; // a value type, or TG_NO_VALUE_TYPE
    uint8_t num_ins, ins[TG_MAX_NODE_INS];
    uint8_t holds;      // a tg_holds
    uint8_t effect;     // a tg_operation_effect
    bool is_constant;   // it holds a number, which is its result
    uint32_t decision_; // internal
} tg_operation;

// PREFIX_select.h declares one, such as rv_selector.
typedef struct tg_selector {
    const tg_value_type *types;
    const tg_operation *operations;
    uint32_t num_types, num_operations, num_patterns;
    uint32_t addresses_; // internal, as are those below
    const uint32_t *program_;
    const uint8_t *formulas_;
    const struct tg_tables *tables_;
} tg_selector;

// What the matcher asks of one node. It zeroes this first.
typedef struct tg_ir_node {
    uint32_t operation; // such as RV_OP_i32_add. With any other number, the node is only ever taken in its register.
    uint32_t uses;      // a node other than a constant is folded into its user only if this is 1
    uint32_t epoch;     // and a load only if this is the root's: count the stores and calls before each node
    uintptr_t ins[TG_MAX_NODE_INS];
    union {
        int64_t value; // of a constant, only as many low bits count as its type has
        tg_symbol symbol;
    };
} tg_ir_node;

// Your IR. A node is a pointer or an index, as you like.
typedef struct tg_ir {
    void *context;
    const tg_features *features; // NULL stands for all
    void (*read)(void *context, uintptr_t node, tg_ir_node *out);
    // Returns the register of a node that was not folded. That node is needed: select it in its turn, or at once.
    // It may be asked about again.
    tg_reg (*register_of)(void *context, uintptr_t node);
    // Returns a new virtual register for a value type.
    tg_reg (*temporary)(void *context, unsigned type);
    // Takes the next instruction. If that only copies a register to its first operand, `copied` is the register.
    void (*put)(void *context, const tg_inst *inst, tg_reg copied);
} tg_ir;

// Puts the instructions that leave the value of `root` in `result`, which must not be the register of a node below it.
// Returns the pattern, such as RV_PATTERN_add, or TG_ERROR_OPCODE for a root that is no operation. It returns
// TG_ERROR_FEATURE, perhaps after some instructions, only if the features lack one of the target's base.
int tg_select(const tg_selector *selector, const tg_ir *ir, uintptr_t root, tg_reg result);

#ifdef __cplusplus
}
#endif

#endif
