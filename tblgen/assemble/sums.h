// Reads an expression for an assembler, which must know what its labels came to.
#ifndef ASSEMBLE_SUMS_H
#define ASSEMBLE_SUMS_H

#include <tblgen/internal/text.h>

typedef struct ParsedSum {
    uint64_t number;
    bool is_negative;
    bool has_symbol;   // one that is not known was added
    int64_t addresses; // those added, less those taken away; far from 0 if another operator took one
} ParsedSum;

// Reads an expression of numbers and known symbols that fits `bits` bits, signed or unsigned. Returns the length read,
// with the spaces after it, or an error.
int parse_value(const tg_parser *parser, unsigned bits, uint64_t *value, const char *text, size_t size,
                const tg_parse_options *options, tg_text_outcome *outcome);
// As parse_value for 64 bits, but an unknown symbol is no fault.
int parse_sum(const tg_parser *parser, ParsedSum *sum, const char *text, size_t size, const tg_parse_options *options,
              tg_text_outcome *outcome);
// The length of the symbol's name that the text starts with, or 0. A register's name is none.
size_t symbol_length(const tg_parser *parser, const char *text, size_t size);

#endif
