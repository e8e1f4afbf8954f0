// Writes the target's header: its constants, its tg_target and its functions.
#include "emit/output.h"
#include "encoders/encoders.h"

static void put_doc(Buffer *file, const Record *record) {
    if (record && record->fields[FIELD_DOC] && record->fields[FIELD_DOC]->text->length) {
        put_text(file, " // ");
        put_comment_text(file, record->fields[FIELD_DOC]->text);
    }
    put_char(file, '\n');
}

// An enum whose constants are numbered only after a gap, so that a new one changes no other line.
typedef struct Enum {
    Buffer *file;
    const Model *model;
    const char *title;
    size_t next;
    bool started;
} Enum;

static void put_member(Enum *list, const char *stem, const Atom *name, size_t number, const Record *record) {
    Buffer *file = list->file;
    if (!list->started)
        put_format(file, "// %s\nenum {\n", list->title);
    put_text(file, "    ");
    put_constant(file, list->model, stem, name);
    if (number != list->next) {
        put_text(file, " = ");
        put_decimal(file, number);
    }
    put_char(file, ',');
    put_doc(file, record);
    list->next = number + 1;
    list->started = true;
}

// Ends the enum, and readies the next.
static void next_enum(Enum *list, const char *title) {
    if (list->started)
        put_text(list->file, "};\n\n");
    *list = (Enum){.file = list->file, .model = list->model, .title = title};
}

static void put_enums(Output *output, Buffer *file) {
    const Model *model = output->model;
    Enum list = {.file = file, .model = model, .title = "Opcodes"};
    for (size_t i = 0; i < model->instructions.count; i++) {
        const Instruction *instruction = model->instructions.items[i];
        put_member(&list, "", instruction->name, instruction->opcode, instruction->record);
    }
    put_member(&list, "", intern_text(&output->context->atoms, "NUM_OPCODES"), model->opcode_limit, NULL);
    next_enum(&list, "Registers");
    for (size_t i = 0; i < model->registers.count; i++) {
        const Register *reg = model->registers.items[i];
        put_member(&list, "REG_", reg->name, reg->id, reg->record);
    }
    next_enum(&list, "Sub-register indices");
    for (size_t i = 0; i < model->subreg_indices.count; i++)
        put_member(&list, "SUBREG_", model->subreg_indices.items[i], i + 1, NULL);
    next_enum(&list, "Register classes and other operand types");
    for (size_t i = 0; i < model->types.count; i++)
        put_member(&list, i < model->class_count ? "CLASS_" : "TYPE_", model->types.items[i]->name, i,
                   model->types.items[i]->record);
    next_enum(&list, "Features");
    for (size_t i = 0; i < model->features.count; i++)
        put_member(&list, "FEATURE_", model->features.items[i]->name, i, model->features.items[i]->record);
    next_enum(&list, "Scheduling classes; 0 is that of instructions without one");
    for (size_t i = 1; i < model->scheds.count; i++)
        put_member(&list, "SCHED_", model->scheds.items[i]->name, i, model->scheds.items[i]->record);
    next_enum(&list, "Calling conventions");
    for (size_t i = 0; i < model->conventions.count; i++)
        put_member(&list, "CONVENTION_", model->conventions.items[i]->name, i, model->conventions.items[i]->record);
    next_enum(&list, "The target's own relations");
    for (size_t i = TG_NUM_COMMON_RELATIONS; i < model->relation_names.count; i++)
        put_member(&list, "RELATION_", model->relation_names.items[i], i, NULL);
    next_enum(&list, NULL);
}

static void put_value(Buffer *file, const Model *model, const char *stem, const NamedValue *value) {
    put_text(file, "#define ");
    put_constant(file, model, stem, value->name);
    put_text(file, value->value < 0 ? " (" : " ");
    put_int64(file, value->value);
    put_text(file, value->value < 0 ? ")\n" : "\n");
}

static void put_named_values(Output *output, Buffer *file) {
    const Model *model = output->model;
    for (size_t i = model->class_count; i < model->types.count; i++) {
        const Type *type = model->types.items[i];
        const Atom *stem = intern_format(&output->context->atoms, "VALUE_%s_", type->name->text);
        size_t start = file->length;
        for (size_t j = 0; j < type->values.count; j++)
            if (has_value_constant(type, &type->values.items[j]))
                put_value(file, model, stem->text, &type->values.items[j]);
        if (file->length > start)
            put_char(file, '\n');
    }
}

// Only a single bit has a mask. That of a wider field would invite comparing it with values, which are not shifted.
static void put_ts_field(Buffer *file, const Model *model, const TsField *field) {
    bool is_bit = field->width == 1 && !field->values.count;
    if (is_bit) {
        put_text(file, "#define ");
        put_constant(file, model, "TS_", field->name);
        put_format(file, " (UINT64_C(1) << %u)\n", field->low);
    }
    for (size_t i = 0; i < field->values.count; i++)
        put_value(file, model, "TS_", &field->values.items[i]);
    const char *type = is_bit ? "bool" : field->width <= 32 ? "uint32_t" : "uint64_t";
    put_format(file, "static inline %s %s_ts_", type, model->name->text);
    put_c_name(file, field->name);
    put_text(file, "(const tg_desc *desc) {");
    put_doc(file, field->record);
    put_format(file, "    return (%s)(desc->ts_flags >> %u & ", type, field->low);
    put_hex(file, ts_field_mask(field) >> field->low);
    put_text(file, "U);\n}\n\n");
}

static void put_target(Buffer *file, const Output *output) {
    const Model *model = output->model;
    const tg_target *target = &output->tables->target;
    put_code(file, model,
             "extern const tg_desc $p_descs_[];\n"
             "extern const tg_tables $p_tables_;\n"
             "extern const tg_names $p_names_;\n"
             "extern const uint16_t $p_implied_[], $p_implied_lists_[], $p_subreg_indices_[];\n"
             "extern const uint32_t $p_subreg_starts_[];\n"
             "extern const tg_convention_row $p_conventions_[];\n"
             "extern const tg_reg $p_convention_regs_[];\n"
             "extern const tg_scaling $p_scalings_[];\n\n"
             "static const tg_target $p_target TG_MAYBE_UNUSED = {\n"
             "    \"$p\", $P_NUM_OPCODES, ");
    put_format(file, "%u, %u, %zu, %zu, %zu, %zu, ", model->register_limit, model->class_count, model->types.count,
               model->features.count, model->scheds.count, model->conventions.count);
    put_code(file, model,
             "$p_descs_, &$p_tables_, &$p_names_,\n"
             "    $p_implied_, $p_implied_lists_, $p_subreg_starts_, $p_subreg_indices_, $p_conventions_, "
             "$p_convention_regs_,\n"
             "    $p_scalings_, ");
    put_text(file, target->widens_ ? "true,\n};\n\n" : "false,\n};\n\n");
    if (!has_own_name(output, "get_target"))
        put_code(file, model,
                 "// The same target as a linker symbol, for other languages. It links the descriptors and the names.\n"
                 "const tg_target *$p_get_target(void);\n\n");
}

// A file of its own keeps it out of the programs that do not call it.
void emit_target_getter(Output *output) {
    if (!has_own_name(output, "get_target"))
        put_code(start_source(output, "target"), output->model,
                 "const tg_target *$p_get_target(void) {\n    return &$p_target;\n}\n");
}

static const char codec_declarations[] =
    "// Each returns the length written or read, or a negative error that tg_strerror explains.\n"
    "int $p_encode(const tg_inst *inst, uint8_t *out, size_t capacity);\n"
    "int $p_decode(tg_inst *inst, const uint8_t *code, size_t size);\n"
    "// These keep to a set of features, and list the fields that can be patched. Either may be NULL.\n"
    "int $p_encode_with(const tg_inst *inst, uint8_t *out, size_t capacity, const tg_features *features,\n"
    "    tg_fixups *fixups);\n"
    "int $p_decode_with(tg_inst *inst, const uint8_t *code, size_t size, const tg_features *features,\n"
    "    tg_fixups *fixups);\n"
    "// Sets a field of the instruction at `code`, or returns an error and changes nothing.\n"
    "int $p_patch(uint8_t *code, size_t size, const tg_fixup *fixup, int64_t value);\n\n";

void emit_header(Output *output) {
    const Model *model = output->model;
    Buffer *file = start_c_file(output, intern_format(&output->context->atoms, "%s.h", model->name->text));
    put_code(file, model, "#ifndef $P_H_\n#define $P_H_\n\n#include <tblgen/query.h>\n\n");
    put_format(
        file,
        "#if TG_TABLE_LAYOUT != %d\n"
        "#error \"These tables were generated for another version of the tblgen runtime: generate them again.\"\n"
        "#endif\n\n#ifdef __cplusplus\nextern \"C\" {\n#endif\n\n",
        TG_TABLE_LAYOUT);
    put_enums(output, file);
    put_named_values(output, file);
    if (model->ts_fields.count)
        put_text(file, "// The fields of ts_flags: the mask of a single bit, the values that the accessor returns, and "
                       "the accessor\n");
    for (size_t i = 0; i < model->ts_fields.count; i++)
        put_ts_field(file, model, model->ts_fields.items[i]);
    put_target(file, output);
    if (model->encoder != ENCODER_NONE)
        put_code(file, model, codec_declarations);
    if (encoder_of(model)->emit_header)
        encoder_of(model)->emit_header(output, file);
    emit_text_header(output, file);
    put_text(file, "#ifdef __cplusplus\n}\n#endif\n\n#endif\n");
}
