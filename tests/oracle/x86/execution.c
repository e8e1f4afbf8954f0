// Proves x86 descriptors by running each form on the host's CPU, in child processes. Usage: execution SPEC LIST...
#include "oracle/common/findings.h"
#include "oracle/x86/machine.h"
#include "oracle/x86/trial.h"
#include "support/hex.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TRIALS = 32, MAX_FAULTS = 2000, SECONDS_A_FORM = 60 };

typedef enum Fate { UNFINISHED, PASSED_OVER, LEFT_OUT, UNDEFINED, FAULTED, RAN, FATE_COUNT } Fate;

// Written by the children, in shared memory.
typedef struct Result {
    Fate fate;
    Bytes code;
    Verdict verdict;
} Result;

// Control transfers, privileged forms, and calls of the system or of a hypervisor never run.
static bool is_left_out(const Form *form) {
    static const ZydisInstructionCategory categories[] = {
        ZYDIS_CATEGORY_CALL,    ZYDIS_CATEGORY_COND_BR, ZYDIS_CATEGORY_UNCOND_BR, ZYDIS_CATEGORY_RET,
        ZYDIS_CATEGORY_SYSCALL, ZYDIS_CATEGORY_SYSRET,  ZYDIS_CATEGORY_INTERRUPT, ZYDIS_CATEGORY_VTX,
        ZYDIS_CATEGORY_SGX,     ZYDIS_CATEGORY_UINTR,   ZYDIS_CATEGORY_IO,        ZYDIS_CATEGORY_IOSTRINGOP};
    static const ZydisISAExt extensions[] = {ZYDIS_ISA_EXT_SVM, ZYDIS_ISA_EXT_SMX, ZYDIS_ISA_EXT_SNP, ZYDIS_ISA_EXT_TDX,
                                             ZYDIS_ISA_EXT_VMFUNC};
    if (tg_flow_of(form->desc) != TG_FLOW_NEXT)
        return true;
    if (!form->known)
        return tg_has_flag(form->desc, TG_UnmodeledSideEffects);
    for (size_t i = 0; i < COUNT_OF(categories); i++)
        if (form->decoded.meta.category == categories[i])
            return true;
    for (size_t i = 0; i < COUNT_OF(extensions); i++)
        if (form->decoded.meta.isa_ext == extensions[i])
            return true;
    return form->decoded.attributes & ZYDIS_ATTRIB_IS_PRIVILEGED;
}

static Fate run_form(const Tables *tables, const Instruction *instruction, uint64_t memory, Result *result) {
    Random random = random_start(instruction->opcode);
    unsigned ran = 0, undefined = 0, faults = 0;
    while (ran < TRIALS && faults < MAX_FAULTS && (ran || undefined < 4)) {
        Form form;
        unsigned prefix = 1U << random_below(&random, 5) & instruction->x86->info.prefixes;
        if (!make_form(&form, tables, instruction, (uint8_t)prefix, &random))
            return FAULTED;
        if (is_left_out(&form))
            return LEFT_OUT;
        if (!result->verdict.count) {
            memcpy(result->code.bytes, form.code, form.length);
            result->code.size = form.length;
        }
        int signal = run_trial(&form, memory, &random, &result->verdict);
        ran += signal == 0;
        faults += signal != 0;
        undefined += signal == SIGILL && undefined + 1 == faults;
    }
    return ran ? RAN : undefined == faults ? UNDEFINED : FAULTED;
}

// A child runs forms until one of them kills it, which leaves that one unfinished. The next child goes on after it.
static void run_children(const Tables *tables, const Findings *findings, Result *results) {
    const Model *model = tables->model;
    for (size_t next = 0; next < model->instructions.count; next++) {
        pid_t child = fork();
        if (child == 0) {
            uint64_t memory = machine_start();
            for (size_t i = next; i < model->instructions.count; i++) {
                const Instruction *instruction = model->instructions.items[i];
                alarm(SECONDS_A_FORM);
                results[i].fate = instruction->x86 && findings_wanted(findings, instruction->name->text)
                                      ? run_form(tables, instruction, memory, &results[i])
                                      : PASSED_OVER;
            }
            _exit(EXIT_SUCCESS);
        }
        if (child < 0 || waitpid(child, NULL, 0) != child)
            internal_error("cannot run a child process");
        while (next < model->instructions.count && results[next].fate != UNFINISHED)
            next++;
    }
}

// The host has a form if it runs another that needs the same features.
static bool host_should_have(const Model *model, const Result *results, const Instruction *instruction) {
    for (size_t i = 0; i < model->instructions.count; i++)
        if (results[i].fate == RAN && model->instructions.items[i]->requirement == instruction->requirement &&
            !has_flag(model->instructions.items[i], TG_UnmodeledSideEffects))
            return true;
    return false;
}

static void report(Findings *findings, const Model *model, const Result *results, size_t index) {
    const Instruction *instruction = model->instructions.items[index];
    const Result *result = &results[index];
    const char *name = instruction->name->text;
    HexText code = hex_from_bytes(result->code.bytes, result->code.size);
    for (unsigned i = 0; i < result->verdict.count; i++) {
        char finding[40];
        snprintf(finding, sizeof finding, "cpu:%s", result->verdict.words[i]);
        findings_add(findings, name, finding, code.text);
    }
    if (result->fate == UNFINISHED)
        findings_add(findings, name, "cpu:killed-the-child", code.text);
    else if (result->fate == FAULTED && !has_flag(instruction, TG_UnmodeledSideEffects))
        findings_add(findings, name, "cpu:always-faults", code.text);
    else if (result->fate == UNDEFINED && !has_flag(instruction, TG_UnmodeledSideEffects) &&
             host_should_have(model, results, instruction))
        findings_add(findings, name, "cpu:undefined-despite-its-features", code.text);
    else if (result->fate != RAN)
        findings_skip(findings, name);
}

int main(int count, char **arguments) {
    if (count < 2)
        return EXIT_FAILURE;
    const Tables *tables = load_definitions(arguments[1]);
    const Model *model = tables->model;
    Findings *findings = findings_start("cpu", arguments + 2);
    Result *results = mmap(NULL, model->instructions.count * sizeof *results, PROT_READ | PROT_WRITE,
                           MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (results == MAP_FAILED)
        out_of_memory();
    run_children(tables, findings, results);

    unsigned counts[FATE_COUNT] = {0};
    for (size_t i = 0; i < model->instructions.count; i++) {
        counts[results[i].fate]++;
        report(findings, model, results, i);
    }
    bool passed = findings_finish(findings);
    printf("%u forms ran; the host lacks %u; %u are privileged, or transfer control; %u always fault:", counts[RAN],
           counts[UNDEFINED], counts[LEFT_OUT], counts[FAULTED]);
    for (size_t i = 0; i < model->instructions.count; i++)
        if (results[i].fate == FAULTED)
            printf(" %s", model->instructions.items[i]->name->text);
    printf("\n");
    return passed && counts[RAN] ? EXIT_SUCCESS : EXIT_FAILURE;
}
