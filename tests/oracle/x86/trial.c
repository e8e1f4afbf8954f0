// Whatever changes must be declared as written, and whatever changes a result must be declared as read.
#include "oracle/x86/trial.h"

#include "oracle/x86/state.h"

#include <signal.h>
#include <string.h>

typedef struct Outcome {
    Machine before, after;
} Outcome;

typedef struct Trial {
    const Form *form;
    Verdict *verdict;
    Outcome first;
    Machine other;                   // another state, to take changes from
    Registers read, written;         // as declared
    Registers clearable;             // may become zero
    Registers defined;               // the results
    Registers sticky;                // status bits, which an instruction may set or leave
    size_t access_start, access_end; // the memory that the descriptor says is touched
} Trial;

static void say(Trial *trial, const char *head, const char *tail) {
    Verdict *verdict = trial->verdict;
    if (verdict->count == COUNT_OF(verdict->words))
        return;
    char *word = verdict->words[verdict->count];
    snprintf(word, sizeof verdict->words[0], "%s%s", head, tail);
    for (unsigned i = 0; i < verdict->count; i++)
        if (!strcmp(verdict->words[i], word))
            return;
    verdict->count++;
}

// Names a register as facts.h does.
static void say_register(Trial *trial, const char *head, tg_reg reg) {
    const Form *form = trial->form;
    char name[24];
    snprintf(name, sizeof name, "%s", register_name(form, reg));
    for (unsigned i = form->inst.num_operands; i--;)
        if (!fixed_register(form->instruction->operands[i].type) && !form->instruction->operands[i].type->base &&
            tg_regs_overlap(&form->tables->target, form->inst.operands[i].reg, reg))
            snprintf(name, sizeof name, "$%s", form->instruction->operands[i].name->text);
    say(trial, head, name);
}

// Findings name the widest register, but the single flags.
static bool is_named_in_findings(const Form *form, tg_reg reg) {
    const tg_target *target = &form->tables->target;
    tg_x86_family family = tg_x86_family_of(reg);
    return family == TG_X86_GPR64 || family == TG_X86_ZMM || family == TG_X86_MASK || family == TG_X86_X87 ||
           family == TG_X86_SEGMENT || (family == TG_X86_NO_FAMILY && !tg_subregs(target, reg).count);
}

// Calls `action` for each register that has some of these bits, with those.
static void each_register(Trial *trial, Registers *bits, void (*action)(Trial *, tg_reg, Registers *)) {
    const Model *model = trial->form->tables->model;
    for (size_t i = 0; i < model->registers.count; i++) {
        tg_reg reg = model->registers.items[i]->id;
        if (!is_named_in_findings(trial->form, reg))
            continue;
        Registers own = {0};
        add_bits(&own, trial->form, reg, x87_top(&trial->first.before.registers));
        unsigned any = 0;
        for (size_t at = 0; at < sizeof own; at++)
            any |= bytes_of(&own)[at] &= bytes_of(bits)[at];
        if (any)
            action(trial, reg, &own);
    }
}

static void read_claims(Trial *trial, uint64_t memory) {
    const Form *form = trial->form;
    const tg_target *target = &form->tables->target;
    const Registers *before = &trial->first.before.registers;
    unsigned top = x87_top(before);
    tg_reg regs[MAX_ACCESSED];
    for (size_t i = tg_reads(target, &form->inst, regs, MAX_ACCESSED); i--;)
        add_bits(&trial->read, form, regs[i], top);
    for (size_t i = tg_writes(target, &form->inst, regs, MAX_ACCESSED); i--;) {
        add_bits(&trial->written, form, regs[i], top);
        add_upper_bits(&trial->clearable, regs[i]);
    }
    trial->defined = trial->written;
    if (form->known && form->decoded.cpu_flags)
        trial->defined.flags &= ~(uint64_t)form->decoded.cpu_flags->undefined;
    if (tg_has_flag(form->desc, TG_MayRaiseFPException))
        add_exception_bits(&trial->written);
    trial->sticky.x87_status = UINT16_MAX;
    trial->sticky.mxcsr = UINT32_MAX;

    tg_access access;
    trial->access_end = MEMORY_SIZE;
    if (tg_access_of(target, &form->inst, &access) && access.bytes && access.address.kind == TG_OPERAND_MEM) {
        uint64_t base = access.address.reg ? before->general[access.address.reg % 32] : 0;
        trial->access_start = base + (uint64_t)access.address.value - memory;
        trial->access_end = trial->access_start + access.bytes;
    }
}

static bool is_accessed(const Trial *trial, size_t at) {
    return at >= trial->access_start && at < trial->access_end;
}

static void say_written(Trial *trial, tg_reg reg, Registers *bits) {
    Registers exceptions = {0};
    add_exception_bits(&exceptions);
    if (bits->mxcsr && !(bits->mxcsr & ~exceptions.mxcsr))
        say(trial, "-MayRaiseFPException", "");
    else
        say_register(trial, "-def:", reg);
}

static void check_writes(Trial *trial) {
    Outcome *run = &trial->first;
    Registers stray;
    unsigned any = 0;
    for (size_t at = 0; at < sizeof stray; at++) {
        uint8_t after = bytes_of(&run->after.registers)[at];
        unsigned allowed = bytes_of(&trial->written)[at] | (bytes_of(&trial->clearable)[at] & ~after);
        any |= bytes_of(&stray)[at] = (uint8_t)((bytes_of(&run->before.registers)[at] ^ after) & ~allowed);
    }
    if (any)
        each_register(trial, &stray, say_written);
    if (any && !trial->verdict->count)
        say(trial, "-def:undefined-register", "");

    if (!memcmp(run->before.memory, run->after.memory, MEMORY_SIZE))
        return;
    if (!tg_has_flag(trial->form->desc, TG_MayStore))
        say(trial, "-MayStore", "");
    for (size_t at = 0; at < MEMORY_SIZE; at++) {
        if (run->before.memory[at] != run->after.memory[at] && !is_accessed(trial, at)) {
            say(trial, "stores-outside-its-extent", "");
            return;
        }
    }
}

// Memory and sticky bits agree if they are equal, or if both runs left them alone.
static bool results_agree(Trial *trial, Outcome *second) {
    Outcome *first = &trial->first;
    unsigned differ = 0;
    for (size_t at = 0; at < sizeof(Registers); at++) {
        unsigned one = bytes_of(&first->after.registers)[at], two = bytes_of(&second->after.registers)[at];
        unsigned changed =
            (one ^ bytes_of(&first->before.registers)[at]) | (two ^ bytes_of(&second->before.registers)[at]);
        differ |= (one ^ two) & bytes_of(&trial->defined)[at] & (changed | ~(unsigned)bytes_of(&trial->sticky)[at]);
    }
    if (differ || !tg_has_flag(trial->form->desc, TG_MayStore))
        return !differ;
    for (size_t at = 0; at < MEMORY_SIZE; at++)
        differ |= (first->after.memory[at] != second->after.memory[at]) &
                  ((first->after.memory[at] != first->before.memory[at]) |
                   (second->after.memory[at] != second->before.memory[at]));
    return !differ;
}

static bool runs_alike(Trial *trial, Outcome *second) {
    return machine_run(&second->before, &second->after) == 0 && results_agree(trial, second);
}

// Runs again with these bits, and perhaps the memory that is not declared as loaded, taken from the other state.
static bool alike_with(Trial *trial, Registers *bits, bool memory) {
    Outcome second;
    second.before = trial->first.before;
    for (size_t at = 0; at < sizeof *bits; at++) {
        uint8_t *byte = &bytes_of(&second.before.registers)[at];
        *byte ^= (*byte ^ bytes_of(&trial->other.registers)[at]) & bytes_of(bits)[at];
    }
    if (memory) {
        memcpy(second.before.memory, trial->other.memory, MEMORY_SIZE);
        if (tg_has_flag(trial->form->desc, TG_MayLoad) && trial->access_end <= MEMORY_SIZE)
            memcpy(second.before.memory + trial->access_start, trial->first.before.memory + trial->access_start,
                   trial->access_end - trial->access_start);
    }
    return runs_alike(trial, &second);
}

static void blame_if_read(Trial *trial, tg_reg reg, Registers *bits) {
    if (!alike_with(trial, bits, false))
        say_register(trial, "-use:", reg);
}

static bool is_repeatable(Trial *trial) {
    for (int i = 0; i < 8; i++)
        if (!alike_with(trial, &(Registers){0}, false))
            return false;
    return true;
}

static void check_reads(Trial *trial) {
    Registers unread;
    for (size_t at = 0; at < sizeof unread; at++)
        bytes_of(&unread)[at] = (uint8_t)~bytes_of(&trial->read)[at];
    if (alike_with(trial, &unread, true))
        return;
    if (!is_repeatable(trial)) {
        if (!tg_has_flag(trial->form->desc, TG_UnmodeledSideEffects))
            say(trial, "-UnmodeledSideEffects", "");
        return;
    }
    if (!alike_with(trial, &(Registers){0}, true))
        say(trial, tg_has_flag(trial->form->desc, TG_MayLoad) ? "loads-outside-its-extent" : "-MayLoad", "");
    each_register(trial, &unread, blame_if_read);
    if (!trial->verdict->count)
        say(trial, "-use:several-together", "");
}

// Swaps the values of the operands that are said to commute. Which of two NaNs comes out may differ, so a
// floating-point form is not judged where one place of both operands may hold a NaN.
static void check_commuting(Trial *trial) {
    const Form *form = trial->form;
    unsigned operands[2];
    if (!tg_commutes(&form->tables->target, form->desc, &operands[0], &operands[1]))
        return;
    Outcome second;
    second.before = trial->first.before;
    uint8_t *starts[2];
    size_t size = 0;
    for (int i = 0; i < 2; i++) {
        Registers bits = {0};
        if (form->inst.operands[operands[i]].kind != TG_OPERAND_REG)
            return;
        add_bits(&bits, form, form->inst.operands[operands[i]].reg, x87_top(&second.before.registers));
        size_t start = (size_t)((uint8_t *)memchr(&bits, 0xff, sizeof bits) - bytes_of(&bits));
        size = strlen((char *)&bits + start);
        starts[i] = bytes_of(&second.before.registers) + start;
    }
    for (size_t at = 0; at < size; at++) {
        uint8_t kept = starts[0][at];
        starts[0][at] = starts[1][at];
        starts[1][at] = kept;
    }
    bool floating = tg_has_flag(form->desc, TG_MayRaiseFPException) || form->instruction->x86->info.rounding;
    for (size_t at = 1; floating && at < size; at += 2)
        if ((starts[0][at] & 0x7c) == 0x7c && (starts[1][at] & 0x7c) == 0x7c)
            return;
    if (!runs_alike(trial, &second))
        say(trial, "+Commutable", "");
}

int run_trial(Form *form, uint64_t memory, Random *random, Verdict *verdict) {
    Trial trial = {.form = form, .verdict = verdict};
    draw_state(&trial.first.before, form, memory, random);
    if (!aim_addresses(&trial.first.before, form, memory, random))
        return SIGSEGV;
    machine_set_code(form->code, form->length);
    int signal = machine_run(&trial.first.before, &trial.first.after);
    if (signal)
        return signal;
    draw_state(&trial.other, form, memory, random);
    read_claims(&trial, memory);
    check_writes(&trial);
    check_reads(&trial);
    check_commuting(&trial);
    return 0;
}
