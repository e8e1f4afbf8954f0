// Reading whole files, and replacing several so that a failure leaves all of them as they were.
#include "cli/files.h"

#include "cli/command.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { CHUNK = 1 << 16 };

bool read_file(const char *path, size_t most, Buffer *text) {
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    char chunk[CHUNK];
    size_t got = 0;
    do {
        got = fread(chunk, 1, most < CHUNK ? most : CHUNK, file);
        put_bytes(text, chunk, got);
        most -= got;
    } while (got == CHUNK);
    bool fine = !ferror(file);
    return fclose(file) == 0 && fine;
}

bool file_holds(const char *path, const void *bytes, size_t size) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || (size_t)status.st_size != size)
        return false;
    Buffer text = {0};
    bool same = read_file(path, size, &text) && text.length == size && (!size || memcmp(text.bytes, bytes, size) == 0);
    buffer_release(&text);
    return same;
}

static void fail(Batch *batch, const char *path) {
    if (!batch->failed)
        report_error(batch->context, (Position){0}, "cannot write '%s': %s", path, strerror(errno));
    batch->failed = true;
}

static bool write_and_close(FILE *file, const void *bytes, size_t size, bool durable) {
    if (!file)
        return false;
    bool fine =
        (!size || fwrite(bytes, 1, size, file) == size) && fflush(file) == 0 && (!durable || fsync(fileno(file)) == 0);
    return fclose(file) == 0 && fine;
}

static mode_t new_file_mode(void) {
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

// Returns the one name of a file that may not exist yet, or NULL. A symbolic link is followed, and so stays one.
static const char *resolve_path(Context *context, const char *path) {
    char resolved[PATH_MAX];
    if (realpath(path, resolved))
        return intern_text(&context->atoms, resolved)->text;
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    if (!realpath(intern_format(&context->atoms, "%.*s.", (int)(name - path), path)->text, resolved))
        return NULL;
    return intern_format(&context->atoms, "%s/%s", resolved, name)->text;
}

// Resolved paths are interned, so they compare as pointers.
static bool is_taken(const Batch *batch, const char *target, bool is_lock) {
    for (size_t i = 0; i < batch->files.count; i++)
        if (batch->files.items[i].path == target)
            return true;
    for (size_t i = 0; !is_lock && i < batch->inputs.count; i++)
        if (batch->inputs.items[i] == target)
            return true;
    return false;
}

void stage_file(Batch *batch, const char *path, const void *bytes, size_t size, bool is_lock) {
    Context *context = batch->context;
    struct stat status;
    bool exists = stat(path, &status) == 0;
    if (batch->failed)
        return;
    // A device or a pipe cannot be replaced.
    if (exists && !S_ISREG(status.st_mode)) {
        if (!write_and_close(fopen(path, "wb"), bytes, size, false))
            fail(batch, path);
        return;
    }
    for (uint32_t i = (uint32_t)batch->inputs.count; i < source_count(context); i++)
        PUSH(&context->arena, batch->inputs, resolve_path(context, source_path(context, i)));
    const char *target = resolve_path(context, path);
    if (!target) {
        fail(batch, path);
        return;
    }
    if (is_taken(batch, target, is_lock)) {
        report_error(context, (Position){0}, "cannot write '%s': this run uses that file for something else", path);
        batch->failed = true;
        return;
    }
    const Atom *pattern =
        intern_format(&context->atoms, "%.*s/" STAGED_PREFIX "XXXXXX", (int)(strrchr(target, '/') - target), target);
    char *temporary = arena_copy(&context->arena, pattern->text, pattern->length + 1, 1);
    int descriptor = mkstemp(temporary);
    if (descriptor >= 0) {
        PUSH(&context->arena, batch->files, ((StagedFile){target, temporary}));
        fchmod(descriptor, exists ? status.st_mode & 0777 : new_file_mode());
    }
    if (descriptor < 0 || !write_and_close(fdopen(descriptor, "wb"), bytes, size, is_lock))
        fail(batch, path);
}

bool finish_batch(Batch *batch) {
    for (size_t i = 0; i < batch->files.count; i++) {
        StagedFile file = batch->files.items[i];
        if (!batch->failed && rename(file.temporary, file.path) != 0)
            fail(batch, file.path);
        if (batch->failed)
            unlink(file.temporary);
    }
    return !batch->failed;
}

bool write_file(Context *context, const char *path, const void *bytes, size_t size) {
    Batch batch = {.context = context};
    if (!file_holds(path, bytes, size))
        stage_file(&batch, path, bytes, size, false);
    return finish_batch(&batch);
}
