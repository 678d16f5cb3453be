/* The game as two sides: the root player, and the opponents as one. A node's score is from the view
 * of its mover's side, which changes on only two plies in three. */
#ifndef SEARCH_SIDES_H
#define SEARCH_SIDES_H

#include "search/picker.h"

INLINE bool root_moves_at(const Worker *worker, const Node *node)
{
    return node->position.turn == worker->root_player;
}

INLINE bool is_first_opponent(const Worker *worker, const Node *node)
{
    return node->position.turn == next_of(worker->root_player) &&
           !plays_past_a_fall(&node->position);
}

INLINE bool is_second_opponent(const Worker *worker, const Node *node)
{
    return node->position.turn == previous_of(worker->root_player) &&
           !plays_past_a_fall(&node->position);
}

INLINE bool changes_side(const Worker *worker, const Node *child)
{
    return root_moves_at(worker, child) != root_moves_at(worker, child - 1);
}

INLINE int for_mover(const Worker *worker, const Node *node, int root_value)
{
    return root_moves_at(worker, node) ? root_value : -root_value;
}

INLINE int static_score(Worker *worker, const Node *node)
{
    Strengths strengths = eval_strengths(&node->position, &node->accumulator, &worker->memory.eval);
    return for_mover(worker, node, value_for(&node->position, strengths, worker->root_player));
}

/* True, with the score, if nothing is left for the root player to play for. */
INLINE bool is_settled(Worker *worker, Node *node, int *score)
{
    Ending ending;
    if (follows_first_fall(node) && is_out(&node->position, worker->root_player))
        *score = -fallen_value(node);
    else if (game_ends(worker, node, &ending))
        *score =
            for_mover(worker, node, ending_value(&node->position, ending, worker->root_player));
    else if (RARELY(node->ply >= MAX_PLY - 1))
        *score = static_score(worker, node);
    else
        return false;
    return true;
}

#endif
