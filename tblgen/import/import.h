// What the parts of tblgen-import share: the tables of one LLVM target, and the writers of their YAML.
#ifndef IMPORT_IMPORT_H
#define IMPORT_IMPORT_H

#include <llvm/MC/MCInstrInfo.h>
#include <llvm/MC/MCRegisterInfo.h>
#include <llvm/Support/raw_ostream.h>

#include <vector>

struct LlvmTarget {
    const llvm::MCRegisterInfo &registers;
    const llvm::MCInstrInfo &instructions;
    std::vector<const char *> subreg_indices; // names, by LLVM's number
    unsigned hardware_mode;                   // picks the class of an operand such as a pointer
};

// Writes the sections `registers` and `register_classes`.
void write_registers(llvm::raw_ostream &out, const LlvmTarget &target);
// Writes the sections `instructions`, `operand_types` and `sched_classes`.
void write_instructions(llvm::raw_ostream &out, const LlvmTarget &target);

// Writes `, key: [a, b]` as its items come, or nothing if none does.
class OptionalField {
  public:
    OptionalField(llvm::raw_ostream &stream, const char *name, const char *pair)
        : out(stream), key(name), brackets(pair) {}
    OptionalField(const OptionalField &) = delete;
    OptionalField &operator=(const OptionalField &) = delete;
    ~OptionalField() {
        if (open)
            out << brackets[1];
    }

    llvm::raw_ostream &item() {
        out << ", ";
        if (!open)
            out << key << ": " << brackets[0];
        open = true;
        return out;
    }

  private:
    llvm::raw_ostream &out;
    const char *key, *brackets;
    bool open = false;
};

#endif
