// What the emitters of the code buffer's tables and headers share.
#ifndef EMIT_CODE_CODE_H
#define EMIT_CODE_CODE_H

#include "emit/output.h"
#include "lower/code/code.h"

// The registers of classes that share members have one C type, which holds the distance of an id from the lowest.
typedef struct RegisterFile {
    const Type *widest;
    const Register *lowest, *highest;
    const Atom *to_id; // the C that comes before a value, to make it an id
} RegisterFile;

typedef struct CodeOutput {
    Output *output;
    const Model *model;
    // The model with the prefix of the buffer's names. That is in lower case if the constants would have it too.
    Model named;
    const RegisterFile **files; // by class; NULL for one without members
    const Atom **type_names;    // by class
    AtomMap taken;              // the names that the buffer's headers have, less the prefix
    AtomMap shared;             // the last header that each shared function was written to
    Pool words;                 // the tables of a bit-field target's operands
    Buffer name;                // of the shared function at hand
} CodeOutput;

typedef struct Emitter {
    CodeOutput *code;
    Buffer *file;
    const Instruction *instruction;
    bool with_prefixes;
} Emitter;

// Writes an emitter up to the start of its body.
void put_signature(const Emitter *emitter);
// Writes an operand as a plain emitter takes it, but an address as it is given. `distance` stands for a label.
void put_argument(const Emitter *emitter, size_t index, int64_t distance);
// Returns whether the header still lacks the function that `name` names, and if so opens a guard, since several
// headers may hold it. The caller writes the #endif.
bool start_shared(const Emitter *emitter);
// These write the emitter of an instruction without a label, after what it shares with others. They are hooks.
void emit_bits_put(const Emitter *emitter);
void emit_x86_put(const Emitter *emitter);
// Whether an x86 form has an emitter that takes prefixes, and whether an address of it is a tg_x86_place.
bool x86_takes_prefixes(const Emitter *emitter);
bool x86_is_place(const Emitter *emitter, size_t operand);

// Returns false, and takes nothing, for a name that generated code has or may have already.
bool take_name(CodeOutput *code, const Atom *name);
void find_register_files(CodeOutput *code);
// Writes the C types of the registers, and a constant for each.
void put_register_values(CodeOutput *code, Buffer *file);
// Writes the functions that make an x86 address, if the target has such.
void put_x86_places(CodeOutput *code, Buffer *file);
// Names a sequence's number, or with the stem `cases_` that of its first case.
void put_sequence_name(Buffer *file, const CodeOutput *code, const char *stem, const Sequence *sequence);

void emit_code_sources(CodeOutput *code, const Extensions *extensions);
void emit_code_emitters(CodeOutput *code, const Extensions *extensions);

#endif
