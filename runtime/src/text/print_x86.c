// Prints x86 instructions in Intel syntax: their prefixes, the hints of their scheme, and their addresses.
#include "print.h"

#include <tblgen/x86_mem.h>

static TG_TEXT_SMALL bool in_class(const tg_tables *tables, unsigned reg_class, tg_reg reg) {
    return tg_tables_in_class(tables, &tables->types[reg_class], reg);
}

// A virtual register is checked as a real one that suits its place: of its class, or else of its partner's width.
static tg_reg stand_in(const tg_printer *printer, tg_reg reg, unsigned reg_class, tg_reg partner) {
    if (!is_virtual(printer, reg))
        return reg;
    if (reg_class != TG_TEXT_ANY_CLASS)
        return (tg_reg)printer->syntax.tables->types[reg_class].min;
    return TG_X86_REG(tg_x86_family_of(partner) == TG_X86_GPR32 ? TG_X86_GPR32 : TG_X86_GPR64, 0);
}

tg_error tg_x86_check_address(const tg_printer *printer, const tg_text_type *type, const tg_operand *operand) {
    const tg_tables *tables = printer->syntax.tables;
    tg_reg base = stand_in(printer, operand->reg, type->base_class, operand->index);
    tg_reg index = stand_in(printer, operand->index, type->index_class, operand->reg);
    bool is_symbol = operand->kind == TG_OPERAND_MEM_SYMBOL, is_absolute = !base && !index;
    if (operand->segment &&
        (tg_x86_family_of(operand->segment) != TG_X86_SEGMENT || !has_name(printer, operand->segment) ||
         (type->segment && operand->segment != type->segment)))
        return TG_ERROR_SEGMENT;
    if (type->base_class != TG_TEXT_ANY_CLASS ? !in_class(tables, type->base_class, base)
                                              : base && !has_name(printer, base))
        return TG_ERROR_BASE;
    if (type->index_class != TG_TEXT_ANY_CLASS
            ? !in_class(tables, type->index_class, index)
            : index && (!has_name(printer, index) || tg_x86_family_of(index) >= TG_X86_XMM ||
                        type->base_class != TG_TEXT_ANY_CLASS))
        return TG_ERROR_INDEX;
    if (type->base_class != TG_TEXT_ANY_CLASS && (is_symbol || operand->value))
        return TG_ERROR_RANGE;
    if (operand->scale >= TG_X86_DISP8)
        return TG_ERROR_SCALE; // a hint that tg_x86_write_hints has not taken
    // How wide an absolute address may be is the encoding's matter.
    tg_x86_mem packed = tg_x86_any_address_(base, index, operand->scale, is_symbol || is_absolute ? 0 : operand->value);
    return tg_x86_mem_fault(packed);
}

// Most addresses are a 64-bit register and a displacement, in a type that allows any.
static bool is_plain_address(const tg_printer *printer, const tg_text_type *type, const tg_operand *operand) {
    return operand->kind == TG_OPERAND_MEM && !(operand->index | operand->segment | operand->scale >> 1) &&
           (type->base_class & type->index_class) == TG_TEXT_ANY_CLASS && operand->value == (int32_t)operand->value &&
           (operand->reg / 32 == TG_X86_GPR64 || operand->reg / 32 == TG_X86_IP64) && has_name(printer, operand->reg);
}

static inline char *write_sign(char *at, char *end, bool negative) {
    return write_char(write_pair(at, end, ' ', negative ? '-' : '+'), end, ' ');
}

char *tg_x86_write_address(const tg_printer *printer, const tg_text_type *type, const tg_operand *operand, char *at,
                           char *end) {
    if (!is_plain_address(printer, type, operand) && tg_x86_check_address(printer, type, operand))
        return NULL;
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
    return tg_x86_family_of(reg) && reg % 32 > 15 && (tag == TG_X86_TEXT_EVEX_OR_LOW || reg / 32 >= TG_X86_XMM);
}

static char *write_hint(char *at, char *end, unsigned tag, const tg_operand *operands, size_t count) {
    if (tag == TG_X86_TEXT_EXPLICIT_VEX)
        return WRITE_LITERAL(at, end, "{vex} ");
    for (const tg_operand *operand = operands; operand < operands + count; operand++)
        if (((is_memory(operand) || operand->kind == TG_OPERAND_REG) && needs_evex(operand->reg, tag)) ||
            (is_memory(operand) && needs_evex(operand->index, tag)))
            return at;
    return WRITE_LITERAL(at, end, "{evex} ");
}

static bool is_wide(tg_reg reg) {
    return tg_x86_family_of(reg) == TG_X86_GPR64 || tg_x86_family_of(reg) == TG_X86_IP64;
}

// Whether a form of this tag, with these operands, can have the prefixes.
static bool takes_prefixes(unsigned tag, unsigned prefixes, const tg_operand *operands, size_t count) {
    unsigned choice = prefixes & TG_PREFIX_CHOICE, scheme = tag % TG_TEXT_NUM_TAGS;
    for (const tg_operand *operand = operands; operand < operands + count; operand++)
        if (is_memory(operand) && (choice >= TG_PREFIX_CS ||
                                   (prefixes & TG_PREFIX_ADDR32 && (is_wide(operand->reg) || is_wide(operand->index)))))
            return false;
    bool is_vex = scheme == TG_X86_TEXT_VEX || scheme == TG_X86_TEXT_EXPLICIT_VEX;
    if (choice && choice < TG_PREFIX_CS && !(choice == TG_PREFIX_VEX3 ? is_vex : scheme == TG_X86_TEXT_PLAIN))
        return false;
    return !(prefixes & ~(tag / TG_TEXT_NUM_TAGS | TG_PREFIX_ADDR32 | TG_PREFIX_CHOICE)) &&
           !(prefixes & TG_PREFIX_REP && prefixes & TG_PREFIX_REPNE);
}

static TG_TEXT_SMALL char *write_word(char *at, char *end, const char *word) {
    while (*word)
        at = write_char(at, end, *word++);
    return at;
}

// A segment prefix is written as its register's name. Returns NULL if the target has no such register.
static char *write_segment(const tg_printer *printer, char *at, char *end, unsigned choice) {
    tg_reg reg = tg_x86_segment_of_choice(choice);
    if (reg >= printer->syntax.tables->num_regs || !printer->registers[reg])
        return NULL;
    const char *name = printer->syntax.strings + printer->registers[reg];
    return write_char(tg_write_bytes(at, end, name + 1, (uint8_t)*name), end, ' ');
}

// llvm-mc reads {rex} only after addr32 and before the other prefixes, and the hint of a scheme only after them all.
TG_TEXT_SMALL char *tg_x86_write_prefixes(const tg_printer *printer, unsigned tag, unsigned prefixes,
                                          const tg_operand *operands, size_t count, char *at, char *end) {
    static const char words[][9] = {"lock ", "rep ", "repne ", "notrack ", "addr32 "}; // by their bits
    static const char choices[][8] = {"", "{rex} ", "{rex2} ", ""};
    if (prefixes && !takes_prefixes(tag, prefixes, operands, count))
        return NULL;
    unsigned choice = prefixes & TG_PREFIX_CHOICE;
    unsigned bits = prefixes - choice;
    if (choice && bits & TG_PREFIX_ADDR32) {
        at = write_word(at, end, "addr32 ");
        bits -= TG_PREFIX_ADDR32;
    }
    if (choice < TG_PREFIX_CS)
        at = write_word(at, end, choices[choice / TG_PREFIX_REX]);
    else if (!(at = write_segment(printer, at, end, choice)))
        return NULL;
    for (unsigned bit = 0; bits >> bit; bit++)
        at = bits >> bit & 1 ? write_word(at, end, words[bit]) : at;
    if (choice == TG_PREFIX_VEX3)
        return WRITE_LITERAL(at, end, "{vex3} ");
    return tag & TG_TEXT_HINTED ? write_hint(at, end, tag % TG_TEXT_NUM_TAGS, operands, count) : at;
}

TG_TEXT_SMALL char *tg_x86_write_hints(tg_operand *operands, size_t count, char *at, char *end) {
    for (tg_operand *operand = operands; operand < operands + count; operand++) {
        unsigned width = is_memory(operand) ? operand->scale & (TG_X86_DISP8 | TG_X86_DISP32) : 0;
        if (width != TG_X86_DISP8 && width != TG_X86_DISP32)
            continue;
        operand->scale = (uint8_t)(operand->scale - width);
        at = write_word(at, end, width == TG_X86_DISP8 ? "{disp8} " : "{disp32} ");
    }
    return at;
}
