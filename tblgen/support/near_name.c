// The search for the name that a misspelled one was meant to be.
#include "support/context.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_NAME = 96, MOST_EDITS = 3 };

static bool same_letter(char left, char right) {
    return tolower((unsigned char)left) == tolower((unsigned char)right);
}

static size_t smaller(size_t left, size_t right) {
    return left < right ? left : right;
}

// Counts insertions, deletions, changes and swaps of neighbours, whatever the letter case. Gives up above `bound`.
static size_t count_edits(const char *left, const char *right, size_t right_length, size_t bound) {
    size_t rows[3][LONGEST_NAME + 1];
    for (size_t j = 0; j <= right_length; j++)
        rows[0][j] = j;
    size_t i = 1;
    for (; left[i - 1]; i++) {
        size_t *row = rows[i % 3];
        const size_t *above = rows[(i + 2) % 3];
        size_t least = row[0] = i;
        for (size_t j = 1; j <= right_length; j++) {
            row[j] = smaller(smaller(above[j], row[j - 1]) + 1, above[j - 1] + !same_letter(left[i - 1], right[j - 1]));
            if (i > 1 && j > 1 && same_letter(left[i - 1], right[j - 2]) && same_letter(left[i - 2], right[j - 1]))
                row[j] = smaller(row[j], rows[(i + 1) % 3][j - 2] + 1);
            least = smaller(least, row[j]);
        }
        if (least > bound)
            return least;
    }
    return rows[(i - 1) % 3][right_length];
}

void near_name_offer(NearName *near, const char *name) {
    if (near->best && !near->distance)
        return;
    size_t wrong_length = strlen(near->wrong);
    size_t length = strlen(name);
    size_t bound = near->best ? near->distance - 1 : smaller((wrong_length + 1) / 3, MOST_EDITS);
    if (length > LONGEST_NAME || length > wrong_length + bound || wrong_length > length + bound)
        return;
    size_t distance = count_edits(near->wrong, name, length, bound);
    if (distance <= bound && strcmp(name, near->wrong) != 0) {
        near->best = name;
        near->distance = distance;
    }
}

void report_near_name(Context *context, const NearName *near) {
    if (near->best)
        report_hint(context, "did you mean '%s'?%s", near->best, near->distance ? "" : " Letter case matters.");
}
