#include "rules/rule_set.h"

#include "support/ascii.h"

static const RuleSet RULE_SETS[] = {
    CLASSIC_ROW,
    {"circe", .check = true, .captured = CAPTURED_IS_REBORN, .net = NET_CIRCE},
    {"kingcapture", .net = NET_KINGCAPTURE},
    {"uwa", .castling = CASTLES_IF_IN_PLACE, .no_en_passant = true, .promotes_to_queen_only = true,
     .net = NET_KINGCAPTURE},
    {"survival", .goal = KEEP_LAST_KING, .net = NET_SURVIVAL},
    {"takeover", .goal = KEEP_LAST_KING, .fallen_army = ARMY_JOINS_CAPTOR, .net = NET_TAKEOVER},
    {"reale", .captured = CAPTURED_GOES_TO_HAND, .goal = KEEP_LAST_KING, .net = NET_REALE},
    {"atomic", .captured = CAPTURED_EXPLODES, .net = NET_ATOMIC},
    {"antichess", .goal = LOSE_ALL_PIECES, .must_capture = true, .castling = NEVER_CASTLES,
     .net = NET_ANTICHESS},
    {"extinction", .goal = WIPE_OUT_A_TYPE, .net = NET_EXTINCTION},
};

const RuleSet *rule_set_at(size_t index)
{
    return index < COUNT_OF(RULE_SETS) ? &RULE_SETS[index] : NULL;
}

const RuleSet *rule_set_named(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(RULE_SETS); i++)
        if (ascii_same(name, RULE_SETS[i].name))
            return &RULE_SETS[i];
    return NULL;
}
