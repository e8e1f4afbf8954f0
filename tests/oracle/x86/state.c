// Random machine states, and where each register lies in one.
#include "oracle/x86/state.h"

#include <string.h>

enum { RAX = 0, RCX = 1, RSP = 4, FS = 4, GS = 5, USER_DATA_SELECTOR = 0x2b };
enum { STATUS_FLAGS = 0x8d5, DIRECTION_FLAG = 0x400, USER_FLAGS = 0x202 };
enum { EXCEPTION_BITS = 0x3f, X87_CONDITION_BITS = 0x4700 };

// The registers without a family.
static const struct {
    const char *name;
    uint64_t flags;
    uint16_t x87_control, x87_status, x87_tags;
    uint32_t mxcsr;
} others[] = {
    {"CF", .flags = ZYDIS_CPUFLAG_CF},   {"PF", .flags = ZYDIS_CPUFLAG_PF}, {"AF", .flags = ZYDIS_CPUFLAG_AF},
    {"ZF", .flags = ZYDIS_CPUFLAG_ZF},   {"SF", .flags = ZYDIS_CPUFLAG_SF}, {"OF", .flags = ZYDIS_CPUFLAG_OF},
    {"DF", .flags = ZYDIS_CPUFLAG_DF},   {"IF", .flags = ZYDIS_CPUFLAG_IF}, {"AC", .flags = ZYDIS_CPUFLAG_AC},
    {"SYSTEM_FLAGS", .flags = 0x3b7100}, {"FPCW", .x87_control = 0xffff},   {"FPSW", .x87_status = 0xffff},
    {"FPTW", .x87_tags = 0xff},          {"MXCSR", .mxcsr = 0xffffffff},
};

static void add_other_bits(Registers *set, const Form *form, tg_reg reg, unsigned top) {
    tg_reg_list parts = tg_subregs(&form->tables->target, reg);
    for (size_t i = 0; i < parts.count; i++)
        add_bits(set, form, parts.regs[i], top);
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        if (!strcmp(register_name(form, reg), others[i].name)) {
            set->flags |= others[i].flags;
            set->x87_control |= others[i].x87_control;
            set->x87_status |= others[i].x87_status;
            set->x87_tags |= others[i].x87_tags;
            set->mxcsr |= others[i].mxcsr;
        }
    }
}

void add_bits(Registers *set, const Form *form, tg_reg reg, unsigned top) {
    static const uint64_t general_bits[] = {
        [TG_X86_GPR8] = 0xff, [TG_X86_GPR16] = 0xffff, [TG_X86_GPR32] = UINT32_MAX, [TG_X86_GPR64] = UINT64_MAX};
    unsigned number = reg % 32U;
    tg_x86_family family = tg_x86_family_of(reg);
    if (family == TG_X86_GPR8_HIGH)
        set->general[number - 4] |= 0xff00;
    else if (family >= TG_X86_GPR8 && family <= TG_X86_GPR64 && number < COUNT_OF(set->general))
        set->general[number] |= general_bits[family];
    else if (family >= TG_X86_XMM && family <= TG_X86_ZMM)
        memset(set->vectors[number], 0xff, (size_t)16 << (family - TG_X86_XMM));
    else if (family == TG_X86_MASK)
        set->masks[number] = UINT64_MAX;
    else if (family == TG_X86_MMX)
        memset(set->x87[number], 0xff, 8);
    else if (family == TG_X86_X87)
        memset(set->x87[(top + number) % 8], 0xff, 10);
    else if (family == TG_X86_SEGMENT)
        set->segments[number] = (struct Segment){UINT64_MAX, UINT64_MAX};
    else
        add_other_bits(set, form, reg, top);
}

void add_upper_bits(Registers *set, tg_reg reg) {
    unsigned number = reg % 32U;
    tg_x86_family family = tg_x86_family_of(reg);
    if (family == TG_X86_GPR32 && number < COUNT_OF(set->general))
        set->general[number] = UINT64_MAX;
    else if (family == TG_X86_XMM || family == TG_X86_YMM)
        memset(set->vectors[number], 0xff, sizeof set->vectors[0]);
}

void add_exception_bits(Registers *set) {
    set->mxcsr |= EXCEPTION_BITS;
    set->x87_status |= EXCEPTION_BITS;
}

// An address with room before and after it, aligned for any access.
static uint64_t draw_pointer(uint64_t memory, Random *random) {
    return memory + 2048 + 64 * random_below(random, 32);
}

// `style` is shared by a whole state, so that registers are often alike, as comparisons and divisions need.
static uint64_t draw_word(unsigned style, Random *random) {
    static const uint64_t edges[] = {0,
                                     1,
                                     UINT64_MAX,
                                     UINT64_C(0x8000000080008080),
                                     UINT64_C(0x7ff8000000000000),
                                     UINT64_C(0x3ff0000040400000),
                                     UINT64_C(0x4008000000000000)};
    switch (random_one_in(random, 4) ? random_below(random, 6) : style) {
    case 0:
        return 0;
    case 1:
        return random_below(random, 8);
    case 2:
        return edges[random_below(random, COUNT_OF(edges))];
    case 3: // numbers of moderate size, whether read as one double or as two floats
        return (random_next(random) & UINT64_C(0x803fffff81ffffff)) | UINT64_C(0x4000000040000000);
    default:
        return random_next(random);
    }
}

static void draw_words(void *words, size_t size, unsigned style, Random *random) {
    for (size_t at = 0; at < size; at += sizeof(uint64_t))
        memcpy((uint8_t *)words + at, &(uint64_t){draw_word(style, random)}, sizeof(uint64_t));
}

static bool uses_mmx(const Form *form) {
    for (unsigned i = 0; i < form->inst.num_operands; i++)
        if (tg_x86_family_of(form->inst.operands[i].reg) == TG_X86_MMX)
            return true;
    return false;
}

// A form with an MMX operand starts in MMX state, as it does in a program after the first of them. Any other finds an
// x87 stack with room for one push. Exceptions stay masked.
static void draw_x87(Registers *registers, const Form *form, unsigned style, Random *random) {
    bool mmx = uses_mmx(form);
    unsigned top = mmx ? 0 : 3;
    registers->x87_tags = mmx ? 0xff : 0xff & ~(1U << (top + 7) % 8);
    registers->x87_status = (uint16_t)(top << 11 | (random_next(random) & X87_CONDITION_BITS));
    registers->x87_control = (uint16_t)(0x27f | (random_next(random) & 0xd00));
    for (unsigned i = 0; i < 8; i++) {
        uint64_t digits = draw_word(style, random) | (mmx ? 0 : UINT64_C(1) << 63);
        uint16_t exponent =
            mmx ? 0xffff : (uint16_t)((0x3ffc + random_below(random, 8)) | random_below(random, 2) << 15);
        memcpy(registers->x87[i], &digits, 8);
        memcpy(registers->x87[i] + 8, &exponent, 2);
    }
}

// The memory repeats a block, which is cheaper to draw. Mostly zeros let saved states and selectors load.
static void draw_memory(Machine *machine, unsigned style, Random *random) {
    enum { BLOCK = 320 };
    memset(machine->memory, 0, BLOCK);
    if (style)
        draw_words(machine->memory, BLOCK, style, random);
    for (size_t at = BLOCK; at < MEMORY_SIZE; at *= 2)
        memcpy(machine->memory + at, machine->memory, at < MEMORY_SIZE - at ? at : MEMORY_SIZE - at);
    if (random_one_in(random, 16))
        for (size_t at = 0; at < MEMORY_SIZE; at += 2)
            memcpy(machine->memory + at, &(uint16_t){USER_DATA_SELECTOR}, 2);
}

void draw_state(Machine *machine, const Form *form, uint64_t memory, Random *random) {
    Registers *registers = &machine->registers;
    memset(registers, 0, sizeof *registers);
    unsigned style = (unsigned)random_below(random, 6), pointers = (unsigned)random_below(random, 4);
    for (size_t i = 0; i < COUNT_OF(registers->general); i++)
        registers->general[i] = i == RSP || random_below(random, 4) < pointers ? draw_pointer(memory, random)
                                : random_one_in(random, 16)                    ? USER_DATA_SELECTOR
                                                                               : draw_word(style, random);
    registers->flags = USER_FLAGS | (random_next(random) & (STATUS_FLAGS | DIRECTION_FLAG));
    registers->segments[FS].base = draw_pointer(memory, random);
    registers->segments[GS].base = draw_pointer(memory, random);
    draw_words(registers->vectors, sizeof registers->vectors, style, random);
    draw_words(registers->masks, sizeof registers->masks, (unsigned)random_below(random, 6), random);
    // The rounding mode, flush to zero and denormals as zero vary.
    registers->mxcsr = 0x1f80 | (random_next(random) & 0xe040);
    draw_x87(registers, form, style, random);
    draw_memory(machine, style, random);
}

bool aim_addresses(Machine *machine, Form *form, uint64_t memory, Random *random) {
    Registers *registers = &machine->registers;
    bool changed = false;
    for (unsigned i = 0; i < form->inst.num_operands; i++) {
        tg_operand *address = &form->inst.operands[i];
        if (address->kind != TG_OPERAND_MEM)
            continue;
        if (address->reg) {
            registers->general[address->reg % 32] = draw_pointer(memory, random) - (uint64_t)address->value;
        } else {
            address->value = (int64_t)draw_pointer(memory, random);
            changed = true;
        }
        // Small as quadwords and as doublewords.
        for (size_t at = 0; address->index && at < sizeof registers->vectors[0]; at += 8)
            memcpy(registers->vectors[address->index % 32] + at, &(uint64_t){random_below(random, 256)}, 8);
    }
    if (form->inst.prefixes & (TG_PREFIX_REP | TG_PREFIX_REPNE))
        registers->general[RCX] = random_below(random, 5);
    // The child's own memory has protection key 0, and must stay in reach.
    if (form->known && form->decoded.mnemonic == ZYDIS_MNEMONIC_WRPKRU)
        registers->general[RAX] &= ~UINT64_C(3);
    return !changed || encode_form(form);
}
