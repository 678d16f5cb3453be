#include "network/points.h"

enum { ONE_POINT = 1000, ALL_POINTS = PLAYERS * ONE_POINT, CERTAIN_LEAD = 2 * GREATEST_OUTPUT };

static int points_for(int value)
{
    if (abs(value) >= CERTAIN_LEAD)
        return value > 0 ? 2 * ONE_POINT : 0;
    return ONE_POINT + ONE_POINT * value / (POINTS_SCALE + abs(value));
}

static void duel_points(Colour mover, Colour rival, int score, int points[PLAYERS])
{
    points[WHITE] = points[RED] = points[BLACK] = 0;
    points[mover] = ONE_POINT + (score <= 0 ? 0 : points_for(score - EVEN_DUEL) / 2);
    points[rival] = ALL_POINTS - points[mover];
}

bool foresees_duel(const Position *position, Values values, int score)
{
    return position->rules->end == LAST_KING_WINS && !position->fall_count &&
           score - values.of[position->turn] > EVEN_DUEL / 2;
}

void points_after_fall(const Position *position, Values values, int score, int points[PLAYERS])
{
    Colour mover = position->turn, next = next_of(mover), previous = previous_of(mover);
    duel_points(mover, values.of[next] > values.of[previous] ? next : previous, score, points);
}

void expected_points(const Position *position, Values values, int score, int points[PLAYERS])
{
    Colour mover = position->turn, next = next_of(mover), previous = previous_of(mover);
    if (plays_past_a_fall(position)) {
        duel_points(mover, player_after(position, mover), score, points);
        return;
    }
    int half_gap = (points_for(values.of[next]) - points_for(values.of[previous])) / 2;
    points[mover] = points_for(score);
    int rest = ALL_POINTS - points[mover];
    /* Any two players share at least one point, and neither gets more than two. */
    points[next] = clamp_int(rest / 2 + half_gap, max_int(0, rest - 2 * ONE_POINT),
                             min_int(rest, 2 * ONE_POINT));
    points[previous] = rest - points[next];
}
