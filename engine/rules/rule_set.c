#include "rules/rule_set.h"

#include "support/ascii.h"

static const RuleSet RULE_SETS[] = {
    CLASSIC_ROW,
    {"circe", .check = true, .captured = CAPTURED_IS_REBORN, .net = NET_CIRCE},
    {"kingcapture", .net = NET_KINGCAPTURE},
    {"uwa", .castling = CASTLES_IF_IN_PLACE, .no_en_passant = true, .promotes_to_queen_only = true,
     .net = NET_KINGCAPTURE},
    {"survival", .end = LAST_KING_WINS, .net = NET_SURVIVAL},
    {"takeover", .end = LAST_KING_WINS, .fallen_army = ARMY_JOINS_CAPTOR, .net = NET_TAKEOVER},
    {"reale", .captured = CAPTURED_GOES_TO_HAND, .end = LAST_KING_WINS, .net = NET_REALE},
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
