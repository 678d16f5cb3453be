/* Where the selective search spends less, or more. docs/search.md gives each technique's worth. */
#ifndef SEARCH_SELECTIVE_H
#define SEARCH_SELECTIVE_H

#include "search/sides.h"

/* The state of one node's loop over its moves. */
typedef struct Loop {
    int alpha, beta, depth;
    bool on_main_line;
    int best;
    Move best_move;
    int tried;    /* moves that were searched and did not lose the mover the game */
    int width;    /* the most that may be tried */
    int downfall; /* the score of an opponent's downfall that a move led to, or 0 */
    int failed_count;
    Move failed[MOST_BLAMED]; /* quiet moves that did not end the node */
} Loop;

/* Leaves the list of failed moves unset, which an initialiser would spend time on. */
INLINE void start_loop(Loop *loop, int alpha, int beta, int depth, int width)
{
    loop->alpha = alpha;
    loop->beta = beta;
    loop->depth = depth;
    loop->on_main_line = beta > alpha + 1;
    loop->best = -INFINITE_SCORE;
    loop->best_move = NO_MOVE;
    loop->width = width;
    loop->tried = loop->downfall = loop->failed_count = 0;
}

/* The static score says little while a king on the mover's side is attacked. */
INLINE bool side_is_checked(const Worker *worker, const Node *node)
{
    return in_check(node) || (node->next_in_check && is_first_opponent(worker, node));
}

/* Reverse futility: so far ahead that the few plies left are unlikely to change it. The second
 * opponent is left out, as its static score may rest on a capture that is yet to be answered. */
INLINE bool stands_well_enough(const Worker *worker, const Node *node, const Loop *loop)
{
    return !loop->on_main_line && loop->depth <= STANDING_DEPTH &&
           !is_second_opponent(worker, node) && node->standing != NO_SCORE &&
           !is_decisive(loop->beta) &&
           node->standing - STANDING_MARGIN - STANDING_MARGIN_PER_PLY * loop->depth >= loop->beta;
}

INLINE bool may_prune_moves(const Worker *worker, const Node *node, const Loop *loop)
{
    return worker->selective && loop->tried > 0 && loop->best > -DECISIVE && !in_check(node);
}

/* Move-count pruning: late in the order, a quiet move is seldom the best. */
INLINE bool has_tried_enough(const Loop *loop)
{
    return loop->tried >= LATE_MOVES_KEPT + loop->depth * loop->depth / LATE_MOVES_DIVISOR;
}

/* Futility: so far behind that a quiet move is unlikely to catch up. */
INLINE bool quiet_moves_are_futile(const Node *node, const Loop *loop)
{
    return loop->depth <= FUTILITY_DEPTH && node->standing != NO_SCORE && !node->next_in_check &&
           node->standing + FUTILITY_MARGIN + FUTILITY_MARGIN_PER_PLY * loop->depth <= loop->alpha;
}

INLINE bool loses_too_much(const Node *node, const Loop *loop, Move move)
{
    return loop->depth <= LOSING_MOVE_DEPTH &&
           !exchange_reaches(&node->position, move, -LOSING_MARGIN_PER_PLY * loop->depth);
}

/* Four times the binary logarithm, near enough. */
INLINE int quarter_bits(int number)
{
    int bits = 31 - __builtin_clz((unsigned)number);
    return 4 * bits + ((4 * number >> bits) & 3);
}

/* Late move reductions, worked out in sixteenths of a ply. */
INLINE int reduction_for(Worker *worker, const Node *node, const Loop *loop, Move move)
{
    if (!worker->selective || loop->depth < REDUCTION_DEPTH || in_check(node))
        return 0;
    int sixteenths = REDUCTION_BASE + REDUCTION_SLOPE * quarter_bits(loop->depth) *
                                          quarter_bits(loop->tried + 1) / 32;
    sixteenths -= loop->on_main_line ? 16 : 0;
    sixteenths += root_moves_at(worker, node) ? 0 : REDUCTION_OPP;
    if (!is_noisy(&node->position, move))
        sixteenths -= 16 * *history_of(worker, &node->position, move) / REDUCTION_HISTORY;
    return clamp_int(sixteenths / 16, 0, loop->depth - 1);
}

/* A check leaves few answers, so following it is cheap. */
INLINE int extension_for(const Worker *worker, const Node *node)
{
    return worker->selective && in_check(node) && node->ply < 2 * worker->depth ? CHECK_EXTENSION
                                                                                : 0;
}

/* OPPS: between two moves of the root player, only so many opponents may go past the narrow width.
 * BRS+ is one free opponent with a narrow width of 1. */
INLINE int free_opponents_left(const Worker *worker, const Node *node)
{
    return worker->opps.free_opponents -
           (is_second_opponent(worker, node) && node[-1].used_freedom);
}

INLINE int width_for(const Worker *worker, const Node *node)
{
    if (root_moves_at(worker, node) || plays_past_a_fall(&node->position) ||
        (USE_FREE_CHECK && in_check(node)))
        return MAX_MOVES;
    return free_opponents_left(worker, node) > 0 ? worker->opps.wide : worker->opps.narrow;
}

#endif
