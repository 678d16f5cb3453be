/* The game as two sides: the root player, and the opponents as one. A node's score is from the view
 * of its mover's side, which changes on only two plies in three. */
#ifndef ALPHABETA_SIDES_H
#define ALPHABETA_SIDES_H

#include "search/alphabeta/movepick.h"
#include "search/persona.h"

INLINE bool root_moves_at(const Worker *worker, const Node *node)
{
    return node->position.turn == worker->root_player;
}

INLINE bool is_first_opponent(const Worker *worker, const Node *node)
{
    return node->position.turn == next_of(worker->root_player) && !is_duel(&node->position);
}

INLINE bool is_second_opponent(const Worker *worker, const Node *node)
{
    return node->position.turn == previous_of(worker->root_player) && !is_duel(&node->position);
}

INLINE bool root_moves_against_two(const Worker *worker, const Node *node)
{
    return root_moves_at(worker, node) && !is_duel(&node->position);
}

INLINE bool mover_has_ally(const Worker *worker, const Node *node)
{
    return !root_moves_at(worker, node) && !is_duel(&node->position);
}

INLINE bool changes_side(const Worker *worker, const Node *child)
{
    return root_moves_at(worker, child) != root_moves_at(worker, child - 1);
}

INLINE int for_mover(const Worker *worker, const Node *node, int root_value)
{
    return root_moves_at(worker, node) ? root_value : -root_value;
}

/* The pieces whose capture helps the mover's side. */
INLINE Bitboard prey_of(const Worker *worker, const Node *node)
{
    const Position *position = &node->position;
    if (!mover_has_ally(worker, node))
        return ALL_CELLS;
    return position->by_colour[worker->root_player] | position->by_type[KING];
}

INLINE bool is_foreseen_duel(const Worker *worker, const Position *position)
{
    return is_duel(position) && !searches_duel(worker);
}

/* Whether to enter a duel is judged by both sides' estimates of it, since in a bare position one
 * alone can be off by thousands. */
INLINE int static_value(const Worker *worker, const Node *node)
{
    const Position *position = &node->position;
    const Network *network = worker->network;
    Colour player = worker->root_player;
    int value = worker->selective && !is_foreseen_duel(worker, position)
                    ? eval_output(network, position, node->map, &node->accumulator, player)
                : searches_duel(worker) ? eval_duel_lead(network, position, node->map, player)
                                        : eval_values(network, position, node->map).of[player];
    return RARELY(worker->persona.is_biased) ? persona_value(&worker->persona, position, value)
                                             : value;
}

INLINE int static_score(Worker *worker, const Node *node)
{
    uint64_t key = table_key(worker, node), *recalled = recalled_value(worker, node);
    if ((*recalled ^ key) > UINT16_MAX)
        *recalled = (key & ~(uint64_t)UINT16_MAX) | (uint16_t)static_value(worker, node);
    return for_mover(worker, node, (int16_t)*recalled);
}

/* A lead fades as the draw by the quiet count comes nearer, which urges the leader on. */
INLINE int faded_score(Worker *worker, const Node *node)
{
    int draw = is_foreseen_duel(worker, &node->position) ? EVEN_DUEL : 0;
    int lead = for_mover(worker, node, static_score(worker, node)) - draw;
    int fading = FADING_PLIES - node->position.quiet_count;
    return for_mover(worker, node, draw + lead * fading / FADING_PLIES);
}

INLINE int take_standing(Worker *worker, Node *node)
{
    int score = faded_score(worker, node);
    node->quiet_estimate = for_mover(worker, node, score);
    return score;
}

INLINE int root_value_of(const Worker *worker, const Position *position, DatedEnding end)
{
    if (!searches_duel(worker) || is_won_by(end.ending, worker->root_player))
        return ending_value(position, end, worker->root_player);
    return has_winner(end.ending) ? -win_at(end.beat) : 0;
}

/* True, with the score, if nothing is left for the root player to play for. */
OUT_OF_LINE bool is_settled(Worker *worker, Node *node, int *score)
{
    DatedEnding end;
    if (follows_first_fall(node) && is_out(&node->position, worker->root_player))
        *score = -fallen_value(node);
    else if (game_ends(worker, node, &end))
        *score = for_mover(worker, node, root_value_of(worker, &node->position, end));
    else if (RARELY(node->ply >= MAX_PLY - 1))
        *score = static_score(worker, node);
    else
        return false;
    return true;
}

INLINE bool entry_decides(const Worker *worker, Entry entry, int alpha, int beta, int depth)
{
    if (worker->selective ? entry.depth < depth : entry.depth != depth)
        return false;
    return entry.bound == EXACT_BOUND || (entry.bound == LOWER_BOUND && entry.score >= beta) ||
           (entry.bound == UPPER_BOUND && entry.score <= alpha);
}

INLINE Entry look_up(const Worker *worker, const Node *node, uint64_t key)
{
    Entry entry = {0};
    table_find(&worker->table, key, &entry);
    entry.score = redate(entry.score, node->beat);
    return entry;
}

#endif
