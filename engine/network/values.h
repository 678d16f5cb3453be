/* From the network's outputs to what a position is worth to each player. One point is worth 0. */
#ifndef NETWORK_VALUES_H
#define NETWORK_VALUES_H

#include <stdlib.h>

#include "network/network.h"

typedef struct Values {
    int of[PLAYERS];
} Values;

enum { GREATEST_OUTPUT = 9000 };

/* Two players who outlive the third have one point each, and play for one more. So an even duel is
 * worth what 1.5 points are. The player who is out has less than both have together. */
enum { EVEN_DUEL = POINTS_SCALE, OUT_VALUE = -10000 };

/* The value of the points that such a lead brings. */
INLINE int duel_value(int lead)
{
    return lead >= 0 ? min_int(EVEN_DUEL + 2 * lead, GREATEST_OUTPUT)
                     : EVEN_DUEL * POINTS_SCALE / (POINTS_SCALE - 2 * lead);
}

INLINE int duel_lead(const Position *position, Values outputs, Colour player)
{
    return (outputs.of[player] - outputs.of[player_after(position, player)]) / 2;
}

INLINE int viewers_output(const Network *network, const Position *position, const NeuronSum *sum,
                          Colour viewer, Colour favourite)
{
    const Head *head = &network->heads[head_for(position, viewer, favourite)];
    return clamp_int(output_of(head, sum), -GREATEST_OUTPUT, GREATEST_OUTPUT);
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

INLINE Values outputs_of_sums(const Network *network, const Position *position,
                              const NeuronSum sums[PLAYERS], Colour favourite)
{
    Values outputs;
#pragma GCC unroll 3
    FOR_EACH_PLAYER (viewer)
        outputs.of[viewer] = viewers_output(network, position, &sums[viewer], viewer, favourite);
    return outputs;
}

/* Each player's own estimate. */
INLINE Values outputs_of(const Network *network, const Position *position, const Features *features)
{
    NeuronSum sums[PLAYERS] = {0};
    add_features(sums, network, features);
    return outputs_of_sums(network, position, sums, features->favourite);
}

/* As note_favourite, for features that are summed already. */
INLINE void add_favourite(NeuronSum sums[PLAYERS], const Network *network, Colour favourite)
{
#pragma GCC unroll 3
    FOR_EACH_PLAYER (viewer)
        add_row(&sums[viewer], &network->rows[FAVOURITE][place_from(viewer, favourite)], +1);
}

/* For a game that is not decided. Those of three players add up to 0. */
INLINE Values values_of(const Network *network, const Position *position, const Features *features)
{
    Values values = outputs_of(network, position, features);
    if (!is_duel(position))
        return balanced(values, position->turn);
    Colour mover = position->turn, rival = player_after(position, mover);
    int lead = duel_lead(position, values, mover);
    values.of[mover] = duel_value(lead);
    values.of[rival] = duel_value(-lead);
    values.of[position->falls[0].player] = OUT_VALUE;
    return values;
}

#endif
