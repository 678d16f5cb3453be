/* Playing and fitting by turns, so that the network learns from the games that it would play. */
#ifndef TUNE_TRAINING_H
#define TUNE_TRAINING_H

#include "model.h"

enum { MOST_TRAINING_THREADS = 256 };

typedef struct Plan {
    size_t games; /* to play; the result does not depend on the threads */
    int threads;
    float pace;    /* at the start, from where it falls to 0 */
    bool is_fresh; /* from random weights */
    uint64_t seed;
    FILE *records; /* gets the games that are played, or is NULL */
} Plan;

/* Fits the network to the course's games, and to those that it plays and adds. */
bool train(Network *network, Course *course, const Plan *plan, tertius_error *error);

#endif
