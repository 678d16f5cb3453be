/* From the network's outputs to what a position is worth to each player. One point is worth 0. */
#ifndef NETWORK_VALUES_H
#define NETWORK_VALUES_H

#include <stdlib.h>

#include "network/network.h"

typedef struct Values {
    int of[PLAYERS];
} Values;

enum { GREATEST_OUTPUT = 9000 };

/* Two players who outlive the third are sure of one point, so their values lie above 0 and around
 * this, which is also the value of their draw. */
enum { EVEN_DUEL = 5000, DUEL_LINEAR_LEAD = 4000, DUEL_FLATTENING = 16 };

INLINE int duel_value(int lead)
{
    int linear = clamp_int(lead, -DUEL_LINEAR_LEAD, DUEL_LINEAR_LEAD);
    return EVEN_DUEL +
           clamp_int(linear + (lead - linear) / DUEL_FLATTENING, 1 - EVEN_DUEL, EVEN_DUEL - 1);
}

/* For a viewer who is not out. */
INLINE int value_of_output(const Position *position, int output)
{
    return plays_past_a_fall(position) ? duel_value(output)
                                       : clamp_int(output, -GREATEST_OUTPUT, GREATEST_OUTPUT);
}

INLINE const Head *head_of(const Network *network, const Position *position, Colour viewer)
{
    return &network->heads[head_for(viewer, position->turn, plays_past_a_fall(position))];
}

/* Makes three values add up to 0. A large one gives up more of the excess, since a centipawn is
 * worth fewer points there. The mover takes what rounding leaves. */
INLINE Values balanced(Values values, Colour mover)
{
    int64_t share[PLAYERS], shares = 0, excess = 0;
    FOR_EACH_PLAYER (player) {
        int64_t width = POINTS_SCALE + abs(values.of[player]);
        shares += share[player] = width * width;
        excess += values.of[player];
    }
    Colour next = next_of(mover), previous = previous_of(mover);
    values.of[next] -= (int)(excess * share[next] / shares);
    values.of[previous] -= (int)(excess * share[previous] / shares);
    values.of[mover] = -values.of[next] - values.of[previous];
    return values;
}

/* They add up to 0. For a game that has not seen its last fall. */
INLINE Values values_of(const Network *network, const Position *position, const Features *features)
{
    NeuronSum sums[PLAYERS];
    sum_features(sums, network, features);
    Values values;
#pragma GCC unroll 3
    FOR_EACH_PLAYER (viewer)
        values.of[viewer] = clamp_int(output_of(head_of(network, position, viewer), &sums[viewer]),
                                      -GREATEST_OUTPUT, GREATEST_OUTPUT);
    if (!plays_past_a_fall(position))
        return balanced(values, position->turn);
    Colour mover = position->turn, rival = player_after(position, mover);
    int lead = (values.of[mover] - values.of[rival]) / 2;
    values.of[mover] = duel_value(lead);
    values.of[rival] = duel_value(-lead);
    values.of[position->falls[0].player] = -2 * EVEN_DUEL;
    return values;
}

#endif
