/* Side lines: a few plies that branch off a training game, by moves that a search would try. Nearly
 * all that a search evaluates are such positions, with pieces hanging and kings exposed, and games
 * hardly reach them. */
#ifndef TRAIN_SIDELINES_H
#define TRAIN_SIDELINES_H

#include "network/network.h"
#include "sample.h"
#include "search/pool.h"
#include "tertius/base.h"

typedef struct Branching {
    const RuleSet *rules;
    const Network *network;
    const Samples *games; /* where the lines begin */
    uint64_t seed;
} Branching;

/* Adds the samples of so many lines. Each has its own short search as the value's target, and
 * nothing for the policy. */
bool play_sidelines(Pool *pool, const Branching *branching, size_t line_count, Samples *samples,
                    tertius_error *error);

#endif
