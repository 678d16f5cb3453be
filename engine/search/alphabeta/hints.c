#include "search/alphabeta/hints.h"

#include "network/values.h"

enum { GREATEST_MERIT = 1000 }; /* against a cell at home; a move's rank has few bits */

/* How the output changes with each neuron. Between 0 and 1 the bend counts twice. */
static Neurons slopes_at(const Head *head, const NeuronSum *sum)
{
    Neurons hidden, slopes;
    store_sum(&hidden, sum);
    for (int neuron = 0; neuron < NEURONS; neuron++) {
        int bent = bent_slope(head, &hidden, neuron);
        int extra = hidden.of[neuron] < NEURON_ONE ? bent - head->slope.of[neuron] : 0;
        slopes.of[neuron] = (int16_t)(bent + extra);
    }
    return slopes;
}

static int merit_of(const Network *network, const Neurons *slopes, Piece piece, Cell cell)
{
    const Neurons *row = network->rows[place_feature(piece, cell)];
    uint32_t merit = 0; /* may wrap, with a network from anywhere */
#pragma GCC unroll 4
    for (int neuron = 0; neuron < NEURONS; neuron++)
        merit += (uint32_t)(row->of[neuron] * slopes->of[neuron]);
    return (int32_t)merit / OUTPUT_DIVISOR;
}

void hints_fill(Hints *hints, const Network *network, const Position *position,
                const Features *features)
{
    NeuronSum sums[PLAYERS] = {0};
    add_features(sums, network, features);
    FOR_EACH_PLAYER (colour) {
        Colour viewer = commander_of(position, colour);
        if (viewer == NOBODY)
            continue;
        const Head *head = &network->heads[head_for(position, viewer, NOBODY)];
        Neurons slopes = slopes_at(head, &sums[viewer]);
        for (PieceType type = PAWN; type <= KING; type++) {
            Piece piece = make_piece(colour, type);
            int usual =
                merit_of(network, &slopes, piece, make_cell(colour, PAWN_ROW, QUEEN_COLUMN));
            for (Cell cell = 0; cell < CELLS; cell++)
                hints->merit[piece][cell] =
                    (int16_t)clamp_int(merit_of(network, &slopes, piece, cell) - usual,
                                       -GREATEST_MERIT, GREATEST_MERIT);
        }
    }
}
