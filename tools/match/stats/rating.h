/* Fits Elo to the wins, draws and losses between seats that hold different players. */
#ifndef TERTIUS_MATCH_RATING_H
#define TERTIUS_MATCH_RATING_H

#include "match/stats/estimate.h"
#include "match/stats/sample.h"

/* Writes an estimate for each player. Players who are linked by games form a group, whose ratings
 * average 0. Returns the number of groups of two or more. */
size_t rating_fit(const Sample *sample, Estimate *elo);

#endif
