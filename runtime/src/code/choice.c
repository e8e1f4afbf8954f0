// Puts a tg_inst into a code buffer. With a label it waits there, perhaps beside other forms of its text.
#include "trial.h"

typedef struct Slot {
    tg_operand operand;
    uint32_t label; // 0 for an operand that is no symbol
    tg_code_use use;
} Slot;

// One instruction of a choice. The payload has only the slots that it uses.
typedef struct Form {
    const tg_code_sequence *sequence; // NULL where the instruction is written as it is
    uint32_t opcode;
    uint8_t num_operands, prefixes, length;
    Slot slots[TG_MAX_OPERANDS];
} Form;

static size_t size_of(const Form *form) {
    return offsetof(Form, slots) + form->num_operands * sizeof(Slot);
}

static bool is_symbol(const tg_operand *operand) {
    return operand->kind == TG_OPERAND_SYMBOL || operand->kind == TG_OPERAND_MEM_SYMBOL;
}

static const tg_type *type_of(const tg_tables *tables, uint32_t opcode, unsigned operand) {
    return &tables->types[tables->operands[tables->descs[opcode].operands_ + operand].type];
}

static const tg_fixup *fixup_of(const tg_fixups *fixups, unsigned operand) {
    for (size_t i = 0; i < fixups->count; i++)
        if (fixups->items[i].operand == operand)
            return &fixups->items[i];
    return NULL;
}

static const tg_code_sequence *find_sequence(const tg_code_target *target, uint32_t opcode) {
    const tg_code_sequence *first = target->sequences;
    for (uint32_t count = target->num_sequences; count > 1; count -= count / 2)
        if (first[count / 2].opcode <= opcode)
            first += count / 2;
    return target->num_sequences && first->opcode == opcode ? first : NULL;
}

static int64_t value_of(const tg_operand *operand) {
    return operand->kind == TG_OPERAND_REG ? operand->reg : operand->value;
}

static void get_values(const tg_inst *inst, int64_t *values) {
    for (unsigned i = 0; i < inst->num_operands; i++)
        values[i] = value_of(&inst->operands[i]);
}

RARE tg_inst tg_code_make_inst(const tg_tables *tables, uint32_t opcode, const int64_t *values) {
    tg_inst inst = {.opcode = opcode, .num_operands = tables->descs[opcode].num_operands};
    for (unsigned i = 0; i < inst.num_operands; i++)
        inst.operands[i] =
            type_of(tables, opcode, i)->kind == TG_TYPE_REG ? tg_op_reg((tg_reg)values[i]) : tg_op_imm(values[i]);
    return inst;
}

RARE int tg_code_link_step(Trial *trial, uint32_t opcode, const int64_t *values, unsigned index, tg_code_use use) {
    const tg_code_encoder *encoder = trial->encoder;
    tg_inst inst = tg_code_make_inst(encoder->tables, opcode, values);
    tg_fixups fixups;
    inst.operands[index] = tg_op_symbol("", 0, 0);
    int size = encoder->encode(encoder, &inst, trial->written.bytes + trial->written.size, NULL, &fixups);
    int error = size < 0 ? size : tg_code_link(trial, use, trial->label, trial->addend, fixup_of(&fixups, index));
    return error ? error : size;
}

RARE static bool serves(const tg_code_encoder *encoder, const tg_code_match *match, uint32_t opcode, unsigned operand,
                        const tg_fixup *fixup) {
    const tg_tables *tables = encoder->tables;
    const tg_relocation *relocation = &encoder->target->relocations[match->relocation];
    const tg_type *type = type_of(tables, opcode, operand);
    bool is_relative = type->kind == TG_TYPE_PCREL || (fixup && fixup->pcrel);
    if ((match->opcode != TG_NO_OPCODE && match->opcode != opcode) ||
        (type->kind != TG_TYPE_IMM && relocation->relative != is_relative))
        return false;
    if (match->type != TG_ANY_TYPE)
        return type == &tables->types[match->type];
    if (match->opcode == TG_NO_OPCODE)
        return type->kind == TG_TYPE_MEM && fixup && fixup->size == relocation->address_size_;
    while (operand && type_of(tables, opcode, operand - 1)->kind == TG_TYPE_REG)
        operand--;
    return !operand;
}

RARE uint16_t tg_code_find_relocation(const tg_code_encoder *encoder, uint32_t opcode, unsigned operand,
                                      const tg_fixup *fixup, uint32_t wanted) {
    for (const tg_code_match *match = encoder->matches; match < encoder->matches + encoder->num_matches; match++)
        if ((wanted ? match->relocation == wanted : match->is_bare) && serves(encoder, match, opcode, operand, fixup))
            return match->relocation;
    return 0;
}

// Encodes an instruction, or checks a pseudo that has a sequence. Returns the size, 0 for such a pseudo, or an error.
static int examine(const tg_code_encoder *encoder, const tg_inst *inst, const tg_features *features, uint8_t *out,
                   tg_fixups *fixups) {
    int result = encoder->encode(encoder, inst, out, features, fixups);
    if (tg_error_code(result) != TG_ERROR_PSEUDO || !find_sequence(encoder->target, inst->opcode))
        return result;
    fixups->count = 0;
    result = inst->prefixes ? fault(TG_ERROR_PREFIX) : tg_tables_check_inst(encoder->tables, inst);
    return result ? result : tg_tables_check_features(encoder->tables, inst, features, NULL);
}

RARE uint32_t tg_code_relocation_for(const tg_code_encoder *encoder, const tg_inst *inst, unsigned operand,
                                     uint32_t wanted) {
    uint8_t bytes[TG_CODE_ROOM];
    tg_fixups fixups;
    if (examine(encoder, inst, NULL, bytes, &fixups) < 0 || operand >= inst->num_operands ||
        !is_symbol(&inst->operands[operand]))
        return 0;
    return tg_code_find_relocation(encoder, inst->opcode, operand, fixup_of(&fixups, operand), wanted);
}

// Returns the form's least size, or an error.
RARE static int make_form(const tg_code *code, const tg_inst *inst, const tg_reference *references, Form *form) {
    const tg_code_encoder *encoder = code->encoder_;
    uint8_t bytes[TG_CODE_ROOM];
    tg_fixups fixups;
    int length = examine(encoder, inst, code->features, bytes, &fixups);
    if (length < 0)
        return length;
    const tg_code_sequence *sequence = inst->prefixes ? NULL : find_sequence(encoder->target, inst->opcode);
    *form = (Form){sequence, inst->opcode, inst->num_operands, inst->prefixes, .length = (uint8_t)length};
    for (int i = 0; i < inst->num_operands; i++) {
        Slot *slot = &form->slots[i];
        slot->operand = inst->operands[i];
        if (!is_symbol(&slot->operand))
            continue;
        if (!references || !is_label(code, references->label.id_))
            return tg_make_error(references ? TG_ERROR_LABEL : TG_ERROR_SYMBOL, i);
        const tg_type *type = type_of(encoder->tables, inst->opcode, (unsigned)i);
        const tg_fixup *fixup = fixup_of(&fixups, (unsigned)i);
        uint16_t usual = tg_code_find_relocation(encoder, inst->opcode, (unsigned)i, fixup, 0), relocation = usual;
        if (references->relocation &&
            !(relocation = tg_code_find_relocation(encoder, inst->opcode, (unsigned)i, fixup, references->relocation)))
            return tg_make_error(TG_ERROR_RELOCATION, i);
        slot->label = references++->label.id_;
        slot->use = tg_code_use_of(encoder->target, type, relocation);
        slot->use.relative |= fixup && fixup->pcrel;
        if (!length && sequence && sequence->label != i)
            return tg_make_error(TG_ERROR_SYMBOL, i);
        if (length && sequence && (sequence->label != i || relocation != usual))
            form->sequence = NULL;
    }
    return length ? length : sequence ? encoder->target->cases[sequence->cases].least_size : 0;
}

RARE static const uint8_t *load_form(const uint8_t *at, Form *form) {
    __builtin_memcpy(form, at, offsetof(Form, slots));
    __builtin_memcpy(form, at, size_of(form));
    return at + size_of(form);
}

// A relocation that follows another names the label of that one's instruction.
RARE static int find_leader(Trial *trial, const Slot *follower) {
    const tg_code *code = trial->code;
    const Item *label = item_at(code, follower->label);
    uint32_t number = label->label.after + 1;
    while (number < code->count_ && item_at(code, number)->kind <= ITEM_LINK)
        number++;
    const Item *item = item_at(code, number);
    if ((label->flags & (LABEL_BOUND | LABEL_ABSOLUTE)) != LABEL_BOUND || label->label.addend ||
        number == code->count_ || item->kind != ITEM_CHOICE || item->offset != label->offset ||
        item->section != trial->section)
        return fault(TG_ERROR_RELOCATION);
    Trial leading;
    int64_t value;
    start_trial(&leading, code, item->section, code->address_ + start_of(code, number));
    if (item->leader.label)
        tg_code_resolve(&leading, item->leader.use, item->leader.label, item->leader.addend, 0, &value);
    trial->written.leader = leading.written.leader;
    trial->written.leader.extra = follower->operand.symbol.addend;
    return 0;
}

// Gives the symbols of `inst` their values where those are known, and writes it.
RARE static int put_as_it_is(Trial *trial, const Form *form, unsigned turn, tg_inst *inst) {
    unsigned linked = 0;
    for (int i = 0; i < form->num_operands; i++) {
        const Slot *slot = &form->slots[i];
        int64_t value = 0;
        if (!slot->label)
            continue;
        int result = trial->code->target_->relocations[slot->use.relocation].follows_ ? find_leader(trial, slot) : 0;
        if (!result)
            result = tg_code_resolve(trial, slot->use, slot->label, slot->operand.symbol.addend, turn, &value);
        if (result < 0)
            return tg_make_error(tg_error_code(result), i);
        linked |= (unsigned)(result == VALUE_LINKED) << i;
        if (result == VALUE_LINKED)
            continue;
        // A relative address counts from the instruction's end.
        bool is_address = slot->operand.kind == TG_OPERAND_MEM_SYMBOL;
        inst->operands[i].kind = is_address ? TG_OPERAND_MEM : TG_OPERAND_IMM;
        inst->operands[i].value = (int64_t)((uint64_t)value - (is_address && slot->use.relative ? form->length : 0));
    }
    tg_fixups fixups;
    int size = trial->encoder->encode(trial->encoder, inst, trial->written.bytes, NULL, &fixups);
    for (unsigned i = 0; i < form->num_operands && size >= 0; i++) {
        const Slot *slot = &form->slots[i];
        if (linked >> i & 1 &&
            tg_code_link(trial, slot->use, slot->label, slot->operand.symbol.addend, fixup_of(&fixups, i)))
            return fault(TG_ERROR_TOO_LONG);
    }
    trial->written.size = size < 0 ? 0 : (uint32_t)size;
    return size < 0 ? size : 0;
}

// A pseudo may have a distance in the place of a label.
RARE static int put_sequence(Trial *trial, const tg_code_sequence *sequence, uint32_t label, tg_inst *inst,
                             uint32_t least) {
    const tg_code *code = trial->code;
    int64_t values[TG_MAX_OPERANDS];
    get_values(inst, values);
    trial->label = label;
    if (sequence->label != TG_ABSENT) {
        tg_operand *operand = &inst->operands[sequence->label];
        trial->addend = label ? operand->symbol.addend : operand->value;
        if (label && is_near(code, item_at(code, label), trial->section))
            *operand =
                tg_op_imm((int64_t)(address_of(code, item_at(code, label)) - trial->address + (uint64_t)trial->addend));
    }
    return tg_code_run(trial, sequence, values, least);
}

// Of the forms that leave their label to the linker, the longest reaches furthest.
RARE int tg_code_choose(Trial *trial, const Item *item, tg_inst *chosen) {
    const tg_code *code = trial->code;
    const uint8_t *at = code->bytes + item->offset, *end = at + item->payload;
    uint32_t least = least_size(code, item);
    Written best;
    int error = fault(TG_ERROR_RANGE);
    while (at < end && (error || best.num_links || best.size < least || code->target_->address_bits < 64)) {
        Form form;
        tg_inst inst;
        at = load_form(at, &form);
        int result = -1;
        for (unsigned turn = 0; result && turn < (form.sequence ? 1 : count_turns(code)); turn++) {
            inst = (tg_inst){.opcode = form.opcode, .num_operands = form.num_operands, .prefixes = form.prefixes};
            for (unsigned i = 0; i < form.num_operands; i++)
                inst.operands[i] = form.slots[i].operand;
            start_trial(trial, code, trial->section, trial->address);
            result = form.sequence
                         ? put_sequence(trial, form.sequence, form.slots[form.sequence->label].label, &inst, least)
                         : put_as_it_is(trial, &form, turn, &inst);
        }
        if (error || (!result && is_better(trial->written.size, best.size, best.num_links ? UINT32_MAX : least))) {
            error = result;
            best = trial->written;
            *chosen = inst;
        }
    }
    if (!error)
        trial->written = best;
    return error;
}

RARE int tg_code_expand(const tg_code *code, const tg_code_encoder *encoder, const tg_inst *inst, uint64_t address,
                        uint8_t out[TG_CODE_LONGEST]) {
    tg_fixups fixups;
    int result = examine(encoder, inst, code->features, out, &fixups);
    if (result)
        return result;
    Trial trial;
    tg_inst copy = *inst;
    start_trial(&trial, code, code->section_, address);
    if ((result = put_sequence(&trial, find_sequence(encoder->target, inst->opcode), 0, &copy, 0)))
        return result;
    __builtin_memcpy(out, trial.written.bytes, trial.written.size);
    return (int)trial.written.size;
}

static bool waits(const tg_code_target *target, const tg_inst *inst, int result) {
    for (unsigned i = 0; i < inst->num_operands && i < TG_MAX_OPERANDS; i++)
        if (is_symbol(&inst->operands[i]))
            return true;
    return !result && find_sequence(target, inst->opcode)->label != TG_ABSENT;
}

// Returns whether a legal instruction was a branch to a bare label. A client must hear of it as a tg_inst.
static bool put_as_branch(tg_code *code, const tg_inst *inst, const tg_reference *reference) {
    const tg_code_target *target = code->target_;
    const tg_code_sequence *sequence = find_sequence(target, inst->opcode);
    if (!sequence || !sequence->num_plain || inst->prefixes || !reference || reference->relocation || code->client_)
        return false;
    uint32_t operands = 0;
    for (unsigned i = inst->num_operands; i--;) {
        const tg_operand *operand = &inst->operands[i];
        if (is_symbol(operand) ? i != sequence->label || operand->symbol.addend : i == sequence->label)
            return false;
        if (i != sequence->label)
            operands = operands << TG_BRANCH_OPERAND_BITS | (uint32_t)value_of(operand);
    }
    tg_code_put_branch(code, target, &target->cases[sequence->cases], reference->label, operands);
    return true;
}

RARE static void put_choice(tg_code *code, const tg_inst *insts, size_t count, const tg_reference *references) {
    uint32_t number = code->count_;
    tg_code_add(code, ITEM_CHOICE, 0);
    for (const tg_inst *inst = insts; inst < insts + count && !code->error; inst++) {
        Form form;
        int result = make_form(code, inst, references, &form);
        if (!tg_code_is_fine(code, result, inst->opcode))
            return;
        tg_code_append(code, &form, size_of(&form));
        Item *item = item_at(code, number);
        for (const Slot *slot = form.slots; slot < form.slots + form.num_operands && !form.sequence; slot++) {
            if (slot->label && code->target_->relocations[slot->use.relocation].leads_) {
                item->leader.label = slot->label;
                item->leader.addend = slot->operand.symbol.addend;
                item->leader.use = slot->use;
            }
        }
        item->payload += (uint32_t)size_of(&form);
        item->size = inst == insts || (uint32_t)result < item->size ? (uint32_t)result : item->size;
    }
}

void tg_code_put(tg_code *code, const tg_code_encoder *encoder, const tg_inst *insts, size_t count,
                 const tg_reference *references) {
    if (!tg_code_is_fine(code, encoder->target == code->target_ ? 0 : fault(TG_ERROR_OPCODE), TG_NO_OPCODE) ||
        !tg_code_has_room(code))
        return;
    code->encoder_ = encoder;
    tg_fixups fixups;
    int result = examine(encoder, insts, code->features, code->at_, &fixups);
    if (!tg_code_is_fine(code, result, insts->opcode))
        return;
    if (!waits(code->target_, insts, result)) {
        uint8_t bytes[TG_CODE_LONGEST];
        if (result)
            code->at_ += result;
        else if (tg_code_is_fine(code, result = tg_code_expand(code, encoder, insts, 0, bytes), insts->opcode))
            tg_code_append(code, bytes, (size_t)result);
        return;
    }
    if (count > 1 || !put_as_branch(code, insts, references))
        put_choice(code, insts, count, references);
}
