// Instructions and their operands as plain values, and the errors that the runtime returns for them.
#ifndef TBLGEN_INST_H
#define TBLGEN_INST_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define TG_VERSION_MAJOR 1
#define TG_VERSION_MINOR 1
#define TG_VERSION_PATCH 0

// Internal. It starts each public inline function, so that src/exports/ can make a linker symbol of the same text.
#ifndef TG_INLINE
#define TG_INLINE static inline
#endif

#ifdef __cplusplus
extern "C" {
#endif

// A register of one target, such as RV_REG_X10.
typedef uint16_t tg_reg;
enum { TG_NO_REG = 0 };

typedef enum tg_operand_kind {
    TG_OPERAND_NONE,
    TG_OPERAND_REG,       // reg
    TG_OPERAND_IMM,       // value; a pc-relative one counts bytes from the instruction's first byte
    TG_OPERAND_MEM,       // segment:[reg + scale * index + value]
    TG_OPERAND_SYMBOL,    // symbol, in the place of an immediate
    TG_OPERAND_MEM_SYMBOL // segment:[reg + scale * index + symbol]
} tg_operand_kind;

// A value that is not known yet. The name is borrowed, and need not end with a NUL.
typedef struct tg_symbol {
    const char *name;
    uint32_t length;
    int32_t addend;
} tg_symbol;

// Only the members that `kind` names have a meaning.
typedef struct tg_operand {
    uint8_t kind; // a tg_operand_kind
    uint8_t scale;
    tg_reg reg, index, segment;
    union {
        int64_t value;
        tg_symbol symbol;
    };
} tg_operand;

enum { TG_MAX_OPERANDS = 8 };

enum { TG_PREFIX_LOCK = 1, TG_PREFIX_REP = 2, TG_PREFIX_REPNE = 4, TG_PREFIX_NOTRACK = 8, TG_PREFIX_ADDR32 = 16 };

// Beside those bits, an instruction may have one of these values: compare `prefixes & TG_PREFIX_CHOICE` with them. The
// first three ask for a prefix that the operands do not need, and the segments are for forms without an address.
enum {
    TG_PREFIX_REX = 0x20,
    TG_PREFIX_REX2 = 0x40,
    TG_PREFIX_VEX3 = 0x60,
    TG_PREFIX_CS = 0x80,
    TG_PREFIX_DS = 0xa0,
    TG_PREFIX_FS = 0xc0,
    TG_PREFIX_GS = 0xe0,
    TG_PREFIX_CHOICE = 0xe0
};

// The operands stand in the descriptor's order, tied ones included. These four members and their order are final.
typedef struct tg_inst {
    uint32_t opcode;
    uint8_t num_operands;
    uint8_t prefixes; // TG_PREFIX_ bits
    tg_operand operands[TG_MAX_OPERANDS];
} tg_inst;

TG_INLINE tg_operand tg_op_mem(tg_reg base, tg_reg index, unsigned scale, int64_t displacement) {
    // A scale that would reach the member's two highest bits, which are hints, becomes one that no target accepts.
    tg_operand operand = {TG_OPERAND_MEM, (uint8_t)(scale > 63 ? 255 : scale), base, index, TG_NO_REG, {displacement}};
    return operand;
}

TG_INLINE tg_operand tg_op_reg(tg_reg reg) {
    tg_operand operand = {TG_OPERAND_REG, 0, reg, TG_NO_REG, TG_NO_REG, {0}};
    return operand;
}

TG_INLINE tg_operand tg_op_imm(int64_t value) {
    tg_operand operand = {TG_OPERAND_IMM, 0, TG_NO_REG, TG_NO_REG, TG_NO_REG, {value}};
    return operand;
}

// The value of a floating-point immediate is the bits of its number as a double.
TG_INLINE tg_operand tg_op_float(double number) {
    int64_t bits = 0;
    for (size_t byte = 0; byte < sizeof number; byte++)
        ((unsigned char *)&bits)[byte] = ((const unsigned char *)&number)[byte];
    return tg_op_imm(bits);
}

TG_INLINE tg_operand tg_op_symbol(const char *name, uint32_t length, int32_t addend) {
    tg_operand operand = {TG_OPERAND_SYMBOL, 0, TG_NO_REG, TG_NO_REG, TG_NO_REG, {0}};
    tg_symbol symbol = {name, length, addend};
    operand.symbol = symbol;
    return operand;
}

// Where an operand lies whose value can be set after encoding.
typedef struct tg_fixup {
    uint32_t opcode;
    uint8_t operand;
    bool pcrel;           // the value to patch in counts bytes from the instruction's first byte
    uint8_t offset, size; // the bytes of the instruction that hold the field
    uint8_t length;       // of the instruction
    bool rounds;          // as the operand's type has these two
    uint16_t pc_align;
} tg_fixup;

static inline uint64_t tg_round_down_(uint64_t address, uint16_t align) {
    return align ? address & ~(uint64_t)(align - 1) : address;
}

// The value to patch in so that the operand of the instruction at `address` means `target`.
TG_INLINE int64_t tg_fixup_value(const tg_fixup *fixup, uint64_t address, uint64_t target) {
    return (int64_t)((fixup->rounds ? tg_round_down_(target, fixup->pc_align) : target) -
                     (fixup->pcrel ? tg_round_down_(address, fixup->pc_align) : 0));
}

typedef struct tg_fixups {
    size_t count;
    tg_fixup items[TG_MAX_OPERANDS];
} tg_fixups;

enum { TG_MAX_FEATURES = 512 };

// A set of one target's features. A zeroed one is empty; tg_features_add fills it.
typedef struct tg_features {
    uint64_t bits[TG_MAX_FEATURES / 64];
} tg_features;

typedef enum tg_error {
    TG_OK,
    TG_ERROR_OPCODE,        // no instruction has this opcode
    TG_ERROR_NAME,          // nothing has this name
    TG_ERROR_PSEUDO,        // the instruction has no encoding
    TG_ERROR_OPERAND_COUNT, // names the first operand that is missing or extra
    TG_ERROR_KIND,          // such as an immediate where a register belongs
    TG_ERROR_CLASS,
    TG_ERROR_RANGE,
    TG_ERROR_ALIGN,
    TG_ERROR_RESERVED, // a value in range that the operand's type leaves out, such as zero
    TG_ERROR_TIE,
    TG_ERROR_OVERLAP,  // two registers that must be distinct are not
    TG_ERROR_CONFLICT, // a register that cannot be encoded beside the instruction's others
    TG_ERROR_BASE,
    TG_ERROR_INDEX,
    TG_ERROR_SCALE,
    TG_ERROR_SEGMENT,
    TG_ERROR_PREFIX,
    TG_ERROR_SYMBOL, // a symbol where no fixup can be reported
    TG_ERROR_FEATURE,
    TG_ERROR_TOO_LONG, // the encoding would pass the architecture's limit
    TG_ERROR_CAPACITY,
    TG_ERROR_TRUNCATED, // the input ends inside an instruction
    TG_ERROR_INVALID,   // the bytes are no instruction
    TG_ERROR_NO_TEXT,   // the instruction has no assembly syntax
    TG_ERROR_EMPTY,     // the text holds no instruction
    TG_ERROR_MNEMONIC,
    TG_ERROR_SYNTAX,
    TG_ERROR_AMBIGUOUS,
    TG_ERROR_UNSUPPORTED, // the target's definitions do not say
    TG_ERROR_RULE,        // the operands are legal each, but not together
    TG_ERROR_LABEL,       // it is not one of this buffer
    TG_ERROR_UNBOUND,
    TG_ERROR_BOUND_TWICE,
    TG_ERROR_RELOCATION, // none serves the operand, or the value needs a linker
    TG_ERROR_SECTION,
    TG_ERROR_UNSETTLED, // a size moves the labels that decide it, without end
    TG_ERROR_FINISHED,
    TG_ERROR_SYSTEM,
    TG_ERROR_PADDING // the target has none
} tg_error;

enum { TG_NO_OPERAND = -1 };

// A failed call returns a negative number that holds a tg_error and the index of the operand at fault, if any.
TG_INLINE int tg_make_error(tg_error code, int operand) {
    return -((operand + 1) << 8 | (int)code);
}

TG_INLINE tg_error tg_error_code(int result) {
    return result < 0 ? (tg_error)((0U - (unsigned)result) & 0xff) : TG_OK;
}

TG_INLINE int tg_error_operand(int result) {
    return result < 0 ? (int)((0U - (unsigned)result) >> 8) - 1 : (int)TG_NO_OPERAND;
}

// Explains what a call returned.
const char *tg_strerror(int result);

#ifdef __cplusplus
}
#endif

#endif
