// The compiler's input: a function of two 64-bit integers, as numbered blocks of three-address statements.
#ifndef SOURCE_H
#define SOURCE_H

#include <stdbool.h>
#include <stdint.h>

enum { NUM_VARIABLES = 40, MAX_STATEMENTS = 64, MAX_BLOCKS = 40 }; // variables 0 and 1 start as the arguments

typedef enum Operator { ADD, SUBTRACT, MULTIPLY, AND, OR, XOR, NUM_OPERATORS } Operator;

typedef struct Value {
    bool is_constant;
    int32_t number; // the constant, or the variable
} Value;

// result = left op right
typedef struct Statement {
    Operator op;
    int result;
    Value left, right;
} Statement;

typedef enum Exit { GOTO, IF_LESS, IF_EQUAL, RETURN } Exit;

// A condition compares `left` with `right`, and goes to `taken` if it holds. RETURN gives `left`. Otherwise: `next`.
typedef struct SourceBlock {
    Statement statements[MAX_STATEMENTS];
    int count;
    Exit exit;
    Value left, right;
    int taken, next;
} SourceBlock;

typedef struct Source {
    SourceBlock blocks[MAX_BLOCKS];
    int count;
} Source;

// Makes a function with nested loops and branches, which always ends.
void random_source(Source *source, uint64_t seed);
int64_t interpret(const Source *source, int64_t first, int64_t second);

#endif
