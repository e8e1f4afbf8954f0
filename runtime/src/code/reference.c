// Turns a label into an operand or into data, or leaves that to the linker.
#include "trial.h"

#include <tblgen/internal/formula.h>

const tg_relocation *tg_relocation_of(const tg_code_target *target, uint32_t relocation) {
    return relocation && relocation < target->num_relocations ? &target->relocations[relocation] : NULL;
}

int32_t tg_dwarf_number(const tg_code_target *target, tg_reg reg) {
    return reg < target->num_dwarf_numbers ? target->dwarf_numbers[reg] - 1 : -1;
}

static bool is_known(const Trial *trial, tg_code_use use, const tg_relocation *relocation, const Item *label) {
    const tg_code *code = trial->code;
    if (relocation->linker_only)
        return false;
    if (!code->is_object_ || !use.relative)
        return !code->is_object_ || (label && label->flags & LABEL_ABSOLUTE);
    if (use.pc_shift > item_at(code, trial->section)->part.align_shift)
        return false;
    if (label && label->flags == (LABEL_BOUND | LABEL_GLOBAL) && label->section == trial->section)
        return relocation->elf == TG_NO_ELF;
    return !label || is_near(code, label, trial->section);
}

RARE int tg_code_resolve(Trial *trial, tg_code_use use, uint32_t label, int64_t addend, unsigned turn, int64_t *value) {
    const tg_code *code = trial->code;
    const tg_code_target *target = code->target_;
    const tg_relocation *relocation = &target->relocations[use.relocation];
    const Item *item = label ? item_at(code, label) : NULL;
    uint64_t place = trial->address + trial->written.size;
    Leader *leader = &trial->written.leader;
    if (item && !(item->flags & (LABEL_BOUND | LABEL_GLOBAL)))
        return fault(TG_ERROR_UNBOUND);

    bool known = relocation->follows_ ? leader->state == LEADER_KNOWN : is_known(trial, use, relocation, item);
    uint64_t number = (item ? address_of(code, item) : trial->address) + (uint64_t)addend;
    if (use.rounds)
        number = number >> use.pc_shift << use.pc_shift;
    if (use.relative)
        number -= place >> use.pc_shift << use.pc_shift;
    if (use.relative && turn) {
        uint64_t period = UINT64_C(1) << target->address_bits;
        if (number + period > 2 * period - 1)
            return fault(TG_ERROR_RANGE);
        number += (int64_t)number < 0 ? period : 0 - period;
    }
    *value = (int64_t)(relocation->follows_ ? (uint64_t)leader->value + (uint64_t)leader->extra : number);
    if (relocation->leads_)
        *leader = (Leader){*value, 0, (uint32_t)(place - code->address_), use.relocation,
                           known ? LEADER_KNOWN : LEADER_LINKED};

    if (!known) {
        bool can_link = relocation->follows_ ? leader->state == LEADER_LINKED : item && relocation->elf != TG_NO_ELF;
        return code->is_object_ && can_link ? VALUE_LINKED : fault(TG_ERROR_RELOCATION);
    }
    // What a follower adds must not change the leader's part.
    const uint8_t *leading =
        target->formulas + (relocation->follows_ ? target->relocations[leader->relocation].value_ : 0);
    if (relocation->follows_ && leader->extra &&
        tg_formula_run(leading, value) != tg_formula_run(leading, &leader->value))
        return fault(TG_ERROR_RANGE);
    if (relocation->where_ && !tg_formula_run(target->formulas + relocation->where_, value))
        return fault(TG_ERROR_RANGE);
    if (relocation->value_)
        *value = tg_formula_run(target->formulas + relocation->value_, value);
    return VALUE_KNOWN;
}

RARE int tg_code_link(Trial *trial, tg_code_use use, uint32_t label, int64_t addend, const tg_fixup *fixup) {
    const tg_relocation *relocation = &trial->code->target_->relocations[use.relocation];
    Written *written = &trial->written;
    // The relocation that it follows may cover it too.
    if (relocation->elf == TG_NO_ELF)
        return 0;
    if (written->num_links == MOST_LINKS)
        return fault(TG_ERROR_TOO_LONG);
    Link link = {addend, label, 0, use.relocation, (uint8_t)written->size};
    if (fixup && trial->encoder->relocates_fields) {
        link.offset = (uint8_t)(link.offset + fixup->offset);
        link.addend -= use.relative ? fixup->length - fixup->offset : 0;
    } else if (fixup) {
        link.offset = (uint8_t)(link.offset + relocation->offset_);
        link.addend += relocation->addend_;
    }
    if (relocation->follows_) {
        link.label = 0;
        link.place = written->leader.place;
        link.addend = written->leader.extra;
    }
    written->links[written->num_links++] = link;
    return 0;
}

// A field, and a distance that starts in the item's own section, count from the item.
RARE static int try_data(Trial *trial, const Item *item) {
    const tg_code *code = trial->code;
    const tg_code_target *target = code->target_;
    const Item *label = item_at(code, item->to.label);
    const Item *from = item->kind == ITEM_DATA && item->to.other ? item_at(code, item->to.other) : NULL;
    tg_code_use use = {.relative = from || item->kind == ITEM_FIELD};
    int64_t addend = item->to.addend, value = 0;
    if (from && !(from->flags & LABEL_BOUND))
        return fault(TG_ERROR_UNBOUND);
    if (from)
        addend = (int64_t)((uint64_t)addend + trial->address - address_of(code, from));

    int result = VALUE_KNOWN;
    const unsigned placed = LABEL_BOUND | LABEL_ABSOLUTE;
    if (from && (label->flags & placed) == (from->flags & placed) && label->section == from->section) {
        value = (int64_t)(address_of(code, label) + (uint64_t)addend - trial->address);
    } else if (from && code->is_object_ && (from->flags & LABEL_ABSOLUTE || from->section != item->section)) {
        result = fault(TG_ERROR_RELOCATION);
    } else {
        for (uint32_t i = target->num_relocations; code->is_object_ && --i;)
            if (target->relocations[i].data_size == item->size && target->relocations[i].relative == use.relative)
                use.relocation = (uint16_t)i;
        result = tg_code_resolve(trial, use, item->to.label, addend, 0, &value);
    }
    if (result == VALUE_LINKED) {
        value = 0;
        result = tg_code_link(trial, use, item->to.label, addend, NULL);
    }
    if (result < 0 || !fits_bytes(value, item->size, item->flags & DATA_SIGNED))
        return result < 0 ? result : fault(TG_ERROR_RANGE);
    put_in_order(trial->written.bytes, (uint64_t)value, item->size, target->big_endian);
    trial->written.size = item->size;
    return 0;
}

int tg_code_try(Trial *trial, const tg_code *code, uint32_t number, tg_inst *inst) {
    const Item *item = item_at(code, number);
    int result = 0;
    start_trial(trial, code, item->section, code->address_ + start_of(code, number));
    if (item->kind == ITEM_CHOICE) {
        result = tg_code_choose(trial, item, inst);
    } else if (item->kind >= ITEM_BRANCH) {
        bool is_branch = item->kind == ITEM_BRANCH;
        const tg_code_sequence *sequence =
            &code->target_->sequences[is_branch ? item->branch.cases->sequence : item->sequence.number];
        int64_t values[TG_MAX_OPERANDS];
        if (is_branch)
            tg_code_unpack(sequence, item->branch.operands, values);
        else
            __builtin_memcpy(values, code->bytes + item->offset, item->payload);
        inst->opcode = sequence->opcode;
        trial->label = is_branch ? number_of(code, label_of(code, item)) : item->sequence.label;
        result = tg_code_run(trial, sequence, values, least_size(code, item));
    } else {
        inst->opcode = item->kind == ITEM_FIELD ? item->to.other : TG_NO_OPCODE;
        result = try_data(trial, item);
        if (result && item->kind == ITEM_FIELD)
            result = tg_make_error(tg_error_code(result), item->operand);
    }
    return result ? result : (int)trial->written.size;
}
