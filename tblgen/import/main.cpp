// tblgen-import: writes the descriptors of a target of the installed LLVM as tblgen definitions.
#include "import/import.h"

#include <llvm/CodeGen/TargetRegisterInfo.h>
#include <llvm/CodeGen/TargetSubtargetInfo.h>
#include <llvm/Config/llvm-config.h>
#include <llvm/IR/Module.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/Support/TargetSelect.h>
#include <llvm/Target/TargetMachine.h>

using namespace llvm;

static const char usage[] =
    "usage: tblgen-import TRIPLE [CPU]\n"
    "\n"
    "Writes the registers, classes and instruction descriptors of an LLVM " LLVM_VERSION_STRING " target as YAML.\n"
    "The CPU matters only where it picks an operand's register class.\n"
    "\n"
    "  tblgen-import aarch64 > aarch64.yaml && tblgen gen aarch64.yaml -o aarch64\n";

static int fail(const Twine &message) {
    errs() << "tblgen-import: error: " << message << "\n";
    return 1;
}

// The architecture as the triple spells it, made a C identifier.
static std::string target_name(const Triple &triple) {
    std::string name = triple.getArchName().lower();
    std::replace_if(
        name.begin(), name.end(), [](char letter) { return !isAlnum(letter); }, '_');
    return name;
}

static void write_target(raw_ostream &out, const TargetMachine &machine) {
    // Only the code generator has the names of sub-register indices, and it gives them for a function.
    LLVMContext context;
    Module module("import", context);
    const Function *function = Function::Create(FunctionType::get(Type::getVoidTy(context), false),
                                                Function::ExternalLinkage, "import", module);
    const TargetSubtargetInfo &subtarget = *machine.getSubtargetImpl(*function);
    LlvmTarget target = {*machine.getMCRegisterInfo(),
                         *machine.getMCInstrInfo(),
                         {nullptr},
                         machine.getMCSubtargetInfo()->getHwMode(MCSubtargetInfo::HwMode_RegInfo)};
    for (unsigned index = 1; index < target.registers.getNumSubRegIndices(); index++)
        target.subreg_indices.push_back(subtarget.getRegisterInfo()->getSubRegIndexName(index));

    out << "# Written by tblgen-import from LLVM " LLVM_VERSION_STRING "'s tables for "
        << machine.getTargetTriple().str() << ".\n"
        << "format: 1\n"
        << "target: {name: " << target_name(machine.getTargetTriple())
        << ", encoder: none, endian: " << (machine.createDataLayout().isBigEndian() ? "big" : "little") << "}\n";
    write_registers(out, target);
    write_instructions(out, target);
}

int main(int count, char **arguments) {
    if (count == 2 && StringRef(arguments[1]) == "--help") {
        outs() << usage;
        return 0;
    }
    if (count < 2 || count > 3 || arguments[1][0] == '-') {
        errs() << usage;
        return 2;
    }
    InitializeAllTargetInfos();
    InitializeAllTargets();
    InitializeAllTargetMCs();

    const Triple triple(arguments[1]);
    const StringRef cpu = count == 3 ? arguments[2] : "";
    std::string why;
    const Target *target = TargetRegistry::lookupTarget(triple, why);
    if (!target)
        return fail("LLVM has no target for the triple '" + triple.str() + "'");
    // LLVM itself would warn of an unknown CPU, and go on with another.
    const std::unique_ptr<MCSubtargetInfo> known(target->createMCSubtargetInfo(triple, "", ""));
    if (!cpu.empty() && !known->isCPUStringValid(cpu))
        return fail("'" + cpu + "' is no CPU of " + triple.str());

    const std::unique_ptr<TargetMachine> machine(target->createTargetMachine(triple, cpu, "", {}, std::nullopt));
    write_target(outs(), *machine);
    return 0; // outs() fails the program as it closes, if a write failed
}
