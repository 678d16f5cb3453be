/* FEN3, a position as text. */
#ifndef RULES_FEN_H
#define RULES_FEN_H

#include "rules/setup.h"
#include "tertius/position.h"

/* The most that a counter may be. One that has gone past it is written as this, to read back. */
enum { MAX_COUNT = 1000000000 };

/* Fills an empty setup. Only the form is checked here. */
bool fen_read(Setup *setup, const char *text, tertius_error *error);

void fen_write(const Position *position, char text[TERTIUS_FEN_SIZE]);

#endif
