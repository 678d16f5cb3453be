/* The games of some results, unit by unit. */
#ifndef TERTIUS_MATCH_SAMPLE_H
#define TERTIUS_MATCH_SAMPLE_H

#include "match/stats/results.h"

typedef struct Sample {
    size_t players, units;
    GameResult *games;
    uint32_t *starts; /* of each unit among the games, and then their end */
} Sample;

typedef enum SampleRounds { ALL_ROUNDS, WHOLE_ROUNDS } SampleRounds;

#define FOR_EACH_GAME(game, sample, unit)                                                          \
    for (const GameResult *(game) = (sample)->games + (sample)->starts[unit];                      \
         (game) < (sample)->games + (sample)->starts[(unit) + 1]; (game)++)

Sample sample_of(const Results *results, SampleRounds rounds);
void sample_free(Sample *sample);

#endif
