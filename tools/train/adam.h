/* Moves a model against its gradient, by Adam (Kingma and Ba). */
#ifndef TRAIN_ADAM_H
#define TRAIN_ADAM_H

#include "factors.h"
#include "model.h"

/* The running means of a gradient and of its square. */
typedef struct Moments {
    float mean, square;
} Moments;

typedef struct Adam {
    Model prior; /* what the weights decay toward */
    Factors position_factors[FEATURE_COUNT], move_factors[MOVE_FEATURE_COUNT];
    Moments own[MODEL_WEIGHTS];
    Moments value_factors[FACTOR_COUNT * PLAYERS * NEURONS];
    Moments context_factors[FACTOR_COUNT * PLAYERS * POLICY_NEURONS];
    Moments moves_factors[FACTOR_COUNT * POLICY_NEURONS];
    float factor_steps[FACTOR_COUNT * PLAYERS * NEURONS];
    int steps;
} Adam;

/* For one that is all zeros. */
void adam_start(Adam *adam, const Network *prior);

/* `pace` is 1 for the usual step. Leaves the gradient at 0. */
void adam_step(Adam *adam, Model *model, Model *gradient, float pace);

#endif
