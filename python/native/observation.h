/* A position as planes of 12 by 8 bytes, from one player's side. docs/python.md describes them. */
#ifndef PYTHON_OBSERVATION_H
#define PYTHON_OBSERVATION_H

#include "rules/position.h"

enum {
    PIECE_PLANES = 0,
    COMMANDED_PLANE = PIECE_PLANES + PLAYERS * PIECE_TYPES,
    FROZEN_PLANE,
    PROMOTED_PLANE,
    CASTLING_PLANE,
    PASSED_PLANE,
    HAND_PLANES,
    OUT_PLANE = HAND_PLANES + KING,
    TURN_PLANE,
    QUIET_PLANE,
    REPETITION_PLANE,
    PLANES
};

typedef struct Observation {
    uint8_t planes[PLANES][CELLS];
} Observation;

/* `repetitions` counts how often the position has stood before. */
void observe(Observation *observation, const Position *position, Colour viewer, int repetitions);

#endif
