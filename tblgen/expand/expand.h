// The second stage: templates, loops, forms and variables become flat records.
#ifndef EXPAND_EXPAND_H
#define EXPAND_EXPAND_H

#include "expand/record.h"
#include "load/load.h"

// Faulty entries are reported and left out. Returns NULL if nothing after a fault could be trusted.
const Definitions *expand_documents(Context *context, const Documents *documents);

#endif
