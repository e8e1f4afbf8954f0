// Writes the x86 encoder's rows, the facts of each form, and the entries that hand them to the runtime.
#include "emit/x86/x86.h"

Buffer *start_x86_source(Output *output, const char *concern) {
    Buffer *file =
        start_c_file(output, intern_format(&output->context->atoms, "%s_%s.c", output->model->name->text, concern));
    put_code(file, output->model, "#include \"$p_internal.h\"\n\n");
    return file;
}

void put_x86_place(Buffer *file, const Output *output, uint32_t place) {
    if (output->tables->x86->pages)
        put_decimal(file, place);
    else
        put_opcode(file, output->model, output->tables->x86->by_place[place]);
}

void start_x86_row(Buffer *file, const Output *output, uint32_t place) {
    put_text(file, "    [");
    put_x86_place(file, output, place);
    put_text(file, "] = ");
}

void put_x86_shape_name(Buffer *file, const X86Tables *tables, uint16_t shape) {
    put_run_name(file, "SHAPE", tables->shape_runs.items[shape].shape);
}

void put_x86_numbers(Buffer *file, const unsigned *numbers, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (i)
            put_text(file, ", ");
        put_decimal(file, numbers[i]);
    }
}

static void emit_internal_header(Output *output) {
    const X86Tables *tables = output->tables->x86;
    const Model *model = output->model;
    Buffer *file = start_header(output, "internal");
    put_text(
        file,
        "// What the generated sources share. It is not for programs.\n#include <tblgen/internal/x86_tables.h>\n\n");
    put_run_offsets(file, "SHAPE", &tables->shape_pool);
    put_format(file, "enum { NUM_PLACES = %u };\n#define OPCODE_LIMIT UINT64_C(%u)\n\n", tables->place_count,
               model->opcode_limit);
    put_code(file, model,
             "extern const tg_x86_rule $p_rules_[];\nextern const tg_x86_shape $p_shapes_[];\n"
             "extern const tg_x86_row $p_rows_[];\nextern const tg_x86_decoder $p_decoder_;\n"
             "extern tg_x86_encoder *const $p_paths_[];\n");
    if (tables->pages)
        put_code(file, model, "extern const uint16_t $p_pages_[], $p_places_[];\n");
    put_text(file, "\n// Arrays with a row for each place end with one more, which is a gap.\n"
                   "static inline size_t place_of(uint32_t opcode) {\n");
    if (tables->pages)
        put_format(file, "    return opcode / %d < %u ? %s_places_[%s_pages_[opcode / %d] * %dU + opcode %% %d] : 0;\n",
                   X86_PAGE_SIZE, tables->page_count, model->name->text, model->name->text, X86_PAGE_SIZE,
                   X86_PAGE_SIZE, X86_PAGE_SIZE);
    else
        put_text(file, "    return opcode < NUM_PLACES ? opcode : (uint32_t)NUM_PLACES;\n");
    put_text(file, "}\n\n#endif\n");
}

static void put_page_table(Buffer *file, const Model *model, const char *name, const uint16_t *items, size_t count) {
    put_format(file, "const uint16_t %s_%s_[] = {", model->name->text, name);
    for (size_t i = 0; i < count; i++) {
        put_text(file, i % X86_PAGE_SIZE ? " " : "\n    ");
        put_decimal(file, items[i]);
        put_char(file, ',');
    }
    put_text(file, "\n};\n\n");
}

static void put_row(Buffer *file, const X86Tables *tables, const tg_x86_row *row) {
    const tg_x86_form *form = &row->form;
    const uint8_t bytes[] = {form->head[0], form->head[1],        form->head[2], form->opcode,
                             form->modrm,   form->immediate_size, form->mode,    form->rare};
    put_text(file, "{{{");
    for (size_t i = 0; i < sizeof bytes; i++) {
        if (bytes[i] > 9)
            put_hex(file, bytes[i]);
        else
            put_decimal(file, bytes[i]);
        put_text(file, i == 2 || i + 1 == sizeof bytes ? "}, " : ", ");
    }
    put_x86_shape_name(file, tables, row->shape);
    put_text(file, "},\n");
}

static void put_paths(Buffer *file, const Output *output) {
    const X86Tables *tables = output->tables->x86;
    bool is_taken[TG_X86_NUM_PATHS] = {0};
    for (size_t i = 0; i < tables->shapes.count; i++)
        is_taken[tables->shapes.items[i].path] = true;
    put_code(file, output->model, "tg_x86_encoder *const $p_paths_[] = {\n");
    for (unsigned path = 0; path < TG_X86_NUM_PATHS; path++)
        if (is_taken[path])
            put_format(file, "    [TG_X86_PATH_%s] = tg_x86_follow_%s,\n", x86_path_name(path),
                       path > TG_X86_PATH_RULES ? x86_path_name(path) : "rules");
    put_text(file, "};\n\n");
}

static void emit_encoder(Output *output) {
    const X86Tables *tables = output->tables->x86;
    const Model *model = output->model;
    Buffer *file = start_x86_source(output, "encode");
    put_code(file, model,
             "// {head, opcode, modrm, immediate_size, mode, rare}, shape\nconst tg_x86_row $p_rows_[] = {\n");
    for (uint32_t place = 0; place < tables->place_count; place++) {
        if (!tables->by_place[place])
            continue;
        start_x86_row(file, output, place);
        put_row(file, tables, &tables->rows[place]);
    }
    put_text(file, "    [NUM_PLACES] = {.shape = 0},\n};\n\n");
    put_paths(file, output);
    put_code(
        file, model,
        "__attribute__((noinline)) static int follow_any(const tg_inst *inst, uint8_t *out, size_t capacity,\n"
        "    const tg_x86_row *row, const tg_x86_shape *shape, const tg_x86_rule *rules) {\n"
        "    return tg_x86_encoder_for(inst, capacity, shape, $p_paths_)(inst, out, capacity, row, shape, rules);\n"
        "}\n\n"
        "int $p_encode(const tg_inst *inst, uint8_t *out, size_t capacity) {\n"
        "    if (TG_X86_RARELY(inst->opcode >= OPCODE_LIMIT))\n"
        "        return tg_make_error(TG_ERROR_OPCODE, TG_NO_OPERAND);\n"
        "    const tg_x86_row *row = &$p_rows_[place_of(inst->opcode)];\n"
        "    const tg_x86_shape *shape = $p_shapes_ + row->shape;\n"
        "    return tg_x86_encode(inst, out, capacity, row, shape, $p_rules_, follow_any);\n"
        "}\n\n"
        "int $p_patch(uint8_t *code, size_t size, const tg_fixup *fixup, int64_t value) {\n"
        "    return tg_x86_patch(code, size, fixup, value, &$p_shapes_[$p_rows_[place_of(fixup->opcode)].shape], "
        "$p_rules_);\n"
        "}\n");
    put_code(start_x86_source(output, "encode_with"), model,
             "int $p_encode_with(const tg_inst *inst, uint8_t *out, size_t capacity, const tg_features *features,\n"
             "    tg_fixups *fixups) {\n"
             "    const tg_x86_row *row = &$p_rows_[place_of(inst->opcode)];\n"
             "    const tg_x86_shape *shape = &$p_shapes_[row->shape];\n"
             "    tg_x86_encoder *encode = tg_x86_encoder_for(inst, TG_X86_MAX_LENGTH, shape, $p_paths_);\n"
             "    return tg_x86_encode_with(inst, out, capacity, encode, row, shape, $p_rules_, &$p_tables_, features, "
             "fixups);\n"
             "}\n");
    if (tables->pages) {
        file = start_x86_source(output, "pages");
        put_page_table(file, model, "pages", tables->pages, tables->page_count);
        put_page_table(file, model, "places", tables->places, tables->paged_count);
    }
}

static void put_info(Buffer *file, const tg_x86_info *info) {
    static const char *const schemes[] = {"LEGACY", "VEX", "EVEX", "APX"};
    static const char *const maskings[] = {"UNMASKED", "MERGING", "ZEROING"};
    static const char *const roundings[] = {"NO_ROUNDING", "ROUNDING", "SAE"};
    bool has_tuple = info->tuple != TG_X86_NO_TUPLE;
    put_format(file, "    {%d, TG_X86_%s, TG_X86_%s, TG_X86_%s, %d, %d, TG_X86_%s%s, %d, %d, %d, %d},\n",
               info->vector_bits, schemes[info->scheme], maskings[info->masking], roundings[info->rounding],
               info->broadcast, info->disp8_scale, has_tuple ? "TUPLE_" : "NO_TUPLE",
               has_tuple ? x86_tuple_name(info->tuple) : "", info->prefixes, info->new_destination, info->no_flags,
               info->zero_upper);
}

static void emit_infos(Output *output) {
    const X86Tables *tables = output->tables->x86;
    Buffer *file = start_x86_source(output, "info");
    put_run_offsets(file, "INFO", &tables->info_pool);
    put_text(file, "static const tg_x86_info infos[] = {\n");
    for (size_t i = 0; i < tables->info_pool.runs.count; i++)
        put_info(file, (const tg_x86_info *)(const void *)tables->info_pool.runs.items[i]->bytes->text);
    put_text(file,
             "    {0},\n};\n\n// 1 more than the number of each form's info\nstatic const uint16_t numbers[] = {\n");
    for (uint32_t place = 0; place < tables->place_count; place++) {
        if (!tables->infos[place])
            continue;
        start_x86_row(file, output, place);
        put_run_name(file, "1 + INFO", tables->infos[place]);
        put_text(file, ",\n");
    }
    put_code(file, output->model,
             "    [NUM_PLACES] = 0,\n};\n\n"
             "const tg_x86_info *$p_info_of(uint32_t opcode) {\n"
             "    unsigned number = numbers[place_of(opcode)];\n"
             "    return number ? &infos[number - 1] : NULL;\n"
             "}\n");
}

void emit_x86_sources(Output *output) {
    emit_internal_header(output);
    emit_x86_shapes(output);
    emit_encoder(output);
    emit_x86_decoder(output);
    emit_infos(output);
}

void emit_x86_header(Output *output, Buffer *header) {
    put_code(header, output->model,
             "#include <tblgen/x86.h>\n\n"
             "// What holds of one form. Returns NULL for an opcode that has no encoding.\n"
             "const tg_x86_info *$p_info_of(uint32_t opcode);\n\n");
}
