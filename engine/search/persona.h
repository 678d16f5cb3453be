/* Skill Level and Style: how the engine departs from its best play. */
#ifndef SEARCH_PERSONA_H
#define SEARCH_PERSONA_H

#include "network/values.h"

typedef enum Style { BALANCED, AGGRESSIVE, CAUTIOUS } Style;
enum { FULL_SKILL = 20 };

typedef struct Persona {
    bool is_biased;
    Colour player;
    int most_depth;
    uint64_t most_nodes;
    int misjudgement; /* the most that a position's value is off, in centipawns */
    int oversight;    /* in 256ths: the chance to miss a capture, for each step of its length */
    int aggression;   /* in 16ths: how much more the opponents' losses count */
    int opposition;   /* their material at the root, from which those losses are counted */
    uint64_t seed;
} Persona;

Persona persona_for(int skill_level, Style style, uint64_t seed, const Position *root);

/* Fits its limits to the best-first search. */
void persona_for_tree(Persona *persona, int skill_level);

/* By how many centipawns it misjudges the thing with this key. */
INLINE int persona_error(const Persona *persona, uint64_t key)
{
    uint64_t range = 2 * (uint64_t)persona->misjudgement + 1;
    return (int)(scramble(persona->seed ^ key) % range) - persona->misjudgement;
}

int persona_value(const Persona *persona, const Position *position, int value);

/* A weak player misses an opponent's capture throughout one search, the long ones most often. */
INLINE bool persona_overlooks(const Persona *persona, const Position *position, Move move)
{
    if (!persona->oversight || position->turn == persona->player || !is_capture(position, move))
        return false;
    int length = geometry.distance[move_from(move)][move_to(move)];
    return (int)(scramble(persona->seed + move) % 256) < persona->oversight * length;
}

#endif
