// Writes the sources that print and parse, and their declarations.
#include "emit/text/direct.h"
#include "encoders/encoders.h"
#include "lower/core.h"
#include "lower/text/text.h"

const PoolRun *run_at(const Pool *pool, uint32_t offset) {
    const PoolRun *const *last_before = pool->runs.items;
    for (size_t count = pool->runs.count; count > 1; count -= count / 2)
        last_before += last_before[count / 2]->offset < offset ? count / 2 : 0;
    return last_before[(*last_before)->offset < offset];
}

// Writes the offset of a run as STRING(name) or PATTERN(name).
static inline void put_offset(Buffer *file, const char *stem, const Pool *pool, uint32_t offset) {
    put_text(file, *stem == 's' ? "STRING(" : "PATTERN(");
    put_run_name(file, stem, run_at(pool, offset));
    put_char(file, ')');
}

void put_string(Buffer *file, const SyntaxTables *syntax, uint32_t offset) {
    put_offset(file, "s", &syntax->strings, offset);
}

static void put_pattern(Buffer *file, const SyntaxTables *syntax, uint32_t offset) {
    put_offset(file, "p", &syntax->patterns, offset);
}

static void put_class(Buffer *file, const Model *model, const Type *type) {
    put_text(file, ", ");
    if (type)
        put_type(file, model, type);
    else
        put_text(file, "TG_TEXT_ANY_CLASS");
}

static void put_text_type(Buffer *file, const Model *model, const SyntaxTables *syntax, const Type *type) {
    static const char *const styles[] = {[TG_TEXT_DECIMAL] = "DECIMAL",
                                         [TG_TEXT_UNSIGNED] = "UNSIGNED",
                                         [TG_TEXT_HEX] = "HEX",
                                         [TG_TEXT_FLOAT] = "FLOAT",
                                         [TG_TEXT_NAMES_ONLY] = "NAMES_ONLY"};
    const tg_text_type *row = &syntax->types[type->index];
    put_text(file, "    [");
    put_type(file, model, type);
    put_text(file, "] = {");
    put_int64(file, row->default_value);
    put_format(file, ", %u, %u, ", (unsigned)row->first_name, (unsigned)row->num_names);
    put_string(file, syntax, row->keyword);
    put_class(file, model, type->base);
    put_class(file, model, type->vector_index);
    put_text(file, ", ");
    if (type->segment)
        put_register(file, model, type->segment);
    else
        put_text(file, "TG_NO_REG");
    put_format(file, ", TG_TEXT_%s, %d, %d, %d, %d},\n", styles[row->style], row->is_unsigned, row->digits,
               row->has_lists, row->naming);
}

static Buffer *start_with_syntax(Output *output, const char *concern, const SyntaxTables *syntax) {
    const Model *model = output->model;
    Buffer *file = start_source(output, concern);
    put_text(file, "#include <tblgen/internal/text.h>\n\n"
                   "#define STRING(name) offsetof(struct strings, name)\n"
                   "#define PATTERN(name) offsetof(struct patterns, name)\n\n"
                   "// Each starts with its length.\n");
    put_text_pool(file, "strings", "s", &syntax->strings);
    put_text(file, "\n// <tblgen/internal/text.h> explains the codes.\n");
    put_text_pool(file, "patterns", "p", &syntax->patterns);

    put_text(file, "\nstatic const tg_text_name names[] = {\n");
    for (size_t i = 0; i < syntax->names.count; i++) {
        put_text(file, "    {");
        put_int64(file, syntax->names.items[i].value);
        put_text(file, ", ");
        put_string(file, syntax, syntax->names.items[i].string);
        put_text(file, ", ");
        put_string(file, syntax, syntax->names.items[i].key);
        put_text(file, "},\n");
    }
    put_text(file, syntax->names.count ? "};\n" : "    {0},\n};\n");

    put_text(file, "\nstatic const tg_text_type types[] = {\n");
    for (size_t i = 0; i < model->types.count; i++)
        put_text_type(file, model, syntax, model->types.items[i]);
    put_text(file, model->types.count ? "};\n" : "    {0},\n};\n");
    return file;
}

static const char syntax_code[] = "    {&$p_tables_, (const char *)&strings, (const char *)&patterns, types, names},\n";

static void put_spellings(Buffer *file, const Model *model, const TextTables *text) {
    put_format(file, "\nstatic const tg_spelling spellings[%u] = {\n", model->opcode_limit + !model->opcode_limit);
    bool any = false;
    for (size_t i = 0; i < model->instructions.count; i++) {
        const Instruction *instruction = model->instructions.items[i];
        const tg_spelling *spelling = &text->printer.spellings[instruction->opcode];
        if (!spelling->pattern)
            continue;
        put_text(file, "    [");
        put_opcode(file, model, instruction);
        put_text(file, "] = {");
        put_string(file, &text->printer_syntax, spelling->start);
        put_text(file, ", ");
        put_pattern(file, &text->printer_syntax, spelling->pattern);
        put_text(file, "},\n");
        any = true;
    }
    put_text(file, any ? "};\n" : "    {0},\n};\n");
}

static void put_aliases(Buffer *file, const Model *model, const TextTables *text) {
    put_format(file, "\nstatic const uint32_t aliases[%u] = {\n", model->opcode_limit);
    for (size_t i = 0; i < model->instructions.count; i++) {
        const Instruction *instruction = model->instructions.items[i];
        if (!text->printer.aliases[instruction->opcode])
            continue;
        put_text(file, "    [");
        put_opcode(file, model, instruction);
        put_text(file, "] = ");
        put_pattern(file, &text->printer_syntax, text->printer.aliases[instruction->opcode]);
        put_text(file, ",\n");
    }
    put_text(file, "};\n");
}

static void emit_printer(Output *output) {
    const Model *model = output->model;
    const TextTables *text = output->tables->text;
    Buffer *file = start_with_syntax(output, "print", &text->printer_syntax);
    put_format(file, "\nstatic const uint32_t registers[%u] = {\n    [TG_NO_REG] = 0,\n",
               model->register_limit + !model->register_limit);
    for (size_t i = 0; i < model->registers.count; i++) {
        put_text(file, "    [");
        put_register(file, model, model->registers.items[i]);
        put_text(file, "] = ");
        put_string(file, &text->printer_syntax, text->printer.registers[model->registers.items[i]->id]);
        put_text(file, ",\n");
    }
    put_text(file, "};\n");
    put_spellings(file, model, text);
    if (text->printer.aliases)
        put_aliases(file, model, text);

    put_text(file, "\nstatic const tg_printer printer = {\n");
    put_code(file, model, syntax_code);
    put_format(
        file,
        "    spellings,\n    registers,\n    %s,\n    %s,\n    %s,\n    %d,\n    false,\n    0,\n    NULL,\n};\n\n",
        encoder_of(model)->dialect->macro, text->printer.aliases ? "aliases" : "NULL",
        text->printer.printed_aliases ? "aliases" : "NULL", text->printer.anchor);
    if (text->direct)
        put_direct_printer(file, output);
    put_code(file, model, "int $p_print(const tg_inst *inst, char *out, size_t capacity) {\n");
    put_text(file, text->direct ? "    return tg_text_print_direct(inst, out, capacity, &direct);\n}\n\n"
                                : "    return tg_text_print(&printer, inst->opcode, inst->operands, "
                                  "tg_text_count(inst), inst->prefixes, out, capacity);\n}\n\n");
    put_code(file, model,
             "int $p_print_operands(uint32_t opcode, const tg_operand *operands, size_t count, char *out, "
             "size_t capacity) {\n"
             "    return tg_text_print(&printer, opcode, operands, count, 0, out, capacity);\n}\n");
    if (has_own_name(output, "print_with"))
        return;
    put_code(file, model,
             "\nint $p_print_with(const tg_inst *inst, char *out, size_t capacity, const tg_print_options *options) {\n"
             "    return tg_text_print_with(&printer, inst, out, capacity, options);\n}\n");
}

typedef enum IndexKind { INDEX_MNEMONICS, INDEX_REGISTERS, INDEX_KEYWORDS, INDEX_COMMENTS, INDEX_COUNT } IndexKind;

static const char *const index_names[INDEX_COUNT] = {"mnemonics", "registers", "keywords", "comments"};

static void put_index(Output *output, Buffer *file, IndexKind kind, tg_text_index index) {
    const SyntaxTables *syntax = &output->tables->text->parser_syntax;
    put_format(file, "\nstatic const tg_text_entry %s[] = {\n", index_names[kind]);
    for (const tg_text_entry *entry = index.entries; entry < index.entries + index.count; entry++) {
        put_text(file, "    {");
        put_string(file, syntax, entry->string);
        put_text(file, ", ");
        if (kind == INDEX_MNEMONICS)
            put_opcode(file, output->model, output->tables->core->instruction_of[entry->number]);
        else if (kind == INDEX_REGISTERS)
            put_register(file, output->model, output->tables->core->register_of[entry->number]);
        else
            put_decimal(file, entry->number);
        put_text(file, ", ");
        if (kind == INDEX_MNEMONICS)
            put_pattern(file, syntax, entry->pattern);
        else if (kind == INDEX_KEYWORDS)
            put_string(file, syntax, entry->pattern);
        else
            put_decimal(file, entry->pattern);
        put_text(file, "},\n");
    }
    put_text(file, index.count ? "};\n" : "    {0},\n};\n");
}

static void put_parse_functions(Buffer *file, const Model *model) {
    put_code(file, model, "\nint $p_parse(tg_inst *inst, const char *text, size_t size) {\n");
    put_format(file, "    return %s(&parser, inst, text, size, NULL, NULL);\n}\n\n",
               encoder_of(model)->dialect->parse_name);
    put_code(file, model,
             "int $p_parse_with(tg_inst *inst, const char *text, size_t size, const tg_parse_options *options,\n"
             "    tg_parse_report *report) {\n"
             "    tg_text_outcome outcome;\n");
    put_format(file, "    int result = %s(&parser, inst, text, size, options, &outcome);\n",
               encoder_of(model)->dialect->parse_name);
    put_code(file, model, "    tg_text_report(&parser, &$p_target, text, &outcome, report);\n    return result;\n}\n");
}

static const char parse_operands_code[] =
    "int $p_parse_operands(uint32_t *opcode, tg_operand *operands, size_t capacity, const char *text, size_t size,\n"
    "    const tg_parse_options *options, tg_parse_report *report)";

static bool parses_operands(const Output *output) {
    return output->tables->text->parse && output->model->encoder == ENCODER_NONE &&
           !has_own_name(output, "parse_operands");
}

static void emit_parser(Output *output) {
    const Model *model = output->model;
    const tg_parser *parser = &output->tables->text->parser;
    const tg_text_index indexes[INDEX_COUNT] = {parser->mnemonics, parser->registers, parser->keywords,
                                                parser->comments};
    Buffer *file = start_with_syntax(output, "parse", &output->tables->text->parser_syntax);
    for (IndexKind kind = 0; kind < INDEX_COUNT; kind++)
        put_index(output, file, kind, indexes[kind]);

    bool encodes = model->encoder != ENCODER_NONE;
    if (encodes)
        put_code(file, model,
                 "\nstatic int encode(const void *encoder, const tg_inst *inst, uint8_t *out, size_t capacity, "
                 "tg_fixups *fixups) {\n"
                 "    (void)encoder;\n"
                 "    return $p_encode_with(inst, out, capacity, NULL, fixups);\n}\n");
    put_text(file, "\nstatic const tg_parser parser = {\n");
    put_code(file, model, syntax_code);
    for (IndexKind kind = 0; kind < INDEX_COUNT; kind++)
        put_format(file, "    {%s, %u},\n", index_names[kind], (unsigned)indexes[kind].count);
    put_format(file, "    %s,\n    NULL,\n    %d,\n    %d,\n    %d,\n};\n", encodes ? "encode" : "NULL",
               parser->address_bits, parser->statement_end, parser->has_numbered);
    put_parse_functions(file, model);
    if (!parses_operands(output))
        return;
    put_char(file, '\n');
    put_code(file, model, parse_operands_code);
    put_code(file, model,
             " {\n    tg_text_outcome outcome;\n"
             "    int result = tg_text_only_parse_operands(&parser, opcode, operands, capacity, text, size, options, "
             "&outcome);\n"
             "    tg_text_report(&parser, &$p_target, text, &outcome, report);\n    return result;\n}\n");
}

void emit_text_sources(Output *output) {
    if (output->tables->text->print)
        emit_printer(output);
    if (output->tables->text->parse)
        emit_parser(output);
}

void emit_text_header(Output *output, Buffer *header) {
    if (!output->tables->text->print)
        return;
    put_code(header, output->model,
             "\n// Each returns the length of the text, which a NUL follows. After an error the text is empty.\n"
             "int $p_print(const tg_inst *inst, char *out, size_t capacity);\n"
             "int $p_print_operands(uint32_t opcode, const tg_operand *operands, size_t count, char *out, "
             "size_t capacity);\n");
    put_text(header, "\n#include <tblgen/text.h>\n\n");
    if (!has_own_name(output, "print_with"))
        put_code(
            header, output->model,
            "int $p_print_with(const tg_inst *inst, char *out, size_t capacity, const tg_print_options *options);\n\n");
    if (output->tables->text->parse)
        put_code(header, output->model,
                 "// Each reads one line, and returns its length with the comment and the line break. `options` and "
                 "`report` may be NULL.\n"
                 "int $p_parse(tg_inst *inst, const char *text, size_t size);\n"
                 "int $p_parse_with(tg_inst *inst, const char *text, size_t size, const tg_parse_options *options,\n"
                 "    tg_parse_report *report);\n");
    if (!parses_operands(output))
        return;
    put_text(header,
             "// The same for an instruction too wide for a tg_inst. Its descriptor has the count of operands.\n");
    put_code(header, output->model, parse_operands_code);
    put_text(header, ";\n");
}
