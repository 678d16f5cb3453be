/* Walking the tree, whatever the algorithm: entering a node, and seeing that the game is over. */
#ifndef ALPHABETA_TREE_H
#define ALPHABETA_TREE_H

#include <string.h>

#include "search/alphabeta/worker.h"
#include "tactics/see.h"
#include "tactics/threats.h"

INLINE uint64_t table_key(const Worker *worker, const Node *node)
{
    return node->position.key ^ worker->salt;
}

/* A node that is searched again starts over with its list of moves and its line. */
INLINE void restart(Node *node)
{
    node->list_end = node[-1].list_end;
    node->pv.length = 0;
}

/* As the first position of a game. */
INLINE void plant_root(Worker *worker, const Position *position)
{
    Node *root = worker->nodes;
    *root = (Node){.position = *position,
                   .map = &root->own_map,
                   .list_end = worker->lists,
                   .quiet_estimate = NO_SCORE};
    accumulate(&root->accumulator, worker->network, position, position->turn);
    map_attacks(&root->own_map, position);
    guard_by_rules(&root->guard, position, root->map);
    add_caution(&root->guard, position, root->map);
}

INLINE void start_child(Node *child, const Node *node)
{
    child->ply = node->ply + 1;
    child->beat = node->beat + beats_to(&child->position, node->position.turn);
    restart(child);
}

INLINE uint64_t *recalled_value(Worker *worker, const Node *node)
{
    return &worker->memory.values[table_key(worker, node) % RECALLED_VALUES];
}

/* True at the node where the first player has left a game that goes on. */
INLINE bool follows_first_fall(const Node *node)
{
    return is_duel(&node->position) && !is_duel(&node[-1].position);
}

/* The one place where a node is counted. Only an inner node has a table entry. */
OUT_OF_LINE Node *enter(Worker *worker, Node *node, Move move, bool is_inner)
{
    Node *child = node + 1;
    child->accumulator = node->accumulator;
    play_move((Edit){&child->position, true, eval_note_piece, &child->accumulator}, &node->position,
              move);
    if (is_inner)
        __builtin_prefetch(bucket_of(&worker->table, table_key(worker, child)));
    __builtin_prefetch(recalled_value(worker, child));
    if (RARELY(follows_first_fall(child)))
        accumulate(&child->accumulator, worker->network, &child->position, worker->root_player);
    follow_move(&child->own_map, node->map, &node->position, &child->position, move);
    child->map = &child->own_map;
    start_child(child, node);
    child->reversible_plies =
        min_int(node->reversible_plies + 1, reversible_plies(&child->position));
    child->follows_repetition = node->follows_repetition && child->reversible_plies > 0;
    child->follows_pass = false;
    child->quiet_estimate = is_noisy(&node->position, move) ? NO_SCORE : node->quiet_estimate;
    worker->selective_depth = max_int(worker->selective_depth, child->ply);
    if (RARELY(++worker->thread.node_count >= worker->thread.next_poll))
        search_poll(worker->search, &worker->thread);
    return child;
}

/* Hands the turn on without a move, so it counts as no node. The mover is not pressed. */
OUT_OF_LINE Node *enter_by_passing(Node *node)
{
    Node *child = node + 1;
    child->accumulator = node->accumulator;
    child->map = node->map;
    play_pass(&child->position, &node->position);
    start_child(child, node);
    child->reversible_plies = 0;
    child->follows_repetition = false;
    child->follows_pass = true;
    child->quiet_estimate = node->quiet_estimate;
    return child;
}

/* A player who stood still in the last round would have used the move to save its pieces. For a
 * node past the root. */
INLINE Bitboard spared_pieces(const Node *node)
{
    const Position *position = &node->position;
    Bitboard spared = NO_CELLS;
    for (const Node *later = node; later > node - 2; later--)
        spared |= later->follows_pass ? army_of(position, later[-1].position.turn) : NO_CELLS;
    return spared & ~position->by_type[KING];
}

INLINE void extend_line(Line *line, Move first, const Line *rest)
{
    line->moves[0] = first;
    memcpy(line->moves + 1, rest->moves, (size_t)rest->length * sizeof(Move));
    line->length = rest->length + 1;
}

typedef struct Visit {
    const Worker *worker;
    Node *node;
} Visit;

/* An exact search follows the rule. A selective one also takes the second time for a draw if the
 * first lay inside the tree: who repeats once can do it again. */
INLINE bool is_repetition(const void *context, const Position *position)
{
    const Worker *worker = ((const Visit *)context)->worker;
    Node *node = ((const Visit *)context)->node;
    const Past *past = &worker->search->past;
    uint64_t key = position->key;
    int round = players_left(position), earlier = 0, back = round;
    for (; back <= min_int(node->ply, node->reversible_plies); back += round)
        if (node[-back].position.key == key)
            earlier += worker->selective && back < node->ply ? 2 : 1;
    if (back <= node->reversible_plies && past_may_hold(past, key))
        for (; back <= node->reversible_plies; back += round)
            earlier += past->keys[back - node->ply - 1] == key;
    node->follows_repetition |= earlier > 0;
    return earlier >= 2;
}

/* True if a draw within `depth` plies could depend on how the node was reached, which a table
 * entry does not tell. A position needs a round to come back, and must stand three times. */
INLINE bool path_matters(const Node *node, int depth)
{
    const Position *position = &node->position;
    return node->follows_repetition ||
           position->quiet_count + depth >= quiet_count_limit(position) ||
           (node->reversible_plies > 0 && depth > players_left(position));
}

/* In check, or as good as: the mover cannot stand still. */
INLINE bool is_pressed_at(const Node *node)
{
    return is_pressed(&node->guard, &node->position);
}

/* Where captures win nothing, only those that have to be made are played out. */
INLINE bool is_quiescent(const Node *node)
{
    return !material_counts(&node->position) && !is_pressed_at(node);
}

typedef struct DatedEnding {
    Ending ending;
    int beat;
} DatedEnding;

/* A selective search takes a winning capture as made, and otherwise heeds what threatens the mover.
 */
INLINE bool ends_with_next_move(Node *node, DatedEnding *end)
{
    const Position *position = &node->position;
    Move capture = find_fatal_capture(position, &node->guard, node->map);
    if (!capture) {
        add_caution(&node->guard, position, node->map);
        return false;
    }
    *end = (DatedEnding){win_by(position, capture), node->beat + 1};
    return is_over(end->ending);
}

/* Sets the node's guard, which allows a move if the game goes on. */
INLINE bool game_ends(const Worker *worker, Node *node, DatedEnding *end)
{
    const Position *position = &node->position;
    guard_by_rules(&node->guard, position, node->map);
    Ending ending =
        ending_of(position, &node->guard, node->map, is_repetition, &(Visit){worker, node});
    if (is_over(ending)) {
        *end = (DatedEnding){ending, node->beat};
        return true;
    }
    Colour next = player_after(position, position->turn);
    node->next_in_check = has(node->map->by_foes[next], position->king[next]);
    return worker->selective && ends_with_next_move(node, end);
}

/* Only 2 points and 0 are dated. A player who is out of a drawn duel has lost before this end. */
INLINE int ending_value(const Position *position, DatedEnding end, Colour player)
{
    enum { ONE_POINT_IN_HALVES = ALL_HALF_POINTS / PLAYERS };
    int half_points = end.ending.half_points[player];
    if (is_won_by(end.ending, player))
        return win_at(end.beat);
    if (half_points > 0)
        return (half_points - ONE_POINT_IN_HALVES) * EVEN_DUEL;
    return is_duel(position) && !has_winner(end.ending) ? OUT_VALUE : -win_at(end.beat);
}

/* A fall is dated by the move that takes the king, although the turn may skip a seat after it. */
INLINE int fallen_value(const Node *node)
{
    return -win_at(node[-1].beat + 1);
}

#endif
