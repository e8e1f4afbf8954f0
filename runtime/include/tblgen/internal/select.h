// The layout of a selector's program, which is runs of words that name one another by offset. Internal.
//
// - A test is TG_TEST, the place to read, the decision for any other operation, a count, and so many pairs of an
//   operation and its decision, in ascending order.
// - A verdict is TG_TRY, a count, and so many candidates, the best first.
// - A candidate is its pattern, a count, and the place of each variable.
// - A pattern is its number; a count and the guards; a count and the temporaries' types; a count and the steps.
// - A step is its kind, the opcode or operation, the operand that it copies or TG_ABSENT, a count, and the arguments.
//
// The root is in slot 0, and each test on the way to a verdict reads a node into the next slot.
#ifndef TBLGEN_INTERNAL_SELECT_H
#define TBLGEN_INTERNAL_SELECT_H

#include <tblgen/internal/tables.h>
#include <tblgen/select.h>

enum { TG_MAX_SLOTS = 16, TG_MAX_VARIABLES = 12, TG_MAX_TEMPORARIES = 63 };

// A place is an input of the node in a slot, or with this for the input, that node itself.
enum { TG_ITSELF = TG_MAX_NODE_INS };
#define TG_PLACE(slot, input) ((slot) * (TG_ITSELF + 1) + (input))

enum { TG_TEST, TG_TRY };

// A guard is its kind and two words.
enum {
    TG_IF_TRUE,      // a formula
    TG_IF_FITS,      // a formula and an operand type
    TG_IF_SAME,      // two variables
    TG_IF_AVAILABLE, // an opcode
    TG_IF_FEATURE
};

enum { TG_STEP_INSTRUCTION, TG_STEP_OPERATION };

// An argument is its kind and two words.
enum {
    TG_GIVE_NOTHING,
    TG_GIVE_REGISTER,
    TG_GIVE_LOCAL, // 0 for the result, and then the temporaries
    TG_GIVE_VARIABLE,
    TG_GIVE_FORMULA, // and, as an input of an operation, the operation that makes such a constant
    TG_GIVE_LABEL,   // a variable
    TG_GIVE_ADDRESS, // a variable, which the address patterns take apart
    TG_GIVE_MEMORY   // a run of three arguments, which are base, index and offset; and the scale
};

enum { TG_ROW_WORDS = 3 };

#endif
