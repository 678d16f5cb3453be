/* A move's text is read into a pattern, which must then fit exactly one legal move. */
#include <string.h>

#include "rules/notation.h"
#include "support/ascii.h"
#include "support/error.h"

enum { ANY_TYPE = -1, MAX_TEXT = 24 };

typedef struct Pattern {
    enum { ON_BOARD, FROM_HAND, CASTLES_RIGHT, CASTLES_LEFT } form;
    PieceType type, promotion; /* ANY_TYPE if not given */
    char file, rank[3];        /* of the from-cell; empty if not given */
    Cell to;
} Pattern;

static bool fits_origin(const Pattern *pattern, Cell from)
{
    const char *name = cell_name(from);
    return (!pattern->file || pattern->file == name[0]) &&
           (!pattern->rank[0] || strcmp(pattern->rank, name + 1) == 0);
}

static bool fits(const Pattern *pattern, const Position *position, Move move)
{
    bool castles = move_kind(move) == CASTLING;
    if (pattern->form == CASTLES_RIGHT || pattern->form == CASTLES_LEFT)
        return castles && castles_right(move) == (pattern->form == CASTLES_RIGHT);
    if (pattern->to != move_to(move) && pattern->to != written_target(position, move))
        return false;
    if ((pattern->form == FROM_HAND) != (move_kind(move) == DROP) ||
        pattern->promotion != (is_promotion(move) ? promotion_type(move) : ANY_TYPE) ||
        (pattern->type != ANY_TYPE && pattern->type != type_of(moved_piece(position, move))))
        return false;
    return pattern->form == FROM_HAND || fits_origin(pattern, move_from(move));
}

/* Takes the promotion and the to-cell off the end. Returns the length left, or -1. */
static int read_target(Pattern *pattern, const char *text, int length, bool lenient)
{
    if (length > 0 && !ascii_is_digit(text[length - 1])) {
        pattern->promotion = ascii_find(PIECE_LETTERS, text[--length]);
        if (pattern->promotion < KNIGHT)
            return -1;
        if (lenient && length > 0 && text[length - 1] == '=')
            length--;
    }
    int start = length - 1;
    while (start > 0 && ascii_is_digit(text[start]))
        start--;
    pattern->to = start < 0 ? NO_CELL : cell_parse(text + start, (size_t)(length - start));
    return pattern->to == NO_CELL ? -1 : start;
}

static bool read_origin(Pattern *pattern, const char *text, int length)
{
    if (length > 0 && !ascii_is_digit(text[0])) {
        pattern->file = ascii_lower(*text++);
        length--;
    }
    if (length > 2 || (pattern->file && (pattern->file < 'a' || pattern->file > 'l')))
        return false;
    for (int i = 0; i < length; i++)
        if (!ascii_is_digit(pattern->rank[i] = text[i]))
            return false;
    return true;
}

static bool read_coordinates(Pattern *pattern, const char *text)
{
    int length = read_target(pattern, text, (int)strlen(text), false);
    if (length == 2 && text[1] == '@') {
        pattern->form = FROM_HAND;
        pattern->type = ascii_find(PIECE_LETTERS, text[0]);
        return pattern->type >= 0;
    }
    return length > 0 && cell_parse(text, (size_t)length) != NO_CELL &&
           read_origin(pattern, text, length);
}

static bool read_castling(Pattern *pattern, const char *text)
{
    int circles = 0;
    for (; *text; text++) {
        if (ascii_find("o0-", *text) < 0)
            return false;
        circles += *text != '-';
    }
    if (circles == 2 || circles == 3)
        pattern->form = circles == 2 ? CASTLES_RIGHT : CASTLES_LEFT;
    return pattern->form != ON_BOARD;
}

static bool read_algebraic(Pattern *pattern, const char *text, bool starts_with_piece)
{
    if (read_castling(pattern, text))
        return true;
    if (starts_with_piece && (!*text || (pattern->type = ascii_find(PIECE_LETTERS, *text++)) < 0))
        return false;
    int length = read_target(pattern, text, (int)strlen(text), true);
    if (length < 0)
        return false;
    int link = length > 0 ? ascii_find("@x-:", text[length - 1]) : -1;
    if (!read_origin(pattern, text, length - (link >= 0)))
        return false;
    if (link == 0)
        pattern->form = FROM_HAND;
    if (!starts_with_piece && !(pattern->file && pattern->rank[0]))
        pattern->type = PAWN;
    /* A bare "e4" is a step, never a capture. */
    if (pattern->type == PAWN && !pattern->file && link < 0)
        pattern->file = cell_name(pattern->to)[0];
    return link != 0 || length == 1;
}

static void strip_marks(char *text)
{
    size_t length = strlen(text);
    while (length > 0 && strchr("+#!?", text[length - 1]))
        text[--length] = '\0';
    if (length > 4 && ascii_same(text + length - 4, "e.p."))
        text[length - 4] = '\0';
}

typedef struct Matches {
    bool readable;
    int count;
    Move move;
} Matches;

typedef enum Reading { AS_COORDINATES, PIECE_FIRST, CELL_FIRST } Reading;

static void match(Matches *matches, const Choices *choices, const char *text, Reading reading)
{
    Pattern pattern = {.type = ANY_TYPE, .promotion = ANY_TYPE};
    if (reading == AS_COORDINATES ? !read_coordinates(&pattern, text)
                                  : !read_algebraic(&pattern, text, reading == PIECE_FIRST))
        return;
    matches->readable = true;
    /* Where there are several kings, Kg1 is another one's step rather than castling. */
    for (int castles = 0; castles < 2 && !matches->count; castles++)
        for (int i = 0; i < choices->count; i++)
            if ((move_kind(choices->moves[i]) == CASTLING) == castles &&
                fits(&pattern, choices->position, choices->moves[i])) {
                matches->move = choices->moves[i];
                matches->count++;
            }
}

/* B and K name both a piece and a file, so the letter's case says which to try first. */
static void match_algebraic(Matches *matches, const Choices *choices, const char *text)
{
    char bare[MAX_TEXT + 1];
    memcpy(bare, text, strlen(text) + 1);
    strip_marks(bare);
    bool capital = bare[0] != ascii_lower(bare[0]);
    match(matches, choices, bare, capital ? PIECE_FIRST : CELL_FIRST);
    if (!matches->count)
        match(matches, choices, bare, capital ? CELL_FIRST : PIECE_FIRST);
}

Move read_move(const Choices *choices, const char *text, tertius_notation notation,
               tertius_error *error)
{
    Matches matches = {0};
    if (strlen(text) <= MAX_TEXT) {
        if (notation == TERTIUS_COORDINATES)
            match(&matches, choices, text, AS_COORDINATES);
        else
            match_algebraic(&matches, choices, text);
    }
    if (matches.count == 1)
        return matches.move;
    if (!matches.readable)
        fail(error, TERTIUS_ERROR_SYNTAX, "'%.*s' is not a move", MAX_TEXT, text);
    else if (matches.count)
        fail(error, TERTIUS_ERROR_INVALID, "'%s' is ambiguous: it fits %d moves", text,
             matches.count);
    else if (!choices->count)
        fail(error, TERTIUS_ERROR_INVALID, "'%s' is illegal: the game is over", text);
    else
        fail(error, TERTIUS_ERROR_INVALID, "'%s' is illegal for %s here", text,
             colour_name(choices->position->turn));
    return NO_MOVE;
}
