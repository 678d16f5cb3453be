/* One game of a batch. A tertius_position keeps every earlier position, and thousands of those
 * would not stay in the cache. This keeps their keys. */
#ifndef PYTHON_EPISODE_H
#define PYTHON_EPISODE_H

#include "rules/ending.h"

typedef struct Ply {
    uint64_t key; /* of the position before the move */
    Move move;
} Ply;

typedef struct Episode {
    Position now, first;
    Ply *plies;
    int length, capacity;
    int repetitions; /* how often `now` has stood before */
    int move_count;
    Move moves[MAX_MOVES];
} Episode;

void episode_begin(Episode *episode, const Position *first);

/* Makes room for one more move. */
bool episode_reserve(Episode *episode);

/* The move is legal, and there is room for it. */
void episode_play(Episode *episode, Move move);

Ending episode_ending(const Episode *episode);

#endif
