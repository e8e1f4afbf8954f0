// The state of the search for the form that a line of text spells, as its steps and a dialect share it.
#ifndef TEXT_PARSE_H
#define TEXT_PARSE_H

#include "expression.h"

// How far one way through a pattern has come. It is copied where the ways part.
typedef struct Progress {
    const uint8_t *pattern;
    const char *at;
    const char *postponed; // the first of two groups in braces, while they are read in reverse; otherwise NULL
    bool glued;            // a word's next character must follow without a space
    bool unsigned_minus;   // a minus stood for the pattern's plus, before a type without negative values
    bool after_operand;    // the pattern's last piece, spaces aside, was an operand
    char sign;             // or else was this +, - or *, of which a number that follows is the right operand
    uint32_t arithmetic;   // the marks that were read as parts of expressions, though a spelling could have them
    uint64_t given;        // a bit for each operand that has its value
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

// Reads an operand that is a number or a symbol, in the same way. `sum` is what its text came to.
typedef const char *ReadNumber(Parse *parse, Progress *progress, const tg_type *type, Sum *sum, tg_operand *operand,
                               tg_text_fault *fault);
// Whether the text may leave out the character of the pattern that has just failed to match.
typedef bool MayOmit(const Parse *parse, const Progress *progress, char wanted);
// Reads another way to write a value's name, which is a string of the tables. Returns the place after it, or NULL.
typedef const char *ReadName(const Parse *parse, const char *at, const char *name);
// Applies what stood before the mnemonic to a form that matched. Returns NULL, or why the form cannot take it.
typedef const char *Amend(const Parse *parse, tg_inst *inst);
// Takes a form whose text has no fault, in the place of the encoder and of the choice by cost. Returns 0 or an error,
// and with TG_ERROR_FEATURE sets `missing`.
typedef int Judge(Parse *parse, const Progress *progress, int *missing);

enum { RANK_REFUSED = 3 };

// Of the forms that match, the cheapest is taken. The first member that differs decides, and less is cheaper.
typedef struct Cost {
    uint32_t symbols;      // words that were taken for unknown symbols
    uint32_t guesses_size; // the text leaves out a keyword that the form has
    uint32_t is_pseudo;
    uint32_t rank;
    uint32_t narrowness;   // of the fields that hold the symbols
    uint32_t is_too_short; // for the options' min_length
    uint32_t length;
    uint32_t unsigned_minus; // a form that spells the minus out keeps it, even before 0
    uint32_t mnemonic_left;  // how much of the mnemonic its operands or its pattern had to match
} Cost;

// How near a form came to matching. The first member that differs decides, and more is nearer.
typedef struct Closeness {
    uint32_t stage;
    uint32_t place;     // of the first fault in the text
    uint32_t complete;  // the way came to its pattern's end
    uint32_t sound;     // the fewer faults, the more
    uint32_t scheme;    // how well the form's rank suits the text
    uint32_t each_fits; // the operands are at fault only together
    uint32_t says_more; // the fault has a detail
    uint32_t choices; // the values that the operand at fault takes: the form that takes most says best what is allowed
} Closeness;

// The names of a type that may stand at a place in the text. Every form of a mnemonic asks for the same.
typedef struct Names {
    const tg_text_type *type;
    const char *at;
    const tg_text_name *first, *last; // `last` is one past the end
} Names;

struct Parse {
    Scanner scanner;
    const char *text;
    size_t length;     // of the line, with its comment and its line break
    const char *start; // of the statement; a dialect moves it past its prefixes

    // What a dialect sets. Each function but read_number may be NULL.
    ReadMemory *read_memory;
    ReadNumber *read_number;
    MayOmit *may_omit;
    ReadName *read_name;
    Amend *amend;
    Judge *judge;
    const char *hint;                // a group in braces that it has read, though it stands after `start`; or NULL
    bool braces_commute;             // two groups in braces that stand side by side may do so in either order
    bool anchored;                   // a number alone is no relative target
    uint8_t ranks[TG_TEXT_NUM_TAGS]; // a form of a lower rank is taken whatever its length

    // The form being tried
    const char *mnemonic, *mnemonic_end;
    const tg_text_entry *entry;
    const tg_desc *desc;
    const tg_operand_info *infos;
    // If an alias has operands of its own, `infos` points to all the operands' here.
    tg_operand_info all_infos[TG_TEXT_MOST_OPERANDS];

    // What was found so far
    Names names;
    tg_inst best;
    Cost best_cost;
    uint32_t least_arithmetic; // of the ways that came to their end, with or without faults
    uint32_t guessed_size, guessed_opcode;
    bool found, ambiguous;
    bool explaining; // nothing matched, and this is the search for the closest form
    tg_text_fault closest;
    Closeness closeness;

    // The operands of the form being tried. They come last, since only `inst` starts as zeros.
    union {
        tg_inst inst;
        struct { // its operands go on, with an alias's own or with those that it is too narrow for
            char head[offsetof(tg_inst, operands)];
            tg_operand operands[TG_TEXT_WIDEST];
        };
    };
    const char *operand_starts[TG_TEXT_WIDEST], *operand_ends[TG_TEXT_WIDEST];
};

static inline tg_operand *operand_at(Parse *parse, unsigned index) {
    return &parse->operands[index];
}

// The type that an operand is written as, given its TG_TEXT_OPERAND or TG_TEXT_VIEW.
static inline uint16_t type_at(const Parse *parse, const uint8_t *pattern) {
    return *pattern == TG_TEXT_VIEW ? (uint16_t)(pattern[2] | pattern[3] << 8) : parse->infos[pattern[1]].type;
}

TG_TEXT_SMALL bool tg_parse_same_operand(const tg_operand *first, const tg_operand *second);

TG_TEXT_SMALL void tg_parse_start(Parse *parse, const tg_parser *parser, const char *text, size_t size,
                                  const tg_parse_options *options);
// Tries every form of the mnemonic, unless `closest` holds a fault already, and returns the parser's result.
TG_TEXT_SMALL int tg_parse_finish(Parse *parse, tg_inst *inst, tg_text_outcome *outcome);

TG_TEXT_SMALL ReadNumber tg_parse_number;
// These read an operand as a ReadMemory does. A register of the class `own` is written as one of `view`.
TG_TEXT_SMALL const char *tg_parse_register(Parse *parse, const char *at, unsigned own, unsigned view,
                                            tg_operand *operand, tg_text_fault *fault);
TG_TEXT_SMALL const char *tg_parse_list(Parse *parse, const tg_text_step *step, const char *at, tg_operand *operand,
                                        tg_text_fault *fault);
TG_TEXT_SMALL const char *tg_parse_float(const Scanner *scanner, const char *start, tg_operand *operand,
                                         tg_text_fault *fault);
// Reads a number that is no operand.
TG_TEXT_SMALL const char *tg_parse_sum(Parse *parse, Progress *progress, Sum *sum, tg_text_fault *fault);
// Holds a number against a type, as tg_tables_check_value does, and allows for a branch's bias.
TG_TEXT_SMALL tg_error tg_parse_check_value(const Parse *parse, const tg_type *type, int64_t *value);

// Each of these moves `progress` on, and returns whether the way is worth following. The first gives the form an
// operand that was read up to `end`, and the second counts a fault that need not end the way.
TG_TEXT_SMALL bool tg_parse_take(Parse *parse, Progress *progress, unsigned index, const tg_operand *operand,
                                 const char *end, tg_text_fault *fault);
TG_TEXT_SMALL bool tg_parse_count_fault(const Parse *parse, Progress *progress, const tg_text_fault *fault);
TG_TEXT_SMALL bool tg_parse_step(Parse *parse, Progress *progress, const tg_text_step *step);
// Follows every way through the pattern of `entry`, and uses up `progress`.
TG_TEXT_SMALL void tg_parse_match(Parse *parse, Progress *progress);
// Takes a way that came to the end of its pattern and of the text.
TG_TEXT_SMALL void tg_parse_matched(Parse *parse, Progress *progress);
// Takes a way that cannot go on.
TG_TEXT_SMALL void tg_parse_stuck(Parse *parse, const Progress *progress, const tg_text_fault *fault);

#endif
