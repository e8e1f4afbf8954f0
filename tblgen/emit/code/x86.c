// Writes the code buffer's x86 emitters. As a plain one does, each calls a function that forms with its operands share.
#include "emit/x86/x86.h"
#include "emit/code/code.h"

static Typed typed_of(const Emitter *emitter) {
    return start_x86_typed(emitter->code->output, emitter->file, emitter->instruction, true);
}

static const tg_x86_rule *rule_of(const Typed *typed, size_t operand) {
    return &typed->tables->rules[typed->shape->rules[operand]];
}

bool x86_takes_prefixes(const Emitter *emitter) {
    return typed_of(emitter).prefixes;
}

bool x86_is_place(const Emitter *emitter, size_t operand) {
    Typed typed = typed_of(emitter);
    return rule_of(&typed, operand)->kind != TG_X86_TAKE_OFFSET;
}

static void put_shared_function(const Typed *typed) {
    Buffer *file = typed->file;
    int place = TG_NO_OPERAND;
    put_text(file, "TG_X86_INLINE void ");
    put_x86_shared_name(typed);
    put_text(file, "(tg_code *code, uint32_t opcode");
    start_x86_shared_body(typed);
    for (unsigned i = 0; i < typed->shape->num_operands; i++) {
        const tg_x86_rule *rule = rule_of(typed, i);
        // Such an address may need prefixes, and nothing else tests for them.
        if (rule->kind == TG_X86_TAKE_IMPLIED || rule->kind == TG_X86_TAKE_OFFSET)
            put_text(file, "    parts.unusual = true;\n");
        place = rule->kind == TG_X86_TAKE_MEMORY && !rule->tied ? (int)i : place;
    }
    put_text(file, "    bool taken = ");
    put_x86_takes(typed);
    put_text(file, ";\n    tg_x86_put_parts(code, opcode, form, taken, &parts, ");
    if (place == TG_NO_OPERAND)
        put_text(file, "0, 0, 0);\n");
    else
        put_format(file, "x%d.label_.id_, %d, %d);\n", place, place, rule_of(typed, (size_t)place)->from_end);
    put_text(file, "}\n#endif\n");
}

// A register's id is a plain sum, which compilers cancel against the subtraction that takes it.
static void put_x86_argument(const Emitter *emitter, const Operand *operand) {
    bool is_register = operand->type->kind == TG_TYPE_REG;
    put_typed_parameter(emitter->file, operand);
    if (!is_register)
        return;
    put_text(emitter->file, ".index_ + 0U + ");
    put_register(emitter->file, emitter->code->model, emitter->code->files[operand->type->index]->lowest);
}

void emit_x86_put(const Emitter *emitter) {
    Buffer *file = emitter->file, *name = &emitter->code->name;
    Typed typed = typed_of(emitter), naming = typed;
    naming.file = name;
    name->length = 0;
    put_x86_shared_name(&naming);
    if (start_shared(emitter))
        put_shared_function(&typed);
    put_signature(emitter);
    put_text(file, "    ");
    put_bytes(file, name->bytes, name->length);
    put_text(file, "(code, ");
    put_opcode(file, typed.model, typed.instruction);
    put_text(file, ", ");
    put_hex(file, tg_x86_pack_form(&typed.row->form));
    put_text(file, emitter->with_prefixes ? ", prefixes" : typed.prefixes ? ", 0" : "");
    for (unsigned i = 0; i < typed.shape->num_operands; i++) {
        if (typed.parameters >> i & 1) {
            put_text(file, ", ");
            put_x86_argument(emitter, &typed.instruction->operands[i]);
        }
    }
    put_text(file, ");\n}\n");
}
