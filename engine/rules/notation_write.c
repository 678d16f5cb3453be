#include <string.h>

#include "rules/ending.h"
#include "rules/notation.h"
#include "support/ascii.h"

static char *append(char *end, const char *text)
{
    size_t length = strlen(text);
    memcpy(end, text, length + 1);
    return end + length;
}

static char *append_letter(char *end, char letter)
{
    return append(end, (char[]){letter, '\0'});
}

void write_coordinates(const Position *position, Move move, char text[TERTIUS_MOVE_TEXT_SIZE])
{
    char *end = move_kind(move) == DROP
                    ? append(append_letter(text, PIECE_LETTERS[dropped_type(move)]), "@")
                    : append(text, cell_name(move_from(move)));
    end = append(end, cell_name(written_target(position, move)));
    if (is_promotion(move))
        append_letter(end, ascii_lower(PIECE_LETTERS[promotion_type(move)]));
}

static bool is_rival(const Position *position, Move move, Move other)
{
    PieceType type = type_of(moved_piece(position, move));
    return move_to(other) == move_to(move) && move_from(other) != move_from(move) &&
           move_kind(other) != DROP && type_of(moved_piece(position, other)) == type;
}

/* As much of the from-cell as tells the move from its rivals. A pawn's file is implied by a step
 * and always written for a capture, so only a rival on that file needs more. */
static char *append_origin(char *end, const Choices *choices, Move move)
{
    const char *from = cell_name(move_from(move));
    bool has_rival = false, shares_file = false, shares_rank = false;
    for (int i = 0; i < choices->count; i++)
        if (is_rival(choices->position, move, choices->moves[i])) {
            const char *other = cell_name(move_from(choices->moves[i]));
            has_rival = true;
            shares_file |= other[0] == from[0];
            shares_rank |= strcmp(other + 1, from + 1) == 0;
        }
    if (type_of(moved_piece(choices->position, move)) == PAWN) {
        if (shares_file)
            return append(end, from);
        return is_capture(choices->position, move) ? append_letter(end, from[0]) : end;
    }
    if (shares_file)
        return append(end, shares_rank ? from : from + 1);
    return has_rival ? append_letter(end, from[0]) : end;
}

static void write_unmarked_san(const Choices *choices, Move move, char text[TERTIUS_MOVE_TEXT_SIZE])
{
    if (move_kind(move) == DROP) {
        write_coordinates(choices->position, move, text);
        return;
    }
    if (move_kind(move) == CASTLING) {
        append(text, castles_right(move) ? "O-O" : "O-O-O");
        return;
    }
    PieceType type = type_of(moved_piece(choices->position, move));
    char *end = append_origin(type == PAWN ? text : append_letter(text, PIECE_LETTERS[type]),
                              choices, move);
    if (is_capture(choices->position, move))
        end = append(end, "x");
    end = append(end, cell_name(move_to(move)));
    if (is_promotion(move))
        append_letter(append(end, "="), PIECE_LETTERS[promotion_type(move)]);
}

/* Only the third player's pieces can have been giving check before the move. */
static bool gives_check(const Position *before, const Position *after, Colour opponent)
{
    Bitboard standing = checkers_of(before, opponent) & ~army_of(after, before->turn);
    return overlap(checkers_of(after, opponent), ~standing);
}

static bool is_mate(const Position *position)
{
    return has_exposed_king(position) ||
           (any(checkers_of(position, position->turn)) &&
            ending_afresh(position, NULL, NULL).reason == TERTIUS_CHECKMATE);
}

/* A mate stands only on the victim's turn, so '#' goes to the last move, whoever gave the check. */
static const char *check_mark(const Position *before, const Position *after)
{
    if (!rules_of(before)->check)
        return "";
    if (is_mate(after))
        return "#";
    bool checks = gives_check(before, after, next_of(before->turn)) ||
                  gives_check(before, after, previous_of(before->turn));
    return checks ? "+" : "";
}

void write_san(const Choices *choices, Move move, const Position *after,
               char text[TERTIUS_MOVE_TEXT_SIZE])
{
    write_unmarked_san(choices, move, text);
    append(text + strlen(text), check_mark(choices->position, after));
}
