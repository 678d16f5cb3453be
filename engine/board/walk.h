/* The shape of the board, stated once as steps. Slow: it only fills the tables. */
#ifndef BOARD_WALK_H
#define BOARD_WALK_H

#include "board/bitboard.h"

/* A place and a heading. `forward` is +1 toward the centre, `right` is +1 toward column 7. */
typedef struct Heading {
    Cell cell;
    int forward, right;
} Heading;

/* Each gives NO_CELL off the board, and from NO_CELL. */
Heading step_along_file(Heading from);
Heading step_along_rank(Heading from);

/* The cells that a slider reaches in one direction, on both branches of a fork. */
Bitboard ray_cells(Heading from, Bitboard occupied);

#endif
