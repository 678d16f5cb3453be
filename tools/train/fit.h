/* Fitting a network to samples, on several threads. */
#ifndef TRAIN_FIT_H
#define TRAIN_FIT_H

#include "network/network.h"
#include "sample.h"
#include "tertius/base.h"

typedef struct Fit Fit;

/* The weights begin as those of `start`, and decay toward those of `prior`. */
Fit *fit_new(const RuleSet *rules, const Network *start, const Network *prior, int threads,
             uint64_t seed, tertius_error *error);
void fit_free(Fit *fit);

/* Means over the samples. */
typedef struct Losses {
    double value, policy;
} Losses;

Losses fit_measure(Fit *fit, const Samples *samples);

/* Learns from so many samples, half of each kind, with steps that shrink to nothing. */
void fit_learn(Fit *fit, const Samples *games, const Samples *sidelines, size_t draws);

void fit_export(const Fit *fit, Network *network);

#endif
