// Builds the tables of the x86 encoder and decoder.
#include "build/tables.h"

void build_x86(Context *context, Tables *tables, unsigned parts) {
    (void)context, (void)tables, (void)parts;
}
