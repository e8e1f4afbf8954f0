// The steps of encoding and decoding bit fields. Internal.
//
// The runtime takes them in loops over a target's tables. Generated code takes the same steps in the same order, with
// a format's constants for arguments, so that the C compiler folds all that the format decides.
#ifndef TBLGEN_INTERNAL_BITS_H
#define TBLGEN_INTERNAL_BITS_H

#include <tblgen/internal/bits_tables.h>
#include <tblgen/internal/formula.h>

// A format's code in a function of its own is reached by a jump, and saves only the registers that it needs.
// That code is straight, so GCC makes much the same of it with fewer passes, in two thirds of the time. Before version
// 12, the attribute would drop the command line's other options.
#if defined(__OPTIMIZE__) && !defined(__OPTIMIZE_SIZE__) && !defined(__clang__) && __GNUC__ >= 12
#define TG_BITS_APART                                                                                                  \
    static                                                                                                             \
        __attribute__((noinline, optimize("O1", "optimize-sibling-calls", "no-tree-pta", "no-tree-dse", "no-dse",      \
                                          "no-if-conversion", "no-if-conversion2", "no-tree-sink", "no-tree-reassoc",  \
                                          "no-tree-slsr", "no-tree-loop-optimize", "no-tree-copy-prop")))
#else
#define TG_BITS_APART static __attribute__((noinline))
#endif

// Returns a step's error from the calling function.
#define TG_BITS_TRY(step)                                                                                              \
    do {                                                                                                               \
        int tg_failure_ = (step);                                                                                      \
        if (TG_UNLIKELY(tg_failure_))                                                                                  \
            return tg_failure_;                                                                                        \
    } while (0)

// Words

TG_FOLDED tg_bits_word tg_bits_word_of(uint64_t low, uint64_t high) {
    tg_bits_word word = {{low, high}};
    return word;
}

TG_FOLDED tg_bits_word tg_bits_row_word(const uint32_t *row, unsigned size) {
    return tg_bits_word_of(row[1] | (size > 4 ? (uint64_t)row[2] << 32 : 0),
                           (size > 8 ? row[3] : 0) | (size > 12 ? (uint64_t)row[4] << 32 : 0));
}

// Where a word's byte of this significance is stored, and the other way round. With a `unit` of 0 the lowest byte comes
// first. Otherwise the highest unit of that many bytes does, and within a unit the lowest byte; so 1 is big-endian.
TG_FOLDED unsigned tg_bits_byte_place(unsigned byte, unsigned size, unsigned unit) {
    return unit ? (size - 1 - byte) ^ (unit - 1) : byte;
}

TG_FOLDED uint8_t tg_bits_byte(tg_bits_word word, unsigned byte) {
    return (uint8_t)(word.half[byte / 8] >> byte % 8 * 8);
}

TG_FOLDED tg_bits_word tg_bits_load(const uint8_t *code, unsigned size, unsigned unit) {
    tg_bits_word word = {{0, 0}};
    if (!unit && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__)
        __builtin_memcpy(word.half, code, size);
    else
        for (unsigned i = 0; i < size; i++)
            word.half[i / 8] |= (uint64_t)code[tg_bits_byte_place(i, size, unit)] << i % 8 * 8;
    return word;
}

// Returns the size, or an error.
TG_FOLDED int tg_bits_store(tg_bits_word word, unsigned size, unsigned unit, uint8_t *out, size_t capacity) {
    if (TG_UNLIKELY(capacity < size))
        return tg_make_error(TG_ERROR_CAPACITY, TG_NO_OPERAND);
    if (!unit && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__)
        __builtin_memcpy(out, word.half, size);
    else
        for (unsigned i = 0; i < size; i++)
            out[tg_bits_byte_place(i, size, unit)] = tg_bits_byte(word, i);
    return (int)size;
}

TG_FOLDED bool tg_bits_match(tg_bits_word word, tg_bits_word mask, tg_bits_word bits) {
    return (word.half[0] & mask.half[0]) == bits.half[0] && (word.half[1] & mask.half[1]) == bits.half[1];
}

// Pieces

// The steps that every format takes many times are macros, which cost a compiler far less than inlining does.
#define TG_BITS_SLICE(bits, from, width) ((uint64_t)(bits) >> (from)&UINT64_MAX >> (64 - (width)))
#define TG_BITS_MOVE(bits, from, to, width) (TG_BITS_SLICE(bits, from, width) << (to))
#define TG_BITS_EXTEND(code, sign) (((code) ^ (sign)) - (sign))
#define TG_BITS_TURN(code, turn, width) (TG_BITS_SLICE((code) + (turn), 0, width) - (turn))

TG_FOLDED uint64_t tg_bits_slice(uint64_t bits, unsigned from, unsigned width) {
    return TG_BITS_SLICE(bits, from, width);
}

// The piece's bits must be clear. A sum lets the compiler use one address calculation for a shift and an `or`.
TG_FOLDED void tg_bits_put(tg_bits_word *word, uint64_t code, unsigned at, unsigned from, unsigned width) {
    word->half[at / 64] += TG_BITS_MOVE(code, from, at % 64, width);
}

TG_FOLDED uint64_t tg_bits_get(tg_bits_word word, unsigned at, unsigned from, unsigned width) {
    return TG_BITS_MOVE(word.half[at / 64], at % 64, from, width);
}

TG_FOLDED bool tg_bits_echoes(tg_bits_word word, uint64_t code, unsigned at, unsigned from, unsigned width) {
    return tg_bits_slice(word.half[at / 64], at % 64, width) == tg_bits_slice(code, from, width);
}

// Rules

static inline bool tg_bits_look_up(const tg_bits_pair *pairs, uint32_t count, int64_t key, int64_t *value) {
    for (; count > 1; count -= count / 2)
        if (pairs[count / 2].key <= key)
            pairs += count / 2;
    *value = pairs->value;
    return pairs->key == key;
}

// The value must be in range.
TG_FOLDED bool tg_bits_is_hole(const tg_bits_rule *rule, int64_t value) {
    return rule->holes && rule->holes >> ((uint64_t)value - (uint64_t)rule->min) & 1;
}

// Whether a rule without pairs takes the value as it stands, and not only modulo its type's width.
TG_FOLDED bool tg_bits_takes(const tg_bits_rule *rule, int64_t value) {
    return tg_value_fits(value, rule->min, rule->max, rule->align) && (value || !rule->nonzero) &&
           !tg_bits_is_hole(rule, value);
}

// How many steps of 2^shift a value lies above `base`. The rotation makes that huge for one between two steps.
TG_FOLDED uint64_t tg_bits_index(int64_t value, int64_t base, unsigned shift) {
    uint64_t above = (uint64_t)value - (uint64_t)base;
    return above >> shift | above << (-shift & 63);
}

// Rows

TG_FOLDED const uint32_t *tg_bits_row(const tg_bits_encodings *encodings, uint32_t opcode) {
    return encodings->rows + (size_t)opcode * encodings->row_items;
}

TG_FOLDED uint32_t tg_bits_format_of(const tg_bits_encodings *encodings, uint32_t opcode) {
    return opcode < encodings->num_rows ? *tg_bits_row(encodings, opcode) : (uint32_t)TG_BITS_GAP;
}

// Encoding. Each step returns 0 or an error.

TG_FOLDED int tg_bits_check_shape(const tg_inst *inst, uint8_t count) {
    if (TG_UNLIKELY(inst->num_operands != count))
        return tg_make_error(TG_ERROR_OPERAND_COUNT, inst->num_operands < count ? inst->num_operands : count);
    return TG_UNLIKELY(inst->prefixes) ? tg_make_error(TG_ERROR_PREFIX, TG_NO_OPERAND) : 0;
}

// Gives an operand's value, a register's being its id.
TG_FOLDED int tg_bits_take(const tg_operand *operand, bool is_reg, int index, int64_t *value) {
    if (TG_UNLIKELY(operand->kind != (is_reg ? TG_OPERAND_REG : TG_OPERAND_IMM)))
        return tg_make_error(!is_reg && operand->kind == TG_OPERAND_SYMBOL ? TG_ERROR_SYMBOL : TG_ERROR_KIND, index);
    *value = is_reg ? operand->reg : operand->value;
    return 0;
}

// Leaves in `value` the one that the word will stand for, which differs where it was given modulo the type's width.
TG_FOLDED int tg_bits_to_code(const tg_bits_rule *rule, const tg_bits_pair *pairs, int64_t *value, int index,
                              uint64_t *code) {
    bool is_reg = rule->kind == TG_TYPE_REG;
    tg_error error = tg_value_admit(value, rule->min, rule->max, rule->align, rule->modulo, rule->nonzero);
    if (TG_UNLIKELY(error))
        return tg_make_error(is_reg ? TG_ERROR_CLASS : error, index);
    int64_t listed = 0;
    if (TG_UNLIKELY(tg_bits_is_hole(rule, *value) ||
                    (rule->count && !tg_bits_look_up(pairs + rule->pairs, rule->count, *value, &listed))))
        return tg_make_error(is_reg ? TG_ERROR_CLASS : TG_ERROR_RESERVED, index);
    *code = rule->count ? (uint64_t)listed : (uint64_t)*value - (uint64_t)rule->bias;
    return 0;
}

// A table has as many buckets as values. The factor is 2^64 over the golden ratio.
TG_FOLDED uint32_t tg_bits_bucket(int64_t value, uint32_t count) {
    return (uint32_t)(((uint64_t)value * UINT64_C(0x9e3779b97f4a7c15) >> 32) * count >> 32);
}

// Turns a computed value, which `code` holds, into its code by a table, as tg_bits_computed describes it.
TG_FOLDED int tg_bits_find_code(const int64_t *values, const uint16_t *codes, uint32_t count, int index,
                                uint64_t *code) {
    const uint16_t *start = codes + count + tg_bits_bucket((int64_t)*code, count);
    size_t place = *start;
    while (values[place] != (int64_t)*code)
        if (TG_UNLIKELY(++place > start[1]))
            return tg_make_error(TG_ERROR_RESERVED, index);
    *code = codes[place];
    return 0;
}

TG_FOLDED int tg_bits_check_tie(int64_t reg, int64_t def, int use) {
    return reg != def ? tg_make_error(TG_ERROR_TIE, use) : 0;
}

// Whether two ascending lists share a unit. Each ends with 0.
static inline bool tg_bits_lists_meet(const uint64_t *first, const uint64_t *second) {
    while (*first && *second && *first != *second)
        if (*first < *second)
            first++;
        else
            second++;
    return *first && *second;
}

// The registers must be in their classes.
TG_FOLDED bool tg_bits_overlap(const tg_bits_distinct *distinct, const uint64_t *units, int64_t first, int64_t second) {
    uint64_t one = units[distinct->units[0] + (first - distinct->lowest[0])];
    uint64_t other = units[distinct->units[1] + (second - distinct->lowest[1])];
    return distinct->listed ? tg_bits_lists_meet(units + one, units + other) : (one & other) != 0;
}

TG_FOLDED int tg_bits_check_distinct(const tg_bits_distinct *distinct, const uint64_t *units, int64_t first,
                                     int64_t second) {
    return tg_bits_overlap(distinct, units, first, second) ? tg_make_error(TG_ERROR_OVERLAP, distinct->operands[1]) : 0;
}

// Decoding

// Missing bytes read as zeros. An instruction that ends before a byte lies under every edge of a test of that byte.
TG_FOLDED const uint32_t *tg_bits_edge(const tg_bits_tree *tree, const tg_bits_node *node, const uint8_t *code,
                                       size_t size) {
    size_t byte = node->bit / 8U;
    uint32_t pair = (byte < size ? code[byte] : 0U) | (byte + 1 < size ? code[byte + 1] : 0U) << 8;
    return &tree->edges[node->first + (pair >> node->bit % 8 & node->mask)];
}

// Returns the edge of the first opcode to try.
TG_FOLDED const uint32_t *tg_bits_leaf(const tg_bits_tree *tree, const uint8_t *code, size_t size) {
    const uint32_t *edge = tg_bits_edge(tree, &tree->root, code, size);
    while (*edge & TG_BITS_NODE)
        edge = tg_bits_edge(tree, &tree->nodes[*edge - TG_BITS_NODE], code, size);
    return edge;
}

// The same, where `start` has all the bits that the tree tests, the input's first byte lowest.
TG_FOLDED const uint32_t *tg_bits_leaf_of(const tg_bits_tree *tree, uint64_t start) {
    const uint32_t *edge = tree->edges + tree->root.first + (start >> tree->root.bit & tree->root.mask);
    while (*edge & TG_BITS_NODE) {
        const tg_bits_node *node = &tree->nodes[*edge - TG_BITS_NODE];
        edge = &tree->edges[node->first + ((uint32_t)(start >> node->bit) & node->mask)];
    }
    return edge;
}

TG_FOLDED uint32_t tg_bits_opcode(const uint32_t *edge) {
    return *edge & (TG_BITS_NONE - 1);
}

// Makes a code whole from the bits that the word holds, and returns whether it stands for a legal value.
TG_FOLDED bool tg_bits_to_value(const tg_bits_rule *rule, const tg_bits_pair *pairs, uint64_t *code, int64_t *value) {
    *code = TG_BITS_EXTEND(*code, rule->sign);
    if (rule->turn)
        *code = TG_BITS_TURN(*code, rule->turn, rule->turn_bits);
    if (rule->count)
        return tg_bits_look_up(pairs + rule->pairs + rule->count, rule->count, (int64_t)*code, value);
    *value = (int64_t)(*code + (uint64_t)rule->bias);
    return tg_value_in_range(*value, rule->min, rule->max) && (*value || !rule->nonzero) &&
           !tg_bits_is_hole(rule, *value);
}

TG_FOLDED void tg_bits_set_operand(tg_operand *operand, bool is_reg, int64_t value) {
    operand->kind = is_reg ? TG_OPERAND_REG : TG_OPERAND_IMM;
    if (is_reg)
        operand->reg = (tg_reg)value;
    else
        operand->value = value;
}

TG_FOLDED void tg_bits_set_shape(tg_inst *inst, uint32_t opcode, unsigned num_operands) {
    inst->opcode = opcode;
    inst->num_operands = (uint8_t)num_operands;
    inst->prefixes = 0;
}

#endif
