// Checks the fields that say what an instruction does to registers beyond reading its inputs and writing its outputs.
#include "check/sections.h"

// A tg_inst holds no operand past TG_MAX_OPERANDS, so no query asks about one.
static uint8_t operand_bit(int index) {
    return (uint8_t)(index < TG_MAX_OPERANDS ? 1U << index : 0);
}

static bool is_output(const Instruction *instruction, int index) {
    return index < instruction->def_count || instruction->late_outs & operand_bit(index);
}

// Each of these returns why an operand cannot be in a list, or NULL.
typedef const char *Objection(const Instruction *instruction, int index);

static const char *against_late_out(const Instruction *instruction, int index) {
    const Operand *operand = &instruction->operands[index];
    if (index < instruction->def_count)
        return "it is among the outs";
    if (operand->tied_to >= 0)
        return "it is tied to an output";
    const Type *type = operand->type;
    return type->kind == TG_TYPE_REG || type->kind == TG_TYPE_OPAQUE || is_register_set(type) ? NULL
                                                                                              : "it names no register";
}

static const char *against_conditional_out(const Instruction *instruction, int index) {
    return is_output(instruction, index) ? NULL : "it is an input";
}

static const char *against_cancelling(const Instruction *instruction, int index) {
    if (is_output(instruction, index))
        return "it is an output";
    return instruction->operands[index].type->kind == TG_TYPE_REG ? NULL : "it is not a register";
}

static const char *against_condition(const Instruction *instruction, int index) {
    return instruction->operands[index].type->kind == TG_TYPE_IMM ? NULL : "it is not an immediate";
}

static const char *against_group(const Instruction *instruction, int index) {
    return instruction->operands[index].type->kind == TG_TYPE_REG ? NULL : "it is not a register";
}

// A place where a field names an operand. A template may name one that only some of its forms have, or that is a
// register in only some, so it is a mistake only if it suits no instruction.
typedef struct Mention {
    const Node *name;
    const char *key;
    const Instruction *first;
    Objection *objection;
    bool suits;
} Mention;

// Returns the operand, or a negative number where the name does not apply.
static int read_mention(Checker *checker, const Instruction *instruction, const Node *name, const char *key,
                        Objection *objection) {
    Context *context = checker->context;
    if (!read_text(checker, name, "an operand's name"))
        return TG_NO_OPERAND;
    void **place = atom_map_place(&context->arena, &checker->mentions_by_place,
                                  intern(&context->atoms, &name->at, sizeof name->at));
    if (!*place) {
        Mention mention = {name, key, instruction, objection, false};
        *place = arena_copy(&context->arena, &mention, 1, sizeof mention);
        PUSH(&context->arena, checker->mentions, (Mention *)*place);
    }
    int index = find_operand(instruction, name->text);
    if (index < 0 || objection(instruction, index))
        return TG_NO_OPERAND;
    ((Mention *)*place)->suits = true;
    return index;
}

void report_idle_effects(Checker *checker) {
    // A name may suit only instructions whose faults kept them from being read.
    size_t count = checker->context->errors ? 0 : checker->mentions.count;
    for (size_t i = 0; i < count; i++) {
        const Mention *mention = checker->mentions.items[i];
        if (mention->suits)
            continue;
        checking(checker, mention->first->record);
        int index = read_operand(checker, mention->name, mention->first);
        if (index >= 0)
            report_error(checker->context, mention->name->at, "'%s' cannot be in %s: %s", mention->name->text->text,
                         mention->key, mention->objection(mention->first, index));
    }
}

// Returns how many of the names do not apply.
static size_t read_operand_set(Checker *checker, const Instruction *instruction, int field, const char *key,
                               Objection *objection, uint8_t *set) {
    size_t count = 0;
    size_t lacking = 0;
    const Node *names = read_items(checker, instruction->record->fields[field], key, &count);
    for (size_t i = 0; i < count; i++) {
        int index = read_mention(checker, instruction, &names[i], key, objection);
        lacking += index < 0 || !operand_bit(index);
        *set |= index < 0 ? 0 : operand_bit(index);
    }
    return lacking;
}

static bool read_cancels(Checker *checker, Instruction *instruction) {
    uint8_t *set = &instruction->effects.cancels;
    if (read_operand_set(checker, instruction, INSTRUCTION_CANCELS, "cancels", against_cancelling, set))
        *set = 0;
    if (!*set || *set & (*set - 1))
        return true;
    report_error(checker->context, field_position(instruction->record, INSTRUCTION_CANCELS),
                 "cancels lists two or more different inputs");
    return false;
}

static bool read_condition(Checker *checker, Instruction *instruction) {
    const Node *map = instruction->record->fields[INSTRUCTION_CONDITIONAL_ON];
    if (!map)
        return true;
    if (map->kind != NODE_MAP || map->count != 1) {
        report_error(checker->context, map->at, "conditional_on is one operand and a mask, as in {count: 31}");
        return false;
    }
    int index = read_mention(checker, instruction, node_key(map, 0), "conditional_on", against_condition);
    int64_t mask = 0;
    if (!read_integer(checker, node_value(map, 0), "the mask", 1, UINT32_MAX, &mask))
        return false;
    if (index >= 0 && operand_bit(index) && instruction->conditional_def_count) {
        instruction->effects.condition = (uint8_t)index;
        instruction->effects.condition_mask = (uint32_t)mask;
    }
    return true;
}

// The runtime finds the rest of a group by counting up from the register's first unit.
static const Register *unfit_for_groups(const Model *model, const Type *type) {
    for (size_t i = 0; i < type->members.count; i++) {
        const Register *reg = type->members.items[i];
        const tg_reg *units = reg->units.items;
        if (!reg->units.count || reg->number < 0 || units[reg->units.count - 1] - units[0] != (int)reg->units.count - 1)
            return reg;
        // Registers are in the order of their ids.
        size_t place = 0;
        while (model->registers.items[place]->id != units[0])
            place++;
        if (model->registers.items[place]->number != reg->number ||
            units[0] - reg->number != type->members.items[0]->units.items[0] - type->members.items[0]->number)
            return reg;
    }
    return NULL;
}

static const char *const group_names[] = {"none", "1/8", "1/4", "1/2", "1", "2", "4", "8", "e8", "e16", "e32", "e64"};
enum { FIRST_ELEMENT_NAME = 8 };

static uint8_t group_code(int name) {
    if (name >= FIRST_ELEMENT_NAME)
        return (uint8_t)(TG_GROUP_OF_ELEMENTS | 8 << (name - FIRST_ELEMENT_NAME));
    return (uint8_t)(1 << name >> 1);
}

const char *group_name(uint8_t code) {
    int name = 0;
    while (group_code(name) != code)
        name++;
    return group_names[name];
}

static bool read_group(Checker *checker, Instruction *instruction, const Node *key, const Node *value) {
    int index = read_mention(checker, instruction, key, "groups", against_group);
    int name = read_choice(checker, value, "group", group_names, COUNT_OF(group_names));
    if (index < 0 || name <= 0)
        return name >= 0;
    Type *type = checker->model->types.items[instruction->operands[index].type->index];
    const Register *unfit = type->forms_groups ? NULL : unfit_for_groups(checker->model, type);
    if (unfit) {
        report_error(checker->context, key->at, "'%s' cannot be a group, since it may be %s", key->text->text,
                     unfit->name->text);
        report_hint(checker->context,
                    "define the registers of a group one after another, in the order of their numbers");
        return false;
    }
    type->forms_groups = true;
    for (int i = 0; i < instruction->operand_count && i < TG_MAX_OPERANDS; i++)
        if (i == index || instruction->operands[i].tied_to == index || instruction->operands[index].tied_to == i)
            instruction->effects.groups[i] = group_code(name);
    instruction->effects.has_groups = true;
    return true;
}

static bool read_groups(Checker *checker, Instruction *instruction) {
    const Node *map = instruction->record->fields[INSTRUCTION_GROUPS];
    if (map && !node_expect(checker->context, map, NODE_MAP, "groups"))
        return false;
    bool fine = true;
    for (size_t i = 0; map && i < map->count; i++)
        fine &= read_group(checker, instruction, node_key(map, i), node_value(map, i));
    return fine;
}

static bool read_memory_align(Checker *checker, Instruction *instruction) {
    const Node *node = instruction->record->fields[INSTRUCTION_MEMORY_ALIGN];
    int64_t align = 1;
    if (node && !read_integer(checker, node, "memory_align", 1, UINT16_MAX, &align))
        return false;
    if (align & (align - 1)) {
        report_error(checker->context, node->at, "memory_align must be a power of two");
        return false;
    }
    // It is dropped where nothing accesses memory, so that a template can set it for its register forms too.
    if (align > 1 &&
        (instruction->flags & (TG_FLAG(MayLoad) | TG_FLAG(MayStore)) || instruction->memory_base != TG_ABSENT))
        instruction->effects.memory_align = (uint16_t)align;
    return true;
}

// The runtime climbs from a part to the member that holds it through each register's first super-register. Returns a
// part from which that leads elsewhere, or NULL.
static const Register *astray_part(const Register *whole) {
    for (size_t i = 0; i < whole->subs.count; i++) {
        const Register *part = whole->subs.items[i].reg;
        const Register *astray = part->supers.items[0] == whole ? astray_part(part) : part;
        if (astray)
            return astray;
    }
    return NULL;
}

static bool read_clears(Checker *checker, Instruction *instruction, const Node *node) {
    Type *type = read_name(checker, node, SECTION_REGISTER_CLASSES);
    if (!type)
        return false;
    for (size_t i = 0; !type->is_cleared && i < type->members.count; i++) {
        const Register *member = type->members.items[i];
        const Register *astray = member->units.count ? astray_part(member) : NULL;
        if (astray) {
            report_error(checker->context, node->at, "%s cannot be cleared: %s, a part of %s, belongs first to %s",
                         type->name->text, astray->name->text, member->name->text, astray->supers.items[0]->name->text);
            report_hint(checker->context, "define the wider registers before the tuples that share their parts");
            break;
        }
    }
    type->is_cleared = true;
    instruction->effects.clears = (uint16_t)(type->index + 1);
    return true;
}

bool read_effects(Checker *checker, Instruction *instruction) {
    const Node *const *fields = instruction->record->fields;
    tg_effect_row *row = &instruction->effects;
    for (int i = 0; i < instruction->operand_count; i++) {
        if (instruction->operands[i].type->kind == TG_TYPE_PCREL)
            row->pcrel |= operand_bit(i);
        if (is_register_set(instruction->operands[i].type))
            row->sets |= operand_bit(i);
    }
    read_operand_set(checker, instruction, INSTRUCTION_LATE_OUTS, "late_outs", against_late_out,
                     &instruction->late_outs);
    read_operand_set(checker, instruction, INSTRUCTION_CONDITIONAL_OUTS, "conditional_outs", against_conditional_out,
                     &row->conditional_outs);
    bool fine = read_cancels(checker, instruction);
    fine &= read_condition(checker, instruction);
    fine &= read_groups(checker, instruction);
    fine &= read_memory_align(checker, instruction);
    fine &= !fields[INSTRUCTION_CLEARS] || read_clears(checker, instruction, fields[INSTRUCTION_CLEARS]);
    if (fields[INSTRUCTION_CONVERGENT])
        fine &= read_bool(checker, fields[INSTRUCTION_CONVERGENT], "convergent", &row->convergent);
    if (fields[INSTRUCTION_SYSTEM_CALL])
        fine &= read_bool(checker, fields[INSTRUCTION_SYSTEM_CALL], "system_call", &row->system_call);
    if (row->system_call && !has_flag(instruction, TG_UnmodeledSideEffects)) {
        report_error(checker->context, field_position(instruction->record, INSTRUCTION_SYSTEM_CALL),
                     "a system call needs the flag UnmodeledSideEffects");
        return false;
    }
    return fine;
}
