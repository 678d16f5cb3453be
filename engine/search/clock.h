/* How long one move may take. */
#ifndef SEARCH_CLOCK_H
#define SEARCH_CLOCK_H

#include "board/cells.h"
#include "tertius/engine.h"

#define UNLIMITED_MS INT64_MAX

typedef struct Budget {
    int64_t usual_ms; /* no new iteration starts after about this long */
    int64_t most_ms;  /* the search is broken off */
} Budget;

Budget budget_for(const tertius_limits *limits, Colour player, int overhead_ms);

/* A best move that has stood for several iterations needs less time than one that just changed. */
bool budget_allows_iteration(Budget budget, int64_t elapsed_ms, int stable_iterations);

#endif
