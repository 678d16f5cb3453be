#include "match/stats/units.h"

#include "match/support/allocate.h"

#include <stdlib.h>

uint32_t units_root(const Units *units, uint32_t round)
{
    while (units->links[round].parent != round)
        round = units->links[round].parent;
    return round;
}

static void join(Units *units, uint32_t round, uint32_t other)
{
    RoundLink *a = &units->links[units_root(units, round)],
              *b = &units->links[units_root(units, other)];
    if (a == b)
        return;
    RoundLink *larger = a->size >= b->size ? a : b, *smaller = larger == a ? b : a;
    smaller->parent = larger->parent;
    larger->size += smaller->size;
    units->count--;
}

/* True unless an earlier game had it. */
static bool add_trait(Units *units, uint64_t key, uint32_t round)
{
    uint32_t trait = 0;
    if (key == KEY_UNKNOWN)
        return true;
    if (!index_add(&units->traits, key, &trait)) {
        join(units, round, units->first_round_with[trait]);
        return false;
    }
    units->first_round_with = extend(units->first_round_with, trait, sizeof round);
    units->first_round_with[trait] = round;
    return true;
}

bool units_add(Units *units, GameKeys keys, uint32_t *round)
{
    if (!index_add(&units->games, keys.game, NULL))
        return false;
    if (index_add(&units->rounds, keys.round, round)) {
        units->links = extend(units->links, *round, sizeof *units->links);
        units->links[*round] = (RoundLink){*round, 1};
        units->count++;
    }
    add_trait(units, keys.opening, *round);
    units->distinct_games += add_trait(units, keys.play, *round);
    return true;
}

void units_free(Units *units)
{
    index_free(&units->games);
    index_free(&units->rounds);
    index_free(&units->traits);
    free(units->first_round_with);
    free(units->links);
}
