/* Plays a tournament's missing games on this machine, several at once. */
#ifndef TERTIUS_MATCH_WORKERS_H
#define TERTIUS_MATCH_WORKERS_H

#include "match/tournament/tournament.h"

/* Raises the limit on open files as far as needed, or says on stderr that it cannot. */
bool workers_reserve_descriptors(int64_t concurrency);

/* Returns when no game is left or the run is to end. */
void workers_run(Tournament *tournament);

#endif
