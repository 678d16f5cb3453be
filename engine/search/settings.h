/* What the options ask of a search. */
#ifndef SEARCH_SETTINGS_H
#define SEARCH_SETTINGS_H

#include "search/parameters.h"

typedef enum Algorithm { AUTO, MCTS, PARANOID, MAXN, BRS } Algorithm;

/* Opponent-pruning paranoid search (Baier and Kaisers): between two moves of the root player,
 * `free_opponents` may each choose among `wide` moves, and the others among `narrow`. */
typedef struct Opps {
    int free_opponents, wide, narrow;
} Opps;

/* The options' values. All are ints, so that one table can set them. */
typedef struct Settings {
    int threads, hash_mib, multi_pv, move_overhead_ms;
    int algorithm, selective, perft_hash;
    Opps opps;
    int skill_level, style, seed, ambition;
    Parameters parameters;
} Settings;

#endif
