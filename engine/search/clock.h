/* How long one move may take. */
#ifndef SEARCH_CLOCK_H
#define SEARCH_CLOCK_H

#include "board/cells.h"
#include "search/settings.h"
#include "tertius/engine.h"

#define UNLIMITED_MS INT64_MAX

typedef struct Budget {
    int64_t usual_ms; /* a search that is sure of its move takes less, and another more */
    int64_t most_ms;  /* the search is broken off */
} Budget;

Budget budget_for(const tertius_limits *limits, Colour player, const Settings *settings);

bool budget_allows(Budget budget, int64_t elapsed_ms, int percent_of_usual);

#endif
