// Gives a program's statements to the code buffer, and answers what the buffer asks while it finishes.
#include "assemble/program.h"

#include "assemble/instructions.h"
#include "assemble/object.h"
#include "assemble/symbols.h"

#include <inttypes.h>
#include <stdlib.h>

void fail_at(Program *program, Statement *statement, const char *at, const char *format, ...) {
    if (statement->error || program->is_quiet)
        return;
    Buffer message = {0};
    va_list arguments;
    va_start(arguments, format);
    put_format_list(&message, format, arguments);
    va_end(arguments);
    statement->error = intern(&program->context->atoms, message.bytes, message.length)->text;
    statement->error_at = at;
    buffer_release(&message);
}

Statement *add_statement(Program *program, StatementKind kind, const InputLine *line, Span text,
                         ProgramSection *section) {
    Arena *arena = &program->context->arena;
    Statement *statement = NEW(arena, Statement);
    *statement = (Statement){.kind = kind,
                             .is_pic = program->is_pic,
                             .index = program->statements.count,
                             .line = *line,
                             .text = text,
                             .section = section};
    PUSH(arena, program->statements, statement);
    PUSH(arena, section->statements, statement);
    return statement;
}

void add_fragment(Program *program, Fragment fragment) {
    fragment.item = program->code.count_;
    PUSH(&program->context->arena, program->fragments, fragment);
}

// Returns the last fragment that was added before the item was put, or NULL.
static const Fragment *find_fragment(const Program *program, uint32_t item) {
    const Fragment *first = program->fragments.items;
    for (size_t count = program->fragments.count; count > 1; count -= count / 2)
        if (first[count / 2].item <= item)
            first += count / 2;
    return first && first->item == item ? first : NULL;
}

static int compute(void *context, uint32_t item, uint64_t address, size_t least, uint8_t *out, size_t room) {
    Program *program = context;
    const Fragment *fragment = find_fragment(program, item);
    program->is_quiet = !out;
    int size = fragment->compute(program, fragment, address, least, out, room);
    program->is_quiet = false;
    return size < 0 ? tg_make_error(TG_ERROR_SYNTAX, TG_NO_OPERAND) : size;
}

static void report(void *context, uint32_t item, int result, const tg_inst *inst) {
    Program *program = context;
    const Fragment *fragment = result < 0 || (inst && program->keeps_insts) ? find_fragment(program, item) : NULL;
    if (!fragment)
        return;
    Statement *statement = fragment->statement;
    tg_error error = tg_error_code(result);
    if (!error)
        statement->inst = arena_copy(&program->context->arena, inst, 1, sizeof *inst);
    else if (error == TG_ERROR_UNSETTLED)
        fail_at(program, statement, statement->text.at, "the %s's size moves the labels that decide it, without end",
                statement->directive ? "directive" : "instruction");
    else if (inst)
        explain_instruction(program, fragment, inst, result);
    else if (error == TG_ERROR_PADDING)
        fail_at(program, statement, statement->text.at, "%s; list its no-ops there, or give a byte to fill with",
                tg_strerror(result));
    else if (error == TG_ERROR_RELOCATION)
        fail_at(program, statement, fragment->text.at, "no relocation of the target gives this in %d bytes",
                fragment->detail);
    else if (fragment->detail)
        fail_at(program, statement, fragment->text.at, "the value does not fit %d bits", 8 * fragment->detail);
    else
        fail_at(program, statement, fragment->text.at, "the code has passed this address already");
}

static void report_too_wide(void *context, uint32_t item) {
    Program *program = context;
    const Fragment *fragment = find_fragment(program, item);
    if (fragment)
        fail_at(program, fragment->statement, fragment->text.at ? fragment->text.at : fragment->statement->text.at,
                "the number that is added to the symbol does not fit a 32-bit ELF file");
    else
        blame_wide_symbol(program, item);
}

static void *grow(void *context, void *memory, size_t old_size, size_t new_size) {
    (void)context, (void)old_size;
    void *larger = realloc(memory, new_size);
    if (!larger)
        out_of_memory();
    return larger;
}

static void put_section(Program *program, const ProgramSection *section) {
    if (section != program->sections.items[0])
        tg_start_section(&program->code, &section->header);
    tg_label end = tg_new_label(&program->code);
    for (size_t i = 0; i < section->statements.count && !program->code.error; i++) {
        Statement *statement = section->statements.items[i];
        statement->end = i + 1 < section->statements.count ? section->statements.items[i + 1]->start : end;
        tg_bind(&program->code, statement->start);
        if (statement->kind == STATEMENT_INSTRUCTION)
            put_instruction(program, statement);
        else if (statement->directive && statement->directive->put && !statement->error)
            statement->directive->put(program, statement, statement->directive->variant);
    }
    tg_bind(&program->code, end);
}

// Sections without content come last, where they take no room in an object file.
void put_program(Program *program) {
    tg_code_client *client = NEW(&program->context->arena, tg_code_client);
    *client = (tg_code_client){compute, report, report_too_wide, program};
    program->code = tg_code_growing(&program->tables->target, grow, NULL);
    program->code.features = program->machine->features;
    program->code.client_ = client;
    for (size_t i = 0; i < program->statements.count; i++)
        program->statements.items[i]->start = tg_new_label(&program->code);
    evaluate_assignments(program);
    start_instructions(program);
    for (unsigned empty = 0; empty < 2; empty++)
        for (size_t i = 0; i < program->sections.count; i++)
            if ((program->sections.items[i]->header.type == TG_SECTION_TYPE_NOBITS) == empty)
                put_section(program, program->sections.items[i]);
    bind_assignments(program);
}

// Blames the first statement that passes the end of the address space, and has no error yet.
static void check_end(Program *program) {
    const Machine *machine = program->machine;
    for (size_t i = 0; i < program->statements.count; i++) {
        Statement *statement = program->statements.items[i];
        uint64_t size = tg_code_address(&program->code, statement->end.id_) - machine->address;
        if (statement->error || fits_address_space(machine, size))
            continue;
        fail_at(program, statement, statement->text.at, "the program passes the target's last address, 0x%" PRIx64,
                machine->last_address);
        return;
    }
}

// Blames each instruction that data has left where none can start, unless the one before it has the blame.
static void check_alignment(Program *program, const ProgramSection *section) {
    bool is_blamed = false;
    for (size_t i = 0; i < section->statements.count && section->header.flags & TG_SECTION_EXECUTE; i++) {
        Statement *statement = section->statements.items[i];
        if (statement->kind != STATEMENT_INSTRUCTION)
            continue;
        bool is_misaligned = tg_code_address(&program->code, statement->start.id_) & tg_code_misaligned(&program->code);
        if (is_misaligned && !is_blamed)
            fail_at(program, statement, statement->text.at, "the instruction is misaligned: put .balign before it");
        is_blamed = is_misaligned;
    }
}

int finish_program(Program *program) {
    int size = program->is_object ? finish_object(program) : tg_finish_at(&program->code, program->machine->address);
    if (!program->code.finished_)
        return size;
    check_assignments(program);
    if (!program->is_object)
        check_end(program);
    for (size_t i = 0; i < program->sections.count && program->is_object && size >= 0; i++)
        check_alignment(program, program->sections.items[i]);
    return size;
}
