// Writes the sources that print and parse.
#include "emit/output.h"

void emit_text_sources(Output *output) {
    (void)output;
}

void emit_text_header(Output *output, Buffer *header) {
    (void)output, (void)header;
}
