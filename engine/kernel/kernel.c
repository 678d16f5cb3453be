#include "kernel/kernel.h"

#include "rules/legality.h"
#include "rules/perft.h"
#include "search/alphabeta/maxn.h"
#include "search/alphabeta/paranoid.h"
#include "search/mcts/playout.h"

static bool is_legal_by_rules(const Position *position, Move move)
{
    if (is_won(position))
        return false;
    Guard guard;
    guard_by_rules(&guard, position, NULL);
    return move >> MOVE_BITS == 0 && is_legal(position, &guard, move);
}

static void play_with_key(Position *after, const Position *before, Move move)
{
    play_move((Edit){.position = after, .keyed = true}, before, move);
}

static void features_afresh(const Position *position, Features *features)
{
    AttackMap map;
    map_attacks(&map, position);
    list_features(features, position, &map);
}

static void move_features_afresh(const Position *position, const Move *moves, int move_count,
                                 MoveFeatures *features)
{
    AttackMap map;
    map_attacks(&map, position);
    list_move_features(features, position, &map, moves, move_count);
}

static int search_move(Worker *worker, Move move, int alpha, int beta, int depth, int tried)
{
    if (worker->search->settings.algorithm != MAXN)
        return search_root_move(worker, move, alpha, beta, depth, tried);
    Values values = maxn_child(worker, enter(worker, worker->nodes, move, true), alpha, depth - 1);
    return clamp_int(values.of[worker->root_player], -WIN, WIN);
}

const Kernel KERNEL_NAME = {
    .list_moves = list_legal_moves,
    .is_legal = is_legal_by_rules,
    .play = play_with_key,
    .count_leaves = count_leaves,
    .list_features = features_afresh,
    .list_move_features = move_features_afresh,
    .search_move = search_move,
    .list_root_edges = list_root_edges,
    .play_out = play_out,
    .winning_move = winning_move,
};
