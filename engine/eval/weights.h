/* Every weight of the evaluation: its name, and how many entries it has. The values, one column
 * for each rule set, stand in weights.c. */
#ifndef EVAL_WEIGHTS_H
#define EVAL_WEIGHTS_H

#include "board/cells.h"
#include "rules/rule_set.h"

enum {
    ADVANCES = 2 * ROWS, /* rows from the own home row to another's */
    WINGS = COLUMNS / 2, /* columns from the edge to the middle */
    OFFICERS = KING - KNIGHT,
    LEVELS = 8,
    SEATS = 2, /* the attacker is the next player, or the previous one */
    SIDES = 2, /* a term between two players weighs once for the attacker, once for the defender */
};
enum { FOR_ATTACKER, FOR_DEFENDER };

// clang-format off
#define WEIGHT_LIST(X) \
    X(MATERIAL, KING)                       /* by type */ \
    X(IN_HAND, KING)                        /* by type */ \
    X(ADVANCE, PIECE_TYPES * ADVANCES)      /* by type, then advance */ \
    X(WING, PIECE_TYPES * WINGS)            /* by type, then wing */ \
    X(MOBILITY, OFFICERS)                   /* each cell reached that no opposing pawn attacks */ \
    X(REACH_ABROAD, 1)                      /* each cell attacked in another third */ \
    X(BISHOP_PAIR, 1) \
    X(ROOK_ON_OPEN_FILE, 1)                 /* no own pawn is on it */ \
    X(LOOSE_OFFICER, 1)                     /* undefended */ \
    X(DOUBLED_PAWN, 1) \
    X(DEFENDED_PAWN, 1) \
    X(PASSED_PAWN, ADVANCES - 1)            /* by advance */ \
    X(PASSED_PAWN_FREE, ADVANCES - 1)       /* its next cell is empty and unattacked */ \
    X(KING_SHELTER, 1)                      /* each own pawn beside the king */ \
    X(KING_OPEN_LINES, 1)                   /* each cell from which a slider would check */ \
    X(KING_FLIGHTS, LEVELS)                 /* by the number of safe steps */ \
    X(KING_DANGER, LEVELS)                  /* by the pressure of both opponents together */ \
    X(KING_PRESSURE, SEATS * LEVELS)        /* for the attacker, by its own pressure */ \
    X(SAFE_CHECK, SEATS * OFFICERS * SIDES) /* by the type that can give it */ \
    X(EXPOSURE, SEATS * SIDES)              /* open lines times attacking force, in fours */ \
    X(SIEGE, SEATS * SIDES)                 /* pressure times attacking force, in fours */ \
    X(QUEEN_ON_KING, SIDES)                 /* each cell beside the king that a queen attacks */ \
    X(QUEEN_NEAR_KING, SIDES) \
    X(DROP_CHECK, SIDES)                    /* each cell for it, with an officer in hand */ \
    X(KING_HUNT, SIDES)                     /* each step nearer to a far weaker player's king */ \
    X(THREAT, KING * SIDES)                 /* by victim, if its owner moves first */ \
    X(LIVE_THREAT, KING * SIDES)            /* by victim, if the attacker moves first */ \
    X(DOUBLE_THREAT, 1)                     /* two officers are threatened */ \
    X(FROZEN_ATTACKED, 1) \
    X(FROZEN_SHELTER, 1)                    /* each frozen piece beside the king */ \
    X(TEMPO, 2)                             /* to move, and next to move */
// clang-format on

#define WEIGHT_INDICES(name, entries) name, name##_LAST = (name) + (entries)-1,
enum { WEIGHT_LIST(WEIGHT_INDICES) WEIGHT_COUNT };

typedef struct Weight {
    int16_t middlegame, endgame;
} Weight;

extern const Weight WEIGHTS[WEIGHT_COUNT][WEIGHT_SETS];

#endif
