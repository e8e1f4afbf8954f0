// Decodes any x86 instruction: tries each form that the trie offers, and reads its operands by their rules.
#include "read.h"

// Returns 0 or an error. Where the input ends after the opcode byte, the key has no bits of ModRM.
static int scan_opcode(Scan *scan) {
    unsigned byte = 0;
    unsigned kind = BYTE_OPCODE;
    unsigned rex = 0;
    for (;;) {
        if (scan->at == scan->limit)
            return cut_short(scan->at + 1);
        byte = scan->code[scan->at++];
        kind = byte_kinds[byte];
        if (kind < BYTE_REX)
            break;
        rex = byte;
        if (kind == BYTE_REX)
            continue;
        rex = 0; // it counts only as the last prefix
        scan->key = (scan->key & ~prefix_effects[kind - BYTE_66].key_cleared) | prefix_effects[kind - BYTE_66].key_set;
        scan->prefixes =
            (scan->prefixes & ~(unsigned)prefix_effects[kind - BYTE_66].cleared) | prefix_effects[kind - BYTE_66].set;
    }
    if (rex)
        scan_rex(scan, rex);
    if (kind == BYTE_ESCAPE) {
        if (scan->at == scan->limit)
            return cut_short(scan->at + 1);
        byte = scan->code[scan->at++];
        scan->root = 1;
        if (byte == 0x38 || byte == 0x3a) {
            if (scan->at == scan->limit)
                return cut_short(scan->at + 1);
            scan->root = byte == 0x38 ? 2 : 3;
            byte = scan->code[scan->at++];
        }
    } else if (kind != BYTE_OPCODE) {
        int error = scan_long_prefix(scan, kind);
        if (error)
            return error;
        byte = scan->code[scan->at++];
    }
    scan->root = scan->root * 256 + byte;
    if (scan->at < scan->limit)
        scan->key |= modrm_key(scan->code[scan->at]);
    return 0;
}

// Ds is left out where the encoder would not write it: as a string's default, or where its prefix means notrack.
static tg_reg segment_of(unsigned prefixes, bool without_ds) {
    unsigned code = prefixes & BASED_SEGMENT ? prefixes >> BASED_SEGMENT_SHIFT : prefixes >> NULL_SEGMENT_SHIFT;
    if (without_ds && code == TG_X86_MEM_DS >> TG_X86_MEM_SEGMENT_SHIFT)
        return TG_NO_REG;
    return code ? TG_X86_REG(TG_X86_SEGMENT, code - 1) : TG_NO_REG;
}

// Gives an address what its prefixes and its vector index add. `sib` matters only to the latter.
// Returns an error, or the prefix that the instruction must keep, or 0.
static int adjust_address(tg_operand *operand, unsigned needs, unsigned prefixes, unsigned sib, unsigned index_high,
                          uint8_t *fields) {
    unsigned only_segment = (needs & TG_X86_MEM_SEGMENT) >> TG_X86_MEM_SEGMENT_SHIFT;
    operand->segment = segment_of(prefixes, needs & TG_X86_NEEDS_NO_DS);
    if (only_segment && operand->segment && operand->segment != TG_X86_REG(TG_X86_SEGMENT, only_segment - 1))
        return invalid();
    int kept = 0;
    if (prefixes & TG_PREFIX_ADDR32) {
        // No operand can say that an address without a general register wraps at 32 bits.
        bool has_width =
            operand->reg || (needs & TG_X86_MEM_ADDR32) || (operand->index && !(needs & TG_X86_MEM_VECTOR));
        if (!has_width && (operand->value < 0 || (needs & TG_X86_MEM_VECTOR)))
            kept = TG_PREFIX_ADDR32;
        if (kept && !(needs & TG_X86_MEM_VECTOR))
            operand->value = (uint32_t)operand->value;
        // Each 32-bit family comes just before the 64-bit one.
        operand->reg = operand->reg ? (tg_reg)(operand->reg - 32) : TG_NO_REG;
        operand->index = operand->index ? (tg_reg)(operand->index - 32) : TG_NO_REG;
    }
    if (needs & TG_X86_MEM_VECTOR) {
        fields[TG_X86_FIELD_RM] = (uint8_t)((sib >> 3 & 7) | index_high);
        operand->index = TG_X86_REG(TG_X86_XMM - 1 + ((needs & TG_X86_MEM_VECTOR) >> TG_X86_MEM_VECTOR_SHIFT),
                                    fields[TG_X86_FIELD_RM]);
        operand->scale = (uint8_t)(1 << (sib >> 6));
    }
    return kept;
}

// Reads an address that the opcode implies, or an absolute one, which starts at `bytes`.
static int read_plain_address(tg_operand *operand, const tg_x86_rule *rule, unsigned prefixes, const uint8_t *bytes) {
    bool narrow = prefixes & TG_PREFIX_ADDR32;
    unsigned only_segment = (rule->needs & TG_X86_MEM_SEGMENT) >> TG_X86_MEM_SEGMENT_SHIFT;
    if (rule->needs & (narrow ? TG_X86_NEEDS_ADDR64 : TG_X86_MEM_ADDR32))
        return invalid();
    if (rule->kind == TG_X86_TAKE_OFFSET)
        *operand = tg_op_mem(TG_NO_REG, TG_NO_REG, 1, load_value(bytes, narrow ? 4 : 8, false));
    else
        *operand = tg_op_mem(TG_X86_REG(narrow ? TG_X86_GPR32 : TG_X86_GPR64, rule->base), TG_NO_REG, 1, 0);
    operand->segment = only_segment ? TG_X86_REG(TG_X86_SEGMENT, only_segment - 1)
                                    : segment_of(prefixes, rule->kind == TG_X86_TAKE_IMPLIED);
    return 0;
}

// Returns an error, or the prefix that the instruction must keep for this operand, or 0.
static int read_operand(tg_operand *operand, const tg_x86_rule *rule, const Scan *scan, size_t length) {
    unsigned number = scan->fields[rule->source] & rule->keep;
    int64_t value = number;
    switch (rule->kind) {
    case TG_X86_TAKE_BYTE:
        if (number >= 4 && !(scan->extension & NO_HIGH_BYTES)) {
            set_operand(operand, TG_OPERAND_REG, 0, TG_X86_REG(TG_X86_GPR8_HIGH, number), TG_NO_REG);
            return rule->high >> number & 1 ? 0 : invalid();
        }
        // fall through
    case TG_X86_TAKE_REG:
        set_operand(operand, TG_OPERAND_REG, 0, rule->first + number, TG_NO_REG);
        return rule->held >> number & 1 ? 0 : invalid();
    case TG_X86_TAKE_MEMORY:
        if (!(scan->prefixes > TG_PREFIX_NOTRACK || (rule->needs & TG_X86_MEM_VECTOR)))
            return 0;
        return adjust_address(operand, rule->needs, scan->prefixes,
                              rule->needs & TG_X86_MEM_VECTOR ? scan->code[scan->at + 1] : 0,
                              (scan->extension & TG_X86_X3) << 2 | (scan->key & TG_X86_KEY_V4 ? 16 : 0), scan->fields);
    case TG_X86_TAKE_IMMEDIATE:
    case TG_X86_TAKE_PCREL:
        value = load_value(scan->code + length - rule->from_end, rule->size, rule->is_signed);
        // fall through
    case TG_X86_TAKE_NUMBER:
        set_operand(operand, TG_OPERAND_IMM, 0, TG_NO_REG, TG_NO_REG);
        operand->value = rule->kind == TG_X86_TAKE_PCREL ? value + (int64_t)length : value;
        return tg_value_in_range(value, rule->min, rule->max) ? 0 : invalid();
    default:
        return read_plain_address(operand, rule, scan->prefixes, scan->code + scan->at);
    }
}

static bool are_distinct(const tg_x86_shape *shape, const tg_x86_rule *rules, const uint8_t *fields) {
    unsigned numbers[TG_X86_NUM_FIELDS] = {0};
    for (unsigned i = 0; i < shape->num_operands; i++) {
        const tg_x86_rule *rule = &rules[shape->rules[i]];
        numbers[rule->field] = fields[rule->source] & rule->keep;
        for (unsigned earlier = 0; rule->distinct >> earlier; earlier++)
            if ((rule->distinct >> earlier & 1) && numbers[earlier] == numbers[rule->field])
                return false;
    }
    return true;
}

// Returns the length or an error.
static int read_form(tg_inst *inst, const Scan *scan, const tg_x86_candidate *form, const tg_x86_decoder *decoder) {
    const tg_x86_shape *shape = &decoder->shapes[form->shape];
    size_t length = scan->at;
    unsigned low_bits = scan->code[length - 1];
    if (form->mode & TG_X86_MODE_MODRM) {
        if (length == scan->limit)
            return cut_short(length + 1);
        low_bits = scan->code[length++];
        scan->fields[TG_X86_FIELD_REG] =
            (uint8_t)((low_bits >> 3 & 7) | (scan->extension & TG_X86_R3) << 1 | (scan->extension & TG_X86_R4) >> 2);
        if (low_bits < 0xc0 && !(form->traits & TG_X86_IGNORES_MOD))
            length = read_address(operand_at(inst, shape->at[TG_X86_FIELD_RM]), scan->code, length, scan->limit,
                                  low_bits, scan->extension, form->mode & TG_X86_MODE_SHIFT);
    } else if ((scan->prefixes & TG_PREFIX_ADDR32) && form->mode >> 4 == 8 && !(form->care & TG_X86_KEY_67)) {
        length -= 4; // an absolute address is as wide as any other
    }
    scan->fields[TG_X86_FIELD_RM] =
        (uint8_t)((low_bits & 7) | (scan->extension & TG_X86_B3) << 3 | (scan->extension & TG_X86_B4));
    length += form->mode >> 4;
    if (length > scan->limit)
        return cut_short(length);
    if ((form->traits & TG_X86_ENDS_FIXED) && scan->code[length - 1] != shape->last_byte)
        return invalid();
    scan->fields[TG_X86_FIELD_IS4] = scan->code[length - 1] >> 4;

    inst->opcode = form->opcode;
    inst->num_operands = (uint8_t)shape->num_operands;
    inst->prefixes = (uint8_t)(scan->prefixes & shape->prefixes);
    for (unsigned i = 0; i < shape->num_operands; i++) {
        int kept = read_operand(&inst->operands[i], &decoder->rules[shape->rules[i]], scan, length);
        if (kept < 0)
            return kept;
        inst->prefixes |= (uint8_t)kept;
    }
    // A segment with a base stays where it may apply to an address that is no operand.
    if ((scan->prefixes & BASED_SEGMENT) && !(form->traits & TG_X86_IGNORES_SEGMENT))
        inst->prefixes |= (scan->prefixes & BASED_SEGMENT) == BASED_FS ? TG_PREFIX_FS : TG_PREFIX_GS;
    // A repeat that the form does not take would change its meaning.
    const unsigned repeats = TG_PREFIX_REP | TG_PREFIX_REPNE;
    bool other_repeat = (shape->prefixes & repeats) && (scan->prefixes & repeats & ~(unsigned)shape->prefixes);
    if (other_repeat && !(form->traits & TG_X86_IGNORES_REP))
        return tg_make_error(TG_ERROR_UNSUPPORTED, TG_NO_OPERAND);
    if ((form->traits & TG_X86_NEEDS_DISTINCT) && !are_distinct(shape, decoder->rules, scan->fields))
        return invalid();
    return (int)length;
}

// The search through all the forms that the bytes could be.
typedef struct Search {
    const tg_x86_decoder *decoder;
    const tg_tables *tables;
    const tg_features *features;
    tg_inst *inst;
    Scan scan;
    int result; // the length, or the most telling error so far
    const tg_x86_candidate *found;
} Search;

// The prefixes that may be redundant, the least likely to matter first.
enum { SPARE_B = 1, SPARE_67 = 2, SPARE_66 = 4, SPARE_REP = 8, NUM_SPARES = 4 };

// A B bit without a register is always ignored. An address-size prefix is kept, as TG_PREFIX_ADDR32.
static bool ignores(const tg_x86_candidate *form, const tg_x86_shape *shape, uint32_t key, unsigned spares) {
    unsigned for_66 = TG_X86_IGNORES_66 | (key & TG_X86_KEY_W ? TG_X86_IGNORES_66_WITH_W : 0);
    unsigned for_rep = TG_X86_IGNORES_REP | (key & TG_X86_KEY_LOCK ? TG_X86_IGNORES_REP_WITH_LOCK : 0);
    return (!(spares & SPARE_66) || (form->traits & for_66)) && (!(spares & SPARE_REP) || (form->traits & for_rep)) &&
           (!(spares & SPARE_67) || (shape->prefixes & TG_PREFIX_ADDR32));
}

// Tries the forms that match the key, from which the spare prefixes are gone. Returns whether the search is over.
static bool try_key(Search *search, uint32_t key, unsigned spares) {
    const tg_x86_decoder *decoder = search->decoder;
    for (const tg_x86_entry *leaf = tg_x86_find_leaf(decoder->trie, search->scan.root, key); leaf->kind; leaf++) {
        const tg_x86_candidate *form = &decoder->candidates[leaf->target];
        if ((key & form->care) == form->value && ignores(form, &decoder->shapes[form->shape], key, spares)) {
            int result = read_form(search->inst, &search->scan, form, decoder);
            int lacking = result > 0 && search->features
                              ? tg_tables_check_features(search->tables, search->inst, search->features, NULL)
                              : 0;
            if (result != invalid() && !lacking) {
                search->result = result;
                search->found = form;
                return true;
            }
            if (search->result == invalid())
                search->result = lacking ? lacking : result;
        }
        if (leaf->kind != TG_X86_MORE)
            break;
    }
    return false;
}

// Tries the prefixes as they are, and then without each set of those that may be redundant.
static bool try_prefixes(Search *search, uint32_t key) {
    const uint32_t pp_66 = 1 << TG_X86_KEY_PP_SHIFT;
    bool legacy = search->scan.root < TG_X86_VEX_MAPS * 256;
    const uint32_t bits[NUM_SPARES] = {key & TG_X86_KEY_REX_B, key & TG_X86_KEY_67,
                                       (key & TG_X86_KEY_PP) == pp_66 ? pp_66 : key & TG_X86_KEY_66,
                                       legacy ? key & TG_X86_KEY_PP : 0};
    unsigned present = 0;
    for (unsigned i = 0; i < NUM_SPARES; i++)
        present |= bits[i] ? 1U << i : 0;
    // A form that matches but lacks its feature is not passed over for one that would drop a prefix.
    for (unsigned spares = 0; search->result == invalid(); spares = (spares - present) & present) {
        uint32_t dropped = 0;
        for (unsigned i = 0; spares >> i; i++)
            dropped |= spares >> i & 1 ? bits[i] : 0;
        if (try_key(search, key & ~dropped, spares) || spares == present)
            break;
    }
    return search->result != invalid();
}

// Without the prefixes that were dropped a branch ends sooner, so its own form may no longer reach the target.
static int keep_in_reach(tg_inst *inst, int length, const tg_x86_shape *shape, const tg_x86_decoder *decoder) {
    for (int i = 0; i < shape->num_operands; i++) {
        const tg_x86_rule *rule = &decoder->rules[shape->rules[i]];
        tg_x86_parts parts = {.prefixes = inst->prefixes};
        if (rule->kind != TG_X86_TAKE_PCREL ||
            tg_x86_take_pcrel(&parts, i, inst->operands[i].value, rule->min, rule->max, rule->length, rule->size))
            continue;
        const uint32_t *pair = decoder->longer_branches;
        while (*pair != UINT32_MAX && *pair != inst->opcode)
            pair += 2;
        if (*pair == UINT32_MAX)
            return tg_make_error(TG_ERROR_UNSUPPORTED, i);
        inst->opcode = pair[1];
    }
    return length;
}

// Few instructions come here, so it is compiled for size.
__attribute__((cold)) int tg_x86_decode_by_rules(tg_inst *inst, const uint8_t *code, size_t size,
                                                 const tg_x86_decoder *decoder, const tg_tables *tables,
                                                 const tg_features *features, tg_fixups *fixups) {
    uint8_t fields[TG_X86_NUM_SOURCES] = {0};
    Scan scan = {.code = code, .limit = size < TG_X86_MAX_LENGTH ? size : TG_X86_MAX_LENGTH, .fields = fields};
    if (fixups)
        fixups->count = 0;
    int error = scan_opcode(&scan);
    if (error)
        return error;
    Search search = {decoder, tables, features, inst, scan, invalid(), NULL};
    // Where ModRM is missing, the input is cut short if any value of it would do.
    uint32_t last_guess = scan.at < scan.limit ? 0 : TG_X86_KEY_MOD3 | TG_X86_KEY_REG | TG_X86_KEY_RM;
    for (uint32_t guess = 0; guess <= last_guess && !try_prefixes(&search, scan.key | guess);)
        guess++;
    if (search.result < 0)
        return search.result;
    const tg_x86_shape *shape = &decoder->shapes[search.found->shape];
    if (fixups)
        tg_x86_list_fixups(inst, search.result, shape, decoder->rules, fixups);
    return keep_in_reach(inst, search.result, shape, decoder);
}
