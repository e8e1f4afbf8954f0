// The layout of a target's descriptor tables. Internal: only generated code and the runtime may rely on it.
#ifndef TBLGEN_INTERNAL_TABLES_H
#define TBLGEN_INTERNAL_TABLES_H

#include <tblgen/desc.h>
#include <tblgen/internal/value.h>

#ifdef __cplusplus
extern "C" {
#endif

// Raised with any change to a layout under internal/. Generated code tests the number and links against the symbol.
#define TG_TABLE_LAYOUT 2
extern const char tg_table_layout_2;

#ifdef __GNUC__
#define TG_MAYBE_UNUSED __attribute__((unused))
#else
#define TG_MAYBE_UNUSED
#endif

enum { TG_ABSENT = 0xff }; // in place of an operand's index

// What is less often asked of an instruction. Equal rows are stored once, and row 0 marks a gap among the opcodes.
typedef struct tg_traits {
    uint32_t implicit; // in reg_lists: the uses, then the defs
    uint16_t num_implicit_uses, num_implicit_defs;
    uint32_t memory_bytes;
    uint32_t constraints;          // in `constraints`, or 0 for none
    uint16_t requirement;          // in requirements
    uint16_t effects;              // in `effects`
    uint16_t num_conditional_defs; // the last of the implicit defs
    uint8_t pcrel_bias;            // a pc-relative operand's type describes its value less this
    uint8_t memory_base, memory_offset, jumps_to, commutes[2];
} tg_traits;

// A group is as long as the context's grouping times its code over 8, or with this bit over the elements' width.
enum { TG_GROUP_OF_ELEMENTS = 0x80, TG_LONGEST_GROUP = 8 };

// What the queries about effects know beyond the operands and the implicit registers. A zeroed row adds nothing.
// It has no padding, since rows are compared as bytes.
typedef struct tg_effect_row {
    uint32_t condition_mask; // the conditional defs are written if the operand `condition` has one of these bits
    uint16_t clears;         // one more than the class whose registers a write of any part sets whole
    uint16_t memory_align, memory_scale;
    uint8_t condition;
    uint8_t more_outs, conditional_outs, cancels, pcrel, sets; // a bit for each operand; the first are outs but no defs
    bool scalable, system_call, convergent, has_groups;
    uint8_t groups[TG_MAX_OPERANDS]; // a code for each operand, or 0
} tg_effect_row;

// A requirement is a run of clauses and an end mark. A clause is a run of features, of which any will do.
enum { TG_REQUIREMENT_OR = 0x8000, TG_REQUIREMENT_END = 0x7fff };

enum {
    TG_REG_EXISTS = 1,
    TG_REG_RESERVED = 2,
    TG_REG_CONSTANT = 4,
    TG_REG_PC = 8,         // it overlaps the program counter
    TG_REG_STACK = 16,     // it overlaps a stack pointer
    TG_REG_WHOLE = 32,     // it is neither a tuple nor a part of a wider register; these make up the machine
    TG_REG_NEVER_DEAD = 64 // a write of it may reach a reserved register or the program counter
};

typedef struct tg_register {
    // In reg_lists: the direct sub-registers, the direct super-registers, and then the units, which are the register's
    // smallest parts in ascending order. Last come the registers that a write of it sets, if that is more than itself.
    uint32_t lists;
    uint16_t num_subs, num_supers, num_units;
    uint16_t requirement;
    int32_t number; // negative for none
    uint8_t flags;
    uint16_t num_cleared;
} tg_register;

// An instruction with some operands to be filled in.
typedef enum tg_role {
    TG_ROLE_FIXED_REG,
    TG_ROLE_FIXED_IMM,
    TG_ROLE_TO,
    TG_ROLE_FROM,
    TG_ROLE_BASE,
    TG_ROLE_OFFSET,
    TG_ROLE_ADDRESS
} tg_role;
typedef enum tg_move_kind { TG_MOVE_COPY, TG_MOVE_SPILL, TG_MOVE_RELOAD, TG_NUM_MOVE_KINDS } tg_move_kind;

// The default serves where the features are not known. One that widens takes registers that hold the class's members.
typedef enum tg_move_use { TG_MOVE_ALTERNATIVE, TG_MOVE_DEFAULT, TG_MOVE_WIDENING_DEFAULT } tg_move_use;

// The rows of a class stand together, and those of one kind in the order of preference.
typedef struct tg_move {
    uint16_t reg_class;
    uint8_t kind; // a tg_move_kind
    uint8_t use;  // a tg_move_use
    uint32_t opcode;
    uint8_t roles[TG_MAX_OPERANDS];
    uint32_t fixed; // in values: the register or the number of each operand that has a fixed role
} tg_move;

// A row of related instructions. The rows are sorted by `from`.
enum { TG_OPCODE_BITS = 22, TG_RELATED_FROM = TG_OPCODE_BITS + 16 };
#define TG_RELATED(from, relation, to)                                                                                 \
    ((uint64_t)(from) << TG_RELATED_FROM | (uint64_t)(relation) << TG_OPCODE_BITS | (to))

// A scalable class has this width at a scale of 1, and grows by this power of the scale. Another has zeros.
typedef struct tg_scaling {
    uint16_t least_bits;
    uint8_t dimensions;
} tg_scaling;

enum { TG_NUM_CONVENTION_LISTS = 5 };

typedef struct tg_convention_row {
    uint32_t lists; // in convention_regs_: arguments, results, preserved, extra arguments, extra results
    uint16_t counts[TG_NUM_CONVENTION_LISTS];
    tg_reg stack_pointer, return_address, call_number;
    uint16_t stack_align;
    bool is_system;
    uint32_t entered_by;
} tg_convention_row;

typedef struct tg_tables tg_tables;
struct tg_named;

// The code for what few targets have. It is reached through the tables, so that only those targets link it.
// This one judges operands that are legal each. `rule` is as in `constraints`.
typedef int tg_check_rule(const tg_tables *tables, const tg_desc *desc, const uint8_t *rule,
                          const tg_operand *operands);
// Writes the registers of the operands that are sets from `next` on, and returns their end.
typedef struct tg_named *tg_walk_sets(const tg_tables *tables, const tg_desc *desc, const tg_inst *inst,
                                      unsigned unwanted, struct tg_named *next);
// Replaces the registers of TG_ROLE_TO and TG_ROLE_FROM by those that hold them in their operands' classes, if it can.
typedef bool tg_fit_move(const tg_tables *tables, const tg_move *move, const tg_features *features, tg_reg *regs);
tg_check_rule tg_tables_check_rule;
tg_walk_sets tg_tables_walk_sets;
tg_fit_move tg_tables_fit_move;

struct tg_tables {
    const char *layout;
    uint32_t num_opcodes, num_regs, num_classes, num_types, num_features, num_related;
    uint8_t address_bits;
    const tg_desc *descs;
    const tg_traits *traits;
    const tg_operand_info *operands;
    // An instruction has the pairs of operands that must be distinct, TG_ABSENT, and its rule. That is a byte with a
    // bit for each operand that it reads, and a formula; or else nothing but two zeros.
    const uint8_t *constraints;
    const tg_register *regs;
    const tg_reg *reg_lists;
    // A class has its members at first_ in reg_lists, and a bit for each register from min to max at set_ in
    // class_sets. An immediate with a count_ takes only the values at first_ in `values`.
    const tg_type *types;
    const uint8_t *class_sets;
    const int64_t *values;
    const uint16_t *requirements;
    const tg_sched *scheds;
    const tg_move *moves;
    const uint32_t *first_moves; // for each class, and then the number of all
    const uint64_t *related;
    const tg_effect_row *effects;
    tg_check_rule *check_rule; // these three are NULL where no row needs them
    tg_walk_sets *walk_sets;
    tg_fit_move *fit_move;
};

// The names of one kind of thing.
typedef struct tg_name_table {
    const char *text;        // starts with an empty name, for the gaps
    const uint32_t *offsets; // by number
    const uint32_t *sorted;  // the numbers, in the order of their names
    uint32_t count, num_sorted;
} tg_name_table;

typedef struct tg_names {
    tg_name_table tables[TG_NUM_NAME_KINDS];
    const char *operand_text;        // each instruction's operand names, one after the other
    const uint32_t *operand_offsets; // by opcode
} tg_names;

// Returns NULL in a gap and past the end.
static inline const tg_desc *tg_tables_desc(const tg_tables *tables, uint32_t opcode) {
    return opcode < tables->num_opcodes && tables->descs[opcode].traits_ ? &tables->descs[opcode] : NULL;
}

static inline bool tg_tables_in_class(const tg_tables *tables, const tg_type *type, tg_reg reg) {
    if (type->kind != TG_TYPE_REG || reg < type->min || reg > type->max)
        return false;
    uint32_t bit = (uint32_t)(reg - type->min);
    return tables->class_sets[type->set_ + bit / 8] >> bit % 8 & 1;
}

// A numbered register has no row in the tables, and so is a virtual one that its class takes.
static inline bool tg_type_has_numbered(const tg_type *type, tg_reg reg) {
    return (unsigned)(reg - type->first_numbered_) < type->num_numbered_;
}

// Returns TG_NO_REG for the number of a member, and for one past the last.
static inline tg_reg tg_type_numbered(const tg_type *type, uint64_t number) {
    number -= type->count_;
    return (tg_reg)(number < type->num_numbered_ ? type->first_numbered_ + number : 0);
}

static inline bool tg_tables_class_takes(const tg_tables *tables, const tg_type *type, tg_reg reg) {
    return tg_tables_in_class(tables, type, reg) || tg_type_has_numbered(type, reg);
}

// The bytes by which a branch's prefixes put its end, from which its field counts, further off.
static inline unsigned tg_prefix_bytes(unsigned prefixes) {
    unsigned bytes = (prefixes & TG_PREFIX_CHOICE) != 0;
    for (prefixes &= ~(unsigned)TG_PREFIX_CHOICE; prefixes; prefixes &= prefixes - 1)
        bytes++;
    return bytes;
}

// What a pc-relative operand's value has more than its field.
static inline unsigned tg_tables_pcrel_bias(const tg_tables *tables, const tg_desc *desc, unsigned prefixes) {
    unsigned bias = tables->traits[desc->traits_].pcrel_bias;
    return TG_UNLIKELY(prefixes) && bias ? bias + tg_prefix_bytes(prefixes) : bias;
}

// The registers that the bits of a register set stand for, from the lowest bit on. Another type has none.
static inline tg_reg_list tg_tables_set_members(const tg_tables *tables, const tg_type *type) {
    tg_reg_list list = {&tables->reg_lists[type->num_members_ ? type->set_ : 0], type->num_members_};
    return list;
}

// The error for a broken rule names the last of the operands that the rule reads, which have a bit each.
static inline int tg_rule_error(unsigned ruled) {
    int last = 0;
    while (ruled >>= 1)
        last++;
    return tg_make_error(TG_ERROR_RULE, last);
}

// Brings a value that is given modulo the type's width into its range, and says why the type refuses it, if it does.
tg_error tg_tables_check_value(const tg_tables *tables, const tg_type *type, int64_t *value);
// The same for an operand of an instruction.
tg_error tg_tables_check_imm(const tg_tables *tables, const tg_desc *desc, unsigned operand, int64_t value);
// Holds operands against their types, ties and rules. Of a memory operand it checks only the kind, and a symbol
// fits any immediate. Returns 0 or an error.
int tg_tables_check(const tg_tables *tables, uint32_t opcode, const tg_operand *operands, size_t count);
// The same with a tg_inst's prefixes. With `virtuals`, a virtual register is of any class.
int tg_tables_check_with(const tg_tables *tables, uint32_t opcode, const tg_operand *operands, size_t count,
                         unsigned prefixes, bool virtuals);
int tg_tables_check_inst(const tg_tables *tables, const tg_inst *inst);
bool tg_tables_overlap(const tg_tables *tables, tg_reg first, tg_reg second);
// Returns a feature that the requirement needs and the set lacks, or -1.
int tg_tables_unmet(const tg_tables *tables, unsigned requirement, const tg_features *features);
// Returns 0, or TG_ERROR_FEATURE for the opcode or for one of its registers; `missing` may be NULL.
int tg_tables_check_features(const tg_tables *tables, const tg_inst *inst, const tg_features *features, int *missing);

#ifdef __cplusplus
}
#endif

#endif
