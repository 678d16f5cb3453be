/* One training game: the learner against two opponents. */
#ifndef TRAIN_SELFPLAY_H
#define TRAIN_SELFPLAY_H

#include "partner.h"
#include "sample.h"

/* The games of a pair share their opening, the learner's seat and its opponents. The learner has
 * the candidate network in the first, and the best one in the second. */
enum { PAIR_GAMES = 2 };

static inline bool is_candidates_game(uint32_t number)
{
    return number % PAIR_GAMES == 0;
}

typedef struct Pairing {
    const RuleSet *rules;
    const Network *candidate;
    Field field;
    uint64_t seed;
} Pairing;

/* One thread's engines. */
typedef struct Players {
    tertius_engine *learner;
    Partner opponents[SEATS]; /* as seen from the learner */
} Players;

bool players_open(Players *players, const Pairing *pairing, tertius_error *error);
void players_close(Players *players);

/* Adds a sample for each move of the game with this number. */
bool play_game(Players *players, const Pairing *pairing, uint32_t number, Samples *samples,
               tertius_error *error);

#endif
