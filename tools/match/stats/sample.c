#include "match/stats/sample.h"

#include "match/support/allocate.h"

#include <stdlib.h>

static bool is_wanted(const Results *results, uint32_t round, SampleRounds rounds)
{
    return rounds == ALL_ROUNDS || results_round_is_whole(results, round);
}

/* A counting sort, by the root of each game's round. */
Sample sample_of(const Results *results, SampleRounds rounds)
{
    const Units *units = &results->units;
    Sample sample = {.players = results->player_index.count,
                     .games = allocate(units->games.count, sizeof *sample.games),
                     .starts = allocate(units->count + 1, sizeof *sample.starts)};
    uint32_t *places = allocate(units->rounds.count, sizeof *places);
    for (uint32_t round = 0; round < units->rounds.count; round++)
        if (is_wanted(results, round, rounds))
            places[units_root(units, round)] += results->rounds[round].games;
    for (uint32_t root = 0; root < units->rounds.count; root++) {
        if (places[root] > 0) {
            sample.starts[sample.units + 1] = sample.starts[sample.units] + places[root];
            places[root] = sample.starts[sample.units++];
        }
    }
    for (size_t i = 0; i < units->games.count; i++)
        if (is_wanted(results, results->games[i].round, rounds))
            sample.games[places[units_root(units, results->games[i].round)]++] = results->games[i];
    free(places);
    return sample;
}

void sample_free(Sample *sample)
{
    free(sample->games);
    free(sample->starts);
}
