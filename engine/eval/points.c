#include "eval/points.h"

#include <stdlib.h>

enum { ONE_POINT = 1000, CERTAIN_LEAD = 15000 };

static int chance_ahead(int lead, int scale)
{
    if (abs(lead) >= CERTAIN_LEAD)
        return lead > 0 ? ONE_POINT : 0;
    return ONE_POINT / 2 + ONE_POINT / 2 * lead / (scale + abs(lead));
}

static void share_point(int points[PLAYERS], Colour player, Colour other, int chance)
{
    points[player] += chance;
    points[other] += ONE_POINT - chance;
}

static void duel_points(Colour mover, Colour rival, int score, int scale, int points[PLAYERS])
{
    points[mover] = points[rival] = ONE_POINT;
    share_point(points, mover, rival, score <= 0 ? 0 : chance_ahead(score - EVEN_DUEL, scale));
}

void expected_points(const Position *position, Strengths strengths, int score, int points[PLAYERS])
{
    int scale = POINTS_SCALE[position->rules->weights];
    Colour mover = position->turn, next = next_of(mover), previous = previous_of(mover);
    points[WHITE] = points[RED] = points[BLACK] = 0;
    if (plays_past_a_fall(position)) {
        duel_points(mover, player_after(position, mover), score, scale, points);
        return;
    }
    int half_gap = strengths.half[next] - strengths.half[previous];
    /* A score far above the static value, in a game that goes on, is a fall that the search
     * foresees. */
    if (position->rules->end == LAST_KING_WINS &&
        score - value_for(position, strengths, mover) > EVEN_DUEL / 2) {
        duel_points(mover, half_gap > 0 ? next : previous, score, scale, points);
        return;
    }
    share_point(points, mover, next, chance_ahead(score - half_gap, scale));
    share_point(points, mover, previous, chance_ahead(score + half_gap, scale));
    share_point(points, next, previous, chance_ahead(2 * half_gap, scale));
}
