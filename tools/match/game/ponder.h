/* What an engine expects the others to play while it thinks on their time. Start with all 0. */
#ifndef TERTIUS_MATCH_PONDER_H
#define TERTIUS_MATCH_PONDER_H

#include "match/game/player.h"

#include <tertius/position.h>

enum { PONDER_MOVES = TERTIUS_PLAYERS - 1 };

typedef enum PonderState {
    PONDER_IDLE,
    PONDER_SEARCHING,
    PONDER_STOPPED /* and its bestmove is still to be discarded */
} PonderState;

typedef struct Ponder {
    PonderState state;
    tertius_move replies[PONDER_MOVES];
    size_t count, played;
} Ponder;

/* Starts the search if `replies` are legal and lead from the position to the next turn of `seat`.
 * `moves` is the command that sets up the position, and `go` what follows `go ponder`. */
void ponder_start(Ponder *ponder, const Player *player, tertius_colour seat,
                  const tertius_position *position, const char *replies, const char *moves,
                  const char *go);

/* Stops the search unless this is the move that it expects. */
void ponder_see_move(Ponder *ponder, const Player *player, tertius_move move);

/* At the end of a game: leaves the engine idle, or else dismisses it. */
void ponder_end(Ponder *ponder, Player *player);

#endif
