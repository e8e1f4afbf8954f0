// Names from numbers, and numbers from names.
#include <tblgen/query.h>

static int compare(const char *first, const char *second) {
    while (*first && *first == *second)
        first++, second++;
    return (unsigned char)*first - (unsigned char)*second;
}

// Returns the name at `index` among names that follow one another.
static const char *skip_names(const char *name, unsigned index) {
    for (; index; index--)
        while (*name++)
            ;
    return name;
}

const char *tg_flag_name(tg_flag flag) {
#define NAME(name) #name "\0"
    return (unsigned)flag < TG_NUM_FLAGS ? skip_names(TG_FLAGS(NAME), flag) : NULL;
}

const char *tg_names_get(const tg_name_table *table, uint32_t number) {
    return number < table->count && table->offsets[number] ? table->text + table->offsets[number] : NULL;
}

int tg_names_find(const tg_name_table *table, const char *name) {
    for (uint32_t low = 0, high = table->num_sorted; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        uint32_t number = table->sorted[middle];
        int order = compare(name, table->text + table->offsets[number]);
        if (order == 0)
            return (int)number;
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return tg_make_error(TG_ERROR_NAME, TG_NO_OPERAND);
}

const char *tg_operand_name(const tg_target *target, const tg_desc *desc, unsigned operand) {
    const tg_names *names = target->names_;
    if (operand >= desc->num_operands)
        return NULL;
    return skip_names(names->operand_text + names->operand_offsets[desc->opcode], operand);
}

int tg_find_operand(const tg_target *target, const tg_desc *desc, const char *name) {
    const char *candidate = tg_operand_name(target, desc, 0);
    for (int operand = 0; operand < desc->num_operands; operand++, candidate = skip_names(candidate, 1))
        if (compare(name, candidate) == 0)
            return operand;
    return tg_make_error(TG_ERROR_NAME, TG_NO_OPERAND);
}
