/* The value of a position: to all three players, or to one by way of an accumulator that is told
 * of each piece that moves. */
#ifndef NETWORK_EVAL_H
#define NETWORK_EVAL_H

#include "network/findings.h"
#include "network/values.h"

/* Follows a position from move to move, as one player sees it. It has to be made anew when a player
 * falls. */
typedef struct Accumulator {
    Neurons placement;
    const Neurons *rows[PLAYERS]; /* by colour, the row for the first feature; NULL if frozen */
    const Neurons *player_rows[PLAYERS];
} Accumulator;

INLINE const Neurons *rows_for(const Network *network, Colour viewer, Colour player)
{
    return (const Neurons *)network->rows + place_from(viewer, player);
}

/* A PieceListener whose context is an Accumulator. */
INLINE void eval_note_piece(void *context, Piece piece, Cell cell, int sign)
{
    Accumulator *accumulator = context;
    const Neurons *rows = accumulator->rows[colour_of(piece)];
    if (!rows)
        return;
    NeuronSum sum = sum_of(&accumulator->placement);
    add_row(&sum, rows + PLAYERS * place_feature(piece, cell), sign);
    store_sum(&accumulator->placement, &sum);
}

OUT_OF_LINE void accumulate(Accumulator *accumulator, const Network *network,
                            const Position *position, Colour viewer)
{
    accumulator->placement = (Neurons){0};
    FOR_EACH_PLAYER (colour) {
        Colour commander = commander_of(position, colour);
        accumulator->player_rows[colour] = rows_for(network, viewer, colour);
        accumulator->rows[colour] =
            commander == NOBODY ? NULL : rows_for(network, viewer, commander);
    }
    FOR_EACH_CELL (cell, occupied_cells(position))
        eval_note_piece(accumulator, position->board[cell], cell, +1);
}

/* The viewer's own output, for one sum in place of three. The viewer
 * is the accumulator's, and is not out. */
OUT_OF_LINE int eval_output(const Network *network, const Position *position, const AttackMap *map,
                            const Accumulator *accumulator, Colour viewer)
{
    Survey survey = {.position = position, .map = map, .sum = sum_of(&accumulator->placement)};
#pragma GCC unroll 3
    FOR_EACH_PLAYER (player)
        survey.rows[player] = accumulator->player_rows[player];
    note_features(&survey);
    return viewers_output(network, position, &survey.sum, viewer, NOBODY);
}

OUT_OF_LINE Values eval_values(const Network *network, const Position *position,
                               const AttackMap *map)
{
    Features features;
    list_features(&features, position, map);
    return values_of(network, position, &features);
}

OUT_OF_LINE int eval_duel_lead(const Network *network, const Position *position,
                               const AttackMap *map, Colour player)
{
    Features features;
    list_features(&features, position, map);
    return duel_lead(position, outputs_of(network, position, &features), player);
}

#endif
