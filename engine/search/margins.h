/* The numbers that steer the selective search. Depths are in plies, margins in centipawns. */
#ifndef SEARCH_MARGINS_H
#define SEARCH_MARGINS_H

enum {
    /* Expecting the worst of both opponents puts an even game below 0, so a sure point has to be
     * worth less than that, or the engine would settle for it. */
    CONTEMPT = 200,
    FADING_PLIES = 256,

    ASPIRATION_DEPTH = 5,
    ASPIRATION_WINDOW = 60,

    NULL_MOVE_DEPTH = 4,
    NULL_MOVE_REDUCTION = 3,

    UNHINTED_DEPTH = 4,

    FUTILITY_DEPTH = 7,
    FUTILITY_MARGIN = 40,
    FUTILITY_MARGIN_PER_PLY = 30,

    LATE_MOVES_KEPT = 5,
    LATE_MOVES_DIVISOR = 5,

    LOSING_MOVE_DEPTH = 9,
    LOSING_MARGIN_PER_PLY = 10,

    /* In sixteenths of a ply. */
    REDUCTION_DEPTH = 3,
    REDUCTION_BASE = 8,
    REDUCTION_SLOPE = 11,
    HISTORY_PER_SIXTEENTH = 16,

    QUIESCENCE_PLIES = 6,
    DELTA_MARGIN = 120,

    /* What a quiet move's rank gains, beside its history. */
    ESCAPE_RANK = 250,
    RETREAT_RANK = 200,
    MOST_PLACEMENT_RANK = 100,

    MAXN_QUIET_MOVES = 4,
};

#endif
