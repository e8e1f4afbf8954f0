// What the checks share: the model so far, and readers that report a faulty value.
#ifndef CHECK_CHECKER_H
#define CHECK_CHECKER_H

#include "check/model.h"

typedef struct Checker {
    Context *context;
    const Definitions *definitions;
    Model *model;
    AtomMap names[SECTION_COUNT]; // name to Feature, TsField, Register, Type, SchedClass or Instruction
    AtomMap requirements;
    AtomMap identifiers;
    size_t work;      // see `spend`
    AtomMap ts_names; // each ts_flags field and value, to its field
    AtomMap mentions_by_place;
    LIST(struct Mention *) mentions; // see check/effects.c
} Checker;

// Makes the next messages about this record. Every check of a record starts with it.
void checking(Checker *checker, const Record *record);
// Whether the record's `allow` names the warning. The names are listed in names.c.
bool allows(const Record *record, const char *warning);
// For a section in whose `allow` the first release took anything. Elsewhere an unknown name is an error.
void warn_of_unknown_warnings(Checker *checker, const Record *record);
// Where a field was set, or else where the entry stands.
Position field_position(const Record *record, int field);

// Each of these reports a faulty node, and then returns false, NULL or a negative number. `what` names the value.
const Atom *read_text(Checker *checker, const Node *node, const char *what);
bool read_integer(Checker *checker, const Node *node, const char *what, int64_t min, int64_t max, int64_t *value);
bool read_bool(Checker *checker, const Node *node, const char *what, bool *value); // true, false, 1 or 0
// Returns the index of the node's text among `choices`.
int read_choice(Checker *checker, const Node *node, const char *what, const char *const *choices, size_t count);
// Reads `7` or `31..25`, within a word of `width` bits. With `from_top`, the text counts from the highest bit.
bool read_bit_range(Checker *checker, const Node *node, unsigned width, bool from_top, unsigned *high, unsigned *low);
// Reads a number or one of the type's named values, and holds it against the type.
bool read_value(Checker *checker, const Node *node, const Type *type, int64_t *value);
const Register *read_register(Checker *checker, const Node *node);
const Type *read_type(Checker *checker, const Node *node); // a class or an operand type
Instruction *read_instruction(Checker *checker, const Node *node);
int read_operand(Checker *checker, const Node *node, const Instruction *instruction);
// Reports the unknown operand `name`, with the near one.
void report_unknown_operand(Checker *checker, Position at, const Atom *name, const Instruction *instruction);
// Returns the items of a list. A scalar is a list of one, and NULL a list of none.
const Node *read_items(Checker *checker, const Node *node, const char *what, size_t *count);
// Claims an identifier of the generated C, given without the target's prefix, and reports a second claim to it.
void claim_identifier(Checker *checker, const Atom *identifier, Position at);

// The checks of the encoders and of the syntax. They run in this order, after those of the descriptors.
void check_bits_encodings(Checker *checker);
void check_x86_encodings(Checker *checker);
void check_syntax(Checker *checker); // of instructions and aliases

// Gives each register that has a `family` its id. The others are numbered afterwards, from above the families.
void number_x86_registers(Checker *checker);

#endif
