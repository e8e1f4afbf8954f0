// Reads an instruction's `type` and `tuple`, and finds the type bits that contradict one another.
#include "check/x86/form.h"

#include <string.h>

// Names that share a `field` are its values, of which an instruction can have one.
typedef struct TypeBit {
    const char *name;
    uint64_t value, field;
} TypeBit;

#define PREFIXES (X86_T_66 | X86_T_F3 | X86_T_F2)
#define MAPS (X86_T_0F | X86_T_0F38 | X86_T_0F3A)
#define EVEX_FORMS (X86_T_EVEX | X86_T_MUST_EVEX)
// clang-format off
#define VALUE(name, field) {#name, X86_##name, field}
#define FLAG(name) {#name, X86_##name, X86_##name}

static const TypeBit type_bits[] = {
    VALUE(T_66, PREFIXES), VALUE(T_F3, PREFIXES), VALUE(T_F2, PREFIXES),
    VALUE(T_MAP5, MAPS | X86_T_FP16), VALUE(T_MAP6, MAPS | X86_T_FP16),
    VALUE(T_0F, MAPS), VALUE(T_0F38, MAPS), VALUE(T_0F3A, MAPS), FLAG(T_FP16),
    FLAG(T_CODE1_IF1),
    VALUE(T_L0, X86_T_L0 | X86_T_L1), VALUE(T_L1, X86_T_L0 | X86_T_L1),
    VALUE(T_W0, X86_T_W0 | X86_T_W1), VALUE(T_W1, X86_T_W0 | X86_T_W1),
    VALUE(T_EW0, X86_T_EW0 | X86_T_EW1), VALUE(T_EW1, X86_T_EW0 | X86_T_EW1),
    FLAG(T_YMM), FLAG(T_EVEX), FLAG(T_MUST_EVEX), FLAG(T_MEM_EVEX),
    VALUE(T_ER_X, X86_T_ER_X | X86_T_SAE_X), VALUE(T_SAE_X, X86_T_ER_X | X86_T_SAE_X),
    VALUE(T_ER_Y, X86_T_ER_Y | X86_T_SAE_Y), VALUE(T_SAE_Y, X86_T_ER_Y | X86_T_SAE_Y),
    VALUE(T_ER_Z, X86_T_ER_Z | X86_T_SAE_Z), VALUE(T_SAE_Z, X86_T_ER_Z | X86_T_SAE_Z), FLAG(T_ER_R),
    VALUE(T_B16, X86_T_B16), VALUE(T_B32, X86_T_B16), VALUE(T_B64, X86_T_B16),
    VALUE(T_N1, X86_T_NX_MASK), VALUE(T_N2, X86_T_NX_MASK), VALUE(T_N4, X86_T_NX_MASK), VALUE(T_N8, X86_T_NX_MASK),
    VALUE(T_N16, X86_T_NX_MASK), VALUE(T_N32, X86_T_NX_MASK), VALUE(T_DUP, X86_T_NX_MASK),
    VALUE(T_NX_MASK, X86_T_NX_MASK), FLAG(T_N_VL),
    FLAG(T_M_K), FLAG(T_VSIB),
    FLAG(T_APX), FLAG(T_NF), FLAG(T_ND1), FLAG(T_ZU),
    FLAG(T_NONE),
};

// Any of `bits` calls for one of `needs`.
static const struct {
    uint64_t bits, needs;
    const char *names;
} dependencies[] = {
    {X86_T_EW0 | X86_T_EW1 | X86_T_ER_X | X86_T_ER_Y | X86_T_ER_Z | X86_T_ER_R | X86_T_SAE_X | X86_T_SAE_Y |
     X86_T_SAE_Z | X86_T_B16 | X86_T_NX_MASK | X86_T_M_K | X86_T_MEM_EVEX, EVEX_FORMS, "T_EVEX or T_MUST_EVEX"},
    {X86_T_N_VL, X86_T_NX_MASK, "one of T_N1 to T_N32"},
    {X86_T_FP16, MAPS, "T_0F, T_0F38 or T_0F3A"},
    {X86_T_NF | X86_T_ND1 | X86_T_ZU, X86_T_APX, "T_APX"},
};
// clang-format on

#define TUPLE_NAME(name, at128, at256, at512) #name,
static const char *const tuple_names[] = {TG_X86_TUPLES(TUPLE_NAME)};

const char *x86_tuple_name(tg_x86_tuple tuple) {
    return tuple_names[tuple];
}

void x86_put_type_bits(Buffer *text, uint64_t ts_flags, const char *before, const char *after) {
    for (const TypeBit *bit = type_bits; ts_flags && bit->value; bit++) {
        if ((ts_flags & bit->field) != bit->value)
            continue;
        ts_flags &= ~bit->value;
        put_text(text, before);
        put_text(text, bit->name);
        put_text(text, after);
    }
}

static const TypeBit *find_bit(X86Form *form, const Node *item) {
    Context *context = form->checker->context;
    AtomMap *known = &form->names->type_bits;
    if (!known->count)
        for (size_t i = 0; i < COUNT_OF(type_bits); i++)
            *atom_map_place(&context->arena, known, intern_text(&context->atoms, type_bits[i].name)) =
                (void *)&type_bits[i];
    const TypeBit *bit = item->kind == NODE_SCALAR ? atom_map_get(known, item->text) : NULL;
    if (!bit) {
        const char *names[COUNT_OF(type_bits)];
        for (size_t i = 0; i < COUNT_OF(type_bits); i++)
            names[i] = type_bits[i].name;
        read_choice(form->checker, item, "type bit", names, COUNT_OF(names));
    }
    return bit;
}

static bool contradict(const TypeBit *first, const TypeBit *second) {
    uint64_t both = first->value | second->value;
    return (first->field & second->field & (first->value ^ second->value)) || both == (X86_T_L0 | X86_T_YMM) ||
           (both == (X86_T_DUP | X86_T_N_VL));
}

static bool check_dependencies(X86Form *form, const Node *items, size_t count) {
    for (size_t i = 0; i < COUNT_OF(dependencies); i++) {
        if (!(form->type & dependencies[i].bits) || (form->type & dependencies[i].needs))
            continue;
        for (size_t j = 0; j < count; j++)
            if (find_bit(form, &items[j])->value & dependencies[i].bits)
                return x86_fault(form, items[j].at, "%s has no meaning without %s", items[j].text->text,
                                 dependencies[i].names);
    }
    return true;
}

bool read_x86_type_bits(X86Form *form) {
    const Node *const *fields = form->instruction->record->fields;
    size_t count = 0;
    const Node *items = read_items(form->checker, fields[INSTRUCTION_TYPE], "type", &count);
    for (size_t i = 0; i < count; i++) {
        const TypeBit *bit = find_bit(form, &items[i]);
        if (!bit)
            return false;
        bool suspect = (form->type & (bit->field | X86_T_L0 | X86_T_N_VL)) || (bit->value & (X86_T_L0 | X86_T_N_VL));
        for (size_t j = 0; suspect && j < i; j++) {
            if (!contradict(find_bit(form, &items[j]), bit))
                continue;
            x86_fault(form, items[i].at, "%s contradicts %s", bit->name, items[j].text->text);
            report_note(form->checker->context, items[j].at, "%s is set here", items[j].text->text);
            return false;
        }
        form->type |= bit->value;
    }
    const Node *tuple = fields[INSTRUCTION_TUPLE];
    int kind = tuple ? read_choice(form->checker, tuple, "tuple", tuple_names, COUNT_OF(tuple_names)) : TG_X86_NO_TUPLE;
    form->encoding->info.tuple = (uint8_t)kind;
    return kind >= 0 && check_dependencies(form, items, count);
}

bool x86_find_type_bit(const char *name, uint64_t *mask, uint64_t *value) {
    for (const TypeBit *bit = type_bits; bit < type_bits + COUNT_OF(type_bits); bit++) {
        if (strcmp(bit->name, name) == 0) {
            *mask = bit->field;
            *value = bit->value;
            return true;
        }
    }
    return false;
}
