/* The seam for when a game ends, and who gets which points. */
#ifndef RULES_OUTCOME_H
#define RULES_OUTCOME_H

#include "rules/position.h"
#include "tertius/position.h"

enum { QUIET_MOVES_EACH = 50 };

typedef struct Verdict {
    Colour winner, victim; /* the winner is NOBODY if a resignation leaves two in the game */
} Verdict;

/* For a position where is_won() holds. */
INLINE Verdict verdict_of_win(const Position *position)
{
    if (!position->fall_count)
        return (Verdict){position->turn, next_of(position->turn)};
    Fall first = position->falls[0];
    return (Verdict){plays_past_a_fall(position) ? position->turn : first.captor, first.player};
}

INLINE Verdict verdict_of_checkmate(const Position *position)
{
    Colour victim = position->turn, next = next_of(victim);
    return (Verdict){attacks_king(position, next, victim) ? next : previous_of(victim), victim};
}

INLINE bool has_bare_kings(const Position *position)
{
    if (overlap(occupied_cells(position), ~position->by_type[KING]))
        return false;
    FOR_EACH_PLAYER (player)
        for (PieceType type = PAWN; type < KING; type++)
            if (position->hand[player][type])
                return false;
    return true;
}

INLINE int quiet_count_limit(const Position *position)
{
    return QUIET_MOVES_EACH * (PLAYERS - (plays_past_a_fall(position) ? 1 : 0));
}

/* How many plies back an equal position can lie. Rebirths and drops undo captures and pawn moves.
 */
INLINE int reversible_plies(const Position *position)
{
    return rules_of(position)->captured == CAPTURED_LEAVES ? position->quiet_count : position->ply;
}

tertius_outcome outcome_of_draw(const Position *position, tertius_ending ending);

/* `occurrences` counts how often the position has stood, this time included. */
tertius_outcome outcome_of(const Position *position, int occurrences);

#endif
