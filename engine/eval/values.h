/* From the players' strengths to what the position is worth to each. One point is worth 0. */
#ifndef EVAL_VALUES_H
#define EVAL_VALUES_H

#include "rules/position.h"

/* In units of two centipawns, so that the values below come out whole and add up to 0. */
typedef struct Strengths {
    int half[PLAYERS];
} Strengths;

enum { MIN_HALF_STRENGTH = -2000, MAX_HALF_STRENGTH = 8000 };

typedef struct Values {
    int of[PLAYERS];
} Values;

/* Two players who outlive the third are sure of one point, so their values lie above 0 and around
 * this, which is also the value of their draw. */
enum { EVEN_DUEL = 5000, DUEL_LINEAR_LEAD = 4000, DUEL_FLATTENING = 16 };

INLINE int duel_value(int lead)
{
    int linear = clamp_int(lead, -DUEL_LINEAR_LEAD, DUEL_LINEAR_LEAD);
    return EVEN_DUEL +
           clamp_int(linear + (lead - linear) / DUEL_FLATTENING, 1 - EVEN_DUEL, EVEN_DUEL - 1);
}

/* With three players it is the own strength less the mean of the others', so that an even trade
 * costs both who make it and helps the third. */
INLINE int value_for(const Position *position, Strengths strengths, Colour player)
{
    const int *half = strengths.half;
    if (!plays_past_a_fall(position))
        return 3 * half[player] - half[WHITE] - half[RED] - half[BLACK];
    if (is_out(position, player))
        return -2 * EVEN_DUEL;
    return duel_value(2 * (half[player] - half[player_after(position, player)]));
}

#endif
