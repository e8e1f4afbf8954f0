// What the definitions tell the code buffer and the assembler: relocations, sequences, padding and directives.
#ifndef CHECK_CODE_CODE_H
#define CHECK_CODE_CODE_H

#include "check/formula/formula.h"
#include "check/model.h"

#include <tblgen/internal/code.h>

// The text round a symbol that asks for a relocation, such as `%hi(` and `)`.
typedef struct SymbolOperator {
    const Atom *before, *after;
} SymbolOperator;

typedef struct Relocation {
    const Atom *name;
    const Record *record;
    uint16_t index;               // from 1
    tg_relocation row;            // less its formulas
    const Formula *value, *where; // of the address or the distance; NULL for none
    LIST(SymbolOperator) operators;
    bool is_bare; // a symbol without an operator takes it
    LIST(const Type *) types;
    LIST(const Instruction *) instructions;
    LIST(const struct Relocation *) leaders; // those that it follows
    const struct Relocation *second_half;    // one that its ELF relocation covers too, and that no text can ask for
} Relocation;

// What a step gives one operand.
typedef struct Argument {
    uint8_t kind;    // a TG_ARGUMENT_ constant
    uint8_t operand; // of the sequence, or TG_ABSENT
    const Register *reg;
    const Formula *formula;
    const Relocation *relocation; // NULL for the operand's usual one
} Argument;

typedef struct SequenceStep {
    const Instruction *instruction; // one with an encoding, or else
    const struct Sequence *callee;
    const Operand *operands; // of either
    size_t operand_count;
    const Formula *where;
    Argument arguments[TG_MAX_OPERANDS];
    Position at;
} SequenceStep;

typedef struct SequenceCase {
    const Formula *where;
    LIST(SequenceStep) steps;
} SequenceCase;

typedef struct Sequence {
    const Atom *name;
    const Record *record;           // NULL for that of an instruction which has only its own encoding
    const Instruction *instruction; // NULL for one that only other sequences use
    const Operand *operands;
    size_t operand_count;
    uint8_t label; // the relative operand, or TG_ABSENT
    bool faulty;
    size_t index; // among the model's
    LIST(SequenceCase) cases;
    const Instruction *position_independent; // what its text means in such code, or NULL
} Sequence;

// A directive of the target's own, and the common one that it stands for.
typedef struct DirectiveName {
    const Atom *text, *meaning;
} DirectiveName;

typedef struct CodeModel {
    LIST(Relocation *) relocations;
    LIST(Sequence *) sequences;
    LIST(const Atom *) padding; // the bytes of each no-op, the longest first
    LIST(DirectiveName) directives;
    uint16_t elf_machine; // 0 for a target without object files
    uint32_t elf_flags;
    const Node *flags_by_features; // as written, or NULL
    LIST(tg_elf_choice) elf_choices;
} CodeModel;

// What a target's directive can stand for, other than a common directive.
#define DIRECTIVE_MODES "nothing", "pic", "nopic", "push", "pop"
// The common directives that it can stand for.
#define DIRECTIVE_MEANINGS                                                                                             \
    ".byte", ".2byte", ".4byte", ".8byte", ".balign", ".p2align", ".org", ".zero", ".ascii", ".asciz"

// Whether its `types` and `instructions` take in this instruction.
bool relocation_serves(const Relocation *relocation, const Instruction *instruction);
// Returns the member of `type` that a register becomes as a step's operand, or NULL.
const Register *register_in_class(const Register *reg, const Type *type, bool by_number);

#endif
