/* Openings of random moves. */
#ifndef TERTIUS_MATCH_RANDOM_OPENING_H
#define TERTIUS_MATCH_RANDOM_OPENING_H

#include "match/tournament/config.h"

#include <tertius/record.h>

/* The first of the round's draws that is not decided already. If the round is begun, `begun` is the
 * keys_opening of its games, and it keeps that opening; otherwise it is KEY_UNKNOWN. */
tertius_record *random_opening(const Config *config, int64_t round, uint64_t begun);

#endif
