/* Players, pieces and cells as small numbers, and their names. */
#ifndef BOARD_CELLS_H
#define BOARD_CELLS_H

#include "support/base.h"

typedef int Colour; /* a player, the colour of a piece, or a third */
enum { WHITE, RED, BLACK, PLAYERS, NOBODY = PLAYERS };
#define FOR_EACH_PLAYER(player) for (Colour player = WHITE; (player) < PLAYERS; (player)++)

typedef int PieceType;
enum { PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING, PIECE_TYPES };

typedef int Piece; /* 8 * colour + type */
enum { PIECE_CODES = 8 * PLAYERS, PROMOTED_MARK = 32, NO_PIECE = 8 * NOBODY + PIECE_TYPES };

typedef int Cell; /* 32 * third + 8 * row + column */
enum { ROWS = 4, COLUMNS = 8, THIRD_CELLS = 32, CELLS = 96, NO_CELL = CELLS };

/* Some cells of one row in every third: a byte for each third, a bit for each column. */
typedef uint32_t RowFlags;

#define COLOUR_LETTERS "wrb"
#define PIECE_LETTERS "PNBRQK"

INLINE Colour next_of(Colour player)
{
    return (0x09 >> (2 * player)) & 3;
}

INLINE Colour previous_of(Colour player)
{
    return (0x12 >> (2 * player)) & 3;
}

INLINE Piece make_piece(Colour colour, PieceType type)
{
    return 8 * colour + type;
}

INLINE PieceType type_of(Piece piece)
{
    return piece & 7;
}

INLINE Colour colour_of(Piece piece)
{
    return (piece >> 3) & 3;
}

INLINE Cell make_cell(Colour third, int row, int column)
{
    return THIRD_CELLS * third + COLUMNS * row + column;
}

INLINE Colour third_of(Cell cell)
{
    return cell >> 5;
}

INLINE int row_of(Cell cell)
{
    return (cell >> 3) & 3;
}

INLINE int column_of(Cell cell)
{
    return cell & 7;
}

INLINE RowFlags row_flag(Cell cell)
{
    return (RowFlags)1 << (COLUMNS * third_of(cell) + column_of(cell));
}

INLINE bool is_dark(Cell cell)
{
    return (row_of(cell) + column_of(cell)) % 2 == 0;
}

const char *colour_name(Colour colour);
const char *cell_name(Cell cell);

/* The cell that the first `length` characters name, in any letter case, or NO_CELL. */
Cell cell_parse(const char *text, size_t length);

#endif
