/* The numbering of actions, which is the same under every rule set. docs/python.md describes it. */
#ifndef PYTHON_ACTIONS_H
#define PYTHON_ACTIONS_H

#include "rules/move.h"

/* Filled when the module is loaded. A pair of cells that has no action holds 0. */
typedef struct ActionTable {
    uint16_t plain[CELLS][CELLS];
    uint16_t promotion[CELLS][CELLS]; /* to a knight; the other types follow */
    int first_drop, count;
} ActionTable;

extern INTERNAL ActionTable action_table;

/* The board is turned so that the viewer's third is the first. */
INLINE Cell seen_by(Colour viewer, Cell cell)
{
    Cell seen = cell - THIRD_CELLS * viewer;
    return seen < 0 ? seen + CELLS : seen;
}

INLINE int action_of(Move move, Colour mover)
{
    Cell to = seen_by(mover, move_to(move));
    if (move_kind(move) == DROP)
        return action_table.first_drop + CELLS * (int)dropped_type(move) + to;
    Cell from = seen_by(mover, move_from(move));
    return is_promotion(move) ? action_table.promotion[from][to] + promotion_type(move) - KNIGHT
                              : action_table.plain[from][to];
}

#endif
