// Warns of instructions and aliases that the parser never takes, because another has their text.
#include "check/text/same_text.h"

#include "check/text/syntax.h"

// A spelling of an instruction or an alias.
typedef struct Form {
    const Record *record;
    const Instruction *instruction;
    const Alias *alias; // or NULL
    const Spelling *spelling;
    size_t place;                // the instructions in order, and then the aliases
    const Atom *given;           // the same for forms that give their operands alike
    const struct Rivals *rivals; // the forms that read the same text
} Form;

typedef struct Rivals {
    LIST(const Form *) forms;
} Rivals;

typedef struct Forms {
    LIST(Form *) all;
    AtomMap by_text; // to Rivals
} Forms;

static void put_part(Buffer *key, unsigned number) {
    put_decimal(key, number);
    put_char(key, '_');
}

// Writes all that decides what a spelling reads. An operand is a word, with its place in the order in which they come.
static void put_text_read(Buffer *key, const Spelling *spelling) {
    uint8_t order[UINT8_MAX + 1] = {0}, count = 0;
    for (const Piece *piece = spelling->pieces; piece < spelling->pieces + spelling->piece_count; piece++) {
        if (is_operand_piece(piece) && !order[piece->operand])
            order[piece->operand] = ++count;
        if (is_operand_piece(piece)) {
            const Type *type = spelling->operands[piece->operand].type;
            put_text(key, "_\1");
            put_part(key, piece->kind);
            put_part(key, order[piece->operand]);
            put_part(key, type->index);
            put_part(key, (piece->view ? piece->view : type)->index);
        }
        if (piece->kind == PIECE_FORMULA)
            put_format(key, "_\2%p_", (const void *)piece->formula);
        else if (piece->kind == PIECE_OPTIONAL)
            put_format(key, "\3%u_", (unsigned)piece->length);
        else
            put_bytes(key, piece->text, piece->length);
    }
}

// Writes where a spelling puts what it reads, and what it gives the other operands.
static void put_operands_given(Buffer *key, const Spelling *spelling) {
    for (const Piece *piece = spelling->pieces; piece < spelling->pieces + spelling->piece_count; piece++)
        put_char(key, (char)piece->operand);
    for (size_t i = 0; i < spelling->binding_count; i++) {
        const Binding *binding = &spelling->bindings[i];
        const int64_t parts[] = {binding->kind, binding->operand, binding->value, (intptr_t)binding->formula};
        put_bytes(key, parts, sizeof parts);
    }
}

// The parser can tell two instructions apart only by their text, operand types, size, rule and features.
static void check_instruction(Checker *checker, AtomMap *seen, const Instruction *instruction, Buffer *key) {
    Context *context = checker->context;
    checking(checker, instruction->record);
    const void *parts[] = {instruction->rule, instruction->requirement};
    key->length = 0;
    put_text_read(key, instruction->syntax->spellings);
    put_operands_given(key, instruction->syntax->spellings);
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

// Returns an atom that is the same for two spellings if they read the same text, whichever operands that gives.
static const Atom *text_read_by(Context *context, const Form *form, Buffer *key) {
    key->length = 0;
    put_text_read(key, form->spelling);
    return index_key(context, key, intern(&context->atoms, key->bytes, key->length));
}

static void add_forms(Context *context, Forms *forms, const Instruction *instruction, const Alias *alias,
                      Buffer *scratch) {
    const Syntax *syntax = alias ? &alias->syntax : instruction->syntax;
    for (size_t i = 0; syntax && instruction->bits && i < syntax->count; i++) {
        Form *form = NEW(&context->arena, Form);
        *form = (Form){alias ? alias->record : instruction->record, instruction, alias, &syntax->spellings[i],
                       .place = forms->all.count};
        scratch->length = 0;
        put_operands_given(scratch, form->spelling);
        form->given = intern(&context->atoms, scratch->bytes, scratch->length);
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
    const Spelling *spelling = form->spelling;
    const Operand *operands = spelling->operands;
    unsigned given = 0;
    for (const Piece *piece = spelling->pieces; piece < spelling->pieces + spelling->piece_count; piece++)
        given |= (unsigned)is_operand_piece(piece) << piece->operand;
    for (const Binding *binding = spelling->bindings;
         spelling->binding_count && binding < spelling->bindings + spelling->binding_count; binding++) {
        if (binding->kind == BOUND_FORMULA ||
            (binding->kind == BOUND_OPERAND && operands[binding->operand].type != operands[binding->value].type))
            return false;
        given |= 1U << binding->operand;
    }
    for (unsigned use = 0; use < form->instruction->operand_count; use++) {
        int def = operands[use].tied_to;
        if (def != TG_NO_OPERAND && (operands[def].type != operands[use].type || (given >> def & given >> use & 1)))
            return false;
    }
    return !form->instruction->distinct.count && !form->instruction->rule && !(form->alias && form->alias->where);
}

// Whether the parser takes `rival` wherever it could take `form`.
static bool always_wins(const Form *rival, const Form *form) {
    const Instruction *winner = rival->instruction, *loser = form->instruction;
    bool is_twin = winner == loser && rival->given == form->given && !(rival->alias && rival->alias->where);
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
        // A printed alias may repeat a spelling of its own instruction, which the printer would not choose.
        if (!always_wins(rival, form) ||
            (form->alias->is_printed && rival->instruction == form->instruction && rival->given == form->given))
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
        add_forms(checker->context, &forms, instruction, NULL, scratch);
    }
    size_t first = forms.all.count;
    for (size_t i = 0; i < model->aliases.count; i++) {
        const Alias *alias = model->aliases.items[i];
        add_forms(checker->context, &forms, alias->instruction, alias, scratch);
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
