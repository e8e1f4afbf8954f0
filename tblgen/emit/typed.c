// Writes the headers of typed emitters: one for each extension, and one that includes them all.
#include "emit/output.h"
#include "encoders/encoders.h"

void start_emitter(Output *output, const Instruction *instruction) {
    OutputFile *header = output->files.items[output->files.count - 1];
    put_text(&header->text, "static inline ");
    if (!output->skips_signatures)
        PUSH(&output->context->arena, output->signatures, ((Signature){instruction, header, header->text.length, 0}));
}

void start_emitter_body(Output *output) {
    Buffer *header = &output->files.items[output->files.count - 1]->text;
    put_char(header, ')');
    if (!output->skips_signatures)
        output->signatures.items[output->signatures.count - 1].end = header->length;
    put_text(header, " {\n");
}

void emit_typed(Output *output, const Extensions *extensions) {
    const Model *model = output->model;
    Buffer *all = start_header(output, "emit");
    for (size_t i = 0; i < extensions->all.count; i++) {
        const Extension *extension = extensions->all.items[i];
        if (!extension->instructions.count)
            continue;
        const char *name = intern_format(&output->context->atoms, "emit_%s", extension->name->text)->text;
        put_format(all, "#include \"%s_%s.h\"\n", model->name->text, name);
        Buffer *file = start_header(output, name);
        encoder_of(model)->emit_typed(output, file, extension->instructions.items, extension->instructions.count);
        put_text(file, "#endif\n");
    }
    put_text(all, "\n#endif\n");
}
