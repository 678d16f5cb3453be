/* A tournament from its settings to its standings. */
#ifndef TERTIUS_MATCH_RUN_H
#define TERTIUS_MATCH_RUN_H

#include "match/tournament/config.h"

/* Whether it was played to its end. Says on stderr why not. */
bool run_tournament(Config *config);

#endif
