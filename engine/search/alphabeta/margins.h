/* The numbers that steer the selective search. Depths are in plies, margins in centipawns. */
#ifndef ALPHABETA_MARGINS_H
#define ALPHABETA_MARGINS_H

enum {
    FADING_PLIES = 400,

    ASPIRATION_DEPTH = 5,
    ASPIRATION_WINDOW = 60,

    NULL_MOVE_DEPTH = 4,
    NULL_MOVE_REDUCTION = 3,

    NO_TT_MOVE_DEPTH = 4,

    REVERSE_FUTILITY_DEPTH = 6,
    REVERSE_FUTILITY_PER_PLY = 72,

    LATE_MOVES_KEPT = 10,
    LATE_MOVES_DIVISOR = 5,

    LOSING_MOVE_DEPTH = 9,

    /* In sixteenths of a ply. */
    REDUCTION_DEPTH = 3,
    REDUCTION_BASE = 8,
    REDUCTION_SLOPE = 11,
    HISTORY_PER_SIXTEENTH = 16,

    QUIESCENCE_PLIES = 6,
    DELTA_MARGIN = 120,
    LAZY_MARGIN = 60,

    /* What a quiet move's rank gains, beside its history. */
    ESCAPE_RANK = 400,

    CLAIM_DEPTH = 4,

    MAXN_QUIET_MOVES = 4,
};

#endif
