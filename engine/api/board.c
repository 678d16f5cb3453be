#include "tertius/board.h"

#include <string.h>

#include "api/game.h"
#include "kernel/kernel.h"

static_assert((int)TERTIUS_BLACK == BLACK && (int)TERTIUS_KING == KING &&
                  (int)TERTIUS_CELLS == CELLS,
              "public numbers are passed on as they are");

const char *tertius_version(void)
{
    return TERTIUS_VERSION;
}

const char *tertius_cell_name(int cell)
{
    return cell >= 0 && cell < CELLS ? cell_name(cell) : NULL;
}

int tertius_cell_parse(const char *name)
{
    Cell cell = name ? cell_parse(name, strlen(name)) : NO_CELL;
    return cell == NO_CELL ? TERTIUS_NO_CELL : cell;
}

tertius_cells tertius_attacks(tertius_colour colour, tertius_piece_type type, int cell,
                              tertius_cells occupied)
{
    bool has_colour = colour >= TERTIUS_WHITE && colour <= TERTIUS_BLACK;
    if (type < TERTIUS_PAWN || type > TERTIUS_KING || !tertius_cell_name(cell) ||
        (type == TERTIUS_PAWN && !has_colour))
        return (tertius_cells){{0}};
    library_prepare();
    Bitboard taken = {(uint64_t)occupied.thirds[RED] << THIRD_CELLS | occupied.thirds[WHITE],
                      occupied.thirds[BLACK]};
    return public_cells(piece_attacks(make_piece(has_colour ? colour : WHITE, type), cell, taken));
}
