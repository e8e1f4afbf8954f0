// Writes the header that all the code buffer's emitters share, and gives out the names of the buffer's headers.
#include "emit/code/code.h"

#include <ctype.h>

static bool starts_with(const Atom *name, const char *start) {
    return strncmp(name->text, start, strlen(start)) == 0;
}

bool take_name(CodeOutput *code, const Atom *name) {
    static const char *const stems[] = {"emit_",   "ts_",    "reg_",   "as_",     "at_",  "code_", "encode_",
                                        "decode_", "print_", "parse_", "select_", "get_", "cpu_",  "host_"};
    for (size_t i = 0; islower((unsigned char)name->text[0]) && i < COUNT_OF(stems); i++)
        if (starts_with(name, stems[i]))
            return false;
    if (!name->length || name->text[name->length - 1] == '_')
        return false;
    void **place = atom_map_place(&code->output->context->arena, &code->taken, name);
    bool is_free = !*place;
    *place = code;
    return is_free;
}

void put_sequence_name(Buffer *file, const CodeOutput *code, const char *stem, const Sequence *sequence) {
    put_code(file, &code->named, "$p_code_");
    put_text(file, stem);
    if (sequence->instruction) {
        put_text(file, "of_");
        put_atom(file, sequence->instruction->c_name);
    } else {
        put_format(file, "part_%zu", sequence->index);
    }
    put_char(file, '_');
}

static void put_constants(const CodeOutput *code, Buffer *file) {
    const CodeModel *model = code->model->code;
    const CodeTables *tables = code->output->tables->code;
    for (size_t i = 0; i < model->relocations.count; i++) {
        put_text(file, i ? "    " : "// Relocations\nenum {\n    ");
        put_constant(file, code->model, "RELOCATION_", model->relocations.items[i]->name);
        put_text(file, i ? ",\n" : " = 1,\n");
    }
    put_text(file, model->relocations.count ? "};\n\n" : "");
    for (size_t i = 0; i < tables->sources.count; i++) {
        put_text(file, i ? "    " : "// Sequences. Internal.\nenum {\n    ");
        put_sequence_name(file, code, "", tables->sources.items[i]);
        put_text(file, ",\n");
    }
    for (size_t i = 0; i < tables->sources.count; i++) {
        put_text(file, i ? "    " : "};\n\n// The first case of each.\nenum {\n    ");
        put_sequence_name(file, code, "cases_", tables->sources.items[i]);
        if (i) {
            put_text(file, " = ");
            put_sequence_name(file, code, "cases_", tables->sources.items[i - 1]);
            put_format(file, " + %d", tables->sequences.items[i - 1].num_cases);
        }
        put_text(file, ",\n");
    }
    put_text(file, tables->sources.count ? "};\n\n" : "");
}

static const char declarations[] =
    "extern const tg_code_case $p_code_cases_[]; // internal\n"
    "extern const tg_code_target $p_code_target;\n\n"
    "// Puts any instruction. `references` has an item for each of its symbols, in order, and may be NULL for none.\n"
    "void $p_put(tg_code *code, const tg_inst *inst, const tg_reference *references);\n"
    "// Returns the relocation that an operand which is a symbol takes without an operator, or 0.\n"
    "uint32_t $p_relocation_for(const tg_inst *inst, unsigned operand);\n"
    "// Makes the buffer's bytes a relocatable ELF file. Returns its size, or the first error.\n"
    "int $p_finish_elf(tg_code *code, const tg_elf_symbol *symbols, size_t count);\n\n"
    "#ifdef __cplusplus\n}\n#endif\n\n";

static void name_prefix(CodeOutput *code) {
    Context *context = code->output->context;
    const Atom *name = code->model->name;
    char *lower = arena_copy(&context->arena, name->text, name->length, 1);
    for (size_t i = 0; name == code->model->upper_name && i < name->length; i++)
        lower[i] = (char)tolower((unsigned char)lower[i]);
    code->named = *code->model;
    code->named.name = intern(&context->atoms, lower, name->length);
}

// An instruction's name comes before a register's.
void emit_code(Output *output, const Extensions *extensions) {
    static const char *const own[] = {"target",  "encode", "decode",     "print",          "parse",  "patch",
                                      "info_of", "put",    "finish_elf", "relocation_for", "select", "selector"};
    Context *context = output->context;
    CodeOutput code = {.output = output, .model = output->model, .words.item_size = sizeof(uint32_t)};
    name_prefix(&code);
    atom_map_reserve(&context->arena, &code.taken, code.model->instructions.count + code.model->registers.count);
    for (size_t i = 0; i < COUNT_OF(own); i++)
        take_name(&code, intern_text(&context->atoms, own[i]));
    if (output->tables->x86)
        take_name(&code, intern_text(&context->atoms, "at"));
    find_register_files(&code);
    emit_code_emitters(&code, extensions);
    emit_code_sources(&code, extensions);
    buffer_release(&code.name);

    Buffer *file = start_header(output, "buffer");
    put_format(file, "#include <tblgen/internal/%scode.h>\n\n#ifdef __cplusplus\nextern \"C\" {\n#endif\n\n",
               output->tables->x86 ? "x86_" : "");
    put_constants(&code, file);
    put_code(file, &code.named, declarations);
    put_register_values(&code, file);
    put_x86_places(&code, file);
    put_text(file, "#endif\n");
}
