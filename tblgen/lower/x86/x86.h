// The tables of the x86 encoder and decoder, in memory.
#ifndef LOWER_X86_X86_H
#define LOWER_X86_X86_H

#include "check/x86/x86.h"
#include "lower/pool.h"
#include "lower/tables.h"

#include <tblgen/internal/x86_tables.h>

// The runs behind a shape's numbers.
typedef struct X86ShapeRuns {
    const PoolRun *shape, *rules[TG_MAX_OPERANDS];
} X86ShapeRuns;

// The entries under one entry of the trie.
typedef struct X86Node {
    uint16_t root, ordinal; // name it, whatever happens under other roots
    uint32_t offset, count; // both even
} X86Node;

// Where the opcodes have many gaps, pages of this many opcodes say which row each has.
enum { X86_PAGE_SIZE = 16 };

typedef struct X86Tables {
    // Rows, candidates and infos have the same places. A place is the opcode, unless there are `pages`.
    uint32_t place_count;         // place 0 is a gap if there are pages
    const Instruction **by_place; // NULL in a gap
    const uint16_t *pages;        // the start of each page's places, in pages; page 0 has only gaps
    uint32_t page_count;
    const uint16_t *places;
    uint32_t paged_count; // of `places`

    Pool rule_pool, shape_pool, info_pool;
    const tg_x86_rule *rules;
    LIST(tg_x86_shape) shapes;
    LIST(X86ShapeRuns) shape_runs;
    tg_x86_row *rows;
    const PoolRun **infos; // NULL without an encoding

    tg_x86_candidate *candidates;
    LIST(tg_x86_entry) trie;
    LIST(X86Node) nodes; // in the order of their offsets
    tg_x86_opening *openings;
    LIST(tg_x86_pick) picks;
    tg_x86_decoder decoder;
} X86Tables;

uint32_t x86_place_of(const X86Tables *tables, uint32_t opcode);

// The steps of build_x86.
tg_x86_form x86_form_of(const X86Encoding *encoding);
void x86_describe_operands(const Instruction *instruction, tg_x86_rule *rules);
// Leaves the numbers of the rules out.
void x86_describe_shape(const Instruction *instruction, const tg_x86_form *form, const tg_x86_rule *rules,
                        tg_x86_shape *shape);
void build_x86_decoder(Context *context, const Model *model, X86Tables *tables);
// Needs the trie.
void build_x86_plain_decoder(Context *context, X86Tables *tables);

#endif
