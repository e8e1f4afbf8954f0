// Keeps the instructions and registers that some features provide.
#include "check/check.h"
#include "check/cpus/cpus.h"
#include "check/feature_set.h"
#include "encoders/encoders.h"
#include "support/buffer.h"

#include <string.h>
#include <tblgen/query.h>

bool choose_cpu(Context *context, Model *model, const char *name) {
    NearName near = {.wrong = name};
    for (size_t i = 0; name && i < model->cpus.count; i++) {
        if (strcmp(model->cpus.items[i]->name->text, name) == 0)
            model->cpu = model->cpus.items[i];
        near_name_offer(&near, model->cpus.items[i]->name->text);
    }
    if (!name || model->cpu)
        return true;
    report_error(context, (Position){0}, "%s has no CPU '%s'", model->name->text, name);
    report_near_name(context, &near);
    if (!model->cpus.count)
        report_hint(context, "describe one under 'cpus', or write one with 'tblgen-import --cpu-model'");
    return false;
}

const Feature *find_feature(Context *context, const Model *model, const char *name) {
    NearName near = {.wrong = name};
    for (size_t i = 0; i < model->features.count; i++) {
        if (strcmp(model->features.items[i]->name->text, name) == 0)
            return model->features.items[i];
        near_name_offer(&near, model->features.items[i]->name->text);
    }
    report_error(context, (Position){0}, "%s has no feature '%s'", model->name->text, name);
    report_near_name(context, &near);
    return NULL;
}

static void report_conflict(Context *context, const Model *model, const tg_features *set, const char *name) {
    const tg_features *conflict = model->conflicts.items;
    while (!has_all(set, conflict))
        conflict++;
    Buffer names = {0};
    for (unsigned i = 0; i < model->features.count; i++)
        if (tg_features_has(conflict, i))
            put_format(&names, "%s%s", names.length ? " + " : "", model->features.items[i]->name->text);
    report_error(context, (Position){0}, "feature %s excludes one that is named before it", name);
    report_hint(context, "no machine has %s", names.bytes);
    buffer_release(&names);
}

const tg_features *find_features(Context *context, const Model *model, const char *const *names, size_t count) {
    tg_features *set = NEW(&context->arena, tg_features);
    if (model->cpu)
        *set = model->cpu->features;
    for (size_t i = 0; i < count; i++) {
        const Feature *feature = find_feature(context, model, names[i]);
        if (!feature)
            return NULL;
        add_all(set, &feature->implies);
        if (has_conflict(model, set)) {
            report_conflict(context, model, set, names[i]);
            return NULL;
        }
    }
    return set;
}

static void keep_register(bool *kept, const Register *reg) {
    if (!reg || kept[reg->id])
        return;
    kept[reg->id] = true;
    for (size_t i = 0; i < reg->subs.count; i++)
        keep_register(kept, reg->subs.items[i].reg);
    keep_register(kept, reg->clears);
}

static void keep_registers(bool *kept, const Register *const *registers, size_t count) {
    for (size_t i = 0; i < count; i++)
        keep_register(kept, registers[i]);
}

static void keep_type(bool *kept, bool *seen, const Type *type) {
    if (!type || seen[type->index])
        return;
    seen[type->index] = true;
    keep_registers(kept, type->members.items, type->members.count);
    keep_register(kept, type->segment);
    keep_type(kept, seen, type->base);
    keep_type(kept, seen, type->vector_index);
}

// A write of a kept register still reaches the rest of the member that holds it.
static void keep_cleared(Context *context, const Model *model, bool *kept) {
    bool *seen = NEW_ARRAY(&context->arena, bool, model->class_count + 1);
    for (size_t i = 0; i < model->instructions.count; i++) {
        uint16_t clears = model->instructions.items[i]->effects.clears;
        const Type *type = clears && !seen[clears] ? model->types.items[clears - 1] : NULL;
        seen[clears] = true;
        for (size_t j = 0; type && j < type->members.count; j++)
            for (size_t k = 0; k < type->members.items[j]->units.count; k++)
                if (kept[type->members.items[j]->units.items[k]])
                    keep_register(kept, type->members.items[j]);
    }
}

// By id: the registers that the features provide, and those that anything kept can name.
static bool *find_kept_registers(Context *context, const Model *model) {
    bool *kept = NEW_ARRAY(&context->arena, bool, model->register_limit);
    bool *seen = NEW_ARRAY(&context->arena, bool, model->types.count);
    for (size_t i = 0; i < model->registers.count; i++)
        if (model->registers.items[i]->always_kept ||
            requirement_met(model->registers.items[i]->requirement, model->kept_features))
            keep_register(kept, model->registers.items[i]);
    for (size_t i = 0; i < model->instructions.count; i++) {
        const Instruction *instruction = model->instructions.items[i];
        keep_registers(kept, instruction->implicit,
                       (size_t)instruction->implicit_use_count + instruction->implicit_def_count);
        for (size_t j = 0; j < instruction->operand_count; j++)
            keep_type(kept, seen, instruction->operands[j].type);
    }
    // A set's bits keep their meaning, whatever is left out.
    for (size_t i = model->class_count; i < model->types.count; i++)
        if (is_register_set(model->types.items[i]))
            keep_type(kept, seen, model->types.items[i]);
    for (size_t i = 0; i < model->conventions.count; i++) {
        const Convention *convention = model->conventions.items[i];
        keep_registers(kept, convention->arguments.items, convention->arguments.count);
        keep_registers(kept, convention->results.items, convention->results.count);
        if (!convention->entered_by)
            keep_registers(kept, convention->preserved.items, convention->preserved.count);
        keep_register(kept, convention->call_number);
        keep_register(kept, convention->stack_pointer);
        keep_register(kept, convention->return_address);
    }
    keep_cleared(context, model, kept);
    return kept;
}

static size_t filter_registers(const bool *kept, const Register **registers, size_t count) {
    size_t left = 0;
    for (size_t i = 0; i < count; i++)
        if (kept[registers[i]->id])
            registers[left++] = registers[i];
    return left;
}

static void drop_registers(Context *context, Model *model) {
    const bool *kept = find_kept_registers(context, model);
    model->registers.count = filter_registers(kept, (const Register **)model->registers.items, model->registers.count);
    // A virtual register must not get a number that the encoder would take for a real one.
    model->register_limit = encoder_of(model)->first_free_register;
    for (size_t i = 0; i < model->registers.count; i++) {
        Register *reg = model->registers.items[i];
        reg->supers.count = filter_registers(kept, (const Register **)reg->supers.items, reg->supers.count);
        if (reg->id >= model->register_limit)
            model->register_limit = reg->id + 1U;
    }
    for (size_t i = 0; i < model->conventions.count; i++) {
        Convention *rules = model->conventions.items[i];
        rules->preserved.count = filter_registers(kept, rules->preserved.items, rules->preserved.count);
        rules->extra_arguments.count =
            filter_registers(kept, rules->extra_arguments.items, rules->extra_arguments.count);
        rules->extra_results.count = filter_registers(kept, rules->extra_results.items, rules->extra_results.count);
    }
    for (size_t i = 0; i < model->class_count; i++) {
        Type *type = model->types.items[i];
        type->members.count = filter_registers(kept, type->members.items, type->members.count);
        index_members(&context->arena, type);
    }
}

static void drop_relations(const Model *model) {
    for (size_t i = 0; i < model->instructions.count; i++) {
        Instruction *instruction = model->instructions.items[i];
        size_t left = 0;
        for (size_t j = 0; j < instruction->relations.count; j++)
            if (!instruction->relations.items[j].to->dropped)
                instruction->relations.items[left++] = instruction->relations.items[j];
        instruction->relations.count = left;
    }
}

bool keep_features(Context *context, Model *model, const char *const *names, size_t count) {
    model->kept_features = find_features(context, model, names, count);
    if (!model->kept_features)
        return false;
    size_t total = model->instructions.count;
    model->instructions.count = model->opcode_limit = 0;
    for (size_t i = 0; i < total; i++) {
        Instruction *instruction = model->instructions.items[i];
        instruction->dropped = !requirement_met(instruction->requirement, model->kept_features);
        if (!instruction->dropped) {
            model->instructions.items[model->instructions.count++] = instruction;
            model->opcode_limit = instruction->opcode + 1;
        }
    }
    drop_relations(model);
    drop_registers(context, model);
    return true;
}
