// The checked encoding of a bit-field instruction.
#ifndef CHECK_BITS_ENCODING_H
#define CHECK_BITS_ENCODING_H

#include "check/model.h"

#include <tblgen/internal/bits.h>

enum { MAX_WORD_BITS = 8 * TG_BITS_MAX_SIZE };

// A bit of the word that follows an operand.
typedef struct OperandBit {
    uint8_t operand; // never a tied use, but its def; TG_ABSENT for a fixed bit
    uint8_t bit;     // of the register's number, or of the value less its bias; above a signed type's, the sign's copy
} OperandBit;

// A bit that is the same for every legal value of its operand, such as one that alignment clears, counts as fixed.
typedef struct BitsEncoding {
    tg_bits_word fixed, bits;       // a mask, and the values under it
    uint64_t held[TG_MAX_OPERANDS]; // the bits of each operand that the word holds, without a sign's copies
    OperandBit owners[];            // by bit of the word
} BitsEncoding;

// The fixed bits in the order in which the bytes are stored, where instructions of any size can be compared.
typedef struct BytePattern {
    const Instruction *instruction;
    uint8_t fixed[TG_BITS_MAX_SIZE], bits[TG_BITS_MAX_SIZE];
} BytePattern;

BytePattern byte_pattern(const Model *model, const Instruction *instruction);

// Whether an immediate's type has exactly one legal value, and which. Such an operand needs no field.
bool only_value(const Type *type, int64_t *value);

static inline uint64_t low_bits(unsigned count) {
    return count < 64 ? (UINT64_C(1) << count) - 1 : UINT64_MAX;
}

#endif
