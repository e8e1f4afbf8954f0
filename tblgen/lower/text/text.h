// The tables of the printer and of the parser, in memory.
#ifndef LOWER_TEXT_TEXT_H
#define LOWER_TEXT_TEXT_H

#include "check/text/syntax.h"
#include "lower/pool.h"
#include "lower/tables.h"

// What lies behind a tg_syntax. The printer and the parser each have their own, so that neither links the other's.
typedef struct SyntaxTables {
    Pool strings, patterns;
    tg_text_type *types;
    LIST(tg_text_name) names;
    bool is_parser;
    Buffer scratch;
} SyntaxTables;

typedef struct TextTables {
    SyntaxTables printer_syntax, parser_syntax;
    tg_printer printer;
    const struct DirectTables *direct; // or NULL
    tg_parser parser;
    // The runtime's functions for these tables. NULL for a part not built.
    int (*print)(const tg_printer *printer, uint32_t opcode, const tg_operand *operands, size_t count,
                 unsigned prefixes, char *out, size_t capacity);
    int (*parse)(const tg_parser *parser, tg_inst *inst, const char *text, size_t size, const tg_parse_options *options,
                 tg_text_outcome *outcome);
} TextTables;

// The steps of build_text.
void start_syntax(Context *context, const Model *model, bool is_parser, SyntaxTables *syntax);
tg_syntax finish_syntax(Context *context, const Tables *tables, SyntaxTables *syntax);
// Each returns the offset. A pattern is taken from `scratch`.
uint32_t add_string(Context *context, SyntaxTables *syntax, const char *text, size_t length);
uint32_t add_pattern(Context *context, SyntaxTables *syntax);
// A spelling after one that can show anything is never printed.
size_t count_printed(const Syntax *syntax);
// Whether this character of a text piece is a number's mark, directly before an operand.
bool marks_number(const Model *model, const Spelling *spelling, const Piece *piece, size_t index);
// `tags` has one for each opcode.
void build_printer(Context *context, const Tables *tables, const uint8_t *tags, TextTables *text);
void build_parser(Context *context, const Tables *tables, const uint8_t *tags, TextTables *text);
// Only the printer needs to know the `rivals` of an EVEX form.
void tag_x86_patterns(Context *context, const Model *model, bool rivals, uint8_t *tags);

#endif
