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
    Position now;
    Ply *plies;
    int length, capacity;
    int repetitions; /* how often `now` has stood before */
    int move_count;
    Move moves[MAX_MOVES];
    Position first;
} Episode;

void episode_begin(Episode *episode, const Position *first);

/* Asks for the memory that the next move will need, since a step pushes most games out of the
 * cache. */
INLINE void episode_prefetch(const Episode *episode)
{
    enum { USUAL_MOVES = 64 };
    for (size_t at = 0; at < offsetof(Episode, moves) + USUAL_MOVES * sizeof(Move);
         at += CACHE_LINE)
        __builtin_prefetch((const char *)episode + at);
}

/* Makes room for one more move. */
bool episode_reserve(Episode *episode);

/* The move is legal, and there is room for it. */
void episode_play(Episode *episode, Move move);

Ending episode_ending(const Episode *episode);

#endif
