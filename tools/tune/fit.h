/* Fitting a model to games, by Adam. */
#ifndef TUNE_FIT_H
#define TUNE_FIT_H

#include "model.h"

enum { GAMES_IN_STEP = 32 };

typedef struct Fit Fit;

/* Starts from the network, or from random weights if it is NULL. NULL if there is no memory. */
Fit *fit_new(const Network *start, uint64_t seed);
void fit_free(Fit *fit);

const Model *fitted_model(const Fit *fit);

/* For forecast_points. */
float odds_in(const Lesson *lesson);

/* Learns from some games of a course that is not empty. A `pace` of 1 suits a first fit. */
void fit_step(Fit *fit, const Course *course, float pace);

#endif
