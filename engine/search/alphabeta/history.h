/* Which quiet moves have ended a node before, and are likely to again. */
#ifndef ALPHABETA_HISTORY_H
#define ALPHABETA_HISTORY_H

#include "search/alphabeta/worker.h"

enum { HISTORY_LIMIT = 800, HISTORY_PER_PLY = 10, HISTORY_MOST_BONUS = 120, MOST_BLAMED = 32 };

INLINE int16_t *history_of(Worker *worker, const Position *position, Move move)
{
    /* A drop's from-cell is a piece type; it gets a row past the board's. */
    Move cells =
        move % (1 << MOVE_CELL_BITS) + (is_drop(position, move) ? make_move(CELLS, 0, PLAIN) : 0);
    return &worker->memory.history[position->turn][cells];
}

/* The pull toward 0 grows with the value, which keeps it within the limit and lets it forget. */
INLINE void nudge(int16_t *history, int bonus)
{
    *history =
        (int16_t)(*history + bonus - *history * (bonus < 0 ? -bonus : bonus) / HISTORY_LIMIT);
}

OUT_OF_LINE void learn_from_cutoff(Worker *worker, Node *node, Move best, const Move *failed,
                                   int failed_count, int depth)
{
    int bonus = min_int(HISTORY_PER_PLY * depth, HISTORY_MOST_BONUS);
    nudge(history_of(worker, &node->position, best), bonus);
    for (int i = 0; i < failed_count; i++)
        nudge(history_of(worker, &node->position, failed[i]), -bonus);
    node->killer = best;
}

#endif
