// The tables of the bit-field encoder and decoder, with what the emitter needs to name their rows.
#ifndef LOWER_BITS_TABLES_H
#define LOWER_BITS_TABLES_H

#include "check/bits/encoding.h"
#include "lower/tables.h"

// The first type that a rule was made for, and a label that tells the rules of one type apart.
typedef struct RuleName {
    const Type *type;
    uint32_t label;
} RuleName;

typedef struct BitsTables {
    tg_bits_tables runtime;
    tg_bits_encodings encodings;
    tg_bits_tree tree; // only with the decoder
    uint32_t slot_count, piece_count, pair_count, distinct_count, unit_count;
    uint32_t formula_size, value_count, code_count;
    uint32_t node_count, edge_count;
    LIST(RuleName) rules;
    LIST(tg_bits_computed) computed;
    LIST(const Instruction *) formats; // the first instruction of each; NULL below TG_BITS_FIRST_FORMAT
} BitsTables;

// The steps of build_bits.
void build_bits_formats(Context *context, const Model *model, BitsTables *bits);
void build_bits_tree(Context *context, const Model *model, BitsTables *bits);

#endif
