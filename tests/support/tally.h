// Counts the faults of a test that runs over many cases, so that one run shows several and passing costs nothing.
#ifndef SUPPORT_TALLY_H
#define SUPPORT_TALLY_H

typedef struct Tally {
    unsigned cases, faults;
} Tally;

// Prints the first few faults.
void tally_fault(Tally *tally, const char *format, ...) __attribute__((format(printf, 2, 3)));
// Fails the running test if it had a fault, or no case.
void tally_finish(const Tally *tally, const char *what);

#endif
