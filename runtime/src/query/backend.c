// The related instructions that the definitions name for a compiler's use.
#include <tblgen/query.h>

int tg_tables_related(const tg_tables *tables, uint32_t opcode, unsigned relation) {
    const uint64_t *row = tables->related, *end = row + tables->num_related;
    for (size_t count = tables->num_related; count; count /= 2)
        if (row[count / 2] >> TG_RELATED_FROM < opcode)
            row += count-- / 2 + 1;
    for (; row < end && *row >> TG_RELATED_FROM == opcode; row++)
        if ((uint16_t)(*row >> TG_OPCODE_BITS) == relation)
            return (int)(*row % (1 << TG_OPCODE_BITS));
    return tg_make_error(TG_ERROR_UNSUPPORTED, TG_NO_OPERAND);
}
