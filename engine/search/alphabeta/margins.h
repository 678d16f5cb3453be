/* The numbers that steer the selective search. Depths are in plies, margins in centipawns. */
#ifndef ALPHABETA_MARGINS_H
#define ALPHABETA_MARGINS_H

enum {
    /* Expecting the worst of both opponents puts an even game below 0, so a sure point has to be
     * worth less than that, or the engine would settle for it. */
    CONTEMPT = 450,
    FORESEEN_DUEL = 1200, /* an even one, to a root player who still has two opponents */
    FADING_PLIES = 400,

    /* The tolls. */
    TRADE_SIXTEENTHS = 2, /* of the piece that is given */
    TRADE_LEAST_LOSS = 50,
    NEXT_BELIEF = 10, /* in sixteenths of what that player's quiet move gains */
    PREVIOUS_BELIEF = 13,
    HELPMATE_COST = 1700,
    HELPMATE_DEPTH = 5,
    MOST_HELPMATES = 4,
    RETURN_COST = 200,

    OUTLOOK_DEPTH = 5,
    DEPTH_PER_OUTLOOK_ROUND = 6,
    OUTLOOK_SIXTEENTHS = 14,
    OUTLOOK_HOPE = 30,
    OUTLOOK_REACH = 400,
    OUTLOOK_RELIEF = 100, /* by which likely replies are usually kinder than the worst */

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

    /* What a quiet move's rank gains, beside its history. */
    ESCAPE_RANK = 400,

    CLAIM_DEPTH = 4,

    MAXN_QUIET_MOVES = 4,
};

#endif
