#include "search/persona.h"

#include "tactics/see.h"
#include "tertius/engine.h"

enum {
    WEAKEST_NODES = 240,
    LEVELS_TO_DOUBLE = 3, /* the nodes */
    WEAKEST_TREE_NODES = 10,
    TREE_LEVELS_TO_DOUBLE = 2,
    MISJUDGEMENT_PER_LEVEL = 8,
    OVERSIGHT_PER_LEVEL = 2,
    NOVICE_LEVEL = 5, /* below it a search is too shallow to overlook much, so it misjudges more */
};

/* The mean of the opponents' material. */
static int opposition_of(const Position *position, Colour player)
{
    int worth = 0;
    for (PieceType type = PAWN; type < KING; type++)
        worth += see_value(type) * count(position->by_type[type] & foes_of(position, player));
    return worth / (PLAYERS - 1);
}

static uint64_t nodes_at(int level, int weakest, int levels_to_double)
{
    int nodes = weakest + weakest * (level % levels_to_double) / levels_to_double;
    return (uint64_t)nodes << level / levels_to_double;
}

Persona persona_for(int skill_level, Style style, uint64_t seed, const Position *root)
{
    static const int AGGRESSION[] = {[BALANCED] = 0, [AGGRESSIVE] = 6, [CAUTIOUS] = -4};
    Persona persona = {.is_biased = style != BALANCED || skill_level < FULL_SKILL,
                       .player = root->turn,
                       .most_depth = TERTIUS_MAX_DEPTH,
                       .most_nodes = UINT64_MAX,
                       .aggression = AGGRESSION[style],
                       .opposition = opposition_of(root, root->turn)};
    if (skill_level < FULL_SKILL) {
        int handicap = FULL_SKILL - skill_level;
        persona.most_depth = 1 + 2 * skill_level / 5;
        persona.most_nodes = nodes_at(skill_level, WEAKEST_NODES, LEVELS_TO_DOUBLE);
        persona.oversight = handicap * OVERSIGHT_PER_LEVEL;
        int per_level = MISJUDGEMENT_PER_LEVEL + max_int(0, NOVICE_LEVEL - skill_level);
        persona.misjudgement = handicap * per_level;
        persona.seed = scramble(seed ^ root->key);
    }
    return persona;
}

void persona_for_tree(Persona *persona, int skill_level)
{
    persona->most_depth = TERTIUS_MAX_DEPTH;
    if (skill_level < FULL_SKILL)
        persona->most_nodes = nodes_at(skill_level, WEAKEST_TREE_NODES, TREE_LEVELS_TO_DOUBLE);
}

int persona_value(const Persona *persona, const Position *position, int value)
{
    value += persona_error(persona, position->key);
    if (!is_duel(position))
        value += persona->aggression *
                 (persona->opposition - opposition_of(position, persona->player)) / 16;
    return value;
}
