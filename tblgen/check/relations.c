// Checks what instructions say of one another: special cases and relations.
#include "check/sections.h"

enum { MOST_GENERALS = 256 };

static void read_special_cases(Checker *checker, Instruction *instruction) {
    size_t count = 0;
    const Node *names =
        read_items(checker, instruction->record->fields[INSTRUCTION_SPECIAL_CASE_OF], "special_case_of", &count);
    for (size_t i = 0; i < count; i++) {
        const Instruction *general = read_instruction(checker, &names[i]);
        if (general)
            PUSH(&checker->context->arena, instruction->special_case_of, general);
        instruction->faulty |= !general;
    }
}

static void follow_special_cases(Checker *checker, Instruction *special) {
    Position at = field_position(special->record, INSTRUCTION_SPECIAL_CASE_OF);
    for (size_t next = 0; next <= special->generals.count; next++) {
        const Instruction *from = next ? special->generals.items[next - 1] : special;
        for (size_t i = 0; i < from->special_case_of.count; i++) {
            const Instruction *general = from->special_case_of.items[i];
            if (general == special || special->generals.count == MOST_GENERALS) {
                if (general != special)
                    report_error(checker->context, at, "%s is a special case of more than %d instructions",
                                 special->name->text, MOST_GENERALS);
                else if (!from->faulty)
                    report_error(checker->context, at, "%s is a special case of itself, through %s",
                                 special->name->text, from->name->text);
                special->faulty = true;
                return;
            }
            if (!is_special_case_of(special, general))
                PUSH(&checker->context->arena, special->generals, general);
        }
    }
}

static const Instruction *related(const Instruction *instruction, uint16_t kind) {
    for (size_t i = 0; i < instruction->relations.count; i++)
        if (instruction->relations.items[i].kind == kind)
            return instruction->relations.items[i].to;
    return NULL;
}

static size_t count_kind(const Instruction *instruction, tg_type_kind kind) {
    size_t count = 0;
    for (size_t i = 0; i < instruction->operand_count; i++)
        count += instruction->operands[i].type->kind == kind;
    return count;
}

static bool have_same_operands(const Instruction *first, const Instruction *second) {
    bool same = first->operand_count == second->operand_count && first->def_count == second->def_count;
    for (size_t i = 0; same && i < first->operand_count; i++)
        same = first->operands[i].type == second->operands[i].type;
    return same;
}

// Returns why a common relation cannot hold, or NULL.
static const char *objection(const Instruction *from, uint16_t kind, const Instruction *to) {
    const uint64_t memory = TG_FLAG(MayLoad) | TG_FLAG(MayStore);
    const uint64_t differing = from->flags ^ to->flags;
    if (kind >= TG_NUM_COMMON_RELATIONS)
        return NULL;
    if (from == to)
        return "it is the same instruction";
    if (kind == TG_RELATION_COMPRESSED)
        return to->size && to->size < from->size ? differing & memory ? "they differ in MayLoad or MayStore" : NULL
                                                 : "its size is not smaller";
    if (differing & (TG_FLAG(Branch) | TG_FLAG(Call) | TG_FLAG(Return) | TG_FLAG(Barrier)))
        return "they differ in control flow";
    if (kind == TG_RELATION_INVERSE)
        return have_same_operands(from, to) ? NULL : "their operands differ";
    if (kind == TG_RELATION_MEMORY)
        return to->flags & memory ? NULL : "it has neither MayLoad nor MayStore";
    if (count_kind(to, TG_TYPE_IMM) <= count_kind(from, TG_TYPE_IMM))
        return "it has no immediate in the place of a register";
    return from->def_count == to->def_count ? NULL : "their outputs differ";
}

static uint16_t relation_kind(Checker *checker, const Node *key) {
    Model *model = checker->model;
    for (size_t i = 0; i < model->relation_names.count; i++)
        if (model->relation_names.items[i] == key->text)
            return (uint16_t)i;
    // A slip in a common relation's name would otherwise make a new relation in silence.
    NearName near = {.wrong = key->text->text};
    for (size_t i = 0; i < TG_NUM_COMMON_RELATIONS; i++)
        near_name_offer(&near, model->relation_names.items[i]->text);
    if (near.best && near.distance <= 2) {
        report_error(checker->context, key->at, "relation '%s' is too like '%s' to be one of the target's own",
                     key->text->text, near.best);
        report_near_name(checker->context, &near);
    }
    if (model->relation_names.count > UINT8_MAX) {
        report_error(checker->context, key->at, "the limit is %d kinds of relation", UINT8_MAX + 1);
        return UINT8_MAX;
    }
    claim_name(checker, "RELATION_", key->text, key->at);
    PUSH(&checker->context->arena, model->relation_names, key->text);
    return (uint16_t)(model->relation_names.count - 1);
}

static void read_relations(Checker *checker, Instruction *from) {
    Context *context = checker->context;
    const Node *map = from->record->fields[INSTRUCTION_RELATIONS];
    if (!map || !node_expect(context, map, NODE_MAP, "relations"))
        return;
    for (size_t i = 0; i < map->count; i++) {
        uint16_t kind = relation_kind(checker, node_key(map, i));
        const Instruction *to = read_instruction(checker, node_value(map, i));
        if (!to || to->faulty || from->faulty)
            continue;
        const char *reason = objection(from, kind, to);
        if (reason) {
            report_error(context, node_value(map, i)->at, "%s cannot be the %s form of %s: %s", to->name->text,
                         node_key(map, i)->text->text, from->name->text, reason);
            report_note(context, to->record->at, "%s is here", to->name->text);
            continue;
        }
        PUSH(&context->arena, from->relations, ((Relation){kind, to}));
    }
}

// Being inverse is mutual, so one side may leave it unsaid.
static void mirror_inverse(Checker *checker, const Instruction *from) {
    const Instruction *to = related(from, TG_RELATION_INVERSE);
    if (!to)
        return;
    const Instruction *back = related(to, TG_RELATION_INVERSE);
    if (!back) {
        Instruction *other = checker->model->instructions.items[to->opcode];
        PUSH(&checker->context->arena, other->relations, ((Relation){TG_RELATION_INVERSE, from}));
    } else if (back != from) {
        checking(checker, from->record);
        report_error(checker->context, field_position(from->record, INSTRUCTION_RELATIONS),
                     "the inverse of %s is %s, but the inverse of that is %s", from->name->text, to->name->text,
                     back->name->text);
        report_note(checker->context, to->record->at, "%s is here", to->name->text);
    }
}

void check_relations(Checker *checker) {
    static const char *const common[TG_NUM_COMMON_RELATIONS] = {"inverse", "immediate", "memory", "compressed"};
    Context *context = checker->context;
    Model *model = checker->model;
    for (size_t i = 0; i < TG_NUM_COMMON_RELATIONS; i++)
        PUSH(&context->arena, model->relation_names, intern_text(&context->atoms, common[i]));
    for (size_t i = 0; i < model->instructions.count; i++) {
        checking(checker, model->instructions.items[i]->record);
        read_special_cases(checker, model->instructions.items[i]);
        read_relations(checker, model->instructions.items[i]);
    }
    for (size_t i = 0; i < model->instructions.count; i++) {
        Instruction *instruction = model->instructions.items[i];
        if (instruction->special_case_of.count) {
            checking(checker, instruction->record);
            follow_special_cases(checker, instruction);
        }
        mirror_inverse(checker, instruction);
    }
}
