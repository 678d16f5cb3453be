#include "fit.h"

#include <math.h>
#include <stdlib.h>

enum { EPOCHS = 6, FEWEST_STEPS = 400, BATCH = 512, ARMY_WORTH = 4000 };
static const float FIRST_STEP = 0.05F;    /* of a weight's width */
static const float RESULT_WEIGHT = 0.86F; /* for each position between a sample and the result */
static const float SAMPLES_ALIKE = 6.0F; /* so many neighbours in a game count as one observation */

/* Centipawns that a weight is expected to move. Wider ones forecast as well, and play far worse. */
static const float USUAL_WIDTH = 22.0F, PLACE_WIDTH = 15.0F, MATERIAL_WIDTH = 66.0F;

/* A game's result is a noisy teacher, so each target blends it with the forecasts for the positions
 * that followed, the nearer the more: temporal-difference learning, TD(lambda). */
static void set_targets(const Fit *fit, Samples *samples)
{
    float later[PLAYERS] = {0};
    for (size_t i = samples->count; i-- > 0;) {
        Sample *sample = &samples->items[i];
        float chance[PLAYERS];
        forecast(fit, samples, sample, chance);
        FOR_EACH_PLAYER (player) {
            sample->target[player] = !sample->ends_game     ? later[player]
                                     : sample->is_cut_short ? chance[player]
                                                            : sample->result[player];
            later[player] =
                RESULT_WEIGHT * sample->target[player] + (1 - RESULT_WEIGHT) * chance[player];
        }
    }
}

typedef struct Descent {
    Fit start, mean, square; /* Adam's running averages of the gradient */
    float width[WEIGHT_COUNT];
    uint64_t random;
} Descent;

/* A weight that is earned many times over is expected to move less. */
static void set_widths(float width[WEIGHT_COUNT], const Samples *samples)
{
    double times[WEIGHT_COUNT] = {0}, earners[WEIGHT_COUNT] = {0};
    for (const Term *term = samples->terms; term < samples->terms + samples->term_count; term++)
        FOR_EACH_PLAYER (player) {
            times[term->weight] += abs(term->times[player]);
            earners[term->weight] += term->times[player] != 0;
        }
    for (int i = 0; i < WEIGHT_COUNT; i++)
        width[i] = i <= IN_HAND_LAST ? MATERIAL_WIDTH
                   : i <= WING_LAST  ? PLACE_WIDTH
                                     : USUAL_WIDTH * (float)sqrt((earners[i] + 1) / (times[i] + 1));
}

/* The pull back toward the start. Few games reach a bare endgame, so the two phases are held to
 * move together. Of the three players' shares only the differences count, which ties the two that
 * are stored. */
static Quad pull_of_prior(Quad moved, float width)
{
    Quad apart = moved - (Quad){moved[1], moved[0], moved[3], moved[2]};
    float tie = fminf(width, USUAL_WIDTH);
    Quad pull = moved / (width * width) + apart / (tie * tie);
    return (4 * pull - 2 * (Quad){pull[2], pull[3], pull[0], pull[1]}) / 3;
}

static void take_step(Fit *fit, const Samples *samples, Descent *descent, float step)
{
    Fit gradient = {0};
    for (int i = 0; i < BATCH; i++) {
        const Sample *sample = &samples->items[random_next(&descent->random) % samples->count];
        if (!sample->held_out)
            add_gradient(fit, samples, sample, &gradient);
    }
    float prior_share = SAMPLES_ALIKE * BATCH / (float)samples->count;
    for (int i = 0; i < WEIGHT_COUNT; i++) {
        Quad moved = fit->weight[i] - descent->start.weight[i];
        Quad slope = gradient.weight[i] + prior_share * pull_of_prior(moved, descent->width[i]);
        Quad *mean = &descent->mean.weight[i], *square = &descent->square.weight[i];
        *mean += 0.1F * (slope - *mean);
        *square += 0.01F * (slope * slope - *square);
        for (int k = 0; k < SHARES * PHASES; k++)
            fit->weight[i][k] -=
                step * descent->width[i] * (*mean)[k] / (sqrtf((*square)[k]) + 1e-9F);
    }
}

/* Results fix only the ratio of the weights to the scale, and the search's margins need a unit. */
static void normalise(Fit *fit, const Samples *samples)
{
    static const float IN_ARMY[KING] = {8, 2, 2, 2, 1};
    float worth = 0;
    for (PieceType type = PAWN; type < KING; type++)
        worth += IN_ARMY[type] * piece_value(fit, samples, type);
    float factor = fminf(fmaxf(ARMY_WORTH / worth, 0.5F), 2.0F);
    for (int i = 0; i < WEIGHT_COUNT; i++)
        for (int k = 0; k < SHARES * PHASES; k++)
            fit->weight[i][k] = WEIGHT_UNIT * roundf(fit->weight[i][k] * factor / WEIGHT_UNIT);
    fit->scale *= factor;
}

void fit_weights(Fit *fit, Samples *samples)
{
    fit_scale(fit, samples);
    Descent descent = {.start = *fit};
    set_widths(descent.width, samples);
    size_t steps = samples->count / BATCH + FEWEST_STEPS / EPOCHS;
    for (int epoch = 0; epoch < EPOCHS; epoch++) {
        set_targets(fit, samples);
        for (size_t done = 0; done < steps; done++) {
            float progress = ((float)epoch + (float)done / (float)steps) / EPOCHS;
            take_step(fit, samples, &descent, FIRST_STEP * (1 - progress));
        }
    }
    normalise(fit, samples);
    fit_scale(fit, samples);
}

/* Positive if the forecasts are more certain than the results bear out. */
static double overconfidence(const Fit *fit, const Samples *samples)
{
    enum { MOST_SAMPLES = 100000 };
    double sum = 0;
    for (size_t i = 0; i < samples->count; i += 1 + samples->count / MOST_SAMPLES) {
        const Sample *sample = &samples->items[i];
        float chance[PLAYERS];
        forecast(fit, samples, sample, chance);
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
