// AArch64 with SVE and SME, under qemu. Streaming vectors are as long as the others.
#include "oracle/execution/bits.h"
#include "oracle/execution/states.h"

#include <ctype.h>
#include <fnmatch.h>
#include <stdlib.h>

// switch.S has the same offsets.
typedef struct Registers {
    uint64_t general[31], stack, zero;
    uint64_t flags, fpcr, fpsr, is_streaming;
    // 32 vectors, 16 predicates, FFR, and from the 35th vector's place ZA
    _Alignas(64) uint8_t vectors[];
} Registers;

enum { LEAST_VECTOR_BYTES = 16, VECTORS_BEFORE_ZA = 35, X8 = 8, GETPID = 172 };
enum { FPCR_MODES = 0x3c80000, FPCR_NEP = 4, FPSR_BITS = 0x800009f };

#define FIELD(member, bytes, bits, fixed)                                                                              \
    { offsetof(Registers, member), (bytes), (bits), (fixed) }

static const struct {
    const char *name;
    Place place;
} others[] = {
    {"SP", FIELD(stack, 8, 0, false)},       {"WSP", FIELD(stack, 4, 0, false)},
    {"XZR", FIELD(zero, 8, 0, true)},        {"WZR", FIELD(zero, 4, 0, true)},
    {"N", FIELD(flags, 8, 1U << 31, false)}, {"Z", FIELD(flags, 8, 1U << 30, false)},
    {"C", FIELD(flags, 8, 1U << 29, false)}, {"V", FIELD(flags, 8, 1U << 28, false)},
    {"FPCR", FIELD(fpcr, 8, 0, false)},      {"FPSR", FIELD(fpsr, 8, 0, false)},
};

static size_t vector_bytes(const Proof *proof) {
    return (size_t)LEAST_VECTOR_BYTES * proof->variant->scale;
}

// The number of a name such as Z7 that has this start, or -1.
static int number_after(const char *name, const char *start) {
    size_t length = strlen(start);
    int number = 0;
    if (strncmp(name, start, length) != 0 || !name[length])
        return -1;
    for (name += length; isdigit(*name); name++)
        number = 10 * number + *name - '0';
    return *name ? -1 : number;
}

static Place place_of(const Proof *proof, tg_reg reg, const State *state) {
    const char *name = reg ? name_of_register(proof, reg) : "";
    size_t vector = vector_bytes(proof), vectors = sizeof(Registers), predicates = vectors + 32 * vector;
    const struct {
        const char *start;
        size_t offset, stride, bytes;
    } files[] = {{"X", 0, 8, 8},
                 {"W", 0, 8, 4},
                 {"Z", vectors, vector, vector},
                 {"Q", vectors, vector, 16},
                 {"D", vectors, vector, 8},
                 {"S", vectors, vector, 4},
                 {"H", vectors, vector, 2},
                 {"B", vectors, vector, 1},
                 {"P", predicates, vector / 8, vector / 8},
                 {"ZAQ", vectors + VECTORS_BEFORE_ZA * vector, vector * vector / 16, vector * vector / 16}};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        int number = *name == *files[i].start ? number_after(name, files[i].start) : -1;
        if (number >= 0)
            return (Place){.offset = files[i].offset + (size_t)number * files[i].stride, .bytes = files[i].bytes};
    }
    for (size_t i = 0; i < COUNT_OF(others); i++)
        if (!strcmp(name, others[i].name))
            return others[i].place;
    return strcmp(name, "FFR") ? (Place){0} : (Place){.offset = predicates + 2 * vector, .bytes = vector / 8};
}

// Whether some clause of its features has only those of SME.
static bool needs_streaming(const Proof *proof, const Sample *sample) {
    tg_need needs[16];
    uint64_t clauses = 0, met = 0;
    for (size_t i = tg_needs(proof->target, sample->desc, needs, COUNT_OF(needs)); i--;) {
        clauses |= UINT64_C(1) << needs[i].clause;
        if (strncmp(tg_name_of(proof->target, TG_NAMES_FEATURE, needs[i].feature), "SME", 3) != 0)
            met |= UINT64_C(1) << needs[i].clause;
    }
    return clauses != met;
}

static void draw_registers(const Proof *proof, const Sample *samples, size_t count, unsigned style, State *state,
                           Random *random) {
    Registers *registers = (Registers *)state->registers;
    size_t vector = vector_bytes(proof);
    uint8_t *predicates = registers->vectors + 32 * vector;
    draw_integers(registers->general, COUNT_OF(registers->general), sizeof(uint64_t), style, random);
    registers->flags = random_below(random, 16) << 28;
    registers->fpcr = (random_next(random) & FPCR_MODES) | (getenv("NEP") ? FPCR_NEP : 0);
    registers->fpsr = random_one_in(random, 2) ? random_next(random) & FPSR_BITS : 0;
    draw_words(registers->vectors, 32 * vector, style, random);
    random_fill(random, predicates, 2 * vector);
    for (size_t i = 0; i < 16; i++)
        if (random_one_in(random, 4))
            memset(predicates + i * vector / 8, random_one_in(random, 4) ? 0 : 0xff, vector / 8);
    memset(predicates + 2 * vector, 0xff, random_below(random, vector / 8 + 1)); // FFR's ones come first
    for (size_t i = 0; i < count; i++)
        registers->is_streaming |= needs_streaming(proof, &samples[i]);
    if (registers->is_streaming)
        draw_words(registers->vectors + VECTORS_BEFORE_ZA * vector, vector * vector, style, random);
}

static bool has_mnemonic(const Sample *sample, const char *start) {
    return !strncmp(sample->instruction->name->text, start, strlen(start));
}

// No state has a pointer with a valid signature. A privileged form is illegal, and so counts as one that qemu lacks.
static bool is_left_out(const Proof *proof, const Sample *sample) {
    static const char *const starts[] = {"AUT", "BRA", "BLRA", "RETA", "LDRA"};
    for (size_t i = 0; i < COUNT_OF(starts); i++)
        if (has_mnemonic(sample, starts[i]))
            return true;
    // The forms of F64MM are undefined on the shortest vectors.
    tg_need needs[16];
    for (size_t i = tg_needs(proof->target, sample->desc, needs, COUNT_OF(needs)); proof->variant->scale == 1 && i--;)
        if (!strcmp(tg_name_of(proof->target, TG_NAMES_FEATURE, needs[i].feature), "F64MM"))
            return true;
    return false;
}

// The only memory within reach of a literal is the code's own page.
static void adjust(const Proof *proof, Sample *sample, Random *random) {
    (void)proof;
    for (unsigned i = 0; i < sample->inst.num_operands && tg_has_flag(sample->desc, TG_MayLoad); i++)
        if (sample->instruction->operands[i].type->kind == TG_TYPE_PCREL)
            sample->inst.operands[i].value = 4 * (int64_t)random_below(random, 16);
}

// Aims the addresses that tg_access_of does not know. The base is the input that can be the stack pointer, and what
// follows it is an offset. Without one, the last vector holds the addresses, in 32 or in 64 bits.
static void aim(const Proof *proof, const Sample *sample, State *state, Random *random) {
    unsigned count = sample->inst.num_operands, base = count;
    for (unsigned i = sample->desc->num_defs; i < count; i++) {
        const Type *type = sample->instruction->operands[i].type;
        bool is_vector = type->kind == TG_TYPE_REG && tg_is_scalable(proof->target, type->index);
        if (tg_class_contains(proof->target, type->index, proof->convention.stack_pointer)) {
            base = i;
            break;
        }
        base = is_vector ? i : base;
    }
    for (unsigned i = base; i < count; i++) {
        Place place = place_of(proof, sample->inst.operands[i].reg, state);
        size_t step = i == base && sample->setting & 1 ? 4 : 8;
        for (size_t at = 0; !place.fixed && at < place.bytes; at += step) {
            uint64_t value = i == base ? draw_pointer(random) + 2048 : random_below(random, 64);
            memcpy(state->registers + place.offset + at, &value, place.bytes > 8 ? step : place.bytes);
            if (place.bytes <= 8)
                break;
        }
    }
}

static void settle(const Proof *proof, const Sample *sample, State *state, Random *random) {
    tg_access access;
    if (tg_access_of(proof->target, &sample->inst, &access)) {
        uint64_t address;
        if (!address_in(proof, state, &access.address, &address) || !access.bytes)
            aim(proof, sample, state, random);
    }
    if (has_mnemonic(sample, "SVC"))
        ((Registers *)state->registers)->general[X8] = GETPID;
}

// The manual has every write of a NEON register clear the rest of its SVE register. qemu forgets that in two places.
static void excuse(const Proof *proof, const Sample *sample, const State *state, Claims *claims) {
    const char *name = sample->instruction->name->text;
    size_t vector = vector_bytes(proof);
    (void)state;
    if (!has_mnemonic(sample, "SHLL") && fnmatch("LD[1-4]_v[bhsd]*", name, 0) != 0)
        return;
    for (size_t i = 0; i < 32; i++)
        add_place(&claims->keepable, (Place){.offset = sizeof(Registers) + i * vector + 16, .bytes = vector - 16});
}

// Of two NaNs the first comes out.
static bool order_may_show(const Sample *sample, const uint8_t *first, const uint8_t *second, size_t size) {
    return tg_has_flag(sample->desc, TG_MayRaiseFPException) && may_both_hold_nan(first, second, size);
}

#define VARIANT(name, bytes, only_in_full)                                                                             \
    {                                                                                                                  \
        (name), "qemu-aarch64",                                                                                        \
            "max,pauth-impdef=on,sve-default-vector-length=" #bytes ",sme-default-vector-length=" #bytes,              \
            (bytes) / LEAST_VECTOR_BYTES,                                                                              \
            (sizeof(Registers) + (VECTORS_BEFORE_ZA + (bytes)) * (bytes) + 63) / 64 * 64, (only_in_full)               \
    }

const Machine machine = {
    .variants = (const Variant[]){VARIANT("vectors of 256 bits", 32, false),
                                  VARIANT("vectors of 128 bits", 16, false),
                                  VARIANT("vectors of 512 bits", 64, true),
                                  {0}},
    .memory_bytes = 8192,
    .stack_pointer = "SP",
    .nop = {{0x1f, 0x20, 0x03, 0xd5}, 4},
    .codes = 1,
    .states = 4,
    .trials = 16,
    .patience = 8,
    .pairs = 3,
    .least_allowed = 75,
    .place_of = place_of,
    .draw_registers = draw_registers,
    .is_left_out = is_left_out,
    .adjust = adjust,
    .settle = settle,
    .excuse = excuse,
    .order_may_show = order_may_show,
};
