/* How far the model is from a sample, and the gradient of that. */
#ifndef TRAIN_LOSS_H
#define TRAIN_LOSS_H

#include "model.h"
#include "network/move_findings.h"
#include "sample.h"

/* A sample as the network sees it. */
typedef struct Inputs {
    const Sample *sample;
    Position position;
    Features features;
    int move_count;
    Move moves[MAX_MOVES];
    MoveFeatures move_features;
} Inputs;

/* False if the sample holds no position with a move to make. */
bool inputs_for(Inputs *inputs, const Sample *sample, const RuleSet *rules);

/* In units of POINTS_SCALE centipawns. */
float model_output(const Model *model, const Inputs *inputs, Colour viewer);

/* Binary logarithms. */
void model_logits(const Model *model, const Inputs *inputs, float logits[MAX_MOVES]);

/* Both are relative entropies in nats, 0 for a perfect fit. Each adds its gradient, unless that is
 * NULL. */
double value_loss(const Model *model, const Inputs *inputs, Model *gradient);
double policy_loss(const Model *model, const Inputs *inputs, Model *gradient);

#endif
