// The descriptor tables, with the runs that their offsets point to, which generated C spells by name.
#ifndef LOWER_CORE_H
#define LOWER_CORE_H

#include "lower/pool.h"
#include "lower/tables.h"

typedef struct TraitRuns {
    const PoolRun *own, *implicit, *constraints, *requirement, *effects;
} TraitRuns;

typedef struct DescRuns {
    const PoolRun *traits, *operands, *operand_names;
} DescRuns;

typedef struct RegisterRuns {
    const PoolRun *lists, *indices, *requirement;
} RegisterRuns;

typedef struct TypeRuns {
    const PoolRun *members, *set, *values; // NULL where the type has none
} TypeRuns;

typedef struct CoreTables {
    tg_tables tables;
    tg_names names;
    Pool traits, operands, constraints, reg_lists, subreg_indices, class_sets, values, requirements, operand_names;
    Pool effects, implied_lists, convention_regs;
    LIST(TraitRuns) trait_runs;
    LIST(const PoolRun *) move_runs;

    // These follow the model's lists.
    DescRuns *desc_runs;
    RegisterRuns *register_runs;
    TypeRuns *type_runs;
    const PoolRun **implied_runs, **convention_runs;

    const Instruction **instruction_of;      // by opcode
    const Register **register_of;            // by id
    const Atom **name_of[TG_NUM_NAME_KINDS]; // by number; NULL in a gap
} CoreTables;

// The parts of build_core.
const PoolRun *pool_requirement(Context *context, CoreTables *core, const Requirement *requirement, Position at);
const uint8_t *register_flags(Context *context, const Model *model); // by id
void build_moves(Context *context, const Model *model, CoreTables *core);
void build_descs(Context *context, const Model *model, CoreTables *core);
void build_names(Context *context, const Model *model, CoreTables *core);
void sort_names(Context *context, CoreTables *core);

#endif
