/* `moves`, `san` and `coordinates`, which spare a client the rules and the notation. */
#ifndef PROTOCOL_MOVES_H
#define PROTOCOL_MOVES_H

#include "context.h"

void run_moves(Context *self, const char *arguments);
void run_san(Context *self, const char *arguments);
void run_coordinates(Context *self, const char *arguments);

#endif
