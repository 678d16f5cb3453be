/* The network's inputs. Each is a fact about one player, and has a row of weights for each seat
 * that this player can have. */
#ifndef NETWORK_FEATURES_H
#define NETWORK_FEATURES_H

#include "board/cells.h"

/* An opponent, counted from a player. */
typedef enum Seat { NEXT, PREVIOUS, SEATS } Seat;

enum { MINOR_CHECK, ROOK_CHECK, QUEEN_CHECK, CONTACT_CHECK, CHECK_KINDS };

enum { OFFICERS = KING - KNIGHT };

/* A group has some kinds, each with some steps. The steps of a kind are degrees of one thing, such
 * as a count, and the last stands for all higher ones. */
// clang-format off
#define FEATURE_LIST(X) \
    X(PLACE, PIECE_TYPES * CELLS, 1)      /* by type, and cell as seen from the piece's colour */ \
    X(IN_HAND, KING, 6)                   /* by type; how many beyond the first */ \
    X(OFFICER_SET, 2 * 3, 5)              /* 1 with a queen; by rooks; knights and bishops */ \
    X(MOBILITY, OFFICERS, 16)             /* cells reached that no opposing pawn attacks */ \
    X(REACH_ABROAD, SEATS, 12)            /* pairs of cells attacked in that player's third */ \
    X(LOOSE_OFFICERS, 1, 6)               /* undefended */ \
    X(DEFENDED_PAWNS, 1, 7)               /* by pawns */ \
    X(RUNNER, 2, ROWS - 1)                /* a passed pawn abroad, 1 if it can step on; its advance */ \
    X(THREAT, 2 * SEATS * KING, 1)        /* 1 if it strikes first; by attacker; by victim */ \
    X(DOUBLE_THREAT, 1, 1)                /* two officers are threatened */ \
    X(KING_FLIGHTS, 3, 5)                 /* 0, or 1 + the seat that checks; safe steps */ \
    X(KING_SHELTER, 1, 4)                 /* own pawns beside the king */ \
    X(KING_OPEN_LINES, 1, 12)             /* pairs of cells from which a queen would check */ \
    X(KING_PRESSURE, SEATS * 2, 8)        /* by attacker, 1 with a queen; cells beside the king */ \
    X(KING_ATTACKERS, SEATS, 16)          /* by attacker; a bit for each type of officer there */ \
    X(KING_WEAKNESS, 1, 5)                /* attacked cells beside the king that only it defends */ \
    X(SAFE_CHECK, SEATS * CHECK_KINDS, 4) /* one that an opponent could give; the king's flights */ \
    X(QUEEN_DISTANCE, SEATS, 8)           /* from an opponent's queen to the king */ \
    X(KING_DISTANCE, 1, 8)                /* to the next player's king */ \
    X(DROP_CHECKS, SEATS, 8)              /* cells for one by that player's officers in hand */ \
    X(FROZEN_ATTACKED, 1, 4) \
    X(FROZEN_SHELTER, 1, 3)               /* frozen pieces beside the king */ \
    X(FALLEN, 1, 1) \
    X(TEMPO, 1, 1) \
    X(PIECE_COUNT, PIECE_TYPES, 5)        /* by type */ \
    X(PERIL, SEATS * 2, 2)                /* by attacker, 1 if it strikes first; fatal captures */ \
    X(LOOMING, SEATS * OFFICERS * 2, 2)   /* by attacker and type, 1 if safe; moves to one */ \
    X(LAST_FLIGHTS, PIECE_TYPES, 5)       /* the last piece of a type; its safe moves */ \
    X(KING_CROWD, 2, 5)                   /* pieces beside the king, 1 for the opponents' */ \
    X(BLAST_GAIN, 1, 8)                   /* by the player's best capture */ \
    X(BLAST_LOSS, SEATS, 8)               /* by that opponent's best capture */ \
    X(ARMY_SIZE, 1, 12) \
    X(ARMY_LEAD, SEATS, 7)                /* pieces more than that player has, from -3 */ \
    X(CAPTURES_DUE, SEATS, 3)             /* that player's pieces that can be taken */ \
    X(COMPELLED, PIECE_TYPES, 1)          /* a type that can capture */ \
    X(OFFERS, SEATS * 2, 5)               /* 1 if that player can capture; cells to tempt it on */ \
    X(FAVOURITE, 1, 1)                    /* the player is taken to be the strongest */
// clang-format on

#define FEATURE_INDICES(name, kinds, steps) name, name##_LAST = (name) + (kinds) * (steps)-1,
enum { FEATURE_LIST(FEATURE_INDICES) FEATURE_COUNT };

#define FEATURE_STEPS(name, kinds, steps) name##_STEPS = (steps),
enum { FEATURE_LIST(FEATURE_STEPS) };

/* As wide as an address, which lets the compiler fold a group's start into one. */
typedef size_t Feature;

INLINE Feature step_within(unsigned step, unsigned steps)
{
    return step < steps ? step : steps - 1;
}

#define FEATURE(group, kind, step)                                                                 \
    ((group) + group##_STEPS * (Feature)(kind) + step_within(step, group##_STEPS))

INLINE Feature place_feature(Piece piece, Cell cell)
{
    unsigned seen = (unsigned)(cell - THIRD_CELLS * colour_of(piece));
    return PLACE + CELLS * (unsigned)type_of(piece) + (seen < CELLS ? seen : seen + CELLS);
}

/* For one player, who may have all 48 pieces. A piece gives at most four: its place, two threats,
 * and a runner or a queen's distance. The rest are facts about the whole army. */
enum { MOST_FEATURES = 4 * 48 + 64 };

/* The favourite at a table of equals who each take themselves for it. */
enum { EVERYBODY = NOBODY + 1 };

/* Those that hold in one position. */
typedef struct Features {
    Colour favourite; /* NOBODY or EVERYBODY among equals */
    int count[PLAYERS];
    uint16_t of[PLAYERS][MOST_FEATURES];
} Features;

/* The one input that the position does not show. */
INLINE void note_favourite(Features *features, Colour favourite)
{
    features->favourite = favourite;
    if (favourite < PLAYERS)
        features->of[favourite][features->count[favourite]++] = FAVOURITE;
}

#endif
