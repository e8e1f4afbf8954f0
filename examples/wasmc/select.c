// Turns nodes into instructions with the generated selector.
//
// A block is walked from its end. So by the time that a node's turn comes, its users have folded it or asked for it.
#include "backend.h"

typedef struct Selection {
    Body *body;
    tg_ir ir;
    Instruction *next; // new instructions go before this
    const Node *root;
    bool is_past_sets;
    tg_reg scratch;
    LIST(Node) constants; // that the last root needs in registers
} Selection;

static Node *node_at(uintptr_t handle) {
    return (Node *)handle; // NOLINT(performance-no-int-to-ptr): the matcher only hands it back
}

static void read_node(void *context, uintptr_t handle, tg_ir_node *out) {
    const Node *node = node_at(handle);
    (void)context;
    *out = (tg_ir_node){node->operation, node->uses, node->epoch, .value = node->value};
    for (size_t i = 0; i < TG_MAX_NODE_INS; i++)
        out->ins[i] = (uintptr_t)node->ins[i];
    if (node->label)
        out->symbol = (tg_symbol){"", node->label, (int32_t)node->value};
}

static tg_reg register_of(void *context, uintptr_t handle) {
    Selection *selection = context;
    Body *body = selection->body;
    Node *node = node_at(handle);
    if (is_constant(body, node)) {
        PUSH(body->arena, selection->constants, *node);
        return selection->constants.items[selection->constants.count - 1].reg = new_register(body, node->type);
    }
    // After a SET, the node's own register would have to stay live beside the variable's.
    if (selection->is_past_sets && node->stored_in)
        return node->stored_in;
    node->is_needed = true;
    return node->reg ? node->reg : (node->reg = new_register(body, node->type));
}

static tg_reg temporary(void *context, unsigned type) {
    Selection *selection = context;
    return selection->scratch ? selection->scratch : new_register(selection->body, type);
}

static void put(void *context, const tg_inst *inst, tg_reg copied) {
    Selection *selection = context;
    insert_before(selection->body, selection->next, inst, copied, selection->root->passed);
}

static void start(Selection *selection, Body *body, Instruction *next) {
    *selection =
        (Selection){body, {selection, &body->machine->features, read_node, register_of, temporary, put}, .next = next};
}

static void select_node(Selection *selection, const Node *node, tg_reg result) {
    selection->root = node;
    int pattern = tg_select(selection->body->machine->selector, &selection->ir, (uintptr_t)node, result);
    if (pattern < 0)
        fail("%s cannot be selected: %s", selection->body->machine->selector->operations[node->operation].name,
             tg_strerror(pattern));
}

void insert_operation(Body *body, Instruction *next, uint32_t operation, int64_t number, tg_reg result,
                      tg_reg scratch) {
    Selection selection;
    start(&selection, body, next);
    selection.scratch = scratch;
    select_node(&selection, &(Node){operation, .value = number}, result);
}

static Instruction *put_copy(Selection *selection, Type type, tg_reg to, tg_reg from) {
    const Machine *machine = selection->body->machine;
    tg_inst inst;
    if (tg_make_copy(machine->tables, &inst, class_of(machine, type), to, from) < 0)
        fail("%s has no copy for %s", machine->target->name, machine->selector->types[type].name);
    return insert_before(selection->body, selection->next, &inst, from, 0);
}

static void select_root(Selection *selection, const Node *node) {
    if (node->operation == SET || node->operation == PASS)
        put_copy(selection, node->ins[0]->type, node->operation == SET ? node->reg : (tg_reg)node->value,
                 register_of(selection, (uintptr_t)node->ins[0]));
    else if (node->operation == TAKE)
        put_copy(selection, node->type, node->reg, (tg_reg)node->value);
    else if (node->operation == INCOMING)
        put_copy(selection, I64, node->reg, selection->body->machine->scratch)->is_incoming = true;
    else if (node->operation != GET)
        select_node(selection, node, node->reg);
}

// Each root's instructions go at the head of the block, and those of its constants before them.
static void select_block(Body *body, Block *block) {
    Selection selection;
    block->head = NEW(body->arena, Instruction, 1);
    block->head->previous = block->head->next = block->head;
    start(&selection, body, block->head);
    for (const Node *node = block->last; node; node = node->previous) {
        if (!node->is_needed)
            continue;
        selection.is_past_sets = node == block->terminator;
        selection.next = block->head->next;
        select_root(&selection, node);
        selection.next = block->head->next;
        for (size_t i = 0; i < selection.constants.count; i++)
            select_node(&selection, &selection.constants.items[i], selection.constants.items[i].reg);
        selection.constants.count = 0;
    }
}

void select_instructions(Body *body) {
    for (size_t i = 0; i < body->blocks.count; i++) {
        Block *block = body->blocks.items[i];
        Node *last = block->terminator;
        if (last && last->operation == body->operations->jump && i + 1 < body->blocks.count &&
            last->label == body->blocks.items[i + 1]->label)
            last->is_needed = false;
        select_block(body, block);
    }
}
