/* Max-n: each player picks what is best for itself, and all three values are backed up. */
#ifndef ALPHABETA_MAXN_H
#define ALPHABETA_MAXN_H

#include "search/alphabeta/movepick.h"

static Values maxn_node(Worker *worker, Node *node, int parent_best, int depth);

/* Ties go against the root player, and the root player's own against the next player. With a fixed
 * rule the value depends on neither the order of moves nor the number of threads. */
INLINE bool prefers(const Worker *worker, Colour mover, Values a, Values b)
{
    Colour rival = mover == worker->root_player ? next_of(mover) : worker->root_player;
    if (a.of[mover] != b.of[mover])
        return a.of[mover] > b.of[mover];
    if (a.of[rival] != b.of[rival])
        return a.of[rival] < b.of[rival];
    Colour third = WHITE + RED + BLACK - mover - rival;
    return a.of[third] < b.of[third];
}

INLINE Values static_values(Worker *worker, const Node *node)
{
    Values values = eval_values(worker->network, &node->position, node->map);
    int *own = &values.of[worker->root_player];
    if (RARELY(worker->persona.is_biased))
        *own = persona_value(&worker->persona, &node->position, *own);
    return values;
}

INLINE Values ending_values(const Position *position, DatedEnding end)
{
    Values values;
    FOR_EACH_PLAYER (player)
        values.of[player] = ending_value(position, end, player);
    return values;
}

/* Shallow pruning (Korf). No two players' values add up to more than WIN, so what the mover has
 * secured limits what the parent's mover can get here. No deeper pruning is sound. */
INLINE bool parent_will_decline(int mover_best, int parent_best)
{
    return WIN - mover_best < parent_best;
}

INLINE Values maxn_child(Worker *worker, Node *child, int parent_best, int depth)
{
    Values values = maxn_node(worker, child, parent_best, depth);
    if (follows_first_fall(child))
        values.of[child->position.falls[0].player] = fallen_value(child);
    return values;
}

/* Past the horizon a player may stand still, and the position is quiet once all have in a row. No
 * bound cuts this short, so a player tries only its first capture that wins something. */
static Values maxn_quiesce(Worker *worker, Node *node, int depth, int passes)
{
    DatedEnding end;
    if (passes > 0 && game_ends(worker, node, &end))
        return ending_values(&node->position, end);
    if (depth <= -QUIESCENCE_PLIES || node->ply >= MAX_PLY - 1 || is_quiescent(node))
        return static_values(worker, node);
    MovePicker picker;
    start_picker(&picker, worker, node, NO_MOVE,
                 is_pressed_at(node) ? ALL_CELLS : ~spared_pieces(node));
    if (!is_pressed_at(node))
        list_promising(&picker);
    Move move = is_pressed_at(node) ? next_move(&picker) : next_promising(&picker);
    if (is_pressed_at(node))
        return maxn_child(worker, enter(worker, node, move, false), -INFINITE_SCORE, depth - 1);
    if (move && see_reaches(&node->position, move, 1)) {
        Values taken =
            maxn_child(worker, enter(worker, node, move, false), -INFINITE_SCORE, depth - 1);
        Values standing = static_values(worker, node);
        return prefers(worker, node->position.turn, standing, taken) ? standing : taken;
    }
    if (passes + 1 < players_left(&node->position))
        return maxn_quiesce(worker, enter_by_passing(node), depth - 1, passes + 1);
    return static_values(worker, node - passes);
}

INLINE Values entry_values(Entry entry, int beat)
{
    int white = redate(entry.score, beat), red = redate(entry.extra, beat);
    return (Values){{white, red, -white - red}};
}

/* An entry has room for two values, so it can hold only three that add up to 0. */
INLINE void store_values(Worker *worker, const Node *node, Entry entry, Values values)
{
    entry.score = redate(values.of[WHITE], -node->beat);
    entry.extra = redate(values.of[RED], -node->beat);
    if (entry_values(entry, node->beat).of[BLACK] != values.of[BLACK])
        entry.bound = NO_BOUND;
    table_store(&worker->table, table_key(worker, node), entry);
}

/* With so little sound pruning, a selective max-n looks at only the first few quiet moves. */
INLINE bool maxn_skips(const Worker *worker, const Node *node, MovePicker *picker, Move move,
                       int tried, int best, int depth)
{
    if (persona_overlooks(&worker->persona, &node->position, move))
        return true;
    if (!worker->selective || best <= -DECISIVE || is_pressed_at(node) || picker->stage < CHECKING)
        return false;
    skip_stage(picker, HANGING);
    if (tried >= MAXN_QUIET_MOVES + depth)
        skip_quiet_moves(picker);
    return picker->stage >= DOUBTFUL && !is_sound(&node->position, node->map, move);
}

INLINE Values maxn_moves(Worker *worker, Node *node, int parent_best, Entry entry)
{
    Colour mover = node->position.turn;
    Values best = {{-INFINITE_SCORE, -INFINITE_SCORE, -INFINITE_SCORE}};
    MovePicker picker;
    start_picker(&picker, worker, node, entry.move, ALL_CELLS);
    int tried = 0;
    for (Move move; (move = next_move(&picker));) {
        if (maxn_skips(worker, node, &picker, move, ++tried, best.of[mover], entry.depth))
            continue;
        Node *child = enter(worker, node, move, entry.depth > 1);
        Values values = maxn_child(worker, child, best.of[mover], entry.depth - 1);
        if (worker->thread.stopped)
            return best;
        if (!prefers(worker, mover, values, best))
            continue;
        best = values;
        entry.move = move;
        extend_line(&node->pv, move, &child->pv);
        if (parent_will_decline(best.of[mover], parent_best))
            return best;
    }
    if (best.of[mover] == -INFINITE_SCORE)
        return static_values(worker, node);
    if (!is_noisy(&node->position, entry.move))
        learn_from_cutoff(worker, node, entry.move, NULL, 0, entry.depth);
    store_values(worker, node, entry, best);
    return best;
}

static Values maxn_node(Worker *worker, Node *node, int parent_best, int depth)
{
    DatedEnding end;
    if (game_ends(worker, node, &end))
        return ending_values(&node->position, end);
    if (depth <= 0)
        return worker->selective ? maxn_quiesce(worker, node, depth, 0)
                                 : static_values(worker, node);
    Entry found = {0};
    bool trusts_table = worker->selective || !path_matters(node, depth);
    table_find(&worker->table, table_key(worker, node), &found);
    if (trusts_table && found.bound == EXACT_BOUND &&
        (worker->selective ? found.depth >= depth : found.depth == depth))
        return entry_values(found, node->beat);
    Entry entry = {
        .move = found.move, .depth = depth, .bound = trusts_table ? EXACT_BOUND : NO_BOUND};
    return maxn_moves(worker, node, parent_best, entry);
}

#endif
