// Makes a case into a function of the state: it loads the inputs, runs what the matcher puts, and stores the result.
// Registers are given out at random, and as soon as they are free, so that a pattern cannot rely on which it gets.
#include "selection.h"

#include <tblgen/query.h>

enum { MOST_INSTRUCTIONS = 256, MOST_VALUES = 256, MOST_REGISTERS = 64 };

typedef struct Function {
    const SelectModel *select;
    const Case *tried;
    const tg_target *target;
    const tg_selector *selector;
    tg_convention convention;
    tg_inst insts[MOST_INSTRUCTIONS];
    unsigned count, value_count;
    uint8_t types[MOST_VALUES]; // the first values are the terms'
    tg_reg homes[MOST_VALUES];
    const char *fault;
} Function;

static void read_term(void *context, uintptr_t node, tg_ir_node *out) {
    const Term *term = &((Function *)context)->tried->terms[node];
    *out =
        (tg_ir_node){term->operation ? term->operation->index : UINT32_MAX, term->uses, .value = (int64_t)term->value};
    for (size_t i = 0; i < TG_MAX_NODE_INS; i++)
        out->ins[i] = term->ins[i];
}

static tg_reg virtual_register(const Function *function, uintptr_t value) {
    return (tg_reg)(function->target->num_regs + value);
}

static tg_reg register_of(void *context, uintptr_t node) {
    Function *function = context;
    if (function->tried->terms[node].operation)
        function->fault = "a node was not folded";
    return virtual_register(function, node);
}

static tg_reg temporary(void *context, unsigned type) {
    Function *function = context;
    if (function->value_count == MOST_VALUES)
        function->fault = "too many temporaries";
    else
        function->types[function->value_count++] = (uint8_t)type;
    return virtual_register(function, function->value_count - 1);
}

static void put(void *context, const tg_inst *inst, tg_reg copied) {
    Function *function = context;
    (void)copied;
    if (function->count == MOST_INSTRUCTIONS)
        function->fault = "too many instructions";
    else
        function->insts[function->count++] = *inst;
}

static int select_case(Function *function, const Case *tried) {
    function->tried = tried;
    tg_ir ir = {function, tried->features, read_term, register_of, temporary, put};
    return tg_select(function->selector, &ir, 0, virtual_register(function, 0));
}

static void start(Function *function, const Bench *bench, const Case *tried) {
    function->tried = tried;
    function->select = bench->tables->model->select;
    function->target = &bench->tables->target;
    function->selector = &bench->tables->select->selector;
    tg_convention_of(function->target, 0, &function->convention);
    function->count = 0;
    function->fault = NULL;
    function->value_count = tried->term_count;
    for (unsigned i = 0; i < tried->term_count; i++)
        function->types[i] = tried->terms[i].type ? tried->terms[i].type->index : 0;
}

bool is_won(const Bench *bench, const Case *tried) {
    static Function function;
    start(&function, bench, tried);
    int pattern = select_case(&function, tried);
    return pattern >= 0 && !function.fault &&
           (tried->pattern->is_address || (uint32_t)pattern == tried->pattern->index);
}

static const tg_value_type *type_named(const Function *function, const char *name) {
    const tg_value_type *type = function->selector->types;
    while (strcmp(type->name, name) != 0)
        type++;
    return type;
}

static void move(Function *function, bool stores, uint32_t reg_class, tg_reg reg, size_t offset) {
    tg_inst inst = {0};
    tg_reg state = function->convention.arguments.regs[0];
    if ((stores ? tg_make_spill : tg_make_reload)(function->target, &inst, reg_class, reg, state, (int64_t)offset) < 0)
        function->fault = "no spill or reload";
    put(function, &inst, TG_NO_REG);
}

// The state's own address serves as a mark that is not 0.
static void mark_and_return(Function *function, size_t offset, bool restores) {
    const SelectModel *select = function->select;
    uint32_t wide = type_named(function, "i64")->reg_class;
    move(function, true, wide, function->convention.arguments.regs[0], offset);
    if (restores && function->convention.return_address)
        move(function, false, wide, function->convention.return_address, offsetof(State, return_address));
    const Case *tried = function->tried;
    Case leaving = {.features = tried->features};
    for (size_t i = 0; i < select->operations.count; i++)
        if (strcmp(select->operations.items[i]->name->text, "return") == 0)
            leaving.terms[0].operation = select->operations.items[i];
    select_case(function, &leaving);
    function->tried = tried;
}

// Takes the copy of the first class that has both the stack pointer and the state's register.
static void copy_stack_pointer(Function *function, tg_reg to, tg_reg from) {
    tg_inst inst = {0};
    uint32_t reg_class = 0;
    while (!tg_class_contains(function->target, reg_class, function->convention.stack_pointer) ||
           !tg_class_contains(function->target, reg_class, function->convention.arguments.regs[0]))
        reg_class++;
    if (tg_make_copy(function->target, &inst, reg_class, to, from) < 0)
        function->fault = "no copy of the stack pointer";
    put(function, &inst, from);
}

static void select_on_stack(Function *function) {
    const tg_value_type *wide = type_named(function, "i64");
    function->types[0] = (uint8_t)(wide - function->selector->types);
    tg_reg before = temporary(function, function->types[0]), stack_pointer = function->convention.stack_pointer;
    copy_stack_pointer(function, before, stack_pointer);
    select_case(function, function->tried);
    if (!function->tried->terms[0].type) {
        copy_stack_pointer(function, virtual_register(function, 0), stack_pointer);
        copy_stack_pointer(function, stack_pointer, before);
    }
    move(function, true, wide->reg_class, before, offsetof(State, stack_pointer));
}

static bool names(const tg_inst *inst, tg_reg reg, unsigned from) {
    for (unsigned i = from; i < inst->num_operands; i++)
        if (inst->operands[i].reg == reg || inst->operands[i].index == reg)
            return true;
    return false;
}

// A value may take the register of one that its first instruction reads last, unless that writes early.
static bool is_free(const Function *function, tg_reg reg, unsigned at, bool is_early) {
    const tg_target *target = function->target;
    bool is_free = !tg_regs_overlap(target, reg, function->convention.arguments.regs[0]) &&
                   !tg_regs_overlap(target, reg, function->convention.return_address);
    for (size_t i = 0; i < function->convention.preserved.count; i++)
        is_free &= !tg_regs_overlap(target, reg, function->convention.preserved.regs[i]);
    for (unsigned i = 0; is_free && i < function->count; i++)
        is_free = tg_flow_of(tg_desc_of(target, function->insts[i].opcode)) != TG_FLOW_NEXT ||
                  !tg_effect_on(target, &function->insts[i], NULL, reg);
    for (unsigned value = 0; is_free && value < function->value_count; value++)
        if (function->homes[value] && tg_regs_overlap(target, reg, function->homes[value]))
            for (unsigned i = at + !is_early; i < function->count; i++)
                is_free &= !names(&function->insts[i], virtual_register(function, value), 0);
    return is_free;
}

static void find_home(Function *function, Random *random, unsigned value, unsigned at, bool is_early) {
    tg_reg order[MOST_REGISTERS];
    size_t count = tg_allocation_order(function->target, function->selector->types[function->types[value]].reg_class,
                                       function->tried->features, order, MOST_REGISTERS);
    size_t first = random_below(random, count);
    for (size_t i = 0; i < count && !function->homes[value]; i++)
        if (is_free(function, order[(first + i) % count], at, is_early))
            function->homes[value] = order[(first + i) % count];
    if (!function->homes[value])
        function->fault = "too few registers";
}

static tg_reg placed(const Function *function, tg_reg reg, uint32_t reg_class) {
    const tg_target *target = function->target;
    return reg < target->num_regs ? reg : tg_reg_in_class(target, function->homes[reg - target->num_regs], reg_class);
}

static void put_placed(Function *function, Bench *bench, unsigned at, tg_label label) {
    const tg_target *target = function->target;
    tg_inst inst = function->insts[at];
    const tg_operand_info *infos = tg_operands(target, tg_desc_of(target, inst.opcode));
    for (unsigned i = 0; i < inst.num_operands; i++) {
        tg_operand *operand = &inst.operands[i];
        bool is_register = operand->kind == TG_OPERAND_REG;
        if (is_register && operand->reg >= target->num_regs && !function->homes[operand->reg - target->num_regs])
            find_home(function, &bench->random, operand->reg - target->num_regs, at, infos[i].early_clobber);
        uint32_t reg_class = is_register ? infos[i].type : type_named(function, "i64")->reg_class;
        operand->reg = placed(function, operand->reg, reg_class);
        operand->index = placed(function, operand->index, reg_class);
    }
    if (tg_missing_feature(target, &inst, function->tried->features) >= 0)
        function->fault = "an instruction needs a feature that its pattern does not";
    if (!function->fault)
        tg_code_put(&bench->code, &bench->tables->code->encoder, &inst, 1, &(tg_reference){label, 0});
}

const char *put_function(Bench *bench, Case *tried) {
    static Function whole;
    Function *function = &whole;
    start(function, bench, tried);
    memset(function->homes, 0, sizeof function->homes);
    const tg_value_type *types = function->selector->types, *wide = type_named(function, "i64");
    if (function->convention.return_address)
        move(function, true, wide->reg_class, function->convention.return_address, offsetof(State, return_address));
    for (unsigned i = 0; i < tried->term_count; i++)
        if (!tried->terms[i].operation)
            move(function, false, types[function->types[i]].reg_class, virtual_register(function, i),
                 offsetof(State, inputs) + sizeof(uint64_t) * tried->terms[i].input);
    if (is_on_stack(tried))
        select_on_stack(function);
    else
        select_case(function, tried);
    // All of an extended value's register is stored, since other patterns rely on it.
    const tg_value_type *result = is_on_stack(tried) ? wide : &types[function->types[0]];
    if (tried->terms[0].type || is_on_stack(tried))
        move(function, true, (result->extended ? wide : result)->reg_class, virtual_register(function, 0),
             offsetof(State, result));
    mark_and_return(function, offsetof(State, went_on), true);
    unsigned arrival = function->count;
    mark_and_return(function, offsetof(State, arrived), false);

    tried->entry = tg_new_label(&bench->code);
    tried->target = tg_new_label(&bench->code);
    bench->code.features = tried->features;
    tg_bind(&bench->code, tried->entry);
    for (unsigned at = 0; at < function->count; at++) {
        if (at == arrival)
            tg_bind(&bench->code, tried->target);
        put_placed(function, bench, at, tried->pattern->is_address ? bench->memory : tried->target);
    }
    return function->fault;
}
