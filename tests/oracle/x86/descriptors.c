// Holds every x86 descriptor against Zydis where it knows the form, and against LLVM's where it does not.
// Usage: descriptors SPEC LIST...   A finding +FACT is ours alone, and -FACT the oracle's alone.
#include "oracle/common/findings.h"
#include "oracle/x86/facts.h"
#include "support/hex.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

// Which way a fact must carry over.
enum { OURS_TO_THEIRS = 1, THEIRS_TO_OURS = 2, BOTH_WAYS = 3 };

typedef struct Rule {
    const char *facts;
    int zydis;       // for a form that Zydis knows
    int llvm_beside; // for such a form too, since Zydis does not say
    int llvm;        // for the other forms
} Rule;

// The first rule that matches holds. Both tools name the control and status registers only now and then.
static const Rule rules[] = {
    {"???:MXCSR", THEIRS_TO_OURS, 0, THEIRS_TO_OURS},
    {"???:FP[CST]W", THEIRS_TO_OURS, 0, THEIRS_TO_OURS},
    {"???:SSP", THEIRS_TO_OURS, 0, THEIRS_TO_OURS},
    {"???:TILECFG", THEIRS_TO_OURS, 0, THEIRS_TO_OURS},
    {"???:*", BOTH_WAYS, 0, BOTH_WAYS},
    {"MayLoad", BOTH_WAYS, 0, BOTH_WAYS},
    {"MayStore", BOTH_WAYS, 0, BOTH_WAYS},
    {"*Branch", BOTH_WAYS, 0, BOTH_WAYS},
    {"Call", BOTH_WAYS, 0, BOTH_WAYS},
    {"Return", BOTH_WAYS, 0, BOTH_WAYS},
    {"Barrier", BOTH_WAYS, 0, BOTH_WAYS},
    {"Terminator", BOTH_WAYS, 0, BOTH_WAYS},
    {"UnmodeledSideEffects", THEIRS_TO_OURS, 0, THEIRS_TO_OURS},
    {"MayRaiseFPException", 0, BOTH_WAYS, BOTH_WAYS},
    // LLVM sets Compare only where its optimizer looks, and Commutable also where it would change the opcode.
    {"Compare", 0, THEIRS_TO_OURS, THEIRS_TO_OURS},
    {"Commutable", 0, 0, OURS_TO_THEIRS},
    {"*", 0, 0, 0},
};

typedef struct Run {
    const Tables *tables;
    Llvm *llvm;
    Findings *findings;
    Form form;
    char example[400];
    unsigned by_zydis, by_llvm;
} Run;

static void find(Run *run, const char *oracle, const char *sign, const char *word) {
    char finding[64];
    snprintf(finding, sizeof finding, "%s:%s%s", oracle, sign, word);
    findings_add(run->findings, run->form.instruction->name->text, finding, run->example);
}

static int ways_of(const Run *run, bool zydis, const Facts *ours, const char *word) {
    const Rule *rule = rules;
    while (fnmatch(rule->facts, word, 0))
        rule++;
    // A push or a pop renames the whole x87 stack, which only our descriptors say. Execution proves those.
    bool moves_stack = has_fact(ours, "def:ST0") && has_fact(ours, "def:ST7");
    if (moves_stack && (!fnmatch("???:ST?", word, 0) || !fnmatch("???:$*", word, 0)))
        return zydis ? THEIRS_TO_OURS : 0;
    return zydis ? rule->zydis : run->form.known ? rule->llvm_beside : rule->llvm;
}

static void compare(Run *run, bool zydis, const Facts *ours, const Facts *theirs) {
    const char *oracle = zydis ? "zydis" : "llvm";
    for (size_t i = 0; i < ours->count; i++)
        if (!has_fact(theirs, ours->words[i]) && ways_of(run, zydis, ours, ours->words[i]) & OURS_TO_THEIRS)
            find(run, oracle, "+", ours->words[i]);
    for (size_t i = 0; i < theirs->count; i++)
        if (!has_fact(ours, theirs->words[i]) && ways_of(run, zydis, ours, theirs->words[i]) & THEIRS_TO_OURS)
            find(run, oracle, "-", theirs->words[i]);
}

// One descriptor stands for the form with each prefix that it takes.
static void compare_with_zydis(Run *run) {
    Facts ours = {0}, theirs = {0};
    add_our_facts(&ours, &run->form);
    add_zydis_facts(&theirs, &run->form);
    for (unsigned prefix = TG_PREFIX_LOCK; prefix <= TG_PREFIX_NOTRACK; prefix *= 2) {
        Form prefixed = run->form;
        prefixed.inst.prefixes = (uint8_t)prefix;
        bool takes = encode_form(&prefixed);
        if (takes && prefixed.known)
            add_zydis_facts(&theirs, &prefixed);
        if (prefix == TG_PREFIX_LOCK && takes != ((run->form.decoded.attributes & ZYDIS_ATTRIB_ACCEPTS_LOCK) != 0))
            find(run, "zydis", takes ? "+" : "-", "lock");
    }
    compare(run, true, &ours, &theirs);
}

// A bit for each part of EFLAGS that is read, and one for each that is written.
static uint64_t status_bits(const Tables *tables, const Instruction *instruction) {
    const tg_target *target = &tables->target;
    tg_reg_list parts = tg_subregs(target, (tg_reg)tg_find_name(target, TG_NAMES_REG, "EFLAGS"));
    uint64_t bits = 0;
    for (unsigned i = 0; i < instruction->implicit_use_count + instruction->implicit_def_count; i++)
        for (size_t part = 0; part < parts.count; part++)
            if (tg_regs_overlap(target, instruction->implicit[i]->id, parts.regs[part]))
                bits |= UINT64_C(1) << (2 * part + (i >= instruction->implicit_use_count));
    return bits;
}

// LLVM knows EFLAGS only whole. So the single bits of a form that APX promoted must be those of one that it came from.
static void compare_with_legacy(Run *run) {
    const Instruction *promoted = run->form.instruction;
    if (promoted->x86->info.scheme != TG_X86_APX || promoted->x86->info.no_flags)
        return;
    const Model *model = run->tables->model;
    size_t stem = strcspn(promoted->name->text, "_") + 1;
    bool has_legacy = false;
    for (size_t i = 0; i < model->instructions.count; i++) {
        const Instruction *other = model->instructions.items[i];
        if (!other->x86 || other->x86->info.scheme == TG_X86_APX ||
            strncmp(other->name->text, promoted->name->text, stem) != 0)
            continue;
        if (status_bits(run->tables, other) == status_bits(run->tables, promoted))
            return;
        has_legacy = true;
    }
    if (has_legacy)
        find(run, "zydis", "", "status-bits-unlike-legacy-form");
}

static void check_form(Run *run, const Instruction *instruction) {
    Random random = random_start(instruction->opcode);
    Form *form = &run->form;
    if (!make_form(form, run->tables, instruction, 0, &random)) {
        findings_add(run->findings, instruction->name->text, "llvm:not-encoded", "no plain operands encode");
        return;
    }
    LlvmInst inst;
    bool llvm_knows = llvm_read(run->llvm, form->code, form->length, &inst) == form->length;
    snprintf(run->example, sizeof run->example, "%s [%s]", llvm_knows ? inst.text : "?",
             hex_from_bytes(form->code, form->length).text);

    if (form->known) {
        run->by_zydis++;
        compare_with_zydis(run);
    } else if (llvm_knows) {
        run->by_llvm++;
        compare_with_legacy(run);
    } else {
        find(run, "llvm", "", "unknown");
    }
    if (llvm_knows) {
        Facts ours = {.whole_flags = true}, theirs = {.whole_flags = true};
        add_our_facts(&ours, form);
        add_llvm_facts(&theirs, form, &inst);
        compare(run, false, &ours, &theirs);
    }
}

int main(int count, char **arguments) {
    if (count < 2)
        return EXIT_FAILURE;
    Run run = {.tables = load_definitions(arguments[1]),
               .llvm = llvm_open("x86_64", ""),
               .findings = findings_start("zydis llvm", arguments + 2)};
    const Model *model = run.tables->model;
    for (size_t i = 0; i < model->instructions.count; i++) {
        const Instruction *instruction = model->instructions.items[i];
        if (instruction->x86 && findings_wanted(run.findings, instruction->name->text))
            check_form(&run, instruction);
    }
    llvm_close(run.llvm);
    bool passed = findings_finish(run.findings);
    printf("%u forms held against Zydis, and %u against LLVM\n", run.by_zydis, run.by_llvm);
    return passed && run.by_zydis + run.by_llvm ? EXIT_SUCCESS : EXIT_FAILURE;
}
