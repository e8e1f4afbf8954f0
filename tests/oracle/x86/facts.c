// The facts of a form, from our descriptor, from Zydis and from LLVM.
#include "oracle/x86/facts.h"

#include <ctype.h>
#include <string.h>

typedef struct Renaming {
    const char *theirs, *ours;
} Renaming;

static const Renaming renamings[] = {
    {"X87CONTROL", "FPCW"}, {"X87STATUS", "FPSW"}, {"X87TAG", "FPTW"}, {"_EFLAGS", "EFLAGS"}, {"TMMCFG", "TILECFG"}};

static const struct {
    uint32_t mask;
    const char *name;
} flag_bits[] = {
    {ZYDIS_CPUFLAG_CF, "CF"},
    {ZYDIS_CPUFLAG_PF, "PF"},
    {ZYDIS_CPUFLAG_AF, "AF"},
    {ZYDIS_CPUFLAG_ZF, "ZF"},
    {ZYDIS_CPUFLAG_SF, "SF"},
    {ZYDIS_CPUFLAG_OF, "OF"},
    {ZYDIS_CPUFLAG_DF, "DF"},
    {ZYDIS_CPUFLAG_IF, "IF"},
    {ZYDIS_CPUFLAG_AC, "AC"},
    {ZYDIS_CPUFLAG_TF | ZYDIS_CPUFLAG_IOPL | ZYDIS_CPUFLAG_NT | ZYDIS_CPUFLAG_RF | ZYDIS_CPUFLAG_VM |
         ZYDIS_CPUFLAG_VIF | ZYDIS_CPUFLAG_VIP | ZYDIS_CPUFLAG_ID,
     "SYSTEM_FLAGS"},
};

bool has_fact(const Facts *facts, const char *word) {
    for (size_t i = 0; i < facts->count; i++)
        if (!strcmp(facts->words[i], word))
            return true;
    return false;
}

static void add_word(Facts *facts, const char *head, const char *tail) {
    if (facts->count == COUNT_OF(facts->words))
        internal_error("a form has too many facts");
    char *word = facts->words[facts->count];
    snprintf(word, sizeof facts->words[0], "%s%s", head, tail);
    facts->count += !has_fact(facts, word);
}

static void add_flags(Facts *facts, uint64_t flags) {
    for (unsigned flag = 0; flag < TG_NUM_FLAGS; flag++)
        if (flags >> flag & 1)
            add_word(facts, "", tg_flag_name((tg_flag)flag));
}

static tg_reg find_register(const Form *form, const char *name) {
    int reg = tg_find_name(&form->tables->target, TG_NAMES_REG, name);
    return reg < 0 ? TG_NO_REG : (tg_reg)reg;
}

// Returns the first operand in which the caller chose this register, or NULL.
static const Operand *chosen_in(const Form *form, tg_reg reg) {
    for (unsigned i = 0; i < form->inst.num_operands; i++) {
        const Operand *operand = &form->instruction->operands[i];
        const tg_operand *value = &form->inst.operands[i];
        if (!fixed_register(operand->type) && !operand->type->base &&
            (tg_regs_overlap(&form->tables->target, value->reg, reg) ||
             tg_regs_overlap(&form->tables->target, value->index, reg)))
            return operand;
    }
    return NULL;
}

static void add_register(Facts *facts, const Form *form, tg_reg reg, bool writes) {
    const Operand *operand = chosen_in(form, reg);
    tg_x86_family family = tg_x86_family_of(reg);
    tg_reg flags = find_register(form, "EFLAGS");
    if (family == TG_X86_IP32 || family == TG_X86_IP64)
        return;
    if (operand) {
        add_word(facts, writes ? "def:$" : "use:$", operand->name->text);
    } else if (reg == flags && !facts->whole_flags) {
        for (size_t i = 0; i < COUNT_OF(flag_bits); i++)
            add_word(facts, writes ? "def:" : "use:", flag_bits[i].name);
    } else if (family == TG_X86_GPR16 && reg % 32 < 4) {
        add_register(facts, form, TG_X86_REG(TG_X86_GPR8, reg % 32), writes);
        add_register(facts, form, TG_X86_REG(TG_X86_GPR8_HIGH, reg % 32 + 4), writes);
    } else {
        // A write to 32 bits is one to all 64, and the tools differ on which width of a vector they name.
        if (family == TG_X86_GPR32 && writes)
            reg = TG_X86_REG(TG_X86_GPR64, reg % 32);
        else if (family == TG_X86_YMM || family == TG_X86_ZMM)
            reg = TG_X86_REG(TG_X86_XMM, reg % 32);
        else if (facts->whole_flags && tg_is_subreg(&form->tables->target, reg, flags))
            reg = flags;
        add_word(facts, writes ? "def:" : "use:", register_name(form, reg));
    }
}

// State that has no register in our definitions calls for UnmodeledSideEffects.
static void add_named(Facts *facts, const Form *form, const char *name, bool writes) {
    char upper[32] = "";
    for (size_t i = 0; name[i] && i + 1 < sizeof upper; i++)
        upper[i] = (char)toupper((unsigned char)name[i]);
    name = upper;
    for (size_t i = 0; i < COUNT_OF(renamings); i++)
        if (!strcmp(name, renamings[i].theirs))
            name = renamings[i].ours;
    tg_reg reg = find_register(form, name);
    if (reg)
        add_register(facts, form, reg, writes);
    else
        add_flags(facts, TG_FLAG(UnmodeledSideEffects));
}

// Neither tool says which flags may stay as they were. Execution proves those.
static bool is_kept_flag(const Form *form, tg_reg reg) {
    tg_reg_list uses = tg_implicit_uses(&form->tables->target, form->desc);
    for (size_t i = 0; i < uses.count; i++)
        if (uses.regs[i] == reg)
            return false;
    return tg_x86_family_of(reg) == TG_X86_NO_FAMILY;
}

void add_our_facts(Facts *facts, const Form *form) {
    add_flags(facts, form->desc->flags);
    tg_reg regs[MAX_ACCESSED];
    for (size_t i = tg_reads(&form->tables->target, &form->inst, regs, MAX_ACCESSED); i--;)
        if (!is_kept_flag(form, regs[i]))
            add_register(facts, form, regs[i], false);
    for (size_t i = tg_writes(&form->tables->target, &form->inst, regs, MAX_ACCESSED); i--;)
        add_register(facts, form, regs[i], true);
}

void add_llvm_facts(Facts *facts, const Form *form, const LlvmInst *inst) {
    // LLVM assumes side effects wherever it has no selection pattern, so that flag says nothing.
    add_flags(facts, inst->flags & ~TG_FLAG(UnmodeledSideEffects));
    for (size_t i = 0; i < inst->access_count; i++)
        add_named(facts, form, inst->accesses[i].reg, inst->accesses[i].writes);
}

static void add_zydis_register(Facts *facts, const Form *form, const ZydisDecodedOperand *operand) {
    ZydisRegisterClass kind = ZydisRegisterGetClass(operand->reg.value);
    bool no_mask = operand->encoding == ZYDIS_OPERAND_ENCODING_MASK && operand->reg.value == ZYDIS_REGISTER_K0;
    bool filler = form->decoded.mnemonic == ZYDIS_MNEMONIC_NOP && operand->id > 0;
    if (no_mask || filler || kind == ZYDIS_REGCLASS_FLAGS || kind == ZYDIS_REGCLASS_IP)
        return;
    // What may stay as it was is read too. Outside VEX and EVEX, so is a vector of which only a part is written.
    bool writes = operand->actions & ZYDIS_OPERAND_ACTION_MASK_WRITE;
    bool keeps = (operand->actions & ZYDIS_OPERAND_ACTION_CONDWRITE) ||
                 (writes && kind == ZYDIS_REGCLASS_XMM && operand->size < 128 &&
                  form->decoded.encoding == ZYDIS_INSTRUCTION_ENCODING_LEGACY);
    const char *name = ZydisRegisterGetString(operand->reg.value);
    if (keeps || (operand->actions & ZYDIS_OPERAND_ACTION_MASK_READ))
        add_named(facts, form, name, false);
    if (writes)
        add_named(facts, form, name, true);
}

static void add_zydis_memory(Facts *facts, const Form *form, const ZydisDecodedOperand *operand) {
    if (operand->mem.base)
        add_named(facts, form, ZydisRegisterGetString(operand->mem.base), false);
    if (operand->mem.index)
        add_named(facts, form, ZydisRegisterGetString(operand->mem.index), false);
    if (operand->mem.type == ZYDIS_MEMOP_TYPE_AGEN || form->decoded.mnemonic == ZYDIS_MNEMONIC_NOP)
        return;
    // Zydis adds a read to any destination under a merging mask, but a masked store loads nothing.
    bool masked_store = operand->id == 0 && form->decoded.avx.mask.mode == ZYDIS_MASK_MODE_MERGING;
    if ((operand->actions & ZYDIS_OPERAND_ACTION_MASK_READ) && !masked_store)
        add_flags(facts, TG_FLAG(MayLoad));
    if (operand->actions & ZYDIS_OPERAND_ACTION_MASK_WRITE)
        add_flags(facts, TG_FLAG(MayStore));
}

static uint64_t zydis_control_flags(const Form *form) {
    const uint64_t branch = TG_FLAG(Branch) | TG_FLAG(Terminator);
    switch (form->decoded.meta.category) {
    case ZYDIS_CATEGORY_COND_BR:
        return branch;
    case ZYDIS_CATEGORY_UNCOND_BR:
        return branch | TG_FLAG(Barrier) |
               (form->operands[0].type == ZYDIS_OPERAND_TYPE_IMMEDIATE ? 0 : TG_FLAG(IndirectBranch));
    case ZYDIS_CATEGORY_CALL:
        return TG_FLAG(Call);
    case ZYDIS_CATEGORY_RET:
    case ZYDIS_CATEGORY_SYSRET:
        return TG_FLAG(Return) | TG_FLAG(Terminator) | TG_FLAG(Barrier);
    default:
        return 0;
    }
}

void add_zydis_facts(Facts *facts, const Form *form) {
    add_flags(facts, zydis_control_flags(form));
    if (form->decoded.attributes & ZYDIS_ATTRIB_IS_PRIVILEGED)
        add_flags(facts, TG_FLAG(UnmodeledSideEffects));
    for (unsigned i = 0; i < form->decoded.operand_count; i++) {
        if (form->operands[i].type == ZYDIS_OPERAND_TYPE_REGISTER)
            add_zydis_register(facts, form, &form->operands[i]);
        else if (form->operands[i].type == ZYDIS_OPERAND_TYPE_MEMORY)
            add_zydis_memory(facts, form, &form->operands[i]);
    }
    const ZydisAccessedFlags *flags = form->decoded.cpu_flags;
    for (size_t i = 0; flags && i < COUNT_OF(flag_bits); i++) {
        if (flags->tested & flag_bits[i].mask)
            add_named(facts, form, flag_bits[i].name, false);
        if ((flags->modified | flags->set_0 | flags->set_1 | flags->undefined) & flag_bits[i].mask)
            add_named(facts, form, flag_bits[i].name, true);
    }
}
