/* How a game ends, and who gets which points. The referee and every search ask ending_of. */
#ifndef RULES_ENDING_H
#define RULES_ENDING_H

#include "rules/legality.h"
#include "tertius/position.h"

enum { QUIET_MOVES_EACH = 50, WINNER_HALF_POINTS = 4, ALL_HALF_POINTS = 6 };

/* A tertius_outcome that fits a register. */
typedef struct Ending {
    uint8_t reason;
    uint8_t half_points[PLAYERS];
} Ending;

#define GOES_ON ((Ending){TERTIUS_ONGOING, {0}})

INLINE bool is_over(Ending ending)
{
    return ending.reason != TERTIUS_ONGOING;
}

INLINE bool is_won_by(Ending ending, Colour player)
{
    return ending.half_points[player] == WINNER_HALF_POINTS;
}

INLINE bool has_winner(Ending ending)
{
    return is_won_by(ending, WHITE) || is_won_by(ending, RED) || is_won_by(ending, BLACK);
}

INLINE bool has_bare_kings(const Position *position)
{
    if (overlap(occupied_cells(position), ~position->by_type[KING]))
        return false;
    FOR_EACH_PLAYER (player)
        for (PieceType type = PAWN; type < KING; type++)
            if (position->hand[player][type])
                return false;
    return has_royal_kings(rules_of(position));
}

INLINE int quiet_count_limit(const Position *position)
{
    return QUIET_MOVES_EACH * players_left(position);
}

/* How many plies back an equal position can lie. Rebirths and drops undo captures and pawn moves.
 */
INLINE int reversible_plies(const Position *position)
{
    CaptureFate fate = rules_of(position)->captured;
    bool returns = fate == CAPTURED_IS_REBORN || fate == CAPTURED_GOES_TO_HAND;
    return returns ? position->ply : position->quiet_count;
}

/* Those who are not out share the points. */
Ending ending_in_draw(const Position *position, tertius_ending reason);

/* For a position where is_won() holds. */
Ending ending_of_win(const Position *position);

/* For one where it does not, and the mover has no move. */
Ending ending_without_moves(const Position *position, bool is_in_check);

/* True if the position stands for the third time, which only the caller can know. As a constant
 * argument it is inlined. */
typedef bool RepetitionTest(const void *context, const Position *position);

/* The guard is that of the rules. The map and the test may be NULL. */
INLINE Ending ending_of(const Position *position, const Guard *guard, const AttackMap *map,
                        RepetitionTest *repeats, const void *context)
{
    Colour mover = position->turn;
    if (RARELY(map && rules_of(position)->check
                   ? position->is_decided ||
                         has(map->by_army[mover], position->king[next_of(mover)])
                   : is_won(position)))
        return ending_of_win(position);
    if (RARELY(!has_legal_move(position, guard, map)))
        return ending_without_moves(position, any(guard->checkers));
    if (RARELY(has_bare_kings(position)))
        return ending_in_draw(position, TERTIUS_BARE_KINGS);
    if (RARELY(position->quiet_count >= quiet_count_limit(position)))
        return ending_in_draw(position, TERTIUS_FIFTY_MOVES);
    if (RARELY(repeats && repeats(context, position)))
        return ending_in_draw(position, TERTIUS_REPETITION);
    return GOES_ON;
}

/* The same, for those who have neither a guard nor a map. */
OUT_OF_LINE Ending ending_afresh(const Position *position, RepetitionTest *repeats,
                                 const void *context)
{
    Guard guard;
    guard_by_rules(&guard, position, NULL);
    return ending_of(position, &guard, NULL, repeats, context);
}

#endif
