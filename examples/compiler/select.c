// Turns statements into the machine's instructions on virtual registers.
#include "backend.h"

#include <string.h>

void append(Block *block, tg_inst inst) {
    if (block->count == MAX_INSTS)
        fail("a block is too long");
    block->insts[block->count++] = inst;
}

static tg_reg variable(const Function *function, int number) {
    return (tg_reg)(function->target->num_regs + (unsigned)number);
}

static tg_reg new_register(Function *function) {
    if (function->next_virtual == MAX_REGS)
        fail("too many virtual registers");
    return function->next_virtual++;
}

static void copy(const Function *function, Block *block, tg_reg to, tg_reg from) {
    tg_inst inst;
    checked(tg_make_copy(function->target, &inst, function->machine->reg_class, to, from));
    if (to != from)
        append(block, inst);
}

static tg_reg in_register(Function *function, Block *block, Value value) {
    if (!value.is_constant)
        return variable(function, value.number);
    tg_reg reg = new_register(function);
    function->machine->load_constant(block, reg, value.number);
    return reg;
}

static void select_statement(Function *function, Block *block, Statement statement) {
    const tg_target *target = function->target;
    const tg_desc *desc = tg_desc_of(target, function->machine->operators[statement.op]);
    tg_reg result = variable(function, statement.result);

    // A constant is best on the right, and the result's old value on the left.
    unsigned first;
    unsigned second;
    bool right_is_result = !statement.right.is_constant && statement.right.number == statement.result;
    if ((statement.left.is_constant || right_is_result) && tg_commutes(target, desc, &first, &second))
        statement = (Statement){statement.op, statement.result, statement.right, statement.left};

    int immediate = statement.right.is_constant ? tg_related(target, desc->opcode, TG_RELATION_IMMEDIATE) : -1;
    bool folds =
        immediate >= 0 && tg_imm_fits(target, tg_desc_of(target, (uint32_t)immediate), 2, statement.right.number);
    desc = folds ? tg_desc_of(target, (uint32_t)immediate) : desc;
    tg_reg left = in_register(function, block, statement.left);
    tg_operand right =
        folds ? tg_op_imm(statement.right.number) : tg_op_reg(in_register(function, block, statement.right));

    // An instruction that overwrites its left operand works on a copy.
    tg_reg destination = result;
    if (tg_operands(target, desc)[1].tied_to == 0) {
        destination = right.reg == result && left != result ? new_register(function) : result;
        copy(function, block, destination, left);
        left = destination;
    }
    APPEND(block, desc->opcode, tg_op_reg(destination), tg_op_reg(left), right);
    copy(function, block, result, destination);
}

static void select_exit(Function *function, Block *block, const SourceBlock *source) {
    block->taken = NO_BLOCK;
    block->next = source->exit == RETURN ? NO_BLOCK : source->next;
    if (source->exit == GOTO)
        return;
    tg_reg left = in_register(function, block, source->left);
    if (source->exit == RETURN) {
        copy(function, block, function->convention.results.regs[0], left);
        append(block, (tg_inst){.opcode = function->machine->leave});
    } else {
        function->machine->branch(block, source->exit, left, in_register(function, block, source->right));
        block->taken = source->taken;
    }
}

void select_instructions(Function *function, const Machine *machine, const Source *source) {
    memset(function, 0, sizeof *function);
    function->machine = machine;
    function->target = machine->target;
    function->count = source->count;
    function->next_virtual = variable(function, NUM_VARIABLES);
    tg_convention_of(machine->target, machine->convention, &function->convention);
    for (int i = 0; i < 2; i++)
        copy(function, function->blocks, variable(function, i), function->convention.arguments.regs[i]);
    for (int i = 0; i < source->count; i++) {
        for (int j = 0; j < source->blocks[i].count; j++)
            select_statement(function, &function->blocks[i], source->blocks[i].statements[j]);
        select_exit(function, &function->blocks[i], &source->blocks[i]);
    }
}
