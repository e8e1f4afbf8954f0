// The diff command: the changes between two targets, as text or as Markdown.
#include "cli/command.h"
#include "describe/changes.h"

#include <string.h>

enum { DIFF_SAME, DIFF_DIFFERENT, DIFF_TROUBLE }; // as diff(1) exits

static const char *const verbs[CHANGE_KIND_COUNT] = {"added", "removed", "changed", "renumbered"};

// In Markdown, names and values are HTML code elements in which no character is markup.
static void put_value(Buffer *text, const Atom *value, bool markdown) {
    if (!value->length) {
        put_text(text, "(none)");
        return;
    }
    bool is_simple = value->is_word;
    put_text(text, !markdown ? "" : is_simple ? "`" : "<code>");
    for (size_t i = 0; i < value->length; i++) {
        char character = (char)((unsigned char)value->text[i] < ' ' ? ' ' : value->text[i]);
        if (markdown && !is_simple && strchr("&<>|\\`*_[]~$@#", character))
            put_format(text, "&#%d;", character);
        else
            put_char(text, character);
    }
    put_text(text, !markdown ? "" : is_simple ? "`" : "</code>");
}

static bool continues_entry(const Changes *changes, size_t index) {
    const Change *change = &changes->items[index];
    return index && change->kind == CHANGE_FIELD && change[-1].kind == CHANGE_FIELD &&
           change[-1].name == change->name && change[-1].noun == change->noun;
}

static void put_summary(Buffer *text, const Changes *changes) {
    size_t counts[CHANGE_KIND_COUNT] = {0};
    size_t breaking = 0;
    for (size_t i = 0; i < changes->count; i++) {
        const Change *change = &changes->items[i];
        counts[change->kind] += change->kind == CHANGE_NUMBERS ? change->count : !continues_entry(changes, i);
        breaking += change->breaks;
    }
    for (size_t kind = 0; kind < CHANGE_KIND_COUNT; kind++)
        if (kind != CHANGE_NUMBERS || counts[kind])
            put_format(text, "%s%zu %s", kind ? ", " : "", counts[kind], verbs[kind]);
    if (breaking)
        put_format(text, "; %zu breaking change%s", breaking, breaking == 1 ? "" : "s");
    put_text(text, ".\n");
}

static void put_subject(Buffer *text, const Change *change, bool markdown) {
    put_format(text, "%s ", change->noun);
    put_value(text, change->name, markdown);
    if (change->count > 1)
        put_format(text, " and %zu more", change->count - 1);
}

static void put_lines(Buffer *text, const Changes *changes) {
    for (size_t i = 0; i < changes->count; i++) {
        const Change *change = &changes->items[i];
        if (!continues_entry(changes, i)) {
            put_format(text, "%s ", verbs[change->kind]);
            put_subject(text, change, false);
            put_text(text, change->kind == CHANGE_FIELD ? "\n" : "");
        }
        if (change->before) {
            put_format(text, change->field ? "    %s: " : "%s: ", change->field ? change->field : "");
            put_value(text, change->before, false);
            put_text(text, " -> ");
            put_value(text, change->after, false);
        }
        put_text(text, change->breaks ? "  [breaking]\n" : "\n");
    }
    put_summary(text, changes);
}

static void put_table(Buffer *text, const Changes *changes) {
    put_summary(text, changes);
    put_text(text, "\n| Change | What | Field | Before | After |\n|---|---|---|---|---|\n");
    for (size_t i = 0; i < changes->count; i++) {
        const Change *change = &changes->items[i];
        put_format(text, "| %s%s | ", verbs[change->kind], change->breaks ? ", **breaking**" : "");
        put_subject(text, change, true);
        put_format(text, " | %s | ", change->field ? change->field : "");
        if (change->before)
            put_value(text, change->before, true);
        put_text(text, " | ");
        if (change->after)
            put_value(text, change->after, true);
        put_text(text, " |\n");
    }
}

int run_diff(Context *context, const Options *options) {
    Options old_options = *options;
    if (options->old_lock)
        old_options.lock = options->old_lock;
    const Model *old_model = load_model(context, &old_options, options->arguments.items[0]);
    const Model *new_model = old_model ? load_model(context, options, options->arguments.items[1]) : NULL;
    if (!new_model)
        return DIFF_TROUBLE;
    Changes changes = find_changes(context, old_model, new_model);
    if (!changes.count)
        return DIFF_SAME;
    Buffer text = {0};
    (options->markdown ? put_table : put_lines)(&text, &changes);
    fwrite(text.bytes, 1, text.length, stdout);
    buffer_release(&text);
    return DIFF_DIFFERENT;
}
