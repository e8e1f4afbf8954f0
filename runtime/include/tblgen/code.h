// The code buffer: instructions, data and labels go in, and finished machine code comes out.
//
// No call but the last returns an error. The first one sticks in the buffer, and tg_finish returns it.
#ifndef TBLGEN_CODE_H
#define TBLGEN_CODE_H

#include <tblgen/desc.h>

#ifdef __cplusplus
extern "C" {
#endif

// What the buffer knows of a target. PREFIX_code.h declares one, such as rv_code_target.
typedef struct tg_code_target tg_code_target;

// Works as realloc does, and is told the old size, which is 0 at first. Returns NULL, and keeps the memory, if it
// fails.
typedef void *tg_grow(void *context, void *memory, size_t old_size, size_t new_size);

#define TG_NO_OPCODE UINT32_MAX

typedef struct tg_code {
    uint8_t *bytes; // the memory, which starts with the code once that is finished
    size_t capacity;
    const tg_features *features; // that sequences and long branches may use. Set it first; NULL stands for all.
    int error;                   // the first, or 0
    uint32_t error_opcode;       // the instruction at fault, or TG_NO_OPCODE

    // Internal. Bytes fill the memory from its start, and items from its end.
    uint8_t *at_;
    uintptr_t limit_; // any instruction fits at a lower address
    struct tg_code_item *top_;
    uint32_t count_, section_, first_constant_;
    int size_;
    bool finished_, is_object_, hurried_;
    bool is_mixed_;    // it has items other than labels and branches
    bool is_writable_; // one of its sections has TG_SECTION_WRITE
    uint8_t skew_;     // the size of the section's data so far, modulo 256
    uint32_t data_end_, cursor_, stretch_;
    uint64_t address_;
    const tg_code_target *target_;
    const struct tg_code_encoder *encoder_;
    const struct tg_code_client *client_;
    tg_grow *grow_;
    void *context_;
} tg_code;

// A place in one buffer's code, and a mere number to any other buffer. A zeroed one is none.
typedef struct tg_label {
    uint32_t id_;
} tg_label;

// The memory holds the labels and the unfinished branches too, at 40 bytes each.
tg_code tg_code_in(const tg_code_target *target, void *memory, size_t capacity);
// The caller frees `bytes` in the end, after an error too.
tg_code tg_code_growing(const tg_code_target *target, tg_grow *grow, void *context);

tg_label tg_new_label(tg_code *code);
// Makes the label stand for the place of what comes next.
void tg_bind(tg_code *code, tg_label label);
// Returns a label for a fixed address, such as that of a C function.
tg_label tg_label_at(tg_code *code, uint64_t address);

// Pads to a multiple of a power of two, with the target's no-ops unless the section holds only data. An instruction
// that data has left misaligned is TG_ERROR_ALIGN.
void tg_align(tg_code *code, size_t alignment);
void tg_put_bytes(tg_code *code, const void *bytes, size_t size);
void tg_put_zeros(tg_code *code, size_t size);
// These write a number of 1 to 8 bytes in the target's order. A value may be signed or unsigned; a distance is signed.
void tg_put_number(tg_code *code, int64_t value, unsigned size);
void tg_put_address(tg_code *code, tg_label label, unsigned size);
void tg_put_distance(tg_code *code, tg_label label, tg_label from, unsigned size);

// Returns the label of a copy of these bytes, aligned to the largest power of two up to 64 that divides their size.
// The copy is placed by the next tg_put_constants, or else at the end of the section.
tg_label tg_new_constant(tg_code *code, const void *bytes, size_t size);
void tg_put_constants(tg_code *code);

// Lays the code out to run where it lies, or at `address`. Returns its size, or the first error.
int tg_finish(tg_code *code);
int tg_finish_at(tg_code *code, uint64_t address);
// Returns how far into finished code a label stands, or an error.
int tg_label_offset(const tg_code *code, tg_label label);

// Writes the first error in words, such as "ADDI: imm: value is out of range". Returns the text's length, or
// TG_ERROR_CAPACITY and an empty text.
int tg_explain(const tg_code *code, const tg_target *target, char *out, size_t capacity);

// What a symbol operand of a tg_inst stands for.
typedef struct tg_reference {
    tg_label label;
    uint32_t relocation; // such as RV_RELOCATION_HI20; 0 for the one that the operand takes without an operator
} tg_reference;

#define TG_NO_ELF UINT32_MAX

// A way to make an operand, or data, from a label's address.
typedef struct tg_relocation {
    uint32_t elf;      // its number in object files, or TG_NO_ELF
    uint8_t data_size; // the bytes of the data that it serves, or 0
    bool relative;     // the address of its own place is taken away
    bool linker_only;  // as an entry of the global offset table is
    bool follows_;     // internal, as are those below
    bool leads_;
    uint8_t address_size_, offset_;
    int8_t addend_;
    uint32_t value_, where_;
} tg_relocation;

// Takes a constant such as RV_RELOCATION_HI20. Returns NULL for any other number.
const tg_relocation *tg_relocation_of(const tg_code_target *target, uint32_t relocation);
// Returns the number by which DWARF knows a register, or a negative one.
int32_t tg_dwarf_number(const tg_code_target *target, tg_reg reg);

#ifdef __cplusplus
}
#endif

#endif
