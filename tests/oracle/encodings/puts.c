// Holds the code buffer's emitters of one target against the same instruction put as a tg_inst. That goes through the
// generic encoder, which other oracles hold against outside tools. As a choice, it is laid out by trials alone.
#include "oracle/encodings/puts.h"

#include "check/code/code.h"
#include "check/x86/x86.h"
#include "emit/output.h"
#include "lower/code/code.h"
#include "support/definitions.h"
#include "support/hex.h"
#include "support/operands.h"

#include <stdlib.h>

enum { SAMPLES = 48, WIDEST_GAP = 1 << 16, MEMORY = 2 * WIDEST_GAP, ORIGIN = 1 << 28 };

// Where the label stands, and what the buffer may use.
typedef struct Setting {
    int64_t distance;
    bool is_absolute;
    const tg_features *features;
} Setting;

typedef struct Outcome {
    int size;
    uint32_t opcode;
    uint8_t bytes[MEMORY];
} Outcome;

static const Tables *tables;
static unsigned alike, refused, different;

static bool is_symbol(const tg_operand *operand) {
    return operand->kind == TG_OPERAND_SYMBOL || operand->kind == TG_OPERAND_MEM_SYMBOL;
}

// Without a `put`, the instruction is put as it is, and as a choice if there are two `copies`.
static void run(Outcome *outcome, const Put *put, const tg_inst *inst, size_t copies, Setting setting) {
    static const uint8_t filler[WIDEST_GAP];
    tg_code code = tg_code_in(put ? put_target : &tables->code->target, outcome->bytes, MEMORY);
    code.features = setting.features;
    // The code must lie within the target's addresses.
    unsigned bits = tables->code->target.address_bits;
    uint64_t origin = bits < 32 ? UINT64_C(1) << (bits - 2) : ORIGIN;
    tg_label label =
        setting.is_absolute ? tg_label_at(&code, origin + (uint64_t)setting.distance) : tg_new_label(&code);
    if (!setting.is_absolute && setting.distance <= 0) {
        tg_bind(&code, label);
        tg_put_bytes(&code, filler, (size_t)-setting.distance);
    }
    const tg_reference references[] = {{label, 0}, {label, 0}, {label, 0}};
    if (put)
        put->call(&code, inst, label);
    else
        tg_code_put(&code, &tables->code->encoder, (const tg_inst[]){*inst, *inst}, copies, references);
    if (!setting.is_absolute && setting.distance > 0) {
        tg_put_bytes(&code, filler, (size_t)setting.distance);
        tg_bind(&code, label);
    }
    outcome->size = tg_finish_at(&code, origin);
    outcome->opcode = code.error_opcode;
}

static void describe(const char *name, const Outcome *outcome, Setting setting) {
    size_t gap = setting.is_absolute ? 0 : (size_t)llabs(setting.distance);
    size_t size = outcome->size < 0 ? 0 : (size_t)outcome->size - gap;
    printf("  %s: %s, operand %d [%s]\n", name, tg_strerror(outcome->size), tg_error_operand(outcome->size),
           hex_from_bytes(outcome->bytes + (setting.distance < 0 ? gap : 0), size < TG_CODE_ROOM ? size : TG_CODE_ROOM)
               .text);
}

static bool are_alike(const Outcome *one, const Outcome *other) {
    return one->size == other->size &&
           (one->size < 0 ? one->opcode == other->opcode : !memcmp(one->bytes, other->bytes, (size_t)one->size));
}

static void compare(const Put *put, const tg_inst *inst, Setting setting) {
    static Outcome typed, generic, tried;
    run(&typed, put, inst, 0, setting);
    run(&generic, NULL, inst, 1, setting);
    run(&tried, NULL, inst, 2, setting);
    if (are_alike(&typed, &generic) && are_alike(&typed, &tried)) {
        ++*(typed.size < 0 ? &refused : &alike);
        return;
    }
    different++;
    printf("%s, with its label %s%lld away:\n", tg_name(&tables->target, inst->opcode),
           setting.is_absolute ? "fixed " : "", (long long)setting.distance);
    describe("its emitter", &typed, setting);
    describe("as a tg_inst", &generic, setting);
    describe("as a choice", &tried, setting);
}

// Every reach ends near a power of two.
static Setting draw_setting(Random *random, const tg_features *features) {
    int64_t distance = (INT64_C(1) << random_below(random, 35)) + (int64_t)random_below(random, 17) - 8;
    distance &= random_one_in(random, 4) ? -1 : -4;
    distance *= random_one_in(random, 2) ? -1 : 1;
    return (Setting){distance, llabs(distance) > WIDEST_GAP || random_one_in(random, 4),
                     random_one_in(random, 2) ? features : NULL};
}

// An emitter's signature leaves no way to give a wrong kind, to break a tie, or to name a fixed register.
static void spoil(const Instruction *instruction, Random *random, tg_inst *inst) {
    tg_inst spoiled = *inst;
    int at = spoil_operand(tables, random, &spoiled);
    if (at == TG_NO_OPERAND || !is_typed_parameter(&instruction->operands[at]) ||
        spoiled.operands[at].kind != inst->operands[at].kind)
        return;
    for (int i = 0; i < inst->num_operands; i++)
        if (i == at || instruction->operands[i].tied_to == at)
            inst->operands[i] = spoiled.operands[at];
}

// Turns each distance into a symbol, and now and then an x86 address. Returns whether there is one.
static bool add_symbols(const Instruction *instruction, Random *random, tg_inst *inst) {
    bool any = false;
    for (unsigned i = 0; i < inst->num_operands; i++) {
        tg_operand *operand = &inst->operands[i];
        if (instruction->operands[i].type->kind == TG_TYPE_PCREL) {
            *operand = tg_op_symbol("", 0, 0);
        } else if (operand->kind == TG_OPERAND_MEM && instruction->x86->operands[X86_RM] == i &&
                   random_one_in(random, 6)) {
            *operand = tg_op_symbol("", 0, (int32_t)random_below(random, 100));
            operand->kind = TG_OPERAND_MEM_SYMBOL;
            operand->reg = TG_X86_REG(TG_X86_IP64, 0);
        }
        any |= is_symbol(operand);
    }
    return any;
}

static void try_emitter(const Put *put, const Instruction *instruction) {
    Random random = random_start(instruction->name->hash);
    // An emitter does not hold its own instruction against the features. So these have what that needs, and no more.
    tg_features needed = {0};
    for (unsigned i = 0; i < (instruction->sequence ? 16 * SAMPLES : SAMPLES); i++) {
        tg_inst inst;
        if (!make_inst(tables, put->opcode, draw_of_sample(i), &random, &inst))
            continue;
        for (int missing; (missing = tg_missing_feature(&tables->target, &inst, &needed)) >= 0;)
            tg_features_add(&tables->target, &needed, (unsigned)missing);
        bool is_spoiled = i % 4 == 3;
        if (is_spoiled)
            spoil(instruction, &random, &inst);
        if (put->with_prefixes)
            add_prefix(instruction, &random, &inst);
        bool has_label =
            !(is_spoiled && instruction->x86 && !instruction->sequence) && add_symbols(instruction, &random, &inst);
        Setting setting = draw_setting(&random, is_spoiled ? NULL : &needed);
        compare(put, &inst,
                has_label ? setting : (Setting){.features = instruction->sequence ? setting.features : NULL});
    }
}

int main(void) {
    tables = load_definitions(put_spec);
    const Model *model = tables->model;
    for (size_t i = 0; i < model->instructions.count; i++)
        for (const Put *put = all_puts; put < all_puts + put_count; put++)
            if (put->opcode == model->instructions.items[i]->opcode)
                try_emitter(put, model->instructions.items[i]);
    printf("%s: %zu emitters. %u samples have the same bytes, %u the same error, and %u differ.\n", put_spec, put_count,
           alike, refused, different);
    return alike && refused && !different ? EXIT_SUCCESS : EXIT_FAILURE;
}
