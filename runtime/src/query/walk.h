// The one walk over an instruction's registers, which every query about effects shares.
#ifndef QUERY_WALK_H
#define QUERY_WALK_H

#include <tblgen/query.h>

enum { WRITES = TG_KILLS | TG_MERGES };

// A register as an operand or the descriptor names it.
typedef struct tg_named {
    tg_reg reg;
    uint8_t how;     // one of TG_READS, TG_KILLS and TG_MERGES
    uint8_t operand; // or TG_ABSENT for an implicit register
} Name;

enum { MOST_IN_OPERANDS = TG_MAX_OPERANDS * 64 }; // each may be a set of registers

// The names in one instruction, with repeats: those in the operands, then the implicit uses, then the implicit defs.
typedef struct Names {
    unsigned count, explicit_count;
    unsigned uses_end, certain_end; // where the implicit defs start, and where the conditional ones do
    const tg_reg *uses, *defs;
    Name *in_operands;
} Names;

static inline Name *add_name(Name *next, tg_reg reg, unsigned how, unsigned operand) {
    if (reg != TG_NO_REG)
        *next++ = (Name){reg, (uint8_t)how, (uint8_t)operand};
    return next;
}

static inline unsigned how_of(const tg_desc *desc, const tg_effect_row *row, unsigned operand) {
    if (operand >= desc->num_defs && !(row->more_outs >> operand & 1))
        return TG_READS;
    return row->conditional_outs >> operand & 1 ? TG_MERGES : TG_KILLS;
}

// Returns the end of the names that it wrote from `next` on.
Name *tg_tables_walk_operands(const tg_tables *tables, const tg_desc *desc, const tg_inst *inst, unsigned unwanted,
                              Name *next);

// `unwanted` is TG_READS or TG_KILLS to leave those names out, or 0. `room` is for MOST_IN_OPERANDS names.
static inline Names walk(const tg_tables *tables, const tg_desc *desc, const tg_inst *inst, unsigned unwanted,
                         Name *room) {
    Names names = {.in_operands = room};
    names.explicit_count = (unsigned)(tg_tables_walk_operands(tables, desc, inst, unwanted, room) - room);
    const tg_traits *traits = &tables->traits[desc->traits_];
    unsigned certain = (unsigned)traits->num_implicit_defs - traits->num_conditional_defs;
    names.uses = &tables->reg_lists[traits->implicit];
    names.defs = names.uses + traits->num_implicit_uses + (unwanted == TG_KILLS ? certain : 0);
    names.uses_end = names.explicit_count + (unwanted == TG_READS ? 0U : traits->num_implicit_uses);
    names.certain_end = names.uses_end + (unwanted == TG_KILLS ? 0 : certain);
    names.count = names.certain_end + traits->num_conditional_defs;
    return names;
}

static inline Name name_at(const Names *names, unsigned index) {
    if (index < names->explicit_count)
        return names->in_operands[index];
    if (index < names->uses_end)
        return (Name){names->uses[index - names->explicit_count], TG_READS, TG_ABSENT};
    return (Name){names->defs[index - names->uses_end], index < names->certain_end ? TG_KILLS : TG_MERGES, TG_ABSENT};
}

// An instruction that touches more registers than this is taken to touch all.
enum { MOST_TOUCHED = 256 };

// What those names stand for: whole groups, the wider registers that a write clears, and neither constants nor inputs
// that cancel.
typedef struct Touched {
    size_t count;          // which may pass MOST_TOUCHED
    size_t explicit_count; // those of the operands come first
    // Of all that is read, and of all that is written: the tg_register.flags, and a bit for each unit modulo 64.
    unsigned flags[2];
    uint64_t units[2];
    tg_effect effects[MOST_TOUCHED];
} Touched;

// The instruction must be complete. `context` may be NULL.
typedef void Toucher(const tg_tables *tables, const tg_desc *desc, const tg_inst *inst, const tg_context *context,
                     Touched *touched);
Toucher tg_tables_touched;
Toucher tg_tables_touched_as_named; // the same in less code, if no instruction touches more than it names

// Gives the number of registers in each operand's group. Returns false if that is only the greatest that is legal.
bool tg_tables_group_sizes(const tg_tables *tables, const tg_effect_row *row, const tg_inst *inst,
                           const tg_context *context, uint8_t *sizes);

// Returns NULL for an unknown opcode, and for an instruction that does not hold all its operands.
static inline const tg_desc *complete_desc(const tg_tables *tables, const tg_inst *inst) {
    const tg_desc *desc = tg_tables_desc(tables, inst->opcode);
    return desc && inst->num_operands >= desc->num_operands && inst->num_operands <= TG_MAX_OPERANDS ? desc : NULL;
}

static inline bool is_memory(const tg_operand *operand) {
    return operand->kind == TG_OPERAND_MEM || operand->kind == TG_OPERAND_MEM_SYMBOL;
}

// In parts, since a compiler that builds for size would clear the whole with a slow string instruction.
TG_FOLDED void clear_operand(tg_operand *operand) {
    __builtin_memset(operand, 0, offsetof(tg_operand, value));
    operand->value = 0;
    __builtin_memset((char *)&operand->symbol + offsetof(tg_symbol, length), 0,
                     sizeof(tg_symbol) - offsetof(tg_symbol, length));
}

static inline bool is_within(const tg_tables *tables, tg_reg part, tg_reg whole) {
    return part == whole || tg_tables_is_subreg(tables, part, whole);
}

static inline bool is_within_any(const tg_tables *tables, tg_reg part, tg_reg_list wholes) {
    for (size_t i = 0; i < wholes.count; i++)
        if (is_within(tables, part, wholes.regs[i]))
            return true;
    return false;
}

#endif
