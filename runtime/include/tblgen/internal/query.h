// The bodies of the queries. They take a target's tables and not the target, which would link its names as well.
// Internal: only generated code and the runtime may rely on this file.
#ifndef TBLGEN_INTERNAL_QUERY_H
#define TBLGEN_INTERNAL_QUERY_H

#include <tblgen/internal/tables.h>

#ifdef __cplusplus
extern "C" {
#endif

// Virtual registers get the row of TG_NO_REG, which is empty.
static inline const tg_register *tg_tables_register(const tg_tables *tables, tg_reg reg) {
    return &tables->regs[reg < tables->num_regs ? reg : 0];
}

static inline tg_reg_list tg_tables_regs(const tg_tables *tables, uint32_t first, size_t count) {
    tg_reg_list list = {&tables->reg_lists[first], count};
    return list;
}

static inline tg_reg_list tg_tables_regs_after(tg_reg_list before, size_t count) {
    tg_reg_list list = {before.regs + before.count, count};
    return list;
}

static inline tg_reg_list tg_tables_members(const tg_tables *tables, uint32_t reg_class) {
    if (reg_class >= tables->num_classes)
        return tg_tables_regs(tables, 0, 0);
    return tg_tables_regs(tables, tables->types[reg_class].first_, tables->types[reg_class].count_);
}

static inline const tg_effect_row *tg_tables_effect_row(const tg_tables *tables, const tg_desc *desc) {
    return &tables->effects[tables->traits[desc->traits_].effects];
}

static inline tg_convention tg_convention_in(const tg_convention_row *row, const tg_reg *lists) {
    tg_convention convention;
    convention.arguments.regs = lists + row->lists;
    convention.arguments.count = row->counts[0];
    convention.results = tg_tables_regs_after(convention.arguments, row->counts[1]);
    convention.preserved = tg_tables_regs_after(convention.results, row->counts[2]);
    convention.extra_arguments = tg_tables_regs_after(convention.preserved, row->counts[3]);
    convention.extra_results = tg_tables_regs_after(convention.extra_arguments, row->counts[4]);
    convention.stack_pointer = row->stack_pointer;
    convention.return_address = row->return_address;
    convention.stack_align = row->stack_align;
    convention.call_number = row->call_number;
    convention.is_system = row->is_system;
    convention.entered_by = row->entered_by;
    return convention;
}

const char *tg_names_get(const tg_name_table *table, uint32_t number);
int tg_names_find(const tg_name_table *table, const char *name);

tg_reg tg_tables_subreg(const tg_tables *tables, const uint32_t *starts, const uint16_t *indices, tg_reg reg,
                        unsigned index);
bool tg_tables_is_subreg(const tg_tables *tables, tg_reg part, tg_reg whole);
tg_reg tg_tables_reg_in_class(const tg_tables *tables, tg_reg reg, uint32_t reg_class);
bool tg_tables_is_subclass(const tg_tables *tables, uint32_t part, uint32_t whole);
int tg_tables_common_subclass(const tg_tables *tables, uint32_t first, uint32_t second);
size_t tg_tables_allocation_order(const tg_tables *tables, uint32_t reg_class, const tg_features *features, tg_reg *out,
                                  size_t capacity);

int tg_tables_move(const tg_tables *tables, tg_inst *inst, uint32_t reg_class, tg_move_kind kind, tg_reg to,
                   tg_reg from, tg_reg base, int64_t offset);
int tg_tables_move_with(const tg_tables *tables, tg_inst *inst, uint32_t reg_class, tg_move_kind kind, tg_reg to,
                        tg_reg from, tg_reg base, int64_t offset, const tg_features *features);
int tg_tables_related(const tg_tables *tables, uint32_t opcode, unsigned relation);

size_t tg_tables_accessed(const tg_tables *tables, const tg_inst *inst, bool written, tg_reg *out, size_t capacity);
size_t tg_tables_effects(const tg_tables *tables, const tg_inst *inst, const tg_context *context, tg_effect *out,
                         size_t capacity);
unsigned tg_tables_effect_on(const tg_tables *tables, const tg_inst *inst, const tg_context *context, tg_reg reg);
bool tg_tables_access(const tg_tables *tables, const tg_inst *inst, tg_access *access);
bool tg_tables_can_delete(const tg_tables *tables, const tg_inst *inst);
bool tg_tables_can_reorder(const tg_tables *tables, const tg_inst *first, const tg_inst *second);
bool tg_tables_can_reorder_as_named(const tg_tables *tables, const tg_inst *first, const tg_inst *second);
bool tg_tables_can_reorder_with(const tg_tables *tables, const tg_inst *first, const tg_inst *second,
                                const tg_context *context);
bool tg_tables_can_rematerialize(const tg_tables *tables, const tg_inst *inst, const tg_context *context);

void tg_add_listed_features(tg_features *features, const uint16_t *list); // which ends with TG_REQUIREMENT_END
size_t tg_tables_needs(const tg_tables *tables, unsigned requirement, tg_need *out, size_t capacity);

#ifdef __cplusplus
}
#endif

#endif
