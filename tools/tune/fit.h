/* Fitting the weights to results. The model is that of engine/eval/points.h. */
#ifndef TUNE_FIT_H
#define TUNE_FIT_H

#include "samples.h"

enum { MIDDLEGAME, ENDGAME, PHASES };

typedef struct Fit {
    float weight[WEIGHT_COUNT][PHASES];
    float scale;
} Fit;

Fit fit_from_engine(WeightSet set);

/* Each player's chance to finish ahead of the next one. */
void fit_predict(const Fit *fit, const Samples *samples, const Sample *sample,
                 float chance[PLAYERS]);

void fit_weights(Fit *fit, Samples *samples);

/* Sets the scale alone, so that the expected points are right on average. */
void fit_scale(Fit *fit, const Samples *samples);

/* What a piece of this type earns on average, by its material, place and mobility. */
float fit_piece_value(const Fit *fit, const Samples *samples, PieceType type);

#endif
