// Prints x86 instructions in Intel syntax: their prefixes, the hints of their scheme, and their addresses.
#include "print.h"

#include <tblgen/x86.h>

enum { STACK_POINTER = 4 }; // the number that no index can have

static bool in_class(const tg_tables *tables, unsigned reg_class, tg_reg reg) {
    return tg_tables_in_class(tables, &tables->types[reg_class], reg);
}

static bool is_address_family(unsigned family) {
    return family == TG_X86_GPR64 || family == TG_X86_GPR32;
}

static tg_error check_index(const tg_printer *printer, const tg_text_type *type, const tg_operand *operand) {
    unsigned base = operand->reg / 32, index = operand->index / 32;
    if (operand->scale > 8 || !(0x116 >> operand->scale & 1))
        return TG_ERROR_SCALE;
    if (base && !is_address_family(base))
        return TG_ERROR_INDEX;
    if (type->index_class != TG_TEXT_ANY_CLASS)
        return in_class(printer->syntax.tables, type->index_class, operand->index) ? TG_OK : TG_ERROR_INDEX;
    bool legal = is_address_family(index) && (!base || base == index) && operand->index % 32 != STACK_POINTER;
    return legal && has_name(printer, operand->index) ? TG_OK : TG_ERROR_INDEX;
}

static tg_error check_address(const tg_printer *printer, const tg_text_type *type, const tg_operand *operand) {
    unsigned base = operand->reg / 32;
    bool displaced = operand->kind == TG_OPERAND_MEM_SYMBOL || operand->value;
    if (operand->segment && (operand->segment / 32 != TG_X86_SEGMENT || !has_name(printer, operand->segment) ||
                             (type->segment && operand->segment != type->segment)))
        return TG_ERROR_SEGMENT;
    if (type->base_class != TG_TEXT_ANY_CLASS) {
        if (!in_class(printer->syntax.tables, type->base_class, operand->reg))
            return TG_ERROR_BASE;
        return operand->index ? TG_ERROR_INDEX : displaced ? TG_ERROR_RANGE : TG_OK;
    }
    if (operand->reg &&
        (!(is_address_family(base) || base == TG_X86_IP64 || base == TG_X86_IP32) || !has_name(printer, operand->reg)))
        return TG_ERROR_BASE;
    if (operand->kind == TG_OPERAND_MEM && operand->value != (int32_t)operand->value &&
        (operand->reg || operand->index))
        return TG_ERROR_RANGE;
    if (operand->index || type->index_class != TG_TEXT_ANY_CLASS)
        return check_index(printer, type, operand);
    return operand->scale > 1 ? TG_ERROR_SCALE : TG_OK;
}

static tg_error check_other(const tg_printer *printer, const tg_desc *desc, unsigned type_index, unsigned prefixes,
                            const tg_operand *operand) {
    const tg_tables *tables = printer->syntax.tables;
    const tg_type *type = &tables->types[type_index];
    int64_t value = operand->value;
    if (operand->kind == TG_OPERAND_MEM || operand->kind == TG_OPERAND_MEM_SYMBOL) {
        if (type->kind != TG_TYPE_MEM)
            return TG_ERROR_KIND;
        return prefixes & TG_PREFIX_ADDR32 ? TG_ERROR_PREFIX
                                           : check_address(printer, &printer->syntax.types[type_index], operand);
    }
    if (type->kind == TG_TYPE_REG || type->kind == TG_TYPE_MEM)
        return TG_ERROR_KIND;
    if (operand->kind != TG_OPERAND_IMM)
        return operand->kind == TG_OPERAND_SYMBOL ? TG_OK : TG_ERROR_KIND;
    if (type->kind == TG_TYPE_PCREL)
        value = (int64_t)((uint64_t)value - tg_text_bias(tables, desc, prefixes));
    return is_plainly_legal(type, value) ? TG_OK : tg_tables_check_value(tables, type, &value);
}

// Does the work of tg_tables_check, and judges addresses and targets too.
static int check_operands(const tg_printer *printer, const tg_desc *desc, const tg_operand *operands, size_t count,
                          unsigned prefixes) {
    const tg_tables *tables = printer->syntax.tables;
    if (count != desc->num_operands)
        return tg_tables_check(tables, desc->opcode, operands, count);
    const tg_operand_info *info = &tables->operands[desc->operands_];
    for (const tg_operand *operand = operands; operand < operands + count; operand++, info++) {
        tg_error error = TG_OK;
        if (operand->kind != TG_OPERAND_REG)
            error = check_other(printer, desc, info->type, prefixes, operand);
        else if (!in_class(tables, info->type, operand->reg))
            error = tables->types[info->type].kind == TG_TYPE_REG ? TG_ERROR_CLASS : TG_ERROR_KIND;
        else if (info->tied_to >= 0 && operand->reg != operands[info->tied_to].reg)
            error = TG_ERROR_TIE;
        if (error)
            return tg_make_error(error, (int)(operand - operands));
    }
    return tables->traits[desc->traits_].num_distinct ? tg_tables_check(tables, desc->opcode, operands, count) : 0;
}

static char *write_sign(char *at, char *end, bool negative) {
    return write_string(at, end, negative ? "\3 - \0\0\0\0\0\0\0\0\0\0\0\0" : "\3 + \0\0\0\0\0\0\0\0\0\0\0\0");
}

static char *write_address(const tg_printer *printer, char *at, char *end, const tg_text_type *type,
                           const tg_operand *operand) {
    tg_reg segment = operand->segment ? operand->segment : type->segment;
    if (type->keyword)
        at = write_char(write_string(at, end, printer->syntax.strings + type->keyword), end, ' ');
    if (segment)
        at = write_char(write_register(printer, at, end, segment), end, ':');
    at = write_char(at, end, '[');
    if (operand->reg)
        at = write_register(printer, at, end, operand->reg);
    if (operand->index) {
        if (operand->reg)
            at = write_sign(at, end, false);
        if (operand->scale > 1 || !operand->reg)
            at = write_char(write_char(at, end, (char)('0' + operand->scale)), end, '*');
        at = write_register(printer, at, end, operand->index);
    }
    bool follows = operand->reg || operand->index;
    if (operand->kind == TG_OPERAND_MEM_SYMBOL)
        at = tg_write_symbol(follows ? write_sign(at, end, false) : at, end, &operand->symbol);
    else if (!follows)
        at = write_signed(at, end, operand->value);
    else if (operand->value)
        at = tg_write_unsigned(write_sign(at, end, operand->value < 0), end, magnitude(operand->value));
    return at ? write_char(at, end, ']') : NULL;
}

// Whether only EVEX can hold the register, where the other scheme is a legacy one with REX2 or one without.
static bool needs_evex(tg_reg reg, unsigned tag) {
    return reg % 32 > 15 && (tag == TG_X86_TEXT_EVEX_OR_LOW || reg / 32 >= TG_X86_XMM);
}

static char *write_hint(char *at, char *end, unsigned tag, const tg_operand *operands, size_t count) {
    if (tag == TG_X86_TEXT_EXPLICIT_VEX)
        return WRITE_LITERAL(at, end, "{vex} ");
    if (tag != TG_X86_TEXT_EVEX_OR_LOW && tag != TG_X86_TEXT_EVEX_OR_REX2)
        return at;
    for (const tg_operand *operand = operands; operand < operands + count; operand++) {
        bool is_memory = operand->kind == TG_OPERAND_MEM || operand->kind == TG_OPERAND_MEM_SYMBOL;
        if (((is_memory || operand->kind == TG_OPERAND_REG) && needs_evex(operand->reg, tag)) ||
            (is_memory && needs_evex(operand->index, tag)))
            return at;
    }
    return WRITE_LITERAL(at, end, "{evex} ");
}

static char *write_prefixes(char *at, char *end, unsigned prefixes) {
    if (prefixes & TG_PREFIX_LOCK)
        at = WRITE_LITERAL(at, end, "lock ");
    if (prefixes & TG_PREFIX_NOTRACK)
        at = WRITE_LITERAL(at, end, "notrack ");
    if (prefixes & TG_PREFIX_REP)
        at = WRITE_LITERAL(at, end, "rep ");
    if (prefixes & TG_PREFIX_REPNE)
        at = WRITE_LITERAL(at, end, "repne ");
    return prefixes & TG_PREFIX_ADDR32 ? WRITE_LITERAL(at, end, "addr32 ") : at;
}

int tg_x86_print(const tg_printer *printer, uint32_t opcode, const tg_operand *operands, size_t count,
                 unsigned prefixes, char *out, size_t capacity) {
    const tg_desc *desc = tg_tables_desc(printer->syntax.tables, opcode);
    int error =
        desc ? check_operands(printer, desc, operands, count, prefixes) : tg_make_error(TG_ERROR_OPCODE, TG_NO_OPERAND);
    if (error)
        return print_failure(out, capacity, error);
    uint32_t pattern = printer->spellings[opcode].pattern;
    if (!pattern || !capacity)
        return print_failure(out, capacity,
                             tg_make_error(pattern ? TG_ERROR_CAPACITY : TG_ERROR_NO_TEXT, TG_NO_OPERAND));

    unsigned tag = (uint8_t)printer->syntax.patterns[pattern];
    char *at = out;
    if (prefixes) {
        if (prefixes & ~(tag / TG_TEXT_NUM_TAGS | TG_PREFIX_ADDR32) ||
            (prefixes & TG_PREFIX_REP && prefixes & TG_PREFIX_REPNE))
            return print_failure(out, capacity, tg_make_error(TG_ERROR_PREFIX, TG_NO_OPERAND));
        at = write_prefixes(at, out + capacity, prefixes);
    }
    if (tag % TG_TEXT_NUM_TAGS > TG_X86_TEXT_VEX)
        at = write_hint(at, out + capacity, tag % TG_TEXT_NUM_TAGS, operands, count);
    return print_pattern(printer, (PrintDialect){write_address, true}, opcode, operands, out, at, capacity);
}
