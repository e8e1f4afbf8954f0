// What the printer and its dialects share.
#ifndef TEXT_PRINT_H
#define TEXT_PRINT_H

#include "write.h"

// Returns NULL for a symbol without a name.
char *tg_write_symbol(char *at, char *end, const tg_symbol *symbol);
// Writes a number or a symbol as `type` has it. Returns NULL if the type has no way to write it.
char *tg_write_value(const tg_syntax *syntax, unsigned type, const tg_operand *operand, char *at, char *end);
// Follows TG_TEXT_FIXED or TG_TEXT_OPTIONAL. Returns what comes next, or NULL if the operands break its rule.
const uint8_t *tg_print_condition(const tg_syntax *syntax, const tg_operand_info *infos, const tg_operand *operands,
                                  const uint8_t *pattern);

static inline bool has_name(const tg_printer *printer, tg_reg reg) {
    return reg < printer->syntax.tables->num_regs && printer->registers[reg];
}

static inline bool is_memory(const tg_operand *operand) {
    return operand->kind == TG_OPERAND_MEM || operand->kind == TG_OPERAND_MEM_SYMBOL;
}

static inline char *write_register(const tg_printer *printer, char *at, char *end, tg_reg reg) {
    return write_string(at, end, printer->syntax.strings + printer->registers[reg]);
}

// The quick test of a number, which most pass. tg_tables_check_value judges the rest.
static inline bool is_plainly_legal(const tg_type *type, int64_t value) {
    return value >= type->min && value <= type->max && !((uint64_t)value & (type->align - 1)) && !type->count_ &&
           (value || !type->nonzero);
}

#endif
