// A statement's text as the parser is to see it.
#include "assemble/rewrite.h"

#include "describe/describe.h"

void start_rewrite(Rewrite *rewrite, Span source) {
    rewrite->source = source;
    rewrite->copied = source.at;
    rewrite->text = (Buffer){0};
    rewrite->count = 0;
}

static Change *start_change(Program *program, Statement *statement, Rewrite *rewrite, Change change) {
    if (rewrite->count == MOST_CHANGES) {
        fail_at(program, statement, change.source.at, "an instruction or a value can have up to %d symbols",
                MOST_CHANGES);
        return NULL;
    }
    put_bytes(&rewrite->text, rewrite->copied, (size_t)(change.source.at - rewrite->copied));
    rewrite->copied = change.source.end;
    change.offset = rewrite->text.length;
    rewrite->changes[rewrite->count] = change;
    return &rewrite->changes[rewrite->count++];
}

// A change is found by its offset in the new text, so its name need not be unique. The name is chosen for messages.
bool change_to_name(Program *program, Statement *statement, Rewrite *rewrite, Change change) {
    Change *kept = start_change(program, statement, rewrite, change);
    if (!kept)
        return false;
    const Atom *name = change.value.base && change.value.base->name ? change.value.base->name->text : NULL;
    if (!change.value.base && !change.marks)
        name = intern(&program->context->atoms, change.source.at, length_of(change.source));
    if (!name || change.marks || symbol_length(program->parser, name->text, name->length) != name->length)
        put_char(&rewrite->text, '_');
    put_text(&rewrite->text, name ? name->text : "");
    kept->length = rewrite->text.length - kept->offset;
    return true;
}

bool change_to_number(Program *program, Statement *statement, Rewrite *rewrite, Change change) {
    Change *kept = start_change(program, statement, rewrite, change);
    if (!kept)
        return false;
    put_text(&rewrite->text, change.value.is_negative ? "-" : "");
    put_decimal(&rewrite->text, change.value.is_negative ? 0 - change.value.number : change.value.number);
    kept->length = rewrite->text.length - kept->offset;
    return true;
}

Span end_rewrite(Rewrite *rewrite) {
    if (!rewrite->count)
        return rewrite->source;
    put_bytes(&rewrite->text, rewrite->copied, (size_t)(rewrite->source.end - rewrite->copied));
    rewrite->copied = rewrite->source.end;
    return (Span){rewrite->text.bytes, rewrite->text.bytes + rewrite->text.length};
}

const Change *change_at(const Rewrite *rewrite, const char *at) {
    for (size_t i = 0; i < rewrite->count; i++)
        if (rewrite->text.bytes + rewrite->changes[i].offset == at)
            return &rewrite->changes[i];
    return NULL;
}

const char *source_of(const Rewrite *rewrite, const char *at) {
    if (!rewrite->count)
        return at;
    size_t offset = (size_t)(at - rewrite->text.bytes);
    for (size_t i = rewrite->count; i--;) {
        const Change *change = &rewrite->changes[i];
        if (offset >= change->offset + change->length)
            return change->source.end + (offset - change->offset - change->length);
        if (offset >= change->offset)
            return change->source.at;
    }
    return rewrite->source.at + offset;
}

// Adds the values that a type takes. The runtime's message only names the type, since its tables have no docs.
static void put_choices(Buffer *message, const Model *model, const tg_text_fault *fault) {
    bool refuses_value =
        (fault->code >= TG_ERROR_RANGE && fault->code <= TG_ERROR_RESERVED) || fault->code == TG_ERROR_RULE;
    if (!refuses_value || fault->operand == TG_NO_OPERAND || model->types.items[fault->type]->kind != TG_TYPE_IMM)
        return;
    const Type *type = model->types.items[fault->type];
    bool names_type = fault->detail == TG_FAULT_MESSAGE && strstr(fault->message, "%y");
    Buffer choices = {0};
    if (names_type || fault->code != TG_ERROR_RULE)
        describe_choices(&choices, type, names_type);
    if (choices.length)
        put_format(message, " (%s)", choices.bytes);
    buffer_release(&choices);
}

void fail_parsing(Program *program, Statement *statement, const Rewrite *rewrite, const tg_text_outcome *outcome) {
    if (statement->error || program->is_quiet)
        return;
    const char *text = rewrite->count ? rewrite->text.bytes : rewrite->source.at;
    tg_parse_report report;
    tg_text_report(program->parser, &program->machine->tables->target, text, outcome, &report);
    Buffer message = {0};
    put_text(&message, report.message);
    put_choices(&message, program->machine->tables->model, &outcome->fault);
    fail_at(program, statement, source_of(rewrite, text + report.offset), "%s", message.bytes);
    buffer_release(&message);
    statement->unknown_mnemonic = outcome->fault.code == TG_ERROR_MNEMONIC;
}
