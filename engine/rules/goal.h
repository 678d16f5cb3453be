/* The seam for what the players are after. */
#ifndef RULES_GOAL_H
#define RULES_GOAL_H

#include "rules/position.h"

INLINE bool has_no_pieces(const Position *position, Colour player)
{
    return !any(position->by_colour[player]);
}

INLINE bool lacks_a_type(const Position *position, Colour player)
{
    for (PieceType type = PAWN; type <= KING; type++)
        if (!overlap(position->by_type[type], position->by_colour[player]))
            return true;
    return false;
}

/* A goal that is not about royal kings shows on the board, and puts nobody out. */
OUT_OF_LINE bool board_shows_goal(const Position *position)
{
    Goal goal = rules_of(position)->goal;
    FOR_EACH_PLAYER (player)
        if ((goal == LOSE_ALL_PIECES && has_no_pieces(position, player)) ||
            (goal == WIPE_OUT_A_TYPE && lacks_a_type(position, player)))
            return true;
    return false;
}

/* The pieces that a player loses the game with. */
INLINE Bitboard vital_pieces(const Position *position, Colour player)
{
    if (rules_of(position)->goal != WIPE_OUT_A_TYPE)
        return bit(position->king[player]);
    Bitboard last = NO_CELLS;
#pragma GCC unroll 6
    for (PieceType type = PAWN; type <= KING; type++) {
        Bitboard pieces = position->by_type[type] & position->by_colour[player];
        last |= count(pieces) == 1 ? pieces : NO_CELLS;
    }
    return last;
}

/* The pieces whose capture by the attacker would cost the defender a vital one. */
INLINE Bitboard fatal_cells(const Position *position, Colour attacker, Colour defender)
{
    if (!has_blasts(rules_of(position)))
        return vital_pieces(position, defender);
    return blast_zone(position, defender) & ~blast_zone(position, attacker) &
           foes_of(position, attacker);
}

#endif
