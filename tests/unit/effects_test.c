// The queries about effects, on a small target that uses each of the fields for them.
#include "fx.h"
#include "support/definitions.h"
#include "support/effects.h"
#include "support/test.h"

static const tg_target *const target = &fx_target;

#define R(name) tg_op_reg(FX_REG_##name)
#define IMM tg_op_imm
#define SYMBOL tg_op_symbol("x", 1, 0)
#define INST(name, ...)                                                                                                \
    (&(tg_inst){FX_##name, sizeof((tg_operand[]){__VA_ARGS__}) / sizeof(tg_operand), 0, {__VA_ARGS__}})
#define BARE(name) (&(tg_inst){.opcode = FX_##name})
#define assert_effects(inst, context, expected) ck_assert_str_eq(effects_text(target, inst, context), expected)

static const char everything[] =
    "X0:rm X1:rm X2:rm X3:rm Z0:rm Z1:rm Z2:rm Z3:rm ZA0:rm ZA1:rm SP:rm PC:rm NZCV:rm FPCR:rm";

static tg_convention convention_of(uint32_t number) {
    tg_convention convention;
    ck_assert(tg_convention_of(target, number, &convention));
    return convention;
}

static tg_access access_of(const tg_inst *inst) {
    tg_access access;
    ck_assert(tg_access_of(target, inst, &access));
    return access;
}

START_TEST(a_write_reaches_the_register_that_it_clears) {
    assert_effects(INST(MOV_W, R(W0), R(W1)), NULL, "X0:k W1:r");
    assert_effects(INST(MOV_Q, R(Q0), R(Q1)), NULL, "Z0:k Q1:r");
    assert_effects(INST(LD2, R(D3_D0), R(X1)), NULL, "Z3:k Z0:k D3_D0:k X1:r");
    assert_effects(INST(MOV_W, tg_op_reg(900), tg_op_reg(901)), NULL, "900:k 901:r");
    ck_assert_str_eq(named_text(target, INST(MOV_W, R(W0), R(W1)), true), "W0");
    ck_assert_uint_eq(tg_effect_on(target, INST(ZERO_TILE, R(ZA0)), NULL, FX_REG_ZA), TG_MERGES);
    ck_assert_uint_eq(tg_effect_on(target, INST(ZERO_TILE, R(ZA0)), NULL, FX_REG_ZA1), 0);
    ck_assert_uint_eq(tg_effect_on(target, INST(MOV_Q, R(Q0), R(Q0)), NULL, FX_REG_D0), TG_READS | TG_KILLS);
}
END_TEST

START_TEST(constants_and_inputs_that_cancel_are_not_read) {
    assert_effects(INST(MOV_X, R(XZR), R(XZR)), NULL, "");
    assert_effects(INST(EOR, R(W0), R(W1), R(W1)), NULL, "X0:k");
    assert_effects(INST(EOR, R(W0), R(W1), R(W2)), NULL, "X0:k W1:r W2:r");
    assert_effects(INST(EORI, R(W0), R(W1), IMM(0)), NULL, "X0:k W1:r");
    ck_assert_str_eq(named_text(target, INST(EOR, R(W0), R(W1), R(W1)), false), "W1");
}
END_TEST

START_TEST(late_outs_and_sets_are_written_and_a_predicate_makes_a_merge) {
    assert_effects(INST(ADDS, R(X0), R(X1), R(NZCV)), NULL, "X0:k X1:r NZCV:k");
    assert_effects(INST(ADDS, R(X0), R(X1), tg_op_reg(TG_NO_REG)), NULL, "X0:k X1:r");
    assert_effects(INST(LDM, R(X0), R(X1), R(X2)), NULL, "X0:r X1:k X2:k");
    assert_effects(INST(MOV_IF, R(W0), R(W1)), NULL, "X0:m W1:r");
    assert_effects(INST(PUSH, IMM(0x9)), NULL, "X0:r X3:r SP:rk");
    assert_effects(INST(POP, IMM(0x6)), NULL, "X1:k X2:k SP:rk");
    assert_effects(INST(POP, SYMBOL), NULL, "X0:m X1:m X2:m X3:m SP:rk");
    ck_assert_str_eq(named_text(target, INST(POP, IMM(0x6)), true), "X1 X2 SP");
    ck_assert(!tg_can_reorder(target, INST(POP, IMM(0x6)), INST(MOV_W, R(W0), R(W2))));
    ck_assert(tg_can_reorder(target, INST(POP, IMM(0x6)), INST(MOV_W, R(W0), R(W3))));
    ck_assert_uint_eq(tg_set_members(target, tg_type_of(target, FX_TYPE_listed)).regs[3], FX_REG_X3);
    ck_assert_uint_eq(tg_set_members(target, tg_type_of(target, FX_CLASS_X)).count, 0);
}
END_TEST

START_TEST(a_call_follows_its_convention) {
    tg_convention plain = convention_of(FX_CONVENTION_Plain);
    tg_context context = {.convention = &plain};
    const tg_inst *call = INST(BL, SYMBOL);
    assert_effects(call, &context,
                   "X0:rk X1:rku Q0:r X2:rku Z0:rku SP:r Z1:ku Z2:ku Z3:mu ZA0:ku ZA1:ku PC:ku NZCV:ku FPCR:rm");
    ck_assert_uint_eq(tg_effect_on(target, call, &context, FX_REG_D3), 0);
    ck_assert_uint_eq(tg_effect_on(target, call, &context, FX_REG_Q3), TG_MERGES | TG_UNDEFINED);
    ck_assert_uint_eq(tg_effect_on(target, call, &context, FX_REG_W3), 0);
    assert_effects(BARE(RET), &context, "X0:r X3:r D3:r SP:r FPCR:r");
    assert_effects(INST(BL_IF, SYMBOL), &context,
                   "X0:rm X1:rmu Q0:r X2:rmu Z0:rmu SP:r Z1:mu Z2:mu Z3:mu ZA0:mu ZA1:mu PC:mu NZCV:mu FPCR:rm");

    context.arguments = (tg_reg_list){(const tg_reg[]){FX_REG_W1}, 1};
    ck_assert_uint_eq(tg_effect_on(target, call, &context, FX_REG_X0), TG_KILLS);
    ck_assert_uint_eq(tg_effect_on(target, call, &context, FX_REG_X1), TG_READS | TG_KILLS | TG_UNDEFINED);
    context.arguments.count = 0;
    assert_effects(BARE(RET), &context, "X3:r D3:r SP:r FPCR:r");
}
END_TEST

START_TEST(a_call_clobbers_the_widest_registers_that_the_features_provide) {
    tg_convention plain = convention_of(FX_CONVENTION_Plain);
    tg_context context = {.convention = &plain, .features = &(tg_features){{0}}};
    const tg_inst *call = INST(BL, SYMBOL);
    assert_effects(call, &context, "X0:rk X1:rku Q0:rku X2:rku SP:r Q1:ku Q2:ku Q3:mu PC:ku NZCV:ku FPCR:rm");
    ck_assert_uint_eq(tg_effect_on(target, call, &context, FX_REG_D1), TG_KILLS | TG_UNDEFINED);
}
END_TEST

START_TEST(a_system_call_needs_a_convention_of_its_own) {
    tg_convention plain = convention_of(FX_CONVENTION_Plain);
    tg_convention kernel = convention_of(FX_CONVENTION_Kernel);
    assert_effects(BARE(SVC), &(tg_context){.convention = &kernel},
                   "X0:rk X1:r X2:r Z0:mu Z1:mu Z2:mu Z3:mu ZA0:ku ZA1:ku SP:rm NZCV:ku");
    assert_effects(BARE(HVC), &(tg_context){.convention = &kernel}, everything);
    assert_effects(BARE(HVC), &(tg_context){.convention = &plain}, everything);
    assert_effects(INST(BL, SYMBOL), &(tg_context){.convention = &kernel}, everything);
    ck_assert(!tg_can_delete(target, BARE(HVC)) && !tg_can_reorder(target, BARE(HVC), INST(MOV_W, R(W0), R(W1))));
}
END_TEST

START_TEST(what_is_not_known_touches_everything) {
    assert_effects(INST(BL, SYMBOL), NULL, everything);
    assert_effects(INST(BL, SYMBOL), &(tg_context){0}, everything);
    assert_effects(BARE(NUM_OPCODES), NULL, everything);
    assert_effects(INST(MOV_W, R(W0)), NULL, everything);
    ck_assert(!tg_can_reorder(target, INST(MOV_W, R(W0)), INST(MOV_W, R(W2), R(W3))));
    ck_assert_uint_eq(tg_effect_on(target, BARE(RET), NULL, FX_REG_W2), TG_READS);
}
END_TEST

START_TEST(what_depends_on_its_place_stays_there) {
    const tg_inst *other = INST(MOV_W, R(W2), R(W3));
    ck_assert(!tg_can_reorder(target, INST(ADR, R(X0), IMM(16)), other));
    ck_assert(tg_can_reorder(target, other, INST(ADR, R(X0), SYMBOL)));
    ck_assert(!tg_can_reorder(target, other, INST(MOV_X, R(X0), R(PC))));
    ck_assert(!tg_can_reorder(target, other, INST(MOV_X, R(PC), R(X0))));
    ck_assert(!tg_can_delete(target, INST(MOV_X, R(PC), R(X0))) && tg_can_delete(target, INST(ADR, R(X0), IMM(16))));
    ck_assert(tg_can_rematerialize(target, INST(ADR, R(X0), SYMBOL), NULL));
    ck_assert(!tg_can_rematerialize(target, INST(ADR, R(X0), IMM(16)), NULL));
}
END_TEST

START_TEST(an_address_has_its_scale_and_leaves_out_a_later_step) {
    ck_assert_int_eq(access_of(INST(LDR_PRE, R(X0), R(X1), R(X1), IMM(-16))).address.value, -16);
    ck_assert_int_eq(access_of(INST(LDR_POST, R(X0), R(X1), R(X1), IMM(-16))).address.value, 0);
    ck_assert_int_eq(access_of(INST(LDR, R(X0), R(X1), IMM(0xfff8))).address.value, -8);
    tg_operand indexed = access_of(INST(LDR_INDEX, R(X0), R(X1), R(X2))).address;
    ck_assert(indexed.reg == FX_REG_X1 && indexed.index == FX_REG_X2 && indexed.scale == 8);
    ck_assert(!tg_can_reorder(target, INST(STR, R(X1), IMM(-8), R(X2)), INST(LDR, R(X0), R(X1), IMM(0xfff8))));
    ck_assert(!tg_can_reorder(target, INST(LDR_POST, R(X0), R(SP), R(SP), IMM(16)), INST(LDR, R(X1), R(X2), IMM(0))));
    ck_assert_uint_eq(tg_memory_align(target, tg_desc_of(target, FX_LD2)), 8);
    ck_assert_uint_eq(tg_memory_align(target, tg_desc_of(target, FX_LDR)), 1);
}
END_TEST

START_TEST(scalable_registers_and_accesses_grow_with_the_vectors) {
    ck_assert(tg_is_scalable(target, FX_CLASS_Z) && !tg_is_scalable(target, FX_CLASS_Q));
    ck_assert_uint_eq(tg_type_of(target, FX_CLASS_Z)->bits, 2048);
    ck_assert_uint_eq(tg_class_bits(target, FX_CLASS_Z, 2), 256);
    ck_assert_uint_eq(tg_class_bits(target, FX_CLASS_Tile, 2), 4096);
    ck_assert_uint_eq(tg_class_bits(target, FX_CLASS_Tile, 0), 262144);
    ck_assert_uint_eq(tg_class_bits(target, FX_CLASS_Q, 2), 128);
    ck_assert_uint_eq(tg_class_bits(target, FX_TYPE_offset, 2), 0);

    tg_inst spill;
    assert_error(tg_make_spill(target, &spill, FX_CLASS_Z, FX_REG_Z0, FX_REG_SP, 24), TG_ERROR_ALIGN, 1);
    ck_assert_int_eq(tg_make_spill(target, &spill, FX_CLASS_Z, FX_REG_Z0, FX_REG_SP, 32), 0);
    ck_assert_int_eq(spill.operands[1].value, 2);
    tg_access access = access_of(&spill);
    ck_assert(!access.bytes && !access.address.value && access.scalable_bytes == 16 && access.scalable_offset == 32);
    ck_assert(tg_can_reorder(target, &spill, INST(LDR_Z, R(Z1), R(SP), IMM(3))));
    ck_assert(!tg_can_reorder(target, &spill, INST(LDR_Z, R(Z1), R(SP), IMM(2))));
    ck_assert(!tg_can_reorder(target, &spill, INST(LDR, R(X1), R(SP), IMM(64))));
}
END_TEST

START_TEST(a_short_list_has_the_first_effects_in_full) {
    tg_effect effects[2] = {{0}};
    ck_assert_uint_eq(tg_effects(target, INST(LDR_PRE, R(X0), R(X1), R(X1), IMM(8)), NULL, effects, 1), 2);
    ck_assert(effects[0].reg == FX_REG_X0 && effects[0].how == TG_KILLS && !effects[1].reg);
}
END_TEST

START_TEST(accesses_are_not_apart_where_addresses_wrap_round) {
    Compiled *compiled = compile_text("format: 1\ntarget: {name: t, address_bits: 16}\nregisters: {R: {}}\n"
                                      "register_classes: {C: {members: [R]}}\noperand_types: {any: {kind: imm}}\n"
                                      "instructions:\n  ST: {ins: {b: C, o: any}, flags: [MayStore],\n"
                                      "       memory: {base: b, offset: o, bytes: 2}}\n");
    const tg_target *small = &tables_of(compiled)->target;
    tg_inst low = {0, 2, 0, {tg_op_reg(100), IMM(0)}};
    ck_assert(!tg_can_reorder(small, &low, &(tg_inst){0, 2, 0, {tg_op_reg(100), IMM(0xffff)}}));
    ck_assert(tg_can_reorder(small, &low, &(tg_inst){0, 2, 0, {tg_op_reg(100), IMM(0xfffe)}}));
    compiled_release(compiled);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF(
        "effects", a_write_reaches_the_register_that_it_clears, constants_and_inputs_that_cancel_are_not_read,
        late_outs_and_sets_are_written_and_a_predicate_makes_a_merge, a_call_follows_its_convention,
        a_call_clobbers_the_widest_registers_that_the_features_provide, a_system_call_needs_a_convention_of_its_own,
        what_is_not_known_touches_everything, what_depends_on_its_place_stays_there,
        an_address_has_its_scale_and_leaves_out_a_later_step, scalable_registers_and_accesses_grow_with_the_vectors,
        a_short_list_has_the_first_effects_in_full, accesses_are_not_apart_where_addresses_wrap_round);
}
