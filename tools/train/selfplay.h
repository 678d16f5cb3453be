/* One training game between two networks. */
#ifndef TRAIN_SELFPLAY_H
#define TRAIN_SELFPLAY_H

#include "network/network.h"
#include "sample.h"
#include "tertius/engine.h"

/* The games of a round share their start. In three the candidate plays alone against two of the
 * best network, once in each seat, and in the other three they change parts. */
enum { ROUND_GAMES = 2 * PLAYERS };

typedef struct Pairing {
    const RuleSet *rules;
    const Network *best, *candidate;
    int nodes; /* for a move */
    uint64_t seed;
} Pairing;

/* One thread's engines. */
typedef struct Players {
    tertius_engine *best, *candidate;
} Players;

bool players_open(Players *players, const Pairing *pairing, tertius_error *error);
void players_close(Players *players);

/* Adds a sample for each move of the game with this number. */
bool play_game(Players *players, const Pairing *pairing, uint32_t number, Samples *samples,
               tertius_error *error);

#endif
