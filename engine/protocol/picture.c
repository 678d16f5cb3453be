/* The hexagon is cut open at its centre and laid flat, so that every rank and file is one unbroken
 * line: red's and black's thirds stand on top, and white's is stretched beneath their outer halves.
 */
#include "picture.h"

enum {
    ROWS = 4,
    COLUMNS = 8,
    HALF = COLUMNS / 2,
    CELL_WIDTH = 4,
    MARGIN = 3,
    GAP = 8, /* between red's third and black's */
    STRETCH = COLUMNS * CELL_WIDTH + GAP
};

static const char *const PLAYER_NAMES[] = {"white", "red", "black"};

static int cell_at(tertius_colour third, int row, int column)
{
    return (third * ROWS + row) * COLUMNS + column;
}

static const char *rank_name(tertius_colour third, int row)
{
    return tertius_cell_name(cell_at(third, row, 0)) + 1;
}

static void add_repeated(Output *out, const char *text, int count)
{
    for (int i = 0; i < count; i++)
        output_add(out, "%s", text);
}

static void add_cell(Output *out, const tertius_position *position, int cell)
{
    tertius_piece piece = tertius_position_piece(position, cell);
    bool dark = (cell / COLUMNS + cell) % 2 == 0;
    if (piece.type == TERTIUS_NO_PIECE)
        output_add(out, dark ? " :: " : " .. ");
    else
        output_add(out, " %c%c%c", "wrb"[piece.colour], "PNBRQK"[piece.type],
                   piece.promoted ? '~' : ' ');
}

static void add_file_name(Output *out, tertius_colour third, int column)
{
    output_add(out, "  %c ", *tertius_cell_name(cell_at(third, 0, column)));
}

static void draw_upper_labels(Output *out)
{
    output_line(out, "%*s%*s", MARGIN + HALF * CELL_WIDTH + 2, "RED", STRETCH + 1, "BLACK");
    for (tertius_colour third = TERTIUS_RED; third <= TERTIUS_BLACK; third++) {
        add_repeated(out, " ", third == TERTIUS_RED ? MARGIN : GAP);
        for (int column = COLUMNS - 1; column >= 0; column--)
            add_file_name(out, third, column);
    }
    output_end_line(out);
}

static void draw_upper_row(Output *out, const tertius_position *position, int row)
{
    for (tertius_colour third = TERTIUS_RED; third <= TERTIUS_BLACK; third++) {
        output_add(out, "%2s ", rank_name(third, row));
        for (int column = COLUMNS - 1; column >= 0; column--)
            add_cell(out, position, cell_at(third, row, column));
        output_add(out, " %-*s", GAP - MARGIN - 1, rank_name(third, row));
    }
    output_end_line(out);
}

/* The files l, k, j and i turn from red's third into black's, one inside the other. */
static void draw_bend(Output *out, int bend)
{
    add_repeated(out, " ", MARGIN);
    add_repeated(out, "  | ", COLUMNS - 1 - bend);
    output_add(out, "  '");
    add_repeated(out, "-", GAP + (2 * bend + 1) * CELL_WIDTH - 1);
    output_add(out, "' ");
    add_repeated(out, "  | ", COLUMNS - 1 - bend);
    output_end_line(out);
}

static void draw_lower_row(Output *out, const tertius_position *position, int row)
{
    output_add(out, "%2s ", rank_name(TERTIUS_WHITE, row));
    for (int column = 0; column < COLUMNS; column++) {
        if (column == HALF)
            add_repeated(out, " -", STRETCH / 2);
        add_cell(out, position, cell_at(TERTIUS_WHITE, row, column));
    }
    output_line(out, " %s", rank_name(TERTIUS_WHITE, row));
}

static void draw_lower_labels(Output *out)
{
    add_repeated(out, " ", MARGIN);
    for (int column = 0; column < COLUMNS; column++) {
        if (column == HALF)
            output_add(out, "%*s%*s", STRETCH / 2 + 3, "WHITE", STRETCH / 2 - 3, "");
        add_file_name(out, TERTIUS_WHITE, column);
    }
    output_end_line(out);
}

static void describe_fall(Output *out, const tertius_position *position, tertius_colour player)
{
    output_add(out, "%s is out", PLAYER_NAMES[player]);
    for (int cell = 0; cell < TERTIUS_CELLS; cell++) {
        tertius_piece piece = tertius_position_piece(position, cell);
        if (piece.type == TERTIUS_NO_PIECE || piece.colour != player)
            continue;
        if (piece.commander == TERTIUS_NOBODY)
            output_add(out, ", and its army is frozen");
        else if (piece.commander != player)
            output_add(out, ", and %s commands its army", PLAYER_NAMES[piece.commander]);
        break;
    }
    output_end_line(out);
}

static bool holds(tertius_cells cells, int cell)
{
    return cells.thirds[cell / 32] >> (cell % 32) & 1;
}

static const char *vital_name(const tertius_position *position, tertius_colour player)
{
    tertius_cells vital = tertius_position_vital_pieces(position, player);
    for (int cell = 0; cell < TERTIUS_CELLS; cell++)
        if (holds(vital, cell) && tertius_position_piece(position, cell).type != TERTIUS_KING)
            return "last piece of a type";
    return "king";
}

static void describe_attackers(Output *out, const tertius_position *position, tertius_colour player)
{
    tertius_cells attackers = tertius_position_checkers(position, player);
    if (!(attackers.thirds[0] | attackers.thirds[1] | attackers.thirds[2]))
        return;
    output_add(out, "%s's %s is attacked from", PLAYER_NAMES[player], vital_name(position, player));
    for (int cell = 0; cell < TERTIUS_CELLS; cell++)
        if (holds(attackers, cell))
            output_add(out, " %s", tertius_cell_name(cell));
    output_end_line(out);
}

static void describe_hand(Output *out, const tertius_position *position, tertius_colour player)
{
    char pieces[TERTIUS_CELLS + 1] = "";
    size_t count = 0;
    for (tertius_piece_type type = TERTIUS_PAWN; type < TERTIUS_KING; type++)
        for (int i = 0; i < tertius_position_hand(position, player, type); i++)
            pieces[count++] = "PNBRQ"[type];
    if (count > 0)
        output_line(out, "%s has in hand %s", PLAYER_NAMES[player], pieces);
}

static void describe_game(Output *out, const tertius_position *position)
{
    output_add(out, "%s%s: ", tertius_position_variant(position),
               tertius_position_is_chess960(position) ? " with Chess960" : "");
    tertius_outcome outcome = tertius_position_outcome(position);
    char points[TERTIUS_POINTS_TEXT_SIZE];
    tertius_points_text(outcome.half_points, points);
    if (outcome.ending == TERTIUS_ONGOING)
        output_line(out, "%s to move%s", PLAYER_NAMES[tertius_position_turn(position)],
                    tertius_position_must_capture(position) ? ", and must capture" : "");
    else
        output_line(out, "game over, %s %s", tertius_ending_name(outcome.ending), points);

    for (tertius_colour player = TERTIUS_WHITE; player <= TERTIUS_BLACK; player++) {
        if (tertius_position_is_out(position, player))
            describe_fall(out, position, player);
        else
            describe_attackers(out, position, player);
        describe_hand(out, position, player);
    }
}

void draw_position(Output *out, const tertius_position *position)
{
    draw_upper_labels(out);
    for (int row = 0; row < ROWS; row++)
        draw_upper_row(out, position, row);
    for (int bend = 0; bend < HALF; bend++)
        draw_bend(out, bend);
    for (int row = ROWS - 1; row >= 0; row--)
        draw_lower_row(out, position, row);
    draw_lower_labels(out);
    output_end_line(out);
    describe_game(out, position);

    char fen[TERTIUS_FEN_SIZE];
    tertius_position_fen(position, fen);
    output_line(out, "fen %s", fen);
}
