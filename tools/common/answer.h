/* Reads the moves that an engine names. */
#ifndef TERTIUS_TOOLS_ANSWER_H
#define TERTIUS_TOOLS_ANSWER_H

#include "common/uci.h"

#include <tertius/tertius.h>

/* TERTIUS_NO_MOVE, with the word in `error`, unless it is a legal move. No engine may resign. */
tertius_move answer_move(const tertius_position *position, UciText word, tertius_error *error);

#endif
