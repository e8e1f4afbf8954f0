// The layout of the bit-field encoder's tables, and the functions that interpret them. Internal.
#ifndef TBLGEN_INTERNAL_BITS_TABLES_H
#define TBLGEN_INTERNAL_BITS_TABLES_H

#include <tblgen/internal/tables.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { TG_BITS_MAX_SIZE = 16 };

// An instruction as a number, the low half first.
typedef struct tg_bits_word {
    uint64_t half[2];
} tg_bits_word;

typedef struct tg_bits_pair {
    int64_t key, value;
} tg_bits_pair;

// What an operand may be, and how it becomes its code: the number whose bits stand in the word. To a rule, a register
// is the value of its id.
typedef struct tg_bits_rule {
    int64_t min, max;
    int64_t bias;   // the code is the value less this
    uint64_t sign;  // the code's sign bit, or 0
    uint64_t holes; // a bit for each illegal value from `min` on, in a range of at most 64
    uint32_t align;
    // With a count, a bias does not serve: `count` pairs lead from value to code, and as many again lead back.
    uint32_t pairs, count;
    uint8_t kind; // TG_TYPE_REG, TG_TYPE_IMM or TG_TYPE_PCREL
    uint8_t modulo;
    bool nonzero, rounds;
    uint16_t pc_align;
    uint16_t computed; // if not 0, the above leaves the value as it is, and this row of `computed` makes it a code
    // The highest `turn` codes of `turn_bits` bits stand for the negative ones, as where a class has 31 before 0.
    uint8_t turn, turn_bits;
} tg_bits_rule;

// The offsets of formulas are 0 for none.
typedef struct tg_bits_computed {
    uint32_t value, where; // of a code
    uint32_t inverse;      // of a value; without it, the value is one of `count` from `first` on, each with its code
    uint32_t first, count;
    // The values are sorted by bucket. After their codes comes the place where each bucket starts, and one more; a
    // bucket that would start past the end starts at the last value.
    uint32_t codes;
} tg_bits_computed;

// `width` bits of the word from bit `at` on are those of a code from bit `from` on. A piece stays within one half.
typedef struct tg_bits_piece {
    uint8_t at, from, width;
    bool echo; // earlier pieces decide these bits
} tg_bits_piece;

typedef struct tg_bits_slot {
    uint32_t rule, pieces;
    uint8_t num_pieces;
    uint8_t tied_to; // or TG_ABSENT
} tg_bits_slot;

// Two registers that may not overlap. For each, `units` has an item for every id from `lowest` on: a bit for each unit
// that the two classes share or, where those are too many, the place in `units` of a list.
typedef struct tg_bits_distinct {
    uint32_t units[2];
    tg_reg lowest[2];
    bool listed;
    uint8_t operands[2];
} tg_bits_distinct;

// What instructions share that differ only in their fixed bits.
typedef struct tg_bits_format {
    tg_bits_word fixed; // a mask
    uint32_t slots, distinct;
    uint32_t rule; // a formula that must hold of the operands, or 0
    uint8_t size, num_operands, num_distinct;
    uint8_t ruled; // a bit for each operand that the rule reads
} tg_bits_format;

// The first formats stand for a gap among the opcodes and for an instruction without an encoding.
enum { TG_BITS_GAP, TG_BITS_PSEUDO, TG_BITS_FIRST_FORMAT };

// A row is a format's number and then the instruction's fixed bits, 32 to an item and the lowest first.
typedef struct tg_bits_encodings {
    const uint32_t *rows;
    const tg_bits_format *formats;
    uint32_t num_rows, row_items;
    uint8_t unit; // see tg_bits_byte_place
} tg_bits_encodings;

// A node of the decision tree tests a run of bits within two bytes, from `bit` of the input on, and has an edge for
// each of their values from `first` on. A node without a mask only leads to a list of several opcodes.
typedef struct tg_bits_node {
    uint32_t first;
    uint16_t bit, mask;
} tg_bits_node;

// An edge is TG_BITS_NODE and a node's index, or else an opcode to try. With TG_BITS_MORE, the next edge is tried after
// it. Where no instruction is left, TG_BITS_NONE reads as opcode 0, which then cannot match.
#define TG_BITS_NODE UINT32_C(0x80000000)
#define TG_BITS_MORE UINT32_C(0x40000000)
#define TG_BITS_NONE UINT32_C(0x20000000)

typedef struct tg_bits_tree {
    tg_bits_node root;
    const tg_bits_node *nodes;
    const uint32_t *edges;
} tg_bits_tree;

typedef struct tg_bits_tables {
    const tg_bits_encodings *encodings;
    const tg_bits_slot *slots;
    const tg_bits_rule *rules;
    const tg_bits_piece *pieces;
    const tg_bits_pair *pairs;
    const tg_bits_distinct *distinct;
    const uint64_t *units;
    const tg_bits_computed *computed;
    const uint8_t *formulas;
    const int64_t *values;
    const uint16_t *codes;
} tg_bits_tables;

// These are a target's encode_with, decode_with and patch. `core` is read only if there are `features`.
int tg_bits_encode(const tg_bits_tables *tables, const tg_tables *core, const tg_inst *inst, uint8_t *out,
                   size_t capacity, const tg_features *features, tg_fixups *fixups);
int tg_bits_decode(const tg_bits_tables *tables, const tg_bits_tree *tree, const tg_tables *core, tg_inst *inst,
                   const uint8_t *code, size_t size, const tg_features *features, tg_fixups *fixups);
int tg_bits_patch(const tg_bits_tables *tables, uint8_t *code, size_t size, const tg_fixup *fixup, int64_t value);

// Reads the operands' values, a register's being its id. Returns whether they are legal, each and together.
bool tg_bits_read(const tg_bits_tables *tables, const tg_bits_format *format, tg_bits_word word, int64_t *values);
// Lists the pc-relative and the symbolic operands of a legal instruction.
void tg_bits_list_fixups(const tg_bits_tables *tables, const tg_inst *inst, tg_fixups *fixups);
// The error for bytes that no instruction matched: they are truncated if they have a longer one's fixed bits.
int tg_bits_refusal(const tg_bits_encodings *encodings, const tg_bits_tree *tree, const uint8_t *code, size_t size);

#ifdef __cplusplus
}
#endif

#endif
