/* The hot code, as the rest of the engine calls it. A kernel is one compiled set of these. */
#ifndef SEARCH_ROUTINES_H
#define SEARCH_ROUTINES_H

#include "network/features.h"
#include "rules/position.h"

struct MoveFeatures;
struct Walker;
struct Worker;

typedef struct Routines {
    int (*list_moves)(const Position *position, Move moves[MAX_MOVES]);
    bool (*is_legal)(const Position *position, Move move);
    void (*play)(Position *after, const Position *before, Move move);
    uint64_t (*count_leaves)(const Position *position, int depth);
    void (*list_features)(const Position *position, Features *features);
    void (*list_move_features)(const Position *position, const Move *moves, int move_count,
                               struct MoveFeatures *features);
    /* The root player's score for a root move, whose line is left in the worker's second node. */
    int (*search_move)(struct Worker *worker, Move move, int alpha, int beta, int depth, int tried);
    /* mcts/playout.h says what these do. */
    int (*list_root_edges)(struct Walker *walker, uint32_t *edges, uint32_t *proofs);
    void (*play_out)(struct Walker *walker, int first_rank, int count);
    Move (*winning_move)(const Position *position);
} Routines;

#endif
