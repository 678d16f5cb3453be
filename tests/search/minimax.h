/* Plain minimax over the public API: no pruning, no table, no move order. */
#ifndef TESTS_SEARCH_MINIMAX_H
#define TESTS_SEARCH_MINIMAX_H

#include <tertius/engine.h>

/* The score that an exact search must report for the player to move. */
int minimax_score(tertius_position *position, int depth, bool maxn);

#endif
