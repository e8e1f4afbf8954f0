// Runs only the loader and the expander, and shows what they make as text.
#include "support/expansion.h"

#include "expand/expand.h"
#include "expand/schema.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void put_node(Buffer *out, const Node *node) {
    if (node->kind == NODE_SCALAR) {
        put_atom(out, node->text);
        return;
    }
    bool is_map = node->kind == NODE_MAP;
    put_char(out, is_map ? '{' : '[');
    for (size_t i = 0; i < (is_map ? 2 : 1) * (size_t)node->count; i++) {
        put_text(out, !i ? "" : is_map && i % 2 ? ": " : ", ");
        put_node(out, &node->items[i]);
    }
    put_char(out, is_map ? '}' : ']');
}

static void put_record(Buffer *out, const Schema *schema, const Record *record) {
    put_atom(out, record->name);
    for (size_t i = 0; i < schema->field_count; i++) {
        const Node *value = record->fields[i];
        if (!value)
            continue;
        put_format(out, " %s=", schema->fields[i].name);
        put_node(out, value);
    }
    put_char(out, '\n');
}

static void put_definitions(Buffer *out, const Definitions *definitions) {
    if (definitions->target) {
        put_node(out, definitions->target);
        put_char(out, '\n');
    }
    for (size_t section = 0; section < SECTION_COUNT; section++)
        for (size_t i = 0; i < definitions->sections[section].count; i++)
            put_record(out, &schemas[section], &definitions->sections[section].records[i]);
}

static void must(bool is_done) {
    if (!is_done)
        internal_error("cannot make or remove a test's files");
}

static Expansion expand_root(const char *path) {
    static Buffer records;
    static char *messages;
    size_t size = 0;
    free(messages);
    buffer_release(&records);
    put_text(&records, "");
    FILE *stream = open_memstream(&messages, &size);
    must(stream != NULL);
    Context context;
    context_start(&context, stream);
    const Documents *documents = load_documents(&context, path, (const char *const[]){"library"}, 1);
    const Definitions *definitions = documents ? expand_documents(&context, documents) : NULL;
    if (definitions)
        put_definitions(&records, definitions);
    context_release(&context);
    fclose(stream);
    return (Expansion){records.bytes, messages};
}

Expansion expand_files(const TestFile *files) {
    char folder[] = "/tmp/tblgen-XXXXXX";
    int home = open(".", O_RDONLY);
    must(home >= 0 && mkdtemp(folder) && chdir(folder) == 0 && mkdir("library", 0700) == 0);
    for (const TestFile *file = files; file->name; file++) {
        size_t size = file->size ? file->size : strlen(file->bytes);
        FILE *stream = fopen(file->name, "wb");
        must(stream && fwrite(file->bytes, 1, size, stream) == size && fclose(stream) == 0);
    }
    Expansion expansion = expand_root(files[0].name);
    for (const TestFile *file = files; file->name; file++)
        must(unlink(file->name) == 0);
    must(rmdir("library") == 0 && fchdir(home) == 0 && close(home) == 0 && rmdir(folder) == 0);
    return expansion;
}

Expansion expand_text(const char *yaml) {
    Buffer text = {0};
    put_format(&text, "%s\nformat: 1\n", yaml);
    Expansion expansion = expand_files((const TestFile[]){{"test.yaml", text.bytes, 0}, {0}});
    buffer_release(&text);
    return expansion;
}
