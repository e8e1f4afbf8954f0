// Operations on sets of features.
#ifndef CHECK_FEATURE_SET_H
#define CHECK_FEATURE_SET_H

#include "check/model.h"

static inline void add_feature(tg_features *set, unsigned feature) {
    set->bits[feature / 64] |= UINT64_C(1) << feature % 64;
}

static inline void add_all(tg_features *set, const tg_features *more) {
    for (size_t i = 0; i < COUNT_OF(set->bits); i++)
        set->bits[i] |= more->bits[i];
}

static inline bool intersect(const tg_features *first, const tg_features *second) {
    uint64_t shared = 0;
    for (size_t i = 0; i < COUNT_OF(first->bits); i++)
        shared |= first->bits[i] & second->bits[i];
    return shared != 0;
}

#endif
