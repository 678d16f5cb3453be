/* The results of games without their moves, grouped by round. Start with all 0. */
#ifndef TERTIUS_MATCH_RESULTS_H
#define TERTIUS_MATCH_RESULTS_H

#include "match/stats/sprt.h"
#include "match/support/index.h"

#include <tertius/record.h>

enum { MAX_PLAYERS = 1000 };

typedef struct GameResult {
    uint16_t players[TERTIUS_PLAYERS];
    uint8_t half_points[TERTIUS_PLAYERS];
    uint32_t earlier; /* the game before it in its round plus one, or 0 */
} GameResult;

typedef struct RoundResult {
    uint32_t latest; /* its last game plus one */
    uint32_t games;
    uint32_t whole; /* how many games make it whole, or 0 if the records do not say */
} RoundResult;

/* A player with its forfeits, or an ending with its games. */
typedef struct Counted {
    char *name;
    uint64_t count;
} Counted;

typedef struct Results {
    Index game_index, round_index, player_index, ending_index; /* they hold the counts too */
    GameResult *games;
    RoundResult *rounds;
    Counted *players, *endings;
    uint32_t first_player;
    bool has_sprt;
    Sprt sprt; /* of the first player against the others, fed as rounds become whole */
} Results;

#define FOR_EACH_GAME(game, results, round)                                                        \
    for (const GameResult *(game) = results_game(results, (results)->rounds[round].latest); game;  \
         (game) = results_game(results, (game)->earlier))

static inline const GameResult *results_game(const Results *results, uint32_t number_plus_one)
{
    return number_plus_one ? &results->games[number_plus_one - 1] : NULL;
}

/* What one seat scored against another: 1, 0.5 or 0. */
static inline double pair_score(const GameResult *game, int seat, int other)
{
    int lead = game->half_points[seat] - game->half_points[other];
    return lead > 0 ? 1 : lead == 0 ? 0.5 : 0;
}

void results_start_sprt(Results *results, SprtBounds bounds);

/* Ignores a game that is unfinished or known already. Fails past MAX_PLAYERS. */
bool results_add(Results *results, const tertius_record *record, tertius_error *error);

/* When no more games will come: takes the rounds of unknown size as whole. */
void results_close(Results *results);

void results_free(Results *results);

#endif
