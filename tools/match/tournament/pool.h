/* The engine processes of one game at a time, kept running from game to game. */
#ifndef TERTIUS_MATCH_POOL_H
#define TERTIUS_MATCH_POOL_H

#include "common/client.h"
#include "match/tournament/tournament.h"

enum { POOL_SIZE = 4 }; /* two engines need two processes each */

typedef struct Player {
    const Entrant *entrant;
    Client *client;          /* NULL while none runs */
    Fingerprint fingerprint; /* of the files that it was started from */
    Progress *progress;
    char label[300]; /* in the log */
    uint64_t last_game;
} Player;

typedef struct Pool {
    Tournament *tournament;
    int number;
    uint64_t games;
    Player players[POOL_SIZE];
} Pool;

/* Finds or starts a process for each seat, and readies it for a new game. If an engine will not
 * start, it aborts the tournament. */
bool pool_seat(Pool *pool, Seating seating, Player *seats[TERTIUS_PLAYERS]);

/* Kills a process that can no longer be trusted. */
void pool_dismiss(Player *player);

void pool_close(Pool *pool);

/* Starts each engine once, and says on stderr if one will not. */
bool pool_try_engines(Tournament *tournament);

#endif
