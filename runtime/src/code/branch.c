// Puts a branch into a code buffer, with room in the stream for its shortest form.
#include "trial.h"

static inline __attribute__((always_inline)) void add_branch(tg_code *code, const tg_code_case *cases, uint8_t count,
                                                             tg_label label, uint32_t operands) {
    int32_t place = (int32_t)((uint8_t *)item_at(code, label.id_) - (uint8_t *)code->top_);
    Item *item = take_item(code);
    item->branch.cases = cases;
    item->branch.label = place;
    item->branch.operands = operands;
    item->kind = ITEM_BRANCH;
    item->flags = item->detail = 0;
    item->operand = count;
    item->shift = 0;
    item->section = code->section_;
    item->offset = (uint32_t)(code->at_ - code->bytes);
    code->at_ += item->payload = item->size = cases->least_size;
}

static bool serves(const tg_code *code, const tg_code_case *plain, uint32_t operands) {
    uint8_t bytes[TG_CODE_ROOM];
    return tg_code_allows(code, code->target_->steps[plain->steps].requirement) &&
           write_case(code->target_, plain, operands, plain->min, bytes);
}

// Finds the first run of plain cases that serve. Without one, or with a fault, the branch is put as any sequence is.
RARE __attribute__((noinline)) static void put_with_care(tg_code *code, const tg_code_target *target,
                                                         const tg_code_case *first, tg_label label, uint32_t operands) {
    const tg_code_sequence *sequence = &target->sequences[first->sequence];
    const tg_code_case *next = first, *end = next + sequence->num_plain;
    uint8_t count = 0;
    for (; next < end && target == code->target_ && is_label(code, label.id_); next++) {
        if (serves(code, next, operands))
            count++;
        else if (count)
            break;
    }
    if (!count) {
        int64_t values[1 + TG_BRANCH_OPERANDS];
        tg_code_unpack(sequence, operands, values);
        tg_code_put_sequence(code, target, first->sequence, label, values);
    } else if (tg_code_reserve(code, sizeof(Item) + next[-count].least_size)) {
        add_branch(code, next - count, count, label, operands);
    }
}

void tg_code_put_branch(tg_code *code, const tg_code_target *target, const tg_code_case *first, tg_label label,
                        uint32_t operands) {
    if (target != code->target_ || !first->num_sure || !is_label(code, label.id_) || !has_item_room(code))
        put_with_care(code, target, first, label, operands);
    else
        add_branch(code, first, first->num_sure, label, operands);
}
