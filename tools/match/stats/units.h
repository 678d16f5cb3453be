/* Sorts games into rounds, and rounds into independent units: those that share an opening, or hold
 * the same game, are one. The order of the games does not matter. Start with all 0. */
#ifndef TERTIUS_MATCH_UNITS_H
#define TERTIUS_MATCH_UNITS_H

#include "match/support/index.h"
#include "match/support/keys.h"

typedef struct RoundLink {
    uint32_t parent, size; /* a disjoint-set forest */
} RoundLink;

typedef struct Units {
    Index games, rounds;        /* they hold the counts too */
    Index traits;               /* the openings and the plays */
    uint32_t *first_round_with; /* by trait */
    RoundLink *links;           /* by round */
    size_t count, distinct_games;
} Units;

/* Gives the number of the game's round. False if the game is known already. */
bool units_add(Units *units, GameKeys keys, uint32_t *round);

/* The round that stands for this one's unit, until the next game is added. */
uint32_t units_root(const Units *units, uint32_t round);

void units_free(Units *units);

#endif
