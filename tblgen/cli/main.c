// Reads the command line, and runs a command.
#include "check/check.h"
#include "cli/command.h"
#include "cli/usage.h"

#include <errno.h>
#include <string.h>

typedef struct Reader {
    Context *context;
    const Command *command;
    Options options;
    char **next; // the words that are left
} Reader;

static int usage_error(const Reader *reader) {
    report_hint(reader->context, "see 'tblgen %s%s--help'", reader->command ? reader->command->name : "",
                reader->command ? " " : "");
    return EXIT_USAGE;
}

static void add_words(Context *context, Words *words, const char *text) {
    for (size_t length = 0; *text; text += length + (text[length] == ',')) {
        length = strcspn(text, ",");
        if (length)
            PUSH(&context->arena, *words, intern(&context->atoms, text, length)->text);
    }
}

// Finds the option that a word starts with. Its value may follow in the same word, as in -Idefs or --lock=FILE.
static const Option *find_option(const Reader *reader, const char *word, const char **value) {
    NearName near = {.wrong = word};
    for (const Option *option = all_options; option->name; option++) {
        size_t length = strlen(option->name);
        bool is_short = length == 2;
        if (!(option->commands & reader->command->bit))
            continue;
        near_name_offer(&near, option->name);
        if (strncmp(word, option->name, length) == 0 && (is_short || !word[length] || word[length] == '=')) {
            *value = word[length] ? word + length + !is_short : NULL;
            return option;
        }
    }
    report_error(reader->context, (Position){0}, "%s has no option '%s'", reader->command->name, word);
    report_near_name(reader->context, &near);
    return NULL;
}

static bool read_option(Reader *reader, const char *word) {
    Context *context = reader->context;
    const char *value = NULL;
    const Option *option = find_option(reader, word, &value);
    if (!option)
        return false;
    void *member = (char *)&reader->options + option->offset;
    if (option->kind == OPTION_SWITCH) {
        if (value)
            report_error(context, (Position){0}, "%s takes no value", option->name);
        *(bool *)member = true;
        return !value;
    }
    if (!value && *reader->next)
        value = *reader->next++;
    bool is_features = member == &reader->options.features;
    reader->options.has_features |= is_features;
    if (!value || (!*value && !is_features))
        report_error(context, (Position){0}, "%s needs %s", option->name, option->value);
    else if (option->kind == OPTION_TEXT && *(const char **)member)
        report_error(context, (Position){0}, "%s is given twice", option->name);
    else if (option->kind == OPTION_TEXT)
        *(const char **)member = value;
    else if (option->kind == OPTION_NAMES)
        add_words(context, member, value);
    else
        PUSH(&context->arena, *(Words *)member, value);
    return !context->errors;
}

static bool check_options(const Reader *reader) {
    Context *context = reader->context;
    const Command *command = reader->command;
    const Options *options = &reader->options;
    if (options->arguments.count < command->fewest || (command->writes_folder && !options->output))
        report_error(context, (Position){0}, "%s needs %s", command->name, command->arguments);
    else if (options->arguments.count > command->most)
        report_error(context, (Position){0}, "%s takes %s, and '%s' is one too many", command->name, command->arguments,
                     options->arguments.items[command->most]);
    else if (options->prefix && !is_valid_prefix(options->prefix))
        report_error(context, (Position){0}, "'%s' cannot be the prefix of C names", options->prefix);
    return !context->errors;
}

static bool is_help(const char *word) {
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

static int run_command(Reader *reader) {
    bool options_ended = false;
    while (*reader->next) {
        const char *word = *reader->next++;
        if (options_ended || word[0] != '-' || !word[1]) {
            PUSH(&reader->context->arena, reader->options.arguments, word);
        } else if (is_help(word)) {
            print_help(stdout, reader->command);
            return EXIT_FINE;
        } else if (strcmp(word, "--") == 0) {
            options_ended = true;
        } else if (!read_option(reader, word)) {
            return usage_error(reader);
        }
    }
    return check_options(reader) ? reader->command->run(reader->context, &reader->options) : usage_error(reader);
}

static int run(Context *context, char **words) {
    if (!words[0] || !words[1]) {
        print_help(stderr, NULL);
        return EXIT_USAGE;
    }
    const char *first = words[1];
    Reader reader = {.context = context, .next = words + 2};
    for (char **word = words; *word; word++)
        PUSH(&context->arena, reader.options.command_line, *word);
    if (strcmp(first, "--version") == 0) {
        printf("tblgen %d.%d.%d\n", TG_VERSION_MAJOR, TG_VERSION_MINOR, TG_VERSION_PATCH);
        return EXIT_FINE;
    }
    bool wants_help = is_help(first) || strcmp(first, "help") == 0;
    const char *name = wants_help ? words[2] : first;
    NearName near = {.wrong = name};
    for (const Command *command = all_commands; name && command->name; command++) {
        near_name_offer(&near, command->name);
        if (strcmp(name, command->name) == 0)
            reader.command = command;
    }
    if (name && !reader.command) {
        report_error(context, (Position){0}, "unknown command '%s'", name);
        report_near_name(context, &near);
        return usage_error(&reader);
    }
    if (wants_help)
        print_help(stdout, reader.command);
    return wants_help ? EXIT_FINE : run_command(&reader);
}

int main(int argc, char **argv) {
    Context context;
    context_start(&context, stderr);
    int status = run(&context, argv);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        report_error(&context, (Position){0}, "cannot write the standard output: %s", strerror(errno));
        status = argc > 1 && strcmp(argv[1], "diff") == 0 ? EXIT_USAGE : EXIT_FAULT;
    }
    context_release(&context);
    return status;
}
