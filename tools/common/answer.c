#include "common/answer.h"

#include "common/failure.h"

tertius_move answer_move(const tertius_position *position, UciText word, tertius_error *error)
{
    char text[2 * TERTIUS_MOVE_TEXT_SIZE];
    uci_text_copy(word, text, sizeof text);
    tertius_move move = tertius_move_parse(position, text, TERTIUS_COORDINATES, NULL);
    if (move != TERTIUS_NO_MOVE && move != TERTIUS_RESIGN)
        return move;
    fail_with(error, TERTIUS_ERROR_INVALID, "'%s' is not a legal move", text);
    return TERTIUS_NO_MOVE;
}
