// The checked encoding of one x86 form.
#ifndef CHECK_X86_X86_H
#define CHECK_X86_X86_H

#include "check/model.h"

#include <tblgen/x86.h>

// The fields that an operand can fill. The first five hold registers, or for X86_RM also memory.
typedef enum X86Slot {
    X86_RM,
    X86_REG,
    X86_VVVV,
    X86_MASK,
    X86_IS4,
    X86_OPCODE_REG,
    X86_ROUNDING,
    X86_DFV,
    X86_IMM,
    X86_IMM2,
    X86_OFFSET,
    X86_IMPLIED,
    X86_IMPLIED2,
    X86_SLOT_COUNT
} X86Slot;

// The values are those of the pp field.
typedef enum X86Prefix { X86_NO_PREFIX, X86_66, X86_F3, X86_F2 } X86Prefix;
typedef enum X86Rex2 { X86_REX2_ALLOWED, X86_REX2_REQUIRED, X86_REX2_NEVER } X86Rex2;

enum { X86_UNSET = -1 };

// The bytes that decode as a form: the bits of the decoder's key that it cares about, and their values.
typedef struct X86Pattern {
    uint32_t care, value;
} X86Pattern;

typedef struct X86Encoding {
    tg_x86_info info;   // the scheme, the prefixes that it takes, and more
    bool explicit_only; // the parser takes it only after {vex}

    uint8_t map, opcode; // as written, with all that the type bits add
    X86Prefix prefix;
    X86Rex2 rex2;
    int w, scc;                 // or X86_UNSET
    int length;                 // the L or L'L field, or X86_UNSET where it is ignored
    uint8_t size, address_size; // bits, or 0
    bool has_modrm, has_memory; // the latter in ModRM
    bool needs_sib;
    uint8_t immediate_sizes[2]; // bytes

    uint8_t operands[X86_SLOT_COUNT]; // the operand in each slot, or TG_ABSENT; of a tied pair, the def
    int16_t fixed[X86_SLOT_COUNT];    // the number in a slot that has no operand, or X86_UNSET
    X86Pattern pattern;
} X86Encoding;

// The registers of a class that are of one family, as a bit for each hardware number.
uint32_t x86_members(const Type *type, tg_x86_family family);
// The family of a class that can fill a slot. High bytes count as TG_X86_GPR8.
tg_x86_family x86_class_family(const Type *type);
// The hardware numbers that a form's slot can hold, for registers of this family.
uint32_t x86_slot_holds(const X86Encoding *encoding, X86Slot slot, tg_x86_family family);
// The slot of an operand or of the def that it is tied to, or X86_SLOT_COUNT.
X86Slot x86_slot_of(const Instruction *instruction, unsigned operand);
// The lowest and highest value of an immediate type.
void x86_value_range(const Type *type, int64_t *min, int64_t *max);

#endif
