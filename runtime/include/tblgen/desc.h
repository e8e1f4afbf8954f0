// The rows that describe a target's instructions, operand types and calling conventions.
#ifndef TBLGEN_DESC_H
#define TBLGEN_DESC_H

#include <tblgen/inst.h>

// The names and bit numbers are those of LLVM 22's MCID.
// clang-format off
#define TG_FLAGS(X) \
    X(PreISelOpcode) X(Variadic) X(HasOptionalDef) X(Pseudo) X(Meta) X(Return) X(EHScopeReturn) X(Call) X(Barrier) \
    X(Terminator) X(Branch) X(IndirectBranch) X(Compare) X(MoveImm) X(MoveReg) X(Bitcast) X(Select) X(DelaySlot) \
    X(FoldableAsLoad) X(MayLoad) X(MayStore) X(MayRaiseFPException) X(Predicable) X(NotDuplicable) \
    X(UnmodeledSideEffects) X(Commutable) X(ConvertibleTo3Addr) X(UsesCustomInserter) X(HasPostISelHook) \
    X(Rematerializable) X(CheapAsAMove) X(ExtraSrcRegAllocReq) X(ExtraDefRegAllocReq) X(RegSequence) \
    X(ExtractSubreg) X(InsertSubreg) X(Convergent) X(Add) X(Trap) X(VariadicOpsAreDefs) X(Authenticated)
// clang-format on

#define TG_FLAG_CONSTANT(name) TG_##name,
typedef enum tg_flag { TG_FLAGS(TG_FLAG_CONSTANT) TG_NUM_FLAGS } tg_flag;
#undef TG_FLAG_CONSTANT

// A flag's mask in tg_desc.flags, such as TG_FLAG(MayLoad).
#define TG_FLAG(name) (UINT64_C(1) << TG_##name)

// One instruction, in 32 bytes.
typedef struct tg_desc {
    uint32_t opcode;
    uint8_t num_operands;
    uint8_t num_defs; // the first operands are the defs
    uint16_t size;    // bytes, or 0 where the operands decide
    uint16_t sched_class;
    uint16_t traits_;   // internal
    uint32_t operands_; // internal
    uint64_t flags;
    uint64_t ts_flags;
} tg_desc;

// One operand of an instruction. Instructions whose operands are alike share one list of these.
typedef struct tg_operand_info {
    uint16_t type;   // a register class, such as RV_CLASS_GPR, or another type, such as RV_TYPE_simm12
    int16_t tied_to; // on a use, the def that must be the same register; otherwise TG_NO_OPERAND
    bool early_clobber;
} tg_operand_info;

typedef enum tg_type_kind { TG_TYPE_REG, TG_TYPE_IMM, TG_TYPE_PCREL, TG_TYPE_MEM, TG_TYPE_OPAQUE } tg_type_kind;

// A register class or an operand type.
typedef struct tg_type {
    int64_t min, max; // the values of an immediate; the lowest and highest register of a class
    uint32_t bits;    // the width of a value, of the memory accessed, or of a register at its widest
    uint32_t align;
    uint8_t kind;   // a tg_type_kind
    uint8_t modulo; // if not 0, a value may also be given plus or minus 2 to this power
    bool nonzero;
    bool is_float; // a value is the bits of a double
    bool rounds;   // a distance is to the target's address rounded down to `pc_align`, and not to that address itself
    uint8_t num_members_;          // internal: of a register set
    uint16_t pc_align;             // if not 0, a distance counts from the instruction's address rounded down to this
    uint32_t first_, count_, set_; // internal
    tg_reg first_numbered_;        // internal: the registers by which a class goes on after its members
    uint16_t num_numbered_;
} tg_type;

typedef struct tg_sched {
    uint16_t latency; // cycles
    uint16_t micro_ops;
} tg_sched;

typedef struct tg_reg_list {
    const tg_reg *regs;
    size_t count;
} tg_reg_list;

// Registers of all classes stand in one list, in the order in which they are given out.
typedef struct tg_convention {
    tg_reg_list arguments, results, preserved;
    tg_reg stack_pointer, return_address; // or TG_NO_REG
    unsigned stack_align;                 // bytes
    // What only some calls pass or return: a count of vector arguments, or an argument's register at its full width.
    tg_reg_list extra_arguments, extra_results;
    tg_reg call_number; // says which system call is meant, or TG_NO_REG
    bool is_system;     // it is not for calls, but for the system call whose opcode is `entered_by`
    uint32_t entered_by;
} tg_convention;

// The memory that an instruction touches.
typedef struct tg_access {
    bool loads, stores;
    uint32_t bytes;     // 0 where the extent is not known
    tg_operand address; // TG_OPERAND_MEM or TG_OPERAND_MEM_SYMBOL; TG_OPERAND_NONE where it is not known
    // An access that grows with the vectors has 0 `bytes`. It touches scale * scalable_bytes bytes, from
    // scale * scalable_offset bytes past the address, where the scale is that of tg_class_bits.
    uint32_t scalable_bytes;
    int64_t scalable_offset;
} tg_access;

enum {
    TG_READS = 1,    // what the instruction does may depend on the register's value
    TG_KILLS = 2,    // all of the register is written
    TG_MERGES = 4,   // any of it may be written, and any may keep its value; never beside TG_KILLS
    TG_UNDEFINED = 8 // beside one of those two: what is written has no meaning, as in a register that a call clobbers
};

typedef struct tg_effect {
    tg_reg reg;
    uint8_t how;   // the bits above
    uint8_t group; // 1, but for a virtual register that must become a group of up to so many
} tg_effect;

// What the caller knows about the place where an instruction stands. A member that is zero says nothing.
typedef struct tg_context {
    const tg_convention *convention; // of a call, a system call or a return
    // All that this call passes, or this return returns. Unless `regs` is set, it is all that the convention allows.
    tg_reg_list arguments;
    tg_reg_list dead;            // nothing reads what these hold afterwards
    const tg_features *features; // a call leaves out the registers that these do not provide
    uint16_t element_bits;       // the width of a vector's elements, as RISC-V's SEW
    uint16_t group_eighths;      // the length of a group in eighths of a register, as 8 times RISC-V's LMUL
} tg_context;

typedef struct tg_need {
    uint16_t clause, feature;
} tg_need;

typedef enum tg_name_kind {
    TG_NAMES_OPCODE,
    TG_NAMES_REG,
    TG_NAMES_TYPE,
    TG_NAMES_FEATURE,
    TG_NAMES_SCHED,
    TG_NAMES_CONVENTION,
    TG_NUM_NAME_KINDS
} tg_name_kind;

// The relations that mean the same in every target. A target's own are numbered from TG_NUM_COMMON_RELATIONS.
typedef enum tg_relation {
    TG_RELATION_INVERSE,
    TG_RELATION_IMMEDIATE,
    TG_RELATION_MEMORY,
    TG_RELATION_COMPRESSED,
    TG_NUM_COMMON_RELATIONS
} tg_relation;

// A generated header defines one of these, such as rv_target. It is a constant of each translation unit, so that
// the compiler can leave out the tables that a program does not ask for: compare targets by name, not by address.
typedef struct tg_target {
    const char *name;
    uint32_t num_opcodes;
    uint32_t num_regs;    // one more than the highest register
    uint32_t num_classes; // the classes are the first types
    uint32_t num_types;
    uint32_t num_features;
    uint32_t num_sched_classes;
    uint32_t num_conventions;
    const tg_desc *descs_; // internal, as are those below
    const struct tg_tables *tables_;
    const struct tg_names *names_;
    // Only inline functions read these tables, so a program links just those that it asks about.
    const uint16_t *implied_, *implied_lists_; // for each feature, the list of it and of all that it implies
    const uint32_t *subreg_starts_;            // by register, in the next, which has an index for each sub-register
    const uint16_t *subreg_indices_;
    const struct tg_convention_row *conventions_;
    const tg_reg *convention_regs_;
    const struct tg_scaling *scalings_; // by class
    bool widens_;                       // some instruction touches other registers than it names
} tg_target;

#endif
