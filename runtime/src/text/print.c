// Prints the instructions of a target that has no dialect of its own.
#include "print.h"

// An address is a register with an offset, a symbol or a number. Its brackets are part of the pattern.
static char *write_address(const tg_printer *printer, char *at, char *end, const tg_text_type *type,
                           const tg_operand *operand) {
    if (operand->index || operand->segment || (operand->reg && !has_name(printer, operand->reg)))
        return NULL;
    if (type->keyword)
        at = write_char(write_string(at, end, printer->syntax.strings + type->keyword), end, ' ');
    if (operand->reg) {
        at = write_register(printer, at, end, operand->reg);
        if (operand->kind == TG_OPERAND_MEM && !operand->value)
            return at;
        at = write_char(at, end, '+');
    }
    return operand->kind == TG_OPERAND_MEM ? write_signed(at, end, operand->value)
                                           : tg_write_symbol(at, end, &operand->symbol);
}

int tg_text_print(const tg_printer *printer, uint32_t opcode, const tg_operand *operands, size_t count,
                  unsigned prefixes, char *out, size_t capacity) {
    int error = tg_tables_check(printer->syntax.tables, opcode, operands, count);
    // An opaque operand may be any register, and so one that is none of the target's.
    for (size_t index = 0; index < count && !error; index++)
        if (operands[index].kind == TG_OPERAND_REG && !has_name(printer, operands[index].reg))
            error = tg_make_error(TG_ERROR_CLASS, (int)index);
    if (!error && !printer->spellings[opcode].pattern)
        error = tg_make_error(TG_ERROR_NO_TEXT, TG_NO_OPERAND);
    if (!error && (prefixes || !capacity))
        error = tg_make_error(prefixes ? TG_ERROR_PREFIX : TG_ERROR_CAPACITY, TG_NO_OPERAND);
    if (error)
        return print_failure(out, capacity, error);
    return print_pattern(printer, (PrintDialect){write_address, false}, opcode, operands, out, out, capacity);
}
