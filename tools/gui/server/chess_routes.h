/* The routes for positions and records. They need no process and no file, so the board that runs
 * in a browser alone has them too. */
#ifndef TERTIUS_GUI_CHESS_ROUTES_H
#define TERTIUS_GUI_CHESS_ROUTES_H

#include "call.h"

extern const Route chess_routes[];

#endif
