// Compiles one `asm` string into a pattern.
#include "check/text/spelling.h"

#include <string.h>

enum { MOST_OPERANDS = 256, DEEPEST_PART = 8, MOST_PARTS = 12, LONGEST_PATTERN = 4000 };

// Where the text gives an operand.
typedef enum Shown { SHOWN_NOWHERE, SHOWN_OPTIONALLY, SHOWN_ALWAYS } Shown;

typedef struct Compiler {
    Checker *checker;
    const Record *record;
    const Instruction *instruction;
    const Node *node;
    const char *at, *end;
    Buffer *pattern;
    Spelling *spelling;
    unsigned parts;
    bool in_braces;   // before the mnemonic
    bool after_minus; // only spaces have come since one
    uint8_t shown[MOST_OPERANDS];
} Compiler;

// An optional part, while it is read.
typedef struct Part {
    struct Part *outer;
    unsigned depth;
    bool holds[MOST_OPERANDS];
} Part;

static bool __attribute__((format(printf, 2, 3))) refuse(Compiler *compiler, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report_error_list(compiler->checker->context, compiler->node->at, format, arguments);
    va_end(arguments);
    return false;
}

static void put_argument(Buffer *pattern, uint64_t value, unsigned size) {
    for (unsigned byte = 0; byte < size; byte++)
        put_char(pattern, (char)(value >> 8 * byte));
}

static void put_code(Buffer *pattern, unsigned code, unsigned operand) {
    put_argument(pattern, operand << 8 | code, 2);
}

static bool is_named(const Atom *atom, const char *name, size_t length) {
    return atom && atom->length == length && memcmp(atom->text, name, length) == 0;
}

static bool is_number_type(const Type *type) {
    return type->kind != TG_TYPE_REG && type->kind != TG_TYPE_MEM;
}

// The mnemonic is the first word outside braces. It is empty where the text starts with anything else.
static bool find_mnemonic(Compiler *compiler) {
    const char *start = compiler->at;
    if (compiler->in_braces || *start == '{' || tg_text_is_space(*start)) {
        compiler->in_braces = *start == '{' || (compiler->in_braces && *start != '}');
        return true;
    }
    while (compiler->at < compiler->end && tg_text_is_word(*compiler->at))
        compiler->at++;
    put_char(compiler->pattern, TG_TEXT_MNEMONIC);
    compiler->spelling->mnemonic = intern(&compiler->checker->context->atoms, start, (size_t)(compiler->at - start));
    compiler->spelling->mnemonic_end = compiler->pattern->length;
    return compiler->at - start <= TG_TEXT_MAX_STRING ||
           refuse(compiler, "the mnemonic is longer than %d characters", TG_TEXT_MAX_STRING);
}

static const Type *read_view(Compiler *compiler, const char *name, size_t length) {
    Node node = *compiler->node;
    node.text = intern(&compiler->checker->context->atoms, name, length);
    const Type *view = read_type(compiler->checker, &node);
    return view && !view->faulty ? view : NULL;
}

static void check_minus(Compiler *compiler, const Operand *operand, const Type *type) {
    Context *context = compiler->checker->context;
    bool has_parser = compiler->checker->model->encoder != ENCODER_NONE;
    if (!compiler->after_minus || !type->is_signed || !has_parser || allows(compiler->record, "minus-before-signed"))
        return;
    report_warning(
        context, compiler->node->at,
        "the '-' before the signed '%s' is not its sign, so -8 there gives it the value 8 [minus-before-signed]",
        operand->name->text);
    report_hint(context, "write '+' there, which also reads a minus as the number's sign");
}

static bool put_operand(Compiler *compiler, Part *part, unsigned index, const Type *view) {
    const Operand *operand = &compiler->instruction->operands[index];
    bool both_memory = view && view->kind == TG_TYPE_MEM && operand->type->kind == TG_TYPE_MEM;
    if (view && !both_memory && !(is_number_type(view) && is_number_type(operand->type)))
        return refuse(compiler, "'%s' cannot be written as '%s': both must be numbers, or both memory",
                      operand->name->text, view->name->text);
    check_minus(compiler, operand, view ? view : operand->type);
    compiler->after_minus = false;
    put_code(compiler->pattern, view ? TG_TEXT_VIEW : TG_TEXT_OPERAND, index);
    if (view)
        put_argument(compiler->pattern, view->index, 2);
    if (view || operand->type->kind == TG_TYPE_OPAQUE)
        compiler->spelling->shows_all = false;
    if (compiler->shown[index] != SHOWN_ALWAYS)
        compiler->shown[index] = part ? SHOWN_OPTIONALLY : SHOWN_ALWAYS;
    if (!part || fixed_register(operand->type))
        return true;
    for (; part; part = part->outer)
        part->holds[index] = true;
    if (operand->type->has_default)
        return true;
    refuse(compiler, "'%s' stands in an optional part, but its type '%s' has no default", operand->name->text,
           operand->type->name->text);
    report_hint(compiler->checker->context, "%s",
                is_number_type(operand->type) ? "give the type a 'default'"
                                              : "make the forms with and without it two instructions");
    return false;
}

// Writes the operand of this name, or each operand of the list of this name.
static bool put_named(Compiler *compiler, Part *part, const char *name, size_t length, const Type *view) {
    const Instruction *instruction = compiler->instruction;
    bool found = false;
    for (unsigned index = 0; index < instruction->operand_count; index++) {
        const Operand *operand = &instruction->operands[index];
        if (!is_named(operand->name, name, length) && !is_named(operand->group, name, length))
            continue;
        if (found)
            put_text(compiler->pattern, ", ");
        found = true;
        if (!put_operand(compiler, part, index, view))
            return false;
        bool has_parser = compiler->checker->model->encoder != ENCODER_NONE;
        if (has_parser && operand->type->kind == TG_TYPE_REG && tg_text_is_alphanumeric(*compiler->at))
            return refuse(compiler, "'%c' follows the register '%s' directly, so it would be read as part of its name",
                          *compiler->at, operand->name->text);
    }
    if (!found)
        report_unknown_operand(compiler->checker, compiler->node->at,
                               intern(&compiler->checker->context->atoms, name, length), instruction);
    return found;
}

// Reads `name`, `{name}` or `{name:TYPE}`.
static bool read_reference(Compiler *compiler, Part *part) {
    const char *name = compiler->at;
    if (*name != '{') {
        while (tg_text_is_alphanumeric(*compiler->at))
            compiler->at++;
        if (compiler->at != name)
            return put_named(compiler, part, name, (size_t)(compiler->at - name), NULL);
        refuse(compiler, "no operand's name follows a '$' in \"%s\"", compiler->node->text->text);
        report_hint(compiler->checker->context, "write $$ for a dollar sign");
        return false;
    }
    const char *close = memchr(++name, '}', (size_t)(compiler->end - compiler->at - 1));
    if (!close)
        return refuse(compiler, "'${' has no '}' in \"%s\"", compiler->node->text->text);
    compiler->at = close + 1;
    const char *colon = memchr(name, ':', (size_t)(close - name));
    const Type *view = colon ? read_view(compiler, colon + 1, (size_t)(close - colon - 1)) : NULL;
    return (!colon || view) && put_named(compiler, part, name, (size_t)((colon ? colon : close) - name), view);
}

static bool read_pieces(Compiler *compiler, Part *part);

// The part's head lists its operands and its length, so it is put in once the part is read.
static bool read_optional(Compiler *compiler, Part *outer) {
    Part part = {outer, outer ? outer->depth + 1 : 1, {false}};
    if (part.depth > DEEPEST_PART || ++compiler->parts > MOST_PARTS)
        return refuse(compiler, "asm can have %d optional parts, nested %d deep", MOST_PARTS, DEEPEST_PART);
    Buffer *pattern = compiler->pattern;
    size_t start = pattern->length;
    if (!read_pieces(compiler, &part))
        return false;
    const Atom *body = intern(&compiler->checker->context->atoms, pattern->bytes + start, pattern->length - start);
    pattern->length = start;
    put_code(pattern, TG_TEXT_OPTIONAL, 0);
    for (unsigned index = 0; index < compiler->instruction->operand_count; index++)
        if (part.holds[index])
            put_argument(pattern, index, 1);
    pattern->bytes[start + 1] = (char)(pattern->length - start - 2);
    put_argument(pattern, body->length, 2);
    put_atom(pattern, body);
    return true;
}

// Reads to the end of the text, or of the optional part.
static bool read_pieces(Compiler *compiler, Part *part) {
    while (compiler->at < compiler->end) {
        if (!compiler->spelling->mnemonic && !part && !find_mnemonic(compiler))
            return false;
        if (compiler->at == compiler->end)
            break;
        char character = *compiler->at++;
        if ((uint8_t)character < ' ' && !tg_text_is_space(character))
            return refuse(compiler, "asm holds the control character 0x%02x", (unsigned)character);
        if (character == '\n' && is_encodable(compiler->instruction))
            return refuse(compiler,
                          "asm holds a line break, but an instruction with an encoding is read from one line");
        if (character != '$' || *compiler->at == '$') {
            compiler->at += character == '$';
            compiler->after_minus = character == '-' || (compiler->after_minus && tg_text_is_space(character));
            put_char(compiler->pattern, character);
        } else if (*compiler->at == ']') {
            compiler->at++;
            return part || refuse(compiler, "'$]' has no '$[' before it in \"%s\"", compiler->node->text->text);
        } else if (*compiler->at == '[') {
            compiler->at++;
            if (!read_optional(compiler, part))
                return false;
        } else if (!read_reference(compiler, part)) {
            return false;
        }
    }
    return !part || refuse(compiler, "'$[' has no '$]' in \"%s\"", compiler->node->text->text);
}

static void put_fixed(Compiler *compiler, unsigned index, int64_t value) {
    put_code(compiler->pattern, TG_TEXT_FIXED, index);
    put_argument(compiler->pattern, (uint64_t)value, 8);
    compiler->spelling->shows_all = false;
    compiler->shown[index] = SHOWN_ALWAYS;
}

// Returns the operand that gives this one its value: itself, one that a tie joins it to, or none.
static int giver_of(const Compiler *compiler, unsigned index) {
    const Instruction *instruction = compiler->instruction;
    int def = instruction->operands[index].tied_to == TG_NO_OPERAND ? (int)index : instruction->operands[index].tied_to;
    if (compiler->shown[index])
        return (int)index;
    for (int other = 0; other < instruction->operand_count; other++)
        if (compiler->shown[other] && (other == def || instruction->operands[other].tied_to == def))
            return other;
    return TG_NO_OPERAND;
}

static bool put_bindings(Compiler *compiler, const Binding *bindings, unsigned kind) {
    const Operand *operands = compiler->instruction->operands;
    Context *context = compiler->checker->context;
    for (unsigned index = 0; bindings && index < compiler->instruction->operand_count; index++) {
        const Binding *binding = &bindings[index];
        if (binding->kind != kind)
            continue;
        if (compiler->shown[index]) {
            report_error(context, binding->at, "'%s' is given both here and by the text", operands[index].name->text);
            return false;
        }
        if (kind == BOUND_VALUE) {
            put_fixed(compiler, index, binding->value);
            continue;
        }
        const Operand *source = &operands[binding->value];
        int giver = giver_of(compiler, (unsigned)binding->value);
        if (giver != TG_NO_OPERAND) {
            put_code(compiler->pattern, TG_TEXT_SAME, index);
            put_argument(compiler->pattern, (unsigned)giver, 1);
            compiler->shown[index] = SHOWN_ALWAYS;
        } else if (fixed_register(source->type)) {
            put_fixed(compiler, index, fixed_register(source->type)->id);
        } else {
            report_error(context, binding->at, "'%s' has no value to give to '%s'", source->name->text,
                         operands[index].name->text);
            return false;
        }
    }
    return true;
}

// An operand without text takes its type's default, and memory the first base that its type allows.
static void put_defaults(Compiler *compiler, const Binding *bindings) {
    for (unsigned index = 0; index < compiler->instruction->operand_count; index++) {
        const Type *type = compiler->instruction->operands[index].type;
        if (compiler->shown[index] || (bindings && bindings[index].kind != BOUND_NOT))
            continue;
        if (type->has_default)
            put_fixed(compiler, index, type->default_value);
        else if (type->kind == TG_TYPE_MEM && type->base && type->base->members.count)
            put_fixed(compiler, index, type->base->members.items[0]->id);
    }
}

// Text that is only printed may leave an operand out. Text that is read must give all.
static bool check_all_given(Compiler *compiler, bool is_alias) {
    const Instruction *instruction = compiler->instruction;
    for (unsigned index = 0; index < instruction->operand_count; index++) {
        const Operand *operand = &instruction->operands[index];
        int def = operand->tied_to;
        if (giver_of(compiler, index) != TG_NO_OPERAND || fixed_register(operand->type) ||
            (def != TG_NO_OPERAND && fixed_register(instruction->operands[def].type)))
            continue;
        compiler->spelling->gives_all = false;
        if (!is_alias && !is_encodable(instruction))
            continue;
        refuse(compiler, "\"%s\" does not give the operand '%s'", compiler->node->text->text, operand->name->text);
        report_hint(compiler->checker->context, "write $%s in it, or %s", operand->name->text,
                    is_alias                        ? "give it a value under 'with'"
                    : is_number_type(operand->type) ? "give its type a 'default'"
                                                    : "tie it to an operand that is written");
        return false;
    }
    return true;
}

// A comment mark may be part of an instruction, as in #5, but with a space or nothing after it it is a comment.
static bool check_comment_marks(Compiler *compiler) {
    const Model *model = compiler->checker->model;
    const char *text = compiler->node->text->text;
    for (size_t i = 0; i < model->comments.count && model->encoder != ENCODER_NONE; i++) {
        const Atom *mark = model->comments.items[i];
        for (const char *at = text; (at = strstr(at, mark->text)); at++) {
            if (at[mark->length] && !tg_text_is_space(at[mark->length]))
                continue;
            refuse(compiler, "'%s' in \"%s\" would start a comment", mark->text, text);
            report_hint(compiler->checker->context, "set another 'comment' under 'target'");
            return false;
        }
    }
    return true;
}

bool compile_spelling(Checker *checker, const Record *record, const Instruction *instruction, const Binding *bindings,
                      const Node *node, Buffer *pattern, Spelling *spelling) {
    const Atom *text = read_text(checker, node, "asm");
    if (!text)
        return false;
    Compiler compiler = {
        checker, record, instruction, node, text->text, text->text + text->length, pattern, .spelling = spelling};
    *spelling = (Spelling){.node = node, .shows_all = true, .gives_all = true};
    pattern->length = 0;
    // A template that joins a mnemonic to no operands leaves a space behind.
    while (compiler.end > compiler.at && tg_text_is_space(compiler.end[-1]))
        compiler.end--;
    if (compiler.end == compiler.at)
        return refuse(&compiler, "asm is empty");
    if (!check_comment_marks(&compiler) || !read_pieces(&compiler, NULL) ||
        !put_bindings(&compiler, bindings, BOUND_VALUE))
        return false;
    put_defaults(&compiler, bindings);
    if (!put_bindings(&compiler, bindings, BOUND_OPERAND) || !check_all_given(&compiler, bindings != NULL))
        return false;
    if (!spelling->mnemonic) {
        put_char(pattern, TG_TEXT_MNEMONIC);
        spelling->mnemonic = intern_text(&checker->context->atoms, "");
        spelling->mnemonic_end = pattern->length;
    }
    spelling->pattern = intern(&checker->context->atoms, pattern->bytes, pattern->length);
    return pattern->length <= LONGEST_PATTERN || refuse(&compiler, "asm is longer than %d characters", LONGEST_PATTERN);
}
