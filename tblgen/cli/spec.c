// The way from a SPEC to its model.
#include "check/check.h"
#include "check/lock.h"
#include "cli/command.h"
#include "cli/files.h"
#include "expand/expand.h"
#include "support/source.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

// They lie near the program, whether that is installed or in a checkout's build folder.
static const char *shipped_definitions(Context *context) {
    static const char *const places[] = {"../share/tblgen/defs", "../defs"};
    char program[PATH_MAX];
    char folder[PATH_MAX];
    if (!realpath("/proc/self/exe", program))
        return SOURCE_DEFS;
    int length = (int)(strrchr(program, '/') - program);
    for (size_t i = 0; i < COUNT_OF(places); i++)
        if (realpath(intern_format(&context->atoms, "%.*s/%s", length, program, places[i])->text, folder))
            return intern_text(&context->atoms, folder)->text;
    return SOURCE_DEFS;
}

static const char *root_file(Context *context, const char *spec, const char *shipped) {
    if (strchr(spec, '/') || (access(spec, F_OK) == 0 && !is_folder(spec)))
        return spec;
    const char *path = intern_format(&context->atoms, "%s/%s/%s.yaml", shipped, spec, spec)->text;
    return access(path, F_OK) == 0 ? path : spec;
}

static void put_lock_line(Buffer *text, const Atom *name, const char *opcode, const char *line_end) {
    if (name->is_word)
        put_atom(text, name);
    else
        put_json_string(text, name->text, name->length);
    put_format(text, ": %s%s", opcode, line_end);
}

// New lines end as the lock's first does.
static const char *line_end_of(const Context *context, const Node *lock) {
    const char *end = lock ? strpbrk(context->sources.items[lock->at.file]->text, "\r\n") : NULL;
    return !end || *end == '\n' ? "\n" : end[1] == '\n' ? "\r\n" : "\r";
}

static bool has_line_that_starts(const char *text, const char *start) {
    for (const char *end = text; (end = strpbrk(end, "\r\n")); end++)
        if (strncmp(end + 1, start, strlen(start)) == 0)
            return true;
    return false;
}

// Whether lines that are added to the text go on with its mapping. They would not after the end of a YAML document,
// after a mapping that is indented or in braces, or in UTF-16.
static bool can_add_lines(Context *context, const Buffer *text, const Node *lock) {
    if (strlen(text->bytes) != text->length || has_line_that_starts(text->bytes, "..."))
        return false;
    if (!lock->count)
        return !strpbrk(text->bytes, "{~");
    Position first = node_key(lock, 0)->at;
    return first.column == 1 && first.line == lock->at.line &&
           !has_line_that_starts(source_line(context, first, &(size_t){0}), "---");
}

// Starts the lock's new text with the old one, comments and all, unless lines cannot be added to that.
static void put_old_lock(Context *context, Buffer *text, const char *path, const Node *lock, const char *line_end) {
    bool is_plain = lock && read_file(path, SIZE_MAX, text) && can_add_lines(context, text, lock);
    if (is_plain && text->length) {
        put_text(text, strchr("\r\n", text->bytes[text->length - 1]) ? "" : line_end);
        return;
    }
    text->length = 0;
    put_text(text,
             "# Opcode numbers, kept by tblgen. Keep the lines of removed instructions: they hold their numbers.");
    put_text(text, line_end);
    for (size_t i = 0; lock && i < lock->count; i++)
        put_lock_line(text, node_key(lock, i)->text, node_value(lock, i)->text->text, line_end);
}

static bool use_lock(Context *context, Model *model, const char *path, const Atom **new_lock) {
    bool is_new = new_lock && access(path, F_OK) != 0 && errno == ENOENT;
    const Node *lock = is_new ? NULL : load_file(context, path);
    size_t added = 0;
    if ((!is_new && !lock) || !apply_lock(context, model, lock, &added))
        return false;
    if (!new_lock || (!added && !is_new))
        return true;
    Buffer text = {0};
    const char *line_end = line_end_of(context, lock);
    put_old_lock(context, &text, path, lock, line_end);
    for (size_t i = model->instructions.count - added; i < model->instructions.count; i++) {
        const Instruction *instruction = model->instructions.items[i];
        put_lock_line(&text, instruction->name, intern_format(&context->atoms, "%u", instruction->opcode)->text,
                      line_end);
    }
    *new_lock = intern(&context->atoms, text.bytes, text.length);
    buffer_release(&text);
    return true;
}

Model *load_unnumbered_model(Context *context, const Options *options, const char *spec) {
    const char *shipped = shipped_definitions(context);
    Words folders = {0};
    for (size_t i = 0; i < options->folders.count; i++)
        PUSH(&context->arena, folders, options->folders.items[i]);
    PUSH(&context->arena, folders, shipped);

    const Documents *documents =
        load_documents(context, root_file(context, spec, shipped), folders.items, folders.count);
    const Definitions *definitions = documents ? expand_documents(context, documents) : NULL;
    Model *model = definitions ? check_definitions(context, definitions, options->prefix) : NULL;
    return options->werror && context->warnings ? NULL : model;
}

bool number_model(Context *context, const Options *options, Model *model, const Atom **new_lock) {
    return (!options->lock || use_lock(context, model, options->lock, new_lock)) &&
           choose_cpu(context, model, options->cpu) &&
           ((!options->has_features && !model->cpu) ||
            keep_features(context, model, options->features.items, options->features.count));
}

const Model *load_model(Context *context, const Options *options, const char *spec) {
    Model *model = load_unnumbered_model(context, options, spec);
    return model && number_model(context, options, model, NULL) ? model : NULL;
}
