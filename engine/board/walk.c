#include "board/walk.h"

Heading step_along_file(Heading from)
{
    if (from.cell == NO_CELL)
        return from;
    int row = row_of(from.cell) + from.forward, column = column_of(from.cell);
    Colour third = third_of(from.cell);
    if (row < ROWS)
        return (Heading){row < 0 ? NO_CELL : make_cell(third, row, column), from.forward,
                         from.right};
    Colour beyond = column < COLUMNS / 2 ? next_of(third) : previous_of(third);
    return (Heading){make_cell(beyond, ROWS - 1, COLUMNS - 1 - column), -1, -from.right};
}

Heading step_along_rank(Heading from)
{
    int column = column_of(from.cell) + from.right;
    bool on_board = from.cell != NO_CELL && column >= 0 && column < COLUMNS;
    return (Heading){on_board ? from.cell + from.right : NO_CELL, from.forward, from.right};
}

static Bitboard ray_through(Heading at, Bitboard occupied)
{
    if (at.cell == NO_CELL || has(occupied, at.cell))
        return bit(at.cell);
    return bit(at.cell) | ray_cells(at, occupied);
}

Bitboard ray_cells(Heading from, Bitboard occupied)
{
    Heading file_first = step_along_rank(step_along_file(from));
    Heading rank_first = step_along_file(step_along_rank(from));
    Bitboard cells = ray_through(file_first, occupied);
    if (rank_first.cell != file_first.cell)
        cells |= ray_through(rank_first, occupied);
    return cells;
}
