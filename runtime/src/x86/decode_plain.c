// The x86 decoder's plain path, for an instruction of the first two maps with no prefix but REX. It only accepts:
// whatever it doubts goes to the straight path.
//
// In real code the next instruction cannot be foreseen, so the only branch that is often taken both ways asks whether
// there is an address. Every operand is written, and one that the form lacks lands on the opcode, which comes last.
#include "read.h"

// What a REX prefix gives.
typedef struct Rex {
    uint32_t b, r; // to add to a head
    uint8_t x, w;  // 0 or 1
    // TG_X86_SEES_ bits: its own, and those of ModRM that count under it.
    uint8_t sees, sees_in_modrm;
} Rex;

// How a number is cut from four bytes.
typedef struct Reading {
    uint64_t mask, sign;
} Reading;

// What mod and rm say of an address. The one SIB that it stands for has base 4 and no index.
typedef struct Mode {
    uint32_t head;
    uint32_t b_care;  // 0 for the instruction pointer
    uint8_t sib_care; // 0 without SIB
    uint8_t size;     // of SIB and the displacement
    uint8_t start;    // of the displacement, from the opcode
    uint8_t reading;
} Mode;

enum { NO_REX = 16, PLAIN_SIB = 4 << 3 | 4 };

// clang-format off
#define REX(bits) \
    {TG_X86_HEAD(0, 0, (bits) % 2 * 8), TG_X86_HEAD(0, 0, (bits) / 4 % 2 * 8), (bits) / 2 % 2, (bits) / 8, \
     TG_X86_SEES_ANYTHING | TG_X86_SEES_REX | (bits) % 2 * TG_X86_SEES_B, 0}
static const Rex rexes[NO_REX + 1] = {
    REX(0), REX(1), REX(2),  REX(3),  REX(4),  REX(5),  REX(6),  REX(7),
    REX(8), REX(9), REX(10), REX(11), REX(12), REX(13), REX(14), REX(15),
    {0, 0, 0, 0, TG_X86_SEES_ANYTHING, TG_X86_SEES_HIGH_RM | TG_X86_SEES_HIGH_REG}};

static const Reading readings[] = {
    [TG_X86_READS_NOTHING] = {0, 0},
    [TG_X86_READS_U8]  = {UINT8_MAX, 0},  [TG_X86_READS_S8]  = {UINT8_MAX, 0x80},
    [TG_X86_READS_U32] = {UINT32_MAX, 0}, [TG_X86_READS_S32] = {UINT32_MAX, 0x80000000}};

#define MODE(rm, size, reading) \
    {TG_X86_HEAD(TG_OPERAND_MEM, 1, TG_X86_REG(TG_X86_GPR64, rm)), UINT32_MAX, ((rm) == 4) * UINT8_MAX, \
     ((rm) == 4) + (size), ((rm) == 4) + 2, reading}
#define RELATIVE {TG_X86_HEAD(TG_OPERAND_MEM, 1, TG_X86_REG(TG_X86_IP64, 0)), 0, 0, 4, 2, TG_X86_READS_S32}
#define MODES(size, reading, fifth) \
    MODE(0, size, reading), MODE(1, size, reading), MODE(2, size, reading), MODE(3, size, reading), \
    MODE(4, size, reading), fifth,                  MODE(6, size, reading), MODE(7, size, reading)
static const Mode modes[3 * 8] = {
    MODES(0, TG_X86_READS_NOTHING, RELATIVE),
    MODES(1, TG_X86_READS_S8,      MODE(5, 1, TG_X86_READS_S8)),
    MODES(4, TG_X86_READS_S32,     MODE(5, 4, TG_X86_READS_S32))};
// clang-format on

TG_X86_INLINE uint64_t read_number(const uint8_t *bytes, size_t reading) {
    return ((load32(bytes) & readings[reading].mask) ^ readings[reading].sign) - readings[reading].sign;
}

// These two write bytes, since what they write may lie over members of other types.
TG_X86_INLINE void put_head(tg_inst *inst, size_t at, uint32_t head) {
    uint8_t *operand = (uint8_t *)inst + at;
    tg_reg reg = (tg_reg)(head >> 16);
    operand[offsetof(tg_operand, kind)] = (uint8_t)head;
    operand[offsetof(tg_operand, scale)] = (uint8_t)(head >> 8);
    __builtin_memcpy(operand + offsetof(tg_operand, reg), &reg, sizeof reg);
}

// It must come before the other operands: the value of one that the form lacks lands on the first of them.
TG_X86_INLINE void put_immediate(tg_inst *inst, const tg_x86_shape *shape, uint64_t value) {
    uint8_t *operand = (uint8_t *)inst + shape->immediate_at;
    __builtin_memcpy(operand + offsetof(tg_operand, value), &value, sizeof value);
    operand[offsetof(tg_operand, kind)] = TG_OPERAND_IMM;
}

// The high byte of the count is 0, and with it the two members make one store.
TG_X86_INLINE void put_opcode(tg_inst *inst, uint32_t opcode, const tg_x86_shape *shape) {
    unsigned count = shape->num_operands;
    inst->opcode = opcode;
    inst->num_operands = (uint8_t)count;
    inst->prefixes = (uint8_t)(count >> 8);
}

TG_X86_INLINE uint32_t head_of_reg(const tg_x86_shape *shape, unsigned modrm, const Rex *rex) {
    return shape->head[TG_X86_FIELD_REG] + (modrm & 0x38) * (TG_X86_HEAD(0, 0, 1) / 8) + rex->r;
}

TG_X86_INLINE const tg_x86_pick *pick_of(const tg_x86_decoder *decoder, const tg_x86_opening *opening, unsigned modrm,
                                         const Rex *rex) {
    return &decoder->picks[opening->first + (((size_t)(modrm >> 2 & 14) | rex->w) & opening->mask)];
}

TG_X86_INLINE bool refuses(const tg_x86_plain_form *plain, unsigned modrm, const Rex *rex) {
    return TG_X86_RARELY((uint8_t)((modrm & rex->sees_in_modrm) | rex->sees) & plain->refuses);
}

// The opcode byte is at `at`. With `used` the compiler leaves the arguments in the registers that the caller has them
// in.
__attribute__((noinline, used)) static int decode_with_address(tg_inst *inst, const uint8_t *code, const uint8_t *at,
                                                               const tg_x86_decoder *decoder,
                                                               const tg_x86_opening *opening, const Rex *rex) {
    unsigned modrm = at[1], sib = at[2];
    const tg_x86_plain_form *plain = &pick_of(decoder, opening, modrm, rex)->forms[1];
    if (refuses(plain, modrm, rex))
        return tg_x86_decode_straight(inst, code, TG_X86_MAX_LENGTH, decoder);
    const Mode *mode = &modes[(modrm >> 3 & 24) | (modrm & 7)];
    uint32_t head = mode->head + (rex->b & mode->b_care);
    tg_reg index = TG_NO_REG;
    if (TG_X86_RARELY((uint8_t)((sib ^ PLAIN_SIB) | rex->x) & mode->sib_care)) {
        unsigned number = (sib >> 3 & 7) + rex->x * 8U;
        bool lacks_base = modrm < 0x40 && (sib & 7) == 5;
        if (lacks_base || number == 4)
            return tg_x86_decode_straight(inst, code, TG_X86_MAX_LENGTH, decoder);
        head = TG_X86_HEAD(TG_OPERAND_MEM, 1U << (sib >> 6), TG_X86_REG(TG_X86_GPR64, sib & 7)) + rex->b;
        index = TG_X86_REG(TG_X86_GPR64, number);
    }
    const tg_x86_candidate *form = &decoder->candidates[plain->candidate];
    const tg_x86_shape *shape = &decoder->shapes[form->shape];
    const uint8_t *moved = at + mode->size;
    int length = (int)(moved - code) + opening->length;
    uint32_t reg = head_of_reg(shape, modrm, rex);
    uint64_t displacement = read_number(at + mode->start, mode->reading);
    put_immediate(inst, shape, read_number(moved + 2, plain->reading));
    put_head(inst, shape->at[TG_X86_FIELD_REG], reg);
    put_head(inst, shape->tied_at, reg);
    tg_operand *address = operand_at(inst, shape->at[TG_X86_FIELD_RM]);
    put_head(inst, shape->at[TG_X86_FIELD_RM], head);
    address->index = index;
    address->segment = TG_NO_REG;
    address->value = (int64_t)displacement;
    put_opcode(inst, form->opcode, shape);
    return length;
}

int tg_x86_decode(tg_inst *inst, const uint8_t *code, size_t size, const tg_x86_decoder *decoder) {
    if (TG_X86_RARELY(size < TG_X86_MAX_LENGTH || !decoder->openings[code[0]].length))
        return tg_x86_decode_straight(inst, code, size, decoder);
    size_t bits = (size_t)code[0] - 0x40;
    const Rex *rex = &rexes[bits < NO_REX ? bits : NO_REX];
    const uint8_t *at = code + (bits < NO_REX);
    // Both bytes are loaded before the choice, so that it needs no branch.
    size_t first = at[0], second = at[1] + (size_t)256;
    size_t root = first == 0x0f ? second : first;
    at += root / 256;
    const tg_x86_opening *opening = &decoder->openings[root];
    if (at[1] < opening->address_limit)
        return decode_with_address(inst, code, at, decoder, opening, rex);

    // Without ModRM, the opcode byte may hold a register as rm does.
    const uint8_t *last = at + opening->has_modrm;
    unsigned modrm = *last;
    const tg_x86_plain_form *plain = &pick_of(decoder, opening, modrm, rex)->forms[0];
    if (refuses(plain, modrm, rex))
        return tg_x86_decode_straight(inst, code, TG_X86_MAX_LENGTH, decoder);
    int length = (int)(at - code) + opening->length;
    const tg_x86_candidate *form = &decoder->candidates[plain->candidate];
    const tg_x86_shape *shape = &decoder->shapes[form->shape];
    put_immediate(inst, shape, read_number(last + 1, plain->reading) + shape->length);
    uint32_t rm = shape->head[TG_X86_FIELD_RM] + TG_X86_HEAD(0, 0, modrm & 7) + rex->b;
    uint32_t reg = head_of_reg(shape, modrm, rex);
    size_t rm_at = shape->at[TG_X86_FIELD_RM];
    uint32_t tied = shape->tied_to_at == rm_at ? rm : reg;
    put_head(inst, rm_at, rm);
    put_head(inst, shape->at[TG_X86_FIELD_REG], reg);
    put_head(inst, shape->tied_at, tied);
    put_opcode(inst, form->opcode, shape);
    return length;
}
