/* `go`: runs a search, reports it, and holds its `bestmove` for as long as UCI asks. */
#ifndef PROTOCOL_GO_H
#define PROTOCOL_GO_H

#include "context.h"

void run_go(Context *self, const char *arguments);

#endif
