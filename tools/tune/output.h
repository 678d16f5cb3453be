/* What the tuner writes: its report, and the engine's file of weights. */
#ifndef TUNE_OUTPUT_H
#define TUNE_OUTPUT_H

#include "fit.h"

/* The errors, the piece values and the calibration, all on held-out games. */
void print_report(const Fit *before, const Fit *after, const Samples *samples);

/* Writes engine/eval/weights.c. The old file stays if the new one cannot be written whole. */
bool write_weights(const char *path, const Fit fits[WEIGHT_SETS], tertius_error *error);

#endif
