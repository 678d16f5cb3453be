/* Cells, pieces and attacks on the 96-cell board. Every function here is thread safe. */
#ifndef TERTIUS_BOARD_H
#define TERTIUS_BOARD_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { TERTIUS_PLAYERS = 3, TERTIUS_CELLS = 96, TERTIUS_NO_CELL = -1 };

/* A player, the colour of a piece, or a third of the board. */
typedef enum tertius_colour {
    TERTIUS_NOBODY = -1,
    TERTIUS_WHITE,
    TERTIUS_RED,
    TERTIUS_BLACK
} tertius_colour;

typedef enum tertius_piece_type {
    TERTIUS_NO_PIECE = -1,
    TERTIUS_PAWN,
    TERTIUS_KNIGHT,
    TERTIUS_BISHOP,
    TERTIUS_ROOK,
    TERTIUS_QUEEN,
    TERTIUS_KING
} tertius_piece_type;

/* A cell is the number 32 * third + 8 * row + column. In a set of cells it is bit `cell % 32` of
 * `thirds[cell / 32]`. */
typedef struct tertius_cells {
    uint32_t thirds[TERTIUS_PLAYERS];
} tertius_cells;

/* Such as "e4" or "i12"; NULL if there is no such cell. */
TERTIUS_API const char *tertius_cell_name(int cell);

/* The cell with that name, in any letter case, or TERTIUS_NO_CELL. */
TERTIUS_API int tertius_cell_parse(const char *name);

/* The cells that a piece on `cell` attacks while `occupied` are taken. The colour matters only to
 * a pawn. Empty if an argument is out of range. */
TERTIUS_API tertius_cells tertius_attacks(tertius_colour colour, tertius_piece_type type, int cell,
                                          tertius_cells occupied);

#ifdef __cplusplus
}
#endif

#endif
