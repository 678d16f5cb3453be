/* The settings of -sprt. */
#ifndef TERTIUS_MATCH_SPRT_FLAG_H
#define TERTIUS_MATCH_SPRT_FLAG_H

#include "match/stats/sprt.h"
#include "match/support/arguments.h"

/* Leaves the first argument that is not a setting. With no `engine`, it refuses engine=. */
bool sprt_flag_read(Arguments *arguments, SprtBounds *bounds, const char **engine);

#endif
