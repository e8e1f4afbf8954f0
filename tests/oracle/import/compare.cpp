// Compares every field of the imported targets, read through the C API, with LLVM's own tables.
#include "import/target.h"

#include <tblgen/query.h>

#include <cstdio>
#include <map>

using namespace llvm;

// Each is named for its triple. import.sh writes this list, which ends with a null pointer.
extern "C" const tg_target *const imported_targets[];

namespace {

class Comparison {
  public:
    Comparison(const tg_target *generated, const LlvmTarget &reference) : ours(generated), theirs(reference) {}
    size_t run();

  private:
    const tg_target *ours;
    const LlvmTarget &theirs;
    const char *subject = "";
    size_t fields = 0, differences = 0;
    std::map<unsigned, unsigned> our_indices; // of sub-registers, by LLVM's

    void expect(bool equal, const char *what);
    unsigned our_index(tg_reg reg, unsigned index, tg_reg sub);
    void compare_register(tg_reg reg);
    void compare_overlaps(tg_reg reg);
    void compare_class(const MCRegisterClass &reg_class);
    void compare_operand(const tg_desc *desc, const MCInstrDesc &reference, unsigned index);
    void compare_instruction(unsigned opcode);
};

bool same_text(const char *ours, StringRef theirs) {
    return ours && theirs == ours;
}

bool same_registers(tg_reg_list ours, ArrayRef<MCPhysReg> theirs) {
    return ArrayRef<tg_reg>(ours.regs, ours.count) == theirs;
}

// What docs/tablegen.md says that an OperandType is called.
std::string word_for(unsigned type) {
    switch (type) {
    case MCOI::OPERAND_UNKNOWN:
        return "unknown";
    case MCOI::OPERAND_IMMEDIATE:
        return "immediate";
    case MCOI::OPERAND_REGISTER:
        return "register";
    case MCOI::OPERAND_MEMORY:
        return "memory";
    case MCOI::OPERAND_PCREL:
        return "pcrel";
    case MCOI::OPERAND_GENERIC_IMM_0:
        return "generic_immediate";
    default:
        return type >= MCOI::OPERAND_FIRST_TARGET ? "target" + std::to_string(type)
                                                  : "generic" + std::to_string(type - MCOI::OPERAND_FIRST_GENERIC);
    }
}

void Comparison::expect(bool equal, const char *what) {
    enum { MOST_SHOWN = 10 };
    fields++;
    if (!equal && differences++ < MOST_SHOWN)
        std::printf("%s: %s differs in %s\n", ours->name, subject, what);
}

// The two number their indices differently. The first use of one pairs it for all later uses.
unsigned Comparison::our_index(tg_reg reg, unsigned index, tg_reg sub) {
    unsigned &paired = our_indices[index];
    for (unsigned candidate = 1; !paired && candidate <= UINT16_MAX; candidate++) {
        const bool taken = any_of(our_indices, [&](const auto &pair) { return pair.second == candidate; });
        if (!taken && tg_subreg(ours, reg, candidate) == sub)
            paired = candidate;
    }
    return paired;
}

void Comparison::compare_register(tg_reg reg) {
    const MCRegisterInfo &registers = theirs.registers;
    subject = registers.getName(reg);
    expect(same_text(tg_name_of(ours, TG_NAMES_REG, reg), subject), "its name");
    expect(tg_reg_number(ours, reg) == registers.getEncodingValue(reg), "its number");
    expect(tg_is_constant(ours, reg) == registers.isConstant(reg), "being constant");
    for (MCSubRegIndexIterator sub(reg, &registers); sub.isValid(); ++sub) {
        const auto part = static_cast<tg_reg>(sub.getSubReg().id());
        expect(tg_subreg(ours, reg, our_index(reg, sub.getSubRegIndex(), part)) == part, "a sub-register's index");
    }
    const tg_reg_list listed = tg_subregs(ours, reg);
    for (const tg_reg part : ArrayRef<tg_reg>(listed.regs, listed.count))
        expect(part >= registers.getNumRegs() || registers.isSubRegister(reg, part), "its sub-registers");
}

// LLVM's registers overlap where they share a unit, so the registers at the roots of the units stand for all.
void Comparison::compare_overlaps(tg_reg reg) {
    const MCRegisterInfo &registers = theirs.registers;
    subject = registers.getName(reg);
    bool equal = true;
    for (unsigned other = 1; other < registers.getNumRegs(); other++)
        equal &= tg_regs_overlap(ours, reg, static_cast<tg_reg>(other)) == registers.regsOverlap(reg, other);
    expect(equal, "what it overlaps");
}

void Comparison::compare_class(const MCRegisterClass &reg_class) {
    const unsigned id = reg_class.getID();
    subject = theirs.registers.getRegClassName(&reg_class);
    expect(same_text(tg_name_of(ours, TG_NAMES_TYPE, id), subject), "its name");
    expect(tg_type_of(ours, id)->bits == reg_class.getSizeInBits(), "its width");
    expect(same_registers(tg_class_members(ours, id), {reg_class.begin(), reg_class.end()}), "its members");
    bool equal = true;
    for (unsigned reg = 0; reg < ours->num_regs; reg++)
        equal &= tg_class_contains(ours, id, static_cast<tg_reg>(reg)) == reg_class.contains(reg);
    expect(equal, "what it contains");
}

void Comparison::compare_operand(const tg_desc *desc, const MCInstrDesc &reference, unsigned index) {
    const tg_operand_info &operand = tg_operands(ours, desc)[index];
    const MCOperandInfo &info = reference.operands()[index];
    const StringRef name = tg_operand_name(ours, desc, index);
    const std::string word = word_for(info.OperandType);
    const int reg_class = theirs.instructions.getOpRegClassID(info, theirs.hardware_mode);
    if (reg_class >= 0) {
        expect(operand.type == reg_class, "an operand's class");
        expect(name.contains("_" + word) == (info.OperandType != MCOI::OPERAND_REGISTER), "an operand's type");
    } else {
        StringRef type = tg_name_of(ours, TG_NAMES_TYPE, operand.type);
        type.consume_back("_written");
        expect(operand.type >= ours->num_classes && type == word, "an operand's type");
    }
    expect(name.contains("_predicate") == info.isPredicate(), "a predicate");
    expect(name.contains("_optional_def") == info.isOptionalDef(), "an optional def");
    expect(name.contains("_branch_target") == info.isBranchTarget(), "a branch target");
    expect(operand.tied_to == reference.getOperandConstraint(index, MCOI::TIED_TO), "a tie");
    expect(operand.early_clobber == (reference.getOperandConstraint(index, MCOI::EARLY_CLOBBER) >= 0), "early-clobber");
}

void Comparison::compare_instruction(unsigned opcode) {
    const MCInstrDesc &reference = theirs.instructions.get(opcode);
    const tg_desc *desc = tg_desc_of(ours, opcode);
    subject = theirs.instructions.getName(opcode).data(); // LLVM's names end with a NUL
    expect(desc && desc->opcode == reference.getOpcode(), "its opcode");
    if (!desc)
        return;
    expect(same_text(tg_name(ours, opcode), subject), "its name");
    expect(tg_find(ours, subject) == static_cast<int>(opcode), "what its name finds");
    expect(desc->num_operands == reference.getNumOperands(), "its number of operands");
    expect(desc->num_defs == reference.getNumDefs(), "its number of defs");
    expect(desc->size == reference.getSize(), "its size");
    expect(desc->sched_class == reference.getSchedClass(), "its scheduling class");
    expect(desc->flags == reference.getFlags(), "its flags");
    expect(desc->ts_flags == reference.TSFlags, "its TSFlags");
    expect(same_registers(tg_implicit_uses(ours, desc), reference.implicit_uses()), "its implicit uses");
    expect(same_registers(tg_implicit_defs(ours, desc), reference.implicit_defs()), "its implicit defs");
    for (unsigned index = 0; index < std::min<unsigned>(desc->num_operands, reference.getNumOperands()); index++)
        compare_operand(desc, reference, index);
}

// Returns the number of differences.
size_t Comparison::run() {
    subject = "the target";
    expect(ours->num_opcodes == theirs.instructions.getNumOpcodes(), "its number of opcodes");
    expect(ours->num_classes == theirs.registers.getNumRegClasses(), "its number of classes");
    expect(ours->num_regs >= theirs.registers.getNumRegs(), "its number of registers");
    if (differences)
        return differences;
    for (unsigned reg = 1; reg < theirs.registers.getNumRegs(); reg++)
        compare_register(static_cast<tg_reg>(reg));
    for (const MCRegUnit unit : theirs.registers.regunits())
        for (MCRegUnitRootIterator root(unit, &theirs.registers); root.isValid(); ++root)
            compare_overlaps(static_cast<tg_reg>(*root));
    for (const MCRegisterClass &reg_class : theirs.registers.regclasses())
        compare_class(reg_class);
    for (unsigned opcode = 0; opcode < ours->num_opcodes; opcode++)
        compare_instruction(opcode);
    std::printf("%-12s %6u instructions %6u registers %4u classes: %zu of %zu fields differ\n", ours->name,
                ours->num_opcodes, theirs.registers.getNumRegs() - 1, ours->num_classes, differences, fields);
    return differences;
}

} // namespace

int main() {
    size_t failures = 0;
    for (const tg_target *const *ours = imported_targets; *ours; ours++) {
        const std::string error = with_llvm_target(
            (*ours)->name, "", [&](const LlvmTarget &theirs) { failures += Comparison(*ours, theirs).run(); });
        if (!error.empty()) {
            std::printf("%s\n", error.c_str());
            failures++;
        }
    }
    return failures != 0;
}
