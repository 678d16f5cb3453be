/* What each cell would mean for a piece of the mover's, worked out once to order all quiet moves.
 */
#ifndef SEARCH_TERRAIN_H
#define SEARCH_TERRAIN_H

#include "rules/guard.h"

typedef struct Terrain {
    Bitboard attacked;            /* by either opponent */
    Bitboard deadly[PIECE_TYPES]; /* attacked by a lesser piece */
    Bitboard checks[PIECE_TYPES]; /* discovered checks are not seen */

} Terrain;

INLINE Bitboard attacks_of_all(const Position *position, const Guard *guard, PieceType type)
{
    Bitboard attacks = NO_CELLS;
    FOR_EACH_CELL (from, position->by_type[type] & guard->foes)
        attacks |= type == PAWN ? geometry.pawn_attacks[colour_of(position->board[from])][from]
                                : officer_attacks(type, from, guard->occupied);
    return attacks;
}

INLINE void map_dangers(Terrain *terrain, const Position *position, const Guard *guard)
{
    Bitboard *deadly = terrain->deadly;
    deadly[PAWN] = deadly[KING] = NO_CELLS;
    deadly[KNIGHT] = deadly[BISHOP] = attacks_of_all(position, guard, PAWN);
    deadly[ROOK] = deadly[KNIGHT] | attacks_of_all(position, guard, KNIGHT) |
                   attacks_of_all(position, guard, BISHOP);
    deadly[QUEEN] = deadly[ROOK] | attacks_of_all(position, guard, ROOK);
    terrain->attacked = deadly[QUEEN] | attacks_of_all(position, guard, QUEEN) |
                        attacks_of_all(position, guard, KING);
}

INLINE void map_checks(Terrain *terrain, const Position *position, const Guard *guard)
{
    Bitboard pawn = NO_CELLS, knight = NO_CELLS, bishop = NO_CELLS, rook = NO_CELLS;
    FOR_EACH_CELL (king, position->by_type[KING] & guard->foes) {
        pawn |= geometry.pawn_attackers[king][position->turn];
        knight |= geometry.reach[KNIGHT][king];
        bishop |= bishop_attacks(king, guard->occupied);
        rook |= rook_attacks(king, guard->occupied);
    }
    terrain->checks[PAWN] = pawn;
    terrain->checks[KNIGHT] = knight;
    terrain->checks[BISHOP] = bishop;
    terrain->checks[ROOK] = rook;
    terrain->checks[QUEEN] = bishop | rook;
    terrain->checks[KING] = NO_CELLS;
}

#endif
