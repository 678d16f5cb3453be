/* The root of a search, which is taken from the last search's tree where the game has gone on. */
#ifndef MCTS_ROOT_H
#define MCTS_ROOT_H

#include "search/mcts/walker.h"

/* Gives the tree the search's root, with a child for every legal move. */
void plant_tree(Walker *walker);

/* Makes room once the arena is full, while no playout is under way. */
void make_room(Tree *tree);

#endif
