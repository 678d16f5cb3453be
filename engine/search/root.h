/* One root move under alpha-beta. */
#ifndef SEARCH_ROOT_H
#define SEARCH_ROOT_H

#include "search/paranoid.h"

INLINE int search_at_risk(Worker *worker, const RootMove *root_move, const Loop *loop)
{
    Node *root = worker->nodes;
    Move move = root_move->pv.moves[0];
    enter(worker, root, move, loop->depth > 1);
    return search_one_move(worker, root, loop, move, !is_noisy(&root->position, move),
                           flat_toll(max_int(root_move->risk, 0)));
}

/* Going back to an earlier position invites a draw, by quiet moves that the search may prune. */
INLINE void assess_risk(Worker *worker, RootMove *move)
{
    Line found = worker->nodes[1].pv;
    move->risk = HELPMATE_COST * count_helpmates(worker, move->pv.moves[0]);
    if (past_may_hold(&worker->search->past, worker->nodes[1].position.key))
        move->risk += RETURN_COST;
    worker->nodes[1].pv = found;
}

/* `tried` root moves have been searched before this one. Its risk is assessed only once it might be
 * played. */
INLINE int search_root_move(Worker *worker, RootMove *move, int alpha, int beta, int depth,
                            int tried)
{
    Loop loop;
    start_loop(&loop, alpha, beta, depth, MAX_MOVES);
    loop.tried = tried;
    loop.on_main_line = true;
    int score = search_at_risk(worker, move, &loop);
    if (score <= alpha || worker->stopped || move->risk != UNKNOWN_RISK || depth < HELPMATE_DEPTH ||
        !worker->selective)
        return score;
    assess_risk(worker, move);
    return move->risk ? search_at_risk(worker, move, &loop) : score;
}

#endif
