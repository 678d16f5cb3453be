/* A rough, cheap guess at what a quiet move gains, to order moves by. */
#ifndef ALPHABETA_HINTS_H
#define ALPHABETA_HINTS_H

#include "network/network.h"

typedef struct Hints {
    int16_t merit[PIECE_CODES][CELLS]; /* to whoever commands the piece */
} Hints;

/* From the network's slope in this position, so they fit the positions near it. */
void hints_fill(Hints *hints, const Network *network, const Position *position,
                const Features *features);

INLINE int eval_move_hint(const Hints *hints, Piece piece, Cell from, Cell to)
{
    const int16_t *merit = hints->merit[piece & ~PROMOTED_MARK];
    return merit[to] - merit[from];
}

#endif
