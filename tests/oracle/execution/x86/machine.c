// x86-64, on the host's own processor. Zydis says which forms are privileged, and which flags they leave undefined.
#include "oracle/execution/bits.h"
#include "oracle/execution/samples.h"
#include "oracle/execution/states.h"
#include "oracle/execution/x86/registers.h"
#include "oracle/x86/form.h"

#include <sys/syscall.h>

enum { RAX = 0, RCX = 1, RSP = 4, FS = 4, GS = 5, USER_DATA_SELECTOR = 0x2b };
enum { STATUS_FLAGS = 0x8d5, DIRECTION_FLAG = 0x400, USER_FLAGS = 0x202 };
enum { EXCEPTION_BITS = 0x3f, X87_CONDITION_BITS = 0x4700 };
enum { NEXT_ADDRESS = CODE_ADDRESS + CODE_ROOM };

#define FIELD(member, bits)                                                                                            \
    { offsetof(Registers, member), sizeof(((Registers *)0)->member), (bits), false }
#define ELEMENT(member, number, size)                                                                                  \
    (Place) {                                                                                                          \
        offsetof(Registers, member) + (number) * sizeof(((Registers *)0)->member[0]), (size), 0, false                 \
    }

// The registers without a family.
static const struct {
    const char *name;
    Place place;
} others[] = {
    {"CF", FIELD(flags, ZYDIS_CPUFLAG_CF)}, {"PF", FIELD(flags, ZYDIS_CPUFLAG_PF)},
    {"AF", FIELD(flags, ZYDIS_CPUFLAG_AF)}, {"ZF", FIELD(flags, ZYDIS_CPUFLAG_ZF)},
    {"SF", FIELD(flags, ZYDIS_CPUFLAG_SF)}, {"OF", FIELD(flags, ZYDIS_CPUFLAG_OF)},
    {"DF", FIELD(flags, ZYDIS_CPUFLAG_DF)}, {"IF", FIELD(flags, ZYDIS_CPUFLAG_IF)},
    {"AC", FIELD(flags, ZYDIS_CPUFLAG_AC)}, {"SYSTEM_FLAGS", FIELD(flags, 0x3b7100)},
    {"FPCW", FIELD(x87_control, 0)},        {"FPSW", FIELD(x87_status, 0)},
    {"FPTW", FIELD(x87_tags, 0xff)},        {"MXCSR", FIELD(mxcsr, 0)},
};

static Registers *registers_of(State *state) {
    return (Registers *)state->registers;
}

// The bits that the host lacks belong to no register, since nothing clears them.
static tg_x86_family widest_vectors(void) {
    return __builtin_cpu_supports("avx512f") ? TG_X86_ZMM : __builtin_cpu_supports("avx") ? TG_X86_YMM : TG_X86_XMM;
}

static Place place_of(const Proof *proof, tg_reg reg, const State *state) {
    static const size_t widths[] = {[TG_X86_GPR8] = 1, [TG_X86_GPR16] = 2, [TG_X86_GPR32] = 4, [TG_X86_GPR64] = 8,
                                    [TG_X86_XMM] = 16, [TG_X86_YMM] = 32,  [TG_X86_ZMM] = 64};
    unsigned number = reg % 32U;
    tg_x86_family family = tg_x86_family_of(reg);
    if (family == TG_X86_GPR8_HIGH)
        return (Place){.offset = ELEMENT(general, number - 4, 1).offset + 1, .bytes = 1};
    if (family >= TG_X86_GPR8 && family <= TG_X86_GPR64)
        return number < 16 ? ELEMENT(general, number, widths[family]) : (Place){0};
    if (family >= TG_X86_XMM && family <= TG_X86_ZMM)
        return ELEMENT(vectors, number, widths[family < widest_vectors() ? family : widest_vectors()]);
    if (family == TG_X86_MASK)
        return ELEMENT(masks, number, 8);
    if (family == TG_X86_MMX)
        return ELEMENT(x87, number, 8);
    if (family == TG_X86_X87)
        return ELEMENT(x87, (x87_top((const Registers *)state->registers) + number) % 8, 10);
    if (family == TG_X86_SEGMENT)
        return ELEMENT(segments, number, sizeof(struct Segment));
    if (family == TG_X86_IP64)
        return (Place){.offset = offsetof(Registers, next_address), .bytes = 8, .fixed = true};
    const char *name = family == TG_X86_NO_FAMILY ? name_of_register(proof, reg) : NULL;
    for (size_t i = 0; name && i < COUNT_OF(others); i++)
        if (!strcmp(name, others[i].name))
            return others[i].place;
    return (Place){0};
}

// Consecutive calls are mostly for one piece of code.
static const Form *form_of(const Proof *proof, const Sample *sample) {
    static Form form;
    if (form.instruction != sample->instruction || form.length != sample->code.size ||
        memcmp(form.code, sample->code.bytes, form.length) != 0) {
        form = (Form){.tables = proof->tables, .instruction = sample->instruction, .inst = sample->inst};
        encode_form(&form);
    }
    return &form;
}

static bool is(const Proof *proof, const Sample *sample, ZydisMnemonic mnemonic) {
    return tg_has_flag(sample->desc, TG_UnmodeledSideEffects) && form_of(proof, sample)->known &&
           form_of(proof, sample)->decoded.mnemonic == mnemonic;
}

static bool is_left_out(const Proof *proof, const Sample *sample) {
    static const ZydisInstructionCategory categories[] = {
        ZYDIS_CATEGORY_SYSCALL, ZYDIS_CATEGORY_SYSRET, ZYDIS_CATEGORY_INTERRUPT, ZYDIS_CATEGORY_VTX,
        ZYDIS_CATEGORY_SGX,     ZYDIS_CATEGORY_UINTR,  ZYDIS_CATEGORY_IO,        ZYDIS_CATEGORY_IOSTRINGOP};
    static const ZydisISAExt extensions[] = {ZYDIS_ISA_EXT_SVM, ZYDIS_ISA_EXT_SMX, ZYDIS_ISA_EXT_SNP, ZYDIS_ISA_EXT_TDX,
                                             ZYDIS_ISA_EXT_VMFUNC};
    const Form *form = form_of(proof, sample);
    bool transfers = tg_flow_of(sample->desc) != TG_FLOW_NEXT && tg_flow_of(sample->desc) != TG_FLOW_TRAP;
    if (!form->known)
        return transfers || tg_has_flag(sample->desc, TG_UnmodeledSideEffects);
    if (is(proof, sample, ZYDIS_MNEMONIC_SYSCALL))
        return false;
    if (transfers && form->decoded.meta.branch_type != ZYDIS_BRANCH_TYPE_SHORT &&
        form->decoded.meta.branch_type != ZYDIS_BRANCH_TYPE_NEAR)
        return true;
    for (size_t i = 0; i < COUNT_OF(categories); i++)
        if (form->decoded.meta.category == categories[i])
            return true;
    for (size_t i = 0; i < COUNT_OF(extensions); i++)
        if (form->decoded.meta.isa_ext == extensions[i])
            return true;
    return form->decoded.attributes & ZYDIS_ATTRIB_IS_PRIVILEGED;
}

static tg_operand draw_address(const Proof *proof, const Sample *sample, unsigned operand, Random *random) {
    const Type *type = sample->instruction->operands[operand].type;
    tg_operand address = tg_op_mem(TG_NO_REG, TG_NO_REG, 1, 0);
    if (type->base) {
        // The widest, which is the family that comes last.
        address.reg = (tg_reg)type->base->max;
        return address;
    }
    tg_reg rip = TG_X86_REG(TG_X86_IP64, 0);
    bool is_absolute = sample->instruction->x86->operands[X86_OFFSET] == operand;
    if (is_absolute || (!type->vector_index && proof->usable[rip] && random_one_in(random, 12))) {
        address.reg = is_absolute ? TG_NO_REG : rip;
        address.value = (int64_t)draw_pointer(random) - (is_absolute ? 0 : NEXT_ADDRESS);
        return address;
    }
    bool is_narrow = proof->usable[TG_X86_REG(TG_X86_GPR32, 0)] && random_one_in(random, 8);
    tg_x86_family family = is_narrow ? TG_X86_GPR32 : TG_X86_GPR64;
    address.reg = TG_X86_REG(family, random_below(random, 16));
    address.value = 64 * (int64_t)random_below(random, 4);
    if (type->vector_index) {
        address.index = pick_apart(proof, sample, type->vector_index, random);
    } else if (random_one_in(random, 4)) {
        address.index = TG_X86_REG(family, random_below(random, 16));
        address.scale = (uint8_t)(1 << random_below(random, 4));
    }
    return address;
}

static void adjust(const Proof *proof, Sample *sample, Random *random) {
    (void)proof;
    sample->inst.prefixes = (uint8_t)(1U << random_below(random, 5) & sample->instruction->x86->info.prefixes);
}

static bool uses_mmx(const Sample *samples, size_t count) {
    for (size_t i = 0; i < count; i++)
        for (unsigned j = 0; j < samples[i].inst.num_operands; j++)
            if (tg_x86_family_of(samples[i].inst.operands[j].reg) == TG_X86_MMX)
                return true;
    return false;
}

// A form with an MMX operand starts in MMX state, as it does in a program after the first of them. Any other finds an
// x87 stack with room for one push. Exceptions stay masked.
static void draw_x87(Registers *registers, bool mmx, unsigned style, Random *random) {
    unsigned top = mmx ? 0 : 3;
    registers->x87_tags = mmx ? 0xff : 0xff & ~(1U << (top + 7) % 8);
    registers->x87_status = (uint16_t)(top << 11 | (random_next(random) & X87_CONDITION_BITS));
    registers->x87_control = (uint16_t)(0x27f | (random_next(random) & 0xd00));
    for (unsigned i = 0; i < 8; i++) {
        uint16_t exponent =
            mmx ? 0xffff : (uint16_t)((0x3ffc + random_below(random, 8)) | random_below(random, 2) << 15);
        draw_words(registers->x87[i], 8, style, random);
        registers->x87[i][7] |= mmx ? 0 : 0x80;
        memcpy(registers->x87[i] + 8, &exponent, 2);
    }
}

static void draw_registers(const Proof *proof, const Sample *samples, size_t count, unsigned style, State *state,
                           Random *random) {
    Registers *registers = registers_of(state);
    (void)proof;
    draw_integers(registers->general, COUNT_OF(registers->general), sizeof registers->general[0], style, random);
    registers->general[random_below(random, COUNT_OF(registers->general))] = USER_DATA_SELECTOR;
    registers->general[RSP] = draw_pointer(random);
    registers->flags = USER_FLAGS | (random_next(random) & (STATUS_FLAGS | DIRECTION_FLAG));
    registers->segments[FS].base = draw_pointer(random);
    registers->segments[GS].base = draw_pointer(random);
    registers->next_address = NEXT_ADDRESS;
    draw_words(registers->vectors, sizeof registers->vectors, style, random);
    draw_words(registers->masks, sizeof registers->masks, (unsigned)random_below(random, STYLE_COUNT), random);
    // The rounding mode, flush to zero and denormals as zero vary.
    registers->mxcsr = 0x1f80 | (random_next(random) & 0xe040);
    draw_x87(registers, uses_mmx(samples, count), style, random);
    if (random_one_in(random, 16))
        for (size_t at = 0; at < MAX_MEMORY_BYTES; at += 2)
            memcpy(state->memory + at, &(uint16_t){USER_DATA_SELECTOR}, 2);
}

static void settle(const Proof *proof, const Sample *sample, State *state, Random *random) {
    Registers *registers = registers_of(state);
    if (sample->inst.prefixes & (TG_PREFIX_REP | TG_PREFIX_REPNE))
        registers->general[RCX] = random_below(random, 5);
    // The executor's own memory has protection key 0, and must stay in reach.
    if (is(proof, sample, ZYDIS_MNEMONIC_WRPKRU))
        registers->general[RAX] &= ~UINT64_C(3);
    if (is(proof, sample, ZYDIS_MNEMONIC_SYSCALL))
        registers->general[RAX] = SYS_getpid;
}

static void excuse(const Proof *proof, const Sample *sample, const State *state, Claims *claims) {
    const Form *form = form_of(proof, sample);
    if (form->known && form->decoded.cpu_flags && form->decoded.cpu_flags->undefined)
        add_place(&claims->undefined, (Place)FIELD(flags, form->decoded.cpu_flags->undefined));
    // The flag stands for setting the exception bits.
    for (int i = 0; i < 2 && tg_has_flag(sample->desc, TG_MayRaiseFPException); i++) {
        add_place(i ? &claims->written : &claims->keepable, (Place)FIELD(mxcsr, EXCEPTION_BITS));
        add_place(i ? &claims->written : &claims->keepable, (Place)FIELD(x87_status, EXCEPTION_BITS));
    }
    // Where the processor refuses these, Linux stands in for it, and leaves the upper half of the register alone.
    if ((is(proof, sample, ZYDIS_MNEMONIC_SLDT) || is(proof, sample, ZYDIS_MNEMONIC_STR) ||
         is(proof, sample, ZYDIS_MNEMONIC_SMSW)) &&
        tg_x86_family_of(sample->inst.operands[0].reg) == TG_X86_GPR32)
        add_place(&claims->keepable,
                  (Place){.offset = place_of(proof, sample->inst.operands[0].reg, state).offset + 4, .bytes = 4});
    // tg_writes cannot say that a status word is written only in part.
    if (claims->by_names) {
        add_place(&claims->keepable, (Place)FIELD(x87_status, 0));
        add_place(&claims->keepable, (Place)FIELD(mxcsr, 0));
    }
}

// Of two NaNs the first comes out.
static bool order_may_show(const Sample *sample, const uint8_t *first, const uint8_t *second, size_t size) {
    bool floating = tg_has_flag(sample->desc, TG_MayRaiseFPException) || sample->instruction->x86->info.rounding;
    return floating && may_both_hold_nan(first, second, size);
}

static unsigned narrowed_bits(const Proof *proof, tg_reg reg, const tg_features *features) {
    int wide_masks = tg_find_name(proof->target, TG_NAMES_FEATURE, "AVX512BW");
    return tg_x86_family_of(reg) == TG_X86_MASK && !tg_features_has(features, (unsigned)wide_masks) ? 16 : 0;
}

const Machine machine = {
    .variants = (const Variant[]){{.name = "the host", .scale = 1, .register_bytes = sizeof(Registers)}, {0}},
    .memory_bytes = MAX_MEMORY_BYTES, // enough for the largest area that the xsave family stores
    .stack_pointer = "RSP",
    .nop = {{0x90}, 1},
    .codes = 8,
    .states = 1,
    .trials = 32,
    .patience = 4,
    .pairs = 8,
    .least_allowed = 50,
    .place_of = place_of,
    .draw_registers = draw_registers,
    .is_left_out = is_left_out,
    .draw_address = draw_address,
    .adjust = adjust,
    .settle = settle,
    .excuse = excuse,
    .order_may_show = order_may_show,
    .narrowed_bits = narrowed_bits,
};
