/* Fitting the weights to results. */
#ifndef TUNE_FIT_H
#define TUNE_FIT_H

#include "forecast.h"

void fit_weights(Fit *fit, Samples *samples);

/* Sets the scale alone, so that the expected points are right on average. */
void fit_scale(Fit *fit, const Samples *samples);

#endif
