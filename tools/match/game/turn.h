/* Asks an engine for one move. */
#ifndef TERTIUS_MATCH_TURN_H
#define TERTIUS_MATCH_TURN_H

#include "common/client.h"

#include <tertius/position.h>

enum { TURN_COMMENT_SIZE = 96 };

typedef struct Turn {
    bool cancelled;
    const char *fault;   /* a FAULT_ name, or NULL if `move` is good */
    tertius_error cause; /* of the fault */
    bool killed;         /* by a signal that is sent from outside */
    tertius_move move;
    char replies[4 * TERTIUS_MOVE_TEXT_SIZE]; /* what follows `ponder` */
    int64_t elapsed;
    int64_t depth, cp, mate; /* of its last main line with an exact score, or UCI_ABSENT */
} Turn;

/* Sends `request`, the lines that make it search, and waits `allowance` microseconds at most. With
 * `discards`, the answer to a search that was stopped comes first, within the same time. */
Turn turn_take(Client *client, const char *request, bool discards, int64_t allowance,
               const tertius_position *position);

/* Reads up to the next bestmove. */
ProcessStatus turn_discard(Client *client, Deadline deadline);

/* Such as "+0.31/12 0.105s". */
void turn_comment(const Turn *turn, char text[TURN_COMMENT_SIZE]);

#endif
