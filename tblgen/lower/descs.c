// Builds the descriptors, and the lists that they share.
#include "lower/core.h"
#include "lower/formula.h"

#include <string.h>

// A row of traits with labels in the place of its offsets, so that its own label does not depend on other rows.
typedef struct TraitsKey {
    tg_traits row;
    uint32_t requirement, effects;
} TraitsKey;

_Static_assert(MOST_OPCODES <= 1 << TG_OPCODE_BITS, "a row of related instructions holds any opcode");

typedef struct Builder {
    Context *context;
    CoreTables *core;
    LIST(tg_traits) traits;
    LIST(uint64_t) related;
    LIST(tg_reg) implicit;
    const PoolRun **requirement_runs; // by the requirement's index
    const PoolRun *no_constraints, *no_effects;
} Builder;

static const PoolRun *pool_operands(Builder *builder, const Instruction *instruction) {
    tg_operand_info infos[TG_ABSENT];
    memset(infos, 0, instruction->operand_count * sizeof *infos);
    for (size_t i = 0; i < instruction->operand_count; i++) {
        infos[i].type = instruction->operands[i].type->index;
        infos[i].tied_to = instruction->operands[i].tied_to;
        infos[i].early_clobber = instruction->operands[i].early_clobber;
    }
    return pool_add(builder->context, &builder->core->operands, infos, instruction->operand_count);
}

static const PoolRun *pool_constraints(Builder *builder, const Instruction *instruction) {
    if (!instruction->distinct.count && !instruction->rule)
        return builder->no_constraints;
    Buffer bytes = {0};
    for (size_t i = 0; i < instruction->distinct.count; i++) {
        put_char(&bytes, (char)instruction->distinct.items[i].first);
        put_char(&bytes, (char)instruction->distinct.items[i].second);
    }
    put_char(&bytes, (char)TG_ABSENT);
    put_char(&bytes, (char)formula_variables(instruction->rule));
    if (instruction->rule) {
        put_postfix(builder->context, &bytes, instruction->rule);
        builder->core->tables.check_rule = tg_tables_check_rule;
    } else {
        put_char(&bytes, TG_DO_END);
    }
    const PoolRun *run = pool_add(builder->context, &builder->core->constraints, bytes.bytes, bytes.length);
    buffer_release(&bytes);
    return run;
}

static const PoolRun *pool_effects(Builder *builder, const Instruction *instruction) {
    tg_effect_row row = instruction->effects;
    row.more_outs = instruction->late_outs;
    if (has_flag(instruction, TG_VariadicOpsAreDefs) && instruction->operand_count < TG_MAX_OPERANDS)
        row.more_outs |= (uint8_t)(UINT8_MAX << instruction->operand_count);
    if (row.sets)
        builder->core->tables.walk_sets = tg_tables_walk_sets;
    if (memcmp(&row, builder->no_effects->bytes->text, sizeof row) == 0)
        return builder->no_effects;
    return pool_add(builder->context, &builder->core->effects, &row, 1);
}

static TraitRuns pool_trait_lists(Builder *builder, const Instruction *instruction) {
    Context *context = builder->context;
    CoreTables *core = builder->core;
    builder->implicit.count = 0;
    for (size_t i = 0; i < (size_t)instruction->implicit_use_count + instruction->implicit_def_count; i++)
        PUSH(&context->arena, builder->implicit, instruction->implicit[i]->id);
    const PoolRun **requirement = &builder->requirement_runs[instruction->requirement->index];
    if (!*requirement)
        *requirement = pool_requirement(context, core, instruction->requirement, instruction->record->at);
    return (TraitRuns){
        .implicit = pool_add(context, &core->reg_lists, builder->implicit.items, builder->implicit.count),
        .constraints = pool_constraints(builder, instruction),
        .requirement = *requirement,
        .effects = pool_effects(builder, instruction),
    };
}

static const PoolRun *add_traits(Builder *builder, const TraitsKey *key, TraitRuns runs) {
    Context *context = builder->context;
    runs.own = pool_add(context, &builder->core->traits, key, 1);
    if (runs.own->offset == builder->traits.count) {
        tg_traits row = key->row;
        row.implicit = runs.implicit->offset;
        row.constraints = runs.constraints->offset;
        row.requirement = (uint16_t)runs.requirement->offset;
        row.effects = (uint16_t)runs.effects->offset;
        PUSH(&context->arena, builder->traits, row);
        PUSH(&context->arena, builder->core->trait_runs, runs);
    }
    return runs.own;
}

static const PoolRun *pool_traits(Builder *builder, const Instruction *instruction) {
    TraitRuns runs = pool_trait_lists(builder, instruction);
    TraitsKey key;
    memset(&key, 0, sizeof key);
    key.requirement = runs.requirement->label;
    key.effects = runs.effects->label;
    key.row.implicit = runs.implicit->label;
    key.row.constraints = runs.constraints->label;
    key.row.num_implicit_uses = instruction->implicit_use_count;
    key.row.num_implicit_defs = instruction->implicit_def_count;
    key.row.num_conditional_defs = instruction->conditional_def_count;
    key.row.memory_bytes = instruction->memory_bytes;
    key.row.memory_base = instruction->memory_base;
    key.row.memory_offset = instruction->memory_offset;
    key.row.pcrel_bias = instruction->pcrel_bias;
    key.row.jumps_to = instruction->jumps_to;
    memcpy(key.row.commutes, instruction->commutes, sizeof key.row.commutes);
    return add_traits(builder, &key, runs);
}

// No instruction has a zeroed row, since no operand commutes with itself.
static void add_gap_traits(Builder *builder, const Model *model) {
    Context *context = builder->context;
    CoreTables *core = builder->core;
    TraitsKey key;
    memset(&key, 0, sizeof key);
    core->traits.item_size = sizeof key;
    builder->no_constraints = pool_add(context, &core->constraints, &(uint8_t){0}, 1);
    builder->no_effects = pool_add(context, &core->effects, NEW(&context->arena, tg_effect_row), 1);
    add_traits(
        builder, &key,
        (TraitRuns){.implicit = pool_add(context, &core->reg_lists, NULL, 0),
                    .constraints = builder->no_constraints,
                    .effects = builder->no_effects,
                    .requirement = pool_requirement(context, core, model->requirements.items[0], (Position){0})});
}

static void add_relations(Builder *builder, const Instruction *instruction) {
    for (size_t i = 0; i < instruction->relations.count; i++) {
        Relation relation = instruction->relations.items[i];
        uint64_t row = TG_RELATED(instruction->opcode, relation.kind, relation.to->opcode);
        PUSH(&builder->context->arena, builder->related, row);
    }
}

void build_descs(Context *context, const Model *model, CoreTables *core) {
    Arena *arena = &context->arena;
    Builder builder = {.context = context,
                       .core = core,
                       .requirement_runs = NEW_ARRAY(arena, const PoolRun *, model->requirements.count)};
    tg_desc *descs = NEW_ARRAY(arena, tg_desc, model->opcode_limit);
    core->desc_runs = NEW_ARRAY(arena, DescRuns, model->instructions.count);
    core->instruction_of = NEW_ARRAY(arena, const Instruction *, model->opcode_limit);
    add_gap_traits(&builder, model);
    for (size_t i = 0; i < model->instructions.count; i++) {
        const Instruction *instruction = model->instructions.items[i];
        DescRuns *runs = &core->desc_runs[i];
        size_t traits = builder.traits.count;
        runs->traits = pool_traits(&builder, instruction);
        check_growth(context, instruction->record->at, traits, builder.traits.count, UINT16_MAX,
                     "different combinations of implicit registers, features and operand roles");
        runs->operands = pool_operands(&builder, instruction);
        core->instruction_of[instruction->opcode] = instruction;
        descs[instruction->opcode] = (tg_desc){
            .opcode = instruction->opcode,
            .num_operands = instruction->operand_count,
            .num_defs = instruction->def_count,
            .size = instruction->size,
            .sched_class = instruction->sched->index,
            .traits_ = (uint16_t)runs->traits->offset,
            .operands_ = runs->operands->offset,
            .flags = instruction->flags,
            .ts_flags = instruction->ts_flags,
        };
        add_relations(&builder, instruction);
    }
    core->tables.descs = descs;
    core->tables.traits = builder.traits.items;
    core->tables.related = builder.related.items;
    core->tables.num_related = (uint32_t)builder.related.count;
}
