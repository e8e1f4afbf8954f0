// The checked description of a target, with every name resolved.
#ifndef CHECK_MODEL_H
#define CHECK_MODEL_H

#include "expand/record.h"

#include <tblgen/internal/tables.h>

typedef struct Instruction Instruction;

enum { MOST_OPCODES = 1 << 22 };

// encoders/encoders.h says what each does.
typedef enum EncoderKind { ENCODER_NONE, ENCODER_BITS, ENCODER_X86, ENCODER_COUNT } EncoderKind;

typedef struct Feature {
    const Atom *name;
    const Record *record;
    uint16_t index;
    tg_features implies; // itself, and all that follows from it
} Feature;

// The features that something needs. Equal requirements are one object, and that of index 0 needs nothing.
typedef struct Requirement {
    uint32_t index;
    const uint16_t *codes; // as the runtime reads them, in the order written
    size_t code_count;     // without the end mark
} Requirement;

typedef struct NamedValue {
    const Atom *name;
    int64_t value;
    Position at;
} NamedValue;

typedef struct TsField {
    const Atom *name;
    const Record *record;
    unsigned low, width;
    LIST(NamedValue) values; // empty for a single bit or a plain number
} TsField;

typedef struct SubRegister {
    struct Register *reg;
    uint16_t index; // counts from 1 in Model.subreg_indices; 0 for none
} SubRegister;

typedef struct Register {
    const Atom *name;
    const Record *record;
    tg_reg id;
    int32_t number;               // negative for none
    int32_t dwarf;                // likewise
    LIST(const Atom *) spellings; // the first is printed; registers may share one
    LIST(SubRegister) subs;
    LIST(struct Register *) supers;
    LIST(tg_reg) units; // the registers without sub-registers that it is made of, ascending
    const Requirement *requirement;
    const struct Register *clears;         // the wider register that a write of this one sets whole, or NULL
    LIST(const struct Register *) cleared; // all that a write of it sets; empty if that is itself alone
    bool always_kept, reserved, constant, program_counter, stack_pointer;
    bool faulty;           // it was reported, and so its classes are faulty too
    const void *last_list; // lets the checks find a repeat within a list
} Register;

// An instruction that copies, spills or reloads the registers of a class.
typedef struct Move {
    const Instruction *instruction;
    bool is_default;
    tg_role roles[TG_MAX_OPERANDS];
    int64_t fixed[TG_MAX_OPERANDS];
} Move;

// How a class's width grows with the vectors.
typedef struct Scaling {
    uint8_t dimensions; // 0 for a fixed width
    uint32_t most_bits;
} Scaling;

typedef enum PrintStyle { PRINT_DECIMAL, PRINT_UNSIGNED, PRINT_HEX, PRINT_FLOAT } PrintStyle;

// What a class calls one of its members, in place of the register's own names.
typedef struct MemberName {
    const Register *reg;
    const Atom *name;
} MemberName;

// A register class or an operand type.
typedef struct Type {
    const Atom *name;
    const Record *record;
    uint16_t index;
    tg_type_kind kind;
    uint32_t bits;
    bool faulty; // it was reported, so say nothing more of it

    // TG_TYPE_REG
    LIST(const Register *) members;      // in allocation order; of a register set, by bit
    LIST(MemberName) member_names;       // of several for a member, the first is printed
    const uint8_t *member_set;           // a bit for each id from `min` to `max`
    LIST(Move) moves[TG_NUM_MOVE_KINDS]; // in the order of preference
    Scaling scaling;                     // `bits` is the width at a scale of 1
    LIST(const Atom *) declared_as;      // the words that declare a register of it in assembly text
    tg_reg first_numbered;               // the registers that go on after the members, whose names `keyword` starts
    uint16_t numbered_count;
    bool names_clash;  // two members are written alike, as they may be without an encoder
    bool forms_groups; // an operand of it was checked as a group
    bool is_cleared;   // an instruction names it under `clears`

    // TG_TYPE_IMM, TG_TYPE_PCREL and TG_TYPE_OPAQUE. values.h maps a value to the bits that a field holds.
    int64_t min, max; // with the bias and the alignment; all of int64_t for 64 bits
    int64_t bias;
    uint32_t align; // a power of two
    uint8_t modulo;
    bool is_signed, nonzero;
    bool closed;                     // only `values` are legal
    LIST(NamedValue) values;         // of several names for a number, the first is printed
    LIST(int64_t) listed;            // the only legal values, ascending; empty where the range says all
    LIST(uint64_t) codes;            // the only legal codes; empty where they are a range
    const struct Computed *computed; // NULL where the code is the value less the bias
    uint16_t pc_align;               // a distance counts from the instruction's address, rounded down to this; or 0
    bool rounds;                     // and to the target's address, rounded likewise
    PrintStyle print;
    uint8_t digits; // the fewest that are printed in hex, or after a float's point
    bool has_default;
    int64_t default_value;

    // TG_TYPE_MEM
    const Atom *keyword;                    // the text before the address, or NULL; of an imm, before its hex digits
    const struct Type *base, *vector_index; // classes, or NULL where the target's usual ones serve
    const Register *segment;                // the only segment allowed, or NULL
    bool broadcast;                         // `bits` is then the element's width
} Type;

typedef struct Operand {
    const Atom *name;
    const Type *type;
    const Atom *group; // the list's name, for one of a list that `count` made; otherwise NULL
    Position at;
    int16_t tied_to; // on a use, the index of its def; otherwise TG_NO_OPERAND
    bool early_clobber;
} Operand;

typedef struct OperandPair {
    uint8_t first, second; // first < second
} OperandPair;

typedef struct SchedClass {
    const Atom *name;
    const Record *record; // NULL for class 0, which is that of instructions without `sched`
    uint16_t index;
    tg_sched row;
} SchedClass;

typedef struct Convention {
    const Atom *name;
    const Record *record;
    LIST(const Register *) arguments, results, preserved, extra_arguments, extra_results;
    const Register *stack_pointer, *return_address, *call_number; // or NULL
    const Instruction *entered_by;                                // NULL unless it is for a system call
    uint16_t stack_align;
} Convention;

typedef struct Relation {
    uint16_t kind; // in Model.relation_names
    const Instruction *to;
} Relation;

struct Instruction {
    const Atom *name;
    const Record *record;
    const Atom *c_name; // its constant, less the prefix
    uint32_t opcode;
    bool faulty;  // it was reported, so later checks pass over it
    bool dropped; // left out by --features; it is then not in Model.instructions, but others may point to it

    Operand *operands; // defs, then uses
    uint8_t operand_count, def_count;
    uint16_t size;
    uint64_t flags, ts_flags;
    const SchedClass *sched;
    const Requirement *requirement;
    const Register **implicit; // uses, then defs
    uint16_t implicit_use_count, implicit_def_count;
    uint16_t conditional_def_count; // the last of the implicit defs
    uint8_t pcrel_bias;             // set by an encoder whose pc-relative fields count from the instruction's end
    LIST(OperandPair) distinct;     // registers that may not overlap; an operand's vector index counts as its register
    const struct Formula *rule;     // `where`, or NULL
    LIST(const Instruction *) special_case_of;
    LIST(const Instruction *) generals; // those of special_case_of, theirs, and so on
    LIST(Relation) relations;
    uint8_t commutes[2], memory_base, memory_offset, jumps_to; // operands, or TG_ABSENT
    uint32_t memory_bytes;                                     // 0 where it is not known
    uint8_t late_outs;                                         // a bit for each operand
    tg_effect_row effects;                                     // with its padding zeroed

    // NULL for an instruction without `encoding`, or without `asm`.
    const struct BitsEncoding *bits;
    const struct X86Encoding *x86;
    const struct Syntax *syntax;
    LIST(const struct Alias *) aliases;
    const struct Sequence *sequence;   // NULL unless it has a label, or is written as several instructions
    const struct PatternUse *patterns; // those that lead to it
};

typedef struct Model {
    const Atom *name;       // the prefix of functions, such as rv
    const Atom *upper_name; // the prefix of constants, such as RV
    const Atom *source;     // the root file's name, without its folder
    const Definitions *definitions;
    EncoderKind encoder;
    bool big_endian;
    uint8_t unit;                         // the order of an instruction's bytes, as tg_bits_byte_place takes it
    bool counts_from_top;                 // in `encoding`, bit 0 is the word's highest
    bool prints_aliases, prints_relative; // unless the printer is told otherwise
    char number_mark;                     // stands before a number in assembly text, and may be left out; or NUL
    char statement_end;                   // ends a statement, which may then take several lines; or NUL
    const Atom *declares;                 // the directive that declares registers, or NULL
    uint8_t address_bits;                 // addresses wrap round at 2 to this power
    const tg_features *kept_features;     // those of --features and --cpu, or NULL for all
    LIST(const Atom *) comments;          // what starts a comment in assembly text

    // All in the order of their numbers, which have gaps only among registers and instructions.
    LIST(Feature *) features;
    LIST(tg_features) conflicts; // sets of features that are never all on
    LIST(Requirement *) requirements;
    LIST(TsField *) ts_fields;
    LIST(Register *) registers;
    LIST(const Atom *) subreg_indices;
    LIST(Type *) types; // classes first
    LIST(SchedClass *) scheds;
    LIST(Convention *) conventions;
    LIST(const Atom *) relation_names;
    LIST(Instruction *) instructions;
    LIST(const struct Alias *) aliases;
    LIST(const struct Cpu *) cpus;
    const struct Cpu *cpu;   // that of --cpu, or NULL
    const struct Host *host; // NULL unless a feature has `host`
    struct CodeModel *code;
    struct SelectModel *select;                         // NULL for a target without patterns
    uint32_t class_count, register_limit, opcode_limit; // a limit is one more than the highest number
} Model;

static inline bool has_flag(const Instruction *instruction, tg_flag flag) {
    return instruction->flags >> flag & 1;
}

static inline bool is_encodable(const Instruction *instruction) {
    return instruction->bits || instruction->x86;
}

static inline uint64_t ts_field_mask(const TsField *field) {
    return field->width ? UINT64_MAX >> (64 - field->width) << field->low : 0;
}

static inline size_t member_set_size(const Type *type) {
    return (size_t)(type->max - type->min + 8) / 8;
}

// Returns the only register that an operand of this type can be, or NULL. Such an operand needs no field and no text.
static inline const Register *fixed_register(const Type *type) {
    return type->kind == TG_TYPE_REG && type->members.count == 1 ? type->members.items[0] : NULL;
}

static inline bool is_register_set(const Type *type) {
    return type->kind == TG_TYPE_IMM && type->members.count;
}

// Returns the operand's index, or TG_NO_OPERAND.
int find_operand(const Instruction *instruction, const Atom *name);
// Sets a class's min, max and member_set from its members.
void index_members(Arena *arena, Type *type);
bool class_contains(const Type *type, const Register *reg);
// Whether the two classes have a member in common.
bool classes_meet(const Type *first, const Type *second);
bool registers_overlap(const Register *first, const Register *second);
// Brings a value that is given modulo the type's width into its range, and says why the type refuses it, if it does.
tg_error type_check_value(const Type *type, int64_t *value);
// Whether the set holds features that exclude one another.
bool has_conflict(const Model *model, const tg_features *features);
// Whether no set of features meets both.
bool requirements_exclude(const Model *model, const Requirement *first, const Requirement *second);
bool requirement_met(const Requirement *requirement, const tg_features *features);
// Follows chains of `special_case_of`.
bool is_special_case_of(const Instruction *special, const Instruction *general);
// Where an instruction goes in a list that is tried in order: before the first that it is a special case of, or else
// last. Each of the `count` items has `size` bytes, and starts with its instruction.
size_t special_case_place(const Instruction *instruction, const void *items, size_t count, size_t size);
const char *flag_name(tg_flag flag);
// Spells a code of tg_effect_row.groups as the definitions do.
const char *group_name(uint8_t code);
// Writes a name so that it can follow a prefix in a C identifier: each byte that no word has becomes `_`.
void put_c_name(Buffer *buffer, const Atom *name);
// Whether the generated header has a constant for the value. Names such as "of,sf" get none.
bool has_value_constant(const Type *type, const NamedValue *value);
const char *type_kind_name(tg_type_kind kind);

#endif
