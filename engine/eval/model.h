/* The weights of one rule set, laid out for the evaluation to read. */
#ifndef EVAL_MODEL_H
#define EVAL_MODEL_H

#include "eval/weights.h"

/* A middlegame and an endgame value in one number, so that one addition serves both. */
typedef int64_t Pair;

INLINE Pair make_pair(int middlegame, int endgame)
{
    return (Pair)endgame * ((Pair)1 << 32) + middlegame;
}

INLINE int middlegame_of(Pair pair)
{
    return (int32_t)(uint32_t)pair;
}

INLINE int endgame_of(Pair pair)
{
    return (int)((pair - middlegame_of(pair)) >> 32);
}

typedef struct Model {
    Pair weight[WEIGHT_COUNT];
    Pair placement[PIECE_CODES][CELLS]; /* material, advance and wing together */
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
