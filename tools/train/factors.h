/* Features that are alike learn together: beside its own step, each row takes a share of the steps
 * of its factors. The network does not know of them. */
#ifndef TRAIN_FACTORS_H
#define TRAIN_FACTORS_H

#include "network/move_features.h"

enum { MOST_FACTORS = 3, FACTOR_COUNT = 512 };

typedef struct Factors {
    int count;
    int index[MOST_FACTORS];
    float share[MOST_FACTORS];
} Factors;

void list_position_factors(Factors factors[FEATURE_COUNT]);
void list_move_factors(Factors factors[MOVE_FEATURE_COUNT]);

#endif
