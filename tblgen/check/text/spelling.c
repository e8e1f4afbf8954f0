// Reads one `asm` string into a syntax tree.
#include "check/text/spelling.h"

#include "check/rules.h"

#include <string.h>

enum { DEEPEST_PART = 8, MOST_PARTS = 12, LONGEST_SPELLING = 4000 };

typedef struct Reader {
    Draft *draft;
    Context *context;
    const char *at, *end;
    unsigned parts, depth; // of optional parts
    bool in_braces;        // before the mnemonic
    bool after_minus;      // only spaces have come since one
} Reader;

bool refuse_spelling(const Draft *draft, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report_error_list(draft->speller->checker->context, draft->spelling->node->at, format, arguments);
    va_end(arguments);
    return false;
}

static const char *whole_text(const Reader *reader) {
    return reader->draft->spelling->node->text->text;
}

static bool has_parser(const Reader *reader) {
    return reader->draft->speller->checker->model->encoder != ENCODER_NONE;
}

static inline void add_piece(Reader *reader, Piece piece) {
    PUSH(&reader->context->arena, reader->draft->speller->pieces, piece);
}

static void add_text(Reader *reader, const char *text, size_t length) {
    Speller *speller = reader->draft->speller;
    Piece *last = speller->pieces.count ? &speller->pieces.items[speller->pieces.count - 1] : NULL;
    if (last && last->kind == PIECE_TEXT && last->text + last->length == text)
        last->length += (uint32_t)length;
    else
        add_piece(reader, (Piece){PIECE_TEXT, .length = (uint32_t)length, .text = text});
}

static inline bool is_named(const Atom *atom, const char *name, size_t length) {
    return atom && length && atom->length == length && atom->text[length - 1] == name[length - 1] &&
           memcmp(atom->text, name, length) == 0;
}

static void add_mnemonic(Reader *reader, const char *start) {
    size_t length = (size_t)(reader->at - start);
    reader->draft->spelling->mnemonic = intern(&reader->context->atoms, start, length);
    add_piece(reader, (Piece){PIECE_MNEMONIC, .length = (uint32_t)length, .text = start});
}

// The mnemonic is the first word outside braces. It is empty where the text starts with anything else.
static bool find_mnemonic(Reader *reader) {
    const char *start = reader->at;
    if (reader->in_braces || *start == '{' || tg_text_is_space(*start)) {
        reader->in_braces = *start == '{' || (reader->in_braces && *start != '}');
        return true;
    }
    while (reader->at < reader->end && tg_text_is_word(*reader->at))
        reader->at++;
    add_mnemonic(reader, start);
    return reader->at - start <= TG_TEXT_MAX_STRING ||
           refuse_spelling(reader->draft, "the mnemonic is longer than %d characters", TG_TEXT_MAX_STRING);
}

static const Register *register_named(const Reader *reader, const char *start, const char *end) {
    return atom_map_get(&reader->draft->speller->registers,
                        intern(&reader->context->atoms, start, (size_t)(end - start)));
}

// Whether a minus and a register's name stand next to a word, in the direction of `step`. `at` is just outside the
// word.
static bool ends_range(const Reader *reader, const char *at, int step) {
    const char *first = whole_text(reader);
    unsigned minuses = 0;
    for (; at >= first && (*at == '-' || tg_text_is_space(*at)); at += step)
        minuses += *at == '-';
    const char *beyond = at;
    while (beyond >= first && tg_text_is_word(*beyond))
        beyond += step;
    return minuses == 1 && (step > 0 ? register_named(reader, at, beyond) : register_named(reader, beyond + 1, at + 1));
}

// Reads a word that names a register, if one stands here between marks or spaces. The ends of a range stay plain text,
// since other names could have other registers between them.
static bool read_register_name(Reader *reader) {
    const AtomMap *registers = &reader->draft->speller->registers;
    const char *start = reader->at, *end = start;
    if (!registers->count || !reader->draft->spelling->mnemonic || tg_text_is_word(start[-1]) || start[-1] == '}')
        return false;
    while (tg_text_is_word(*end))
        end++;
    if (end == start || tg_text_is_digit(*start) || (*end == '$' && end[1] != '[' && end[1] != ']'))
        return false;
    const Register *reg = register_named(reader, start, end);
    if (reg && (ends_range(reader, start - 1, -1) || ends_range(reader, end, 1)))
        return false;
    if (reg) {
        add_piece(reader, (Piece){PIECE_REGISTER, .length = (uint32_t)(end - start), .text = start, .reg = reg});
        reader->at = end;
        reader->after_minus = false;
    }
    return reg != NULL;
}

// A node of some of the spelling's text, for a reader that reports at the spelling.
static Node part_of_text(const Reader *reader, const char *start, const char *end) {
    Node node = *reader->draft->spelling->node;
    node.text = intern(&reader->context->atoms, start, (size_t)(end - start));
    return node;
}

static void check_minus(Reader *reader, const Operand *operand, const Type *type) {
    const Draft *draft = reader->draft;
    if (!reader->after_minus || !type->is_signed || !has_parser(reader) || allows(draft->record, "minus-before-signed"))
        return;
    report_warning(
        reader->context, draft->spelling->node->at,
        "the '-' before the signed '%s' is not its sign, so -8 there gives it the value 8 [minus-before-signed]",
        operand->name->text);
    report_hint(reader->context, "write '+' there, which also reads a minus as the number's sign");
}

static bool add_operand(Reader *reader, Piece piece) {
    Draft *draft = reader->draft;
    const Operand *operand = &draft->spelling->operands[piece.operand];
    const Type *type = operand->type;
    if (is_register_set(type) && (piece.kind == PIECE_LIST || !piece.view))
        piece.kind = PIECE_LIST;
    if (!check_view(draft, &piece))
        return false;
    check_minus(reader, operand, written_type(draft->spelling, &piece));
    reader->after_minus = false;
    add_piece(reader, piece);
    draft->given[piece.operand] = true;
    if (piece.view || type->kind == TG_TYPE_OPAQUE)
        draft->spelling->shows_all = false;
    if (has_parser(reader) && (type->kind == TG_TYPE_REG || piece.kind == PIECE_LIST) &&
        tg_text_is_alphanumeric(piece.length ? *piece.text : *reader->at))
        return refuse_spelling(draft,
                               "'%c' follows the register '%s' directly, so it would be read as part of its name",
                               piece.length ? *piece.text : *reader->at, operand->name->text);
    if (!reader->depth || fixed_register(type) || type->has_default)
        return true;
    refuse_spelling(draft, "'%s' stands in an optional part, but its type '%s' has no default", operand->name->text,
                    type->name->text);
    report_hint(reader->context, "%s",
                is_number_type(type) ? "give the type a 'default'"
                                     : "make the forms with and without it two instructions");
    return false;
}

// Adds the operand of this name, or each operand of the list of this name.
static bool add_named(Reader *reader, const char *name, const char *end, Piece piece) {
    const Draft *draft = reader->draft;
    size_t length = (size_t)(end - name);
    bool found = false;
    for (unsigned index = 0; index < draft->operand_count; index++) {
        const Operand *operand = &draft->spelling->operands[index];
        if (!is_named(operand->name, name, length) && !is_named(operand->group, name, length))
            continue;
        if (found)
            add_text(reader, ", ", 2);
        found = true;
        piece.operand = (uint8_t)index;
        if (!add_operand(reader, piece))
            return false;
    }
    if (!found)
        report_unknown_operand(draft->speller->checker, draft->spelling->node->at,
                               intern(&reader->context->atoms, name, length), draft->instruction);
    return found;
}

static bool add_formula(Reader *reader, const char *start, const char *end) {
    const Draft *draft = reader->draft;
    Node node = part_of_text(reader, start, end);
    unsigned count = draft->operand_count < TG_TEXT_MOST_OPERANDS ? draft->operand_count : TG_TEXT_MOST_OPERANDS;
    const Formula *formula =
        read_operand_formula(reader->context, &node, "a formula", draft->spelling->operands, count);
    for (unsigned index = 0; index < count; index++)
        if (formula_variables(formula) >> index & 1 && !draft->given[index])
            return refuse_spelling(draft, "'${=%s}' reads '%s', which the text must give before it", node.text->text,
                                   draft->spelling->operands[index].name->text);
    add_piece(reader, (Piece){PIECE_FORMULA, .formula = formula});
    reader->after_minus = false;
    return formula != NULL;
}

// Reads what stands between `${` and `}`: a formula; or a name, for a list its mark and suffix, and a view.
static bool read_braced(Reader *reader, const char *name, const char *close) {
    if (*name == '=')
        return add_formula(reader, name + 1, close);
    Piece piece = {.kind = PIECE_OPERAND};
    const char *colon = memchr(name, ':', (size_t)(close - name)), *end = colon ? colon : close;
    if (colon) {
        Node node = part_of_text(reader, colon + 1, close);
        piece.view = read_type(reader->draft->speller->checker, &node);
        if (!piece.view || piece.view->faulty)
            return false;
    }
    const char *mark = name + strcspn(name, ",-");
    if (mark >= end)
        return add_named(reader, name, end, piece);
    piece.kind = PIECE_LIST;
    piece.as_range = *mark == '-';
    piece.text = mark + 1;
    piece.length = (uint32_t)(end - piece.text);
    return add_named(reader, name, mark, piece);
}

// Reads what follows a `$` that refers to operands.
static bool read_reference(Reader *reader) {
    const char *name = reader->at;
    if (*name != '{') {
        while (tg_text_is_alphanumeric(*reader->at))
            reader->at++;
        if (reader->at != name)
            return add_named(reader, name, reader->at, (Piece){.kind = PIECE_OPERAND});
        refuse_spelling(reader->draft, "no operand's name follows a '$' in \"%s\"", whole_text(reader));
        report_hint(reader->context, "write $$ for a dollar sign");
        return false;
    }
    const char *close = memchr(name, '}', (size_t)(reader->end - name));
    if (!close)
        return refuse_spelling(reader->draft, "'${' has no '}' in \"%s\"", whole_text(reader));
    reader->at = close + 1;
    return read_braced(reader, name + 1, close);
}

static bool read_sequence(Reader *reader);

static bool read_optional(Reader *reader) {
    Speller *speller = reader->draft->speller;
    if (++reader->depth > DEEPEST_PART || ++reader->parts > MOST_PARTS)
        return refuse_spelling(reader->draft, "asm can have %d optional parts, nested %d deep", MOST_PARTS,
                               DEEPEST_PART);
    size_t start = speller->pieces.count;
    add_piece(reader, (Piece){.kind = PIECE_OPTIONAL});
    if (!read_sequence(reader))
        return false;
    speller->pieces.items[start].length = (uint32_t)(speller->pieces.count - start - 1);
    reader->depth--;
    return true;
}

static bool read_character(Reader *reader) {
    char character = *reader->at;
    if ((uint8_t)character < ' ' && !tg_text_is_space(character))
        return refuse_spelling(reader->draft, "asm holds the control character 0x%02x", (unsigned)character);
    if (character == '\n' && is_encodable(reader->draft->instruction))
        return refuse_spelling(reader->draft,
                               "asm holds a line break, but an instruction with an encoding is read from one line");
    reader->after_minus = character == '-' || (reader->after_minus && tg_text_is_space(character));
    add_text(reader, reader->at, 1);
    reader->at += character == '$' ? 2 : 1;
    return true;
}

// Reads the commas and spaces that most of a spelling's text is, if any stand here after the mnemonic.
static bool read_separators(Reader *reader) {
    const char *start = reader->at, *end = start;
    while (end < reader->end && (*end == ',' || *end == ' '))
        end++;
    if (end == start || reader->after_minus || !reader->draft->spelling->mnemonic)
        return false;
    add_text(reader, start, (size_t)(end - start));
    reader->at = end;
    return true;
}

// Reads to the end of the text, or of the optional part.
static bool read_sequence(Reader *reader) {
    for (bool fine = true; fine;) {
        if (reader->at < reader->end && !reader->draft->spelling->mnemonic && !reader->depth && !find_mnemonic(reader))
            break;
        if (reader->at == reader->end)
            return !reader->depth || refuse_spelling(reader->draft, "'$[' has no '$]' in \"%s\"", whole_text(reader));
        if (*reader->at != '$' || reader->at[1] == '$') {
            fine = read_separators(reader) || (tg_text_is_word(*reader->at) && read_register_name(reader)) ||
                   read_character(reader);
            continue;
        }
        char next = *++reader->at;
        reader->at += next == '[' || next == ']';
        if (next == ']')
            return reader->depth ||
                   refuse_spelling(reader->draft, "'$]' has no '$[' before it in \"%s\"", whole_text(reader));
        fine = next == '[' ? read_optional(reader) : read_reference(reader);
    }
    return false;
}

// A comment mark may be part of an instruction, as in #5, but with a space or nothing after it it is a comment.
static bool check_comment_marks(const Reader *reader) {
    const Model *model = reader->draft->speller->checker->model;
    const char *text = whole_text(reader);
    for (size_t i = 0; i < model->comments.count && has_parser(reader); i++) {
        const Atom *mark = model->comments.items[i];
        for (const char *at = text; (at = strstr(at, mark->text)); at++) {
            if (at[mark->length] && !tg_text_is_space(at[mark->length]))
                continue;
            refuse_spelling(reader->draft, "'%s' in \"%s\" would start a comment", mark->text, text);
            report_hint(reader->context, "set another 'comment' under 'target'");
            return false;
        }
    }
    return true;
}

bool read_pieces(Draft *draft) {
    Speller *speller = draft->speller;
    const Atom *text = draft->spelling->node->text;
    Reader reader = {draft, speller->checker->context, text->text, .end = text->text + text->length};
    // A template that joins a mnemonic to no operands leaves a space behind.
    while (reader.end > reader.at && tg_text_is_space(reader.end[-1]))
        reader.end--;
    if (reader.end == reader.at)
        return refuse_spelling(draft, "asm is empty");
    speller->pieces.count = 0;
    if (!check_comment_marks(&reader) || !read_sequence(&reader))
        return false;
    if (!draft->spelling->mnemonic)
        add_mnemonic(&reader, reader.at);
    // A name counts as the two bytes that it takes in the tables.
    size_t length = 0;
    for (const Piece *piece = speller->pieces.items; piece < speller->pieces.items + speller->pieces.count; piece++)
        length += piece->kind == PIECE_MNEMONIC ? 1 : is_text_piece(piece) ? piece->length : 2;
    if (length > LONGEST_SPELLING)
        return refuse_spelling(draft, "asm is longer than %d characters", LONGEST_SPELLING);
    draft->spelling->pieces =
        arena_copy(&reader.context->arena, speller->pieces.items, speller->pieces.count, sizeof(Piece));
    draft->spelling->piece_count = (uint16_t)speller->pieces.count;
    return true;
}
