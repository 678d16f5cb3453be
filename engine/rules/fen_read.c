#include <string.h>

#include "rules/fen.h"
#include "support/ascii.h"
#include "support/bom.h"
#include "support/error.h"
#include "support/integer.h"

#define MALFORMED(...) fail(error, TERTIUS_ERROR_SYNTAX, __VA_ARGS__)

enum { BOARD_ROWS = PLAYERS * ROWS, MAX_QUOTED = 24, MAX_FIELD = 1024 };

typedef struct Span {
    const char *text;
    int length;
} Span;

#define QUOTED(span) min_int((span).length, MAX_QUOTED), (span).text

static Span after(Span span, int skipped)
{
    return (Span){span.text + skipped, span.length - skipped};
}

/* Takes what stands before the separator, and the separator, off the span. */
static Span take_until(Span *span, char separator)
{
    const char *found = memchr(span->text, separator, (size_t)span->length);
    Span part = {span->text, found ? (int)(found - span->text) : span->length};
    *span = after(*span, part.length + (found != NULL));
    return part;
}

static int count_parts(Span span, char separator)
{
    int parts = 1;
    for (int i = 0; i < span.length; i++)
        parts += span.text[i] == separator;
    return parts;
}

static bool is_dash(Span span)
{
    return span.length == 1 && span.text[0] == '-';
}

static Piece piece_at_start(Span span)
{
    if (span.length < 2)
        return NO_PIECE;
    Colour colour = ascii_find(COLOUR_LETTERS, span.text[0]);
    PieceType type = ascii_find(PIECE_LETTERS, span.text[1]);
    return colour < 0 || type < 0 ? NO_PIECE : make_piece(colour, type);
}

static bool read_row(Setup *setup, int row, Span span, tertius_error *error)
{
    int column = 0;
    while (span.length) {
        if (span.text[0] >= '1' && span.text[0] <= '9') {
            column += span.text[0] - '0';
            span = after(span, 1);
            continue;
        }
        Piece piece = piece_at_start(span);
        if (piece == NO_PIECE)
            return MALFORMED("row %d of the FEN3 has no piece at '%.*s'", row + 1, QUOTED(span));
        bool promoted = span.length > 2 && span.text[2] == '~';
        if (column < COLUMNS)
            setup->board[COLUMNS * row + column] =
                (uint8_t)(piece | (promoted ? PROMOTED_MARK : 0));
        column++;
        span = after(span, promoted ? 3 : 2);
    }
    if (column != COLUMNS)
        return MALFORMED("row %d of the FEN3 has %d cells, not %d", row + 1, column, COLUMNS);
    return true;
}

/* The span starts after the opening bracket. */
static bool read_hands(Setup *setup, Span span, tertius_error *error)
{
    for (; span.length && span.text[0] != ']'; span = after(span, 2)) {
        Piece piece = piece_at_start(span);
        if (piece == NO_PIECE)
            return MALFORMED("the FEN3's hands have no piece at '%.*s'", QUOTED(span));
        if (type_of(piece) == KING)
            return MALFORMED("a king cannot be in hand");
        setup->hand[colour_of(piece)][type_of(piece)]++;
    }
    return span.length == 1 || MALFORMED("the FEN3's hands do not end in ]");
}

static bool read_board(Setup *setup, Span span, tertius_error *error)
{
    int whole_length = span.length;
    Span rows = take_until(&span, '[');
    bool lists_hands = rows.length < whole_length;
    int row_count = count_parts(rows, '/');
    if (row_count == 8)
        return MALFORMED("this looks like a two-player FEN: it has 8 rows, and a FEN3 has 12");
    if (row_count != BOARD_ROWS)
        return MALFORMED("a FEN3 has %d rows, not %d", BOARD_ROWS, row_count);
    for (int row = 0; row < BOARD_ROWS; row++)
        if (!read_row(setup, row, take_until(&rows, '/'), error))
            return false;
    return !lists_hands || read_hands(setup, span, error);
}

static bool read_turn(Setup *setup, Span span, tertius_error *error)
{
    setup->turn = ascii_find(COLOUR_LETTERS, span.text[0]);
    return (span.length == 1 && setup->turn >= 0) ||
           MALFORMED("the FEN3's turn is '%.*s', not w, r or b", QUOTED(span));
}

static bool read_cells(Bitboard *cells, const char *field, Span span, tertius_error *error)
{
    for (int left = is_dash(span) ? 0 : count_parts(span, ','); left > 0; left--) {
        Span name = take_until(&span, ',');
        Cell cell = cell_parse(name.text, (size_t)name.length);
        if (cell == NO_CELL)
            return MALFORMED("'%.*s' in the FEN3's %s field is no cell", QUOTED(name), field);
        *cells |= bit(cell);
    }
    return true;
}

static bool read_count(int *result, const char *field, Span span, tertius_error *error)
{
    int64_t value;
    if (!ascii_is_digit(span.text[0]) ||
        !parse_integer_span(span.text, (size_t)span.length, 0, MAX_COUNT, &value))
        return MALFORMED("the FEN3's %s is '%.*s', not a number from 0 to %d", field, QUOTED(span),
                         MAX_COUNT);
    *result = (int)value;
    return true;
}

static bool read_falls(Setup *setup, Span span, tertius_error *error)
{
    setup->fall_count = is_dash(span) ? 0 : count_parts(span, ',');
    if (setup->fall_count >= PLAYERS)
        return MALFORMED("the FEN3 has more than two players out");
    for (int i = 0; i < setup->fall_count; i++) {
        Span fall = take_until(&span, ',');
        int player = fall.length == 2 ? ascii_find(COLOUR_LETTERS, fall.text[0]) : -1;
        int captor = fall.length == 2 ? ascii_find(COLOUR_LETTERS "-", fall.text[1]) : -1;
        if (player < 0 || captor < 0)
            return MALFORMED("'%.*s' in the FEN3's out field is not a colour and a captor",
                             QUOTED(fall));
        setup->falls[i] = (Fall){(uint8_t)player, (uint8_t)captor};
    }
    return true;
}

enum { BOARD, TURN, CASTLING_CELLS, PASSED_CELLS, QUIET_COUNT, PLY, FALLS };

static bool read_field(Setup *setup, int field, Span span, tertius_error *error)
{
    switch (field) {
    case BOARD:
        return read_board(setup, span, error);
    case TURN:
        return read_turn(setup, span, error);
    case CASTLING_CELLS:
        return read_cells(&setup->castling, "castling", span, error);
    case PASSED_CELLS:
        return read_cells(&setup->passed, "en passant", span, error);
    case QUIET_COUNT:
        return read_count(&setup->quiet_count, "quiet count", span, error);
    case PLY:
        return read_count(&setup->ply, "ply", span, error);
    case FALLS:
        return read_falls(setup, span, error);
    default:
        return MALFORMED("'%.*s' follows the FEN3's last field", QUOTED(span));
    }
}

bool fen_read(Setup *setup, const char *text, tertius_error *error)
{
    text = skip_bom(text);
    for (int field = BOARD;; field++) {
        while (ascii_is_space(*text))
            text++;
        if (!*text)
            return field > TURN ||
                   MALFORMED("the FEN3 has no %s", field == BOARD ? "board" : "turn");
        Span span = {text, 0};
        for (; *text && !ascii_is_space(*text); text++)
            if (++span.length > MAX_FIELD)
                return MALFORMED("a field of the FEN3 is longer than %d characters", MAX_FIELD);
        if (!read_field(setup, field, span, error))
            return false;
    }
}
