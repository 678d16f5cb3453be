/* One thread's way through the tree. */
#ifndef MCTS_WALKER_H
#define MCTS_WALKER_H

#include "network/placement.h"
#include "rules/guard.h"
#include "search/mcts/mcts.h"

enum { MAX_TREE_PLY = 200 };

/* A node on the way, and how it was reached. */
typedef struct Step {
    TreeNode *node;
    uint64_t key, transposition_key;
    Colour player;   /* who moved */
    int beats;       /* that the move took */
    bool goes_round; /* the favourite's search has come back to an earlier position */
} Step;

/* A position that is evaluated or expanded. The others are only passed through, and need no map. */
typedef struct Spot {
    const Position *position;
    AttackMap map;
    Guard guard;
} Spot;

/* What some playouts have found, added up. */
typedef struct Playouts {
    int count;
    Points points;       /* with the search's favourite: what the players choose by */
    Points among_equals; /* what is reported */
} Playouts;

INLINE Playouts playouts_of(Points points, int count)
{
    FOR_EACH_PLAYER (player)
        points.of[player] *= count;
    return (Playouts){count, points, points};
}

INLINE void add_playouts(Playouts *sum, Playouts more)
{
    sum->count += more.count;
    FOR_EACH_PLAYER (player) {
        sum->points.of[player] += more.points.of[player];
        sum->among_equals.of[player] += more.among_equals.of[player];
    }
}

typedef struct Walker {
    Placement placement; /* of the last position that the network has seen */
    Tree *tree;
    Search *search;
    Thread *thread;
    Parameters parameters;
    int narrowing;    /* the logarithm of the factor by which this playout explores less */
    bool has_company; /* other threads are walking too */

    int ply;
    Step steps[MAX_TREE_PLY + 1];

    uint64_t playouts;
    int selective_depth;
    uint64_t reached[MAX_TREE_PLY + 1]; /* playouts by their last ply; the last counts proofs too */
    int candidate_count;
    uint16_t candidates[MAX_MOVES]; /* the root's children that may be played, the best first */
} Walker;

INLINE TreeNode *candidate_at(const Walker *walker, int rank)
{
    return &root_family(walker->tree)->children[walker->candidates[rank]];
}

INLINE void map_spot(Spot *spot, const Position *position)
{
    spot->position = position;
    map_attacks(&spot->map, position);
    guard_by_rules(&spot->guard, position, &spot->map);
}

#endif
