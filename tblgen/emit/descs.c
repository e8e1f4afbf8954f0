// Writes the descriptors and the other tables that the queries read.
#include "emit/output.h"
#include "lower/core.h"

typedef struct Writer {
    Buffer *file;
    const Model *model;
    const CoreTables *core;
    const tg_target *target;
} Writer;

typedef void PutItem(const Writer *writer, const void *item);

// These write one value of a row, and the comma after it.
static void number(const Writer *writer, int64_t value) {
    put_int64(writer->file, value);
    put_bytes(writer->file, ", ", 2);
}

static inline void word(const Writer *writer, const char *text) {
    put_text(writer->file, text);
    put_bytes(writer->file, ", ", 2);
}

static inline void run(const Writer *writer, const char *stem, const PoolRun *pooled) {
    if (pooled)
        put_run_name(writer->file, stem, pooled);
    else
        put_char(writer->file, '0');
    word(writer, "");
}

static void reg(const Writer *writer, int64_t id) {
    put_register(writer->file, writer->model, writer->core->register_of[id]);
    word(writer, "");
}

static void opcode(const Writer *writer, uint32_t value) {
    put_opcode(writer->file, writer->model, writer->core->instruction_of[value]);
    word(writer, "");
}

static void operand_index(const Writer *writer, uint8_t index) {
    if (index == TG_ABSENT)
        word(writer, "TG_ABSENT");
    else
        number(writer, index);
}

// Puts `ending` in the place of the last comma.
static void end_values(const Writer *writer, const char *ending) {
    writer->file->length -= 2;
    put_text(writer->file, ending);
}

// Starts an array that may have no rows, which C does not allow, so it then gets a zeroed one. A name that starts with
// `$p` is the header's, and any other is the file's own.
static void start_array(const Writer *writer, const char *type, const char *name, size_t count) {
    put_format(writer->file, "%sconst %s ", *name == '$' ? "" : "static ", type);
    put_code(writer->file, writer->model, name);
    put_text(writer->file, count ? "[] = {\n" : "[1] = {\n");
}

static void end_array(const Writer *writer, size_t count, const char *zero) {
    if (!count)
        put_format(writer->file, "    %s,\n", zero);
    put_text(writer->file, "};\n\n");
}

static void put_pool(const Writer *writer, const Pool *pool, const char *type, const char *name, const char *stem,
                     PutItem *put_item, const char *zero) {
    put_run_offsets(writer->file, stem, pool);
    start_array(writer, type, name, pool->count);
    for (size_t i = 0; i < pool->runs.count; i++) {
        const PoolRun *pooled = pool->runs.items[i];
        if (!pooled->count)
            continue;
        put_text(writer->file, "    [");
        put_run_name(writer->file, stem, pooled);
        put_text(writer->file, "] = ");
        for (size_t j = 0; j < pooled->count; j++)
            put_item(writer, pooled->bytes->text + j * pool->item_size);
        end_values(writer, ",\n");
    }
    end_array(writer, pool->count, zero);
}

static void put_byte(const Writer *writer, const void *item) {
    number(writer, *(const uint8_t *)item);
}

static void put_value(const Writer *writer, const void *item) {
    number(writer, *(const int64_t *)item);
}

static void put_listed_register(const Writer *writer, const void *item) {
    reg(writer, *(const tg_reg *)item);
}

static void put_subreg_index(const Writer *writer, const void *item) {
    uint16_t index = *(const uint16_t *)item;
    if (index)
        put_constant(writer->file, writer->model, "SUBREG_", writer->model->subreg_indices.items[index - 1]);
    word(writer, index ? "" : "0");
}

static void put_requirement_code(const Writer *writer, const void *item) {
    uint16_t code = *(const uint16_t *)item;
    if (code != TG_REQUIREMENT_END)
        put_constant(writer->file, writer->model, "FEATURE_",
                     writer->model->features.items[code & ~TG_REQUIREMENT_OR]->name);
    word(writer, code == TG_REQUIREMENT_END ? "TG_REQUIREMENT_END"
                 : code & TG_REQUIREMENT_OR ? " + TG_REQUIREMENT_OR"
                                            : "");
}

static void put_operand_info(const Writer *writer, const void *item) {
    const tg_operand_info *info = item;
    put_char(writer->file, '{');
    put_type(writer->file, writer->model, writer->model->types.items[info->type]);
    word(writer, "");
    number(writer, info->tied_to);
    word(writer, info->early_clobber ? "true}" : "false}");
}

static void member(const Writer *writer, const char *name, uint32_t value) {
    if (value)
        put_format(writer->file, ".%s = %u, ", name, value);
}

static void put_effect_row(const Writer *writer, const void *item) {
    const tg_effect_row *row = item;
    put_text(writer->file, "{.clears = ");
    if (row->clears)
        put_type(writer->file, writer->model, writer->model->types.items[row->clears - 1]);
    word(writer, row->clears ? " + 1" : "0");
    member(writer, "condition_mask", row->condition_mask);
    member(writer, "memory_align", row->memory_align);
    member(writer, "memory_scale", row->memory_scale);
    member(writer, "condition", row->condition);
    member(writer, "more_outs", row->more_outs);
    member(writer, "conditional_outs", row->conditional_outs);
    member(writer, "cancels", row->cancels);
    member(writer, "pcrel", row->pcrel);
    member(writer, "sets", row->sets);
    member(writer, "scalable", row->scalable);
    member(writer, "system_call", row->system_call);
    member(writer, "convergent", row->convergent);
    member(writer, "has_groups", row->has_groups);
    if (row->has_groups) {
        put_text(writer->file, ".groups = {");
        for (size_t i = 0; i < TG_MAX_OPERANDS; i++)
            number(writer, row->groups[i]);
        end_values(writer, "}, ");
    }
    end_values(writer, "}, ");
}

static void put_pools(const Writer *writer) {
    const CoreTables *core = writer->core;
    put_pool(writer, &core->reg_lists, "tg_reg", "reg_lists", "Regs", put_listed_register, "0");
    put_pool(writer, &core->subreg_indices, "uint16_t", "$p_subreg_indices_", "Indices", put_subreg_index, "0");
    put_pool(writer, &core->class_sets, "uint8_t", "class_sets", "Set", put_byte, "0");
    put_pool(writer, &core->values, "int64_t", "values", "Values", put_value, "0");
    put_pool(writer, &core->requirements, "uint16_t", "requirements", "Needs", put_requirement_code, "0");
    put_pool(writer, &core->constraints, "uint8_t", "constraints", "Constraints", put_byte, "0");
    put_pool(writer, &core->effects, "tg_effect_row", "effects", "Effects", put_effect_row, "{0}");
    put_text(writer->file, "// {type, tied to, early clobber}\n");
    put_pool(writer, &core->operands, "tg_operand_info", "operands", "Operands", put_operand_info, "{0}");
}

static void register_flags_of(const Writer *writer, uint8_t flags) {
    static const char *const names[] = {"EXISTS", "RESERVED", "CONSTANT", "PC", "STACK", "WHOLE", "NEVER_DEAD"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (flags >> i & 1)
            put_format(writer->file, "%sTG_REG_%s", i ? " | " : "", names[i]);
    word(writer, "");
}

static void put_registers(const Writer *writer) {
    const Model *model = writer->model;
    put_text(writer->file, "// {lists, subs, supers, units, features, number, flags, registers cleared}\n");
    start_array(writer, "tg_register", "regs", model->registers.count);
    for (size_t i = 0; i < model->registers.count; i++) {
        const tg_register *row = &writer->core->tables.regs[model->registers.items[i]->id];
        const RegisterRuns *runs = &writer->core->register_runs[i];
        put_text(writer->file, "    [");
        put_register(writer->file, model, model->registers.items[i]);
        put_text(writer->file, "] = {");
        run(writer, "Regs", runs->lists);
        number(writer, row->num_subs);
        number(writer, row->num_supers);
        number(writer, row->num_units);
        run(writer, "Needs", runs->requirement);
        number(writer, row->number);
        register_flags_of(writer, row->flags);
        number(writer, row->num_cleared);
        end_values(writer, "},\n");
    }
    end_array(writer, model->registers.count, "{0}");
}

// It ends with the last register that has sub-registers.
static void put_subreg_starts(const Writer *writer) {
    const Model *model = writer->model;
    put_code(writer->file, model, "const uint32_t $p_subreg_starts_[] = {\n    [TG_NO_REG] = 0,\n");
    for (size_t i = 0; i < model->registers.count; i++) {
        if (!model->registers.items[i]->subs.count)
            continue;
        put_text(writer->file, "    [");
        put_register(writer->file, model, model->registers.items[i]);
        put_text(writer->file, "] = ");
        run(writer, "Indices", writer->core->register_runs[i].indices);
        end_values(writer, ",\n");
    }
    put_text(writer->file, "};\n\n");
}

static void put_types(const Writer *writer) {
    static const char *const kinds[] = {"TG_TYPE_REG", "TG_TYPE_IMM", "TG_TYPE_PCREL", "TG_TYPE_MEM", "TG_TYPE_OPAQUE"};
    const Model *model = writer->model;
    put_text(writer->file, "// {min, max, bits, align, kind, modulo, nonzero, whether a float, whether it rounds, "
                           "members of a set, pc_align,\n"
                           "//  members or values, their count, set, the first numbered register, their count}\n");
    start_array(writer, "tg_type", "types", model->types.count);
    for (size_t i = 0; i < model->types.count; i++) {
        const tg_type *row = &writer->core->tables.types[i];
        const TypeRuns *runs = &writer->core->type_runs[i];
        put_text(writer->file, "    [");
        put_type(writer->file, model, model->types.items[i]);
        put_text(writer->file, "] = {");
        (runs->members && row->count_ ? reg : number)(writer, row->min);
        (runs->members && row->count_ ? reg : number)(writer, row->max);
        number(writer, row->bits);
        number(writer, row->align);
        word(writer, kinds[row->kind]);
        number(writer, row->modulo);
        word(writer, row->nonzero ? "true" : "false");
        number(writer, row->is_float);
        number(writer, row->rounds);
        number(writer, row->num_members_);
        number(writer, row->pc_align);
        run(writer, runs->members ? "Regs" : "Values", runs->members ? runs->members : runs->values);
        number(writer, row->count_);
        run(writer, row->num_members_ ? "Regs" : "Set", runs->set);
        number(writer, row->first_numbered_);
        number(writer, row->num_numbered_);
        end_values(writer, "},\n");
    }
    end_array(writer, model->types.count, "{0}");
}

static void put_scalings(const Writer *writer) {
    const Model *model = writer->model;
    put_text(writer->file, "// {least bits, dimensions}\n");
    start_array(writer, "tg_scaling", "$p_scalings_", model->class_count);
    for (size_t i = 0; i < model->class_count; i++) {
        const tg_scaling *row = &writer->target->scalings_[i];
        put_text(writer->file, "    [");
        put_type(writer->file, model, model->types.items[i]);
        put_format(writer->file, "] = {%d, %d},\n", row->least_bits, row->dimensions);
    }
    end_array(writer, model->class_count, "{0}");
}

static void put_traits(const Writer *writer) {
    const CoreTables *core = writer->core;
    put_run_offsets(writer->file, "Traits", &core->traits);
    put_text(writer->file,
             "// {implicit registers, uses, defs, bytes of memory, constraints, features, effects, conditional defs,\n"
             "//  pc-relative bias, base, offset, jump target, operands that commute}\n");
    start_array(writer, "tg_traits", "traits", core->trait_runs.count);
    for (size_t i = 0; i < core->trait_runs.count; i++) {
        const tg_traits *row = &core->tables.traits[i];
        const TraitRuns *runs = &core->trait_runs.items[i];
        put_text(writer->file, "    [");
        put_run_name(writer->file, "Traits", runs->own);
        put_text(writer->file, "] = {");
        run(writer, "Regs", runs->implicit);
        number(writer, row->num_implicit_uses);
        number(writer, row->num_implicit_defs);
        number(writer, row->memory_bytes);
        run(writer, "Constraints", runs->constraints);
        run(writer, "Needs", runs->requirement);
        run(writer, "Effects", runs->effects);
        number(writer, row->num_conditional_defs);
        number(writer, row->pcrel_bias);
        operand_index(writer, row->memory_base);
        operand_index(writer, row->memory_offset);
        operand_index(writer, row->jumps_to);
        put_char(writer->file, '{');
        operand_index(writer, row->commutes[0]);
        operand_index(writer, row->commutes[1]);
        end_values(writer, "}},\n");
    }
    end_array(writer, core->trait_runs.count, "{0}");
}

static void put_flags(Buffer *file, uint64_t flags) {
    if (!flags)
        put_char(file, '0');
    for (uint64_t left = flags; left; left &= left - 1) {
        put_text(file, left == flags ? "F(" : " | F(");
        put_text(file, flag_name((tg_flag)__builtin_ctzll(left)));
        put_char(file, ')');
    }
}

static void put_descs(const Writer *writer) {
    Buffer *file = writer->file;
    const Model *model = writer->model;
    put_code(file, model,
             "#define F(name) (UINT64_C(1) << TG_##name)\n\n"
             "// {opcode, operands, defs, size, scheduling class, traits, operand list, flags, ts_flags}\n"
             "const tg_desc $p_descs_[] = {\n");
    for (size_t i = 0; i < model->instructions.count; i++) {
        const Instruction *instruction = model->instructions.items[i];
        put_text(file, "    [");
        put_opcode(file, model, instruction);
        put_text(file, "] = {");
        opcode(writer, instruction->opcode);
        number(writer, instruction->operand_count);
        number(writer, instruction->def_count);
        number(writer, instruction->size);
        if (instruction->sched->index)
            put_constant(file, model, "SCHED_", instruction->sched->name);
        word(writer, instruction->sched->index ? "" : "0");
        run(writer, "Traits", writer->core->desc_runs[i].traits);
        run(writer, "Operands", writer->core->desc_runs[i].operands);
        put_flags(file, instruction->flags);
        word(writer, "");
        put_hex(file, instruction->ts_flags);
        put_text(file, "},\n");
    }
    end_array(writer, model->instructions.count, "{0}");
}

static void put_features_and_scheds(const Writer *writer) {
    const Model *model = writer->model;
    put_pool(writer, &writer->core->implied_lists, "uint16_t", "$p_implied_lists_", "Implied", put_requirement_code,
             "0");
    start_array(writer, "uint16_t", "$p_implied_", model->features.count);
    for (size_t i = 0; i < model->features.count; i++) {
        put_text(writer->file, "    [");
        put_constant(writer->file, model, "FEATURE_", model->features.items[i]->name);
        put_text(writer->file, "] = ");
        run(writer, "Implied", writer->core->implied_runs[i]);
        end_values(writer, ",\n");
    }
    end_array(writer, model->features.count, "0");

    put_text(writer->file, "// {latency, micro-operations}\n");
    start_array(writer, "tg_sched", "scheds", model->scheds.count);
    for (size_t i = 0; i < model->scheds.count; i++) {
        const SchedClass *sched = model->scheds.items[i];
        put_text(writer->file, i ? "    [" : "    [0");
        if (i)
            put_constant(writer->file, model, "SCHED_", sched->name);
        put_format(writer->file, "] = {%d, %d},\n", sched->row.latency, sched->row.micro_ops);
    }
    end_array(writer, model->scheds.count, "{0}");
}

static void put_moves(const Writer *writer) {
    static const char *const kinds[] = {"TG_MOVE_COPY", "TG_MOVE_SPILL", "TG_MOVE_RELOAD"};
    static const char *const uses[] = {"TG_MOVE_ALTERNATIVE", "TG_MOVE_DEFAULT", "TG_MOVE_WIDENING_DEFAULT"};
    static const char *const roles[] = {"TG_ROLE_FIXED_REG", "TG_ROLE_FIXED_IMM", "TG_ROLE_TO",     "TG_ROLE_FROM",
                                        "TG_ROLE_BASE",      "TG_ROLE_OFFSET",    "TG_ROLE_ADDRESS"};
    const tg_tables *tables = &writer->core->tables;
    size_t num_moves = tables->first_moves[tables->num_classes];
    start_array(writer, "tg_move", "moves", num_moves);
    for (size_t i = 0; i < num_moves; i++) {
        const tg_move *row = &tables->moves[i];
        size_t count = tables->descs[row->opcode].num_operands;
        put_text(writer->file, "    {");
        put_type(writer->file, writer->model, writer->model->types.items[row->reg_class]);
        word(writer, "");
        word(writer, kinds[row->kind]);
        word(writer, uses[row->use]);
        opcode(writer, row->opcode);
        put_char(writer->file, '{');
        for (size_t j = 0; j < count; j++)
            word(writer, roles[row->roles[j]]);
        end_values(writer, "}, ");
        run(writer, "Values", writer->core->move_runs.items[i]);
        end_values(writer, "},\n");
    }
    end_array(writer, num_moves, "{0}");
    put_numbers(writer->file, "first_moves", tables->first_moves, sizeof(uint32_t), tables->num_classes + (size_t)1);
}

static void put_related(const Writer *writer) {
    static const char *const common[] = {"TG_RELATION_INVERSE", "TG_RELATION_IMMEDIATE", "TG_RELATION_MEMORY",
                                         "TG_RELATION_COMPRESSED"};
    const tg_tables *tables = &writer->core->tables;
    const Model *model = writer->model;
    start_array(writer, "uint64_t", "related", tables->num_related);
    for (size_t i = 0; i < model->instructions.count; i++) {
        const Instruction *instruction = model->instructions.items[i];
        for (size_t j = 0; j < instruction->relations.count; j++) {
            Relation relation = instruction->relations.items[j];
            put_text(writer->file, "    TG_RELATED(");
            opcode(writer, instruction->opcode);
            if (relation.kind >= TG_NUM_COMMON_RELATIONS)
                put_constant(writer->file, model, "RELATION_", model->relation_names.items[relation.kind]);
            word(writer, relation.kind < TG_NUM_COMMON_RELATIONS ? common[relation.kind] : "");
            opcode(writer, relation.to->opcode);
            end_values(writer, "),\n");
        }
    }
    end_array(writer, tables->num_related, "0");
}

static void put_conventions(const Writer *writer) {
    const Model *model = writer->model;
    put_pool(writer, &writer->core->convention_regs, "tg_reg", "$p_convention_regs_", "Passed", put_listed_register,
             "0");
    put_text(writer->file,
             "// {registers, {arguments, results, preserved, extra arguments, extra results}, stack pointer,\n"
             "//  return address, call number, alignment, whether it is for a system call, and for which}\n");
    start_array(writer, "tg_convention_row", "$p_conventions_", model->conventions.count);
    for (size_t i = 0; i < model->conventions.count; i++) {
        const tg_convention_row *row = &writer->target->conventions_[i];
        put_text(writer->file, "    [");
        put_constant(writer->file, model, "CONVENTION_", model->conventions.items[i]->name);
        put_text(writer->file, "] = {");
        run(writer, "Passed", writer->core->convention_runs[i]);
        put_char(writer->file, '{');
        for (size_t j = 0; j < TG_NUM_CONVENTION_LISTS; j++)
            number(writer, row->counts[j]);
        end_values(writer, "}, ");
        reg(writer, row->stack_pointer);
        reg(writer, row->return_address);
        reg(writer, row->call_number);
        number(writer, row->stack_align);
        word(writer, row->is_system ? "true" : "false");
        if (row->entered_by == UINT32_MAX)
            word(writer, "UINT32_MAX");
        else
            opcode(writer, row->entered_by);
        end_values(writer, "},\n");
    }
    end_array(writer, model->conventions.count, "{0}");
}

void emit_descs(Output *output) {
    const Writer writer = {start_source(output, "descs"), output->model, output->tables->core, &output->tables->target};
    const tg_tables *tables = &writer.core->tables;
    put_pools(&writer);
    put_registers(&writer);
    put_subreg_starts(&writer);
    put_types(&writer);
    put_scalings(&writer);
    put_traits(&writer);
    put_descs(&writer);
    put_features_and_scheds(&writer);
    put_moves(&writer);
    put_related(&writer);
    put_conventions(&writer);
    put_code(writer.file, writer.model, "const tg_tables $p_tables_ = {\n    &tg_table_layout_2, $P_NUM_OPCODES, ");
    put_format(writer.file, "%u, %u, %u, %u, %u, %d,\n", tables->num_regs, tables->num_classes, tables->num_types,
               tables->num_features, tables->num_related, tables->address_bits);
    put_code(writer.file, writer.model,
             "    $p_descs_, traits, operands, constraints, regs, reg_lists, types, class_sets, values,\n"
             "    requirements, scheds, moves, first_moves, related, effects, ");
    word(&writer, tables->check_rule ? "tg_tables_check_rule" : "NULL");
    word(&writer, tables->walk_sets ? "tg_tables_walk_sets" : "NULL");
    word(&writer, tables->fit_move ? "tg_tables_fit_move" : "NULL");
    end_values(&writer, ",\n};\n");
}
