/* Paranoid search tells the worst that can follow a move. Its outlook tells what will probably
 * follow: each opponent replies as we would in its seat, and we search on from there. */
#ifndef ALPHABETA_OUTLOOK_H
#define ALPHABETA_OUTLOOK_H

#include "search/alphabeta/paranoid.h"

/* How many rounds an outlook searches during an iteration of this depth, or 0 if there is none. */
INLINE int outlook_rounds(const Worker *worker, int depth)
{
    if (!worker->selective || depth < OUTLOOK_DEPTH || plays_past_a_fall(&worker->nodes->position))
        return 0;
    return max_int(1, depth / DEPTH_PER_OUTLOOK_ROUND);
}

/* Whose game a search plays. */
typedef struct Viewpoint {
    Colour player;
    uint64_t salt;
    Persona persona;
} Viewpoint;

/* For the search from this node on. Returns the one that it replaces. */
INLINE Viewpoint take_viewpoint(Worker *worker, Node *node, Viewpoint viewpoint)
{
    Viewpoint before = {worker->root_player, worker->salt, worker->persona};
    worker->root_player = viewpoint.player;
    worker->salt = viewpoint.salt;
    worker->persona = viewpoint.persona;
    accumulate(&node->accumulator, worker->network, &node->position, viewpoint.player);
    return before;
}

/* The move that the node's mover would find for itself, or NO_MOVE if its game is over. */
OUT_OF_LINE Move likely_move(Worker *worker, Node *node, int depth)
{
    Colour mover = node->position.turn;
    Viewpoint ours = take_viewpoint(
        worker, node, (Viewpoint){.player = mover, .salt = scramble(worker->salt + mover)});
    for (int reached = 1; reached <= depth; reached++)
        search_node(worker, node, -INFINITE_SCORE, INFINITE_SCORE, reached);
    take_viewpoint(worker, node, ours);
    return node->pv.length > 0 && !worker->thread.stopped ? node->pv.moves[0] : NO_MOVE;
}

/* The root player's score after the move and its likely replies, held within reach of `near`. */
OUT_OF_LINE int outlook_after(Worker *worker, Move move, int rounds, int near)
{
    Node *node = enter(worker, worker->nodes, move, true);
    while (!root_moves_at(worker, node) && !plays_past_a_fall(&node->position) &&
           (move = likely_move(worker, node, 2 * rounds - 1)))
        node = enter(worker, node, move, true);
    int low = near - OUTLOOK_REACH, high = near + OUTLOOK_REACH, depth = PLAYERS * rounds;
    int score = root_moves_at(worker, node) ? search_node(worker, node, low, high, depth)
                                            : -search_node(worker, node, -high, -low, depth);
    return clamp_int(score, low, high);
}

/* The first outlook of a length, which is that of the best move so far, is the measure of the rest.
 * Shorter ones stand in until they are renewed, and keep their distance from it. */
INLINE void assess_first_outlook(Worker *worker, RootMove *move, int rounds)
{
    int shift = move->outlook.bonus;
    for (int i = 0; i < worker->search->move_count; i++)
        worker->root_moves[i].outlook.bonus -= shift;
    int near = clamp_int(move->score, -GREATEST_OUTPUT, GREATEST_OUTPUT) + OUTLOOK_RELIEF;
    worker->par = (Par){rounds, outlook_after(worker, move->pv.moves[0], rounds, near)};
    move->outlook.rounds = rounds;
}

INLINE void assess_outlook(Worker *worker, RootMove *move, int rounds)
{
    if (worker->par.rounds != rounds) {
        assess_first_outlook(worker, move, rounds);
        return;
    }
    int lead =
        outlook_after(worker, move->pv.moves[0], rounds, worker->par.score) - worker->par.score;
    move->outlook = (Outlook){rounds, lead * OUTLOOK_SIXTEENTHS / 16};
}

/* A move that has no outlook yet is taken to have a good one, so that it can earn a look. */
INLINE int outlook_bonus(const RootMove *move, int rounds)
{
    if (rounds == 0)
        return 0;
    return move->outlook.rounds ? move->outlook.bonus : OUTLOOK_HOPE;
}

#endif
