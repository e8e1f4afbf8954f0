// The files of one run, in memory, and the pieces of C that all the emitters write.
#ifndef EMIT_OUTPUT_H
#define EMIT_OUTPUT_H

#include "emit/extensions.h"
#include "lower/pool.h"
#include "lower/tables.h"

typedef struct OutputFile {
    const Atom *name;
    Buffer text;
} OutputFile;

// An emitter that a header declares: its signature is these bytes of the header's text.
typedef struct Signature {
    const Instruction *instruction;
    const OutputFile *header;
    size_t start, end;
} Signature;

// A constant that stands for a register in the code buffer's emitters, such as rv_a0.
typedef struct RegisterValue {
    const Register *reg;
    const Atom *type, *name;
} RegisterValue;

typedef struct Output {
    Context *context;
    const Tables *tables;
    const Model *model;
    LIST(OutputFile *) files;
    LIST(Signature) signatures; // the plain emitters, and then those of the code buffer
    bool skips_signatures;
    LIST(RegisterValue) register_values;
} Output;

// Starts an empty file.
Buffer *start_file(Output *output, const Atom *name);
// Writes the words by which a file is known as generated, without the marks of a comment.
void put_notice(Buffer *text, const Model *model, const Atom *file_name);
// Whether a file of this name, which starts with this text, was generated for this target.
bool has_notice(const char *start, const Model *model, const char *file_name);
// Starts a C file with that notice.
Buffer *start_c_file(Output *output, const Atom *name);
void output_release(Output *output);
// Starts PREFIX_concern.c, with the notice that it is generated and the include of the target's header.
Buffer *start_source(Output *output, const char *concern);
// Starts PREFIX_concern.h likewise, and opens its guard. The caller writes the #endif.
Buffer *start_header(Output *output, const char *concern);
// Writes `text` with each `$p` as the target's prefix and each `$P` as the prefix of its constants.
void put_code(Buffer *file, const Model *model, const char *text);
// These write a constant of the target's header, such as RV_ADD, RV_REG_X10, RV_CLASS_GPR or RV_TYPE_simm12.
void put_opcode(Buffer *file, const Model *model, const Instruction *instruction);
void put_register(Buffer *file, const Model *model, const Register *reg);
void put_type(Buffer *file, const Model *model, const Type *type);
void put_constant(Buffer *file, const Model *model, const char *stem, const Atom *name);
void put_int64(Buffer *file, int64_t value);
void put_bits(Buffer *file, uint64_t bits);                       // in hex, or as 0
void put_c_string(Buffer *file, const char *text, size_t length); // quoted, and safe against trigraphs
void put_char_array(Buffer *file, const char *text, size_t size); // the initializer of a char[size]
void put_atom_array(Buffer *file, const Atom *text);              // the same for an atom and its NUL
void put_comment_text(Buffer *file, const Atom *text);            // safe at the end of a // comment
// Writes `static const uintN_t name[] = {...};`, with one zero for an empty array.
void put_numbers(Buffer *file, const char *name, const void *items, size_t item_size, size_t count);

// Writes a run's name, such as OPERANDS_1a2b3c4d for the stem OPERANDS.
static inline void put_run_name(Buffer *file, const char *stem, const PoolRun *run) {
    put_text(file, stem);
    put_char(file, '_');
    put_hex_word(file, run->label);
}

// Writes an enum that gives each run's name its offset, each in terms of the one before.
void put_run_offsets(Buffer *file, const char *stem, const Pool *pool);
// Writes a pool of characters as `static const struct name {...} name = {...};` with a member for each run, named as
// by put_run_name. Rows then use offsetof(struct name, member), and no string passes the length that C guarantees.
void put_text_pool(Buffer *file, const char *name, const char *stem, const Pool *pool);

// The typed emitter of an instruction takes `out`, `capacity`, and each operand for which this holds.
static inline bool is_typed_parameter(const Operand *operand) {
    return operand->tied_to < 0 && !fixed_register(operand->type);
}

// These stand round an emitter's signature in the newest file. The second closes the parameters and opens the body.
void start_emitter(Output *output, const Instruction *instruction);
void start_emitter_body(Output *output);
// A parameter is named as its operand, with an underscore after it.
static inline void put_typed_parameter(Buffer *file, const Operand *operand) {
    put_atom(file, operand->name);
    put_char(file, '_');
}

// Writes all of a target's C, by the emitters below.
void emit_c(Output *output);
void emit_header(Output *output);
void emit_descs(Output *output);
void emit_names(Output *output);
void emit_target_getter(Output *output);
void emit_emitters(Output *output); // by the next two
void emit_typed(Output *output, const Extensions *extensions);
void emit_code(Output *output, const Extensions *extensions);
void emit_selector(Output *output);
void emit_cpus(Output *output);
void emit_host(Output *output);

// The encoders' hooks.
void emit_bits_sources(Output *output);
void emit_bits_typed(Output *output, Buffer *header, const Instruction *const *instructions, size_t count);
void emit_x86_sources(Output *output);
void emit_x86_header(Output *output, Buffer *header);
void emit_x86_typed(Output *output, Buffer *header, const Instruction *const *instructions, size_t count);

// The sources that print and parse, and their declarations in the target's header.
void emit_text_sources(Output *output);
void emit_text_header(Output *output, Buffer *header);

// A target whose prefix has no lower-case letter may have an instruction of a later function's name.
bool has_own_name(const Output *output, const char *function);

#endif
