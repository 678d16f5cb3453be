/* The board as the rules describe it, walked a step at a time. It shares nothing with the library,
 * so that the two can check each other. */
#ifndef TESTS_SUPPORT_GEOMETRY_H
#define TESTS_SUPPORT_GEOMETRY_H

#include <stdbool.h>

enum { CELLS = 96, PLAYERS = 3 };

static inline int third_of(int cell)
{
    return cell / 32;
}

static inline int row_of(int cell)
{
    return cell / 8 % 4;
}

static inline int column_of(int cell)
{
    return cell % 8;
}

static inline int cell_at(int third, int row, int column)
{
    return 32 * third + 8 * row + column;
}

typedef struct CellName {
    char text[4];
} CellName;

CellName name_of(int cell);

/* The cell in front of a pawn of that colour, or -1. */
int ahead_of_pawn(int colour, int cell);

/* Marks in `attacked` what a piece (one of "PNBRQK") attacks. `board` is nonzero where taken. */
void mark_attacks(int colour, char type, int cell, const char board[CELLS], bool attacked[CELLS]);

#endif
