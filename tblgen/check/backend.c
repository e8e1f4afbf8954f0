// Checks what the definitions tell a compiler: latencies, calling conventions, and how to move a class's registers.
#include "check/sections.h"

void check_sched_classes(Checker *checker) {
    Context *context = checker->context;
    size_t count = 0;
    const Record *records = section_records(checker, SECTION_SCHED_CLASSES, UINT16_MAX, &count);
    SchedClass *classes = NEW_ARRAY(&context->arena, SchedClass, count + 1);
    classes[0] = (SchedClass){.name = intern_text(&context->atoms, ""), .row = {1, 1}};
    for (size_t i = 0; i < count; i++) {
        const Node *const *fields = records[i].fields;
        int64_t latency = 1;
        int64_t micro_ops = 1;
        declare(checker, SECTION_SCHED_CLASSES, &records[i], "SCHED_", &classes[i + 1]);
        if (fields[SCHED_LATENCY])
            read_integer(checker, fields[SCHED_LATENCY], "latency", 0, UINT16_MAX, &latency);
        if (fields[SCHED_MICRO_OPS])
            read_integer(checker, fields[SCHED_MICRO_OPS], "micro_ops", 0, UINT16_MAX, &micro_ops);
        classes[i + 1] =
            (SchedClass){records[i].name, &records[i], (uint16_t)(i + 1), {(uint16_t)latency, (uint16_t)micro_ops}};
    }
    for (size_t i = 0; i <= count; i++)
        PUSH(&context->arena, checker->model->scheds, &classes[i]);
}

static void read_convention(Checker *checker, Convention *convention) {
    const Node *const *fields = convention->record->fields;
    bool faulty = false;
    convention->arguments.items =
        read_registers(checker, fields[CONVENTION_ARGUMENTS], "arguments", &convention->arguments.count, &faulty);
    convention->results.items =
        read_registers(checker, fields[CONVENTION_RESULTS], "results", &convention->results.count, &faulty);
    convention->preserved.items =
        read_registers(checker, fields[CONVENTION_PRESERVED], "preserved", &convention->preserved.count, &faulty);
    if (fields[CONVENTION_STACK_POINTER])
        convention->stack_pointer = read_register(checker, fields[CONVENTION_STACK_POINTER]);
    if (fields[CONVENTION_RETURN_ADDRESS])
        convention->return_address = read_register(checker, fields[CONVENTION_RETURN_ADDRESS]);
    int64_t align = 1;
    const Node *align_node = fields[CONVENTION_STACK_ALIGN];
    if (align_node && read_integer(checker, align_node, "stack_align", 1, UINT16_MAX, &align) && align & (align - 1))
        report_error(checker->context, align_node->at, "stack_align must be a power of two");
    convention->stack_align = (uint16_t)align;

    for (size_t i = 0; i < convention->results.count; i++)
        for (size_t j = 0; j < convention->preserved.count; j++)
            if (registers_overlap(convention->results.items[i], convention->preserved.items[j]))
                report_error(checker->context, fields[CONVENTION_PRESERVED]->at,
                             "%s cannot be preserved, since %s holds a result",
                             convention->preserved.items[j]->name->text, convention->results.items[i]->name->text);
}

void check_conventions(Checker *checker) {
    Arena *arena = &checker->context->arena;
    size_t count = 0;
    const Record *records = section_records(checker, SECTION_CALLING_CONVENTIONS, UINT16_MAX, &count);
    for (size_t i = 0; i < count; i++) {
        Convention *convention = NEW(arena, Convention);
        *convention = (Convention){.name = records[i].name, .record = &records[i]};
        declare(checker, SECTION_CALLING_CONVENTIONS, &records[i], "CONVENTION_", convention);
        read_convention(checker, convention);
        PUSH(arena, checker->model->conventions, convention);
    }
}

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
    for (size_t i = 0; i < type->members.count; i++) {
        if (!class_contains(operand->type, type->members.items[i])) {
            report_error(checker->context, at, "operand '%s' of %s cannot be %s, which is in %s", operand->name->text,
                         instruction->name->text, type->members.items[i]->name->text, type->name->text);
            return false;
        }
    }
    return true;
}

// Returns what the instruction lacks for its job, or NULL.
static const char *move_lack(const Type *type, tg_move_kind kind, const Move *move) {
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
    return instruction->memory_bytes && instruction->memory_bytes < type->bits / 8 ? "moves too few bytes" : NULL;
}

static bool read_move(Checker *checker, const Type *type, tg_move_kind kind, const Node *node, Move *move) {
    enum { OF, WITH, KEY_COUNT };
    static const char *const keys[] = {"of", "with"};
    const Node *values[KEY_COUNT] = {[OF] = node};
    if (node->kind != NODE_SCALAR && !read_keys(checker, node, move_keys[kind], keys, values, KEY_COUNT))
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
    const char *lack = move_lack(type, kind, move);
    if (lack)
        report_error(checker->context, node->at, "%s cannot %s %s: it %s", instruction->name->text, move_keys[kind],
                     type->name->text, lack);
    return !lack;
}

void check_moves(Checker *checker) {
    for (size_t i = 0; i < checker->model->class_count; i++) {
        Type *type = checker->model->types.items[i];
        checking(checker, type->record);
        for (int kind = 0; kind < TG_NUM_MOVE_KINDS && !type->faulty; kind++) {
            const Node *node = type->record->fields[CLASS_COPY + kind];
            if (node && !read_move(checker, type, (tg_move_kind)kind, node, &type->moves[kind]))
                type->moves[kind].instruction = NULL;
        }
    }
}
