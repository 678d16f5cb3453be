/* The queens puzzle: the most queens that fit on the 96 cells with none attacking another, and the
 * number of ways to place them.
 *
 *     cc queens.c $(pkg-config --cflags --libs tertius) -o queens && ./queens
 */
#include <stdio.h>

#include <tertius/board.h>

/* Each 8 cells in index order are a rank, which holds one queen at most. */
enum { RANK_CELLS = 8, RANKS = TERTIUS_CELLS / RANK_CELLS };

typedef struct Puzzle {
    tertius_cells attacks[TERTIUS_CELLS];
    int placed[RANKS];
    int most;
    unsigned long ways; /* to place `most` queens */
    int first_way[RANKS];
} Puzzle;

static bool has(tertius_cells cells, int cell)
{
    return cells.thirds[cell / 32] >> cell % 32 & 1;
}

static tertius_cells joined(tertius_cells a, tertius_cells b)
{
    for (int third = 0; third < TERTIUS_PLAYERS; third++)
        a.thirds[third] |= b.thirds[third];
    return a;
}

static void count_way(Puzzle *puzzle, int queens)
{
    if (queens > puzzle->most) {
        puzzle->most = queens;
        puzzle->ways = 0;
        for (int i = 0; i < queens; i++)
            puzzle->first_way[i] = puzzle->placed[i];
    }
    puzzle->ways++;
}

/* Tries a queen on each free cell of this rank, and then none. */
static void fill_from(Puzzle *puzzle, int rank, int queens, tertius_cells attacked)
{
    if (queens + RANKS - rank < puzzle->most)
        return;
    if (rank == RANKS) {
        count_way(puzzle, queens);
        return;
    }
    for (int cell = rank * RANK_CELLS; cell < (rank + 1) * RANK_CELLS; cell++) {
        if (has(attacked, cell))
            continue;
        puzzle->placed[queens] = cell;
        fill_from(puzzle, rank + 1, queens + 1, joined(attacked, puzzle->attacks[cell]));
    }
    fill_from(puzzle, rank + 1, queens, attacked);
}

int main(void)
{
    const tertius_cells none = {{0}};
    Puzzle puzzle = {0};
    for (int cell = 0; cell < TERTIUS_CELLS; cell++)
        puzzle.attacks[cell] = tertius_attacks(TERTIUS_WHITE, TERTIUS_QUEEN, cell, none);
    fill_from(&puzzle, 0, 0, none);

    printf("%d queens fit, in %lu ways, such as", puzzle.most, puzzle.ways);
    for (int i = 0; i < puzzle.most; i++)
        printf(" %s", tertius_cell_name(puzzle.first_way[i]));
    printf("\n");
    return 0;
}
