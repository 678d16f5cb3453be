/* Quiescence: playing out the captures at the horizon. It has a length limit, since with rebirths
 * and drops they need never run out. */
#ifndef ALPHABETA_QUIESCENCE_H
#define ALPHABETA_QUIESCENCE_H

#include "search/alphabeta/sides.h"

static int quiesce(Worker *worker, Node *node, int alpha, int beta, int plies_left);

INLINE int quiesce_child(Worker *worker, Node *child, int alpha, int beta, int plies_left)
{
    return changes_side(worker, child) ? -quiesce(worker, child, -beta, -alpha, plies_left)
                                       : quiesce(worker, child, alpha, beta, plies_left);
}

INLINE bool ally_may_strike(const Worker *worker, const Node *node)
{
    Colour ally = previous_of(worker->root_player);
    return may_have_noisy_move(&node->position, node->map, ally,
                               prey_of(worker, node) &
                                   winnable_pieces(&node->position, node->map, ally));
}

/* Lazy evaluation. Most leaves follow an opponent's quiet move, which seldom costs the root player
 * much. An opponent's own score is less steady, and so is any score in a duel. */
INLINE bool surely_stands_above(const Worker *worker, const Node *node, int beta)
{
    return root_moves_against_two(worker, node) && node->quiet_estimate != NO_SCORE &&
           node->quiet_estimate - LAZY_MARGIN >= beta;
}

/* One opponent that stands still does not speak for the other: that one may yet capture, or may
 * just have made a capture that the root player can answer. */
INLINE int stand_still(Worker *worker, Node *node, int alpha, int beta, int plies_left)
{
    if (is_second_opponent(worker, node)) {
        if (node->follows_pass)
            return node[-1].standing;
        return quiesce_child(worker, enter_by_passing(node), alpha, beta, plies_left);
    }
    if (surely_stands_above(worker, node, beta))
        return node->quiet_estimate;
    node->standing = take_standing(worker, node);
    bool ally_is_checked = is_first_opponent(worker, node) && node->next_in_check;
    if (!is_first_opponent(worker, node) ||
        (!ally_is_checked && (node->standing >= beta || !ally_may_strike(worker, node))))
        return node->standing;
    return quiesce(worker, enter_by_passing(node), alpha, beta, plies_left);
}

INLINE Bitboard quiescent_prey(const Worker *worker, const Node *node)
{
    Bitboard prey = prey_of(worker, node);
    return root_moves_against_two(worker, node) ? prey & ~spared_pieces(node) : prey;
}

/* Delta pruning. */
INLINE bool gains_too_little(const Worker *worker, const Node *node, Move move, int standing,
                             int alpha)
{
    int gain = material_swing(&node->position, move, root_moves_against_two(worker, node));
    return !is_first_opponent(worker, node) && !node->next_in_check &&
           standing + gain + DELTA_MARGIN <= alpha;
}

INLINE int quiesce_captures(Worker *worker, Node *node, int alpha, int beta, int plies_left)
{
    int standing = stand_still(worker, node, alpha, beta, plies_left), best = standing;
    if (best >= beta)
        return best;
    MovePicker picker;
    start_picker(&picker, worker, node, NO_MOVE, quiescent_prey(worker, node));
    list_promising(&picker);
    for (Move move; best < beta && !worker->thread.stopped && (move = next_promising(&picker));) {
        if (gains_too_little(worker, node, move, standing, alpha) ||
            persona_overlooks(&worker->persona, &node->position, move))
            continue;
        best = max_int(best, quiesce_child(worker, enter(worker, node, move, false),
                                           max_int(alpha, best), beta, plies_left - 1));
    }
    return best;
}

/* After two answers to a check that do not lose, more seldom change the score. */
INLINE int quiesce_evasions(Worker *worker, Node *node, int alpha, int beta, int plies_left)
{
    enum { ENOUGH_EVASIONS = 2 };
    int best = -INFINITE_SCORE, sound = 0;
    MovePicker picker;
    start_picker(&picker, worker, node, NO_MOVE, ALL_CELLS);
    for (Move move; best < beta && sound < ENOUGH_EVASIONS && !worker->thread.stopped &&
                    (move = next_move(&picker));) {
        int score = quiesce_child(worker, enter(worker, node, move, false), max_int(alpha, best),
                                  beta, plies_left - 1);
        best = max_int(best, score);
        sound += score > -DECISIVE && is_sound(&node->position, node->map, move);
    }
    return best;
}

static int quiesce(Worker *worker, Node *node, int alpha, int beta, int plies_left)
{
    int score;
    if (is_settled(worker, node, &score))
        return score;
    if ((plies_left <= 0 && !node->follows_pass) || is_quiescent(node))
        return faded_score(worker, node);
    return is_pressed_at(node) ? quiesce_evasions(worker, node, alpha, beta, plies_left)
                               : quiesce_captures(worker, node, alpha, beta, plies_left);
}

#endif
