// Collects where an oracle disagrees with us, and holds that against the lists of known differences.
//
// A line of a list is `OPCODES | FINDINGS | reason`; the first two are shell patterns with spaces between them, and `#`
// starts a comment. A finding is one word that starts with its oracle's name, such as zydis:-use:CF.
#ifndef ORACLE_FINDINGS_H
#define ORACLE_FINDINGS_H

#include <stdbool.h>

typedef struct Findings Findings;

// `oracles` names those whose entries this run answers for, with spaces between them. `lists` ends with NULL.
// The variable ONLY in the environment, a list of patterns, narrows the run to some opcodes.
Findings *findings_start(const char *oracles, char *const *lists);
bool findings_wanted(const Findings *findings, const char *opcode);
// The findings of one opcode come one after the other. `example` shows the case, and is copied.
void findings_add(Findings *findings, const char *opcode, const char *finding, const char *example);
// Says that this run cannot judge the opcode, so that the entries for it are not stale.
void findings_skip(Findings *findings, const char *opcode);
// Prints the findings that no entry explains, in groups, and the stale entries. Returns true if there are neither.
bool findings_finish(Findings *findings);

#endif
