// How registers and classes contain one another.
#include <tblgen/query.h>

TG_FOLDED tg_reg_list units_of(const tg_tables *tables, tg_reg reg) {
    const tg_register *row = tg_tables_register(tables, reg);
    return tg_tables_regs(tables, row->lists + row->num_subs + row->num_supers, row->num_units);
}

// Counts no further than `enough`.
static size_t shared_units(const tg_tables *tables, tg_reg first, tg_reg second, size_t enough) {
    tg_reg_list left = units_of(tables, first);
    tg_reg_list right = units_of(tables, second);
    const tg_reg *left_end = left.regs + left.count, *right_end = right.regs + right.count;
    size_t shared = 0;
    while (left.regs < left_end && right.regs < right_end) {
        if (*left.regs > *right.regs)
            right.regs++;
        else if (*left.regs++ == *right.regs && ++shared == enough)
            break;
    }
    return shared;
}

bool tg_tables_overlap(const tg_tables *tables, tg_reg first, tg_reg second) {
    return first == second ? first != TG_NO_REG : shared_units(tables, first, second, 1) != 0;
}

// Tuples of tuples reach one register by very many paths, so a search that goes on for long starts to remember where it
// has been. Start one with `steps` at 0.
typedef struct Visited {
    unsigned steps;
    tg_reg recent[256];
} Visited;

enum { SHORT_SEARCH = 32 };

static bool is_first_visit(Visited *visited, tg_reg reg) {
    if (visited->steps < SHORT_SEARCH) {
        if (++visited->steps == SHORT_SEARCH)
            __builtin_memset(visited->recent, 0, sizeof visited->recent);
        return true;
    }
    tg_reg *slot = &visited->recent[reg * 40503U >> 8 & 255];
    bool is_first = *slot != reg;
    *slot = reg;
    return is_first;
}

typedef struct IndexSearch {
    const uint32_t *starts;
    const uint16_t *indices;
    unsigned wanted;
    Visited visited;
} IndexSearch;

static tg_reg search_index(const tg_tables *tables, tg_reg reg, IndexSearch *search) {
    const tg_register *row = tg_tables_register(tables, reg);
    const tg_reg *subs = &tables->reg_lists[row->lists];
    for (unsigned i = 0; i < row->num_subs; i++)
        if (search->indices[search->starts[reg] + i] == search->wanted)
            return subs[i];
    tg_reg found = TG_NO_REG;
    for (unsigned i = 0; !found && i < row->num_subs; i++)
        if (is_first_visit(&search->visited, subs[i]))
            found = search_index(tables, subs[i], search);
    return found;
}

tg_reg tg_tables_subreg(const tg_tables *tables, const uint32_t *starts, const uint16_t *indices, tg_reg reg,
                        unsigned index) {
    IndexSearch search;
    search.starts = starts;
    search.indices = indices;
    search.wanted = index;
    search.visited.steps = 0;
    return index ? search_index(tables, reg, &search) : (tg_reg)TG_NO_REG;
}

static bool search_part(const tg_tables *tables, tg_reg part, tg_reg whole, Visited *visited) {
    size_t units = units_of(tables, part).count;
    if (!units || shared_units(tables, part, whole, units) != units)
        return false;
    const tg_register *row = tg_tables_register(tables, whole);
    for (unsigned i = 0; i < row->num_subs; i++) {
        tg_reg sub = tables->reg_lists[row->lists + i];
        if (sub == part || (is_first_visit(visited, sub) && search_part(tables, part, sub, visited)))
            return true;
    }
    return false;
}

bool tg_tables_is_subreg(const tg_tables *tables, tg_reg part, tg_reg whole) {
    Visited visited;
    visited.steps = 0;
    return search_part(tables, part, whole, &visited);
}

static tg_reg search_class(const tg_tables *tables, tg_reg reg, const tg_type *type, bool upward, Visited *visited) {
    if (tg_tables_in_class(tables, type, reg))
        return reg;
    const tg_register *row = tg_tables_register(tables, reg);
    const tg_reg *next = &tables->reg_lists[row->lists + (upward ? row->num_subs : 0U)];
    tg_reg found = TG_NO_REG;
    for (unsigned i = 0; !found && i < (upward ? row->num_supers : row->num_subs); i++)
        if (is_first_visit(visited, next[i]))
            found = search_class(tables, next[i], type, upward, visited);
    return found;
}

tg_reg tg_tables_reg_in_class(const tg_tables *tables, tg_reg reg, uint32_t reg_class) {
    if (reg_class >= tables->num_classes)
        return TG_NO_REG;
    Visited visited;
    visited.steps = 0;
    tg_reg found = search_class(tables, reg, &tables->types[reg_class], false, &visited);
    visited.steps = 0;
    return found ? found : search_class(tables, reg, &tables->types[reg_class], true, &visited);
}

bool tg_tables_is_subclass(const tg_tables *tables, uint32_t part, uint32_t whole) {
    if (part >= tables->num_classes || whole >= tables->num_classes)
        return false;
    const tg_type *type = &tables->types[whole];
    tg_reg_list members = tg_tables_members(tables, part);
    if (part == whole || members.count > type->count_)
        return part == whole;
    for (size_t i = 0; i < members.count; i++)
        if (!tg_tables_in_class(tables, type, members.regs[i]))
            return false;
    return true;
}

int tg_tables_common_subclass(const tg_tables *tables, uint32_t first, uint32_t second) {
    if (tg_tables_is_subclass(tables, first, second))
        return (int)first;
    if (tg_tables_is_subclass(tables, second, first))
        return (int)second;
    int best = tg_make_error(TG_ERROR_CLASS, TG_NO_OPERAND);
    uint32_t most = 0;
    for (uint32_t i = 0; i < tables->num_classes; i++) {
        if (tables->types[i].count_ > most && tg_tables_is_subclass(tables, i, first) &&
            tg_tables_is_subclass(tables, i, second)) {
            best = (int)i;
            most = tables->types[i].count_;
        }
    }
    return best;
}

size_t tg_tables_allocation_order(const tg_tables *tables, uint32_t reg_class, const tg_features *features, tg_reg *out,
                                  size_t capacity) {
    tg_reg_list members = tg_tables_members(tables, reg_class);
    size_t count = 0;
    for (size_t i = 0; i < members.count; i++) {
        const tg_register *row = &tables->regs[members.regs[i]];
        if (row->flags & TG_REG_RESERVED ||
            (features && row->requirement && tg_tables_unmet(tables, row->requirement, features) >= 0))
            continue;
        if (count < capacity)
            out[count] = members.regs[i];
        count++;
    }
    return count;
}
