// The names of a program: its labels, what `.set` defines, and what it leaves to other files.
#ifndef ASSEMBLE_SYMBOLS_H
#define ASSEMBLE_SYMBOLS_H

#include "assemble/program.h"

// Whether the word is digits alone, as a numbered label is.
bool is_number_name(Span word);
Name *name_of(Program *program, Span word);
void define_label(Program *program, Statement *statement, Span word);
void define_assignment(Program *program, Statement *statement, Span word, Span expression);

// Returns what a word means in a statement: a name, `1f`, `1b` or `.`. Returns NULL for a number.
Symbol *find_symbol(Program *program, Statement *statement, Span word);
// The same, but NULL unless the program defines it.
Symbol *find_definition(Program *program, Statement *statement, Span word);
// A label, and a `.set` name for a place in this file, give a place with the symbol itself as its base. Any other
// `.set` name gives what its expression comes to.
Value symbol_value(Program *program, Symbol *symbol);
// Returns NULL for a symbol that is not a place in this program.
const ProgramSection *section_of(const Symbol *symbol);
// Returns whether the symbol is defined, or may be left to the linker. Otherwise it reports that.
bool check_defined(Program *program, Statement *statement, const Symbol *symbol, const char *at);
// The symbol's value must be a number or a place.
tg_label label_of(Program *program, Symbol *symbol);
// An address has one label, so that its uses share an entry of the global offset table.
tg_label label_at(Program *program, uint64_t address);

// The steps that `.set` needs: before anything is put, after all is, and after the layout.
void evaluate_assignments(Program *program);
void bind_assignments(Program *program);
void check_assignments(Program *program);

#endif
