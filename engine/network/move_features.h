/* The policy's inputs for one move. Seats are counted from the mover. */
#ifndef NETWORK_MOVE_FEATURES_H
#define NETWORK_MOVE_FEATURES_H

#include "network/features.h"

typedef enum Danger { UNATTACKED, ATTACKED, OUTRANKED, DANGERS } Danger;
typedef enum Exchange { LOSES, BREAKS_EVEN, WINS, EXCHANGES } Exchange;

/* The danger from each seat, and whether the cell is defended. */
enum { EXPOSURES = DANGERS * DANGERS * 2 };

/* Kinds and steps, as in FEATURE_LIST. "Type" is that of the piece that moves. */
// clang-format off
#define MOVE_FEATURE_LIST(X) \
    X(TO_CELL, PIECE_TYPES, CELLS)             /* by type; as seen from the piece's colour */ \
    X(FROM_CELL, PIECE_TYPES, CELLS) \
    X(DROPPED, KING, 1) \
    X(ARRIVAL, PIECE_TYPES * EXCHANGES, EXPOSURES) /* by type and static exchange */ \
    X(DEPARTURE, PIECE_TYPES, EXPOSURES) \
    X(CAPTURE, (SEATS + 1) * PIECE_TYPES, EXCHANGES) /* by owner, frozen last, and victim */ \
    X(PROMOTES, OFFICERS, 1) \
    X(CASTLES, 2, 1) \
    X(GIVES_CHECK, SEATS * KING * 2, 4)        /* by type, 1 if it can be taken; the flights */ \
    X(UNCOVERS, SEATS, 2)                      /* a line to that king; 1 for the third player */ \
    X(BESIEGES, SEATS * PIECE_TYPES, 3)        /* by type; cells attacked beside that king */ \
    X(THREATENS, SEATS * PIECE_TYPES, KING)    /* by type; the best piece loose or outranked */ \
    X(APPROACH, SEATS * PIECE_TYPES * 2, 8)    /* by type, 1 if nearer; distance to that king */ \
    X(DEFENDS, PIECE_TYPES, 1)                 /* an own piece that is attacked and loose */ \
    X(EXPOSES_KING, 1, 1)                      /* where the rules allow that */ \
    X(PROMOTES_TO_KING, 1, 1) \
    X(IMPERILS, SEATS, 1)                      /* that player can then finish the mover */ \
    X(MENACES, SEATS * PIECE_TYPES * 2, 2)     /* by type, 1 if attacked; fatal cells reached */ \
    X(BLASTS, SEATS + 1, 8)                    /* by owner, the mover last; what it loses */ \
    X(MOVES_ONE_OF, PIECE_TYPES * 2, 3)        /* by type, 1 if attacked; others of its type */ \
    X(THINS_TYPE, SEATS * PIECE_TYPES, 3)      /* by owner and victim; those that are left */ \
    X(THINS_ARMY, SEATS, 8)                    /* by owner; the pieces that are left */ \
    X(AIMS_AT, SEATS * PIECE_TYPES, 3)         /* by type; that player's pieces attacked */
// clang-format on

enum { MOVE_FEATURE_LIST(FEATURE_INDICES) MOVE_FEATURE_COUNT };
enum { MOVE_FEATURE_LIST(FEATURE_STEPS) };

enum { MOST_MOVE_FEATURES = 12 + 7 * SEATS };

#endif
