/* The rules in force and the position that the `position` command set up. */
#ifndef PROTOCOL_GAME_H
#define PROTOCOL_GAME_H

#include "output.h"
#include "words.h"

typedef struct Game {
    const char *variant;
    bool chess960;
    bool refused;               /* there is no position until the next is set up */
    char *setup;                /* the arguments of the last `position`; NULL for the start */
    tertius_position *position; /* built from `setup`; NULL after a change of rules */
} Game;

void game_init(Game *self);
void game_destroy(Game *self);

/* These two build nothing and so cannot fail, which lets the options come in either order. */
void game_set_variant(Game *self, const char *variant);
void game_set_chess960(Game *self, bool chess960);

/* Takes the arguments of `position`. */
void game_set_up(Game *self, const char *setup, Output *out);
void game_refuse(Game *self);

/* The current position, or NULL after reporting why there is none. */
const tertius_position *game_position(Game *self, Output *out);

/* Plays the move, or reports why it cannot. */
bool play_word(tertius_position *position, Word given, tertius_notation notation, Output *out);

#endif
