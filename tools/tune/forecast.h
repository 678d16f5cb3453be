/* The evaluation and the curve of engine/eval/points.h, in floating point and on samples. */
#ifndef TUNE_FORECAST_H
#define TUNE_FORECAST_H

#include "samples.h"

/* A weight's four values, in centipawns, at value_index(). */
typedef float Quad __attribute__((vector_size(SHARES * PHASES * sizeof(float))));

typedef struct Fit {
    Quad weight[WEIGHT_COUNT];
    float scale;
} Fit;

static inline int value_index(int share, int phase)
{
    return PHASES * share + phase;
}

Fit fit_from_engine(WeightSet set);

/* Each player's chance to finish ahead of the next one. */
void forecast(const Fit *fit, const Samples *samples, const Sample *sample, float chance[PLAYERS]);

/* Adds the slope of the cross-entropy between the forecast and the sample's target. */
void add_gradient(const Fit *fit, const Samples *samples, const Sample *sample, Fit *gradient);

/* What a piece of this type adds on average to its owner's value, by its material, place and
 * mobility. */
float piece_value(const Fit *fit, const Samples *samples, PieceType type);

#endif
