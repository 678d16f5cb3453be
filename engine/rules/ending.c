#include "rules/ending.h"

#include "rules/goal.h"

/* Of the two who do not win, the victim gets nothing. If that is NOBODY, they tie. */
static Ending win_over(tertius_ending reason, Colour winner, Colour victim)
{
    enum { LEFT = ALL_HALF_POINTS - WINNER_HALF_POINTS };
    Ending ending = {.reason = (uint8_t)reason};
    FOR_EACH_PLAYER (player)
        ending.half_points[player] = player == winner   ? WINNER_HALF_POINTS
                                     : player == victim ? 0
                                     : victim == NOBODY ? LEFT / 2
                                                        : LEFT;
    return ending;
}

static Ending loss_alone(tertius_ending reason, Colour loser)
{
    Ending ending = {.reason = (uint8_t)reason};
    FOR_EACH_PLAYER (player)
        ending.half_points[player] = player == loser ? 0 : ALL_HALF_POINTS / 2;
    return ending;
}

Ending ending_in_draw(const Position *position, tertius_ending reason)
{
    Ending ending = {.reason = (uint8_t)reason};
    FOR_EACH_PLAYER (player)
        if (!is_out(position, player))
            ending.half_points[player] = ALL_HALF_POINTS / (PLAYERS - position->fall_count);
    return ending;
}

static Ending ending_by_falls(const Position *position)
{
    Fall first = position->falls[0], last = position->falls[position->fall_count - 1];
    tertius_ending reason = last.captor == NOBODY ? TERTIUS_RESIGNATION : TERTIUS_KING_CAPTURED;
    if (is_duel(position))
        return win_over(reason, position->turn, first.player);
    if (first.captor == NOBODY)
        return loss_alone(reason, first.player);
    return win_over(reason, first.captor, position->fall_count == 1 ? first.player : NOBODY);
}

static Ending win_by_fewest_pieces(const Position *position, tertius_ending reason, Colour winner)
{
    Colour next = next_of(winner), previous = previous_of(winner);
    int excess = count(position->by_colour[next]) - count(position->by_colour[previous]);
    return win_over(reason, winner, excess > 0 ? next : excess < 0 ? previous : NOBODY);
}

static Ending ending_by_no_pieces(const Position *position)
{
    Colour winner = WHITE;
    while (!has_no_pieces(position, winner))
        winner++;
    return win_by_fewest_pieces(position, TERTIUS_NO_PIECES, winner);
}

static Ending ending_by_extinction(const Position *position)
{
    Colour moved = previous_of(position->turn);
    for (Colour player = position->turn; player != moved; player = next_of(player))
        if (lacks_a_type(position, player))
            return win_over(TERTIUS_EXTINCTION, moved, player);
    return loss_alone(TERTIUS_EXTINCTION, moved);
}

Ending ending_of_win(const Position *position)
{
    if (!position->is_decided)
        return win_over(TERTIUS_EXPOSED_KING, position->turn, next_of(position->turn));
    if (position->out)
        return ending_by_falls(position);
    return position->rules->goal == LOSE_ALL_PIECES ? ending_by_no_pieces(position)
                                                    : ending_by_extinction(position);
}

Ending ending_without_moves(const Position *position, bool is_in_check)
{
    Colour mover = position->turn, next = next_of(mover);
    if (position->rules->goal == LOSE_ALL_PIECES)
        return win_by_fewest_pieces(position, TERTIUS_NO_MOVES, mover);
    if (!is_in_check)
        return ending_in_draw(position, TERTIUS_STALEMATE);
    return win_over(TERTIUS_CHECKMATE,
                    attacks_king(position, next, mover) ? next : previous_of(mover), mover);
}
