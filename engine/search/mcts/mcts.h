/* Best-first max-n: Monte Carlo tree search in which each player chooses for itself, by PUCT, and
 * the expected points of all three are backed up. */
#ifndef MCTS_MCTS_H
#define MCTS_MCTS_H

#include "search/mcts/arena.h"
#include "search/mcts/transpositions.h"
#include "search/search.h"

/* Tells a game that goes on from the root from any other. */
typedef struct Origin {
    size_t step_count; /* 0 if there is no tree */
    uint64_t signature;
} Origin;

/* What the threads share, and what is kept from move to move. */
typedef struct Tree {
    Transpositions transpositions;
    TreeNode root; /* has only its visits and its family, which is complete and active */
    Origin origin;
    Arena arena;
    /* Each root move's points among equals, from this search's playouts. */
    TreeNode forecasts[MAX_MOVES];
} Tree;

void mcts_run(Tree *tree, Search *search);

/* For when the hash memory has been used for something else. */
static inline void mcts_forget(Tree *tree)
{
    tree->origin = (Origin){0};
}

static inline Family *root_family(const Tree *tree)
{
    return family_at(&tree->arena, family_ref_of(&tree->root));
}

static inline TreeNode *forecast_for(Tree *tree, const TreeNode *root_child)
{
    return &tree->forecasts[root_child - root_family(tree)->children];
}

#endif
