// Checks an instruction's operands: their types, order and ties.
#include "check/sections.h"

#include <string.h>

enum { MOST_OPERANDS = TG_ABSENT };

typedef struct OrderItem {
    const Node *name;
    const Instruction *instruction;
    bool used;
} OrderItem;

// Adds one operand, or with `count` a list of them.
static bool add_operands(Checker *checker, Instruction *instruction, const Node *key, const Node *value, bool is_def) {
    enum { TYPE, COUNT, KEY_COUNT };
    static const char *const keys[] = {"type", "count"};
    Context *context = checker->context;
    const Node *values[KEY_COUNT] = {[TYPE] = value};
    int64_t count = 1;
    if (value->kind == NODE_MAP &&
        (!read_keys(checker, value, "an operand", keys, values, KEY_COUNT) ||
         (values[COUNT] && !read_integer(checker, values[COUNT], "count", 0, MOST_OPERANDS, &count))))
        return false;
    if (!is_identifier(key->text)) {
        report_error(context, key->at,
                     "'%s' cannot name an operand: use letters, digits and underscores, no digit first",
                     key->text->text);
        return false;
    }
    if (value->kind == NODE_MAP && values[TYPE] == value) {
        report_error(context, value->at, "the operand '%s' needs 'type'", key->text->text);
        return false;
    }
    const Type *type = read_type(checker, values[TYPE]);
    if (!type || type->faulty)
        return false;
    if (is_def && type->kind != TG_TYPE_REG && type->kind != TG_TYPE_OPAQUE && !is_register_set(type)) {
        report_error(context, key->at, "output '%s' is not a register: %s is of kind %s", key->text->text,
                     type->name->text, type_kind_name(type->kind));
        report_hint(context, "put it under ins; memory that is written is an input with the flag MayStore");
        return false;
    }
    if (instruction->operand_count + count > MOST_OPERANDS) {
        report_error(context, key->at, "%s has more than %d operands", instruction->name->text, MOST_OPERANDS);
        return false;
    }
    for (int i = 0; i < count; i++) {
        // Later checks compare an operand with those before it, and look through its values.
        if (!spend(checker, WORK_OF_AN_OPERAND + instruction->operand_count / 8U + type->values.count / 16, key->at))
            return false;
        const Atom *name = values[COUNT] ? intern_format(&context->atoms, "%s%d", key->text->text, i) : key->text;
        int same = find_operand(instruction, name);
        if (same >= 0) {
            report_error(context, key->at, "%s has two operands named '%s'", instruction->name->text, name->text);
            report_note(context, instruction->operands[same].at, "the first is here");
            report_hint(context, "a register that is read and written is an output and an input joined by 'tied'");
            return false;
        }
        instruction->operands[instruction->operand_count++] =
            (Operand){name, type, values[COUNT] ? key->text : NULL, key->at, TG_NO_OPERAND, false};
    }
    return true;
}

static bool add_all(Checker *checker, Instruction *instruction, int field, const char *what) {
    const Node *map = instruction->record->fields[field];
    if (!map || (map->kind == NODE_LIST && !map->count))
        return true;
    if (!node_expect(checker->context, map, NODE_MAP, what))
        return false;
    bool fine = true;
    for (size_t i = 0; i < map->count; i++)
        fine &= add_operands(checker, instruction, node_key(map, i), node_value(map, i), field == INSTRUCTION_OUTS);
    return fine;
}

static OrderItem *order_item(Checker *checker, OrderItems *order, const Node *name, const Instruction *instruction) {
    Context *context = checker->context;
    void **place =
        atom_map_place(&context->arena, &order->by_position, intern(&context->atoms, &name->at, sizeof name->at));
    if (!*place) {
        OrderItem *item = NEW(&context->arena, OrderItem);
        *item = (OrderItem){name, instruction, false};
        PUSH(&context->arena, order->all, item);
        *place = item;
    }
    return *place;
}

static bool apply_order(Checker *checker, Instruction *instruction, OrderItems *order) {
    size_t count = 0;
    const Node *names = read_items(checker, instruction->record->fields[INSTRUCTION_ORDER], "order", &count);
    size_t next[2] = {instruction->def_count, 0}; // the next place among the uses, and among the defs
    for (size_t i = 0; i < count; i++) {
        if (!read_text(checker, &names[i], "an operand's name"))
            return false;
        OrderItem *item = order_item(checker, order, &names[i], instruction);
        for (size_t j = 0; j < instruction->operand_count; j++) {
            Operand moved = instruction->operands[j];
            size_t *place = &next[j < instruction->def_count];
            if ((moved.name != names[i].text && moved.group != names[i].text) || j < *place)
                continue;
            memmove(&instruction->operands[*place + 1], &instruction->operands[*place], (j - *place) * sizeof moved);
            instruction->operands[(*place)++] = moved;
            item->used = true;
        }
    }
    return true;
}

void report_unused_order(Checker *checker, const OrderItems *order) {
    for (size_t i = 0; i < order->all.count; i++) {
        const OrderItem *item = order->all.items[i];
        checking(checker, item->instruction->record);
        if (!item->used && find_operand(item->instruction, item->name->text) < 0)
            report_unknown_operand(checker, item->name->at, item->name->text, item->instruction);
    }
}

// Finds the operand, or the list of operands, that a node names. Returns their number, or 0 after reporting.
static int read_span(Checker *checker, const Node *node, const Instruction *instruction, int *first) {
    int count = 0;
    for (int i = 0; node->kind == NODE_SCALAR && i < instruction->operand_count; i++)
        if (instruction->operands[i].group == node->text && !count++)
            *first = i;
    if (count)
        return count;
    *first = read_operand(checker, node, instruction);
    return *first >= 0;
}

static bool tie(Checker *checker, Instruction *instruction, int use, int def, Position at) {
    Context *context = checker->context;
    Operand *input = &instruction->operands[use];
    const Operand *output = &instruction->operands[def];
    if (use < instruction->def_count || def >= instruction->def_count) {
        bool reversed = use < instruction->def_count && def >= instruction->def_count;
        report_error(context, at, "'tied' leads from an input to an output, but '%s' is an %s",
                     (use < instruction->def_count ? input : output)->name->text,
                     use < instruction->def_count ? "output" : "input");
        if (reversed)
            report_hint(context, "write {%s: %s}", output->name->text, input->name->text);
        return false;
    }
    if (input->type->kind != TG_TYPE_REG && input->type->kind != TG_TYPE_OPAQUE) {
        report_error(context, at, "'%s' is not a register, so it cannot be tied", input->name->text);
        return false;
    }
    for (size_t i = 0; i < instruction->operand_count; i++) {
        if (instruction->operands[i].tied_to == def) {
            report_error(context, at, "'%s' and '%s' are both tied to '%s'", instruction->operands[i].name->text,
                         input->name->text, output->name->text);
            return false;
        }
    }
    input->tied_to = (int16_t)def;
    if (input->type->kind == TG_TYPE_REG && output->type->kind == TG_TYPE_REG && input->type != output->type &&
        !classes_meet(input->type, output->type) && !allows(instruction->record, "disjoint-tie"))
        report_warning(context, at, "'%s' is tied to '%s', but %s and %s have no register in common [disjoint-tie]",
                       input->name->text, output->name->text, input->type->name->text, output->type->name->text);
    return true;
}

static bool read_ties(Checker *checker, Instruction *instruction) {
    const Node *map = instruction->record->fields[INSTRUCTION_TIED];
    if (map && !node_expect(checker->context, map, NODE_MAP, "tied"))
        return false;
    bool fine = true;
    for (size_t i = 0; map && i < map->count; i++) {
        int use = 0;
        int def = 0;
        int uses = read_span(checker, node_key(map, i), instruction, &use);
        int defs = read_span(checker, node_value(map, i), instruction, &def);
        if (uses && defs && uses != defs)
            report_error(checker->context, node_key(map, i)->at, "%d operands cannot be tied to %d", uses, defs);
        fine &= uses && uses == defs;
        for (int j = 0; uses == defs && j < uses; j++)
            fine &= tie(checker, instruction, use + j, def + j, node_key(map, i)->at);
    }
    return fine;
}

static bool read_early_clobber(Checker *checker, Instruction *instruction) {
    size_t count = 0;
    const Node *names =
        read_items(checker, instruction->record->fields[INSTRUCTION_EARLY_CLOBBER], "early_clobber", &count);
    for (size_t i = 0; i < count; i++) {
        int first = 0;
        int span = read_span(checker, &names[i], instruction, &first);
        if (span && first >= instruction->def_count)
            report_error(checker->context, names[i].at, "'%s' is an input, and only an output can be early_clobber",
                         names[i].text->text);
        if (!span || first >= instruction->def_count)
            return false;
        for (int j = 0; j < span; j++)
            instruction->operands[first + j].early_clobber = true;
    }
    return true;
}

bool read_operands(Checker *checker, Instruction *instruction, OrderItems *order) {
    Operand operands[MOST_OPERANDS];
    instruction->operands = operands;
    bool fine = add_all(checker, instruction, INSTRUCTION_OUTS, "outs");
    instruction->def_count = instruction->operand_count;
    fine &= add_all(checker, instruction, INSTRUCTION_INS, "ins");
    instruction->operands = arena_copy(&checker->context->arena, operands, instruction->operand_count, sizeof(Operand));
    if (!fine || !apply_order(checker, instruction, order))
        return false;
    fine = read_ties(checker, instruction);
    return read_early_clobber(checker, instruction) && fine;
}
