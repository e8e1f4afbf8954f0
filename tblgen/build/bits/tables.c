// Builds the tables of the bit-field encoder and decoder.
#include "build/tables.h"

void build_bits(Context *context, Tables *tables, unsigned parts) {
    (void)context, (void)tables, (void)parts;
}
