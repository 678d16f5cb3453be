#include "search/past.h"

#include <string.h>

#include "rules/ending.h"

static void note_past_key(Past *past, uint64_t key)
{
    past->may_have_repeated |= past_may_hold(past, key);
    past->filter[key % PAST_FILTER_BITS / 64] |= (uint64_t)1 << (key % 64);
}

void past_recall(Past *past, const GameStep *steps, size_t step_count)
{
    int last = (int)step_count - 1;
    past->count = min_int(last, reversible_plies(&steps[last].position));
    past->may_have_repeated = false;
    memset(past->filter, 0, sizeof past->filter);
    for (int i = 0; i < past->count; i++) {
        past->keys[i] = steps[last - 1 - i].position.key;
        note_past_key(past, past->keys[i]);
    }
    past->may_have_repeated |= past_may_hold(past, steps[last].position.key);
}
