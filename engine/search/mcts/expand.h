/* Giving a node its children, with the policy's priors. */
#ifndef MCTS_EXPAND_H
#define MCTS_EXPAND_H

#include <string.h>

#include "network/policy.h"
#include "search/mcts/walker.h"
#include "search/ranking.h"

/* Most nodes never try more than a few moves. These sizes fill whole cache lines. */
enum { FIRST_FAMILY_SIZE = 5 };

INLINE int grown_size(int size)
{
    return 3 * size - 2;
}

/* Puts each move's share of the softmax above it. */
INLINE void add_priors(uint32_t *moves, int *logits, int move_count, int sharpness)
{
    enum { WEIGHT_BITS = 20 };
    int greatest = INT32_MIN;
    for (int i = 0; i < move_count; i++)
        greatest = max_int(greatest, logits[i]);
    uint32_t total = 0;
    for (int i = 0; i < move_count; i++) {
        int shortfall = min_int((greatest - logits[i]) * sharpness / 16, WEIGHT_BITS * LOG_ONE);
        logits[i] = (int)exp2_fixed(WEIGHT_BITS * LOG_ONE - shortfall);
        total += (uint32_t)logits[i];
    }
    uint64_t scale = ((uint64_t)(PRIOR_ONE - 2) << 32) / total;
    for (int i = 0; i < move_count; i++)
        moves[i] |= (1 + (uint32_t)((uint32_t)logits[i] * scale >> 32)) << MOVE_BITS;
}

/* A logit below any of the policy's, which gives the least prior. */
enum { RULED_OUT = -(1 << 22) };

/* The policy alone plays better than a beginner, so a weak level misjudges moves too. */
OUT_OF_LINE void blur_logits(const Persona *persona, const Position *position, const Move *moves,
                             int *logits, int move_count)
{
    enum { LOGIT_PER_CENTIPAWN = 8 };
    for (int i = 0; i < move_count; i++)
        logits[i] = persona_overlooks(persona, position, moves[i])
                        ? RULED_OUT
                        : logits[i] + LOGIT_PER_CENTIPAWN *
                                          persona_error(persona, position->key + moves[i]);
}

INLINE int list_rated_moves(Walker *walker, const Position *position, Move *moves, int *logits)
{
    const Search *search = walker->search;
    Spot spot;
    map_spot(&spot, position);
    int move_count = list_all_moves(position, &spot.guard, moves);
    rate_moves(search->network, &walker->placement, position, &spot.map, search->favourite, moves,
               move_count, logits);
    if (RARELY(search->persona.misjudgement))
        blur_logits(&search->persona, position, moves, logits, move_count);
    return move_count;
}

/* For a node where the game goes on. It gets up to `size` children, of which the first are those
 * of `old`. NULL if the arena is full. */
OUT_OF_LINE Family *expand(Walker *walker, const Position *position, TreeNode *node, FamilyRef old,
                           int size)
{
    Arena *arena = &walker->tree->arena;
    uint32_t edges[MAX_MOVES + SCAN_BLOCK];
    int logits[MAX_MOVES], move_count = list_rated_moves(walker, position, edges, logits);
    add_priors(edges, logits, move_count, walker->parameters.sharpness);
    memset(edges + move_count, 0, SCAN_BLOCK * sizeof *edges);
    size = min_int(size, move_count);
    FamilyRef ref = allocate_family(arena, size);
    if (ref == NO_FAMILY)
        return NULL;
    Family *family = family_at(arena, ref);
    int kept = old == NO_FAMILY ? 0 : family_at(arena, old)->size;
    if (kept)
        copy_children(arena, family, old);
    uint32_t edge = kept ? family->children[kept - 1].edge : UINT32_MAX;
    for (int i = kept; i < size; i++)
        start_node(&family->children[i], edge = greatest_below(edges, edges + move_count, edge));
    family->size = size;
    family->next_prior = (int32_t)prior_of(greatest_below(edges, edges + move_count, edge));
    return adopt(arena, node, ref);
}

#endif
