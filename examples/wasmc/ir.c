// Builds nodes, variables and blocks.
#include "ir.h"

#include <stdio.h>

static const char *const type_names[] = {"i32", "i64", "f32", "f64"};

static void find_typed(const Machine *machine, uint32_t *found, size_t count, const char *name) {
    for (size_t type = 0; type < count; type++) {
        char text[TG_SELECT_NAME_SIZE];
        snprintf(text, sizeof text, "%s.%s", type_names[type], name);
        found[type] = find_operation(machine, text);
    }
}

static void find_opposites(Arena *arena, Operations *operations, const Machine *machine) {
    static const char *const pairs[][2] = {
        {"eq", "ne"}, {"lt_s", "ge_s"}, {"lt_u", "ge_u"}, {"gt_s", "le_s"}, {"gt_u", "le_u"}};
    operations->opposite = NEW(arena, uint32_t, machine->selector->num_operations);
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        uint32_t one[2], other[2];
        find_typed(machine, one, 2, pairs[i][0]);
        find_typed(machine, other, 2, pairs[i][1]);
        for (Type type = I32; type <= I64; type++) {
            operations->opposite[one[type]] = other[type] + 1;
            operations->opposite[other[type]] = one[type] + 1;
        }
    }
}

void find_operations(Arena *arena, Operations *operations, const Machine *machine) {
#define TYPED(member, name) find_typed(machine, operations->member, COUNT_OF(operations->member), name)
#define SINGLE(member, name) (operations->member = find_operation(machine, name))
    // clang-format off
    TYPED(constant, "const"); TYPED(load, "load");   TYPED(store, "store"); TYPED(select, "select");
    TYPED(add, "add");        TYPED(sub, "sub");     TYPED(mul, "mul");     TYPED(shl, "shl");
    TYPED(shr_u, "shr_u");    TYPED(shr_s, "shr_s"); TYPED(eq, "eq");       TYPED(ge_u, "ge_u");
    TYPED(div_s, "div_s");    TYPED(div_u, "div_u"); TYPED(rem_s, "rem_s"); TYPED(rem_u, "rem_u");
    SINGLE(reinterpret[I32], "i32.reinterpret_f32"); SINGLE(reinterpret[I64], "i64.reinterpret_f64");
    SINGLE(reinterpret[F32], "f32.reinterpret_i32"); SINGLE(reinterpret[F64], "f64.reinterpret_i64");
    SINGLE(wrap, "i32.wrap_i64");   SINGLE(extend_s, "i64.extend_i32_s");       SINGLE(extend_u, "i64.extend_i32_u");
    SINGLE(load8_u, "i32.load8_u"); SINGLE(store8, "i32.store8");               SINGLE(load32_s, "i64.load32_s");
    SINGLE(address, "i64.address"); SINGLE(stack_address, "i64.stack_address"); SINGLE(move_stack, "move_stack");
    SINGLE(jump, "jump");           SINGLE(jump_indirect, "jump_indirect");     SINGLE(branch, "branch");
    SINGLE(call, "call");           SINGLE(call_indirect, "call_indirect");     SINGLE(leave, "return");
    SINGLE(trap, "trap");
    // clang-format on
    find_opposites(arena, operations, machine);
}

Node *add_node(Body *body, uint32_t operation, Node *first, Node *second, Node *third) {
    const tg_operation *row = operation < GET ? &body->machine->selector->operations[operation] : NULL;
    Node *node = NEW(body->arena, Node, 1);
    *node = (Node){operation, .epoch = body->epoch, .type = row ? row->out : NO_TYPE, .ins = {first, second, third},
                   .previous = body->block->last};
    body->epoch += row && row->effect >= TG_OPERATION_STORES;
    return body->block->last = node;
}

// A constant has no place among the nodes. It is made anew just before each instruction that needs it in a register.
Node *constant(Body *body, Type type, int64_t value) {
    Node *node = NEW(body->arena, Node, 1);
    *node = (Node){body->operations->constant[type], .type = (uint8_t)type, .value = value};
    return node;
}

bool is_constant(const Body *body, const Node *node) {
    return node->type != NO_TYPE && node->operation == body->operations->constant[node->type];
}

Node *address_of(Body *body, Label label, int64_t addend) {
    Node *node = add_node(body, body->operations->address, NULL, NULL, NULL);
    node->label = label;
    node->value = addend;
    return node;
}

uint32_t new_variable(Body *body, Type type) {
    PUSH(body->arena, body->variables, (Variable){.type = type});
    return (uint32_t)body->variables.count - 1;
}

Node *get_variable(Body *body, uint32_t index) {
    Variable *variable = &body->variables.items[index];
    if (variable->block != body->block) {
        variable->block = body->block;
        variable->value = add_node(body, GET, NULL, NULL, NULL);
        variable->value->type = (uint8_t)variable->type;
        variable->value->value = index;
        variable->shared = variable->shared ? variable->shared : ++body->shared_count;
    }
    return variable->value;
}

void set_variable(Body *body, uint32_t index, Node *value) {
    Variable *variable = &body->variables.items[index];
    if (!variable->is_written)
        PUSH(body->arena, body->written, index);
    *variable = (Variable){variable->type, value, body->block, true, variable->shared};
}

tg_reg new_register(Body *body, Type type) {
    size_t reg = body->machine->tables->num_regs + body->register_types.count;
    if (reg > UINT16_MAX)
        fail("a function is too large: it has more than %zu values", body->register_types.count);
    PUSH(body->arena, body->register_types, (uint8_t)type);
    return (tg_reg)reg;
}

Block *new_block(Body *body) {
    return NEW(body->arena, Block, 1);
}

static void add_edge(Body *body, Block *target) {
    if (body->block->is_reached)
        PUSH(body->arena, body->block->successors, target);
    target->is_reached |= body->block->is_reached;
}

Label edge_to(Body *body, Block *target) {
    add_edge(body, target);
    if (!target->label && body->block->is_reached)
        target->label = new_labels(body->object, 1);
    return target->label;
}

static void write_variables(Body *body) {
    for (size_t i = 0; i < body->written.count; i++) {
        Variable *variable = &body->variables.items[body->written.items[i]];
        add_node(body, SET, variable->value, NULL, NULL)->value = body->written.items[i];
        variable->is_written = false;
    }
    body->written.count = 0;
}

void start_block(Body *body, Block *block) {
    if (body->block) {
        write_variables(body);
        if (!body->block->terminator || body->block->terminator->operation == body->operations->branch)
            add_edge(body, block);
    }
    block->is_reached |= !body->block;
    block->loop_depth = body->loop_depth;
    if (block->is_reached)
        PUSH(body->arena, body->blocks, block);
    body->block = block;
}

// Code after a jump goes into a block that nothing reaches, and is so dropped.
void end_block(Body *body, uint32_t operation, Node *input, Block *target) {
    write_variables(body);
    body->block->terminator = add_node(body, operation, input, NULL, NULL);
    if (target)
        body->block->terminator->label = edge_to(body, target);
    start_block(body, new_block(body));
}
