// The walk over a pattern that prints an instruction. It is inline, so that each dialect's printer is one function.
#ifndef TEXT_PRINT_H
#define TEXT_PRINT_H

#include "write.h"

// Writes a memory operand, which was checked.
typedef char *WriteMemory(const tg_printer *printer, char *at, char *end, const tg_text_type *type,
                          const tg_operand *operand);

typedef struct PrintDialect {
    WriteMemory *write_memory;
    bool anchored; // a relative target is written as $+16
} PrintDialect;

// Writes a number or a symbol as `type` has it. Returns NULL if the type has no way to write it.
char *tg_write_value(const tg_syntax *syntax, char *at, char *end, unsigned type, const tg_operand *operand,
                     bool anchored);
char *tg_write_symbol(char *at, char *end, const tg_symbol *symbol);
// Follows a code that writes nothing. Returns what comes next in the pattern, or NULL if the operands break its rule.
const uint8_t *tg_print_condition(const tg_syntax *syntax, const tg_operand_info *infos, const tg_operand *operands,
                                  const uint8_t *pattern);

static inline bool has_name(const tg_printer *printer, tg_reg reg) {
    return reg < printer->syntax.tables->num_regs && printer->registers[reg];
}

static inline char *write_register(const tg_printer *printer, char *at, char *end, tg_reg reg) {
    return write_string(at, end, printer->syntax.strings + printer->registers[reg]);
}

// The quick test of a number, which most pass. tg_tables_check_value judges the rest.
static inline bool is_plainly_legal(const tg_type *type, int64_t value) {
    return value >= type->min && value <= type->max && !((type->align - 1) | type->nonzero | type->count_);
}

static inline int print_failure(char *out, size_t capacity, int error) {
    if (capacity)
        out[0] = '\0';
    return error;
}

// Writes the rest of the text from `at` on, for operands that were checked. Returns the length from `out`, or an error.
static inline int print_pattern(const tg_printer *printer, PrintDialect dialect, uint32_t opcode,
                                const tg_operand *operands, char *out, char *at, size_t capacity) {
    const tg_syntax *syntax = &printer->syntax;
    const tg_operand_info *infos = &syntax->tables->operands[syntax->tables->descs[opcode].operands_];
    const tg_spelling *spelling = &printer->spellings[opcode];
    const uint8_t *pattern = (const uint8_t *)syntax->patterns + spelling->pattern + 1;
    const uint8_t *otherwise = NULL;
    char *start = at, *end = out + capacity;
    for (unsigned code; (code = *pattern) != TG_TEXT_END;) {
        if (code >= TG_TEXT_FIRST_CHARACTER) {
            at = write_char(at, end, (char)code);
            pattern++;
            continue;
        }
        if (code == TG_TEXT_MNEMONIC) {
            at = write_string(at, end, syntax->strings + spelling->mnemonic);
            pattern++;
            continue;
        }
        unsigned index = pattern[1];
        if (code == TG_TEXT_OPERAND || code == TG_TEXT_VIEW) {
            const tg_operand *operand = &operands[index];
            if (operand->kind == TG_OPERAND_REG) {
                at = write_register(printer, at, end, operand->reg);
                pattern += 2;
                continue;
            }
            unsigned type = code == TG_TEXT_VIEW ? (unsigned)tg_text_argument(pattern + 2, 2) : infos[index].type;
            pattern += code == TG_TEXT_VIEW ? 4 : 2;
            if (operand->kind == TG_OPERAND_MEM || operand->kind == TG_OPERAND_MEM_SYMBOL)
                at = dialect.write_memory(printer, at, end, &syntax->types[type], operand);
            else
                at = tg_write_value(syntax, at, end, type, operand, dialect.anchored);
            if (at)
                continue;
        } else if (code == TG_TEXT_EITHER) {
            otherwise = pattern + 3 + tg_text_argument(pattern + 1, 2);
            pattern += 3;
            continue;
        } else if ((pattern = tg_print_condition(syntax, infos, operands, pattern))) {
            continue;
        }
        if (!otherwise)
            return print_failure(out, capacity, tg_make_error(TG_ERROR_NO_TEXT, (int)index));
        at = start;
        pattern = otherwise;
        otherwise = NULL;
    }
    if (at == end || at - out > INT32_MAX)
        return print_failure(out, capacity, tg_make_error(TG_ERROR_CAPACITY, TG_NO_OPERAND));
    *at = '\0';
    return (int)(at - out);
}

#endif
