// Lock files, which pin opcodes.
#ifndef CHECK_LOCK_H
#define CHECK_LOCK_H

#include "check/model.h"

// Gives each instruction its number in `lock`, a mapping or NULL, and the others new numbers above all that it has.
// Those others are then the model's last `added` instructions.
bool apply_lock(Context *context, Model *model, const Node *lock, size_t *added);

#endif
