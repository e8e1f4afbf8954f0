// What a form reads, writes and is, as words that we, Zydis and LLVM can be compared in.
//
// A fact is a flag such as MayLoad, or an access such as use:CF, def:RAX or use:$dst. A register that the caller
// chooses goes by its operand's name, so use:$dst beside def:$dst is a tie.
#ifndef ORACLE_X86_FACTS_H
#define ORACLE_X86_FACTS_H

#include "oracle/common/llvm.h"
#include "oracle/x86/form.h"

typedef struct Facts {
    bool whole_flags; // EFLAGS stands for any of its bits
    size_t count;
    char words[2 * MAX_ACCESSED][40];
} Facts;

bool has_fact(const Facts *facts, const char *word);
// Each of these adds to the set.
void add_our_facts(Facts *facts, const Form *form);
void add_zydis_facts(Facts *facts, const Form *form);
void add_llvm_facts(Facts *facts, const Form *form, const LlvmInst *inst);

#endif
