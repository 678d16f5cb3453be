/* The arguments of `go`, read. */
#ifndef PROTOCOL_GO_ORDER_H
#define PROTOCOL_GO_ORDER_H

#include "output.h"

#include <tertius/engine.h>

typedef struct GoOrder {
    tertius_limits limits;
    bool infinite, ponder;
    bool counted; /* limited by depth, nodes or mate */
    bool timed;   /* limited by a clock or movetime */
    tertius_move search_moves[TERTIUS_MAX_MOVES];
} GoOrder;

/* Reports the first fault and skips all, so that there is always an order to carry out. Without a
 * position, `searchmoves` is not checked. */
void go_order_read(GoOrder *order, const char *arguments, const tertius_position *position,
                   Output *out);

#endif
