/* The results of one rule set's games, without their moves. Start with all 0. */
#ifndef TERTIUS_MATCH_RESULTS_H
#define TERTIUS_MATCH_RESULTS_H

#include "match/stats/units.h"

enum { MAX_PLAYERS = 1000 };

typedef struct GameResult {
    uint16_t players[TERTIUS_PLAYERS];
    uint8_t half_points[TERTIUS_PLAYERS];
    uint32_t round;
} GameResult;

typedef struct RoundResult {
    uint32_t games;
    uint32_t whole; /* how many games make it whole, or 0 if the records do not say */
} RoundResult;

typedef struct PlayerResult {
    char *name;
    uint64_t forfeits;
    uint64_t builds; /* the fingerprints that it played with */
} PlayerResult;

typedef struct Ending {
    char *name;
    uint64_t games;
} Ending;

typedef struct Results {
    Units units;
    Index player_index, ending_index, build_index; /* they hold the counts too */
    GameResult *games;
    RoundResult *rounds;
    PlayerResult *players;
    Ending *endings;
} Results;

/* What one seat scored against another: 1, 0.5 or 0. */
static inline double pair_score(const GameResult *game, int seat, int other)
{
    int lead = game->half_points[seat] - game->half_points[other];
    return lead > 0 ? 1 : lead == 0 ? 0.5 : 0;
}

static inline bool results_round_is_whole(const Results *results, uint32_t round)
{
    return results->rounds[round].games >= results->rounds[round].whole;
}

/* Ignores a game that is unfinished or known already. Fails past MAX_PLAYERS. */
bool results_add(Results *results, const tertius_record *record, tertius_error *error);

/* The parts of that, for games that have no record. The first fills in the game's round, and is
 * false if the game is known already. The second gives a player's number. */
bool results_add_game(Results *results, GameKeys keys, GameResult game, uint32_t round_games);
uint16_t results_add_player(Results *results, const char *name);

/* `number` may be NULL. */
bool results_find_player(const Results *results, const char *name, uint32_t *number);

void results_free(Results *results);

#endif
