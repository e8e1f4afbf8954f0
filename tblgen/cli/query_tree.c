// `query --select`: runs the real matcher on a tree from the command line, and shows what it does.
#include "check/check.h"
#include "cli/filter.h"
#include "load/parse.h"
#include "lower/select/select.h"
#include "support/source.h"

typedef struct Trial {
    Context *context;
    const Model *model;
    const tg_selector *selector;
    const tg_features *features;
    LIST(const Atom *) names; // of the virtual registers
    unsigned temporaries;
} Trial;

// What one call of the matcher puts. It is shown after those of the nodes that it needs.
typedef struct Call {
    Trial *trial;
    Buffer text;
} Call;

static bool select_tree(Trial *trial, const Tree *tree, tg_reg result);

static tg_reg named_register(Trial *trial, const Atom *name) {
    size_t index = 0;
    while (index < trial->names.count && trial->names.items[index] != name)
        index++;
    if (index == trial->names.count)
        PUSH(&trial->context->arena, trial->names, name);
    if (index + trial->model->register_limit > UINT16_MAX)
        report_error(trial->context, (Position){0}, "the tree needs more virtual registers than there are");
    return (tg_reg)(trial->model->register_limit + index);
}

static tg_reg new_temporary(void *context, unsigned type) {
    Trial *trial = ((Call *)context)->trial;
    (void)type;
    return named_register(trial, intern_format(&trial->context->atoms, "%%%u", ++trial->temporaries));
}

// A leaf that is a number becomes a constant, and leaves of one name become one node.
static const Tree *settle(Trial *trial, Tree *tree, AtomMap *leaves) {
    Number number;
    for (unsigned i = 0; tree->operation && i < tree->operation->in_count; i++)
        tree->ins[i] = settle(trial, (Tree *)tree->ins[i], leaves);
    bool is_constant =
        tree->operation ? tree->operation->is_constant : strspn(tree->text->text->text, "+-.0123456789") > 0;
    if (is_constant && !tree->operation)
        tree->operation = tree->type->constant;
    bool has_number = is_constant || (tree->operation && tree->operation->holds == TG_HOLDS_NUMBER);
    if (has_number && node_number(trial->context, tree->text, "a constant", &number) && is_constant)
        check_constant(trial->context, tree->type, tree->text, number);
    if (tree->operation)
        return tree;
    void **first = atom_map_place(&trial->context->arena, leaves, tree->text->text);
    return *first ? *first : (*first = tree);
}

static const Tree *tree_of(uintptr_t node) {
    return (const Tree *)node; // NOLINT(performance-no-int-to-ptr): the matcher only hands it back
}

static void read_node(void *context, uintptr_t node, tg_ir_node *out) {
    const Tree *tree = tree_of(node);
    Number number = {0};
    (void)context;
    *out = (tg_ir_node){tree->operation ? tree->operation->index : UINT32_MAX, .uses = 1};
    for (size_t i = 0; i < TG_MAX_NODE_INS; i++)
        out->ins[i] = (uintptr_t)tree->ins[i];
    if (tree->operation && tree->operation->holds == TG_HOLDS_LABEL) {
        out->symbol = (tg_symbol){tree->text->text->text, tree->text->text->length, 0};
    } else if (tree->text) {
        number_from_text(tree->text->text->text, tree->text->text->length, &number);
        out->value = (int64_t)number.bits;
    }
}

static tg_reg register_of(void *context, uintptr_t node) {
    Trial *trial = ((Call *)context)->trial;
    const Tree *tree = tree_of(node);
    if (!tree->operation)
        return named_register(trial, tree->text->text);
    tg_reg reg = new_temporary(context, tree->type->index);
    select_tree(trial, tree, reg);
    return reg;
}

static void put_register_name(Buffer *text, const Trial *trial, tg_reg reg) {
    const Model *model = trial->model;
    if (reg >= model->register_limit)
        put_atom(text, trial->names.items[reg - model->register_limit]);
    for (size_t i = 0; i < model->registers.count; i++)
        if (model->registers.items[i]->id == reg)
            put_atom(text, model->registers.items[i]->name);
}

static void put_operand(Buffer *text, const Trial *trial, const tg_operand *operand) {
    bool is_memory = operand->kind == TG_OPERAND_MEM || operand->kind == TG_OPERAND_MEM_SYMBOL;
    put_text(text, is_memory ? "[" : "");
    put_register_name(text, trial, operand->reg);
    put_text(text, is_memory && operand->reg ? " + " : "");
    put_register_name(text, trial, operand->index);
    if (operand->index)
        put_format(text, " * %u + ", operand->scale);
    if (operand->kind == TG_OPERAND_SYMBOL || operand->kind == TG_OPERAND_MEM_SYMBOL)
        put_bytes(text, operand->symbol.name, operand->symbol.length);
    else if (operand->kind != TG_OPERAND_REG)
        put_format(text, "%lld", (long long)operand->value);
    put_text(text, is_memory ? "]" : "");
}

static void put_instruction(void *context, const tg_inst *inst, tg_reg copied) {
    Call *call = context;
    const Model *model = call->trial->model;
    for (size_t i = 0; i < model->instructions.count; i++)
        if (model->instructions.items[i]->opcode == inst->opcode)
            put_format(&call->text, "  %s", model->instructions.items[i]->name->text);
    for (size_t i = 0; i < inst->num_operands; i++) {
        put_text(&call->text, i ? ", " : " ");
        put_operand(&call->text, call->trial, &inst->operands[i]);
    }
    put_text(&call->text, copied ? "  (a copy)\n" : "\n");
}

static bool select_tree(Trial *trial, const Tree *tree, tg_reg result) {
    Call call = {trial, {0}};
    put_text(&call.text, "");
    tg_ir ir = {&call, trial->features, read_node, register_of, new_temporary, put_instruction};
    int number = tg_select(trial->selector, &ir, (uintptr_t)tree, result);
    if (number < 0) {
        report_error(trial->context, (Position){0}, "%s cannot be selected with these features",
                     tree->operation->name->text);
    } else {
        const Pattern *pattern = trial->model->select->patterns.items[number];
        printf("%s, at %s:%u\n%s", pattern->name->text, source_path(trial->context, pattern->at.file), pattern->at.line,
               call.text.bytes);
    }
    buffer_release(&call.text);
    return number >= 0;
}

int query_tree(Context *context, const Options *options, const Model *model) {
    if (options->arguments.count > 1 || has_filter(options) || options->json) {
        report_error(context, (Position){0}, "--select takes no name of an instruction, no filter and no --json");
        return EXIT_USAGE;
    }
    if (!model->select) {
        report_error(context, (Position){0}, "the target %s has no selection patterns", model->name->text);
        return EXIT_FAULT;
    }
    const Node *node = parse_yaml(context, "--select", options->tree, strlen(options->tree), &(size_t){0});
    Tree *tree = node && !context->errors ? read_operator_tree(context, model->select, node, NULL) : NULL;
    const Tables *tables = tree ? build_tables(context, model, PART_SELECTOR) : NULL;
    if (!tables)
        return EXIT_FAULT;
    Trial trial = {context, model, &tables->select->selector, .features = model->kept_features};
    settle(&trial, tree, &(AtomMap){0});
    if (!context->errors)
        select_tree(&trial, tree, named_register(&trial, intern_text(&context->atoms, "out")));
    return context->errors ? EXIT_FAULT : EXIT_FINE;
}
