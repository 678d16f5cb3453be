/* One root move under alpha-beta. */
#ifndef ALPHABETA_ROOT_H
#define ALPHABETA_ROOT_H

#include "search/alphabeta/outlook.h"

INLINE int fee_for(const Worker *worker, const RootMove *move, int depth)
{
    return max_int(move->risk, 0) - outlook_bonus(move, outlook_rounds(worker, depth));
}

INLINE bool has_stood_before(const Past *past, uint64_t key)
{
    for (int i = 0; i < past->count; i++)
        if (past->keys[i] == key)
            return true;
    return false;
}

/* Going back to an earlier position invites a draw, by quiet moves that the search may prune. */
INLINE int risk_of(Worker *worker, Move move)
{
    int risk = HELPMATE_COST * count_helpmates(worker, move);
    bool goes_back = has_stood_before(&worker->search->past, worker->nodes[1].position.key);
    return risk + (goes_back ? RETURN_COST : 0);
}

INLINE bool risk_is_due(const Worker *worker, const RootMove *move, int depth)
{
    return worker->selective && move->risk == UNKNOWN_RISK && depth >= HELPMATE_DEPTH;
}

INLINE bool outlook_is_due(const Worker *worker, const RootMove *move, int depth)
{
    return move->outlook.rounds < outlook_rounds(worker, depth) && !is_decisive(move->score);
}

OUT_OF_LINE void assess(Worker *worker, RootMove *move, int depth)
{
    if (risk_is_due(worker, move, depth))
        move->risk = risk_of(worker, move->pv.moves[0]);
    if (outlook_is_due(worker, move, depth))
        assess_outlook(worker, move, outlook_rounds(worker, depth));
}

OUT_OF_LINE int search_in_window(Worker *worker, const RootMove *root_move, Window window,
                                 int depth, int tried)
{
    Loop loop;
    start_loop(&loop, window.alpha, window.beta, depth, MAX_MOVES);
    loop.tried = tried;
    loop.on_main_line = true;
    Node *root = worker->nodes;
    Move move = root_move->pv.moves[0];
    enter(worker, root, move, depth > 1);
    return search_one_move(worker, root, &loop, move, !is_noisy(&root->position, move),
                           flat_toll(fee_for(worker, root_move, depth)));
}

/* `tried` root moves have been searched before this one. It is assessed only once a null window
 * shows that it might be played. */
INLINE int search_root_move(Worker *worker, RootMove *move, int alpha, int beta, int depth,
                            int tried)
{
    if (risk_is_due(worker, move, depth) || outlook_is_due(worker, move, depth)) {
        if (tried > 0) {
            int score = search_in_window(worker, move, (Window){alpha, alpha + 1}, depth, tried);
            if (score <= alpha || worker->thread.stopped)
                return score;
        }
        assess(worker, move, depth);
    }
    return search_in_window(worker, move, (Window){alpha, beta}, depth, tried);
}

#endif
