// Builds the tables of the x86 decoder's plain path, by asking the trie about every instruction that it might take.
#include "lower/x86/x86.h"

enum { NUM_PICKS = 16, MODRM_BITS = TG_X86_KEY_MOD3 | TG_X86_KEY_REG | TG_X86_KEY_RM };

// The form that the trie offers first, if it matches.
static const tg_x86_candidate *find_form(const X86Tables *tables, unsigned root, uint32_t key) {
    const tg_x86_entry *leaf = tg_x86_find_leaf(tables->trie.items, root, key);
    const tg_x86_candidate *form = &tables->candidates[leaf->target];
    return leaf->kind && (key & form->care) == form->value ? form : NULL;
}

// Whether the key gives this form whatever rm is, or without ModRM whatever follows the opcode.
static bool is_sole_form(const X86Tables *tables, unsigned root, uint32_t key, const tg_x86_candidate *form) {
    uint32_t open = form->mode & TG_X86_MODE_MODRM ? TG_X86_KEY_RM : MODRM_BITS;
    for (uint32_t bits = 0; bits <= open; bits++)
        if (find_form(tables, root, (key & ~open) | bits) != form)
            return false;
    return true;
}

static unsigned immediate_size(const tg_x86_candidate *form) {
    return form->mode >> 4U;
}

static unsigned length_of(const tg_x86_candidate *form) {
    return (form->mode & TG_X86_MODE_MODRM ? 2U : 1U) + immediate_size(form);
}

// The path checks no operand, so every value of the form's fields must be legal.
static bool is_plain(const tg_x86_candidate *form, const tg_x86_shape *shape) {
    if (shape->path <= TG_X86_PATH_RULES || (shape->extras & (TG_X86_HAS_VVVV | TG_X86_TAKES_ANY_MOD)))
        return false;
    for (unsigned field = 0; field < TG_X86_NUM_PLAIN_PORTS; field++)
        if (shape->care[field] && shape->count[field] != 16)
            return false;
    unsigned size = immediate_size(form);
    if (size != 1 && size != 4)
        return !size && !shape->immediate_at;
    uint64_t values = UINT64_C(1) << 8 * size;
    uint64_t least =
        (uint64_t)shape->immediate_bias + shape->length - (shape->extras & TG_X86_TAKES_SIGNED ? values / 2 : 0);
    return least <= shape->immediate_span && shape->immediate_span - least >= values - 1;
}

static uint8_t reading_of(const tg_x86_candidate *form, const tg_x86_shape *shape) {
    bool is_signed = shape->extras & TG_X86_TAKES_SIGNED;
    if (immediate_size(form) == 1)
        return is_signed ? TG_X86_READS_S8 : TG_X86_READS_U8;
    return !immediate_size(form) ? TG_X86_READS_NOTHING : is_signed ? TG_X86_READS_S32 : TG_X86_READS_U32;
}

// A case is twice the number of a pick, plus 1 with an address.
enum { NUM_CASES = 2 * NUM_PICKS, CASE_ADDRESS = 1, CASE_W = 2, CASES_PER_REG = 4 };

static uint32_t key_of(unsigned number) {
    return (number & CASE_ADDRESS ? 0U : TG_X86_KEY_MOD3) | (number & CASE_W ? TG_X86_KEY_W : 0U) |
           number / CASES_PER_REG << 3;
}

// Finds the plain form of each case, and keeps those of the most common length. Returns one of them, or NULL.
static const tg_x86_candidate *gather_forms(const X86Tables *tables, unsigned root, const tg_x86_candidate **forms) {
    unsigned counts[UINT8_MAX + 1] = {0}; // by mode, which holds all that makes the length
    const tg_x86_candidate *usual = NULL;
    for (unsigned i = 0; i < NUM_CASES; i++) {
        const tg_x86_candidate *form = find_form(tables, root, key_of(i));
        // For a form without ModRM, the first case with the same W has tried all the others.
        if (form && !(form->mode & TG_X86_MODE_MODRM) && i != (i & CASE_W))
            form = forms[i & CASE_W] == form ? form : NULL;
        else if (form &&
                 !(is_plain(form, &tables->shapes.items[form->shape]) && is_sole_form(tables, root, key_of(i), form)))
            form = NULL;
        forms[i] = form;
        if (forms[i] && ++counts[form->mode] > (usual ? counts[usual->mode] : 0))
            usual = form;
    }
    for (unsigned i = 0; usual && i < NUM_CASES; i++)
        if (forms[i] && forms[i]->mode != usual->mode)
            forms[i] = NULL;
    return usual;
}

static tg_x86_plain_form describe_form(const X86Tables *tables, unsigned root, uint32_t key,
                                       const tg_x86_candidate *form) {
    if (!form)
        return (tg_x86_plain_form){.refuses = TG_X86_SEES_ANYTHING};
    const tg_x86_shape *shape = &tables->shapes.items[form->shape];
    // A branch counts from its end, which REX would move.
    unsigned refuses = shape->length ? TG_X86_SEES_REX : 0U;
    refuses |= is_sole_form(tables, root, key | TG_X86_KEY_REX_B, form) ? 0U : TG_X86_SEES_B;
    refuses |= shape->places[TG_X86_FIELD_RM] & TG_X86_PLACES_BYTE ? TG_X86_SEES_HIGH_RM : 0U;
    refuses |= shape->places[TG_X86_FIELD_REG] & TG_X86_PLACES_BYTE ? TG_X86_SEES_HIGH_REG : 0U;
    return (tg_x86_plain_form){(uint8_t)refuses, reading_of(form, shape), (uint16_t)(form - tables->candidates)};
}

static tg_x86_opening build_opening(Context *context, X86Tables *tables, unsigned root) {
    const tg_x86_candidate *forms[NUM_CASES];
    const tg_x86_candidate *usual = gather_forms(tables, root, forms);
    // A first byte whose opening has no length is turned away at once, which REX and the escape must not be.
    if (!usual)
        return (tg_x86_opening){.length = root >> 4 == 4 || root == 0x0f};
    bool has_modrm = usual->mode & TG_X86_MODE_MODRM;
    unsigned cases = CASES_PER_REG;
    for (unsigned i = CASES_PER_REG; i < NUM_CASES; i++)
        if (forms[i] != forms[i % CASES_PER_REG])
            cases = NUM_CASES;
    uint32_t first = (uint32_t)tables->picks.count;
    for (unsigned i = 0; i < cases; i += 2) {
        tg_x86_pick pick = {{describe_form(tables, root, key_of(i), forms[i]),
                             describe_form(tables, root, key_of(i + 1), has_modrm ? forms[i + 1] : NULL)}};
        PUSH(&context->arena, tables->picks, pick);
    }
    return (tg_x86_opening){first, (uint8_t)(cases / 2 - 1), (uint8_t)length_of(usual), has_modrm,
                            has_modrm ? 0xc0 : 0};
}

void build_x86_plain_decoder(Context *context, X86Tables *tables) {
    tables->openings = NEW_ARRAY(&context->arena, tg_x86_opening, TG_X86_NUM_OPENINGS);
    tg_x86_pick none = {{describe_form(tables, 0, 0, NULL), describe_form(tables, 0, 0, NULL)}};
    PUSH(&context->arena, tables->picks, none);
    for (unsigned root = 0; root < TG_X86_NUM_OPENINGS; root++)
        tables->openings[root] = build_opening(context, tables, root);
}
