// A cache of what each text assembled to. Parsing costs far more than all else, and real code repeats itself.
//
// A branch is kept without its label, and as the sequence that has its forms, which the buffer lays out without trials.
#include "assemble/precedents.h"

#include "assemble/directives.h"
#include "assemble/operators.h"
#include "assemble/symbols.h"

typedef struct Precedent {
    const tg_inst *inst; // for a listing
    size_t size;
    uint8_t bytes[];
} Precedent;

static const Atom *key_of(Program *program, const char *at, const char *end) {
    return intern(&program->context->atoms, at, (size_t)(end - at));
}

// Returns the label that follows the mnemonic alone, if its name can be nothing else, and no linker has a say in it.
static Symbol *find_target(Program *program, Statement *statement, Span *word) {
    Span text = statement->text;
    *word = (Span){skip_spaces(skip_name(text.at, text.end), text.end), text.end};
    if (length_of(*word) < 2 || *word->at != '.' || program->spells_dot || program->keeps_insts ||
        skip_name(word->at, word->end) != word->end || find_operator(program, *word).marks)
        return NULL;
    Symbol *symbol = find_symbol(program, statement, *word);
    bool is_near = symbol->kind == SYMBOL_LABEL && symbol->statement->section == statement->section;
    return is_near && !symbol->name->declaration ? symbol : NULL;
}

bool follow_precedent(Program *program, Statement *statement) {
    Span word;
    Symbol *target = program->branches.count ? find_target(program, statement, &word) : NULL;
    const void *found = atom_map_get(target ? &program->branches : &program->precedents,
                                     key_of(program, statement->text.at, target ? word.at : statement->text.end));
    if (!found || !takes_content(program, statement))
        return false;
    if (target) {
        tg_code_put_branch(&program->code, &program->tables->target, found, label_of(program, target), 0);
    } else {
        const Precedent *precedent = found;
        tg_put_bytes(&program->code, precedent->bytes, precedent->size);
        statement->inst = precedent->inst;
    }
    return true;
}

void keep_bytes(Program *program, const Statement *statement, size_t size) {
    Arena *arena = &program->context->arena;
    Precedent *precedent = arena_alloc(arena, 1, sizeof *precedent + size);
    precedent->inst = statement->inst;
    precedent->size = size;
    memcpy(precedent->bytes, program->code.at_ - size, size);
    *atom_map_place(arena, &program->precedents, key_of(program, statement->text.at, statement->text.end)) = precedent;
}

// Whether the sequence has just these forms. Its last must reach across any buffer, since explain_instruction could not
// say why a sequence is out of reach.
static bool has_forms(const tg_code_target *tables, const tg_code_sequence *sequence, const tg_inst *forms,
                      size_t count) {
    if (sequence->num_operands != 1 || sequence->num_cases != count || sequence->num_plain != count)
        return false;
    const tg_code_case *cases = &tables->cases[sequence->cases], *last = &cases[count - 1];
    for (size_t i = 0; i < count; i++)
        if (tables->steps[cases[i].steps].number != forms[i].opcode || forms[i].prefixes)
            return false;
    return !last->misaligned && last->min <= INT32_MIN + TG_CODE_ROOM && last->max >= INT32_MAX;
}

void keep_branch(Program *program, Statement *statement, const tg_inst *forms, size_t count) {
    const tg_code_target *tables = &program->tables->target;
    Span word;
    if (forms->num_operands != 1 || !find_target(program, statement, &word) ||
        forms->operands[0].symbol.name != word.at)
        return;
    for (uint32_t i = 0; i < tables->num_sequences; i++)
        if (has_forms(tables, &tables->sequences[i], forms, count))
            *atom_map_place(&program->context->arena, &program->branches,
                            key_of(program, statement->text.at, word.at)) =
                (void *)&tables->cases[tables->sequences[i].cases];
}
