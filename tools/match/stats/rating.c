/* The Bradley-Terry model by maximum likelihood, with a draw as half a win. Errors are "sandwich"
 * errors: each unit's pull on the ratings is measured, so that nothing is assumed about how the
 * results within a unit depend on each other. */
#include "match/stats/rating.h"

#include "match/support/allocate.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define ELO_PER_LOGIT (400 / M_LN10)
#define SHUTOUT_CREDIT 0.25 /* to each side of a pair, to keep a perfect score finite */

enum { MAX_STEPS = 100 };

typedef struct Fit {
    size_t players;
    double *scores;  /* [i * players + j]: what i scored against j */
    double *inverse; /* of the information matrix, for ratings that average 0 in each group */
    double *strength, *residual;
    size_t *group, *group_size;
} Fit;

static double win_chance(const Fit *fit, size_t player, size_t other)
{
    return 1 / (1 + exp(fit->strength[other] - fit->strength[player]));
}

static void sum_scores(Fit *fit, const Sample *sample)
{
    size_t n = fit->players;
    for (const GameResult *game = sample->games;
         game < sample->games + sample->starts[sample->units]; game++)
        for (int a = 0; a < TERTIUS_PLAYERS; a++)
            for (int b = 0; b < TERTIUS_PLAYERS; b++)
                if (game->players[a] != game->players[b])
                    fit->scores[game->players[a] * n + game->players[b]] += pair_score(game, a, b);
    for (size_t i = 0; i < n; i++) {
        for (size_t j = 0; j < i; j++) {
            if ((fit->scores[i * n + j] == 0) != (fit->scores[j * n + i] == 0)) {
                fit->scores[i * n + j] += SHUTOUT_CREDIT;
                fit->scores[j * n + i] += SHUTOUT_CREDIT;
            }
        }
    }
}

static void join_group(Fit *fit, size_t player, size_t group)
{
    fit->group[player] = group;
    fit->group_size[group]++;
    for (size_t other = 0; other < fit->players; other++)
        if (fit->group[other] == 0 && fit->scores[player * fit->players + other] > 0)
            join_group(fit, other, group);
}

static size_t find_groups(Fit *fit)
{
    size_t groups = 0, rated = 0;
    for (size_t player = 0; player < fit->players; player++) {
        if (fit->group[player] == 0) {
            join_group(fit, player, ++groups);
            rated += fit->group_size[groups] > 1;
        }
    }
    return rated;
}

/* Gauss-Jordan in place. The matrix is positive definite, so it needs no pivoting. */
static void invert(double *matrix, size_t n)
{
    for (size_t k = 0; k < n; k++) {
        double *pivot_row = matrix + k * n, pivot = pivot_row[k];
        pivot_row[k] = 1;
        for (size_t j = 0; j < n; j++)
            pivot_row[j] /= pivot;
        for (double *row = matrix; row < matrix + n * n; row += n) {
            double factor = row[k];
            if (row == pivot_row || factor == 0)
                continue;
            row[k] = 0;
            for (size_t j = 0; j < n; j++)
                row[j] -= factor * pivot_row[j];
        }
    }
}

/* The games fix only differences. Adding each group's mean makes the matrix invertible, and taking
 * it off the inverse leaves that mean at 0. */
static void add_group_means(Fit *fit, double sign)
{
    for (size_t i = 0; i < fit->players; i++)
        for (size_t j = 0; j < fit->players; j++)
            if (fit->group[i] == fit->group[j])
                fit->inverse[i * fit->players + j] += sign / (double)fit->group_size[fit->group[i]];
}

static void linearise(Fit *fit)
{
    size_t n = fit->players;
    for (size_t i = 0; i < n; i++) {
        double information = 0;
        fit->residual[i] = 0;
        for (size_t j = 0; j < n; j++) {
            double games = fit->scores[i * n + j] + fit->scores[j * n + i];
            double chance = win_chance(fit, i, j), weight = games * chance * (1 - chance);
            fit->residual[i] += fit->scores[i * n + j] - games * chance;
            fit->inverse[i * n + j] = -weight;
            information += weight;
        }
        fit->inverse[i * n + i] = information;
    }
    add_group_means(fit, 1);
    invert(fit->inverse, n);
    add_group_means(fit, -1);
}

/* One step of Newton's method, shortened if it is long. Returns its length. */
static double improve(Fit *fit)
{
    size_t n = fit->players;
    double *step = allocate(n, sizeof *step), longest = 0;
    linearise(fit);
    for (size_t i = 0; i < n; i++) {
        for (size_t j = 0; j < n; j++)
            step[i] += fit->inverse[i * n + j] * fit->residual[j];
        longest = fmax(longest, fabs(step[i]));
    }
    for (size_t i = 0; i < n; i++)
        fit->strength[i] += step[i] / fmax(longest, 1);
    free(step);
    return longest;
}

typedef struct Spread {
    double squares, pairs;
    size_t units;
} Spread;

static void add_unit_pull(const Fit *fit, const Sample *sample, size_t unit, Tally *surprise,
                          double *pull, Spread *spread)
{
    size_t n = fit->players;
    memset(surprise, 0, n * sizeof *surprise);
    memset(pull, 0, n * sizeof *pull);
    FOR_EACH_GAME (game, sample, unit)
        for (int a = 0; a < TERTIUS_PLAYERS; a++)
            for (int b = 0; b < TERTIUS_PLAYERS; b++)
                if (game->players[a] != game->players[b])
                    tally_add(&surprise[game->players[a]],
                              pair_score(game, a, b) -
                                  win_chance(fit, game->players[a], game->players[b]));
    for (size_t j = 0; j < n; j++)
        for (size_t i = 0; i < n && surprise[j].count > 0; i++)
            pull[i] += fit->inverse[j * n + i] * surprise[j].sum;
    for (size_t i = 0; i < n; i++) {
        spread[i].squares += pull[i] * pull[i];
        spread[i].pairs += surprise[i].count;
        spread[i].units += surprise[i].count > 0;
    }
}

static void estimate_errors(const Fit *fit, const Sample *sample, Estimate *elo)
{
    size_t n = fit->players;
    Spread *spread = allocate(n, sizeof *spread);
    Tally *surprise = allocate(n, sizeof *surprise);
    double *pull = allocate(n, sizeof *pull);
    for (size_t unit = 0; unit < sample->units; unit++)
        add_unit_pull(fit, sample, unit, surprise, pull, spread);
    for (size_t i = 0; i < n; i++) {
        elo[i] = (Estimate){0};
        if (spread[i].units == 0)
            continue;
        /* A unit won instead of lost also lowers the opponents, hence the last factor. */
        double size = (double)fit->group_size[fit->group[i]];
        double swing =
            fit->inverse[i * n + i] * spread[i].pairs / (double)spread[i].units * size / (size - 1);
        double error = error_of_units(spread[i].squares, swing, spread[i].units);
        elo[i] =
            (Estimate){ELO_PER_LOGIT * fit->strength[i], ELO_PER_LOGIT * error, spread[i].pairs};
    }
    free(pull);
    free(surprise);
    free(spread);
}

size_t rating_fit(const Sample *sample, Estimate *elo)
{
    size_t n = sample->players;
    double *numbers = allocate(2 * n * n + 2 * n, sizeof *numbers);
    size_t *counts = allocate(2 * n + 1, sizeof *counts);
    Fit fit = {.players = n,
               .scores = numbers,
               .inverse = numbers + n * n,
               .strength = numbers + 2 * n * n,
               .residual = numbers + 2 * n * n + n,
               .group = counts,
               .group_size = counts + n};
    sum_scores(&fit, sample);
    size_t groups = find_groups(&fit);
    for (int step = 0; step < MAX_STEPS && improve(&fit) > 1e-8; step++)
        continue;
    estimate_errors(&fit, sample, elo);
    free(counts);
    free(numbers);
    return groups;
}
