/* A move in 18 bits: to-cell, from-cell and kind. */
#ifndef RULES_MOVE_H
#define RULES_MOVE_H

#include "board/cells.h"

typedef uint32_t Move;

typedef enum MoveKind {
    PLAIN,
    DOUBLE_STEP,
    EN_PASSANT,
    CASTLING, /* the king onto its rook */
    DROP,     /* the from-cell holds the piece type */
    PROMOTION /* plus the new type less KNIGHT */
} MoveKind;

enum { NO_MOVE = 0, RESIGN = 0x3FFF, MOVE_CELL_BITS = 14, MOVE_BITS = 18 };

/* A FEN3 holds at most 48 pieces, and a player who has moves faces a king, so 46 are left beside
 * the mover's king with its 9 steps and 2 castlings. A piece on the board has at most 30 moves, or
 * 31 on the 6 centre cells. Each of the 5 types in hand takes one piece off the board and gives a
 * drop on each empty cell. With n pieces on the board and k types in hand that is at most
 * 30n + 6 + 11 + k(94 - n), which for n + k <= 46 is greatest at n = 41, k = 5: 1512. Where kings
 * are not royal there are no hands, and 30 * 48 + 6 is less. No move adds a piece to the game. */
enum { MAX_PIECES = 48, MAX_MOVES = 1536 };

INLINE Move make_move(Cell from, Cell to, int kind)
{
    return (Move)(to | from << 7 | kind << 14);
}

INLINE Move make_promotion(Cell from, Cell to, PieceType type)
{
    return make_move(from, to, PROMOTION + type - KNIGHT);
}

INLINE Cell move_to(Move move)
{
    return (Cell)(move & 127);
}

INLINE Cell move_from(Move move)
{
    return (Cell)(move >> 7 & 127);
}

INLINE int move_kind(Move move)
{
    return (int)(move >> 14);
}

INLINE bool is_promotion(Move move)
{
    return move_kind(move) >= PROMOTION;
}

INLINE PieceType promotion_type(Move move)
{
    return move_kind(move) - PROMOTION + KNIGHT;
}

INLINE PieceType dropped_type(Move move)
{
    return move_from(move);
}

INLINE bool castles_right(Move castling)
{
    return move_to(castling) > move_from(castling);
}

INLINE Cell castled_king_cell(Move castling)
{
    return make_cell(third_of(move_to(castling)), 0, castles_right(castling) ? 6 : 2);
}

INLINE Cell castled_rook_cell(Move castling)
{
    return make_cell(third_of(move_to(castling)), 0, castles_right(castling) ? 5 : 3);
}

/* Where a move's victim stands, if it has one. */
INLINE Cell victim_cell(Move move)
{
    return move_to(move) + (move_kind(move) == EN_PASSANT ? COLUMNS : 0);
}

#endif
