/* Expected points. A player gets one point for each opponent that it finishes ahead of, and the
 * chance of that is 1/2 + lead / (2 (scale + |lead|)). The curve has long tails, since even a
 * player far ahead can see the third take the win. */
#ifndef EVAL_POINTS_H
#define EVAL_POINTS_H

#include "eval/values.h"

/* The lead in centipawns that finishes ahead three times in four. The tuner fits the weights on
 * this scale.
 */
extern const int16_t POINTS_SCALE[WEIGHT_SETS];

/* In thousandths, adding up to 3000, if the position is worth `score` to the player to move. The
 * static strengths say how the two others stand to each other. */
void expected_points(const Position *position, Strengths strengths, int score, int points[PLAYERS]);

#endif
