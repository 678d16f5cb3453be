/* The sequential probability ratio test, on one score for each round. */
#ifndef TERTIUS_MATCH_SPRT_H
#define TERTIUS_MATCH_SPRT_H

#include "match/support/arguments.h"

enum { SPRT_MIN_ROUNDS = 10, SPRT_DEFAULT_ROUNDS = 100000 };

typedef struct SprtBounds {
    double elo0, elo1, alpha, beta;
} SprtBounds;

typedef enum SprtVerdict { SPRT_UNDECIDED, SPRT_H0, SPRT_H1 } SprtVerdict;

typedef struct Sprt {
    SprtBounds bounds;
    size_t rounds;
    double mean, squares; /* of the scores, and of their deviations */
    double llr, lower, upper;
    SprtVerdict verdict;
} Sprt;

/* Reads the settings of -sprt, and leaves the first argument that is not one. */
bool sprt_read_bounds(SprtBounds *bounds, Arguments *arguments);

Sprt sprt_new(SprtBounds bounds);

/* `score` is from 0 to 1. Rounds after the verdict change nothing. */
void sprt_add_round(Sprt *sprt, double score);

#endif
