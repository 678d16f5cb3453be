/* Many training games on all threads, and what they say of the candidate. */
#ifndef TRAIN_GAMES_H
#define TRAIN_GAMES_H

#include "search/pool.h"
#include "selfplay.h"

/* Plays the games with numbers from `first`, and fewer if it should stop. */
bool play_games(Pool *pool, const Pairing *pairing, uint32_t first, uint32_t count,
                Samples *samples, tertius_error *error);

typedef struct Score {
    uint32_t games;
    uint32_t next_number; /* above that of every game */
    double points;        /* the candidate's, a game */
    double gain, error;   /* on those of the best network, and its error at 95% */
} Score;

Score score_of(const Sample *samples, size_t count);

#endif
