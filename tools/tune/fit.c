#include "fit.h"

#include <math.h>

#include "eval/points.h"

enum { EPOCHS = 12, BATCH = 512, ARMY_WORTH = 4000 };
static const float FIRST_STEP = 1.0F;     /* centipawns */
static const float RESULT_WEIGHT = 0.96F; /* for each position between a sample and the result */
static const float PRIOR_WIDTH = 20.0F;   /* centipawns that a weight is expected to move */
static const float SAMPLES_ALIKE = 6.0F; /* so many neighbours in a game count as one observation */

Fit fit_from_engine(WeightSet set)
{
    Fit fit = {.scale = POINTS_SCALE[set]};
    for (int i = 0; i < WEIGHT_COUNT; i++) {
        fit.weight[i][MIDDLEGAME] = WEIGHTS[i][set].middlegame;
        fit.weight[i][ENDGAME] = WEIGHTS[i][set].endgame;
    }
    return fit;
}

static float blended(const Fit *fit, const Sample *sample, int weight)
{
    return fit->weight[weight][MIDDLEGAME] * sample->middlegame +
           fit->weight[weight][ENDGAME] * (1 - sample->middlegame);
}

static float chance_ahead(float lead, float scale)
{
    return 0.5F + 0.5F * lead / (scale + fabsf(lead));
}

void fit_predict(const Fit *fit, const Samples *samples, const Sample *sample,
                 float chance[PLAYERS])
{
    float strength[PLAYERS] = {0};
    const Term *terms = samples->terms + sample->first_term;
    for (const Term *term = terms; term < terms + sample->term_count; term++) {
        float value = blended(fit, sample, term->weight);
        FOR_EACH_PLAYER (player)
            strength[player] += value * (float)term->times[player];
    }
    FOR_EACH_PLAYER (player) {
        if (sample->out == player || sample->out == next_of(player))
            chance[player] = sample->out == player ? 0.0F : 1.0F;
        else
            chance[player] = chance_ahead(strength[player] - strength[next_of(player)], fit->scale);
    }
}

/* A game's result is a noisy teacher, so each target blends it with the forecasts for the positions
 * that followed, the nearer the more: temporal-difference learning, TD(lambda). */
static void set_targets(const Fit *fit, Samples *samples)
{
    float later[PLAYERS] = {0};
    for (size_t i = samples->count; i-- > 0;) {
        Sample *sample = &samples->items[i];
        float chance[PLAYERS];
        fit_predict(fit, samples, sample, chance);
        FOR_EACH_PLAYER (player) {
            sample->target[player] = sample->ends_game ? sample->result[player] : later[player];
            later[player] =
                RESULT_WEIGHT * sample->target[player] + (1 - RESULT_WEIGHT) * chance[player];
        }
    }
}

/* Adds the slope of the cross-entropy. */
static void add_gradient(const Fit *fit, const Samples *samples, const Sample *sample,
                         Fit *gradient)
{
    float chance[PLAYERS], pull[PLAYERS] = {0};
    fit_predict(fit, samples, sample, chance);
    FOR_EACH_PLAYER (player) {
        /* The curve's slope over the variance of the result, both in terms of the chance. */
        float certainty = fabsf(2 * chance[player] - 1);
        float miss = (chance[player] - sample->target[player]) * 2 * (1 - certainty) /
                     (1 + certainty) / fit->scale;
        pull[player] += miss;
        pull[next_of(player)] -= miss;
    }
    const Term *terms = samples->terms + sample->first_term;
    for (const Term *term = terms; term < terms + sample->term_count; term++) {
        float slope = 0;
        FOR_EACH_PLAYER (player)
            slope += pull[player] * (float)term->times[player];
        gradient->weight[term->weight][MIDDLEGAME] += slope * sample->middlegame;
        gradient->weight[term->weight][ENDGAME] += slope * (1 - sample->middlegame);
    }
}

typedef struct Descent {
    Fit start, mean, square; /* Adam's running averages of the gradient */
    float prior;             /* how hard one batch pulls a weight back to its start */
    uint64_t random;
} Descent;

static void take_step(Fit *fit, const Samples *samples, Descent *descent, float step)
{
    Fit gradient = {0};
    for (int i = 0; i < BATCH; i++) {
        const Sample *sample = &samples->items[random_next(&descent->random) % samples->count];
        if (!sample->held_out)
            add_gradient(fit, samples, sample, &gradient);
    }
    for (int i = 0; i < WEIGHT_COUNT; i++)
        for (int phase = 0; phase < PHASES; phase++) {
            /* Material is the least certain beforehand, and the best shown by the data. */
            float prior = i <= IN_HAND_LAST ? descent->prior / 16 : descent->prior;
            float moved = fit->weight[i][phase] - descent->start.weight[i][phase];
            float moved_other = fit->weight[i][!phase] - descent->start.weight[i][!phase];
            /* Few games reach a bare endgame, so the two phases are held to move together. */
            float slope =
                gradient.weight[i][phase] + prior * moved + descent->prior * (moved - moved_other);
            float *mean = &descent->mean.weight[i][phase],
                  *square = &descent->square.weight[i][phase];
            *mean += 0.1F * (slope - *mean);
            *square += 0.01F * (slope * slope - *square);
            fit->weight[i][phase] -= step * *mean / (sqrtf(*square) + 1e-9F);
        }
}

/* Results fix only the ratio of the weights to the scale, and the search's margins need a unit. */
static void normalise(Fit *fit, const Samples *samples)
{
    static const float IN_ARMY[KING] = {8, 2, 2, 2, 1};
    float worth = 0;
    for (PieceType type = PAWN; type < KING; type++)
        worth += IN_ARMY[type] * fit_piece_value(fit, samples, type);
    float factor = fminf(fmaxf(ARMY_WORTH / worth, 0.5F), 2.0F);
    for (int i = 0; i < WEIGHT_COUNT; i++)
        for (int phase = 0; phase < PHASES; phase++)
            fit->weight[i][phase] = roundf(fit->weight[i][phase] * factor);
    fit->scale *= factor;
}

void fit_weights(Fit *fit, Samples *samples)
{
    fit_scale(fit, samples);
    Descent descent = {.start = *fit,
                       .prior = SAMPLES_ALIKE * BATCH / (float)samples->count /
                                (PRIOR_WIDTH * PRIOR_WIDTH)};
    for (int epoch = 0; epoch < EPOCHS; epoch++) {
        set_targets(fit, samples);
        for (size_t done = 0; done < samples->count; done += BATCH)
            take_step(fit, samples, &descent, FIRST_STEP * (float)(EPOCHS - epoch) / EPOCHS);
    }
    normalise(fit, samples);
    fit_scale(fit, samples);
}

/* Positive if the forecasts are more certain than the results bear out. */
static double overconfidence(const Fit *fit, const Samples *samples)
{
    enum { STRIDE = 5 };
    double sum = 0;
    for (size_t i = 0; i < samples->count; i += STRIDE) {
        const Sample *sample = &samples->items[i];
        float chance[PLAYERS];
        fit_predict(fit, samples, sample, chance);
        FOR_EACH_PLAYER (player)
            sum += sample->held_out
                       ? 0
                       : (chance[player] - sample->result[player]) * (chance[player] - 0.5);
    }
    return sum;
}

void fit_scale(Fit *fit, const Samples *samples)
{
    float low = 50, high = 5000;
    while (high - low > 1) {
        fit->scale = sqrtf(low * high);
        *(overconfidence(fit, samples) > 0 ? &low : &high) = fit->scale;
    }
    fit->scale = roundf(fit->scale);
}

static bool belongs_to(int weight, PieceType type)
{
    int advance = weight - (ADVANCE + ADVANCES * type), wing = weight - (WING + WINGS * type);
    if (weight == MATERIAL + type || (advance >= 0 && advance < ADVANCES) ||
        (wing >= 0 && wing < WINGS))
        return true;
    return type != PAWN && weight == MOBILITY + type - KNIGHT;
}

float fit_piece_value(const Fit *fit, const Samples *samples, PieceType type)
{
    double earned = 0, pieces = 0;
    for (const Sample *sample = samples->items; sample < samples->items + samples->count;
         sample++) {
        const Term *terms = samples->terms + sample->first_term;
        for (const Term *term = terms; term < terms + sample->term_count; term++) {
            int times = term->times[WHITE] + term->times[RED] + term->times[BLACK];
            earned += belongs_to(term->weight, type)
                          ? (double)blended(fit, sample, term->weight) * times
                          : 0;
            pieces += term->weight == MATERIAL + type ? times : 0;
        }
    }
    return pieces > 0 ? (float)(earned / pieces) : 0;
}
