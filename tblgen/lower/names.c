// Builds the tables of names, with the order in which they are searched.
#include "lower/core.h"

#include <stdlib.h>
#include <string.h>

typedef struct Numbered {
    const char *name;
    uint32_t number;
} Numbered;

static int compare_names(const void *first, const void *second) {
    return strcmp(((const Numbered *)first)->name, ((const Numbered *)second)->name);
}

static tg_name_table build_name_table(Context *context, const Atom *const *names, uint32_t count) {
    Arena *arena = &context->arena;
    uint32_t *offsets = NEW_ARRAY(arena, uint32_t, count);
    size_t size = 1;
    for (uint32_t i = 0; i < count; i++) {
        if (names[i]) {
            offsets[i] = (uint32_t)size;
            size += names[i]->length + 1;
        }
    }
    if (!within_limit(context, size, UINT32_MAX, "bytes of names"))
        return (tg_name_table){0};
    char *text = NEW_ARRAY(arena, char, size);
    for (uint32_t i = 0; i < count; i++)
        if (names[i])
            memcpy(text + offsets[i], names[i]->text, names[i]->length);
    return (tg_name_table){.text = text, .offsets = offsets, .count = count};
}

void sort_names(Context *context, CoreTables *core) {
    for (tg_name_table *table = core->names.tables; table < core->names.tables + TG_NUM_NAME_KINDS; table++) {
        Numbered *order = NEW_ARRAY(&context->arena, Numbered, table->count);
        for (uint32_t i = 0; i < table->count; i++)
            if (table->offsets[i])
                order[table->num_sorted++] = (Numbered){table->text + table->offsets[i], i};
        qsort(order, table->num_sorted, sizeof *order, compare_names);
        uint32_t *sorted = NEW_ARRAY(&context->arena, uint32_t, table->num_sorted);
        for (uint32_t i = 0; i < table->num_sorted; i++)
            sorted[i] = order[i].number;
        table->sorted = sorted;
    }
}

static void build_operand_names(Context *context, const Model *model, CoreTables *core) {
    uint32_t *offsets = NEW_ARRAY(&context->arena, uint32_t, model->opcode_limit);
    Buffer names = {0};
    for (size_t i = 0; i < model->instructions.count; i++) {
        const Instruction *instruction = model->instructions.items[i];
        names.length = 0;
        for (size_t j = 0; j < instruction->operand_count; j++) {
            put_atom(&names, instruction->operands[j].name);
            put_char(&names, '\0');
        }
        if (!names.length)
            put_char(&names, '\0');
        core->desc_runs[i].operand_names = pool_add(context, &core->operand_names, names.bytes, names.length);
        offsets[instruction->opcode] = core->desc_runs[i].operand_names->offset;
    }
    buffer_release(&names);
    core->names.operand_text = pool_items(context, &core->operand_names);
    core->names.operand_offsets = offsets;
}

void build_names(Context *context, const Model *model, CoreTables *core) {
    const size_t counts[TG_NUM_NAME_KINDS] = {
        [TG_NAMES_OPCODE] = model->opcode_limit, [TG_NAMES_REG] = model->register_limit,
        [TG_NAMES_TYPE] = model->types.count,    [TG_NAMES_FEATURE] = model->features.count,
        [TG_NAMES_SCHED] = model->scheds.count,  [TG_NAMES_CONVENTION] = model->conventions.count,
    };
    for (size_t kind = 0; kind < TG_NUM_NAME_KINDS; kind++)
        core->name_of[kind] = NEW_ARRAY(&context->arena, const Atom *, counts[kind]);
    for (size_t i = 0; i < model->instructions.count; i++)
        core->name_of[TG_NAMES_OPCODE][model->instructions.items[i]->opcode] = model->instructions.items[i]->name;
    for (size_t i = 0; i < model->registers.count; i++)
        core->name_of[TG_NAMES_REG][model->registers.items[i]->id] = model->registers.items[i]->name;
    for (size_t i = 0; i < model->types.count; i++)
        core->name_of[TG_NAMES_TYPE][i] = model->types.items[i]->name;
    for (size_t i = 0; i < model->features.count; i++)
        core->name_of[TG_NAMES_FEATURE][i] = model->features.items[i]->name;
    for (size_t i = 1; i < model->scheds.count; i++)
        core->name_of[TG_NAMES_SCHED][i] = model->scheds.items[i]->name;
    for (size_t i = 0; i < model->conventions.count; i++)
        core->name_of[TG_NAMES_CONVENTION][i] = model->conventions.items[i]->name;
    for (size_t kind = 0; kind < TG_NUM_NAME_KINDS; kind++)
        core->names.tables[kind] = build_name_table(context, core->name_of[kind], (uint32_t)counts[kind]);
    build_operand_names(context, model, core);
}
