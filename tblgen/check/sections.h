// The checks of the sections that every target has, and what only they share.
#ifndef CHECK_SECTIONS_H
#define CHECK_SECTIONS_H

#include "check/checker.h"

// In the order in which they run.
void check_target(Checker *checker, const char *prefix);
void check_features(Checker *checker);
void check_ts_fields(Checker *checker);
void check_registers(Checker *checker);
void check_types(Checker *checker);
void check_widths(Checker *checker);
void check_sched_classes(Checker *checker);
void check_conventions(Checker *checker);
void check_instructions(Checker *checker);
void check_relations(Checker *checker); // and special cases
void check_moves(Checker *checker);
void check_system_conventions(Checker *checker);

// Templates can repeat a long list many times over, so the checks have a budget, in units of one item of a list.
enum { MOST_WORK = 40000000, WORK_OF_AN_OPERAND = 5, WORK_OF_A_VALUE = 40 };

// Returns false, after reporting it once, when the budget is spent. The checks then stop after the entry at hand.
bool spend(Checker *checker, size_t work, Position at);

static inline bool is_spent(const Checker *checker) {
    return checker->work > MOST_WORK;
}

// Returns a section's records, or none after reporting that there are more than the tables can number.
const Record *section_records(Checker *checker, Section section, size_t limit, size_t *count);
// Starts the check of a record, with the fields that every section has.
void start_record(Checker *checker, const Record *record);
// Also enters the record under its name, and claims its constant, which is `stem` and the name. Returns that constant.
const Atom *declare(Checker *checker, Section section, const Record *record, const char *stem, void *thing);
// Finds what a node names in a section, or reports it.
void *read_name(Checker *checker, const Node *node, Section section);
// Claims the constant of a name that is not a record's.
const Atom *claim_name(Checker *checker, const char *stem, const Atom *name, Position at);
// Returns a field that must be set, or NULL after reporting.
const Node *required_field(Checker *checker, const Record *record, int field, const char *key);
// Reads a mapping with the given keys alone into `values`, which has a place for each.
bool read_keys(Checker *checker, const Node *map, const char *what, const char *const *keys, const Node **values,
               size_t count);
// Reads `values`: a list of names that count from 0, or a mapping of `name: number` and `first number: [names]`.
NamedValue *read_named_values(Checker *checker, const Node *node, size_t *count);
// Reads a list of registers, none of them twice. The faulty ones are left out, and `faulty` is set.
const Register **read_registers(Checker *checker, const Node *node, const char *what, size_t *count, bool *faulty);

// Reads `stored`, `value` and `where` of a type that has its limits, and sets its range from them.
bool read_computed(Checker *checker, Type *type);

const Requirement *read_requirement(Checker *checker, const Node *node, bool *faulty);
bool read_ts_flags(Checker *checker, const Node *node, uint64_t *word);

// An item of `order` may name an operand that only some forms have, so it is judged once all are read.
typedef struct OrderItems {
    AtomMap by_position;
    LIST(struct OrderItem *) all;
} OrderItems;

// Reads the operands, their order and ties, and the fields that give them roles.
bool read_operands(Checker *checker, Instruction *instruction, OrderItems *order);
bool read_operand_roles(Checker *checker, Instruction *instruction);
bool read_effects(Checker *checker, Instruction *instruction);
void report_idle_effects(Checker *checker);
void report_unused_order(Checker *checker, const OrderItems *order);

#endif
