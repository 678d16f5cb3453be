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
    if (USE_PVS && score > alpha && beta > alpha + 1)
        score = search_child(worker, child, alpha, alpha + 1, depth);
    if (score > alpha)
        score = search_child(worker, child, alpha, beta, depth);
    return score;
}

INLINE int search_one_move(Worker *worker, Node *node, const Loop *loop, Move move, Stage stage)
{
    node->used_freedom = loop->tried >= worker->opps.narrow && !(USE_FREE_CHECK && in_check(node));
    Node *child = enter(worker, node, move);
    if (loop->tried == 0)
        return search_child(worker, child, loop->alpha, loop->beta, loop->depth - 1);
    int reduction = stage >= TRY_QUIET ? reduction_for(worker, node, loop, move) : 0;
    return search_later_child(worker, child, loop->alpha, loop->beta, loop->depth - 1, reduction);
}

INLINE bool skips_move(const Worker *worker, const Node *node, const Loop *loop, Picker *picker,
                       Move move)
{
    if (!may_prune_moves(worker, node, loop))
        return false;
    if (has_tried_enough(loop) || quiet_moves_are_futile(node, loop))
        picker->wants_quiet = false;
    if (picker->stage == TRY_QUIET && !picker->wants_quiet)
        return true;
    return picker->stage >= TRY_QUIET && loses_too_much(node, loop, move);
}

INLINE void note_score(Worker *worker, Node *node, Loop *loop, Move move, int score)
{
    if (worker->selective && is_downfall_score(for_mover(worker, node, score)))
        loop->downfall = score;
    if (is_self_defeat(worker, node, score))
        return;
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
    Picker picker = picker_for(worker, node, hint, true, prey_of(worker, node));
    for (Move move;
         loop->best < loop->beta && loop->tried < loop->width && (move = next_move(&picker));) {
        if (skips_move(worker, node, loop, &picker, move) ||
            persona_overlooks(&worker->persona, &node->position, move))
            continue;
        int score = search_one_move(worker, node, loop, move, picker.stage);
        if (worker->stopped)
            return;
        note_score(worker, node, loop, move, score);
    }
}

/* If the root player fails here because an opponent falls, the score says so, and that opponent
 * will not count on the move that led here. */
INLINE int final_score(Worker *worker, const Node *node, const Loop *loop)
{
    if (loop->best == -INFINITE_SCORE)
        return loop->downfall ? loop->downfall : static_score(worker, node);
    bool blames = USE_STICKY && loop->downfall && !loop->best_move && root_moves_at(worker, node);
    return blames ? loop->downfall : loop->best;
}

INLINE void set_standing(Worker *worker, Node *node, const Loop *loop, Entry *entry)
{
    node->standing = NO_SCORE;
    if (!worker->selective || side_is_checked(worker, node) || loop->width == 1)
        return;
    if (entry->extra == NO_SCORE)
        entry->extra = static_score(worker, node);
    node->standing = faded_score(worker, node, entry->extra);
}

INLINE bool null_move_holds(Worker *worker, Node *node, const Loop *loop)
{
    if (loop->on_main_line || loop->depth < NULL_MOVE_DEPTH || node->standing == NO_SCORE ||
        node->standing < loop->beta || node->follows_pass || is_second_opponent(worker, node) ||
        is_decisive(loop->beta) || node->accumulator.force[node->position.turn] == 0)
        return false;
    node->used_freedom = false;
    int depth = loop->depth - 1 - NULL_MOVE_REDUCTION - loop->depth / 4;
    int score = search_child(worker, enter_by_passing(node), loop->beta - 1, loop->beta, depth);
    return score >= loop->beta && !is_downfall_score(for_mover(worker, node, score));
}

/* Mate distance pruning: no end can come sooner than the next beat. */
INLINE bool window_is_out_of_reach(const Node *node, int alpha, int beta, int *score)
{
    int best_possible = win_at(node->beat + 1);
    *score = alpha >= best_possible ? best_possible : -best_possible;
    return alpha >= best_possible || beta <= -best_possible;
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
    start_loop(&loop, alpha, beta, min_int(depth + extension_for(worker, node), MAX_DEPTH),
               width_for(worker, node));
    /* A narrowed node has another value than the same position searched wide. */
    uint64_t key = table_key(worker, node) ^ ((uint64_t)loop.width << 16);
    Entry entry = look_up(worker, node, key);
    bool trusts_table = worker->selective || !path_matters(node, depth);
    if (trusts_table && !loop.on_main_line && entry_decides(worker, entry, alpha, beta, loop.depth))
        return entry.score;

    set_standing(worker, node, &loop, &entry);
    if (stands_well_enough(worker, node, &loop))
        return node->standing;
    if (null_move_holds(worker, node, &loop))
        return node->standing;

    search_moves(worker, node, &loop, entry.move);
    if (worker->stopped)
        return 0;
    score = final_score(worker, node, &loop);
    Bound bound = score >= beta ? LOWER_BOUND : loop.best_move ? EXACT_BOUND : UPPER_BOUND;
    table_store(&worker->table, key,
                (Entry){loop.best_move, redate(score, -node->beat), entry.extra, loop.depth,
                        trusts_table ? bound : NO_BOUND});
    return score;
}

/* `tried` root moves have been searched before this one. */
INLINE int search_root_move(Worker *worker, Move move, int alpha, int beta, int depth, int tried)
{
    Loop loop;
    start_loop(&loop, alpha, beta, depth, MAX_MOVES);
    loop.tried = tried;
    loop.on_main_line = true;
    Node *root = worker->nodes;
    return search_one_move(worker, root, &loop, move,
                           is_noisy(&root->position, move) ? TRY_NOISY : TRY_QUIET);
}

#endif
