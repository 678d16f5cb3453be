/* A rule set is a row of data. docs/architecture.md names the seam that reads each column. */
#ifndef RULES_RULE_SET_H
#define RULES_RULE_SET_H

#include "support/base.h"

typedef enum Goal {
    FELL_A_KING,     /* the first that is mated or taken ends the game */
    KEEP_LAST_KING,  /* the game goes on past the first */
    LOSE_ALL_PIECES, /* or have no move */
    WIPE_OUT_A_TYPE
} Goal;

typedef enum CaptureFate {
    CAPTURED_LEAVES,
    CAPTURED_EXPLODES,
    CAPTURED_IS_REBORN,
    CAPTURED_GOES_TO_HAND
} CaptureFate;

typedef enum FallenArmy { ARMY_FREEZES, ARMY_JOINS_CAPTOR } FallenArmy;
typedef enum Castling { CASTLES_IF_UNMOVED, CASTLES_IF_IN_PLACE, NEVER_CASTLES } Castling;

/* The built-in networks, by the rule set that they were trained on. */
typedef enum Net {
    NET_CLASSIC,
    NET_CIRCE,
    NET_KINGCAPTURE,
    NET_SURVIVAL,
    NET_TAKEOVER,
    NET_REALE,
    NET_ATOMIC,
    NET_ANTICHESS,
    NET_EXTINCTION,
    NET_COUNT
} Net;

/* A column that a row leaves out is as in classic, except `check`. */
typedef struct RuleSet {
    const char *name;
    Goal goal;
    bool check;        /* goes with FELL_A_KING only: no rule says how a mated player leaves */
    bool must_capture; /* goes with neither check, blasts nor castling */
    CaptureFate captured;
    FallenArmy fallen_army;
    Castling castling;
    bool no_en_passant;
    bool promotes_to_queen_only;
    Net net;
} RuleSet;

/* Named here so that the compiler can fold it into the kernels built for it alone. */
#define CLASSIC_ROW                                                                                \
    {                                                                                              \
        "classic", .check = true, .net = NET_CLASSIC                                               \
    }

/* Index 0 is classic; NULL past the last. */
const RuleSet *rule_set_at(size_t index);
const RuleSet *rule_set_named(const char *name);

/* Each player in the game then has exactly one. Otherwise a king is a piece like any other. */
INLINE bool has_royal_kings(const RuleSet *rules)
{
    return rules->goal == FELL_A_KING || rules->goal == KEEP_LAST_KING;
}

INLINE bool has_blasts(const RuleSet *rules)
{
    return rules->captured == CAPTURED_EXPLODES;
}

INLINE bool has_hands(const RuleSet *rules)
{
    return rules->captured == CAPTURED_GOES_TO_HAND;
}

/* Rebirth, castling in place and castling among several kings rely on the standard starting cells.
 */
static inline bool allows_chess960(const RuleSet *rules)
{
    return rules->captured != CAPTURED_IS_REBORN && rules->castling != CASTLES_IF_IN_PLACE &&
           (has_royal_kings(rules) || rules->castling == NEVER_CASTLES);
}

#endif
