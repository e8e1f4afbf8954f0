// Proves that selection always succeeds with the base features. Each operation has a pattern that asks nothing of its
// inputs, and no operation is written by way of itself. So, by induction, every tree of them is selected.
#include "check/select/checks.h"

enum { UNSEEN = 0, ON_THE_WAY = -1, MOST_DEPTH = 8 };

static bool takes_any_inputs(const Variant *variant) {
    bool takes = variant->pattern->is_sure;
    for (unsigned i = 0; i < variant->tree->operation->in_count; i++)
        takes &= !variant->tree->ins[i]->operation;
    return takes;
}

static void check_covered(Checker *checker, const Operation *operation) {
    for (size_t i = 0; i < operation->variants.count; i++)
        if (takes_any_inputs(operation->variants.items[i]))
            return;
    checking(checker, NULL);
    Buffer format = {0};
    // Messages of one place and format are told once, and an operator's types share their place.
    put_format(&format, "%s cannot always be selected with the base features%%s", operation->name->text);
    report_error(checker->context, operation->record->at, intern_text(&checker->context->atoms, format.bytes)->text,
                 "");
    buffer_release(&format);
    if (operation->variants.count)
        report_note(checker->context, operation->variants.items[operation->variants.count - 1]->pattern->at,
                    "this pattern needs other features, or takes only some inputs");
    report_hint(checker->context, "add a pattern that takes each input in a register");
}

static int depth_of(Checker *checker, int *depths, const Operation *operation, unsigned level);

static int depth_through(Checker *checker, int *depths, const Pattern *pattern, const Operation *next, unsigned level) {
    if (!next || checker->context->errors)
        return 0;
    checking(checker, pattern->record);
    if (depths[next->index] == ON_THE_WAY) {
        report_error(checker->context, pattern->at, "selecting %s leads to this pattern, which selects it again",
                     next->name->text);
        return 0;
    }
    int depth = level < MOST_DEPTH ? depth_of(checker, depths, next, level + 1) : MOST_DEPTH;
    if (depth >= MOST_DEPTH && !checker->context->errors)
        report_error(checker->context, pattern->at, "operations are written by way of others more than %d deep",
                     MOST_DEPTH);
    return depth;
}

// The depth bounds the matcher's stack.
static int depth_of(Checker *checker, int *depths, const Operation *operation, unsigned level) {
    if (depths[operation->index] != UNSEEN)
        return depths[operation->index];
    depths[operation->index] = ON_THE_WAY;
    int deepest = 0;
    for (size_t i = 0; i < operation->variants.count; i++) {
        const Pattern *pattern = operation->variants.items[i]->pattern;
        for (const PatternStep *step = pattern->steps.items; step < pattern->steps.items + pattern->steps.count;
             step++) {
            // A step selects its operation, and each constant among its inputs. given[0] is the result, and no input.
            for (size_t j = 0; step->operation && j < step->count; j++) {
                int depth =
                    depth_through(checker, depths, pattern, j ? step->given[j].constant : step->operation, level);
                deepest = depth > deepest ? depth : deepest;
            }
        }
    }
    return depths[operation->index] = deepest + 1;
}

void check_coverage(Checker *checker) {
    const SelectModel *select = checker->model->select;
    int *depths = NEW_ARRAY(&checker->context->arena, int, select->operations.count);
    for (size_t i = 0; i < select->operations.count; i++)
        depth_of(checker, depths, select->operations.items[i], 1);
    for (size_t i = 0; i < select->operations.count; i++)
        check_covered(checker, select->operations.items[i]);
}
