/* What stands behind the public tertius_position. */
#ifndef API_GAME_H
#define API_GAME_H

#include "rules/position.h"
#include "tertius/position.h"

struct tertius_position {
    GameStep *steps; /* the first position, then one for each move */
    size_t count, capacity;
};

static inline const Position *current(const tertius_position *game)
{
    return &game->steps[game->count - 1].position;
}

static inline tertius_cells public_cells(Bitboard cells)
{
    return (tertius_cells){{lane_of(cells, WHITE), lane_of(cells, RED), lane_of(cells, BLACK)}};
}

/* A legal move, or a resignation in a game that is not over. */
bool can_play(const Position *position, Move move);

#endif
