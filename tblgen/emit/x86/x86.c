// Writes the tables and entry points of the x86 encoder and decoder.
#include "emit/output.h"

void emit_x86_sources(Output *output) {
    (void)output;
}

void emit_x86_header(Output *output, Buffer *header) {
    (void)output, (void)header;
}

void emit_x86_typed_start(Output *output, Buffer *header) {
    (void)output, (void)header;
}

void emit_x86_typed_body(Output *output, Buffer *header, const Instruction *instruction) {
    (void)output, (void)header, (void)instruction;
}
