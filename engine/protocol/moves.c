#include "moves.h"

#include <stdlib.h>
#include <string.h>

typedef struct ListedMove {
    char coordinates[TERTIUS_MOVE_TEXT_SIZE];
    tertius_move move;
} ListedMove;

static int compare_coordinates(const void *a, const void *b)
{
    return strcmp(((const ListedMove *)a)->coordinates, ((const ListedMove *)b)->coordinates);
}

static void add_move(Output *out, const tertius_position *position, tertius_move move,
                     tertius_notation notation)
{
    char text[TERTIUS_MOVE_TEXT_SIZE];
    tertius_move_text(position, move, notation, text);
    output_add(out, " %s", text);
}

/* The order is the same in both notations, so that a client can pair the two lists. */
static void list_moves(Output *out, const tertius_position *position, tertius_notation notation)
{
    tertius_move moves[TERTIUS_MAX_MOVES];
    ListedMove listed[TERTIUS_MAX_MOVES];
    size_t count = tertius_position_moves(position, moves);
    for (size_t i = 0; i < count; i++) {
        listed[i].move = moves[i];
        tertius_move_text(position, moves[i], TERTIUS_COORDINATES, listed[i].coordinates);
    }
    qsort(listed, count, sizeof *listed, compare_coordinates);
    output_add(out, "moves");
    for (size_t i = 0; i < count; i++)
        add_move(out, position, listed[i].move, notation);
    output_end_line(out);
}

void run_moves(Context *self, const char *arguments)
{
    bool in_san = take_keyword(&arguments, "san");
    if (*arguments) {
        output_error(&self->out, SESSION_WRONG_CALL, "moves takes no arguments but san");
        return;
    }
    const tertius_position *position = game_position(&self->game, &self->out);
    if (position)
        list_moves(&self->out, position, in_san ? TERTIUS_SAN : TERTIUS_COORDINATES);
}

static Word without_move_number(Word given)
{
    size_t digits = strspn(given.start, "0123456789"), dots = strspn(given.start + digits, ".");
    size_t length = dots > 0 ? digits + dots : 0;
    return (Word){given.start + length, given.length - length};
}

static bool add_converted(Output *out, tertius_position *position, Word given,
                          tertius_notation notation)
{
    if (!play_word(position, given, TERTIUS_SAN, out))
        return false;
    tertius_move move = tertius_position_undo(position);
    add_move(out, position, move, notation);
    return tertius_position_play(position, move, NULL);
}

static void convert_line(Context *self, const char *answer, const char *line,
                         tertius_notation notation)
{
    const tertius_position *start = game_position(&self->game, &self->out);
    if (!start)
        return;
    tertius_error error;
    tertius_position *position = tertius_position_copy(start, &error);
    bool converted = position || output_error(&self->out, SESSION_FAILED, "%s", error.message);
    if (converted)
        output_add(&self->out, "%s", answer);
    while (converted && *line) {
        Word given = without_move_number(take_word(&line));
        converted = given.length == 0 || add_converted(&self->out, position, given, notation);
    }
    if (converted)
        output_end_line(&self->out);
    tertius_position_free(position);
}

void run_san(Context *self, const char *arguments)
{
    convert_line(self, "san", arguments, TERTIUS_SAN);
}

void run_coordinates(Context *self, const char *arguments)
{
    convert_line(self, "coordinates", arguments, TERTIUS_COORDINATES);
}
