// Makes the cases of a pattern: its tree, turned each way, with constants at the edges of what it takes.
#include "cases.h"

#include <tblgen/query.h>

enum { DRAWS = 400, MOST_DRAWS = 20000, RANDOM_PICKS = 2 };

static unsigned add_term(Case *tried, const Tree *tree) {
    const Atom *name = tree->text ? tree->text->text : NULL;
    for (unsigned i = 0; !tree->operation && i < tried->term_count; i++) {
        if (!tried->terms[i].operation && tried->terms[i].name == name) {
            tried->terms[i].uses++;
            return i;
        }
    }
    unsigned index = tried->term_count++;
    tried->terms[index] = (Term){tree->operation, tree->type, name, .uses = 1};
    if (!tree->operation)
        tried->terms[index].input = tried->input_count++;
    for (unsigned i = 0; tree->operation && i < tree->operation->in_count; i++)
        tried->terms[index].ins[i] = add_term(tried, tree->ins[i]);
    return index;
}

static const ValueType *held_type(const Term *term) {
    static const ValueType number = {.bits = 64};
    return term->operation->is_constant ? term->type : &number;
}

// Where any of several features will do, it takes the first.
static const tg_features *least_features(Arena *arena, const Bench *bench, const Pattern *pattern) {
    tg_features *features = arena_copy(arena, &pattern->features, 1, sizeof *features);
    for (size_t i = 0; i < pattern->guards.count; i++) {
        const Instruction *instruction = pattern->guards.items[i].instruction;
        const Requirement *needs = instruction ? instruction->requirement : NULL;
        for (size_t j = 0; needs && j < needs->code_count && !requirement_met(needs, features); j++)
            tg_features_add(&bench->tables->target, features, needs->codes[j] & ~(unsigned)TG_REQUIREMENT_OR);
    }
    return features;
}

// Returns the last constant that the pattern leaves open, or NULL.
static const Term *draw_constants(Random *random, Case *tried) {
    const Term *open = NULL;
    for (Term *term = tried->terms; term < tried->terms + tried->term_count; term++) {
        Number number;
        if (!term->operation || !term->name || term->operation->holds != TG_HOLDS_NUMBER)
            continue;
        bool is_given = number_from_text(term->name->text, term->name->length, &number) == NUMBER_VALID;
        term->value = is_given ? cut_to(held_type(term), number.bits) : draw_value(random, held_type(term));
        open = is_given ? open : term;
    }
    return open;
}

static int64_t signed_value(const Term *term) {
    return tg_formula_step(TG_DO_EXTEND, (int64_t)term->value, held_type(term)->bits, 0);
}

void add_cases(Arena *arena, Bench *bench, Cases *cases, const Pattern *pattern, const Tree *tree, unsigned effort) {
    Case tried = {pattern, .features = least_features(arena, bench, pattern)}, least, greatest;
    add_term(&tried, tree);
    unsigned won = 0;
    for (unsigned draw = 0; draw < (won ? DRAWS * effort : MOST_DRAWS); draw++) {
        const Term *open = draw_constants(&bench->random, &tried);
        bool wins = is_won(bench, &tried);
        if (wins && won < RANDOM_PICKS * effort)
            PUSH(arena, *cases, tried);
        if (!open)
            return;
        if (wins && (!won || signed_value(open) < signed_value(&least.terms[open - tried.terms])))
            least = tried;
        if (wins && (!won || signed_value(open) > signed_value(&greatest.terms[open - tried.terms])))
            greatest = tried;
        won += wins;
    }
    if (won) {
        PUSH(arena, *cases, least);
        PUSH(arena, *cases, greatest);
    }
}

static bool is_root(const Case *tried, const char *name) {
    return strcmp(tried->terms[0].operation->name->text, name) == 0;
}

static Outcome evaluate(const Case *tried, unsigned index, State *state, uint64_t label) {
    const Term *term = &tried->terms[index];
    if (!term->operation || term->operation->is_constant)
        return (Outcome){cut_to(term->type, term->operation ? term->value : state->inputs[term->input]), EXACT};
    if (term->operation->holds)
        return (Outcome){label, EXACT};
    uint64_t ins[TG_MAX_NODE_INS] = {0};
    for (unsigned i = 0; i < term->operation->in_count; i++) {
        Outcome in = evaluate(tried, term->ins[i], state, label);
        if (in.certainty != EXACT)
            return (Outcome){0, UNDEFINED};
        ins[i] = in.bits;
    }
    Outcome outcome = meaning_of(term->operation, ins, state->memory);
    outcome.bits = term->type ? cut_to(term->type, outcome.bits) : 0;
    return outcome;
}

// Returns an input that the term is the sum of, among others; or NULL.
static const Term *find_base(const Case *tried, unsigned index) {
    const Term *term = &tried->terms[index];
    if (!term->operation || strcmp(term->operation->name->text, "i64.add") != 0)
        return term->operation ? NULL : term;
    const Term *base = find_base(tried, term->ins[0]);
    return base ? base : find_base(tried, term->ins[1]);
}

static uint64_t extended(const ValueType *type, uint64_t bits) {
    return type->extended == TG_EXTENDED_SIGN ? (uint64_t)tg_formula_step(TG_DO_EXTEND, (int64_t)bits, type->bits, 0)
                                              : cut_to(type, bits);
}

// Values that are equal or neighbours decide comparisons, so one is often made from the one before.
static uint64_t draw_beside(Random *random, const ValueType *type, uint64_t *last) {
    *last = random_one_in(random, 3) ? *last + random_below(random, 3) - 1 : draw_value(random, type);
    return cut_to(type, *last);
}

static void draw_state(Random *random, const Case *tried, State *state, uint64_t label) {
    uint64_t last = 0;
    random_fill(random, state->memory, sizeof state->memory);
    for (const Term *term = tried->terms; term < tried->terms + tried->term_count; term++)
        last = term->operation && term->operation->is_constant ? term->value : last;
    for (const Term *term = tried->terms; term < tried->terms + tried->term_count; term++)
        if (!term->operation)
            state->inputs[term->input] = extended(term->type, draw_beside(random, term->type, &last));
    for (const Term *term = tried->terms; term < tried->terms + tried->term_count; term++) {
        if (!term->operation || !term->operation->effect || !term->operation->in_count)
            continue;
        const Term *base = find_base(tried, term->ins[0]);
        uint64_t wanted = term->operation->effect == TG_OPERATION_OTHER_EFFECT ? label : LABELLED_ADDRESS;
        if (base && base->type->bits == 64)
            state->inputs[base->input] += wanted - evaluate(tried, term->ins[0], state, label).bits;
        if (term->operation->effect == TG_OPERATION_LOADS)
            memcpy(state->memory + MEMORY_BYTES / 2, &(uint64_t){draw_beside(random, term->type, &last)},
                   term->type->bits / 8U);
    }
}

Certainty make_trial(Bench *bench, const Case *tried, State *before, State *after) {
    uint64_t label = tried->pattern->is_address ? LABELLED_ADDRESS
                                                : CODE_ADDRESS + (uint64_t)tg_label_offset(&bench->code, tried->target);
    *before = (State){.entry = (uint64_t)tg_label_offset(&bench->code, tried->entry)};
    draw_state(&bench->random, tried, before, label);
    *after = *before;
    const Term *root = tried->terms;
    if (root->operation->effect != TG_OPERATION_OTHER_EFFECT || is_on_stack(tried)) {
        Outcome outcome = is_on_stack(tried) ? (Outcome){root->value, EXACT} : evaluate(tried, 0, after, label);
        after->result = root->type ? extended(root->type, outcome.bits) : outcome.bits;
        after->went_on = true;
        return outcome.certainty;
    }
    Outcome condition = is_root(tried, "branch") ? evaluate(tried, root->ins[0], after, label) : (Outcome){1, EXACT};
    after->signal = is_root(tried, "trap");
    after->arrived = condition.bits && !is_root(tried, "trap") && !is_root(tried, "return");
    after->went_on = !condition.bits || is_root(tried, "call") || is_root(tried, "call_indirect");
    return condition.certainty;
}
