#include "positions.h"

#include "suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

RulesName split_rules(const char *rules)
{
    RulesName name = {.chess960 = strstr(rules, "+960") != NULL};
    snprintf(name.variant, sizeof name.variant, "%.*s", (int)strcspn(rules, "+"), rules);
    return name;
}

tertius_position *position_of(const char *rules, const char *fen)
{
    RulesName name = split_rules(rules);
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

static int compare_texts(const void *a, const void *b)
{
    return strcmp(a, b);
}

void list_moves(const tertius_position *position, char list[MOVE_LIST_SIZE])
{
    tertius_move moves[TERTIUS_MAX_MOVES];
    char texts[TERTIUS_MAX_MOVES][TERTIUS_MOVE_TEXT_SIZE];
    size_t count = tertius_position_moves(position, moves);
    for (size_t i = 0; i < count; i++)
        tertius_move_text(position, moves[i], TERTIUS_COORDINATES, texts[i]);
    qsort(texts, count, sizeof *texts, compare_texts);
    *list = '\0';
    for (size_t i = 0; i < count; i++)
        list += sprintf(list, "%s%s", i ? " " : "", texts[i]);
}

PositionText fen_of(const tertius_position *position)
{
    PositionText fen;
    tertius_position_fen(position, fen.text);
    return fen;
}

PositionText status_of(const tertius_position *position)
{
    tertius_outcome outcome = tertius_position_outcome(position);
    char points[TERTIUS_POINTS_TEXT_SIZE];
    tertius_points_text(outcome.half_points, points);
    PositionText status;
    snprintf(status.text, sizeof status.text, outcome.ending == TERTIUS_ONGOING ? "%s" : "%s %s",
             tertius_ending_name(outcome.ending), points);
    return status;
}
