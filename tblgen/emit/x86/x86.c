// Writes the tables and entry points of the x86 encoder and decoder.
#include "emit/output.h"

void emit_x86_sources(Output *output) {
    (void)output;
}

void emit_x86_header(Output *output, Buffer *header) {
    (void)output, (void)header;
}

void emit_x86_typed(Output *output, Buffer *header, const Instruction *const *instructions, size_t count) {
    (void)output, (void)header, (void)instructions, (void)count;
}
