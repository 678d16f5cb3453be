/* The input is "RULES;FEN3;MOVES", in any notation. A move that is refused is skipped. */
#include "fuzz.h"

#include <stdlib.h>

static tertius_move parse(const tertius_position *position, const char *text,
                          tertius_notation notation)
{
    tertius_error error = {0};
    tertius_move move = tertius_move_parse(position, text, notation, &error);
    if (move == TERTIUS_NO_MOVE)
        check_refusal(&error);
    return move;
}

static void play(tertius_position *position, const char *text)
{
    tertius_move strict = parse(position, text, TERTIUS_COORDINATES);
    tertius_move lenient = parse(position, text, TERTIUS_SAN);
    MUST(strict == TERTIUS_NO_MOVE || lenient != TERTIUS_NO_MOVE);
    if (lenient != TERTIUS_NO_MOVE)
        MUST(tertius_position_play(position, lenient, NULL));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    tertius_position *position = take_position(&data, &size);
    if (!position)
        return 0;
    while (size > 0) {
        char *text = take_part(&data, &size, ' ');
        play(position, text);
        free(text);
    }
    exercise(position);
    tertius_position_free(position);
    return 0;
}
