// Checks the instructions that copy, spill and reload a class's registers.
#include "check/sections.h"

static const char *const move_keys[] = {
    [TG_MOVE_COPY] = "copy", [TG_MOVE_SPILL] = "spill", [TG_MOVE_RELOAD] = "reload"};

static bool read_fixed_operand(Checker *checker, const Node *key, const Node *value, Move *move, bool *given) {
    int index = read_operand(checker, key, move->instruction);
    if (index < 0)
        return false;
    const Type *type = move->instruction->operands[index].type;
    given[index] = true;
    move->roles[index] = type->kind == TG_TYPE_REG ? TG_ROLE_FIXED_REG : TG_ROLE_FIXED_IMM;
    if (type->kind != TG_TYPE_REG)
        return read_value(checker, value, type, &move->fixed[index]);
    const Register *reg = read_register(checker, value);
    if (reg && !class_contains(type, reg))
        report_error(checker->context, value->at, "%s is not in %s", reg->name->text, type->name->text);
    move->fixed[index] = reg ? reg->id : 0;
    return reg && class_contains(type, reg);
}

// An alternative may take only some of the members, or wider registers that hold them.
static bool suits_some_member(Checker *checker, const Type *type, Position at, const Move *move,
                              const Operand *operand) {
    const Type *taken = operand->type;
    for (size_t i = 0; i < type->members.count && spend(checker, taken->members.count, at); i++)
        for (size_t j = 0; j < taken->members.count; j++)
            if (type->members.items[i] == taken->members.items[j] ||
                (taken->bits > type->bits && registers_overlap(type->members.items[i], taken->members.items[j])))
                return true;
    report_error(checker->context, at, "operand '%s' of %s can hold no register of %s", operand->name->text,
                 move->instruction->name->text, type->name->text);
    return false;
}

// Whether the operand's class holds the member in a wider register, whose write changes no more than the member's does.
static bool widens_safely(Checker *checker, const Type *type, const Register *member, const Operand *operand) {
    const Type *taken = operand->type;
    if (taken->bits <= type->bits || member->cleared.count != 1 || !spend(checker, taken->members.count, operand->at))
        return false;
    bool held = false;
    for (size_t i = 0; i < taken->members.count; i++) {
        const Register *wider = taken->members.items[i];
        if (!registers_overlap(member, wider))
            continue;
        const Register *reach = wider->cleared.count == 1 ? wider->cleared.items[0] : wider;
        if (reach != member->cleared.items[0])
            return false;
        held = true;
    }
    return held;
}

// Gives a role to an operand that `with` leaves open.
static bool assign_role(Checker *checker, const Type *type, tg_move_kind kind, Position at, Move *move, int index) {
    const Instruction *instruction = move->instruction;
    const Operand *operand = &instruction->operands[index];
    if (kind != TG_MOVE_COPY && index == instruction->memory_base) {
        move->roles[index] = operand->type->kind == TG_TYPE_MEM ? TG_ROLE_ADDRESS : TG_ROLE_BASE;
        return true;
    }
    if (kind != TG_MOVE_COPY && index == instruction->memory_offset && operand->type->kind != TG_TYPE_REG) {
        move->roles[index] = TG_ROLE_OFFSET;
        return true;
    }
    bool is_destination = index < instruction->def_count || operand->tied_to >= 0;
    move->roles[index] = is_destination ? TG_ROLE_TO : TG_ROLE_FROM;
    if (operand->type->kind != TG_TYPE_REG || kind == (is_destination ? TG_MOVE_SPILL : TG_MOVE_RELOAD)) {
        report_error(checker->context, at, "%s needs a value for operand '%s' of %s", move_keys[kind],
                     operand->name->text, instruction->name->text);
        report_hint(checker->context, "write {of: %s, with: {%s: ...}}", instruction->name->text, operand->name->text);
        return false;
    }
    if (!move->is_default)
        return suits_some_member(checker, type, at, move, operand);
    for (size_t i = 0; i < type->members.count; i++) {
        if (!class_contains(operand->type, type->members.items[i]) &&
            !(kind == TG_MOVE_COPY && widens_safely(checker, type, type->members.items[i], operand))) {
            report_error(checker->context, at, "operand '%s' of %s cannot be %s, which is in %s", operand->name->text,
                         instruction->name->text, type->members.items[i]->name->text, type->name->text);
            return false;
        }
    }
    return true;
}

// Returns what the instruction lacks for its job, or NULL.
static const char *move_lack(const Type *type, int64_t bits, tg_move_kind kind, const Move *move) {
    const Instruction *instruction = move->instruction;
    unsigned roles = 0;
    for (size_t i = 0; i < instruction->operand_count; i++)
        roles |= 1U << move->roles[i];
    if (kind != TG_MOVE_SPILL && !(roles & 1U << TG_ROLE_TO))
        return "writes no register";
    if (kind != TG_MOVE_RELOAD && !(roles & 1U << TG_ROLE_FROM))
        return "reads no register";
    if (kind == TG_MOVE_COPY)
        return has_flag(instruction, TG_MayLoad) || has_flag(instruction, TG_MayStore) ? "accesses memory" : NULL;
    if (!has_flag(instruction, kind == TG_MOVE_SPILL ? TG_MayStore : TG_MayLoad))
        return kind == TG_MOVE_SPILL ? "lacks MayStore" : "lacks MayLoad";
    if (instruction->memory_base == TG_ABSENT)
        return "does not say its address under 'memory'";
    if ((instruction->memory_bytes || instruction->memory_offset != TG_ABSENT) &&
        instruction->effects.scalable != (type->scaling.dimensions != 0))
        return instruction->effects.scalable ? "is scalable, and the class is not" : "is not scalable, as the class is";
    return instruction->memory_bytes && instruction->memory_bytes < bits / 8 ? "moves too few bytes" : NULL;
}

// Returns why a spill or a reload would not access just the base and the offset that its caller gives, or NULL.
static const char *address_fault(const Move *move) {
    const Instruction *instruction = move->instruction;
    uint8_t base = instruction->memory_base, offset = instruction->memory_offset;
    if (move->roles[base] != TG_ROLE_BASE && move->roles[base] != TG_ROLE_ADDRESS)
        return "'with' fixes its base";
    if (instruction->operands[base].tied_to >= 0)
        return "it writes its base";
    return offset != TG_ABSENT && move->roles[offset] == TG_ROLE_FROM ? "its index would be the spilled register"
                                                                      : NULL;
}

static void check_address(Checker *checker, const Type *type, tg_move_kind kind, const Move *move, Position at) {
    const char *fault = kind == TG_MOVE_COPY ? NULL : address_fault(move);
    if (fault && !allows(type->record, "spill-address"))
        report_warning(checker->context, at, "%s does not %s %s at a plain base and offset: %s [spill-address]",
                       move->instruction->name->text, move_keys[kind], type->name->text, fault);
}

enum { OF, WITH, BITS, DEFAULT, KEY_COUNT };

// An item of `copy`, `spill` or `reload`.
typedef struct Choice {
    const Node *node, *values[KEY_COUNT];
} Choice;

static bool read_move(Checker *checker, const Type *type, tg_move_kind kind, const Choice *choice, Move *move) {
    const Node *node = choice->node;
    const Node *const *values = choice->values;
    int64_t bits = type->bits;
    if (values[BITS] && move->is_default) {
        report_error(checker->context, values[BITS]->at, "the default must move the whole register, so it has no bits");
        return false;
    }
    if (values[BITS] && !read_integer(checker, values[BITS], "bits", 1, type->bits, &bits))
        return false;
    const Instruction *instruction = move->instruction = read_instruction(checker, values[OF]);
    const Node *with = values[WITH];
    if (!instruction || instruction->faulty || (with && !node_expect(checker->context, with, NODE_MAP, "with")))
        return false;
    if (instruction->operand_count > TG_MAX_OPERANDS) {
        report_error(checker->context, node->at, "%s has more than %d operands", instruction->name->text,
                     TG_MAX_OPERANDS);
        return false;
    }
    bool given[TG_MAX_OPERANDS] = {0};
    for (size_t i = 0; with && i < with->count; i++)
        if (!read_fixed_operand(checker, node_key(with, i), node_value(with, i), move, given))
            return false;
    for (int i = 0; i < instruction->operand_count; i++)
        if (!given[i] && !assign_role(checker, type, kind, node->at, move, i))
            return false;
    const char *lack = move_lack(type, bits, kind, move);
    if (lack)
        report_error(checker->context, node->at, "%s cannot %s %s: it %s", instruction->name->text, move_keys[kind],
                     type->name->text, lack);
    else
        check_address(checker, type, kind, move, node->at);
    return !lack;
}

static void read_moves(Checker *checker, Type *type, tg_move_kind kind, const Node *node) {
    static const char *const keys[KEY_COUNT] = {"of", "with", "bits", "default"};
    size_t count = node->kind == NODE_LIST ? node->count : 1;
    if (!spend(checker, count, node->at))
        return;
    Choice *choices = NEW_ARRAY(&checker->context->arena, Choice, count);
    const Choice *marked = NULL;
    for (size_t i = 0; i < count; i++) {
        Choice *choice = &choices[i];
        bool is_marked = false;
        choice->node = choice->values[OF] = node->kind == NODE_LIST ? &node->items[i] : node;
        if ((choice->node->kind != NODE_SCALAR &&
             !read_keys(checker, choice->node, move_keys[kind], keys, choice->values, KEY_COUNT)) ||
            (choice->values[DEFAULT] && !read_bool(checker, choice->values[DEFAULT], "default", &is_marked)))
            return;
        if (choice->node->kind == NODE_MAP && choice->values[OF] == choice->node) {
            report_error(checker->context, choice->node->at, "%s needs 'of', the instruction", move_keys[kind]);
            return;
        }
        if (is_marked && marked) {
            report_error(checker->context, choice->node->at, "%s has two defaults", move_keys[kind]);
            return;
        }
        marked = is_marked ? choice : marked;
    }
    for (size_t i = 0; i < count; i++) {
        Move move = {.is_default = marked ? marked == &choices[i] : i == 0};
        if (read_move(checker, type, kind, &choices[i], &move))
            PUSH(&checker->context->arena, type->moves[kind], move);
    }
}

void check_moves(Checker *checker) {
    for (size_t i = 0; i < checker->model->class_count; i++) {
        Type *type = checker->model->types.items[i];
        checking(checker, type->record);
        for (int kind = 0; kind < TG_NUM_MOVE_KINDS && !type->faulty; kind++)
            if (type->record->fields[CLASS_COPY + kind])
                read_moves(checker, type, (tg_move_kind)kind, type->record->fields[CLASS_COPY + kind]);
    }
}
