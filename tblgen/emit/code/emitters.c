// Writes the code buffer's emitters. Those without a label or a sequence are left to the encoder.
#include "emit/code/code.h"
#include "encoders/encoders.h"

bool start_shared(const Emitter *emitter) {
    CodeOutput *code = emitter->code;
    Context *context = code->output->context;
    const Atom *name = intern(&context->atoms, code->name.bytes, code->name.length);
    void **last = atom_map_place(&context->arena, &code->shared, name);
    if (*last == emitter->file)
        return false;
    *last = emitter->file;
    put_text(emitter->file, "#ifndef TG_GUARD_");
    put_atom(emitter->file, name);
    put_text(emitter->file, "\n#define TG_GUARD_");
    put_atom(emitter->file, name);
    put_char(emitter->file, '\n');
    return true;
}

void put_signature(const Emitter *emitter) {
    Buffer *file = emitter->file;
    const Instruction *instruction = emitter->instruction;
    start_emitter(emitter->code->output, instruction);
    put_text(file, "void ");
    put_atom(file, emitter->code->named.name);
    put_char(file, '_');
    put_atom(file, instruction->c_name);
    put_text(file, emitter->with_prefixes ? "_with(tg_code *code, unsigned prefixes" : "(tg_code *code");
    for (size_t i = 0; i < instruction->operand_count; i++) {
        const Operand *operand = &instruction->operands[i];
        const Type *type = operand->type;
        if (!is_typed_parameter(operand))
            continue;
        put_text(file, ", ");
        if (type->kind == TG_TYPE_REG)
            put_atom(file, emitter->code->type_names[type->index]);
        else if (type->kind == TG_TYPE_MEM)
            put_text(file, x86_is_place(emitter, i) ? "tg_x86_place" : "tg_operand");
        else
            put_text(file, type->kind == TG_TYPE_PCREL  ? "tg_label"
                           : type->print == PRINT_FLOAT ? "double"
                                                        : "int64_t");
        put_char(file, ' ');
        put_typed_parameter(file, operand);
    }
    start_emitter_body(emitter->code->output);
}

void put_argument(const Emitter *emitter, size_t index, int64_t distance) {
    Buffer *file = emitter->file;
    const Operand *operand = &emitter->instruction->operands[index];
    if (operand->tied_to >= 0)
        operand = &emitter->instruction->operands[operand->tied_to];
    if (operand->type->kind == TG_TYPE_PCREL) {
        put_int64(file, distance);
    } else if (fixed_register(operand->type)) {
        put_register(file, emitter->code->model, fixed_register(operand->type));
    } else if (operand->type->kind == TG_TYPE_REG) {
        put_atom(file, emitter->code->files[operand->type->index]->to_id);
        put_typed_parameter(file, operand);
        put_text(file, ".index_)");
    } else {
        put_typed_parameter(file, operand);
    }
}

static void put_inst(const Emitter *emitter) {
    Buffer *file = emitter->file;
    const Instruction *instruction = emitter->instruction;
    put_text(file, "    const tg_inst inst = {");
    put_opcode(file, emitter->code->model, instruction);
    put_format(file, ", %d, %s, {", instruction->operand_count,
               emitter->with_prefixes ? "(uint8_t)(prefixes > UINT8_MAX ? UINT8_MAX : prefixes)" : "0");
    for (size_t i = 0; i < instruction->operand_count; i++) {
        const Type *type = instruction->operands[i].type;
        put_text(file, i ? ", " : "");
        if (type->kind == TG_TYPE_PCREL) {
            put_text(file, "tg_op_symbol(\"\", 0, 0)");
            continue;
        }
        put_text(file, type->kind == TG_TYPE_REG    ? "tg_op_reg("
                       : type->print == PRINT_FLOAT ? "tg_op_float("
                                                    : "tg_op_imm(");
        put_argument(emitter, i, 0);
        put_char(file, ')');
    }
    put_text(file, "}};\n");
}

// For what has no quicker way, such as an instruction with two labels.
static void put_general_body(const Emitter *emitter) {
    const Instruction *instruction = emitter->instruction;
    bool has_label = false;
    put_inst(emitter);
    for (size_t i = 0; i < instruction->operand_count; i++) {
        if (instruction->operands[i].type->kind != TG_TYPE_PCREL)
            continue;
        put_text(emitter->file, has_label ? ", {" : "    const tg_reference references[] = {{");
        put_typed_parameter(emitter->file, &instruction->operands[i]);
        put_text(emitter->file, ", 0}");
        has_label = true;
    }
    put_code(emitter->file, &emitter->code->named,
             has_label ? "};\n    $p_put(code, &inst, references);\n" : "    $p_put(code, &inst, NULL);\n");
}

// Gives a distance that an instruction takes, unless its other operands cannot be checked without the true one.
static bool find_trial_distance(const Instruction *instruction, int64_t *distance) {
    const Type *type = instruction->operands[instruction->sequence->label].type;
    *distance = type->min ? type->min : type->max;
    bool is_legal = !instruction->rule && type_check_value(type, distance) == TG_OK;
    *distance = (int64_t)((uint64_t)*distance + instruction->pcrel_bias);
    return is_legal;
}

static bool has_early_check(const Instruction *instruction) {
    int64_t distance;
    return is_encodable(instruction) && instruction->sequence && instruction->operand_count > 1 &&
           find_trial_distance(instruction, &distance);
}

// The other operands are checked at once, by the plain emitter.
static void put_early_check(const Emitter *emitter) {
    Buffer *file = emitter->file;
    const Instruction *instruction = emitter->instruction;
    int64_t distance;
    find_trial_distance(instruction, &distance);
    put_code(file, emitter->code->model, "    uint8_t trial[TG_CODE_ROOM];\n    if (!tg_code_is_fine(code, $p_emit_");
    put_atom(file, instruction->c_name);
    put_text(file, "(trial, sizeof trial");
    for (size_t i = 0; i < instruction->operand_count; i++) {
        if (is_typed_parameter(&instruction->operands[i])) {
            put_text(file, ", ");
            put_argument(emitter, i, distance);
        }
    }
    put_text(file, "), ");
    put_opcode(file, emitter->code->model, instruction);
    put_text(file, "))\n        return;\n");
}

// A pseudo has no plain emitter, and the case that it takes need not use all its registers. The test has a range for
// each run of ids.
static void put_class_check(const Emitter *emitter, size_t index) {
    Buffer *file = emitter->file;
    const Model *model = emitter->code->model;
    const Type *type = emitter->instruction->operands[index].type;
    bool *has = NEW_ARRAY(&emitter->code->output->context->arena, bool, (size_t)(type->max - type->min) + 2);
    for (size_t i = 0; i < type->members.count; i++)
        has[type->members.items[i]->id - type->min] = true;
    put_text(file, "    if (!tg_code_is_member(code, ");
    for (int64_t id = type->min, first = id; id <= type->max; id++) {
        if (!has[id - type->min]) {
            first = id + 1;
        } else if (!has[id + 1 - type->min]) {
            put_text(file, "tg_value_in_range(");
            put_argument(emitter, index, 0);
            put_format(file, ", %d, %d)%s", (int)first, (int)id, id < type->max ? " ||\n            " : ", ");
        }
    }
    put_opcode(file, model, emitter->instruction);
    put_format(file, ", %zu))\n        return;\n", index);
}

static void put_branch_body(const Emitter *emitter, const Sequence *sequence) {
    Buffer *file = emitter->file;
    put_code(file, &emitter->code->named, "    tg_code_put_branch(code, &$p_code_target, $p_code_cases_ + ");
    put_sequence_name(file, emitter->code, "cases_", sequence);
    put_text(file, ", ");
    put_typed_parameter(file, &sequence->operands[sequence->label]);
    put_text(file, sequence->operand_count > 1 ? ",\n        " : ", 0");
    for (size_t i = 0, count = 0; i < sequence->operand_count; i++) {
        if (i == sequence->label)
            continue;
        put_text(file, count ? " | (uint32_t)" : "(uint32_t)");
        put_argument(emitter, i, 0);
        put_text(file, count++ ? " << TG_BRANCH_OPERAND_BITS" : "");
    }
    put_text(file, ");\n");
}

static void put_sequence_body(const Emitter *emitter, const Sequence *sequence) {
    Buffer *file = emitter->file;
    const Instruction *instruction = emitter->instruction;
    const CodeTables *tables = emitter->code->output->tables->code;
    bool is_checked = has_early_check(instruction);
    if (is_checked)
        put_early_check(emitter);
    for (size_t i = 0; i < instruction->operand_count && !is_encodable(instruction); i++)
        if (instruction->operands[i].type->kind == TG_TYPE_REG && is_typed_parameter(&instruction->operands[i]))
            put_class_check(emitter, i);
    if (tables->sequences.items[tables->row_of[sequence->index]].num_plain &&
        (is_checked || !is_encodable(instruction) || sequence->operand_count == 1)) {
        put_branch_body(emitter, sequence);
        return;
    }
    put_text(file, "    const int64_t values[] = {");
    for (size_t i = 0; i < sequence->operand_count; i++) {
        put_text(file, i ? ", " : "");
        put_argument(emitter, i, 0);
    }
    put_text(file, sequence->operand_count ? "};\n" : "0};\n");
    put_text(file, sequence->label == TG_ABSENT ? "    const tg_label none = {0};\n" : "");
    put_code(file, &emitter->code->named, "    tg_code_put_sequence(code, &$p_code_target, ");
    put_sequence_name(file, emitter->code, "", sequence);
    put_text(file, ", ");
    if (sequence->label == TG_ABSENT)
        put_text(file, "none");
    else
        put_typed_parameter(file, &sequence->operands[sequence->label]);
    put_text(file, ", values);\n");
}

// An emitter holds a pseudo's registers against their classes. Any other limit needs the descriptor.
static bool needs_descriptor(const Instruction *pseudo) {
    for (size_t i = 0; i < pseudo->operand_count; i++) {
        const Type *type = pseudo->operands[i].type;
        if (type->kind == TG_TYPE_IMM &&
            (type->min != INT64_MIN || type->max != INT64_MAX || type->nonzero || type->listed.count || type->computed))
            return true;
    }
    return pseudo->distinct.count || pseudo->rule;
}

static void put_emitter(const Emitter *emitter) {
    const Instruction *instruction = emitter->instruction;
    bool has_label = false, has_memory = false;
    for (size_t i = 0; i < instruction->operand_count; i++) {
        has_label |= instruction->operands[i].type->kind == TG_TYPE_PCREL;
        has_memory |= instruction->operands[i].type->kind == TG_TYPE_MEM;
    }
    // A packed address cannot wait for a label, so such an instruction can be put only as a tg_inst.
    if (has_label && has_memory)
        return;
    if (!has_label && !instruction->sequence) {
        encoder_of(emitter->code->model)->emit_put(emitter);
        return;
    }
    put_signature(emitter);
    if (!instruction->sequence || emitter->with_prefixes ||
        (!is_encodable(instruction) && needs_descriptor(instruction)))
        put_general_body(emitter);
    else
        put_sequence_body(emitter, instruction->sequence);
    put_text(emitter->file, "}\n");
}

static void put_emitters(CodeOutput *code, Buffer *file, const Instruction *instruction) {
    Emitter emitter = {code, file, instruction, false};
    if (take_name(code, instruction->c_name))
        put_emitter(&emitter);
    emitter.with_prefixes = true;
    if (instruction->x86 && x86_takes_prefixes(&emitter) &&
        take_name(code, intern_format(&code->output->context->atoms, "%s_with", instruction->c_name->text)))
        put_emitter(&emitter);
}

static bool needs_plain_emitters(const Model *model, const Extension *extension) {
    for (size_t i = 0; i < extension->instructions.count; i++)
        if (encoder_of(model)->has_fields || has_early_check(extension->instructions.items[i]))
            return true;
    return false;
}

void emit_code_emitters(CodeOutput *code, const Extensions *extensions) {
    Output *output = code->output;
    const char *prefix = code->model->name->text;
    Buffer *all = start_header(output, "code");
    put_format(all, "#include \"%s_buffer.h\"\n", prefix);
    for (size_t i = 0; i < extensions->all.count; i++) {
        const Extension *extension = extensions->all.items[i];
        if (!extension->instructions.count && !extension->pseudos.count)
            continue;
        const char *name = intern_format(&output->context->atoms, "code_%s", extension->name->text)->text;
        put_format(all, "#include \"%s_%s.h\"\n", prefix, name);
        Buffer *file = start_header(output, name);
        put_format(file, "#include \"%s_buffer.h\"\n", prefix);
        if (needs_plain_emitters(code->model, extension))
            put_format(file, "#include \"%s_emit_%s.h\"\n", prefix, extension->name->text);
        put_char(file, '\n');
        for (size_t j = 0; j < extension->instructions.count; j++)
            put_emitters(code, file, extension->instructions.items[j]);
        for (size_t j = 0; j < extension->pseudos.count; j++)
            put_emitters(code, file, extension->pseudos.items[j]);
        put_text(file, "\n#endif\n");
    }
    put_text(all, "\n#endif\n");
}
