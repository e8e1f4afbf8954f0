// Calls each public function about selection and about targets without an encoder.
#include "expect.h"
#include "sel_select.h"

static tg_inst last;

static void read_node(void *context, uintptr_t node, tg_ir_node *out) {
    *out = ((const tg_ir_node *)context)[node];
}

static tg_reg register_of(void *context, uintptr_t node) {
    (void)context;
    return tg_numbered_reg(&sel_target, SEL_CLASS_GPR, 10 + node);
}

static tg_reg temporary(void *context, unsigned type) {
    return register_of(context, 50 + type);
}

static void put(void *context, const tg_inst *inst, tg_reg copied) {
    (void)context;
    EXPECT(copied == TG_NO_REG);
    last = *inst;
}

static void select_a_load(void) {
    tg_ir_node nodes[] = {{.operation = UINT32_MAX},
                          {.operation = SEL_OP_word_number, .value = 8},
                          {.operation = SEL_OP_word_plus, .uses = 1, .ins = {1, 0}},
                          {.operation = SEL_OP_word_fetch, .epoch = 0, .ins = {2}}};
    tg_ir ir = {.context = nodes,
                .features = NULL,
                .read = read_node,
                .register_of = register_of,
                .temporary = temporary,
                .put = put};
    char text[80];
    EXPECT(tg_select(&sel_selector, &ir, 3, SEL_REG_R1) >= 0);
    EXPECT(sel_print(&last, text, sizeof text) > 0 && strcmp(text, "load %r1, %r10, 8;") == 0);
    nodes[2].uses = 2;
    EXPECT(tg_select(&sel_selector, &ir, 3, SEL_REG_R1) == SEL_PATTERN_fetch);

    const tg_value_type *type = &sel_selector.types[SEL_VALUE_TYPE_word];
    EXPECT(strcmp(type->name, "word") == 0 && type->bits == 32 && type->reg_class == SEL_CLASS_GPR);
    EXPECT(type->extended == TG_EXTENDED_ANYHOW && sel_selector.num_types == 1 && sel_selector.num_operations == 4);
    const tg_operation *fetch = &sel_selector.operations[SEL_OP_word_fetch];
    EXPECT(strcmp(fetch->name, "word.fetch") == 0 && fetch->num_ins == 1 && fetch->ins[0] == fetch->out);
    EXPECT(fetch->effect == TG_OPERATION_LOADS && fetch->holds == TG_HOLDS_NOTHING && !fetch->is_constant);
}

static tg_reg find_register(void *context, const char *name, size_t length) {
    return length == 3 && memcmp(name, "low", 3) == 0 ? register_of(context, 7) : (tg_reg)TG_NO_REG;
}

static void parse_operands(void) {
    uint32_t opcode = 0;
    tg_operand operands[4];
    tg_parse_options options = {.find_register = find_register};
    EXPECT(sel_parse_operands(&opcode, operands, 4, "move low, %r2;", 14, &options, NULL) == 14);
    EXPECT(opcode == SEL_MOVE && operands[0].reg == register_of(NULL, 7));
}

int main(void) {
    select_a_load();
    parse_operands();
    return failures != 0;
}
