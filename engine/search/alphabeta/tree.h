/* Walking the tree, whatever the algorithm: entering a node, and seeing that the game is over. */
#ifndef ALPHABETA_TREE_H
#define ALPHABETA_TREE_H

#include <string.h>

#include "rules/legality.h"
#include "rules/outcome.h"
#include "rules/play.h"
#include "search/alphabeta/worker.h"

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
    *root = (Node){.position = *position, .map = &root->own_map, .list_end = worker->lists};
    accumulate(&root->accumulator, worker->network, position, position->turn);
    map_attacks(&root->own_map, position);
    guard_king(&root->guard, position);
}

INLINE void start_child(Node *child, const Node *node)
{
    Colour mover = node->position.turn;
    child->ply = node->ply + 1;
    child->beat =
        node->beat +
        (child->position.turn == next_of(mover) || has_last_fall(&child->position) ? 1 : 2);
    restart(child);
}

INLINE uint64_t *recalled_value(Worker *worker, const Node *node)
{
    return &worker->memory.values[table_key(worker, node) % RECALLED_VALUES];
}

/* True at the node where the first king has been taken from a game that goes on. */
INLINE bool follows_first_fall(const Node *node)
{
    return plays_past_a_fall(&node->position) && !node[-1].position.fall_count;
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
    worker->selective_depth = max_int(worker->selective_depth, child->ply);
    if (RARELY(++worker->thread.node_count >= worker->thread.next_poll))
        search_poll(worker->search, &worker->thread);
    return child;
}

/* Hands the turn on without a move, so it counts as no node. The mover is not in check. */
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

INLINE int players_left(const Position *position)
{
    return plays_past_a_fall(position) ? PLAYERS - 1 : PLAYERS;
}

/* An exact search follows the rule. A selective one also takes the second time for a draw if the
 * first lay inside the tree: who repeats once can do it again. */
INLINE bool is_repetition(const Worker *worker, Node *node)
{
    const Past *past = &worker->search->past;
    uint64_t key = node->position.key;
    int round = players_left(&node->position), earlier = 0, back = round;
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

INLINE bool in_check(const Node *node)
{
    return any(node->guard.checkers);
}

/* Where kings can be captured, a selective search still guards its own as if there were check. */
INLINE void set_guard(const Worker *worker, Node *node, bool can_take_king)
{
    if (rules_of(&node->position)->check || (worker->selective && !can_take_king))
        guard_king_by_map(&node->guard, &node->position, node->map);
    else
        guard_nothing(&node->guard, &node->position);
}

typedef struct Ending {
    Verdict verdict; /* both NOBODY in a draw */
    int beat;
} Ending;

#define DRAWN ((Ending){{NOBODY, NOBODY}, 0})

/* For a node whose guard allows no move. If only caution forbids them, the guard is lifted, and the
 * game goes on. */
OUT_OF_LINE bool ends_without_moves(Node *node, Ending *ending)
{
    const Position *position = &node->position;
    *ending = DRAWN;
    if (!rules_of(position)->check) {
        guard_nothing(&node->guard, position);
        return !has_legal_move(position, &node->guard, node->map);
    }
    if (in_check(node))
        *ending = (Ending){verdict_of_checkmate(position), node->beat};
    return true;
}

/* The player whose king the mover attacks, or NOBODY. */
INLINE Colour exposed_player(const Worker *worker, Node *node)
{
    const Position *position = &node->position;
    node->next_in_check = false;
    if (!rules_of(position)->check && !worker->selective)
        return NOBODY;
    Colour mover = position->turn, next = player_after(position, mover),
           previous = previous_of(mover);
    Bitboard by_mover = attacks_by_player(node->map, mover);
    node->next_in_check = has(node->map->by_foes[next], position->king[next]);
    if (node->next_in_check && has(by_mover, position->king[next]))
        return next;
    bool may_be_exposed = !rules_of(position)->check && !plays_past_a_fall(position);
    return may_be_exposed && has(by_mover, position->king[previous]) ? previous : NOBODY;
}

/* Sets the node's guard, unless the game is over. If it goes on, the guard allows a move. */
INLINE bool game_ends(const Worker *worker, Node *node, Ending *ending)
{
    const Position *position = &node->position;
    const RuleSet *rules = rules_of(position);
    if (!rules->check && has_last_fall(position)) {
        *ending = (Ending){verdict_of_win(position), node->beat};
        return true;
    }
    Colour exposed = exposed_player(worker, node);
    if (RARELY(exposed != NOBODY) && rules->check) {
        *ending = (Ending){{position->turn, exposed}, node->beat};
        return true;
    }
    set_guard(worker, node, exposed != NOBODY);
    if (RARELY(!has_legal_move(position, &node->guard, node->map)) &&
        ends_without_moves(node, ending))
        return true;
    *ending = DRAWN;
    if (has_bare_kings(position) || position->quiet_count >= quiet_count_limit(position) ||
        is_repetition(worker, node))
        return true;
    if (RARELY(exposed != NOBODY) &&
        (rules->end == FIRST_FALL_ENDS || plays_past_a_fall(position))) {
        Colour victim = position->fall_count ? position->falls[0].player : exposed;
        *ending = (Ending){{position->turn, victim}, node->beat + 1};
        return true;
    }
    return false;
}

INLINE int ending_value(const Position *position, Ending ending, Colour player)
{
    if (player == ending.verdict.winner)
        return win_at(ending.beat);
    if (player == ending.verdict.victim)
        return -win_at(ending.beat);
    if (ending.verdict.winner != NOBODY || !plays_past_a_fall(position))
        return 0;
    return is_out(position, player) ? OUT_VALUE : EVEN_DUEL;
}

/* A fall is dated by the move that takes the king, although the turn may skip a seat after it. */
INLINE int fallen_value(const Node *node)
{
    return -win_at(node[-1].beat + 1);
}

#endif
