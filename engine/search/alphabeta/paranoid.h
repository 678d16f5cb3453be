/* Alpha-beta between the root player and both opponents: paranoid search, and best-reply search,
 * which is the same with the opponents' choices narrowed. */
#ifndef ALPHABETA_PARANOID_H
#define ALPHABETA_PARANOID_H

#include "search/alphabeta/quiescence.h"
#include "search/alphabeta/selective.h"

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
    Node *child = enter(worker, node, move, loop->depth > 1);
    if (loop->tried == 0)
        return search_child(worker, child, loop->alpha, loop->beta, loop->depth - 1);
    return search_later_child(worker, child, loop->alpha, loop->beta, loop->depth - 1,
                              is_late ? reduction_for(worker, node, loop, move) : 0);
}

INLINE void note_score(Worker *worker, Node *node, Loop *loop, Move move, int score)
{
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

INLINE bool loop_goes_on(const Worker *worker, const Loop *loop)
{
    return loop->best < loop->beta && loop->tried < loop->width && !worker->thread.stopped;
}

INLINE void try_move(Worker *worker, Node *node, Loop *loop, Move move, bool is_late)
{
    int score = search_one_move(worker, node, loop, move, is_late);
    if (!worker->thread.stopped)
        note_score(worker, node, loop, move, score);
}

INLINE Move next_worthwhile(const Worker *worker, const Node *node, const Loop *loop,
                            MovePicker *picker)
{
    for (Move move; (move = next_move(picker));)
        if (!loses_too_much(worker, node, loop, picker, move) &&
            !persona_overlooks(&worker->persona, &node->position, move))
            return move;
    return NO_MOVE;
}

/* Near the leaves a claim would cost more than the work that it saves. */
INLINE Claim claim_at(const Worker *worker, const Node *node, const Loop *loop, Move move)
{
    bool shares = worker->has_company && loop->depth >= CLAIM_DEPTH && loop->tried > 0;
    return shares ? claim_for(table_key(worker, node), move) : NO_CLAIM;
}

INLINE void search_moves(Worker *worker, Node *node, Loop *loop, Move tt_move)
{
    MovePicker picker;
    start_picker(&picker, worker, node, tt_move, prey_of(worker, node));
    Backlog backlog;
    backlog.count = backlog.resumed = 0;
    while (loop_goes_on(worker, loop)) {
        Move move = next_worthwhile(worker, node, loop, &picker);
        DeferredMove deferred = {move, picker.stage >= ORDINARY};
        Claim claim = move ? claim_at(worker, node, loop, move) : NO_CLAIM;
        if (!move && !resume(&backlog, &deferred))
            break;
        bool is_claimed = claim && try_claim(&worker->shared->claims, claim);
        if (claim && !is_claimed && put_off(&backlog, deferred))
            continue;
        try_move(worker, node, loop, deferred.move, deferred.is_late);
        if (is_claimed)
            release_claim(&worker->shared->claims, claim);
        prune_stages(worker, node, loop, &picker);
    }
    /* Every move was overlooked. */
    if (loop->best == -INFINITE_SCORE)
        loop->best = static_score(worker, node);
}

INLINE int standing_of(Worker *worker, Node *node, const Loop *loop)
{
    if (!worker->selective || side_is_checked(worker, node) || loop->width == 1)
        return NO_SCORE;
    return take_standing(worker, node);
}

/* Null move: a side that stays above beta even if it passes needs no full search. */
INLINE bool holds_after_passing(Worker *worker, Node *node, const Loop *loop)
{
    if (!may_try_passing(worker, node, loop))
        return false;
    node->used_freedom = false;
    int depth = loop->depth - 1 - NULL_MOVE_REDUCTION - loop->depth / 4;
    int score = search_child(worker, enter_by_passing(node), loop->beta - 1, loop->beta, depth);
    return score >= loop->beta;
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
    uint64_t key = key_for_width(table_key(worker, node), loop->width);
    Entry entry = look_up(worker, node, key);
    bool trusts_table = worker->selective || !path_matters(node, loop->depth);
    if (trusts_table && !loop->on_main_line &&
        entry_decides(worker, entry, loop->alpha, loop->beta, loop->depth))
        return entry.score;

    node->standing = standing_of(worker, node, loop);
    if (is_reverse_futile(worker, node, loop) || holds_after_passing(worker, node, loop))
        return node->standing;
    if (lacks_tt_move(worker, loop, entry.move))
        loop->depth--;

    search_moves(worker, node, loop, entry.move);
    if (worker->thread.stopped)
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
