// Makes a program an ELF object file.
#ifndef ASSEMBLE_OBJECT_H
#define ASSEMBLE_OBJECT_H

#include "assemble/program.h"

// Gives the buffer the symbols, and finishes it. Returns the file's size, or an error.
int finish_object(Program *program);
// Reports that the value or the size of a label's symbol does not fit the file.
void blame_wide_symbol(Program *program, uint32_t label);

#endif
