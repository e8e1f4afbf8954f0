// Makes a fuzzer's input into a few files of definitions, named a, b and so on, that can include one another.
#ifndef FUZZ_FILES_H
#define FUZZ_FILES_H

#include "load/parse.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define FOLDER_TEMPLATE "/tmp/tblgen-XXXXXX"
#define FILE_SEPARATOR "# next file\n"

enum { MOST_FILES = 4 };

typedef struct Files {
    char folder[sizeof FOLDER_TEMPLATE];
    char paths[MOST_FILES][sizeof FOLDER_TEMPLATE "/a"];
    size_t count;
} Files;

static inline const Node *parse_bytes(Context *context, const void *data, size_t size) {
    char *bytes = arena_alloc(&context->arena, size + 1, 1);
    size_t aliased = 0;
    memcpy(bytes, data, size);
    return parse_yaml(context, "fuzz.yaml", bytes, size, &aliased);
}

// A path could lead out of the folder, to a file that is no part of the input.
static inline bool includes_path(const char *text, size_t size) {
    FILE *ignored = fopen("/dev/null", "w");
    if (!ignored)
        internal_error("cannot open /dev/null");
    Context context;
    context_start(&context, ignored);
    const Node *root = parse_bytes(&context, text, size);
    const Node *include =
        root && root->kind == NODE_MAP ? node_find(root, intern_text(&context.atoms, "include")) : NULL;
    bool is_list = include && include->kind == NODE_LIST, found = false;
    for (size_t i = 0; include && i < (is_list ? include->count : 1); i++) {
        const Node *name = is_list ? &include->items[i] : include;
        found |= name->kind == NODE_SCALAR && strchr(name->text->text, '/');
    }
    context_release(&context);
    fclose(ignored);
    return found;
}

// Returns false for an input that must not be loaded. Call remove_files either way.
static inline bool write_files(Files *files, const uint8_t *data, size_t size) {
    *files = (Files){.folder = FOLDER_TEMPLATE};
    if (!mkdtemp(files->folder))
        internal_error("cannot make a folder for the definitions");
    Buffer input = {0};
    put_text(&input, "");
    put_bytes(&input, data, size);
    bool contained = true;
    for (const char *text = input.bytes; text;) {
        const char *separator = files->count + 1 < MOST_FILES ? strstr(text, FILE_SEPARATOR) : NULL;
        size_t length = (size_t)((separator ? separator : input.bytes + size) - text);
        char path[sizeof *files->paths];
        snprintf(path, sizeof path, "%s/%c", files->folder, (int)('a' + files->count));
        memcpy(files->paths[files->count++], path, sizeof path);
        FILE *file = fopen(path, "wb");
        if (!file || fwrite(text, 1, length, file) != length || fclose(file) != 0)
            internal_error("cannot write the definitions");
        contained &= !includes_path(text, length);
        text = separator ? separator + strlen(FILE_SEPARATOR) : NULL;
    }
    buffer_release(&input);
    return contained;
}

static inline void remove_files(const Files *files) {
    for (size_t i = 0; i < files->count; i++)
        unlink(files->paths[i]);
    rmdir(files->folder);
}

#endif
