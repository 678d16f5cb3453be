/* Whether the game is over at a new node, or can be won there in one move. */
#ifndef MCTS_ENDINGS_H
#define MCTS_ENDINGS_H

#include "search/mcts/walker.h"
#include "tactics/threats.h"

/* How often the walk's last position has stood before. */
INLINE int times_seen(const Walker *walker, const Position *position)
{
    const Past *past = &walker->search->past;
    int reach = reversible_plies(position), earlier = 0;
    int round = players_left(position);
    for (int back = round; back <= min_int(reach, walker->ply); back += round)
        earlier += walker->steps[walker->ply - back].key == position->key;
    if (reach > walker->ply && past_may_hold(past, position->key))
        for (int i = 0; i < min_int(reach - walker->ply, past->count); i++)
            earlier += past->keys[i] == position->key;
    return earlier;
}

/* A RepetitionTest whose context is the Walker. */
INLINE bool stands_a_third_time(const void *context, const Position *position)
{
    return times_seen(context, position) >= 2;
}

INLINE Proof ending_at(const Walker *walker, const Spot *spot)
{
    return proof_of(
        ending_of(spot->position, &spot->guard, &spot->map, stands_a_third_time, walker));
}

/* For a spot where the game goes on. Sets the move, unless the result is UNPROVEN. */
INLINE Proof win_in_one_at(const Spot *spot, Move *winner)
{
    Ending ending = find_win_in_one(spot->position, &spot->guard, &spot->map, winner);
    return is_over(ending) ? dated(proof_of(ending), 1) : UNPROVEN;
}

#endif
