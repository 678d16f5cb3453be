/* The weights of one rule set, laid out for the evaluation to read. */
#ifndef EVAL_MODEL_H
#define EVAL_MODEL_H

#include "eval/weights.h"

/* A weight's four values as signed digits of 16 bits, so that one addition serves them all. */
typedef uint64_t Bundle;

INLINE Bundle make_bundle(const Weight weight)
{
    Bundle bundle = 0;
    for (int digit = 0; digit < SHARES * PHASES; digit++)
        bundle += (Bundle)weight[digit / PHASES][digit % PHASES] << 16 * digit;
    return bundle;
}

/* A middlegame and an endgame value, likewise. */
INLINE uint32_t share_of(Bundle bundle, int share)
{
    return (uint32_t)(share == FOR_SELF ? bundle : (bundle + (1U << 31)) >> 32);
}

INLINE int value_in(uint32_t share, int phase)
{
    return (int16_t)(phase == MIDDLEGAME ? share : (share + (1U << 15)) >> 16);
}

typedef struct Model {
    Bundle weight[WEIGHT_COUNT];
    Bundle placement[PIECE_CODES][CELLS]; /* material, band and wing together */
    int16_t merit[PIECE_CODES][CELLS];    /* its worth to the owner in the middlegame */
} Model;

extern INTERNAL Model models[WEIGHT_SETS];

void models_fill(void);

INLINE int advance_of(Colour colour, Cell cell)
{
    return third_of(cell) == colour ? row_of(cell) : ADVANCES - 1 - row_of(cell);
}

enum { MAX_PLACEMENT_WEIGHTS = 3 };

/* Lists the weights that a piece earns just by standing on a cell, and returns their number. */
int placement_weights(Piece piece, Cell cell, int weights[MAX_PLACEMENT_WEIGHTS]);

#endif
