// What differs between two versions of a target.
#ifndef DESCRIBE_CHANGES_H
#define DESCRIBE_CHANGES_H

#include "check/model.h"

typedef enum ChangeKind { CHANGE_ADDED, CHANGE_REMOVED, CHANGE_FIELD, CHANGE_NUMBERS, CHANGE_KIND_COUNT } ChangeKind;

// The changes of one entry's fields follow one another.
typedef struct Change {
    ChangeKind kind;
    const char *noun; // such as "instruction"
    const Atom *name;
    const char *field;
    const Atom *before, *after; // the field's text; of CHANGE_NUMBERS, the number of `name`, the first that moved
    size_t count;               // of CHANGE_NUMBERS: how many moved
    bool breaks; // a program or a text that worked may now fail to compile, be refused, or get another result
} Change;

typedef LIST(Change) Changes;

// Both models must come from this context.
Changes find_changes(Context *context, const Model *old_model, const Model *new_model);

#endif
