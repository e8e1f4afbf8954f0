// Builds the code buffer's tables, other than those of the sequences.
#include "lower/code/code.h"
#include "lower/formula.h"

static int encode_step(const tg_code_target *target, uint32_t opcode, const int64_t *values, uint8_t *out) {
    const Tables *tables = ((const CodeTables *)target)->tables;
    tg_inst inst = tg_code_make_inst(tables->target.tables_, opcode, values);
    return tables->encode(tables, &inst, out, TG_CODE_ROOM, NULL, NULL);
}

static int encode_inst(const tg_code_encoder *encoder, const tg_inst *inst, uint8_t *out, const tg_features *features,
                       tg_fixups *fixups) {
    const Tables *tables = ((const CodeTables *)encoder->target)->tables;
    return tables->encode(tables, inst, out, TG_CODE_ROOM, features, fixups);
}

// With both instructions and types, a relocation serves the operands of those types in those instructions.
static void add_matches(Context *context, CodeTables *code, const Relocation *relocation) {
    tg_code_match match = {TG_NO_OPCODE, TG_ANY_TYPE, relocation->index, relocation->is_bare};
    size_t instructions = relocation->instructions.count, types = relocation->types.count;
    if (relocation->row.address_size_)
        PUSH(&context->arena, code->matches, match);
    for (size_t i = 0; i < instructions || (!i && types); i++) {
        if (instructions && relocation->instructions.items[i]->dropped)
            continue;
        match.opcode = instructions ? relocation->instructions.items[i]->opcode : TG_NO_OPCODE;
        for (size_t j = 0; j < types || !j; j++) {
            match.type = types ? relocation->types.items[j]->index : (uint16_t)TG_ANY_TYPE;
            PUSH(&context->arena, code->matches, match);
        }
    }
}

static void build_relocations(Context *context, CodeTables *code) {
    const CodeModel *model = code->tables->model->code;
    tg_relocation *rows = NEW_ARRAY(&context->arena, tg_relocation, model->relocations.count + 1);
    rows[0].elf = TG_NO_ELF;
    for (size_t i = 0; i < model->relocations.count; i++) {
        const Relocation *relocation = model->relocations.items[i];
        tg_relocation *row = &rows[relocation->index];
        *row = relocation->row;
        row->value_ = pool_formula(context, &code->formulas, relocation->value)->offset;
        row->where_ = pool_formula(context, &code->formulas, relocation->where)->offset;
        add_matches(context, code, relocation);
    }
    code->target.relocations = rows;
    code->target.num_relocations = (uint32_t)model->relocations.count + 1;
    code->encoder.matches = code->matches.items;
    code->encoder.num_matches = (uint32_t)code->matches.count;
}

static void build_padding(Context *context, CodeTables *code) {
    const CodeModel *model = code->tables->model->code;
    uint8_t *bytes = NEW_ARRAY(&context->arena, uint8_t, model->padding.count * (TG_CODE_ROOM + 1) + 1), *at = bytes;
    for (size_t i = 0; i < model->padding.count; i++) {
        const Atom *no_op = model->padding.items[i];
        *at++ = (uint8_t)no_op->length;
        memcpy(at, no_op->text, no_op->length);
        at += no_op->length;
    }
    code->target.padding = bytes;
    code->padding_size = (size_t)(at - bytes) + 1;
}

static void build_dwarf_numbers(Context *context, CodeTables *code) {
    const Model *model = code->tables->model;
    uint16_t *numbers = NEW_ARRAY(&context->arena, uint16_t, model->register_limit);
    for (size_t i = 0; i < model->registers.count; i++) {
        const Register *reg = model->registers.items[i];
        numbers[reg->id] = (uint16_t)(reg->dwarf + 1);
        if (numbers[reg->id])
            code->target.num_dwarf_numbers = reg->id + 1U;
    }
    code->target.dwarf_numbers = numbers;
}

// Instructions are aligned to the largest power of two that divides the sizes of all those that the features provide.
// So the less aligned ones come first, each with what it needs.
static void build_alignments(Context *context, CodeTables *code) {
    const Model *model = code->tables->model;
    // For each requirement, a bit for the alignment of each instruction that has it.
    uint8_t *alignments = NEW_ARRAY(&context->arena, uint8_t, model->requirements.count), all = 0;
    for (size_t i = 0; i < model->instructions.count; i++) {
        const Instruction *instruction = model->instructions.items[i];
        if (!is_encodable(instruction))
            continue;
        uint8_t bit = (uint8_t)(1U << __builtin_ctz(instruction->size ? instruction->size : 1U));
        alignments[instruction->requirement->index] |= bit;
        all |= bit;
    }
    uint16_t shift = 0;
    for (; all >> shift > 1 && !(alignments[0] >> shift & 1); shift++) {
        for (size_t i = 1; i < model->requirements.count; i++) {
            if (!(alignments[i] >> shift & 1))
                continue;
            PUSH(&context->arena, code->alignments, add_requirement(context, code, model->requirements.items[i]));
            PUSH(&context->arena, code->alignments, shift);
        }
    }
    PUSH(&context->arena, code->alignments, 0);
    PUSH(&context->arena, code->alignments, shift);
    code->target.alignments = code->alignments.items;
}

// This can be less than an instruction's alignment: a subset without the short instructions may still call such code.
static uint8_t misaligned_bits_of(const Model *model, unsigned least_shift) {
    unsigned aligns = 0;
    for (size_t i = 0; i < model->instructions.count; i++) {
        const Instruction *instruction = model->instructions.items[i];
        for (size_t j = 0; j < instruction->operand_count && is_jump(instruction) && is_encodable(instruction); j++)
            if (instruction->operands[j].type->kind == TG_TYPE_PCREL)
                aligns |= instruction->operands[j].type->align;
    }
    return aligns ? (uint8_t)((1U << __builtin_ctz(aligns | 1U << least_shift)) - 1) : 0;
}

static uint32_t default_elf_flags(const Model *model) {
    const CodeModel *code = model->code;
    return model->kept_features && code->elf_choices.count
               ? tg_elf_flags_for(code->elf_choices.items, code->elf_choices.count, model->kept_features)
               : code->elf_flags;
}

void build_code(Context *context, Tables *tables) {
    const Model *model = tables->model;
    CodeTables *code = NEW(&context->arena, CodeTables);
    tables->code = code;
    code->tables = tables;
    code->target = (tg_code_target){.encode = encode_step,
                                    .write_case = write_plain_case,
                                    .address_bits = model->address_bits,
                                    .big_endian = model->big_endian};
    code->encoder = (tg_code_encoder){.target = &code->target,
                                      .tables = tables->target.tables_,
                                      .encode = encode_inst,
                                      .elf_flags = default_elf_flags(model),
                                      .elf_machine = model->code->elf_machine,
                                      .relocates_fields = tables->x86,
                                      .elf_choices = model->code->elf_choices.items,
                                      .num_elf_choices = (uint32_t)model->code->elf_choices.count};
    pool_formula(context, &code->formulas, NULL);
    build_relocations(context, code);
    build_padding(context, code);
    build_dwarf_numbers(context, code);
    code->requirements.item_size = sizeof(uint16_t);
    add_requirement(context, code, model->requirements.items[0]);
    build_sequences(context, code);
    build_alignments(context, code);
    within_limit(context, code->requirements.count, UINT16_MAX, "features that the code buffer asks about");
    code->target.misaligned = misaligned_bits_of(model, code->target.alignments[1]);
    code->target.requirements = pool_items(context, &code->requirements);
    code->target.formulas = pool_items(context, &code->formulas);
}
