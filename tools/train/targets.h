/* What the value should learn from each position of a game. */
#ifndef TRAIN_TARGETS_H
#define TRAIN_TARGETS_H

#include "sample.h"

/* For one game's samples, of which those that were searched have their `search`. Sets that of
 * the others, and every `target` and `result`. */
void set_targets(Sample *samples, size_t count, const uint16_t result[PLAYERS]);

/* For a sample that has been searched, and that no game follows. */
void set_target_by_search(Sample *sample);

#endif
