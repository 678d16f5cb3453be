/* One game of the learner against two sparring partners, who differ in what they value and how well
 * they judge it. */
#ifndef TUNE_SELFPLAY_H
#define TUNE_SELFPLAY_H

#include "network/network.h"
#include "tertius/engine.h"
#include "tertius/record.h"

typedef struct Rehearsal {
    const RuleSet *rules;
    const Network *learner;
    const Network *first; /* the learner's when the fit began */
    const Network *greedy;
} Rehearsal;

/* An engine that is quick at a low depth. */
tertius_engine *self_player_new(tertius_error *error);

/* The same seed gives the same game. */
tertius_record *self_play(tertius_engine *engine, const Rehearsal *rehearsal, uint64_t seed,
                          tertius_error *error);

#endif
