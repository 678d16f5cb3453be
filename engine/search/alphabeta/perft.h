/* Perft on all threads, with an optional table. */
#ifndef ALPHABETA_PERFT_H
#define ALPHABETA_PERFT_H

#include "search/search.h"

/* Counts from the search's root, whose moves are set. With `perft_hash` it fills the table with
 * counts, which a search must not find there. */
uint64_t perft_run(Search *search, int depth);

#endif
