#include "game.h"

#include <stdlib.h>
#include <string.h>

enum { LAST_ARRANGEMENT = 959, MAX_FEN_TEXT = 4 * TERTIUS_FEN_SIZE };

void game_init(Game *self)
{
    *self = (Game){.variant = tertius_variant_name(0)};
}

static void drop_position(Game *self)
{
    tertius_position_free(self->position);
    self->position = NULL;
}

void game_destroy(Game *self)
{
    drop_position(self);
    free(self->setup);
    self->setup = NULL;
}

void game_refuse(Game *self)
{
    game_destroy(self);
    self->refused = true;
}

void game_set_variant(Game *self, const char *variant)
{
    if (strcmp(variant, self->variant) == 0)
        return;
    game_destroy(self);
    self->variant = variant;
    self->refused = false;
}

void game_set_chess960(Game *self, bool chess960)
{
    if (chess960 != self->chess960)
        drop_position(self);
    self->chess960 = chess960;
}

static bool take_first_position(Game *self, const char **rest, Output *out)
{
    tertius_error error;
    if (take_keyword(rest, "startpos")) {
        self->position = tertius_position_new(self->variant, self->chess960,
                                              TERTIUS_STANDARD_ARRANGEMENT, &error);
    } else if (take_keyword(rest, "fen")) {
        char fen[MAX_FEN_TEXT];
        if (!word_copy(take_words_until(rest, "moves"), fen, sizeof fen))
            return output_error(out, SESSION_FAILED, "the FEN3 is too long to be one");
        self->position = tertius_position_from_fen(self->variant, self->chess960, fen, &error);
    } else if (take_keyword(rest, "chess960")) {
        Word given = take_word(rest);
        int64_t number;
        if (!word_to_number(given, 0, LAST_ARRANGEMENT, &number))
            return output_error(out, SESSION_WRONG_CALL,
                                "position chess960 needs a number from 0 to %d, not '%.*s'",
                                LAST_ARRANGEMENT, QUOTED(given));
        self->position = tertius_position_new(self->variant, true, (int)number, &error);
    } else {
        Word given = take_word(rest);
        return output_error(out, SESSION_WRONG_CALL,
                            "position needs startpos, fen or chess960, not '%.*s'", QUOTED(given));
    }
    return self->position || output_error(out, SESSION_FAILED, "%s", error.message);
}

bool play_word(tertius_position *position, Word given, tertius_notation notation, Output *out)
{
    char text[TERTIUS_MOVE_TEXT_SIZE];
    if (!word_copy(given, text, sizeof text))
        return output_error(out, SESSION_FAILED, "'%.*s' is too long to be a move", QUOTED(given));
    tertius_error error;
    tertius_move move = tertius_move_parse(position, text, notation, &error);
    if (move != TERTIUS_NO_MOVE && tertius_position_play(position, move, &error))
        return true;
    return output_error(out, SESSION_FAILED, "cannot play %s at ply %d: %s", text,
                        tertius_position_ply(position), error.message);
}

static bool play_all(tertius_position *position, const char *moves, Output *out)
{
    while (*moves)
        if (!play_word(position, take_word(&moves), TERTIUS_COORDINATES, out))
            return false;
    return true;
}

static bool build(Game *self, const char *setup, Output *out)
{
    drop_position(self);
    if (!take_first_position(self, &setup, out))
        return false;
    if (*setup && !take_keyword(&setup, "moves")) {
        Word given = take_word(&setup);
        return output_error(out, SESSION_WRONG_CALL, "position expects 'moves' before '%.*s'",
                            QUOTED(given));
    }
    return play_all(self->position, setup, out);
}

/* A GUI sends the whole game before every move. Returns the moves that `setup` adds to the current
 * position, or NULL if it is not the same game continued. */
static const char *added_moves(const Game *self, const char *setup)
{
    if (!self->position || !self->setup)
        return NULL;
    const char *old_moves = self->setup;
    take_words_until(&old_moves, "moves");
    size_t length = strlen(self->setup);
    if (!*old_moves || strncmp(setup, self->setup, length) != 0)
        return NULL;
    if (setup[length] == ' ')
        return setup + length + 1;
    return setup[length] == '\0' ? "" : NULL;
}

void game_set_up(Game *self, const char *setup, Output *out)
{
    const char *moves = added_moves(self, setup);
    bool built = moves ? play_all(self->position, moves, out) : build(self, setup, out);
    free(self->setup);
    self->setup = built ? strdup(setup) : NULL;
    self->refused = false;
    if (built && !self->setup)
        output_error(out, SESSION_FAILED, "out of memory");
    if (!self->setup)
        game_refuse(self);
}

const tertius_position *game_position(Game *self, Output *out)
{
    if (self->refused)
        output_error(out, SESSION_FAILED, "there is no position, because the last was refused");
    else if (!self->position && !build(self, self->setup ? self->setup : "startpos", out))
        drop_position(self);
    return self->position;
}
