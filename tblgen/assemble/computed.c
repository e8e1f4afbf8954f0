// The instructions whose operands are more than a label and a number, which are parsed again whenever labels move.
#include "assemble/instructions.h"
#include "assemble/symbols.h"

#include <tblgen/query.h>

static int encode_at(Reading *reading, uint64_t address, size_t least, uint8_t bytes[TG_CODE_LONGEST]) {
    Program *program = reading->program;
    if (parse_with_addresses(reading, address, least) < 0) {
        fail_reading(reading);
        return -1;
    }
    for (const tg_operand *operand = reading->inst.operands;
         operand < reading->inst.operands + reading->inst.num_operands; operand++) {
        if (!is_symbol(operand))
            continue;
        const Change *change;
        const char *at = source_of(&reading->rewrite, operand->symbol.name);
        Value value = value_of_symbol(reading, operand->symbol.name, operand->symbol.length, &change);
        if (value.kind != VALUE_PLACE || check_defined(program, reading->statement, value.base, at))
            fail_at(program, reading->statement, at, "'%.*s' has no value that this operand can use",
                    (int)operand->symbol.length, operand->symbol.name);
        return -1;
    }
    if (!accept_reading(reading))
        return -1;
    int size = tg_code_expand(&program->code, &program->tables->encoder, &reading->inst, address, bytes);
    if (size < 0)
        fail_encoding(program, reading->statement, &reading->inst, size);
    return size;
}

// Whether the operands are sums of addresses, with nothing that rounds or scales one.
static bool is_linear(const Reading *reading) {
    const tg_target *target = &reading->program->machine->tables->target;
    const tg_operand_info *operands = tg_operands(target, tg_desc_of(target, reading->inst.opcode));
    for (unsigned i = 0; i < reading->inst.num_operands; i++)
        if (tg_type_of(target, operands[i].type)->pc_align)
            return false;
    for (const char *at = reading->text.at; at < reading->text.end; at++)
        if (strchr("*/%&|^~<>", *at))
            return false;
    return true;
}

// In an object file the bytes must be the same wherever the sections come to lie. For sums of labels, it is enough to
// move each section once.
static bool is_movable(Reading *reading, uint64_t address, size_t least, const uint8_t *bytes, int size) {
    Program *program = reading->program;
    const ProgramSection *sections[] = {reading->statement->section, reading->mentioned};
    uint8_t moved[TG_CODE_LONGEST];
    if (!reading->outcome.uses_address)
        return true;
    bool is_sum = is_linear(reading), is_same = is_sum && !reading->mentions_several;
    program->is_quiet = true;
    for (size_t i = 0; i < COUNT_OF(sections) && is_same; i++) {
        reading->moved = sections[i];
        is_same = encode_at(reading, address, least, moved) == size && memcmp(bytes, moved, (size_t)size) == 0;
    }
    program->is_quiet = false;
    if (!is_same)
        fail_at(program, reading->statement, reading->statement->text.at,
                is_sum ? "the operand depends on where the linker puts a section, and no relocation gives it"
                       : "in an object file, name such a value with .set, and use that name here");
    return is_same;
}

static int compute_instruction(Program *program, const Fragment *fragment, uint64_t address, size_t least, uint8_t *out,
                               size_t room) {
    Statement *statement = fragment->statement;
    Reading reading;
    uint8_t bytes[TG_CODE_LONGEST];
    int size = -1;
    if (start_reading(&reading, program, statement, (Manner){true, fragment->target}, true))
        size = encode_at(&reading, address, least, bytes);
    if (out && size >= 0 && program->keeps_insts)
        statement->inst = arena_copy(&program->context->arena, &reading.inst, 1, sizeof reading.inst);
    if (out && size >= 0 && program->is_object && !is_movable(&reading, address, least, bytes, size))
        size = -1;
    if (out && (size_t)size == room)
        memcpy(out, bytes, room);
    buffer_release(&reading.rewrite.text);
    return size;
}

void put_computed_instruction(Program *program, Statement *statement, Manner manner) {
    add_fragment(program, (Fragment){statement, .compute = compute_instruction, .target = manner.target});
    tg_code_put_computed(&program->code, program->machine->step, true);
}
