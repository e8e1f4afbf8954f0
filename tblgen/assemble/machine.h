// What assembling and disassembling share: a target's tables, the input, and the addresses.
#ifndef ASSEMBLE_MACHINE_H
#define ASSEMBLE_MACHINE_H

#include "assemble/shortlist.h"

enum { LONGEST_INSTRUCTION = 16, LONGEST_TEXT = 1 << 14 };

typedef struct Machine {
    Context *context;
    const Tables *tables;
    const tg_features *features; // NULL for all
    uint64_t address;            // of the first byte
    uint64_t last_address;       // of the address space, and so a mask for addresses
    size_t step;                 // the largest number that divides every instruction's size
    Shortlist *shortlist;
    bool json;
    tg_print_options style;
    FILE *listing;
    const char *path; // of the input, as messages name it
    Buffer input;
    uint32_t source; // the input among the context's sources, or 0 until a message needs it
    Buffer out;      // the line being written
} Machine;

// One line of the input, without its line break.
typedef struct InputLine {
    const char *text;
    size_t length, number;
} InputLine;

// Sets the members that follow from the tables.
void machine_start(Machine *machine, const Tables *tables);
void machine_release(Machine *machine);

// Whether so many bytes, from the first on, end within the address space.
bool fits_address_space(const Machine *machine, uint64_t size);

// The input after any byte order mark.
const char *text_start(const Machine *machine);
// A line ends with LF, CR or both. Start with a zeroed line. Returns false after the last.
bool next_line(const Machine *machine, InputLine *line);

int print_inst(const Machine *machine, const tg_inst *inst, uint64_t address, char text[LONGEST_TEXT]);

static inline const char *skip_spaces(const char *at, const char *end) {
    while (at < end && tg_text_is_space(*at))
        at++;
    return at;
}

#endif
