// The asm command: text to a listing, or to raw bytes.
#include "cli/asm/program.h"

#include <string.h>

static void suggest_mnemonic(const Machine *machine, const Statement *statement) {
    const tg_parser *parser = &machine->tables->text->parser;
    const char *end = statement->error_at;
    while (end < statement->text + statement->length && tg_text_is_word(*end))
        end++;
    Atoms *atoms = &machine->context->atoms;
    NearName near = {.wrong = intern(atoms, statement->error_at, (size_t)(end - statement->error_at))->text};
    for (uint32_t row = 0; row < parser->mnemonics.count; row++) {
        const char *string = parser->syntax.strings + parser->mnemonics.entries[row].string;
        if (!row || parser->mnemonics.entries[row - 1].string != parser->mnemonics.entries[row].string)
            near_name_offer(&near, intern(atoms, string + 1, (uint8_t)string[0])->text);
    }
    report_near_name(machine->context, &near);
}

static void show_error(Machine *machine, const Statement *statement) {
    size_t errors = machine->context->errors;
    show_fault(machine, &statement->line, statement->error_at, statement->error);
    if (statement->unknown_mnemonic && machine->context->errors > errors && report_was_shown(machine->context))
        suggest_mnemonic(machine, statement);
}

// A listing has the text as it was written, and an object has it as the printer writes it.
static void show_statement(Machine *machine, const Statement *statement) {
    Shown shown = {statement->line.number, statement->address,      statement->bytes,
                   statement->size,        .text = statement->text, .text_length = statement->length};
    if (statement->kind == STATEMENT_INSTRUCTION)
        shown.inst = &statement->inst;
    char text[LONGEST_TEXT];
    int length = machine->json && shown.inst ? print_inst(machine, shown.inst, text) : -1;
    if (length >= 0) {
        shown.text = text;
        shown.text_length = (size_t)length;
    }
    if (!machine->json || statement->kind != STATEMENT_LABEL)
        show(machine, &shown);
}

static bool write_bytes(const Program *program, const char *path) {
    Buffer bytes = {0};
    put_text(&bytes, "");
    for (size_t i = 0; i < program->statements.count; i++)
        if (program->statements.items[i]->size)
            put_bytes(&bytes, program->statements.items[i]->bytes, program->statements.items[i]->size);
    bool written = strcmp(path, "-") == 0 ? fwrite(bytes.bytes, 1, bytes.length, stdout) == bytes.length
                                          : write_file(program->machine->context, path, bytes.bytes, bytes.length);
    buffer_release(&bytes);
    return written;
}

// A listing of a program with errors would have wrong addresses, so only --json goes on after one.
static bool show_program(const Program *program, const char *output) {
    Machine *machine = program->machine;
    bool fine = true;
    for (size_t i = 0; i < program->statements.count; i++)
        fine &= !program->statements.items[i]->error;
    for (size_t i = 0; i < program->statements.count; i++) {
        const Statement *statement = program->statements.items[i];
        if (statement->error)
            show_error(machine, statement);
        else if (machine->json || (fine && !output))
            show_statement(machine, statement);
    }
    return fine && (!output || write_bytes(program, output));
}

int run_asm(Context *context, const Options *options) {
    Machine machine;
    int status =
        machine_start(&machine, context, options, PART_ENCODER | PART_PARSER | (options->json ? PART_PRINTER : 0));
    if (status == EXIT_FINE) {
        Program program;
        read_program(&program, &machine);
        lay_out(&program);
        status = show_program(&program, options->output) ? EXIT_FINE : EXIT_FAULT;
    }
    machine_release(&machine);
    return status;
}
