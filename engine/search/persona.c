#include "search/persona.h"

#include "search/score.h"

enum {
    WEAKEST_NODES = 120, /* doubles every two levels */
    WEAKEST_DEPTH = 1,
    MISJUDGEMENT_PER_LEVEL = 5,
    OVERSIGHT_PER_LEVEL = 3,
    ATTENTIVE_LEVEL = 12, /* from here on nothing is overlooked */
};

static int opposition_of(Colour player, Strengths strengths)
{
    return strengths.half[next_of(player)] + strengths.half[previous_of(player)];
}

Persona persona_for(int skill_level, Style style, uint64_t seed, const Position *root,
                    Strengths strengths)
{
    static const int AGGRESSION[] = {[BALANCED] = 0, [AGGRESSIVE] = 6, [CAUTIOUS] = -4};
    Persona persona = {.is_biased = style != BALANCED || skill_level < FULL_SKILL,
                       .player = root->turn,
                       .most_depth = MAX_DEPTH,
                       .most_nodes = UINT64_MAX,
                       .aggression = AGGRESSION[style],
                       .opposition = opposition_of(root->turn, strengths)};
    if (skill_level < FULL_SKILL) {
        persona.most_depth = WEAKEST_DEPTH + skill_level / 2;
        persona.most_nodes = (uint64_t)(WEAKEST_NODES * (2 + skill_level % 2)) << skill_level / 2;
        persona.misjudgement = MISJUDGEMENT_PER_LEVEL * (FULL_SKILL - skill_level);
        persona.oversight = OVERSIGHT_PER_LEVEL * max_int(0, ATTENTIVE_LEVEL - skill_level);
        persona.seed = scramble(seed ^ root->key);
    }
    return persona;
}

int persona_value(const Persona *persona, const Position *position, Strengths strengths, int value)
{
    uint64_t range = 2 * (uint64_t)persona->misjudgement + 1;
    value += (int)(scramble(persona->seed ^ position->key) % range) - persona->misjudgement;
    if (!plays_past_a_fall(position))
        value += persona->aggression *
                 (persona->opposition - opposition_of(persona->player, strengths)) / 16;
    return clamp_int(value, 1 - DECISIVE, DECISIVE - 1);
}
