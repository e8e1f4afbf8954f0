// What asm and dis share: a target's tables, the options that apply to both, and the form of their output.
#include "cli/asm/machine.h"

#include "check/check.h"
#include "support/limits.h"
#include "support/source.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <tblgen/query.h>

enum { BYTES_COLUMN = 3 * 8 - 1 };

static bool read_address(Machine *machine, const char *text) {
    Number number = {0};
    if (text && (number_from_text(text, strlen(text), &number) != NUMBER_VALID || number.negative)) {
        report_error(machine->context, (Position){0}, "--address needs a number such as 0x401000, not '%s'", text);
        return false;
    }
    machine->address = number.bits;
    return true;
}

static bool read_input(Machine *machine, const char *path) {
    bool standard = !path || strcmp(path, "-") == 0;
    machine->path = standard ? "<stdin>" : path;
    FILE *stream = standard ? stdin : fopen(path, "rb");
    char block[1 << 16];
    put_text(&machine->input, "");
    for (size_t size; stream && (size = fread(block, 1, sizeof block, stream));)
        put_bytes(&machine->input, block, size);
    bool fine = stream && !ferror(stream);
    if (!fine)
        report_error(machine->context, (Position){0}, "cannot read %s: %s", machine->path, strerror(errno));
    if (stream && !standard)
        (void)fclose(stream);
    return fine;
}

static size_t step_of(const Model *model) {
    size_t step = 0;
    for (size_t i = 0; i < model->instructions.count && step != 1; i++) {
        const Instruction *instruction = model->instructions.items[i];
        for (size_t size = !is_encodable(instruction) ? 0 : instruction->size ? instruction->size : 1; size;) {
            size_t rest = step % size;
            step = size;
            size = rest;
        }
    }
    return step ? step : 1;
}

// All instructions stay in the tables, so that a message can name the feature that one needs.
int machine_start(Machine *machine, Context *context, const Options *options, unsigned parts) {
    *machine = (Machine){.context = context, .json = options->json};
    if (!read_address(machine, options->address))
        return EXIT_USAGE;
    Options whole = *options;
    whole.has_features = false;
    const Model *model = load_model(context, &whole, options->arguments.items[0]);
    if (!model)
        return EXIT_FAULT;
    if (model->encoder == ENCODER_NONE) {
        report_error(context, (Position){0}, "the target %s has no encoder, so its instructions have no bytes",
                     model->name->text);
        return EXIT_FAULT;
    }
    machine->last_address = UINT64_MAX >> (64 - model->address_bits);
    if (machine->address > machine->last_address) {
        report_error(context, (Position){0}, "--address %s is past the target's last address, 0x%" PRIx64,
                     options->address, machine->last_address);
        return EXIT_USAGE;
    }
    machine->step = step_of(model);
    machine->tables = build_tables(context, model, parts);
    if (options->has_features)
        machine->features = find_features(context, model, options->features.items, options->features.count);
    if (context->errors)
        return EXIT_FAULT;
    return read_input(machine, options->arguments.count > 1 ? options->arguments.items[1] : NULL) ? EXIT_FINE
                                                                                                  : EXIT_FAULT;
}

void machine_release(Machine *machine) {
    buffer_release(&machine->input);
    buffer_release(&machine->out);
}

bool fits_address_space(const Machine *machine, uint64_t size) {
    return !size || size - 1 <= machine->last_address - machine->address;
}

static const char *text_start(const Machine *machine) {
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    return machine->input.bytes + (strncmp(machine->input.bytes, byte_order_mark, 3) == 0 ? 3 : 0);
}

bool next_line(const Machine *machine, InputLine *line) {
    const char *end = machine->input.bytes + machine->input.length;
    const char *start = line->number ? line->text + line->length + 1 : text_start(machine);
    if (start >= end)
        return false;
    const char *line_break = memchr(start, '\n', (size_t)(end - start));
    *line = (InputLine){start, (size_t)((line_break ? line_break : end) - start), line->number + 1};
    return true;
}

static void flush_line(Machine *machine) {
    put_char(&machine->out, '\n');
    (void)fwrite(machine->out.bytes, 1, machine->out.length, stdout);
    machine->out.length = 0;
}

static void put_json_member(Buffer *out, const char *key, const char *text, size_t length) {
    put_format(out, ",\"%s\":", key);
    put_json_string(out, text, length);
}

void show_fault(Machine *machine, const InputLine *line, const char *at, const char *message) {
    Context *context = machine->context;
    if (machine->json) {
        size_t column = 1;
        for (const char *before = line->text; before < at; before++)
            column += !continues_character(*before);
        put_format(&machine->out, "{\"line\":%zu", line->number);
        put_json_member(&machine->out, "error", message, strlen(message));
        put_format(&machine->out, ",\"column\":%zu}", column);
        flush_line(machine);
        return;
    }
    if (context->errors > LIMIT_MESSAGES)
        return;
    if (!machine->source) {
        size_t size = machine->input.length - (size_t)(text_start(machine) - machine->input.bytes);
        const char *text = arena_copy(&context->arena, text_start(machine), size + 1, 1);
        machine->source = source_add(context, machine->path, text, size);
    }
    report_error(context, source_position(context, machine->source, (size_t)(at - text_start(machine))), "%s", message);
}

static void put_hex_bytes(Buffer *out, const uint8_t *bytes, size_t size) {
    static const char digits[] = "0123456789abcdef";
    for (size_t i = 0; i < size; i++)
        put_bytes(out, (char[]){digits[bytes[i] >> 4], digits[bytes[i] & 15], ' '}, i + 1 < size ? 3 : 2);
}

// Finds the addresses that the relative operands stand for, and returns their count.
static size_t find_targets(const Machine *machine, const Shown *shown, uint64_t targets[TG_MAX_OPERANDS]) {
    const Tables *tables = machine->tables;
    uint8_t code[LONGEST_INSTRUCTION];
    tg_fixups fixups = {0};
    size_t count = 0;
    if (!shown->inst || tables->encode(tables, shown->inst, code, sizeof code, NULL, &fixups) < 0)
        return 0;
    for (size_t i = 0; i < fixups.count; i++) {
        const tg_operand *operand = &shown->inst->operands[fixups.items[i].operand];
        uint64_t from = shown->address + (operand->kind == TG_OPERAND_MEM ? shown->size : 0);
        if (fixups.items[i].pcrel)
            targets[count++] = (from + (uint64_t)operand->value) & machine->last_address;
    }
    return count;
}

static void put_json_targets(Machine *machine, const Shown *shown) {
    Buffer *out = &machine->out;
    uint64_t targets[TG_MAX_OPERANDS];
    size_t count = find_targets(machine, shown, targets);
    if (count)
        put_format(out, ",\"target\":\"0x%" PRIx64 "\"", targets[0]);
    if (count < 2)
        return;
    for (size_t i = 0; i < count; i++)
        put_format(out, "%s\"0x%" PRIx64 "\"", i ? "," : ",\"targets\":[", targets[i]);
    put_char(out, ']');
}

static void put_object(Machine *machine, const Shown *shown) {
    Buffer *out = &machine->out;
    if (shown->line)
        put_format(out, "{\"line\":%zu", shown->line);
    else
        put_format(out, "{\"offset\":%" PRIu64, shown->address - machine->address);
    if (shown->inst) {
        const char *name = tg_name(&machine->tables->target, shown->inst->opcode);
        put_json_member(out, "name", name, strlen(name));
    }
    if (shown->error)
        put_json_member(out, "error", shown->error, strlen(shown->error));
    put_text(out, ",\"bytes\":\"");
    put_hex_bytes(out, shown->bytes, shown->size);
    put_char(out, '"');
    if (!shown->error)
        put_json_member(out, "text", shown->text, shown->text_length);
    put_format(out, ",\"address\":\"0x%" PRIx64 "\"", shown->address & machine->last_address);
    put_json_targets(machine, shown);
    put_char(out, '}');
}

// Tabs part the columns, so that `cut -f3` leaves text that assembles.
static void put_row(Machine *machine, const Shown *shown) {
    Buffer *out = &machine->out;
    const char *comment = machine->tables->model->comments.items[0]->text;
    put_format(out, "%08" PRIx64 "\t", shown->address & machine->last_address);
    size_t column_end = out->length + BYTES_COLUMN;
    put_hex_bytes(out, shown->bytes, shown->size);
    while (out->length < column_end)
        put_char(out, ' ');
    put_char(out, '\t');
    for (size_t i = 0; i < shown->text_length; i++)
        put_char(out, (char)(tg_text_is_space(shown->text[i]) ? ' ' : shown->text[i]));
    uint64_t targets[TG_MAX_OPERANDS];
    size_t count = find_targets(machine, shown, targets);
    const char *remark = shown->error ? shown->error : shown->remark;
    if (count || remark)
        put_format(out, "  %s ", comment);
    for (size_t i = 0; i < count; i++)
        put_format(out, "%s0x%" PRIx64, i ? ", " : "", targets[i]);
    if (remark)
        put_format(out, "%s%s", count ? "; " : "", remark);
}

void show(Machine *machine, const Shown *shown) {
    if (machine->json)
        put_object(machine, shown);
    else
        put_row(machine, shown);
    flush_line(machine);
}

int print_inst(const Machine *machine, const tg_inst *inst, char text[LONGEST_TEXT]) {
    const TextTables *tables = machine->tables->text;
    return tables->print(&tables->printer, inst->opcode, inst->operands, inst->num_operands, inst->prefixes, text,
                         LONGEST_TEXT);
}
