// Writes the sources of the bit-field encoder and decoder.
#include "emit/output.h"

void emit_bits_sources(Output *output) {
    (void)output;
}

void emit_bits_header(Output *output, Buffer *header) {
    (void)output, (void)header;
}

void emit_bits_typed_start(Output *output, Buffer *header) {
    (void)output, (void)header;
}

void emit_bits_typed_body(Output *output, Buffer *header, const Instruction *instruction) {
    (void)output, (void)header, (void)instruction;
}
