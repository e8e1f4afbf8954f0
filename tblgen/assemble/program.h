// A file of assembly text on its way through the code buffer.
//
// Reading splits it into statements, sorts those into sections, and finds every name. Putting then gives the buffer one
// section after the other. An instruction is parsed once, and the buffer picks among its forms. Only an operand that is
// more than a label and a number, such as `end - start`, is parsed again whenever the labels move.
#ifndef ASSEMBLE_PROGRAM_H
#define ASSEMBLE_PROGRAM_H

#include "assemble/machine.h"
#include "assemble/sums.h"
#include "lower/code/code.h"

typedef struct Program Program;
typedef struct Statement Statement;

typedef struct Span {
    const char *at, *end;
} Span;

typedef struct ProgramSection {
    tg_section header;
    LIST(Statement *) statements;
} ProgramSection;

// `read` runs in the order of the text, and `put` in that of the sections. Either may be NULL.
typedef struct Directive {
    const char *name;
    void (*read)(Program *program, Statement *statement, int variant);
    void (*put)(Program *program, Statement *statement, int variant);
    int variant;
} Directive;

typedef enum StatementKind { STATEMENT_LABEL, STATEMENT_INSTRUCTION, STATEMENT_DIRECTIVE } StatementKind;

struct Statement {
    StatementKind kind;
    bool is_hidden; // it was made for a part of another statement, and is left out of the listing
    bool is_pic;    // position-independent code was asked for
    bool is_weak;   // it is a `.weakref`, so no file need define the symbols that it names
    bool unknown_mnemonic;
    size_t index; // among the program's statements
    InputLine line;
    Span text;      // without labels, comment or spaces around it; a label's has its colon
    Span arguments; // of a directive
    const Directive *directive;
    ProgramSection *section;
    tg_label start, end;
    uint32_t own_offset;          // of `.` from the start; in a list of numbers, that of the one being worked out
    const tg_inst *inst;          // as it was chosen; kept only for a listing
    const char *error, *error_at; // NULL for none
};

typedef enum ValueKind {
    VALUE_FAULTY,
    VALUE_NUMBER,
    VALUE_PLACE,      // base + number
    VALUE_DIFFERENCE, // base - from + number
    VALUE_COMPUTED    // anything else that has labels
} ValueKind;

typedef struct Value {
    ValueKind kind;
    uint64_t number;
    bool is_negative;
    struct Symbol *base, *from;
} Value;

typedef enum SymbolKind { SYMBOL_UNDEFINED, SYMBOL_LABEL, SYMBOL_SET } SymbolKind;

// One definition of a name. `.set` and numbered labels may give a name several.
typedef struct Symbol {
    SymbolKind kind;
    struct Name *name;        // NULL for `.`
    Statement *statement;     // that defines it
    Span expression;          // of `.set`,
    Value value;              // and what that comes to
    bool is_started, is_done; // of working that out, by which a cycle is found
    tg_label label;           // none until it is needed
} Symbol;

typedef struct Name {
    const Atom *text;
    LIST(Symbol *) definitions; // in the order of the text
    Symbol undefined;
    tg_elf_symbol entry;    // as the directives describe it
    Statement *declaration; // the last of those, or NULL
    bool is_local;          // `.local` names it
    bool is_needed;         // a statement uses it, other than `.weakref`
} Name;

// An item of the buffer, and the text that it came from.
typedef struct Fragment {
    Statement *statement;
    uint32_t item;
    // Works out a computed item. Returns its size, or a negative number after a fault. `out` is NULL until the layout
    // is final, and only then is a fault kept.
    int (*compute)(Program *program, const struct Fragment *fragment, uint64_t address, size_t least, uint8_t *out,
                   size_t room);
    Span text;          // the argument of a directive
    int detail;         // the size of a number, or the byte to fill with
    const char *target; // of an instruction, as in a Manner
} Fragment;

struct Program {
    Machine *machine;
    Context *context;
    const tg_parser *parser;
    const CodeTables *tables;
    bool is_object, keeps_insts;
    LIST(Statement *) statements;
    LIST(ProgramSection *) sections; // .text first
    AtomMap sections_by_name, names_by_text;
    LIST(Name *) names;
    LIST(Symbol *) assignments;
    const char *file_name; // that `.file` gives, or NULL
    bool has_numbered_labels;
    bool starts_operator[256]; // by character
    // By opcode: some spelling writes a relative operand as another type, so only the parser knows its reach.
    bool *views_distance;

    // While reading
    bool spells_label, spells_semicolon; // an instruction may start with a word and a colon, or have a semicolon
    bool spells_dot;                     // or a dot anywhere
    ProgramSection *section, *previous;
    LIST(ProgramSection *) section_stack;
    bool is_pic;
    LIST(bool) mode_stack;

    // While putting and finishing
    tg_code code;
    LIST(Fragment) fragments;
    AtomMap precedents, branches; // by their text
    AtomMap labels_by_address;
    bool is_quiet;      // the layout is not final, so a fault may yet go away
    unsigned depth;     // of the symbols that are being worked out, one through another
    size_t evaluations; // for the outermost of those
};

// Keeps a statement's first fault.
void fail_at(Program *program, Statement *statement, const char *at, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
Statement *add_statement(Program *program, StatementKind kind, const InputLine *line, Span text,
                         ProgramSection *section);
void add_fragment(Program *program, Fragment fragment);

// Reads the machine's input.
void read_program(Program *program);
// Gives the buffer all statements. One that is at fault has an error, and the others are assembled all the same.
void put_program(Program *program);
// Lays the buffer out. Returns the size of its bytes, or an error.
int finish_program(Program *program);

static inline size_t length_of(Span span) {
    return (size_t)(span.end - span.at);
}

static inline bool is_name_character(char character) {
    return tg_text_is_word(character) || character == '$';
}

static inline const char *skip_name(const char *at, const char *end) {
    while (at < end && is_name_character(*at))
        at++;
    return at;
}

static inline Span trimmed(const char *at, const char *end) {
    at = skip_spaces(at, end);
    while (end > at && tg_text_is_space(end[-1]))
        end--;
    return (Span){at, end};
}

// `.` and `$` alone stand for the statement's own address.
static inline bool is_own_address(Span word) {
    return length_of(word) == 1 && (*word.at == '.' || *word.at == '$');
}

#endif
