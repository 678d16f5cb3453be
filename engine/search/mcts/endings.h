/* Whether the game is over at a new node, or can be won there in one move. */
#ifndef MCTS_ENDINGS_H
#define MCTS_ENDINGS_H

#include "rules/legality.h"
#include "rules/play.h"
#include "search/mcts/walker.h"

INLINE bool stands_a_third_time(const Walker *walker, const Position *position)
{
    const Past *past = &walker->search->past;
    int reach = reversible_plies(position), earlier = 0;
    for (int back = 1; back <= min_int(reach, walker->ply); back++)
        earlier += walker->steps[walker->ply - back].key == position->key;
    if (reach > walker->ply && past_may_hold(past, position->key))
        for (int i = 0; i < min_int(reach - walker->ply, past->count); i++)
            earlier += past->keys[i] == position->key;
    return earlier >= 2;
}

/* Maps the spot, unless its last king has fallen. */
INLINE Proof ending_at(const Walker *walker, Spot *spot)
{
    const Position *position = &spot->position;
    if (!rules_of(position)->check && has_last_fall(position))
        return proof_of_verdict(verdict_of_win(position));
    map_spot(spot);
    Colour mover = position->turn;
    if (rules_of(position)->check &&
        RARELY(has(spot->map.by_army[mover], position->king[next_of(mover)])))
        return proof_of_verdict(verdict_of_win(position));
    if (RARELY(!has_legal_move(position, &spot->guard, &spot->map)))
        return any(spot->guard.checkers) ? proof_of_verdict(verdict_of_checkmate(position))
                                         : proof_of_draw(position);
    bool is_drawn = has_bare_kings(position) ||
                    position->quiet_count >= quiet_count_limit(position) ||
                    stands_a_third_time(walker, position);
    return is_drawn ? proof_of_draw(position) : UNPROVEN;
}

/* The mover's win by this move, dated from before it, or UNPROVEN. */
OUT_OF_LINE Proof win_by(const Position *position, Move move)
{
    Position after;
    play_move((Edit){.position = &after}, position, move);
    if (!rules_of(position)->check)
        return has_last_fall(&after) ? dated(proof_of_verdict(verdict_of_win(&after)), 1)
                                     : UNPROVEN;
    Guard guard;
    guard_king(&guard, &after);
    if (!any(guard.checkers) || count_all_moves(&after, &guard) > 0 || has_exposed_king(&after))
        return UNPROVEN;
    Verdict verdict = verdict_of_checkmate(&after);
    return verdict.winner == position->turn ? dated(proof_of_verdict(verdict), 1) : UNPROVEN;
}

/* The moves that check the next player from a cell where its army cannot take the piece. Rarer ways
 * to mate are left to the search. */
INLINE int list_bold_checks(const Spot *spot, Move *moves)
{
    const Position *position = &spot->position;
    const AttackMap *map = &spot->map;
    Colour mover = position->turn, next = next_of(mover);
    Bitboard open = ~(map->by_army[next] | spot->guard.own), goals[PIECE_TYPES] = {0},
             all = NO_CELLS;
#pragma GCC unroll 4
    for (PieceType type = KNIGHT; type < KING; type++)
        all |= goals[type] =
            checks_by_mover(map, position, next, type) & open & attacks_by_type(map, mover, type);
    if (!any(all))
        return 0;
    return list_wanted_moves((Generator){.position = position,
                                         .guard = &spot->guard,
                                         .map = map,
                                         .wanted = ALL_MOVES,
                                         .goals = goals,
                                         .prey = all},
                             moves);
}

INLINE bool can_take_king(const Spot *spot)
{
    const Position *position = &spot->position;
    return overlap(position->by_type[KING] & spot->guard.foes,
                   attacks_by_player(&spot->map, position->turn));
}

INLINE int list_king_captures(const Spot *spot, Move *moves)
{
    const Position *position = &spot->position;
    Bitboard kings = position->by_type[KING] & spot->guard.foes;
    if (!can_take_king(spot))
        return 0;
    return list_wanted_moves(
        (Generator){.position = position, .guard = &spot->guard, .wanted = NOISY, .prey = kings},
        moves);
}

/* For a mapped spot where the game goes on. Sets the move, unless the result is UNPROVEN. */
OUT_OF_LINE Proof find_win_in_one(const Spot *spot, Move *winner)
{
    Move moves[MAX_MOVES];
    int move_count = rules_of(&spot->position)->check ? list_bold_checks(spot, moves)
                                                      : list_king_captures(spot, moves);
    for (int i = 0; i < move_count; i++) {
        Proof proof = win_by(&spot->position, *winner = moves[i]);
        if (proof != UNPROVEN)
            return proof;
    }
    return UNPROVEN;
}

#endif
