// One way to read an instruction: its text as the parser is to see it, and what the parser made of that.
#ifndef ASSEMBLE_READING_H
#define ASSEMBLE_READING_H

#include "assemble/rewrite.h"

enum { MOST_FORMS = 16 };

// What is changed in the text, besides operators and numbered labels.
typedef struct Manner {
    bool has_numbers;   // a symbol that is no place becomes its number,
    const char *target; // but the word that starts here is a label, whatever else it may be
} Manner;

// Release it with buffer_release on the rewrite's text.
typedef struct Reading {
    Program *program;
    Statement *statement;
    bool is_computed; // a symbol in it needs the layout
    bool has_operators, has_constants;
    const ProgramSection *moved;     // it is taken to lie elsewhere; NULL for none
    const ProgramSection *mentioned; // that of the labels which were given an address,
    bool mentions_several;           // unless they are in more than one
    Rewrite rewrite;
    Span text;
    tg_text_outcome outcome;
    tg_inst inst;
    size_t form_count; // the forms with symbols that the parser weighed
    tg_inst forms[MOST_FORMS];
} Reading;

// Returns false after reporting. Without `has_layout`, a symbol that needs the layout stays as it is.
bool start_reading(Reading *reading, Program *program, Statement *statement, Manner manner, bool has_layout);
// Leaves every symbol unknown. Returns what the parser does.
int parse_with_symbols(Reading *reading);
// Gives each symbol its present address.
int parse_with_addresses(Reading *reading, uint64_t address, size_t least);
// Returns false after reporting that a constant was read where the operand has a value of the same name.
bool check_constants(Reading *reading);

// Returns what a symbol of the parsed text stands for. `change` is set to the change that made it, or to NULL.
Value value_of_symbol(Reading *reading, const char *name, size_t length, const Change **change);

static inline bool is_symbol(const tg_operand *operand) {
    return operand->kind == TG_OPERAND_SYMBOL || operand->kind == TG_OPERAND_MEM_SYMBOL;
}

#endif
