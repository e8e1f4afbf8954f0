// Holds the x86 encoder's straight paths against its rules, which a buffer of under 15 bytes always takes.
#include "support/definitions.h"
#include "support/operands.h"
#include "support/tally.h"
#include "support/test.h"

#include "x86.h"

enum { SAMPLES = 3, LEGACY_SAMPLES = 40, CHANGES = 8, MARGIN = 8, ROOM = 32, UNTOUCHED = 0x5a };

static void compare(const tg_inst *inst, Tally *tally) {
    uint8_t straight[ROOM], by_rules[ROOM];
    memset(straight, UNTOUCHED, ROOM);
    memset(by_rules, UNTOUCHED, ROOM);
    int result = x86_encode(inst, straight + MARGIN, ROOM - MARGIN);
    int wanted = x86_encode(inst, by_rules + MARGIN, TG_X86_MAX_LENGTH - 1);
    tally->cases++;
    if (result == TG_X86_MAX_LENGTH && tg_error_code(wanted) == TG_ERROR_CAPACITY)
        return;
    if (result != wanted || memcmp(straight, by_rules, ROOM) != 0)
        tally_fault(tally, "%s: %s (%d), not %s (%d)", tg_name(&x86_target, inst->opcode),
                    hex_from_bytes(straight, ROOM).text, result, hex_from_bytes(by_rules, ROOM).text, wanted);
}

// Fills what has no meaning with noise, since the plain paths read some of it.
static void add_noise(Random *random, tg_inst *inst) {
    for (unsigned i = 0; i < TG_MAX_OPERANDS; i++) {
        tg_operand *operand = &inst->operands[i], noise;
        random_fill(random, &noise, sizeof noise);
        if (i < inst->num_operands) {
            if (operand->kind == TG_OPERAND_MEM)
                continue;
            noise.kind = operand->kind;
            if (operand->kind == TG_OPERAND_REG)
                noise.reg = operand->reg;
            else
                noise.value = operand->value;
        }
        *operand = noise;
    }
}

// Mostly one that an address can have, or a neighbour of those.
static tg_reg draw_register(Random *random, tg_x86_family usual) {
    unsigned any = (unsigned)random_below(random, TG_X86_NUM_FAMILIES);
    if (random_one_in(random, 4))
        return random_one_in(random, 2) ? TG_NO_REG : TG_X86_REG(TG_X86_IP64, 0);
    return TG_X86_REG(random_one_in(random, 4) ? any : usual, random_below(random, 18));
}

// Next to 0 or to a power of 2, on either side of 0.
static int64_t draw_edge(Random *random) {
    static const int powers[] = {0, 7, 8, 13, 15, 16, 31, 32, 62};
    int64_t edge = INT64_C(1) << powers[random_below(random, COUNT_OF(powers))];
    return (random_one_in(random, 2) ? edge : -edge) + (int64_t)random_below(random, 9) - 2;
}

static void change_member(Random *random, tg_inst *inst) {
    tg_operand *operand = &inst->operands[random_below(random, inst->num_operands ? inst->num_operands : 1U)];
    bool is_address = operand->kind == TG_OPERAND_MEM;
    switch (random_below(random, is_address ? 9 : 6)) {
    case 0:
        operand->kind ^= (uint8_t)(1U << random_below(random, 8));
        break;
    case 1:
        operand->reg ^= (tg_reg)(1U << random_below(random, 16));
        break;
    case 2:
        operand->reg = draw_register(random, is_address ? TG_X86_GPR64 : tg_x86_family_of(operand->reg));
        break;
    case 3:
    case 4:
        operand->value = draw_edge(random);
        break;
    case 5:
        *(random_one_in(random, 2) ? &inst->num_operands : &inst->prefixes) ^= (uint8_t)(1U << random_below(random, 8));
        break;
    case 6:
        operand->index = draw_register(random, TG_X86_GPR64);
        break;
    case 7:
        operand->scale = (uint8_t)(random_one_in(random, 4) ? random_next(random) : random_below(random, 10));
        break;
    default:
        operand->segment = draw_register(random, TG_X86_SEGMENT);
    }
}

// Half of the samples have the registers that the paths take.
static void make_usual(Random *random, tg_inst *inst) {
    for (tg_operand *operand = inst->operands; operand < inst->operands + inst->num_operands; operand++) {
        if (operand->kind == TG_OPERAND_REG)
            operand->reg &= (tg_reg)~16U;
        if (operand->kind == TG_OPERAND_MEM)
            *operand = tg_op_mem(TG_X86_REG(TG_X86_GPR64, random_below(random, 16)), TG_NO_REG, 1, draw_edge(random));
    }
}

START_TEST(the_straight_paths_change_no_result) {
    Compiled *compiled = compile_file("defs/x86/x86.yaml");
    const Tables *tables = tables_of(compiled);
    Tally tally = {0};
    for (uint32_t opcode = 0; opcode < x86_target.num_opcodes; opcode++) {
        const tg_x86_info *info = x86_info_of(opcode);
        unsigned samples = !info ? 0 : info->scheme == TG_X86_LEGACY ? LEGACY_SAMPLES : SAMPLES;
        Random random = random_start(opcode);
        for (unsigned sample = 0; sample < samples; sample++) {
            tg_inst inst;
            if (!make_inst(tables, opcode, draw_of_sample(sample), &random, &inst))
                ck_abort_msg("%s has no operands to draw", tg_name(&x86_target, opcode));
            if (sample % 2 == 0)
                make_usual(&random, &inst);
            add_noise(&random, &inst);
            compare(&inst, &tally);
            for (unsigned change = 0; change < CHANGES; change++) {
                tg_inst other = inst;
                change_member(&random, &other);
                if (other.num_operands == inst.num_operands && random_one_in(&random, 2))
                    change_member(&random, &other);
                compare(&other, &tally);
            }
        }
    }
    compiled_release(compiled);
    ck_assert_uint_gt(tally.cases, x86_target.num_opcodes);
    tally_finish(&tally, "requests");
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("x86_paths", the_straight_paths_change_no_result);
}
