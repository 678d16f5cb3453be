/* The positions before the root that could stand again. */
#ifndef SEARCH_PAST_H
#define SEARCH_PAST_H

#include "rules/position.h"
#include "tertius/position.h"

enum { PAST_FILTER_BITS = 1 << 16 };

typedef struct Past {
    uint64_t keys[TERTIUS_MAX_PLIES]; /* the latest first */
    int count;
    uint64_t filter[PAST_FILTER_BITS / 64]; /* a bit for each key, to spare most scans */
    bool may_have_repeated;                 /* the root included */
} Past;

/* For a game whose last step is the root. */
void past_recall(Past *past, const GameStep *steps, size_t step_count);

INLINE bool past_may_hold(const Past *past, uint64_t key)
{
    return past->filter[key % PAST_FILTER_BITS / 64] >> (key % 64) & 1;
}

#endif
