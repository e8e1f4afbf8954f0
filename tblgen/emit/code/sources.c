// Writes the code buffer's tables, and the entries that hand them to the runtime.
#include "emit/code/code.h"

#include <inttypes.h>

static const char *truth(bool value) {
    return value ? "true" : "false";
}

static void put_relocation_name(Buffer *file, const Model *model, uint16_t relocation) {
    if (relocation)
        put_constant(file, model, "RELOCATION_", model->code->relocations.items[relocation - 1]->name);
    else
        put_char(file, '0');
}

// The steps' own plain emitters, so that a program with labels does not link the whole encoder.
static void put_encode(const CodeOutput *code, Buffer *file, const Extensions *extensions) {
    const CodeTables *tables = code->output->tables->code;
    Arena *arena = &code->output->context->arena;
    AtomMap seen = {0}, included = {0};
    Buffer cases = {0};
    put_text(&cases, "");
    for (size_t i = 0; i < tables->step_sources.count; i++) {
        const Instruction *instruction = tables->step_sources.items[i]->instruction;
        if (!instruction || atom_map_get(&seen, instruction->name))
            continue;
        *atom_map_place(arena, &seen, instruction->name) = file;
        const Atom *header = extension_of(extensions, instruction)->name;
        if (!atom_map_get(&included, header))
            put_format(file, "#include \"%s_emit_%s.h\"\n", code->model->name->text, header->text);
        *atom_map_place(arena, &included, header) = file;
        put_text(&cases, "    case ");
        put_opcode(&cases, code->model, instruction);
        put_format(&cases, ": return %s_emit_%s(out, TG_CODE_ROOM", code->model->name->text, instruction->c_name->text);
        for (size_t j = 0; j < instruction->operand_count; j++)
            if (is_typed_parameter(&instruction->operands[j]))
                put_format(&cases, ", %svalues[%zu]",
                           instruction->operands[j].type->kind == TG_TYPE_REG ? "(tg_reg)" : "", j);
        put_text(&cases, ");\n");
    }
    put_format(
        file,
        "\nstatic int encode(const tg_code_target *target, uint32_t opcode, const int64_t *values, uint8_t *out) {\n"
        "    (void)target, (void)values, (void)out;\n    switch (opcode) {\n%s"
        "    default: return tg_make_error(TG_ERROR_OPCODE, TG_NO_OPERAND);\n    }\n}\n\n",
        cases.bytes);
    buffer_release(&cases);
}

// Each array ends with a zeroed row, so that none is empty.
static void put_sequences(const CodeOutput *code, Buffer *file) {
    const CodeTables *tables = code->output->tables->code;
    put_text(file, "// opcode, cases, num_cases, num_operands, label, num_plain, is_pseudo, is_jump\n"
                   "static const tg_code_sequence sequences[] = {\n");
    for (size_t i = 0; i < tables->sequences.count; i++) {
        const tg_code_sequence *row = &tables->sequences.items[i];
        put_text(file, "    {");
        if (tables->sources.items[i]->instruction)
            put_opcode(file, code->model, tables->sources.items[i]->instruction);
        else
            put_text(file, "TG_NO_OPCODE");
        put_text(file, ", ");
        put_sequence_name(file, code, "cases_", tables->sources.items[i]);
        put_format(file, ", %d, %d, %d, %d, %s, %s},\n", row->num_cases, row->num_operands, row->label, row->num_plain,
                   truth(row->is_pseudo), truth(row->is_jump));
    }
    put_text(file, "    {0},\n};\n\n");
}

static void put_case_number(const CodeOutput *code, Buffer *file, const tg_code_case *row) {
    const CodeTables *tables = code->output->tables->code;
    put_sequence_name(file, code, "cases_", tables->sources.items[row->sequence]);
    put_format(file, " + %" PRIu32, row->number - tables->sequences.items[row->sequence].cases);
}

static void put_writer(const CodeOutput *code, Buffer *file, const tg_code_case *plain) {
    const CodeTables *tables = code->output->tables->code;
    const Sequence *sequence = tables->sources.items[plain->sequence];
    const SequenceStep *step = tables->step_sources.items[plain->steps];
    put_text(file, "    case ");
    put_case_number(code, file, plain);
    put_format(file, ": return %s_emit_%s(out, TG_CODE_ROOM", code->model->name->text, step->instruction->c_name->text);
    for (size_t i = 0; i < step->operand_count; i++) {
        const Argument *argument = &step->arguments[i];
        if (!is_typed_parameter(&step->operands[i]))
            continue;
        put_text(file, ", ");
        if (argument->kind == TG_ARGUMENT_REGISTER)
            put_register(file, code->model, argument->reg);
        else if (argument->kind == TG_ARGUMENT_LABEL)
            put_text(file, "distance");
        else
            put_format(file, "OPERAND(%d)", argument->operand - (argument->operand > sequence->label));
    }
    put_text(file, ");\n");
}

static void put_cases(const CodeOutput *code, Buffer *file) {
    const CodeTables *tables = code->output->tables->code;
    const tg_code_case *end = tables->cases.items + tables->cases.count;
    put_text(file, "#define OPERAND(index) (uint16_t)(operands >> (index) * TG_BRANCH_OPERAND_BITS)\n"
                   "static int write_case(uint8_t *out, uint32_t operands, int64_t distance, uint32_t number,\n"
                   "    const tg_code_target *target) {\n"
                   "    (void)out, (void)operands, (void)distance, (void)target;\n    switch (number) {\n");
    for (const tg_code_case *row = tables->cases.items; row < end; row++)
        if (row->is_plain)
            put_writer(code, file, row);
    put_code(file, &code->named,
             "    default: return tg_make_error(TG_ERROR_OPCODE, TG_NO_OPERAND);\n    }\n}\n\n"
             "// min, max, misaligned, number, sequence, where, steps, num_steps, least_size, is_plain, num_sure\n"
             "const tg_code_case $p_code_cases_[] = {\n");
    for (const tg_code_case *row = tables->cases.items; row < end - 1; row++) {
        put_format(file, "    {%" PRId64 ", %" PRId64 ", %" PRIu32 ", ", row->min, row->max, row->misaligned);
        put_case_number(code, file, row);
        put_text(file, ", ");
        put_sequence_name(file, code, "", tables->sources.items[row->sequence]);
        put_format(file, ", %" PRIu32 ", %" PRIu32 ", %d, %d, %s, %d},\n", row->where, row->steps, row->num_steps,
                   row->least_size, truth(row->is_plain), row->num_sure);
    }
    put_text(file, "    {0},\n};\n\n");
}

static void put_steps(const CodeOutput *code, Buffer *file) {
    static const char *const kinds[] = {"REGISTER", "OPERAND", "MAPPED", "FORMULA", "LABEL"};
    const CodeTables *tables = code->output->tables->code;
    put_text(file, "// number, where, arguments, requirement, num_arguments, is_sequence\nstatic const tg_code_step "
                   "steps[] = {\n");
    for (size_t i = 0; i < tables->steps.count; i++) {
        const tg_code_step *row = &tables->steps.items[i];
        const SequenceStep *step = tables->step_sources.items[i];
        put_text(file, "    {");
        if (step->callee)
            put_sequence_name(file, code, "", step->callee);
        else
            put_opcode(file, code->model, step->instruction);
        put_format(file, ", %" PRIu32 ", %" PRIu32 ", %d, %d, %s},\n", row->where, row->arguments, row->requirement,
                   row->num_arguments, truth(row->is_sequence));
    }
    put_text(file, "    {0},\n};\n\n// kind, operand, value, {relocation, pc_shift, rounds, relative}\n"
                   "static const tg_code_argument arguments[] = {\n");
    for (size_t i = 0; i < tables->arguments.count; i++) {
        const tg_code_argument *row = &tables->arguments.items[i];
        put_format(file, "    {TG_ARGUMENT_%s, %d, %" PRIu32 ", {", kinds[row->kind], row->operand, row->value);
        put_relocation_name(file, code->model, row->use.relocation);
        put_format(file, ", %d, %s, %s}},\n", row->use.pc_shift, truth(row->use.rounds), truth(row->use.relative));
    }
    put_text(file, "    {0},\n};\n\n");
}

static void put_relocations(const CodeOutput *code, Buffer *file) {
    const tg_code_target *target = &code->output->tables->code->target;
    put_text(file,
             "// elf, data_size, relative, linker_only, follows, leads, address_size, offset, addend, value, where\n"
             "static const tg_relocation relocations[] = {\n");
    for (uint32_t i = 0; i < target->num_relocations; i++) {
        const tg_relocation *row = &target->relocations[i];
        put_text(file, "    [");
        put_relocation_name(file, code->model, (uint16_t)i);
        put_format(file, row->elf == TG_NO_ELF ? "] = {TG_NO_ELF" : "] = {%" PRIu32, row->elf);
        put_format(file, ", %d, %s, %s, %s, %s, %d, %d, %d, %" PRIu32 ", %" PRIu32 "},\n", row->data_size,
                   truth(row->relative), truth(row->linker_only), truth(row->follows_), truth(row->leads_),
                   row->address_size_, row->offset_, row->addend_, row->value_, row->where_);
    }
    put_text(file, "};\n\n");
}

static void emit_target(const CodeOutput *code, const Extensions *extensions) {
    const CodeTables *tables = code->output->tables->code;
    const tg_code_target *target = &tables->target;
    Buffer *file = start_source(code->output, "code");
    put_code(file, code->model, "#include \"$p_buffer.h\"\n");
    put_encode(code, file, extensions);
    put_sequences(code, file);
    put_cases(code, file);
    put_steps(code, file);
    put_relocations(code, file);
    put_numbers(file, "maps", target->maps, sizeof(uint16_t), tables->maps.count);
    put_numbers(file, "requirements", target->requirements, sizeof(uint16_t), tables->requirements.count);
    put_numbers(file, "formulas", target->formulas, 1, tables->formulas.count);
    put_numbers(file, "padding", target->padding, 1, tables->padding_size);
    put_numbers(file, "dwarf_numbers", target->dwarf_numbers, sizeof(uint16_t), target->num_dwarf_numbers);
    put_numbers(file, "alignments", target->alignments, sizeof(uint16_t), tables->alignments.count);
    put_code(file, &code->named,
             "\nconst tg_code_target $p_code_target = {\n"
             "    encode, write_case, sequences, $p_code_cases_, steps, arguments, maps, requirements, formulas, "
             "relocations, "
             "padding,\n");
    put_format(file,
               "    dwarf_numbers, alignments, %" PRIu32 ", %" PRIu32 ", %" PRIu32
               ", %d, %d, %s, &tg_table_layout_%d,\n};\n",
               target->num_sequences, target->num_relocations, target->num_dwarf_numbers, target->address_bits,
               target->misaligned, truth(target->big_endian), TG_TABLE_LAYOUT);
}

static const char entries[] = "void $p_put(tg_code *code, const tg_inst *inst, const tg_reference *references) {\n"
                              "    tg_code_put(code, &encoder, inst, 1, references);\n}\n\n"
                              "uint32_t $p_relocation_for(const tg_inst *inst, unsigned operand) {\n"
                              "    return tg_code_relocation_for(&encoder, inst, operand, 0);\n}\n";

// A program links the writer of object files only with this.
static const char elf_entry[] = "int $p_finish_elf(tg_code *code, const tg_elf_symbol *symbols, size_t count) {\n"
                                "    return tg_code_finish_elf(code, &$p_code_encoder_, symbols, count);\n}\n";

static void put_elf_choices(Buffer *file, const Model *model, const tg_code_encoder *encoder) {
    put_text(file, "// flags, feature, beaten\nstatic const tg_elf_choice elf_choices[] = {\n");
    for (uint32_t i = 0; i < encoder->num_elf_choices; i++) {
        const tg_elf_choice *choice = &encoder->elf_choices[i];
        put_format(file, "    {%#" PRIx32 ", ", choice->flags);
        put_constant(file, model, "FEATURE_", model->features.items[choice->feature]->name);
        put_format(file, ", %d},\n", choice->beaten);
    }
    put_text(file, "    {0},\n};\n\n");
}

static void emit_encoder(const CodeOutput *code) {
    const Model *model = code->model;
    const tg_code_encoder *encoder = &code->output->tables->code->encoder;
    Buffer *file = start_source(code->output, "code_with");
    put_code(file, model,
             "#include \"$p_buffer.h\"\n\n"
             "static int encode(const tg_code_encoder *self, const tg_inst *inst, uint8_t *out, const tg_features "
             "*features,\n"
             "    tg_fixups *fixups) {\n"
             "    (void)self;\n    return $p_encode_with(inst, out, TG_CODE_ROOM, features, fixups);\n}\n\n"
             "// opcode, type, relocation, is_bare\nstatic const tg_code_match matches[] = {\n");
    for (size_t i = 0; i < encoder->num_matches; i++) {
        const tg_code_match *row = &encoder->matches[i];
        const Relocation *relocation = model->code->relocations.items[row->relocation - 1];
        put_text(file, row->opcode == TG_NO_OPCODE ? "    {TG_NO_OPCODE" : "    {");
        for (size_t j = 0; j < relocation->instructions.count; j++) {
            const Instruction *instruction = relocation->instructions.items[j];
            if (!instruction->dropped && instruction->opcode == row->opcode)
                put_opcode(file, model, instruction);
        }
        put_text(file, row->type == TG_ANY_TYPE ? ", TG_ANY_TYPE" : ", ");
        if (row->type != TG_ANY_TYPE)
            put_type(file, model, model->types.items[row->type]);
        put_text(file, ", ");
        put_relocation_name(file, model, row->relocation);
        put_format(file, ", %s},\n", truth(row->is_bare));
    }
    put_text(file, "    {0},\n};\n\n");
    put_elf_choices(file, model, encoder);
    put_code(file, &code->named,
             "#define encoder $p_code_encoder_\nconst tg_code_encoder encoder = {&$p_code_target, ");
    put_format(file, "&%s_tables_, encode, matches, %" PRIu32 ", %#" PRIx32 ", %d, %s, elf_choices, %" PRIu32 "};\n\n",
               model->name->text, encoder->num_matches, encoder->elf_flags, encoder->elf_machine,
               truth(encoder->relocates_fields), encoder->num_elf_choices);
    put_code(file, &code->named, entries);

    file = start_source(code->output, "elf");
    put_code(file, model, "#include \"$p_buffer.h\"\n\n");
    put_code(file, &code->named, "extern const tg_code_encoder $p_code_encoder_;\n\n");
    put_code(file, &code->named, elf_entry);
}

void emit_code_sources(CodeOutput *code, const Extensions *extensions) {
    emit_target(code, extensions);
    emit_encoder(code);
}
