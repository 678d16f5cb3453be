/* The result of a game, if it is certain as long as each player takes the most points that it can.
 * A proof is one word, so that threads read it whole. */
#ifndef MCTS_PROOF_H
#define MCTS_PROOF_H

#include "network/points.h"

/* From bit 0: half points of white, red and black, 3 bits each; FORCED; the beats to the end. A
 * beat is a seat that the turn passes, so that three are one own move. */
typedef uint32_t Proof;

enum {
    UNPROVEN = 0,
    HALF_POINT_BITS = 3,
    FORCED = 1 << PLAYERS * HALF_POINT_BITS, /* the winner wins against every defence */
    RESULT_MASK = FORCED - 1,
    ONE_BEAT = 2 * FORCED,
    MOST_BEATS = (1 << 16) / ONE_BEAT - 1,
};

INLINE int proven_points(Proof proof, Colour player)
{
    return (int)(proof >> HALF_POINT_BITS * player) % (1 << HALF_POINT_BITS) * (ONE_POINT / 2);
}

INLINE Points points_of_proof(Proof proof)
{
    return (Points){
        {proven_points(proof, WHITE), proven_points(proof, RED), proven_points(proof, BLACK)}};
}

INLINE bool proves_win(Proof proof, Colour player)
{
    return proven_points(proof, player) == MOST_POINTS;
}

INLINE bool proves_no_winner(Proof proof)
{
    return !proves_win(proof, WHITE) && !proves_win(proof, RED) && !proves_win(proof, BLACK);
}

/* Its points decide. Where they are equal, a player would rather not see an opponent win. */
INLINE int preference_for(Proof proof, Colour player)
{
    return proven_points(proof, player) + proves_no_winner(proof);
}

INLINE int beats_of(Proof proof)
{
    return (int)(proof / ONE_BEAT);
}

/* An end too far off to be dated is no longer called forced. */
INLINE Proof dated(Proof proof, int beats)
{
    return beats > MOST_BEATS ? (proof & RESULT_MASK) | MOST_BEATS * ONE_BEAT
                              : proof % ONE_BEAT | (Proof)beats * ONE_BEAT;
}

/* UNPROVEN if the game goes on. */
INLINE Proof proof_of(Ending ending)
{
    if (!is_over(ending))
        return UNPROVEN;
    Proof proof = has_winner(ending) ? FORCED : 0;
    FOR_EACH_PLAYER (player)
        proof |= (Proof)ending.half_points[player] << HALF_POINT_BITS * player;
    return proof;
}

#endif
