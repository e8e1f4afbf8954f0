// Prints a target's table of typed emitters, as typed.h declares it. With a STEP, it has only one emitter of
// every STEP-th kind. Usage: write_typed SPEC [STEP]
#include "check/x86/x86.h"
#include "emit/output.h"
#include "oracle/encodings/kinds.h"
#include "support/definitions.h"

#include <stdlib.h>

typedef struct Writer {
    Context *context;
    AtomMap callers; // by their bodies
    size_t caller_count;
    AtomMap kinds; // of emitter, that have been seen
    Buffer table;
} Writer;

static void put_argument(Buffer *types, Buffer *arguments, const Instruction *instruction, unsigned index) {
    tg_type_kind kind = instruction->operands[index].type->kind;
    if (instruction->operands[index].type->print == PRINT_FLOAT) {
        put_text(types, ", double");
        put_format(arguments, ", double_of(inst->operands[%u])", index);
    } else if (kind != TG_TYPE_MEM) {
        put_text(types, kind == TG_TYPE_REG ? ", tg_reg" : ", int64_t");
        put_format(arguments, ", inst->operands[%u].%s", index, kind == TG_TYPE_REG ? "reg" : "value");
    } else if (instruction->x86->operands[X86_OFFSET] == index) {
        put_text(types, ", tg_operand");
        put_format(arguments, ", inst->operands[%u]", index);
    } else {
        put_text(types, ", tg_x86_mem");
        put_format(arguments, ", tg_x86_mem_of(&inst->operands[%u])", index);
    }
}

// Emitters that are called alike share a caller. _Generic stops the compiler where an emitter has another type.
static void put_entry(Writer *writer, const Model *model, const Instruction *instruction, bool prefixed) {
    Buffer types = {0}, arguments = {0};
    put_text(&types, prefixed ? "uint8_t *, size_t, unsigned" : "uint8_t *, size_t");
    put_text(&arguments, prefixed ? "out, capacity, inst->prefixes" : "out, capacity");
    for (unsigned i = 0; i < instruction->operand_count; i++)
        if (is_typed_parameter(&instruction->operands[i]))
            put_argument(&types, &arguments, instruction, i);

    Atoms *atoms = &writer->context->atoms;
    const Atom *body = intern_format(atoms, "((int (*)(%s))emitter)(%s)", types.bytes, arguments.bytes);
    const Atom **caller = (const Atom **)atom_map_place(&writer->context->arena, &writer->callers, body);
    if (!*caller) {
        *caller = intern_format(atoms, "call_%zu", writer->caller_count++);
        printf("static int %s(AnyFunction emitter, const tg_inst *inst, uint8_t *out, size_t capacity) {\n"
               "    (void)inst;\n    return %s;\n}\n",
               (*caller)->text, body->text);
    }
    const Atom *name =
        intern_format(atoms, "%s_emit_%s%s", model->name->text, instruction->name->text, prefixed ? "_with" : "");
    put_format(&writer->table, "    [%u][%d] = {%s, (AnyFunction)_Generic(%s, int (*)(%s): %s)},\n",
               instruction->opcode, prefixed, (*caller)->text, name->text, types.bytes, name->text);
    buffer_release(&types);
    buffer_release(&arguments);
}

int main(int count, char **arguments) {
    if (count != 2 && count != 3)
        return EXIT_FAILURE;
    size_t step = count == 3 ? strtoul(arguments[2], NULL, 10) : 0;
    Compiled *compiled = compile_file(arguments[1]);
    const Model *model = compiled->model;
    fputs(compiled->messages, stderr);
    if (!model)
        return EXIT_FAILURE;
    printf("#include \"%s_emit.h\"\n#include \"oracle/encodings/typed.h\"\n", model->name->text);
    Writer writer = {.context = &compiled->context};
    for (size_t i = 0; i < model->instructions.count; i++) {
        const Instruction *instruction = model->instructions.items[i];
        if (!is_encodable(instruction) ||
            !is_picked(writer.context, &writer.kinds, compiled->tables, instruction, step))
            continue;
        put_entry(&writer, model, instruction, false);
        if (instruction->x86 && instruction->x86->info.prefixes & ~TG_PREFIX_ADDR32)
            put_entry(&writer, model, instruction, true);
    }
    printf("const TypedEntry %s_typed[][2] = {\n%s};\n", model->name->text, writer.table.bytes);
    buffer_release(&writer.table);
    compiled_release(compiled);
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
