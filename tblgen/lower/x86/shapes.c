// Lays out a form's operands for the straight paths of the x86 encoder and decoder, and picks its path.
#include "lower/x86/x86.h"

// Each of the `add` functions returns the TG_X86_HAS_ bits of an operand, or 0 if no path can take it.
// A register must be one of a run from number 0, or for a mask from 1.
static unsigned add_register(tg_x86_shape *shape, const tg_x86_form *form, const tg_x86_rule *rule, uint8_t at) {
    bool fixed = rule->field == TG_X86_NO_FIELD;
    unsigned field = fixed ? TG_X86_FIELD_VVVV : rule->field;
    if (field >= TG_X86_NUM_PORTS || shape->at[field] || (fixed && (form->mode & (TG_X86_MODE_VEX | TG_X86_MODE_EVEX))))
        return 0;
    unsigned lowest = field == TG_X86_FIELD_AAA;
    unsigned end = lowest;
    while (end < rule->usual && (rule->held >> end & 1))
        end++;
    shape->at[field] = at;
    unsigned count = end - lowest;
    bool is_byte = rule->kind == TG_X86_TAKE_BYTE;
    shape->count[field] = (uint8_t)count;
    if (field >= TG_X86_NUM_PLAIN_PORTS) {
        shape->other_first[field - TG_X86_NUM_PLAIN_PORTS] = (uint16_t)(rule->first + lowest);
    } else {
        shape->head[field] = TG_X86_HEAD(TG_OPERAND_REG, 0, rule->first);
        shape->care[field] = TG_X86_HEAD_CARE;
        shape->places[field] = (field == TG_X86_FIELD_RM ? (uint32_t)TG_X86_PLACES_RM : TG_X86_PLACES_REG) |
                               (is_byte ? TG_X86_PLACES_BYTE : 0U);
    }
    return 1U << field | (is_byte ? TG_X86_HAS_BYTES : 0U) | (count != 16 ? TG_X86_HAS_ODDITY : 0U);
}

static unsigned add_immediate(tg_x86_shape *shape, const tg_x86_form *form, const tg_x86_rule *rule, uint8_t at) {
    uint64_t span = (uint64_t)rule->max - (uint64_t)rule->min;
    // A range of all numbers may start anywhere.
    uint64_t bias = span == UINT64_MAX ? 0 : 0 - (uint64_t)rule->min - rule->length;
    if (rule->size != form->immediate_size || bias > UINT32_MAX ||
        (rule->kind == TG_X86_TAKE_PCREL && (form->mode & TG_X86_MODE_MODRM)))
        return 0;
    shape->immediate_at = at;
    shape->extras |= rule->is_signed ? TG_X86_TAKES_SIGNED : 0;
    shape->length = rule->length;
    shape->immediate_care = -1;
    shape->immediate_bias = (uint32_t)bias;
    shape->immediate_span = span;
    return TG_X86_HAS_IMMEDIATE | (rule->size == 1 || rule->size == 4 ? 0U : TG_X86_HAS_ODDITY);
}

static unsigned add_operand(tg_x86_shape *shape, const tg_x86_form *form, const tg_x86_rule *rule, uint8_t at) {
    if (rule->tied && !shape->tied_at) {
        shape->tied_at = at;
        shape->tied_to_at = (uint8_t)TG_X86_AT(rule->tied - 1U);
        shape->tie_care = at == TG_X86_AT(1) && rule->tied == 1 ? TG_X86_HEAD_CARE : 0;
        return TG_X86_HAS_TIE | (shape->tie_care ? 0U : TG_X86_HAS_ODDITY);
    }
    if (rule->kind == TG_X86_TAKE_REG || rule->kind == TG_X86_TAKE_BYTE)
        return rule->tied ? 0 : add_register(shape, form, rule, at);
    return rule->kind == TG_X86_TAKE_IMMEDIATE || rule->kind == TG_X86_TAKE_PCREL ? add_immediate(shape, form, rule, at)
                                                                                  : 0;
}

#define PATH_ROW(name, mode, has, may_have) {TG_X86_PATH_##name, mode, has, may_have},

static tg_x86_path path_of(const tg_x86_form *form, unsigned operands) {
    static const struct {
        tg_x86_path path;
        unsigned mode, has, may_have;
    } paths[] = {TG_X86_PATHS(PATH_ROW)};
    unsigned mode = form->mode & ~(unsigned)(TG_X86_MODE_SHIFT | TG_X86_MODE_VECTOR_RM);
    if (mode & (TG_X86_MODE_VEX | TG_X86_MODE_EVEX))
        operands &= ~(unsigned)TG_X86_HAS_ODDITY;
    else if (form->head[0] || form->head[2] > 0x0f)
        operands |= TG_X86_HAS_PREFIX;
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        if ((paths[i].mode == mode || (paths[i].path == TG_X86_PATH_PLAIN && !mode)) &&
            (operands & ~paths[i].may_have) == paths[i].has)
            return paths[i].path;
    return TG_X86_PATH_RULES;
}

static unsigned choices_of(const Instruction *instruction) {
    const X86Encoding *encoding = instruction->x86;
    bool legacy = encoding->info.scheme == TG_X86_LEGACY;
    // A branch's range counts on each choice adding one byte.
    bool branches = instruction->pcrel_bias;
    unsigned choices = 0;
    if (legacy && encoding->rex2 != X86_REX2_REQUIRED && !(branches && encoding->w == 1))
        choices |= TG_X86_CHOICE_BIT(TG_PREFIX_REX);
    if (legacy && encoding->rex2 != X86_REX2_NEVER && !branches)
        choices |= TG_X86_CHOICE_BIT(TG_PREFIX_REX2);
    if (encoding->info.scheme == TG_X86_VEX && !branches)
        choices |= TG_X86_CHOICE_BIT(TG_PREFIX_VEX3);
    if (x86_has_address(encoding))
        return choices;
    choices |= TG_X86_CHOICE_BIT(TG_PREFIX_CS) | TG_X86_CHOICE_BIT(TG_PREFIX_FS) | TG_X86_CHOICE_BIT(TG_PREFIX_GS);
    return encoding->info.prefixes & TG_PREFIX_NOTRACK ? choices : choices | TG_X86_CHOICE_BIT(TG_PREFIX_DS);
}

void x86_describe_shape(const Instruction *instruction, const tg_x86_form *form, const tg_x86_rule *rules,
                        tg_x86_shape *shape) {
    int last_byte = x86_last_byte(instruction->x86);
    shape->num_operands = instruction->operand_count;
    shape->prefixes = instruction->x86->info.prefixes;
    shape->choices = (uint8_t)choices_of(instruction);
    shape->last_byte = last_byte == X86_UNSET ? 0 : (uint8_t)last_byte;
    bool straight = !form->rare && last_byte == X86_UNSET && !instruction->distinct.count;
    unsigned operands = 0;
    for (unsigned i = 0; i < instruction->operand_count; i++) {
        if (rules[i].kind == TG_X86_TAKE_MEMORY) {
            shape->at[TG_X86_FIELD_RM] = (uint8_t)TG_X86_AT(i);
            straight &= !(rules[i].needs & (TG_X86_MEM_VECTOR | TG_X86_MEM_ADDR32 | TG_X86_MEM_SEGMENT));
            continue;
        }
        unsigned bits = add_operand(shape, form, &rules[i], (uint8_t)TG_X86_AT(i));
        straight &= bits != 0;
        operands |= bits;
    }
    shape->extras |= (uint8_t)(operands & (TG_X86_HAS_VVVV | TG_X86_HAS_AAA | TG_X86_HAS_BYTES));
    shape->extras |= shape->prefixes & (TG_PREFIX_REP | TG_PREFIX_REPNE) ? TG_X86_TAKES_REPEAT : 0;
    shape->extras |= instruction->x86->ignored_key_bits & TG_X86_KEY_MOD3 ? TG_X86_TAKES_ANY_MOD : 0;
    // Only the straight path for legacy forms looks at these.
    straight &= instruction->x86->info.scheme == TG_X86_LEGACY || !(shape->extras & TG_X86_TAKES_ANY_MOD);
    shape->path = (uint8_t)(straight ? path_of(form, operands) : TG_X86_PATH_RULES);
}
