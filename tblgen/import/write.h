// Writes the tables of an LLVM target as sections of a YAML definition.
#ifndef IMPORT_WRITE_H
#define IMPORT_WRITE_H

#include "import/target.h"

#include <llvm/Support/raw_ostream.h>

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
