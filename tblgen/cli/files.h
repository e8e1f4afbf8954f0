// Reading whole files, and replacing several so that a failure leaves all of them as they were.
#ifndef CLI_FILES_H
#define CLI_FILES_H

#include "support/context.h"

// Appends up to `most` bytes of a file to `text`. Returns false with errno set, and reports nothing.
bool read_file(const char *path, size_t most, Buffer *text);
bool file_holds(const char *path, const void *bytes, size_t size);

// The names of files that are being written start with this. One is left behind only by a run that was killed.
#define STAGED_PREFIX ".tblgen-staged-"

typedef struct StagedFile {
    const char *path, *temporary;
} StagedFile;

// Start with `Batch batch = {.context = context}`.
typedef struct Batch {
    Context *context;
    LIST(StagedFile) files;
    LIST(const char *) inputs; // the files that were read
    bool failed;
} Batch;

// Writes the new content beside the file. Only a lock may replace a file that was read, and it is
// flushed to the disk. Reports a failure.
void stage_file(Batch *batch, const char *path, const void *bytes, size_t size, bool is_lock);
// Moves the staged files into place, or removes them if any failed.
bool finish_batch(Batch *batch);

#endif
