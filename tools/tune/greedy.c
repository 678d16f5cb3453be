#include "greedy.h"

#include <string.h>

#include "rules/see.h"

/* A neuron that the output follows holds the viewer's worth less the mean of the others'. */
static void set_worth(Network *network, Feature feature, int centipawns)
{
    int worth = centipawns * NEURON_ONE / POINTS_SCALE;
    FOR_EACH_PLAYER (place)
        network->rows[feature][place].of[0] = (int16_t)(place == 0 ? worth : -worth / 2);
}

void make_greedy(Network *network)
{
    enum { PER_ADVANCE = 12, PER_MOBILITY = 4 };
    memset(network, 0, sizeof *network);
    for (int head = 0; head < HEADS; head++)
        network->heads[head].slope.of[0] = SLOPE_ONE;
    for (Cell cell = 0; cell < CELLS; cell++) {
        int advance = third_of(cell) == WHITE ? row_of(cell) : 2 * ROWS - 1 - row_of(cell);
        set_worth(network, place_feature(make_piece(WHITE, KING), cell), -PER_ADVANCE * advance);
        for (PieceType type = PAWN; type < KING; type++)
            set_worth(network, place_feature(make_piece(WHITE, type), cell),
                      see_value(type) + (type == PAWN ? PER_ADVANCE * advance : 0));
    }
    for (PieceType type = PAWN; type < KING; type++)
        for (int step = 0; step < IN_HAND_STEPS; step++)
            set_worth(network, FEATURE(IN_HAND, type, step), (step + 1) * see_value(type));
    for (int officer = 0; officer < OFFICERS; officer++)
        for (int step = 0; step < MOBILITY_STEPS; step++)
            set_worth(network, FEATURE(MOBILITY, officer, step), PER_MOBILITY * step);
}
