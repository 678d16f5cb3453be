#include "match/stats/sprt.h"

#include "match/stats/estimate.h"
#include "match/stats/sample.h"
#include "match/support/allocate.h"

#include <math.h>
#include <stdlib.h>

/* What one unit won and one unit lost outright would add to an even match. Assuming at least this
 * keeps a run of like units from looking like certainty. */
#define LEAST_SQUARES 0.5

#define NORMALIZED_ELO_PER_DEVIATION (800 / M_LN10)

Sprt sprt_new(SprtBounds bounds)
{
    return (Sprt){.bounds = bounds,
                  .lower = log(bounds.beta / (1 - bounds.alpha)),
                  .upper = log((1 - bounds.beta) / bounds.alpha)};
}

static double expected_score(const Sprt *sprt, double elo, double variance)
{
    if (!sprt->bounds.normalized)
        return 1 / (1 + pow(10, -elo / 400));
    double games_a_round = (double)sprt->games / (double)sprt->rounds;
    return 0.5 + elo / NORMALIZED_ELO_PER_DEVIATION * sqrt(variance * games_a_round);
}

/* The likelihood ratio of two normal distributions with the variance seen so far. */
static double log_likelihood_ratio(const Sprt *sprt)
{
    double units = (double)sprt->units;
    double variance = fmax(sprt->squares, LEAST_SQUARES) / fmax(units - 1, 1);
    double score0 = expected_score(sprt, sprt->bounds.elo0, variance),
           score1 = expected_score(sprt, sprt->bounds.elo1, variance);
    return units * (score1 - score0) * (sprt->mean - (score0 + score1) / 2) / variance;
}

static void tally_unit(Sprt *sprt, SprtUnit unit)
{
    double deviation = unit.score - sprt->mean;
    sprt->mean += deviation / (double)++sprt->units;
    sprt->squares += deviation * (unit.score - sprt->mean);
    sprt->rounds += unit.rounds;
    sprt->games += unit.games;
}

static void judge(Sprt *sprt)
{
    sprt->llr = sprt->units > 0 ? log_likelihood_ratio(sprt) : 0;
    sprt->verdict = sprt->units < SPRT_MIN_UNITS ? SPRT_UNDECIDED
                    : sprt->llr >= sprt->upper   ? SPRT_H1
                    : sprt->llr <= sprt->lower   ? SPRT_H0
                                                 : SPRT_UNDECIDED;
}

void sprt_add_unit(Sprt *sprt, SprtUnit unit)
{
    tally_unit(sprt, unit);
    judge(sprt);
}

static bool add_pairs(Tally *score, const GameResult *game, uint32_t player)
{
    double before = score->count;
    for (int seat = 0; seat < TERTIUS_PLAYERS; seat++)
        for (int other = 0; other < TERTIUS_PLAYERS; other++)
            if (game->players[seat] == player && game->players[other] != player)
                tally_add(score, pair_score(game, seat, other));
    return score->count > before;
}

static SprtUnit score_unit(const Sample *sample, size_t number, uint32_t player, bool *round_seen)
{
    Tally score = {0};
    SprtUnit unit = {0};
    FOR_EACH_GAME (game, sample, number) {
        if (add_pairs(&score, game, player)) {
            unit.games++;
            unit.rounds += !round_seen[game->round];
            round_seen[game->round] = true;
        }
    }
    unit.score = unit.games > 0 ? score.sum / score.count : 0;
    return unit;
}

Sprt sprt_of(const Results *results, const char *tested, SprtBounds bounds)
{
    Sprt sprt = sprt_new(bounds);
    uint32_t player = 0;
    if (!results_find_player(results, tested, &player))
        return sprt;
    Sample sample = sample_of(results, WHOLE_ROUNDS);
    bool *round_seen = allocate(results->units.rounds.count, sizeof *round_seen);
    for (size_t number = 0; number < sample.units; number++) {
        SprtUnit unit = score_unit(&sample, number, player, round_seen);
        if (unit.games > 0)
            tally_unit(&sprt, unit);
    }
    judge(&sprt);
    free(round_seen);
    sample_free(&sample);
    return sprt;
}
