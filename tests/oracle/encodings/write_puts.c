// Prints a target's table of the code buffer's emitters, as puts.h declares it. It has all those with a sequence, and
// one of every STEP-th kind of the others. Usage: write_puts SPEC STEP
#include "emit/output.h"
#include "oracle/encodings/kinds.h"
#include "oracle/encodings/puts.h"
#include "support/definitions.h"

#include <stdlib.h>

// Each way to make an address gets its turn.
static const char place_maker[] =
    "static inline __attribute__((always_inline)) tg_x86_place place_of(const tg_operand *at, tg_label label) {\n"
    "    x86_reg_GR64 base = x86_as_GR64(at->reg), index = x86_as_GR64(at->index);\n"
    "    if (at->kind == TG_OPERAND_MEM_SYMBOL)\n"
    "        return x86_at_label_plus(label, at->symbol.addend);\n"
    "    if (at->segment || base.index_ > 31 || (at->index ? index.index_ > 31 : at->scale > 1) || at->value % 3 == "
    "1)\n"
    "        return x86_at_mem(tg_x86_mem_of(at));\n"
    "    return at->index ? x86_at_index(base, index, at->scale, at->value) : x86_at(base, at->value);\n"
    "}\n";

// `type` is the text of the operand's parameter.
static void print_argument(const char *prefix, const char *type, unsigned index) {
    int length = (int)strcspn(type, " ");
    int stem = (int)(strlen(prefix) + strlen("_reg_"));
    if (!strncmp(type, prefix, strlen(prefix)) && !strncmp(type + strlen(prefix), "_reg_", strlen("_reg_")))
        printf(", %s_as_%.*s(inst->operands[%u].reg)", prefix, length - stem, type + stem, index);
    else if (!strncmp(type, "tg_label", (size_t)length))
        printf(", label");
    else if (!strncmp(type, "tg_x86_place", (size_t)length))
        printf(", place_of(&inst->operands[%u], label)", index);
    else if (!strncmp(type, "double", (size_t)length))
        printf(", double_of(inst->operands[%u])", index);
    else
        printf(", inst->operands[%u]%s", index, *type == 'i' ? ".value" : "");
}

// Returns whether the emitter takes prefixes.
static bool print_call(const char *prefix, const Signature *signature, size_t number) {
    const char *name = signature->header->text.bytes + signature->start + strlen("void "), *next = strchr(name, '(');
    bool with_prefixes = !strncmp(next, "(tg_code *code, unsigned", strlen("(tg_code *code, unsigned"));
    printf("static void put_%zu(tg_code *code, const tg_inst *inst, tg_label label) {\n"
           "    (void)inst, (void)label;\n    %.*s(code%s",
           number, (int)(next - name), name, with_prefixes ? ", inst->prefixes" : "");
    next = with_prefixes ? strchr(next, ',') + 1 : next;
    for (unsigned i = 0; i < signature->instruction->operand_count; i++) {
        if (is_typed_parameter(&signature->instruction->operands[i])) {
            next = strchr(next, ',') + strlen(", ");
            print_argument(prefix, next, i);
        }
    }
    printf(");\n}\n");
    return with_prefixes;
}

int main(int count, char **arguments) {
    if (count != 3)
        return EXIT_FAILURE;
    size_t step = strtoul(arguments[2], NULL, 10);
    Compiled *compiled = compile_file(arguments[1]);
    fputs(compiled->messages, stderr);
    if (!compiled->tables)
        return EXIT_FAILURE;
    const char *prefix = compiled->model->name->text;
    Output output = {.context = &compiled->context, .tables = compiled->tables, .model = compiled->model};
    emit_emitters(&output);
    printf("#include \"%s_code.h\"\n#include \"oracle/encodings/puts.h\"\n%s", prefix,
           compiled->tables->x86 ? place_maker : "");
    AtomMap kinds = {0};
    Buffer table = {0};
    uint32_t picked = TG_NO_OPCODE;
    for (size_t i = 0; i < output.signatures.count; i++) {
        const Signature *signature = &output.signatures.items[i];
        const Instruction *instruction = signature->instruction;
        if (signature->header->text.bytes[signature->start] != 'v' ||
            (instruction->opcode != picked && !instruction->sequence &&
             !is_picked(output.context, &kinds, output.tables, instruction, step)))
            continue;
        picked = instruction->opcode;
        put_format(&table, "    {%u, %d, put_%zu},\n", instruction->opcode, print_call(prefix, signature, i), i);
    }
    printf("const Put all_puts[] = {\n%s};\nconst size_t put_count = sizeof all_puts / sizeof *all_puts;\n"
           "const tg_code_target *const put_target = &%s_code_target;\nconst char put_spec[] = \"%s\";\n",
           table.bytes, prefix, arguments[1]);
    buffer_release(&table);
    output_release(&output);
    compiled_release(compiled);
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
