/* Quiescence: playing out the captures at the horizon. */
#ifndef SEARCH_QUIESCENCE_H
#define SEARCH_QUIESCENCE_H

#include "search/sides.h"

/* Rebirths and drops mean that captures need never run out. */
enum { QUIESCENCE_PLIES = 6 };

static int quiesce(Worker *worker, Node *node, int alpha, int beta, int plies_left);

INLINE int quiesce_child(Worker *worker, Node *child, int alpha, int beta, int plies_left)
{
    return changes_side(worker, child) ? -quiesce(worker, child, -beta, -alpha, plies_left)
                                       : quiesce(worker, child, alpha, beta, plies_left);
}

/* One opponent that stands still does not speak for the other: that one may yet capture, or may
 * just have made a capture that the root player can answer. */
INLINE int stand_still(Worker *worker, Node *node, int alpha, int beta, int plies_left)
{
    if (is_second_opponent(worker, node) && !node->follows_pass)
        return quiesce_child(worker, enter_by_passing(node), alpha, beta, plies_left);
    int score = static_score(worker, node);
    if (score >= beta || !is_first_opponent(worker, node))
        return score;
    return quiesce(worker, enter_by_passing(node), alpha, beta, plies_left);
}

/* An opponent who stood still would have used the move to save its pieces. */
INLINE Bitboard spared_cells(const Worker *worker, const Node *node)
{
    if (!root_moves_at(worker, node) || plays_past_a_fall(&node->position))
        return NO_CELLS;
    const Bitboard *armies = node->position.by_colour;
    return (node->follows_pass ? armies[previous_of(worker->root_player)] : NO_CELLS) |
           (node[-1].follows_pass ? armies[next_of(worker->root_player)] : NO_CELLS);
}

static int quiesce(Worker *worker, Node *node, int alpha, int beta, int plies_left)
{
    int best;
    if (is_settled(worker, node, &best))
        return best;
    if (plies_left <= 0)
        return static_score(worker, node);
    best = in_check(node) ? -INFINITE_SCORE : stand_still(worker, node, alpha, beta, plies_left);
    Picker picker = picker_for(node, NO_MOVE, in_check(node));
    for (Move move; best < beta && !worker->stopped && (move = next_move(&picker));) {
        if (!in_check(node) && has(spared_cells(worker, node), move_to(move)))
            continue;
        Node *child = enter(worker, node, move);
        best =
            max_int(best, quiesce_child(worker, child, max_int(alpha, best), beta, plies_left - 1));
    }
    return best;
}

#endif
