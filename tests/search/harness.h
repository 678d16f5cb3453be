/* Running searches in tests. Each function fails the test if the library refuses. */
#ifndef TESTS_SEARCH_HARNESS_H
#define TESTS_SEARCH_HARNESS_H

#include <tertius/engine.h>

#include "support/positions.h"
#include "support/random.h"
#include "support/suite.h"

enum { VARIANT_COUNT = 10 };

/* Options are written "Name=value,Name=value". */
tertius_engine *engine_with(const char *options);
void set_options(tertius_engine *engine, const char *options);

typedef struct Analysis {
    tertius_result result;
    tertius_info lines[4]; /* the last of each rank, without its moves */
} Analysis;

/* Also checks that every reported line is legal, and that the last best line gives the move. */
Analysis analyse(tertius_engine *engine, const tertius_position *position, tertius_limits limits);
tertius_result search_with(tertius_engine *engine, const tertius_position *position,
                           tertius_limits limits);
tertius_result search_to_depth(tertius_engine *engine, const tertius_position *position, int depth);

/* Plays up to `plies` random moves, half of them captures if there are any, and never the last
 * move of a game. */
void wander(tertius_position *position, int plies, uint64_t *seed);

bool move_is(const tertius_position *position, tertius_move move, const char *text);

#endif
