// Gives each operand of an x86 form its slot, and checks that the slot can hold all of the operand's values.
#include "check/x86/form.h"

bool x86_value_range(const Type *type, int64_t *min, int64_t *max) {
    *min = type->min + (type->nonzero && type->min == 0);
    *max = type->max - (type->nonzero && type->max == 0);
    if (!type->closed)
        return !type->nonzero || *min > 0 || *max < 0;
    *min = type->listed.items[0];
    *max = type->listed.items[type->listed.count - 1];
    return (uint64_t)*max - (uint64_t)*min == type->listed.count - 1;
}

static int key_of(X86Slot slot) {
    return slot == X86_IMPLIED2 ? X86_IMPLIED : (int)slot;
}

static bool place_operand(X86Form *form, X86Slot slot, const Node *node) {
    X86Encoding *encoding = form->encoding;
    int index = read_operand(form->checker, node, form->instruction);
    if (index < 0)
        return false;
    if (form->instruction->operands[index].tied_to != TG_NO_OPERAND)
        index = form->instruction->operands[index].tied_to;
    if (encoding->slots[index] != X86_SLOT_COUNT)
        return x86_fault(form, node->at, "'%s' fills both %s and %s", node->text->text,
                         x86_key_name(key_of(encoding->slots[index])), x86_key_name(key_of(slot)));
    encoding->slots[index] = (uint8_t)slot;
    encoding->operands[slot] = (uint8_t)index;
    return true;
}

static bool read_slot(X86Form *form, X86Slot slot, const Node *node) {
    int64_t number = 0;
    int max = slot == X86_REG || slot == X86_RM ? 7 : slot == X86_IMM || slot == X86_IMM2 ? UINT8_MAX : 0;
    if (!max || node->kind != NODE_SCALAR || node->text->text[0] > '9')
        return place_operand(form, slot, node);
    bool fine = read_integer(form->checker, node, x86_key_name((int)slot), 0, max, &number);
    form->encoding->fixed[slot] = (int16_t)number;
    return fine;
}

static bool read_slots(X86Form *form) {
    X86Encoding *encoding = form->encoding;
    bool fine = true;
    for (X86Slot slot = 0; slot < X86_IMPLIED; slot++)
        fine &= !form->nodes[slot] || read_slot(form, slot, form->nodes[slot]);
    size_t count = 0;
    const Node *implied = read_items(form->checker, form->nodes[X86_IMPLIED], "implied", &count);
    if (count > 2)
        return x86_fault(form, implied[2].at, "an opcode implies two addresses at most");
    for (size_t i = 0; i < count; i++)
        fine &= place_operand(form, i ? X86_IMPLIED2 : X86_IMPLIED, &implied[i]);
    if (form->nodes[KEY_MODRM]) {
        int64_t byte = 0;
        fine &= read_integer(form->checker, form->nodes[KEY_MODRM], "modrm", 0xc0, 0xff, &byte);
        encoding->fixed[X86_REG] = (int16_t)(byte >> 3 & 7);
        encoding->fixed[X86_RM] = (int16_t)(byte & 7);
    }
    return fine;
}

// Finds the slots that need the same bits of the instruction, and those that are nothing without another.
static bool check_company(const X86Form *form) {
    static const int rivals[][2] = {
        {KEY_MODRM, X86_REG},   {KEY_MODRM, X86_RM},           {X86_OPCODE_REG, X86_RM}, {X86_OPCODE_REG, KEY_MODRM},
        {X86_IS4, X86_IMM},     {X86_OFFSET, X86_IMM},         {X86_OFFSET, X86_RM},     {X86_OFFSET, X86_IMPLIED},
        {X86_IMPLIED, X86_IMM}, {X86_DFV, X86_VVVV},           {X86_ROUNDING, KEY_SAE},  {KEY_ND, KEY_ZU},
        {KEY_SCC, KEY_NF},      {X86_OFFSET, KEY_ADDRESS_SIZE}};
    static const int partners[][2] = {{X86_REG, X86_RM},       {X86_RM, X86_REG},  {X86_IMM2, X86_IMM},
                                      {KEY_ZEROING, X86_MASK}, {X86_DFV, KEY_SCC}, {KEY_SCC, X86_DFV}};
    const Node *const *nodes = form->nodes;
    for (size_t i = 0; i < COUNT_OF(rivals); i++)
        if (nodes[rivals[i][0]] && nodes[rivals[i][1]])
            return x86_fault(form, nodes[rivals[i][0]]->at, "a form cannot have both '%s' and '%s'",
                             x86_key_name(rivals[i][0]), x86_key_name(rivals[i][1]));
    for (size_t i = 0; i < COUNT_OF(partners); i++)
        if (nodes[partners[i][0]] && !nodes[partners[i][1]])
            return x86_fault(form, nodes[partners[i][0]]->at, "a form with '%s' needs '%s'",
                             x86_key_name(partners[i][0]), x86_key_name(partners[i][1]));
    return true;
}

// Reports an operand that does not suit its slot.
static bool unsuited(const X86Form *form, X86Slot slot, const char *reason) {
    const Operand *operand = &form->instruction->operands[form->encoding->operands[slot]];
    return x86_fault(form, x86_key_position(form, key_of(slot)), "%s cannot hold '%s' of type %s: %s",
                     x86_key_name(key_of(slot)), operand->name->text, operand->type->name->text, reason);
}

static bool check_register(const X86Form *form, X86Slot slot, const Type *type, const X86Class *registers) {
    if (type->kind != TG_TYPE_REG)
        return unsuited(form, slot, slot == X86_RM ? "it takes a register or memory" : "it takes a register");
    if (!registers->family || registers->family >= TG_X86_IP32)
        return unsuited(form, slot, "the members of the class must be of one family that has numbers");
    if (slot == X86_MASK && (registers->family != TG_X86_MASK || (registers->members & 1)))
        return unsuited(form, slot, "it takes mask registers other than number 0, which means no mask");
    // One class of general registers serves all forms, and the encoder refuses those that a form cannot reach.
    if (!x86_is_general(registers->family) &&
        (registers->members & ~x86_numbers_held(form->encoding, registers->family)))
        return unsuited(form, slot, "without EVEX it cannot tell numbers 16 to 31 from 0 to 15");
    return true;
}

static bool check_address(const X86Form *form, X86Slot slot, const Type *type, X86Class *registers) {
    if (type->kind != TG_TYPE_MEM)
        return unsuited(form, slot, "it takes memory");
    if (type->segment && tg_x86_family_of(type->segment->id) != TG_X86_SEGMENT)
        return unsuited(form, slot, "the type's segment must be of the family segment");
    if ((type->base != NULL) != (slot >= X86_IMPLIED))
        return unsuited(form, slot, "the types that have a 'base' are those for 'implied'");
    if (slot != X86_RM && (type->vector_index || type->broadcast))
        return unsuited(form, slot, "only rm takes a vector index or a broadcast");
    if (type->vector_index) {
        *registers = form->classes[type->vector_index->index];
        if (form->encoding->info.scheme == TG_X86_LEGACY || !x86_is_vector(registers->family) ||
            registers->members != x86_numbers_held(form->encoding, registers->family))
            return unsuited(form, slot, "an index class has vectors 0 to 15 for VEX, and 0 to 31 for EVEX");
    }
    if (type->base) {
        *registers = form->classes[type->base->index];
        bool fine = registers->members && !(registers->members & (registers->members - 1));
        for (size_t i = 0; i < type->base->members.count; i++) {
            tg_x86_family family = tg_x86_family_of(type->base->members.items[i]->id);
            fine &= family == TG_X86_GPR32 || family == TG_X86_GPR64;
        }
        return fine || unsuited(form, slot, "a base class has one general register, in its 32-bit and 64-bit widths");
    }
    return true;
}

static bool check_value(const X86Form *form, X86Slot slot, const Type *type) {
    int64_t min = 0, max = 0;
    if (type->kind != TG_TYPE_IMM && (type->kind != TG_TYPE_PCREL || slot != X86_IMM))
        return unsuited(form, slot, "it takes an immediate");
    if (type->bias || type->align > 1 || !x86_value_range(type, &min, &max))
        return unsuited(form, slot, "the values of an x86 immediate are one unbroken range, without a bias");
    if (slot == X86_ROUNDING || slot == X86_DFV)
        return (min >= 0 && max <= (slot == X86_DFV ? 15 : 3)) ||
               unsuited(form, slot, slot == X86_DFV ? "it takes 0 to 15" : "it takes 0 to 3");
    form->encoding->immediate_sizes[slot - X86_IMM] = (uint8_t)((type->bits + 7) / 8);
    return true;
}

static bool check_operands(X86Form *form) {
    const Instruction *instruction = form->instruction;
    X86Encoding *encoding = form->encoding;
    for (int i = 0; i < instruction->operand_count; i++) {
        const Operand *operand = &instruction->operands[i];
        X86Class *registers = &encoding->classes[i];
        X86Slot slot = encoding->slots[i];
        bool fine = true;
        *registers = form->classes[operand->type->index];
        if (operand->tied_to != TG_NO_OPERAND) {
            X86Class *shared = &encoding->classes[operand->tied_to];
            shared->members &= shared->family == registers->family ? registers->members : 0;
            shared->high_bytes &= registers->high_bytes;
            *registers = *shared;
            encoding->slots[i] = encoding->slots[operand->tied_to];
            fine = shared->members || shared->high_bytes ||
                   x86_fault(form, operand->at, "'%s' has no register in common with the operand that it is tied to",
                             operand->name->text);
        } else if (slot == X86_SLOT_COUNT) {
            fine = fixed_register(operand->type) ||
                   x86_fault(form, operand->at, "no slot of the encoding holds '%s'", operand->name->text);
        } else if (slot >= X86_OFFSET || (slot == X86_RM && operand->type->kind == TG_TYPE_MEM)) {
            encoding->has_memory |= slot == X86_RM;
            fine = check_address(form, slot, operand->type, registers);
        } else {
            fine = slot <= X86_OPCODE_REG ? check_register(form, slot, operand->type, registers)
                                          : check_value(form, slot, operand->type);
        }
        if (!fine)
            return false;
    }
    return true;
}

static bool check_immediates(const X86Form *form) {
    X86Encoding *encoding = form->encoding;
    const Type *first = x86_slot_type(form, X86_IMM);
    if (encoding->fixed[X86_IMM] != X86_UNSET || x86_has(encoding, X86_IS4) || x86_has(encoding, X86_OFFSET))
        encoding->immediate_sizes[0] = x86_has(encoding, X86_OFFSET) ? 8 : 1;
    if (encoding->fixed[X86_IMM2] != X86_UNSET)
        encoding->immediate_sizes[1] = 1;
    if (form->nodes[X86_IMM2] && !first)
        return x86_fault(form, x86_key_position(form, X86_IMM), "a fixed byte can only be the last immediate");
    if (x86_immediate_size(encoding) > 8)
        return x86_fault(form, x86_key_position(form, X86_IMM2), "the immediates take more than 8 bytes");
    if (!first || first->kind != TG_TYPE_PCREL)
        return true;
    // The field counts from the instruction's end, which must therefore be known.
    for (X86Slot slot = 0; slot < X86_SLOT_COUNT; slot++)
        if (slot != X86_IMM && (x86_has(encoding, slot) || form->nodes[X86_IMM2]))
            return unsuited(form, X86_IMM, "a pc-relative operand must be the only one that is encoded");
    return (!first->modulo && first->bits <= 32) ||
           unsuited(form, X86_IMM, "a pc-relative type has up to 32 bits, and no modulo");
}

static bool check_addresses(const X86Form *form) {
    const X86Encoding *encoding = form->encoding;
    if (encoding->has_memory && x86_has(encoding, X86_IMPLIED))
        return unsuited(form, X86_IMPLIED, "the form has memory in rm too");
    if (x86_has(encoding, X86_IMPLIED2) && !x86_slot_type(form, X86_IMPLIED)->segment &&
        !x86_slot_type(form, X86_IMPLIED2)->segment)
        return unsuited(form, X86_IMPLIED2, "one of two implied addresses must have a fixed 'segment'");
    if (encoding->needs_sib && !encoding->has_memory)
        return x86_fault(form, form->nodes[KEY_SIB]->at, "'sib' needs a memory operand in rm");
    if ((encoding->info.prefixes & TG_PREFIX_LOCK) && !encoding->has_memory)
        return x86_fault(form, form->nodes[KEY_PREFIXES]->at,
                         "lock faults without a memory operand, and %s has none in rm", form->instruction->name->text);
    return true;
}

// The encoder and the decoder tell whether registers overlap by comparing their numbers.
static bool check_distinct(const X86Form *form) {
    const Instruction *instruction = form->instruction;
    const X86Encoding *encoding = form->encoding;
    for (size_t i = 0; i < instruction->distinct.count; i++) {
        OperandPair pair = instruction->distinct.items[i];
        const X86Class *first = &encoding->classes[pair.first], *second = &encoding->classes[pair.second];
        bool comparable = first->family == second->family ||
                          (x86_is_general(first->family) && x86_is_general(second->family)) ||
                          (x86_is_vector(first->family) && x86_is_vector(second->family));
        if (!comparable || first->high_bytes || second->high_bytes || encoding->slots[pair.first] == X86_SLOT_COUNT ||
            encoding->slots[pair.second] == X86_SLOT_COUNT ||
            encoding->slots[pair.first] == encoding->slots[pair.second])
            return x86_fault(
                form, field_position(instruction->record, INSTRUCTION_DISTINCT),
                "to be distinct, '%s' and '%s' need a slot each, and registers of one file without high bytes",
                instruction->operands[pair.first].name->text, instruction->operands[pair.second].name->text);
    }
    return true;
}

bool read_x86_slots(X86Form *form) {
    X86Encoding *encoding = form->encoding;
    for (X86Slot slot = 0; slot < X86_SLOT_COUNT; slot++) {
        encoding->operands[slot] = TG_ABSENT;
        encoding->fixed[slot] = X86_UNSET;
    }
    for (int i = 0; i < TG_MAX_OPERANDS; i++)
        encoding->slots[i] = X86_SLOT_COUNT;
    encoding->has_modrm = form->nodes[X86_RM] || form->nodes[KEY_MODRM];
    return check_company(form) && read_slots(form) && check_operands(form) && check_immediates(form) &&
           check_addresses(form) && check_distinct(form);
}
