/* Writing what a search finds into a sample. */
#ifndef TRAIN_LABEL_H
#define TRAIN_LABEL_H

#include "sample.h"
#include "tertius/engine.h"

/* Searches the game's position, and sets the sample's `search`, `moves` and `visits`. */
bool label_sample(Sample *sample, tertius_engine *engine, const tertius_position *game, int nodes,
                  tertius_result *result, tertius_error *error);

/* One of the sample's moves with so many visits or more, by the square root of its visits. `best`
 * if there is none. */
Move move_by_lot(const Sample *sample, int least_visits, Move best, uint64_t *random);

/* False once the game is over, or the learner of a mixed game is out. */
bool has_more_to_teach(const tertius_position *game, const Sample *seating);

#endif
