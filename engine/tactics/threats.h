/* Who could finish whom with one move, whatever the goal. A threat that is missed here, such as one
 * by en passant, is left to the search. */
#ifndef TACTICS_THREATS_H
#define TACTICS_THREATS_H

#include "rules/ending.h"
#include "rules/play.h"

/* True where one piece falls to one attack, so that guarding it as under check keeps it safe. */
INLINE bool is_like_check(const RuleSet *rules)
{
    return has_royal_kings(rules) && !has_blasts(rules);
}

/* Under check the game is over before it comes to one. */
INLINE Bitboard fatal_captures(const Position *position, const AttackMap *map, Colour attacker,
                               Colour defender)
{
    return rules_of(position)->check
               ? NO_CELLS
               : fatal_cells(position, attacker, defender) & attacks_by_player(map, attacker);
}

/* The same question, without a map. */
OUT_OF_LINE bool can_finish(const Position *position, Colour attacker, Colour defender)
{
    FOR_EACH_CELL (cell, fatal_cells(position, attacker, defender))
        if (is_attacked(position, cell, army_of(position, attacker), occupied_cells(position)))
            return true;
    return false;
}

INLINE bool is_in_peril(const Position *position, const AttackMap *map, Colour player)
{
    return any(fatal_captures(position, map, next_of(player), player) |
               fatal_captures(position, map, previous_of(player), player));
}

OUT_OF_LINE Move first_capture_of(const Position *position, const Guard *guard, Bitboard prey)
{
    Move moves[MAX_MOVES];
    int move_count = list_wanted_moves(
        (Generator){.position = position, .guard = guard, .wanted = NOISY, .prey = prey}, moves);
    for (int i = 0; i < move_count; i++)
        if (has(prey, move_to(moves[i])))
            return moves[i];
    return NO_MOVE;
}

/* One that finishes an opponent, the next if it can, or NO_MOVE. The guard is that of the rules. */
INLINE Move find_fatal_capture(const Position *position, const Guard *guard, const AttackMap *map)
{
    Colour mover = position->turn;
    Bitboard prey = fatal_captures(position, map, mover, next_of(mover));
    if (!any(prey))
        prey = fatal_captures(position, map, mover, previous_of(mover));
    return !rules_of(position)->check && RARELY(any(prey)) ? first_capture_of(position, guard, prey)
                                                           : NO_MOVE;
}

/* A fatal capture past which the game can go on, or NO_MOVE. */
INLINE Move find_first_fall(const Position *position, const Guard *guard, const AttackMap *map)
{
    bool plays_on = rules_of(position)->goal == KEEP_LAST_KING && !is_duel(position);
    return plays_on ? find_fatal_capture(position, guard, map) : NO_MOVE;
}

/* Adds to the guard of the rules what a player does well to heed, but leaves it a move. */
INLINE void add_caution(Guard *guard, const Position *position, const AttackMap *map)
{
    if (rules_of(position)->check)
        return;
    if (!is_like_check(rules_of(position))) {
        guard->is_urgent |= is_in_peril(position, map, position->turn);
        return;
    }
    guard_king_by_map(guard, position, map);
    if (RARELY(!has_legal_move(position, guard, map)))
        guard_nothing(guard, position);
}

/* True if the move loses the game, or lets an opponent finish the mover. Check allows none. */
OUT_OF_LINE bool is_reckless(const Position *position, Move move)
{
    if (rules_of(position)->check)
        return false;
    Colour mover = position->turn;
    Position after;
    play_move((Edit){.position = &after}, position, move);
    if (after.is_decided)
        return ending_of_win(&after).half_points[mover] == 0;
    return after.out == position->out && (can_finish(&after, next_of(mover), mover) ||
                                          can_finish(&after, previous_of(mover), mover));
}

/* The mover's win by this move, or GOES_ON. */
OUT_OF_LINE Ending win_by(const Position *position, Move move)
{
    Position after;
    Guard guard;
    play_move((Edit){.position = &after}, position, move);
    guard_by_rules(&guard, &after, NULL);
    Ending ending = ending_of(&after, &guard, NULL, NULL, NULL);
    return is_won_by(ending, position->turn) ? ending : GOES_ON;
}

/* The moves that check the next player from a cell where its army cannot take the piece. */
INLINE int list_bold_checks(const Position *position, const Guard *guard, const AttackMap *map,
                            Move *moves)
{
    Colour mover = position->turn, next = next_of(mover);
    Bitboard open = ~(map->by_army[next] | guard->own), goals[PIECE_TYPES] = {0}, all = NO_CELLS;
#pragma GCC unroll 4
    for (PieceType type = KNIGHT; type < KING; type++)
        all |= goals[type] =
            checks_by_mover(map, position, next, type) & open & attacks_by_type(map, mover, type);
    if (!any(all))
        return 0;
    return list_wanted_moves((Generator){.position = position,
                                         .guard = guard,
                                         .map = map,
                                         .wanted = ALL_MOVES,
                                         .goals = goals,
                                         .prey = all},
                             moves);
}

/* For a game that goes on, with the guard of the rules. Sets the move, unless it gives GOES_ON. */
OUT_OF_LINE Ending find_win_in_one(const Position *position, const Guard *guard,
                                   const AttackMap *map, Move *winner)
{
    if (!rules_of(position)->check) {
        *winner = find_fatal_capture(position, guard, map);
        return *winner ? win_by(position, *winner) : GOES_ON;
    }
    Move moves[MAX_MOVES];
    int move_count = list_bold_checks(position, guard, map, moves);
    for (int i = 0; i < move_count; i++) {
        Ending ending = win_by(position, *winner = moves[i]);
        if (is_over(ending))
            return ending;
    }
    return GOES_ON;
}

#endif
