// A program written against the first release. Frozen: it must build and pass, unchanged, with every later one.
// The expected bytes follow from the layouts in sample.yaml.
#include "sample.h"
#include "sample_emit.h"

#include "expect.h"

static const tg_target *const target = &sample_target;

static void descriptors(void) {
    const tg_desc *load = tg_desc_of(target, SAMPLE_LOAD);
    EXPECT(load->opcode == 10 && load->num_operands == 3 && load->num_defs == 1 && load->size == 2);
    EXPECT(load->flags == TG_FLAG(MayLoad) && tg_has_flag(load, TG_MayLoad) && TG_MayLoad == 19);
    EXPECT(load->ts_flags == 2 && sample_ts_Unit(load) == SAMPLE_TS_Memory && !sample_ts_HasImmediate(load));
    EXPECT(load->sched_class == SAMPLE_SCHED_Access && tg_sched_of(target, load).latency == 3);
    EXPECT(!tg_desc_of(target, 3) && !tg_desc_of(target, target->num_opcodes) && SAMPLE_NUM_OPCODES == 21);
    EXPECT(strcmp(tg_name(target, SAMPLE_LI32), "LI32") == 0 && tg_find(target, "NEG") == 6);
    EXPECT(tg_find(target, "REMOVED") < 0 && tg_find_name(target, TG_NAMES_REG, "R2") == SAMPLE_REG_R2);
    EXPECT(tg_find_operand(target, load, "offset") == 2 && tg_operands(target, load)[1].type == SAMPLE_CLASS_GPR);
    EXPECT(tg_imm_fits(target, load, 2, 60) && !tg_imm_fits(target, load, 2, 64));
    EXPECT(tg_implicit_defs(target, tg_desc_of(target, SAMPLE_NEG)).regs[0] == SAMPLE_REG_Z);
    EXPECT(tg_flow_of(tg_desc_of(target, SAMPLE_BNE)) == TG_FLOW_BRANCH);
    EXPECT(tg_related(target, SAMPLE_BNE, TG_RELATION_INVERSE) == SAMPLE_BEQ);
}

static void operands(void) {
    const tg_desc *add = tg_desc_of(target, SAMPLE_ADD);
    const tg_type *offset = tg_type_of(target, SAMPLE_TYPE_offset);
    unsigned first = 0;
    unsigned second = 0;
    size_t count = 0;
    EXPECT(offset->kind == TG_TYPE_IMM && offset->bits == 6 && offset->align == 4 && offset->min == 0);
    EXPECT(offset->max == 60 && !offset->nonzero && !offset->modulo && !tg_type_values(target, offset, &count));
    EXPECT(tg_commutes(target, add, &first, &second) && first == 1 && second == 2);
    EXPECT(strcmp(tg_operand_name(target, add, 2), "rt") == 0 && strcmp(tg_flag_name(TG_Trap), "Trap") == 0);
    EXPECT(tg_operands(target, tg_desc_of(target, SAMPLE_NEG))[1].tied_to == 0);
    EXPECT(tg_operands(target, add)[0].tied_to == TG_NO_OPERAND && !tg_operands(target, add)[0].early_clobber);
    EXPECT(tg_implicit_uses(target, tg_desc_of(target, SAMPLE_BEQ)).count == 1);
    EXPECT(tg_conditional_defs(target, add).count == 0 && tg_sched_of(target, add).micro_ops == 1);
    EXPECT(tg_jump_operand(target, tg_desc_of(target, SAMPLE_BEQ)) == 0);
    EXPECT(tg_desc_of(target, SAMPLE_ADDI)->ts_flags & SAMPLE_TS_HasImmediate);
}

static void registers(void) {
    EXPECT(strcmp(tg_name_of(target, TG_NAMES_REG, SAMPLE_REG_R9), "R9") == 0);
    EXPECT(tg_reg_number(target, SAMPLE_REG_R9) == 9 && tg_reg_number(target, SAMPLE_REG_Z) < 0);
    EXPECT(tg_is_reserved(target, SAMPLE_REG_R15) && !tg_is_constant(target, SAMPLE_REG_R15));
    EXPECT(tg_subregs(target, SAMPLE_REG_STATUS).regs[0] == SAMPLE_REG_Z);
    EXPECT(tg_superregs(target, SAMPLE_REG_Z).regs[0] == SAMPLE_REG_STATUS);
    EXPECT(tg_is_subreg(target, SAMPLE_REG_Z, SAMPLE_REG_STATUS));
    EXPECT(tg_regs_overlap(target, SAMPLE_REG_STATUS, SAMPLE_REG_Z));
    EXPECT(tg_reg_in_class(target, SAMPLE_REG_Z, SAMPLE_CLASS_GPR) == TG_NO_REG);
    EXPECT(tg_class_members(target, SAMPLE_CLASS_GPR).count == 16);
    EXPECT(tg_class_contains(target, SAMPLE_CLASS_GPR, SAMPLE_REG_R0));
    EXPECT(tg_is_subclass(target, SAMPLE_CLASS_GPR, SAMPLE_CLASS_GPR));
    EXPECT(tg_common_subclass(target, SAMPLE_CLASS_GPR, SAMPLE_CLASS_GPR) == SAMPLE_CLASS_GPR);
    EXPECT(strcmp(target->name, "sample") == 0 && target->num_regs > SAMPLE_REG_STATUS && target->num_classes == 1);
    EXPECT(target->num_types == 5 && target->num_features == 1 && target->num_sched_classes == 2);
    EXPECT(target->num_conventions == 1);
}

static void backend(void) {
    tg_convention convention = {0};
    tg_inst spill;
    tg_inst reload;
    tg_access access;
    tg_reg regs[16];
    EXPECT(tg_convention_of(target, SAMPLE_CONVENTION_Standard, &convention) && convention.arguments.count == 4);
    EXPECT(tg_allocation_order(target, SAMPLE_CLASS_GPR, NULL, regs, 16) == 15);
    EXPECT(tg_subreg(target, SAMPLE_REG_STATUS, SAMPLE_SUBREG_zero) == SAMPLE_REG_Z);
    EXPECT(tg_make_spill(target, &spill, SAMPLE_CLASS_GPR, SAMPLE_REG_R1, convention.stack_pointer, 8) == 0);
    EXPECT(tg_make_reload(target, &reload, SAMPLE_CLASS_GPR, SAMPLE_REG_R2, convention.stack_pointer, 12) == 0);
    EXPECT(tg_access_of(target, &spill, &access) && access.stores && access.bytes == 4 && access.address.value == 8);
    EXPECT(tg_reads(target, &spill, regs, 16) == 2 && tg_writes(target, &reload, regs, 16) == 1);
    EXPECT(tg_can_reorder(target, &spill, &reload) && tg_can_delete(target, &reload) && tg_check(target, &spill) == 0);
    EXPECT(tg_make_copy(target, &spill, SAMPLE_CLASS_GPR, SAMPLE_REG_R1, SAMPLE_REG_R2) == 0);
    EXPECT(spill.opcode == SAMPLE_ADDI && spill.operands[1].kind == TG_OPERAND_REG && spill.operands[2].value == 0);
}

static void code_and_text(void) {
    uint8_t code[8];
    char text[32];
    tg_inst inst = {SAMPLE_ADDI, 3, 0, {tg_op_reg(SAMPLE_REG_R1), tg_op_reg(SAMPLE_REG_R2), tg_op_imm(-3)}};
    EXPECT(sample_encode(&inst, code, sizeof code) == 2 && memcmp(code, "\x11\x2d", 2) == 0);
    EXPECT(sample_emit_LI32(code, sizeof code, SAMPLE_REG_R7, -2) == 6);
    EXPECT(memcmp(code, "\x97\x00\xff\xff\xff\xfe", 6) == 0 && sample_decode(&inst, code, 6) == 6);
    EXPECT(sample_print(&inst, text, sizeof text) > 0 && strcmp(text, "li r7, #0xfffffffe") == 0);
    EXPECT(tg_error_code(sample_decode(&inst, code, 5)) == TG_ERROR_TRUNCATED);
    EXPECT(sample_parse(&inst, "MOV r3,r4 ; copy", 16) > 0 && inst.opcode == SAMPLE_ADDI);

    int refused = sample_emit_LOAD(code, sizeof code, SAMPLE_REG_R1, SAMPLE_REG_R2, 6);
    EXPECT(tg_error_code(refused) == TG_ERROR_ALIGN && tg_error_operand(refused) == 2 && *tg_strerror(refused));

    tg_features features = {0};
    tg_fixups fixups = {0};
    EXPECT(!tg_is_available(target, tg_desc_of(target, SAMPLE_LI32), &features));
    EXPECT(tg_features_add(target, &features, SAMPLE_FEATURE_Wide));
    inst = (tg_inst){SAMPLE_BEQ, 1, 0, {tg_op_symbol("later", 5, 0)}};
    EXPECT(sample_encode_with(&inst, code, sizeof code, &features, &fixups) == 2 && fixups.count == 1);
    EXPECT(sample_patch(code, 2, &fixups.items[0], -4) >= 0 && memcmp(code, "\x7f\xfe", 2) == 0);
}

static bool find_label(void *context, const char *name, size_t length, uint64_t *address) {
    *address = *(const uint64_t *)context;
    return length == 4 && memcmp(name, "loop", 4) == 0;
}

static void variants(void) {
    uint64_t loop = 0x100;
    tg_features none = {0};
    tg_parse_options options = {.features = &none, .resolve = find_label, .context = &loop, .address = 0x108};
    tg_parse_report report;
    tg_inst inst;
    EXPECT(sample_parse_with(&inst, "bne loop", 8, &options, &report) == 8 && inst.operands[0].value == -8);
    EXPECT(report.uses_address && !report.message[0]);
    EXPECT(sample_parse_with(&inst, "neg r16", 7, &options, &report) < 0 && report.offset == 4 && report.message[0]);

    const uint8_t wide[] = {0x97, 0, 0, 0, 0, 1};
    tg_need need;
    EXPECT(sample_decode_with(&inst, wide, 6, &none, NULL) == tg_make_error(TG_ERROR_FEATURE, TG_NO_OPERAND));
    EXPECT(sample_decode_with(&inst, wide, 6, NULL, NULL) == 6 && !tg_features_has(&none, SAMPLE_FEATURE_Wide));
    EXPECT(tg_missing_feature(target, &inst, &none) == SAMPLE_FEATURE_Wide);
    EXPECT(tg_needs(target, tg_desc_of(target, SAMPLE_LI32), &need, 1) == 1 && need.feature == SAMPLE_FEATURE_Wide);

    char text[32];
    EXPECT(sample_print_operands(inst.opcode, inst.operands, 2, text, sizeof text) > 0);
    EXPECT(strcmp(text, "li r7, #0x1") == 0 && TG_VERSION_MAJOR >= 1);
}

int main(void) {
    descriptors();
    operands();
    registers();
    variants();
    backend();
    code_and_text();
    return failures != 0;
}
