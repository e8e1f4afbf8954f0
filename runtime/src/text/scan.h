// Reads the words of one line of assembly text: names from an index, numbers, symbols and their sums.
#ifndef TEXT_SCAN_H
#define TEXT_SCAN_H

#include <tblgen/internal/text.h>

// The rows of an index that have one string, and the place in the text after that string.
typedef struct Found {
    const tg_text_entry *first, *last; // `last` is one past the end
    const char *after;
} Found;

enum { REMEMBERED_REGISTERS = 16 };

typedef struct Scanner {
    const tg_parser *parser;
    const tg_parse_options *options; // or NULL
    const char *end;                 // of the statement
    bool uses_address;
    // Every form of a mnemonic asks for the same few registers.
    struct {
        const char *at;
        Found found;
    } registers[REMEMBERED_REGISTERS];
} Scanner;

// A sum of numbers and symbols. It has more than 64 bits, so that it never wraps.
typedef struct Sum {
    uint64_t low;
    int64_t high;
    int64_t addresses; // how many were added, less how many were taken away
    tg_symbol symbol;  // one that is not known; its name is NULL for none
} Sum;

// Returns a NUL at the end.
static inline char peek(const Scanner *scanner, const char *at) {
    return (char)(at < scanner->end ? *at : '\0');
}

static inline bool fits_signed(const Sum *sum) {
    return sum->high == -(int64_t)(sum->low >> 63);
}

static inline bool fits_64_bits(const Sum *sum) {
    return !sum->high || fits_signed(sum);
}

// Whether a distance is shorter than the address space, whose highest address is `last`.
static inline bool is_within_a_turn(const Sum *sum, uint64_t last) {
    return sum->high ? sum->high == -1 && sum->low > ~last : sum->low <= last;
}

// Fills in what is known of a fault so far, and returns NULL.
TG_TEXT_SMALL const char *tg_scan_fault(tg_text_fault *fault, tg_error code, unsigned detail, const char *start,
                                        const char *end);

TG_TEXT_SMALL void tg_scan_start(Scanner *scanner, const tg_parser *parser, const char *text, size_t size,
                                 const tg_parse_options *options);
TG_TEXT_SMALL const char *tg_scan_spaces(const Scanner *scanner, const char *at);
TG_TEXT_SMALL const char *tg_scan_word(const Scanner *scanner, const char *at);
// Returns the place after the braces that open at `at` and the spaces that follow them, or NULL if there are none.
TG_TEXT_SMALL const char *tg_scan_braces(const Scanner *scanner, const char *at);
// Keeps the rows whose string has this character at `depth`. They must be alike before it.
TG_TEXT_SMALL void tg_scan_narrow(const Scanner *scanner, Found *rows, size_t depth, int character);
// Splits off the rows whose string has just this length.
TG_TEXT_SMALL Found tg_scan_exact(const Scanner *scanner, const Found *rows, size_t length);
// Finds the longest string of the index that stands at `at` as whole words. `after` is NULL for none.
TG_TEXT_SMALL Found tg_scan_index(const Scanner *scanner, const tg_text_index *index, const char *at);
TG_TEXT_SMALL Found tg_scan_register(Scanner *scanner, const char *at);

// Each of these returns the place after what it read, or NULL after filling in the fault.
// `glued` says that the number may have letters of the pattern after it.
TG_TEXT_SMALL const char *tg_scan_number(const Scanner *scanner, const char *at, bool glued, uint64_t *value,
                                         tg_text_fault *fault);
// Reads any signs, and flips `negative` for each minus. It does not fail.
TG_TEXT_SMALL const char *tg_scan_signs(const Scanner *scanner, const char *at, bool *negative);
// Adds a product of numbers, a symbol or the instruction's own address.
TG_TEXT_SMALL const char *tg_scan_term(Scanner *scanner, const char *at, bool negative, Sum *sum, tg_text_fault *fault);
// Adds terms for as long as signs join them, other than the sign `stop`.
TG_TEXT_SMALL const char *tg_scan_sum(Scanner *scanner, const char *at, char stop, Sum *sum, tg_text_fault *fault);
// Gives the sum's number to its symbol. Returns false if that cannot hold it.
TG_TEXT_SMALL bool tg_scan_addend(Sum *sum);

#endif
