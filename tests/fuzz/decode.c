// Fuzzes every target's decoder. What it accepts must encode to the same instruction, print and parse again.
#include "all_targets.h"
#include "fuzz/trip.h"

static bool same_inst(const tg_inst *first, const tg_inst *second) {
    bool same = first->opcode == second->opcode && first->prefixes == second->prefixes;
    for (unsigned i = 0; same && i < first->num_operands; i++) {
        const tg_operand *a = &first->operands[i], *b = &second->operands[i];
        same =
            a->kind == b->kind && (a->kind == TG_OPERAND_IMM || a->reg == b->reg) &&
            (a->kind == TG_OPERAND_REG || a->value == b->value) &&
            (a->kind != TG_OPERAND_MEM || (a->index == b->index && a->scale == b->scale && a->segment == b->segment));
    }
    return same;
}

static void check_decode(const Subject *subject, const uint8_t *data, size_t size) {
    tg_inst inst, again;
    int length = subject->decode(&inst, data, size);
    if (length < 0)
        return;
    require(length > 0 && (size_t)length <= size, subject, &inst, "the length is outside the input");
    require(subject->decode(&again, data, (size_t)length) == length && same_inst(&inst, &again), subject, &inst,
            "the bytes after it matter");
    require(tg_error_code(subject->decode(&again, data, (size_t)length - 1)) == TG_ERROR_TRUNCATED, subject, &inst,
            "a part of it is not called truncated");
    require_code_trip(subject, &inst);
    Code code = code_of(subject, &inst);
    subject->decode(&again, code.bytes, (size_t)code.length);
    require(same_inst(&inst, &again), subject, &inst, "it encodes to another instruction");
    require_text_trip(subject, &inst);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    for (size_t i = 0; i < sizeof all_targets / sizeof *all_targets; i++)
        if (all_targets[i].decode)
            check_decode(&all_targets[i], data, size);
    return 0;
}
