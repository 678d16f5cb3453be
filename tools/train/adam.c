#include "adam.h"

#include <math.h>
#include <string.h>

/* Some rows of a model, and how they learn. */
typedef struct Layer {
    size_t offset; /* in bytes */
    size_t rows, width;
    float pace, step, factor_step;
    float decay;            /* without it the value learns its games by heart */
    const Factors *factors; /* for each row, or NULL */
    Moments *factor_moments;
} Layer;

void adam_start(Adam *adam, const Network *prior)
{
    model_from_network(&adam->prior, prior);
    list_position_factors(adam->position_factors);
    list_move_factors(adam->move_factors);
}

/* Turns gradients into steps, of about 1 at most. */
static void normalise(float *restrict gradient, Moments *restrict moments, size_t count)
{
    const float least_spread = 0.01F; /* slows the rows of rare features */
    const float negligible = 1e-12F;  /* keeps unused weights' moments from turning subnormal */
    for (size_t i = 0; i < count; i++) {
        float slope = gradient[i] + negligible;
        moments[i].mean += 0.1F * (slope - moments[i].mean);
        moments[i].square += 0.01F * (slope * slope - moments[i].square);
        gradient[i] = moments[i].mean / (sqrtf(moments[i].square) + least_spread);
    }
}

static void add_scaled(float *restrict sum, const float *restrict row, float factor, size_t width)
{
    for (size_t i = 0; i < width; i++)
        sum[i] += factor * row[i];
}

static void step_factors(const Layer *layer, float *weights, const float *gradient, float *steps,
                         float pace)
{
    size_t width = layer->width;
    memset(steps, 0, FACTOR_COUNT * width * sizeof *steps);
    for (size_t row = 0; row < layer->rows; row++)
        for (int i = 0; i < layer->factors[row].count; i++)
            add_scaled(steps + layer->factors[row].index[i] * width, gradient + row * width,
                       layer->factors[row].share[i], width);
    normalise(steps, layer->factor_moments, FACTOR_COUNT * width);
    for (size_t row = 0; row < layer->rows; row++)
        for (int i = 0; i < layer->factors[row].count; i++)
            add_scaled(weights + row * width, steps + layer->factors[row].index[i] * width,
                       -pace * layer->factor_step * layer->factors[row].share[i], width);
}

static void step_layer(Adam *adam, const Layer *layer, Model *model, Model *gradient, float pace)
{
    pace *= layer->pace;
    size_t first = layer->offset / sizeof(float), count = layer->rows * layer->width;
    float *restrict weights = (float *)model + first, *restrict slopes = (float *)gradient + first;
    const float *prior = (const float *)&adam->prior + first;
    if (layer->factors)
        step_factors(layer, weights, slopes, adam->factor_steps, pace);
    normalise(slopes, adam->own + first, count);
    for (size_t i = 0; i < count; i++) {
        weights[i] -= pace * (layer->step * slopes[i] + layer->decay * (weights[i] - prior[i]));
        slopes[i] = 0;
    }
}

void adam_step(Adam *adam, Model *model, Model *gradient, float pace)
{
    enum { WARM_UP_STEPS = 30 }; /* until the moments mean something */
    enum { VALUE_WIDTH = PLAYERS * NEURONS, CONTEXT_WIDTH = PLAYERS * POLICY_NEURONS };
    /* A value that is already good loses more to the noise of full steps than it learns. */
    float value_pace = has_blank_value(&adam->prior) ? 1 : 0.35F;
    const Layer layers[] = {
        {offsetof(Model, rows), FEATURE_COUNT, VALUE_WIDTH, value_pace, 4e-4F, 4e-4F, 3e-4F,
         adam->position_factors, adam->value_factors},
        {offsetof(Model, heads), 2 * (size_t)HEADS, NEURONS, 1, 5e-4F, 0, 3e-5F, NULL, NULL},
        {offsetof(Model, context), FEATURE_COUNT, CONTEXT_WIDTH, 1, 5e-4F, 3e-4F, 8e-5F,
         adam->position_factors, adam->context_factors},
        {offsetof(Model, moves), MOVE_FEATURE_COUNT, POLICY_NEURONS, 1, 2e-3F, 1.5e-3F, 2e-5F,
         adam->move_factors, adam->moves_factors},
        {offsetof(Model, output), ROLES, POLICY_NEURONS, 1, 1e-3F, 0, 0, NULL, NULL},
    };
    adam->steps += adam->steps < WARM_UP_STEPS;
    pace *= (float)adam->steps / WARM_UP_STEPS;
    for (size_t i = 0; i < COUNT_OF(layers); i++)
        step_layer(adam, &layers[i], model, gradient, pace);
}
