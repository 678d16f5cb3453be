/* The rows for the places of the pieces, added up for every viewer. A best-first search jumps about
 * its tree, so the sums go from one position to the next by the cells that differ. */
#ifndef NETWORK_PLACEMENT_H
#define NETWORK_PLACEMENT_H

#include <string.h>

#include "network/network.h"

/* For one network. All zeros is an empty board. */
typedef struct Placement {
    Neurons value[PLAYERS];
    PolicyRow policy[PLAYERS];
    Position position;
} Placement;

/* A piece counts for its commander, so a fall may change them all. */
INLINE Bitboard cells_that_differ(const Position *a, const Position *b)
{
    if (memcmp(a->commander, b->commander, sizeof a->commander) != 0)
        return ALL_CELLS;
    Bitboard cells = NO_CELLS;
#pragma GCC unroll 6
    for (PieceType type = PAWN; type <= KING; type++)
        cells |= a->by_type[type] ^ b->by_type[type];
#pragma GCC unroll 3
    FOR_EACH_PLAYER (colour)
        cells |= a->by_colour[colour] ^ b->by_colour[colour];
    return cells;
}

/* A Placement's rows, in the shape that the compiler keeps in registers. */
typedef struct PlacementSums {
    NeuronSum value[PLAYERS];
    PolicySum policy[PLAYERS];
} PlacementSums;

INLINE void add_places(PlacementSums *sums, const Network *network, const Position *position,
                       Bitboard cells, int sign)
{
    FOR_EACH_CELL (cell, cells & occupied_cells(position)) {
        Piece piece = position->board[cell];
        Colour player = commander_of(position, colour_of(piece));
        if (player == NOBODY)
            continue;
        Feature feature = place_feature(piece, cell);
#pragma GCC unroll 3
        FOR_EACH_PLAYER (viewer) {
            int place = place_from(viewer, player);
            add_row(&sums->value[viewer], &network->rows[feature][place], sign);
            add_policy_row(&sums->policy[viewer], &network->policy.context[feature][place], sign);
        }
    }
}

OUT_OF_LINE void follow_position(Placement *placement, const Network *network,
                                 const Position *position)
{
    PlacementSums sums;
#pragma GCC unroll 3
    FOR_EACH_PLAYER (viewer) {
        sums.value[viewer] = sum_of(&placement->value[viewer]);
        sums.policy[viewer] = policy_sum_of(&placement->policy[viewer]);
    }
    Bitboard cells = cells_that_differ(&placement->position, position);
    add_places(&sums, network, &placement->position, cells, -1);
    add_places(&sums, network, position, cells, +1);
#pragma GCC unroll 3
    FOR_EACH_PLAYER (viewer) {
        store_sum(&placement->value[viewer], &sums.value[viewer]);
        store_policy_sum(&placement->policy[viewer], &sums.policy[viewer]);
    }
    placement->position = *position;
}

#endif
