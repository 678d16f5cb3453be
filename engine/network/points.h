/* Expected points. A value of v is worth 1 + v / (POINTS_SCALE + |v|) of them. The curve has long
 * tails, since even a player far ahead can see the third take the win. */
#ifndef NETWORK_POINTS_H
#define NETWORK_POINTS_H

#include "network/values.h"

/* In thousandths, adding up to 3000, if the position is worth `score` to the player to move. The
 * static values say how the two others stand to each other. */
void expected_points(const Position *position, Values values, int score, int points[PLAYERS]);

/* A score far above the static value, in a game that goes on without a player, may be that of a
 * duel that the search foresees. The weaker opponent is then taken to be the one who falls. */
bool foresees_duel(const Position *position, Values values, int score);
void points_after_fall(const Position *position, Values values, int score, int points[PLAYERS]);

#endif
