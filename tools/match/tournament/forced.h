/* Looks for a short forced end. It asks only the rules, so that an opening is judged alike by every
 * version of the engine. */
#ifndef TERTIUS_MATCH_FORCED_H
#define TERTIUS_MATCH_FORCED_H

#include <tertius/position.h>

/* Whether the game is over or a player is out, or else that can be forced: by one player within two
 * moves, or by two together with a move each. */
bool is_decided(const tertius_position *position);

#endif
