// Checks the relocations: how a label's address becomes an operand or data, and how text and object files say so.
#include "check/code/checks.h"

static void read_operators(Checker *checker, Relocation *relocation) {
    static const char hole[] = "$symbol";
    Context *context = checker->context;
    const Node *node = relocation->record->fields[RELOCATION_ASM];
    size_t count = 0;
    const Node *items = read_items(checker, node, "asm", &count);
    relocation->is_bare = !node;
    for (size_t i = 0; i < count; i++) {
        const Atom *text = read_text(checker, &items[i], "asm");
        const char *at = text ? strstr(text->text, hole) : NULL, *after = at ? at + strlen(hole) : NULL;
        if (!text)
            continue;
        if (!at || strchr(after, '$') || strpbrk(text->text, " \t") || is_word_character(*after) ||
            (at > text->text && is_word_character(at[-1]))) {
            report_error(context, items[i].at, "an operator is marks and words round $symbol, without spaces");
            report_hint(context, "write, for example, \"%%hi($symbol)\", \":lo12:$symbol\" or \"$symbol@PLT\"");
        } else if (at == text->text && !*after) {
            relocation->is_bare = true;
        } else {
            SymbolOperator marks = {intern(&context->atoms, text->text, (size_t)(at - text->text)),
                                    intern_text(&context->atoms, after)};
            PUSH(&context->arena, relocation->operators, marks);
        }
    }
}

static bool takes_label(const Type *type) {
    return type->kind == TG_TYPE_IMM || type->kind == TG_TYPE_PCREL || type->kind == TG_TYPE_MEM;
}

static void read_places(Checker *checker, Relocation *relocation) {
    Context *context = checker->context;
    const Node *const *fields = relocation->record->fields;
    size_t count = 0;
    const Node *items = read_items(checker, fields[RELOCATION_TYPES], "types", &count);
    for (size_t i = 0; i < count; i++) {
        const Type *type = read_type(checker, &items[i]);
        if (!type || type->faulty)
            continue;
        if (!takes_label(type))
            report_error(context, items[i].at, "an operand of %s cannot be a label", type->name->text);
        else if (type->kind == TG_TYPE_PCREL && !relocation->row.relative)
            report_error(context, items[i].at, "%s is a distance, so %s needs 'relative: true'", type->name->text,
                         relocation->name->text);
        PUSH(&context->arena, relocation->types, type);
    }
    items = read_items(checker, fields[RELOCATION_INSTRUCTIONS], "instructions", &count);
    for (size_t i = 0; i < count; i++) {
        const Instruction *instruction = read_instruction(checker, &items[i]);
        if (!instruction || instruction->faulty)
            continue;
        const Type *type = NULL;
        for (size_t j = instruction->operand_count; j--;)
            if (instruction->operands[j].type->kind != TG_TYPE_REG)
                type = instruction->operands[j].type;
        if (!type)
            report_error(context, items[i].at, "%s has no operand that can be a label", instruction->name->text);
        else if (type->kind == TG_TYPE_PCREL && !relocation->row.relative && !relocation->types.count)
            report_error(context, items[i].at, "%s takes a distance, so %s needs 'relative: true'",
                         instruction->name->text, relocation->name->text);
        PUSH(&context->arena, relocation->instructions, instruction);
    }
}

bool relocation_serves(const Relocation *relocation, const Instruction *instruction) {
    bool has_instruction = !relocation->instructions.count, has_type = !relocation->types.count;
    if (has_instruction && has_type)
        return false;
    for (size_t i = 0; i < relocation->instructions.count; i++)
        has_instruction |= relocation->instructions.items[i] == instruction;
    for (size_t i = 0; i < relocation->types.count; i++)
        for (size_t j = 0; j < instruction->operand_count; j++)
            has_type |= relocation->types.items[i] == instruction->operands[j].type;
    return has_instruction && has_type;
}

// Past an instruction's end, the linker would patch the next one.
static void check_offset(Checker *checker, const Relocation *relocation) {
    const Model *model = checker->model;
    unsigned offset = relocation->row.offset_;
    for (size_t i = 0; offset && i < model->instructions.count; i++) {
        const Instruction *instruction = model->instructions.items[i];
        if (instruction->bits && offset >= instruction->size && relocation_serves(relocation, instruction)) {
            report_error(checker->context, relocation->record->fields[RELOCATION_OFFSET]->at,
                         "offset is %u, which is past the %u bytes of %s", offset, (unsigned)instruction->size,
                         instruction->name->text);
            return;
        }
    }
}

static int64_t read_number(Checker *checker, const Record *record, int field, const char *key, int64_t min, int64_t max,
                           int64_t otherwise) {
    if (record->fields[field])
        read_integer(checker, record->fields[field], key, min, max, &otherwise);
    return otherwise;
}

static const Formula *read_on_value(Checker *checker, const Node *node, const char *what) {
    Context *context = checker->context;
    FormulaName name = {intern_text(&context->atoms, "x"), variable_formula(&context->arena, 0)};
    return node ? read_formula(context, node, what, &name, 1) : NULL;
}

static void read_relocation(Checker *checker, Relocation *relocation) {
    const Record *record = relocation->record;
    const Node *const *fields = record->fields;
    tg_relocation *row = &relocation->row;
    int64_t highest = checker->model->address_bits > 32 ? UINT32_MAX - 1 : UINT8_MAX;
    row->elf = (uint32_t)read_number(checker, record, RELOCATION_ELF, "elf", 0, highest, TG_NO_ELF);
    row->data_size = (uint8_t)read_number(checker, record, RELOCATION_DATA, "data", 1, 8, 0);
    row->address_size_ = (uint8_t)read_number(checker, record, RELOCATION_ADDRESS, "address", 1, 8, 0);
    row->offset_ = (uint8_t)read_number(checker, record, RELOCATION_OFFSET, "offset", 0, TG_CODE_ROOM - 1, 0);
    row->addend_ = (int8_t)read_number(checker, record, RELOCATION_ADDEND, "addend", INT8_MIN, INT8_MAX, 0);
    if (fields[RELOCATION_RELATIVE])
        read_bool(checker, fields[RELOCATION_RELATIVE], "relative", &row->relative);
    if (fields[RELOCATION_LINKER_ONLY])
        read_bool(checker, fields[RELOCATION_LINKER_ONLY], "linker_only", &row->linker_only);
    relocation->value = read_on_value(checker, fields[RELOCATION_VALUE], "value");
    relocation->where = read_on_value(checker, fields[RELOCATION_WHERE], "where");
    read_operators(checker, relocation);
    read_places(checker, relocation);
    check_offset(checker, relocation);
    if (row->linker_only && !fields[RELOCATION_ELF])
        report_error(checker->context, record->at, "%s is for the linker only, so it needs 'elf'", record->name->text);
    if (row->data_size && (relocation->value || row->linker_only || fields[RELOCATION_FOLLOWS]))
        report_error(checker->context, fields[RELOCATION_DATA]->at,
                     "data holds a whole address or distance, so it cannot have 'value', 'linker_only' or 'follows'");
}

static void read_leaders(Checker *checker, Relocation *relocation) {
    size_t count = 0;
    const Node *items = read_items(checker, relocation->record->fields[RELOCATION_FOLLOWS], "follows", &count);
    relocation->row.follows_ = count;
    for (size_t i = 0; i < count; i++) {
        Relocation *leader = read_name(checker, &items[i], SECTION_RELOCATIONS);
        if (!leader)
            continue;
        if (leader->record->fields[RELOCATION_FOLLOWS])
            report_error(checker->context, items[i].at, "%s follows a relocation itself", leader->name->text);
        leader->row.leads_ = true;
        PUSH(&checker->context->arena, relocation->leaders, leader);
        if (relocation->row.elf == TG_NO_ELF && leader->row.elf != TG_NO_ELF && !relocation->operators.count)
            leader->second_half = relocation;
    }
}

void check_relocations(Checker *checker) {
    Arena *arena = &checker->context->arena;
    size_t count = 0;
    const Record *records = section_records(checker, SECTION_RELOCATIONS, UINT16_MAX - 1, &count);
    Relocation *relocations = NEW_ARRAY(arena, Relocation, count);
    for (size_t i = 0; i < count; i++) {
        relocations[i] = (Relocation){.name = records[i].name, .record = &records[i], .index = (uint16_t)(i + 1)};
        declare(checker, SECTION_RELOCATIONS, &records[i], "RELOCATION_", &relocations[i]);
        read_relocation(checker, &relocations[i]);
        PUSH(arena, checker->model->code->relocations, &relocations[i]);
    }
    for (size_t i = 0; i < count; i++) {
        checking(checker, &records[i]);
        read_leaders(checker, &relocations[i]);
    }
}
