#include "board/geometry.h"

#include "board/walk.h"

Bitboard cell_bits[CELLS + 1];
Geometry geometry;

static Bitboard knight_leaps(Heading from)
{
    Heading (*const file)(Heading) = step_along_file, (*const rank)(Heading) = step_along_rank;
    return bit(rank(file(file(from))).cell) | bit(file(file(rank(from))).cell) |
           bit(file(rank(rank(from))).cell) | bit(rank(rank(file(from))).cell);
}

static void fill_direction(Heading heading)
{
    Cell from = heading.cell;
    bool diagonal = heading.forward && heading.right;
    Bitboard ray = ray_cells(heading, NO_CELLS);
    geometry.reach[diagonal ? BISHOP : ROOK][from] |= ray;
    geometry.reach[QUEEN][from] |= ray;
    geometry.reach[KING][from] |= ray_cells(heading, ALL_CELLS);
    if (diagonal)
        geometry.reach[KNIGHT][from] |= knight_leaps(heading);
    FOR_EACH_CELL (blocker, ray)
        FOR_EACH_CELL (hidden, ray & ~ray_cells(heading, bit(blocker)))
            geometry.between[from][hidden] |= bit(blocker);
}

static int forward_for(Colour pawn, Cell cell)
{
    return third_of(cell) == pawn ? 1 : -1;
}

static void fill_pawn_steps(Colour colour, Cell from)
{
    int forward = forward_for(colour, from);
    Bitboard attacks = ray_cells((Heading){from, forward, -1}, ALL_CELLS) |
                       ray_cells((Heading){from, forward, 1}, ALL_CELLS);
    geometry.pawn_attacks[colour][from] = attacks;
    FOR_EACH_CELL (to, attacks)
        geometry.pawn_attackers[to][colour] |= bit(from);
    geometry.pawn_step[colour][from] = ray_cells((Heading){from, forward, 0}, ALL_CELLS);
}

static void fill_pawn_front(Colour colour, Cell from)
{
    Bitboard path = ray_cells((Heading){from, forward_for(colour, from), 0}, NO_CELLS),
             front = path;
    FOR_EACH_CELL (cell, path | bit(from))
        front |= geometry.pawn_attacks[colour][cell];
    geometry.pawn_front[colour][from] = front;
}

static void fill_distances(Cell from)
{
    Bitboard reached = bit(from), frontier = reached;
    for (uint8_t steps = 0; any(frontier); steps++) {
        Bitboard next = NO_CELLS;
        FOR_EACH_CELL (cell, frontier) {
            geometry.distance[from][cell] = steps;
            next |= geometry.reach[KING][cell];
        }
        frontier = next & ~reached;
        reached |= next;
    }
}

void geometry_fill(void)
{
    for (Cell cell = 0; cell < CELLS; cell++)
        cell_bits[cell][cell / 64] = (uint64_t)1 << (cell % 64);
    FOR_EACH_CELL (cell, ALL_CELLS) {
        for (int forward = -1; forward <= 1; forward++)
            for (int right = -1; right <= 1; right++)
                if (forward || right)
                    fill_direction((Heading){cell, forward, right});
        FOR_EACH_PLAYER (colour)
            fill_pawn_steps(colour, cell);
    }
    FOR_EACH_CELL (cell, ALL_CELLS) {
        geometry.flag_on_row[row_of(cell)][cell] = row_flag(cell);
        fill_distances(cell);
        FOR_EACH_PLAYER (colour)
            fill_pawn_front(colour, cell);
    }
}
