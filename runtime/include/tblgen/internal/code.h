// The code buffer's tables, and what generated emitters and the assembler call. Internal.
#ifndef TBLGEN_INTERNAL_CODE_H
#define TBLGEN_INTERNAL_CODE_H

#include <tblgen/elf.h>
#include <tblgen/internal/tables.h>
#include <tblgen/internal/value.h>
#include <tblgen/query.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    TG_CODE_ROOM = 16,   // the bytes of the longest instruction
    TG_CODE_LONGEST = 64 // and of the longest sequence
};

// How a label becomes an operand.
typedef struct tg_code_use {
    uint16_t relocation; // 0 for none: the address or the distance as it is
    uint8_t pc_shift;    // the instruction's address loses so many low bits,
    bool rounds;         // and so does the label's
    bool relative;
} tg_code_use;

// A sequence has cases, a case has steps, and a step has an argument for each operand. Registers count as their ids.
enum {
    TG_ARGUMENT_REGISTER, // `value`
    TG_ARGUMENT_OPERAND,
    TG_ARGUMENT_MAPPED, // at `value` in `maps`: the lowest id, a count, and the register that each becomes
    TG_ARGUMENT_FORMULA,
    TG_ARGUMENT_LABEL
};

typedef struct tg_code_argument {
    uint8_t kind;
    uint8_t operand; // of the sequence: the one that it comes from, or TG_ABSENT
    uint32_t value;
    tg_code_use use;
} tg_code_argument;

typedef struct tg_code_step {
    uint32_t number; // an opcode, or a sequence
    uint32_t where, arguments;
    uint16_t requirement;
    uint8_t num_arguments;
    bool is_sequence;
} tg_code_step;

// A branch is a sequence with a label and at most two other operands. Those travel in one number, 16 bits for each.
enum { TG_BRANCH_OPERANDS = 2, TG_BRANCH_OPERAND_BITS = 16 };

// A plain case of a branch is one instruction that takes the operands as they are, and so fits wherever the distance
// does.
typedef struct tg_code_case {
    int64_t min, max;    // the distances of a plain case,
    uint32_t misaligned; // and the bits that they may not have
    uint32_t number, sequence, where, steps;
    uint8_t num_steps;
    uint8_t least_size; // by which a sequence's cases are sorted
    bool is_plain;
    // Set in a branch's first case: the number of its plain cases, if all of them take any legal operands under any
    // features. Otherwise it is 0, and the cases are tried when the branch is put.
    uint8_t num_sure;
} tg_code_case;

// Each instruction with a label has one. If it has an encoding, that is its first case.
typedef struct tg_code_sequence {
    uint32_t opcode; // by which they are sorted; TG_NO_OPCODE for one that only others use
    uint32_t cases;
    uint8_t num_cases, num_operands;
    uint8_t label;     // the operand, or TG_ABSENT
    uint8_t num_plain; // of the first cases
    bool is_pseudo;
    bool is_jump; // its label is code
} tg_code_sequence;

struct tg_code_target {
    // Writes at most TG_CODE_ROOM bytes. It need know only the opcodes of the steps.
    int (*encode)(const tg_code_target *target, uint32_t opcode, const int64_t *values, uint8_t *out);
    // Writes a plain case, and no byte more. Returns its size or an error.
    int (*write_case)(uint8_t *out, uint32_t operands, int64_t distance, uint32_t number, const tg_code_target *target);
    const tg_code_sequence *sequences;
    const tg_code_case *cases;
    const tg_code_step *steps;
    const tg_code_argument *arguments;
    const uint16_t *maps, *requirements;
    const uint8_t *formulas; // offset 0 stands for none
    const tg_relocation *relocations;
    const uint8_t *padding;        // each no-op after its length, the longest first, and then a 0
    const uint16_t *dwarf_numbers; // by register, plus 1
    // Pairs of a requirement and log2 of an instruction's alignment. The first that is met counts, and the last always
    // is.
    const uint16_t *alignments;
    uint32_t num_sequences, num_relocations, num_dwarf_numbers;
    uint8_t address_bits;
    uint8_t misaligned; // the bits that no branch of the target can have in its distance
    bool big_endian;
    const char *layout;
};

static inline tg_code_use tg_code_use_of(const tg_code_target *target, const tg_type *type, uint16_t relocation) {
    tg_code_use use = {relocation, (uint8_t)(type->pc_align ? __builtin_ctz(type->pc_align) : 0), type->rounds,
                       type->kind == TG_TYPE_PCREL || target->relocations[relocation].relative};
    return use;
}

enum { TG_ANY_TYPE = UINT16_MAX };

// An operand that a relocation serves.
typedef struct tg_code_match {
    uint32_t opcode; // or TG_NO_OPCODE for any
    uint16_t type;   // or TG_ANY_TYPE for the first number, or for an address of the relocation's size
    uint16_t relocation;
    bool is_bare; // no operator need ask for it
} tg_code_match;

// Bits that a feature sets in an ELF file's flags.
typedef struct tg_elf_choice {
    uint32_t flags;
    uint16_t feature;
    uint16_t beaten; // how many of the choices after it are then passed over
} tg_elf_choice;

static inline uint32_t tg_elf_flags_for(const tg_elf_choice *choices, size_t count, const tg_features *features) {
    uint32_t flags = 0;
    for (size_t i = 0; i < count; i++) {
        if (tg_features_has(features, choices[i].feature)) {
            flags |= choices[i].flags;
            i += choices[i].beaten;
        }
    }
    return flags;
}

// What a tg_inst and an object file need. It stands apart, since it links all of the encoder and the descriptors.
typedef struct tg_code_encoder {
    const tg_code_target *target;
    const tg_tables *tables;
    int (*encode)(const struct tg_code_encoder *encoder, const tg_inst *inst, uint8_t *out, const tg_features *features,
                  tg_fixups *fixups);
    const tg_code_match *matches;
    uint32_t num_matches;
    uint32_t elf_flags;
    uint16_t elf_machine;  // 0 for a target without object files
    bool relocates_fields; // a relocation points at its field, whose distance counts from the instruction's end
    const tg_elf_choice *elf_choices; // in the place of elf_flags, where the features are known
    uint32_t num_elf_choices;
} tg_code_encoder;

// Keeps the error if it is the first, and returns the first.
__attribute__((cold)) int tg_code_fail(tg_code *code, int error, uint32_t opcode);
// Makes room for so many bytes and an instruction, or fails.
bool tg_code_reserve(tg_code *code, size_t size);
// Returns the bits that an instruction's address cannot have, under the buffer's features. There are none if the
// target's branches can go to any address.
unsigned tg_code_misaligned(const tg_code *code);
// `values` has an item for each operand. That of the label is not read.
void tg_code_put_sequence(tg_code *code, const tg_code_target *target, uint32_t number, tg_label label,
                          const int64_t *values);
// The same for a sequence whose first case is plain. Its operands must be legal.
void tg_code_put_branch(tg_code *code, const tg_code_target *target, const tg_code_case *first, tg_label label,
                        uint32_t operands);
// The instruction just written has a distance of 32 bits from its end, which starts `from_end` bytes before that.
void tg_code_put_field(tg_code *code, uint32_t opcode, unsigned operand, tg_label label, int32_t addend,
                       unsigned from_end);
// Puts the shortest of these instructions that reaches its labels. They have the same symbols.
void tg_code_put(tg_code *code, const tg_code_encoder *encoder, const tg_inst *insts, size_t count,
                 const tg_reference *references);
// Returns the relocation that a symbol takes as this operand: `wanted` if that serves, the usual one for 0, or else 0.
uint32_t tg_code_relocation_for(const tg_code_encoder *encoder, const tg_inst *inst, unsigned operand, uint32_t wanted);
// The same without a tg_inst. Only an address needs its fixup.
uint16_t tg_code_find_relocation(const tg_code_encoder *encoder, uint32_t opcode, unsigned operand,
                                 const tg_fixup *fixup, uint32_t wanted);
int tg_code_finish_elf(tg_code *code, const tg_code_encoder *encoder, const tg_elf_symbol *symbols, size_t count);
tg_inst tg_code_make_inst(const tg_tables *tables, uint32_t opcode, const int64_t *values);

// In 64 bits, compilers see that the sum does not wrap, and cancel it against the encoder's subtraction.
static inline tg_reg tg_reg_at_(int64_t lowest, int64_t index) {
    int64_t id = lowest + index;
    return (tg_reg)id;
}

static inline void tg_code_unpack(const tg_code_sequence *branch, uint32_t operands, int64_t *values) {
    for (unsigned i = 0; i < branch->num_operands; i++) {
        values[i] = (uint16_t)operands;
        operands >>= i == branch->label ? 0 : TG_BRANCH_OPERAND_BITS;
    }
}

static inline bool tg_code_is_full(const tg_code *code) {
    return TG_UNLIKELY((uintptr_t)code->at_ >= code->limit_);
}

static inline bool tg_code_has_room(tg_code *code) {
    return !tg_code_is_full(code) || tg_code_reserve(code, 0);
}

static inline bool tg_code_is_fine(tg_code *code, int result, uint32_t opcode) {
    if (__builtin_expect(result < 0, 0))
        tg_code_fail(code, result, opcode);
    return result >= 0;
}

static inline bool tg_code_is_member(tg_code *code, bool is_member, uint32_t opcode, int operand) {
    return tg_code_is_fine(code, is_member ? 0 : tg_make_error(TG_ERROR_CLASS, operand), opcode);
}

static inline void tg_code_advance(tg_code *code, int length, uint32_t opcode) {
    if (tg_code_is_fine(code, length, opcode))
        code->at_ += length;
}

// Puts an instruction. `write` is a call that writes it at code->at_.
#define TG_CODE_PUT(opcode, write) (tg_code_has_room(code) ? tg_code_advance(code, write, opcode) : (void)0)

// Starts a function to which an emitter leaves what it doubts. Nothing follows the call, so no operand need be saved.
#ifdef __OPTIMIZE__
#define TG_CODE_APART static __attribute__((noinline, cold, unused))
#else
#define TG_CODE_APART static inline
#endif

// An assembler has items whose bytes only it can work out, and wants to hear of every fault. An item's number is the
// buffer's count_ just before it is put.
typedef struct tg_code_client {
    // Returns the size that the item needs, which is at least `least` if it can be, and writes it if that is `room`.
    // Before the layout is final, `out` is NULL.
    int (*compute)(void *context, uint32_t item, uint64_t address, size_t least, uint8_t *out, size_t room);
    // Tells how an item came out. `inst` is the instruction that was chosen, or NULL.
    void (*report)(void *context, uint32_t item, int result, const tg_inst *inst);
    // Tells that the object file cannot hold a label's symbol, or another item's relocation.
    void (*report_too_wide)(void *context, uint32_t item);
    void *context;
} tg_code_client;

enum { TG_CODE_NO_OPS = -1 };

void tg_code_put_computed(tg_code *code, size_t size, bool varies);
// Data that is label + addend - from, where `from` may be none.
void tg_code_put_sum(tg_code *code, tg_label label, int64_t addend, tg_label from, unsigned size);
// Each `fill` is a byte, or TG_CODE_NO_OPS. Padding of more than `most` bytes is left out.
void tg_code_align(tg_code *code, size_t alignment, int fill, uint32_t most);
void tg_code_fill(tg_code *code, size_t size, int fill);
// Pads up to an address, which in an object file counts from the start of the section.
void tg_code_pad_to(tg_code *code, uint64_t address, int fill);
// Binds a label at a distance from one that is bound.
void tg_code_equate(tg_code *code, tg_label label, tg_label other, int64_t distance);
// The address of a bound label, during the layout or after it.
uint64_t tg_code_address(const tg_code *code, uint32_t label);
// Writes an instruction without symbols, or its sequence, as it would stand at `address`. Returns the size or an error.
int tg_code_expand(const tg_code *code, const tg_code_encoder *encoder, const tg_inst *inst, uint64_t address,
                   uint8_t out[TG_CODE_LONGEST]);

#ifdef __cplusplus
}
#endif

#endif
