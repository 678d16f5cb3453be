#include "kernel/kernel.h"

#include "rules/legality.h"
#include "rules/perft.h"

static bool is_legal_by_rules(const Position *position, Move move)
{
    if (is_won(position))
        return false;
    Guard guard;
    guard_by_rules(&guard, position);
    return move >> MOVE_BITS == 0 && is_legal(position, &guard, move);
}

static void play_with_key(Position *after, const Position *before, Move move)
{
    play_move((Edit){.position = after, .keyed = true}, before, move);
}

const Kernel KERNEL_NAME = {
    .list_moves = list_legal_moves,
    .is_legal = is_legal_by_rules,
    .play = play_with_key,
    .count_leaves = count_leaves,
};
