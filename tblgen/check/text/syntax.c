// Checks the assembly syntax of instructions and aliases.
#include "check/text/names.h"
#include "check/text/same_text.h"
#include "check/text/spelling.h"

static bool has_faulty_type(const Instruction *instruction) {
    for (unsigned index = 0; index < instruction->operand_count; index++)
        if (instruction->operands[index].type->faulty)
            return true;
    return false;
}

static bool compile_syntax(Checker *checker, const Record *record, const Instruction *instruction,
                           const Binding *bindings, const Node *node, Buffer *scratch, Syntax *syntax) {
    const Node *items = read_items(checker, node, "asm", &syntax->count);
    if (!syntax->count && node->kind == NODE_LIST)
        report_error(checker->context, node->at, "asm is an empty list");
    Spelling *spellings = NEW_ARRAY(&checker->context->arena, Spelling, syntax->count);
    syntax->spellings = spellings;
    bool fine = syntax->count != 0;
    for (size_t i = 0; i < syntax->count; i++)
        fine &= compile_spelling(checker, record, instruction, bindings, &items[i], scratch, &spellings[i]);
    return fine;
}

static void check_instruction(Checker *checker, Instruction *instruction, Buffer *scratch) {
    const Node *node = instruction->record->fields[INSTRUCTION_ASM];
    if ((!node && !is_encodable(instruction)) || instruction->faulty || has_faulty_type(instruction))
        return;
    checking(checker, instruction->record);
    Syntax *syntax = NEW(&checker->context->arena, Syntax);
    if (node && compile_syntax(checker, instruction->record, instruction, NULL, node, scratch, syntax))
        instruction->syntax = syntax;
    if (!node)
        report_error(checker->context, field_position(instruction->record, INSTRUCTION_ENCODING),
                     "'%s' has an encoding, so it needs 'asm'", instruction->name->text);
}

static bool bind_to_operand(Checker *checker, const Operand *operand, const Operand *source, Position at) {
    const Type *type = operand->type;
    bool fits = type->kind == source->type->kind;
    if (fits && type->kind == TG_TYPE_REG) {
        fits = false;
        for (size_t i = 0; i < type->members.count && !fits; i++)
            fits = class_contains(source->type, type->members.items[i]);
    }
    if (!fits)
        report_error(checker->context, at, "'%s' of type %s can never equal '%s' of type %s", operand->name->text,
                     type->name->text, source->name->text, source->type->name->text);
    return fits;
}

static bool read_binding(Checker *checker, const Instruction *instruction, const Operand *operand, const Node *node,
                         Binding *binding) {
    const Atom *text = read_text(checker, node, "a value under 'with'");
    if (!text)
        return false;
    int source = find_operand(instruction, text);
    *binding = (Binding){source == TG_NO_OPERAND ? BOUND_VALUE : BOUND_OPERAND, source, node->at};
    if (source != TG_NO_OPERAND)
        return bind_to_operand(checker, operand, &instruction->operands[source], node->at);
    if (operand->type->kind == TG_TYPE_MEM) {
        report_error(checker->context, node->at, "the memory operand '%s' cannot have a fixed value",
                     operand->name->text);
        return false;
    }
    if (operand->type->kind != TG_TYPE_REG)
        return read_value(checker, node, operand->type, &binding->value);
    const Register *reg = read_register(checker, node);
    if (reg && !class_contains(operand->type, reg)) {
        report_error(checker->context, node->at, "%s is not in %s, the class of '%s'", reg->name->text,
                     operand->type->name->text, operand->name->text);
        return false;
    }
    binding->value = reg ? reg->id : TG_NO_REG;
    return reg != NULL;
}

static const Binding *read_bindings(Checker *checker, const Instruction *instruction, const Node *with) {
    Binding *bindings = NEW_ARRAY(&checker->context->arena, Binding, instruction->operand_count + 1U);
    if (with && !node_expect(checker->context, with, NODE_MAP, "with"))
        return NULL;
    bool fine = true;
    for (size_t pair = 0; with && pair < with->count; pair++) {
        int index = read_operand(checker, node_key(with, pair), instruction);
        fine &= index >= 0 && read_binding(checker, instruction, &instruction->operands[index], node_value(with, pair),
                                           &bindings[index]);
    }
    return fine ? bindings : NULL;
}

static void check_alias(Checker *checker, const Record *record, Buffer *scratch) {
    Context *context = checker->context;
    checking(checker, record);
    const Node *text = record->fields[ALIAS_ASM], *of = record->fields[ALIAS_OF];
    if (!text || !of) {
        report_error(context, record->at, "the alias '%s' needs '%s'", record->name->text, text ? "of" : "asm");
        return;
    }
    Alias *alias = NEW(&context->arena, Alias);
    alias->record = record;
    alias->instruction = read_instruction(checker, of);
    if (!alias->instruction || alias->instruction->faulty || has_faulty_type(alias->instruction))
        return;
    const Binding *bindings = read_bindings(checker, alias->instruction, record->fields[ALIAS_WITH]);
    if (bindings && compile_syntax(checker, record, alias->instruction, bindings, text, scratch, &alias->syntax))
        PUSH(&context->arena, checker->model->aliases, alias);
}

bool has_text(const Model *model) {
    for (size_t i = 0; i < model->instructions.count; i++)
        if (model->instructions.items[i]->syntax)
            return true;
    return model->encoder != ENCODER_NONE;
}

void check_syntax(Checker *checker) {
    Buffer scratch = {0};
    for (size_t i = 0; i < checker->model->instructions.count; i++)
        check_instruction(checker, checker->model->instructions.items[i], &scratch);
    for (size_t i = 0; i < checker->definitions->sections[SECTION_ALIASES].count; i++)
        check_alias(checker, &checker->definitions->sections[SECTION_ALIASES].records[i], &scratch);
    // x86 has several encodings of one text by design.
    if (checker->model->encoder == ENCODER_BITS)
        check_same_text(checker, &scratch);
    if (has_text(checker->model))
        check_text_names(checker, &scratch);
    checking(checker, NULL);
    buffer_release(&scratch);
}
