/* The hot code, as the rest of the engine calls it. A kernel is one compiled set of these. */
#ifndef SEARCH_ROUTINES_H
#define SEARCH_ROUTINES_H

#include "network/features.h"
#include "rules/position.h"

struct RootMove;
struct Worker;

typedef struct Routines {
    int (*list_moves)(const Position *position, Move moves[MAX_MOVES]);
    bool (*is_legal)(const Position *position, Move move);
    void (*play)(Position *after, const Position *before, Move move);
    uint64_t (*count_leaves)(const Position *position, int depth);
    void (*list_features)(const Position *position, Features *features);
    /* The root player's score for a root move, whose line is left in the worker's second node. */
    int (*search_move)(struct Worker *worker, struct RootMove *move, int alpha, int beta, int depth,
                       int tried);
} Routines;

#endif
