/* One thread's way through the tree. */
#ifndef MCTS_WALKER_H
#define MCTS_WALKER_H

#include "rules/guard.h"
#include "search/mcts/mcts.h"

enum { MAX_TREE_PLY = 200 };

/* A node on the way, and how it was reached. */
typedef struct Step {
    TreeNode *node;
    const Family *family; /* the node's own, once the walk has gone on from it */
    uint64_t key, transposition_key;
    Proof preferred; /* the result of a move that the next player rates above the one walked */
    Colour player;   /* who moved */
    int beats;       /* that the move took */
} Step;

/* The position that a walk has come to. Most are only passed through, and need no map. */
typedef struct Spot {
    Position position;
    bool is_mapped;
    AttackMap map;
    Guard guard;
} Spot;

typedef struct Walker {
    Tree *tree;
    Search *search;
    Thread *thread;
    Parameters parameters;
    int narrowing;    /* the logarithm of the factor by which this playout explores less */
    bool has_company; /* other threads are walking too */

    int ply;
    Spot spots[2]; /* by the ply's parity */
    Step steps[MAX_TREE_PLY + 1];

    uint64_t playouts;
    int selective_depth;
    uint64_t reached[MAX_TREE_PLY + 1]; /* playouts by their last ply; the last counts proofs too */
    int candidate_count;
    uint16_t candidates[MAX_MOVES]; /* the root's children that may be played, the best first */
} Walker;

INLINE Spot *spot_of(Walker *walker)
{
    return &walker->spots[walker->ply % 2];
}

INLINE TreeNode *candidate_at(const Walker *walker, int rank)
{
    return &root_family(walker->tree)->children[walker->candidates[rank]];
}

INLINE void map_spot(Spot *spot)
{
    if (spot->is_mapped)
        return;
    spot->is_mapped = true;
    map_attacks(&spot->map, &spot->position);
    guard_by_rules(&spot->guard, &spot->position, &spot->map);
}

#endif
