// Fuzzes every target's encoder and printer with any opcode and operands. What encodes must decode, print and parse.
#include "all_targets.h"
#include "fuzz/trip.h"

#include <tblgen/x86.h>

// The fuzzer's bytes, and zeros after them.
typedef struct Input {
    const uint8_t *data;
    size_t size;
} Input;

static uint64_t take(Input *input, size_t count) {
    uint64_t value = 0;
    for (size_t byte = 0; byte < count && input->size; byte++, input->size--)
        value |= (uint64_t)*input->data++ << 8 * byte;
    return value;
}

static bool rarely(Input *input) {
    return take(input, 1) >= 0xf0;
}

static int64_t take_number(Input *input) {
    unsigned bits = 8U << take(input, 1) % 4;
    uint64_t sign = UINT64_C(1) << (bits - 1);
    return (int64_t)((take(input, bits / 8) ^ sign) - sign);
}

static tg_reg take_address_register(Input *input) {
    static const uint8_t families[] = {TG_X86_GPR64, TG_X86_NO_FAMILY, TG_X86_GPR32, TG_X86_XMM,
                                       TG_X86_YMM,   TG_X86_ZMM,       TG_X86_IP64,  TG_X86_IP32};
    uint64_t choice = take(input, 1);
    return families[choice / 32] ? TG_X86_REG(families[choice / 32], choice % 32) : TG_NO_REG;
}

// Most operands are of their type's kind, or nearly all input would be refused at once.
static tg_operand take_operand(Input *input, const tg_target *target, unsigned type_index) {
    const tg_type *type = tg_type_of(target, type_index);
    tg_operand operand = tg_op_imm(take_number(input));
    if (!type || rarely(input)) {
        operand.kind = (uint8_t)take(input, 1);
        operand.scale = (uint8_t)take(input, 1);
        operand.reg = (tg_reg)take(input, 2);
        operand.index = (tg_reg)take(input, 2);
        operand.segment = (tg_reg)take(input, 2);
        if (operand.kind == TG_OPERAND_SYMBOL || operand.kind == TG_OPERAND_MEM_SYMBOL)
            operand.symbol = (tg_symbol){"away", 4, (int32_t)operand.value};
    } else if (tg_class_members(target, type_index).count) {
        tg_reg_list members = tg_class_members(target, type_index);
        operand = tg_op_reg(members.regs[(uint64_t)operand.value % members.count]);
    } else if (type->kind == TG_TYPE_MEM) {
        operand.kind = TG_OPERAND_MEM;
        operand.reg = take_address_register(input);
        operand.index = take_address_register(input);
        operand.scale = (uint8_t)(1 << take(input, 1) % 4);
        operand.segment = rarely(input) ? TG_X86_REG(TG_X86_SEGMENT, take(input, 1) % 8) : TG_NO_REG;
    }
    return operand;
}

static tg_inst take_inst(Input input, const tg_target *target) {
    tg_inst inst = {.opcode = (uint32_t)take(&input, 4)};
    inst.opcode %= rarely(&input) ? UINT32_MAX : target->num_opcodes;
    inst.prefixes = rarely(&input) ? (uint8_t)take(&input, 1) : 0;
    const tg_desc *desc = tg_desc_of(target, inst.opcode);
    inst.num_operands = !desc || rarely(&input) ? (uint8_t)take(&input, 1) : desc->num_operands;
    for (unsigned i = 0; i < inst.num_operands && i < TG_MAX_OPERANDS; i++) {
        const tg_operand_info *info = desc && i < desc->num_operands ? &tg_operands(target, desc)[i] : NULL;
        bool keeps_tie = info && info->tied_to >= 0 && !rarely(&input);
        inst.operands[i] =
            keeps_tie ? inst.operands[info->tied_to] : take_operand(&input, target, info ? info->type : UINT16_MAX);
    }
    return inst;
}

static void check_inst(const Subject *subject, const tg_inst *inst) {
    char text[MAX_TEXT];
    int length = subject->print(inst, text, sizeof text), verdict = tg_check(subject->target, inst);
    require(strlen(text) == (size_t)(length < 0 ? 0 : length), subject, inst, "the text is not of the length returned");
    // A prefix moves the end of an instruction, and so its reach.
    require(!verdict || length < 0 || inst->prefixes, subject, inst, "it prints, though tg_check refuses it");
    if (!subject->encode)
        return;
    Code code = code_of(subject, inst);
    if (code.length < 0) {
        require(same_code(code, (Code){{0}, code.length}), subject, inst, "a refusal writes");
        return;
    }
    require(!verdict || inst->prefixes, subject, inst, "it encodes, though tg_check refuses it");
    require_code_trip(subject, inst);
    tg_inst parsed = require_text_trip(subject, inst);
    if (subject->encode == x86_encode)
        require(x86_info_of(parsed.opcode)->scheme == x86_info_of(inst->opcode)->scheme, subject, inst,
                "its text gives a form of another scheme");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    for (size_t i = 0; i < sizeof all_targets / sizeof *all_targets; i++) {
        tg_inst inst = take_inst((Input){data, size}, all_targets[i].target);
        if (all_targets[i].print)
            check_inst(&all_targets[i], &inst);
    }
    return 0;
}
