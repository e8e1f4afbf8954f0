// The layout of the x86 encoder's and decoder's tables. Internal: only generated code and the runtime may rely on it.
#ifndef TBLGEN_INTERNAL_X86_TABLES_H
#define TBLGEN_INTERNAL_X86_TABLES_H

#include <tblgen/internal/x86_take.h>

#ifdef __cplusplus
extern "C" {
#endif

// Each is checked by the `take` function of its name.
typedef enum tg_x86_rule_kind {
    TG_X86_TAKE_REG,
    TG_X86_TAKE_MEMORY,
    TG_X86_TAKE_IMMEDIATE,
    TG_X86_TAKE_PCREL,
    TG_X86_TAKE_BYTE,
    TG_X86_TAKE_NUMBER,
    TG_X86_TAKE_IMPLIED,
    TG_X86_TAKE_OFFSET
} tg_x86_rule_kind;

// The decoder reads two more fields than the encoder fills. TG_X86_NO_FIELD reads as 0.
enum { TG_X86_FIELD_VECTOR_RM = TG_X86_NUM_FIELDS, TG_X86_FIELD_DFV, TG_X86_NUM_SOURCES };

// What one operand may be, and where it goes.
typedef struct tg_x86_rule {
    uint8_t kind;     // a tg_x86_rule_kind
    uint8_t field;    // that the encoder fills
    uint8_t source;   // the field that the decoder reads,
    uint8_t keep;     // and the bits of it that count
    uint8_t tied;     // 1 more than the index of the operand that it repeats, or 0
    uint8_t distinct; // a bit for each field of an earlier operand that it must differ from
    uint8_t size;     // the bytes of an immediate or a displacement,
    uint8_t from_end; // and how far before the instruction's end they start
    uint16_t first;   // of the registers
    uint8_t usual;    // how many of them the inline writers take
    uint8_t count;    // of registers
    uint8_t high;     // the class's high bytes
    uint8_t base;     // the number of an implied address's register
    uint8_t length;   // for a pcrel: of the instruction, without optional prefixes
    uint8_t modulo;
    uint8_t offset; // among the immediates
    bool is_signed;
    uint32_t held, unheld;
    uint32_t needs; // of an address
    int64_t min, max;
} tg_x86_rule;

// The operands that a form has. The first four are a bit for each field.
enum {
    TG_X86_HAS_RM = 1, // a register
    TG_X86_HAS_REG = 2,
    TG_X86_HAS_VVVV = 4, // in a legacy form, a fixed register
    TG_X86_HAS_AAA = 8,
    TG_X86_HAS_TIE = 0x10,
    TG_X86_HAS_IMMEDIATE = 0x20,
    TG_X86_HAS_BYTES = 0x40,
    TG_X86_HAS_PREFIX = 0x80, // of a legacy form: a prefix, or a second escape byte
    // In a legacy form, what the plain paths' masks cannot stand for: an immediate of other than 1 or 4 bytes, a run of
    // other than 16 registers, or a tie other than that of operand 1 to operand 0.
    TG_X86_HAS_ODDITY = 0x100,
    TG_X86_HAS_ANY = 0x1ff,
    TG_X86_HAS_PLAIN = TG_X86_HAS_TIE | TG_X86_HAS_RM | TG_X86_HAS_REG | TG_X86_HAS_IMMEDIATE | TG_X86_HAS_BYTES
};

// Among a shape's extras: the immediate is signed; and the decoder's straight path must leave a repeat prefix, and a
// mod other than 11, to the rules.
enum { TG_X86_TAKES_SIGNED = 1, TG_X86_TAKES_REPEAT = 0x10, TG_X86_TAKES_ANY_MOD = 0x20 };

// The generic encoder has straight code for the usual operands of the usual kinds of form. All else, and all that is
// wrong, goes by the rules. A form takes the first path that has its mode, all the operands in the third column, and no
// others than those in the fourth. The plain paths take nine in ten instructions of real code, and the first of them
// also takes forms without ModRM.
// clang-format off
#define TG_X86_PATHS(X) \
    X(PLAIN,      TG_X86_WITH_RM,   0,                    TG_X86_HAS_PLAIN) \
    X(PLAIN_MR,   TG_X86_WITH_MEM,  0,                    TG_X86_HAS_REG | TG_X86_HAS_BYTES) \
    X(PLAIN_MI,   TG_X86_WITH_MEM,  TG_X86_HAS_IMMEDIATE, 0) \
    TG_X86_OTHER_PATHS(X)
#define TG_X86_OTHER_PATHS(X) \
    X(OPCODE,     0,                0,                                                TG_X86_HAS_ANY) \
    X(PREFIXED,   TG_X86_WITH_RM,   TG_X86_HAS_RM | TG_X86_HAS_REG | TG_X86_HAS_PREFIX, \
                                                                                      TG_X86_HAS_TIE | TG_X86_HAS_ODDITY) \
    X(R,          TG_X86_WITH_RM,   0,                                                TG_X86_HAS_ANY) \
    X(M,          TG_X86_WITH_MEM,  0,                                                TG_X86_HAS_ANY) \
    X(VEX_RRR,    TG_X86_MODE_VEX | TG_X86_WITH_RM,   TG_X86_HAS_RM | TG_X86_HAS_REG | TG_X86_HAS_VVVV, TG_X86_HAS_TIE) \
    X(VEX_R,      TG_X86_MODE_VEX | TG_X86_WITH_RM,   0,                              TG_X86_HAS_ANY) \
    X(VEX_M,      TG_X86_MODE_VEX | TG_X86_WITH_MEM,  0,                              TG_X86_HAS_ANY) \
    X(EVEX_R,     TG_X86_MODE_EVEX | TG_X86_WITH_RM,  0,                              TG_X86_HAS_ANY) \
    X(EVEX_MRR,   TG_X86_MODE_EVEX | TG_X86_WITH_MEM, TG_X86_HAS_REG | TG_X86_HAS_VVVV, TG_X86_HAS_AAA | TG_X86_HAS_TIE) \
    X(EVEX_M,     TG_X86_MODE_EVEX | TG_X86_WITH_MEM, 0,                              TG_X86_HAS_ANY)
// clang-format on

enum { TG_X86_WITH_RM = TG_X86_MODE_MODRM, TG_X86_WITH_MEM = TG_X86_MODE_MODRM | TG_X86_MODE_MEMORY };

#define TG_X86_PATH_CONSTANT(name, mode, has, may_have) TG_X86_PATH_##name,
typedef enum tg_x86_path {
    TG_X86_PATH_GAP,
    TG_X86_PATH_PSEUDO,
    TG_X86_PATH_RULES,
    TG_X86_PATHS(TG_X86_PATH_CONSTANT) TG_X86_NUM_PATHS
} tg_x86_path;
#undef TG_X86_PATH_CONSTANT

// Where a path finds an operand: its offset in a tg_inst. 0 stands for none.
#define TG_X86_AT(operand) (offsetof(tg_inst, operands) + (operand) * sizeof(tg_operand))

enum { TG_X86_NUM_PLAIN_PORTS = TG_X86_FIELD_REG + 1, TG_X86_NUM_PORTS = TG_X86_FIELD_AAA + 1 };

// An operand's head is its kind, scale and register as one number, which takes one load and one test.
#define TG_X86_HEAD(kind, scale, reg) ((uint32_t)(kind) | (uint32_t)(scale) << 8 | (uint32_t)(reg) << 16)
#define TG_X86_HEAD_CARE TG_X86_HEAD(UINT8_MAX, 0, UINT16_MAX) // the bits that count in a register's

// Where the plain paths put a register's number: ModRM is the third byte, and REX the fourth. Bit 2 of a byte register
// asks for REX itself.
enum {
    TG_X86_PLACES_RM = 7 << 16 | TG_X86_B3 << 24,
    TG_X86_PLACES_REG = 7 << 19 | TG_X86_R3 << 24,
    TG_X86_PLACES_BYTE = 0x40 << 24
};

#define TG_X86_CHOICE_BIT(choice) (1U << (unsigned)(choice) / TG_PREFIX_REX)

// The operands of a form. Forms whose operands are alike share one.
typedef struct tg_x86_shape {
    uint16_t num_operands;
    uint8_t path;      // a tg_x86_path
    uint8_t last_byte; // a fixed immediate, or 0
    uint8_t prefixes;  // the TG_PREFIX_ bits allowed
    uint8_t choices;   // the TG_X86_CHOICE_BIT of each value of TG_PREFIX_CHOICE that it takes
    uint8_t length;    // of a form with a pcrel operand, otherwise 0
    uint8_t extras; // those of TG_X86_HAS_VVVV, TG_X86_HAS_AAA and TG_X86_HAS_BYTES that it has, and TG_X86_TAKES_ bits
    uint8_t immediate_at, tied_at, tied_to_at;
    // The plain paths do not ask whether an operand is there. They mask it with a `care`, which is then 0.
    int8_t immediate_care;
    // By field: where its operand is, and the run of registers that the paths take.
    uint8_t at[TG_X86_NUM_PORTS], count[TG_X86_NUM_PORTS];
    uint16_t other_first[TG_X86_NUM_PORTS - TG_X86_NUM_PLAIN_PORTS];
    uint32_t head[TG_X86_NUM_PLAIN_PORTS]; // of the run's first register
    uint32_t care[TG_X86_NUM_PLAIN_PORTS];
    uint32_t places[TG_X86_NUM_PLAIN_PORTS];
    uint32_t tie_care;       // for operand 1, if it repeats operand 0
    uint32_t immediate_bias; // brings the least value to 0
    uint64_t immediate_span;
    uint16_t rules[TG_MAX_OPERANDS];
} tg_x86_shape;

TG_X86_INLINE tg_reg tg_x86_first_of(const tg_x86_shape *shape, unsigned field) {
    return field < TG_X86_NUM_PLAIN_PORTS ? (tg_reg)(shape->head[field] >> 16)
                                          : shape->other_first[field - TG_X86_NUM_PLAIN_PORTS];
}

// Shape 0 is that of a gap among the opcodes.
typedef struct tg_x86_row {
    tg_x86_form form;
    uint16_t shape;
} tg_x86_row;

typedef int tg_x86_encoder(const tg_inst *inst, uint8_t *out, size_t capacity, const tg_x86_row *row,
                           const tg_x86_shape *shape, const tg_x86_rule *rules);

#define TG_X86_DECLARE_PATH(name, mode, has, may_have) tg_x86_encoder tg_x86_follow_##name;
TG_X86_PATHS(TG_X86_DECLARE_PATH)
#undef TG_X86_DECLARE_PATH
tg_x86_encoder tg_x86_follow_rules;

// The number of operands, if the instruction has no prefixes.
TG_X86_INLINE uint32_t tg_x86_bare_count(const tg_inst *inst) {
    return (uint16_t)(inst->num_operands | inst->prefixes << 8);
}

// A form with a path has no last byte, which is here so that the members make one load.
TG_X86_INLINE bool tg_x86_follows(const tg_inst *inst, const tg_x86_shape *shape, tg_x86_path path) {
    uint32_t has = shape->num_operands | (uint32_t)shape->path << 16 | (uint32_t)shape->last_byte << 24;
    return !TG_X86_RARELY(tg_x86_bare_count(inst) - has != 0 - ((uint32_t)path << 16));
}

// A target has its own `paths`, with only those that its forms take, so that the others are not linked.
TG_X86_INLINE tg_x86_encoder *tg_x86_encoder_for(const tg_inst *inst, size_t capacity, const tg_x86_shape *shape,
                                                 tg_x86_encoder *const *paths) {
    if (TG_X86_RARELY(capacity < TG_X86_MAX_LENGTH || tg_x86_bare_count(inst) != shape->num_operands))
        return tg_x86_follow_rules;
    return paths[shape->path];
}

// Reaches the plain paths without a jump through the table, which the CPU would mostly guess wrong. `any` takes the
// rest.
TG_X86_INLINE int tg_x86_encode(const tg_inst *inst, uint8_t *out, size_t capacity, const tg_x86_row *row,
                                const tg_x86_shape *shape, const tg_x86_rule *rules, tg_x86_encoder *any) {
    // Where the operands are is known only once the shape is, and their cache line is mostly not the opcode's.
    __builtin_prefetch(&inst->operands[2].value);
    if (TG_X86_RARELY(capacity < TG_X86_MAX_LENGTH))
        return any(inst, out, capacity, row, shape, rules);
    // This is the branch that cannot be foreseen. It asks the row, which arrives before the shape.
    if (!TG_X86_RARELY(row->form.mode & TG_X86_MODE_MEMORY)) {
        if (tg_x86_follows(inst, shape, TG_X86_PATH_PLAIN))
            return tg_x86_follow_PLAIN(inst, out, capacity, row, shape, rules);
    } else if (tg_x86_follows(inst, shape, TG_X86_PATH_PLAIN_MR)) {
        return tg_x86_follow_PLAIN_MR(inst, out, capacity, row, shape, rules);
    } else if (tg_x86_follows(inst, shape, TG_X86_PATH_PLAIN_MI)) {
        return tg_x86_follow_PLAIN_MI(inst, out, capacity, row, shape, rules);
    }
    return any(inst, out, capacity, row, shape, rules);
}

// By the rules alone, where an operand may be a symbol if there are `fixups`.
int tg_x86_encode_by_rules(const tg_inst *inst, uint8_t *out, size_t capacity, const tg_x86_row *row,
                           const tg_x86_shape *shape, const tg_x86_rule *rules, tg_fixups *fixups);
// `encode` is the instruction's encoder for a buffer of TG_X86_MAX_LENGTH.
int tg_x86_encode_with(const tg_inst *inst, uint8_t *out, size_t capacity, tg_x86_encoder *encode,
                       const tg_x86_row *row, const tg_x86_shape *shape, const tg_x86_rule *rules,
                       const tg_tables *tables, const tg_features *features, tg_fixups *fixups);
void tg_x86_list_fixups(const tg_inst *inst, int length, const tg_x86_shape *shape, const tg_x86_rule *rules,
                        tg_fixups *fixups);
int tg_x86_patch(uint8_t *code, size_t size, const tg_fixup *fixup, int64_t value, const tg_x86_shape *shape,
                 const tg_x86_rule *rules);

// The decoder gathers all that tells the forms of one opcode byte apart into a key.
enum {
    TG_X86_KEY_RM = 7,
    TG_X86_KEY_REG = 7 << 3,
    TG_X86_KEY_MOD3 = 1 << 6,
    TG_X86_KEY_W = 1 << 7,
    TG_X86_KEY_66 = 1 << 8,  // as a legacy prefix
    TG_X86_KEY_PP_SHIFT = 9, // also for the legacy prefixes F3 and F2
    TG_X86_KEY_PP = 3 << TG_X86_KEY_PP_SHIFT,
    TG_X86_KEY_P2_SHIFT = 11, // the last byte of EVEX, with V' upright
    TG_X86_KEY_AAA = 7 << 11,
    TG_X86_KEY_NF = 4 << 11,
    TG_X86_KEY_V4 = 1 << 14,
    TG_X86_KEY_EVEX_B = 1 << 15,
    TG_X86_KEY_LENGTH_SHIFT = 16, // also for VEX
    TG_X86_KEY_LENGTH = 3 << TG_X86_KEY_LENGTH_SHIFT,
    TG_X86_KEY_ZEROING = 1 << 18,
    TG_X86_KEY_MASKED = 1 << 19, // aaa is not 0
    TG_X86_KEY_VVVV = 1 << 20,   // it is not 0
    TG_X86_KEY_67 = 1 << 21,
    TG_X86_KEY_REX2 = 1 << 22,
    TG_X86_KEY_REX_B = 1 << 23, // either B bit of REX or REX2
    TG_X86_KEY_EVEX_X4 = 1 << 24,
    TG_X86_KEY_LOCK = 1 << 25,
    TG_X86_KEY_NO_LENGTH = 1 << 26 // L'L is 11, which only rounding can be
};

// What a form does with prefixes that are not its own, and what the decoder has to check beyond the operands.
enum {
    TG_X86_IGNORES_66 = 1,
    TG_X86_IGNORES_66_WITH_W = 2,
    TG_X86_IGNORES_REP = 4,
    TG_X86_IGNORES_REP_WITH_LOCK = 8, // they are hints for lock elision
    TG_X86_IGNORES_SEGMENT = 0x10,
    TG_X86_IGNORES_MOD = 0x20, // rm is never an address
    TG_X86_NEEDS_DISTINCT = 0x40,
    TG_X86_ENDS_FIXED = 0x80
};

// A form matches a key if `(key & care) == value`.
typedef struct tg_x86_candidate {
    uint32_t care, value;
    uint32_t opcode;
    uint16_t shape;
    uint8_t mode; // TG_X86_MODE_SHIFT and TG_X86_MODE_MODRM, below the size of the immediates
    uint8_t traits;
} tg_x86_candidate;

// An entry of the trie. A node's children start at entry 2 * `target`, and `key >> shift & mask` picks one. A leaf's
// `target` is a candidate; if it fails, then after TG_X86_MORE the next entry has another.
enum { TG_X86_EMPTY, TG_X86_LEAF, TG_X86_MORE, TG_X86_NODE = 32 };

typedef struct tg_x86_entry {
    uint8_t kind; // TG_X86_NODE has the shift added
    uint8_t mask;
    uint16_t target;
} tg_x86_entry;

// The trie starts with a root for each opcode byte of each of these: 4 legacy maps, 8 of VEX and 8 of EVEX.
enum { TG_X86_VEX_MAPS = 4, TG_X86_EVEX_MAPS = 12, TG_X86_NUM_MAPS = 20 };

TG_X86_INLINE const tg_x86_entry *tg_x86_find_leaf(const tg_x86_entry *trie, unsigned root, uint32_t key) {
    const tg_x86_entry *entry = &trie[root];
    while (entry->kind >= TG_X86_NODE)
        entry = &trie[2 * entry->target + (key >> (entry->kind & 31) & entry->mask)];
    return entry;
}

// The decoder's plain path has tables of its own, for the first two maps with no prefix but REX. An opening gives the
// length of what starts with one opcode byte, so the next instruction need not wait for the form.
enum { TG_X86_NUM_OPENINGS = 2 * 256 };

typedef struct tg_x86_opening {
    uint32_t first; // of its picks; pick 0 refuses everything
    uint8_t mask;   // of the number that picks one, which is W plus twice the reg field
    uint8_t length; // of the opcode byte, ModRM and the immediate; 0 if no plain form starts so
    uint8_t has_modrm;
    uint8_t address_limit; // a ModRM below it has an address
} tg_x86_opening;

// What the plain path sees in an instruction, for which a form may refuse it. Each is a bit of REX or of ModRM.
enum {
    TG_X86_SEES_B = 1,
    TG_X86_SEES_HIGH_RM = 4, // without REX, a number that means a high byte
    TG_X86_SEES_HIGH_REG = 4 << 3,
    TG_X86_SEES_REX = 0x40,
    TG_X86_SEES_ANYTHING = 0x80
};

// How an immediate or a displacement is read.
enum { TG_X86_READS_NOTHING, TG_X86_READS_U8, TG_X86_READS_S8, TG_X86_READS_U32, TG_X86_READS_S32 };

typedef struct tg_x86_plain_form {
    uint8_t refuses; // TG_X86_SEES_ bits
    uint8_t reading; // of the immediate
    uint16_t candidate;
} tg_x86_plain_form;

typedef struct tg_x86_pick {
    tg_x86_plain_form forms[2]; // without an address, and with one
} tg_x86_pick;

typedef struct tg_x86_decoder {
    const tg_x86_opening *openings;
    const tg_x86_pick *picks;
    const tg_x86_entry *trie;
    const tg_x86_candidate *candidates;
    const tg_x86_shape *shapes;
    const tg_x86_rule *rules;
    const uint32_t *longer_branches; // pairs of a short branch's opcode and a longer one's, and then UINT32_MAX
} tg_x86_decoder;

int tg_x86_decode(tg_inst *inst, const uint8_t *code, size_t size, const tg_x86_decoder *decoder);
int tg_x86_decode_by_rules(tg_inst *inst, const uint8_t *code, size_t size, const tg_x86_decoder *decoder,
                           const tg_tables *tables, const tg_features *features, tg_fixups *fixups);
int tg_x86_decode_with(tg_inst *inst, const uint8_t *code, size_t size, const tg_x86_decoder *decoder,
                       const tg_tables *tables, const tg_features *features, tg_fixups *fixups);

#ifdef __cplusplus
}
#endif

#endif
