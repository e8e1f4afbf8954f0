// Legal and illegal operands, made from what the queries say of their types.
#include "support/operands.h"

#include "check/x86/x86.h"
#include "support/x86_address.h"

#include <tblgen/query.h>

enum { TRIES = 400 };

#define PICK(random, items) (items)[random_below((random), COUNT_OF(items))]

// The sums wrap, which only gives one more value to try.
static int64_t add(int64_t value, uint64_t step) {
    return (int64_t)((uint64_t)value + step);
}

static int64_t draw_value(const tg_target *target, const tg_type *type, Draw draw, Random *random) {
    size_t count;
    const int64_t *values = tg_type_values(target, type, &count);
    if (draw != DRAW_RANDOM)
        return values ? values[draw == DRAW_LOWEST ? 0 : count - 1] : draw == DRAW_LOWEST ? type->min : type->max;
    if (values)
        return values[random_below(random, count)];

    uint64_t align = type->align ? type->align : 1, span = (uint64_t)type->max - (uint64_t)type->min;
    uint64_t bit = UINT64_C(1) << random_below(random, type->bits && type->bits < 64 ? type->bits : 64);
    const int64_t edges[] = {type->min,   type->max,       add(type->min, align), add(type->max, 0 - align), 0,
                             add(0, bit), add(0, 0 - bit), add(0, bit - align),   add(0, 0 - bit - align)};
    int64_t value =
        random_one_in(random, 2)
            ? PICK(random, edges)
            : add(type->min, (span == UINT64_MAX ? random_next(random) : random_below(random, span + 1)) & (0 - align));
    if (type->modulo && type->modulo < 64 && random_one_in(random, 4)) {
        uint64_t period = UINT64_C(1) << type->modulo;
        value = add(value, value < 0 ? period : 0 - period);
    }
    return value;
}

// What a value of this type is offset by.
static uint64_t bias_of(const tg_target *target, const tg_desc *desc, const tg_type *type) {
    return type->kind == TG_TYPE_PCREL ? target->tables_->traits[desc->traits_].pcrel_bias : 0;
}

static tg_operand draw_operand(const Tables *tables, const tg_desc *desc, unsigned at, Draw draw, Random *random) {
    uint16_t type_index = tg_operands(&tables->target, desc)[at].type;
    const tg_type *type = tg_type_of(&tables->target, type_index);
    if (type->kind == TG_TYPE_REG) {
        tg_reg_list members = tg_class_members(&tables->target, type_index);
        if (draw == DRAW_RANDOM)
            return tg_op_reg(members.regs[random_below(random, members.count)]);
        return tg_op_reg((tg_reg)(draw == DRAW_LOWEST ? type->min : type->max));
    }
    if (type->kind == TG_TYPE_MEM)
        return make_x86_address(tables->model, tables->model->types.items[type_index], draw, random);
    return tg_op_imm(add(draw_value(&tables->target, type, draw, random), bias_of(&tables->target, desc, type)));
}

static void copy_tied(const tg_desc *desc, const tg_operand_info *infos, tg_operand *operands) {
    for (unsigned i = 0; i < desc->num_operands; i++)
        if (infos[i].tied_to != TG_NO_OPERAND)
            operands[i] = operands[infos[i].tied_to];
}

// Draws another value for an operand that was refused, and now and then for one that may be the real cause.
static void draw_again(const Tables *tables, const tg_desc *desc, int refused, Random *random, tg_operand *operands) {
    const tg_operand_info *infos = tg_operands(&tables->target, desc);
    int at =
        refused == TG_NO_OPERAND || random_one_in(random, 4) ? (int)random_below(random, desc->num_operands) : refused;
    if (infos[at].tied_to != TG_NO_OPERAND)
        at = infos[at].tied_to;
    operands[at] = draw_operand(tables, desc, (unsigned)at, DRAW_RANDOM, random);
    copy_tied(desc, infos, operands);
}

bool make_operands(const Tables *tables, uint32_t opcode, Draw draw, Random *random, tg_operand *operands) {
    const tg_desc *desc = tg_desc_of(&tables->target, opcode);
    const tg_operand_info *infos = tg_operands(&tables->target, desc);
    for (unsigned i = 0; i < desc->num_operands; i++)
        operands[i] = draw_operand(tables, desc, i, draw, random);
    copy_tied(desc, infos, operands);
    for (int tries = 0; tries < TRIES; tries++) {
        int result = tg_tables_check(tables->target.tables_, opcode, operands, desc->num_operands);
        if (result == 0)
            return true;
        draw_again(tables, desc, tg_error_operand(result), random, operands);
    }
    return false;
}

bool make_inst(const Tables *tables, uint32_t opcode, Draw draw, Random *random, tg_inst *inst) {
    *inst = (tg_inst){.opcode = opcode, .num_operands = tg_desc_of(&tables->target, opcode)->num_operands};
    return inst->num_operands <= TG_MAX_OPERANDS && make_operands(tables, opcode, draw, random, inst->operands);
}

int make_encoded(const Tables *tables, uint32_t opcode, Draw draw, Random *random, tg_inst *inst, uint8_t *out,
                 size_t capacity) {
    if (!make_inst(tables, opcode, draw, random, inst))
        return tg_make_error(TG_ERROR_UNSUPPORTED, TG_NO_OPERAND);
    for (int tries = 0;; tries++) {
        int fault = tg_check(&tables->target, inst);
        int result = fault ? fault : tables->encode(tables, inst, out, capacity, NULL, NULL);
        if (tries == TRIES || !inst->num_operands || !(fault || is_combination_error(result)))
            return result;
        draw_again(tables, tg_desc_of(&tables->target, opcode), tg_error_operand(result), random, inst->operands);
    }
}

void add_prefix(const Instruction *instruction, Random *random, tg_inst *inst) {
    inst->prefixes = (uint8_t)(instruction->x86 ? instruction->x86->info.prefixes & 1U << random_below(random, 5) : 0);
    for (unsigned i = 0; inst->prefixes && i < inst->num_operands; i++)
        if (instruction->operands[i].type->kind == TG_TYPE_PCREL)
            inst->operands[i].value++;
}

static int64_t draw_near_miss(const tg_type *type, int64_t legal, Random *random) {
    uint64_t align = type->align ? type->align : 1;
    const int64_t values[] = {add(type->max, align),
                              add(type->min, 0 - align),
                              add(legal, 1),
                              0,
                              INT64_MIN,
                              INT64_MAX,
                              legal ^ (int64_t)(UINT64_C(1) << random_below(random, 64)),
                              add(legal, UINT64_C(1) << 32),
                              add(legal, UINT64_C(1) << type->bits % 64)};
    return PICK(random, values);
}

static tg_reg draw_stray_register(const tg_target *target, const tg_type *type, tg_reg legal, Random *random) {
    const int64_t regs[] = {TG_NO_REG,
                            type->min - 1,
                            type->max + 1,
                            target->num_regs,
                            UINT16_MAX,
                            legal ^ (1 << random_below(random, 16)),
                            (int64_t)random_below(random, target->num_regs),
                            type->min + (int64_t)random_below(random, (uint64_t)(type->max - type->min + 1))};
    return (tg_reg)PICK(random, regs);
}

int spoil_operand(const Tables *tables, Random *random, tg_inst *inst) {
    const tg_target *target = &tables->target;
    const tg_desc *desc = tg_desc_of(target, inst->opcode);
    const tg_operand_info *infos = tg_operands(target, desc);
    for (int tries = 0; inst->num_operands && tries < TRIES; tries++) {
        int at = (int)random_below(random, inst->num_operands);
        const tg_type *type = tg_type_of(target, infos[at].type);
        tg_operand *operand = &inst->operands[at], legal = *operand;
        if (random_one_in(random, 8)) {
            const tg_operand kinds[] = {{0}, tg_op_reg(legal.reg), tg_op_imm(0), tg_op_mem(legal.reg, TG_NO_REG, 1, 0)};
            *operand = PICK(random, kinds);
        } else if (type->kind == TG_TYPE_MEM) {
            spoil_x86_address(random, operand);
            return at;
        } else if (type->kind != TG_TYPE_REG) {
            operand->value = add(draw_near_miss(type, legal.value, random), bias_of(target, desc, type));
        } else if (random_one_in(random, 4)) {
            const tg_operand *other = &inst->operands[random_below(random, inst->num_operands)];
            operand->reg = other->kind == TG_OPERAND_MEM ? other->index : other->reg;
        } else {
            operand->reg = draw_stray_register(target, type, legal.reg, random);
        }
        if (tg_check(target, inst) < 0)
            return at;
        *operand = legal;
    }
    return TG_NO_OPERAND;
}

bool is_combination_error(int result) {
    tg_error code = tg_error_code(result);
    return code == TG_ERROR_CONFLICT || code == TG_ERROR_BASE || code == TG_ERROR_INDEX || code == TG_ERROR_SEGMENT ||
           code == TG_ERROR_TOO_LONG;
}
