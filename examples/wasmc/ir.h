// One function as blocks of nodes. Within a block each value is a node; between blocks values pass through variables.
#ifndef WASMC_IR_H
#define WASMC_IR_H

#include "object.h"

// A node's operation is one of the selector's, or one of these.
enum {
    GET = 0x10000, // a variable's value at the start of the block
    SET,           // gives a variable its value for the next block; these stand just before the block's last node
    TAKE,          // what arrived in a register
    PASS,          // puts a value there
    INCOMING       // the address of the arguments that came on the stack
};

typedef struct Node {
    uint32_t operation;
    uint32_t uses, epoch;
    uint8_t type;
    bool is_needed;
    tg_reg reg, stored_in; // the second is a variable's register, which has the value too at the end of the block
    struct Node *ins[TG_MAX_NODE_INS], *previous;
    int64_t value;   // a constant, a variable, a register, or what is added to a label
    uint64_t passed; // the homes that a call or a return reads
    Label label;
} Node;

typedef struct Block {
    Node *last, *terminator; // the terminator, if any, is the last
    LIST(struct Block *) successors;
    Label label; // 0 unless something jumps to it
    unsigned loop_depth;
    bool is_reached;

    // From liveness.c on.
    uint64_t *live_in, *live_out, *written;
    uint32_t first_piece;
    LIST(tg_reg) leaving; // the virtual registers that are live at its end

    // From select.c on.
    struct Instruction *head; // of a ring; this one is no instruction
} Block;

typedef struct Variable {
    Type type;
    Node *value; // in the block `block`
    const Block *block;
    bool is_written;
    uint32_t shared; // counts from 1 among those that some block gets; otherwise 0
} Variable;

typedef struct JumpTable {
    Label label;
    LIST(Label) entries;
} JumpTable;

// The operations that the compiler itself asks for.
typedef struct Operations {
    uint32_t constant[TYPE_COUNT], load[TYPE_COUNT], store[TYPE_COUNT], select[TYPE_COUNT], reinterpret[TYPE_COUNT];
    // Of I32 and I64.
    uint32_t add[2], sub[2], mul[2], shl[2], shr_u[2], shr_s[2], eq[2], ge_u[2], div_s[2], div_u[2], rem_s[2], rem_u[2];
    uint32_t wrap, extend_s, extend_u, load8_u, store8, load32_s, address, stack_address, move_stack;
    uint32_t jump, branch, jump_indirect, call, call_indirect, leave, trap;
    uint32_t *opposite; // by operation: one more than the comparison that gives the other answer, or 0
    uint32_t wasm[256]; // by opcode: one more than its operation, once it has been met
} Operations;

typedef struct Body {
    Arena *arena; // is reset after each function
    Object *object;
    Machine *machine;
    Operations *operations;
    LIST(Block *) blocks; // those that can be reached, in the order of the code
    LIST(Variable) variables;
    LIST(JumpTable) jump_tables;
    LIST(uint8_t) register_types; // by virtual register
    uint32_t shared_count;
    size_t frame_bytes; // the arguments that calls pass on the stack, and then the spill slots
    bool makes_calls;
    uint64_t homes_used;

    // While it is built.
    Block *block;
    LIST(uint32_t) written; // the variables that this block sets
    uint32_t epoch;
    unsigned loop_depth;
} Body;

// ---- Building, in ir.c

void find_operations(Arena *arena, Operations *operations, const Machine *machine);
Node *add_node(Body *body, uint32_t operation, Node *first, Node *second, Node *third);
Node *constant(Body *body, Type type, int64_t value);
Node *address_of(Body *body, Label label, int64_t addend);
bool is_constant(const Body *body, const Node *node);
uint32_t new_variable(Body *body, Type type);
Node *get_variable(Body *body, uint32_t index);
void set_variable(Body *body, uint32_t index, Node *value);
tg_reg new_register(Body *body, Type type);

Block *new_block(Body *body);
// Returns the label of a block that the present one may go to.
Label edge_to(Body *body, Block *target);
// Control falls from the present block, unless that has ended, into this one.
void start_block(Body *body, Block *block);
// Ends the block. With a branch, a new one follows at once. `input` and `target` are NULL where the operation has none.
void end_block(Body *body, uint32_t operation, Node *input, Block *target);

// ---- Cheaper nodes for the same value, in simplify.c

Node *is_zero(Body *body, Node *value);
// As WebAssembly means the operation, where that does not trap.
Node *compute(Body *body, uint32_t operation, Node *first, Node *second);

// ---- The calling convention, in calls.c

// The parameters become the first variables.
void take_parameters(Body *body, const Signature *signature, bool is_called_from_c);
// Calls the label, or else the address. Returns the result, or NULL.
Node *add_call(Body *body, const Signature *signature, Node *const *arguments, Label label, Node *address);
void add_return(Body *body, Node *result);

// ---- From WebAssembly, in translate.c and initializer.c

void translate_function(Body *body, const Function *function);
// Builds what runs before `main`: it copies the data into the memory, and calls the start function.
void build_initializer(Body *body);

#endif
