/* The numbers that steer the selective search. Depths are in plies, margins in centipawns. */
#ifndef SEARCH_MARGINS_H
#define SEARCH_MARGINS_H

enum {
    /* Expecting the worst of both opponents puts an even game below 0, so a sure point has to be
     * worth less than that, or the engine would settle for it. */
    CONTEMPT = 200,
    FADING_PLIES = 176,

    EVEN_GAME = -100, /* as a search scores it */
    HALVING_GAP = 2000,
    TILT_THIRTY_SECONDS = 3,

    /* The tolls. */
    TRADE_SIXTEENTHS = 5, /* of the piece that is given */
    TRADE_LEAST_LOSS = 50,
    BELIEF_SIXTEENTHS = 11, /* of what a quiet move gains */
    HELPMATE_COST = 100,
    HELPMATE_DEPTH = 7,
    MOST_HELPMATES = 4,

    ASPIRATION_DEPTH = 5,
    ASPIRATION_WINDOW = 60,

    NULL_MOVE_DEPTH = 4,
    NULL_MOVE_REDUCTION = 3,

    UNHINTED_DEPTH = 4,

    FAR_AHEAD_DEPTH = 6,
    FAR_AHEAD_PER_PLY = 48,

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

    /* What a quiet move's rank gains, beside its history. */
    ESCAPE_RANK = 400,

    CLAIM_DEPTH = 4,

    MAXN_QUIET_MOVES = 4,
};

#endif
