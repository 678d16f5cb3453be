/* What stands behind the public tertius_engine. */
#ifndef API_ENGINE_H
#define API_ENGINE_H

#include "search/alphabeta/alphabeta.h"
#include "search/mcts/mcts.h"

struct tertius_engine {
    Search search;
    AlphaBeta alphabeta;
    Tree tree;
    Settings settings;
    Network *network; /* in place of the built-in one, or NULL */
    Colour favourite; /* under Ambition; EVERYBODY for whoever is to move */
    uint64_t entropy; /* stands in for a Seed of 0 */
    bool has_learnt;  /* false while the table and the threads' memories are blank */
};

/* Blanks the table and the threads' memories, on all threads. New memory is blank already, but
 * this takes its page faults while no clock runs. */
void engine_forget(tertius_engine *engine);

/* The engine takes the network over, and forgets what it learnt with the last. */
void engine_replace_network(tertius_engine *engine, Network *network);

#endif
