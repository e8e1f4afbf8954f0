// Turns a checked x86 form into what the runtime reads: its fixed bytes, and a rule for each operand.
#include "lower/x86/x86.h"

#include <string.h>

static void set_legacy_head(tg_x86_form *form, const X86Encoding *encoding) {
    static const uint8_t prefixes[] = {0, 0x66, 0xf3, 0xf2};
    static const uint8_t escapes[] = {0, 0x0f, 0x38, 0x3a};
    form->head[0] = prefixes[encoding->prefix ? encoding->prefix : encoding->size == 16 ? X86_66 : X86_NO_PREFIX];
    form->head[1] = encoding->w == 1 ? 0x48 : 0;
    form->head[2] = escapes[encoding->map];
    if (encoding->prefix && encoding->size == 16)
        form->rare |= TG_X86_RARE_66;
    if (encoding->rex2 == X86_REX2_REQUIRED)
        form->rare |= TG_X86_RARE_REX2;
}

static bool has_vector_in_evex_rm(const X86Encoding *encoding) {
    return encoding->info.scheme >= TG_X86_EVEX && x86_has(encoding, X86_RM) && !encoding->has_memory &&
           x86_is_vector(encoding->classes[encoding->operands[X86_RM]].family);
}

// Most register bits of VEX and EVEX are stored inverted; the default flags of a conditional compare are not.
static void set_vector_head(tg_x86_form *form, const X86Encoding *encoding) {
    const tg_x86_info *info = &encoding->info;
    unsigned length = encoding->length == X86_UNSET ? 0 : (unsigned)encoding->length;
    unsigned second = (encoding->w == 1 ? 0x80U : 0) | (x86_has(encoding, X86_DFV) ? 0 : 0x78U) | encoding->prefix;
    if (info->scheme == TG_X86_VEX) {
        form->head[0] = 0xe0 | encoding->map;
        form->head[1] = (uint8_t)(second | length << 2);
        form->mode |= TG_X86_MODE_VEX;
        return;
    }
    unsigned low = encoding->scc != X86_UNSET ? (unsigned)encoding->scc : info->no_flags ? 12 : 8;
    form->head[0] = 0xf0 | encoding->map;
    form->head[1] = (uint8_t)(second | 4);
    form->head[2] = (uint8_t)((info->masking == TG_X86_ZEROING ? 0x80U : 0) | length << 5 |
                              (encoding->pattern.value & TG_X86_KEY_EVEX_B ? 0x10U : 0) | low);
    form->mode |= has_vector_in_evex_rm(encoding) ? TG_X86_MODE_EVEX | TG_X86_MODE_VECTOR_RM : TG_X86_MODE_EVEX;
}

tg_x86_form x86_form_of(const X86Encoding *encoding) {
    tg_x86_form form = {.opcode = encoding->opcode, .immediate_size = (uint8_t)x86_immediate_size(encoding)};
    if (encoding->has_memory) {
        form.mode = (uint8_t)(TG_X86_MODE_MODRM | TG_X86_MODE_MEMORY | __builtin_ctz(encoding->info.disp8_scale));
    } else if (encoding->has_modrm) {
        form.mode = TG_X86_MODE_MODRM;
        form.modrm = (uint8_t)(0xc0 | (encoding->fixed[X86_RM] == X86_UNSET ? 0 : encoding->fixed[X86_RM]));
    } else {
        form.modrm = encoding->opcode;
    }
    if (encoding->fixed[X86_REG] != X86_UNSET)
        form.modrm |= (uint8_t)(encoding->fixed[X86_REG] << 3);
    if (encoding->info.scheme == TG_X86_LEGACY)
        set_legacy_head(&form, encoding);
    else
        set_vector_head(&form, encoding);
    // Operands can add SIB, a displacement, and without EVEX a byte of prefix.
    unsigned longest =
        x86_shortest_length(encoding) + (encoding->has_memory ? 5 : 0) + (encoding->info.scheme < TG_X86_EVEX);
    form.rare |=
        (uint8_t)((encoding->address_size == 32 ? TG_X86_RARE_ADDR32 : 0) |
                  (encoding->needs_sib ? TG_X86_RARE_SIB : 0) | (longest > TG_X86_MAX_LENGTH ? TG_X86_RARE_LONG : 0));
    return form;
}

static uint8_t field_of(X86Slot slot) {
    static const uint8_t fields[] = {
        [X86_RM] = TG_X86_FIELD_RM,       [X86_REG] = TG_X86_FIELD_REG, [X86_VVVV] = TG_X86_FIELD_VVVV,
        [X86_MASK] = TG_X86_FIELD_AAA,    [X86_IS4] = TG_X86_FIELD_IS4, [X86_OPCODE_REG] = TG_X86_FIELD_RM,
        [X86_ROUNDING] = TG_X86_FIELD_RC, [X86_DFV] = TG_X86_FIELD_VVVV};
    return slot < COUNT_OF(fields) ? fields[slot] : TG_X86_NO_FIELD;
}

static void describe_register(tg_x86_rule *rule, const X86Encoding *encoding, X86Slot slot, const X86Class *registers) {
    rule->kind = registers->family == TG_X86_GPR8 ? TG_X86_TAKE_BYTE : TG_X86_TAKE_REG;
    rule->first = TG_X86_REG(registers->family, 0);
    rule->held = registers->members & x86_numbers_held(encoding, registers->family);
    rule->unheld = registers->members & ~rule->held;
    rule->count = (uint8_t)(rule->held ? 32 - __builtin_clz(rule->held) : 0);
    rule->usual = encoding->info.scheme == TG_X86_LEGACY && rule->count > 16 ? 16 : rule->count;
    rule->high = registers->high_bytes;
    rule->keep = (uint8_t)x86_bits_read(encoding, slot, registers->family);
    if (slot == X86_RM && has_vector_in_evex_rm(encoding))
        rule->source = TG_X86_FIELD_VECTOR_RM;
}

static unsigned address_needs(const X86Encoding *encoding, const Type *type) {
    unsigned needs = type->segment ? (type->segment->id % 32U + 1) << TG_X86_MEM_SEGMENT_SHIFT : 0;
    bool has_32 = encoding->address_size != 64, has_64 = encoding->address_size != 32;
    if (type->base && type->base->members.count == 1)
        *(tg_x86_family_of(type->base->members.items[0]->id) == TG_X86_GPR32 ? &has_64 : &has_32) = false;
    needs |= (has_64 ? 0U : TG_X86_MEM_ADDR32) | (has_32 ? 0U : TG_X86_NEEDS_ADDR64);
    return needs | (encoding->info.prefixes & TG_PREFIX_NOTRACK ? TG_X86_NEEDS_NO_DS : 0U);
}

static void describe_address(tg_x86_rule *rule, const X86Encoding *encoding, unsigned operand, const Type *type) {
    X86Slot slot = encoding->slots[operand];
    const X86Class *registers = &encoding->classes[operand];
    unsigned needs = address_needs(encoding, type);
    if (slot == X86_RM) {
        rule->kind = TG_X86_TAKE_MEMORY;
        rule->keep = 31;
        rule->size = 4;
        rule->from_end = (uint8_t)(4 + x86_immediate_size(encoding));
        rule->min = INT32_MIN;
        rule->max = INT32_MAX;
        needs |= (registers->family ? (registers->family - TG_X86_XMM + 1U) << TG_X86_MEM_VECTOR_SHIFT : 0) |
                 (encoding->needs_sib ? TG_X86_NEEDS_SIB : 0U) |
                 (x86_numbers_held(encoding, TG_X86_GPR64) == UINT32_MAX ? 0U : TG_X86_NEEDS_LOW_REGISTERS);
    } else if (slot == X86_OFFSET) {
        rule->kind = TG_X86_TAKE_OFFSET;
        rule->size = rule->from_end = 8;
        rule->min = INT64_MIN;
        rule->max = INT64_MAX;
    } else {
        rule->kind = TG_X86_TAKE_IMPLIED;
        rule->base = (uint8_t)__builtin_ctz(registers->members);
        if (encoding->operands[slot == X86_IMPLIED ? X86_IMPLIED2 : X86_IMPLIED] < operand)
            needs |= TG_X86_NEEDS_SAME_WIDTH;
    }
    rule->needs = needs;
}

static void describe_value(tg_x86_rule *rule, const X86Encoding *encoding, X86Slot slot, const Type *type) {
    x86_value_range(type, &rule->min, &rule->max);
    rule->modulo = type->modulo;
    if (slot == X86_ROUNDING || slot == X86_DFV) {
        rule->kind = TG_X86_TAKE_NUMBER;
        rule->source = slot == X86_DFV ? TG_X86_FIELD_DFV : rule->source;
        rule->keep = 15;
        return;
    }
    rule->kind = type->kind == TG_TYPE_PCREL ? TG_X86_TAKE_PCREL : TG_X86_TAKE_IMMEDIATE;
    rule->length = (uint8_t)(type->kind == TG_TYPE_PCREL ? x86_shortest_length(encoding) : 0);
    rule->is_signed = rule->min < 0;
    rule->size = encoding->immediate_sizes[slot - X86_IMM];
    rule->offset = slot == X86_IMM ? 0 : encoding->immediate_sizes[0];
    rule->from_end = (uint8_t)(x86_immediate_size(encoding) - rule->offset);
    // Where both readings of a value fill the field alike, they make one range, which takes one test.
    if (rule->size < 8 && rule->modulo == 8 * rule->size && rule->max - rule->min + 1 == INT64_C(1) << rule->modulo) {
        rule->min = -(INT64_C(1) << (rule->modulo - 1));
        rule->max = (INT64_C(1) << rule->modulo) - 1;
        rule->modulo = 0;
    }
}

void x86_describe_operands(const Instruction *instruction, tg_x86_rule *rules) {
    const X86Encoding *encoding = instruction->x86;
    memset(rules, 0, instruction->operand_count * sizeof *rules);
    for (unsigned i = 0; i < instruction->operand_count; i++) {
        const Operand *operand = &instruction->operands[i];
        tg_x86_rule *rule = &rules[i];
        X86Slot slot = encoding->slots[i];
        rule->field = rule->source = field_of(slot);
        rule->tied = (uint8_t)(operand->tied_to + 1);
        if (slot == X86_SLOT_COUNT) {
            rule->first = fixed_register(instruction->operands[rule->tied ? (unsigned)operand->tied_to : i].type)->id;
            rule->held = rule->usual = rule->count = 1;
        } else if (operand->type->kind == TG_TYPE_REG) {
            describe_register(rule, encoding, slot, &encoding->classes[i]);
        } else if (operand->type->kind == TG_TYPE_MEM) {
            describe_address(rule, encoding, i, operand->type);
        } else {
            describe_value(rule, encoding, slot, operand->type);
        }
    }
    // A tied use stands for its def, which is all that a typed emitter is given.
    for (size_t i = 0; i < instruction->distinct.count; i++) {
        unsigned first = encoding->operands[encoding->slots[instruction->distinct.items[i].first]];
        unsigned second = encoding->operands[encoding->slots[instruction->distinct.items[i].second]];
        rules[first > second ? first : second].distinct |=
            (uint8_t)(1U << rules[first > second ? second : first].field);
    }
}
