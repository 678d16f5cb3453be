#include "positions.h"

#include "suite.h"

#include <stdio.h>
#include <string.h>

rules_name split_rules(const char *rules)
{
    rules_name name = {.chess960 = strstr(rules, "+960") != NULL};
    snprintf(name.variant, sizeof name.variant, "%.*s", (int)strcspn(rules, "+"), rules);
    return name;
}

tertius_position *position_of(const char *rules, const char *fen)
{
    rules_name name = split_rules(rules);
    tertius_error error;
    tertius_position *position =
        fen ? tertius_position_from_fen(name.variant, name.chess960, fen, &error)
            : tertius_position_new(name.variant, name.chess960, TERTIUS_STANDARD_ARRANGEMENT,
                                   &error);
    REQUIRE(position, "%s %s: %s", rules, fen ? fen : "start", error.message);
    return position;
}

void play_moves(tertius_position *position, const char *moves)
{
    for (moves += strspn(moves, " "); *moves; moves += strspn(moves, " ")) {
        char text[TERTIUS_MOVE_TEXT_SIZE];
        int length = (int)strcspn(moves, " ");
        snprintf(text, sizeof text, "%.*s", length, moves);
        moves += length;
        tertius_error error;
        tertius_move move = tertius_move_parse(position, text, TERTIUS_COORDINATES, &error);
        REQUIRE(move != TERTIUS_NO_MOVE && tertius_position_play(position, move, &error), "%s: %s",
                text, error.message);
    }
}
