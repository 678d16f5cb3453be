/* What stands behind the public tertius_engine. */
#ifndef API_ENGINE_H
#define API_ENGINE_H

#include "search/alphabeta/alphabeta.h"

struct tertius_engine {
    Search search;
    AlphaBeta alphabeta;
    Settings settings;
    const Network *network; /* the tuner's, in place of the rule set's own; or NULL */
    int misjudgement;       /* the tuner's, in place of the Skill Level's; or 0 */
    uint64_t entropy;       /* stands in for a Seed of 0 */
    bool has_learnt;        /* false while the table and the threads' memories are blank */
};

/* Blanks the table and the threads' memories, on all threads. New memory is blank already, but
 * this takes its page faults while no clock runs. */
void engine_forget(tertius_engine *engine);

#endif
