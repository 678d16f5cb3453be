/* What the terms of the evaluation share while they look at one position. */
#ifndef EVAL_SURVEY_H
#define EVAL_SURVEY_H

#include "eval/model.h"
#include "rules/position.h"

typedef struct Army {
    Bitboard pieces;
    Bitboard attacks_by[KING]; /* by type */
    Bitboard attacks, attacks_twice;
    int force; /* its officers, counted as for the phase */
} Army;

typedef struct Survey {
    const Position *position;
    const Model *model;
    Bitboard occupied;
    Army army[PLAYERS];
#ifdef EVAL_TRACE
    int (*trace)[WEIGHT_COUNT]; /* for the tuner: how often each player earned each weight */
#endif
} Survey;

/* What a player earns from a weight. Every term goes through here, which keeps the evaluation
 * linear in its weights. */
INLINE Pair earn(const Survey *survey, Colour player, int weight, int times)
{
#ifdef EVAL_TRACE
    survey->trace[player][weight] += times;
#else
    (void)player;
#endif
    return survey->model->weight[weight] * times;
}

#endif
