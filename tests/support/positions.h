/* Positions and moves from text. Each function fails the test if the library refuses. */
#ifndef TESTS_SUPPORT_POSITIONS_H
#define TESTS_SUPPORT_POSITIONS_H

#include <tertius/position.h>

/* A rule set as the vectors write it: "classic", or "reale+960" with Chess960. */
typedef struct rules_name {
    char variant[32];
    bool chess960;
} rules_name;

rules_name split_rules(const char *rules);

/* The start position if `fen` is NULL. The caller frees the result. */
tertius_position *position_of(const char *rules, const char *fen);

/* Plays moves in coordinates, parted by spaces. */
void play_moves(tertius_position *position, const char *moves);

#endif
