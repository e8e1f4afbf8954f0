// The code buffer's tables, in memory.
#ifndef LOWER_CODE_CODE_H
#define LOWER_CODE_CODE_H

#include "check/code/code.h"
#include "lower/pool.h"
#include "lower/tables.h"

typedef struct CodeTables {
    // The runtime's functions find these tables from either of its two structures.
    tg_code_target target;
    tg_code_encoder encoder;
    const Tables *tables;

    LIST(const Sequence *) sources; // of the rows of `sequences`
    uint32_t *row_of;               // by a sequence's index
    LIST(tg_code_sequence) sequences;
    LIST(tg_code_case) cases;
    LIST(tg_code_step) steps;
    LIST(const SequenceStep *) step_sources;
    LIST(tg_code_argument) arguments;
    LIST(tg_code_match) matches;
    LIST(uint16_t) alignments;
    Pool maps, requirements, formulas;
    size_t padding_size;
} CodeTables;

// Returns 0 where the operands decide.
static inline unsigned fixed_size(const Instruction *instruction) {
    return instruction->pcrel_bias ? instruction->pcrel_bias : instruction->size;
}

static inline bool is_jump(const Instruction *instruction) {
    return has_flag(instruction, TG_Branch) || has_flag(instruction, TG_Call);
}

static inline uint16_t add_requirement(Context *context, CodeTables *code, const Requirement *needs) {
    return (uint16_t)pool_add(context, &code->requirements, needs->codes, needs->code_count + 1)->offset;
}

void build_sequences(Context *context, CodeTables *code);
// Gives a case its reach, if it is plain.
void find_reach(const CodeTables *code, const Sequence *sequence, const SequenceCase *choice, tg_code_case *row);
// A target's write_case, from its tables.
int write_plain_case(uint8_t *out, uint32_t operands, int64_t distance, uint32_t number, const tg_code_target *target);
// Completes a sequence's row, once its cases are sorted.
void count_plain_cases(CodeTables *code, const Sequence *sequence, tg_code_sequence *row);

#endif
