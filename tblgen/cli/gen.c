// The gen and check commands.
#include "cli/files.h"
#include "cli/folder.h"

#include <string.h>
#include <sys/stat.h>

// Writes a path as both Make and Ninja read it. Some characters have no such spelling.
static bool put_dependency(Context *context, Buffer *text, const char *path) {
    const char *bad = strpbrk(path, "\n\r\t\\;=|*?[<>\"'`^&");
    if (bad) {
        report_error(context, (Position){0},
                     "a depfile cannot name '%s', since its character %zu has no spelling there", path,
                     (size_t)(bad - path) + 1);
        return false;
    }
    for (; *path; path++) {
        if (strchr(" #:$", *path))
            put_char(text, *path == '$' ? '$' : '\\');
        put_char(text, *path);
    }
    return true;
}

// A slip such as --depfile my.yaml must not cost the user a file.
static bool may_replace_depfile(Context *context, const char *path) {
    enum { LONGEST_GOAL = 1 << 14 };
    struct stat status;
    Buffer start = {0};
    bool is_other = stat(path, &status) == 0 && S_ISREG(status.st_mode) && read_file(path, LONGEST_GOAL, &start) &&
                    start.length && !strstr(start.bytes, ".h: \\\n");
    buffer_release(&start);
    if (is_other)
        report_error(context, (Position){0}, "'%s' is in the way: it is not a depfile that tblgen wrote", path);
    return !is_other;
}

// The header stands for all that is generated. Each input is a goal too, so that Make goes on when one is deleted.
static const Atom *make_depfile(const Options *options, const Output *output, bool lock_is_new) {
    Context *context = output->context;
    Words inputs = {0};
    for (uint32_t i = 0; i < source_count(context); i++) {
        PUSH(&context->arena, inputs, source_path(context, i));
        lock_is_new &= !options->lock || strcmp(options->lock, source_path(context, i)) != 0;
    }
    if (lock_is_new)
        PUSH(&context->arena, inputs, options->lock);

    size_t length = strlen(options->output);
    while (length && options->output[length - 1] == '/')
        length--;
    const char *header = output->files.items[0]->name->text;
    Buffer text = {0};
    bool fine = put_dependency(context, &text,
                               intern_format(&context->atoms, "%.*s/%s", (int)length, options->output, header)->text);
    put_char(&text, ':');
    for (size_t i = 0; i < inputs.count; i++) {
        put_text(&text, " \\\n  ");
        fine &= put_dependency(context, &text, inputs.items[i]);
    }
    put_char(&text, '\n');
    for (size_t i = 0; fine && i < inputs.count; i++) {
        put_dependency(context, &text, inputs.items[i]);
        put_text(&text, ":\n");
    }
    const Atom *depfile = fine ? intern(&context->atoms, text.bytes, text.length) : NULL;
    buffer_release(&text);
    return depfile;
}

int run_gen(Context *context, const Options *options) {
    const Atom *new_lock = NULL;
    const Model *model = load_locked_model(context, options, options->arguments.items[0], &new_lock);
    const Tables *tables = model ? build_tables(context, model, PART_ALL) : NULL;
    if (!tables)
        return EXIT_FAULT;
    Output output = {.context = context, .tables = tables, .model = model};
    emit_c(&output);

    SideFile side_files[2];
    size_t side_count = 0;
    if (new_lock)
        side_files[side_count++] = (SideFile){options->lock, new_lock, true};
    if (options->depfile && !options->check && may_replace_depfile(context, options->depfile))
        side_files[side_count++] =
            (SideFile){options->depfile, make_depfile(options, &output, new_lock != NULL), false};
    int status = context->errors ? EXIT_FAULT : update_folder(options, &output, side_files, side_count);
    output_release(&output);
    return status;
}

// Building the tables finds those that would overflow.
int run_check(Context *context, const Options *options) {
    const Model *model = load_model(context, options, options->arguments.items[0]);
    return model && build_tables(context, model, PART_ALL) ? EXIT_FINE : EXIT_FAULT;
}
