#include "board/cells.h"

#include "support/ascii.h"

#define WHITE_ROW(n) "a" #n, "b" #n, "c" #n, "d" #n, "e" #n, "f" #n, "g" #n, "h" #n
#define RED_ROW(n) "l" #n, "k" #n, "j" #n, "i" #n, "d" #n, "c" #n, "b" #n, "a" #n
#define BLACK_ROW(n) "h" #n, "g" #n, "f" #n, "e" #n, "i" #n, "j" #n, "k" #n, "l" #n

static const char CELL_NAMES[CELLS][4] = {
    WHITE_ROW(1), WHITE_ROW(2), WHITE_ROW(3),  WHITE_ROW(4),  RED_ROW(8),    RED_ROW(7),
    RED_ROW(6),   RED_ROW(5),   BLACK_ROW(12), BLACK_ROW(11), BLACK_ROW(10), BLACK_ROW(9),
};

const char *colour_name(Colour colour)
{
    static const char *const NAMES[PLAYERS] = {"white", "red", "black"};
    return NAMES[colour];
}

const char *cell_name(Cell cell)
{
    return CELL_NAMES[cell];
}

Cell cell_parse(const char *text, size_t length)
{
    if (length < 2 || length > 3 || text[1] == '0')
        return NO_CELL;
    int rank = 0;
    for (size_t i = 1; i < length; i++) {
        if (!ascii_is_digit(text[i]))
            return NO_CELL;
        rank = 10 * rank + text[i] - '0';
    }
    if (rank > PLAYERS * ROWS)
        return NO_CELL;
    Colour third = (rank - 1) / ROWS;
    Cell first = make_cell(third, third == WHITE ? rank - 1 : ROWS * (third + 1) - rank, 0);
    for (Cell cell = first; cell < first + COLUMNS; cell++)
        if (CELL_NAMES[cell][0] == ascii_lower(text[0]))
            return cell;
    return NO_CELL;
}
