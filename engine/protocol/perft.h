/* `go perft`. */
#ifndef PROTOCOL_PERFT_H
#define PROTOCOL_PERFT_H

#include "context.h"

void run_perft(Context *self, const char *arguments);

#endif
