// Validates a function's body, and turns its stack code into blocks of nodes.
#include "ir.h"
#include "opcodes.h"

enum { MOST_LOCALS = 50000 };

// A value on the operand stack. When its block ends, it moves into a variable.
typedef struct Operand {
    Type type; // NO_TYPE for one that unreachable code made up
    Node *node;
    uint32_t variable;
} Operand;

// A block, a loop, an `if`, or the function itself.
typedef struct Frame {
    uint8_t opcode;
    Type type;
    uint32_t result; // the variable
    Block *target, *otherwise;
    size_t height;
    bool is_unreachable;
} Frame;

typedef struct Translator {
    Body *body;
    Operations *ops;
    Object *object;
    const Module *module;
    Reader reader;
    LIST(Operand) stack;
    LIST(Frame) frames;
    size_t local_count, saved; // so many operands are known to need no moving
    uint32_t memory;           // the variable that has its address
} Translator;

// ---- The operand stack

static Frame *innermost(Translator *t) {
    return &t->frames.items[t->frames.count - 1];
}

static void push(Translator *t, Node *node) {
    PUSH(t->body->arena, t->stack, ((Operand){node ? node->type : NO_TYPE, node, 0}));
}

// NO_TYPE takes any. The result is then NULL if unreachable code leaves the type open.
static Node *pop(Translator *t, Type wanted) {
    Operand operand = {.type = NO_TYPE};
    if (t->stack.count > innermost(t)->height)
        operand = t->stack.items[--t->stack.count];
    else if (!innermost(t)->is_unreachable)
        fail_at(&t->reader, "an operand is missing");
    t->saved = t->saved < t->stack.count ? t->saved : t->stack.count;
    if (operand.type == NO_TYPE)
        return wanted == NO_TYPE ? NULL : constant(t->body, wanted, 0);
    if (wanted != NO_TYPE && operand.type != wanted)
        fail_at(&t->reader, "an operand is of %s, and should be of %s",
                t->body->machine->selector->types[operand.type].name, t->body->machine->selector->types[wanted].name);
    return operand.node ? operand.node : get_variable(t->body, operand.variable);
}

// Comes before each end of a block.
static void save_stack(Translator *t) {
    for (; t->saved < t->stack.count; t->saved++) {
        Operand *operand = &t->stack.items[t->saved];
        if (operand->node && !is_constant(t->body, operand->node)) {
            operand->variable = new_variable(t->body, operand->type);
            set_variable(t->body, operand->variable, operand->node);
            operand->node = NULL;
        }
    }
}

// ---- Control

static void branch_if(Translator *t, Node *condition, Block *target) {
    save_stack(t);
    end_block(t->body, t->ops->branch, condition, target);
}

static void leave_for_good(Translator *t, uint32_t operation, Node *input, Block *target) {
    t->stack.count = innermost(t)->height;
    t->saved = t->saved < t->stack.count ? t->saved : t->stack.count;
    innermost(t)->is_unreachable = true;
    save_stack(t);
    end_block(t->body, operation, input, target);
}

static void open_frame(Translator *t, uint8_t opcode, Type type) {
    Body *body = t->body;
    Frame frame = {opcode, type, type == NO_TYPE ? 0 : new_variable(body, type), .target = new_block(body)};
    if (opcode == IF) {
        frame.otherwise = new_block(body);
        branch_if(t, is_zero(body, pop(t, I32)), frame.otherwise);
    } else if (opcode == LOOP) {
        save_stack(t);
        body->loop_depth++;
        start_block(body, frame.target);
    }
    frame.height = t->stack.count;
    PUSH(body->arena, t->frames, frame);
}

static Type carried_type(const Frame *frame) {
    return frame->opcode == LOOP ? NO_TYPE : frame->type;
}

// The value stays on the stack. Setting the variable does no harm where control then goes another way.
static Block *carry_to(Translator *t, const Frame *frame) {
    if (carried_type(frame) != NO_TYPE) {
        Node *value = pop(t, frame->type);
        set_variable(t->body, frame->result, value);
        push(t, value);
    }
    return frame->target;
}

static const Frame *read_frame(Translator *t) {
    return innermost(t) - read_index(&t->reader, t->frames.count, "label");
}

static Node *end_arm(Translator *t) {
    Node *value = innermost(t)->type == NO_TYPE ? NULL : pop(t, innermost(t)->type);
    if (t->stack.count != innermost(t)->height)
        fail_at(&t->reader, "a block ends with values left over");
    return value;
}

static void start_else(Translator *t) {
    Frame *frame = innermost(t);
    if (!frame->otherwise)
        fail_at(&t->reader, "an else has no if");
    Node *value = end_arm(t);
    if (value)
        set_variable(t->body, frame->result, value);
    end_block(t->body, t->ops->jump, NULL, frame->target);
    start_block(t->body, frame->otherwise);
    frame->otherwise = NULL;
    frame->is_unreachable = false;
}

static void close_frame(Translator *t) {
    Body *body = t->body;
    Frame frame = *innermost(t);
    Node *value = end_arm(t);
    if (frame.otherwise && value)
        fail_at(&t->reader, "an if with a result has no else");
    t->frames.count--;
    body->loop_depth -= frame.opcode == LOOP;
    if (frame.opcode == BLOCK && !frame.target->is_reached) {
        if (value)
            push(t, value);
        return;
    }
    if (value)
        set_variable(body, frame.result, value);
    save_stack(t);
    if (frame.otherwise)
        start_block(body, frame.otherwise);
    start_block(body, frame.opcode == LOOP ? new_block(body) : frame.target);
    if (value)
        push(t, get_variable(body, frame.result));
}

static Node *entry_address(Translator *t, Node *table, Node *index, int64_t log_size) {
    Node *wide = add_node(t->body, t->ops->extend_u, index, NULL, NULL);
    Node *offset = add_node(t->body, t->ops->shl[I64], wide, constant(t->body, I64, log_size), NULL);
    return add_node(t->body, t->ops->add[I64], table, offset, NULL);
}

// The table holds each target's distance from its start.
static void branch_by_table(Translator *t) {
    Body *body = t->body;
    LIST(const Frame *) frames = {0};
    for (uint32_t left = read_unsigned(&t->reader); left; left--)
        PUSH(body->arena, frames, read_frame(t));
    const Frame *otherwise = read_frame(t);
    Node *index = pop(t, I32);
    for (size_t i = 0; i < frames.count; i++) {
        if (carried_type(frames.items[i]) != carried_type(otherwise))
            fail_at(&t->reader, "the labels of a br_table differ in their types");
        carry_to(t, frames.items[i]);
    }
    Node *is_past = add_node(body, t->ops->ge_u[I32], index, constant(body, I32, (int64_t)frames.count), NULL);
    carry_to(t, otherwise);
    push(t, index);
    branch_if(t, is_past, otherwise->target);

    JumpTable table = {.label = new_labels(t->object, 1)};
    for (size_t i = 0; i < frames.count && body->block->is_reached; i++)
        PUSH(body->arena, table.entries, edge_to(body, frames.items[i]->target));
    PUSH(body->arena, body->jump_tables, table);
    Node *start = address_of(body, table.label, 0);
    Node *distance = add_node(body, t->ops->load32_s, entry_address(t, start, pop(t, I32), 2), NULL, NULL);
    leave_for_good(t, t->ops->jump_indirect, add_node(body, t->ops->add[I64], start, distance, NULL), NULL);
}

static void call(Translator *t, const Signature *signature, Label label, Node *address) {
    Node **arguments = NEW(t->body->arena, Node *, signature->parameters.count);
    for (size_t i = signature->parameters.count; i--;)
        arguments[i] = pop(t, signature->parameters.items[i]);
    Node *result = add_call(t->body, signature, arguments, label, address);
    if (result)
        push(t, result);
}

static void call_indirect(Translator *t) {
    const Signature *signature =
        &t->module->signatures.items[read_index(&t->reader, t->module->signatures.count, "type")];
    read_index(&t->reader, t->module->has_table, "table");
    Node *entry = entry_address(t, address_of(t->body, t->object->table, 0), pop(t, I32), 3);
    call(t, signature, 0, add_node(t->body, t->ops->load[I64], entry, NULL, NULL));
}

// ---- Values and memory

static void select_value(Translator *t) {
    Node *condition = pop(t, I32), *second = pop(t, NO_TYPE), *first = pop(t, second ? second->type : NO_TYPE);
    push(t, second ? add_node(t->body, t->ops->select[second->type], condition, first, second) : first);
}

static Node *global_address(Translator *t, size_t index) {
    return address_of(t->body, t->object->globals, (int64_t)(GLOBAL_BYTES * index));
}

static void access_global(Translator *t, bool sets) {
    uint32_t index = read_index(&t->reader, t->module->globals.count, "global");
    const Global *global = &t->module->globals.items[index];
    if (sets && !global->is_mutable)
        fail_at(&t->reader, "global %u cannot be set", index);
    if (sets) {
        Node *value = pop(t, global->type);
        add_node(t->body, t->ops->store[global->type], global_address(t, index), value, NULL);
    } else if (global->is_mutable) {
        push(t, add_node(t->body, t->ops->load[global->type], global_address(t, index), NULL, NULL));
    } else {
        push(t, constant(t->body, global->type, global->value));
    }
}

// The pages are there from the start, so growing only counts them.
static void size_memory(Translator *t, bool grows) {
    Body *body = t->body;
    size_t counter = t->module->globals.count;
    read_index(&t->reader, t->module->has_memory, "memory");
    Node *pages = add_node(body, t->ops->load[I32], global_address(t, counter), NULL, NULL);
    if (grows) {
        Node *more = pop(t, I32);
        Node *room = add_node(body, t->ops->sub[I32], constant(body, I32, reserved_pages(t->module)), pages, NULL);
        Node *fits = add_node(body, t->ops->ge_u[I32], room, more, NULL);
        Node *grown =
            add_node(body, t->ops->select[I32], fits, add_node(body, t->ops->add[I32], pages, more, NULL), pages);
        add_node(body, t->ops->store[I32], global_address(t, counter), grown, NULL);
        pages = add_node(body, t->ops->select[I32], fits, pages, constant(body, I32, -1));
        t->object->memory_grows = true;
    }
    push(t, pages);
}

static Node *pop_address(Translator *t, uint8_t opcode) {
    Body *body = t->body;
    if (!t->module->has_memory)
        fail_at(&t->reader, "there is no memory");
    if (read_unsigned(&t->reader) > access_sizes[opcode - FIRST_ACCESS])
        fail_at(&t->reader, "an alignment is larger than its access");
    int64_t offset = read_unsigned(&t->reader);
    Node *index = pop(t, I32);
    if (is_constant(body, index) && (uint32_t)index->value + offset < (int64_t)t->module->pages * PAGE_BYTES)
        return address_of(body, t->object->memory, (uint32_t)index->value + offset);
    Node *memory = get_variable(body, t->memory);
    Node *address = add_node(body, t->ops->add[I64], memory, add_node(body, t->ops->extend_u, index, NULL, NULL), NULL);
    return offset ? add_node(body, t->ops->add[I64], address, constant(body, I64, offset), NULL) : address;
}

// The selector's row for the operation says what it takes and gives.
static void apply_operation(Translator *t, uint8_t opcode) {
    if (!operation_names[opcode])
        fail_at(&t->reader, "the opcode 0x%02x is not of WebAssembly 1.0; clang keeps to that with -mcpu=mvp", opcode);
    if (!t->ops->wasm[opcode])
        t->ops->wasm[opcode] = find_operation(t->body->machine, operation_names[opcode]) + 1;
    uint32_t operation = t->ops->wasm[opcode] - 1;
    const tg_operation *row = &t->body->machine->selector->operations[operation];
    Node *second = row->num_ins > 1 ? pop(t, row->ins[1]) : NULL;
    Node *result = compute(t->body, operation, row->effect ? pop_address(t, opcode) : pop(t, row->ins[0]), second);
    if (row->out != TG_NO_VALUE_TYPE)
        push(t, result);
}

static void access_local(Translator *t, uint8_t opcode) {
    uint32_t local = read_index(&t->reader, t->local_count, "local");
    if (opcode != LOCAL_GET)
        set_variable(t->body, local, pop(t, t->body->variables.items[local].type));
    if (opcode != LOCAL_SET)
        push(t, get_variable(t->body, local));
}

static void translate_instruction(Translator *t, uint8_t opcode) {
    Body *body = t->body;
    switch (opcode) {
        // clang-format off
    case NOP:                           break;
    case UNREACHABLE:                   leave_for_good(t, t->ops->trap, NULL, NULL); break;
    case BLOCK: case LOOP: case IF:     open_frame(t, opcode, read_type(&t->reader, true)); break;
    case ELSE:                          start_else(t); break;
    case END:                           close_frame(t); break;
    case BR:                            leave_for_good(t, t->ops->jump, NULL, carry_to(t, read_frame(t))); break;
    case RETURN:                        leave_for_good(t, t->ops->jump, NULL, carry_to(t, t->frames.items)); break;
    case BR_TABLE:                      branch_by_table(t); break;
    case CALL_INDIRECT:                 call_indirect(t); break;
    case DROP:                          pop(t, NO_TYPE); break;
    case SELECT:                        select_value(t); break;
    case GLOBAL_GET: case GLOBAL_SET:   access_global(t, opcode == GLOBAL_SET); break;
    case MEMORY_SIZE: case MEMORY_GROW: size_memory(t, opcode == MEMORY_GROW); break;
    case I32_EQZ: case I64_EQZ:         push(t, is_zero(body, pop(t, opcode == I32_EQZ ? I32 : I64))); break;
    case LOCAL_GET: case LOCAL_SET: case LOCAL_TEE:
        access_local(t, opcode);
        break;
    case I32_CONST: case I64_CONST: case F32_CONST: case F64_CONST:
        push(t, constant(body, (Type)(opcode - I32_CONST), read_constant(&t->reader, (Type)(opcode - I32_CONST))));
        break;
        // clang-format on
    case BR_IF: {
        Node *condition = pop(t, I32);
        branch_if(t, condition, carry_to(t, read_frame(t)));
        break;
    }
    case CALL: {
        uint32_t index = read_index(&t->reader, t->module->functions.count, "function");
        call(t, t->module->functions.items[index].signature, t->object->functions + index, NULL);
        break;
    }
    case I64_EXTEND32_S:
        push(t, compute(body, t->ops->extend_s, compute(body, t->ops->wrap, pop(t, I64), NULL), NULL));
        break;
    default:
        apply_operation(t, opcode);
    }
}

static void read_locals(Translator *t) {
    Body *body = t->body;
    for (uint32_t groups = read_unsigned(&t->reader); groups; groups--) {
        uint32_t count = read_unsigned(&t->reader);
        if (count + body->variables.count > MOST_LOCALS)
            fail_at(&t->reader, "a function has more than %d locals", MOST_LOCALS);
        for (Node *zero = constant(body, read_type(&t->reader, false), 0); count; count--)
            set_variable(body, new_variable(body, zero->type), zero);
    }
    t->local_count = body->variables.count;
}

void translate_function(Body *body, const Function *function) {
    Translator t = {body, body->operations, body->object, body->object->module, .reader = function->body};
    start_block(body, new_block(body));
    take_parameters(body, function->signature, function->is_exported);
    read_locals(&t);
    t.memory = new_variable(body, I64);
    set_variable(body, t.memory, address_of(body, body->object->memory, 0));
    open_frame(&t, BLOCK, function->signature->result);
    while (t.frames.count)
        translate_instruction(&t, read_byte(&t.reader));
    if (t.reader.at != t.reader.end)
        fail_at(&t.reader, "a function has bytes after its end");
    // The one return stands last.
    PUSH(body->arena, t.frames, (Frame){0});
    add_return(body, function->signature->result == NO_TYPE ? NULL : pop(&t, function->signature->result));
}
