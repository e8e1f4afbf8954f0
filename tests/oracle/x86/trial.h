// One experiment: runs a form on a random state, and holds what the CPU did against the descriptor.
#ifndef ORACLE_X86_TRIAL_H
#define ORACLE_X86_TRIAL_H

#include "oracle/x86/form.h"

// What the CPU did that the descriptor does not declare, such as -def:CF, -use:$dst, -MayStore or +Commutable.
typedef struct Verdict {
    unsigned count;
    char words[56][28];
} Verdict;

// `memory` is what machine_start returned. Returns as machine_run does.
int run_trial(Form *form, uint64_t memory, Random *random, Verdict *verdict);

#endif
