// `query --list`: a target's registers, classes, operand types, features, calling conventions or CPUs.
#include "check/cpus/cpus.h"
#include "cli/filter.h"
#include "describe/describe.h"
#include "describe/json/json.h"

#include <fnmatch.h>

typedef enum Kind { REGISTERS, CLASSES, TYPES, FEATURES, CONVENTIONS, CPUS, KIND_COUNT } Kind;

static const char *const kind_names[KIND_COUNT] = {"registers", "classes", "types", "features", "conventions", "cpus"};

// Writes the entry of this index, and returns its name; or NULL after the last.
static const Atom *put_entry(Buffer *text, const Model *model, Kind kind, size_t index, bool json) {
    size_t first_type = kind == TYPES ? model->class_count : 0;
    size_t end_of_types = kind == TYPES ? model->types.count : kind == CLASSES ? model->class_count : 0;
    if (first_type + index < end_of_types) {
        const Type *type = model->types.items[first_type + index];
        (json ? json_type : describe_type)(text, type);
        return type->name;
    }
    if (kind == REGISTERS && index < model->registers.count) {
        (json ? json_register : describe_register)(text, model, model->registers.items[index]);
        return model->registers.items[index]->name;
    }
    if (kind == FEATURES && index < model->features.count) {
        (json ? json_feature : describe_feature)(text, model, model->features.items[index]);
        return model->features.items[index]->name;
    }
    if (kind == CONVENTIONS && index < model->conventions.count) {
        (json ? json_convention : describe_convention)(text, model->conventions.items[index]);
        return model->conventions.items[index]->name;
    }
    if (kind == CPUS && index < model->cpus.count) {
        if (json)
            json_cpu(text, model, model->cpus.items[index]);
        else
            describe_cpu(text, model->cpus.items[index]);
        return model->cpus.items[index]->name;
    }
    return NULL;
}

static Kind read_kind(Context *context, const Options *options) {
    Kind kind = 0;
    while (kind < KIND_COUNT && strcmp(kind_names[kind], options->list) != 0)
        kind++;
    if (kind == KIND_COUNT)
        report_error(context, (Position){0},
                     "--list takes registers, classes, types, features, conventions or cpus, not '%s'", options->list);
    if (has_filter(options) || options->tree)
        report_error(context, (Position){0}, "--list goes with no option that picks instructions");
    return kind;
}

// Marks each glob that the name matches. Without globs, every name is wanted.
static bool is_wanted(const Options *options, const Atom *name, bool *matched) {
    bool wanted = options->arguments.count == 1;
    for (size_t i = 1; i < options->arguments.count; i++)
        if (fnmatch(options->arguments.items[i], name->text, 0) == 0)
            wanted = matched[i] = true;
    return wanted;
}

int query_list(Context *context, const Options *options, const Model *model) {
    Kind kind = read_kind(context, options);
    if (context->errors)
        return EXIT_USAGE;
    bool *matched = NEW_ARRAY(&context->arena, bool, options->arguments.count);
    Buffer entry = {0}, text = {0};
    const Atom *name;
    for (size_t i = 0; (name = put_entry(&entry, model, kind, i, options->json)); i++, entry.length = 0) {
        if (!is_wanted(options, name, matched))
            continue;
        size_t start = text.length;
        if (!options->json)
            put_format(&text, "%-16s  ", name->text);
        put_bytes(&text, entry.bytes, entry.length);
        end_line(&text, start);
    }
    for (size_t i = 1; i < options->arguments.count; i++)
        if (!matched[i])
            report_error(context, (Position){0}, "%s has no %s that match '%s'", model->name->text, kind_names[kind],
                         options->arguments.items[i]);
    if (!context->errors && text.length)
        fwrite(text.bytes, 1, text.length, stdout);
    buffer_release(&entry);
    buffer_release(&text);
    return context->errors ? EXIT_FAULT : EXIT_FINE;
}
