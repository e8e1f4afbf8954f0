// Builds the tables of registers, types, features and conventions, and joins them with the descriptors and names.
#include "lower/core.h"

#include <stdlib.h>
#include <string.h>
#include <tblgen/query.h>

typedef LIST(tg_reg) RegisterIds;

static const PoolRun *pool_features(Context *context, Pool *pool, const uint16_t *codes, size_t count, Position at) {
    size_t before = pool->count;
    const PoolRun *run = pool_add(context, pool, codes, count);
    check_growth(context, at, before, pool->count, UINT16_MAX, "items in lists of features");
    return run;
}

const PoolRun *pool_requirement(Context *context, CoreTables *core, const Requirement *requirement, Position at) {
    return pool_features(context, &core->requirements, requirement->codes, requirement->code_count + 1, at);
}

static void push_ids(Context *context, RegisterIds *ids, const Register *const *registers, size_t count) {
    for (size_t i = 0; i < count; i++)
        PUSH(&context->arena, *ids, registers[i]->id);
}

static void build_registers(Context *context, const Model *model, CoreTables *core) {
    Arena *arena = &context->arena;
    tg_register *rows = NEW_ARRAY(arena, tg_register, model->register_limit);
    core->register_runs = NEW_ARRAY(arena, RegisterRuns, model->registers.count);
    core->register_of = NEW_ARRAY(arena, const Register *, model->register_limit);
    RegisterIds ids = {0};
    RegisterIds indices = {0};
    const uint8_t *flags = register_flags(context, model);
    for (size_t i = 0; i < model->registers.count; i++) {
        const Register *reg = model->registers.items[i];
        ids.count = indices.count = 0;
        for (size_t j = 0; j < reg->subs.count; j++) {
            PUSH(arena, ids, reg->subs.items[j].reg->id);
            PUSH(arena, indices, reg->subs.items[j].index);
        }
        push_ids(context, &ids, (const Register *const *)reg->supers.items, reg->supers.count);
        for (size_t j = 0; j < reg->units.count; j++)
            PUSH(arena, ids, reg->units.items[j]);
        push_ids(context, &ids, reg->cleared.items, reg->cleared.count);
        RegisterRuns runs = {pool_add(context, &core->reg_lists, ids.items, ids.count),
                             pool_add(context, &core->subreg_indices, indices.items, indices.count),
                             pool_requirement(context, core, reg->requirement, reg->record->at)};
        core->register_runs[i] = runs;
        core->register_of[reg->id] = reg;
        rows[reg->id] = (tg_register){
            .lists = runs.lists->offset,
            .num_subs = (uint16_t)reg->subs.count,
            .num_supers = (uint16_t)reg->supers.count,
            .num_units = (uint16_t)reg->units.count,
            .requirement = (uint16_t)runs.requirement->offset,
            .number = reg->number,
            .flags = flags[reg->id],
            .num_cleared = (uint16_t)reg->cleared.count,
        };
    }
    core->tables.regs = rows;
}

static const uint32_t *build_subreg_starts(Context *context, const Model *model, const CoreTables *core) {
    uint32_t *starts = NEW_ARRAY(&context->arena, uint32_t, model->register_limit);
    for (size_t i = 0; i < model->registers.count; i++)
        starts[model->registers.items[i]->id] = core->register_runs[i].indices->offset;
    return starts;
}

static void build_types(Context *context, const Model *model, CoreTables *core) {
    tg_type *rows = NEW_ARRAY(&context->arena, tg_type, model->types.count);
    core->type_runs = NEW_ARRAY(&context->arena, TypeRuns, model->types.count);
    RegisterIds ids = {0};
    for (size_t i = 0; i < model->types.count; i++) {
        const Type *type = model->types.items[i];
        TypeRuns *runs = &core->type_runs[i];
        if (type->kind == TG_TYPE_REG) {
            ids.count = 0;
            push_ids(context, &ids, type->members.items, type->members.count);
            runs->members = pool_add(context, &core->reg_lists, ids.items, ids.count);
            runs->set = pool_add(context, &core->class_sets, type->member_set, member_set_size(type));
        } else if (type->listed.count) {
            runs->values = pool_add(context, &core->values, type->listed.items, type->listed.count);
        } else if (is_register_set(type)) {
            ids.count = 0;
            push_ids(context, &ids, type->members.items, type->members.count);
            runs->set = pool_add(context, &core->reg_lists, ids.items, ids.count);
        }
        const PoolRun *list = runs->members ? runs->members : runs->values;
        rows[i] = (tg_type){
            .min = type->min,
            .max = type->max,
            .bits = type->scaling.dimensions ? type->scaling.most_bits : type->bits,
            .align = type->align,
            .kind = (uint8_t)type->kind,
            .modulo = type->modulo,
            .nonzero = type->nonzero,
            .is_float = type->print == PRINT_FLOAT,
            .rounds = type->rounds,
            .num_members_ = (uint8_t)(is_register_set(type) ? type->members.count : 0),
            .pc_align = type->pc_align,
            .first_ = list ? list->offset : 0,
            .count_ = list ? list->count : 0,
            .set_ = runs->set ? runs->set->offset : 0,
            .first_numbered_ = type->first_numbered,
            .num_numbered_ = type->numbered_count,
        };
    }
    core->tables.types = rows;
}

static const tg_scaling *build_scalings(Context *context, const Model *model) {
    tg_scaling *rows = NEW_ARRAY(&context->arena, tg_scaling, model->class_count);
    for (size_t i = 0; i < model->class_count; i++) {
        const Type *type = model->types.items[i];
        if (type->scaling.dimensions)
            rows[i] = (tg_scaling){(uint16_t)type->bits, type->scaling.dimensions};
    }
    return rows;
}

static const uint16_t *build_implied(Context *context, const Model *model, CoreTables *core) {
    uint16_t *implied = NEW_ARRAY(&context->arena, uint16_t, model->features.count);
    core->implied_runs = NEW_ARRAY(&context->arena, const PoolRun *, model->features.count);
    for (size_t i = 0; i < model->features.count; i++) {
        uint16_t codes[TG_MAX_FEATURES + 1];
        size_t count = 0;
        for (uint16_t feature = 0; feature < (uint16_t)model->features.count; feature++)
            if (tg_features_has(&model->features.items[i]->implies, feature))
                codes[count++] = feature;
        codes[count++] = TG_REQUIREMENT_END;
        core->implied_runs[i] =
            pool_features(context, &core->implied_lists, codes, count, model->features.items[i]->record->at);
        implied[i] = (uint16_t)core->implied_runs[i]->offset;
    }
    return implied;
}

static const tg_convention_row *build_conventions(Context *context, const Model *model, CoreTables *core) {
    tg_convention_row *rows = NEW_ARRAY(&context->arena, tg_convention_row, model->conventions.count);
    core->convention_runs = NEW_ARRAY(&context->arena, const PoolRun *, model->conventions.count);
    for (size_t i = 0; i < model->conventions.count; i++) {
        const Convention *convention = model->conventions.items[i];
        RegisterIds ids = {0};
        push_ids(context, &ids, convention->arguments.items, convention->arguments.count);
        push_ids(context, &ids, convention->results.items, convention->results.count);
        push_ids(context, &ids, convention->preserved.items, convention->preserved.count);
        push_ids(context, &ids, convention->extra_arguments.items, convention->extra_arguments.count);
        push_ids(context, &ids, convention->extra_results.items, convention->extra_results.count);
        const Instruction *entry = convention->entered_by;
        core->convention_runs[i] = pool_add(context, &core->convention_regs, ids.items, ids.count);
        rows[i] = (tg_convention_row){
            .lists = core->convention_runs[i]->offset,
            .counts = {(uint16_t)convention->arguments.count, (uint16_t)convention->results.count,
                       (uint16_t)convention->preserved.count, (uint16_t)convention->extra_arguments.count,
                       (uint16_t)convention->extra_results.count},
            .stack_pointer = convention->stack_pointer ? convention->stack_pointer->id : (tg_reg)TG_NO_REG,
            .return_address = convention->return_address ? convention->return_address->id : (tg_reg)TG_NO_REG,
            .call_number = convention->call_number ? convention->call_number->id : (tg_reg)TG_NO_REG,
            .stack_align = convention->stack_align,
            .is_system = entry != NULL,
            .entered_by = entry && !entry->dropped ? entry->opcode : UINT32_MAX,
        };
    }
    return rows;
}

static void finish_tables(Context *context, const Model *model, CoreTables *core) {
    tg_tables *tables = &core->tables;
    tg_sched *scheds = NEW_ARRAY(&context->arena, tg_sched, model->scheds.count);
    for (size_t i = 0; i < model->scheds.count; i++)
        scheds[i] = model->scheds.items[i]->row;
    tables->scheds = scheds;
    tables->layout = &tg_table_layout_2;
    tables->num_opcodes = model->opcode_limit;
    tables->num_regs = model->register_limit;
    tables->num_classes = model->class_count;
    tables->num_types = (uint32_t)model->types.count;
    tables->num_features = (uint32_t)model->features.count;
    tables->address_bits = model->address_bits;
    tables->effects = pool_items(context, &core->effects);
    tables->operands = pool_items(context, &core->operands);
    tables->constraints = pool_items(context, &core->constraints);
    tables->reg_lists = pool_items(context, &core->reg_lists);
    tables->class_sets = pool_items(context, &core->class_sets);
    tables->values = pool_items(context, &core->values);
    tables->requirements = pool_items(context, &core->requirements);
}

static bool widens(const Model *model) {
    bool any = false;
    for (size_t i = 0; i < model->registers.count; i++)
        any |= model->registers.items[i]->cleared.count != 0;
    for (size_t i = 0; i < model->instructions.count; i++) {
        const tg_effect_row *row = &model->instructions.items[i]->effects;
        any |= row->has_groups || row->clears || row->cancels;
    }
    return any;
}

void build_core(Context *context, Tables *tables, unsigned parts) {
    const Model *model = tables->model;
    CoreTables *core = NEW(&context->arena, CoreTables);
    core->constraints.item_size = core->class_sets.item_size = core->operand_names.item_size = 1;
    core->reg_lists.item_size = core->subreg_indices.item_size = core->requirements.item_size = sizeof(uint16_t);
    core->implied_lists.item_size = core->convention_regs.item_size = sizeof(uint16_t);
    core->values.item_size = sizeof(int64_t);
    core->effects.item_size = sizeof(tg_effect_row);
    core->operands.item_size = sizeof(tg_operand_info);
    // So that a zeroed row requires nothing.
    pool_requirement(context, core, model->requirements.items[0], (Position){0});

    build_registers(context, model, core);
    build_types(context, model, core);
    build_moves(context, model, core);
    const uint16_t *implied = build_implied(context, model, core);
    const tg_convention_row *conventions = build_conventions(context, model, core);
    build_descs(context, model, core);
    build_names(context, model, core);
    if (parts & PART_NAME_ORDER)
        sort_names(context, core);
    finish_tables(context, model, core);
    tables->core = core;
    tables->target = (tg_target){
        .name = model->name->text,
        .num_opcodes = model->opcode_limit,
        .num_regs = model->register_limit,
        .num_classes = model->class_count,
        .num_types = (uint32_t)model->types.count,
        .num_features = (uint32_t)model->features.count,
        .num_sched_classes = (uint32_t)model->scheds.count,
        .num_conventions = (uint32_t)model->conventions.count,
        .descs_ = core->tables.descs,
        .tables_ = &core->tables,
        .names_ = &core->names,
        .implied_ = implied,
        .implied_lists_ = pool_items(context, &core->implied_lists),
        .subreg_starts_ = build_subreg_starts(context, model, core),
        .subreg_indices_ = pool_items(context, &core->subreg_indices),
        .conventions_ = conventions,
        .convention_regs_ = pool_items(context, &core->convention_regs),
        .scalings_ = build_scalings(context, model),
        .widens_ = widens(model),
    };
}
