// Turns assembly text into bytes and a listing.
#include "assemble/assemble.h"

#include "assemble/listing.h"
#include "assemble/program.h"

#include <stdlib.h>

static void suggest_mnemonic(const Machine *machine, const Statement *statement) {
    const tg_parser *parser = &machine->tables->text->parser;
    const char *end = statement->error_at;
    while (end < statement->text.end && tg_text_is_word(*end))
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

// The printer would write a pseudo's label as a distance, which cannot be assembled again.
static bool is_printable(const tg_target *target, const tg_inst *inst) {
    const tg_desc *desc = tg_desc_of(target, inst->opcode);
    for (unsigned i = 0; i < desc->num_operands && tg_has_flag(desc, TG_Pseudo); i++)
        if (tg_type_of(target, tg_operands(target, desc)[i].type)->kind == TG_TYPE_PCREL)
            return false;
    return true;
}

// A listing has the text as it was written, and an object has it as the printer writes it.
static void show_statement(const Program *program, const Statement *statement) {
    Machine *machine = program->machine;
    uint64_t address = tg_code_address(&program->code, statement->start.id_);
    Shown shown = {.line = statement->line.number,
                   .address = address,
                   .bytes = program->code.bytes + (address - machine->address),
                   .size = (size_t)(tg_code_address(&program->code, statement->end.id_) - address),
                   .inst = statement->inst,
                   .text = statement->text.at,
                   .text_length = length_of(statement->text)};
    char text[LONGEST_TEXT];
    bool prints = machine->json && shown.inst && is_printable(&machine->tables->target, shown.inst);
    int length = prints ? print_inst(machine, shown.inst, shown.address, text) : -1;
    if (length >= 0) {
        shown.text = text;
        shown.text_length = (size_t)length;
    }
    if (!statement->is_hidden && (!machine->json || statement->kind != STATEMENT_LABEL))
        show(machine, &shown);
}

unsigned parts_to_assemble(bool json) {
    return PART_ENCODER | PART_PARSER | PART_CODE | (json ? PART_PRINTER : 0);
}

// A listing of a program with errors would have wrong addresses, so only JSON goes on after one.
static bool show_program(const Program *program, bool lists) {
    Machine *machine = program->machine;
    bool fine = true;
    for (size_t i = 0; i < program->statements.count; i++)
        fine &= !program->statements.items[i]->error;
    for (size_t i = 0; i < program->statements.count; i++) {
        const Statement *statement = program->statements.items[i];
        if (statement->error)
            show_error(machine, statement);
        else if (program->code.finished_ && (machine->json || (fine && lists)))
            show_statement(program, statement);
    }
    return fine;
}

// The words for an error that belongs to no one statement.
static const char *explain_whole(int error) {
    if (tg_error_code(error) == TG_ERROR_CAPACITY)
        return "it would pass 2 GiB, or ELF's count of sections or symbols";
    return tg_strerror(error);
}

bool assemble(Machine *machine, bool is_object, Buffer *bytes) {
    Program program = {.machine = machine,
                       .context = machine->context,
                       .parser = &machine->tables->text->parser,
                       .tables = machine->tables->code,
                       .is_object = is_object,
                       .keeps_insts = machine->json || !bytes};
    read_program(&program);
    put_program(&program);
    int size = finish_program(&program);
    bool fine = show_program(&program, !bytes);
    if (size < 0 && (fine || (!program.code.finished_ && tg_error_code(size) != TG_ERROR_RANGE)))
        report_error(machine->context, (Position){0}, "cannot assemble %s: %s", machine->path, explain_whole(size));
    if (fine && size >= 0 && bytes)
        put_bytes(bytes, program.code.bytes, (size_t)size);
    free(program.code.bytes);
    return fine && size >= 0;
}
