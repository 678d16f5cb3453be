#ifndef PROTOCOL_PICTURE_H
#define PROTOCOL_PICTURE_H

#include "output.h"

/* The answer to `d`: the board, the state of the game in words, and the FEN3. */
void draw_position(Output *out, const tertius_position *position);

#endif
