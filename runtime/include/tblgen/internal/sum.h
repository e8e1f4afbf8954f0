// Reads an expression for an assembler, which must know what its labels came to. Internal.
#ifndef TBLGEN_INTERNAL_SUM_H
#define TBLGEN_INTERNAL_SUM_H

#include <tblgen/internal/text.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct tg_text_sum {
    uint64_t number;
    bool is_negative;
    bool has_symbol;   // one that is not known was added
    int64_t addresses; // those added, less those taken away; far from 0 if another operator took one
} tg_text_sum;

// Reads an expression of numbers and known symbols that fits `bits` bits, signed or unsigned. Returns the length read,
// with the spaces after it, or an error.
int tg_text_parse_value(const tg_parser *parser, unsigned bits, uint64_t *value, const char *text, size_t size,
                        const tg_parse_options *options, tg_text_outcome *outcome);
// As tg_text_parse_value for 64 bits, but an unknown symbol is no fault.
int tg_text_parse_sum(const tg_parser *parser, tg_text_sum *sum, const char *text, size_t size,
                      const tg_parse_options *options, tg_text_outcome *outcome);

#ifdef __cplusplus
}
#endif

#endif
