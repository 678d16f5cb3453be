/* Paranoid search: alpha-beta between the root player and both opponents. */
#ifndef SEARCH_PARANOID_H
#define SEARCH_PARANOID_H

#include "search/quiescence.h"

static int search_node(Worker *worker, Node *node, int alpha, int beta, int depth);

INLINE int search_child(Worker *worker, Node *child, int alpha, int beta, int depth)
{
    return changes_side(worker, child) ? -search_node(worker, child, -beta, -alpha, depth)
                                       : search_node(worker, child, alpha, beta, depth);
}

INLINE bool entry_decides(const Worker *worker, Entry entry, int alpha, int beta, int depth)
{
    if (worker->selective ? entry.depth < depth : entry.depth != depth)
        return false;
    return entry.bound == EXACT_BOUND || (entry.bound == LOWER_BOUND && entry.score >= beta) ||
           (entry.bound == UPPER_BOUND && entry.score <= alpha);
}

static int search_node(Worker *worker, Node *node, int alpha, int beta, int depth)
{
    if (depth <= 0 && worker->selective)
        return quiesce(worker, node, alpha, beta, QUIESCENCE_PLIES);
    int best = -INFINITE_SCORE;
    if (is_settled(worker, node, &best))
        return best;
    if (depth <= 0)
        return static_score(worker, node);

    Entry entry = {0};
    bool trusts_table = worker->selective || !path_matters(node, depth);
    table_find(&worker->table, table_key(worker, node), &entry);
    entry.score = redate(entry.score, node->beat);
    if (trusts_table && entry_decides(worker, entry, alpha, beta, depth))
        return entry.score;

    Picker picker = picker_for(node, entry.move, true);
    entry = (Entry){.depth = depth, .bound = UPPER_BOUND};
    for (Move move; best < beta && (move = next_move(&picker));) {
        Node *child = enter(worker, node, move);
        int score = search_child(worker, child, alpha, beta, depth - 1);
        if (worker->stopped)
            return 0;
        best = max_int(best, score);
        if (score > alpha) {
            alpha = score;
            entry.move = move;
            entry.bound = score >= beta ? LOWER_BOUND : EXACT_BOUND;
            extend_line(&node->pv, move, &child->pv);
        }
    }
    entry.score = redate(best, -node->beat);
    entry.bound = trusts_table ? entry.bound : NO_BOUND;
    table_store(&worker->table, table_key(worker, node), entry);
    return best;
}

#endif
