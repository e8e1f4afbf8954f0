// Checks the assembly syntax of instructions and aliases.
#include "check/text/names.h"
#include "check/text/same_text.h"
#include "check/text/spelling.h"
#include "encoders/encoders.h"

static bool read_spelling(Speller *speller, const Instruction *instruction, const Alias *alias, const Node *node,
                          Spelling *spelling) {
    *spelling = (Spelling){node, .operands = alias ? alias->operands : instruction->operands, .shows_all = true,
                           .gives_all = true};
    Draft draft = {speller,
                   alias ? alias->record : instruction->record,
                   instruction,
                   alias,
                   alias && alias->own_count ? TG_TEXT_FIRST_OWN + alias->own_count : instruction->operand_count,
                   .spelling = spelling};
    return read_text(speller->checker, node, "asm") && read_pieces(&draft) && bind_operands(&draft);
}

static bool read_syntax(Speller *speller, const Instruction *instruction, const Alias *alias, const Node *node,
                        Syntax *syntax) {
    Checker *checker = speller->checker;
    const Node *items = read_items(checker, node, "asm", &syntax->count);
    if (!syntax->count && node->kind == NODE_LIST)
        report_error(checker->context, node->at, "asm is an empty list");
    Spelling *spellings = NEW_ARRAY(&checker->context->arena, Spelling, syntax->count);
    syntax->spellings = spellings;
    bool fine = syntax->count != 0;
    for (size_t i = 0; i < syntax->count; i++)
        fine &= read_spelling(speller, instruction, alias, &items[i], &spellings[i]);
    return fine;
}

static void check_instruction(Speller *speller, Instruction *instruction) {
    Checker *checker = speller->checker;
    const Node *node = instruction->record->fields[INSTRUCTION_ASM];
    if ((!node && !is_encodable(instruction)) || instruction->faulty)
        return;
    checking(checker, instruction->record);
    Syntax *syntax = NEW(&checker->context->arena, Syntax);
    if (node && read_syntax(speller, instruction, NULL, node, syntax))
        instruction->syntax = syntax;
    if (!node)
        report_error(checker->context, field_position(instruction->record, INSTRUCTION_ENCODING),
                     "'%s' has an encoding, so it needs 'asm'", instruction->name->text);
}

static void check_alias(Speller *speller, const Record *record) {
    Checker *checker = speller->checker;
    checking(checker, record);
    warn_of_unknown_warnings(checker, record);
    Alias *alias = read_alias(checker, record);
    if (!alias || !read_syntax(speller, alias->instruction, alias, record->fields[ALIAS_ASM], &alias->syntax))
        return;
    Instruction *instruction = checker->model->instructions.items[alias->instruction->opcode];
    PUSH(&checker->context->arena, checker->model->aliases, alias);
    PUSH(&checker->context->arena, instruction->aliases, alias);
}

static void index_register_names(Speller *speller) {
    const Model *model = speller->checker->model;
    Arena *arena = &speller->checker->context->arena;
    AtomMap seen = {0};
    for (size_t i = 0; i < model->registers.count && model->encoder != ENCODER_NONE; i++) {
        Register *reg = model->registers.items[i];
        for (size_t j = 0; j < reg->spellings.count; j++) {
            void **place = atom_map_place(arena, &seen, reg->spellings.items[j]);
            if (*place || reg->spellings.count > 1)
                *atom_map_place(arena, &speller->registers, reg->spellings.items[j]) = *place ? NULL : reg;
            *place = reg;
        }
    }
}

bool has_text(const Model *model) {
    for (size_t i = 0; i < model->instructions.count; i++)
        if (model->instructions.items[i]->syntax)
            return true;
    return model->encoder != ENCODER_NONE;
}

void check_syntax(Checker *checker) {
    Buffer scratch = {0};
    Speller speller = {.checker = checker};
    index_register_names(&speller);
    for (size_t i = 0; i < checker->model->instructions.count; i++)
        check_instruction(&speller, checker->model->instructions.items[i]);
    for (size_t i = 0; i < checker->definitions->sections[SECTION_ALIASES].count; i++)
        check_alias(&speller, &checker->definitions->sections[SECTION_ALIASES].records[i]);
    // x86 has several encodings of one text by design.
    if (encoder_of(checker->model)->has_fields)
        check_same_text(checker, &scratch);
    if (has_text(checker->model))
        check_text_names(checker, &scratch);
    checking(checker, NULL);
    buffer_release(&scratch);
}
