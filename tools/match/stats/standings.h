/* Every figure of a report. Names point into the results. */
#ifndef TERTIUS_MATCH_STANDINGS_H
#define TERTIUS_MATCH_STANDINGS_H

#include "match/stats/estimate.h"
#include "match/stats/results.h"

typedef struct Standing {
    const char *name;
    uint64_t games, forfeits;
    double points;
    Estimate elo, per_game;
    Estimate alone; /* points a game against two copies of one other player */
    Tally by_seat[TERTIUS_PLAYERS];
} Standing;

typedef struct Standings {
    size_t games, rounds, rated_groups;
    Standing *players; /* the best first */
    size_t player_count;
    Counted *endings; /* the commonest first */
    size_t ending_count;
    Estimate seats[TERTIUS_PLAYERS];
    const Sprt *sprt; /* or NULL */
    const char *tested;
} Standings;

Standings standings_of(const Results *results);
void standings_free(Standings *standings);

#endif
