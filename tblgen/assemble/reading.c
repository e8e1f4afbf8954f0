// One way to read an instruction: its text as the parser is to see it, and what the parser made of that.
#include "assemble/reading.h"

#include "assemble/directives.h"
#include "assemble/expressions.h"
#include "assemble/operators.h"
#include "assemble/symbols.h"
#include "lower/core.h"

static bool change_word(Reading *reading, Span word, Manner manner, bool has_layout) {
    Program *program = reading->program;
    Statement *statement = reading->statement;
    bool is_number = tg_text_is_digit(*word.at), is_target = word.at == manner.target;
    if (!is_target &&
        (is_number ? !program->has_numbered_labels : !manner.has_numbers || word.at == statement->text.at))
        return true;
    Symbol *symbol = (is_target ? find_symbol : find_definition)(program, statement, word);
    Change change = {.source = word, .value = symbol ? symbol_value(program, symbol) : (Value){.kind = VALUE_PLACE}};
    if (change.value.kind == VALUE_PLACE && !is_number && !is_target)
        return true;
    // A register keeps its meaning, and so does a number that is no label's.
    if (!symbol || (!is_number && !is_target && !symbol_length(program->parser, word.at, length_of(word))))
        return true;
    reading->is_computed |= change.value.kind == VALUE_COMPUTED;
    if (change.value.kind == VALUE_COMPUTED && !has_layout)
        return true;
    if (change.value.kind == VALUE_COMPUTED)
        change.value = evaluate_in_layout(program, symbol->statement, symbol->expression, 64);
    if (change.value.kind == VALUE_FAULTY) {
        fail_at(program, statement, word.at, "'%.*s' has no value", (int)length_of(word), word.at);
        return false;
    }
    reading->has_constants |= !is_number && !is_target;
    return (is_number || is_target ? change_to_name : change_to_number)(program, statement, &reading->rewrite, change);
}

static bool change_words(Reading *reading, Span text, Manner manner, bool has_layout) {
    if (!manner.has_numbers && !manner.target && !reading->program->has_numbered_labels)
        return true;
    for (const char *at = text.at; at < text.end;) {
        Span word = {at, skip_name(at, text.end)};
        // The mark of a number may be a character of names too.
        if (length_of(word) > 1 && *at == reading->program->machine->tables->model->number_mark && at != manner.target)
            word.at++;
        if (word.at < word.end && !change_word(reading, word, manner, has_layout))
            return false;
        at = word.end + (word.at == word.end);
    }
    return true;
}

static bool change_operator(Reading *reading, OperatorUse use) {
    Program *program = reading->program;
    Value value = analyse(program, reading->statement, use.inside, 64);
    if (value.kind != VALUE_NUMBER && value.kind != VALUE_PLACE) {
        fail_at(program, reading->statement, use.inside.at, "an operator takes a label, a number or their sum");
        return false;
    }
    reading->has_operators = true;
    Change change = {.source = use.whole, .value = value, .marks = use.marks};
    return change_to_name(program, reading->statement, &reading->rewrite, change);
}

bool start_reading(Reading *reading, Program *program, Statement *statement, Manner manner, bool has_layout) {
    reading->program = program;
    reading->statement = statement;
    reading->is_computed = reading->has_operators = reading->has_constants = false;
    reading->moved = reading->mentioned = NULL;
    reading->mentions_several = false;
    start_rewrite(&reading->rewrite, statement->text);
    for (Span rest = statement->text; rest.at < rest.end;) {
        OperatorUse use = find_operator(program, rest);
        if (!change_words(reading, (Span){rest.at, use.marks ? use.whole.at : rest.end}, manner, has_layout) ||
            (use.marks && !change_operator(reading, use)))
            return false;
        rest.at = use.marks ? use.whole.end : rest.end;
    }
    reading->text = end_rewrite(&reading->rewrite);
    return true;
}

// The parser encodes each form that matches, to learn its length.
static int encode_and_keep(const void *context, const tg_inst *inst, uint8_t *out, size_t capacity, tg_fixups *fixups) {
    Reading *reading = *(Reading *const *)context;
    const tg_parser *parser = reading->program->parser;
    int length = parser->encode(parser->encoder, inst, out, capacity, fixups);
    bool has_symbol = false;
    for (unsigned i = 0; length > 0 && i < inst->num_operands; i++)
        has_symbol |= is_symbol(&inst->operands[i]);
    if (has_symbol && reading->form_count++ < MOST_FORMS)
        reading->forms[reading->form_count - 1] = *inst;
    return length;
}

static int parse(Reading *reading, const tg_parser *parser, const tg_parse_options *options) {
    return reading->program->machine->tables->text->parse(parser, &reading->inst, reading->text.at,
                                                          length_of(reading->text), options, &reading->outcome);
}

int parse_with_symbols(Reading *reading) {
    tg_parser parser = *reading->program->parser;
    parser.encode = encode_and_keep;
    parser.encoder = &reading;
    parser.mnemonics = shortlist_for(reading->program->machine->shortlist, reading->text.at, length_of(reading->text));
    tg_parse_options options = {.features = reading->program->machine->features};
    reading->form_count = 0;
    int result = parse(reading, &parser, &options);
    if (result >= 0 || parser.mnemonics.entries == reading->program->parser->mnemonics.entries)
        return result;
    parser.mnemonics = reading->program->parser->mnemonics;
    reading->form_count = 0;
    return parse(reading, &parser, &options);
}

// Returns the constant that became this operand's value, although the operand's type has another value of that name.
static const Change *find_shadowing(const Rewrite *rewrite, const Type *type, const tg_operand *operand) {
    for (const Change *change = rewrite->changes; change < rewrite->changes + rewrite->count; change++) {
        if (change->value.kind != VALUE_NUMBER || change->value.number != (uint64_t)operand->value)
            continue;
        for (const NamedValue *named = type->values.items; named < type->values.items + type->values.count; named++)
            if (named->value != operand->value && spells(change->source, named->name->text))
                return change;
    }
    return NULL;
}

bool check_constants(Reading *reading) {
    const Instruction *instruction = reading->program->machine->tables->core->instruction_of[reading->inst.opcode];
    for (unsigned i = 0; reading->has_constants && i < reading->inst.num_operands; i++) {
        const Type *type = instruction->operands[i].type;
        const tg_operand *operand = &reading->inst.operands[i];
        const Change *change = operand->kind == TG_OPERAND_IMM && type->values.count
                                   ? find_shadowing(&reading->rewrite, type, operand)
                                   : NULL;
        if (change) {
            fail_at(reading->program, reading->statement, change->source.at,
                    "'%.*s' is both a constant and a value of %s; rename the constant", (int)length_of(change->source),
                    change->source.at, type->name->text);
            return false;
        }
    }
    return true;
}

Value value_of_symbol(Reading *reading, const char *name, size_t length, const Change **change) {
    *change = change_at(&reading->rewrite, name);
    if (*change)
        return (*change)->value;
    return symbol_value(reading->program,
                        find_symbol(reading->program, reading->statement, (Span){name, name + length}));
}

static uint64_t shift_of(const Reading *reading, const ProgramSection *section) {
    enum { FAR_AND_ODD = 0x10001 };
    return section == reading->moved ? FAR_AND_ODD : 0;
}

static bool resolve(void *context, const char *name, size_t length, uint64_t *address) {
    Reading *reading = context;
    Program *program = reading->program;
    const Change *change;
    Value value = value_of_symbol(reading, name, length, &change);
    const ProgramSection *section = value.kind == VALUE_PLACE ? section_of(value.base) : NULL;
    *address = value.number;
    if (section)
        *address += tg_code_address(&program->code, label_of(program, value.base).id_) + shift_of(reading, section);
    reading->mentions_several |= section && reading->mentioned && section != reading->mentioned;
    reading->mentioned = section ? section : reading->mentioned;
    return section || value.kind == VALUE_NUMBER;
}

int parse_with_addresses(Reading *reading, uint64_t address, size_t least) {
    tg_parse_options options = {reading->program->machine->features,
                                resolve,
                                reading,
                                address + shift_of(reading, reading->statement->section),
                                least,
                                NULL};
    return parse(reading, reading->program->parser, &options);
}
