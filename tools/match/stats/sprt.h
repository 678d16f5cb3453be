/* The sequential probability ratio test, on one score for each independent unit. */
#ifndef TERTIUS_MATCH_SPRT_H
#define TERTIUS_MATCH_SPRT_H

#include "match/stats/results.h"

enum { SPRT_MIN_UNITS = 10 };

typedef struct SprtBounds {
    double elo0, elo1, alpha, beta;
    bool normalized; /* the bounds are in normalised Elo, and not in logistic */
} SprtBounds;

typedef enum SprtVerdict { SPRT_UNDECIDED, SPRT_H0, SPRT_H1 } SprtVerdict;

/* What one unit holds of the tested engine. */
typedef struct SprtUnit {
    double score; /* from 0 to 1 */
    size_t rounds, games;
} SprtUnit;

typedef struct Sprt {
    SprtBounds bounds;
    size_t units, rounds, games;
    double mean, squares; /* of the scores, and of their deviations */
    double llr, lower, upper;
    SprtVerdict verdict; /* of all the units so far */
} Sprt;

Sprt sprt_new(SprtBounds bounds);
void sprt_add_unit(Sprt *sprt, SprtUnit unit);

/* Tests one player against all the others, on every whole round. */
Sprt sprt_of(const Results *results, const char *tested, SprtBounds bounds);

#endif
