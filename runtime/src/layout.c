// The symbol that generated tables link against, so that those of another layout do not link.
#include <tblgen/internal/tables.h>

const char tg_table_layout_1 = TG_TABLE_LAYOUT;
