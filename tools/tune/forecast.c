#include "forecast.h"

#include <math.h>

#include "eval/points.h"

#define FOR_EACH_TERM(term, samples, sample)                                                       \
    for (const Term *(term) = (samples)->terms + (sample)->first_term,                             \
                    *term##_end = (term) + (sample)->term_count;                                   \
         (term) < term##_end; (term)++)

Fit fit_from_engine(WeightSet set)
{
    Fit fit = {.scale = POINTS_SCALE[set]};
    for (int i = 0; i < WEIGHT_COUNT; i++)
        for (int share = 0; share < SHARES; share++)
            for (int phase = 0; phase < PHASES; phase++)
                fit.weight[i][value_index(share, phase)] =
                    (float)(WEIGHT_UNIT * WEIGHTS[set][i][share][phase]);
    return fit;
}

/* The factors for a weight's values, given those for its two shares. */
static Quad factors(const Sample *sample, float for_self, float for_previous)
{
    float middlegame = sample->middlegame, endgame = 1 - middlegame;
    return (Quad){for_self * middlegame, for_self * endgame, for_previous * middlegame,
                  for_previous * endgame};
}

static float sum_of(Quad values)
{
    return values[0] + values[1] + values[2] + values[3];
}

/* What a player's earnings add to a sum of strengths, each counted as often as `counts` says. This
 * mirrors strength_of in the engine. */
static Quad influence(const Sample *sample, Colour earner, const float counts[PLAYERS])
{
    return factors(sample, counts[earner],
                   sample->out == NOBODY ? counts[previous_of(earner)] : -counts[earner] / 2);
}

void forecast(const Fit *fit, const Samples *samples, const Sample *sample, float chance[PLAYERS])
{
    Quad earned[PLAYERS] = {0};
    FOR_EACH_TERM (term, samples, sample)
        FOR_EACH_PLAYER (player)
            earned[player] += fit->weight[term->weight] * (float)term->times[player];
    FOR_EACH_PLAYER (player) {
        float counts[PLAYERS] = {0}, lead = 0;
        counts[player] = 1;
        counts[next_of(player)] = -1;
        FOR_EACH_PLAYER (earner)
            lead += sum_of(earned[earner] * influence(sample, earner, counts));
        if (sample->out == player || sample->out == next_of(player))
            chance[player] = sample->out == player ? 0.0F : 1.0F;
        else
            chance[player] = 0.5F + 0.5F * lead / (fit->scale + fabsf(lead));
    }
}

void add_gradient(const Fit *fit, const Samples *samples, const Sample *sample, Fit *gradient)
{
    float chance[PLAYERS], pull[PLAYERS] = {0};
    forecast(fit, samples, sample, chance);
    FOR_EACH_PLAYER (player) {
        /* The curve's slope over the variance of the result, both in terms of the chance. */
        float certainty = fabsf(2 * chance[player] - 1);
        float miss = (chance[player] - sample->target[player]) * 2 * (1 - certainty) /
                     (1 + certainty) / fit->scale;
        pull[player] += miss;
        pull[next_of(player)] -= miss;
    }
    Quad slope[PLAYERS];
    FOR_EACH_PLAYER (player)
        slope[player] = influence(sample, player, pull);
    FOR_EACH_TERM (term, samples, sample)
        gradient->weight[term->weight] += slope[WHITE] * (float)term->times[WHITE] +
                                          slope[RED] * (float)term->times[RED] +
                                          slope[BLACK] * (float)term->times[BLACK];
}

static bool belongs_to(int weight, PieceType type)
{
    int band = weight - (BAND + BANDS * type), wing = weight - (WING + WINGS * type);
    if (weight == MATERIAL + type || (band >= 0 && band < BANDS) || (wing >= 0 && wing < WINGS))
        return true;
    return type != PAWN && weight == MOBILITY + type - KNIGHT;
}

float piece_value(const Fit *fit, const Samples *samples, PieceType type)
{
    enum { MOST_SAMPLES = 100000 };
    double earned = 0, pieces = 0;
    for (size_t i = 0; i < samples->count; i += 1 + samples->count / MOST_SAMPLES) {
        const Sample *sample = &samples->items[i];
        Quad worth = factors(sample, 1, -0.5F);
        FOR_EACH_TERM (term, samples, sample) {
            int times = term->times[WHITE] + term->times[RED] + term->times[BLACK];
            if (belongs_to(term->weight, type))
                earned += (double)sum_of(fit->weight[term->weight] * worth) * times;
            pieces += term->weight == MATERIAL + type ? times : 0;
        }
    }
    return pieces > 0 ? (float)(earned / pieces) : 0;
}
