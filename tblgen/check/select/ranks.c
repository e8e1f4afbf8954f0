// Turns each pattern's commuting operators both ways, ranks the results, and finds the patterns that can never win.
#include "check/select/checks.h"

#include <stdlib.h>

typedef LIST(Variant) Variants;

static Tree *copy_tree(Arena *arena, const Tree *tree) {
    return arena_copy(arena, tree, 1, sizeof *tree);
}

static bool can_swap(const Tree *tree) {
    return tree->operation && tree->operation->swapped;
}

static unsigned count_commuting(const Tree *tree) {
    unsigned count = can_swap(tree);
    for (unsigned i = 0; tree->operation && i < tree->operation->in_count; i++)
        count += count_commuting(tree->ins[i]);
    return count;
}

// Each commuting operator takes the next bit of `swaps`.
static const Tree *turn(Arena *arena, Variant *variant, const Tree *tree, unsigned *swaps) {
    if (!tree->operation && !(variant->pattern->constants >> tree->variable & 1))
        return tree;
    Tree *turned = copy_tree(arena, tree);
    variant->gain++;
    turned->operation = tree->operation ? tree->operation : tree->type->constant;
    bool is_swapped = can_swap(tree) && *swaps & 1;
    *swaps >>= can_swap(tree);
    for (unsigned i = 0; i < turned->operation->in_count; i++)
        turned->ins[is_swapped && i < 2 ? 1 - i : i] = turn(arena, variant, tree->ins[i], swaps);
    turned->operation = is_swapped ? tree->operation->swapped : turned->operation;
    return turned;
}

// An address stands under a root of its own, since its own root too must be safe to fold.
static void add_variants(Checker *checker, Variants *variants, const Pattern *pattern) {
    enum { WORK_OF_A_VARIANT = 40 };
    Arena *arena = &checker->context->arena;
    unsigned commuting = count_commuting(pattern->tree);
    if (commuting >= TG_MAX_SLOTS) {
        checking(checker, pattern->record);
        report_error(checker->context, pattern->at, "a pattern has at most %d nodes", TG_MAX_SLOTS);
        return;
    }
    unsigned ways = 1U << commuting;
    for (unsigned way = 0; way < ways && spend(checker, WORK_OF_A_VARIANT, pattern->at); way++) {
        Variant variant = {pattern, NULL, -pattern->cost, (unsigned)tg_formula_popcount(way), variants->count};
        variant.tree = turn(arena, &variant, pattern->tree, &(unsigned){way});
        if (pattern->is_address)
            variant.tree =
                copy_tree(arena, &(Tree){&checker->model->select->addresses, {variant.tree}, .variable = TG_ABSENT});
        PUSH(arena, *variants, variant);
    }
}

static int compare_ranks(const void *left, const void *right) {
    const Variant *first = left, *second = right;
    if (first->gain != second->gain)
        return first->gain > second->gain ? -1 : 1;
    // Of equal gains, the dearer covers more nodes, each of which may well take more than one instruction.
    if (first->pattern->cost != second->pattern->cost)
        return first->pattern->cost > second->pattern->cost ? -1 : 1;
    if (first->pattern->is_sure != second->pattern->is_sure)
        return first->pattern->is_sure ? 1 : -1;
    if (first->swaps != second->swaps)
        return first->swaps < second->swaps ? -1 : 1;
    return first->order < second->order ? -1 : 1;
}

// Whether `general` matches wherever `special` does. Notes which variable of the one stands where each of the other's
// does.
static bool covers_tree(const Tree *general, const Tree *special, uint8_t *matched) {
    if (general->operation && general->operation != special->operation)
        return false;
    if (general->variable != TG_ABSENT)
        matched[general->variable] = special->variable;
    for (unsigned i = 0; general->operation && i < general->operation->in_count; i++)
        if (!covers_tree(general->ins[i], special->ins[i], matched))
            return false;
    return true;
}

// A variable that a guard holds to one number is that number.
static const Formula *known_value(Arena *arena, const Pattern *pattern, uint8_t variable) {
    for (size_t i = 0; i < pattern->guards.count; i++) {
        const Formula *formula = pattern->guards.items[i].formula;
        if (pattern->guards.items[i].kind == TG_IF_TRUE && formula->operation == TG_DO_EQUAL &&
            formula->arguments[0]->operation == TG_DO_VARIABLE && formula->arguments[0]->value == variable &&
            is_number_formula(formula->arguments[1]))
            return formula->arguments[1];
    }
    return variable_formula(arena, variable);
}

static bool beats(Arena *arena, const Variant *better, const Variant *worse) {
    uint8_t matched[TG_MAX_VARIABLES] = {0};
    if (!covers_tree(better->tree, worse->tree, matched))
        return false;
    const Formula *values[TG_MAX_VARIABLES] = {0};
    for (unsigned i = 0; i < better->pattern->variable_count; i++)
        if (better->pattern->constants >> i & 1)
            values[i] = known_value(arena, worse->pattern, matched[i]);
    for (size_t i = 0; i < better->pattern->guards.count; i++) {
        Guard guard = better->pattern->guards.items[i];
        guard.formula = substitute(arena, guard.formula, values);
        guard.variables[0] = matched[guard.variables[0]];
        guard.variables[1] = matched[guard.variables[1]];
        if (!implies_guard(worse->pattern, &guard))
            return false;
    }
    return true;
}

static void warn_of_loser(Checker *checker, const Pattern *pattern) {
    checking(checker, pattern->record);
    if (allows(pattern->record, "never-wins"))
        return;
    report_warning(checker->context, pattern->at, "the pattern '%s' can never win [never-wins]", pattern->name->text);
    report_note(checker->context, pattern->beaten_by->at, "'%s' matches wherever it does, and ranks higher",
                pattern->beaten_by->name->text);
    report_hint(checker->context, "give it a lower 'cost', or allow: [never-wins]");
}

void rank_patterns(Checker *checker) {
    Arena *arena = &checker->context->arena;
    SelectModel *select = checker->model->select;
    select->addresses.in_count = 1;
    Variants variants = {0};
    for (size_t i = 0; i < select->patterns.count; i++)
        add_variants(checker, &variants, select->patterns.items[i]);
    if (variants.count)
        qsort(variants.items, variants.count, sizeof *variants.items, compare_ranks);
    bool *can_win = NEW_ARRAY(arena, bool, select->patterns.count);
    for (const Variant *variant = variants.items; variant < variants.items + variants.count; variant++) {
        Operation *root = (Operation *)variant->tree->operation;
        if (!spend(checker, root->variants.count, variant->pattern->at))
            return;
        size_t rival = 0;
        while (rival < root->variants.count && !beats(arena, root->variants.items[rival], variant))
            rival++;
        Pattern *pattern = select->patterns.items[variant->pattern->index];
        if (rival == root->variants.count) {
            PUSH(arena, root->variants, variant);
            can_win[pattern->index] = true;
            pattern->beaten_by = NULL;
        } else if (!can_win[pattern->index] && !pattern->beaten_by) {
            pattern->beaten_by = root->variants.items[rival]->pattern;
        }
    }
    for (size_t i = 0; i < select->patterns.count; i++)
        if (select->patterns.items[i]->beaten_by)
            warn_of_loser(checker, select->patterns.items[i]);
}
