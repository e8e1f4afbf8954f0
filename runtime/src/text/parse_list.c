// Reads registers: one of a class, one written as that of another class, and the list of a tuple or of a set.
#include "parse.h"

#include <tblgen/internal/query.h>

static const tg_tables *tables_of(const Parse *parse) {
    return parse->scanner.parser->syntax.tables;
}

// Returns the member of the class that the text names, or else of any class, or TG_NO_REG.
static tg_reg pick_register(const Parse *parse, Found found, unsigned reg_class) {
    const tg_syntax *syntax = &parse->scanner.parser->syntax;
    bool is_any = reg_class == TG_TEXT_ANY_CLASS;
    uint32_t naming = is_any ? 0 : syntax->types[reg_class].naming;
    for (const tg_text_entry *entry = found.first; entry < found.last; entry++)
        if (entry->pattern == naming &&
            (is_any || tg_tables_in_class(syntax->tables, &syntax->tables->types[reg_class], (tg_reg)entry->number)))
            return (tg_reg)entry->number;
    return is_any || tg_tables_class_takes(syntax->tables, &syntax->tables->types[reg_class], found.unlisted)
               ? found.unlisted
               : TG_NO_REG;
}

const char *tg_parse_register(Parse *parse, const char *at, unsigned own, unsigned view, tg_operand *operand,
                              tg_text_fault *fault) {
    Found found = tg_scan_register(&parse->scanner, at);
    if (!found.after)
        return tg_scan_fault(fault, TG_ERROR_KIND, TG_FAULT_PLAIN, at, tg_scan_word(&parse->scanner, at));
    tg_reg reg = pick_register(parse, found, view);
    if (!reg)
        tg_scan_fault(fault, TG_ERROR_CLASS, TG_FAULT_PLAIN, at, found.after);
    else if (view != own && !(reg = tg_text_view(tables_of(parse), own, reg)))
        tg_scan_refuse(fault, TG_ERROR_CLASS, "the instruction cannot take %t", at, found.after);
    *operand = tg_op_reg(reg || !found.first ? reg : (tg_reg)found.first->number);
    return found.after;
}

// One register of a list, with its suffix.
typedef struct Item {
    Found found;
    const char *start, *end; // `end` is NULL where there is none
} Item;

static void read_item(Parse *parse, const tg_text_step *step, const char *at, Item *item) {
    Scanner *scanner = &parse->scanner;
    item->start = tg_scan_spaces(scanner, at);
    item->found = tg_scan_register(scanner, item->start);
    item->end = NULL;
    if (!(at = item->found.after))
        return;
    for (const uint8_t *suffix = step->data; suffix < step->end; suffix++)
        if (tg_text_lower(peek(scanner, at++)) != tg_text_lower((char)*suffix))
            return;
    item->end = tg_text_is_alphanumeric(peek(scanner, at)) ? NULL : at;
}

// Reads the item after this mark, if that comes next.
static void read_item_after(Parse *parse, const tg_text_step *step, const char *at, char mark, Item *item) {
    item->start = at = tg_scan_spaces(&parse->scanner, at);
    item->found.after = item->end = NULL;
    if (peek(&parse->scanner, at) == mark)
        read_item(parse, step, at + 1, item);
}

static bool names(const Parse *parse, const tg_text_step *step, const Item *item, tg_reg reg) {
    if (!item->end)
        return false;
    if (step->argument != TG_TEXT_ANY_CLASS)
        return pick_register(parse, item->found, step->argument) == tg_text_view(tables_of(parse), step->argument, reg);
    for (const tg_text_entry *entry = item->found.first; entry < item->found.last; entry++)
        if (entry->number == reg && !entry->pattern)
            return true;
    return false;
}

// Returns the place in `list` at which a range from `first` ends, or 0. It may go round to the number 0, but skip none.
static size_t end_of_range(const Parse *parse, const tg_text_step *step, const Item *last, tg_reg_list list,
                           size_t first) {
    for (size_t i = first + 1; i < list.count; i++) {
        int32_t number = tg_tables_register(tables_of(parse), list.regs[i])->number;
        if (number < 0 || (number && number - 1 != tg_tables_register(tables_of(parse), list.regs[i - 1])->number))
            break;
        if (names(parse, step, last, list.regs[i]))
            return i;
    }
    return 0;
}

static const char *refuse_item(const Parse *parse, const Item *item, const char *message, tg_text_fault *fault) {
    const char *end = tg_scan_word(&parse->scanner, item->start);
    return tg_scan_refuse(fault, TG_ERROR_CLASS, message, item->start,
                          end + (end == item->start && end < parse->scanner.end));
}

// Reads on from the end of the tuple's first register.
static const char *read_tuple(Parse *parse, const tg_text_step *step, const char *at, tg_reg_list parts,
                              tg_text_fault *fault) {
    for (size_t read = 0; read + 1 < parts.count;) {
        Item item;
        read_item_after(parse, step, at, '-', &item);
        if (item.end) {
            read = end_of_range(parse, step, &item, parts, read);
        } else {
            read_item_after(parse, step, at, ',', &item);
            read = names(parse, step, &item, parts.regs[read + 1]) ? read + 1 : 0;
        }
        if (!read)
            return refuse_item(parse, &item, "a list of class %y does not go on with '%t'", fault);
        at = item.end;
    }
    return at;
}

static const char *read_class_list(Parse *parse, const tg_text_step *step, unsigned type, const char *at,
                                   tg_operand *operand, tg_text_fault *fault) {
    const tg_tables *tables = tables_of(parse);
    tg_reg_list members = tg_tables_members(tables, type);
    Item first;
    read_item(parse, step, at, &first);
    refuse_item(parse, &first, "no list of class %y starts with '%t'", fault);
    for (size_t i = 0; i < members.count && first.end; i++) {
        const tg_register *row = tg_tables_register(tables, members.regs[i]);
        tg_reg_list parts = tg_tables_regs(tables, row->lists, row->num_subs);
        const char *end =
            names(parse, step, &first, parts.regs[0]) ? read_tuple(parse, step, first.end, parts, fault) : NULL;
        if (end) {
            *operand = tg_op_reg(members.regs[i]);
            fault->code = TG_OK;
            return end;
        }
    }
    return NULL;
}

// The bits of the member that the item names, or of all the parts of a wider register if those are all members.
static uint64_t bits_named(const Parse *parse, const tg_text_step *step, const Item *item, tg_reg_list members) {
    const tg_tables *tables = tables_of(parse);
    tg_reg whole =
        item->end && step->argument == TG_TEXT_ANY_CLASS ? pick_register(parse, item->found, step->argument) : 0;
    uint64_t bits = 0;
    unsigned units = 0;
    for (size_t i = 0; i < members.count; i++) {
        if (names(parse, step, item, members.regs[i]))
            return UINT64_C(1) << i;
        if (whole && tg_tables_is_subreg(tables, members.regs[i], whole)) {
            bits |= UINT64_C(1) << i;
            units += tg_tables_register(tables, members.regs[i])->num_units;
        }
    }
    return bits & (bits - 1) && units == tg_tables_register(tables, whole)->num_units ? bits : 0;
}

// A register that is no member ends the set only where the pattern has a comma next.
static const char *read_set(Parse *parse, const tg_text_step *step, tg_reg_list members, const char *at,
                            tg_operand *operand, tg_text_fault *fault) {
    uint64_t set = 0;
    Item item;
    for (read_item(parse, step, at, &item); item.found.after; read_item_after(parse, step, at, ',', &item)) {
        uint64_t bits = bits_named(parse, step, &item, members);
        if (!bits && set && *step->end == ',')
            break;
        if (bits && !(bits & (bits - 1))) {
            Item last;
            read_item_after(parse, step, item.end, '-', &last);
            if (last.found.after) {
                size_t end = end_of_range(parse, step, &last, members, (size_t)__builtin_ctzll(bits));
                if (!end && bits_named(parse, step, &last, members))
                    return refuse_item(parse, &last,
                                       "a range must rise through consecutive registers, so it cannot end with %t",
                                       fault);
                bits = end ? (UINT64_C(2) << end) - bits : 0;
                item = last;
            }
        }
        if (!bits || bits & set)
            return refuse_item(parse, &item, bits ? "the list has %t already" : "a list of type %y cannot have %t",
                               fault);
        set |= bits;
        at = item.end;
    }
    *operand = tg_op_imm((int64_t)set);
    return at;
}

const char *tg_parse_list(Parse *parse, const tg_text_step *step, const char *at, tg_operand *operand,
                          tg_text_fault *fault) {
    const tg_tables *tables = tables_of(parse);
    unsigned index = parse->infos[step->operand].type;
    const tg_type *type = &tables->types[index];
    if (type->kind == TG_TYPE_REG)
        return read_class_list(parse, step, index, at, operand, fault);
    const char *end = read_set(parse, step, tg_tables_set_members(tables, type), at, operand, fault);
    if (end && tg_tables_check_value(tables, type, &operand->value))
        tg_scan_refuse(fault, TG_ERROR_RESERVED, end == at ? "the list cannot be empty" : "'%t' is no list of type %y",
                       at, end);
    return end;
}
