// The fourth stage: the runtime's tables, in memory.
#ifndef LOWER_TABLES_H
#define LOWER_TABLES_H

#include "check/model.h"

// What to build beside the descriptors and names. The parser and the code buffer need the encoder.
enum {
    PART_ENCODER = 1,
    PART_DECODER = 2,
    PART_PRINTER = 4,
    PART_PARSER = 8,
    PART_CODE = 16,
    PART_SELECTOR = 32,
    PART_DIRECT_PRINTER = 64, // with the printer, and only for generated code
    PART_NAME_ORDER = 128,    // by which tg_find and tg_find_name search
    PART_ALL = 255
};

typedef struct Tables Tables;

struct Tables {
    const Model *model;
    tg_target target; // ready for the runtime's queries
    const struct CoreTables *core;
    const struct BitsTables *bits;
    const struct X86Tables *x86;
    const struct TextTables *text;
    const struct CodeTables *code;
    const struct SelectTables *select;
    const struct CpuTables *cpus;

    // The runtime on these tables, as the generated encode_with, decode_with and patch. NULL for a part not built.
    int (*encode)(const Tables *tables, const tg_inst *inst, uint8_t *out, size_t capacity, const tg_features *features,
                  tg_fixups *fixups);
    int (*decode)(const Tables *tables, tg_inst *inst, const uint8_t *code, size_t size, const tg_features *features,
                  tg_fixups *fixups);
    int (*patch)(const Tables *tables, uint8_t *code, size_t size, const tg_fixup *fixup, int64_t value);
};

// Returns NULL after reporting a table that would overflow.
const Tables *build_tables(Context *context, const Model *model, unsigned parts);

// The steps of build_tables, in order. Each fills in its own members.
void build_core(Context *context, Tables *tables, unsigned parts);
void build_bits(Context *context, Tables *tables, unsigned parts);
void build_x86(Context *context, Tables *tables, unsigned parts);
void build_text(Context *context, Tables *tables, unsigned parts);
void build_cpus(Context *context, Tables *tables);
void build_code(Context *context, Tables *tables);
void build_selector(Context *context, Tables *all);

#endif
