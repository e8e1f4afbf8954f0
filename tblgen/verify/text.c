// Prints samples of each printed alias, and of each spelling whose numbers touch their neighbours, and reads them back.
#include "lower/text/text.h"
#include "check/checker.h"
#include "verify/samples.h"
#include "verify/verify.h"

#include <tblgen/query.h>

enum { LONGEST_CODE = 32, LONGEST_LINE = 1 << 13 };

typedef struct Code {
    int length; // or an error
    uint8_t bytes[LONGEST_CODE];
} Code;

// An instruction's text, and what that is read as.
typedef struct Trip {
    char text[LONGEST_LINE];
    bool is_printed;
    tg_inst read;
    Code code;
} Trip;

static Code encode(const Tables *tables, const tg_inst *inst) {
    Code code = {0};
    code.length = tables->encode(tables, inst, code.bytes, sizeof code.bytes, NULL, NULL);
    return code;
}

static bool same_code(const Code *first, const Code *second) {
    return first->length > 0 && first->length == second->length &&
           memcmp(first->bytes, second->bytes, (size_t)first->length) == 0;
}

static void print(const Tables *tables, const tg_inst *inst, tg_aliases aliases, Trip *trip) {
    const tg_print_options options = {.aliases = aliases};
    trip->is_printed = tg_text_print_with(&tables->text->printer, inst, trip->text, sizeof trip->text, &options) > 0;
}

static void read_back(const Tables *tables, Trip *trip) {
    const TextTables *text = tables->text;
    trip->code.length =
        text->parse(&text->parser, &trip->read, trip->text, strlen(trip->text), &(tg_parse_options){0}, NULL);
    if (trip->code.length >= 0)
        trip->code = encode(tables, &trip->read);
}

static void hint_outcome(Context *context, const Tables *tables, const Code *wanted, const Trip *trip) {
    Buffer hint = {0};
    put_text(&hint, "the bytes");
    for (int i = 0; i < wanted->length; i++)
        put_format(&hint, " %02x", wanted->bytes[i]);
    put_format(&hint, " are printed as '%s', which ", trip->text);
    if (trip->code.length < 0)
        put_format(&hint, "does not assemble: %s", tg_strerror(trip->code.length));
    else
        put_format(&hint, "assembles as %s, to", tg_name(&tables->target, trip->read.opcode));
    for (int i = 0; i < trip->code.length; i++)
        put_format(&hint, " %02x", trip->code.bytes[i]);
    report_hint(context, "%s", hint.bytes);
    buffer_release(&hint);
}

// Whether the trip's text is that of this alias, and not of one before it.
static bool is_text_of(const Spelling *spelling, const Trip *trip) {
    const Piece *first = spelling->pieces;
    return !is_text_piece(first) || strncmp(trip->text, first->text, first->length) == 0;
}

// The instruction's own text may assemble to a shorter form by design, and then an alias's may too.
// `known` leads from a text to the code that it was read as, since samples and aliases often print alike.
static bool verify_alias(Context *context, const Tables *tables, const Alias *alias, AtomMap *known) {
    const Spelling *spelling = alias->syntax.spellings;
    Trip trip, plain;
    for (unsigned sample = 0, count = count_samples(spelling); sample < count; sample++) {
        tg_inst inst = draw_sample(alias->instruction, alias, spelling, sample);
        Code code = encode(tables, &inst);
        if (code.length <= 0)
            continue;
        print(tables, &inst, TG_ALIASES_ON, &trip);
        if (!trip.is_printed || !is_text_of(spelling, &trip))
            continue;
        void **read = atom_map_place(&context->arena, known, intern(&context->atoms, trip.text, strlen(trip.text)));
        if (*read && same_code(&code, *read))
            continue;
        read_back(tables, &trip);
        *read = arena_copy(&context->arena, &trip.code, 1, sizeof trip.code);
        if (same_code(&code, &trip.code))
            continue;
        print(tables, &inst, TG_ALIASES_OFF, &plain);
        read_back(tables, &plain);
        if (strcmp(plain.text, trip.text) == 0 || same_code(&plain.code, &trip.code))
            continue;
        report_about(context, alias->record->name, alias->record->last_step);
        report_error(context, spelling->node->at, "the alias '%s' prints text that is not read back as the same bytes",
                     alias->record->name->text);
        hint_outcome(context, tables, &code, &trip);
        report_hint(context, "narrow it with 'where', or say under 'print' when it is printed");
        return false;
    }
    return true;
}

static bool is_number_piece(const Spelling *spelling, const Piece *piece) {
    return piece->kind == PIECE_FORMULA ||
           (piece->kind == PIECE_OPERAND && is_number_type(written_type(spelling, piece)));
}

// Whether a mark that no number has, such as a comma, parts an operand from all that can follow it.
static bool ends_cleanly(const Spelling *spelling, const Piece *operand) {
    const Piece *end = spelling->pieces + spelling->piece_count;
    bool is_number = is_number_piece(spelling, operand);
    for (const Piece *piece = operand + 1; piece < end; piece++) {
        if (piece->kind == PIECE_OPTIONAL && !ends_cleanly(spelling, piece + piece->length) && is_number)
            return false;
        if (piece->kind != PIECE_OPTIONAL && !is_text_piece(piece))
            return false;
        for (size_t i = 0; is_text_piece(piece) && i < piece->length; i++)
            if (!is_number || !tg_text_is_space(piece->text[i]))
                return !is_number || strchr(",:;)]}!", piece->text[i]) ||
                       (piece->text[i] == '(' && operand->kind == PIECE_OPERAND);
    }
    return true;
}

static bool may_run_together(const Spelling *spelling) {
    for (const Piece *piece = spelling->pieces; piece < spelling->pieces + spelling->piece_count; piece++)
        if ((is_operand_piece(piece) || piece->kind == PIECE_FORMULA) && !ends_cleanly(spelling, piece))
            return true;
    return false;
}

// Which form a text is taken for is the business of `same-text`. Here the operands must come back.
static void verify_spelling(Context *context, const Tables *tables, const Instruction *instruction,
                            const Spelling *spelling, unsigned most_samples) {
    Trip trip;
    for (unsigned sample = 0; sample < count_samples(spelling) && sample < most_samples; sample++) {
        tg_inst inst = draw_sample(instruction, NULL, spelling, sample);
        Code code = encode(tables, &inst);
        print(tables, &inst, TG_ALIASES_OFF, &trip);
        if (code.length <= 0 || !trip.is_printed)
            continue;
        read_back(tables, &trip);
        if (trip.code.length >= 0 && (trip.read.opcode != inst.opcode || same_code(&code, &trip.code)))
            continue;
        report_about(context, instruction->name, instruction->record->last_step);
        report_warning(context, spelling->node->at, "\"%s\" is not read back as it is printed [unreadable-text]",
                       spelling->node->text->text);
        hint_outcome(context, tables, &code, &trip);
        return;
    }
}

bool verify_text(Context *context, const Tables *tables) {
    enum { SAMPLES_OF_A_REPEAT = 4 };
    const Model *model = tables->model;
    bool fine = true;
    if (!tables->encode || !tables->text->parse || !tables->text->print)
        return true;
    // What one line of the definitions spells is tried in depth once, and only briefly for its other forms.
    AtomMap tried = {0}, known = {0};
    for (size_t i = 0; i < model->instructions.count; i++) {
        const Instruction *instruction = model->instructions.items[i];
        for (size_t j = 0; instruction->syntax && is_encodable(instruction) && j < instruction->syntax->count; j++) {
            const Spelling *spelling = &instruction->syntax->spellings[j];
            if (!may_run_together(spelling) || allows(instruction->record, "unreadable-text"))
                continue;
            void **place =
                atom_map_place(&context->arena, &tried, intern(&context->atoms, &spelling->node->at, sizeof(Position)));
            verify_spelling(context, tables, instruction, spelling, *place ? SAMPLES_OF_A_REPEAT : UINT32_MAX);
            *place = &tried;
        }
    }
    for (size_t i = 0; i < model->aliases.count; i++) {
        const Alias *alias = model->aliases.items[i];
        if (alias->is_printed && !alias->instruction->dropped)
            fine &= verify_alias(context, tables, alias, &known);
    }
    report_about(context, NULL, NULL);
    return fine;
}
