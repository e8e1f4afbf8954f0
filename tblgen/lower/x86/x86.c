// Builds the tables of the x86 encoder and decoder, and runs the runtime on them.
#include "lower/x86/x86.h"

#include <string.h>

uint32_t x86_place_of(const X86Tables *tables, uint32_t opcode) {
    if (!tables->pages)
        return opcode < tables->place_count ? opcode : tables->place_count;
    if (opcode / X86_PAGE_SIZE >= tables->page_count)
        return 0;
    return tables->places[(uint32_t)tables->pages[opcode / X86_PAGE_SIZE] * X86_PAGE_SIZE + opcode % X86_PAGE_SIZE];
}

static void build_pages(Context *context, const Model *model, X86Tables *tables) {
    size_t count = model->instructions.count;
    tables->page_count = model->opcode_limit / X86_PAGE_SIZE + 1;
    uint16_t *pages = NEW_ARRAY(&context->arena, uint16_t, tables->page_count);
    uint16_t *places = NEW_ARRAY(&context->arena, uint16_t, (count + 1) * X86_PAGE_SIZE);
    uint16_t used = 1;
    for (size_t i = 0; i < count; i++) {
        uint32_t opcode = model->instructions.items[i]->opcode;
        uint16_t *page = &pages[opcode / X86_PAGE_SIZE];
        *page = *page ? *page : used++;
        places[(uint32_t)*page * X86_PAGE_SIZE + opcode % X86_PAGE_SIZE] = (uint16_t)(i + 1);
    }
    tables->pages = pages;
    tables->places = places;
    tables->paged_count = (uint32_t)used * X86_PAGE_SIZE;
}

static void assign_places(Context *context, const Model *model, X86Tables *tables) {
    size_t count = model->instructions.count;
    bool paged = !count || model->opcode_limit > UINT16_MAX || model->opcode_limit > count + count / 2 + 64;
    tables->place_count = paged ? (uint32_t)count + 1 : model->opcode_limit;
    if (paged)
        build_pages(context, model, tables);
    tables->by_place = NEW_ARRAY(&context->arena, const Instruction *, tables->place_count);
    for (size_t i = 0; i < count; i++)
        tables->by_place[x86_place_of(tables, model->instructions.items[i]->opcode)] = model->instructions.items[i];
}

// What makes a shape the same as another, and gives it a label that does not depend on the order of the rules.
typedef struct ShapeKey {
    tg_x86_shape shape;
    uint32_t rule_labels[TG_MAX_OPERANDS];
} ShapeKey;

static uint16_t add_shape(Context *context, X86Tables *tables, ShapeKey *key, const tg_x86_rule *rules) {
    X86ShapeRuns runs = {0};
    for (unsigned i = 0; i < key->shape.num_operands; i++) {
        runs.rules[i] = pool_add(context, &tables->rule_pool, &rules[i], 1);
        key->rule_labels[i] = runs.rules[i]->label;
    }
    runs.shape = pool_add(context, &tables->shape_pool, key, 1);
    if (runs.shape->offset == tables->shapes.count) {
        for (unsigned i = 0; i < key->shape.num_operands; i++)
            key->shape.rules[i] = (uint16_t)runs.rules[i]->offset;
        PUSH(&context->arena, tables->shapes, key->shape);
        PUSH(&context->arena, tables->shape_runs, runs);
    }
    return (uint16_t)runs.shape->offset;
}

static tg_x86_row build_row(Context *context, X86Tables *tables, const Instruction *instruction) {
    tg_x86_row row = {0};
    tg_x86_rule rules[TG_MAX_OPERANDS];
    ShapeKey key;
    memset(&key, 0, sizeof key);
    key.shape.path = instruction ? TG_X86_PATH_PSEUDO : TG_X86_PATH_GAP;
    if (instruction && instruction->x86) {
        row.form = x86_form_of(instruction->x86);
        x86_describe_operands(instruction, rules);
        x86_describe_shape(instruction, &row.form, rules, &key.shape);
    }
    row.shape = add_shape(context, tables, &key, rules);
    return row;
}

static void build_rows(Context *context, X86Tables *tables) {
    tables->rule_pool.item_size = sizeof(tg_x86_rule);
    tables->shape_pool.item_size = sizeof(ShapeKey);
    tables->info_pool.item_size = sizeof(tg_x86_info);
    // One more row is the gap that stands for the opcodes past the end.
    tables->rows = NEW_ARRAY(&context->arena, tg_x86_row, tables->place_count + 1);
    tables->infos = NEW_ARRAY(&context->arena, const PoolRun *, tables->place_count);
    build_row(context, tables, NULL);
    for (uint32_t place = 0; place < tables->place_count; place++) {
        const Instruction *instruction = tables->by_place[place];
        if (instruction)
            tables->rows[place] = build_row(context, tables, instruction);
        if (instruction && instruction->x86)
            tables->infos[place] = pool_add(context, &tables->info_pool, &instruction->x86->info, 1);
    }
    tables->rules = pool_items(context, &tables->rule_pool);
    within_limit(context, tables->rule_pool.count, UINT16_MAX, "kinds of x86 operand");
}

#define LIST_PATH(name, mode, has, may_have) tg_x86_follow_##name,
static tg_x86_encoder *const paths[] = {tg_x86_follow_rules, tg_x86_follow_rules, tg_x86_follow_rules,
                                        TG_X86_PATHS(LIST_PATH)};

static int encode(const Tables *tables, const tg_inst *inst, uint8_t *out, size_t capacity, const tg_features *features,
                  tg_fixups *fixups) {
    const X86Tables *x86 = tables->x86;
    const tg_x86_row *row = &x86->rows[x86_place_of(x86, inst->opcode)];
    const tg_x86_shape *shape = &x86->shapes.items[row->shape];
    return tg_x86_encode_with(inst, out, capacity, tg_x86_encoder_for(inst, TG_X86_MAX_LENGTH, shape, paths), row,
                              shape, x86->rules, tables->target.tables_, features, fixups);
}

static int decode(const Tables *tables, tg_inst *inst, const uint8_t *code, size_t size, const tg_features *features,
                  tg_fixups *fixups) {
    return tg_x86_decode_with(inst, code, size, &tables->x86->decoder, tables->target.tables_, features, fixups);
}

static int patch(const Tables *tables, uint8_t *code, size_t size, const tg_fixup *fixup, int64_t value) {
    const X86Tables *x86 = tables->x86;
    return tg_x86_patch(code, size, fixup, value, &x86->shapes.items[x86->rows[x86_place_of(x86, fixup->opcode)].shape],
                        x86->rules);
}

void build_x86(Context *context, Tables *tables, unsigned parts) {
    if (!(parts & (PART_ENCODER | PART_DECODER)) ||
        !within_limit(context, tables->model->instructions.count, UINT16_MAX - 1, "x86 instructions"))
        return;
    X86Tables *x86 = NEW(&context->arena, X86Tables);
    assign_places(context, tables->model, x86);
    build_rows(context, x86);
    tables->x86 = x86;
    tables->encode = encode;
    tables->patch = patch;
    if (parts & PART_DECODER) {
        build_x86_decoder(context, tables->model, x86);
        tables->decode = decode;
    }
}
