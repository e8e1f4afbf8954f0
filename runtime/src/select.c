// Walks a selector's decision tree over the user's nodes, and puts the steps of the pattern that wins.
#include <tblgen/internal/formula.h>
#include <tblgen/internal/select.h>

enum { NO_OPERATION = 0xffff };

// A step may be an operation, which is selected in its turn. Its inputs need not be nodes of the user's.
typedef enum Source { FOLDABLE_NODE, NODE, REGISTER, CONSTANT } Source;

typedef struct Value {
    Source source;
    uint32_t operation; // of a CONSTANT
    uint64_t bits;      // the node, the register or the number
} Value;

typedef struct Match {
    const tg_selector *selector;
    const tg_ir *ir;
    const Value *given; // the root's inputs, if it is a step
    const uint32_t *places;
    uint32_t epoch;
    int error;
    Value values[TG_MAX_SLOTS];
    tg_ir_node nodes[TG_MAX_SLOTS];
    int64_t numbers[TG_MAX_VARIABLES];
    tg_reg locals[1 + TG_MAX_TEMPORARIES];
    // What the variables have become so far, as registers and as addresses. Each mask has a bit for each variable.
    unsigned in_registers, in_addresses;
    tg_reg registers[TG_MAX_VARIABLES];
    tg_operand addresses[TG_MAX_VARIABLES];
} Match;

static int select_root(Match *match, tg_reg result);

static void start(Match *match, const Match *outer, const Value *given) {
    match->selector = outer->selector;
    match->ir = outer->ir;
    match->epoch = outer->epoch;
    match->given = given;
    match->error = 0;
    match->in_registers = match->in_addresses = 0;
}

static Value value_at(const Match *match, uint32_t place) {
    uint32_t slot = place / (TG_ITSELF + 1), input = place % (TG_ITSELF + 1);
    if (input == TG_ITSELF)
        return match->values[slot];
    return !slot && match->given ? match->given[input] : (Value){FOLDABLE_NODE, 0, match->nodes[slot].ins[input]};
}

// Returns the node's operation, if a pattern may fold it.
static uint32_t read_node(Match *match, unsigned slot, Value value) {
    tg_ir_node *node = &match->nodes[slot];
    match->values[slot] = value;
    *node = (tg_ir_node){.operation = value.source == REGISTER ? NO_OPERATION : value.operation};
    if (value.source <= NODE)
        match->ir->read(match->ir->context, (uintptr_t)value.bits, node);
    else
        node->value = (int64_t)value.bits;
    if (node->operation >= match->selector->num_operations)
        return NO_OPERATION;
    const tg_operation *operation = &match->selector->operations[node->operation];
    if (operation->is_constant) {
        node->value = tg_formula_step(TG_DO_EXTEND, node->value, match->selector->types[operation->out].bits, 0);
        return node->operation;
    }
    bool can_move = !operation->effect || (operation->effect == TG_OPERATION_LOADS && node->epoch == match->epoch);
    return value.source == FOLDABLE_NODE && node->uses == 1 && can_move ? node->operation : NO_OPERATION;
}

static int64_t work_out(const Match *match, uint32_t formula) {
    return tg_formula_run(match->selector->formulas_ + formula, match->numbers);
}

static bool holds(const Match *match, const uint32_t *guard) {
    const tg_tables *tables = match->selector->tables_;
    const tg_features *features = match->ir->features;
    if (guard[0] == TG_IF_SAME) {
        Value first = value_at(match, match->places[guard[1]]), second = value_at(match, match->places[guard[2]]);
        return first.bits == second.bits && first.source == second.source;
    }
    if (guard[0] == TG_IF_FEATURE)
        return !features || features->bits[guard[1] / 64] >> guard[1] % 64 & 1;
    if (guard[0] == TG_IF_AVAILABLE)
        return !features ||
               tg_tables_unmet(tables, tables->traits[tables->descs[guard[1]].traits_].requirement, features) < 0;
    int64_t number = work_out(match, guard[1]);
    return guard[0] == TG_IF_TRUE ? number != 0 : !tg_tables_check_value(tables, &tables->types[guard[2]], &number);
}

// Returns the pattern that wins, or NULL. The first `slots` slots are filled.
static const uint32_t *decide(Match *match, uint32_t decision, unsigned slots) {
    const uint32_t *program = match->selector->program_, *at = program + decision;
    while (at[0] == TG_TEST) {
        uint32_t operation = read_node(match, slots++, value_at(match, at[1]));
        const uint32_t *edge = at + 4;
        for (size_t count = at[3]; count > 1; count -= count / 2)
            edge += edge[count / 2 * 2] <= operation ? count / 2 * 2 : 0;
        at = program + (edge[0] == operation ? edge[1] : at[2]);
    }
    for (uint32_t i = 0; i < at[1]; i++) {
        const uint32_t *candidate = program + at[2 + i], *pattern = program + candidate[0];
        match->places = candidate + 2;
        for (uint32_t j = 0; j < candidate[1]; j++)
            match->numbers[j] = match->nodes[match->places[j] / (TG_ITSELF + 1)].value;
        size_t held = 0;
        while (held < pattern[1] && holds(match, pattern + 2 + held * TG_ROW_WORDS))
            held++;
        if (held == pattern[1])
            return pattern;
    }
    return NULL;
}

// Returns the count of the pattern's temporaries, which their types and the steps follow.
static const uint32_t *past_guards(const uint32_t *pattern) {
    return pattern + 2 + (size_t)pattern[1] * TG_ROW_WORDS;
}

static void select_step(Match *match, const tg_ir_node *node, const Value *given, tg_reg result) {
    Match inner;
    start(&inner, match, given);
    inner.nodes[0] = *node;
    const tg_operation *operation = &match->selector->operations[node->operation];
    if (operation->is_constant)
        read_node(&inner, 0, (Value){CONSTANT, node->operation, (uint64_t)node->value});
    int pattern = select_root(&inner, result);
    match->error = pattern < 0 ? pattern : match->error;
}

static tg_reg register_of(Match *match, Value value) {
    const tg_ir *ir = match->ir;
    if (value.source != CONSTANT)
        return value.source == REGISTER ? (tg_reg)value.bits : ir->register_of(ir->context, (uintptr_t)value.bits);
    tg_reg reg = ir->temporary(ir->context, match->selector->operations[value.operation].out);
    select_step(match, &(tg_ir_node){.operation = value.operation, .value = (int64_t)value.bits}, NULL, reg);
    return reg;
}

static Value value_of(const Match *match, const uint32_t *argument) {
    if (argument[0] == TG_GIVE_VARIABLE || argument[0] == TG_GIVE_ADDRESS)
        return value_at(match, match->places[argument[1]]);
    if (argument[0] == TG_GIVE_FORMULA)
        return (Value){CONSTANT, argument[2], (uint64_t)work_out(match, argument[1])};
    return (Value){REGISTER, 0, argument[0] == TG_GIVE_LOCAL ? match->locals[argument[1]] : argument[1]};
}

// Says whether a variable's bit was clear, and sets it.
static bool is_first_use(unsigned *mask, uint32_t variable) {
    bool is_first = !(*mask >> variable & 1);
    *mask |= 1U << variable;
    return is_first;
}

static tg_reg register_for(Match *match, const uint32_t *argument) {
    if (argument[0] != TG_GIVE_VARIABLE)
        return register_of(match, value_of(match, argument));
    if (is_first_use(&match->in_registers, argument[1]))
        match->registers[argument[1]] = register_of(match, value_of(match, argument));
    return match->registers[argument[1]];
}

static tg_operand operand_of(Match *match, const uint32_t *argument);

static tg_operand address_of(Match *match, Value value) {
    Match inner;
    start(&inner, match, &value);
    const uint32_t *pattern = decide(&inner, match->selector->addresses_, 1);
    if (!pattern)
        return tg_op_mem(register_of(match, value), TG_NO_REG, 1, 0);
    // It has no temporaries, and one step with one argument.
    tg_operand address = operand_of(&inner, match->selector->program_ + past_guards(pattern)[2] + 4);
    match->error = inner.error ? inner.error : match->error;
    return address;
}

static tg_operand operand_of(Match *match, const uint32_t *argument) {
    if (argument[0] == TG_GIVE_FORMULA)
        return tg_op_imm(work_out(match, argument[1]));
    if (argument[0] == TG_GIVE_LABEL)
        return (tg_operand){TG_OPERAND_SYMBOL,
                            .symbol = match->nodes[match->places[argument[1]] / (TG_ITSELF + 1)].symbol};
    if (argument[0] == TG_GIVE_ADDRESS) {
        if (is_first_use(&match->in_addresses, argument[1]))
            match->addresses[argument[1]] = address_of(match, value_of(match, argument));
        return match->addresses[argument[1]];
    }
    if (argument[0] != TG_GIVE_MEMORY)
        return tg_op_reg(register_for(match, argument));
    const uint32_t *parts = match->selector->program_ + argument[1];
    tg_operand memory = operand_of(match, parts + (size_t)2 * TG_ROW_WORDS);
    memory.kind = memory.kind == TG_OPERAND_SYMBOL ? TG_OPERAND_MEM_SYMBOL : TG_OPERAND_MEM;
    memory.reg = register_for(match, parts);
    memory.index = register_for(match, parts + TG_ROW_WORDS);
    memory.scale = (uint8_t)argument[2];
    return memory;
}

static void put_instruction(Match *match, const uint32_t *step) {
    const tg_tables *tables = match->selector->tables_;
    const tg_operand_info *infos = &tables->operands[tables->descs[step[1]].operands_];
    tg_inst inst = {.opcode = step[1], .num_operands = (uint8_t)step[3]};
    for (size_t i = 0; i < step[3]; i++) {
        inst.operands[i] = operand_of(match, step + 4 + i * TG_ROW_WORDS);
        // The guards have seen that it fits. This brings it into the type's range.
        if (inst.operands[i].kind == TG_OPERAND_IMM && tables->types[infos[i].type].kind == TG_TYPE_IMM)
            tg_tables_check_value(tables, &tables->types[infos[i].type], &inst.operands[i].value);
    }
    if (!match->error)
        match->ir->put(match->ir->context, &inst,
                       step[2] == TG_ABSENT ? (tg_reg)TG_NO_REG : inst.operands[step[2]].reg);
}

// The arguments are the result, the inputs, and what the node holds.
static void put_operation(Match *match, const uint32_t *step) {
    const tg_operation *operation = &match->selector->operations[step[1]];
    const uint32_t *argument = step + 4;
    tg_reg result = (tg_reg)value_of(match, argument).bits;
    Value given[TG_MAX_NODE_INS];
    for (unsigned i = 0; i < operation->num_ins; i++) {
        given[i] = value_of(match, argument += TG_ROW_WORDS);
        if (argument[0] == TG_GIVE_VARIABLE && match->in_registers >> argument[1] & 1)
            given[i] = (Value){REGISTER, 0, match->registers[argument[1]]};
        // Another step may use it too.
        given[i].source = given[i].source == FOLDABLE_NODE ? NODE : given[i].source;
    }
    tg_ir_node node = {.operation = step[1]};
    if (operation->holds)
        node.symbol = operand_of(match, argument + TG_ROW_WORDS).symbol;
    select_step(match, &node, given, result);
}

static bool is_constant(const Match *match, Value value) {
    tg_ir_node node = {.operation = value.operation};
    if (value.source <= NODE)
        match->ir->read(match->ir->context, (uintptr_t)value.bits, &node);
    return value.source != REGISTER && node.operation < match->selector->num_operations &&
           match->selector->operations[node.operation].is_constant;
}

// Getting an input may put instructions, which must not come between those that pass the flags, a fixed register or a
// mode on. A constant waits for its operation, which may fold it: the generator has checked that nothing is live then.
static void get_inputs(Match *match, const uint32_t *steps) {
    for (uint32_t i = 1; i <= steps[0]; i++) {
        const uint32_t *step = match->selector->program_ + steps[i], *argument = step + 4;
        for (uint32_t left = step[3]; left; left--, argument += TG_ROW_WORDS)
            if (argument[0] >= TG_GIVE_ADDRESS ||
                (argument[0] == TG_GIVE_VARIABLE &&
                 (step[0] == TG_STEP_INSTRUCTION || !is_constant(match, value_of(match, argument)))))
                operand_of(match, argument);
    }
}

static int select_root(Match *match, tg_reg result) {
    const uint32_t *pattern = decide(match, match->selector->operations[match->nodes[0].operation].decision_, 1);
    if (!pattern)
        return tg_make_error(TG_ERROR_FEATURE, TG_NO_OPERAND);
    const uint32_t *types = past_guards(pattern), *steps = types + 1 + types[0];
    match->locals[0] = result;
    for (uint32_t i = 1; i <= types[0]; i++)
        match->locals[i] = match->ir->temporary(match->ir->context, types[i]);
    if (steps[0] > 1)
        get_inputs(match, steps);
    for (uint32_t i = 1; i <= steps[0] && !match->error; i++) {
        const uint32_t *step = match->selector->program_ + steps[i];
        (step[0] == TG_STEP_INSTRUCTION ? put_instruction : put_operation)(match, step);
    }
    return match->error ? match->error : (int)pattern[0];
}

int tg_select(const tg_selector *selector, const tg_ir *ir, uintptr_t root, tg_reg result) {
    Match match;
    match.selector = selector;
    match.ir = ir;
    match.epoch = 0;
    start(&match, &match, NULL);
    read_node(&match, 0, (Value){NODE, 0, root});
    match.epoch = match.nodes[0].epoch;
    if (match.nodes[0].operation >= selector->num_operations)
        return tg_make_error(TG_ERROR_OPCODE, TG_NO_OPERAND);
    return select_root(&match, result);
}
