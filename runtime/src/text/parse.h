// The state of the search for the form that a line of text spells, as its steps and a dialect share it.
#ifndef TEXT_PARSE_H
#define TEXT_PARSE_H

#include "scan.h"

// How far one way through a pattern has come. It is copied where the ways part.
typedef struct Progress {
    const uint8_t *pattern;
    const char *at;
    const char *postponed; // the first of two groups in braces, while they are read in reverse; otherwise NULL
    bool glued;            // a word's next character must follow without a space
    bool unsigned_minus;   // a minus stood for the pattern's plus, before a type without negative values
    uint8_t given;         // a bit for each operand that has its value
    uint8_t relative;      // a bit for each address that must still have the instruction's length taken away
    uint8_t symbols;
    uint16_t symbol_bits;
    uint32_t guessed_size; // the keywords that the form has and the text leaves out; 0 for none
    // A faulty operand need not end the way, so that the form with the fewest can be explained.
    uint8_t num_faults;
    tg_text_fault first_fault;
} Progress;

typedef struct Parse Parse;

// Reads a memory operand, and returns the place after it. A fault ends the way if NULL is returned.
typedef const char *ReadMemory(Parse *parse, Progress *progress, unsigned index, uint32_t wanted_keyword,
                               tg_operand *operand, tg_text_fault *fault);

enum { RANK_REFUSED = 3 };

struct Parse {
    Scanner scanner;
    const char *text;
    size_t length;     // of the line, with its comment and its line break
    const char *start; // of the statement; a dialect moves it past its prefixes

    // What a dialect sets
    ReadMemory *read_memory;
    const char *hint;                // a group in braces that it has read, though it stands after `start`; or NULL
    bool braces_commute;             // two groups in braces that stand side by side may do so in either order
    bool anchored;                   // a number alone is no relative target
    uint8_t ranks[TG_TEXT_NUM_TAGS]; // a form of a lower rank is taken whatever its length

    // The form being tried
    const char *mnemonic, *mnemonic_end;
    const tg_text_entry *entry;
    const tg_desc *desc;
    const tg_operand_info *infos;
    tg_inst inst;
    const char *operand_starts[TG_MAX_OPERANDS], *operand_ends[TG_MAX_OPERANDS];

    // What was found so far
    tg_inst best;
    uint64_t best_cost;
    uint32_t guessed_size;
    bool ambiguous, best_is_guessed;
    bool explaining; // nothing matched, and this is the search for the closest form
    tg_text_fault closest;
    uint64_t closeness;
};

TG_TEXT_SMALL void tg_parse_start(Parse *parse, const tg_parser *parser, const char *text, size_t size,
                                  const tg_parse_options *options);
// Tries every form of the mnemonic, unless `closest` holds a fault already, and returns the parser's result.
TG_TEXT_SMALL int tg_parse_finish(Parse *parse, tg_inst *inst, tg_text_outcome *outcome);

// Follows every way through the pattern of `entry`.
TG_TEXT_SMALL void tg_parse_match(Parse *parse, Progress progress);
// Takes a way that came to the end of its pattern and of the text.
TG_TEXT_SMALL void tg_parse_matched(Parse *parse, Progress *progress);
// Takes a way that cannot go on.
TG_TEXT_SMALL void tg_parse_stuck(Parse *parse, const Progress *progress, const tg_text_fault *fault);

#endif
