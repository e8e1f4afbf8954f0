// Writes the tables of an LLVM target as sections of a YAML definition.
#ifndef IMPORT_WRITE_H
#define IMPORT_WRITE_H

#include "import/target.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/raw_ostream.h>

// Writes the sections `registers` and `register_classes`.
void write_registers(llvm::raw_ostream &out, const LlvmTarget &target);
// Writes the sections `instructions`, `operand_types` and `sched_classes`.
void write_instructions(llvm::raw_ostream &out, const LlvmTarget &target);

// Writes the fields of one entry, with commas between them.
class Fields {
  public:
    explicit Fields(llvm::raw_ostream &stream) : out(stream) {}

    llvm::raw_ostream &add(const char *key) { return out << separator << key << ": "; }

    llvm::raw_ostream &out;

  private:
    llvm::ListSeparator separator;
};

// Writes `key: [a, b]` as its items come, or nothing if none does.
class OptionalField {
  public:
    OptionalField(Fields &entry, const char *name, const char *pair) : fields(entry), key(name), brackets(pair) {}
    OptionalField(const OptionalField &) = delete;
    OptionalField &operator=(const OptionalField &) = delete;
    ~OptionalField() {
        if (open)
            fields.out << brackets[1];
    }

    llvm::raw_ostream &item() {
        if (open)
            return fields.out << ", ";
        open = true;
        return fields.add(key) << brackets[0];
    }

  private:
    Fields &fields;
    const char *key, *brackets;
    bool open = false;
};

#endif
