// Writes a spelling's syntax tree as a pattern, for the parser or for the printer.
#include "lower/text/patterns.h"

#include "lower/formula.h"
#include "lower/text/text.h"

typedef struct Walk {
    const Pattern *pattern;
    const Spelling *spelling;
    bool prints;
    size_t skipped; // characters that are still to be left out
} Walk;

static void put_argument(Buffer *bytes, uint64_t value, unsigned size) {
    for (unsigned byte = 0; byte < size; byte++)
        put_char(bytes, (char)(value >> 8 * byte));
}

static void put_operand_code(Buffer *bytes, unsigned code, unsigned operand) {
    put_bytes(bytes, (char[]){(char)code, (char)operand}, 2);
}

// Sets the two bytes at `place` to the length of what follows `from`.
static void set_length(const Pattern *pattern, size_t place, size_t from) {
    size_t length = pattern->bytes->length - from;
    within_limit(pattern->context, length, UINT16_MAX, "bytes in the tables for one spelling");
    pattern->bytes->bytes[place] = (char)length;
    pattern->bytes->bytes[place + 1] = (char)(length >> 8);
}

size_t start_step(const Pattern *pattern, unsigned step, unsigned operand, unsigned argument) {
    size_t start = pattern->bytes->length;
    put_argument(pattern->bytes, (uint64_t)argument << 24 | step << 16 | operand << 8 | TG_TEXT_STEP,
                 TG_TEXT_STEP_HEAD);
    return start;
}

void end_step(const Pattern *pattern, size_t start) {
    set_length(pattern, start + TG_TEXT_STEP_HEAD - 2, start + TG_TEXT_STEP_HEAD);
}

static void put_formula_step(const Pattern *pattern, unsigned step, unsigned operand, const Formula *formula) {
    if (!formula)
        return;
    size_t start = start_step(pattern, step, operand, (unsigned)formula_variables(formula));
    put_postfix(pattern->context, pattern->bytes, formula);
    end_step(pattern, start);
}

// A class that has names of its own is written as a view of itself, so that other registers need not look for any.
static const Type *view_of(const Spelling *spelling, const Piece *piece) {
    const Type *type = spelling->operands[piece->operand].type;
    return piece->view ? piece->view : type->member_names.count ? type : NULL;
}

bool marks_number(const Model *model, const Spelling *spelling, const Piece *piece, size_t index) {
    const Piece *next = piece + 1;
    if (piece->text[index] != model->number_mark || index + 1 != piece->length ||
        next == spelling->pieces + spelling->piece_count || next->kind != PIECE_OPERAND)
        return false;
    for (const Piece *part = spelling->pieces; part < piece; part++)
        if (part->kind == PIECE_OPTIONAL && part + part->length == piece)
            return false;
    return true;
}

static void put_characters(Walk *walk, const Piece *piece) {
    const Pattern *pattern = walk->pattern;
    char mark = pattern->model->number_mark;
    size_t skipped = walk->skipped < piece->length ? walk->skipped : piece->length;
    walk->skipped -= skipped;
    if (!mark) {
        put_bytes(pattern->bytes, piece->text + skipped, piece->length - skipped);
        return;
    }
    for (size_t i = skipped; i < piece->length; i++) {
        if (walk->prints ? marks_number(pattern->model, walk->spelling, piece, i) : piece->text[i] == mark)
            start_step(pattern, TG_STEP_MARK, (uint8_t)mark, 0);
        else
            put_char(pattern->bytes, piece->text[i]);
    }
}

// `run` is how many characters stand directly before the operand in the pattern.
static void put_operand(const Walk *walk, const Piece *piece, size_t run) {
    Buffer *bytes = walk->pattern->bytes;
    const Type *view = view_of(walk->spelling, piece);
    bool follows_comma = walk->prints && !view && run >= 2 && memcmp(bytes->bytes + bytes->length - 2, ", ", 2) == 0;
    bytes->length -= follows_comma ? 2 : 0;
    put_operand_code(bytes,
                     view            ? TG_TEXT_VIEW
                     : follows_comma ? TG_TEXT_NEXT_OPERAND
                                     : TG_TEXT_OPERAND,
                     piece->operand);
    if (view)
        put_argument(bytes, view->index, 2);
}

static void put_list(const Walk *walk, const Piece *piece) {
    size_t start = start_step(walk->pattern, piece->as_range ? TG_STEP_RANGE : TG_STEP_LIST, piece->operand,
                              piece->view ? piece->view->index : TG_TEXT_ANY_CLASS);
    put_bytes(walk->pattern->bytes, piece->text, piece->length);
    end_step(walk->pattern, start);
}

static void put_pieces(Walk *walk, const Piece *piece, const Piece *end);

static void put_optional(Walk *walk, const Piece *part) {
    Buffer *bytes = walk->pattern->bytes;
    bool holds[UINT8_MAX + 1] = {false};
    for (const Piece *piece = part + 1; piece <= part + part->length; piece++)
        holds[piece->operand] |=
            is_operand_piece(piece) && !fixed_register(walk->spelling->operands[piece->operand].type);
    size_t start = bytes->length;
    put_operand_code(bytes, TG_TEXT_OPTIONAL, 0);
    for (unsigned index = 0; index <= UINT8_MAX; index++)
        if (holds[index])
            put_argument(bytes, index, 1);
    bytes->bytes[start + 1] = (char)(bytes->length - start - 2);
    put_argument(bytes, 0, 2);
    size_t body = bytes->length;
    put_pieces(walk, part + 1, part + 1 + part->length);
    set_length(walk->pattern, body - 2, body);
}

static void put_pieces(Walk *walk, const Piece *piece, const Piece *end) {
    const Pattern *pattern = walk->pattern;
    for (size_t run = 0; piece < end; piece++) {
        size_t start = pattern->bytes->length;
        if (piece->kind == PIECE_REGISTER && !walk->prints)
            start_step(pattern, TG_STEP_REGISTER, piece->length, piece->reg->id);
        if (piece->kind == PIECE_MNEMONIC && !walk->prints)
            put_char(pattern->bytes, TG_TEXT_MNEMONIC);
        else if (is_text_piece(piece))
            put_characters(walk, piece);
        else if (piece->kind == PIECE_OPERAND)
            put_operand(walk, piece, run);
        else if (piece->kind == PIECE_LIST)
            put_list(walk, piece);
        else if (piece->kind == PIECE_FORMULA)
            put_formula_step(pattern, TG_STEP_NUMBER, 0, piece->formula);
        else
            put_optional(walk, piece);
        run = piece->kind == PIECE_TEXT ? pattern->bytes->length - start : 0;
        piece += piece->kind == PIECE_OPTIONAL ? piece->length : 0;
    }
}

// The parser sets the operands by these, and the printer holds the operands against them.
static void put_bindings(const Walk *walk) {
    const Pattern *pattern = walk->pattern;
    for (size_t i = 0; i < walk->spelling->binding_count; i++) {
        const Binding *binding = &walk->spelling->bindings[i];
        if (binding->kind != BOUND_FORMULA) {
            put_operand_code(pattern->bytes, binding->kind == BOUND_VALUE ? TG_TEXT_FIXED : TG_TEXT_SAME,
                             binding->operand);
            put_argument(pattern->bytes, (uint64_t)binding->value, binding->kind == BOUND_VALUE ? 8 : 1);
        } else {
            put_formula_step(pattern, walk->prints ? TG_STEP_COMPARE : TG_STEP_COMPUTE, binding->operand,
                             binding->formula);
        }
    }
}

static void put_own_types(const Pattern *pattern, const Alias *alias) {
    for (unsigned i = TG_TEXT_FIRST_OWN; alias && i < TG_TEXT_FIRST_OWN + alias->own_count; i++)
        start_step(pattern, TG_STEP_OWN, i, alias->operands[i].type->index);
}

void put_parsed_pattern(const Pattern *pattern, const Spelling *spelling, const Alias *alias) {
    Walk walk = {pattern, spelling, .prints = false};
    put_own_types(pattern, alias);
    put_pieces(&walk, spelling->pieces, spelling->pieces + spelling->piece_count);
    put_bindings(&walk);
    put_formula_step(pattern, TG_STEP_REQUIRE, 0, alias ? alias->where : NULL);
    put_char(pattern->bytes, TG_TEXT_END);
}

void put_printed_pattern(const Pattern *pattern, const Spelling *spelling, size_t skipped) {
    Walk walk = {pattern, spelling, true, skipped};
    put_bindings(&walk);
    put_pieces(&walk, spelling->pieces, spelling->pieces + spelling->piece_count);
    put_char(pattern->bytes, TG_TEXT_END);
}

void put_printed_alias(const Pattern *pattern, const Spelling *spelling, const Alias *alias) {
    put_own_types(pattern, alias);
    for (size_t i = 0; i < alias->inverse.count; i++)
        put_formula_step(pattern, TG_STEP_COMPUTE, alias->inverse.items[i].operand, alias->inverse.items[i].formula);
    put_formula_step(pattern, TG_STEP_REQUIRE, 0, alias->where);
    put_formula_step(pattern, TG_STEP_REQUIRE, 0, alias->print_where);
    put_printed_pattern(pattern, spelling, 0);
}
