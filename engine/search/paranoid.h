/* Alpha-beta between the root player and both opponents: paranoid search, and best-reply search,
 * which is the same with the opponents' choices narrowed. */
#ifndef SEARCH_PARANOID_H
#define SEARCH_PARANOID_H

#include "search/quiescence.h"
#include "search/selective.h"

static int search_node(Worker *worker, Node *node, int alpha, int beta, int depth);

INLINE int search_child(Worker *worker, Node *child, int alpha, int beta, int depth)
{
    return changes_side(worker, child) ? -search_node(worker, child, -beta, -alpha, depth)
                                       : search_node(worker, child, alpha, beta, depth);
}

/* Principal variation search: a later move is only asked whether it beats alpha, at first with a
 * reduced depth, and is searched in full if it does. */
INLINE int search_later_child(Worker *worker, Node *child, int alpha, int beta, int depth,
                              int reduction)
{
    int score = alpha + 1;
    if (reduction > 0)
        score = search_child(worker, child, alpha, alpha + 1, depth - reduction);
    if (score > alpha && beta > alpha + 1)
        score = search_child(worker, child, alpha, alpha + 1, depth);
    if (score > alpha)
        score = search_child(worker, child, alpha, beta, depth);
    return score;
}

INLINE int search_one_move(Worker *worker, Node *node, const Loop *loop, Move move, bool is_late)
{
    node->used_freedom = loop->tried >= worker->opps.narrow;
    Node *child = enter(worker, node, move);
    if (loop->tried == 0)
        return search_child(worker, child, loop->alpha, loop->beta, loop->depth - 1);
    int reduction = is_late ? reduction_for(worker, node, loop, move) : 0;
    return search_later_child(worker, child, loop->alpha, loop->beta, loop->depth - 1, reduction);
}

INLINE void note_score(Worker *worker, Node *node, Loop *loop, Move move, int score)
{
    if (is_self_defeat(worker, node, score)) {
        loop->self_defeat = score;
        return;
    }
    /* A narrowed opponent goes on until it has a move that does not lose. */
    loop->tried += score > -DECISIVE || loop->width == MAX_MOVES;
    loop->best = max_int(loop->best, score);
    if (score > loop->alpha) {
        loop->alpha = score;
        loop->best_move = move;
        if (loop->on_main_line)
            extend_line(&node->pv, move, &node[1].pv);
    }
    if (is_noisy(&node->position, move))
        return;
    if (score >= loop->beta)
        learn_from_cutoff(worker, node, move, loop->failed, loop->failed_count, loop->depth);
    else if (loop->failed_count < MOST_BLAMED)
        loop->failed[loop->failed_count++] = move;
}

INLINE void search_moves(Worker *worker, Node *node, Loop *loop, Move hint)
{
    Picker picker;
    start_picker(&picker, worker, node, hint, prey_of(worker, node));
    for (Move move;
         loop->best < loop->beta && loop->tried < loop->width && (move = next_move(&picker));) {
        if (prunes_move(worker, node, loop, &picker, move) ||
            persona_overlooks(&worker->persona, &node->position, move))
            continue;
        bool is_late = picker.stage >= TRY_QUIET && picker.tier != GIVES_CHECK;
        int score = search_one_move(worker, node, loop, move, is_late);
        if (worker->stopped)
            return;
        note_score(worker, node, loop, move, score);
    }
    /* Every move defeats the mover, or was overlooked. */
    if (loop->best == -INFINITE_SCORE)
        loop->best = loop->self_defeat ? loop->self_defeat : static_score(worker, node);
}

INLINE int standing_of(Worker *worker, const Node *node, const Loop *loop)
{
    if (!worker->selective || side_is_checked(worker, node) || loop->width == 1)
        return NO_SCORE;
    return faded_score(worker, node);
}

/* Null move: a side that stays above beta even if it passes needs no full search. */
INLINE bool holds_after_passing(Worker *worker, Node *node, const Loop *loop)
{
    if (!may_try_passing(worker, node, loop))
        return false;
    node->used_freedom = false;
    int depth = loop->depth - 1 - NULL_MOVE_REDUCTION - loop->depth / 4;
    int score = search_child(worker, enter_by_passing(node), loop->beta - 1, loop->beta, depth);
    return score >= loop->beta && !is_one_point(for_mover(worker, node, score));
}

/* Mate distance pruning: no end can come sooner than the next beat. */
INLINE bool window_is_out_of_reach(const Node *node, int alpha, int beta, int *score)
{
    int best_possible = win_at(node->beat + 1);
    *score = alpha >= best_possible ? best_possible : -best_possible;
    return alpha >= best_possible || beta <= -best_possible;
}

/* For a node above the horizon, where the game goes on. */
INLINE int search_inner_node(Worker *worker, Node *node, Loop *loop)
{
    /* First, since that fills the wait for the table's memory. */
    node->standing = standing_of(worker, node, loop);

    /* A narrowed node has another value than the same position searched wide. */
    uint64_t key = table_key(worker, node) ^ ((uint64_t)loop->width << 16);
    Entry entry = look_up(worker, node, key);
    bool trusts_table = worker->selective || !path_matters(node, loop->depth);
    if (trusts_table && !loop->on_main_line &&
        entry_decides(worker, entry, loop->alpha, loop->beta, loop->depth))
        return entry.score;

    if (holds_after_passing(worker, node, loop))
        return node->standing;
    if (lacks_hint(worker, loop, entry.move))
        loop->depth--;

    search_moves(worker, node, loop, entry.move);
    if (worker->stopped)
        return 0;
    Bound bound = loop->best >= loop->beta ? LOWER_BOUND
                  : loop->best_move        ? EXACT_BOUND
                                           : UPPER_BOUND;
    table_store(&worker->table, key,
                (Entry){.move = loop->best_move,
                        .score = redate(loop->best, -node->beat),
                        .depth = loop->depth,
                        .bound = trusts_table ? bound : NO_BOUND});
    return loop->best;
}

static int search_node(Worker *worker, Node *node, int alpha, int beta, int depth)
{
    restart(node);
    if (depth <= 0 && worker->selective)
        return quiesce(worker, node, alpha, beta, QUIESCENCE_PLIES);
    prefetch_entry(worker, node, depth);
    int score;
    if (is_settled(worker, node, &score) || window_is_out_of_reach(node, alpha, beta, &score))
        return score;
    if (depth <= 0)
        return static_score(worker, node);
    Loop loop;
    start_loop(&loop, alpha, beta, depth, width_for(worker, node));
    return search_inner_node(worker, node, &loop);
}

/* `tried` root moves have been searched before this one. */
INLINE int search_root_move(Worker *worker, Move move, int alpha, int beta, int depth, int tried)
{
    Loop loop;
    start_loop(&loop, alpha, beta, depth, MAX_MOVES);
    loop.tried = tried;
    loop.on_main_line = true;
    Node *root = worker->nodes;
    return search_one_move(worker, root, &loop, move, !is_noisy(&root->position, move));
}

#endif
