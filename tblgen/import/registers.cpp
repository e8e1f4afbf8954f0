// Writes an LLVM target's registers and classes, in LLVM's order, so that their numbers stay the same.
#include "import/import.h"

using namespace llvm;

// LLVM gives two registers that overlap without a common sub-register a unit with both as its roots.
static bool is_shared(const MCRegisterInfo &registers, MCRegUnit unit) {
    MCRegUnitRootIterator root(unit, &registers);
    return (++root).isValid();
}

// Here registers overlap only through a sub-register, so such a unit becomes one. This is its name and its index.
static std::string shared_name(MCRegUnit unit) {
    return "shared_unit" + std::to_string(static_cast<unsigned>(unit));
}

static void write_register(raw_ostream &out, const LlvmTarget &target, MCRegister reg) {
    const MCRegisterInfo &registers = target.registers;
    out << "  " << registers.getName(reg) << ": {number: " << registers.getEncodingValue(reg);
    if (registers.isConstant(reg))
        out << ", constant: true";
    // An index means something else at each depth, so the sub-registers of all depths are listed.
    OptionalField subregs(out, "subregs", "{}");
    for (MCSubRegIndexIterator sub(reg, &registers); sub.isValid(); ++sub)
        subregs.item() << target.subreg_indices[sub.getSubRegIndex()] << ": " << registers.getName(sub.getSubReg());
    for (const MCRegUnit unit : registers.regunits(reg))
        if (is_shared(registers, unit))
            subregs.item() << shared_name(unit) << ": " << shared_name(unit);
}

void write_registers(raw_ostream &out, const LlvmTarget &target) {
    const MCRegisterInfo &registers = target.registers;
    out << "\nregisters:\n";
    for (unsigned reg = 1; reg < registers.getNumRegs(); reg++) {
        write_register(out, target, reg);
        out << "}\n";
    }
    for (const MCRegUnit unit : registers.regunits())
        if (is_shared(registers, unit))
            out << "  " << shared_name(unit) << ": {}\n";

    out << "\nregister_classes:\n";
    for (const MCRegisterClass &reg_class : registers.regclasses()) {
        out << "  " << registers.getRegClassName(&reg_class) << ": {bits: " << reg_class.getSizeInBits()
            << ", members: [";
        interleaveComma(reg_class, out, [&](MCPhysReg reg) { out << registers.getName(reg); });
        out << "]}\n";
    }
}
