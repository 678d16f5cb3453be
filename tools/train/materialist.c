#include "materialist.h"

#include "network/file.h"
#include "tactics/see.h"

enum { PAWN_STEP = 6, MOBILITY_STEP = 4 }; /* centipawns */

/* One straight neuron holds the viewer's lead over the mean of the two others. */
static void set_worth(Network *network, Feature feature, int centipawns)
{
    int weight = centipawns * NEURON_ONE / POINTS_SCALE;
    FOR_EACH_PLAYER (place)
        network->rows[feature][place].of[0] = (int16_t)(place == 0 ? weight : -weight / 2);
}

static int rows_advanced(Cell seen)
{
    return seen < THIRD_CELLS ? row_of(seen) : 2 * ROWS - 1 - row_of(seen);
}

Network *materialist_new(tertius_error *error)
{
    Network *network = network_new(error);
    if (!network)
        return NULL;
    for (PieceType type = PAWN; type < KING; type++) {
        for (Cell cell = 0; cell < CELLS; cell++)
            set_worth(network, place_feature(make_piece(WHITE, type), cell),
                      see_value(type) + (type == PAWN ? PAWN_STEP * rows_advanced(cell) : 0));
        for (int more = 0; more < IN_HAND_STEPS; more++)
            set_worth(network, FEATURE(IN_HAND, type, more), (1 + more) * see_value(type));
    }
    for (int officer = 0; officer < OFFICERS; officer++)
        for (int step = 0; step < MOBILITY_STEPS; step++)
            set_worth(network, FEATURE(MOBILITY, officer, step), MOBILITY_STEP * step);
    for (int head = 0; head < HEADS; head++)
        network->heads[head].slope.of[0] = SLOPE_ONE;
    return network;
}
