/* Every figure of a report. Names point into the results. */
#ifndef TERTIUS_MATCH_STANDINGS_H
#define TERTIUS_MATCH_STANDINGS_H

#include "match/stats/estimate.h"
#include "match/stats/sprt.h"

enum { CROSSTABLE_PLAYERS = 32 };

typedef struct Standing {
    const char *name;
    uint32_t number; /* in the results */
    uint64_t games, forfeits, builds;
    double points;
    Estimate elo, per_game;
    Estimate alone; /* points a game against two copies of one other player */
    Tally by_seat[TERTIUS_PLAYERS];
} Standing;

typedef struct HeadToHead {
    uint64_t wins, draws, losses;
} HeadToHead;

typedef struct Standings {
    size_t games, distinct_games, rounds, units, rated_groups;
    Standing *players; /* the best first */
    size_t player_count;
    Ending *endings; /* the commonest first */
    size_t ending_count;
    Estimate seats[TERTIUS_PLAYERS];
    HeadToHead (*crosstable)[CROSSTABLE_PLAYERS]; /* of the best players, by rank */
    size_t crosstable_size;
    const Sprt *sprt; /* or NULL */
    const char *tested;
} Standings;

/* `tested` names the first engine, and `sprt` may be NULL. Both must outlive the standings. */
Standings standings_of(const Results *results, const char *tested, const Sprt *sprt);
void standings_free(Standings *standings);

#endif
