/* The engine processes of one game at a time, kept running from game to game. */
#ifndef TERTIUS_MATCH_POOL_H
#define TERTIUS_MATCH_POOL_H

#include "match/game/player.h"
#include "match/tournament/tournament.h"

enum { POOL_SIZE = 4 }; /* two engines need two processes each */

typedef struct Pool {
    Tournament *tournament;
    int number;
    uint64_t games;
    Player players[POOL_SIZE];
} Pool;

/* Finds or starts a process for each seat, and readies it for a new game. If an engine will not
 * start, it aborts the tournament. */
bool pool_seat(Pool *pool, Seating seating, Player *seats[TERTIUS_PLAYERS]);

void pool_close(Pool *pool);

/* Starts each engine once, and says on stderr if one will not. */
bool pool_try_engines(Tournament *tournament);

#endif
