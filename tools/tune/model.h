/* The engine's network in floating point, with the slopes that fitting needs. */
#ifndef TUNE_MODEL_H
#define TUNE_MODEL_H

#include "network/network.h"
#include "samples.h"

#define FOR_EACH_NEURON(neuron) for (int(neuron) = 0; (neuron) < NEURONS; (neuron)++)

typedef struct Row {
    _Alignas(CACHE_LINE) float of[NEURONS];
} Row;

/* The rows of one feature, by the place of the player who has it. */
typedef struct Rows {
    Row at[PLAYERS];
} Rows;

typedef struct Model {
    Rows features[FEATURE_COUNT];
    Row slopes[HEADS], bends[HEADS];
} Model;

void model_from_network(Model *model, const Network *network);
void model_to_network(const Model *model, Network *network);

/* For one viewer, who is not out. */
typedef struct Forecast {
    Colour viewer;
    Row hidden;
    float output;
} Forecast;

void forecast(const Model *model, const Sample *sample, Colour viewer, Forecast *result);

/* What the viewer can expect, if its odds are so many times those of an equal player. */
float forecast_points(const Sample *sample, float output, float odds);

/* Adds the slope of the cross-entropy of a forecast that is `excess` points too high. */
void add_gradient(const Model *model, const Sample *sample, const Forecast *made, float excess,
                  Model *gradient);

#endif
