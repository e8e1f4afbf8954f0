// The names of a program: its labels, what `.set` defines, and what it leaves to other files.
#include "assemble/symbols.h"

#include "assemble/expressions.h"

enum { DEEPEST_ASSIGNMENT = 200 };

bool is_number_name(Span word) {
    for (const char *at = word.at; at < word.end; at++)
        if (!tg_text_is_digit(*at))
            return false;
    return word.at < word.end;
}

static Name *known_name(Program *program, Span word) {
    return atom_map_get(&program->names_by_text, intern(&program->context->atoms, word.at, length_of(word)));
}

Name *name_of(Program *program, Span word) {
    Arena *arena = &program->context->arena;
    const Atom *text = intern(&program->context->atoms, word.at, length_of(word));
    void **place = atom_map_place(arena, &program->names_by_text, text);
    if (!*place) {
        Name *name = *place = NEW(arena, Name);
        name->text = text;
        name->undefined.name = name;
        PUSH(arena, program->names, name);
    }
    return *place;
}

static Symbol *define(Program *program, Statement *statement, Span word, SymbolKind kind) {
    Name *name = name_of(program, word);
    const Symbol *first = name->definitions.count ? name->definitions.items[0] : NULL;
    if (first && !is_number_name(word) && (kind == SYMBOL_LABEL || first->kind == SYMBOL_LABEL)) {
        fail_at(program, statement, word.at, "the %s '%s' stands on line %zu already",
                first->kind == SYMBOL_LABEL ? "label" : "symbol", name->text->text, first->statement->line.number);
        return NULL;
    }
    Symbol *symbol = NEW(&program->context->arena, Symbol);
    *symbol = (Symbol){.kind = kind, .name = name, .statement = statement};
    PUSH(&program->context->arena, name->definitions, symbol);
    return symbol;
}

void define_label(Program *program, Statement *statement, Span word) {
    program->has_numbered_labels |= is_number_name(word);
    if (*word.at == '0' && length_of(word) > 1)
        fail_at(program, statement, word.at, "a label's number could be octal or decimal; leave out the zero");
    define(program, statement, word, SYMBOL_LABEL);
}

void define_assignment(Program *program, Statement *statement, Span word, Span expression) {
    Symbol *symbol = define(program, statement, word, SYMBOL_SET);
    if (!symbol)
        return;
    symbol->expression = expression;
    PUSH(&program->context->arena, program->assignments, symbol);
}

static size_t count_before(const Name *name, const Statement *statement) {
    size_t low = 0, high = name->definitions.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (name->definitions.items[middle]->statement->index < statement->index)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

// `1b` is the last label 1 before the statement, and `1f` the first after it.
static Symbol *find_numbered(Program *program, const Statement *statement, Span word) {
    Span number = {word.at, word.end - 1};
    bool is_forward = *number.end == 'f';
    if (!program->has_numbered_labels || (!is_forward && *number.end != 'b') || !is_number_name(number))
        return NULL;
    Name *name = known_name(program, number);
    if (!name)
        return NULL;
    size_t index = count_before(name, statement) - !is_forward;
    return index < name->definitions.count ? name->definitions.items[index] : &name->undefined;
}

// A name that is set several times has its last value so far, or else its first.
Symbol *find_definition(Program *program, Statement *statement, Span word) {
    if (tg_text_is_digit(*word.at))
        return find_numbered(program, statement, word);
    const Name *name = known_name(program, word);
    size_t before = name ? count_before(name, statement) : 0;
    return name && name->definitions.count ? name->definitions.items[before - (before > 0)] : NULL;
}

Symbol *find_symbol(Program *program, Statement *statement, Span word) {
    if (is_own_address(word))
        return arena_copy(&program->context->arena, &(Symbol){.kind = SYMBOL_LABEL, .statement = statement}, 1,
                          sizeof(Symbol));
    Symbol *symbol = find_definition(program, statement, word);
    if (symbol || tg_text_is_digit(*word.at))
        return symbol;
    Name *name = name_of(program, word);
    name->is_needed |= !statement->is_weak;
    return &name->undefined;
}

static void evaluate_assignment(Program *program, Symbol *symbol) {
    Statement *statement = symbol->statement;
    if (symbol->is_started || program->depth == DEEPEST_ASSIGNMENT) {
        fail_at(program, statement, symbol->expression.at,
                symbol->is_started ? "'%s' is defined by itself" : "'%s' is defined through too many later symbols",
                symbol->name->text->text);
        return;
    }
    symbol->is_started = true;
    program->depth++;
    Value value = analyse(program, statement, symbol->expression, 64);
    program->depth--;
    // The base must be a real label and not another `.set` name, since those are bound only at the end.
    if (value.kind == VALUE_PLACE && value.base->kind == SYMBOL_SET) {
        value.number += value.base->value.number;
        value.base = value.base->value.base;
    }
    value.kind = value.kind == VALUE_DIFFERENCE ? VALUE_COMPUTED : value.kind;
    symbol->value = value;
    symbol->is_done = true;
}

Value symbol_value(Program *program, Symbol *symbol) {
    if (symbol->kind == SYMBOL_SET && !symbol->is_done)
        evaluate_assignment(program, symbol);
    bool is_place = symbol->kind != SYMBOL_SET || section_of(symbol);
    return is_place ? (Value){VALUE_PLACE, symbol->name ? 0 : symbol->statement->own_offset, .base = symbol}
                    : symbol->value;
}

const ProgramSection *section_of(const Symbol *symbol) {
    if (symbol->kind == SYMBOL_SET)
        return symbol->value.kind == VALUE_PLACE ? section_of(symbol->value.base) : NULL;
    return symbol->kind == SYMBOL_LABEL ? symbol->statement->section : NULL;
}

bool check_defined(Program *program, Statement *statement, const Symbol *symbol, const char *at) {
    if (symbol->kind != SYMBOL_UNDEFINED)
        return true;
    const char *name = symbol->name->text->text;
    if (tg_text_is_digit(*name))
        fail_at(program, statement, at, "there is no label %s in that direction", name);
    else if (!program->is_object)
        fail_at(program, statement, at, "'%s' is neither a label nor a register", name);
    else if (strncmp(name, ".L", 2) == 0 || symbol->name->is_local)
        fail_at(program, statement, at, "the local label '%s' is not defined", name);
    else
        return true;
    return false;
}

tg_label label_at(Program *program, uint64_t address) {
    Context *context = program->context;
    const Atom *key = intern_format(&context->atoms, "%llx", (unsigned long long)address);
    void **place = atom_map_place(&context->arena, &program->labels_by_address, key);
    if (!*place) {
        tg_label label = tg_label_at(&program->code, address);
        *place = arena_copy(&context->arena, &label, 1, sizeof label);
    }
    return *(const tg_label *)*place;
}

tg_label label_of(Program *program, Symbol *symbol) {
    if (symbol->kind == SYMBOL_LABEL)
        return symbol->statement->start;
    if (!symbol->label.id_)
        symbol->label = symbol->value.kind == VALUE_NUMBER ? tg_label_at(&program->code, symbol->value.number)
                                                           : tg_new_label(&program->code);
    return symbol->label;
}

void evaluate_assignments(Program *program) {
    for (size_t i = 0; i < program->assignments.count; i++)
        symbol_value(program, program->assignments.items[i]);
}

void bind_assignments(Program *program) {
    for (size_t i = 0; i < program->assignments.count; i++) {
        Symbol *symbol = program->assignments.items[i];
        if (section_of(symbol))
            tg_code_equate(&program->code, label_of(program, symbol), label_of(program, symbol->value.base),
                           (int64_t)symbol->value.number);
    }
}

void check_assignments(Program *program) {
    for (size_t i = 0; i < program->assignments.count; i++) {
        const Symbol *symbol = program->assignments.items[i];
        if (symbol->value.kind == VALUE_COMPUTED)
            evaluate_in_layout(program, symbol->statement, symbol->expression, 64);
        if (symbol->value.kind == VALUE_PLACE)
            check_defined(program, symbol->statement, symbol->value.base, symbol->expression.at);
    }
}
