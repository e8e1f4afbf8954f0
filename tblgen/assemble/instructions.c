// Gives the code buffer an instruction, in the form that its labels call for.
#include "assemble/instructions.h"

#include "assemble/directives.h"
#include "assemble/operators.h"
#include "assemble/precedents.h"
#include "assemble/symbols.h"

#include <tblgen/query.h>

typedef enum Verdict { VERDICT_PUT, VERDICT_FAULTY, VERDICT_COMPUTED } Verdict;

static void note_views(Program *program, const Instruction *instruction, const Syntax *syntax) {
    for (size_t i = 0; syntax && i < syntax->count; i++) {
        const Spelling *spelling = &syntax->spellings[i];
        for (const Piece *piece = spelling->pieces; piece < spelling->pieces + spelling->piece_count; piece++)
            if (piece->kind == PIECE_OPERAND && piece->view &&
                spelling->operands[piece->operand].type->kind == TG_TYPE_PCREL)
                program->views_distance[instruction->opcode] = true;
    }
}

void start_instructions(Program *program) {
    const Model *model = program->machine->tables->model;
    program->views_distance = NEW_ARRAY(&program->context->arena, bool, model->opcode_limit);
    for (size_t i = 0; i < program->tables->sources.count; i++) {
        const Instruction *instruction = program->tables->sources.items[i]->instruction;
        if (instruction)
            note_views(program, instruction, instruction->syntax);
    }
    for (size_t i = 0; i < model->aliases.count; i++)
        note_views(program, model->aliases.items[i]->instruction, &model->aliases.items[i]->syntax);
}

static const tg_type *type_of(const Program *program, const tg_inst *inst, unsigned operand) {
    const tg_target *target = &program->machine->tables->target;
    return tg_type_of(target, tg_operands(target, tg_desc_of(target, inst->opcode))[operand].type);
}

// Whether the operand is a distance, or an address that counts from the instruction.
static bool is_relative(const Program *program, const tg_inst *inst, unsigned operand) {
    const Tables *tables = program->machine->tables;
    uint8_t bytes[LONGEST_INSTRUCTION];
    tg_fixups fixups = {0};
    if (inst->operands[operand].kind != TG_OPERAND_MEM_SYMBOL)
        return type_of(program, inst, operand)->kind == TG_TYPE_PCREL;
    tables->encode(tables, inst, bytes, sizeof bytes, NULL, &fixups);
    for (size_t i = 0; i < fixups.count; i++)
        if (fixups.items[i].operand == operand)
            return fixups.items[i].pcrel;
    return false;
}

void fail_encoding(Program *program, Statement *statement, const tg_inst *inst, int error) {
    const tg_target *target = &program->machine->tables->target;
    const tg_desc *desc = tg_desc_of(target, inst->opcode);
    int operand = tg_error_operand(error);
    const char *name = desc && operand >= 0 ? tg_operand_name(target, desc, (unsigned)operand) : NULL;
    bool needs_linker = tg_error_code(error) == TG_ERROR_RELOCATION && !program->is_object;
    fail_at(program, statement, statement->text.at, "%s: %s%s%s%s", desc ? tg_name(target, inst->opcode) : "",
            name ? name : "", name ? ": " : "", tg_strerror(error), needs_linker ? " without a linker; try --elf" : "");
}

void fail_reading(const Reading *reading) {
    Statement *statement = reading->statement;
    if (reading->outcome.fault.code == TG_ERROR_MNEMONIC && *statement->text.at == '.')
        fail_directive(reading->program, statement);
    else if (!fail_operator(reading->program, statement))
        fail_parsing(reading->program, statement, &reading->rewrite, &reading->outcome);
}

static const Sequence *sequence_of(const Program *program, uint32_t opcode) {
    for (size_t i = 0; i < program->tables->sequences.count; i++)
        if (program->tables->sequences.items[i].opcode == opcode)
            return program->tables->sources.items[i];
    return NULL;
}

// The parser reads a plain number in a relative operand as a distance. Other assemblers read it as an address if the
// instruction is a pseudo, or if the number comes from a constant's name, so those two cases are refused.
bool accept_reading(Reading *reading) {
    Program *program = reading->program;
    tg_inst *inst = &reading->inst;
    if (!check_constants(reading))
        return false;
    bool is_pseudo = tg_has_flag(tg_desc_of(&program->machine->tables->target, inst->opcode), TG_Pseudo);
    const Sequence *sequence = is_pseudo ? sequence_of(program, inst->opcode) : NULL;
    for (unsigned i = 0;
         (sequence || reading->has_constants) && !reading->outcome.uses_address && i < inst->num_operands; i++) {
        if (type_of(program, inst, i)->kind == TG_TYPE_PCREL) {
            fail_at(program, reading->statement, reading->statement->text.at,
                    "the target must be a label, or one symbol and a number; a distance is written as .+8");
            return false;
        }
    }
    if (sequence && sequence->position_independent && reading->statement->is_pic)
        inst->opcode = sequence->position_independent->opcode;
    return true;
}

// The buffer keeps only its first error. Here every statement may have one, so it is moved to the statement.
static Verdict put_forms(Reading *reading, const tg_inst *forms, size_t count, const tg_reference *references,
                         Manner manner) {
    Program *program = reading->program;
    tg_code *code = &program->code;
    uint32_t items = code->count_;
    if (references || reading->outcome.uses_address)
        add_fragment(program, (Fragment){reading->statement, .target = manner.target});
    tg_code_put(code, &program->tables->encoder, forms, count, references);
    if (code->error && tg_error_code(code->error) != TG_ERROR_CAPACITY) {
        fail_encoding(program, reading->statement, forms, code->error);
        code->error = 0;
        return VERDICT_FAULTY;
    }
    if (program->keeps_insts && code->count_ == items)
        reading->statement->inst = arena_copy(&program->context->arena, forms, 1, sizeof *forms);
    return VERDICT_PUT;
}

// The symbols of an instruction, in the order of its operands.
typedef struct Targets {
    size_t count;
    bool has_distance; // one is a relative operand, so the forms may differ in their reach
    tg_symbol symbols[TG_MAX_OPERANDS];
    const SymbolOperator *marks[TG_MAX_OPERANDS];
    int32_t addends[TG_MAX_OPERANDS];
    tg_reference references[TG_MAX_OPERANDS];
} Targets;

// Whether the operand is to hold a label's address as it is.
static bool is_plain_address(const Program *program, const tg_inst *inst, unsigned operand) {
    if (is_relative(program, inst, operand))
        return false;
    uint32_t usual = tg_code_relocation_for(&program->tables->encoder, inst, operand, 0);
    const tg_relocation *relocation = &program->tables->target.relocations[usual];
    return !relocation->value_ && !relocation->where_ && !relocation->relative && !relocation->linker_only &&
           !relocation->follows_;
}

static Verdict add_target(Reading *reading, unsigned operand, Targets *targets) {
    Program *program = reading->program;
    Statement *statement = reading->statement;
    const tg_symbol *symbol = &reading->inst.operands[operand].symbol;
    const char *at = source_of(&reading->rewrite, symbol->name);
    const Change *change;
    Value value = value_of_symbol(reading, symbol->name, symbol->length, &change);
    const SymbolOperator *marks = change ? change->marks : NULL;
    if (value.kind == VALUE_PLACE && !check_defined(program, statement, value.base, at))
        return VERDICT_FAULTY;
    // Without a linker, an operand that is an address may take whichever form its value fits.
    if ((value.kind != VALUE_PLACE && value.kind != VALUE_NUMBER) ||
        (!program->is_object && !reading->has_operators && is_plain_address(program, &reading->inst, operand)))
        return VERDICT_COMPUTED;
    int64_t addend = (int64_t)((value.kind == VALUE_PLACE ? value.number : 0) + (uint64_t)symbol->addend);
    if ((marks && marks->before->length && symbol->addend) || addend != (int32_t)addend) {
        fail_at(program, statement, at,
                addend != (int32_t)addend ? "what is added to a label must fit 32 bits"
                                          : "a number must be added inside the operator");
        return VERDICT_FAULTY;
    }
    size_t index = targets->count++;
    targets->has_distance |= type_of(program, &reading->inst, operand)->kind == TG_TYPE_PCREL;
    targets->symbols[index] = *symbol;
    targets->marks[index] = marks;
    targets->addends[index] = (int32_t)addend;
    targets->references[index] =
        (tg_reference){value.kind == VALUE_PLACE ? label_of(program, value.base) : label_at(program, value.number), 0};
    return VERDICT_PUT;
}

// Whether a form has the same symbols, and relocations for them. The first such form decides the relocations.
static bool adapt_form(const Program *program, Targets *targets, tg_inst *form, bool is_first) {
    const Machine *machine = program->machine;
    size_t index = 0;
    for (unsigned i = 0; i < form->num_operands; i++) {
        tg_symbol *symbol = &form->operands[i].symbol;
        if (!is_symbol(&form->operands[i]))
            continue;
        if (index == targets->count || symbol->name != targets->symbols[index].name ||
            symbol->addend != targets->symbols[index].addend)
            return false;
        const SymbolOperator *marks = targets->marks[index];
        uint32_t relocation = marks ? relocation_of_operator(program, marks, form, i) : 0;
        if ((marks && !relocation) || (!is_first && relocation != targets->references[index].relocation))
            return false;
        targets->references[index].relocation = relocation;
        symbol->addend = targets->addends[index++];
    }
    return index == targets->count &&
           (!machine->features || tg_missing_feature(&machine->tables->target, form, machine->features) < 0);
}

static size_t size_of(const Program *program, const tg_inst *form) {
    uint8_t bytes[LONGEST_INSTRUCTION];
    tg_fixups fixups;
    const Tables *tables = program->machine->tables;
    return (size_t)tables->encode(tables, form, bytes, sizeof bytes, NULL, &fixups);
}

// Returns how many forms there are, the shortest first. Without a distance, the parser's own choice is enough.
static size_t gather_forms(Reading *reading, Targets *targets, tg_inst forms[MOST_FORMS]) {
    const Program *program = reading->program;
    bool is_pseudo = tg_has_flag(tg_desc_of(&program->machine->tables->target, reading->inst.opcode), TG_Pseudo);
    forms[0] = reading->inst;
    if ((!targets->has_distance || is_pseudo) && adapt_form(program, targets, &forms[0], true))
        return 1;
    size_t count = 0;
    for (size_t i = 0; i < reading->form_count && i < MOST_FORMS && (targets->has_distance || !count); i++) {
        tg_inst form = reading->forms[i];
        if (!adapt_form(program, targets, &form, !count))
            continue;
        size_t place = count++;
        for (; place && size_of(program, &forms[place - 1]) > size_of(program, &form); place--)
            forms[place] = forms[place - 1];
        forms[place] = form;
    }
    return count;
}

static bool has_own_address(Span text) {
    for (const char *at = text.at; at < text.end; at++) {
        Span word = {at, skip_name(at, text.end)};
        if (is_own_address(word))
            return true;
        at = word.end - (word.at < word.end);
    }
    return false;
}

// The parser takes `.` without an address only where it is the start of a distance.
static bool needs_address(const Reading *reading) {
    const Program *program = reading->program;
    tg_inst inst;
    if (!reading->outcome.uses_address || !has_own_address(reading->text))
        return false;
    for (unsigned i = 0; i < reading->inst.num_operands; i++)
        if (type_of(program, &reading->inst, i)->pc_align)
            return true;
    return program->machine->tables->text->parse(program->parser, &inst, reading->text.at, length_of(reading->text),
                                                 NULL, NULL) < 0 ||
           inst.opcode != reading->inst.opcode;
}

// Whether only the parser can choose among the forms.
static bool needs_parser(const Reading *reading) {
    for (size_t i = 0; i < reading->form_count && i < MOST_FORMS; i++)
        if (reading->program->views_distance[reading->forms[i].opcode] && !reading->has_operators)
            return true;
    return reading->form_count > MOST_FORMS && !reading->has_operators;
}

// Whether the text was read as it stands, and means the same anywhere in the program.
static bool sets_precedent(const Reading *reading) {
    const Program *program = reading->program;
    return !reading->rewrite.count && !program->code.error && !reading->statement->error &&
           !tg_has_flag(tg_desc_of(&program->machine->tables->target, reading->inst.opcode), TG_Pseudo) &&
           !(reading->outcome.uses_address && has_own_address(reading->text));
}

static Verdict put_without_symbols(Reading *reading, Manner manner) {
    const tg_code *code = &reading->program->code;
    size_t start = (size_t)(code->at_ - code->bytes), items = code->count_;
    Verdict verdict = put_forms(reading, &reading->inst, 1, NULL, manner);
    if (code->count_ == items && sets_precedent(reading))
        keep_bytes(reading->program, reading->statement, (size_t)(code->at_ - code->bytes) - start);
    return verdict;
}

// The linker would set the next instruction too, but a label that is known here would leave it as it is.
static bool refuse_half(Reading *reading, const tg_inst *form, const Targets *targets) {
    Program *program = reading->program;
    const Tables *tables = program->machine->tables;
    if (tg_has_flag(tg_desc_of(&tables->target, form->opcode), TG_Pseudo))
        return false;
    for (unsigned i = 0, index = 0; i < form->num_operands; i++) {
        if (!is_symbol(&form->operands[i]))
            continue;
        uint32_t number = targets->references[index].relocation;
        const char *at = source_of(&reading->rewrite, targets->symbols[index++].name);
        number = number ? number : tg_code_relocation_for(&program->tables->encoder, form, i, 0);
        const Relocation *relocation = number ? tables->model->code->relocations.items[number - 1] : NULL;
        if (relocation && relocation->second_half && !relocation->row.linker_only) {
            fail_at(program, reading->statement, at,
                    "the relocation %s covers the instruction of %s too; use a pseudo that writes both, or define it "
                    "with 'linker_only'",
                    relocation->name->text, relocation->second_half->name->text);
            return true;
        }
    }
    return false;
}

static Verdict put_reading(Reading *reading, Manner manner) {
    Program *program = reading->program;
    Targets targets = {0};
    if (reading->is_computed || needs_address(reading) || (!program->is_object && needs_parser(reading)))
        return VERDICT_COMPUTED;
    if (!accept_reading(reading))
        return VERDICT_FAULTY;
    for (unsigned i = 0; i < reading->inst.num_operands; i++) {
        Verdict verdict = is_symbol(&reading->inst.operands[i]) ? add_target(reading, i, &targets) : VERDICT_PUT;
        if (verdict != VERDICT_PUT)
            return verdict;
    }
    if (!targets.count)
        return put_without_symbols(reading, manner);
    tg_inst forms[MOST_FORMS];
    size_t count = gather_forms(reading, &targets, forms);
    if (count && refuse_half(reading, forms, &targets))
        return VERDICT_FAULTY;
    if (count && targets.has_distance && sets_precedent(reading) && !needs_parser(reading))
        keep_branch(program, reading->statement, forms, count);
    if (count)
        return put_forms(reading, forms, count, targets.references, manner);
    fail_at(program, reading->statement, source_of(&reading->rewrite, targets.symbols[0].name),
            "no relocation with this operator serves %s",
            tg_name(&program->machine->tables->target, reading->inst.opcode));
    return VERDICT_FAULTY;
}

// Whether a symbol that `.set` has made a number must be written as one. As a branch's target it stays a symbol.
static bool wants_numbers(Reading *reading, int result, Manner *manner) {
    if (!reading->program->assignments.count || result < 0)
        return reading->program->assignments.count;
    bool wants = false;
    for (unsigned i = 0; i < reading->inst.num_operands; i++) {
        const tg_symbol *symbol = &reading->inst.operands[i].symbol;
        const Change *change;
        if (!is_symbol(&reading->inst.operands[i]) ||
            value_of_symbol(reading, symbol->name, symbol->length, &change).kind == VALUE_PLACE || change)
            continue;
        if (type_of(reading->program, &reading->inst, i)->kind == TG_TYPE_PCREL)
            manner->target = source_of(&reading->rewrite, symbol->name);
        wants = true;
    }
    return wants;
}

static bool read_again(Reading *reading, Manner manner, int *result) {
    buffer_release(&reading->rewrite.text);
    if (!start_reading(reading, reading->program, reading->statement, manner, false))
        return false;
    *result = parse_with_symbols(reading);
    return true;
}

static bool is_target_at(Reading *reading, const char *word) {
    for (unsigned i = 0; i < reading->inst.num_operands; i++)
        if (is_symbol(&reading->inst.operands[i]) &&
            source_of(&reading->rewrite, reading->inst.operands[i].symbol.name) == word)
            return is_relative(reading->program, &reading->inst, i);
    return false;
}

// A compiler calls a function by its name, even if a register has the same. Returns the last such word, or NULL.
static const char *find_register_as_label(Program *program, Statement *statement, Manner manner) {
    Span text = statement->text;
    const char *found = NULL;
    // In Intel syntax, other assemblers take no such name for another file's symbol.
    bool may_be_outside = program->is_object && !program->machine->tables->x86;
    for (const char *at = skip_name(text.at, text.end); at < text.end; at++) {
        Span word = {at, skip_name(at, text.end)};
        at = word.end - (word.at < word.end);
        if (word.at == word.end || tg_text_is_digit(*word.at) || is_own_address(word) ||
            symbol_length(program->parser, word.at, length_of(word)) ||
            !(may_be_outside || find_definition(program, statement, word)))
            continue;
        Reading reading;
        manner.target = word.at;
        if (start_reading(&reading, program, statement, manner, false) && parse_with_symbols(&reading) >= 0 &&
            is_target_at(&reading, word.at))
            found = word.at;
        buffer_release(&reading.rewrite.text);
    }
    return found;
}

static Verdict read_and_put(Reading *reading, Manner *manner) {
    int result = parse_with_symbols(reading);
    manner->has_numbers = wants_numbers(reading, result, manner);
    if (manner->has_numbers && !read_again(reading, *manner, &result))
        return VERDICT_FAULTY;
    if (result < 0 && (manner->target = find_register_as_label(reading->program, reading->statement, *manner)) &&
        !read_again(reading, *manner, &result))
        return VERDICT_FAULTY;
    if (tg_error_code(result) != TG_ERROR_MNEMONIC && !takes_content(reading->program, reading->statement))
        return VERDICT_FAULTY;
    if (result >= 0)
        return put_reading(reading, *manner);
    if ((reading->outcome.uses_address || reading->is_computed) && !reading->has_operators)
        return VERDICT_COMPUTED;
    fail_reading(reading);
    return VERDICT_FAULTY;
}

// A faulty instruction still takes some bytes, so that the instructions after it stay aligned.
void put_instruction(Program *program, Statement *statement) {
    if (follow_precedent(program, statement))
        return;
    Reading reading;
    Manner manner = {0};
    Verdict verdict = VERDICT_FAULTY;
    if (start_reading(&reading, program, statement, manner, false))
        verdict = read_and_put(&reading, &manner);
    if (verdict == VERDICT_COMPUTED && reading.has_operators)
        fail_at(program, statement, statement->text.at,
                "beside an operator, an operand can be only a label or a number");
    else if (verdict == VERDICT_COMPUTED)
        put_computed_instruction(program, statement, manner);
    if (statement->error)
        tg_put_zeros(&program->code, program->machine->step);
    buffer_release(&reading.rewrite.text);
}

// The text is parsed again at its final address, since the parser has the better message for a value out of range.
void explain_instruction(Program *program, const Fragment *fragment, const tg_inst *inst, int error) {
    Statement *statement = fragment->statement;
    Reading reading;
    if (start_reading(&reading, program, statement, (Manner){true, fragment->target}, true) && !reading.has_operators &&
        tg_error_code(error) != TG_ERROR_RELOCATION &&
        parse_with_addresses(&reading, tg_code_address(&program->code, statement->start.id_), 0) < 0)
        fail_reading(&reading);
    else
        fail_encoding(program, statement, inst, error);
    buffer_release(&reading.rewrite.text);
}
