/* Features that are alike should learn from each other. So while it is fitted, a feature's row is
 * the sum of its own and those of its families, such as all the places of a knight. */
#ifndef TUNE_KINSHIP_H
#define TUNE_KINSHIP_H

#include "network/features.h"

typedef struct FeatureGroup {
    const char *name;
    int first, kinds, steps;
} FeatureGroup;

#define FEATURE_GROUP(name, kinds, steps) {#name, name, kinds, steps},
static const FeatureGroup FEATURE_GROUPS[] = {FEATURE_LIST(FEATURE_GROUP)};

enum { MOST_FAMILIES = 3, FAMILY_COUNT = 400 };

typedef struct Kinship {
    int count;
    int family[MOST_FAMILIES];
    float share[MOST_FAMILIES]; /* of the family's row */
} Kinship;

void kinships_fill(Kinship kinships[FEATURE_COUNT]);

#endif
