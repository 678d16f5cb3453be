/* What each army is made of, what it reaches, and what it threatens to win. */
#ifndef NETWORK_PIECES_H
#define NETWORK_PIECES_H

#include "network/survey.h"

/* A piece's worth depends on its company, which a sum of places cannot tell. */
INLINE void note_officers(Survey *survey, Colour player)
{
    const Bitboard *type = survey->position->by_type;
    Bitboard own = army_of(survey->position, player);
    int majors = 3 * overlap(own, type[QUEEN]) + min_int(count(own & type[ROOK]), 2);
    note(survey, player, FEATURE(OFFICER_SET, majors, count(own & (type[KNIGHT] | type[BISHOP]))));
}

INLINE void note_activity(Survey *survey, Colour player)
{
    const AttackMap *map = survey->map;
    Bitboard barred = army_of(survey->position, player) | map->by_pawns_of_foes[player];
#pragma GCC unroll 4
    for (PieceType type = KNIGHT; type < KING; type++) {
        int cells = count(attacks_by_type(map, player, type) & ~barred);
        note(survey, player,
             FEATURE(MOBILITY, type - KNIGHT, type == KNIGHT ? cells : (cells + 1) >> 1));
    }
#pragma GCC unroll 2
    for (Seat seat = NEXT; seat < SEATS; seat++) {
        int cells = __builtin_popcount(lane_of(map->by_army[player], player_in(seat, player)));
        note(survey, player, FEATURE(REACH_ABROAD, seat, cells >> 1));
    }
}

INLINE void note_pawns(Survey *survey, Colour player)
{
    const Position *position = survey->position;
    Bitboard pawns = position->by_type[PAWN], own = pawns & army_of(position, player);
    note(survey, player,
         FEATURE(DEFENDED_PAWNS, 0, count(own & attacks_by_type(survey->map, player, PAWN))));
    Bitboard abroad = own_pawns_abroad(position, player);
    if (!any(abroad))
        return;
    Bitboard barred = occupied_cells(position) | survey->map->by_foes[player];
    FOR_EACH_CELL (cell, abroad)
        if (!overlap(geometry.pawn_front[colour_of(position->board[cell])][cell], pawns ^ own))
            note(survey, player,
                 FEATURE(RUNNER, !has(barred, cell - COLUMNS), FRONT_ROW - row_of(cell)));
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
INLINE void note_threats(Survey *survey, Colour defender, const Bitboard outranked[PLAYERS])
{
    const Position *position = survey->position;
    const AttackMap *map = survey->map;
    Bitboard victims = army_of(position, defender) & ~position->by_type[KING];
    Bitboard loose = victims & ~attacks_by_player(map, defender);
    note(survey, defender, FEATURE(LOOSE_OFFICERS, 0, count(loose & ~position->by_type[PAWN])));
    Bitboard threatened =
        (loose & map->by_foes[defender]) |
        (victims & (outranked[next_of(defender)] | outranked[previous_of(defender)]));
    if (!any(threatened))
        return;
    if (count(threatened & ~position->by_type[PAWN]) > 1)
        note(survey, defender, DOUBLE_THREAT);
#pragma GCC unroll 2
    for (Seat seat = NEXT; seat < SEATS; seat++) {
        Colour attacker = player_in(seat, defender);
        Bitboard threats =
            (attacks_by_player(map, attacker) & loose) | (outranked[attacker] & victims);
        int first = THREAT + KING * (SEATS * strikes_first(survey, seat, defender) + (int)seat);
        FOR_EACH_CELL (cell, threats)
            note(survey, defender, first + type_of(position->board[cell]));
    }
}

#endif
