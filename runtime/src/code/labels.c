// A code buffer's labels.
#include "item.h"

tg_label tg_new_label(tg_code *code) {
    if (TG_UNLIKELY(!has_item_room(code)))
        return (tg_label){tg_code_add(code, ITEM_LABEL, 0) ? code->count_ - 1 : 0};
    tg_label label = {code->count_};
    *take_item(code) = (Item){.kind = ITEM_LABEL};
    return label;
}

RARE bool tg_code_check_label(tg_code *code, tg_label label, uint32_t opcode, int operand) {
    if (!is_label(code, label.id_))
        tg_code_fail(code, tg_make_error(TG_ERROR_LABEL, operand), opcode);
    return !code->error;
}

RARE __attribute__((noinline)) static void refuse_binding(tg_code *code, tg_label label) {
    tg_code_check_label(code, label, TG_NO_OPCODE, TG_NO_OPERAND);
    tg_code_fail(code, fault(code->finished_ ? TG_ERROR_FINISHED : TG_ERROR_BOUND_TWICE), TG_NO_OPCODE);
}

void tg_bind(tg_code *code, tg_label label) {
    if (!is_label(code, label.id_) || item_at(code, label.id_)->flags || code->finished_) {
        refuse_binding(code, label);
        return;
    }
    Item *item = item_at(code, label.id_);
    item->flags = LABEL_BOUND;
    item->offset = (uint32_t)(code->at_ - code->bytes);
    item->section = code->section_;
    item->label.after = code->count_ - 1;
}

RARE tg_label tg_label_at(tg_code *code, uint64_t address) {
    Item *item = tg_code_add(code, ITEM_LABEL, 0);
    if (!item)
        return (tg_label){0};
    item->flags = LABEL_BOUND | LABEL_ABSOLUTE;
    item->label.addend = address;
    return (tg_label){code->count_ - 1};
}

RARE int tg_label_offset(const tg_code *code, tg_label label) {
    if (code->error || !is_label(code, label.id_))
        return code->error ? code->error : fault(TG_ERROR_LABEL);
    const Item *item = item_at(code, label.id_);
    if (!code->finished_ || (item->flags & (LABEL_BOUND | LABEL_ABSOLUTE)) != LABEL_BOUND)
        return fault(TG_ERROR_UNBOUND);
    return (int)(address_of(code, item) - code->address_);
}
