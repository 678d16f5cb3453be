/* Every weight of the evaluation: its name, and how many entries it has. The values, one column
 * for each rule set, stand in weights.c. */
#ifndef EVAL_WEIGHTS_H
#define EVAL_WEIGHTS_H

#include "board/cells.h"
#include "rules/rule_set.h"

/* An opponent, counted from a player. */
typedef enum Seat { NEXT, PREVIOUS, SEATS } Seat;

enum { MINOR_CHECK, ROOK_CHECK, QUEEN_CHECK, CONTACT_CHECK, CHECK_KINDS };

enum {
    ADVANCES = 2 * ROWS,           /* rows from the own home row to another's */
    BANDS = PLAYERS * ROWS,        /* the rows of the own third, the next and the previous */
    WINGS = COLUMNS + COLUMNS / 2, /* the own columns, then those abroad from edge to middle */
    OFFICERS = KING - KNIGHT,
    LEVELS = 8,
    FLIGHT_LEVELS = 4,
};

// clang-format off
#define WEIGHT_LIST(X) \
    X(MATERIAL, KING)                    /* by type */ \
    X(IN_HAND, KING)                     /* by type */ \
    X(BAND, PIECE_TYPES * BANDS)         /* by type, then band */ \
    X(WING, PIECE_TYPES * WINGS)         /* by type, then wing */ \
    X(MOBILITY, OFFICERS)                /* each cell reached that no opposing pawn attacks */ \
    X(REACH_ABROAD, SEATS)               /* each cell attacked in that player's third */ \
    X(BISHOP_PAIR, 1) \
    X(ROOK_ON_OPEN_FILE, 1)              /* no own pawn is on it */ \
    X(LOOSE_OFFICER, 1)                  /* undefended */ \
    X(DOUBLED_PAWN, 1) \
    X(DEFENDED_PAWN, 1) \
    X(PASSED_PAWN, ADVANCES - 1)         /* by advance */ \
    X(FREE_RUNNER, ROWS - 1)             /* a passed pawn abroad that can step on unattacked */ \
    X(KING_SHELTER, FLIGHT_LEVELS)       /* by the number of own pawns beside the king */ \
    X(KING_OPEN_LINES, 2)                /* each cell of them; 1 if the previous player has a queen */ \
    X(KING_FLIGHTS, FLIGHT_LEVELS)       /* by the number of safe steps */ \
    X(KING_DANGER, LEVELS)               /* by the pressure of both opponents together */ \
    X(KING_PRESSURE, SEATS * 2 * LEVELS) /* by the attacker's seat, its queen and its pressure */ \
    X(QUEEN_DISTANCE, SEATS * LEVELS)    /* from an opponent's queen to the king */ \
    X(SAFE_CHECK, SEATS * CHECK_KINDS)   /* one that an opponent could give */ \
    X(CORNERED, SEATS * FLIGHT_LEVELS)   /* there is such a check; by the king's flights */ \
    X(DROP_CHECK, SEATS)                 /* each cell for one by an officer in hand */ \
    X(KING_HUNTED, SEATS)                /* each step that a far stronger player's king is nearer */ \
    X(THREAT, SEATS * KING)              /* by attacker and victim, if the owner can answer first */ \
    X(LIVE_THREAT, SEATS * KING)         /* the same, if not */ \
    X(DOUBLE_THREAT, 1)                  /* two officers are threatened */ \
    X(FROZEN_ATTACKED, 1) \
    X(FROZEN_SHELTER, 1)                 /* each frozen piece beside the king */ \
    X(TEMPO, 1)
// clang-format on

#define WEIGHT_INDICES(name, entries) name, name##_LAST = (name) + (entries)-1,
enum { WEIGHT_LIST(WEIGHT_INDICES) WEIGHT_COUNT };

/* Whatever a player earns counts for itself, and with another value for the previous player: that
 * is the one who can mate it most easily, and whom it shields by keeping the third player busy. */
enum { FOR_SELF, FOR_PREVIOUS, SHARES };
enum { MIDDLEGAME, ENDGAME, PHASES };
enum { WEIGHT_UNIT = 2 }; /* centipawns */

typedef int16_t Weight[SHARES][PHASES];

extern const Weight WEIGHTS[WEIGHT_SETS][WEIGHT_COUNT];

#endif
