#include <stdio.h>

#include "rules/fen.h"
#include "rules/keys.h"

/* Each function returns the new end. The longest FEN3 has 48 marked pieces, 48 digits and 11
 * slashes, and under 140 characters in its other fields. */

static char *write_piece(char *end, Piece piece)
{
    *end++ = COLOUR_LETTERS[colour_of(piece)];
    *end++ = PIECE_LETTERS[type_of(piece)];
    if (piece & PROMOTED_MARK)
        *end++ = '~';
    return end;
}

static char *write_board(char *end, const Position *position)
{
    for (Cell cell = 0; cell < CELLS; cell++) {
        if (cell > 0 && column_of(cell) == 0)
            *end++ = '/';
        if (position->board[cell] != NO_PIECE)
            end = write_piece(end, position->board[cell]);
        else if (column_of(cell) > 0 && position->board[cell - 1] == NO_PIECE)
            end[-1]++;
        else
            *end++ = '1';
    }
    return end;
}

static char *write_hands(char *start, const Position *position)
{
    char *end = start + 1;
    FOR_EACH_PLAYER (player)
        for (PieceType type = PAWN; type < KING; type++)
            for (int held = 0; held < position->hand[player][type]; held++)
                end = write_piece(end, make_piece(player, type));
    if (end == start + 1)
        return start;
    *start = '[';
    *end++ = ']';
    return end;
}

static char *write_cells(char *end, RowFlags flags, int row)
{
    if (!flags)
        return end + sprintf(end, " -");
    for (char separator = ' '; flags; flags &= flags - 1, separator = ',')
        end += sprintf(end, "%c%s", separator, cell_name(first_flagged_cell(flags, row)));
    return end;
}

void fen_write(const Position *position, char text[TERTIUS_FEN_SIZE])
{
    static const char LETTERS[] = COLOUR_LETTERS "-";
    char *end = write_hands(write_board(text, position), position);
    end += sprintf(end, " %c", LETTERS[position->turn]);
    end = write_cells(end, position->castling, HOME_ROW);
    end = write_cells(end, attacked_passed_cells(position), PASSED_ROW);
    end += sprintf(end, " %d %d", min_int(position->quiet_count, MAX_COUNT),
                   min_int(position->ply, MAX_COUNT));
    for (int i = 0; i < position->fall_count; i++)
        end += sprintf(end, "%c%c%c", i ? ',' : ' ', LETTERS[position->falls[i].player],
                       LETTERS[position->falls[i].captor]);
}
