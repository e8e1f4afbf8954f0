// Puts the parser's fault in words.
#include "write.h"

#include <tblgen/query.h>

enum { LONGEST_QUOTE = 40, LONGEST_LIST = 60 };

// In a message, %t is the text at fault, %o the operand's name, %y its type's, %r its range, %a its alignment, %k its
// keyword, %n its values' names, %v the fault's value, %c that value as characters, and %f as a feature.
static const char *detailed_message(const tg_text_fault *fault) {
    switch (fault->detail) {
    case TG_FAULT_CHARACTER:
        return fault->start == fault->end ? "expected '%c'" : "expected '%c', not '%t'";
    case TG_FAULT_DISTANCE:
        return fault->code == TG_ERROR_RANGE   ? "%t is %v bytes away, which is outside %r"
               : fault->code == TG_ERROR_ALIGN ? "%t is %v bytes away, which is not a multiple of %a"
                                               : "%t is %v bytes away, which is reserved";
    case TG_FAULT_NO_LABEL:
        return "%t is outside %r; a number here is a distance, not an address";
    case TG_FAULT_STRAY:
        return "no form takes '%t' here";
    case TG_FAULT_EXTRA:
        return fault->code == TG_ERROR_OPERAND_COUNT ? "too many operands" : "unexpected '%t'";
    case TG_FAULT_NUMBER:
        return "'%t' is not a whole number";
    case TG_FAULT_OCTAL:
        return "%t could be octal or decimal; leave out the zero, or write it in hex";
    case TG_FAULT_TOO_LARGE:
        return fault->value ? "%t does not fit %v bits" : "%t does not fit 64 bits";
    case TG_FAULT_SYMBOL_SUM:
        return fault->value ? "unknown symbol '%t'" : "the unknown symbol '%t' can only be added to a 32-bit number";
    case TG_FAULT_NO_ADDRESS:
        return "'%t' needs the instruction's address";
    case TG_FAULT_BARE_TARGET:
        return "'%t' is no target; write a label, or a distance such as $+16";
    case TG_FAULT_KEYWORD:
        return fault->code == TG_ERROR_AMBIGUOUS ? "the size of the memory operand is ambiguous; state it" : "%k";
    case TG_FAULT_MESSAGE:
        return fault->message;
    case TG_FAULT_SCHEME:
        return "no form of this scheme takes these operands";
    default:
        return "'%t' repeats or contradicts what stands before it";
    }
}

static const char *expected_kind(const tg_type *type, const tg_text_type *text) {
    if (!type)
        return "expected a number";
    if (type->kind == TG_TYPE_REG)
        return "expected a register of class %y";
    if (type->kind == TG_TYPE_MEM)
        return "expected a memory operand";
    if (text->style == TG_TEXT_NAMES_ONLY)
        return "expected one of %n";
    return type->kind == TG_TYPE_PCREL ? "expected a label or a distance"
           : type->count_              ? "expected a number"
                                       : "expected a number in %r";
}

// Returns NULL where the error's own words will do.
static const char *message_of(const tg_text_fault *fault, const tg_type *type, const tg_text_type *text) {
    if (fault->detail != TG_FAULT_PLAIN)
        return detailed_message(fault);
    switch (fault->code) {
    case TG_ERROR_MNEMONIC:
        return fault->start == fault->end ? "expected a mnemonic" : "unknown mnemonic '%t'";
    case TG_ERROR_OPERAND_COUNT:
        return "the operand is missing";
    case TG_ERROR_KIND:
        return expected_kind(type, text);
    case TG_ERROR_FEATURE:
        return type && fault->start != fault->end ? "%t needs the feature %f" : "the instruction needs the feature %f";
    default:
        break;
    }
    if (!type || fault->start == fault->end)
        return NULL;
    // The range of a type whose values are a list says little.
    if ((type->is_float || (type->kind != TG_TYPE_REG && type->count_ && text->style != TG_TEXT_NAMES_ONLY)) &&
        fault->code >= TG_ERROR_RANGE && fault->code <= TG_ERROR_RESERVED)
        return "%t is not a value of %y";
    switch (fault->code) {
    case TG_ERROR_CLASS:
        return "%t is not in class %y";
    case TG_ERROR_RANGE:
        return type->kind == TG_TYPE_MEM ? "the displacement does not fit" : "%t is outside %r";
    case TG_ERROR_ALIGN:
        return "%t is not a multiple of %a";
    case TG_ERROR_RESERVED:
        return "%t is reserved";
    case TG_ERROR_SYMBOL:
        return "no field can hold the unknown symbol '%t'";
    default:
        return NULL;
    }
}

static char *write_text(char *at, char *end, const char *text) {
    while (text && *text)
        at = write_char(at, end, *text++);
    return at;
}

// Long text is cut short at a character's start, and control characters are shown as question marks.
static char *write_quote(char *at, char *end, const tg_text_fault *fault) {
    const char *stop = fault->end - fault->start > LONGEST_QUOTE ? fault->start + LONGEST_QUOTE : fault->end;
    while (stop < fault->end && stop > fault->start && (*stop & 0xc0) == 0x80)
        stop--;
    for (const char *next = fault->start; next < stop; next++)
        at = write_char(at, end, (char)(tg_text_is_space(*next) ? ' ' : (uint8_t)*next < ' ' ? '?' : *next));
    return stop < fault->end ? write_text(at, end, "...") : at;
}

// A type that fills its modulus takes the signed and the unsigned values alike.
static char *write_range(char *at, char *end, const tg_type *type, int bias) {
    bool full = type->modulo && type->modulo < 63 && type->modulo == type->bits &&
                type->max - type->min == (INT64_C(1) << type->bits) - 1;
    at = write_signed(at, end,
                      full ? -(INT64_C(1) << (type->bits - 1))
                           : (type->nonzero && !type->min ? (int64_t)type->align : type->min) + bias);
    at = write_text(at, end, "..");
    at = write_signed(at, end, full ? (INT64_C(1) << type->bits) - 1 : type->max + bias);
    if (full || !type->modulo || type->modulo == 64)
        return at;
    return write_char(tg_write_unsigned(write_text(at, end, " (modulo 2^"), end, type->modulo), end, ')');
}

static bool comes_before(const tg_text_name *first, const tg_text_name *second) {
    return first->value != second->value ? first->value < second->value : first < second;
}

// They are listed in the order of their values, which is not that of the table.
static char *write_names(char *at, char *end, const tg_syntax *syntax, const tg_text_type *type) {
    const char *start = at;
    const tg_text_name *names = &syntax->names[type->first_name], *last = NULL;
    for (;;) {
        const tg_text_name *next = NULL;
        for (const tg_text_name *name = names; name < names + type->num_names; name++)
            next = (!last || comes_before(last, name)) && (!next || comes_before(name, next)) ? name : next;
        if (!next)
            return at;
        at = write_text(at, end, last ? ", " : "");
        if (at - start > LONGEST_LIST || at == end)
            return write_text(at, end, "...");
        at = write_char(write_string(write_char(at, end, '\''), end, syntax->strings + next->string), end, '\'');
        last = next;
    }
}

static char *write_field(char *at, char *end, const tg_syntax *syntax, const tg_target *target,
                         const tg_text_fault *fault, char field) {
    const tg_type *type = &syntax->tables->types[fault->type];
    const tg_text_type *text = &syntax->types[fault->type];
    switch (field) {
    case 't':
        return write_quote(at, end, fault);
    case 'y':
        return write_text(at, end, tg_name_of(target, TG_NAMES_TYPE, fault->type));
    case 'r':
        return text->is_unsigned && type->min < 0
                   ? tg_write_unsigned(write_text(at, end, "0.."), end, UINT64_MAX)
                   : write_range(at, end, type, type->kind == TG_TYPE_PCREL ? fault->bias : 0);
    case 'a':
        return tg_write_unsigned(at, end, type->align);
    case 'k':
        if (!text->keyword)
            return write_text(at, end, "this memory operand takes no size");
        return write_string(write_text(at, end, "the size must be "), end, syntax->strings + text->keyword);
    case 'n':
        return write_names(at, end, syntax, text);
    case 'c':
        for (int64_t left = fault->value; left; left >>= 8)
            at = write_char(at, end, (char)left);
        return at;
    case 'f':
        return write_text(at, end, tg_name_of(target, TG_NAMES_FEATURE, (uint32_t)fault->value));
    default:
        return write_signed(at, end, fault->value);
    }
}

TG_TEXT_SMALL void tg_text_report(const tg_parser *parser, const tg_target *target, const char *text,
                                  const tg_text_outcome *outcome, tg_parse_report *report) {
    const tg_syntax *syntax = &parser->syntax;
    const tg_text_fault *fault = &outcome->fault;
    if (!report)
        return;
    report->uses_address = outcome->uses_address;
    report->offset = fault->code && fault->code != TG_ERROR_EMPTY ? (size_t)(fault->start - text) : 0;
    report->message[0] = '\0';
    if (!fault->code)
        return;

    char *at = report->message, *end = at + sizeof report->message - 1;
    const tg_type *type = NULL;
    if (fault->operand != TG_NO_OPERAND && fault->detail != TG_FAULT_STRAY) {
        type = &syntax->tables->types[fault->type];
        // An alias's own operand has no name here.
        const char *name = tg_operand_name(target, tg_desc_of(target, fault->opcode), (unsigned)fault->operand);
        at = write_text(write_text(at, end, name), end, name ? ": " : "");
    }
    const char *message = message_of(fault, type, &syntax->types[fault->type]);
    if (!message)
        message = tg_strerror(tg_make_error((tg_error)fault->code, TG_NO_OPERAND));
    for (; *message; message++)
        at = *message == '%' ? write_field(at, end, syntax, target, fault, *++message) : write_char(at, end, *message);
    *at = '\0';
}
