// Builds the tables of the printer and the parser.
#include "build/tables.h"

void build_text(Context *context, Tables *tables, unsigned parts) {
    (void)context, (void)tables, (void)parts;
}
