#include "model.h"

#include <math.h>
#include <string.h>

static void widen(Row *row, const Neurons *neurons, float one)
{
    FOR_EACH_NEURON (neuron)
        row->of[neuron] = (float)neurons->of[neuron] / one;
}

static float clamped(float value, float low, float high)
{
    value = value < low ? low : value;
    return value > high ? high : value;
}

static void narrow(Neurons *neurons, const Row *row, float one)
{
    FOR_EACH_NEURON (neuron)
        neurons->of[neuron] =
            (int16_t)lrintf(clamped(row->of[neuron] * one, -INT16_MAX, INT16_MAX));
}

void model_from_network(Model *model, const Network *network)
{
    for (int feature = 0; feature < FEATURE_COUNT; feature++)
        FOR_EACH_PLAYER (place)
            widen(&model->features[feature].at[place], &network->rows[feature][place], NEURON_ONE);
    for (int head = 0; head < HEADS; head++) {
        widen(&model->slopes[head], &network->heads[head].slope, SLOPE_ONE);
        widen(&model->bends[head], &network->heads[head].bend, BEND_ONE);
    }
}

void model_to_network(const Model *model, Network *network)
{
    for (int feature = 0; feature < FEATURE_COUNT; feature++)
        FOR_EACH_PLAYER (place)
            narrow(&network->rows[feature][place], &model->features[feature].at[place], NEURON_ONE);
    for (int head = 0; head < HEADS; head++) {
        narrow(&network->heads[head].slope, &model->slopes[head], SLOPE_ONE);
        narrow(&network->heads[head].bend, &model->bends[head], BEND_ONE);
    }
}

/* Spelt out, since compilers do not keep a sum of rows in registers by themselves. */
typedef float Lanes __attribute__((vector_size(sizeof(NeuronLanes)), may_alias));
enum { ROW_PARTS = sizeof(Row) / sizeof(Lanes) };

INLINE void add_lanes(Lanes *sum, const Row *row)
{
#pragma GCC unroll 16
    for (int part = 0; part < ROW_PARTS; part++)
        sum[part] += ((const Lanes *)row->of)[part];
}

INLINE void add_to(Row *restrict sum, const Row *restrict row)
{
    add_lanes((Lanes *)sum->of, row);
}

static int head_in(const Sample *sample, Colour viewer)
{
    return head_for(viewer, sample->mover, sample->out != NOBODY);
}

void forecast(const Model *model, const Sample *sample, Colour viewer, Forecast *result)
{
    Lanes hidden[ROW_PARTS] = {0};
    const uint16_t *feature = sample->features;
    FOR_EACH_PLAYER (player)
        for (int i = 0; i < sample->count[player]; i++)
            add_lanes(hidden, &model->features[*feature++].at[place_from(viewer, player)]);
    result->viewer = viewer;
    memcpy(&result->hidden, hidden, sizeof hidden);
    const float *slope = model->slopes[head_in(sample, viewer)].of,
                *bend = model->bends[head_in(sample, viewer)].of, *x = result->hidden.of;
    float output = 0;
    FOR_EACH_NEURON (neuron)
        output += x[neuron] * (slope[neuron] + bend[neuron] * clamped(x[neuron], 0, 1));
    result->output = output;
}

/* The last two players have one point each, and play for one more. */
static float open_points(const Sample *sample)
{
    return sample->out == NOBODY ? 2 : 1;
}

float forecast_points(const Sample *sample, float output, float odds)
{
    float share = 0.5F + 0.5F * output / (1 + fabsf(output));
    return 2 - open_points(sample) * (1 - share) / (1 - share + odds * share);
}

void add_gradient(const Model *model, const Sample *sample, const Forecast *made, float excess,
                  Model *gradient)
{
    /* The loss's slope at the output: the miss, times the curve's slope over the result's variance.
     */
    float miss = excess / open_points(sample) * 2 / (1 + 2 * fabsf(made->output));
    int head = head_in(sample, made->viewer);
    Row back, for_slopes, for_bends;
    FOR_EACH_NEURON (neuron) {
        float x = made->hidden.of[neuron], bent = clamped(x, 0, 1);
        for_slopes.of[neuron] = miss * x;
        for_bends.of[neuron] = miss * x * bent;
        back.of[neuron] = miss * (model->slopes[head].of[neuron] +
                                  model->bends[head].of[neuron] * (x < 1 ? 2 * bent : 1));
    }
    add_to(&gradient->slopes[head], &for_slopes);
    add_to(&gradient->bends[head], &for_bends);
    const uint16_t *feature = sample->features;
    FOR_EACH_PLAYER (player)
        for (int i = 0; i < sample->count[player]; i++)
            add_to(&gradient->features[*feature++].at[place_from(made->viewer, player)], &back);
}
