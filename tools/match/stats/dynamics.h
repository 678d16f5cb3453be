/* Measures how one game went. docs/dynamics.md defines the figures. */
#ifndef TERTIUS_MATCH_DYNAMICS_H
#define TERTIUS_MATCH_DYNAMICS_H

#include "match/stats/estimate.h"

#include <tertius/record.h>

typedef enum Figure {
    FIGURE_PLIES,
    FIGURE_DRAWS,
    FIGURE_WHITE,
    FIGURE_RED,
    FIGURE_BLACK,
    FIGURE_ATTACK_COST,
    FIGURE_KINGMAKING,
    FIGURE_GANGING_UP,
    FIGURE_COUNT
} Figure;

typedef struct Dynamics {
    Tally figures[FIGURE_COUNT];
    int captures[TERTIUS_PLAYERS], checks[TERTIUS_PLAYERS];
} Dynamics;

/* The game must have a result. */
Dynamics dynamics_of(const tertius_record *record);

#endif
