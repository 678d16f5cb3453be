/* What a move wins or loses on its own cell, without searching. */
#ifndef TACTICS_SEE_H
#define TACTICS_SEE_H

#include "rules/attack_map.h"

INLINE int see_value(PieceType type)
{
    static const int WORTH[PIECE_TYPES + 1] = {100, 300, 330, 480, 950, 6000, 0};
    return WORTH[type];
}

/* False where a piece is no gain. Having to move is then no burden to be spared, either. */
INLINE bool material_counts(const Position *position)
{
    return rules_of(position)->goal != LOSE_ALL_PIECES;
}

INLINE bool is_noisy(const Position *position, Move move)
{
    return is_capture(position, move) || is_promotion(move);
}

typedef struct Casualties {
    int of[PLAYERS];
} Casualties;

INLINE Casualties casualties_of(const Position *position, Bitboard pieces)
{
    Casualties lost = {{0}};
    FOR_EACH_CELL (cell, pieces)
        lost.of[colour_of(position->board[cell])] += see_value(type_of(position->board[cell]));
    return lost;
}

INLINE int net_gain(Casualties lost, Colour player)
{
    return lost.of[next_of(player)] + lost.of[previous_of(player)] - lost.of[player];
}

OUT_OF_LINE int blast_gain(const Position *position, Move capture)
{
    return net_gain(casualties_of(position, blasted_by(position, capture)), position->turn);
}

INLINE int material_gain(const Position *position, Move move)
{
    if (has_blasts(rules_of(position)) && is_capture(position, move))
        return blast_gain(position, move);
    int gain = is_promotion(move) ? see_value(promotion_type(move)) - see_value(PAWN) : 0;
    if (!is_capture(position, move))
        return gain;
    Piece victim = position->board[victim_cell(move)];
    bool returns = rules_of(position)->captured == CAPTURED_IS_REBORN &&
                   position->board[rebirth_cell(victim, victim_cell(move))] == NO_PIECE;
    return gain + (returns ? see_value(PAWN) / 4 : see_value(type_of(victim)));
}

/* The most valuable victim first, by the least valuable attacker. From 0 to below `ranks`. */
INLINE int noisy_rank(const Position *position, Move move, int ranks)
{
    int rank = material_gain(position, move) + KING - type_of(position->board[move_from(move)]);
    return has_blasts(rules_of(position)) ? clamp_int(rank, 0, ranks - 1) : rank;
}

/* What the mover gains on its opponents. A piece that changes hands counts again, and one that only
 * one of two rivals loses counts half. */
INLINE int material_swing(const Position *position, Move move, bool has_two_rivals)
{
    int gain = material_gain(position, move);
    if (has_hands(rules_of(position)))
        return 2 * gain;
    return has_two_rivals && !is_promotion(move) && gain < see_value(KING) ? gain / 2 : gain;
}

INLINE PieceType least_type(const Position *position, Bitboard pieces)
{
    PieceType type = PAWN;
    while (!overlap(pieces, position->by_type[type]))
        type++;
    return type;
}

/* A blast takes the capturer too, so it ends the exchange. */
OUT_OF_LINE int loss_by_blast(const Position *position, Bitboard foes, Move move)
{
    if (is_capture(position, move))
        return 0;
    Bitboard takers =
        foes & ~position->by_type[KING] &
        attackers_of(position, move_to(move), occupied_cells(position) ^ bit(move_from(move)));
    int worth = see_value(arriving_type(position, move));
    return any(takers) ? max_int(0, worth - see_value(least_type(position, takers))) : 0;
}

/* Static exchange: the `foes` take back with the least piece that they have between them. True if
 * the mover comes out at least `threshold` ahead, when each side may stop as it pleases. */
OUT_OF_LINE bool see_against(const Position *position, Bitboard foes, Move move, int threshold)
{
    Cell cell = move_to(move);
    int balance = material_gain(position, move) - threshold;
    if (balance < 0 || move_kind(move) == CASTLING)
        return balance >= 0;
    if (has_blasts(rules_of(position)))
        return balance >= loss_by_blast(position, foes, move);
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
    if (has_blasts(rules_of(position)) && is_capture(position, move))
        return blast_gain(position, move) >= 0;
    if (!has(map->by_foes[mover], cell) || !material_counts(position))
        return true;
    int risk = see_value(arriving_type(position, move)) - material_gain(position, move);
    if (risk <= 0)
        return true;
    return !(risk > see_value(PAWN) && has(map->by_pawns_of_foes[mover], cell)) &&
           see_reaches(position, move, 0);
}

#endif
