#include "rules/outcome.h"

#include "rules/movegen.h"

enum { HALF_POINTS = 6, WINNER_HALF_POINTS = 4, THIRD_HALF_POINTS = 2 };

static tertius_outcome outcome_of_verdict(Verdict verdict, tertius_ending ending)
{
    tertius_outcome outcome = {.ending = ending};
    FOR_EACH_PLAYER (player) {
        if (player == verdict.victim)
            continue;
        if (verdict.winner == NOBODY)
            outcome.half_points[player] = HALF_POINTS / 2;
        else
            outcome.half_points[player] =
                player == verdict.winner ? WINNER_HALF_POINTS : THIRD_HALF_POINTS;
    }
    return outcome;
}

tertius_outcome outcome_of_draw(const Position *position, tertius_ending ending)
{
    tertius_outcome outcome = {.ending = ending};
    FOR_EACH_PLAYER (player)
        if (!is_out(position, player))
            outcome.half_points[player] = HALF_POINTS / (PLAYERS - position->fall_count);
    return outcome;
}

static tertius_ending ending_of_win(const Position *position)
{
    if (!position->fall_count)
        return TERTIUS_EXPOSED_KING;
    bool resigned = position->falls[position->fall_count - 1].captor == NOBODY;
    return resigned ? TERTIUS_RESIGNATION : TERTIUS_KING_CAPTURED;
}

tertius_outcome outcome_of(const Position *position, int occurrences)
{
    if (is_won(position))
        return outcome_of_verdict(verdict_of_win(position), ending_of_win(position));
    Guard guard;
    guard_by_rules(&guard, position);
    if (count_all_moves(position, &guard) == 0)
        return any(guard.checkers)
                   ? outcome_of_verdict(verdict_of_checkmate(position), TERTIUS_CHECKMATE)
                   : outcome_of_draw(position, TERTIUS_STALEMATE);
    if (has_bare_kings(position))
        return outcome_of_draw(position, TERTIUS_BARE_KINGS);
    if (position->quiet_count >= quiet_count_limit(position))
        return outcome_of_draw(position, TERTIUS_FIFTY_MOVES);
    if (occurrences >= 3)
        return outcome_of_draw(position, TERTIUS_REPETITION);
    return (tertius_outcome){.ending = TERTIUS_ONGOING};
}
