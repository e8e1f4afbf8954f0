// Checks features, and what requires them.
#include "check/feature_set.h"
#include "check/sections.h"

#include <tblgen/query.h>

static void read_implies(Checker *checker, Feature *feature) {
    const Model *model = checker->model;
    size_t count = 0;
    const Node *items = read_items(checker, feature->record->fields[FEATURE_IMPLIES], "implies", &count);
    for (size_t i = 0; i < count; i++) {
        const Feature *implied = read_name(checker, &items[i], SECTION_FEATURES);
        if (implied && tg_features_has(&implied->implies, feature->index)) {
            report_error(checker->context, items[i].at, "%s implies %s, which leads back to it", feature->name->text,
                         implied->name->text);
            continue;
        }
        for (size_t j = 0; implied && j < model->features.count; j++)
            if (tg_features_has(&model->features.items[j]->implies, feature->index))
                add_all(&model->features.items[j]->implies, &implied->implies);
    }
}

// Exclusion holds both ways, and for all that implies either side.
static void read_excludes(Checker *checker, const Feature *feature) {
    const Model *model = checker->model;
    tg_features named = {0};
    size_t count = 0;
    const Node *items = read_items(checker, feature->record->fields[FEATURE_EXCLUDES], "excludes", &count);
    for (size_t i = 0; i < count; i++) {
        const Feature *excluded = read_name(checker, &items[i], SECTION_FEATURES);
        if (excluded)
            add_feature(&named, excluded->index);
    }
    tg_features own_side = {0};
    tg_features other_side = {0};
    for (unsigned i = 0; count && i < model->features.count; i++) {
        if (tg_features_has(&model->features.items[i]->implies, feature->index))
            add_feature(&own_side, i);
        if (intersect(&model->features.items[i]->implies, &named))
            add_feature(&other_side, i);
    }
    for (unsigned i = 0; count && i < model->features.count; i++) {
        Feature *each = model->features.items[i];
        if (tg_features_has(&own_side, i) && tg_features_has(&other_side, i)) {
            report_error(checker->context, items->at, "%s can never be on: it needs both %s and what that excludes",
                         each->name->text, feature->name->text);
            continue;
        }
        if (tg_features_has(&own_side, i))
            add_all(&each->excludes, &other_side);
        if (tg_features_has(&other_side, i))
            add_all(&each->excludes, &own_side);
    }
}

static const Requirement *intern_requirement(Checker *checker, uint16_t *codes, size_t count, bool *is_new) {
    Context *context = checker->context;
    codes[count] = TG_REQUIREMENT_END;
    const Atom *bytes = intern(&context->atoms, codes, (count + 1) * sizeof *codes);
    void **place = atom_map_place(&context->arena, &checker->requirements, bytes);
    *is_new = !*place;
    if (!*place) {
        Requirement *requirement = NEW(&context->arena, Requirement);
        *requirement = (Requirement){(uint32_t)checker->model->requirements.count,
                                     arena_copy(&context->arena, codes, count + 1, sizeof *codes), count};
        PUSH(&context->arena, checker->model->requirements, requirement);
        *place = requirement;
    }
    return *place;
}

void check_features(Checker *checker) {
    Arena *arena = &checker->context->arena;
    Model *model = checker->model;
    size_t count = 0;
    const Record *records = section_records(checker, SECTION_FEATURES, TG_MAX_FEATURES, &count);
    for (size_t i = 0; i < count; i++) {
        Feature *feature = NEW(arena, Feature);
        *feature = (Feature){.name = records[i].name, .record = &records[i], .index = (uint16_t)i};
        add_feature(&feature->implies, feature->index);
        declare(checker, SECTION_FEATURES, &records[i], "FEATURE_", feature);
        PUSH(arena, model->features, feature);
    }
    for (size_t i = 0; i < count; i++) {
        checking(checker, &records[i]);
        read_implies(checker, model->features.items[i]);
    }
    for (size_t i = 0; i < count; i++) {
        checking(checker, &records[i]);
        read_excludes(checker, model->features.items[i]);
    }
    bool is_new = false;
    intern_requirement(checker, (uint16_t[1]){0}, 0, &is_new);
}

const Requirement *read_requirement(Checker *checker, const Node *node, bool *faulty) {
    enum { MOST_CODES = 255 };
    const Model *model = checker->model;
    if (!node)
        return model->requirements.items[0];
    uint16_t codes[MOST_CODES + 1];
    size_t code_count = 0;
    size_t clause_count = 0;
    const Node *clauses = read_items(checker, node, "features", &clause_count);
    for (size_t i = 0; i < clause_count; i++) {
        size_t count = 0;
        const Node *choices = read_items(checker, &clauses[i], "features", &count);
        if (clauses[i].kind == NODE_LIST && !count)
            report_error(checker->context, clauses[i].at, "an empty choice of features can never be met");
        if (code_count + count > MOST_CODES)
            report_error(checker->context, clauses[i].at, "more than %d features are listed", MOST_CODES);
        for (size_t j = 0; j < count && code_count < MOST_CODES; j++) {
            const Feature *feature = read_name(checker, &choices[j], SECTION_FEATURES);
            if (!feature) {
                *faulty = true;
                return model->requirements.items[0];
            }
            bool more = j + 1 < count && code_count + 1 < MOST_CODES;
            codes[code_count++] = (uint16_t)(feature->index | (more ? TG_REQUIREMENT_OR : 0));
        }
    }
    bool is_new = false;
    const Requirement *requirement = intern_requirement(checker, codes, code_count, &is_new);
    if (is_new && requirements_exclude(model, requirement, model->requirements.items[0]))
        report_error(checker->context, clauses[clause_count - 1].at, "these features exclude one another");
    return requirement;
}
