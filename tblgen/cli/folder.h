// Brings an output folder up to date, or with --check says where it is not.
#ifndef CLI_FOLDER_H
#define CLI_FOLDER_H

#include "cli/command.h"
#include "emit/output.h"

// A file outside the folder that changes together with it.
typedef struct SideFile {
    const char *path;
    const Atom *text;
    bool is_lock; // it counts for --check, and is written first and durably
} SideFile;

// Of the folder's other files, it removes those that were generated for this target and end as one of the new files
// does. It overwrites none that it did not generate. Returns the exit status.
int update_folder(const Options *options, const Output *output, const SideFile *side_files, size_t side_count);

#endif
