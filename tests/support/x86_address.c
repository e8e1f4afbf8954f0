// Addresses of every shape that x86-64 has.
#include "support/x86_address.h"

#include <tblgen/x86.h>

enum { STACK_POINTER = 4 };

// Returns a register of the family, or TG_NO_REG if the target has none. Half are among the first 16.
static tg_reg draw_register(const Model *model, tg_x86_family family, Draw draw, Random *random) {
    tg_reg regs[32];
    size_t count = 0;
    for (size_t i = 0; i < model->registers.count; i++)
        if (tg_x86_family_of(model->registers.items[i]->id) == family)
            regs[count++] = model->registers.items[i]->id;
    if (!count)
        return TG_NO_REG;
    if (draw != DRAW_RANDOM)
        return regs[draw == DRAW_LOWEST ? 0 : count - 1];
    return regs[random_below(random, count > 16 && random_one_in(random, 2) ? 16 : count)];
}

static tg_reg draw_member(const Type *type, Draw draw, Random *random) {
    size_t count = type->members.count;
    return type->members.items[draw == DRAW_RANDOM   ? random_below(random, count)
                               : draw == DRAW_LOWEST ? 0
                                                     : count - 1]
        ->id;
}

// Most lie where a short displacement ends, for one of the scales that EVEX has.
static int64_t draw_displacement(Draw draw, Random *random) {
    if (draw != DRAW_RANDOM)
        return draw == DRAW_LOWEST ? INT32_MIN : INT32_MAX;
    int64_t scale = INT64_C(1) << random_below(random, 7);
    const int64_t values[] = {0,           scale,        64 * ((int64_t)random_below(random, 5) - 2),
                              127 * scale, -128 * scale, scale * (int8_t)random_next(random),
                              128 * scale, -129 * scale, (int32_t)random_next(random)};
    return values[random_below(random, COUNT_OF(values))];
}

static void draw_registers(const Model *model, const Type *type, Draw draw, Random *random, tg_operand *address) {
    bool varied = draw == DRAW_RANDOM, narrow = varied && random_one_in(random, 8);
    tg_x86_family family = narrow ? TG_X86_GPR32 : TG_X86_GPR64;
    if (!varied || !random_one_in(random, 6))
        address->reg = draw_register(model, family, draw, random);

    if (type->vector_index)
        address->index = draw_member(type->vector_index, draw, random);
    else if (varied && random_one_in(random, 10))
        address->reg = draw_register(model, narrow ? TG_X86_IP32 : TG_X86_IP64, draw, random);
    else if (draw == DRAW_HIGHEST || (varied && random_one_in(random, 2)))
        address->index = draw_register(model, family, draw, random);

    if (address->index == TG_X86_REG(family, STACK_POINTER))
        address->index = TG_NO_REG;
    if (address->index)
        address->scale = (uint8_t)(1 << (varied ? random_below(random, 4) : draw == DRAW_LOWEST ? 0 : 3));
}

tg_operand make_x86_address(const Model *model, const Type *type, Draw draw, Random *random) {
    tg_operand address = tg_op_mem(TG_NO_REG, TG_NO_REG, 1, 0);
    if (type->base) {
        address.reg = draw_member(type->base, draw, random);
    } else {
        draw_registers(model, type, draw, random, &address);
        address.value = draw_displacement(draw, random);
    }
    if (draw == DRAW_RANDOM && random_one_in(random, 8))
        address.segment = type->segment ? type->segment->id : draw_register(model, TG_X86_SEGMENT, draw, random);
    return address;
}

void spoil_x86_address(Random *random, tg_operand *address) {
    static const uint8_t scales[] = {3, 5, 6, 7, 9, 16, 255};
    static const int64_t far[] = {INT64_C(1) << 32, INT64_C(-1) + INT32_MIN, INT64_MAX, INT64_MIN};
    const tg_reg strays[] = {TG_X86_REG(TG_X86_GPR8, 1), TG_X86_REG(TG_X86_GPR16, 3), TG_X86_REG(TG_X86_MASK, 1),
                             UINT16_MAX};
    tg_reg stray = strays[random_below(random, COUNT_OF(strays))], base = TG_X86_REG(TG_X86_GPR64, 0);
    switch (random_below(random, 7)) {
    case 0:
        address->reg = stray;
        break;
    case 1:
        address->index = stray;
        break;
    case 2:
        address->segment = stray;
        break;
    case 3:
        address->index = TG_X86_REG(TG_X86_GPR64, STACK_POINTER);
        address->scale = 2;
        break;
    case 4:
        address->reg = base;
        address->index = TG_X86_REG(TG_X86_GPR32, 1);
        break;
    case 5:
        address->index = address->index ? address->index : base;
        address->scale = scales[random_below(random, COUNT_OF(scales))];
        break;
    default:
        address->reg = address->reg ? address->reg : base;
        address->value = far[random_below(random, COUNT_OF(far))];
    }
}
