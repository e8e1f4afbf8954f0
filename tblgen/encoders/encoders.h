// What differs between the encoders, for every stage. A stage asks here, and never which encoder a target has.
#ifndef ENCODERS_ENCODERS_H
#define ENCODERS_ENCODERS_H

#include "check/model.h"

#include <tblgen/internal/text.h>

struct Checker;
struct Emitter;
struct Output;
struct Tables;

// How a target's assembly text is printed and read.
typedef struct TextDialect {
    const char *macro, *parse_name; // what generated code calls the next two
    tg_dialect printing;
    int (*parse)(const tg_parser *parser, tg_inst *inst, const char *text, size_t size, const tg_parse_options *options,
                 tg_text_outcome *outcome);
    char anchor; // a relative target is always written from this mark; or NUL
    // Gives each opcode's patterns their tag. NULL where all are 0.
    void (*tag_patterns)(Context *context, const Model *model, bool for_printer, uint8_t *tags);
} TextDialect;

// A hook is NULL where the encoder has nothing to do.
typedef struct Encoder {
    const char *name;
    // Its instructions are words of fields. They may so have any byte order and computed operands, and each has one
    // size and a text of its own.
    bool has_fields;
    // It has a machine of its own, whose byte order, width of addresses, register families and type bits it knows.
    bool has_machine;
    uint32_t first_free_register; // the ids below are those that number_registers gives
    const TextDialect *dialect;

    void (*number_registers)(struct Checker *checker);
    void (*check)(struct Checker *checker);
    void (*lower)(Context *context, struct Tables *tables, unsigned parts);

    void (*emit_sources)(
        struct Output *output); // those of PREFIX_encode, _encode_with, _patch, _decode and _decode_with
    void (*emit_header)(struct Output *output, Buffer *header);
    void (*emit_typed)(struct Output *output, Buffer *header, const Instruction *const *instructions, size_t count);
    void (*emit_put)(const struct Emitter *emitter); // an emitter of the code buffer

    // The encoder's own bits of ts_flags, by name.
    void (*put_type_bits)(Buffer *text, uint64_t ts_flags, const char *before, const char *after);
    bool (*find_type_bit)(const char *name, uint64_t *mask, uint64_t *value);
} Encoder;

extern const Encoder encoders[ENCODER_COUNT];

static inline const Encoder *encoder_of(const Model *model) {
    return &encoders[model->encoder];
}

#endif
