// Warns of instructions and aliases that the parser never takes, because another has their text.
#include "check/text/same_text.h"

#include "check/text/syntax.h"

// A spelling of an instruction or an alias.
typedef struct Form {
    const Record *record;
    const Instruction *instruction;
    const Spelling *spelling;
    size_t place;                // the instructions in order, and then the aliases
    const struct Rivals *rivals; // the forms that read the same text
} Form;

typedef struct Rivals {
    LIST(const Form *) forms;
} Rivals;

typedef struct Forms {
    LIST(Form *) all;
    AtomMap by_text; // to Rivals
} Forms;

// The parser can tell two instructions apart only by their text, operand types, size and features.
static void check_instruction(Checker *checker, AtomMap *seen, const Instruction *instruction, Buffer *key) {
    Context *context = checker->context;
    checking(checker, instruction->record);
    const Spelling *spelling = instruction->syntax->spellings;
    const void *parts[] = {spelling->mnemonic, spelling->pattern, instruction->requirement};
    key->length = 0;
    put_bytes(key, (const void *)parts, sizeof parts);
    put_bytes(key, &instruction->size, sizeof instruction->size);
    for (unsigned index = 0; index < instruction->operand_count; index++)
        put_bytes(key, &instruction->operands[index].type->index, sizeof(uint16_t));
    void **place = atom_map_place(&context->arena, seen, intern(&context->atoms, key->bytes, key->length));
    const Instruction *first = *place;
    if (!first) {
        *place = (void *)instruction;
    } else if (!is_special_case_of(instruction, first) && !is_special_case_of(first, instruction) &&
               !allows(instruction->record, "same-text")) {
        report_warning(context, instruction->record->at,
                       "'%s' is written just as '%s' is, so its text assembles as that one [same-text]",
                       instruction->name->text, first->name->text);
        report_note(context, first->record->at, "'%s' is here", first->name->text);
    }
}

// Writes an operand as a word that holds all that decides what it reads. `order` numbers operands as they come.
static void put_operand(Buffer *key, const Instruction *instruction, const uint8_t *piece, uint8_t *order,
                        uint8_t *count) {
    unsigned own = instruction->operands[piece[1]].type->index;
    if (!order[piece[1]])
        order[piece[1]] = ++*count;
    put_format(key, "_%c%u_%u_%u_", TG_TEXT_OPERAND, order[piece[1]], own,
               *piece == TG_TEXT_VIEW ? (unsigned)tg_text_argument(piece + 2, 2) : own);
}

// Returns an atom that is the same for two spellings if they read the same text, whichever operands that gives.
static const Atom *text_read_by(Context *context, const Form *form, Buffer *key) {
    uint8_t order[UINT8_MAX + 1] = {0}, count = 0;
    key->length = 0;
    for (const char *piece = form->spelling->pattern->text; *piece; piece = next_piece(piece)) {
        const uint8_t *codes = (const uint8_t *)piece;
        if (*codes == TG_TEXT_MNEMONIC)
            put_atom(key, form->spelling->mnemonic);
        else if (*codes == TG_TEXT_OPERAND || *codes == TG_TEXT_VIEW)
            put_operand(key, form->instruction, codes, order, &count);
        else if (*codes == TG_TEXT_OPTIONAL)
            put_format(key, "%c%u_", TG_TEXT_OPTIONAL, (unsigned)tg_text_argument(codes + 2 + codes[1], 2));
        else if (*codes >= TG_TEXT_FIRST_CHARACTER)
            put_char(key, *piece);
    }
    return index_key(context, key, intern(&context->atoms, key->bytes, key->length));
}

static void add_forms(Context *context, Forms *forms, const Record *record, const Instruction *instruction,
                      const Syntax *syntax, Buffer *scratch) {
    for (size_t i = 0; syntax && instruction->bits && i < syntax->count; i++) {
        Form *form = NEW(&context->arena, Form);
        *form = (Form){record, instruction, &syntax->spellings[i], .place = forms->all.count};
        void **place = atom_map_place(&context->arena, &forms->by_text, text_read_by(context, form, scratch));
        if (!*place)
            *place = NEW(&context->arena, Rivals);
        Rivals *rivals = *place;
        form->rivals = rivals;
        PUSH(&context->arena, rivals->forms, form);
        PUSH(&context->arena, forms->all, form);
    }
}

// Whether no rule between its operands can make the form refuse a text that it reads.
static bool takes_all_it_reads(const Form *form) {
    const Operand *operands = form->instruction->operands;
    unsigned given = 0;
    for (const char *piece = form->spelling->pattern->text; *piece; piece = next_piece(piece)) {
        if (*piece == TG_TEXT_SAME && operands[(uint8_t)piece[1]].type != operands[(uint8_t)piece[2]].type)
            return false;
        if (*piece == TG_TEXT_OPERAND || *piece == TG_TEXT_VIEW || *piece == TG_TEXT_FIXED || *piece == TG_TEXT_SAME)
            given |= 1U << piece[1];
    }
    for (unsigned use = 0; use < form->instruction->operand_count; use++) {
        int def = operands[use].tied_to;
        if (def != TG_NO_OPERAND && (operands[def].type != operands[use].type || (given >> def & given >> use & 1)))
            return false;
    }
    return !form->instruction->distinct.count;
}

// Whether the parser takes `rival` wherever it could take `form`.
static bool always_wins(const Form *rival, const Form *form) {
    const Instruction *winner = rival->instruction, *loser = form->instruction;
    bool is_twin = winner == loser && rival->spelling->pattern == form->spelling->pattern;
    if (rival->record == form->record || (winner->requirement->index && winner->requirement != loser->requirement) ||
        !(is_twin || takes_all_it_reads(rival)))
        return false;
    if (winner->size != loser->size)
        return winner->size < loser->size;
    // A special case moves up past its general forms, and past whatever stands between.
    return is_special_case_of(winner, loser) ||
           (rival->place < form->place && (winner == loser || !loser->generals.count));
}

static void check_alias_form(Checker *checker, const Form *form) {
    for (size_t i = 0; i < form->rivals->forms.count; i++) {
        const Form *rival = form->rivals->forms.items[i];
        if (!always_wins(rival, form))
            continue;
        checking(checker, form->record);
        report_warning(checker->context, form->spelling->node->at,
                       "the alias '%s' is written just as '%s' is, so its text assembles as that one [same-text]",
                       form->record->name->text, rival->record->name->text);
        report_note(checker->context, rival->record->at, "'%s' is here", rival->record->name->text);
        return;
    }
}

static void check_aliases(Checker *checker, Buffer *scratch) {
    const Model *model = checker->model;
    Forms forms = {0};
    for (size_t i = 0; i < model->instructions.count; i++) {
        const Instruction *instruction = model->instructions.items[i];
        add_forms(checker->context, &forms, instruction->record, instruction, instruction->syntax, scratch);
    }
    size_t first = forms.all.count;
    for (size_t i = 0; i < model->aliases.count; i++) {
        const Alias *alias = model->aliases.items[i];
        add_forms(checker->context, &forms, alias->record, alias->instruction, &alias->syntax, scratch);
    }
    for (size_t i = first; i < forms.all.count; i++)
        if (!allows(forms.all.items[i]->record, "same-text"))
            check_alias_form(checker, forms.all.items[i]);
}

void check_same_text(Checker *checker, Buffer *scratch) {
    const Model *model = checker->model;
    AtomMap seen = {0};
    for (size_t i = 0; i < model->instructions.count; i++)
        if (model->instructions.items[i]->bits && model->instructions.items[i]->syntax)
            check_instruction(checker, &seen, model->instructions.items[i], scratch);
    if (model->aliases.count)
        check_aliases(checker, scratch);
}
