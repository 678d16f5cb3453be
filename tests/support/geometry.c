#include "geometry.h"

#include <stdio.h>

CellName name_of(int cell)
{
    static const char *const FILES[] = {"abcdefgh", "lkjidcba", "hgfeijkl"};
    static const unsigned char RANKS[PLAYERS][4] = {{1, 2, 3, 4}, {8, 7, 6, 5}, {12, 11, 10, 9}};
    CellName name;
    snprintf(name.text, sizeof name.text, "%c%u", FILES[third_of(cell)][column_of(cell)],
             RANKS[third_of(cell)][row_of(cell)] % 100U);
    return name;
}

/* A cell, or -1 off the board, and a heading: what a step adds to the row and to the column. */
typedef struct Walker {
    int cell, inward, rightward;
} Walker;

static Walker along_rank(Walker w)
{
    int column = column_of(w.cell) + w.rightward;
    w.cell = w.cell < 0 || column < 0 || column > 7 ? -1 : w.cell + w.rightward;
    return w;
}

static Walker along_file(Walker w)
{
    int row = row_of(w.cell) + w.inward;
    int column = column_of(w.cell);
    if (w.cell >= 0 && row == 4) {
        int third = (third_of(w.cell) + (column < 4 ? 1 : 2)) % PLAYERS;
        return (Walker){cell_at(third, 3, 7 - column), -1, -w.rightward};
    }
    w.cell = w.cell < 0 || row < 0 ? -1 : w.cell + 8 * w.inward;
    return w;
}

/* `route` is a string of F for a step along the file and R for one along the rank. */
static Walker walk(Walker w, const char *route)
{
    for (; *route; route++)
        w = *route == 'F' ? along_file(w) : along_rank(w);
    return w;
}

static int pawn_heading(int colour, int cell)
{
    return third_of(cell) == colour ? 1 : -1;
}

int ahead_of_pawn(int colour, int cell)
{
    return along_file((Walker){cell, pawn_heading(colour, cell), 1}).cell;
}

/* A line forks at most once, so keeping to one order of steps follows one whole branch. */
static void mark_route(Walker w, const char *route, bool slides, const char board[CELLS],
                       bool attacked[CELLS])
{
    for (w = walk(w, route); w.cell >= 0; w = walk(w, route)) {
        attacked[w.cell] = true;
        if (!slides || board[w.cell])
            return;
    }
}

static const char *const *routes_of(char type)
{
    static const char *const STRAIGHT[] = {"F", "R", NULL};
    static const char *const DIAGONAL[] = {"FR", "RF", NULL};
    static const char *const ROYAL[] = {"F", "R", "FR", "RF", NULL};
    static const char *const LEAPS[] = {"FFR", "RFF", "RRF", "FRR", NULL};
    if (type == 'P' || type == 'B')
        return DIAGONAL;
    return type == 'R' ? STRAIGHT : type == 'N' ? LEAPS : ROYAL;
}

void mark_attacks(int colour, char type, int cell, const char board[CELLS], bool attacked[CELLS])
{
    bool slides = type == 'B' || type == 'R' || type == 'Q';
    for (int inward = -1; inward <= 1; inward += 2) {
        if (type == 'P' && inward != pawn_heading(colour, cell))
            continue;
        for (int rightward = -1; rightward <= 1; rightward += 2)
            for (const char *const *route = routes_of(type); *route; route++)
                mark_route((Walker){cell, inward, rightward}, *route, slides, board, attacked);
    }
}
