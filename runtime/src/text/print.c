// Prints an instruction by its pattern, and checks each operand as it is written.
#include "print.h"

// Returns 0, or the error of the first operand at fault.
static int check_all(const tg_printer *printer, uint32_t opcode, const tg_operand *operands, size_t count,
                     unsigned prefixes) {
    const tg_tables *tables = printer->syntax.tables;
    int error = tg_tables_check_with(tables, opcode, operands, count, prefixes, printer->virtuals);
    for (size_t index = 0; index < count && !error; index++) {
        const tg_operand *operand = &operands[index];
        unsigned type = tables->operands[tables->descs[opcode].operands_ + index].type;
        tg_error code = TG_OK;
        if (is_memory(operand))
            code = printer->dialect.check_address(printer, &printer->syntax.types[type], operand);
        else if (operand->kind == TG_OPERAND_REG && tables->types[type].kind == TG_TYPE_OPAQUE &&
                 !has_name(printer, operand->reg))
            code = TG_ERROR_CLASS; // an opaque operand may be any register, but one of the target's
        error = code ? tg_make_error(code, (int)index) : 0;
    }
    return error;
}

// A distance that counts from an aligned address is written as one from the instruction's own.
static __attribute__((noinline)) char *write_distance(const Print *print, const tg_type *type, uint64_t distance,
                                                      char *at) {
    const tg_printer *printer = print->printer;
    if (TG_UNLIKELY(type->pc_align) && !type->rounds)
        distance -= printer->address - tg_round_down_(printer->address, type->pc_align);
    return tg_write_unsigned(write_pair(at, print->end, printer->anchor, (int64_t)distance < 0 ? '-' : '+'), print->end,
                             magnitude((int64_t)distance));
}

static TG_TEXT_SMALL __attribute__((noinline)) char *write_any_target(const Print *print, const tg_type *type,
                                                                      int64_t distance, char *at) {
    const tg_tables *tables = print->printer->syntax.tables;
    unsigned bias = tg_tables_pcrel_bias(tables, print->desc, print->prefixes);
    int64_t field = (int64_t)((uint64_t)distance - bias);
    return tg_tables_check_value(tables, type, &field) ? NULL : write_distance(print, type, (uint64_t)field + bias, at);
}

// Most distances fit as they stand, which takes no call to see.
static __attribute__((noinline)) char *write_target(const Print *print, const tg_type *type, int64_t distance,
                                                    char *at) {
    int64_t field = (int64_t)((uint64_t)distance - tg_tables_pcrel_bias(print->printer->syntax.tables, print->desc, 0));
    if (print->prefixes || type->count_ || tg_value_admit(&field, type->min, type->max, type->align, 0, type->nonzero))
        return write_any_target(print, type, distance, at);
    return write_distance(print, type, (uint64_t)distance, at);
}

// Returns NULL for an operand that the type does not take, or has no way to write.
TG_FOLDED char *write_operand(const Print *print, unsigned type_index, const tg_operand *operand, char *at) {
    const tg_printer *printer = print->printer;
    const tg_type *type = &printer->syntax.tables->types[type_index];
    if (operand->kind == TG_OPERAND_REG) {
        if (tg_tables_in_class(printer->syntax.tables, type, operand->reg))
            return write_real_register(printer, at, print->end, operand->reg);
        bool legal = type->kind == TG_TYPE_OPAQUE ? has_name(printer, operand->reg)
                                                  : type->kind == TG_TYPE_REG && is_virtual(printer, operand->reg);
        return legal ? tg_write_viewed(printer, TG_TEXT_ANY_CLASS, operand->reg, at, print->end)
                     : tg_write_numbered(printer, type_index, operand->reg, at, print->end);
    }
    if (is_memory(operand))
        return type->kind == TG_TYPE_MEM || type->kind == TG_TYPE_OPAQUE
                   ? printer->dialect.write_address(printer, &printer->syntax.types[type_index], operand, at,
                                                    print->end)
                   : NULL;
    if (type->kind == TG_TYPE_PCREL && printer->anchor && operand->kind == TG_OPERAND_IMM)
        return write_target(print, type, operand->value, at);
    if (operand->kind == TG_OPERAND_SYMBOL && printer->dialect.anchored && type->kind != TG_TYPE_PCREL)
        at = WRITE_LITERAL(at, print->end, "offset ");
    return tg_write_value(&printer->syntax, type_index, operand, at, print->end);
}

static TG_TEXT_SMALL __attribute__((noinline)) char *write_operand_apart(const Print *print, unsigned type_index,
                                                                         const tg_operand *operand, char *at) {
    return write_operand(print, type_index, operand, at);
}

// A register must be of its own class too, which no other step checks.
static TG_TEXT_SMALL __attribute__((noinline)) char *write_view(const Print *print, unsigned index, unsigned view,
                                                                char *at) {
    const tg_tables *tables = print->printer->syntax.tables;
    const tg_operand *operand = &print->operands[index];
    if (tables->types[view].kind != TG_TYPE_REG)
        return write_operand_apart(print, view, operand, at);
    bool legal = operand->kind == TG_OPERAND_REG &&
                 (tg_tables_in_class(tables, &tables->types[print->infos[index].type], operand->reg) ||
                  is_virtual(print->printer, operand->reg));
    return legal ? tg_write_viewed(print->printer, view, operand->reg, at, print->end) : NULL;
}

TG_FOLDED char *follow_pattern(const Print *print, const uint8_t *pattern, char *at, unsigned *failed, bool is_quick) {
    const tg_operand_info *infos = print->infos;
    const tg_operand *operands = print->operands;
    const uint8_t *otherwise = NULL;
    char *start = at;
    for (unsigned code; (code = *pattern) != TG_TEXT_END;) {
        unsigned index = pattern[1];
        if (code <= TG_TEXT_OPERAND) {
            pattern += 2;
            at = code == TG_TEXT_NEXT_OPERAND ? write_pair(at, print->end, ',', ' ') : at;
            at = is_quick ? write_operand(print, infos[index].type, &operands[index], at)
                          : write_operand_apart(print, infos[index].type, &operands[index], at);
            if (at)
                continue;
        } else if (code >= TG_TEXT_FIRST_CHARACTER) {
            at = write_char(at, print->end, (char)*pattern++);
            continue;
        } else if (code == TG_TEXT_SAME && operands[index].kind == TG_OPERAND_REG) {
            pattern += 3;
            if (operands[index].reg == operands[pattern[-1]].reg)
                continue;
        } else if (code == TG_TEXT_VIEW) {
            pattern += 4;
            if ((at = write_view(print, index, pattern[-2] | (unsigned)pattern[-1] << 8, at)))
                continue;
        } else if (code == TG_TEXT_STEP) {
            tg_text_step step = tg_text_step_at(pattern);
            pattern = step.kind == TG_STEP_EITHER ? step.data : step.end;
            otherwise = step.kind == TG_STEP_EITHER ? step.end : otherwise;
            if (step.kind == TG_STEP_EITHER || (at = tg_print_step(print, &step, at)))
                continue;
        } else if (code == TG_TEXT_CHECK_ALL) {
            pattern++;
            if (!check_all(print->printer, print->desc->opcode, operands, print->desc->num_operands, print->prefixes))
                continue;
        } else if ((pattern = tg_print_condition(&print->printer->syntax, infos, operands, pattern))) {
            continue;
        }
        if (!otherwise) {
            *failed = index;
            return NULL;
        }
        at = start;
        pattern = otherwise;
        otherwise = NULL;
    }
    return at;
}

// The instruction's own pattern has a quick copy of this, so this one may be small.
TG_TEXT_SMALL char *tg_print_pattern(const Print *print, const uint8_t *pattern, char *at, unsigned *failed) {
    return follow_pattern(print, pattern, at, failed, false);
}

// An alias is written only for operands that are legal.
static inline char *write_alias(const Print *print, const uint32_t *aliases, char *at) {
    const tg_printer *printer = print->printer;
    uint32_t alias = aliases[print->desc->opcode];
    if (!alias || check_all(printer, print->desc->opcode, print->operands, print->desc->num_operands, print->prefixes))
        return NULL;
    return tg_print_alias(print, (const uint8_t *)printer->syntax.patterns + alias, at);
}

// Where aliases are off, one is still written if no spelling of the instruction's own can show the operands.
static inline char *write_instruction(const Print *print, const tg_spelling *spelling, char *at, unsigned *failed) {
    const tg_printer *printer = print->printer;
    const uint8_t *patterns = (const uint8_t *)printer->syntax.patterns;
    char *end = printer->printed_aliases ? write_alias(print, printer->printed_aliases, at) : NULL;
    if (!end)
        end = follow_pattern(print, patterns + spelling->pattern + 1,
                             write_string(at, print->end, printer->syntax.strings + spelling->start), failed, true);
    return end || !printer->aliases ? end : write_alias(print, printer->aliases, at);
}

// A fault of the operands is the cause, if there is one, and otherwise `error` is.
static TG_TEXT_SMALL __attribute__((noinline)) int refuse(const tg_printer *printer, uint32_t opcode,
                                                          const tg_operand *operands, size_t count, unsigned prefixes,
                                                          int error) {
    int cause = check_all(printer, opcode, operands, count, tg_error_code(error) == TG_ERROR_PREFIX ? 0 : prefixes);
    return cause ? cause : error;
}

// A hint in an operand is rare, and stands first in the text. So it fails the first try, and is looked for only then.
static TG_TEXT_SMALL __attribute__((noinline)) int print_hinted(const tg_printer *printer, uint32_t opcode,
                                                                const tg_operand *operands, size_t count,
                                                                unsigned prefixes, char *out, size_t capacity) {
    tg_operand plain[TG_MAX_OPERANDS];
    if (!printer->dialect.write_hints || !count || count > TG_MAX_OPERANDS)
        return 0;
    __builtin_memcpy(plain, operands, count * sizeof *plain);
    size_t length = (size_t)(printer->dialect.write_hints(plain, count, out, out + capacity) - out);
    int rest = length ? tg_text_print(printer, opcode, plain, count, prefixes, out + length, capacity - length) : 0;
    if (rest > 0)
        return rest + (int)length;
    *out = '\0';
    return rest;
}

int tg_text_print(const tg_printer *printer, uint32_t opcode, const tg_operand *operands, size_t count,
                  unsigned prefixes, char *out, size_t capacity) {
    if (!out || !capacity)
        return refuse(printer, opcode, operands, count, prefixes, tg_make_error(TG_ERROR_CAPACITY, TG_NO_OPERAND));
    const tg_tables *tables = printer->syntax.tables;
    int error = tg_make_error(TG_ERROR_NO_TEXT, TG_NO_OPERAND);
    if (opcode < tables->num_opcodes && printer->spellings[opcode].pattern &&
        count == tables->descs[opcode].num_operands) {
        const tg_spelling *spelling = &printer->spellings[opcode];
        const uint8_t *pattern = (const uint8_t *)printer->syntax.patterns + spelling->pattern;
        const tg_desc *desc = &tables->descs[opcode];
        Print print = {printer, desc, &tables->operands[desc->operands_], operands, prefixes, out + capacity};
        char *at = out;
        unsigned failed = 0;
        if (prefixes | (*pattern & TG_TEXT_HINTED))
            at = printer->dialect.write_prefixes
                     ? printer->dialect.write_prefixes(printer, *pattern, prefixes, operands, count, at, print.end)
                     : NULL;
        if (!at) {
            error = tg_make_error(TG_ERROR_PREFIX, TG_NO_OPERAND);
        } else if (!(at = write_instruction(&print, spelling, at, &failed))) {
            if ((error = print_hinted(printer, opcode, operands, count, prefixes, out, capacity)))
                return error;
            error = tg_make_error(TG_ERROR_NO_TEXT, (int)failed);
        } else if (at == print.end || at - out > INT32_MAX) {
            *out = '\0';
            return tg_make_error(TG_ERROR_CAPACITY, TG_NO_OPERAND);
        } else {
            *at = '\0';
            return (int)(at - out);
        }
    }
    *out = '\0';
    return refuse(printer, opcode, operands, count, prefixes, error);
}

int tg_text_print_with(const tg_printer *printer, const tg_inst *inst, char *out, size_t capacity,
                       const tg_print_options *options) {
    tg_printer chosen = *printer;
    if (options) {
        if (options->aliases != TG_ALIASES_DEFAULT)
            chosen.printed_aliases = options->aliases == TG_ALIASES_ON ? printer->aliases : NULL;
        if (options->relative && !chosen.anchor)
            chosen.anchor = '.';
        chosen.virtuals = options->virtual_regs;
        chosen.address = options->address;
    }
    return tg_text_print(&chosen, inst->opcode, inst->operands, tg_text_count(inst), inst->prefixes, out, capacity);
}
