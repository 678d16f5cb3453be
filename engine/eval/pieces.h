/* What each army reaches, and what it threatens to win. */
#ifndef EVAL_PIECES_H
#define EVAL_PIECES_H

#include "eval/pawns.h"

INLINE void activity_terms(Survey *survey, Colour player, const PawnEntry *pawns)
{
    const Position *position = survey->position;
    const AttackMap *map = survey->map;
    Ledger *ledger = &survey->ledger;
    Bitboard own = army_of(position, player);
    Bitboard barred = own | map->by_pawns_of_foes[player];
#pragma GCC unroll 4
    for (PieceType type = KNIGHT; type < KING; type++)
        earn(ledger, player, MOBILITY + type - KNIGHT,
             count(attacks_by_type(map, player, type) & ~barred));
#pragma GCC unroll 2
    for (Seat seat = NEXT; seat < SEATS; seat++)
        earn(ledger, player, REACH_ABROAD + (int)seat,
             __builtin_popcount(lane_of(map->by_army[player], player_in(seat, player))));
    earn_if(ledger, player, BISHOP_PAIR, count(own & position->by_type[BISHOP]) > 1);
    earn(ledger, player, ROOK_ON_OPEN_FILE,
         count(own & position->by_type[ROOK] & ~pawns->files[player]));
}

/* The pieces, of any player, that the attacker's lesser ones attack. */
INLINE Bitboard outranked_by(const Survey *survey, Colour attacker)
{
    const Bitboard *layer = survey->map->layer[attacker], *type = survey->position->by_type;
    return (layer[PAWN_CAPTURES] & ~type[PAWN]) | (layer[ROOK_LINES] & type[QUEEN]) |
           ((layer[KNIGHT_LEAPS] | layer[BISHOP_LINES]) & (type[ROOK] | type[QUEEN]));
}

/* True if the attacker moves first, or the defender has to spend its move on a check. */
INLINE bool strikes_first(const Survey *survey, Seat seat, Colour defender)
{
    const Position *position = survey->position;
    if (position->turn == player_in(seat, defender))
        return true;
    return position->turn != defender &&
           (seat == PREVIOUS ||
            has(survey->map->by_army[next_of(defender)], position->king[defender]));
}

/* A piece is threatened if it is attacked and loose, or attacked by a lesser one. */
INLINE void threat_terms(Survey *survey, Colour defender)
{
    const Position *position = survey->position;
    const AttackMap *map = survey->map;
    Bitboard victims = army_of(position, defender) & ~position->by_type[KING];
    Bitboard loose = victims & ~attacks_by_player(map, defender);
    earn(&survey->ledger, defender, LOOSE_OFFICER, count(loose & ~position->by_type[PAWN]));
    Bitboard threatened =
        (loose & map->by_foes[defender]) | (victims & (survey->outranked[next_of(defender)] |
                                                       survey->outranked[previous_of(defender)]));
    if (!any(threatened))
        return;
    earn_if(&survey->ledger, defender, DOUBLE_THREAT,
            count(threatened & ~position->by_type[PAWN]) > 1);
#pragma GCC unroll 2
    for (Seat seat = NEXT; seat < SEATS; seat++) {
        Colour attacker = player_in(seat, defender);
        Bitboard threats =
            (attacks_by_player(map, attacker) & loose) | (survey->outranked[attacker] & victims);
        int weight =
            (strikes_first(survey, seat, defender) ? LIVE_THREAT : THREAT) + KING * (int)seat;
        FOR_EACH_CELL (cell, threats)
            earn(&survey->ledger, defender, weight + type_of(position->board[cell]), 1);
    }
}

#endif
