/* What each cell would mean for a piece of the mover's, read off the attack map. */
#ifndef TACTICS_TERRAIN_H
#define TACTICS_TERRAIN_H

#include <string.h>

#include "tactics/see.h"

/* The pieces that the player might take without loss: those that are loose, attacked by one that is
 * worth no more, or attacked twice and defended by no pawn. */
INLINE Bitboard winnable_pieces(const Position *position, const AttackMap *map, Colour player)
{
    if (has_blasts(rules_of(position)))
        return ALL_CELLS;
    const Bitboard *layer = map->layer[player], *type = position->by_type;
    return ~map->by_foes[player] | type[QUEEN] | type[KING] | layer[PAWN_CAPTURES] |
           ((layer[KNIGHT_LEAPS] | layer[BISHOP_LINES]) & ~type[PAWN]) |
           (layer[ROOK_LINES] & type[ROOK]) |
           (attacked_twice(map, player) & ~map->by_pawns_of_foes[player]);
}

/* By type, the cells where such a piece would be lost: attacked by a lesser piece, or attacked and
 * not defended by one of another type. */
INLINE void map_dangers(Bitboard dangers[PIECE_TYPES], const AttackMap *map,
                        const Position *position)
{
    Colour mover = position->turn;
    Bitboard once = attacks_by_player(map, mover), twice = attacked_twice(map, mover);
    Bitboard attacked = map->by_foes[mover], by_lesser = NO_CELLS, by_cheap = NO_CELLS;
    dangers[PAWN] = attacked & ~once;
#pragma GCC unroll 4
    for (PieceType type = KNIGHT; type < KING; type++) {
        by_cheap |= attacks_by_type(map, next_of(mover), type - 1) |
                    attacks_by_type(map, previous_of(mover), type - 1);
        by_lesser = type == BISHOP ? by_lesser : by_cheap; /* a knight is a bishop's equal */
        Bitboard defended = twice | (once & ~attacks_by_type(map, mover, type));
        dangers[type] = by_lesser | (attacked & ~defended);
    }
    dangers[KING] = NO_CELLS;
    if (!material_counts(position))
        memset(dangers, 0, PIECE_TYPES * sizeof *dangers);
}

/* By type, the cells where such a piece would give check. Discovered checks are not seen. */
INLINE void map_checks(Bitboard checks[PIECE_TYPES], const AttackMap *map, const Position *position)
{
#pragma GCC unroll 6
    for (PieceType type = PAWN; type <= KING; type++)
        checks[type] = NO_CELLS;
#pragma GCC unroll 2
    for (int seat = 0; seat < PLAYERS - 1; seat++) {
        Colour foe = seat ? previous_of(position->turn) : next_of(position->turn);
        if (!has_royal_king(position, foe))
            continue;
#pragma GCC unroll 5
        for (PieceType type = PAWN; type < KING; type++)
            checks[type] |= checks_by_mover(map, position, foe, type);
    }
}

/* False only if no quiet move ends on one of those cells. */
INLINE bool may_have_quiet_check(const Bitboard checks[PIECE_TYPES], const AttackMap *map,
                                 const Position *position)
{
    if (has_hands(rules_of(position)) || commands_fallen_army(position, position->turn))
        return true;
    Bitboard pawns = position->by_type[PAWN] & position->by_colour[position->turn];
    Bitboard home = third_cells(position->turn);
    /* A pawn steps within its own third, onto a front row, or toward another's home row. */
    Bitboard cells = checks[PAWN] & (home | ROW_CELLS(FRONT_ROW) | ((pawns & ~home) >> COLUMNS));
#pragma GCC unroll 4
    for (PieceType type = KNIGHT; type < KING; type++)
        cells |= checks[type] & attacks_by_type(map, position->turn, type);
    return overlap(cells, ~occupied_cells(position));
}

#endif
