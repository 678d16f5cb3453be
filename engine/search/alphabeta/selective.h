/* Where the selective search spends less. */
#ifndef ALPHABETA_SELECTIVE_H
#define ALPHABETA_SELECTIVE_H

#include "search/alphabeta/sides.h"

/* The state of one node's loop over its moves. */
typedef struct Loop {
    int alpha, beta, depth;
    bool on_main_line;
    int best;
    Move best_move;
    int tried; /* moves that were searched and did not lose the mover the game */
    int width; /* the most that may be tried */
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
    loop->tried = loop->failed_count = 0;
    loop->failed[0] = NO_MOVE;
}

/* The static score says little while a king on the mover's side is attacked. */
INLINE bool side_is_checked(const Worker *worker, const Node *node)
{
    return is_pressed_at(node) || (node->next_in_check && is_first_opponent(worker, node));
}

/* Without officers, having to move can be a burden, and a pass would prove too much. */
INLINE bool may_try_passing(const Worker *worker, const Node *node, const Loop *loop)
{
    const Position *position = &node->position;
    return !loop->on_main_line && loop->depth >= NULL_MOVE_DEPTH && node->standing != NO_SCORE &&
           node->standing >= loop->beta && !is_decisive(loop->beta) && !node->follows_pass &&
           !is_second_opponent(worker, node) && node->guard.active &&
           overlap(node->guard.own, ~(position->by_type[PAWN] | position->by_type[KING]));
}

/* Reverse futility: so far ahead that a few plies will not change it. The root player needs the
 * wider margin, since two moves answer each of its own. */
INLINE bool is_reverse_futile(const Worker *worker, const Node *node, const Loop *loop)
{
    int margin =
        root_moves_at(worker, node) ? REVERSE_FUTILITY_PER_PLY : REVERSE_FUTILITY_PER_PLY / 3;
    return !loop->on_main_line && loop->depth <= REVERSE_FUTILITY_DEPTH &&
           node->standing != NO_SCORE && !is_decisive(loop->beta) && !node->next_in_check &&
           node->standing - margin * (loop->depth + 1) >= loop->beta;
}

/* A node that no earlier search left a move for is seldom an important one. */
INLINE bool lacks_tt_move(const Worker *worker, const Loop *loop, Move tt_move)
{
    return worker->selective && !tt_move && loop->depth >= NO_TT_MOVE_DEPTH;
}

INLINE bool may_prune_moves(const Worker *worker, const Node *node, const Loop *loop)
{
    return worker->selective && loop->tried > 0 && loop->best > -DECISIVE && !is_pressed_at(node);
}

/* Move-count pruning: late in the order, a quiet move is seldom the best. */
INLINE bool has_tried_enough(const Loop *loop)
{
    return loop->tried >= LATE_MOVES_KEPT + loop->depth * loop->depth / LATE_MOVES_DIVISOR;
}

/* Tells the picker what it need no longer offer. */
INLINE void prune_stages(const Worker *worker, const Node *node, const Loop *loop,
                         MovePicker *picker)
{
    if (!may_prune_moves(worker, node, loop))
        return;
    if (has_tried_enough(loop))
        skip_quiet_moves(picker);
    if (loop->depth <= LOSING_MOVE_DEPTH)
        skip_stage(picker, HANGING);
}

INLINE bool loses_too_much(const Worker *worker, const Node *node, const Loop *loop,
                           const MovePicker *picker, Move move)
{
    return picker->stage == DOUBTFUL && loop->depth <= LOSING_MOVE_DEPTH &&
           may_prune_moves(worker, node, loop) && !is_useful_check(picker, move) &&
           (!is_sound_at(node, move) || has_tried_enough(loop));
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
    if (!worker->selective || loop->depth < REDUCTION_DEPTH || is_pressed_at(node))
        return 0;
    int sixteenths = REDUCTION_BASE + REDUCTION_SLOPE * quarter_bits(loop->depth) *
                                          quarter_bits(loop->tried + 1) / 32;
    sixteenths -= loop->on_main_line ? 16 : 0;

    if (!is_noisy(&node->position, move))
        sixteenths -= *history_of(worker, &node->position, move) / HISTORY_PER_SIXTEENTH;
    return clamp_int(sixteenths / 16, 0, loop->depth - 1);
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
    if (!mover_has_ally(worker, node))
        return MAX_MOVES;
    return free_opponents_left(worker, node) > 0 ? worker->opps.wide : worker->opps.narrow;
}

#endif
