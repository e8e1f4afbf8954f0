// The hooks of each encoder.
#include "encoders/encoders.h"

#include "check/checker.h"
#include "check/x86/x86.h"
#include "emit/code/code.h"
#include "lower/text/text.h"

static const TextDialect plain = {"TG_PLAIN_DIALECT", "tg_text_parse", TG_PLAIN_DIALECT, tg_text_parse, '\0', NULL};
static const TextDialect text_only = {
    "TG_PLAIN_DIALECT", "tg_text_only_parse", TG_PLAIN_DIALECT, tg_text_only_parse, '\0', NULL};
static const TextDialect intel = {"TG_X86_DIALECT", "tg_x86_parse", TG_X86_DIALECT, tg_x86_parse, '$',
                                  tag_x86_patterns};

const Encoder encoders[ENCODER_COUNT] = {
    [ENCODER_NONE] = {.name = "none", .first_free_register = 1, .dialect = &text_only},
    [ENCODER_BITS] =
        {
            .name = "bits",
            .has_fields = true,
            .first_free_register = 1,
            .dialect = &plain,
            .check = check_bits_encodings,
            .lower = build_bits,
            .emit_sources = emit_bits_sources,
            .emit_typed = emit_bits_typed,
            .emit_put = emit_bits_put,
        },
    [ENCODER_X86] =
        {
            .name = "x86",
            .has_machine = true,
            .first_free_register = TG_X86_REG(TG_X86_NUM_FAMILIES, 0),
            .dialect = &intel,
            .number_registers = number_x86_registers,
            .check = check_x86_encodings,
            .lower = build_x86,
            .emit_sources = emit_x86_sources,
            .emit_header = emit_x86_header,
            .emit_typed = emit_x86_typed,
            .emit_put = emit_x86_put,
            .put_type_bits = x86_put_type_bits,
            .find_type_bit = x86_find_type_bit,
        },
};
