/* What a move wins or loses on its own cell, without searching. */
#ifndef RULES_SEE_H
#define RULES_SEE_H

#include "rules/attack_map.h"

INLINE int see_value(PieceType type)
{
    static const int WORTH[PIECE_TYPES + 1] = {100, 300, 330, 480, 950, 6000, 0};
    return WORTH[type];
}

INLINE bool is_noisy(const Position *position, Move move)
{
    return is_capture(position, move) || is_promotion(move);
}

INLINE int material_gain(const Position *position, Move move)
{
    int gain = is_promotion(move) ? see_value(promotion_type(move)) - see_value(PAWN) : 0;
    if (!is_capture(position, move))
        return gain;
    Piece victim = position->board[victim_cell(move)];
    bool returns = rules_of(position)->captured == CAPTURED_IS_REBORN &&
                   position->board[rebirth_cell(victim, victim_cell(move))] == NO_PIECE;
    return gain + (returns ? see_value(PAWN) / 4 : see_value(type_of(victim)));
}

INLINE PieceType least_type(const Position *position, Bitboard pieces)
{
    PieceType type = PAWN;
    while (!overlap(pieces, position->by_type[type]))
        type++;
    return type;
}

/* Static exchange: the `foes` take back with the least piece that they have between them. True if
 * the mover comes out at least `threshold` ahead, when each side may stop as it pleases. */
OUT_OF_LINE bool see_against(const Position *position, Bitboard foes, Move move, int threshold)
{
    Cell cell = move_to(move);
    int balance = material_gain(position, move) - threshold;
    if (balance < 0 || move_kind(move) == CASTLING)
        return balance >= 0;
    PieceType standing = arriving_type(position, move);
    if (balance >= see_value(standing))
        return true;
    Bitboard own = army_of(position, position->turn);
    Bitboard occupied =
        occupied_cells(position) & ~bit(is_drop(position, move) ? NO_CELL : move_from(move));
    Bitboard leapers = leaping_attackers(position, cell);
    Bitboard sliders = aligned_sliders(position, cell);
    for (bool own_turn = false;; own_turn = !own_turn) {
        Bitboard side = occupied & (own_turn ? own : foes), takers = leapers & side;
        if (!overlap(takers, position->by_type[PAWN] | position->by_type[KNIGHT]))
            FOR_EACH_CELL (from, sliders & side)
                takers |= overlap(geometry.between[cell][from], occupied) ? NO_CELLS : bit(from);
        /* Taking is worth it only for the side that the balance is against. */
        if (!any(takers) || (balance >= 0) == own_turn)
            return balance >= 0;
        balance += own_turn ? see_value(standing) : -see_value(standing);
        if ((balance >= 0) != own_turn)
            return balance >= 0;
        standing = least_type(position, takers);
        occupied ^= bit(first_cell(takers & position->by_type[standing]));
    }
}

/* Both opponents move before the mover's next turn, so either may take back. */
INLINE bool see_reaches(const Position *position, Move move, int threshold)
{
    return see_against(position, foes_of(position, position->turn), move, threshold);
}

/* True if the move loses nothing. The map settles most cases, though it does not see a slider
 * behind the piece that moves. */
INLINE bool is_sound(const Position *position, const AttackMap *map, Move move)
{
    Colour mover = position->turn;
    Cell cell = move_to(move);
    if (!has(map->by_foes[mover], cell))
        return true;
    int risk = see_value(arriving_type(position, move)) - material_gain(position, move);
    if (risk <= 0)
        return true;
    return !(risk > see_value(PAWN) && has(map->by_pawns_of_foes[mover], cell)) &&
           see_reaches(position, move, 0);
}

#endif
