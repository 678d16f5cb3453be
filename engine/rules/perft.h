/* Counting the leaves of the move tree. The last ply is counted, never listed. */
#ifndef RULES_PERFT_H
#define RULES_PERFT_H

#include "rules/movegen.h"
#include "rules/play.h"

/* One pass, where the guard would take another to look for a capture. */
INLINE int count_captures_or_all(const Position *position)
{
    Guard guard;
    guard_nothing(&guard, position);
    Generator generator = counted(position, &guard);
    int captures = tally_total(generator.captures) + generator.singles;
    return captures ? captures : tally_total(generator.tally);
}

INLINE int count_legal_moves(const Position *position)
{
    if (is_won(position))
        return 0;
    if (rules_of(position)->must_capture)
        return count_captures_or_all(position);
    Guard guard;
    guard_by_rules(&guard, position, NULL);
    if (RARELY(any(guard.pinned | guard.checkers)))
        return count_all_moves(position, &guard);
    /* No change, but the compiler can now leave out every test of them. */
    guard.pinned = NO_CELLS;
    if (rules_of(position)->check)
        guard.landings = ~NO_CELLS;
    return count_moves(position, &guard);
}

OUT_OF_LINE uint64_t count_two_plies(const Position *position)
{
    Move moves[MAX_MOVES];
    _Alignas(CACHE_LINE) Position child;
    uint64_t leaves = 0;
    int move_count = list_legal_moves(position, moves);
    for (int i = 0; i < move_count; i++) {
        play_move((Edit){.position = &child}, position, moves[i]);
        leaves += (uint64_t)count_legal_moves(&child);
    }
    return leaves;
}

OUT_OF_LINE uint64_t count_leaves(const Position *position, int depth)
{
    if (depth == 0)
        return 1;
    if (depth == 2)
        return count_two_plies(position);
    Move moves[MAX_MOVES];
    int move_count = list_legal_moves(position, moves);
    if (depth == 1)
        return (uint64_t)move_count;
    _Alignas(CACHE_LINE) Position child;
    uint64_t leaves = 0;
    for (int i = 0; i < move_count; i++) {
        play_move((Edit){.position = &child}, position, moves[i]);
        leaves += count_leaves(&child, depth - 1);
    }
    return leaves;
}

#endif
