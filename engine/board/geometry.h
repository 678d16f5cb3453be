/* Tables of what never changes: who reaches what on an empty board. */
#ifndef BOARD_GEOMETRY_H
#define BOARD_GEOMETRY_H

#include "board/bitboard.h"

typedef struct Geometry {
    Bitboard reach[PIECE_TYPES][CELLS]; /* on an empty board; pawns have their own tables */
    Bitboard pawn_attacks[PLAYERS][CELLS];
    Bitboard pawn_attackers[CELLS][PLAYERS]; /* not the mirror of pawn_attacks, at the centre */
    Bitboard pawn_step[PLAYERS][CELLS];
    Bitboard pawn_front[PLAYERS][CELLS]; /* every cell ahead, and all that it attacks on the way */
    Bitboard between[CELLS][CELLS];      /* ends left out; empty if no line joins them */
    uint8_t distance[CELLS][CELLS];      /* in king steps */
    RowFlags flag_on_row[ROWS][CELLS];   /* 0 for a cell of another row */
} Geometry;

extern INTERNAL Geometry geometry;

void geometry_fill(void);

#endif
