// A model in words, for the commands that show it to people: query, diff and doc.
#ifndef DESCRIBE_DESCRIBE_H
#define DESCRIBE_DESCRIBE_H

#include "check/model.h"

typedef enum Topic {
    TOPIC_OPCODE,
    TOPIC_DOC,
    TOPIC_SYNTAX,
    TOPIC_ALIASES,
    TOPIC_OPERANDS,
    TOPIC_FLAGS,
    TOPIC_TS_FLAGS,
    TOPIC_IMPLICIT_USES,
    TOPIC_IMPLICIT_DEFS,
    TOPIC_CONDITIONAL_DEFS,
    TOPIC_SIZE,
    TOPIC_SCHED,
    TOPIC_COST,
    TOPIC_FEATURES,
    TOPIC_ENCODING,
    TOPIC_DISTINCT,
    TOPIC_RULE,
    TOPIC_COMMUTES,
    TOPIC_MEMORY,
    TOPIC_EFFECTS,
    TOPIC_JUMPS_TO,
    TOPIC_RELATIONS,
    TOPIC_SPECIAL_CASE_OF,
    TOPIC_RELOCATIONS,
    TOPIC_SEQUENCE,
    TOPIC_PATTERNS,
    TOPIC_COUNT
} Topic;

const char *topic_name(Topic topic);
// Appends what the instruction has of a topic, which may be nothing.
void describe(Context *context, Buffer *text, const Model *model, const Instruction *instruction, Topic topic);
// Appends a class's members, or the values that another type takes.
void describe_type(Buffer *text, const Type *type);
// Appends what to tell a user whose number a type refused: its doc, or its values if they are few. It may be nothing.
void describe_choices(Buffer *text, const Type *type, bool with_range);
void describe_register(Buffer *text, const Model *model, const Register *reg);
void describe_registers(Buffer *text, const Register *const *registers, size_t first, size_t end);
void describe_feature(Buffer *text, const Model *model, const Feature *feature);
void describe_convention(Buffer *text, const Convention *convention);
void describe_effects(Buffer *text, const Model *model, const Instruction *instruction);
// Those that name the instruction or an operand's type.
void describe_relocations(Buffer *text, const Model *model, const Instruction *instruction);
void describe_sequence(Buffer *text, const Instruction *instruction);
void describe_patterns(Buffer *text, const Instruction *instruction);
// On the CPU of --cpu; nothing without one.
void describe_cost(Buffer *text, const Model *model, const Instruction *instruction);
void describe_cpu(Buffer *text, const struct Cpu *cpu);
// Appends a value of the definitions on one line.
void describe_node(Buffer *text, const Node *node);
void describe_requirement(Buffer *text, const Model *model, const Requirement *requirement);

// Ends what was written from `start` on as one line, which cannot steer a terminal.
void end_line(Buffer *text, size_t start);

// One box of a diagram of an encoding.
typedef struct Cell {
    const Atom *title;   // a range of bits, or the role of some bytes
    const Atom *content; // fixed bits, or an operand
    unsigned bits;       // its width, for a bit field; otherwise 0
    bool is_operand;
} Cell;

typedef LIST(Cell) Cells;

// From the highest bit of a word, or from the first byte of an x86 form. There are none without an encoding.
Cells encoding_cells(Context *context, const Model *model, const Instruction *instruction);
Cells x86_cells(Context *context, const Instruction *instruction);

// Returns an atom that two instructions share if their operands have the same types, ties and early clobbers.
const Atom *operand_list_key(Context *context, const Instruction *instruction);

#endif
