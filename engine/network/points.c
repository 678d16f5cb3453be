#include "network/points.h"

enum { THOUSAND = 1000 };

/* Rounding the running total keeps the sum, and keeps a share of a whole point whole. */
void points_in_thousandths(Points points, Colour mover, int thousandths[PLAYERS])
{
    int total = 0, rounded = 0;
    for (int i = 0, player = mover; i < PLAYERS; i++, player = next_of(player)) {
        total += points.of[player];
        thousandths[player] = (total * THOUSAND + ONE_POINT / 2) / ONE_POINT - rounded;
        rounded += thousandths[player];
    }
}

int score_for_thousandths(int thousandths)
{
    int lead = thousandths - THOUSAND;
    return clamp_int(POINTS_SCALE * lead / max_int(1, THOUSAND - abs(lead)), -GREATEST_SCORE,
                     GREATEST_SCORE);
}

Points points_around(const Position *position, Values values, int mover_points)
{
    Colour mover = position->turn, next = next_of(mover), previous = previous_of(mover);
    Stakes stakes = stakes_in(position);
    stakes.least.of[mover] = stakes.most.of[mover] =
        clamp_int(mover_points, stakes.least.of[mover], stakes.most.of[mover]);
    int half_gap = (points_for(values.of[next]) - points_for(values.of[previous])) / 2;
    Points points;
    points.of[mover] = stakes.most.of[mover];
    points.of[next] = (ALL_POINTS - points.of[mover]) / 2 + half_gap;
    points.of[previous] = ALL_POINTS - points.of[mover] - points.of[next];
    return reconciled(points, &stakes, mover);
}
