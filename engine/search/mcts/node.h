/* The tree. All threads share it without locks: an update that two of them make at once may be
 * lost, which costs one playout. */
#ifndef MCTS_NODE_H
#define MCTS_NODE_H

#include <stdatomic.h>

#include "search/mcts/proof.h"

#define PEEK(field) atomic_load_explicit(&(field), memory_order_relaxed)
#define POKE(field, value) atomic_store_explicit(&(field), value, memory_order_relaxed)

enum { PRIOR_BITS = 32 - MOVE_BITS, PRIOR_ONE = 1 << PRIOR_BITS };

/* A mean has so many more bits than Points, so that a late visit still moves it. */
enum { MEAN_BITS = 15 };

/* Where a family lies in the arena. */
typedef uint32_t FamilyRef;
enum { NO_FAMILY = 0 };

/* A move, and the position after it. */
typedef struct TreeNode {
    _Atomic int32_t mean, next_mean; /* points of the move's player, and of the next colour */
    _Atomic uint32_t visits;
    _Atomic FamilyRef family;
    uint32_t edge;              /* the prior, above the move */
    _Atomic uint16_t proof;     /* dated from before the move */
    _Atomic uint16_t in_flight; /* playouts that are under way below it */
} TreeNode;

/* The likeliest moves of a position, in that order. The others join when they are first wanted. */
typedef struct Family {
    int32_t size;
    int32_t next_prior; /* of the likeliest move left out, or 0 if there is none */
    TreeNode children[];
} Family;

INLINE Move move_of(const TreeNode *node)
{
    return node->edge % (1 << MOVE_BITS);
}

/* NULL if the family leaves the move out. */
INLINE const TreeNode *child_for(const Family *family, Move move)
{
    for (int i = 0; i < family->size; i++)
        if (move_of(&family->children[i]) == move)
            return &family->children[i];
    return NULL;
}

/* At least 1. */
INLINE uint32_t prior_of(uint32_t edge)
{
    return edge >> MOVE_BITS;
}

INLINE uint32_t visits_after(uint32_t visits, uint32_t more)
{
    return visits + more < INT32_MAX ? visits + more : INT32_MAX;
}

INLINE void start_node(TreeNode *node, uint32_t edge)
{
    POKE(node->mean, 0);
    POKE(node->next_mean, 0);
    POKE(node->visits, 0);
    POKE(node->family, NO_FAMILY);
    POKE(node->proof, UNPROVEN);
    POKE(node->in_flight, 0);
    node->edge = edge;
}

/* The family may be one that another thread has just made. */
INLINE FamilyRef family_ref_of(const TreeNode *node)
{
    return atomic_load_explicit(&node->family, memory_order_acquire);
}

INLINE void copy_node(TreeNode *copy, const TreeNode *node)
{
    POKE(copy->mean, PEEK(node->mean));
    POKE(copy->next_mean, PEEK(node->next_mean));
    POKE(copy->visits, PEEK(node->visits));
    POKE(copy->family, family_ref_of(node));
    POKE(copy->proof, PEEK(node->proof));
    POKE(copy->in_flight, 0);
    copy->edge = node->edge;
}

/* For a node that has been visited, and whose move was `player`'s. */
INLINE Points mean_points(const TreeNode *node, Colour player)
{
    enum { HALF = 1 << (MEAN_BITS - 1) };
    int own = (PEEK(node->mean) + HALF) >> MEAN_BITS;
    int next = (PEEK(node->next_mean) + HALF) >> MEAN_BITS;
    Points points;
    points.of[player] = own;
    points.of[next_of(player)] = next;
    points.of[previous_of(player)] = ALL_POINTS - own - next;
    return points;
}

#endif
