/* Moves as text, and what they do. */
#include <string.h>

#include "api/game.h"
#include "kernel/kernel.h"
#include "rules/notation.h"
#include "support/ascii.h"
#include "support/error.h"

static const char RESIGN_TEXT[] = "resign";

static void list_choices(Choices *choices, const Position *position)
{
    choices->position = position;
    choices->count = kernel_for(position)->list_moves(position, choices->moves);
}

bool tertius_move_text(const tertius_position *position, tertius_move move,
                       tertius_notation notation, char text[TERTIUS_MOVE_TEXT_SIZE])
{
    text[0] = '\0';
    if (!can_play(current(position), move))
        return false;
    if (move == RESIGN) {
        memcpy(text, RESIGN_TEXT, sizeof RESIGN_TEXT);
    } else if (notation == TERTIUS_COORDINATES) {
        write_coordinates(current(position), move, text);
    } else {
        Choices choices;
        Position after;
        list_choices(&choices, current(position));
        kernel_for(choices.position)->play(&after, choices.position, move);
        write_san(&choices, move, &after, text);
    }
    return true;
}

tertius_move tertius_move_parse(const tertius_position *position, const char *text,
                                tertius_notation notation, tertius_error *error)
{
    Choices choices;
    list_choices(&choices, current(position));
    if (!text || !ascii_same(text, RESIGN_TEXT))
        return read_move(&choices, text ? text : "", notation, error);
    if (choices.count > 0)
        return RESIGN;
    fail(error, TERTIUS_ERROR_INVALID, "'resign' is illegal: the game is over");
    return NO_MOVE;
}

static void describe_capture(const Position *before, Move move, tertius_move_details *details)
{
    details->captured_cell = victim_cell(move);
    Piece victim = before->board[victim_cell(move)];
    if (before->rules->captured != CAPTURED_IS_REBORN || type_of(victim) == KING)
        return;
    Cell cell = rebirth_cell(victim, victim_cell(move));
    if (before->board[cell] == NO_PIECE || cell == move_from(move))
        details->rebirth_cell = cell;
}

bool tertius_move_describe(const tertius_position *position, tertius_move move,
                           tertius_move_details *details)
{
    const Position *before = current(position);
    if (move == RESIGN || !can_play(before, move))
        return false;
    bool castles = move_kind(move) == CASTLING;
    *details = (tertius_move_details){
        .from = move_kind(move) == DROP ? TERTIUS_NO_CELL : move_from(move),
        .to = castles ? castled_king_cell(move) : move_to(move),
        .piece = (tertius_piece_type)type_of(moved_piece(before, move)),
        .promotion =
            is_promotion(move) ? (tertius_piece_type)promotion_type(move) : TERTIUS_NO_PIECE,
        .captured_cell = TERTIUS_NO_CELL,
        .rebirth_cell = TERTIUS_NO_CELL,
        .rook_from = castles ? move_to(move) : TERTIUS_NO_CELL,
        .rook_to = castles ? castled_rook_cell(move) : TERTIUS_NO_CELL,
    };
    if (is_capture(before, move))
        describe_capture(before, move, details);
    return true;
}

tertius_cells tertius_move_blast(const tertius_position *position, tertius_move move)
{
    const Position *before = current(position);
    bool explodes = has_blasts(before->rules) && move != RESIGN && can_play(before, move) &&
                    is_capture(before, move);
    return public_cells(explodes ? blasted_by(before, move) : NO_CELLS);
}
