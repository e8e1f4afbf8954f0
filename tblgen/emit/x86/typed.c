// Writes the typed x86 emitters. Each is one call of a function that the forms with its operands share, which keeps
// the headers cheap to include.
#include "emit/x86/x86.h"

static const tg_x86_rule *rule_of(const Typed *typed, unsigned operand) {
    return &typed->tables->rules[typed->shape->rules[operand]];
}

Typed start_x86_typed(const Output *output, Buffer *file, const Instruction *instruction, bool for_buffer) {
    const X86Tables *tables = output->tables->x86;
    const tg_x86_row *row = &tables->rows[x86_place_of(tables, instruction->opcode)];
    const tg_x86_shape *shape = &tables->shapes.items[row->shape];
    Typed typed = {file, output->model, tables, instruction, row, shape, .for_buffer = for_buffer};
    typed.prefixes = shape->prefixes & ~(unsigned)TG_PREFIX_ADDR32;
    for (unsigned i = 0; i < shape->num_operands; i++)
        typed.parameters |= (unsigned)is_typed_parameter(&instruction->operands[i]) << i;
    return typed;
}

static const char *parameter_type(const Typed *typed, unsigned operand) {
    switch (rule_of(typed, operand)->kind) {
    case TG_X86_TAKE_REG:
    case TG_X86_TAKE_BYTE:
        return typed->for_buffer ? ", unsigned " : ", tg_reg ";
    case TG_X86_TAKE_MEMORY:
    case TG_X86_TAKE_IMPLIED:
        return typed->for_buffer ? ", tg_x86_place " : ", tg_x86_mem ";
    case TG_X86_TAKE_OFFSET:
        return ", tg_operand ";
    default:
        return ", int64_t ";
    }
}

void put_x86_shared_name(const Typed *typed) {
    put_atom(typed->file, typed->model->name);
    put_run_name(typed->file, typed->for_buffer ? "_code_shape" : "_shape",
                 typed->tables->shape_runs.items[typed->row->shape].shape);
    put_char(typed->file, '_');
    put_decimal(typed->file, typed->parameters);
    put_char(typed->file, '_');
}

static void put_range(Buffer *file, const tg_x86_rule *rule) {
    put_int64(file, rule->min);
    put_text(file, ", ");
    put_int64(file, rule->max);
    put_text(file, ", ");
}

// These write a comma and a number, the second in hex. printf would be most of the time that a header takes.
static void put_count(Buffer *file, int64_t number) {
    put_text(file, ", ");
    put_int64(file, number);
}

static void put_mask(Buffer *file, uint32_t mask) {
    put_text(file, ", ");
    put_bits(file, mask);
}

// Writes what a `take` function is given after the operand.
static void put_rule_arguments(Buffer *file, const tg_x86_rule *rule) {
    switch (rule->kind) {
    case TG_X86_TAKE_REG:
        put_text(file, x86_field_name(rule->field));
        put_count(file, rule->first);
        put_count(file, rule->usual);
        put_count(file, rule->count);
        put_mask(file, rule->held);
        put_mask(file, rule->unheld);
        break;
    case TG_X86_TAKE_BYTE:
        put_format(file, "%s, %d, %d, %#x, %#x, %#x", x86_field_name(rule->field), rule->usual, rule->count, rule->held,
                   rule->unheld, rule->high);
        break;
    case TG_X86_TAKE_IMMEDIATE:
        put_range(file, rule);
        PUT_NUMBERS(file, rule->modulo, rule->offset, rule->size);
        break;
    case TG_X86_TAKE_PCREL:
        put_range(file, rule);
        PUT_NUMBERS(file, rule->length, rule->size);
        break;
    case TG_X86_TAKE_NUMBER:
        put_range(file, rule);
        put_format(file, "%d, %s", rule->modulo, x86_field_name(rule->field));
        break;
    case TG_X86_TAKE_IMPLIED:
        put_format(file, "%#x, %d", rule->needs, rule->base);
        break;
    default:
        put_bits(file, rule->needs);
    }
}

static void put_checks(const Typed *typed, unsigned operand) {
    static const char *const takers[] = {"reg", "memory", "immediate", "pcrel", "byte", "number", "implied", "offset"};
    const tg_x86_rule *rule = rule_of(typed, operand);
    bool is_parameter = typed->parameters >> operand & 1;
    if (rule->tied || (!is_parameter && rule->field == TG_X86_NO_FIELD))
        return;
    bool is_place = typed->for_buffer && rule->kind == TG_X86_TAKE_MEMORY;
    put_text(typed->file, "tg_x86_take_");
    put_text(typed->file, is_place ? "place" : takers[rule->kind]);
    put_text(typed->file, "(&parts");
    put_count(typed->file, operand);
    put_text(typed->file, is_parameter ? ", x" : ", ");
    if (is_parameter)
        put_decimal(typed->file, operand);
    else
        put_register(typed->file, typed->model, fixed_register(typed->instruction->operands[operand].type));
    if (is_parameter && typed->for_buffer && rule->kind == TG_X86_TAKE_IMPLIED)
        put_text(typed->file, ".mem_");
    put_text(typed->file, ", ");
    put_rule_arguments(typed->file, rule);
    put_text(typed->file, ") &&\n        ");
    for (unsigned earlier = 0; rule->distinct >> earlier; earlier++)
        if (rule->distinct >> earlier & 1)
            put_format(typed->file, "tg_x86_take_distinct(&parts, %u, %s, %s) &&\n        ", operand,
                       x86_field_name(rule->field), x86_field_name(earlier));
}

void start_x86_shared_body(const Typed *typed) {
    Buffer *file = typed->file;
    put_text(file, typed->prefixes ? ", uint64_t form, unsigned prefixes" : ", uint64_t form");
    for (unsigned i = 0; i < typed->shape->num_operands; i++) {
        if (typed->parameters >> i & 1) {
            put_text(file, parameter_type(typed, i));
            put_char(file, 'x');
            put_decimal(file, i);
        }
    }
    put_text(file, ") {\n    tg_x86_parts parts = tg_x86_no_parts();\n");
    if (typed->shape->last_byte)
        put_format(file, "    parts.immediate = UINT64_C(%#x) << 8 * (tg_x86_unpack_form(form).immediate_size - 1);\n",
                   typed->shape->last_byte);
}

void put_x86_takes(const Typed *typed) {
    static const char joint[] = " &&\n        ";
    Buffer *file = typed->file;
    size_t start = file->length;
    if (typed->prefixes)
        put_format(file, "tg_x86_take_prefixes(&parts, prefixes, %#x)%s", typed->shape->prefixes, joint);
    for (unsigned i = 0; i < typed->shape->num_operands; i++)
        put_checks(typed, i);
    if (file->length > start)
        file->length -= sizeof joint - 1;
    else
        put_text(file, "true");
}

// Several headers may hold the same function.
static void put_shared_function(const Typed *typed) {
    Buffer *file = typed->file;
    put_text(file, "#ifndef TG_GUARD_");
    put_x86_shared_name(typed);
    put_text(file, "\n#define TG_GUARD_");
    put_x86_shared_name(typed);
    put_text(file, "\nTG_X86_INLINE int ");
    put_x86_shared_name(typed);
    put_text(file, "(uint8_t *out, size_t capacity");
    start_x86_shared_body(typed);
    put_text(file, "    return ");
    put_x86_takes(typed);
    put_text(file, "\n        ? tg_x86_finish(out, capacity, form, &parts) : parts.error;\n}\n#endif\n");
}

static void put_emitter(Output *output, const Typed *typed, bool with_prefixes) {
    Buffer *file = typed->file;
    const Operand *operands = typed->instruction->operands;
    start_emitter(output, typed->instruction);
    put_text(file, "int ");
    put_atom(file, typed->model->name);
    put_text(file, "_emit_");
    put_c_name(file, typed->instruction->name);
    put_text(file, with_prefixes ? "_with(uint8_t *out, size_t capacity, unsigned prefixes"
                                 : "(uint8_t *out, size_t capacity");
    for (unsigned i = 0; i < typed->shape->num_operands; i++) {
        if (typed->parameters >> i & 1) {
            put_text(file, parameter_type(typed, i));
            put_typed_parameter(file, &operands[i]);
        }
    }
    start_emitter_body(output);
    put_text(file, "    return ");
    put_x86_shared_name(typed);
    put_text(file, "(out, capacity, ");
    put_hex(file, tg_x86_pack_form(&typed->row->form));
    put_text(file, with_prefixes ? ", prefixes" : typed->prefixes ? ", 0" : "");
    for (unsigned i = 0; i < typed->shape->num_operands; i++) {
        if (typed->parameters >> i & 1) {
            put_text(file, ", ");
            put_typed_parameter(file, &operands[i]);
        }
    }
    put_text(file, ");\n}\n");
}

void emit_x86_typed(Output *output, Buffer *header, const Instruction *const *instructions, size_t count) {
    const X86Tables *tables = output->tables->x86;
    // For each shape, 1 more than the `parameters` of the function that this header last wrote for it.
    uint16_t *written = NEW_ARRAY(&output->context->arena, uint16_t, tables->shapes.count);
    put_text(header, "#include <tblgen/internal/x86_take.h>\n\n");
    for (size_t i = 0; i < count; i++) {
        Typed typed = start_x86_typed(output, header, instructions[i], false);
        if (written[typed.row->shape] != typed.parameters + 1)
            put_shared_function(&typed);
        written[typed.row->shape] = (uint16_t)(typed.parameters + 1);
        put_emitter(output, &typed, false);
        if (typed.prefixes)
            put_emitter(output, &typed, true);
    }
    put_char(header, '\n');
}
