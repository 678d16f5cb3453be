/* Expected points between equal players. A value of v centipawns stands for
 * 1 + v / (POINTS_SCALE + |v|) of them. The curve has long tails, since even a player far ahead can
 * see the third take the win. */
#ifndef NETWORK_POINTS_H
#define NETWORK_POINTS_H

#include "network/values.h"
#include "rules/ending.h"

enum { ONE_POINT = 1 << 14, MOST_POINTS = 2 * ONE_POINT, ALL_POINTS = PLAYERS * ONE_POINT };

/* They add up to ALL_POINTS. */
typedef struct Points {
    int of[PLAYERS];
} Points;

INLINE int points_for(int value)
{
    return ONE_POINT + ONE_POINT * value / (POINTS_SCALE + abs(value));
}

/* The least and the most that each player can still score. */
typedef struct Stakes {
    Points least, most;
} Stakes;

/* Under check or among blasts, a king alone finishes nobody. */
INLINE Stakes stakes_in(const Position *position)
{
    Stakes stakes;
    Bitboard armed = ~position->by_type[KING];
    bool needs_army = rules_of(position)->check || has_blasts(rules_of(position));
#pragma GCC unroll 3
    FOR_EACH_PLAYER (player) {
        bool is_safe = needs_army ? !overlap(foes_of(position, player), armed)
                                  : is_duel(position) && !is_out(position, player);
        bool is_harmless = needs_army && !overlap(army_of(position, player), armed);
        stakes.least.of[player] = is_safe ? ONE_POINT : 0;
        stakes.most.of[player] = !is_playing(position, player) ? 0
                                 : is_harmless                 ? ONE_POINT
                                                               : MOST_POINTS;
    }
    return stakes;
}

/* Brings three estimates within the stakes, and makes them add up. The less certain an estimate,
 * the more it is moved. */
INLINE Points reconciled(Points points, const Stakes *stakes, Colour mover)
{
    int doubt[PLAYERS], doubts = 1, excess = -ALL_POINTS;
#pragma GCC unroll 3
    FOR_EACH_PLAYER (player) {
        int least = stakes->least.of[player], most = stakes->most.of[player];
        excess += points.of[player] = clamp_int(points.of[player], least, most);
        doubts += doubt[player] =
            (points.of[player] - least) * (most - points.of[player]) / ONE_POINT;
    }
    int left = excess;
#pragma GCC unroll 3
    FOR_EACH_PLAYER (player) {
        int moved = clamp_int(points.of[player] - excess * doubt[player] / doubts,
                              stakes->least.of[player], stakes->most.of[player]);
        left -= points.of[player] - moved;
        points.of[player] = moved;
    }
    for (Colour player = mover; left != 0; player = next_of(player)) {
        int moved =
            clamp_int(points.of[player] - left, stakes->least.of[player], stakes->most.of[player]);
        left -= points.of[player] - moved;
        points.of[player] = moved;
    }
    return points;
}

INLINE int points_in_a_draw(const Position *position, Colour player)
{
    return is_playing(position, player) ? ALL_POINTS / players_left(position) : 0;
}

/* The part of a lead that is left, as the draw by the quiet count comes nearer. */
INLINE int share_kept(const Position *position)
{
    int limit = quiet_count_limit(position), quiet = min_int(position->quiet_count, limit);
    return ONE_POINT - ONE_POINT / 8 * quiet * (limit + 4 * quiet) / (limit * limit);
}

/* From each player's output of the network. The last two have one point each, and play for one
 * more. */
INLINE Points points_of_outputs(const Position *position, Values outputs)
{
    Points points;
    int kept = share_kept(position) / (is_duel(position) ? 2 : 1);
#pragma GCC unroll 3
    FOR_EACH_PLAYER (player)
        points.of[player] = points_in_a_draw(position, player) +
                            (points_for(outputs.of[player]) - ONE_POINT) * kept / ONE_POINT;
    Stakes stakes = stakes_in(position);
    return reconciled(points, &stakes, position->turn);
}

/* They add up to 3000. */
void points_in_thousandths(Points points, Colour mover, int thousandths[PLAYERS]);

/* The curve's inverse, held within GREATEST_SCORE. */
enum { GREATEST_SCORE = 20000 };
int score_for_thousandths(int thousandths);

/* For a search that knows only the mover's points. The static values say how the two others stand
 * to each other. */
Points points_around(const Position *position, Values values, int mover_points);

#endif
