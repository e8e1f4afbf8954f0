// The layout of the printer's and the parser's tables. Internal: only generated code and the runtime may rely on it.
#ifndef TBLGEN_INTERNAL_TEXT_H
#define TBLGEN_INTERNAL_TEXT_H

#include <tblgen/internal/tables.h>
#include <tblgen/text.h>

#ifdef __cplusplus
extern "C" {
#endif

// Has a function compiled for size. The parser is, since it is large and text is read far less often than written.
#define TG_TEXT_SMALL __attribute__((cold))

// A pattern is a spelling without its mnemonic: a tag, and then these codes among characters that stand for
// themselves. Operands and counts take one byte; longer arguments are little-endian.
enum {
    TG_TEXT_END,
    TG_TEXT_MNEMONIC,  // the parser's alone, since the printer writes the mnemonic and what is before it first
    TG_TEXT_OPERAND,   // operand
    TG_TEXT_VIEW,      // operand, and the type to write it as (2)
    TG_TEXT_OPTIONAL,  // count, as many operands, length (2): that much is left out if they are at their defaults
    TG_TEXT_FIXED,     // operand, value (8): it has no text, and is this register or number, or memory at this register
    TG_TEXT_SAME,      // operand, operand: the first equals the second
    TG_TEXT_STEP,      // operand, one of the kinds below, argument (2), length (2), and that much data
    TG_TEXT_CHECK_ALL, // the printer's alone: writing the operands does not check all that must hold of them
    TG_TEXT_FIRST_CHARACTER,
    TG_TEXT_NEXT_OPERAND = TG_TEXT_MNEMONIC // operand, after a comma and a space
};

// The kinds of step. Where the data is a formula, the argument has a bit for each operand that it reads.
enum {
    TG_STEP_OWN,      // the alias has this operand, whose type is the argument
    TG_STEP_COMPUTE,  // sets the operand to the formula
    TG_STEP_COMPARE,  // the printer's: the operand must equal the formula
    TG_STEP_REQUIRE,  // the formula must hold
    TG_STEP_NUMBER,   // the formula's value is the text
    TG_STEP_LIST,     // the operand's registers, as those of the class in the argument, and each with the data after it
    TG_STEP_RANGE,    // the same, printed as a range where it is one
    TG_STEP_MARK,     // the character in place of an operand stands before a number, and need not
    TG_STEP_REGISTER, // the parser's: the next `operand` characters may be any name of the argument's register
    TG_STEP_EITHER    // the printer's: the data is a spelling, and what follows serves if that cannot show the operands
};

enum { TG_TEXT_STEP_HEAD = 7, TG_TEXT_LONGEST_LIST = 64 };
// An alias's own operands are numbered after any that an instruction can have.
enum { TG_TEXT_FIRST_OWN = TG_MAX_OPERANDS, TG_TEXT_MOST_OPERANDS = 2 * TG_MAX_OPERANDS };
enum { TG_TEXT_WIDEST = 64 }; // the most operands that the parser reads, where there is no encoder

typedef struct tg_text_step {
    uint8_t operand, kind;
    uint16_t argument;
    const uint8_t *data, *end;
} tg_text_step;

// The low bits of an x86 pattern's tag. Above them stand the prefixes that the form takes. Other encoders' tags are 0.
enum {
    TG_X86_TEXT_PLAIN,
    TG_X86_TEXT_VEX,
    TG_X86_TEXT_EVEX,
    // Forms of these tags may be printed with a hint.
    TG_X86_TEXT_EXPLICIT_VEX = 4,
    TG_X86_TEXT_EVEX_OR_LOW,  // the same text picks another scheme, unless a register's number is above 15
    TG_X86_TEXT_EVEX_OR_REX2, // the same text picks another scheme, unless a vector register's number is above 15
    TG_TEXT_NUM_TAGS = 8
};
enum { TG_X86_TEXT_TO_RM = 0x80 }; // the highest bit, in the place of addr32's: the first operand is in ModRM.rm
enum { TG_TEXT_UNTOLD = 1 };       // the parser's tag, without an encoder, for text that does not settle every operand
enum { TG_TEXT_HINTED = 4 };       // the bit of a tag that calls for write_prefixes

// A string starts with a byte that holds its length. So that a short one can be copied in one move, this many bytes
// can be read after that byte.
enum { TG_TEXT_BLOCK = 16, TG_TEXT_MAX_STRING = 255 };

enum { TG_TEXT_DECIMAL, TG_TEXT_UNSIGNED, TG_TEXT_HEX, TG_TEXT_FLOAT, TG_TEXT_NAMES_ONLY };
enum { TG_TEXT_ANY_CLASS = 0xffff };

// How the operands of one type are written.
typedef struct tg_text_type {
    int64_t default_value;
    uint32_t first_name, num_names;
    uint32_t keyword; // a string: what stands before an address, a register's number, or hex digits
    uint16_t base_class, index_class;
    tg_reg segment; // the only one allowed
    uint8_t style;
    bool is_unsigned; // and of 64 bits, so that its upper half is held as negative numbers
    uint8_t digits;   // the fewest to print
    bool has_lists;   // some name has a comma
    uint16_t naming;  // the parser's: for a class with names of its own, the `pattern` of those among the registers
} tg_text_type;

// The printer has a type's names in the order of their values, and the parser in that of their keys. For the printer a
// class's own names are such names too, whose values are the registers.
typedef struct tg_text_name {
    int64_t value;
    uint32_t string;
    uint32_t key; // the string as an index holds it
} tg_text_name;

typedef struct tg_syntax {
    const tg_tables *tables;
    const char *strings; // starts with the empty one
    const char *patterns;
    const tg_text_type *types;
    const tg_text_name *names;
} tg_syntax;

typedef struct tg_spelling {
    uint32_t start;   // a string: the text up to the first operand
    uint32_t pattern; // 0 for an instruction without text
} tg_spelling;

typedef struct tg_printer tg_printer;

// The functions of a dialect. One that writes takes the place to write at and the buffer's end, and returns the next
// place, which is the end once the text is too long, or NULL for what it cannot write.
typedef tg_error tg_check_address(const tg_printer *printer, const tg_text_type *type, const tg_operand *operand);
typedef char *tg_write_address(const tg_printer *printer, const tg_text_type *type, const tg_operand *operand, char *at,
                               char *end);
typedef char *tg_write_prefixes(const tg_printer *printer, unsigned tag, unsigned prefixes, const tg_operand *operands,
                                size_t count, char *at, char *end);
// Writes the hints that operands hold, and takes them out of the operands. Returns `at` if there are none.
typedef char *tg_write_hints(tg_operand *operands, size_t count, char *at, char *end);
tg_check_address tg_plain_check_address, tg_x86_check_address;
tg_write_address tg_plain_write_address, tg_x86_write_address;
tg_write_prefixes tg_x86_write_prefixes;
tg_write_hints tg_x86_write_hints;

typedef struct tg_dialect {
    tg_check_address *check_address;
    tg_write_address *write_address;
    tg_write_prefixes *write_prefixes; // NULL where there are none
    tg_write_hints *write_hints;       // the same
    bool anchored;                     // a symbol that is no relative target is written after `offset`
} tg_dialect;

// clang-format off
#define TG_PLAIN_DIALECT {tg_plain_check_address, tg_plain_write_address, NULL, NULL, false}
#define TG_X86_DIALECT {tg_x86_check_address, tg_x86_write_address, tg_x86_write_prefixes, tg_x86_write_hints, true}
// clang-format on

struct tg_printer {
    tg_syntax syntax;
    const tg_spelling *spellings; // by opcode
    const uint32_t *registers;    // a string for each
    tg_dialect dialect;
    const uint32_t *aliases; // by opcode, a pattern of those that can be printed; NULL if there are none at all
    // What options change
    const uint32_t *printed_aliases; // those, or NULL
    char anchor;                     // a relative target is written as a distance from this mark, unless it is NUL
    bool virtuals;
    uint64_t address;
    const tg_symbol *declared; // the names of each class's first numbered registers, in place of their own; or NULL
};

// A row of an index. Rows are in the order of their strings, which are in lower case, and then of preference.
typedef struct tg_text_entry {
    uint32_t string;
    uint32_t number; // an opcode or a register
    uint32_t pattern;
} tg_text_entry;

typedef struct tg_text_index {
    const tg_text_entry *entries;
    uint32_t count;
} tg_text_index;

typedef struct tg_parser {
    tg_syntax syntax;
    tg_text_index mnemonics, registers;
    tg_text_index keywords; // of memory types, whole and by their first word; `pattern` is the string of the types
    tg_text_index comments; // `number` is 1 for a mark that instructions use too, and that so needs a space after it
    int (*encode)(const void *encoder, const tg_inst *inst, uint8_t *out, size_t capacity, tg_fixups *fixups);
    const void *encoder;
    uint8_t address_bits; // addresses wrap round at 2 to this power
    char statement_end;   // a statement goes on over line breaks until this, unless it is NUL
    bool has_numbered;    // some class has numbered registers
} tg_parser;

// Why the closest form did not match.
typedef struct tg_text_fault {
    uint8_t code;   // a tg_error
    uint8_t detail; // a TG_FAULT_ constant
    int16_t operand;
    uint16_t type;
    uint8_t bias; // of a relative target, whose range is its type's plus this
    uint32_t opcode;
    const char *start, *end; // the text at fault
    int64_t value;
    const char *message; // with TG_FAULT_MESSAGE
} tg_text_fault;

enum {
    TG_FAULT_PLAIN,     // the code says it all; with TG_ERROR_FEATURE, `value` is the feature
    TG_FAULT_CHARACTER, // the characters in `value`, from its lowest byte on, were expected
    TG_FAULT_DISTANCE,  // the code is about `value`, the distance to the target that the text names
    TG_FAULT_NO_LABEL,  // a number alone is out of a relative operand's range
    TG_FAULT_STRAY,     // a character that starts no form's operand
    TG_FAULT_EXTRA,
    TG_FAULT_NUMBER,
    TG_FAULT_OCTAL,
    TG_FAULT_TOO_LARGE,
    TG_FAULT_SYMBOL_SUM,
    TG_FAULT_NO_ADDRESS,
    TG_FAULT_BARE_TARGET,
    TG_FAULT_KEYWORD,
    TG_FAULT_SCHEME,
    TG_FAULT_REPEATED,
    TG_FAULT_MESSAGE // the fault has its own words
};

typedef struct tg_text_outcome {
    tg_text_fault fault;
    bool uses_address;
} tg_text_outcome;

int tg_text_print(const tg_printer *printer, uint32_t opcode, const tg_operand *operands, size_t count,
                  unsigned prefixes, char *out, size_t capacity);
int tg_text_print_with(const tg_printer *printer, const tg_inst *inst, char *out, size_t capacity,
                       const tg_print_options *options);
// Returns the member of the class that is the register or has its number, or TG_NO_REG.
tg_reg tg_text_view(const tg_tables *tables, unsigned reg_class, tg_reg reg);
// The second reads Intel syntax. `options` and `outcome` may be NULL.
int tg_text_parse(const tg_parser *parser, tg_inst *inst, const char *text, size_t size,
                  const tg_parse_options *options, tg_text_outcome *outcome);
int tg_x86_parse(const tg_parser *parser, tg_inst *inst, const char *text, size_t size, const tg_parse_options *options,
                 tg_text_outcome *outcome);
// These two are for a target without an encoder. The second gives as many operands as the descriptor has.
int tg_text_only_parse(const tg_parser *parser, tg_inst *inst, const char *text, size_t size,
                       const tg_parse_options *options, tg_text_outcome *outcome);
int tg_text_only_parse_operands(const tg_parser *parser, uint32_t *opcode, tg_operand *operands, size_t capacity,
                                const char *text, size_t size, const tg_parse_options *options,
                                tg_text_outcome *outcome);

// The length of the first line, less its comment and its line break.
size_t tg_text_statement_length(const tg_parser *parser, const char *text, size_t size);
// Puts the outcome of parsing `text` in words. `report` may be NULL.
void tg_text_report(const tg_parser *parser, const tg_target *target, const char *text, const tg_text_outcome *outcome,
                    tg_parse_report *report);

// The count to print a tg_inst with: one that is too large for its array becomes one that no instruction has.
static inline size_t tg_text_count(const tg_inst *inst) {
    return inst->num_operands <= TG_MAX_OPERANDS ? inst->num_operands : SIZE_MAX;
}

static inline uint64_t tg_text_argument(const uint8_t *pattern, unsigned size) {
    uint64_t value = 0;
    while (size--)
        value = value << 8 | pattern[size];
    return value;
}

static inline tg_text_step tg_text_step_at(const uint8_t *pattern) {
    const uint8_t *data = pattern + TG_TEXT_STEP_HEAD;
    tg_text_step step = {pattern[1], pattern[2], (uint16_t)(pattern[3] | pattern[4] << 8), data,
                         data + (pattern[5] | pattern[6] << 8)};
    return step;
}

static inline bool tg_text_is_space(int c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static inline bool tg_text_is_digit(int c) {
    return c >= '0' && c <= '9';
}

static inline int tg_text_lower(int c) {
    return c >= 'A' && c <= 'Z' ? c + 'a' - 'A' : c;
}

// A letter, a digit, an underscore or a part of a UTF-8 character, given as a char or as an unsigned one.
static inline bool tg_text_is_alphanumeric(int c) {
    return (unsigned)c < 'A' ? tg_text_is_digit(c) : (unsigned)((c | 0x20) - 'a') < 26 || c == '_' || (c & 0x80);
}

// What mnemonics are made of. A space between two of these matters, and elsewhere it does not.
static inline bool tg_text_is_word(int c) {
    return tg_text_is_alphanumeric(c) || c == '.';
}

#ifdef __cplusplus
}
#endif

#endif
