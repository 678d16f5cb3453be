/* A rule set is a row of data. docs/architecture.md names the seam that reads each column. */
#ifndef RULES_RULE_SET_H
#define RULES_RULE_SET_H

#include "support/base.h"

typedef enum CaptureFate { CAPTURED_LEAVES, CAPTURED_IS_REBORN, CAPTURED_GOES_TO_HAND } CaptureFate;
typedef enum GameEnd { FIRST_FALL_ENDS, LAST_KING_WINS } GameEnd;
typedef enum FallenArmy { ARMY_FREEZES, ARMY_JOINS_CAPTOR } FallenArmy;
typedef enum Castling { CASTLES_IF_UNMOVED, CASTLES_IF_IN_PLACE } Castling;

/* The built-in networks, by the rule set that they were trained on. */
typedef enum Net {
    NET_CLASSIC,
    NET_CIRCE,
    NET_KINGCAPTURE,
    NET_SURVIVAL,
    NET_TAKEOVER,
    NET_REALE,
    NET_COUNT
} Net;

/* A column that a row leaves out is as in classic, except `check`. */
typedef struct RuleSet {
    const char *name;
    bool check; /* goes with FIRST_FALL_ENDS only: no rule says how a mated player leaves */
    CaptureFate captured;
    GameEnd end;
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

/* Rebirth and castling in place both rely on the standard starting cells. */
static inline bool allows_chess960(const RuleSet *rules)
{
    return rules->captured != CAPTURED_IS_REBORN && rules->castling == CASTLES_IF_UNMOVED;
}

#endif
