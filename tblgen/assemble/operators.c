// The operators that ask for a relocation, such as %hi(x), :lo12:x and x@PLT.
#include "assemble/operators.h"

#include <ctype.h>
#include <strings.h>

static const CodeModel *model_of(const Program *program) {
    return program->machine->tables->model->code;
}

// The mark by which an operator is found.
static const Atom *key_of(const SymbolOperator *marks) {
    return marks->before->length ? marks->before : marks->after;
}

void start_operators(Program *program) {
    const CodeModel *model = model_of(program);
    for (size_t i = 0; i < model->relocations.count; i++) {
        for (size_t j = 0; j < model->relocations.items[i]->operators.count; j++) {
            uint8_t first = (uint8_t)key_of(&model->relocations.items[i]->operators.items[j])->text[0];
            program->starts_operator[tolower(first)] = program->starts_operator[toupper(first)] = true;
        }
    }
}

static bool stands_at(const Atom *mark, const char *at, Span text) {
    const char *end = at + mark->length;
    if (mark->length > (size_t)(text.end - at) || strncasecmp(mark->text, at, mark->length) != 0)
        return false;
    return !(at > text.at && is_name_character(at[-1]) && is_name_character(*at)) &&
           !(end < text.end && is_name_character(end[-1]) && is_name_character(*end));
}

// Returns where the expression after an operator's first mark ends, or NULL if its second mark is missing.
static const char *find_inside_end(const Atom *after, Span text) {
    int depth = 0;
    const char *at = text.at;
    for (; at < text.end; at++) {
        if (!depth && (after->length ? stands_at(after, at, text) : strchr(",])}", *at) != NULL))
            return at;
        depth += (*at == '(') - (*at == ')');
    }
    return after->length ? NULL : at;
}

// An operator that follows its expression takes all that signs join before it, up to any register.
static const char *find_inside_start(const Program *program, Span text) {
    const char *start = text.end;
    for (const char *at = text.end; at > text.at;) {
        const char *end = at;
        for (int depth = 0; at > text.at && (depth || is_name_character(at[-1]) || at[-1] == ')'); at--)
            depth += (at[-1] == ')') - (at[-1] == '(');
        bool is_register =
            end != text.end && isalpha((uint8_t)*at) && !symbol_length(program->parser, at, (size_t)(end - at));
        if (is_register)
            break;
        start = at;
        if (at == end || at == text.at || (at[-1] != '+' && at[-1] != '-'))
            break;
        at--;
    }
    return start;
}

static OperatorUse match(const Program *program, const SymbolOperator *marks, const char *at, Span text) {
    OperatorUse none = {0};
    if (!stands_at(key_of(marks), at, text))
        return none;
    if (!marks->before->length) {
        const char *start = find_inside_start(program, (Span){text.at, at});
        return start < at ? (OperatorUse){marks, {start, at + marks->after->length}, {start, at}} : none;
    }
    const char *start = at + marks->before->length, *end = find_inside_end(marks->after, (Span){start, text.end});
    return end ? (OperatorUse){marks, {at, end + marks->after->length}, trimmed(start, end)} : none;
}

OperatorUse find_operator(const Program *program, Span text) {
    const CodeModel *model = model_of(program);
    OperatorUse best = {0};
    for (const char *at = text.at; at < text.end && !best.marks; at++) {
        for (size_t i = 0; program->starts_operator[(uint8_t)*at] && i < model->relocations.count; i++) {
            for (size_t j = 0; j < model->relocations.items[i]->operators.count; j++) {
                OperatorUse use = match(program, &model->relocations.items[i]->operators.items[j], at, text);
                if (use.marks && (!best.marks || key_of(use.marks)->length > key_of(best.marks)->length))
                    best = use;
            }
        }
    }
    return best;
}

uint32_t relocation_of_operator(const Program *program, const SymbolOperator *marks, const tg_inst *inst,
                                unsigned operand) {
    const CodeModel *model = model_of(program);
    for (size_t i = 0; i < model->relocations.count; i++) {
        const Relocation *relocation = model->relocations.items[i];
        for (size_t j = 0; j < relocation->operators.count; j++)
            if (relocation->operators.items[j].before == marks->before &&
                relocation->operators.items[j].after == marks->after &&
                tg_code_relocation_for(&program->tables->encoder, inst, operand, relocation->index))
                return relocation->index;
    }
    return 0;
}

// Whether a mark and a word stand here as they do in one of the target's operators.
static bool resembles(const SymbolOperator *marks, const char *at, Span text) {
    const Atom *key = key_of(marks);
    const char *end = skip_name(at + 1, text.end);
    if (key->text[0] != *at || is_name_character(*at) || end == at + 1 || !isalpha((uint8_t)at[1]))
        return false;
    return !marks->before->length || (end < text.end && *end == key->text[key->length - 1]);
}

bool fail_operator(Program *program, Statement *statement) {
    const CodeModel *model = model_of(program);
    Span text = statement->text;
    for (const char *at = text.at; at < text.end; at++) {
        bool is_like = false, is_known = false;
        for (size_t i = 0; program->starts_operator[(uint8_t)*at] && i < model->relocations.count; i++) {
            for (size_t j = 0; j < model->relocations.items[i]->operators.count; j++) {
                const SymbolOperator *marks = &model->relocations.items[i]->operators.items[j];
                is_like |= resembles(marks, at, text);
                is_known |= stands_at(key_of(marks), at, text);
            }
        }
        if (is_like && !is_known) {
            fail_at(program, statement, at,
                    "no relocation of the target has the operator '%.*s'; if it is for thread-local storage, "
                    "use another assembler for this file",
                    (int)(skip_name(at + 1, text.end) - at), at);
            return true;
        }
    }
    return false;
}
