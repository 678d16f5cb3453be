/* The engine's network in floating point. It has the same layout, so a gradient is a Model too. */
#ifndef TRAIN_MODEL_H
#define TRAIN_MODEL_H

#include "network/network.h"

typedef struct Model {
    _Alignas(CACHE_LINE) float rows[FEATURE_COUNT][PLAYERS][NEURONS];
    struct {
        float slope[NEURONS], bend[NEURONS];
    } heads[HEADS];
    float context[FEATURE_COUNT][PLAYERS][POLICY_NEURONS];
    float moves[MOVE_FEATURE_COUNT][POLICY_NEURONS];
    float output[ROLES][POLICY_NEURONS];
} Model;

enum { MODEL_WEIGHTS = sizeof(Model) / sizeof(float) };

void model_from_network(Model *model, const Network *network);
void model_to_network(const Model *model, Network *network);

/* Makes the network answer in every role as it does among equals. */
void forget_the_favourite(Network *network);

bool has_blank_value(const Model *model);

/* Gives a value or a policy that is all zeros the small differences that it needs to learn. */
void break_symmetry(Model *model, uint64_t seed);

#endif
